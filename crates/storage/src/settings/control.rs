//! All that a key can be bound to, and the keys that each has at first.

use language::{Message, message};
use sfml::window::Scancode;
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case", prefix = "key_")]
pub enum Control {
    LeftUp,
    LeftDown,
    LeftWhistle,
    RightUp,
    RightDown,
    RightWhistle,
    MoveLeft,
    MoveRight,
    Fire,
    Whistle,
    Hurry,
    Retry,
    Birds,
    Pause,
    Fullscreen,
    Screenshot,
    Clip,
    Mute,
    Overlay,
    Step,
    NextContact,
    FirstLeft,
    FirstRight,
    FirstFire,
    FirstWhistle,
    SecondLeft,
    SecondRight,
    SecondFire,
    SecondWhistle,
}

/// Where a control is live.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    Pong,
    Breakout,
    /// Co-op and Versus, with two people at one keyboard.
    Pair,
    Everywhere,
}

impl Control {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn name(self) -> Message {
        let key = <&str>::from(self).trim_start_matches("key_").replace('_', "-");
        message!("control-{key}")
    }

    pub(super) fn default_keys(self) -> (Scancode, Option<Scancode>) {
        match self {
            Self::LeftUp => (Scancode::W, None),
            Self::LeftDown => (Scancode::S, None),
            Self::RightUp => (Scancode::Up, None),
            Self::RightDown => (Scancode::Down, None),
            Self::MoveLeft => (Scancode::Left, Some(Scancode::A)),
            Self::MoveRight => (Scancode::Right, Some(Scancode::D)),
            Self::Fire => (Scancode::Space, None),
            Self::Whistle => (Scancode::Up, Some(Scancode::W)),
            Self::LeftWhistle => (Scancode::D, None),
            Self::RightWhistle => (Scancode::Left, None),
            Self::Hurry => (Scancode::Down, Some(Scancode::S)),
            Self::Retry => (Scancode::R, None),
            Self::Birds => (Scancode::B, None),
            Self::Pause => (Scancode::P, Some(Scancode::Escape)),
            Self::Fullscreen => (Scancode::F11, None),
            Self::Screenshot => (Scancode::F12, None),
            Self::Clip => (Scancode::F10, None),
            Self::Mute => (Scancode::M, None),
            Self::Overlay => (Scancode::F3, None),
            Self::Step => (Scancode::F4, None),
            Self::NextContact => (Scancode::F6, None),
            Self::FirstLeft => (Scancode::A, None),
            Self::FirstRight => (Scancode::D, None),
            Self::FirstFire => (Scancode::S, None),
            Self::FirstWhistle => (Scancode::W, None),
            Self::SecondLeft => (Scancode::Left, None),
            Self::SecondRight => (Scancode::Right, None),
            Self::SecondFire => (Scancode::Down, None),
            Self::SecondWhistle => (Scancode::Up, None),
        }
    }

    fn scope(self) -> Scope {
        match self {
            Self::LeftUp
            | Self::LeftDown
            | Self::RightUp
            | Self::RightDown
            | Self::LeftWhistle
            | Self::RightWhistle => Scope::Pong,
            Self::MoveLeft
            | Self::MoveRight
            | Self::Fire
            | Self::Whistle
            | Self::Hurry
            | Self::Retry => Scope::Breakout,
            Self::FirstLeft
            | Self::FirstRight
            | Self::FirstFire
            | Self::FirstWhistle
            | Self::SecondLeft
            | Self::SecondRight
            | Self::SecondFire
            | Self::SecondWhistle => Scope::Pair,
            _ => Scope::Everywhere,
        }
    }

    /// Whether it is for one of two people who share a board of Breakout.
    pub fn is_for_pair(self) -> bool {
        self.scope() == Scope::Pair
    }

    /// Whether a player may have bound its default keys before there was such a control.
    pub(super) fn is_newcomer(self) -> bool {
        self.is_for_pair()
            || matches!(
                self,
                Self::NextContact
                    | Self::Clip
                    | Self::Hurry
                    | Self::Retry
                    | Self::Whistle
                    | Self::LeftWhistle
                    | Self::RightWhistle
            )
    }

    /// Whether some game listens to both.
    pub(super) fn meets(self, other: Self) -> bool {
        let scopes = [self.scope(), other.scope()];
        self != other && (scopes[0] == scopes[1] || scopes.contains(&Scope::Everywhere))
    }
}
