//! Files as each released format wrote them. The samples never change, and must always open whole.

use rules::bot::PlayerKind;
use rules::game::Command;
use rules::game::breakout::Help;
use rules::game::pong::Layout;
use serde_json::Value;
use sfml::window::Scancode;

use super::*;
use crate::records::Best;

fn chosen() -> Settings {
    let mut keys = Bindings::default();
    keys.rebind(Control::Fire, Slot::Second, Scancode::LShift);
    keys.rebind(Control::LeftUp, Slot::First, Scancode::Num1);
    Settings {
        language: None,
        effects_volume: Percent(65),
        music_volume: Percent(0),
        text_size: Percent(100),
        button_modes: Default::default(),
        rumble: true,
        frame_limit: FrameLimit::Fps144,
        game_speed: Percent(120),
        key_speed: Percent(100),
        mouse_sensitivity: Percent(100),
        style: Style::Illustrated,
        muted: true,
        fullscreen: true,
        reduced_motion: true,
        high_contrast: true,
        aim_line: true,
        knows_whistle: false,
        learnt: Default::default(),
        help: Help::Nobody,
        difficulty: Difficulty::Kids,
        birds: Presence::Invited,
        pong_players: [PlayerKind::Computer(Skill::Hard), PlayerKind::Human],
        pong_layout: Layout::Bumpers,
        pong_format: rules::game::pong::Format::USUAL,
        names: Default::default(),
        player_name: "Zoë".into(),
        keys,
    }
}

#[test]
fn format_1_settings_open_whole() {
    let home = Home::with(SETTINGS, sample(SETTINGS));
    let mut store = home.open();
    assert_no_notice(&mut store);
    assert_eq!(*store.settings(), chosen());
}

#[test]
fn format_1_records_open_whole() {
    let home = Home::with(RECORDS, sample(RECORDS));
    let mut store = home.open();
    assert_no_notice(&mut store);
    let (records, campaign) = (store.records(), PackKey::of(&formats::campaign()));
    let names: Vec<_> = records.score_tables().iter().map(|(pack, _)| pack.name()).collect();
    assert_eq!(names, ["Campaign", "Mine", "One", "Set"]);
    assert_eq!(records.bests(&Contents::of(&formats::campaign())).unlocked(), 3);
    let best =
        records.bests(&Contents::of(&formats::campaign())).get(1, Difficulty::Hard, Terms::Earlier);
    assert_eq!(
        best,
        Some(Best {
            splits: None,
            points: 8_200,
            time: Ticks(7_260),
            medals: Medals::default(),
            era: Era::BeforeVolleys
        })
    );
    let HighScore { name, points, level, difficulty, .. } =
        records.high_scores(&campaign, Terms::Earlier).next().unwrap();
    assert_eq!((&name[..], *points, *level, *difficulty), ("Zoë", 12_300, 3, Difficulty::Hard));
    assert_eq!(
        records.pong(Skill::Easy, Terms::Standard),
        PongRecord { won: 2, lost: 1, longest_rally: 14 }
    );
}

#[test]
fn a_format_1_saved_game_opens_whole_and_plays_to_the_end() {
    let home = Home::with(SAVE, sample(SAVE));
    let mut store = home.open();
    let mut run = store.kept().unwrap();
    assert_eq!((&**run.pack(), run.index()), (&pack(), 1));

    // Nothing was dropped on the way in if every number of it comes out again.
    store.keep(&run);
    assert_no_notice(&mut store);
    assert_keeps_numbers(&sample(SAVE), &home.text(SAVE));
    let effects = run.board().seats[0].effects.running().map(|it| it.drop_kind().spec().symbol);
    let symbols = sample(SAVE).parse::<Value>().unwrap()["game"]["effects"].take();
    assert!(
        effects.map(String::from).eq(symbols
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["kind"].as_str().unwrap()))
    );
    play(&mut run, 900 * Ticks::PER_SECOND);
    assert_eq!(run.board().bricks.required(), 0);
}

#[test]
fn a_game_from_the_earlier_campaign_plays_on_in_its_level_and_then_in_todays() {
    let mut save: Value = sample(SAVE).parse().unwrap();
    (save["pack"]["kind"], save["level"]) = ("campaign".into(), 1.into());
    save["pack"]["levels"].as_array_mut().unwrap().swap(0, 1);
    let mut run = Home::with(SAVE, save.to_string()).open().kept().unwrap();
    run.obey(Command::Restart);
    assert_eq!(
        (run.level(), run.standing().level_terms),
        (&pack().entries[1].level, Terms::Earlier)
    );
    play(&mut run, 900 * Ticks::PER_SECOND);
    run.obey(Command::NextLevel);
    assert_eq!(run.level(), &formats::campaign().entries[1].level);
    assert_eq!(
        (run.standing().level_terms, run.standing().run_terms),
        (Terms::Standard, Terms::Earlier)
    );
}

