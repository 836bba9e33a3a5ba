//! What the birds mean for Breakout. What holds in both games is in `game::properties`.

use physics::collision::Body;
use physics::flock::{Bird, BirdId, Species};
use physics::geometry::Degrees;

use super::*;
use crate::level::Roster;

const WHISTLE: Input = Input { whistle: true, ..IDLE };
const TOGGLE: Input = Input { birds: true, ..IDLE };

impl Breakout {
    fn add_bird(&mut self, species: Species, centre: Vec2) {
        let id = BirdId(self.birds.next_id.0);
        (self.birds.presence, self.birds.next_id) = (Presence::Invited, BirdId(id.0 + 1));
        self.birds.flock.add(Bird {
            id,
            species,
            body: Body { centre, velocity: UP, radius: 14.0 },
        });
    }

    fn breath(&self) -> f32 {
        self.seats[0].paddle.whistle.breath
    }
}

fn with_birds(rows: &[&str]) -> Breakout {
    let setup = Setup { help: Help::Nobody, ..Setup::default() };
    Breakout::new(&Level::sketch(rows), setup, Presence::Invited, Seed(1))
}

fn is_bird_hit(event: &Event) -> bool {
    matches!(event, Event::BirdHit { .. })
}

/// A game with one bird, which a ball has just bowled straight up column 6, and then vanished.
fn bowled(species: Species, rows: &[&str]) -> Breakout {
    let mut game = game(rows);
    game.add_bird(species, vec2(390.0, 200.0));
    game.throw(vec2(390.0, 223.0), UP * SPEED);
    game.wait_for(is_bird_hit);
    game.balls.pop();
    game
}

#[test]
fn the_ball_ploughs_on_at_the_same_speed_and_the_bird_flies_off_ahead_of_it() {
    for offset in -20..=20 {
        let mut game = game(BARE);
        game.add_bird(Species::Owl, vec2(390.0, 200.0));
        game.throw(vec2(390.0 + offset as f32, 224.0), UP * SPEED);
        game.wait_for(is_bird_hit);
        let (ball, bird) = (game.thrown().body.velocity, game.birds.tumbling[0].bird.body.velocity);
        assert_near(ball.length(), SPEED, 0.01);
        assert!(ball.dot(UP) / SPEED > Degrees(4.0).direction().x, "{offset}: {ball:?}");
        assert!(bird.dot(UP) > SPEED && bird.x * ball.x <= 0.0, "{offset}: {bird:?}");
    }
}

#[test]
fn a_bowled_bird_passes_over_one_that_was_not_called_and_earns_nothing_by_itself() {
    let mut game = game(BARE);
    [300.0, 240.0, 208.0].into_iter().for_each(|y| game.add_bird(Species::Owl, vec2(390.0, y)));
    game.throw(vec2(390.0, 323.0), UP * SPEED);
    game.wait_for(is_bird_hit);
    game.balls.pop();
    assert_eq!(count(&game.wait(0.4), is_bird_hit), 0);
    assert_eq!((game.seats[0].score.combo, game.points()), (1, 0));
}

#[test]
fn a_ball_on_its_last_stretch_to_the_paddle_is_not_turned_and_bowls_nothing() {
    let mut game = game(BARE);
    game.add_bird(Species::Owl, vec2(400.0, 560.0));
    game.throw(vec2(410.0, 520.0), DOWN * SPEED);
    assert_eq!(count(&game.wait(0.3), is_bird_hit), 0);
    assert_eq!(game.thrown().body.velocity, DOWN * SPEED);
    game.assert_sound();
}

#[test]
fn each_species_leaves_its_own_mark() {
    for (species, rows) in [
        (Species::Owl, ["rrrrrrrrrrrrrr", "rrrrrr.rrrrrrr", "rrrrrr.rrrrrrr"]),
        (Species::Penguin, ["rrrrrrrrrrrrrr", "rrrrrrrrrrrrrr", "rrrrr...rrrrrr"]),
        (Species::Duck, ["rrrrrrrrrrrrrr", "rrrrrrrrrrrrrr", "rrrrrr...rrrrr"]),
    ] {
        let mut game = bowled(species, &["rrrrrrrrrrrrrr"; 3]);
        game.wait(0.6);
        let mirrored =
            rows.map(|row| String::from_iter(format!("r{row}").chars().rev()).split_off(2) + "r");
        assert!(
            game.drawing(3) == rows || game.drawing(3) == mirrored,
            "{species:?}: {:?}",
            game.drawing(3)
        );
    }
}

#[test]
fn a_parrot_hops_to_a_brick_that_a_bounce_would_miss() {
    let left = [Species::Parrot, Species::Chicken].map(|species| {
        let mut game = bowled(
            species,
            &[
                "r.............",
                "..............",
                "......r.......",
                "..............",
                ".........r....",
            ],
        );
        game.wait(0.8);
        game.bricks.required()
    });
    assert_eq!(left, [1, 2]);
}

#[test]
fn a_chicken_lays_an_egg_that_gives_breath() {
    let mut game = bowled(Species::Chicken, &["rrrrrrrrrrrrrr"]);
    game.wait(0.6);
    assert_eq!(Vec::from_iter(game.drops.iter().map(|drop| drop.kind)), [DropKind::Egg]);
    game.seats[0].paddle.whistle.breath = 0.0;
    game.catch_a(DropKind::Egg);
    assert_near(game.breath(), 0.25, 0.01);
}

