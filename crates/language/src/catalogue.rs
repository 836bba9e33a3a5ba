//! The messages of one language, and which language is in use.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::languages::{Languages, Source, Tag};
use super::{Message, message};

/// Parsed only once it is needed, which a whole translation may never make it.
static ENGLISH: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::load(&Languages::BUILT_IN, &Tag::english()).0);

thread_local! {
    /// Only the window's thread has one. Any other speaks English, as does a run with no window.
    static IN_USE: RefCell<Option<Catalogue>> = const { RefCell::new(None) };
    static OVERHEARD: RefCell<Option<BTreeMap<String, String>>> = const { RefCell::new(None) };
}

#[derive(Clone, Copy)]
pub(super) enum Locale {
    English,
    InUse,
}

/// From now on, this thread translates into `tag`. Gives what is wrong with that language's files.
pub fn speak(languages: &Languages, tag: &Tag) -> Vec<Message> {
    let (catalogue, faults) = Catalogue::load(languages, tag);
    IN_USE.set(Some(catalogue));
    faults
}

/// All that this thread translates while it `works`, by id. It shows what a test has left out.
pub fn overhear(works: impl FnOnce()) -> BTreeMap<String, String> {
    OVERHEARD.set(Some(BTreeMap::new()));
    works();
    OVERHEARD.take().unwrap_or_default()
}

/// A message that a translation lacks, or has wrong, is said in English.
pub(super) fn say(locale: Locale, id: &str, arguments: &FluentArgs) -> String {
    let translation = match locale {
        Locale::English => None,
        Locale::InUse => IN_USE.with_borrow(|in_use| in_use.as_ref()?.say(id, arguments)),
    };
    if let Some(text) = &translation {
        OVERHEARD
            .with_borrow_mut(|all| all.as_mut().map(|all| all.insert(id.into(), text.clone())));
    }
    translation.or_else(|| ENGLISH.say(id, arguments)).unwrap_or_else(|| {
        if cfg!(debug_assertions) {
            panic!("no message `{id}` takes {arguments:?}");
        }
        format!("[{id}]")
    })
}

/// English has every message that there is.
pub(super) fn knows(id: &str) -> bool {
    ENGLISH.0.has_message(id)
}

struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    /// A mistake costs only the message that it is in.
    fn load(languages: &Languages, tag: &Tag) -> (Self, Vec<Message>) {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.0.clone()]);
        // The marks that isolate an argument are for right-to-left text, which is not laid out.
        bundle.set_use_isolating(false);
        let mut faults = Vec::new();
        for Source { file, text } in languages.sources(tag) {
            match text.map(FluentResource::try_new) {
                Ok(Ok(resource)) => bundle.add_resource_overriding(resource),
                Ok(Err((rest, mistakes))) => {
                    let start = mistakes.first().and_then(|mistake| mistake.slice.clone());
                    let before = rest.source().bytes().take(start.map_or(0, |entry| entry.start));
                    let line = 1 + before.filter(|&byte| byte == b'\n').count();
                    faults.push(message!("language-mistake", file = file.display(), line));
                    bundle.add_resource_overriding(rest);
                }
                Err(fault) => faults.push(fault),
            }
        }
        (Self(bundle), faults)
    }

    fn say(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let (pattern, mut errors) = (self.0.get_message(id)?.value()?, Vec::new());
        let text = self.0.format_pattern(pattern, Some(arguments), &mut errors);
        // A long message is broken into lines for the file's sake. The window wraps it afresh.
        errors.is_empty().then(|| text.replace('\n', " "))
    }
}
