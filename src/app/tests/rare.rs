//! The messages that the tour never meets, such as those of a failing disk or network. Each is set
//! where it would be shown, so that no message goes unread.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use language::Message;
use physics::geometry::vec2;

use self::Place::*;
use super::proofreader::Proofreader;
use crate::ui::notices::Notices;
use crate::ui::paint::CANVAS;
use crate::ui::paint::palette::CREAM;
use crate::ui::widget::{Card, Focus};
use crate::view::breakout_hud::{Prompt, advice_place};
use crate::view::hints::{Hint, draw_note};

#[derive(Clone, Copy, Debug)]
enum Place {
    Notice,
    /// On a card.
    Title,
    Remark,
    Note {
        rows: usize,
    },
    Button,
    /// Beside the field, and above the paddle.
    Advice,
    Serving,
    /// That of this message, which the tour does meet.
    Like(&'static str),
    /// In the title bar, the clipboard or a name.
    Nowhere,
}

/// The first that matches holds. An id that ends in `-` stands for all that start with it.
const PLACES: &[(Place, &str)] = &[
    (Nowhere, "editor-title editor-question pong-setup migration-setup ending-title host-window"),
    (Nowhere, "join-window clip-title aviary-sketch share-daily copy-of"),
    (Title, "editor-changed editor-not-saved editor-not-kept editor-left-out editor-not-exported"),
    (Title, "result-boss-beaten result-no-goal result-you-win result-freed result-held"),
    (Remark, "result-best- result-against-best result-gap result-time-and-par terms-"),
    (Remark, "migration-opened migration-rung-opened migration-longest-flight"),
    (Note { rows: 1 }, "editor-name-taken editor-name-first result-all-medals result-missed-"),
    (Note { rows: 2 }, "editor-changed-note editor-not-kept-note result-no-goal-note"),
    (
        Note { rows: 3 },
        "editor-not-saved-note editor-closing-note editor-left-out-note trouble- unsent-",
    ),
    (Note { rows: 3 }, "problem- bumper- mover- set- picture-"),
    (Button, "editor-keep-draft editor-save-mine editor-overwrite editor-try-again"),
    (Button, "editor-save-instead editor-discard-and-close pause-give-up clip-best- clip-save"),
    (Serving, "advice-partner-serves advice-at-stake migration-at-stake hint-of-"),
    (Advice, "advice- boss-bear- boss-dragon- boss-fox- boss-octopus- boss-vulture- leader-"),
    (
        Notice,
        "language- sound- screenshot- store- cause- zip- draft- warning- level- levels-locked",
    ),
    (Notice, "clip-saving clip-failed clip-not-here host-copied migration-no-stages aviary-slow"),
    (
        Notice,
        "editor-bumpers-full editor-paint-first editor-cage-first editor-too-long editor-cropped editor-wall-alone editor-level-deleted editor-on-a-copy",
    ),
    (Notice, "editor-draft- editor-saved-in editor-path-copied editor-renamed editor-not-renamed"),
    (Notice, "editor-pack-deleted editor-not-deleted import-no-path import-done"),
    (Notice, "packs-no-surprise packs-opening packs-not-opened upkeep-failed"),
    (Like("aviary-elastic"), "aviary-swap"),
    (Like("deed-paint"), "deed- cap-"),
    (Like("hint-pause"), "hint- levels-earlier-version hud-none-past"),
    (Like("editor-bumpers-by-keys"), "editor-bumpers-by-"),
    (Like("editor-select-by-keys"), "editor-select-by-"),
    (Like("editor-is-unsaved"), "editor-is-"),
    (Like("command-name"), "command- editor-needs-brick"),
    (Like("finding-contents"), "finding-"),
    (Like("join-invitation"), "menu-set-aside"),
    (Like("packs-no-favourites"), "packs-none packs-no-match"),
    (Like("menu-aviary"), "menu-"),
    (Like("name-of-blue"), "name-"),
    (Like("router-advice"), "router-"),
    (Like("join-invitation"), "join-"),
    (Notice, "online-withdrew lobby-alone"),
    (Note { rows: 2 }, "online-saved online-waits online-host-awaited"),
    (Like("online-silent"), "online-"),
    (Like("lobby-not-ready"), "lobby-"),
    (Like("callout-1"), "callout- boss-is- hud-volley-of"),
    (Like("boss-fox"), "boss-"),
    (Like("import-levels"), "import-unplayable"),
    (Like("import-where"), "import-none"),
    (Like("packs-type"), "packs-search"),
    (Like("packs-star"), "packs-"),
    (Like("hybrid-completes"), "hybrid-"),
    (Like("difficulty-normal"), "difficulty-"),
    (Like("migration-held"), "risk-"),
    (Like("migration-pitch"), "rung-"),
    (Like("reward-birds"), "reward-"),
    (Like("keys-about"), "keys- migration- history- records- feat-"),
    (Like("world-meadow"), "month- wall-"),
];

/// Arguments that are text. Any other is a number.
const WORDY: [(&str, &str); 3] = [
    ("file place folder problem problems", "/home/somebody/flockout/packs/Apples"),
    ("cause advice", "a file is in the way of its folder"),
    (
        "name player pack game text perk stage drop reward key keys control files authors",
        "Twelve signs",
    ),
];

/// Reads every message that is not among those `said`, in the language in use.
pub fn read_the_rest(reader: &mut Proofreader, said: &BTreeMap<String, String>) -> Vec<String> {
    let mut faults = Vec::new();
    for (id, arguments) in messages().into_iter().filter(|(id, _)| !said.contains_key(id)) {
        let is_meant = |it: &str| it == id || (it.ends_with('-') && id.starts_with(it));
        let Some(&(place, _)) = PLACES.iter().find(|(_, ids)| ids.split(' ').any(is_meant)) else {
            faults.push(format!("`{id}` is neither on the tour nor in the list of places"));
            continue;
        };
        let text = sample(&id, arguments);
        let card = Card::<()>::new("");
        let card = match place {
            Title => Card::new(&text),
            Remark => card.remark(&text),
            Note { rows } => card.note(&text, CREAM, rows),
            _ => card.button((), &text),
        };
        match place {
            Title | Remark | Note { .. } | Button => {
                reader.read(|canvas| card.draw(canvas, Focus::default()))
            }
            Notice => {
                let mut notices = Notices::default();
                notices.tell(text);
                reader.read(|canvas| notices.draw(canvas));
            }
            Advice => reader.read(|canvas| {
                draw_note(canvas, &Hint::new(["Up"], &text), advice_place(canvas, &[]))
            }),
            Serving => reader.read(|canvas| Prompt::new(text.clone()).draw(canvas)),
            Like(other) => match said.get(other).and_then(|it| reader.proof().styles.get(it)) {
                Some(&style) => reader.read(|canvas| {
                    canvas.paragraph(&text, vec2(CANVAS.x / 2.0, 100.0), style.centred());
                }),
                None => faults.push(format!("`{other}` is not on the tour")),
            },
            Nowhere => {}
        }
    }
    faults
}

fn sample(id: &str, arguments: BTreeSet<String>) -> String {
    let given = |message: Message, name: String| match WORDY
        .iter()
        .find(|(names, _)| names.split(' ').any(|it| it == name))
    {
        Some(&(_, words)) => message.with(name.leak(), words),
        None => message.with(name.leak(), 88),
    };
    arguments.into_iter().fold(Message::new(format_args!("{id}")), given).translated()
}

/// Each one's id, and the names of its arguments.
fn messages() -> Vec<(String, BTreeSet<String>)> {
    let mut messages: Vec<(String, BTreeSet<String>)> = Vec::new();
    for file in fs::read_dir("assets/languages/en").unwrap() {
        let source = fs::read_to_string(file.unwrap().path()).unwrap();
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if let Some((id, _)) = line.split_once(" =").filter(|_| !line.starts_with(' ')) {
                messages.push((id.into(), BTreeSet::new()));
            }
            let names =
                line.split('$').skip(1).filter_map(|rest| rest.split([' ', '}', ',', ')']).next());
            if let Some((_, arguments)) = messages.last_mut() {
                arguments.extend(names.map(String::from));
            }
        }
    }
    messages.retain(|(id, _)| !id.starts_with('-'));
    messages
}
