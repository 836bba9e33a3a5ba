//! What a Migration shows: its stage, its build, and the offers between stages.

use language::{Message, tr};
use rules::game::birds::Drill;
use rules::game::migration::{Leader, Migration, STAGES};
use rules::game::{AnyGame, Event, Game, Input, Outcome, Ticks};
use rules::level::Level;
use storage::{EntryId, PastRun};

use super::{Policy, theme_of};
use crate::play::live::{LiveGame, Role};
use crate::play::mode::Choice;
use crate::ui::controls::Signal;
use crate::ui::paint::Canvas;
use crate::ui::shell::Shell;
use crate::ui::widget::{Card, Focus, Item};
use crate::view::breakout_hud::{Hud, Prompt};
use crate::view::figures::{clock, grouped, marked};
use crate::view::hints::Hint;
use crate::view::migration::{Sparks, draw_build, draw_choice, offer_area, stage_title};

/// From the end of a stage to its offers: time to see what happened, and to let go of the keys.
const LINGER: Ticks = Ticks::from_seconds(1.3);
/// Offers take no choice for this long, so that one press too many picks nothing.
const SETTLING: Ticks = Ticks::from_seconds(0.35);
/// The leader's rule is told for this long in each of the first stages.
const LESSON: Ticks = Ticks::from_seconds(14.0);
const LESSON_STAGES: usize = 2;
const BOT_PATIENCE: Ticks = Ticks::from_seconds(1.5);

impl Policy for Migration {
    fn level(&self) -> (&Level, usize) {
        (&self.stage().level, self.index())
    }

    fn draw_panels(&self, canvas: &mut Canvas, hints: Vec<Hint>, _live: &LiveGame, _shell: &Shell) {
        let (level, place) = (&self.stage().level, stage_title(self.index()));
        Hud {
            level,
            place,
            par: Some(self.par()),
            best: None,
            gap: None,
            theme: theme_of(self),
            hints: &hints,
        }
        .draw(canvas, self.board());
    }

    fn prompt(&self, advice: String, live: &LiveGame, _shell: &Shell) -> Option<Prompt> {
        Some(Prompt { warning: at_stake(live), ..Prompt::new(advice) })
    }

    fn lesson(&self, shell: &Shell) -> Option<Message> {
        // The coach comes first, but it teaches only the usual drill.
        let is_usual = matches!(self.board().base_rules.birds.drill, Drill::Bowl | Drill::Steer);
        let is_due = !is_usual
            || (shell.settings().knows_whistle
                && self.index() < LESSON_STAGES
                && self.board().tally.time_in_play < LESSON);
        self.plan().leader.filter(|_| is_due).map(Leader::help)
    }

    fn result(&self, live: &LiveGame, _shell: &Shell) -> Option<Card<Choice>> {
        let (is_won, cleared) = (self.outcome()? == Outcome::Victory, self.stages_cleared());
        let (title, stages) = match (is_won, self.is_endless()) {
            (_, true) => (tr!("migration-flight-over"), cleared.to_string()),
            (true, false) => (tr!("migration-won"), tr!("part-of", part = cleared, whole = STAGES)),
            (false, false) => {
                (tr!("migration-lost"), tr!("part-of", part = cleared, whole = STAGES))
            }
        };
        let (plan, journey) = (self.plan(), self.journey());
        let name = plan.daily.map_or(tr!("migration-rung-of", rung = plan.rung.number()), |day| {
            tr!("migration-daily", day = crate::view::figures::date(day))
        });
        let name = plan
            .leader
            .map_or(name.clone(), |leader| format!("{}, {name}", leader.name().translated()));
        let card = Card::new(title)
            .set_aside()
            .remark(marked(
                &format!("{name}, {}", plan.difficulty.name().translated()),
                journey.terms,
            ))
            .figure(tr!("migration-stages"), stages)
            .figure(tr!("time"), clock(journey.time))
            .count(tr!("score"), 0..self.board().points(), grouped)
            .praise(live.praise());
        let card = if is_won && live.role == Role::Player {
            card.button(Choice::FlyOn, tr!("migration-fly-on"))
        } else {
            card
        };
        Some(
            card.button(Choice::Proceed, tr!("migration-again"))
                .button(Choice::Share, tr!("migration-share")),
        )
    }
}

