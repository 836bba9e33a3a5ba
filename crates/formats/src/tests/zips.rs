//! Zips as systems make them, as they get damaged, and past the limits.

use std::io::{Cursor, Write};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use rules::level::MAX_LEVELS;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;
use crate::archive::parse;
use crate::limits::{MAX_LEVEL_KIB, MAX_ZIP_FILES, MAX_ZIP_KIB};

const LEVEL: &str = "bricks = 'rrrr....'\n";
/// Opens each entry of a zip's directory.
const ENTRY_MARK: &[u8] = b"PK\x01\x02";

fn zip_of(files: impl IntoIterator<Item = (impl ToString, impl AsRef<[u8]>)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name.to_string(), SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each file is a level, which takes its name.
fn levels_called(names: &[&str]) -> Vec<u8> {
    zip_of(names.iter().map(|name| (name, LEVEL)))
}

#[track_caller]
fn names_in(zip: &[u8]) -> Vec<String> {
    levels_of(read_saved("Nest.ZIP", zip)).into_iter().map(|level| level.name).collect()
}

#[track_caller]
fn assert_refused(zip: &[u8], cause: &str) {
    let reading = read_saved("Nest.zip", zip);
    assert!(reading.entries.is_empty());
    assert!(problem_of(&reading).1.contains(cause), "{}", reading.problems[0]);
}

fn places_of(wanted: &[u8], zip: &[u8]) -> Vec<usize> {
    (0..zip.len()).filter(|&at| zip[at..].starts_with(wanted)).collect()
}

/// Changes a name behind the writer's back, to one of the same length.
fn renamed(mut zip: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    for at in places_of(old, &zip) {
        zip[at..at + old.len()].copy_from_slice(new);
    }
    zip
}

#[test]
fn every_way_of_zipping_a_folder_gives_the_same_levels() {
    for names in [
        &["10.toml", "2.toml"][..],
        &["Nest/", "Nest/10.toml", "Nest/2.toml", "Nest/Thumbs.db", "Nest/desktop.ini"],
        &["Nest\\10.TOML", "Nest\\2.Toml"],
        &[
            "Nest/2.toml",
            "__MACOSX/Nest/._2.toml",
            "Nest/._10.toml",
            "Nest/10.toml",
            "Nest/.DS_Store",
        ],
        &["./Nest/Nest/2.toml", "./Nest/Nest/10.toml", "./README.txt"],
        &["Nest/2.toml", "Nest/2.toml~", "Nest/10.toml", ".git/config.toml"],
    ] {
        assert_eq!(names_in(&levels_called(names)), ["2", "10"], "{names:?}");
    }
}

#[test]
fn every_level_is_read_however_deep_and_the_least_deep_come_first() {
    assert_eq!(names_in(&levels_called(&["more/b.toml", "z.toml", "a.toml"])), ["a", "z", "b"]);
    assert_eq!(names_in(&zip_of([("Sampler", SET), ("a.toml", LEVEL)])).len(), 4);
}

#[test]
fn a_stray_file_is_a_warning_and_a_faulty_level_of_the_pack_is_not() {
    let (stray, faulty) = (("pack.toml", "title = 'Nest'"), "bricks = 'rZ'");
    for (files, levels, warned) in [
        ([stray, ("Nest/a.toml", LEVEL)], 1, "a.zip/pack.toml"),
        ([stray, ("Sampler", SET)], 3, "a.zip/pack.toml"),
        ([("a.toml", LEVEL), ("old/a.toml", faulty)], 1, "a.zip/old/a.toml"),
    ] {
        let reading = parse(&zip_of(files), "a.zip".as_ref());
        assert_eq!(Vec::from_iter(reading.warnings.iter().map(|it| &it.file)), [Path::new(warned)]);
        assert_eq!(levels_of(reading).len(), levels);
    }
    let reading = read_saved("a.zip", zip_of([("a.toml", faulty), ("old/a.toml", LEVEL)]));
    assert!(problem_of(&reading).1.contains("unknown brick"));
    assert_refused(&zip_of([stray]), "title");
}

#[test]
fn a_name_is_read_in_the_old_encoding_of_windows_and_in_unmarked_utf8() {
    let zip = levels_called(&["Zo__.toml"]);
    assert_eq!(names_in(&renamed(zip.clone(), b"Zo__", b"Zo\x89s")), ["Zoës"]);
    assert_eq!(names_in(&renamed(zip, b"Zo__", "Zoë".as_bytes())), ["Zoë"]);
}

#[test]
fn a_zipped_file_reads_as_it_does_on_the_disk() {
    for (name, text) in [("a.toml", FORMAT_1), ("Sampler", SET)] {
        for (how, bytes) in savings(text) {
            let zip = zip_of([("Nest/README", b"Enjoy".to_vec()), (name, bytes)]);
            let wanted = levels_of(read_saved(name, text));
            assert_eq!(levels_of(read_saved("Nest.zip", zip)), wanted, "{name}, {how}");
        }
    }
}

#[test]
fn a_faulty_level_is_named_with_its_place_in_the_zip() {
    let zip = zip_of([("Nest/1.toml", "\nbricks = 'rZ'"), ("Nest/2.toml", LEVEL)]);
    let Reading { entries, problems, .. } = parse(&zip, "a.zip".as_ref());
    assert_eq!(problems[0].to_string(), "a.zip/Nest/1.toml:2: unknown brick `Z` in column 2");
    assert_eq!(entries[0].0, 2);
}

#[test]
fn no_name_leads_out_of_the_zip() {
    let zip = levels_called(&["../../up.toml", "/root.toml", "..\\..\\back.toml"]);
    let files = parse(&zip, "a.zip".as_ref()).entries.into_iter().map(|(_, entry)| entry.file);
    let wanted = ["a.zip/back.toml", "a.zip/root.toml", "a.zip/up.toml"];
    assert_eq!(Vec::from_iter(files), wanted.map(Path::new));
}

#[test]
fn a_zip_that_cannot_be_played_says_why() {
    let good = levels_called(&["one.toml", "two.toml"]);
    let with_field = |offset: usize, value: u8| {
        let mut zip = good.clone();
        places_of(ENTRY_MARK, &good).into_iter().for_each(|at| zip[at + offset] = value);
        zip
    };
    let (flags, method, checksum, place) = (8, 10, 16, 42);
    assert_refused(b"", "not a zip");
    assert_refused(&good[..good.len() - 30], "cut short");
    assert_refused(&zip_of([("photo.png", "x")]), "holds no .toml");
    assert_refused(&renamed(good.clone(), b"two", b"one"), "same name");
    assert_refused(&with_field(flags, 1), "password");
    assert_refused(&with_field(method, 14), "unusual");
    assert_refused(&with_field(checksum, 0), "damaged");
    assert_refused(&with_field(place, 0), "damaged");
    assert!(problem_of(&read_saved("Nest.7Z", "7z")).1.contains("unpack this"));
}

#[test]
fn a_zip_past_a_limit_is_refused() {
    let many = |count: usize, ending: &str, text: &str| {
        zip_of((0..count).map(|number| (format!("{number}.{ending}"), text)))
    };
    let longest = "#".repeat(MAX_LEVEL_KIB as usize * 1024);
    assert_eq!(names_in(&many(MAX_LEVELS, "toml", LEVEL)).len(), MAX_LEVELS);
    assert_refused(&many(MAX_LEVELS + 1, "toml", LEVEL), "limit of 1000 levels");
    assert_refused(&many(MAX_ZIP_FILES + 1, "txt", ""), "limit of 4000 files");
    assert_refused(&many(1, "toml", &longest.repeat(20)), "limit of 256 KiB");
    assert_refused(&many(129, "toml", &(longest + "#")), "unpacks to over the limit");
    assert_refused(&vec![0; MAX_ZIP_KIB as usize * 1024 + 1], "limit of 32768 KiB");
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_damaged_zip_gives_true_levels_or_a_problem(
        changes in vec((any::<Index>(), 0..3_usize, vec(prop_oneof![any::<u8>(), Just(0), Just(255)], 0..3)), 1..4),
    ) {
        let mut zip = levels_called(&["Nest/1.toml", "Nest/2.toml", "__MACOSX/Nest/._1.toml"]);
        for (place, length, new) in changes {
            let at = place.index(zip.len() - length);
            zip.splice(at..at + length, new);
        }
        let Reading { entries, problems, .. } = parse(&zip, "a.zip".as_ref());
        prop_assert!(!entries.is_empty() || !problems.is_empty());
        prop_assert!(entries.iter().all(|(_, entry)| brick_rows(&entry.level) == ["rrrr...."]));
        prop_assert!(problems.iter().all(|it| !it.to_string().contains(char::is_control)));
    }
}
