//! Changes to what a level asks of the player: its goal, its boss and its wall. They keep the three in agreement.

use rules::level::{BossKind, Goal, HOLD_SECONDS, Level, RETURNS, WALL_SPEEDS};

use crate::ui::widget::Gesture;

/// In units per second: a gentle one to start from.
const USUAL_WALL_SPEED: u8 = 6;
const SECONDS_STEP: isize = 5;

/// The next kind that `level` can have. Holding off the wall sets it going.
pub fn next_goal(level: &Level, now: Goal, gesture: Gesture) -> Goal {
    let suits = |goal: &Goal| match goal {
        Goal::Hold(_) => level.is_all_wall(),
        _ => goal.fault(level).is_none(),
    };
    let kinds = Vec::from_iter(Goal::KINDS.into_iter().filter(suits));
    let index = kinds.iter().position(|kind| kind.key() == now.key()).unwrap_or(0);
    let next = kinds[gesture.cycle_index(index, kinds.len())];
    if next.key() == level.goal.key() { level.goal } else { next }
}

pub fn set_goal(level: &mut Level, goal: Goal) {
    level.goal = goal;
    if matches!(goal, Goal::Hold(_)) {
        level.oncoming.get_or_insert(USUAL_WALL_SPEED);
    }
}

/// Its returns, or its seconds.
pub fn step_count(goal: &mut Goal, steps: isize) {
    let (count, range, step) = match goal {
        Goal::Returns(returns) => (returns, RETURNS, 1),
        Goal::Hold(seconds) => (seconds, HOLD_SECONDS, SECONDS_STEP),
        Goal::Clear | Goal::Cages => return,
    };
    *count = count.saturating_add_signed((step * steps) as i16).clamp(*range.start(), *range.end());
}

pub fn next_boss(level: &mut Level, gesture: Gesture) {
    let bosses = Vec::from_iter([None].into_iter().chain(BossKind::ALL.iter().copied().map(Some)));
    level.boss = gesture.cycle(&bosses, level.boss);
    drop_unsuited_goal(level);
}

/// Below the slowest, the wall stands still.
pub fn next_speed(now: Option<u8>, steps: isize) -> Option<u8> {
    let speed = now.unwrap_or(0).saturating_add_signed(steps as i8).min(*WALL_SPEEDS.end());
    WALL_SPEEDS.contains(&speed).then_some(speed)
}

pub fn set_speed(level: &mut Level, speed: Option<u8>) {
    level.oncoming = speed;
    drop_unsuited_goal(level);
}

fn drop_unsuited_goal(level: &mut Level) {
    if level.goal.fault(level).is_some() {
        level.goal = Goal::Clear;
    }
}
