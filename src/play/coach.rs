//! Teaches the whistle by play: a line of advice at the moment that it is of use, until the player
//! has the knack. It also points out each new brick.

use std::collections::BTreeSet;

use language::tr;
use rules::game::ball::Ball;
use rules::game::birds::{Birds, Blowing};
use rules::game::latch::ButtonMode;
use rules::game::paddle::Paddle;
use rules::game::run::Run;
use rules::game::{Event, Ticks};
use rules::level::{BrickKind, Origin};

use crate::ui::shell::Shell;
use crate::view::hints::Hint;

/// Returns made while whistling, after which there is nothing more to say.
const LESSONS: u32 = 3;
/// Time with the birds in, after which it gives up on a player who does not care to whistle.
const PATIENCE: Ticks = Ticks::from_seconds(60.0);

#[derive(Clone, Copy, Debug, Default)]
pub struct Coach {
    advice: Option<Advice>,
    lessons: u32,
    waited: Ticks,
    whistle: ButtonMode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Advice {
    Whistle,
    Bowl,
    LetGo,
}

impl Coach {
    /// It has nothing to say to one who has had these lessons in any game.
    pub fn for_player(shell: &Shell) -> Self {
        Self {
            lessons: if shell.settings().knows_whistle { LESSONS } else { 0 },
            ..Self::default()
        }
    }

    /// Stores that the lessons are over, once they are, and notes how the whistle is worked.
    pub fn report(&mut self, shell: &mut Shell) {
        self.whistle = shell.settings().button_modes.whistle;
        if self.has_taught() && !shell.settings().knows_whistle {
            shell.store.change_settings(|settings| settings.knows_whistle = true);
        }
    }

    fn has_taught(&self) -> bool {
        self.lessons >= LESSONS
    }

    /// Call after every tick.
    pub fn follow(&mut self, paddle: &Paddle, birds: &Birds, balls: &[Ball], events: &[Event]) {
        self.waited += Ticks(birds.are_in().into());
        self.lessons += u32::from(
            paddle.whistle.is_sounding() && events.iter().any(|it| is_return(paddle, it)),
        );
        let is_coming = balls.iter().any(|ball| ball.body.velocity.dot(paddle.lane.facing) < 0.0);
        self.advice = match (paddle.whistle.state, is_coming) {
            _ if !birds.are_in() || self.has_taught() || self.waited > PATIENCE => None,
            (Blowing::Resting, true) => Some(Advice::Whistle),
            (Blowing::Resting, false) => None,
            (Blowing::Sounding, true) => Some(Advice::Bowl),
            (Blowing::Sounding, false) | (Blowing::Winded, _) => Some(Advice::LetGo),
        };
    }

    /// `key` is the whistle's.
    pub fn hint(&self, key: &str) -> Option<Hint> {
        Some(match (self.advice?, self.whistle) {
            (Advice::Bowl, _) => Hint::new([""; 0], tr!("advice-bowl")),
            (_, ButtonMode::Auto) => return None,
            (Advice::Whistle, ButtonMode::Hold) => Hint::new([key], tr!("advice-whistle")),
            (Advice::Whistle, ButtonMode::Toggle) => Hint::new([key], tr!("advice-toggle-on")),
            (Advice::LetGo, ButtonMode::Hold) => Hint::new([key], tr!("advice-let-go")),
            (Advice::LetGo, ButtonMode::Toggle) => Hint::new([key], tr!("advice-toggle-off")),
        })
    }
}

/// Whether this `paddle` has hit the ball.
pub fn is_return(paddle: &Paddle, event: &Event) -> bool {
    matches!(*event, Event::PaddleHit { at } if paddle.lane.distance_to(at) < paddle.length)
}

/// A brick that the campaign has not shown before this level.
pub fn newcomer(run: &Run) -> Option<BrickKind> {
    let (pack, index) = (run.pack(), run.index());
    if pack.origin != Origin::Campaign || index == 0 || run.board().tally.lives_lost > 0 {
        return None;
    }
    let earlier = pack.entries[..index].iter().flat_map(|entry| entry.level.bricks());
    let known = BTreeSet::from_iter(earlier.map(|(_, kind)| kind.spec().family));
    let is_shown = |kind: &BrickKind| kind.captive().is_none() || run.board().birds.are_in();
    let mut kinds = run.level().bricks().map(|(_, kind)| kind).filter(is_shown);
    kinds.find(|kind| !known.contains(&kind.spec().family))
}

#[cfg(test)]
mod tests {
    use physics::random::Seed;
    use rules::bot::{Ability, BreakoutBot};
    use rules::game::birds::Presence;
    use rules::game::breakout::Setup;
    use rules::game::{Game, Player};
    use rules::level::Level;

    use super::*;

    /// Each piece of advice in turn, over half a minute.
    fn advice(birds: Presence) -> Vec<Option<Advice>> {
        let mut run =
            Run::of_level(Level::sketch(&["44444444"; 8]), Setup::default(), birds, Seed(1));
        let (mut bot, mut coach, mut said) =
            (BreakoutBot::new(Ability::Ordinary, Seed(1)), Coach::default(), Vec::new());
        for _ in 0..Ticks::from_seconds(30.0).0 {
            let events = run.step(&[bot.play(&run)]);
            let board = run.board();
            coach.follow(&board.seats[0].paddle, &board.birds, &board.balls, &events);
            said.push(coach.advice);
        }
        said.dedup();
        said
    }

    #[test]
    fn it_leads_through_a_whistle_and_a_bowl_and_then_falls_silent() {
        let said = advice(Presence::Invited);
        assert_eq!(
            said[..4],
            [None, Some(Advice::Whistle), Some(Advice::Bowl), Some(Advice::LetGo)]
        );
        assert!(said.len() <= 4 * LESSONS as usize + 4 && said.last() == Some(&None), "{said:?}");
        assert_eq!(advice(Presence::Away), [None]);
    }
}
