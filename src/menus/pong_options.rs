//! The choices for a match of Pong, as rows of another screen. They are remembered.

use language::tr;
use rules::bot::PlayerKind;
use rules::game::SeatId;
use rules::game::birds::Presence;
use rules::game::pong::Layout;
use storage::Settings;
use strum::VariantArray;

use crate::driver::{GameKind, GameSpec};
use crate::ui::widget::{Gesture, on_off};

/// The winning scores that are offered.
const LENGTHS: [u8; 6] = [3, 5, 7, 11, 15, 21];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PongOption {
    Player(SeatId),
    Points,
    Handicap,
    Bumpers,
    Birds,
}

impl PongOption {
    pub const PLAYERS: [Self; 2] = [Self::Player(SeatId::FIRST), Self::Player(SeatId::SECOND)];
    pub const RULES: [Self; 4] = [Self::Points, Self::Handicap, Self::Bumpers, Self::Birds];

    pub fn label(self) -> String {
        match self {
            Self::Player(SeatId::FIRST) => tr!("left"),
            Self::Player(_) => tr!("right"),
            Self::Points => tr!("pong-match"),
            Self::Handicap => tr!("pong-handicap"),
            Self::Bumpers => tr!("pong-bumpers"),
            Self::Birds => tr!("birds"),
        }
    }

    pub fn value(self, settings: &Settings) -> String {
        match self {
            Self::Player(side) => title_of(settings.pong_players[side.0]),
            Self::Points => tr!("first-to", points = settings.pong_format.points),
            Self::Handicap => match settings.pong_format.handicap {
                0 => tr!("pong-no-handicap"),
                points @ 1.. => tr!("pong-left-ahead", points),
                points => tr!("pong-right-ahead", points = points.unsigned_abs()),
            },
            Self::Bumpers => on_off(settings.pong_layout == Layout::Bumpers),
            Self::Birds => on_off(settings.birds == Presence::Invited),
        }
    }

    pub fn change(self, gesture: Gesture, settings: &mut Settings) {
        let Settings {
            pong_players: players, pong_layout: layout, pong_format: format, birds, ..
        } = settings;
        match self {
            Self::Player(side) => {
                players[side.0] = gesture.cycle(PlayerKind::VARIANTS, players[side.0])
            }
            Self::Points => format.points = gesture.cycle(&LENGTHS, format.points),
            Self::Handicap => {
                format.handicap = format.handicap.saturating_add(gesture.steps() as i8)
            }
            Self::Bumpers => *layout = gesture.cycle(&[Layout::Open, Layout::Bumpers], *layout),
            Self::Birds => *birds = gesture.cycle(&[Presence::Away, Presence::Invited], *birds),
        }
        let most = i8::try_from(format.points.saturating_sub(1)).unwrap_or(i8::MAX);
        format.handicap = format.handicap.clamp(-most, most);
    }
}

/// A match between these `players`, by the rules that were last chosen.
pub fn match_of(players: [PlayerKind; 2], settings: &Settings) -> GameSpec {
    let kind = GameKind::Pong(settings.pong_layout, settings.pong_format);
    GameSpec::new(kind, &players, settings.birds)
}

/// Who last played.
pub fn caption(settings: &Settings) -> String {
    match settings.pong_players.map(PlayerKind::skill) {
        [None, None] => tr!("menu-two-people"),
        [Some(_), Some(_)] => tr!("menu-two-computers"),
        [Some(skill), None] | [None, Some(skill)] => tr!("menu-against", skill = skill.name()),
    }
}

pub fn title_of(player: PlayerKind) -> String {
    player.skill().map_or_else(|| tr!("person"), |skill| skill.title().translated())
}
