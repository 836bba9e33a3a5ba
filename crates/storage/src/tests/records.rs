//! What is kept of each achievement.

use super::*;
use crate::records::Best;

fn score(name: &str, points: u64) -> HighScore {
    let (id, difficulty) = (EntryId::fresh(), Difficulty::Easy);
    HighScore {
        id,
        name: name.into(),
        points,
        level: 3,
        difficulty,
        terms: Terms::Standard,
        era: Era::Current,
    }
}

fn table(store: &Store) -> Vec<(&str, u64)> {
    let scores = store.records().high_scores(&PackKey::of(&pack()), Terms::Standard);
    scores.map(|entry| (entry.name.as_str(), entry.points)).collect()
}

#[test]
fn clearing_a_level_opens_the_next_and_keeps_the_best_of_each_kind() {
    let home = Home::new();
    let mut store = home.open();
    assert_eq!(store.records().bests(&Contents::of(&pack())).unlocked(), 1);
    for run in [cleared(1, 500, 900), cleared(1, 300, 700), cleared(0, 100, 100)] {
        store.record(run);
    }
    let records = home.open().records().clone();
    assert_eq!(records.bests(&Contents::of(&pack())).unlocked(), 3);
    assert_eq!(
        records.bests(&Contents::of(&pack())).get(1, Difficulty::Normal, Terms::Standard),
        Some(Best {
            splits: None,
            era: Era::Current,
            points: 500,
            time: Ticks(700),
            medals: [Medal::Flawless, Medal::UnderPar].into_iter().collect()
        })
    );
    assert_eq!(
        records.bests(&Contents::of(&pack())).get(1, Difficulty::Hard, Terms::Standard),
        None
    );
    assert_eq!(records.score_tables().len(), 0);
}

#[test]
fn the_table_keeps_the_best_ten_and_the_earlier_of_equals() {
    let home = Home::new();
    let mut store = home.open();
    for entry in (1..=11).map(|points| score("old", points)).chain([score("new", 11)]) {
        store.record(Achievement::HighScore { pack: PackKey::of(&pack()), entry });
    }
    let reopened = home.open();
    let table = table(&reopened);
    assert_eq!(table[..3], [("old", 11), ("new", 11), ("old", 10)]);
    assert_eq!(table[9..], [("old", 3)]);
}

#[test]
fn an_assisted_record_neither_beats_nor_crowds_out_any_other() {
    let (home, key, terms) = (Home::new(), PackKey::of(&pack()), Terms::Assisted);
    let mut store = home.open();
    let assisted = (100..120).map(|points| HighScore { terms, ..score("slow", points) });
    for entry in [score("fair", 1)].into_iter().chain(assisted) {
        store.record(Achievement::HighScore { pack: key.clone(), entry });
    }
    let (difficulty, time) = (Difficulty::Normal, Ticks(1));
    store.record(cleared(0, 5, 500));
    store.record(Achievement::LevelCleared {
        splits: None,
        pack: key.clone(),
        index: 0,
        level: level_key(0),
        difficulty,
        terms,
        points: 9,
        time,
        medals: Medals::default(),
    });
    let store = home.open();
    assert_eq!(
        (table(&store), store.records().high_scores(&key, terms).count()),
        (vec![("fair", 1)], 10)
    );
    let bests = [Terms::Standard, terms]
        .map(|terms| store.records().bests(&Contents::of(&pack())).get(0, difficulty, terms));
    assert_eq!(bests.map(|best| best.unwrap().points), [5, 9]);
}

#[test]
fn a_name_finds_its_score_after_another_copy_has_beaten_it() {
    let (home, pack) = (Home::new(), PackKey::of(&pack()));
    let (mut one, entry) = (home.open(), score("", 10));
    let id = entry.id;
    one.record(Achievement::HighScore { pack: pack.clone(), entry });
    home.open().record(Achievement::HighScore { pack: pack.clone(), entry: score("Bo", 20) });
    one.record(Achievement::Renamed { pack, id, name: " \"},\u{1b}\\ and much more".into() });
    assert_eq!(table(&one), [("Bo", 20), ("\"},\u{fffd}\\ and mu", 10)]);
    assert_eq!(home.open().records(), one.records());
}

#[test]
fn pong_is_counted_for_each_opponent() {
    let home = Home::new();
    let loss = Achievement::PongMatch {
        opponent: Skill::Hard,
        terms: Terms::Standard,
        outcome: Outcome::Lost,
        longest_rally: 9,
    };
    for result in [win(), loss, win()] {
        home.open().record(result);
    }
    let records = home.open().records().clone();
    assert_eq!(
        records.pong(Skill::Hard, Terms::Standard),
        PongRecord { won: 2, lost: 1, longest_rally: 9 }
    );
    assert_eq!(records.pong(Skill::Easy, Terms::Standard), PongRecord::default());
}

