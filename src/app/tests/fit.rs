//! Every message, in every language and at both ends of the sizes of text: none is cut, spills out
//! of its box, or runs into other text.

use std::collections::BTreeSet;
use std::fs;
use std::sync::Arc;

use language::{Languages, overhear, speak};
use physics::random::Seed;
use rules::bot::PlayerKind::Human;
use rules::bot::{Ability, BreakoutBot, PlayerKind, Skill};
use rules::game::aviary::{self, Show};
use rules::game::birds::Presence::Invited;
use rules::game::breakout::{Perk, Phase, Setup};
use rules::game::migration::{Choice, Migration, Plan, Stages};
use rules::game::pong::{Format, Layout};
use rules::game::run::Run;
use rules::game::{AnyGame, Game, Player, Ticks};
use rules::level::{Goal, Level, Pack};
use sfml::graphics::FloatRect;
use storage::Best;

use super::machine::Machine;
use super::proofreader::{Proofreader, on_a_display_of_its_own};
use super::rare::read_the_rest;
use super::tour::Tour;
use crate::driver::{GameKind, GameSpec, Levels};
use crate::editor::Editor;
use crate::menus::{Joining, USUAL_WAIT};
use crate::ui::paint::CANVAS;
use crate::view::breakout_hud::{Hud, advice_place};
use crate::view::hints::{Hint, lay_list};
use crate::view::theme::Theme;

const SHORT_MATCH: Format = Format { points: 1, handicap: 0 };
const SAMPLES: [&str; 4] = [
    "format-3/records.json",
    "format-3/saved-game.json",
    "format-1/migration.json",
    "format-2/drafts/draft-1.json",
];

macro_rules! for_each_language {
    ($($test:ident: $tag:literal),*) => {$(
        #[test]
        fn $test() {
            on_a_display_of_its_own(|| every_message_fits($tag));
        }
    )*};
}

for_each_language!(
    every_message_fits_in_english: "en",
    every_message_fits_in_german: "de",
    every_message_fits_in_spanish: "es",
    every_message_fits_in_french: "fr",
    every_message_fits_in_portuguese: "pt-BR",
    every_message_fits_in_russian: "ru"
);

