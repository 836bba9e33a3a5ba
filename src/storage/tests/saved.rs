//! Saving a game of Breakout, and going on with it.

use std::collections::BTreeSet;

use super::*;
use crate::game::Input;
use crate::game::breakout::woodpecker::Errand;
use crate::game::breakout::{FallingDrop, Substance};
use crate::level::{Action, DropKind};
use crate::storage::saved::tests::through_text;

/// What is going on in `game`, so that a test can show that it met everything.
fn happenings(game: &Breakout) -> impl Iterator<Item = &'static str> {
    let errand = game.woodpecker.errand;
    let states = [
        ("arriving", !game.birds.arriving.is_empty()),
        ("tumbling", !game.birds.tumbling.is_empty()),
        ("fuse", !game.fuses.is_empty()),
        ("wound", !game.bricks.wounds.is_empty()),
        ("shot", !game.gun.shots.is_empty()),
        ("two balls", game.balls.len() > 1),
        ("resizing", game.paddle.length != game.paddle.wanted_length),
        ("faded", game.substance == Substance::Faded),
        ("flying", matches!(errand, Errand::Flying(_))),
        ("pecking", matches!(errand, Errand::Pecking { .. })),
    ];
    let effects = game.effects.0.iter().map(|effect| effect.kind.spec().name);
    states.into_iter().filter_map(|(name, is_so)| is_so.then_some(name)).chain(effects)
}

#[test]
fn a_game_saved_and_loaded_at_every_tick_plays_as_one_that_never_was() {
    let timed =
        DropKind::ALL.iter().filter(|kind| matches!(kind.spec().action, Action::Timed { .. }));
    let mut gifts = DropKind::ALL.iter().copied().cycle();
    let mut seen = BTreeSet::new();
    for seed in 0..4 {
        let (mut game, mut bot) = (new_game(seed), BreakoutBot::new(Seed(seed)));
        // Late in a level the woodpecker has no patience.
        game.woodpecker.watched = Ticks::from_seconds(160.0 * seed as f32);
        let mut twin = SavedGame { pack: pack(), index: 1, game: game.clone() };
        for tick in 0..3_000 {
            if tick % 150 == 0 && !game.is_over() {
                let gift =
                    FallingDrop { kind: gifts.next().unwrap(), centre: game.paddle.centre() };
                game.drops.push(gift);
                twin.game.drops.push(gift);
            }
            twin = through_text(&twin).unwrap();
            let input =
                Input { toggle_birds: matches!(tick % 1_000, 500 | 510), ..bot.play(&game) };
            assert_eq!(twin.game.step(input), game.step(input), "seed {seed}, tick {tick}");
            assert_eq!(twin.game, game, "seed {seed}, tick {tick}");
            seen.extend(happenings(&game));
        }
    }
    assert_eq!(seen.len(), 10 + timed.count(), "{seen:?}");
}

#[test]
fn every_campaign_level_can_be_saved() {
    let pack = Pack::campaign();
    for (index, entry) in pack.entries.iter().enumerate() {
        let rules = Rules { difficulty: Difficulty::ALL[index % 4], ..Rules::default() };
        let mut game = Breakout::new(&entry.level, rules, Presence::Invited, Seed(1));
        play(&mut game, 600);
        let saved = SavedGame { pack: pack.clone(), index, game };
        assert_eq!(through_text(&saved), Ok(saved));
    }
}

#[test]
fn continue_works_after_the_pack_has_gone_and_until_the_game_is_discarded() {
    let home = Home::with("packs/Mine/1.toml", BUSY_LEVEL);
    let pack = Pack::open(&home.path("packs/Mine")).unwrap();
    let mut game = new_game(1);
    play(&mut game, 500);
    home.open().save_game(&pack, 0, &game);
    fs::remove_dir_all(home.path("packs")).unwrap();

    let mut store = home.open();
    assert_eq!(store.saved_game(), Some(SavedGame { pack, index: 0, game }));
    store.discard_saved_game();
    assert_eq!([store.saved_game(), home.open().saved_game()], [None, None]);
    assert_no_notice(&mut store);
}

#[test]
fn a_game_that_would_not_load_never_replaces_one_that_does() {
    let home = Home::new();
    let (mut store, mut broken) = (home.open(), new_game(1));
    store.save_game(&pack(), 1, &new_game(1));
    broken.pace = f32::NAN;
    store.save_game(&pack(), 1, &broken);
    assert_one_notice(&mut store, "Cannot save");
    assert_eq!(home.open().saved_game().unwrap().game, new_game(1));
}
