//! Packs: folders of level files, single files and sets.

use std::fs;
use std::path::Path;

use rules::level::Origin;
use tempfile::TempDir;

use super::{FORMAT_1, SET, problem_of};

const GOOD: &str = "bricks = 'r'";

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

#[test]
fn a_folder_is_a_pack_in_natural_order() {
    let folder = folder_with(&[("10.toml", GOOD), ("9.toml", GOOD), ("notes.txt", "Have fun")]);
    let pack = crate::open_pack(folder.path()).unwrap();
    assert_eq!(Vec::from_iter(pack.entries.iter().map(|entry| &entry.level.name)), ["9", "10"]);
    assert_eq!(Some(pack.name.as_ref()), folder.path().file_name());
    assert_eq!(pack.origin, Origin::Folder(folder.path().into()));
}

#[test]
fn a_file_is_named_for_its_level_and_a_set_for_its_file() {
    let folder = folder_with(&[("one.TOML", FORMAT_1), ("Mine", SET)]);
    let (file, set) = (folder.path().join("one.TOML"), folder.path().join("Mine"));
    let open =
        |path| crate::open_pack(path).map(|pack| (pack.name, pack.entries.len(), pack.origin));
    assert_eq!(open(&file), Ok(("Café \"Sampler\" 1/2".into(), 1, Origin::File(file.clone()))));
    assert_eq!(open(&set), Ok(("Mine".into(), 3, Origin::LBreakout(set.clone()))));
}

#[test]
fn every_bad_file_is_reported_and_the_good_keep_their_numbers() {
    let folder = folder_with(&[("1.toml", "bricks = 'q'"), ("2.toml", GOOD), ("3.toml", "")]);
    let reading = crate::read_pack(folder.path());
    assert_eq!(Vec::from_iter(reading.entries.iter().map(|(number, _)| *number)), [2]);
    let bad_files = Vec::from_iter(reading.problems.iter().map(|problem| problem.file.clone()));
    assert_eq!(bad_files, ["1.toml", "3.toml"].map(|name| folder.path().join(name)));
    assert_eq!(crate::open_pack(folder.path()), Err(reading.problems));
}

#[test]
fn a_folder_without_levels_says_what_it_holds() {
    let reading = crate::read_pack(folder_with(&[("notes.txt", "Soon")]).path());
    assert_eq!(problem_of(&reading), (None, "this folder holds no .toml level files"));

    let sets = folder_with(&[("Mine", SET)]);
    let cause = format!(
        "this folder holds LBreakout sets, and each is a pack of its own: name one, such as {}",
        sets.path().join("Mine").display()
    );
    assert_eq!(problem_of(&crate::read_pack(sets.path())), (None, &*cause));
}

#[test]
fn what_is_not_a_file_is_reported() {
    let folder = folder_with(&[]);
    fs::create_dir(folder.path().join("inner.toml")).unwrap();
    assert_eq!(problem_of(&crate::read_pack(folder.path())), (None, "not an ordinary file"));

    for absent in ["absent.toml", "Absent"].map(Path::new) {
        let cause = "there is no such file or folder";
        assert_eq!(problem_of(&crate::read_pack(absent)), (None, cause));
    }
}

#[test]
fn a_pack_may_reach_its_limit_but_not_pass_it() {
    let folder = folder_with(&[]);
    let add = |number| fs::write(folder.path().join(format!("{number}.toml")), GOOD).unwrap();
    (1..=1000).for_each(add);
    assert_eq!(crate::open_pack(folder.path()).unwrap().entries.len(), 1000);
    add(1001);
    let cause = "the pack is over the limit of 1000 levels";
    assert_eq!(problem_of(&crate::read_pack(folder.path())), (None, cause));
}

#[test]
fn an_inner_folder_of_levels_is_named_in_a_warning() {
    let pack = tempfile::tempdir().unwrap();
    let inner = pack.path().join("more");
    std::fs::create_dir(&inner).unwrap();
    for folder in [pack.path(), &inner] {
        std::fs::write(folder.join("a.toml"), "bricks = 'rrrr....'").unwrap();
    }
    let warnings = crate::read_pack(pack.path()).warnings;
    assert_eq!(Vec::from_iter(warnings.into_iter().map(|it| it.file)), [inner]);
}
