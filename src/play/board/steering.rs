//! People's controls at a board of Breakout, at the key speed and mouse sensitivity that they chose.

use language::tr;
use physics::geometry::{Vec2, vec2};
use rules::game::breakout::Breakout;
use rules::game::{AnyGame, Input, SeatId};
use rules::level::layout::FIELD;
use storage::Control::{self, *};

use crate::play::live::LiveGame;
use crate::ui::controls::{Device, WhichPad};
use crate::ui::shell::Shell;
use crate::ui::window::Cursor;
use crate::view::breakout::CAMERA;
use crate::view::hints::Hint;

/// One person's keys and gamepad.
#[derive(Clone, Copy)]
struct KeySet {
    left: Control,
    right: Control,
    fire: Control,
    whistle: Control,
    pad: WhichPad,
}

const ALONE: KeySet =
    KeySet { left: MoveLeft, right: MoveRight, fire: Fire, whistle: Whistle, pad: WhichPad::Any };
const PAIR: [KeySet; 2] = [
    KeySet {
        left: FirstLeft,
        right: FirstRight,
        fire: FirstFire,
        whistle: FirstWhistle,
        pad: WhichPad::Only(0),
    },
    KeySet {
        left: SecondLeft,
        right: SecondRight,
        fire: SecondFire,
        whistle: SecondWhistle,
        pad: WhichPad::Only(1),
    },
];

/// The seats that people at this machine have. The mouse is the last one's and the first gamepad
/// the first one's, so that any mix of keys, mouse and pads works with no set-up.
#[derive(Clone, Debug)]
pub struct Steering {
    seats: Vec<SeatId>,
    /// Of the last seat.
    device: Device,
}

impl Steering {
    pub fn of(seats: impl IntoIterator<Item = SeatId>) -> Self {
        Self { seats: seats.into_iter().collect(), device: Device::KEYS }
    }

    pub fn read(&mut self, seat: SeatId, shell: &Shell) -> Input {
        let (controls, settings, is_alone) =
            (&shell.controls, shell.settings(), self.seats.len() == 1);
        let (keys, has_mouse) =
            (if is_alone { ALONE } else { PAIR[seat.0] }, self.seats.last() == Some(&seat));
        let is_held = |control| controls.is_holding_any(&[control], &settings.keys);
        let has_button_down = |control| {
            (has_mouse && controls.is_mouse_working(control, &settings.keys))
                || controls.pads.is_working(keys.pad, control, &settings.keys.buttons)
        };
        let push = controls.push(&[keys.left], &[keys.right], &settings.keys)
            + controls.pads.push(keys.pad).x;
        let place =
            stretched(CAMERA.unproject(controls.pointer).x, settings.mouse_sensitivity.share());
        let mut only_keys = Device::KEYS;
        let device = if has_mouse { &mut self.device } else { &mut only_keys };
        // The usual serving key works for whichever of two has the ball.
        let is_pulled = (is_held(Fire) || has_button_down(Fire)) && !controls.is_trigger_spent();
        Input {
            steer: device.steer(
                push.clamp(-1.0, 1.0) * settings.key_speed.share(),
                place,
                controls.has_pointer_moved() && has_mouse,
            ),
            fire: if is_alone {
                controls.is_firing(&settings.keys)
            } else {
                is_held(keys.fire) || is_pulled
            },
            whistle: is_held(keys.whistle) || has_button_down(Whistle),
            hurry: is_alone && (is_held(Hurry) || has_button_down(Hurry)),
            ..Input::default()
        }
    }

    pub fn cursor(&self) -> Cursor {
        if self.seats.is_empty() { Cursor::Free } else { self.device.cursor() }
    }

    /// Where on the canvas the pointer would leave its paddle as it is, if the mouse has one.
    pub fn pointer_home(&self, board: &Breakout, shell: &Shell) -> Option<Vec2> {
        let place = board
            .seat(*self.seats.last().filter(|_| self.device == Device::Mouse)?)
            .paddle
            .centre();
        let x = stretched(place.x, 1.0 / shell.settings().mouse_sensitivity.share());
        Some(CAMERA.project(vec2(x, place.y)))
    }

    /// How to serve the ball that waits on the `board`, if it is for someone here to do.
    pub fn serving_advice(&self, board: &Breakout, live: &LiveGame, shell: &Shell) -> String {
        match board.balls.first().map(|ball| ball.owner).filter(|owner| self.seats.contains(owner))
        {
            None => tr!("advice-partner-serves"),
            Some(_) if self.seats.len() == 1 => {
                tr!("advice-serve", key = shell.cap_for(Fire))
            }
            Some(seat) => {
                tr!(
                    "advice-seat-serves",
                    player = live.name(seat, shell),
                    key = shell.key_for(PAIR[seat.0].fire)
                )
            }
        }
    }

    /// Each person's keys, and then those for everyone.
    pub fn hints(&self, board: &Breakout, live: &LiveGame, shell: &Shell) -> Vec<Hint> {
        let hint = |controls: &[Control], label| match self.seats.len() {
            1 => Hint::of(controls, label, shell),
            _ => Hint::new(controls.iter().map(|&it| shell.key_for(it)), label),
        };
        let mut hints = Vec::new();
        for &seat in &self.seats {
            let keys = if self.seats.len() == 1 { ALONE } else { PAIR[seat.0] };
            hints.extend((board.seats.len() > 1).then(|| hint(&[], live.name(seat, shell))));
            hints.extend([
                hint(&[keys.left, keys.right], tr!("hint-move")),
                hint(&[keys.fire], tr!("hint-fire")),
            ]);
            hints.extend(board.birds.are_in().then(|| hint(&[keys.whistle], tr!("hint-whistle"))));
        }
        let can_hurry = self.seats.len() == 1 && !matches!(live.game(), AnyGame::Versus(_));
        let extras = can_hurry.then(|| (Hurry, tr!("hint-hurry"))).into_iter();
        let toggle = board.wall.is_none().then(|| (Birds, tr!("hint-birds")));
        let can_retry = matches!(live.game(), AnyGame::Breakout(_)) && board.seats.len() == 1;
        let retry = can_retry.then(|| (Retry, tr!("hint-retry")));
        let all = extras.chain(toggle).chain(retry).chain([(Pause, tr!("hint-pause"))]);
        hints.extend(all.map(|(control, label)| hint(&[control], label)));
        hints
    }
}

/// From the middle of the field.
fn stretched(x: f32, factor: f32) -> f32 {
    FIELD.x / 2.0 + (x - FIELD.x / 2.0) * factor
}
