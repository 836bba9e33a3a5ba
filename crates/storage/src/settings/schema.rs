//! The lines of the settings file, format 3: each one's name, and what its value may be.
//!
//! Each format only adds lines and values to the last, so one reader serves all.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::RangeInclusive;

use language::Tag;
use rules::game::latch::ButtonModes;
use rules::game::pong::{Format, HANDICAPS, POINTS};
use toml::Value;

use super::bindings::Keys;
use super::buttons::{Button, Buttons};
use super::control::Control;
use super::key_names::{key_named, name_of_key};
use super::model::{
    GAME_SPEEDS, KEY_SPEEDS, MAX_PLAYER_NAME_CHARS, MOUSE_SENSITIVITIES, Settings, TEXT_SIZES,
    VOLUMES, player_name,
};
use crate::words::Spelling;

pub const FORMAT: i64 = 4;
const SYSTEM: &str = "system";

/// One setting, as the file sees it.
pub trait Field {
    fn value(&self) -> Value;
    /// Takes the TOML that stands after the `=`. Changes nothing unless it is as `expected`.
    fn set(&mut self, typed: &str) -> Option<()>;
    fn expected(&self) -> String;
}

/// Every setting with its name, in the order of a new file.
pub fn fields(settings: &mut Settings) -> Vec<(&'static str, Box<dyn Field + '_>)> {
    // No `..`, so that a new setting does not compile without a line.
    let Settings {
        language,
        effects_volume,
        music_volume,
        game_speed,
        key_speed,
        mouse_sensitivity,
        text_size,
        button_modes: ButtonModes { whistle, fire, hurry },
        rumble,
        frame_limit,
        style,
        muted,
        fullscreen,
        reduced_motion,
        high_contrast,
        aim_line,
        knows_whistle,
        learnt,
        help,
        difficulty,
        birds,
        pong_players: [pong_left, pong_right],
        pong_layout,
        pong_format: Format { points, handicap },
        names: [first_name, second_name],
        player_name,
        keys,
    } = settings;
    let mut fields: Vec<(_, Box<dyn Field>)> = vec![
        ("language", Box::new(Language(language))),
        ("effects_volume", Box::new(Whole(&mut effects_volume.0, VOLUMES))),
        ("music_volume", Box::new(Whole(&mut music_volume.0, VOLUMES))),
        ("muted", Box::new(Switch(muted))),
        ("fullscreen", Box::new(Switch(fullscreen))),
        ("reduced_motion", Box::new(Switch(reduced_motion))),
        ("high_contrast", Box::new(Switch(high_contrast))),
        ("aim_line", Box::new(Switch(aim_line))),
        ("rumble", Box::new(Switch(rumble))),
        ("knows_whistle", Box::new(Switch(knows_whistle))),
        ("learnt", Box::new(Several(learnt))),
        ("game_speed", Box::new(Whole(&mut game_speed.0, GAME_SPEEDS))),
        ("key_speed", Box::new(Whole(&mut key_speed.0, KEY_SPEEDS))),
        ("mouse_sensitivity", Box::new(Whole(&mut mouse_sensitivity.0, MOUSE_SENSITIVITIES))),
        ("text_size", Box::new(Whole(&mut text_size.0, TEXT_SIZES))),
        ("whistle", Box::new(Choice(whistle))),
        ("fire", Box::new(Choice(fire))),
        ("hurry", Box::new(Among(hurry, ButtonModes::FOR_HURRY))),
        ("frame_limit", Box::new(Choice(frame_limit))),
        ("look", Box::new(Choice(style))),
        ("help", Box::new(Choice(help))),
        ("difficulty", Box::new(Choice(difficulty))),
        ("birds", Box::new(Choice(birds))),
        ("pong_left", Box::new(Choice(pong_left))),
        ("pong_right", Box::new(Choice(pong_right))),
        ("pong_layout", Box::new(Choice(pong_layout))),
        ("pong_points", Box::new(Whole(points, POINTS))),
        ("pong_handicap", Box::new(Whole(handicap, HANDICAPS))),
        ("player_name", Box::new(Name(player_name))),
        ("first_name", Box::new(Name(first_name))),
        ("second_name", Box::new(Name(second_name))),
    ];
    for (control, keys) in Control::ALL.into_iter().zip(&mut keys.keys) {
        fields.push((control.word(), Box::new(Binding(keys))));
    }
    for (button, work) in Button::rebindable().zip(&mut keys.buttons.0) {
        fields.push((button.word(), Box::new(Work(work))));
    }
    fields
}

fn parse_in_any_case(typed: &str) -> Option<Value> {
    typed.to_ascii_lowercase().parse().ok()
}

struct Whole<'a, T>(&'a mut T, RangeInclusive<T>);

impl<T: Copy + PartialOrd + Display + Into<i64> + TryFrom<i64>> Field for Whole<'_, T> {
    fn value(&self) -> Value {
        Value::Integer((*self.0).into())
    }

    fn set(&mut self, typed: &str) -> Option<()> {
        let number = T::try_from(parse_in_any_case(typed)?.as_integer()?).ok()?;
        self.1.contains(&number).then(|| *self.0 = number)
    }

    fn expected(&self) -> String {
        format!("a whole number from {} to {}", self.1.start(), self.1.end())
    }
}

