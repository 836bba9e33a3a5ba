//! Numbers and dates as a player reads them.

use chrono::{Datelike, NaiveDate};
use language::tr;
use rules::game::{Terms, Ticks};
use storage::Era;

/// `text`, and a word on the `terms` unless they are the standard ones.
pub fn marked(text: &str, terms: Terms) -> String {
    match terms {
        Terms::Standard => text.into(),
        Terms::Assisted => tr!("terms-assisted", text),
        Terms::Coop => tr!("terms-coop", text),
        Terms::Practice => tr!("terms-practice", text),
        Terms::Earlier => tr!("terms-earlier", text),
    }
}

/// `text`, and a dagger if it is from before the present rules.
pub fn dated(text: String, era: Era) -> String {
    if era == Era::Current { text } else { text + "†" }
}

/// With the language's mark between the thousands.
pub fn grouped(number: u64) -> String {
    match number {
        ..1_000 => number.to_string(),
        _ => {
            tr!("thousands", high = grouped(number / 1_000), low = format!("{:03}", number % 1_000))
        }
    }
}

/// To this many `places`, with the language's mark before them.
pub fn decimal(number: f32, places: usize) -> String {
    with_decimal_mark(format!("{number:.places$}"))
}

/// As `decimal`, to as many places as it has.
pub fn exact(number: f32) -> String {
    with_decimal_mark(number.to_string())
}

fn with_decimal_mark(text: String) -> String {
    match text.split_once('.') {
        Some((whole, fraction)) => tr!("decimal", whole, fraction),
        None => text,
    }
}

/// Minutes and seconds.
pub fn clock(time: Ticks) -> String {
    let seconds = time.0 / Ticks::PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// As `clock`, with tenths of a second.
pub fn fine_clock(time: Ticks) -> String {
    tr!("decimal", whole = clock(time), fraction = tenths(time) % 10)
}

/// The whole tenths of a second in a `time`.
pub fn tenths(time: Ticks) -> i64 {
    i64::from(time.0) * 10 / i64::from(Ticks::PER_SECOND)
}

/// So many `tenths` of a second, in seconds and with a sign.
pub fn gap(tenths: i64) -> String {
    let sign = ["−", "±", "+"][(tenths.signum() + 1) as usize];
    format!("{sign}{}", decimal(tenths.abs() as f32 / 10.0, 1))
}

pub fn date(date: NaiveDate) -> String {
    let (year, month) = (date.year(), date.month());
    tr!("date", day = format!("{:02}", date.day()), month = tr!("month-{month}"), year)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_are_grouped_and_times_are_minutes_and_seconds() {
        assert_eq!([999, 1_000, 12_003_040].map(grouped), ["999", "1,000", "12,003,040"]);
        assert_eq!(clock(Ticks::from_seconds(65.9)), "1:05");
    }

    #[test]
    fn tenths_gaps_and_dates_follow_the_language() {
        let day = "2027-03-05".parse().unwrap();
        let said = || [fine_clock(Ticks::from_seconds(65.95)), gap(-12), gap(0), date(day)];
        assert_eq!(said(), ["1:05.9", "−1.2", "±0.0", "05 Mar 2027"]);
        language::speak(&language::Languages::BUILT_IN, &"de".parse().unwrap());
        assert_eq!(said(), ["1:05,9", "−1,2", "±0,0", "05.03.2027"]);
    }

    #[test]
    fn a_decimal_has_the_languages_mark() {
        assert_eq!(decimal(1.0, 1), "1.0");
        for tag in ["de", "es", "fr", "pt-BR", "ru"] {
            language::speak(&language::Languages::BUILT_IN, &tag.parse().unwrap());
            assert_eq!(
                [decimal(1.0, 1), decimal(-0.707, 2), exact(3.0), exact(2.25)],
                ["1,0", "-0,71", "3", "2,25"]
            );
        }
    }
}
