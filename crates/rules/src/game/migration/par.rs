//! A stage's par. It widens a choice, so it is part of the rules, and cannot wait for a bot to play:
//! it is a formula, fitted to the ordinary bot's times.

use crate::game::Ticks;
use crate::level::Level;

/// In seconds, for any wall and any boss.
const WALL_ALLOWANCE: f32 = 8.0;
const BOSS_ALLOWANCE: f32 = 30.0;
const BALL_HITS_PER_SECOND: f32 = 1.9;
/// Times the number of birds to the power of 2.5: they bowl one another, so a flock twice as big
/// does far more than twice as much.
const FLOCK_HITS_PER_SECOND: f32 = 0.016;
/// For each point of a boss's health: whatever the flock, and with a single bird.
const SECONDS_PER_HEALTH: f32 = 0.45;
const SECONDS_SHARED_BY_BIRDS: f32 = 4.0;

pub fn par(level: &Level, frost: u8, birds: usize) -> Ticks {
    let birds = birds.max(1) as f32;
    let seconds = match level.boss {
        Some(boss) => {
            BOSS_ALLOWANCE
                + boss.spec().health as f32 * (SECONDS_PER_HEALTH + SECONDS_SHARED_BY_BIRDS / birds)
        }
        None => {
            let for_ball = level.hits() as f32;
            let for_flock = for_ball + level.counts().required as f32 * f32::from(frost);
            let share_per_second = BALL_HITS_PER_SECOND / for_ball
                + FLOCK_HITS_PER_SECOND * birds * birds * birds.sqrt() / for_flock;
            WALL_ALLOWANCE + 1.0 / share_per_second
        }
    };
    Ticks::from_seconds(seconds.ceil())
}