#[test]
fn a_pack_is_known_by_its_kind_and_name_wherever_it_is() {
    let key = |origin| PackKey::of(&Pack { origin, ..pack() });
    assert_eq!(key(Origin::Folder("moved".into())), PackKey::of(&pack()));
    assert_ne!(key(Origin::LBreakout("Mine".into())), PackKey::of(&pack()));
    assert_eq!(key(Origin::Campaign), PackKey::of(&formats::campaign()));
}

#[test]
fn two_names_have_one_tally_in_either_order_and_any_case_for_each_game() {
    let (home, names) = (Home::new(), |names: [&str; 2]| names.map(String::from));
    for (pair, winner) in
        [(["Ada", "Zoë"], 0), (["ZOË", " ada"], 1), (["Zoë", "Ada"], 0), (["Ada", "ada"], 0)]
    {
        home.open().record(Achievement::Duel(Rivalry::of_match(Sport::Pong, names(pair), winner)));
    }
    let records = home.open().records().clone();
    let tallies =
        [Sport::Pong, Sport::Versus].map(|sport| records.tally(sport, &names(["Ada", "Zoë"])));
    assert_eq!((tallies, records.rivalries().len()), ([Some([2, 1]), None], 1));
}

#[test]
fn a_best_follows_its_level_through_reordering_renaming_and_redrawing() {
    let (home, mut pack) = (Home::new(), pack());
    home.open().record(cleared(1, 500, 900));
    let mut change = |change: &dyn Fn(&mut Vec<Entry>)| {
        change(&mut pack.entries);
        let contents = Contents::of(&pack);
        home.open().note_levels(&contents);
        Vec::from_iter(home.open().records().bests(&contents).cleared())
    };
    assert_eq!(change(&|levels| levels.reverse()), [0]);
    assert_eq!(change(&|levels| levels.insert(0, levels[1].clone())), [1]);
    assert_eq!(change(&|levels| levels[1].level.name = "Renamed".into()), [1]);
    assert_eq!(change(&|levels| levels[1].level.tiles = levels[0].level.tiles.clone()), [1]);
    assert_eq!(change(&|levels| levels.swap(1, 2)), [2]);
    assert_eq!(
        change(&|levels| *levels =
            vec![Pack::of_level(Level::sketch(&["bbbbbbbb"])).entries.remove(0); 3]),
        [0; 0]
    );
}

#[test]
fn a_best_of_an_earlier_format_is_tied_to_the_level_that_is_first_seen_in_its_place() {
    let (home, mut campaign) = (Home::with(RECORDS, sample(RECORDS)), formats::campaign());
    home.open().note_levels(&Contents::of(&campaign));
    campaign.entries.reverse();
    assert_eq!(
        Vec::from_iter(home.open().records().bests(&Contents::of(&campaign)).cleared()),
        [38, 39]
    );
}

#[test]
fn a_row_with_an_unknown_word_is_kept_as_it_is_and_the_rest_is_used() {
    let mut file: serde_json::Value = sample_of_format(3, RECORDS).parse().unwrap();
    file["migrations"][0]["perks"][0] = "jetpack".into();
    file["packs"][0]["bests"][0]["terms"] = "moonlit".into();
    let home = Home::with(RECORDS, file.to_string());
    let mut store = home.open();
    (0..2).for_each(|_| store.record(win()));
    assert_no_notice(&mut store);
    assert_eq!(
        (perks_in_a_row(store.records()), store.records().top_rung(Leader::Owl).number()),
        (16, 2)
    );
    assert_eq!(["jetpack", "moonlit"].map(|word| home.text(RECORDS).matches(word).count()), [1, 1]);
}

#[test]
fn the_splits_that_are_kept_are_those_of_the_best_time() {
    let home = Home::new();
    for time in [900, 700, 800] {
        let mut run = cleared(0, time.into(), time);
        if let Achievement::LevelCleared { splits, .. } = &mut run {
            *splits = Some([Ticks(time); 9]);
        }
        home.open().record(run);
    }
    let bests = home.open().records().bests(&Contents::of(&pack()));
    let best = bests.get(0, Difficulty::Normal, Terms::Standard).unwrap();
    assert_eq!((best.points, best.splits), (900, Some([Ticks(700); 9])));
}

#[test]
fn two_copies_of_the_game_add_to_one_lifetime() {
    let home = Home::new();
    let of = |biggest_volley, more| crate::Lifetime {
        biggest_volley,
        birds_bowled: more,
        bricks_broken: more,
        ticks: more,
    };
    for (mut store, volley) in [(home.open(), 40), (home.open(), 12)] {
        store.record(Achievement::Played(of(volley, 100)));
    }
    assert_eq!(home.open().records().lifetime, of(40, 200));
}
