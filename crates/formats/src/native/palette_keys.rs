//! The `[palette]` table: a colour for the symbol of any plain brick.

use language::{Message, message};
use rules::level::{BrickKind, Paint, Palette, Rgb};
use strum::VariantArray;

/// One line of the table.
pub fn entry(symbol: &str, colour: &str) -> Result<(Paint, Rgb), Message> {
    let paint =
        symbol.trim().parse().ok().and_then(BrickKind::from_symbol).and_then(|it| it.spec().paint);
    let paint = paint.ok_or_else(|| {
        let known = Vec::from_iter(Paint::VARIANTS.iter().map(|&it| symbol_of(it).to_string()));
        message!("problem-unknown-paint", wanted = symbol, known = known.join(", "))
    })?;
    let digits = colour.trim().strip_prefix('#').unwrap_or(colour.trim());
    let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    let number = u32::from_str_radix(digits, 16).ok().filter(|_| is_hex);
    let [_, channels @ ..] =
        number.ok_or(message!("problem-bad-colour", wanted = colour))?.to_be_bytes();
    Ok((paint, Rgb(channels)))
}

/// The table, unless it would be empty.
pub fn to_toml(palette: Palette) -> String {
    let lines = String::from_iter(Paint::VARIANTS.iter().filter_map(|&paint| {
        Some(format!("{} = \"{}\"\n", symbol_of(paint), palette.own(paint)?))
    }));
    if lines.is_empty() { lines } else { format!("\n[palette]\n{lines}") }
}

fn symbol_of(paint: Paint) -> char {
    BrickKind::painted(paint).spec().symbol
}
