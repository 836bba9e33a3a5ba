//! What one return sets off, at every scale.

use super::*;
use crate::game::birds::FAN;
use crate::level::{Roster, Scale};

const WHISTLE: Input = Input { whistle: true, ..IDLE };

/// A flock as large as twelve at the first scale, under a plain wall.
fn flock_at(scale: Scale) -> Breakout {
    let flock = Roster::of_each(2 * scale.brood() as u16);
    let level = Level { flock, ..Level::sketch(&["rrrrrrrrrrrrrr"; 8]).enlarged(scale) };
    Breakout::new(
        &level,
        Setup { help: Help::Nobody, ..Setup::default() },
        Presence::Invited,
        Seed(1),
    )
}

/// Returns a ball from this far right of the paddle's centre, and stops when any volley has set off.
fn return_ball(game: &mut Breakout, input: Input, offset: f32) -> Vec<Event> {
    game.hold_input(input, 1.8);
    game.drop_ball(offset);
    game.hold_input(input, 0.35)
}

#[test]
fn a_return_sends_every_called_bird_the_way_of_the_ball_and_the_volley_ends_with_its_tally() {
    for (scale, offset) in Scale::ALL.into_iter().zip([-25.0, 20.0, 25.0, -20.0]) {
        let mut game = flock_at(scale);
        let mut events = return_ball(&mut game, WHISTLE, offset);
        let (flock, way) =
            (game.birds.roster.total(), game.thrown().body.velocity.direction_or(UP));
        let is_on_its_way = |it: &&crate::game::birds::Tumbler| {
            it.bird.body.velocity.direction_or(DOWN).dot(way)
                > physics::geometry::Degrees(2.0 * FAN.0).direction().x
        };
        assert!(
            game.birds.tumbling.iter().filter(is_on_its_way).count() * 10 >= flock * 9,
            "{scale:?}"
        );
        game.balls.pop();
        events.extend(game.wait_for(|event| matches!(event, Event::Volley { .. })));
        let bowled = count(&events, |event| matches!(event, Event::BirdHit { .. })) as u32;
        let bricks = destroyed(&events) as u32;
        assert!(
            events.contains(&Event::Volley { by: SeatId::FIRST, birds: bowled, bricks }),
            "{scale:?}"
        );
        assert!(
            bowled as usize <= flock && bricks as usize >= flock * 3 / 4,
            "{scale:?}: {bowled} {bricks}"
        );
        game.wait(3.0);
        assert!(game.birds.tumbling.is_empty() && game.birds.volleys.is_empty());
    }
}

#[test]
fn with_no_whistle_there_is_no_volley() {
    let mut game = flock_at(Scale::Three);
    let events = return_ball(&mut game, IDLE, 20.0);
    assert_eq!(
        (returns(&events), count(&events, |event| matches!(event, Event::VolleyLoosed { .. }))),
        (1, 0)
    );
}

#[test]
fn eggs_that_are_laid_together_fall_as_one_and_are_worth_as_much() {
    let mut game = game(BARE);
    (0..5).for_each(|_| game.lay_egg(game.seats[0].paddle.centre() + UP * 60.0, SeatId::FIRST));
    assert_eq!(game.drops.len(), 1);
    game.wait(1.0);
    assert_eq!(game.points(), 5 * 500);
}
