//! Watches a game for what is worth keeping: its best volley, and its last moments of play.

use rules::game::{Event, Ticks};

use crate::driver::{Film, LONGEST_FILM, Reel};

/// A volley's film takes in the whistle before it, and this much of what comes after.
const VOLLEY_FILM: Ticks = Ticks::from_seconds(5.0);
const AFTERMATH: Ticks = Ticks::from_seconds(1.0);
/// Fewer birds than this are no volley to show.
const LEAST_BIRDS: u32 = 3;

/// Bricks count first, and in Pong there are none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Haul {
    pub bricks: u32,
    pub birds: u32,
}

#[derive(Default)]
pub struct Highlights {
    haul: Haul,
    film: Option<Film>,
    /// Until the best volley's film is cut, while that is still to do.
    aftermath: Option<Ticks>,
    /// While a Migration's offers are on show, its ticks go on and show nothing.
    before_choice: Option<Film>,
}

impl Highlights {
    /// Call after every tick, with no events for those after the end.
    pub fn follow(&mut self, events: &[Event], reel: &Reel, is_choosing: bool) {
        if self.aftermath.take_if(|left| left.count_down()).is_some() {
            self.film = reel.last(VOLLEY_FILM);
        }
        for event in events {
            if let Event::Volley { birds, bricks, .. } = *event
                && birds >= LEAST_BIRDS
                && (Haul { bricks, birds }) > self.haul
            {
                (self.haul, self.aftermath) = (Haul { bricks, birds }, Some(AFTERMATH));
            }
        }
        if is_choosing != self.before_choice.is_some() {
            self.before_choice = is_choosing.then(|| reel.last(LONGEST_FILM)).flatten();
        }
    }

    pub fn best_volley(&self) -> Option<(Haul, &Film)> {
        Some((self.haul, self.film.as_ref()?))
    }

    /// The last seconds of play.
    pub fn latest(&self, reel: &Reel) -> Option<Film> {
        self.before_choice.clone().or_else(|| reel.last(LONGEST_FILM))
    }
}
