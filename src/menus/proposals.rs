//! What a host may put on offer in the lobby, and the rows with which they change it.

use std::sync::Arc;

use language::tr;
use physics::random::Seed;
use rules::bot::PlayerKind;
use rules::level::Pack;
use sfml::graphics::FloatRect;
use storage::{PackKey, SaveSlot, Settings};
use strum::VariantArray;

use super::breakout;
use super::levels::{LevelPicker, Party};
use super::more_levels::MoreLevels;
use super::pong_options::{self, PongOption};
use crate::driver::{GameKind, GameSpec, Levels};
use crate::net::Offer;
use crate::ui::screen::Transition;
use crate::ui::shell::Shell;
use crate::ui::widget::{Gesture, Item, column, row};
use crate::view::credit::title;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
enum Kind {
    Pong,
    Versus,
    Coop,
}

impl Kind {
    fn of(spec: &GameSpec) -> Self {
        match spec.kind {
            GameKind::Versus(_) => Self::Versus,
            GameKind::Breakout(..) => Self::Coop,
            _ => Self::Pong,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Game,
    /// Its choice of birds serves Versus too.
    Pong(PongOption),
    Arena,
    Continue,
    Campaign,
    MoreLevels,
}

pub struct Proposals {
    campaign: Arc<Pack>,
    arenas: Arc<Pack>,
    /// The label of the button that continues a game of co-op.
    saved: Option<String>,
}

impl Proposals {
    pub fn new(shell: &mut Shell) -> Self {
        Self {
            campaign: formats::campaign().into(),
            arenas: formats::arenas().into(),
            saved: breakout::saved_caption(SaveSlot::Coop, shell),
        }
    }

    /// For the game on `offer`, from the `first` row down.
    pub fn items<A>(
        &self,
        offer: &Offer,
        first: FloatRect,
        action: fn(Change) -> A,
        settings: &Settings,
    ) -> Vec<Item<A>> {
        let pong = |(line, it): (usize, PongOption)| {
            // A game that the command line gave need not follow the settings.
            let value = it.value(&as_offered(&offer.spec, settings));
            Item::choice(action(Change::Pong(it)), column(first, line), it.label(), value)
        };
        let more = |area| Item::button(action(Change::MoreLevels), area, tr!("packs-title"));
        match &offer.spec.kind {
            GameKind::Versus(levels) => vec![
                Item::choice(action(Change::Arena), first, tr!("together-arena"), numbered(levels)),
                pong((1, PongOption::Birds)),
                more(column(first, 2)),
            ],
            GameKind::Breakout(..) => {
                let saved = self.saved.as_ref().filter(|_| offer.save.is_none());
                let saved =
                    saved.map(|it| Item::button(action(Change::Continue), column(first, 1), it));
                let campaign =
                    Item::button(action(Change::Campaign), row(first, 0, 2), tr!("packs-campaign"));
                [campaign, more(row(first, 1, 2))].into_iter().chain(saved).collect()
            }
            _ => PongOption::RULES.into_iter().enumerate().map(pong).collect(),
        }
    }

    /// `spec` is what is on offer now.
    pub fn change(
        &self,
        change: Change,
        gesture: Gesture,
        mut spec: GameSpec,
        shell: &mut Shell,
    ) -> Transition {
        let kind = Kind::of(&spec);
        let offer = match (change, &mut spec.kind) {
            (Change::Game, _) => self.usual(gesture.cycle(Kind::VARIANTS, kind), shell),
            (Change::Continue, _) => self.usual(Kind::Coop, shell),
            (Change::Campaign, _) => {
                return Transition::open(LevelPicker::new(
                    self.campaign.clone(),
                    Party::Hosted,
                    shell,
                ));
            }
            (Change::MoreLevels, _) => {
                let party = if kind == Kind::Versus { Party::HostedVersus } else { Party::Hosted };
                return Transition::open(MoreLevels::new(party, shell));
            }
            (Change::Arena, GameKind::Versus(Levels { pack, index })) => {
                *index = gesture.cycle_index(*index, pack.entries.len());
                Offer::new(spec, &shell.harness)
            }
            (Change::Arena, _) => return Transition::Stay,
            (Change::Pong(option), _) => {
                shell.store.change_settings(|it| {
                    *it = as_offered(&spec, it);
                    option.change(gesture, it);
                });
                let usual = pong_options::match_of([PlayerKind::Human; 2], shell.settings());
                let spec = if kind == Kind::Pong {
                    usual
                } else {
                    GameSpec { birds: usual.birds, ..spec }
                };
                Offer::new(spec, &shell.harness)
            }
        };
        propose(&offer, shell);
        Transition::Stay
    }

    /// After a game: the same again, or for co-op, the way on.
    pub fn after(&mut self, played: &Offer, shell: &mut Shell) {
        self.saved = breakout::saved_caption(SaveSlot::Coop, shell);
        let offer = match Kind::of(&played.spec) {
            Kind::Coop if played.is_under_way() || self.saved.is_some() => {
                self.usual(Kind::Coop, shell)
            }
            _ => {
                Offer::new(GameSpec { seed: Seed::fresh(), ..played.spec.clone() }, &shell.harness)
            }
        };
        propose(&offer, shell);
    }

    /// What asks nothing more: the last choices, and for co-op the save or else the furthest level.
    fn usual(&self, kind: Kind, shell: &mut Shell) -> Offer {
        let spec = match kind {
            Kind::Pong => pong_options::match_of([PlayerKind::Human; 2], shell.settings()),
            Kind::Versus => Party::HostedVersus.spec(self.arenas.clone(), 0, shell.settings()),
            Kind::Coop => match saved_offer(shell) {
                Some(offer) => return offer,
                None => {
                    let index = breakout::next_level(&self.campaign, shell);
                    Party::Hosted.spec(self.campaign.clone(), index, shell.settings())
                }
            },
        };
        Offer::new(spec, &shell.harness)
    }
}

/// To continue this machine's game of co-op.
pub fn saved_offer(shell: &mut Shell) -> Option<Offer> {
    Offer::of_saved(&shell.store.saved_game(SaveSlot::Coop)?, &shell.harness)
}

/// Says whether the `offer` was taken. If not, the player is told why.
pub fn propose(offer: &Offer, shell: &mut Shell) -> bool {
    let refusal = shell.room.as_mut().and_then(|room| room.propose(offer).err());
    refusal.inspect(|trouble| shell.notices.warn(trouble)).is_none()
}

/// The particulars of an `offer`, each with its label.
pub fn particulars(offer: &Offer, settings: &Settings) -> Vec<(String, String)> {
    let settings = as_offered(&offer.spec, settings);
    let pong = |it: PongOption| (it.label(), it.value(&settings));
    let place = |levels: &Levels| (PackKey::of(&levels.pack).title(), numbered(levels));
    match &offer.spec.kind {
        GameKind::Versus(levels) => {
            vec![(tr!("together-arena"), numbered(levels)), pong(PongOption::Birds)]
        }
        GameKind::Breakout(levels, setup) => {
            let start = if offer.is_under_way() { tr!("lobby-saved") } else { tr!("lobby-new") };
            let difficulty = (tr!("difficulty"), setup.difficulty.name().translated());
            vec![place(levels), difficulty, (tr!("together-game"), start)]
        }
        _ => PongOption::RULES.map(pong).into(),
    }
}

fn numbered(Levels { pack, index }: &Levels) -> String {
    format!("{}. {}", index + 1, title(&pack.entries[*index].level))
}

/// The `settings` that would give this `spec`.
fn as_offered(spec: &GameSpec, settings: &Settings) -> Settings {
    let birds = spec.birds;
    match spec.kind {
        GameKind::Pong(pong_layout, pong_format) => {
            Settings { birds, pong_layout, pong_format, ..settings.clone() }
        }
        _ => Settings { birds, ..settings.clone() },
    }
}
