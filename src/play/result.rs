//! The card at the end of a Breakout level.

use language::tr;
use rules::game::Ticks;
use rules::game::breakout::{Phase, Tally};
use rules::game::medal::{Medal, Medals};
use rules::game::run::Run;

use super::mode::Choice;
use super::progress::{Place, Progress};
use crate::ui::paint::palette::{GOLD, MIST};
use crate::ui::widget::Card;
use crate::view::figures::{clock, grouped, marked};

/// With no buttons yet. Only a player has `progress`.
pub fn card(title: String, run: &Run, progress: Option<&Progress>) -> Card<Choice> {
    let (level, board) = (run.level(), run.board());
    if !level.has_goal() {
        let reason = tr!("result-no-goal-note");
        return Card::new(tr!("result-no-goal")).remark(&level.name).note(reason, MIST, 2);
    }
    let is_cleared = board.phase == Phase::Cleared;
    let (mut card, mut time) =
        (Card::new(title).remark(&level.name), clock(board.tally.time_in_play));
    if let Some(par) = progress.and_then(|it| it.par.if_known()).filter(|_| is_cleared) {
        card =
            card.medals(Medals::earned(board.tally, par)).note(verdict(board.tally, par), GOLD, 1);
        time = tr!("result-time-and-par", time, par = clock(par));
    }
    card = card.figure(tr!("time"), time);
    let bonuses = if is_cleared { board.bonuses() } else { Vec::new() };
    for (name, points) in &bonuses {
        card = card.count(name.translated(), 0..*points, |points| format!("+{}", grouped(points)));
    }
    let before = board.points().saturating_sub(bonuses.iter().map(|(_, points)| points).sum());
    let place = progress.and_then(Progress::high_score).map(|Place { number, .. }| {
        marked(&tr!("result-place", place = number), run.standing().run_terms)
    });
    let praise = progress.and_then(|progress| progress.praise.clone());
    card.count(tr!("score"), before..board.points(), grouped)
        .praise(praise.into_iter().chain(place))
}

/// Which medals were missed, and by how much.
fn verdict(tally: Tally, par: Ticks) -> String {
    let medals = Medals::earned(tally, par);
    let seconds = (tally.time_in_play.0.saturating_sub(par.0)) / Ticks::PER_SECOND + 1;
    let lives = tally.lives_lost;
    match (medals.has(Medal::Flawless), medals.has(Medal::UnderPar)) {
        (true, true) => tr!("result-all-medals"),
        (true, false) => tr!("result-missed-par", seconds),
        (false, true) => tr!("result-missed-flawless", lives),
        (false, false) => tr!("result-missed-both", lives, seconds),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missed_medal_is_named_with_its_margin() {
        let said = |seconds, lives_lost| {
            let tally = Tally {
                time_in_play: Ticks::from_seconds(seconds),
                lives_lost,
                ..Tally::default()
            };
            verdict(tally, Ticks::from_seconds(60.0))
        };
        assert_eq!(said(60.5, 0), "The par medal was 1 s away");
        assert_eq!(said(30.0, 1), "The flawless medal was one life away");
        assert_eq!(said(64.0, 2), "Missed: flawless by 2 lives, and par by 5 s");
    }
}
