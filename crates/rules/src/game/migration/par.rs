//! A stage's par. It widens a choice, so it is part of the rules, and cannot wait for a bot to play:
//! it is a formula, fitted to the ordinary bot's times.

use crate::game::Ticks;
use crate::level::Level;
use crate::level::layout::WALL_START;

/// In seconds: after the tail of an oncoming wall would have come in by itself, and for any boss.
const WALL_ALLOWANCE: f32 = 12.0;
const BOSS_ALLOWANCE: f32 = 50.0;
/// For a wall that stands still, as in a run that an earlier release saved.
const HITS_PER_SECOND: f32 = 6.0;

/// `wall_pace` is the rules' own.
pub fn par(level: &Level, wall_pace: f32) -> Ticks {
    let seconds = match (level.boss, level.oncoming) {
        (Some(_), _) => BOSS_ALLOWANCE,
        (None, Some(speed)) => {
            let unseen =
                (level.tiles.rows() as f32 * level.scale.row_height() - WALL_START).max(0.0);
            WALL_ALLOWANCE + unseen / (f32::from(speed) * wall_pace)
        }
        (None, None) => WALL_ALLOWANCE + level.hits() as f32 / HITS_PER_SECOND,
    };
    Ticks::from_seconds(seconds.ceil())
}
