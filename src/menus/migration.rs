//! Setting off on a Migration: its leader, and its place on the one ladder of difficulty.

use chrono::{NaiveDate, Utc};
use language::tr;
use physics::geometry::{Bounds, vec2};
use physics::random::Seed;
use rules::bot::PlayerKind;
use rules::game::birds::Presence;
use rules::game::breakout::Difficulty;
use rules::game::migration::{Feat, Leader, Migration, Plan, Prize, Rung, Stages};
use rules::game::{AnyGame, Terms};
use sfml::graphics::{Color, FloatRect};
use storage::SaveSlot;

use super::records::RecordsScreen;
use crate::driver::{GameKind, GameSpec};
use crate::play;
use crate::ui::controls::Signal;
use crate::ui::paint::palette::{GOLD, INK, MINT};
use crate::ui::paint::{Art, Canvas, Shade, Size, Type};
use crate::ui::screen::{Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{BACK_BUTTON, Focus, Item, SHEET, column, draw_page, row};
use crate::view::figures::{grouped, marked};
use crate::view::migration::{draw_feat, draw_leader, draw_nearest_feat, stage_title};

const MARGIN: f32 = 20.0;
const CHOICES: FloatRect = FloatRect { width: 490.0, ..SHEET };
const FIRST_ROW: FloatRect =
    FloatRect::new(CHOICES.left + MARGIN, CHOICES.top + 104.0, CHOICES.width - 2.0 * MARGIN, 50.0);
const GALLERY: FloatRect = FloatRect { left: 566.0, width: 654.0, ..SHEET };
const LEADER_COLUMNS: usize = 3;
const FIRST_LEADERS: FloatRect = FloatRect::new(
    GALLERY.left + MARGIN,
    GALLERY.top + MARGIN,
    GALLERY.width - 2.0 * MARGIN,
    162.0,
);

/// A step of the ladder.
type Step = (Difficulty, Rung);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Continue,
    New,
    Daily,
    Ladder,
    Source,
    Back,
    History,
    Leader(Leader),
}

pub struct MigrationMenu {
    saved: Option<Migration>,
    /// In UTC.
    today: NaiveDate,
    leader: Leader,
    step: Step,
    /// Each with its name.
    sources: Vec<(Stages, String)>,
    source: usize,
    focus: Focus,
}

impl MigrationMenu {
    pub fn new(shell: &mut Shell) -> Self {
        let named = |path: std::path::PathBuf| Some((formats::open_pack(&path).ok()?.name, path));
        let packs = shell.store.player_packs().into_iter().filter_map(named);
        let installed = (!formats::installed_sets().is_empty())
            .then(|| (Stages::Installed, tr!("migration-community-sets")));
        let sources = [(Stages::Own, tr!("migration-own-stages"))]
            .into_iter()
            .chain(installed)
            .chain(packs.map(|(name, path)| (Stages::At(path), name)))
            .collect();
        let last = shell.store.records().next_plan(Seed::fresh(), shell.settings().difficulty);
        Self {
            saved: saved_run(shell),
            today: Utc::now().date_naive(),
            leader: last.leader.unwrap_or(Leader::FIRST),
            step: (last.difficulty, last.rung),
            sources,
            source: 0,
            focus: Focus::default(),
        }
    }

    /// From the step for children up to the highest rung that this leader has opened.
    fn ladder(&self, shell: &Shell) -> Vec<Step> {
        let rungs = (1..=shell.store.records().top_rung(self.leader).number()).map(Rung::new);
        let gentle = [Difficulty::Kids, Difficulty::Easy].map(|it| (it, Rung::FIRST));
        gentle.into_iter().chain(rungs.map(|rung| (Difficulty::Normal, rung))).collect()
    }

    fn step_name(&self) -> String {
        match self.step {
            (Difficulty::Normal, rung) => tr!("migration-rung-of", rung = rung.number()),
            (difficulty, _) => difficulty.name().translated(),
        }
    }

