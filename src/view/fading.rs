//! Things that are shown for a moment.

use rules::game::TICK_SECONDS;

#[derive(Clone, Debug)]
pub struct Fading<T> {
    /// Oldest first, each with the share of its time that has passed.
    things: Vec<(T, f32)>,
    seconds: f32,
    most: usize,
}

impl<T> Fading<T> {
    /// Each thing lasts this many `seconds`, unless `most` newer ones push it out.
    pub const fn new(seconds: f32, most: usize) -> Self {
        Self { things: Vec::new(), seconds, most }
    }

    pub fn add(&mut self, thing: T) {
        if self.things.len() == self.most {
            self.things.remove(0);
        }
        self.things.push((thing, 0.0));
    }

    pub fn step(&mut self) {
        self.things.retain_mut(|(_, age)| {
            *age += TICK_SECONDS / self.seconds;
            *age < 1.0
        });
    }

    /// Each with its age, from 0 to 1.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&T, f32)> {
        self.things.iter().map(|(thing, age)| (thing, *age))
    }

    /// The newest that matches, with its age.
    pub fn find(&self, matches: impl Fn(&T) -> bool) -> Option<(&T, f32)> {
        self.iter().rfind(|(thing, _)| matches(thing))
    }
}

/// A spring let go at `age` 0 from 1: it swings past 0 once and is at rest by `age` 1.
pub fn wobble(age: f32) -> f32 {
    (age * 1.5 * std::f32::consts::PI).cos() * (1.0 - age)
}