#[test]
fn a_chick_stays_in_the_air_longest_and_a_bird_that_has_landed_breaks_nothing() {
    let airtime = |species| {
        let mut game = bowled(species, ENDLESS);
        std::iter::from_fn(|| (!game.birds.tumbling.is_empty()).then(|| game.play(IDLE))).count()
    };
    assert!(Species::ALL[1..].iter().all(|&other| airtime(Species::Chick) > airtime(other) + 100));
    let mut game = bowled(Species::Owl, &["44444444444444"; 3]);
    game.wait(2.0);
    assert_eq!((game.birds.tumbling.len(), game.birds.flock.len()), (0, 1));
    assert_eq!(count(&game.wait(30.0), |event| matches!(event, Event::BrickHit { .. })), 0);
}

#[test]
fn the_whistle_gathers_the_flock_before_the_paddle_until_the_breath_runs_out() {
    let mut game = with_birds(BARE);
    game.hold_input(WHISTLE, 0.9 / game.base_rules.birds.breath_use);
    let spot = game.birds.gathering(&game.seats[0].paddle, &game.base_rules.birds).centre;
    assert!(game.birds.in_play().all(|bird| (bird.body.centre - spot).length() < 130.0));
    assert_eq!(
        count(&game.hold_input(WHISTLE, 5.0), |it| matches!(it, Event::OutOfBreath { .. })),
        1
    );
    assert_eq!(game.breath(), 0.0);
    game.wait(2.0);
    assert_near(game.breath(), 2.0 * game.base_rules.birds.breath_recovery, 0.001);
}

#[test]
fn a_return_and_a_broken_brick_each_give_breath() {
    let mut game = game_with('r');
    game.base_rules.birds.breath_recovery = 0.0;
    game.work_out_rules();
    game.seats[0].paddle.whistle.breath = 0.0;
    game.hit(TARGET);
    assert_near(game.breath(), game.base_rules.breath_per_brick, 0.005);
    game.seats[0].paddle.whistle.breath = 0.0;
    game.drop_ball(0.0);
    game.wait(0.08);
    assert_near(game.breath(), game.base_rules.birds.breath_per_return, 0.005);
}

#[test]
fn the_drops_for_birds_add_some_bowl_all_and_change_the_voice() {
    let mut game = with_birds(BARE);
    let flock = game.birds.all().count();
    assert_eq!(count(&game.catch_a(DropKind::Stampede), is_bird_hit), flock);
    game.catch_a(DropKind::MoreBirds);
    assert_eq!(game.birds.all().count(), flock + 3);
    for (kind, is_sounding) in [(DropKind::SecondWind, true), (DropKind::Hoarse, false)] {
        game.catch_a(kind);
        game.hold_input(WHISTLE, 1.0);
        assert_eq!((game.seats[0].paddle.whistle.is_sounding(), game.breath()), (is_sounding, 1.0));
    }
}

#[test]
fn a_cage_adds_its_bird_only_if_the_birds_are_in_and_toggling_gains_none() {
    let rows = [BARE[0], "..............", "......l......."];
    for (mut game, owls) in [(with_birds(&rows), 1), (game(&rows), 0)] {
        game.hit(TARGET);
        assert_eq!(game.drops.iter().any(|drop| drop.kind == DropKind::ExtraBall), owls == 0);
        let wanted = Roster::USUAL.with(Species::Owl, Roster::USUAL.count(Species::Owl) + owls);
        for _ in 0..4 + 1 - owls {
            game.hold_input(TOGGLE, 0.1);
            game.play(IDLE);
        }
        assert_eq!(Roster::from_iter(game.birds.all().map(|bird| bird.species)), wanted);
    }
}

#[test]
fn birds_with_nowhere_to_land_wait_for_room() {
    let mut game = game(&["rrrrrrrr"; 24]);
    game.play(Input { birds: true, ..IDLE });
    game.wait(3.0);
    assert_eq!(game.birds.in_play().count(), 0);
    for (row, column) in (4..20).flat_map(|row| (0..8).map(move |column| (row, column))) {
        game.bricks.remove(cell(row, column));
    }
    game.wait(3.0);
    assert_eq!(
        (game.birds.arriving.len(), game.birds.in_play().count()),
        (0, Roster::USUAL.total())
    );
}

#[test]
fn birds_never_keep_the_ball_from_the_paddle_for_long() {
    let level = Level::sketch(ENDLESS);
    let setup = Setup { lives: Lives::Endless, help: Help::Nobody, ..Setup::default() };
    let mut game = Breakout::new(&level, setup, Presence::Invited, Seed(3));
    let mut strikes = 0;
    for _ in 0..Ticks::from_seconds(300.0).0 {
        let steer = Steer::Towards(game.thrown().body.centre.x as i16 + 15);
        let events = game.play(Input { steer, ..FIRE });
        strikes += count(&events, is_bird_hit);
        assert!(game.thrown().idle.seconds() < 10.0);
    }
    assert!(strikes >= 10, "{strikes}");
}
