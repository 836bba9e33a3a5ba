//! Saving the editor's packs.

use formats::folder::{name_of, natural_order, visible};

use super::*;
use crate::project::plan::{Found, for_folder};

const TYPED: &str = "# By Zoë. Share alike.\n\nbricks = 'rrrr' # the roof\n";

fn level(name: &str, row: &str) -> Level {
    Level { name: name.into(), ..Level::sketch(&[&format!("{row:.<8}")]) }
}

fn three() -> Vec<Level> {
    vec![level("Owl", "r"), level("Twin", "g"), level("Twin", "b")]
}

fn saved_in(home: &Home, levels: Vec<Level>) -> Project {
    let mut project = Project::default();
    project.save_as(levels, &home.folder(), "Pack").unwrap();
    project
}

fn on_disk(home: &Home) -> Vec<Level> {
    Project::open(&home.path("Pack")).unwrap().saved
}

fn file_names(home: &Home) -> Vec<String> {
    let mut files = Vec::from_iter(visible(&home.path("Pack")).unwrap());
    files.sort_by(|a, b| natural_order(a, b));
    files.iter().map(|file| name_of(file)).collect()
}

#[test]
fn files_follow_their_levels_places_and_names_and_other_files_stay() {
    let home = Home::new();
    let mut project = saved_in(&home, three());
    home.put("Pack/README.txt", "Enjoy");
    let levels = vec![level("Twin", "b"), level("New", "y"), level("Barn Owl", "r")];
    project.save(levels.clone(), Changes::Spare).unwrap();
    assert_eq!(
        file_names(&home),
        ["01-twin.toml", "02-new.toml", "03-barn-owl.toml", "README.txt"]
    );
    assert_eq!(on_disk(&home), levels);
}

#[test]
fn wherever_a_save_is_cut_short_every_wanted_level_is_on_disk() {
    let [owl, green, blue] = three().try_into().unwrap();
    let repainted = level("Owl", "ww");
    for wanted in [
        vec![blue.clone(), green.clone(), owl.clone()],
        vec![owl.clone(), blue.clone(), green.clone()],
        vec![blue.clone(), repainted.clone()],
        vec![level("Twin", "k"), green.clone(), green, owl.clone()],
    ] {
        for steps_taken in 0.. {
            let home = Home::new();
            let mut project = saved_in(&home, three());
            let read = |name: &String| Found::read(home.path("Pack").join(name));
            let found = Vec::from_iter(file_names(&home).iter().map(read));
            let steps = for_folder(&home.path("Pack"), &found, &wanted);
            steps[..steps_taken].iter().for_each(|step| step.take().unwrap());

            let left = on_disk(&home);
            for level in three().iter().filter(|level| wanted.contains(level)) {
                assert!(left.contains(level), "{level:?} after {steps_taken} of {steps:?}");
            }
            assert!(left.contains(&owl) || left.contains(&repainted));
            // The draft has the same levels, and finishes the save.
            project.save(wanted.clone(), Changes::Overwrite).unwrap();
            assert_eq!(on_disk(&home), wanted);
            if steps_taken == steps.len() {
                assert_eq!(left, wanted);
                break;
            }
        }
    }
}

#[test]
fn a_typed_file_is_left_as_typed_until_its_level_changes_and_then_keeps_its_heading() {
    let home = Home::with("Pack/castle.toml", TYPED);
    home.put("Pack/moat.toml", "bricks = 'bbbb'");
    let mut project = Project::open(&home.path("Pack")).unwrap();
    let mut levels = project.saved.clone();
    levels[1] = level("moat", "bb");
    project.save(levels.clone(), Changes::Spare).unwrap();
    assert_eq!(home.text("Pack/castle.toml"), TYPED);

    levels[0] = level("Keep", "rrrg");
    project.save(levels, Changes::Spare).unwrap();
    assert_eq!(file_names(&home), ["castle.toml", "moat.toml"]);
    assert!(home.text("Pack/castle.toml").starts_with("# By Zoë. Share alike.\n\nformat = 3\n"));
}

