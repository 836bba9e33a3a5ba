//! Both readers on files damaged at random: each gives valid levels or a real line, and never panics.

use std::path::Path;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{FORMAT_1, SET, assert_survives_saving, seeded};
use crate::{Reading, lbreakout, native};

/// Pieces that mean something to one reader or the other.
#[rustfmt::skip]
const TOKENS: &[&str] = &[
    "\n", "\r\n", "\r", " ", "\t", "'''", "\"\"\"", "\"", "\\", "\\n", "#", "=", ".", "-", "9", "e99",
    "nan", "[", "]", "{", "r", "é", "\u{feff}", "\0", "[[bumpers]]\n", "Level:\n", "Bricks:\n",
    "Bonus:\n", "Version:\n",
];

#[derive(Clone, Debug)]
enum Mutation {
    Insert(&'static str),
    Overwrite(u8),
    /// These many bytes.
    Delete(usize),
    Repeat(usize),
    Truncate,
}

fn mutated(sample: &'static str) -> impl Strategy<Value = String> {
    let mutation = prop_oneof![
        4 => select(TOKENS).prop_map(Mutation::Insert),
        2 => any::<u8>().prop_map(Mutation::Overwrite),
        2 => (1..30_usize).prop_map(Mutation::Delete),
        2 => (1..700_usize).prop_map(Mutation::Repeat),
        1 => Just(Mutation::Truncate),
    ];
    vec((any::<Index>(), mutation), 1..4).prop_map(move |mutations| {
        let mut bytes = sample.as_bytes().to_vec();
        for (place, mutation) in mutations {
            let at = place.index(bytes.len() + 1);
            let span = |length: usize| at..(at + length).min(bytes.len());
            let (old, new) = match mutation {
                Mutation::Insert(token) => (span(0), token.into()),
                Mutation::Overwrite(byte) => (span(1), vec![byte]),
                Mutation::Delete(length) => (span(length), vec![]),
                Mutation::Repeat(length) => (span(0), bytes[span(length)].to_vec()),
                Mutation::Truncate => (span(bytes.len()), vec![]),
            };
            bytes.splice(old, new);
        }
        String::from_utf8_lossy(&bytes).into_owned()
    })
}

fn assert_sound(reading: &Reading, text: &str) {
    assert!(!reading.entries.is_empty() || !reading.problems.is_empty());
    let lines = 1..=text.split('\n').count();
    for problem in &reading.problems {
        assert!(problem.line.is_none_or(|line| lines.contains(&line)), "{problem}");
        assert!(
            !problem.cause.to_string().is_empty()
                && !problem.to_string().contains(char::is_control)
        );
    }
    for (_, entry) in &reading.entries {
        assert_survives_saving(&entry.level);
        let last_row = entry.grid_line.map(|top| top + entry.level.tiles.rows() - 1);
        assert!(last_row.is_none_or(|line| lines.contains(&line)));
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_damaged_level_file_gives_a_valid_level_or_a_real_line(text in mutated(FORMAT_1)) {
        assert_sound(&Reading::from_iter([native::parse(&text, Path::new("a.toml"))]), &text);
    }

    #[test]
    fn a_damaged_set_gives_valid_levels_or_real_lines(text in mutated(SET)) {
        assert_sound(&lbreakout::parse(&text, Path::new("Set")), &text);
    }

    #[test]
    fn no_record_of_a_damaged_set_is_dropped_in_silence(text in mutated(SET)) {
        let Reading { entries, problems, .. } = lbreakout::parse(&text, Path::new("Set"));
        let records = text.matches("\nLevel:\n").count();
        prop_assert!(entries.len() >= records || !problems.is_empty());
    }
}
