//! What makes partners need each other.

use super::ruleset::Ruleset;
use super::state::Breakout;
use crate::game::paddle::Lane;
use crate::game::{SeatId, Ticks};
use crate::level::Effect;

fn knob(n: &str) -> f32 {
    std::env::var(n).ok().and_then(|it| it.parse().ok()).unwrap_or(1.0)
}

pub(super) fn rules_for(lanes: &[Lane], usual: &Ruleset) -> Ruleset {
    let mut rules = usual.clone();
    if matches!(lanes, [one, other] if one == other) {
        rules.scale_ball_speeds(knob("PACE"));
        rules.paddle_length *= knob("LEN");
    }
    rules
}

impl Breakout {
    pub(super) fn judge_pass(&mut self, from: SeatId, to: SeatId) {
        if self.seats.len() == 1 || self.has_rivals() {
            return;
        }
        let (effect, time) = if from == to {
            (Effect::WeakBall, knob("WEAK"))
        } else {
            (
                if knob("EN") > 1.5 { Effect::EnergyBall } else { Effect::ExplosiveBall },
                knob("BOOM"),
            )
        };
        if time > 0.0 {
            self.change_effects(to, |effects| effects.top_up(effect, Ticks::from_seconds(time)));
        }
    }
}
