//! Packs coming into the packs folder and leaving it.

use formats::folder::name_of;

use super::*;

const LEVEL: &str = "# Share alike.\nbricks = 'rrrr....'\n";

fn with_a_nest() -> (Home, Store) {
    let home = Home::with("packs/Nest/1.toml", LEVEL);
    let store = home.open();
    (home, store)
}

fn listed(store: &Store) -> Vec<String> {
    store.player_packs().iter().map(|pack| name_of(pack)).collect()
}

#[test]
fn an_export_replaces_nothing_and_makes_no_needless_copy() {
    let (home, store) = with_a_nest();
    let downloads = home.0.path().join("Downloads");
    fs::create_dir(&downloads).unwrap();
    fs::write(downloads.join("nest.ZIP"), "holiday photos").unwrap();
    let export = || store.library().export(&home.path("packs/Nest")).unwrap();
    assert_eq!([export(), export()], [0, 1].map(|_| downloads.join("Nest 2.zip")));
    home.put("packs/Nest/2.toml", LEVEL);
    assert_eq!(formats::open_pack(&export()).unwrap().entries.len(), 2);
    assert_eq!(formats::open_pack(&downloads.join("Nest 2.zip")).unwrap().entries.len(), 1);
    assert_eq!(fs::read_to_string(downloads.join("nest.ZIP")).unwrap(), "holiday photos");
}

#[test]
fn an_import_copies_a_sound_pack_once_and_never_a_faulty_one() {
    let (home, store) = with_a_nest();
    let library = store.library();
    let zip = library.export(&home.path("packs/Nest")).unwrap();
    assert_eq!(library.zips_at_hand(), std::slice::from_ref(&zip));
    home.put("other/Nest/1.toml", "bricks = 'bb'");
    home.put("bad.zip", "PK");
    for path in [&zip, &zip, &home.path("packs/Nest"), &home.path("other/Nest")] {
        library.import(path).unwrap();
    }
    assert!(library.import(&home.path("bad.zip")).is_err() && zip.exists());
    assert_eq!(listed(&store), ["Nest", "Nest 2.zip", "Nest.zip"]);
}

#[test]
fn records_and_the_star_follow_a_renamed_pack() {
    let (home, mut store) = with_a_nest();
    let key = |name: &str| PackKey::of(&formats::open_pack(&home.path(name)).unwrap());
    let old = key("packs/Nest");
    store.record(Achievement::Favourite { pack: old.clone(), is_favourite: true });
    home.put("packs/Taken/1.toml", LEVEL);
    assert_eq!(store.rename_pack(&home.path("packs/Nest"), "TAKEN"), Err(Refusal::NameTaken));
    store.rename_pack(&home.path("packs/Nest"), "NEST").unwrap();
    store.rename_pack(&home.path("packs/NEST"), "../Roost").unwrap();
    drop(store);
    let store = home.open();
    assert_eq!(listed(&store), ["-Roost", "Taken"]);
    assert!(store.records().is_favourite(&key("packs/-Roost")));
    assert!(!store.records().is_favourite(&old));
}

#[test]
fn every_deleted_pack_is_kept() {
    let (home, store) = with_a_nest();
    store.library().delete(&home.path("packs/Nest")).unwrap();
    home.put("packs/Nest/1.toml", "another");
    store.library().delete(&home.path("packs/Nest")).unwrap();
    assert!(listed(&store).is_empty());
    assert_eq!(home.text("deleted/Nest/1.toml"), LEVEL);
    assert_eq!(home.text("deleted/Nest 2/1.toml"), "another");
}

#[test]
fn a_game_saved_in_a_zip_goes_on_even_when_the_zip_has_gone() {
    let home = Home::with("packs/Busy/1.toml", BUSY_LEVEL);
    let mut store = home.open();
    let zip = store.library().export(&home.path("packs/Busy")).unwrap();
    let pack = formats::open_pack(&zip).unwrap().into();
    let mut run = Run::for_seats(1, pack, 0, Setup::default(), Presence::Away, Seed(1));
    play(&mut run, 300);
    store.keep(&run);
    drop(store);
    fs::remove_file(&zip).unwrap();
    let saved = home.open().kept().unwrap();
    assert_eq!(saved.pack().origin, Origin::Zip(zip));
    assert!(saved == run);
}
