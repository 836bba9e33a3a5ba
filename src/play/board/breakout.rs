//! What a run of Breakout shows: its place in the pack, its records, and the card at the end of a level.

use language::{Message, message, tr};
use rules::game::breakout::{PAYING_STRING, Phase, Tally};
use rules::game::medal::{Medal, Medals};
use rules::game::run::Run;
use rules::game::{AnyGame, Game, Outcome, Ticks};
use rules::level::{Goal, Level, Origin};
use storage::{Best, Era, PackKey};

use super::{Policy, theme_of};
use crate::pages::ending::Ending;
use crate::pages::name_entry::NameEntry;
use crate::play::coach::newcomer;
use crate::play::live::{LiveGame, Role};
use crate::play::mode::Choice;
use crate::ui::paint::Canvas;
use crate::ui::paint::palette::{GOLD, MIST};
use crate::ui::screen::Transition;
use crate::ui::shell::Shell;
use crate::ui::widget::Card;
use crate::view::breakout_hud::{Hud, Prompt};
use crate::view::credit;
use crate::view::figures::{clock, fine_clock, gap, grouped, marked, tenths};
use crate::view::hints::Hint;

/// Partners are told of passing for this long, in the first level of a run.
const PASSING_LESSON: Ticks = Ticks::from_seconds(12.0);

impl Policy for Run {
    fn level(&self) -> (&Level, usize) {
        (self.level(), self.index())
    }

    fn draw_panels(
        &self,
        canvas: &mut Canvas,
        mut hints: Vec<Hint>,
        live: &LiveGame,
        _shell: &Shell,
    ) {
        let (board, recorder) = (self.board(), live.recorder.as_ref());
        if live.role == Role::Designer {
            hints.push(Hint::new([tr!("cap-escape")], tr!("hint-editor")));
        }
        let place = tr!("hud-level", level = self.index() + 1, levels = self.pack().entries.len());
        let par = recorder.and_then(|it| it.par.if_known());
        let best = best_before(self, live);
        let rival = best.filter(|best| best.era == Era::Current);
        let gap = recorder.zip(rival).and_then(|(it, best)| it.stopwatch.gap(best));
        Hud { level: self.level(), place, par, best, gap, theme: theme_of(self), hints: &hints }
            .draw(canvas, board);
    }

    fn prompt(&self, advice: String, live: &LiveGame, _shell: &Shell) -> Option<Prompt> {
        let warning = match live.recorder.as_ref().and_then(|it| it.at_stake()) {
            Some(AnyGame::Breakout(saved)) => {
                let pack = PackKey::of(saved.pack()).title();
                let pack = if saved.board().seats.len() > 1 {
                    tr!("terms-coop", text = pack)
                } else {
                    pack
                };
                Some(tr!("advice-at-stake", level = saved.index() + 1, pack))
            }
            _ => None,
        };
        Some(Prompt { warning, newcomer: newcomer(self), ..Prompt::new(advice) })
    }

    fn lesson(&self, _shell: &Shell) -> Option<Message> {
        let (board, passes) = (self.board(), self.board().passes);
        let is_early = self.restarts_freely() && board.tally.time_in_play < PASSING_LESSON;
        match board.birds_for_passing() {
            _ if is_early && passes < PAYING_STRING && board.has_partners() => {
                Some(message!("advice-passing"))
            }
            _ if passes == 0 => None,
            0 => Some(message!("advice-passes", passes)),
            birds => Some(message!("advice-passes-paid", passes, birds)),
        }
    }

    fn result(&self, live: &LiveGame, shell: &Shell) -> Option<Card<Choice>> {
        let outcome = self.outcome()?;
        let (title, onwards) = match outcome {
            Outcome::GameOver => (tr!("result-game-over"), tr!("result-try-again")),
            _ if live.role == Role::Designer => (tr!("result-cleared"), tr!("result-play-again")),
            Outcome::Victory => (tr!("result-victory"), tr!("result-play-again")),
            _ if self.level().boss.is_some() => {
                (tr!("result-boss-beaten"), tr!("result-next-level"))
            }
            _ if self.level().goal == Goal::Cages => {
                (tr!("result-freed"), tr!("result-next-level"))
            }
            _ if self.board().time_to_hold().is_some() => {
                (tr!("result-held"), tr!("result-next-level"))
            }
            _ => (tr!("result-cleared"), tr!("result-next-level")),
        };
        let card = figures(title, self, live, shell).button(Choice::Proceed, onwards);
        let can_retry =
            outcome != Outcome::GameOver && live.role == Role::Player && !live.is_online();
        Some(if can_retry { card.button(Choice::Restart, tr!("result-retry")) } else { card })
    }
}

