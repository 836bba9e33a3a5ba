//! Reads and writes the settings file, which people edit too. A wrong line costs only its own
//! setting, and a write changes only values, so comments and other copies' changes survive it.

use std::ops::Range;
use std::path::Path;

use formats::Problem;
use formats::text::{Text, line_at};
use toml::de::DeTable;

use super::bindings::Bindings;
use super::control::Control;
use super::key_names::name_of_key;
use super::model::Settings;
use super::schema::{FORMAT, fields};
use crate::disk::{self, write_atomically};
use crate::fault::Fault;
use crate::format::check_format;
use crate::words::Spelling;

const MOST_KIB: u64 = 64;
const NO_BREAK_SPACE: char = '\u{a0}';
const HEADING: &str = "# Flockout's settings. A line that is left out takes its default.\n";

/// Every setting that could be read, and all that is wrong with the rest.
pub fn read(file: &Path) -> (Settings, Result<(), Fault>) {
    match Document::read(file) {
        Ok(Some(document)) => (document.settings.clone(), document.verdict(file)),
        Ok(None) => (Settings::default(), Ok(())),
        Err(problem) => (Settings::default(), Err(problem.into())),
    }
}

/// Carries what changed from `before` to `after` into the file as it stands now.
pub fn merge(file: &Path, before: &Settings, after: &Settings) -> Result<(), Fault> {
    let text = match Document::read(file)? {
        Some(document) => {
            document.verdict(file)?;
            document.with(changes(before, after))
        }
        None => new_file(after),
    };
    Ok(write_atomically(file, text.as_bytes())?)
}

/// Each setting's name, and its value as TOML.
fn lines(settings: &Settings) -> Vec<(&'static str, String)> {
    let mut settings = settings.clone();
    fields(&mut settings).iter().map(|(name, field)| (*name, field.value().to_string())).collect()
}

/// The lines to alter. The keys go as one set, because a mix of two sets could hold a conflict.
fn changes(before: &Settings, after: &Settings) -> Vec<(&'static str, String)> {
    let is_key = |name| Control::from_word(name).is_some();
    let mut unchanged = lines(before);
    unchanged.retain(|&(name, _)| before.keys.keys == after.keys.keys || !is_key(name));
    lines(after).into_iter().filter(|line| !unchanged.contains(line)).collect()
}

fn new_file(settings: &Settings) -> String {
    let mut text = format!("{HEADING}format = {FORMAT}\n");
    let mut previous = String::new();
    for (name, field) in fields(&mut settings.clone()) {
        let expected = field.expected();
        if expected != previous {
            text += &format!("\n# {expected}\n");
        }
        text += &format!("{name} = {}\n", field.value());
        previous = expected;
    }
    text
}

struct Document {
    text: String,
    /// Each name in lower case, and where its value stands in `text`, from top to bottom.
    values: Vec<(String, Range<usize>)>,
    settings: Settings,
    /// Each cause with its line.
    mistakes: Vec<(usize, String)>,
}

impl Document {
    fn read(file: &Path) -> Result<Option<Self>, Problem> {
        let Some(text) = disk::read(file, MOST_KIB)? else { return Ok(None) };
        let mut document = Self::parse(text);
        document.check_format(file)?;
        document.take_values();
        document.check_keys();
        Ok(Some(document))
    }

    fn parse(Text { content: text, flaw }: Text) -> Self {
        // Neither change moves a byte, so a span in the copy is the same span in the text.
        let lowered = text.to_ascii_lowercase().replace(NO_BREAK_SPACE, "  ");
        let (table, errors) = DeTable::parse_recoverable(&lowered);
        let entries = table.get_ref().iter();
        let mut values: Vec<_> =
            entries.map(|(name, value)| (name.get_ref().to_string(), value.span())).collect();
        values.sort_by_key(|(_, span)| span.start);
        let line_of = |error: &toml::de::Error| line_at(&text, error.span().unwrap_or(0..0).start);
        let mut mistakes: Vec<_> =
            errors.iter().map(|error| (line_of(error), error.message().into())).collect();
        mistakes.splice(0..0, flaw.map(|flaw| (flaw.line, flaw.cause.to_string())));
        Self { text, values, settings: Settings::default(), mistakes }
    }

