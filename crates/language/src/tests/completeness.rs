//! Holds the built-in languages to each other, and English to the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use crate::{Languages, Tag, speak};

type Names = BTreeSet<String>;

fn leading_name(text: &str) -> &str {
    text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_').next().unwrap()
}

/// Each message's id, and its text. Terms are each language's own business.
fn messages(tag: &Tag) -> BTreeMap<String, String> {
    let mut entries: Vec<String> = Vec::new();
    for source in Languages::BUILT_IN.sources(tag) {
        for line in source.text.unwrap().lines().filter(|line| !line.starts_with('#')) {
            match entries.last_mut() {
                Some(entry) if line.is_empty() || line.starts_with([' ', '}']) => *entry += line,
                _ => entries.push(line.into()),
            }
        }
    }
    let mut messages = BTreeMap::new();
    for (id, text) in entries.iter().filter_map(|entry| entry.split_once(" =")) {
        assert!(messages.insert(id.to_owned(), text.to_owned()).is_none(), "{tag}: `{id}` twice");
    }
    messages.retain(|id, _| !id.starts_with('-'));
    messages
}

fn arguments(text: &str) -> Names {
    text.split('$').skip(1).map(|rest| leading_name(rest).into()).collect()
}

/// The id of each call of `tr!` or `message!` in `folder`, with the names of its arguments.
fn calls(folder: &Path) -> Vec<(String, Names)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() && !path.ends_with("tests") {
            found.extend(calls(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let source = fs::read_to_string(path).unwrap();
            let code = String::from_iter(source.lines().filter(|it| !it.trim().starts_with("//")));
            let starts = ["tr!(", "message!("].into_iter().flat_map(|it| code.match_indices(it));
            let starts = starts.filter(|&(at, _)| !code[..at].ends_with(char::is_alphanumeric));
            found.extend(starts.filter_map(|(at, name)| call(&code[at + name.len()..])));
        }
    }
    found
}

/// `code` starts just inside the call's brackets.
fn call(code: &str) -> Option<(String, Names)> {
    let (id, rest) = code.trim_start().strip_prefix('"')?.split_once('"')?;
    let (mut names, mut depth, mut is_quoted) = (Names::new(), 0, false);
    for (at, letter) in rest.char_indices() {
        match letter {
            '"' => is_quoted ^= true,
            _ if is_quoted => {}
            ')' if depth == 0 => break,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => _ = names.insert(leading_name(rest[at + 1..].trim_start()).into()),
            _ => {}
        }
    }
    names.remove("");
    Some((id.into(), names))
}

/// A call's id may have one variable in it, which stands for anything.
fn is_called(id: &str, pattern: &str) -> bool {
    match (pattern.split_once('{'), pattern.split_once('}')) {
        (Some((start, _)), Some((_, end))) => id.starts_with(start) && id.ends_with(end),
        _ => id == pattern,
    }
}

#[test]
fn the_six_languages_are_built_in_and_parse() {
    let tags = Languages::BUILT_IN.tags();
    assert_eq!(
        Vec::from_iter(tags.iter().map(Tag::to_string)),
        ["de", "en", "es", "fr", "pt-BR", "ru"]
    );
    tags.iter().for_each(|tag| assert_eq!(speak(&Languages::BUILT_IN, tag), []));
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let outline = |tag: &Tag| {
        BTreeSet::from_iter(messages(tag).into_iter().map(|(id, text)| (id, arguments(&text))))
    };
    let english = outline(&Tag::english());
    for tag in Languages::BUILT_IN.tags() {
        let own = outline(&tag);
        let (lacking, extra) =
            (Vec::from_iter(english.difference(&own)), Vec::from_iter(own.difference(&english)));
        assert!(lacking.is_empty() && extra.is_empty(), "{tag} lacks {lacking:?}, has {extra:?}");
    }
}

#[test]
fn every_russian_plural_has_its_three_forms() {
    for (id, text) in messages(&"ru".parse().unwrap()) {
        let count = |form| text.matches(form).count();
        assert!(count("[few]") <= count("[one]"), "{id}");
        assert!(count("[one]") <= count("[many]") + count("*[other]"), "{id}");
    }
}

#[test]
fn the_source_uses_every_message_and_no_other() {
    let (english, calls) = (
        messages(&Tag::english()),
        ["../../src", "../../crates"].map(|it| calls(Path::new(it))).concat(),
    );
    let mut faults = Vec::new();
    for (pattern, given) in &calls {
        let mut meant = english.iter().filter(|(id, _)| is_called(id, pattern));
        let is_family = pattern.contains('{');
        let suits = |needed: Names| needed == *given || (is_family && needed.is_subset(given));
        if !meant.any(|(_, text)| suits(arguments(text))) {
            faults.push(format!("no message `{pattern}` takes {given:?}"));
        }
    }
    let unused = english.keys().filter(|id| !calls.iter().any(|(it, _)| is_called(id, it)));
    faults.extend(unused.map(|id| format!("`{id}` is not used")));
    assert!(faults.is_empty(), "{faults:#?}");
}
