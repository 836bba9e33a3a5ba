//! The words that the window shows, in the player's language. They are written in Fluent, in
//! `assets/languages/`, and the code knows only their ids.
//!
//! `tr!("page", page = 2, pages)` gives text at once, in the language in use. `message!` takes the
//! same arguments and leaves the language open, for what may also reach a terminal. An id may
//! capture a variable, as in `tr!("drop-{key}")`.

mod catalogue;
mod languages;
#[cfg(test)]
mod tests;
mod utterance;

pub use catalogue::{overhear, speak};
pub use languages::{Languages, Tag};
pub use utterance::Message;

#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new(format_args!($id))
            $(.with(stringify!($name), $crate::argument!($name $($value)?)))*
    };
}

#[macro_export]
macro_rules! tr {
    ($($message:tt)*) => { $crate::message!($($message)*).translated() };
}

/// A name alone stands for the variable of that name.
#[doc(hidden)]
#[macro_export]
macro_rules! argument {
    ($name:ident) => {
        $name
    };
    ($name:ident $value:expr) => {
        $value
    };
}
