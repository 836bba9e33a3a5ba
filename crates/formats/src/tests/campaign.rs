//! The shape of the built-in campaign. How it plays is tested with the bot, in `tests/campaign.rs`.

use std::collections::BTreeSet;

use rules::level::layout::ROW_HEIGHT;
use rules::level::{Action, BrickKind, DropKind, Level, Nature, World};

use super::brick_rows;

fn campaign() -> Vec<Level> {
    crate::campaign().entries.into_iter().map(|entry| entry.level).collect()
}

/// The drops that can be earned: those on a cell with a brick that any ball breaks.
fn drops(level: &Level) -> impl Iterator<Item = DropKind> {
    let tiles = level.tiles.iter().map(|(_, tile)| tile);
    tiles.filter(|tile| tile.brick.is_some_and(BrickKind::is_required)).filter_map(|tile| tile.drop)
}

#[test]
fn five_worlds_hold_eight_levels_each_with_a_name_of_its_own() {
    let levels = campaign();
    let worlds = Vec::from_iter(levels.iter().map(|level| level.world));
    assert_eq!(worlds, World::ALL.map(|world| [Some(world); 8]).concat());
    assert_eq!(BTreeSet::from_iter(levels.iter().map(|level| &level.name)).len(), 40);
    assert!(levels.iter().all(|level| level.author == "Flockout"));
}

#[test]
fn it_opens_with_the_classic_wall() {
    let wall = ["r", "r", "o", "o", "g", "g", "y", "y"].map(|paint| paint.repeat(14));
    assert_eq!(brick_rows(&campaign()[0])[3..], wall);
}

#[test]
fn every_brick_and_every_drop_appears() {
    let levels = campaign();
    let bricks = BTreeSet::from_iter(levels.iter().flat_map(Level::bricks).map(|(_, kind)| kind));
    assert_eq!(Vec::from_iter(bricks), BrickKind::ALL);
    assert_eq!(Vec::from_iter(BTreeSet::from_iter(levels.iter().flat_map(drops))), DropKind::ALL);
}

#[test]
fn a_level_brings_in_at_most_one_new_bad_drop() {
    let mut met = BTreeSet::new();
    for level in campaign() {
        let bad = drops(&level).filter(|kind| kind.spec().nature == Nature::Bad);
        assert!(bad.filter(|&kind| met.insert(kind)).count() <= 1, "{}", level.name);
    }
}

#[test]
fn bad_drops_grow_commoner_from_world_to_world() {
    let is_bad = |kind: &DropKind| kind.spec().nature == Nature::Bad;
    let count = |world: &[Level]| world.iter().flat_map(drops).filter(is_bad).count();
    let counts = Vec::from_iter(campaign().chunks(8).map(count));
    assert!(counts.is_sorted_by(|a, b| a < b), "{counts:?}");
}

#[test]
fn every_world_offers_an_extra_life() {
    for world in campaign().chunks(8) {
        assert!(world.iter().flat_map(drops).any(|kind| kind.spec().action == Action::ExtraLife));
    }
}

#[test]
fn every_level_leaves_air_for_the_birds_and_the_player() {
    const DEEPEST_ROW: usize = 17;
    for level in campaign() {
        assert!(
            level.oncoming.is_some() || level.tiles.rows() <= DEEPEST_ROW * level.scale.number(),
            "{}",
            level.name
        );
        let depth = DEEPEST_ROW as f32 * ROW_HEIGHT;
        let mut bumpers = level.bumper_circles();
        assert!(bumpers.all(|bumper| bumper.centre.y + bumper.radius <= depth), "{}", level.name);
    }
}
