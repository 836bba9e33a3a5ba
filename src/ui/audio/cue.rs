//! What the game can ask to hear, and how each cue ranks when many sound at once.

use std::mem::discriminant;
use std::time::Duration;

use physics::flock::Species;
use physics::random::Random;

use super::instrument::Pitch;

/// How many notes of the scale a combo climbs: two octaves.
const CLIMB: u32 = 10;
/// A longer combo runs round this many notes at the top.
const SUMMIT: u32 = 3;
/// The most that a noise is sped up or slowed down, so that no two are quite alike.
const VARIETY: f32 = 0.06;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Paddle,
    Wall,
    Bumper,
    Steel,
    Crack,
    /// `combo` is 1 for the first brick of a run.
    Break {
        combo: u32,
    },
    Explosion,
    Grow,
    Shot,
    GoodDrop,
    BadDrop,
    Serve,
    Countdown,
    Point,
    BallLost,
    Win,
    Lose,
    Peck,
    Call(Species),
    /// `chain` is 1 for the first bird that is bowled.
    Bowl {
        chain: u32,
    },
    /// `rank` is 1 for the least.
    Callout {
        rank: u32,
    },
    /// Of a volley setting off: the greater its `rank`, the deeper and longer.
    Rush {
        rank: u32,
    },
    /// A brick crosses the line.
    Thud,
    Whistle,
    Winded,
    Freed,
    Warning,
    Roar,
    Flutter,
    Knock,
    MenuMove,
    MenuChoose,
    MenuBack,
}

/// In a crowd, each rank leaves room for those after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    /// The flock.
    Background,
    /// The ball at work.
    Action,
    /// What the player must not miss.
    Signal,
}

impl Cue {
    /// One cue for each clip.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        use Cue::*;
        let hits = [Paddle, Wall, Bumper, Steel, Crack, Break { combo: 1 }, Explosion, Grow, Shot];
        let news = [GoodDrop, BadDrop, Serve, Countdown, Point, BallLost, Win, Lose];
        let others = [
            Peck,
            Flutter,
            Knock,
            Bowl { chain: 1 },
            Callout { rank: 1 },
            Rush { rank: 1 },
            Thud,
            Whistle,
            Winded,
            Freed,
            Warning,
            Roar,
            MenuMove,
            MenuChoose,
            MenuBack,
        ];
        hits.into_iter().chain(news).chain(others).chain(Species::ALL.map(Call))
    }

    /// Whether the two are played from one clip.
    pub(super) fn sounds_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::Call(one), Self::Call(other)) => one == other,
            _ => discriminant(&self) == discriminant(&other),
        }
    }

    pub(super) fn rank(self) -> Rank {
        use Cue::*;
        match self {
            Call(_) | Flutter | Knock => Rank::Background,
            Wall
            | Bumper
            | Steel
            | Crack
            | Break { .. }
            | Explosion
            | Grow
            | Shot
            | Peck
            | Bowl { .. }
            | Freed => Rank::Action,
            Paddle
            | GoodDrop
            | BadDrop
            | Serve
            | Countdown
            | Point
            | BallLost
            | Win
            | Lose
            | MenuMove
            | MenuChoose
            | MenuBack
            | Callout { .. }
            | Rush { .. }
            | Thud
            | Whistle
            | Warning
            | Roar
            | Winded => Rank::Signal,
        }
    }

    /// A repeat sooner than this is left out: it would only blur the first.
    pub(super) fn spacing(self) -> Duration {
        Duration::from_millis(match self {
            Self::Call(_) | Self::Win | Self::Lose => 900,
            Self::Flutter | Self::BallLost | Self::Whistle | Self::Winded => 250,
            Self::Thud
            | Self::Explosion
            | Self::Knock
            | Self::Grow
            | Self::GoodDrop
            | Self::BadDrop => 90,
            _ => 40,
        })
    }

    /// How fast to play the clip, which also sets its pitch. Notes stay in tune with the music.
    pub(super) fn speed(self, random: &mut Random) -> f32 {
        match self {
            Self::Break { combo } | Self::Bowl { chain: combo } | Self::Callout { rank: combo } => {
                let step = combo.saturating_sub(1);
                let step = if step <= CLIMB { step } else { CLIMB - (step - CLIMB) % SUMMIT };
                Pitch::of_scale(step).hertz() / Pitch::of_scale(0).hertz()
            }
            Self::Rush { rank } => 1.0 / (0.7 + 0.2 * rank as f32),
            Self::Crack
            | Self::Explosion
            | Self::Shot
            | Self::Peck
            | Self::Call(_)
            | Self::Flutter
            | Self::Knock => 1.0 + random.spread(VARIETY),
            _ => 1.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use physics::random::Seed;

    use super::*;

    fn semitones(combo: u32) -> i32 {
        (Cue::Break { combo }.speed(&mut Random::new(Seed(0))).log2() * 12.0).round() as i32
    }

    #[test]
    fn a_combo_climbs_the_pentatonic_scale() {
        let notes: Vec<_> = (0..=11).map(semitones).collect();
        assert_eq!(notes, [0, 0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24]);
    }

    #[test]
    fn an_endless_combo_keeps_moving_at_the_top() {
        for combo in (11..100).chain([u32::MAX - 1]) {
            assert!((19..=24).contains(&semitones(combo)));
            assert_ne!(semitones(combo), semitones(combo + 1));
        }
    }
}