    fn items(&self, shell: &Shell) -> Vec<Item<Action>> {
        let (settings, records) = (shell.settings(), shell.store.records());
        let terms = if settings.is_assisted() { Terms::Assisted } else { Terms::Standard };
        let daily = match records.daily_best(self.today, Difficulty::default(), terms) {
            Some(best) => marked(&tr!("migration-daily-best", points = grouped(best)), terms),
            None => tr!("migration-daily", day = crate::view::figures::date(self.today)),
        };
        let resume = self.saved.as_ref().map(|saved| {
            (
                Action::Continue,
                tr!("migration-continue", stage = stage_title(saved.stages_cleared())),
            )
        });
        let buttons =
            resume.into_iter().chain([(Action::New, tr!("migration-new")), (Action::Daily, daily)]);
        let mut items =
            Vec::from_iter(buttons.enumerate().map(|(index, (action, label))| {
                Item::button(action, column(FIRST_ROW, index), label)
            }));
        let choices = [
            (Action::Ladder, tr!("difficulty"), self.step_name()),
            (Action::Source, tr!("migration-stages"), self.sources[self.source].1.clone()),
        ];
        for (action, label, value) in choices {
            items.push(Item::choice(action, column(FIRST_ROW, items.len()), label, value));
        }
        items.extend(Leader::ALL.iter().map(|&it| Item::tile(Action::Leader(it), leader_area(it))));
        items.push(Item::button(Action::Back, BACK_BUTTON, tr!("back")));
        items.push(Item::button(
            Action::History,
            FloatRect { left: CHOICES.right() - BACK_BUTTON.width, ..BACK_BUTTON },
            tr!("migration-history"),
        ));
        items
    }

    fn start(&self, daily: Option<NaiveDate>, shell: &mut Shell) -> Transition {
        let kind = match daily {
            Some(day) => GameKind::Migration(Stages::Own, Plan::daily(day, Difficulty::default())),
            None => {
                let (difficulty, rung) = self.step;
                let plan =
                    shell.store.records().plan(Seed::fresh(), difficulty, self.leader, Some(rung));
                GameKind::Migration(self.sources[self.source].0.clone(), plan)
            }
        };
        play::open(GameSpec::new(kind, &[PlayerKind::Human], Presence::Invited), shell)
    }

    /// Under them is the rule of the one that is `shown`, and the feat that would open it, or else the nearest.
    fn draw_leaders(&self, canvas: &mut Canvas, shown: Leader, shell: &Shell) {
        let (records, inner) = (shell.store.records(), GALLERY.grown(-MARGIN));
        for &leader in Leader::ALL {
            let area = leader_area(leader);
            draw_leader(canvas, leader, area.centre() - vec2(0.0, 14.0), 38.0);
            let style = Type::new(Size::Body).centred().within(area.width - MARGIN);
            canvas.text(
                &leader.name().translated(),
                vec2(area.centre().x, area.bottom() - 24.0),
                style,
            );
            if !records.has_opened(Prize::Leader(leader)) {
                canvas.rounded(area.grown(-3.0), 10.0, INK.faded(0.66));
                canvas.icon(Art("ui", "lock"), area.centre() - vec2(0.0, 14.0), 1.2, Color::WHITE);
            } else if leader == self.leader {
                canvas.icon(Art("ui", "tick"), area.position() + vec2(24.0, 24.0), 1.1, MINT);
            }
        }
        let pen = vec2(inner.left, inner.bottom() - 132.0);
        canvas.text(
            &shown.name().translated(),
            pen,
            Type::new(Size::Body).coloured(GOLD).within(inner.width),
        );
        canvas.paragraph(
            &shown.help().translated(),
            pen + vec2(0.0, 30.0),
            Type::new(Size::Small).within(inner.width).at_most(2),
        );
        let foot = FloatRect { top: inner.bottom() - 44.0, height: 44.0, ..inner };
        match Feat::opening(Prize::Leader(shown)).filter(|&feat| !records.has_done(feat)) {
            Some(feat) => draw_feat(canvas, feat, records, foot),
            None => draw_nearest_feat(canvas, records, foot),
        }
    }
}

