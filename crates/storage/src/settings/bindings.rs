//! Which keys work which control. Keys go by position, so they suit any keyboard layout.

use language::{Message, message};
use sfml::window::Scancode;
use strum::{IntoStaticStr, VariantArray};

use super::key_names::KEYS;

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

    fn default_keys(self) -> Keys {
        let (first, second) = match self {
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
        };
        Keys { first, second }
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
                    | Self::Hurry
                    | Self::Retry
                    | Self::Whistle
                    | Self::LeftWhistle
                    | Self::RightWhistle
            )
    }

    /// Whether some game listens to both.
    fn meets(self, other: Self) -> bool {
        let scopes = [self.scope(), other.scope()];
        self != other && (scopes[0] == scopes[1] || scopes.contains(&Scope::Everywhere))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    First,
    Second,
}

impl Slot {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];
}

/// The one or two different keys of a control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Keys {
    first: Scancode,
    second: Option<Scancode>,
}

impl Keys {
    /// The first two different ones, if there are any.
    pub fn of(keys: impl IntoIterator<Item = Scancode>) -> Option<Self> {
        let mut keys = keys.into_iter();
        let first = keys.next()?;
        Some(Self { first, second: keys.find(|&key| key != first) })
    }

    pub fn iter(self) -> impl Iterator<Item = Scancode> {
        [self.first].into_iter().chain(self.second)
    }

    /// With `old` replaced, or taken away. `None` if that would leave no key.
    fn replacing(self, old: Scancode, new: Option<Scancode>) -> Option<Self> {
        Self::of(self.iter().filter_map(|key| if key == old { new } else { Some(key) }))
    }
}

/// Every control has a key, and no key works two controls in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(pub(super) [Keys; Control::ALL.len()]);

impl Default for Bindings {
    fn default() -> Self {
        Self(Control::ALL.map(Control::default_keys))
    }
}

impl Bindings {
    pub fn key(&self, control: Control, slot: Slot) -> Option<Scancode> {
        self.keys(control).nth(slot as usize)
    }

    pub fn keys(&self, control: Control) -> impl Iterator<Item = Scancode> + use<> {
        self.0[control as usize].iter()
    }

    /// At most one for each game.
    pub fn controls(&self, key: Scancode) -> impl Iterator<Item = Control> + use<> {
        let holds = |&control: &Control| self.keys(control).any(|own| own == key);
        Control::ALL.map(|control| Some(control).filter(holds)).into_iter().flatten()
    }

    /// Gives `key` to `control`. A rival that had it gets the old key in trade, and is returned.
    /// If the rival would be left with no key, or `key` is unknown, nothing changes.
    pub fn rebind(&mut self, control: Control, slot: Slot, key: Scancode) -> Option<Control> {
        if !KEYS.contains(&key) {
            return None;
        }
        let old = self.key(control, slot);
        let mut slots = Slot::BOTH.map(|slot| self.key(control, slot));
        slots = slots.map(|own| if own == Some(key) { old } else { own });
        slots[slot as usize] = Some(key);
        let mut traded = self.clone();
        traded.0[control as usize] = Keys::of(slots.into_iter().flatten())?;
        for rival in self.rivals(control, key) {
            // The old key is no use to a rival in whose game a third control has it.
            let offer = old.filter(|&old| traded.rivals(rival, old).next().is_none());
            match self.0[rival as usize].replacing(key, offer) {
                Some(keys) => traded.0[rival as usize] = keys,
                None => return Some(rival),
            }
        }
        std::mem::replace(self, traded).rivals(control, key).next()
    }

    /// A second key moves up to take the place of the first. The last key stays.
    pub fn clear(&mut self, control: Control, slot: Slot) {
        let keys = self.0[control as usize];
        let cleared = self.key(control, slot).and_then(|key| keys.replacing(key, None));
        self.0[control as usize] = cleared.unwrap_or(keys);
    }

    /// Takes from `control` each key that a rival has. Left with none, it gets a free one.
    pub(super) fn give_way(&mut self, control: Control) {
        use Scancode::{C, E, LShift, Q, RShift, X, Z};
        let is_free = |&key: &Scancode| self.rivals(control, key).next().is_none();
        let spare =
            [LShift, RShift, E, Q, X, Z, C].into_iter().chain(KEYS.iter().copied()).find(is_free);
        if let Some(keys) = Keys::of(self.keys(control).filter(is_free)).or(Keys::of(spare)) {
            self.0[control as usize] = keys;
        }
    }

    /// The controls that have `key` and are live in a game with `control`.
    pub(super) fn rivals(
        &self,
        control: Control,
        key: Scancode,
    ) -> impl Iterator<Item = Control> + use<> {
        self.controls(key).filter(move |&other| other.meets(control))
    }
}
