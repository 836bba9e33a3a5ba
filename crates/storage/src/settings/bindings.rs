//! Which keys work which control. Keys go by position, so they suit any keyboard layout.

use sfml::window::Scancode;

use super::buttons::Buttons;
use super::control::Control;
use super::key_names::KEYS;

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
pub struct Bindings {
    pub(super) keys: [Keys; Control::ALL.len()],
    pub buttons: Buttons,
}

impl Default for Bindings {
    fn default() -> Self {
        let keys = Control::ALL.map(Control::default_keys);
        Self {
            keys: keys.map(|(first, second)| Keys { first, second }),
            buttons: Buttons::default(),
        }
    }
}

impl Bindings {
    pub fn key(&self, control: Control, slot: Slot) -> Option<Scancode> {
        self.keys(control).nth(slot as usize)
    }

    pub fn keys(&self, control: Control) -> impl Iterator<Item = Scancode> + use<> {
        self.keys[control as usize].iter()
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
        traded.keys[control as usize] = Keys::of(slots.into_iter().flatten())?;
        for rival in self.rivals(control, key) {
            // The old key is no use to a rival in whose game a third control has it.
            let offer = old.filter(|&old| traded.rivals(rival, old).next().is_none());
            match self.keys[rival as usize].replacing(key, offer) {
                Some(keys) => traded.keys[rival as usize] = keys,
                None => return Some(rival),
            }
        }
        std::mem::replace(self, traded).rivals(control, key).next()
    }

    /// A second key moves up to take the place of the first. The last key stays.
    pub fn clear(&mut self, control: Control, slot: Slot) {
        let keys = self.keys[control as usize];
        let cleared = self.key(control, slot).and_then(|key| keys.replacing(key, None));
        self.keys[control as usize] = cleared.unwrap_or(keys);
    }

    /// Takes from `control` each key that a rival has. Left with none, it gets a free one.
    pub(super) fn give_way(&mut self, control: Control) {
        use Scancode::{C, E, LShift, Q, RShift, X, Z};
        let is_free = |&key: &Scancode| self.rivals(control, key).next().is_none();
        let spare =
            [LShift, RShift, E, Q, X, Z, C].into_iter().chain(KEYS.iter().copied()).find(is_free);
        if let Some(keys) = Keys::of(self.keys(control).filter(is_free)).or(Keys::of(spare)) {
            self.keys[control as usize] = keys;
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
