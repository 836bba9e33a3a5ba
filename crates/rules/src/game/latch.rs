//! Works the buttons for someone who cannot hold them down. It turns what they press into the
//! `Input` of someone who can, so no game knows of it.

use std::{mem, slice};

use strum::{IntoStaticStr, VariantArray};

use super::ball::Ball;
use super::birds::{Blowing, Drill};
use super::breakout::{Phase, Ruleset, Stroke};
use super::paddle::Paddle;
use super::{AnyGame, Input, SeatId, Ticks};

/// The automatic whistle begins when a ball is this many seconds from the paddle's lane.
const LEAD_SECONDS: f32 = 1.4;
/// It goes on for this long after the return, while the ball flies into the flock.
const FOLLOW_THROUGH: Ticks = Ticks::from_seconds(0.2);
/// However many balls are coming, it lets go after this long, and then rests.
const LONGEST_CALL: Ticks = Ticks::from_seconds(2.5);
const REST: Ticks = Ticks::from_seconds(0.5);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum ButtonMode {
    #[default]
    Hold,
    /// One press begins it, and the next ends it.
    Toggle,
    /// It needs no press, though one still works. This is an aid.
    Auto,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ButtonModes {
    pub whistle: ButtonMode,
    /// Of the gun. A serve always takes a press.
    pub fire: ButtonMode,
    /// One of [`Self::FOR_HURRY`].
    pub hurry: ButtonMode,
}

impl ButtonModes {
    /// Only the player can say when to hurry.
    pub const FOR_HURRY: &[ButtonMode] = &[ButtonMode::Hold, ButtonMode::Toggle];

    /// Whether they do any of the playing in this `game`.
    pub fn are_an_aid_in(self, game: &AnyGame) -> bool {
        self.whistle == ButtonMode::Auto
            || (self.fire == ButtonMode::Auto && game.board().is_some())
    }
}

/// One person's buttons.
#[derive(Clone, Copy, Debug, Default)]
pub struct Latches {
    whistle: Toggle,
    fire: Toggle,
    hurry: Toggle,
    caller: Caller,
}

impl Latches {
    /// Call before every tick, with what the person at `seat` is really holding.
    pub fn work(&mut self, held: Input, modes: ButtonModes, game: &AnyGame, seat: SeatId) -> Input {
        let (paddle, balls, birds) = match (game, game.board()) {
            (AnyGame::Pong(pong), _) => {
                (&pong.paddles()[seat.0], slice::from_ref(pong.ball()), pong.birds())
            }
            (_, Some(board)) => (&board.seat(seat).paddle, &board.balls[..], &board.birds),
            (_, None) => return held,
        };
        let in_play = game.board().filter(|board| board.phase == Phase::Playing);
        let can_whistle = birds.are_in() && paddle.whistle.state != Blowing::Winded;
        let has_gun = in_play.is_some_and(|board| board.seat(seat).rules.gun.is_some());
        // Firing would throw a ball off a sticky paddle before it had been aimed.
        let has_ball = balls.iter().any(|ball| ball.owner == seat && ball.held_at.is_some());
        let can_shoot = has_gun && !has_ball;
        Input {
            whistle: match modes.whistle {
                ButtonMode::Hold => held.whistle,
                ButtonMode::Toggle => self.whistle.follow(held.whistle, can_whistle),
                ButtonMode::Auto => {
                    let rules = in_play.map(|board| &board.seat(seat).rules);
                    let is_due = balls.iter().any(|ball| {
                        is_about_to_land(ball, paddle)
                            || rules.is_some_and(|it| ball.owner == seat && is_still_led(ball, it))
                    });
                    self.caller.follow(is_due, can_whistle) || held.whistle
                }
            },
            fire: match modes.fire {
                ButtonMode::Hold => held.fire,
                ButtonMode::Toggle => self.fire.follow(held.fire, can_shoot) || held.fire,
                ButtonMode::Auto => can_shoot || held.fire,
            },
            hurry: match modes.hurry {
                ButtonMode::Toggle => self.hurry.follow(held.hurry, in_play.is_some()),
                ButtonMode::Hold | ButtonMode::Auto => held.hurry,
            },
            ..held
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Toggle {
    is_on: bool,
    was_held: bool,
}

impl Toggle {
    /// It drops out whenever it is of no use, so that the next press always begins something.
    fn follow(&mut self, is_held: bool, is_of_use: bool) -> bool {
        let is_pressed = !mem::replace(&mut self.was_held, is_held) && is_held;
        self.is_on = is_of_use && (self.is_on != is_pressed);
        self.is_on
    }
}

/// The automatic whistle.
#[derive(Clone, Copy, Debug, Default)]
struct Caller {
    called_for: Ticks,
    follow_through: Ticks,
    rest: Ticks,
}

impl Caller {
    fn follow(&mut self, is_ball_due: bool, can_whistle: bool) -> bool {
        if !can_whistle || self.called_for >= LONGEST_CALL {
            *self = Self { rest: REST, ..Self::default() };
        }
        if self.rest.count_down() && is_ball_due {
            self.follow_through = FOLLOW_THROUGH;
        }
        let is_calling = !self.follow_through.count_down();
        self.called_for = if is_calling { self.called_for + Ticks(1) } else { Ticks::ZERO };
        is_calling
    }
}

fn is_about_to_land(ball: &Ball, paddle: &Paddle) -> bool {
    let approach = -ball.body.velocity.dot(paddle.lane.facing);
    approach > 0.0 && paddle.lane.distance_to(ball.body.centre) < approach * LEAD_SECONDS
}

/// Some leaders need the whistle after the return: to escort the ball, or to hold it while it is aimed.
fn is_still_led(ball: &Ball, rules: &Ruleset) -> bool {
    (rules.birds.drill == Drill::Escort && ball.is_loaded)
        || (rules.stroke == Stroke::Cradle && ball.held_at.is_some())
}

#[cfg(test)]
mod tests {
    use physics::random::Seed;

    use super::*;
    use crate::game::Game;
    use crate::game::birds::Presence;
    use crate::game::breakout::Setup;
    use crate::game::run::Run;
    use crate::level::Level;

    fn run() -> Run {
        Run::of_level(Level::sketch(&["44444444"; 8]), Setup::default(), Presence::Invited, Seed(1))
    }

    #[test]
    fn a_toggle_turns_at_each_press_however_long_that_is_held() {
        let mut toggle = Toggle::default();
        let states = [1, 1, 0, 0, 1, 1, 0].map(|held| u8::from(toggle.follow(held == 1, true)));
        assert_eq!(states, [1, 1, 1, 1, 0, 0, 0]);
    }

    #[test]
    fn a_toggled_whistle_lets_go_when_the_breath_runs_out() {
        let (mut game, mut latches) = (AnyGame::Breakout(run()), Latches::default());
        let modes = ButtonModes { whistle: ButtonMode::Toggle, ..ButtonModes::default() };
        let mut held = Vec::from_iter((0..10 * Ticks::PER_SECOND).map(|tick| {
            let pressed = Input { whistle: tick == 0, ..Input::default() };
            let input = latches.work(pressed, modes, &game, SeatId::FIRST);
            game.step(&[input]);
            input.whistle
        }));
        assert!(held[2 * Ticks::PER_SECOND as usize]);
        held.dedup();
        assert_eq!(held, [true, false]);
    }

    #[test]
    fn the_automatic_whistle_lets_go_though_balls_keep_coming_and_breath_never_fails() {
        let mut caller = Caller::default();
        let mut held =
            Vec::from_iter((0..4 * Ticks::PER_SECOND).map(|_| caller.follow(true, true)));
        held.dedup();
        assert_eq!(held, [true, false, true]);
    }

    #[test]
    fn automatic_fire_works_the_gun_and_never_serves() {
        let modes = ButtonModes { fire: ButtonMode::Auto, ..ButtonModes::default() };
        let fires = |run: &Run| {
            let mut armed = run.clone();
            armed.board_mut().seats[0].rules.gun = Some(Ticks(1));
            [run.clone(), armed].map(AnyGame::Breakout).map(|game| {
                Latches::default().work(Input::default(), modes, &game, SeatId::FIRST).fire
            })
        };
        let mut run = run();
        assert_eq!(fires(&run), [false, false]);
        run.step(&[Input { fire: true, ..Input::default() }]);
        assert_eq!(fires(&run), [false, true]);
    }
}