struct Switch<'a>(&'a mut bool);

impl Field for Switch<'_> {
    fn value(&self) -> Value {
        Value::Boolean(*self.0)
    }

    fn set(&mut self, typed: &str) -> Option<()> {
        *self.0 = parse_in_any_case(typed)?.as_bool()?;
        Some(())
    }

    fn expected(&self) -> String {
        "true or false".into()
    }
}

struct Choice<'a, T>(&'a mut T);

impl<T: Spelling> Field for Choice<'_, T> {
    fn value(&self) -> Value {
        // A choice that is a number needs no quotes.
        self.0.word().parse().map_or_else(|_| self.0.word().into(), Value::Integer)
    }

    fn set(&mut self, typed: &str) -> Option<()> {
        *self.0 = T::from_word(parse_in_any_case(typed)?.as_str().unwrap_or(typed))?;
        Some(())
    }

    fn expected(&self) -> String {
        T::listing()
    }
}

/// A choice of only some of its type's values.
struct Among<'a, T: 'static>(&'a mut T, &'static [T]);

impl<T: Spelling + PartialEq> Field for Among<'_, T> {
    fn value(&self) -> Value {
        self.0.word().into()
    }

    fn set(&mut self, typed: &str) -> Option<()> {
        let choice = T::from_word(parse_in_any_case(typed)?.as_str()?)?;
        self.1.contains(&choice).then(|| *self.0 = choice)
    }

    fn expected(&self) -> String {
        format!("one of {}", Vec::from_iter(self.1.iter().map(|it| it.word())).join(", "))
    }
}

/// What a button of the mouse or the gamepad does.
struct Work<'a>(&'a mut Option<Control>);

fn word_for(work: Option<Control>) -> &'static str {
    work.map_or("nothing", |control| control.word().trim_start_matches("key_"))
}

impl Field for Work<'_> {
    fn value(&self) -> Value {
        word_for(*self.0).into()
    }

    fn set(&mut self, typed: &str) -> Option<()> {
        let value = parse_in_any_case(typed)?;
        let word = value.as_str()?.trim();
        *self.0 = Buttons::WORK.into_iter().find(|&work| word_for(work) == word)?;
        Some(())
    }

    fn expected(&self) -> String {
        format!("one of {}", Buttons::WORK.map(word_for).join(", "))
    }
}

struct Several<'a, T>(&'a mut BTreeSet<T>);

impl<T: Spelling + Ord> Field for Several<'_, T> {
    fn value(&self) -> Value {
        Value::Array(self.0.iter().map(|choice| choice.word().into()).collect())
    }

    fn set(&mut self, typed: &str) -> Option<()> {
        let words = parse_in_any_case(typed)?;
        let choices = words.as_array()?.iter().map(|word| T::from_word(word.as_str()?));
        *self.0 = choices.collect::<Option<_>>()?;
        Some(())
    }

    fn expected(&self) -> String {
        format!("a list, in which each is {}", T::listing())
    }
}

struct Language<'a>(&'a mut Option<Tag>);

impl Field for Language<'_> {
    fn value(&self) -> Value {
        self.0.as_ref().map_or(SYSTEM.into(), |tag| tag.to_string().into())
    }

    fn set(&mut self, typed: &str) -> Option<()> {
        *self.0 = match parse_in_any_case(typed)?.as_str()?.trim() {
            SYSTEM => None,
            tag => Some(tag.parse().ok()?),
        };
        Some(())
    }

    fn expected(&self) -> String {
        format!(r#""{SYSTEM}", or a language such as "de" or "pt-BR""#)
    }
}

struct Name<'a>(&'a mut String);

impl Field for Name<'_> {
    fn value(&self) -> Value {
        self.0.as_str().into()
    }

    fn set(&mut self, typed: &str) -> Option<()> {
        let value: Value = typed.parse().ok()?;
        let name = value.as_str()?.trim();
        (name.chars().count() <= MAX_PLAYER_NAME_CHARS).then(|| *self.0 = player_name(name))
    }

    fn expected(&self) -> String {
        format!("text of up to {MAX_PLAYER_NAME_CHARS} characters")
    }
}

struct Binding<'a>(&'a mut Keys);

impl Field for Binding<'_> {
    fn value(&self) -> Value {
        Value::Array(self.0.iter().map(|key| name_of_key(key).into()).collect())
    }

    fn set(&mut self, typed: &str) -> Option<()> {
        let names = match parse_in_any_case(typed)? {
            Value::Array(names) if names.len() <= 2 => names,
            name => vec![name],
        };
        let keys = names.iter().map(|name| key_named(name.as_str()?));
        *self.0 = Keys::of(keys.collect::<Option<Vec<_>>>()?)?;
        Some(())
    }

    fn expected(&self) -> String {
        r#"one or two keys, such as ["Num1", "LShift"]"#.into()
    }
}
