//! A pack that is sent again, and the records that follow its levels.

use formats::folder::name_of;

use super::*;

const EGG: &str = "name = 'Egg'\nbricks = \"rrrrrrrrrrrrrr\\nrrrrrrrrrrrrrr\"";
const TWIG: &str = "name = 'Twig'\nbricks = \"g.g.g.g.g.g.g.\\n.g.g.g.g.g.g.g\"";
const PERCH: &str = "name = 'Perch'\nbricks = \"..bbbbbbbbbb..\\n......bb......\"";

struct Post {
    author: Home,
    friend: Home,
    store: Store,
}

impl Post {
    /// The friend has Nest, with these `levels`, and a medal on the first.
    fn with(levels: &[&str]) -> Self {
        let friend = Home::new();
        let mut post = Self { author: Home::new(), store: friend.open(), friend };
        post.send(levels);
        post.clear(0, 900);
        post
    }

    /// Gives the place that it arrives at.
    fn send(&self, levels: &[&str]) -> PathBuf {
        for (number, level) in (1..).zip(levels) {
            self.author.put(&format!("packs/Nest/{number}.toml"), level);
        }
        _ = fs::remove_file(self.author.path(&format!("packs/Nest/{}.toml", levels.len() + 1)));
        let zip = self.author.open().library().export(&self.author.path("packs/Nest")).unwrap();
        self.store.library().import(&zip).unwrap()
    }

    fn update(&mut self, levels: &[&str]) {
        let new = self.send(levels);
        let old = self.store.library().other_version(&new).unwrap();
        assert_eq!(self.store.replace_pack(&old, &new).unwrap(), self.nest());
        assert_eq!(self.store.player_packs(), [self.nest()]);
    }

    fn nest(&self) -> PathBuf {
        self.friend.path("packs/Nest.zip")
    }

    fn contents(&self) -> Contents {
        Contents::of(&formats::open_pack(&self.nest()).unwrap())
    }

    fn clear(&mut self, index: usize, points: u64) {
        let Contents { pack, mut levels } = self.contents();
        self.store.record(Achievement::LevelCleared {
            pack,
            index,
            level: levels.remove(index),
            difficulty: Difficulty::Normal,
            terms: Terms::Standard,
            points,
            time: Ticks(500),
            medals: [if points > 500 { Medal::Flawless } else { Medal::Cleared }]
                .into_iter()
                .collect(),
            splits: None,
        });
    }

    /// From the disk. Each is a place, points, an era, and whether it is flawless.
    fn bests(&self) -> Vec<(usize, u64, Era, bool)> {
        let bests = self.friend.open().records().bests(&self.contents());
        let row = |index| {
            let best = bests.get(index, Difficulty::Normal, Terms::Standard).unwrap();
            (index, best.points, best.era, best.medals.has(Medal::Flawless))
        };
        bests.cleared().into_iter().map(row).collect()
    }
}

#[test]
fn a_record_follows_its_level_and_is_untouched_by_a_new_name_hint_or_colour() {
    let mut post = Post::with(&[EGG, TWIG]);
    let before = post.contents();
    post.update(&[
        TWIG,
        PERCH,
        &(EGG.replace("Egg", "Shell") + "\nhint = 'Hi'\npalette = { r = '#ffffff' }"),
    ]);
    assert_eq!(post.bests(), [(2, 900, Era::Current, true)]);
    assert_eq!(
        before.differences_in(&post.contents()),
        Differences { added: 1, changed: 0, gone: 0 }
    );
}

#[test]
fn a_changed_level_keeps_its_medals_and_its_best_is_earlier_until_the_old_one_is_restored() {
    for changed in [EGG.replace("rr\"", "44\""), format!("{EGG}\npace = 120")] {
        let mut post = Post::with(&[EGG, TWIG]);
        post.update(&[TWIG, &changed]);
        assert_eq!(post.bests(), [(1, 900, Era::EarlierVersion, true)]);
        post.clear(1, 100);
        assert_eq!(post.bests(), [(1, 100, Era::Current, true)]);
        for wanted in [(0, 900, Era::Current, true), (1, 100, Era::Current, true)] {
            let replaced = post.store.library().replaced_version(&post.nest()).unwrap();
            post.store.replace_pack(&post.nest(), &replaced).unwrap();
            assert_eq!(post.bests(), [wanted]);
        }
    }
}

