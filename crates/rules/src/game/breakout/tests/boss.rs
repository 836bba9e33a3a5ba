use super::*;
use crate::game::Deed;
use crate::level::{Attack, BossKind};

/// In play, with a ball that hangs in a corner.
fn facing(kind: BossKind, birds: Presence) -> Breakout {
    let level = Level { boss: Some(kind), ..Level::sketch(&["rr............"]) };
    let mut game = Breakout::new(&level, Setup::default(), birds, Seed(1));
    game.phase = Phase::Playing;
    game.seats[0].effects.start(crate::level::Effect::Sticky, Ticks::from_seconds(600.0));
    game.work_out_rules();
    game
}

impl Breakout {
    fn the_boss(&self) -> &Boss {
        self.boss.as_ref().unwrap()
    }

    fn deeds_until(&mut self, input: Input, last: Deed) -> Vec<Deed> {
        let mut deeds = Vec::new();
        while deeds.last() != Some(&last) {
            assert!(self.tick.seconds() < 120.0, "{deeds:?}");
            deeds.extend(self.play(input).iter().filter_map(|event| match event {
                Event::Boss { deed, .. } => Some(*deed),
                _ => None,
            }));
        }
        deeds
    }

    fn throw_at_weak_point(&mut self) {
        self.balls.truncate(1);
        self.throw(self.the_boss().weak_points().next().unwrap().centre + DOWN * 30.0, UP * SPEED);
    }
}

#[test]
fn every_boss_has_phases_falls_to_the_ball_and_ends_the_level_with_bricks_left() {
    for &kind in BossKind::ALL {
        let (mut game, mut enraged) = (facing(kind, Presence::Away), 0);
        while !game.is_over() {
            assert!(game.tick.seconds() < 30.0);
            game.throw_at_weak_point();
            enraged +=
                count(&game.wait(0.05), |it| matches!(it, Event::Boss { deed: Deed::Enraged, .. }));
        }
        assert!(enraged >= 1 && enraged + 1 == kind.spec().phases.len(), "{kind:?}");
        assert_eq!((game.phase, game.bricks.required()), (Phase::Cleared, 2));
    }
}

#[test]
fn a_snatch_is_announced_takes_birds_and_the_ball_frees_them_even_across_a_toggle() {
    let mut game = facing(BossKind::Fox, Presence::Invited);
    game.deeds_until(IDLE, Deed::Warned);
    assert_eq!((game.the_boss().attack(), game.birds.all().count()), (Attack::Snatch, 12));
    game.wait(1.9);
    game.boss.as_mut().unwrap().aim = game.birds.flock.birds().next().map(|bird| bird.body.centre);
    game.deeds_until(IDLE, Deed::Attacked);
    let taken = game.the_boss().captives.total();
    assert!(taken > 0 && game.birds.all().count() == 12 - taken);
    game.play(Input { birds: true, ..IDLE });
    game.throw_at_weak_point();
    game.wait(0.1);
    assert_eq!((game.birds.roster.total(), game.the_boss().captives.total()), (12, 0));
}

#[test]
fn sending_the_birds_away_does_not_dodge_a_snatch() {
    let mut game = facing(BossKind::Fox, Presence::Invited);
    game.deeds_until(IDLE, Deed::Warned);
    game.play(Input { birds: true, ..IDLE });
    assert!(!game.birds.are_in() && game.the_boss().captives.total() > 0);
}

#[test]
fn a_ball_on_a_weak_point_stops_an_announced_attack() {
    let mut game = facing(BossKind::Octopus, Presence::Away);
    game.deeds_until(IDLE, Deed::Warned);
    game.throw_at_weak_point();
    game.deeds_until(IDLE, Deed::Staggered);
    game.balls.truncate(1);
    game.wait(3.0);
    assert_eq!(game.drops, []);
}

#[test]
fn a_scream_winds_only_a_player_who_is_whistling() {
    for whistle in [false, true] {
        let mut game = facing(BossKind::Vulture, Presence::Invited);
        game.deeds_until(IDLE, Deed::Warned);
        game.wait(1.5);
        game.deeds_until(Input { whistle, ..IDLE }, Deed::Attacked);
        assert_eq!(game.seats[0].paddle.whistle.breath == 0.0, whistle);
    }
}

#[test]
fn a_rebuild_puts_back_what_was_broken() {
    let mut game = facing(BossKind::Bear, Presence::Away);
    game.bricks.remove(cell(0, 0));
    assert_eq!(game.deeds_until(IDLE, Deed::Attacked), [Deed::Warned, Deed::Attacked]);
    assert_eq!(game.kind_at(cell(0, 0)), Some(BrickKind::Red));
}
