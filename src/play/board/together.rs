//! What Versus shows, and Breakout in turns: who is playing, and who is ahead.

use language::tr;
use rules::game::turns::Turns;
use rules::game::versus::Versus;
use rules::game::{Game, SeatId};
use rules::level::Level;
use sfml::graphics::FloatRect;

use super::{Policy, theme_of};
use crate::play::live::LiveGame;
use crate::play::mode::Choice;
use crate::ui::paint::Canvas;
use crate::ui::shell::Shell;
use crate::ui::widget::Card;
use crate::view::breakout_hud::{Hud, Prompt};
use crate::view::credit::title;
use crate::view::figures::{clock, grouped};
use crate::view::hints::Hint;
use crate::view::scoreboard::{VERSUS_TALLY, draw_standings, draw_versus};

impl Policy for Versus {
    fn level(&self) -> (&Level, usize) {
        (self.arena(), self.index())
    }

    fn draw_panels(&self, canvas: &mut Canvas, hints: Vec<Hint>, live: &LiveGame, shell: &Shell) {
        draw_versus(canvas, self, &SeatId::BOTH.map(|seat| live.name(seat, shell)), &hints);
    }

    fn tally_place(&self) -> FloatRect {
        VERSUS_TALLY
    }

    fn result(&self, live: &LiveGame, shell: &Shell) -> Option<Card<Choice>> {
        let (winner, goals) = (self.outcome()?.winner()?, self.goals());
        let card = Card::new(live.headline(winner, shell))
            .remark(title(self.arena()))
            .figure(
                tr!("result-goals"),
                format!("{} : {}", goals[winner.0], goals[winner.other().0]),
            )
            .figure(tr!("time"), clock(self.board().tick))
            .praise(live.praise());
        Some(card.button(Choice::Proceed, tr!("result-next-arena")))
    }
}

impl Policy for Turns {
    fn level(&self) -> (&Level, usize) {
        (self.run().level(), self.run().index())
    }

    fn draw_panels(&self, canvas: &mut Canvas, hints: Vec<Hint>, live: &LiveGame, shell: &Shell) {
        let (run, names) = (self.run(), names(self, live, shell));
        let place = tr!("hud-level", level = run.index() + 1, levels = run.pack().entries.len());
        Hud {
            level: run.level(),
            place,
            par: None,
            best: None,
            gap: None,
            theme: theme_of(self),
            hints: &hints,
        }
        .draw(canvas, run.board());
        draw_standings(canvas, self, &names);
    }

    fn prompt(&self, advice: String, live: &LiveGame, shell: &Shell) -> Option<Prompt> {
        let name = live.name(SeatId(self.player()), shell);
        (!self.is_handing_over()).then(|| Prompt::new(tr!("advice-turn", name, advice)))
    }

    fn result(&self, live: &LiveGame, shell: &Shell) -> Option<Card<Choice>> {
        let (winner, names) = (self.outcome()?.winner(), names(self, live, shell));
        let mut card = Card::new(
            winner.map_or(tr!("result-draw"), |it| tr!("result-winner", name = &names[it.0])),
        );
        for (name, run) in names.iter().zip(self.runs()) {
            card = card.count(
                tr!("hud-player-level", name, level = run.index() + 1),
                0..run.board().points(),
                grouped,
            );
        }
        Some(card.button(Choice::Proceed, tr!("result-play-again")))
    }
}

fn names(game: &Turns, live: &LiveGame, shell: &Shell) -> Vec<String> {
    (0..game.runs().len()).map(|player| live.name(SeatId(player), shell)).collect()
}
