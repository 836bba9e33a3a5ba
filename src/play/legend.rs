//! Whether a game still shows its list of controls. The list goes once it has been learnt.

use rules::game::Event;
use rules::game::paddle::Paddle;
use storage::Legend::{self, *};

use super::coach::is_return;
use super::live::{LiveGame, Role};
use crate::ui::controls::Hardware;
use crate::ui::shell::Shell;

/// Returns of the ball that it takes, in one game and on one device.
const RETURNS: u32 = 20;

pub struct Learner {
    /// For keys, mouse and gamepad, each with the returns that have been made.
    lessons: [(Legend, u32); 3],
}

impl Learner {
    pub const BREAKOUT: Self = Self::of([BreakoutKeys, BreakoutMouse, BreakoutPad]);
    pub const PONG: Self = Self::of([PongKeys, PongMouse, PongPad]);

    const fn of([keys, mouse, pad]: [Legend; 3]) -> Self {
        Self { lessons: [(keys, 0), (mouse, 0), (pad, 0)] }
    }

    /// Call after every tick, with the `paddle` of a person at this machine.
    pub fn follow(
        &mut self,
        paddle: &Paddle,
        events: &[Event],
        live: &LiveGame,
        shell: &mut Shell,
    ) {
        let (legend, returns) = &mut self.lessons[place_of(shell)];
        *returns += u32::from(events.iter().any(|event| is_return(paddle, event)));
        if *returns >= RETURNS && is_alone(live) && !shell.settings().learnt.contains(legend) {
            shell.store.change_settings(|settings| _ = settings.learnt.insert(*legend));
        }
    }

    /// A guest may be new to the game, so two people are shown it afresh each time.
    pub fn needs_legend(&self, live: &LiveGame, shell: &Shell) -> bool {
        match live.role {
            Role::Player if is_alone(live) => {
                !shell.settings().learnt.contains(&self.lessons[place_of(shell)].0)
            }
            Role::Player => self.lessons.iter().map(|(_, returns)| returns).sum::<u32>() < RETURNS,
            Role::Designer | Role::Spectator | Role::Visitor => true,
        }
    }
}

fn place_of(shell: &Shell) -> usize {
    match shell.controls.in_use {
        Hardware::Keys => 0,
        Hardware::Mouse => 1,
        Hardware::Pad => 2,
    }
}

fn is_alone(live: &LiveGame) -> bool {
    live.spec.people().len() == 1
}
