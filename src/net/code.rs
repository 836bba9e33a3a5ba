//! What a guest needs in order to join: the host's address, and the code.

use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

use formats::printable;

/// Without I, O, 0 and 1, which are mistaken for each other. 32 of them, so a byte picks fairly.
const LETTERS: &[u8; 32] = b"ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
const USUAL_LENGTH: usize = 6;
const MOST_LETTERS: usize = 32;

/// In capitals and without spaces or punctuation, however it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(String);

impl Code {
    pub fn fresh() -> Self {
        let letter = |byte: u8| char::from(LETTERS[usize::from(byte) % LETTERS.len()]);
        Self(secret_bytes::<USUAL_LENGTH>().map(letter).iter().collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Code {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let typed = text.replace(char::is_whitespace, "");
        let code = typed.replace(|it: char| !it.is_alphanumeric(), "").to_uppercase();
        let is_good =
            (1..=MOST_LETTERS).contains(&code.chars().count()) && printable(&typed) == typed;
        is_good.then_some(Self(code)).ok_or(format!("give 1 to {MOST_LETTERS} letters or digits"))
    }
}

/// It is written as the command that accepts it, so it can be pasted into a terminal too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub address: SocketAddr,
    pub code: Code,
}

impl Invitation {
    /// An address and then a code, among whatever else was copied with them.
    pub fn find_in(text: &str) -> Option<Self> {
        let is_wrapping = |it: char| !it.is_alphanumeric() && it != '[';
        let mut words = text.split_whitespace();
        let address = words.find_map(|word| parse_address(word.trim_matches(is_wrapping)).ok())?;
        // Chat programs make one long dash of two hyphens, and may put a space after it.
        let words = words.flat_map(|word| word.split('='));
        let mut codes = words.filter_map(|word| word.parse::<Code>().ok());
        let first = codes.next()?;
        let code = if first.as_str() == "CODE" { codes.next().unwrap_or(first) } else { first };
        Some(Self { address, code })
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "flockout join {} --code {}", self.address, self.code.as_str())
    }
}

/// Numbers only, or `localhost`: no name is looked up.
pub fn parse_address(text: &str) -> Result<SocketAddr, String> {
    let address = text.trim().replacen("localhost:", "127.0.0.1:", 1).parse();
    address.map_err(|_| "give an address in numbers and a port, such as 192.168.1.20:47474".into())
}

/// From the system's generator, which nobody can predict.
pub fn secret_bytes<const COUNT: usize>() -> [u8; COUNT] {
    let mut bytes = [0; COUNT];
    getrandom::fill(&mut bytes).expect("every system that we run on has a generator");
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_the_same_however_it_is_typed() {
        assert_eq!(" k7q-m2x\n".parse(), Ok(Code("K7QM2X".into())));
        for bad in ["", " - ", "a\u{1b}[2J", &"A".repeat(33)] {
            assert!(bad.parse::<Code>().is_err(), "{bad:?}");
        }
        assert_ne!(Code::fresh(), Code::fresh());
    }

    #[test]
    fn an_invitation_is_found_in_the_message_that_carried_it() {
        let address = parse_address("[::1]:47474").unwrap();
        let invitation = Invitation { address, code: "K7QM2X".parse().unwrap() };
        for text in [
            invitation.to_string(),
            format!("Fancy a game? \"{invitation}\". See you!"),
            format!("{invitation}\r\nSee you at eight"),
            format!("Come and play ({invitation})!"),
            "flockout join [::1]:47474 \u{2014}code K7QM2X!".into(),
            "flockout join [::1]:47474 \u{2013} code \u{201c}K7QM2X\u{201d}".into(),
            "[::1]:47474 k7qm2x".into(),
            "[::1]:47474 --code=k7q-m2x".into(),
        ] {
            assert_eq!(Invitation::find_in(&text).as_ref(), Some(&invitation), "{text}");
        }
        for text in ["K7QM2X", "[::1]:47474", "flockout join example:1 --code K7QM2X"] {
            assert_eq!(Invitation::find_in(text), None);
        }
    }
}