#[test]
fn a_level_that_takes_its_name_from_its_file_keeps_it_when_it_moves() {
    let home = Home::with("Pack/castle.toml", TYPED);
    home.put("Pack/moat.toml", "bricks = 'bbbb'");
    let mut project = Project::open(&home.path("Pack")).unwrap();
    let reversed = Vec::from_iter(project.saved.iter().rev().cloned());
    project.save(reversed.clone(), Changes::Spare).unwrap();
    assert_eq!(on_disk(&home), reversed);
}

#[test]
fn a_level_that_was_changed_added_or_removed_meanwhile_stops_the_save() {
    let meddlings: [fn(&Home); 4] = [
        |home| home.put("Pack/01-owl.toml", TYPED),
        |home| home.put("Pack/01-owl.toml", "bricks = "),
        |home| home.put("Pack/04.toml", TYPED),
        |home| fs::remove_file(home.path("Pack/03-twin.toml")).unwrap(),
    ];
    for meddle in meddlings {
        let home = Home::new();
        let mut project = saved_in(&home, three());
        meddle(&home);
        let before = formats::read_pack(&home.path("Pack"));
        assert_eq!(
            project.save(vec![level("A", "r")], Changes::Spare),
            Err(Refusal::ChangedOnDisk)
        );
        assert_eq!(formats::read_pack(&home.path("Pack")), before);
    }
}

#[test]
fn a_new_path_starts_a_level_or_a_pack_but_spares_a_file_that_appears_there() {
    let home = Home::new();
    let [mut file, mut folder, mut late] =
        ["new/one.toml", "Pack", "late.toml"].map(|name| Project::open(&home.path(name)).unwrap());
    assert_eq!(file.save(three(), Changes::Spare), Err(Refusal::NeedsName));
    file.save(vec![level("A", "r")], Changes::Spare).unwrap();
    assert_eq!(home.text("new/one.toml"), formats::to_toml(&level("A", "r")));
    folder.save(three(), Changes::Spare).unwrap();
    assert_eq!(on_disk(&home), three());
    home.put("late.toml", TYPED);
    assert_eq!(late.save(vec![level("A", "r")], Changes::Spare), Err(Refusal::ChangedOnDisk));
}

#[test]
fn what_a_killed_first_save_left_is_neither_listed_nor_mixed_in() {
    let home = Home::with(".Pack.saving/09-stale.toml", TYPED);
    assert_eq!(visible(&home.folder()).unwrap().count(), 0);
    saved_in(&home, three());
    assert_eq!(on_disk(&home), three());
}

#[test]
fn the_campaign_is_only_ever_saved_as_a_copy() {
    let (home, mut project) = (Home::new(), Project::from(formats::campaign()));
    assert_eq!(project.save(three(), Changes::Overwrite), Err(Refusal::NeedsName));
    assert_eq!(project.free_name(&home.folder()), "Campaign copy");
}

#[test]
fn editing_one_of_two_copies_of_a_level_changes_only_its_own_file() {
    for (edited, other) in [(0, "c"), (1, "a")] {
        let (home, text) =
            (Home::new(), |file| format!("# From {file}\nname = 'Twin'\nbricks = 'rrrrrrrr'\n"));
        ["a", "c"].into_iter().for_each(|file| home.put(&format!("Pack/{file}.toml"), text(file)));
        let mut project = Project::open(&home.path("Pack")).unwrap();
        let mut levels = project.saved.clone();
        levels[edited] = level("Twin", "g");
        project.save(levels.clone(), Changes::Spare).unwrap();
        assert_eq!(
            (file_names(&home), on_disk(&home)),
            (vec!["a.toml".into(), "c.toml".into()], levels)
        );
        assert_eq!(home.text(&format!("Pack/{other}.toml")), text(other));
        assert!(home.text("Pack/a.toml").starts_with("# From a"));
    }
}

#[test]
fn a_fine_oncoming_wall_opens_and_is_saved_like_any_level() {
    let home = Home::with("wall.toml", "scale = 2\noncoming = 5\nbricks = 'rrrrrrrr'\n");
    let mut project = Project::open(&home.path("wall.toml")).unwrap();
    let faster = vec![Level { oncoming: Some(9), ..project.saved[0].clone() }];
    project.save(faster.clone(), Changes::Spare).unwrap();
    assert_eq!(Project::open(&home.path("wall.toml")).unwrap().saved, faster);
}