#[test]
fn the_files_of_format_2_open_whole() {
    let text = |name| sample_of_format(2, name);
    let settings = Home::with(SETTINGS, text(SETTINGS)).open().settings().clone();
    let mut keys = Bindings::default();
    keys.rebind(Control::Hurry, Slot::First, Scancode::RShift);
    let (key_speed, mouse_sensitivity, style) = (Percent(80), Percent(150), Style::Plain);
    assert_eq!(
        settings,
        Settings {
            key_speed,
            mouse_sensitivity,
            style,
            knows_whistle: true,
            keys,
            ..Settings::default()
        }
    );

    let records = Home::with(RECORDS, text(RECORDS)).open().records().clone();
    let best = records
        .bests(&Contents::of(&formats::campaign()))
        .get(0, Difficulty::Normal, Terms::Standard)
        .unwrap();
    assert_eq!((best.points, best.medals), (61_000, Medal::ALL.into_iter().collect()));
    assert_eq!(
        (
            records.bests(&Contents::of(&formats::campaign())).unlocked(),
            records.score_tables().len()
        ),
        (8, 1)
    );

    let home = Home::with(SAVE, text(SAVE));
    let mut store = home.open();
    let mut run = store.kept().unwrap();
    store.keep(&run);
    assert_no_notice(&mut store);
    assert_keeps_numbers(&text(SAVE), &home.text(SAVE));
    play(&mut run, 900 * Ticks::PER_SECOND);
    assert_eq!(run.board().boss.as_ref().unwrap().health, 0);
}

#[test]
fn the_files_of_format_3_open_whole() {
    let home = Home::new();
    [SETTINGS, RECORDS, SAVE]
        .into_iter()
        .for_each(|name| home.put(name, sample_of_format(3, name)));
    let mut store = home.open();
    let Settings { names, pong_format, pong_players, keys, .. } = store.settings().clone();
    assert_eq!(
        (names, pong_format.points, pong_format.handicap),
        (["Ada", "Zoë"].map(String::from), 7, -2)
    );
    assert_eq!(
        (pong_players[1].skill(), keys.key(Control::FirstFire, Slot::First)),
        (Some(Skill::Expert), Some(Scancode::LShift))
    );

    let records = store.records();
    assert!(records.is_favourite(&PackKey::of(&formats::campaign())));
    assert_eq!(records.tally(Sport::Versus, &store.settings().names), Some([3, 2]));
    assert_eq!(
        (
            records.past_runs().len(),
            perks_in_a_row(records),
            records.top_rung(Leader::Owl).number()
        ),
        (2, 16, 2)
    );
    assert!(
        records
            .bests(&Contents::of(&formats::campaign()))
            .get(0, Difficulty::Normal, Terms::Coop)
            .is_some()
    );

    let run = store.kept().unwrap();
    store.keep(&run);
    assert_no_notice(&mut store);
    assert_eq!(run.board().seats.len(), 2);
    assert_keeps_numbers(&sample_of_format(3, SAVE), &home.text("saved-coop.json"));
}

/// Every number of the `old` save's game is in the `new` one's.
#[track_caller]
fn assert_keeps_numbers(old: &str, new: &str) {
    fn numbers(value: &Value) -> Vec<String> {
        match value {
            Value::Number(number) => vec![number.to_string()],
            Value::Array(items) => items.iter().flat_map(numbers).collect(),
            Value::Object(fields) => fields.values().flat_map(numbers).collect(),
            _ => Vec::new(),
        }
    }
    let [old, mut new] = [old, new].map(|text| numbers(&text.parse::<Value>().unwrap()["game"]));
    for number in old {
        new.swap_remove(new.iter().position(|it| *it == number).expect(&number));
    }
}

#[test]
fn the_files_of_format_4_open_whole() {
    let (home, names) = (Home::new(), [SETTINGS, RECORDS, SAVE, "migration.json"]);
    names.iter().for_each(|name| home.put(name, sample_of_format(4, name)));
    let mut store = home.open();
    assert_eq!(store.settings().names, ["Ada", "Zoë"]);
    assert_eq!(Vec::from_iter(store.records().bests(&Contents::of(&pack())).cleared()), [1]);
    assert!(store.records().has_ended(EntryId(5)) && store.records().past_runs().len() == 2);
    for (slot, name) in [(SaveSlot::Solo, SAVE), (SaveSlot::Migration, names[3])] {
        let saved = store.saved_game(slot).unwrap();
        store.save_game(&saved);
        assert_keeps_numbers(&sample_of_format(4, name), &home.text(name));
    }
    assert_no_notice(&mut store);
}

#[test]
fn a_best_from_before_the_volley_is_marked_and_keeps_its_medals_when_it_is_bettered() {
    let old = r#"{"format": 3, "pong": [], "migrations": [], "rivalries": [], "packs": [
        {"kind": "campaign", "name": "Campaign", "high_scores": [], "bests": [
            {"level": 1, "difficulty": "normal", "terms": "standard", "points": 90000, "ticks": 2000,
             "medals": ["cleared", "flawless", "under_par"]}]}]}"#;
    let home = Home::with("records.json", old);
    let contents = Contents::of(&formats::campaign());
    let best = || {
        home.open().records().bests(&contents).get(0, Difficulty::Normal, Terms::Standard).unwrap()
    };
    let earlier = best();
    assert_eq!(
        (earlier.era, earlier.points, earlier.medals.iter().count()),
        (Era::BeforeVolleys, 90_000, 3)
    );
    let (pack, level) = (contents.pack.clone(), contents.levels[0].clone());
    let (difficulty, terms, time, medals) =
        (Difficulty::Normal, Terms::Standard, Ticks(9_000), Medals::default());
    home.open().record(Achievement::LevelCleared {
        splits: None,
        pack,
        index: 0,
        level,
        difficulty,
        terms,
        points: 5,
        time,
        medals,
    });
    assert_eq!(best(), Best { points: 5, time, era: Era::Current, ..earlier });
    assert!(home.text("records.json").contains("90000"));
}
