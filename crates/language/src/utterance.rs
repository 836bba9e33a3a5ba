//! Something to say, in a language that is chosen later.

use std::borrow::Cow;
use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};

use super::catalogue::{self, Locale};

/// It displays in English, as a terminal gets it. The window shows it `translated`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Message(Content);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Content {
    Fluent {
        id: Cow<'static, str>,
        arguments: Vec<(&'static str, Message)>,
    },
    /// The same in every language: a name, a path, or the words of a library.
    Verbatim(String),
    /// As an argument, it chooses a plural form.
    Number(i64),
}

impl Message {
    pub fn new(id: fmt::Arguments) -> Self {
        let id = id.as_str().map_or_else(|| id.to_string().into(), Cow::Borrowed);
        Self(Content::Fluent { id, arguments: Vec::new() })
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Self>) -> Self {
        if let Content::Fluent { arguments, .. } = &mut self.0 {
            arguments.push((name, value.into()));
        }
        self
    }

    pub fn translated(&self) -> String {
        self.said_in(Locale::InUse)
    }

    /// For an id that is made from data, and so may name no message.
    pub fn if_known(self) -> Option<Self> {
        match &self.0 {
            Content::Fluent { id, .. } if !catalogue::knows(id) => None,
            _ => Some(self),
        }
    }

    fn said_in(&self, locale: Locale) -> String {
        match &self.0 {
            Content::Fluent { id, arguments } => {
                let values = arguments.iter().map(|(name, value)| (*name, value.value_in(locale)));
                catalogue::say(locale, id, &FluentArgs::from_iter(values))
            }
            Content::Verbatim(text) => text.clone(),
            Content::Number(number) => number.to_string(),
        }
    }

    fn value_in(&self, locale: Locale) -> FluentValue<'_> {
        match &self.0 {
            Content::Fluent { .. } => self.said_in(locale).into(),
            Content::Verbatim(text) => text.as_str().into(),
            Content::Number(number) => number.into(),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&self.said_in(Locale::English))
    }
}

impl From<&Self> for Message {
    fn from(message: &Self) -> Self {
        message.clone()
    }
}

macro_rules! verbatim_from {
    ($($text:ty),*) => {$(
        impl From<$text> for Message {
            fn from(text: $text) -> Self {
                Self(Content::Verbatim(text.to_string()))
            }
        }
    )*};
}

macro_rules! number_from {
    ($($number:ty),*) => {$(
        impl From<$number> for Message {
            fn from(number: $number) -> Self {
                Self(Content::Number(number as i64))
            }
        }
    )*};
}

verbatim_from!(&str, String, &String, char, std::path::Display<'_>);
number_from!(u8, u16, u32, u64, usize, i8, i32, i64);
