//! Values that are checked as they are read, so that a wrong one is reported with its line.

use rules::level::DropKind;
use serde::{Deserialize, Serialize};

/// A finite number from `LEAST` to `MOST`. It is written with the digits that restore its bits.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "f32")]
pub struct Real<const LEAST: i16, const MOST: i16>(pub f32);

impl<const LEAST: i16, const MOST: i16> TryFrom<f32> for Real<LEAST, MOST> {
    type Error = String;

    fn try_from(number: f32) -> Result<Self, String> {
        if (f32::from(LEAST)..=f32::from(MOST)).contains(&number) {
            Ok(Self(number))
        } else {
            Err(format!("{number:?} is not from {LEAST} to {MOST}"))
        }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Count<const MOST: u32>(pub u32);

impl<const MOST: u32> TryFrom<u32> for Count<MOST> {
    type Error = String;

    fn try_from(count: u32) -> Result<Self, String> {
        if count <= MOST { Ok(Self(count)) } else { Err(format!("{count} is over {MOST}")) }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Vec<T>")]
pub struct List<T, const MOST: usize>(pub Vec<T>);

impl<T, const MOST: usize> TryFrom<Vec<T>> for List<T, MOST> {
    type Error = String;

    fn try_from(items: Vec<T>) -> Result<Self, String> {
        match items.len() {
            length if length <= MOST => Ok(Self(items)),
            length => Err(format!("this list has {length} items; the limit is {MOST}")),
        }
    }
}

impl<T, const MOST: usize> FromIterator<T> for List<T, MOST> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(items.into_iter().collect())
    }
}

impl<T, const MOST: usize> List<T, MOST> {
    pub fn map<U, C: FromIterator<U>>(self, convert: impl FnMut(T) -> U) -> C {
        self.0.into_iter().map(convert).collect()
    }
}

/// A drop, by its symbol in level files.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
pub struct DropSymbol(pub DropKind);

impl TryFrom<char> for DropSymbol {
    type Error = String;

    fn try_from(symbol: char) -> Result<Self, String> {
        DropKind::from_symbol(symbol).map(Self).ok_or_else(|| format!("`{symbol}` is no drop"))
    }
}

impl From<DropSymbol> for char {
    fn from(drop: DropSymbol) -> Self {
        drop.0.spec().symbol
    }
}