fn every_message_fits(tag: &str) {
    speak(&Languages::BUILT_IN, &tag.parse().unwrap());
    let mut reader = Proofreader::new();
    let said = overhear(|| {
        let tour = &mut Tour::new(&mut reader, &[]);
        breakout(tour, &[1, 39].map(a_tick_from_the_end));
        migration(tour);
        duels(tour);
        two_machines(tour);
        aviary(tour);
        editor(tour);
        goals(tour);
        upkeep(tour);
        settings(tour);
        // These come last, so that the records have something to show.
        menus(tour);
        coming_back(&mut Tour::new(&mut reader, &SAMPLES));
    });
    let growths = Vec::from_iter(reader.proof().growths.values().copied());
    let share = |least| 100 * growths.iter().filter(|&&it| it >= least).count() / growths.len();
    println!(
        "{} messages on the tour; {}% of texts grow in full, {}% by half of that",
        said.len(),
        share(1.0),
        share(0.5)
    );
    assert!(share(0.5) >= 70);
    let mut faults = BTreeSet::from_iter(read_the_rest(&mut reader, &said));
    faults.extend(reader.take_proof().faults);
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_ten_digit_best_is_clear_of_its_label() {
    on_a_display_of_its_own(|| {
        let pack = Arc::new(formats::campaign());
        let run = Run::for_seats(1, pack, 0, Setup::default(), Invited, Seed(1));
        let (level, time) = (run.level(), Ticks::from_seconds(600.0));
        let best = Some(Best {
            splits: None,
            points: 9_999_999_999,
            time,
            medals: Default::default(),
            era: storage::Era::BeforeVolleys,
        });
        let theme = Theme::of(level, 0);
        let hud = Hud {
            level,
            place: String::new(),
            par: Some(time),
            best,
            gap: Some(-6_000),
            theme,
            hints: &[],
        };
        let mut reader = Proofreader::new();
        reader.read(|canvas| hud.draw(canvas, run.board()));
        assert_eq!(reader.take_proof().faults, [""; 0]);
    });
}

#[test]
fn advice_stands_clear_of_the_keys_of_two_people() {
    on_a_display_of_its_own(|| {
        Proofreader::new().read(|canvas| {
            let keys = vec![Hint::new(["A"], "move"); 10];
            let column = FloatRect::new(0.0, 0.0, 202.0, CANVAS.y - 12.0);
            let (advice, (_, list)) =
                (advice_place(canvas, &keys), lay_list(canvas, &keys, column));
            assert!(advice.top + advice.height < list.top);
        });
    });
}

#[test]
fn the_headings_in_records_stand_apart_in_every_language() {
    on_a_display_of_its_own(|| {
        let mut reader = Proofreader::new();
        for tag in Languages::BUILT_IN.tags() {
            speak(&Languages::BUILT_IN, &tag);
            reader.demand_gap(8.0);
            records(&mut Tour::new(&mut reader, &SAMPLES));
            assert_eq!(reader.take_proof().faults, [""; 0], "{tag}");
        }
    });
}

/// Of the campaign's level at `index`.
pub fn a_tick_from_the_end(index: usize) -> Run {
    let pack = Arc::new(formats::campaign());
    let mut run = Run::for_seats(1, pack, index, Setup::default(), Invited, Seed(1));
    let mut bot = BreakoutBot::new(Ability::Expert, Seed(1));
    loop {
        let before = run.clone();
        run.step(&[bot.play(&run)]);
        if run.outcome().is_some() {
            return before;
        }
    }
}

fn breakout(tour: &mut Tour, [level, campaign]: &[Run; 2]) {
    tour.resume(AnyGame::Breakout(level.clone()));
    tour.play_out().press("Enter Space").wait(1.0).press("F3").wait(2.0).press("F3 P");
    tour.resume(AnyGame::Breakout(campaign.clone()));
    tour.play_out().press("Enter").wait(1.0).press("Escape").wait(3.0);
    let (levels, setup) =
        (Levels { pack: formats::campaign().into(), index: 23 }, Setup::default());
    for seats in [&[Human; 1][..], &[Human; 2]] {
        tour.start(GameSpec::new(GameKind::Breakout(levels.clone(), setup), seats, Invited))
            .play_out();
    }
    tour.start(GameSpec::new(GameKind::Turns(levels, setup, 2), &[Human], Invited))
        .press("P Up Enter Escape")
        .play_out();
}

fn migration(tour: &mut Tour) {
    let resume = |tour: &mut Tour, run| _ = tour.resume(AnyGame::Migration(run));
    // Six is the most that are ever on offer, and so the narrowest.
    for (seed, offers) in (1..).zip(Perk::ALL.rchunks(6)) {
        let mut run = migration_of(seed);
        run.go_on_with(&offers[..1]);
        resume(tour, run.clone());
        run.parts_mut().1.phase = Phase::Cleared;
        for choice in [Choice::Perks { offers: offers.into(), picks: 2 }, Choice::Fork] {
            run.parts_mut().0.choice = Some(choice);
            resume(tour, run.clone());
        }
    }
    let mut run = migration_of(1);
    Perk::ALL[..8].chunks(1).for_each(|perk| run.go_on_with(perk));
    run.win_stage();
    resume(tour, run.clone());
    tour.wait(3.0).press("Down Down Enter");
    run.obey(rules::game::Command::FlyOn);
    resume(tour, run.clone());
    run.pick(0);
    resume(tour, run.clone());
    run.go_on_with(&[]);
    run.parts_mut().1.phase = Phase::GameOver;
    resume(tour, run);
    tour.wait(3.0);
    let plan = Plan::daily("2130-12-28".parse().unwrap(), Default::default());
    tour.start(GameSpec::new(GameKind::Migration(Stages::Own, plan), &[Human], Invited))
        .press("P Escape")
        .play_out();
}

fn duels(tour: &mut Tour) {
    for rival in [PlayerKind::Human, PlayerKind::Computer(Skill::Normal)] {
        let (players, layout, birds) = ([PlayerKind::Human, rival], Layout::Open, Invited);
        for format in [Format { points: 11, ..SHORT_MATCH }, SHORT_MATCH] {
            tour.start(GameSpec::new(GameKind::Pong(layout, format), &players, birds));
        }
        tour.press("P Escape").play_out();
        let levels = Levels { pack: formats::arenas().into(), index: 0 };
        tour.start(GameSpec::new(GameKind::Versus(levels), &players, birds));
    }
    tour.play_out();
}

fn two_machines(tour: &mut Tour) {
    let spec = GameSpec::new(GameKind::Pong(Layout::Open, Format::USUAL), &[Human; 2], Invited);
    tour.show(|_| Box::new(Joining::blank(USUAL_WAIT)))
        .choose("join-button speller-open")
        .choose_text("abc");
    let host = Machine::new(|shell| Machine::host(spec.clone(), shell), &[]);
    let invitation = host.invitation();
    tour.guest = Some(host);
    tour.show(|shell| Box::new(Joining::invited(&invitation, USUAL_WAIT, shell))).wait(1.0);
    for _ in 0..2 {
        tour.guest
            .iter_mut()
            .for_each(|host| ["Up", "Right"].into_iter().for_each(|key| host.press(key)));
        tour.wait(1.0);
    }
    tour.choose("lobby-be-ready lobby-leave").lose_guest();

    let invitation =
        tour.show(|shell| Machine::host(spec, shell)).choose("router-ask").here.invitation();
    tour.receive_guest(invitation)
        .choose("together-game together-game together-game")
        .begin_together();
    tour.pause().choose("help").wait(0.5).press("Escape").lose_guest().wait(4.0);
    tour.choose("online-to-lobby online-to-lobby").wait(1.0);
    tour.here.shell.room = None;
}

fn aviary(tour: &mut Tour) {
    tour.start(GameSpec::new(GameKind::Aviary(aviary::Setup::of(Show::Glasshouse)), &[], Invited))
        .repeat("Down", 4)
        .press("Right Down");
    tour.repeat("Right", 5).press("Down Down Down Enter Up Enter P");
}

fn editor(tour: &mut Tour) {
    tour.show(|shell| Box::new(Editor::new(None, shell)))
        .press("F1 PageDown Escape Space F Num2")
        .repeat("W", 34);
    tour.press("Num1").repeat("W", 22).press("Num3 Space Num4 Num5 Space Right Space F2 Escape");
    tour.hover_everywhere().press("Num1 P ^N Escape ^S Enter Enter ^E Enter ^P Down Enter Escape");
    tour.press("^P Down Down Enter Escape ^O Escape F5 P Escape");
    fs::copy("tests/fixtures/pictures/logo.png", tour.here.home.path().join("logo.png")).unwrap();
    tour.show(|shell| Box::new(Editor::new(None, shell)))
        .press("^I Enter")
        .wait(0.2)
        .press("S Space Right Space");
    tour.hover_everywhere().press("Num6");
    for _ in 0..4 {
        tour.click(320.0, 164.0).hover_everywhere();
    }
}

fn goals(tour: &mut Tour) {
    for (goal, oncoming) in
        [(Goal::Cages, None), (Goal::Returns(1), None), (Goal::Hold(10), Some(30))]
    {
        let rows = vec!["rrrrrrcrrrrrrr"; if oncoming.is_some() { 40 } else { 1 }];
        let level = Level { goal, oncoming, hint: "A hint".into(), ..Level::sketch(&rows) };
        let levels = Levels { pack: Pack::of_level(level).into(), index: 0 };
        tour.start(GameSpec::new(GameKind::Breakout(levels, Setup::default()), &[Human], Invited))
            .wait(0.5)
            .play_out();
    }
}

fn upkeep(tour: &mut Tour) {
    let home = tour.here.home.path().to_owned();
    for (name, bricks) in [("flockout/packs/Nest.toml", "rrrr"), ("Nest.toml", "rrrb")] {
        fs::write(home.join(name), format!("name = 'Egg'\nbricks = '{bricks}'")).unwrap();
    }
    visit(tour, 4);
    fs::copy(home.join("Nest.toml"), home.join("flockout/packs/Nest 2.toml")).unwrap();
    tour.wait(1.0).choose("upkeep-keep-both").press("Delete Enter Delete").choose("upkeep-restore");
    tour.press("Delete").choose("upkeep-remove");
}

fn settings(tour: &mut Tour) {
    tour.menu().choose("settings").repeat("Tab", 12).choose("settings-senses");
    tour.choose("setting-whistle setting-whistle setting-whistle")
        .repeat("Tab", 12)
        .choose("setting-keys");
    tour.choose_item(0).press("Escape Enter P Enter B").choose_text("F11").press("Tab");
    tour.choose("keys-reset").choose_text("P").press("P").repeat("PageDown", 3).press("PageUp");
    tour.choose_item(0).repeat("Right", 7).choose("keys-reset");
}

/// Presses the main menu's button that is so many presses of Tab from the first.
fn visit<'a, 'b>(tour: &'a mut Tour<'b>, tabs: usize) -> &'a mut Tour<'b> {
    tour.menu().repeat("Tab", tabs).press("Enter")
}

fn records(tour: &mut Tour) {
    visit(tour, 10);
    for _ in 0..6 {
        tour.press("Enter PageDown PageDown PageDown Right");
    }
}

fn menus(tour: &mut Tour) {
    let visits = [
        (3, "PageDown PageDown PageDown PageDown"),
        (4, "Q Q Q"),
        (6, "Right Down Right Down Right Down Right Left Left Down Down Down Enter Enter Escape"),
        (7, "Right Right Right Down Right Left Up Right Down Down Down Right Right Right"),
        (11, "PageDown PageDown PageDown PageDown PageDown"),
    ];
    tour.menu().forget_saved_game();
    for (tabs, keys) in visits {
        visit(tour, tabs).press(keys).repeat("Tab", 20);
    }
    visit(tour, 7).repeat("Down", 3).repeat("Right", 10);
    visit(tour, 5).repeat("Tab", 48);
    visit(tour, 4).click(810.0, 672.0);
    records(tour);
}

/// What only someone with records, saved games and a draft sees.
fn coming_back(tour: &mut Tour) {
    visit(tour, 5).press("Down Down Down Right Right Down Right Right Right").click(440.0, 672.0);
    visit(tour, 1).wait(1.0);
    tour.menu().press("Enter").wait(1.0);
    records(tour);
    visit(tour, 4).wait(1.0);
    for tab in [280.0, 430.0, 580.0, 730.0] {
        tour.click(tab, 118.0);
    }
    tour.show(|shell| Box::new(Editor::new(None, shell))).press("Enter ^P Escape ^S Enter");
}

fn migration_of(seed: u64) -> Migration {
    let plan = rules::game::migration::Plan::open(physics::random::Seed(seed), Default::default());
    formats::start_migration(&Default::default(), plan).unwrap()
}
