//! Setting off on a Migration, beside all the perks that there are to unlock.

use chrono::{NaiveDate, Utc};
use language::tr;
use physics::geometry::{Bounds, vec2};
use physics::random::Seed;
use rules::bot::PlayerKind;
use rules::game::birds::Presence;
use rules::game::breakout::{Difficulty, Perk};
use rules::game::migration::{Migration, Plan, Rung, Stages};
use rules::game::{AnyGame, Terms};
use sfml::graphics::{Color, FloatRect};
use storage::SaveSlot;

use super::records::RecordsScreen;
use crate::driver::{GameKind, GameSpec};
use crate::play;
use crate::ui::controls::Signal;
use crate::ui::paint::palette::{GOLD, INK};
use crate::ui::paint::{Art, Canvas, Shade, Size, Type};
use crate::ui::screen::{Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{BACK_BUTTON, Focus, Item, SHEET, column, draw_page, row};
use crate::view::figures::{grouped, marked};
use crate::view::migration::{draw_next_unlock, draw_perk, stage_title};

const MARGIN: f32 = 20.0;
const CHOICES: FloatRect = FloatRect { width: 490.0, ..SHEET };
const FIRST_ROW: FloatRect =
    FloatRect::new(CHOICES.left + MARGIN, CHOICES.top + 104.0, CHOICES.width - 2.0 * MARGIN, 50.0);
const GALLERY: FloatRect = FloatRect { left: 566.0, width: 654.0, ..SHEET };
const PERK_COLUMNS: usize = 10;
const FIRST_PERKS: FloatRect =
    FloatRect::new(GALLERY.left + MARGIN, GALLERY.top + 64.0, GALLERY.width - 2.0 * MARGIN, 54.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Continue,
    New,
    Daily,
    Rung,
    Difficulty,
    Source,
    Back,
    History,
    Perk(Perk),
}

pub struct MigrationMenu {
    saved: Option<Migration>,
    /// In UTC.
    today: NaiveDate,
    /// `None` for the top one that is open.
    rung: Option<Rung>,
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
        Self {
            saved: saved_run(shell),
            today: Utc::now().date_naive(),
            rung: None,
            sources,
            source: 0,
            focus: Focus::default(),
        }
    }

    fn rung(&self, shell: &Shell) -> Rung {
        self.rung.unwrap_or(shell.store.records().top_rung())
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
            (
                Action::Rung,
                tr!("migration-rung"),
                tr!("part-of", part = self.rung(shell).number(), whole = Rung::LAST.number()),
            ),
            (
                Action::Difficulty,
                tr!("difficulty"),
                shell.settings().difficulty.name().translated(),
            ),
            (Action::Source, tr!("migration-stages"), self.sources[self.source].1.clone()),
        ];
        for (action, label, value) in choices {
            items.push(Item::choice(action, column(FIRST_ROW, items.len()), label, value));
        }
        items.push(Item::button(Action::Back, BACK_BUTTON, tr!("back")));
        items.push(Item::button(
            Action::History,
            FloatRect { left: CHOICES.right() - BACK_BUTTON.width, ..BACK_BUTTON },
            tr!("migration-history"),
        ));
        items.extend(Perk::ALL.iter().map(|&perk| Item::tile(Action::Perk(perk), perk_area(perk))));
        items
    }

    fn start(&self, daily: Option<NaiveDate>, shell: &mut Shell) -> Transition {
        let kind = match daily {
            Some(day) => GameKind::Migration(Stages::Own, Plan::daily(day, Difficulty::default())),
            None => {
                let plan = shell.store.records().plan(
                    Seed::fresh(),
                    shell.settings().difficulty,
                    self.rung,
                );
                GameKind::Migration(self.sources[self.source].0.clone(), plan)
            }
        };
        play::open(GameSpec::new(kind, &[PlayerKind::Human], Presence::Invited), shell)
    }

    fn draw_gallery(&self, canvas: &mut Canvas, focused: Option<Action>, shell: &Shell) {
        let (records, inner) = (shell.store.records(), GALLERY.grown(-MARGIN));
        let unlocked = records.perks_unlocked();
        let title = tr!("migration-perks", unlocked, perks = Perk::ALL.len());
        canvas.text(
            &title,
            inner.position() + vec2(0.0, 14.0),
            Type::new(Size::Body).coloured(GOLD),
        );
        for (index, &perk) in Perk::ALL.iter().enumerate() {
            let area = perk_area(perk);
            draw_perk(canvas, perk, area.centre(), area.height);
            if index >= unlocked {
                canvas.rounded(area, 10.0, INK.faded(0.72));
                canvas.icon(Art("ui", "lock"), area.centre(), 0.8, Color::WHITE.faded(0.7));
            }
        }
        if let Some(stages) = records.longest_flight() {
            canvas.text(
                &tr!("migration-flight-record", stages),
                vec2(inner.right(), inner.top + 14.0),
                Type::new(Size::Small).right_aligned(),
            );
        }
        let pen = vec2(inner.left, inner.bottom() - 158.0);
        if let Some(Action::Perk(perk)) = focused {
            canvas.text(&perk.name().translated(), pen, Type::new(Size::Body).coloured(GOLD));
            canvas.paragraph(
                &perk.help().translated(),
                pen + vec2(0.0, 32.0),
                Type::new(Size::Body).within(inner.width),
            );
        } else {
            canvas.text(&tr!("migration-point-at-perk"), pen, Type::QUIET);
        }
        draw_next_unlock(
            canvas,
            records.next_unlock(0),
            FloatRect { top: inner.bottom() - 44.0, height: 44.0, ..inner },
        );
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
        let saved = saved.flatten().filter(|saved| {
    action == Action::Continue || matches!(&saved.game, AnyGame::Migration(run) if run.plan().daily == Some(self.today))
});
        match (action, saved) {
            (Action::Continue | Action::Daily, Some(saved)) => {
                return play::resume(saved, shell).map_or(Transition::Stay, Transition::Open);
            }
            (Action::New, _) => return self.start(None, shell),
            (Action::Daily, None) => return self.start(Some(self.today), shell),
            (Action::Back, _) => return Transition::Back,
            (Action::History, _) => return Transition::open(RecordsScreen::at_migrations(shell)),
            (Action::Rung, _) => {
                let open = shell.store.records().top_rung().number();
                self.rung =
                    Some(Rung::new(gesture.cycle_index(self.rung(shell).number() - 1, open) + 1));
            }
            (Action::Difficulty, _) => shell.store.change_settings(|it| {
                it.difficulty = gesture.cycle(&Difficulty::ALL, it.difficulty)
            }),
            (Action::Source, _) => {
                self.source = gesture.cycle_index(self.source, self.sources.len())
            }
            (Action::Continue, None) => self.uncover(shell),
            (Action::Perk(_), _) => {}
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
        let rung = self.rung(shell);
        let is_top = rung == shell.store.records().top_rung() && rung < Rung::LAST;
        let remark = match self.focus.action(&items) {
            Some(Action::Daily) => tr!("migration-daily-about"),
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
        self.draw_gallery(canvas, self.focus.action(&items), shell);
    }

    fn uncover(&mut self, shell: &mut Shell) {
        (self.saved, self.focus) = (saved_run(shell), Focus::default());
    }
}

fn perk_area(perk: Perk) -> FloatRect {
    let index = perk as usize;
    row(column(FIRST_PERKS, index / PERK_COLUMNS), index % PERK_COLUMNS, PERK_COLUMNS)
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
