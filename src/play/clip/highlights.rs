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
    pub fn follow<'a>(
        &mut self,
        events: impl IntoIterator<Item = &'a Event>,
        reel: &Reel,
        is_choosing: bool,
    ) {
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

#[cfg(test)]
mod tests {
    use physics::random::Seed;
    use rules::bot::{Ability, BreakoutBot};
    use rules::game::birds::Presence;
    use rules::game::breakout::Setup;
    use rules::game::run::Run;
    use rules::game::{AnyGame, Game, Player};

    use super::*;

    fn hauls(events: &[Event]) -> impl Iterator<Item = Haul> {
        events.iter().filter_map(|event| match *event {
            Event::Volley { birds, bricks, .. } => Some(Haul { bricks, birds }),
            _ => None,
        })
    }

    #[test]
    fn the_film_of_a_level_shows_its_best_volley() {
        let run =
            Run::new(formats::campaign().into(), 4, Setup::default(), Presence::Invited, Seed(1));
        let (mut game, mut bot) =
            (AnyGame::Breakout(run), BreakoutBot::new(Ability::Expert, Seed(1)));
        let (mut reel, mut highlights, mut all) =
            (Reel::empty(), Highlights::default(), Vec::new());
        for _ in 0..90 * Ticks::PER_SECOND {
            let AnyGame::Breakout(run) = &game else { unreachable!() };
            let inputs = [bot.play(run)];
            reel.note_tick(&game, &inputs);
            let events = game.step(&inputs);
            highlights.follow(&events, &reel, false);
            all.extend(hauls(&events));
        }
        let (best, film) = highlights.best_volley().unwrap();
        let mut film = film.clone();
        let shown = Vec::from_iter(std::iter::from_fn(|| film.advance()).flatten());
        assert_eq!([all.into_iter().max(), hauls(&shown).max()], [Some(best); 2]);
    }
}