    fn span_of(&self, wanted: &str) -> Option<Range<usize>> {
        self.values.iter().find(|(name, _)| name == wanted).map(|(_, span)| span.clone())
    }

    /// Nothing is taken from a newer format, where the same name may mean something else.
    fn check_format(&self, file: &Path) -> Result<(), Problem> {
        let Some(span) = self.span_of("format") else { return Ok(()) };
        let line = Some(line_at(&self.text, span.start));
        (self.text[span].parse().map_err(|_| format!("write `format = {FORMAT}`")))
            .and_then(|found| check_format(found, FORMAT))
            .map_err(|cause| Problem { file: file.into(), line, cause: cause.into() })
    }

    fn take_values(&mut self) {
        let mut fields = fields(&mut self.settings);
        for (name, span) in self.values.iter().filter(|(name, _)| name != "format") {
            let (line, typed) = (line_at(&self.text, span.start), &self.text[span.clone()]);
            if self.mistakes.iter().any(|&(faulty, _)| faulty == line) {
                continue;
            }
            let Some((_, field)) = fields.iter_mut().find(|(known, _)| known == name) else {
                self.mistakes.push((line, format!("there is no setting `{name:.40}`")));
                continue;
            };
            if field.set(typed).is_none() {
                let cause = format!("`{name}` must be {}, not {typed:.40}", field.expected());
                self.mistakes.push((line, cause));
            }
        }
    }

    /// With a conflict there is no telling which control was meant, so all keys are the defaults.
    fn check_keys(&mut self) {
        for control in Control::ALL {
            if control.is_newcomer() && self.span_of(control.word()).is_none() {
                self.settings.keys.give_way(control);
            }
        }
        let keys = &self.settings.keys;
        let defaults = Bindings::default();
        let conflicts = Control::ALL.into_iter().filter_map(|control| {
            let mut chosen =
                keys.keys(control).filter(|key| defaults.keys(control).all(|own| own != *key));
            let (key, rival) =
                chosen.find_map(|key| Some((key, keys.rivals(control, key).next()?)))?;
            let cause = format!("{} is also the key of `{}`", name_of_key(key), rival.word());
            Some((line_at(&self.text, self.span_of(control.word())?.start), cause))
        });
        let conflicts = Vec::from_iter(conflicts);
        if !conflicts.is_empty() {
            self.mistakes.extend(conflicts);
            self.settings.keys.keys = defaults.keys;
        }
    }

    fn verdict(&self, file: &Path) -> Result<(), Fault> {
        let mut mistakes = self.mistakes.clone();
        // After a line's first mistake, the parser only stumbles on.
        mistakes.sort_by_key(|&(line, _)| line);
        mistakes.dedup_by_key(|&mut (line, _)| line);
        let problem = |(line, cause)| Problem { line: Some(line), ..Problem::of(file, cause) };
        let problems = Vec::from_iter(mistakes.into_iter().map(problem));
        if problems.is_empty() { Ok(()) } else { Err(Fault::Unreadable(problems)) }
    }

    /// The text with these values in place. Those that have no line yet go at the end.
    fn with(&self, mut changes: Vec<(&str, String)>) -> String {
        let mut text = self.text.clone();
        changes.insert(0, ("format", FORMAT.to_string()));
        // From the bottom up, so that the spans still to come do not move.
        for (name, span) in self.values.iter().rev() {
            if let Some(index) = changes.iter().position(|(changed, _)| changed == name) {
                text.replace_range(span.clone(), &changes.remove(index).1);
            }
        }
        let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
        if !text.is_empty() && !text.ends_with('\n') {
            text += newline;
        }
        text.extend(changes.iter().map(|(name, value)| format!("{name} = {value}{newline}")));
        text
    }
}