/// The last first.
pub fn epilogues(run: &Run, live: &LiveGame, shell: &Shell) -> Vec<Transition> {
    let (is_won, pack) = (run.outcome() == Some(Outcome::Victory), PackKey::of(run.pack()));
    // On two machines the name is known already, and the other player is waiting.
    let rank = rank(run, live, shell).filter(|_| !live.is_online());
    let signing = live.recorder.as_ref().zip(rank).map(|(recorder, number)| {
        let title =
            if is_won { tr!("result-victory-with-score") } else { tr!("result-over-with-score") };
        Transition::open(NameEntry::for_score(
            title,
            pack,
            recorder.id,
            number,
            run.board().points(),
            shell,
        ))
    });
    let is_the_end = is_won && run.pack().origin == Origin::Campaign && live.role == Role::Player;
    let ending = is_the_end.then(|| Transition::open(Ending::new(run, shell)));
    ending.into_iter().chain(signing).collect()
}

/// As it stood when this try at the level began.
fn best_before(run: &Run, live: &LiveGame) -> Option<Best> {
    let bests = live.recorder.as_ref()?.bests()?;
    bests.get(run.index(), run.board().setup.difficulty, run.standing().level_terms)
}

/// Of a finished run in the high scores, from 1.
fn rank(run: &Run, live: &LiveGame, shell: &Shell) -> Option<usize> {
    let id = live.recorder.as_ref().filter(|_| run.outcome() != Some(Outcome::Cleared))?.id;
    let mut table =
        shell.store.records().high_scores(&PackKey::of(run.pack()), run.standing().run_terms);
    Some(table.position(|entry| entry.id == id)? + 1)
}

fn figures(title: String, run: &Run, live: &LiveGame, shell: &Shell) -> Card<Choice> {
    let (level, board) = (run.level(), run.board());
    if !level.has_work() && run.outcome() == Some(Outcome::Cleared) {
        let reason = tr!("result-no-goal-note");
        return Card::new(tr!("result-no-goal")).remark(credit::title(level)).note(reason, MIST, 2);
    }
    let is_cleared = board.phase == Phase::Cleared;
    let (mut card, mut time) = (Card::new(title), fine_clock(board.tally.time_in_play));
    if let Some(par) = live
        .recorder
        .as_ref()
        .and_then(|it| it.par.if_known())
        .filter(|_| is_cleared && level.has_work())
    {
        card = card.medals(Medals::earned(board.tally, board.goal, par)).note(
            verdict(board.tally, board.goal, par),
            GOLD,
            1,
        );
        if board.time_to_hold().is_none() {
            time = tr!("result-time-and-par", time, par = clock(par));
        }
    }
    card = card.figure(tr!("time"), time);
    if let Some(best) = best_before(run, live).filter(|it| is_cleared && it.era == Era::Current) {
        let behind = tenths(board.tally.time_in_play) - tenths(best.time);
        card = card.figure(tr!("result-against-best"), tr!("result-gap", seconds = gap(behind)));
    }
    let bonuses = if is_cleared { board.bonuses() } else { Vec::new() };
    for (name, points) in &bonuses {
        card = card.count(name.translated(), 0..*points, |points| format!("+{}", grouped(points)));
    }
    let before = board.points().saturating_sub(bonuses.iter().map(|(_, points)| points).sum());
    let place = rank(run, live, shell)
        .map(|number| marked(&tr!("result-place", place = number), run.standing().run_terms));

    card.count(tr!("score"), before..board.points(), grouped).praise(live.praise().chain(place))
}

/// Which medals were missed, and by how much.
fn verdict(tally: Tally, goal: Goal, par: Ticks) -> String {
    let medals = Medals::earned(tally, goal, par);
    let seconds = (tally.time_in_play.0.saturating_sub(par.0)) / Ticks::PER_SECOND + 1;
    let lives = tally.lives_lost;
    match (medals.has(Medal::Flawless), medals.has(Medal::UnderPar)) {
        (_, false) if matches!(goal, Goal::Hold(_)) => {
            tr!("result-missed-line", bricks = tally.passed, lives)
        }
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
            verdict(tally, Goal::Clear, Ticks::from_seconds(60.0))
        };
        assert_eq!(said(60.5, 0), "The par medal was 1 s away");
        assert_eq!(said(30.0, 1), "The flawless medal was one life away");
        assert_eq!(said(64.0, 2), "Missed: flawless by 2 lives, and par by 5 s");
    }
}