/// Shows a Migration's offers and perks, and takes the player's pick. In any other game it is idle.
pub struct Chooser {
    sparks: Sparks,
    /// Until the offers are shown, and since they were.
    lingering: Ticks,
    shown: Ticks,
    focus: Focus,
    pick: Option<u8>,
    is_opening: bool,
}

impl Chooser {
    pub fn new(live: &LiveGame) -> Self {
        let is_opening = matches!(live.game(), AnyGame::Migration(run) if run.is_opening());
        let (lingering, shown, focus) = Default::default();
        Self { sparks: Sparks::new(), lingering, shown, focus, pick: None, is_opening }
    }

    /// The Migration whose offers are on show.
    pub fn open_run<'a>(&self, live: &'a LiveGame) -> Option<&'a Migration> {
        let AnyGame::Migration(run) = live.game() else { return None };
        (run.journey().choice.is_some() && self.lingering == Ticks::ZERO).then_some(run)
    }

    pub fn has_been_read(&self) -> bool {
        self.shown >= BOT_PATIENCE
    }

    /// Adds any pick to what the player's hands are `doing`. Only a pick opens a run, never a key that is still held.
    pub fn input(&mut self, doing: Input) -> Input {
        Input { pick: self.pick.take(), fire: doing.fire && !self.is_opening, ..doing }
    }

    pub fn follow(&mut self, live: &LiveGame, events: &[Event], shell: &mut Shell) {
        self.sparks.follow(events);
        self.shown += Ticks(self.open_run(live).is_some().into());
        let has_lingered = self.lingering > Ticks::ZERO && self.lingering.count_down();
        if events.last() == Some(&Event::LevelCleared) {
            self.lingering = LINGER;
        } else if self.open_run(live).is_some()
            && (has_lingered || matches!(events, [Event::PerkTaken(_) | Event::Crossed(_)]))
        {
            (self.shown, self.focus) = Default::default();
            shell.change_scene();
        }
    }

    pub fn respond(&mut self, run: &Migration, signal: &Signal, shell: &mut Shell) {
        let chosen = self.focus.respond(&items(run), signal, shell).map(|(pick, _)| pick);
        self.pick = self.pick.or(chosen.filter(|_| self.shown >= SETTLING));
    }

    pub fn draw_offers(
        &self,
        canvas: &mut Canvas,
        run: &Migration,
        live: &LiveGame,
        shell: &Shell,
    ) {
        // What a run that is under way has done is not in the records yet.
        let so_far = PastRun::of(EntryId::fresh(), run, Default::default());
        let records = shell.store.records().with_run(so_far);
        draw_choice(canvas, run, &records, at_stake(live), |canvas: &mut Canvas| {
            self.focus.draw(canvas, &items(run))
        });
    }

    pub fn draw_build(&self, canvas: &mut Canvas, live: &LiveGame) {
        if let AnyGame::Migration(run) = live.game() {
            draw_build(canvas, run, &self.sparks);
        }
    }
}

fn items(run: &Migration) -> Vec<Item<u8>> {
    let picks = (0..).take(run.offers().len());
    picks.map(|pick: u8| Item::tile(pick, offer_area(run, pick.into()))).collect()
}

/// A warning, if a saved run would end.
fn at_stake(live: &LiveGame) -> Option<String> {
    let AnyGame::Migration(saved) = live.recorder.as_ref()?.at_stake()? else { return None };
    Some(tr!("migration-at-stake", stage = stage_title(saved.index())))
}
