//! One thing that the player did, whichever device it was done with.

use physics::geometry::{DOWN, LEFT, RIGHT, UP, Vec2};
use sfml::window::{Event, Key, Scancode, mouse};
use storage::{Bindings, Button, Control};

/// In the order of the first scancodes.
#[rustfmt::skip]
const LETTERS: [Key; 26] = {
    use Key::*;
    [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z]
};

#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    Press(Press),
    Typed(char),
    PointerMoved,
    Click(mouse::Button),
    Unclick(mouse::Button),
    /// Positive is away from the player. `notch` is -1 or 1 when the turns add up to one, or else 0.
    Wheel {
        turn: f32,
        notch: isize,
    },
    /// The window lost focus, or a gamepad was unplugged.
    Interrupted,
}

/// A key or a gamepad's button, with all that it may mean. A screen takes one meaning.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Press {
    pub nav: Option<Nav>,
    /// None for a key that is only repeating.
    pub controls: Vec<Control>,
    pub key: Option<Keystroke>,
    /// Of a gamepad.
    pub button: Option<Button>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Keystroke {
    /// Its place on the keyboard.
    pub scan: Scancode,
    /// Its meaning in the player's layout; or, where that has no Latin letters, in a US one.
    pub code: Key,
    /// Control, or Command on a Mac.
    pub command: bool,
    pub shift: bool,
    pub is_repeat: bool,
}

impl From<Keystroke> for Signal {
    fn from(key: Keystroke) -> Self {
        Self::Press(Press { key: Some(key), ..Press::default() })
    }
}

impl Keystroke {
    pub const BACKSPACE: Self = Self {
        scan: Scancode::Backspace,
        code: Key::Backspace,
        command: false,
        shift: false,
        is_repeat: false,
    };

    /// `None` unless `event` is a press.
    pub(super) fn of(event: Event, is_repeat: impl Fn(Scancode) -> bool) -> Option<Self> {
        let Event::KeyPressed { code, scan, ctrl, alt, shift, system } = event else { return None };
        let by_position = LETTERS.get(scan as usize).filter(|_| code == Key::Unknown);
        // Windows reports AltGr, with which people type, as Control and Alt.
        let command = (ctrl && !alt) || system;
        Some(Self {
            scan,
            code: *by_position.unwrap_or(&code),
            command,
            shift,
            is_repeat: is_repeat(scan),
        })
    }

    pub fn is_function_key(self) -> bool {
        (Scancode::F1 as i32..=Scancode::F24 as i32).contains(&(self.scan as i32))
    }
}

/// Working a menu. These keys cannot be rebound, so no setting can lock a player out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Next,
    Previous,
    PageUp,
    PageDown,
    Choose,
    Back,
}

impl Nav {
    pub fn of(key: Keystroke) -> Option<Self> {
        Some(match key.scan {
            Scancode::Up => Self::Up,
            Scancode::Down => Self::Down,
            Scancode::Left => Self::Left,
            Scancode::Right => Self::Right,
            Scancode::Tab if key.shift => Self::Previous,
            Scancode::Tab => Self::Next,
            Scancode::PageUp => Self::PageUp,
            Scancode::PageDown => Self::PageDown,
            Scancode::Enter | Scancode::NumpadEnter | Scancode::Space => Self::Choose,
            Scancode::Escape => Self::Back,
            _ => return None,
        })
    }

    pub fn direction(self) -> Option<Vec2> {
        match self {
            Self::Up => Some(UP),
            Self::Down => Some(DOWN),
            Self::Left => Some(LEFT),
            Self::Right => Some(RIGHT),
            _ => None,
        }
    }

    pub(super) fn repeats(self) -> bool {
        !matches!(self, Self::Choose | Self::Back)
    }
}

impl Signal {
    pub fn nav(&self) -> Option<Nav> {
        self.press()?.nav
    }

    pub fn key(&self) -> Option<Keystroke> {
        self.press()?.key
    }

    pub fn is(&self, control: Control) -> bool {
        self.press().is_some_and(|press| press.controls.contains(&control))
    }

    /// As `is`, but a click counts too. That is for play, where nothing is being pointed at.
    pub fn asks_for(&self, control: Control, bindings: &Bindings) -> bool {
        match *self {
            Self::Click(button) => {
                bindings.buttons.control(Button::of_mouse(button)) == Some(control)
            }
            _ => self.is(control),
        }
    }

    /// Whether it is this `button` of a gamepad, whatever that is bound to.
    pub fn is_button(&self, button: Button) -> bool {
        self.press().is_some_and(|press| press.button == Some(button))
    }

    /// Whether it is a press that is bound to no control.
    pub fn is_unbound(&self) -> bool {
        self.press().is_some_and(|press| press.controls.is_empty())
    }

    /// Whether it is the space bar, which chooses in a menu and is tapped all through play.
    pub fn is_space(&self) -> bool {
        self.key().is_some_and(|key| key.scan == Scancode::Space)
    }

    /// The way to leave a menu.
    pub fn is_back(&self) -> bool {
        self.nav() == Some(Nav::Back) || *self == Self::Click(mouse::Button::Right)
    }

    /// The key that goes from the editor to its level, and back.
    pub fn is_trial_key(&self) -> bool {
        self.key().is_some_and(|key| key.scan == Scancode::F5 && !key.is_repeat)
    }

    /// -1 or 1, for a signal that turns a page.
    pub fn page_turn(&self) -> Option<isize> {
        match (self, self.nav()) {
            (&Self::Wheel { notch, .. }, _) if notch != 0 => Some(-notch),
            (_, Some(Nav::PageUp)) => Some(-1),
            (_, Some(Nav::PageDown)) => Some(1),
            _ => None,
        }
    }

    fn press(&self) -> Option<&Press> {
        match self {
            Self::Press(press) => Some(press),
            _ => None,
        }
    }
}
