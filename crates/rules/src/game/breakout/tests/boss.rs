use super::*;
use crate::game::Deed;
use crate::game::breakout::arms::SEGMENTS;
use crate::level::BossKind;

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
        if let Some(point) = self.the_boss().weak_points().next() {
            self.throw(point.centre + DOWN * (point.radius + 10.0), UP * SPEED);
        }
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
        assert_eq!((game.phase, game.kind_at(cell(0, 0))), (Phase::Cleared, Some(BrickKind::Red)));
    }
}

#[test]
fn a_snatch_is_announced_takes_birds_and_the_ball_frees_them_even_across_a_toggle() {
    let mut game = facing(BossKind::Fox, Presence::Invited);
    game.deeds_until(IDLE, Deed::Warned);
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

const WHISTLE: Input = Input { whistle: true, ..IDLE };

#[test]
fn the_fox_looks_out_for_a_whistle_is_hurt_only_in_his_own_house_and_then_bolts() {
    let mut game = facing(BossKind::Fox, Presence::Invited);
    assert!(!game.is_in_sight(game.the_boss()));
    game.play(WHISTLE);
    assert!(game.is_in_sight(game.the_boss()));
    game.play(Input { birds: true, ..IDLE });

    let (den, empty) = (game.the_boss().den, game.the_boss().hide().next().unwrap());
    game.throw(empty.centre + DOWN * (empty.radius + 10.0), UP * SPEED);
    game.wait(0.1);
    assert_eq!(game.the_boss().vigour(), 1.0);
    game.throw_at_weak_point();
    game.wait(0.9);
    assert!(game.the_boss().vigour() < 1.0 && game.the_boss().den != den);
}

#[test]
fn an_arm_falls_from_where_it_is_cut_and_a_higher_cut_hurts_more() {
    let damage = [8, 5, 1].map(|segment| {
        let mut game = facing(BossKind::Octopus, Presence::Away);
        game.wait(3.5);
        assert_eq!(game.the_boss().arms[0].length, SEGMENTS);
        for cell in game.the_boss().limbs.0[0][segment].clone() {
            game.bricks.remove(cell);
        }
        game.play(IDLE);
        let boss = game.the_boss();
        assert!(boss.arms[0].length <= segment && boss.is_open() == (segment < 7));
        assert!(boss.limbs.0[0][SEGMENTS - 1].iter().all(|&cell| game.bricks.get(cell).is_none()));
        boss.full_health - boss.health
    });
    assert!(damage[0] == 0 && damage[1] < damage[2], "{damage:?}");
}

#[test]
fn a_gathered_flock_parries_the_vulture_and_a_scattered_one_does_not() {
    for input in [IDLE, WHISTLE] {
        let mut game = facing(BossKind::Vulture, Presence::Invited);
        game.deeds_until(IDLE, Deed::Warned);
        game.wait(1.0);
        game.hold_input(input, 1.8);
        let boss = game.the_boss();
        assert_eq!(
            [boss.is_open(), boss.vigour() < 0.9, game.drops.is_empty()],
            [input.whistle; 3]
        );
    }
}

#[test]
fn the_bear_freezes_birds_into_bricks_and_reels_when_they_are_freed_even_with_the_flock_away() {
    for birds in [false, true] {
        let mut game = facing(BossKind::Bear, Presence::Invited);
        game.deeds_until(IDLE, Deed::Attacked);
        let ice = game.the_boss().ice.clone();
        let frozen = ice.iter().filter(|it| it.bird.is_some()).count();
        assert!(
            frozen > 0 && game.birds.roster.total() == 12 - frozen && !game.the_boss().is_open()
        );
        game.play(Input { birds, ..IDLE });
        for ice in &ice[..3] {
            game.destroy(
                ice.cell,
                damage::Blow::Blast,
                Cause::Player(SeatId::FIRST),
                &mut Vec::new(),
            );
        }
        game.play(IDLE);
        assert!(game.the_boss().is_open() && game.the_boss().ice.is_empty());
        assert_eq!((game.birds.roster.total(), game.bricks.required()), (12, 2));
    }
}

#[test]
fn the_dragon_swallows_the_ball_at_no_cost_in_lives_and_a_whole_volley_hurts_it_most() {
    let mut game = facing(BossKind::Dragon, Presence::Invited);
    game.balls.clear();
    game.throw(vec2(30.0, 400.0), UP);
    game.deeds_until(IDLE, Deed::Attacked);
    assert!(game.balls.is_empty() && game.the_boss().has_the_ball());
    game.deeds_until(IDLE, Deed::Staggered);
    assert_eq!((game.balls.len(), game.tally.lives_lost), (1, 0));

    let stings = [3, 12].map(|birds| {
        let mut game = game.clone();
        game.stampede(SeatId::FIRST, tuning::WHOLE_SKY, &mut Vec::new());
        game.birds.volleys[0].birds = birds;
        let health = game.the_boss().health;
        game.hurt_boss(SeatId::FIRST, Means::Bird(None), UP, &mut Vec::new());
        health - game.the_boss().health
    });
    assert_eq!(stings, [1, 3]);
}

#[test]
fn every_bird_of_a_volley_stings_a_boss_that_is_open_and_none_stings_one_that_is_not() {
    for (open, stings) in [(Ticks::ZERO, 0), (Ticks::from_seconds(5.0), 12)] {
        let mut game = facing(BossKind::Bear, Presence::Invited);
        game.boss.as_mut().unwrap().open = open;
        game.stampede(SeatId::FIRST, tuning::WHOLE_SKY, &mut Vec::new());
        let under = game.the_boss().centre() + DOWN * 110.0;
        game.birds
            .tumbling
            .iter_mut()
            .for_each(|it| (it.bird.body.centre, it.bird.body.velocity) = (under, UP * SPEED));
        game.wait(0.3);
        assert_eq!(game.the_boss().full_health - game.the_boss().health, stings);
    }
}
