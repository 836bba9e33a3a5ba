//! What the people at two machines go by.

use rules::game::SeatId;
use storage::MAX_PLAYER_NAME_CHARS;

use crate::ui::shell::Shell;

/// Tells the other player from this one, when they have one name.
const NAMESAKE: &str = " 2";

/// By seat; either may be blank. `None` unless somebody is at the other end.
pub fn names(shell: &Shell) -> Option<[String; 2]> {
    let room = shell.room.as_ref()?;
    let own = shell.settings().own_name();
    let other = told_apart(room.partner()?.name, own);
    Some(SeatId::BOTH.map(|seat| if seat == room.seat() { own.into() } else { other.clone() }))
}

fn told_apart(other: String, own: &str) -> String {
    if other.is_empty() || other.to_lowercase() != own.to_lowercase() {
        return other;
    }
    String::from_iter(other.chars().take(MAX_PLAYER_NAME_CHARS - NAMESAKE.len())) + NAMESAKE
}
