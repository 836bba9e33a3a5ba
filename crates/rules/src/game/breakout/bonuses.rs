//! What clearing a level adds to the score.

use language::{Message, message};

use super::state::Breakout;

/// For each second under the allowance.
const PER_SECOND: u32 = 25;
const ALLOWANCE_SECONDS: u32 = 180;
const FLAWLESS: u32 = 2_500;
/// For each bird, if the flock was there throughout.
const PER_BIRD: u32 = 150;

impl Breakout {
    /// Each by name, at the difficulty's rate. None is of no points.
    pub fn bonuses(&self) -> Vec<(Message, u64)> {
        let tally = self.tally;
        let is_earned = tally.destroyed > 0 || self.boss.is_some();
        let spare = ALLOWANCE_SECONDS.saturating_sub(tally.time_in_play.seconds() as u32);
        let is_kept = self.birds.are_in() && tally.time_with_birds == tally.time_in_play;
        let all = [
            (
                message!("bonus-speed"),
                PER_SECOND * spare * u32::from(self.time_to_hold().is_none()),
            ),
            (message!("bonus-flawless"), FLAWLESS * u32::from(tally.lives_lost == 0)),
            (
                message!("bonus-flock"),
                PER_BIRD * self.birds.roster.total() as u32 * u32::from(is_kept),
            ),
        ];
        let all = all
            .map(|(name, points)| (name, u64::from(points * self.base_rules.score_percent / 100)));
        all.into_iter().filter(|&(_, points)| is_earned && points > 0).collect()
    }

    pub(super) fn award_bonuses(&mut self) {
        let (total, score) =
            (self.bonuses().iter().map(|(_, points)| points).sum(), &mut self.seats[0].score);
        score.points = score.points.saturating_add(total);
    }
}
