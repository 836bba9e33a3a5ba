use std::fs;

use tempfile::TempDir;

use crate::{Languages, Message, Tag, message, speak, tr};

fn tag(text: &str) -> Tag {
    text.parse().unwrap()
}

/// Speaks the language of `file`, which the player has added. Gives its faults, without the path.
fn add_and_speak(file: &str, contents: impl AsRef<[u8]>) -> Vec<String> {
    let (home, (language, name)) = (TempDir::new().unwrap(), file.split_once('/').unwrap());
    let folder = home.path().join(language);
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join(name), contents).unwrap();
    let languages = Languages::with_those_in(home.path().into());
    let faults = speak(&languages, &languages.nearest(&tag(language)).unwrap());
    let said = |fault: &Message| fault.to_string()[folder.as_os_str().len() + 1..].to_owned();
    faults.iter().map(said).collect()
}

#[test]
fn the_window_gets_the_language_in_use_and_a_terminal_gets_english() {
    let page = message!("page", page = 2, pages = message!("back"));
    assert_eq!(page.translated(), "Page 2 of Back");
    speak(&Languages::BUILT_IN, &tag("de"));
    assert_eq!([page.translated(), page.to_string()], ["Seite 2 von Zurück", "Page 2 of Back"]);
}

#[test]
fn the_first_wanted_language_that_there_is_wins() {
    let best = |wanted: &[&str]| Languages::BUILT_IN.first_of(wanted.iter().copied().map(tag));
    assert_eq!(best(&["ja-JP", "de-AT", "fr"]), tag("de"));
    assert_eq!(best(&[" PT_pt.UTF-8"]), tag("pt-BR"));
    assert_eq!(best(&["en-GB", "ru"]), tag("en"));
    assert_eq!(best(&["ja"]), tag("en"));
}

#[test]
fn an_added_language_falls_back_on_english_for_what_it_lacks_or_has_wrong() {
    let text = "back = Indietro\npage = Pagina { $pagina }\non = { oops\noff = No\n";
    assert_eq!(
        add_and_speak("it/mine.ftl", text),
        ["mine.ftl:3: this message is not valid Fluent."]
    );
    assert_eq!(
        [tr!("back"), tr!("page", page = 1, pages = 2), tr!("on"), tr!("off"), tr!("settings")],
        ["Indietro", "Page 1 of 2", "On", "No", "Settings"]
    );
}

#[test]
fn an_added_file_corrects_a_built_in_language_however_it_was_saved() {
    let text = "\u{feff}back = Volta\r\n\r\non =\r\n    Sim,\r\n    é  \r\n";
    let utf16 = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [text.as_bytes(), &utf16] {
        assert!(add_and_speak("pt_br/Mine.FTL", bytes).is_empty());
        assert_eq!([tr!("back"), tr!("on"), tr!("settings")], ["Volta", "Sim, é", "Ajustes"]);
    }
}

#[test]
fn a_file_that_cannot_be_used_is_named_with_the_cause() {
    assert_eq!(add_and_speak("it/a.ftl", b"back = \xe9"), ["a.ftl: save this file as UTF-8."]);
    assert_eq!(
        add_and_speak("it/a.ftl", "#".repeat(300_000)),
        ["a.ftl: the file is over the limit of 256 KiB."]
    );
}

#[test]
fn nesting_may_reach_its_limit_but_not_pass_it() {
    let nested = |depth| format!("back = {}\"Su\"{}\n", "{".repeat(depth), "}".repeat(depth));
    assert!(add_and_speak("it/a.ftl", nested(40).repeat(2)).is_empty());
    assert_eq!(tr!("back"), "Su");
    let calls = |call: &str| format!("back = {{{}", call.repeat(20_000));
    for (text, line) in [(nested(20_000), 1), (calls("F(\")}\", "), 1), (calls("F(\n"), 40)] {
        let notice = format!("a.ftl:{line}: a message is over the limit of 40 opening brackets.");
        assert_eq!(add_and_speak("it/a.ftl", text), [notice]);
    }
}
