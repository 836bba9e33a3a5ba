//! The way into Breakout that asks nothing: the saved game, or else the furthest level of the campaign.

use std::sync::Arc;

use language::tr;
use rules::game::AnyGame;
use rules::level::{Origin, Pack};
use storage::{Contents, SaveSlot};

use super::levels::Party;
use crate::play;
use crate::ui::screen::Transition;
use crate::ui::shell::Shell;
use crate::view::credit::title;

pub fn quick_start(campaign: &Arc<Pack>, shell: &mut Shell) -> Transition {
    resume(SaveSlot::Solo, shell)
        .unwrap_or_else(|| Party::Alone.play(campaign.clone(), next_level(campaign, shell), shell))
}

/// What `quick_start` will do.
pub fn quick_caption(campaign: &Pack, shell: &mut Shell) -> String {
    saved_caption(SaveSlot::Solo, shell).unwrap_or_else(|| {
        let index = next_level(campaign, shell);
        tr!("menu-level", level = index + 1, name = title(&campaign.entries[index].level))
    })
}

/// It reads the save afresh, since another copy of the game may have played it on.
pub fn resume(slot: SaveSlot, shell: &mut Shell) -> Option<Transition> {
    play::resume(shell.store.saved_game(slot)?, shell).map(Transition::Open)
}

/// What `resume` will do.
pub fn saved_caption(slot: SaveSlot, shell: &mut Shell) -> Option<String> {
    let AnyGame::Breakout(run) = shell.store.saved_game(slot)?.game else { return None };
    Some(match run.pack().origin {
        _ if slot == SaveSlot::Coop => tr!("menu-continue-coop", level = run.index() + 1),
        Origin::Campaign => tr!("menu-continue-level", level = run.index() + 1),
        _ => tr!("menu-continue-pack", pack = &run.pack().name),
    })
}

/// A campaign that has been won begins again.
pub fn next_level(campaign: &Pack, shell: &Shell) -> usize {
    let open = shell.store.records().bests(&Contents::of(campaign)).unlocked();
    (open - 1) % campaign.entries.len()
}
