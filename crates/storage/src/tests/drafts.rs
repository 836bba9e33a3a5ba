//! The editor's unsaved work.

use super::*;

const SAMPLE: &str = "drafts/draft-1.json";

fn draft(name: &str) -> Draft {
    let project = Project { name: name.into(), ..Project::from(pack()) };
    Draft { levels: project.saved.iter().rev().cloned().collect(), project, index: 1 }
}

fn resume(drafts: &mut Drafts) -> Option<Draft> {
    drafts.resume(|_| true, |problem| panic!("{problem}"))
}

#[test]
fn a_format_1_draft_opens_whole() {
    let home = Home::with(SAMPLE, sample(SAMPLE));
    let Draft { project, levels, index } = resume(&mut home.open().drafts()).unwrap();
    assert_eq!((&project.name[..], project.home()), ("Mine", Some(Path::new("/packs/Mine"))));
    assert_eq!((&project.saved[..], index), (&levels[..1], 1));
    assert_eq!((&levels[1].name[..], levels[1].counts().drops), ("Crème \"brûlée\"", 1));
}

#[test]
fn a_draft_is_offered_where_no_lock_can_be_made() {
    let home = Home::with(SAMPLE, sample(SAMPLE));
    // This stops even root from opening the lock, as a read-only disk does.
    fs::create_dir(home.path("drafts/.draft-1.json.lock")).unwrap();
    assert!(resume(&mut home.open().drafts()).is_some());
}

#[cfg(unix)]
#[test]
fn a_draft_finds_its_way_back_to_a_folder_whose_name_is_not_utf_8() {
    let (home, mut kept) =
        (Home::with("drafts/draft-1.json", sample_of_format(2, SAMPLE)), draft("Odd"));
    let origin = Some(Origin::Folder(odd_path()));
    let mut drafts = home.open().drafts();
    assert_eq!(resume(&mut drafts).unwrap().project.origin, origin);
    kept.project.origin = origin;
    drafts.keep(&kept).unwrap();
    drop(drafts);
    assert_eq!(resume(&mut home.open().drafts()), Some(kept));
}

#[test]
fn a_draft_belongs_to_one_running_editor_at_a_time() {
    let home = Home::new();
    let [mut first, mut second, mut third] = [(); 3].map(|()| home.open().drafts());
    first.keep(&draft("First")).unwrap();
    assert_eq!(resume(&mut second), None);
    second.keep(&draft("Second")).unwrap();
    drop(first);
    second.discard();
    assert_eq!(resume(&mut third), Some(draft("First")));
    third.discard();
    assert_eq!(resume(&mut third), None);
}

#[test]
fn a_damaged_or_newer_draft_is_named_and_never_replaced() {
    let good = sample(SAMPLE);
    for (text, cause) in [
        (good[..good.len() / 2].to_owned(), "EOF"),
        (good.replace("\"format\": 1", "\"format\": 99"), "needs a newer Flockout"),
        (good.replace("\"level\": 2", "\"level\": 0"), "there is no level 0"),
        (good.replace("rrrr", "rrrZ"), "unknown brick"),
    ] {
        let home = Home::with(SAMPLE, &text);
        let (mut drafts, mut problems) = (home.open().drafts(), Vec::new());
        assert_eq!(
            drafts.resume(|_| true, |problem| problems.push(problem.cause.to_string())),
            None
        );
        assert!(problems.concat().contains(cause), "{problems:?}");
        drafts.keep(&draft("New")).unwrap();
        drafts.discard();
        assert_eq!(home.text(SAMPLE), text);
    }
}