impl Screen for MigrationMenu {
    fn window_needs(&self, _shell: &Shell) -> WindowNeeds {
        WindowNeeds::menu(tr!("migration-setup"))
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        self.today = Utc::now().date_naive();
        let Some((action, gesture)) =
            self.focus.respond_or(Action::Back, &self.items(shell), signal, shell)
        else {
            return Transition::Stay;
        };
        // Another copy of the game may have played it on, so it is read afresh.
        let saved = matches!(action, Action::Continue | Action::Daily)
            .then(|| shell.store.saved_game(SaveSlot::Migration));
        let is_todays = |game: &AnyGame| matches!(game, AnyGame::Migration(run) if run.plan().daily == Some(self.today));
        let saved = saved.flatten().filter(|it| action == Action::Continue || is_todays(&it.game));
        match (action, saved) {
            (Action::Continue | Action::Daily, Some(saved)) => {
                return play::resume(saved, shell).map_or(Transition::Stay, Transition::Open);
            }
            (Action::New, _) => return self.start(None, shell),
            (Action::Daily, None) => return self.start(Some(self.today), shell),
            (Action::Back, _) => return Transition::Back,
            (Action::History, _) => return Transition::open(RecordsScreen::at_migrations(shell)),
            (Action::Ladder, _) => self.step = gesture.cycle(&self.ladder(shell), self.step),
            (Action::Source, _) => {
                self.source = gesture.cycle_index(self.source, self.sources.len())
            }
            (Action::Continue, None) => self.uncover(shell),
            (Action::Leader(leader), _)
                if shell.store.records().has_opened(Prize::Leader(leader)) =>
            {
                self.leader = leader;
                self.step.1 = self.step.1.min(shell.store.records().top_rung(leader));
            }
            (Action::Leader(_), _) => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        draw_page(canvas, "canyon", &tr!("migration"));
        [CHOICES, GALLERY].into_iter().for_each(|area| canvas.panel(area));
        let (items, style) = (self.items(shell), Type::new(Size::Small).within(FIRST_ROW.width));
        self.focus.draw(canvas, &items);
        let pitch = tr!("migration-pitch");
        canvas.paragraph(&pitch, vec2(FIRST_ROW.left, CHOICES.top + 32.0), style);
        let ((difficulty, rung), focused) = (self.step, self.focus.action(&items));
        let is_top = rung == shell.store.records().top_rung(self.leader) && rung < Rung::LAST;
        let todays = Plan::daily(self.today, Difficulty::default()).leader.unwrap_or(Leader::FIRST);
        let remark = match focused {
            Some(Action::Daily) => tr!("migration-daily-about", leader = todays.name()),
            _ if difficulty == Difficulty::Kids => tr!("migration-kids-about"),
            _ if difficulty == Difficulty::Easy => tr!("migration-easy-about"),
            _ if is_top => {
                tr!("migration-top-rung-about", rung = rung.number(), hardship = rung.hardship())
            }
            _ => tr!("migration-rung-about", rung = rung.number(), hardship = rung.hardship()),
        };
        canvas.paragraph(
            &remark,
            vec2(FIRST_ROW.left, CHOICES.bottom() - 54.0),
            Type::QUIET.within(FIRST_ROW.width),
        );
        let shown = match focused {
            Some(Action::Leader(leader)) => leader,
            Some(Action::Daily) => todays,
            _ => self.leader,
        };
        self.draw_leaders(canvas, shown, shell);
    }

    fn uncover(&mut self, shell: &mut Shell) {
        (self.saved, self.focus) = (saved_run(shell), Focus::default());
    }
}

fn leader_area(leader: Leader) -> FloatRect {
    let index = leader as usize;
    row(column(FIRST_LEADERS, index / LEADER_COLUMNS), index % LEADER_COLUMNS, LEADER_COLUMNS)
}

fn saved_run(shell: &mut Shell) -> Option<Migration> {
    let AnyGame::Migration(run) = shell.store.saved_game(SaveSlot::Migration)?.game else {
        return None;
    };
    Some(run)
}

/// Continues the saved run, or sets off with the last choices.
pub fn quick_start(shell: &mut Shell) -> Transition {
    match shell.store.saved_game(SaveSlot::Migration) {
        Some(saved) => play::resume(saved, shell).map_or(Transition::Stay, Transition::Open),
        None => MigrationMenu::new(shell).start(None, shell),
    }
}

/// What `quick_start` will do.
pub fn quick_caption(shell: &mut Shell) -> String {
    saved_run(shell).map_or_else(
        || tr!("migration-new"),
        |run| tr!("migration-continue", stage = stage_title(run.stages_cleared())),
    )
}
