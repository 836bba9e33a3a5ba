//! How much of the music plays, and how loud the wings are, as the flock and the volleys grow.

use rules::game::birds::Birds;
use rules::game::{AnyGame, Event, Ticks};
use storage::Percent;

use crate::ui::audio::{Layer, Swell};

/// A layer joins at each of these numbers of birds: in the flock, and in a recent volley.
const FLOCKS: [usize; 2] = [10, 60];
const VOLLEYS: [u32; 2] = [5, 30];
/// A volley's layers leave one by one, each after this long.
const AFTERGLOW: Ticks = Ticks::from_seconds(8.0);
/// Wings are heard from the first of these numbers of birds, and are at their loudest by the second.
const WINGS: (usize, usize) = (40, 400);
/// How loud a flock is that is neither called nor bowled, as a share of one that is.
const AT_EASE: f32 = 0.45;

#[derive(Clone, Copy, Debug, Default)]
pub struct Excitement {
    afterglow: Ticks,
}

impl Excitement {
    /// Call after every tick.
    pub fn follow(&mut self, events: &[Event]) {
        self.afterglow.count_down();
        for event in events {
            if let Event::Volley { birds, .. } = *event {
                let layers = VOLLEYS.partition_point(|&needed| needed <= birds) as u32;
                self.afterglow = self.afterglow.max(Ticks(layers * AFTERGLOW.0));
            }
        }
    }

    pub fn swell(self, game: &AnyGame) -> Swell {
        let count = |birds: &Birds| if birds.are_in() { birds.roster.total() } else { 0 };
        match (game, game.board()) {
            (AnyGame::Pong(pong), _) => {
                self.of_flock(count(pong.birds()), !pong.birds().volleys.is_empty())
            }
            (_, Some(board)) => {
                let is_called = board.seats.iter().any(|seat| seat.paddle.whistle.is_sounding());
                self.of_flock(count(&board.birds), is_called || !board.birds.volleys.is_empty())
            }
            (AnyGame::Aviary(aviary), _) => {
                Swell { layer: Layer::Tune, ..self.of_flock(aviary.flock().len(), false) }
            }
            _ => Swell::STILL,
        }
    }

    fn of_flock(self, birds: usize, is_astir: bool) -> Swell {
        let layers = FLOCKS.partition_point(|&needed| needed <= birds)
            + self.afterglow.0.div_ceil(AFTERGLOW.0) as usize;
        let crowd = (birds.saturating_sub(WINGS.0) as f32 / (WINGS.1 - WINGS.0) as f32).min(1.0);
        let loudness = crowd.sqrt() * if is_astir { 1.0 } else { AT_EASE };
        Swell {
            layer: Layer::ALL[layers.min(Layer::ALL.len() - 1)],
            wings: Percent((100.0 * loudness) as u8),
        }
    }
}

#[cfg(test)]
mod tests {
    use rules::game::SeatId;

    use super::*;

    #[test]
    fn a_growing_flock_adds_layers_and_then_wings() {
        let swells = [6, 20, 130, 1_000].map(|birds| Excitement::default().of_flock(birds, true));
        assert_eq!(
            swells.map(|it| it.layer),
            [Layer::Tune, Layer::Ripple, Layer::Drums, Layer::Drums]
        );
        assert_eq!(swells.map(|it| it.wings.0), [0, 0, 50, 100]);
    }

    #[test]
    fn a_big_volley_adds_layers_that_leave_one_by_one() {
        let mut excitement = Excitement::default();
        excitement.follow(&[Event::Volley { by: SeatId::FIRST, birds: 40, bricks: 9 }]);
        let mut layers = Vec::from_iter((0..3 * AFTERGLOW.0).map(|_| {
            excitement.follow(&[]);
            excitement.of_flock(40, false).layer
        }));
        layers.dedup();
        assert_eq!(layers, [Layer::Descant, Layer::Drums, Layer::Ripple]);
    }
}
