//! The keys `goal`, `returns` and `seconds`.

use std::ops::{Range, RangeInclusive};

use language::{Message, message};
use rules::level::{Goal, HOLD_SECONDS, Level, RETURNS};
use toml::Spanned;

/// Where in the text, and what is wrong there.
type Fault = (Range<usize>, Message);

pub struct GoalKeys {
    pub goal: Option<Spanned<String>>,
    pub returns: Option<Spanned<f32>>,
    pub seconds: Option<Spanned<f32>>,
}

impl GoalKeys {
    /// The goal, if `level` can have it.
    pub fn for_level(mut self, level: &Level) -> Result<Goal, Fault> {
        let span = self.goal.as_ref().map_or(0..0, Spanned::span);
        let wanted = self.goal.as_ref().map_or(Goal::Clear.key(), |goal| goal.get_ref().trim());
        let kind = Goal::KINDS.into_iter().find(|kind| kind.key().eq_ignore_ascii_case(wanted));
        let known = Goal::KINDS.map(Goal::key).join(", ");
        let goal =
            match kind.ok_or((span.clone(), message!("problem-unknown-goal", wanted, known)))? {
                Goal::Returns(_) => {
                    Goal::Returns(count("returns", self.returns.take(), RETURNS, &span)?)
                }
                Goal::Hold(_) => {
                    Goal::Hold(count("seconds", self.seconds.take(), HOLD_SECONDS, &span)?)
                }
                other => other,
            };
        for (key, goal, stray) in
            [("returns", "returns", self.returns), ("seconds", "hold", self.seconds)]
        {
            if let Some(stray) = stray {
                return Err((stray.span(), message!("problem-stray-count", key, goal)));
            }
        }
        goal.fault(level).map_or(Ok(goal), |cause| Err((span, cause)))
    }
}

/// A number that is missing is blamed on the `goal`.
fn count(
    key: &str,
    number: Option<Spanned<f32>>,
    range: RangeInclusive<u16>,
    goal: &Range<usize>,
) -> Result<u16, Fault> {
    let (span, (least, most)) =
        (number.as_ref().map_or(goal.clone(), Spanned::span), range.into_inner());
    let number = number.map(Spanned::into_inner);
    let found = (least..=most).find(|&whole| Some(f32::from(whole)) == number);
    found.ok_or_else(|| (span, message!("problem-bad-count", key, least, most)))
}

/// The lines that `GoalKeys` reads.
pub fn to_toml(goal: Goal) -> String {
    let line = format!("goal = \"{}\"\n", goal.key());
    match goal {
        Goal::Clear => String::new(),
        Goal::Cages => line,
        Goal::Returns(returns) => format!("{line}returns = {returns}\n"),
        Goal::Hold(seconds) => format!("{line}seconds = {seconds}\n"),
    }
}
