//! The rules that leaders bring, and what a hybrid does.

use physics::flock::Species;

use super::*;
use crate::game::birds::{Drill, Hybrid};
use crate::level::Roster;

const WHISTLE: Input = Input { whistle: true, ..IDLE };

/// In play, with a ball that all but hangs in a corner.
fn game_by(rows: &[&str], flock: Roster, rule: impl Fn(&mut Ruleset)) -> Breakout {
    let mut rules = Difficulty::Normal.rules().clone();
    rule(&mut rules);
    let (level, setup) =
        (Level { flock, ..Level::sketch(rows) }, Setup { help: Help::Nobody, ..Setup::default() });
    let mut game =
        Breakout::under(&rules, &level, &[tuning::LANE], setup, Presence::Invited, Seed(1));
    game.balls.clear();
    game.throw(vec2(820.0, 20.0), DOWN);
    game.phase = Phase::Playing;
    game
}

fn drilled(drill: Drill) -> Breakout {
    game_by(ENDLESS, Roster::USUAL, |it| it.birds.drill = drill)
}

fn volleys(events: &[Event]) -> usize {
    count(events, |it| matches!(it, Event::VolleyLoosed { birds: 6.., .. }))
}

fn mean_of(game: &Breakout, part: fn(physics::collision::Body) -> f32) -> f32 {
    game.birds.tumbling.iter().map(|it| part(it.bird.body)).sum::<f32>()
        / game.birds.tumbling.len() as f32
}

#[test]
fn a_released_volley_goes_when_the_whistle_stops_but_never_without_a_ball_in_play() {
    for (phase, expected) in [(Phase::Playing, 1), (Phase::Serving, 0)] {
        let mut game = drilled(Drill::Release);
        game.phase = phase;
        assert_eq!(volleys(&game.hold_input(WHISTLE, 1.8)), 0);
        assert_eq!(volleys(&game.wait(0.1)), expected);
    }
}

#[test]
fn a_decoy_stays_where_the_whistle_began_and_goes_straight_up_from_there() {
    let mut game = drilled(Drill::Decoy);
    let start = game.seats[0].paddle.position;
    game.hold_input(Input { whistle: true, ..PUSH_RIGHT }, 1.8);
    game.balls.clear();
    game.drop_ball(0.6);
    assert_eq!(volleys(&game.hold_input(WHISTLE, 0.3)), 1);
    assert_near(mean_of(&game, |it| it.centre.x), start, 60.0);
    assert_near(mean_of(&game, |it| it.velocity.x), 0.0, 60.0);
}

#[test]
fn a_steered_volley_bends_the_way_that_the_paddle_goes() {
    let [still, moving] = [IDLE, PUSH_RIGHT].map(|input| {
        let mut game = drilled(Drill::Steer);
        game.hold_input(WHISTLE, 1.8);
        game.balls.clear();
        game.drop_ball(0.0);
        assert_eq!(volleys(&game.hold_input(WHISTLE, 0.2)), 1);
        game.hold_input(input, 0.25);
        mean_of(&game, |it| it.velocity.x)
    });
    assert!(moving > still + 150.0, "{still} {moving}");
}

#[test]
fn an_escort_goes_only_when_the_ball_turns_back() {
    let mut game =
        game_by(&["rrrrrrrrrrrrrr"; 6], Roster::USUAL, |it| it.birds.drill = Drill::Escort);
    game.balls[0].body.centre = vec2(420.0, 560.0);
    game.hold_input(WHISTLE, 1.0);
    game.balls.clear();
    game.drop_ball(0.0);
    assert_eq!(volleys(&game.hold_input(WHISTLE, 0.9)), 0);
    assert_eq!(volleys(&game.hold_input(WHISTLE, 0.5)), 1);
}

#[test]
fn a_cradled_ball_stays_put_while_the_paddle_slides_under_it_and_leaves_with_the_whistle() {
    let mut game = game_by(ENDLESS, Roster::USUAL, |it| it.stroke = Stroke::Cradle);
    game.balls.clear();
    game.drop_ball(0.0);
    game.hold_input(WHISTLE, 0.4);
    let caught = game.balls[0].body.centre;
    game.hold_input(Input { whistle: true, ..PUSH_RIGHT }, 0.06);
    assert_near(game.balls[0].body.centre.x, caught.x, 0.01);
    game.wait(0.05);
    assert!(game.balls[0].held_at.is_none() && game.balls[0].body.velocity.x < -30.0);
}

#[test]
fn only_a_fresh_press_just_before_the_return_is_a_slam() {
    for (earlier, slams) in [(IDLE, 1), (FIRE, 0)] {
        let mut game = game_by(ENDLESS, Roster::NONE, |it| it.stroke = Stroke::Slam);
        game.hold_input(earlier, 1.0);
        game.balls.clear();
        game.drop_ball(0.0);
        let events = game.hold_input(FIRE, 0.3);
        assert_eq!(
            (returns(&events), count(&events, |it| matches!(it, Event::Slam { .. }))),
            (1, slams)
        );
        assert_eq!(game.seats[0].rules.powers.extra_blows > 0, slams > 0);
    }
}

#[test]
fn a_hybrid_of_parrot_and_penguin_flops_at_each_hop() {
    let broken = |hybrid: Option<Hybrid>, species| {
        let flock = Roster::NONE.with(species, 1);
        let mut game = game_by(&["rrrrrrrrrrrrrr"; 6], flock, |it| {
            it.birds.crosses = hybrid.into_iter().collect()
        });
        game.balls[0].body.centre = vec2(20.0, 600.0);
        game.stampede(SeatId::FIRST, tuning::WHOLE_SKY, &mut Vec::new());
        let body = &mut game.birds.tumbling[0].bird.body;
        (body.centre, body.velocity) = (vec2(450.0, 200.0), UP * SPEED);
        destroyed(&game.wait(1.5))
    };
    let hybrid = Hybrid::of(Species::Penguin, Species::Parrot);
    assert_eq!([broken(None, Species::Parrot), broken(None, Species::Penguin)], [2, 3]);
    assert!(
        broken(hybrid, Species::Parrot) > 5
            && broken(hybrid, Species::Parrot) == broken(hybrid, Species::Penguin)
    );
}
