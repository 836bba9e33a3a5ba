//! Whole games by the bots, and the figures that they yield. The tests hold a sample to the game's
//! targets; `scripts/figures` prints the full tables, which the manual quotes.

mod campaign;
mod climb;
mod fights;
mod latches;
mod leaders;
mod migration;
mod pong;
mod together;
mod volley;

fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f32::total_cmp);
    values[values.len() / 2]
}

fn percent(part: impl Into<f64>, whole: impl Into<f64>) -> f64 {
    100.0 * part.into() / whole.into().max(1.0)
}

/// From the environment variable `SEEDS`, for a quicker table than the `usual` one.
fn seeds(usual: u64) -> u64 {
    std::env::var("SEEDS").map_or(usual, |count| count.parse().unwrap())
}