#[test]
fn among_levels_of_one_name_it_goes_by_likeness_and_never_to_a_stranger() {
    let [egg, twig, perch] = [EGG, TWIG, PERCH]
        .map(|it| format!("name = 'Untitled'\n{}", it.split_once('\n').unwrap().1));
    let mut post = Post::with(&[&egg, &twig, &perch]);
    post.update(&[&twig, &perch, &egg.replace("rr\"", "44\"")]);
    assert_eq!(post.bests(), [(2, 900, Era::EarlierVersion, true)]);
    post.update(&[&twig, &perch]);
    assert_eq!(post.bests(), []);
    post.update(&[&perch]);
    assert_eq!(post.bests(), []);
    post.update(&[&perch, &egg]);
    assert_eq!(post.bests(), [(1, 900, Era::Current, true)]);
    assert_eq!(
        ["replaced", "deleted"].map(|it| fs::read_dir(post.friend.path(it)).unwrap().count()),
        [1, 3]
    );
}

#[test]
fn a_pack_is_known_under_any_name_and_a_namesake_is_not_taken_for_it() {
    let post = Post::with(&[EGG]);
    let (mut author, library) = (post.author.open(), post.store.library());
    post.author.put("packs/Nest/1.toml", TWIG);
    let roost = author.rename_pack(&post.author.path("packs/Nest"), "Roost").unwrap();
    let zip = author.library().export(&roost).unwrap();
    assert_eq!(library.other_version(&library.import(&zip).unwrap()), Some(post.nest()));
    // The author's own folder is never offered for replacing.
    assert_eq!(author.library().other_version(&author.library().import(&zip).unwrap()), None);
    let namesake = post.send(&[EGG]);
    assert_eq!((name_of(&namesake), library.other_version(&namesake)), ("Nest 2.zip".into(), None));
}

#[test]
fn a_pack_from_a_release_without_marks_is_updated_with_records_that_knew_only_places() {
    let (author, friend) = (Home::with("packs/Nest/1.toml", EGG), Home::new());
    author.put("packs/Nest/2.toml", TWIG);
    let nest = friend.path("packs/Nest.zip");
    write_zip(&formats::open_pack(&author.path("packs/Nest")).unwrap(), &nest, Occupant::Spare)
        .unwrap();
    let best = r#"{"level":1,"difficulty":"normal","terms":"standard","points":900,"ticks":5,"medals":["flawless"]}"#;
    let pack = format!(r#"{{"kind":"zip","name":"Nest","bests":[{best}],"high_scores":[]}}"#);
    friend.put(
        RECORDS,
        format!(r#"{{"format":3,"packs":[{pack}],"pong":[],"migrations":[],"rivalries":[]}}"#),
    );
    let mut post = Post { author, store: friend.open(), friend };
    post.update(&[TWIG, EGG]);
    assert_eq!(post.bests(), [(1, 900, Era::BeforeVolleys, true)]);
}

#[test]
fn only_the_pack_that_replaced_a_version_can_restore_it() {
    let mut post = Post::with(&[EGG]);
    post.update(&[EGG, TWIG]);
    let kept_beside = post.send(&[EGG, PERCH]);
    for _ in 0..2 {
        assert_eq!(post.store.library().replaced_version(&kept_beside), None);
        let replaced = post.store.library().replaced_version(&post.nest()).unwrap();
        post.store.replace_pack(&post.nest(), &replaced).unwrap();
    }
}

#[test]
fn a_removed_pack_finds_its_records_again_from_a_later_export() {
    let post = Post::with(&[EGG]);
    post.store.library().delete(&post.nest()).unwrap();
    assert_eq!(post.send(&[TWIG, EGG]), post.nest());
    assert_eq!(post.bests(), [(1, 900, Era::Current, true)]);
}
