//! Which sound each event makes, and where.

use physics::geometry::{Bounds, Vec2};
use rules::game::{Deed, Event, Peril};
use rules::level::{Armour, Nature};

use super::tally::rank_of;
use crate::ui::audio::{Audio, Cue};
use crate::ui::paint::{CANVAS, Camera};

/// Plays `events` of a field that is seen through `camera`. What is out of sight is not heard.
pub fn play(events: &[Event], camera: Camera, audio: &mut Audio) {
    /// The ball is lost just outside the field.
    const EARSHOT: f32 = 50.0;
    for (cue, place) in events.iter().filter_map(cue) {
        if place.is_none_or(|place| camera.visible().grown(EARSHOT).contains(place)) {
            audio.play(cue, place.map_or(0.0, |place| pan(camera.project(place))));
        }
    }
}

/// The stereo position of a place on the canvas.
pub fn pan(place: Vec2) -> f32 {
    2.0 * place.x / CANVAS.x - 1.0
}

fn cue(event: &Event) -> Option<(Cue, Option<Vec2>)> {
    let (cue, at) = match *event {
        Event::Countdown { .. } | Event::TurnBegan { .. } => return Some((Cue::Countdown, None)),
        Event::PointScored { .. } => return Some((Cue::Point, None)),
        Event::FinishBegan => return Some((Cue::Callout { rank: 3 }, None)),
        Event::Boss { deed, at } => match deed {
            Deed::Warned => (Cue::Warning, at),
            Deed::Attacked | Deed::Enraged => (Cue::Roar, at),
            Deed::Hurt => (Cue::Bumper, at),
            Deed::Staggered => (Cue::Callout { rank: 5 }, at),
            Deed::Beaten => (Cue::Explosion, at),
        },
        Event::LevelCleared => return Some((Cue::Win, None)),
        Event::GameOver => return Some((Cue::Lose, None)),
        Event::BirdsCalled | Event::BirdsDismissed => return Some((Cue::Flutter, None)),
        Event::Served { at } | Event::BallRecalled { from: at } => (Cue::Serve, at),
        Event::PaddleHit { at } => (Cue::Paddle, at),
        Event::WallHit { at } => (Cue::Wall, at),
        Event::BumperHit { at, .. } => (Cue::Bumper, at),
        Event::BallLost { at } => (Cue::BallLost, at),
        Event::BrickHit { area, kind } => match kind.spec().armour {
            Armour::Breaks => return None,
            Armour::WearsTo(_) => (Cue::Crack, area.centre()),
            Armour::Steel | Armour::Wall => (Cue::Steel, area.centre()),
        },
        Event::BrickDestroyed { area, combo, .. } => (Cue::Break { combo }, area.centre()),
        Event::BrickPassed { area } => (Cue::Thud, area.centre()),
        Event::LifeLost { to: Peril::Wall } => return Some((Cue::Roar, None)),
        Event::BirdsNeeded => return Some((Cue::MenuBack, None)),
        Event::VolleyLoosed { at, birds } => (Cue::Rush { rank: rank_of(birds) }, at),
        Event::Volley { birds, bricks, .. } => {
            let rank = rank_of(birds.max(bricks));
            return (rank > 0).then(|| (Cue::Callout { rank: 2 * rank - 1 }, None));
        }
        Event::PerkTaken(_) | Event::Crossed(_) => return Some((Cue::Freed, None)),
        Event::StageBegan { .. } => return Some((Cue::Flutter, None)),
        Event::PerkFired(_) | Event::WhistleEnded => return None,
        Event::BrickGrown { area } => (Cue::Grow, area.centre()),
        Event::Explosion { at } | Event::Slam { at } => (Cue::Explosion, at),
        Event::DropCaught { at, kind } if kind.spec().nature == Nature::Bad => (Cue::BadDrop, at),
        Event::DropCaught { at, .. } => (Cue::GoodDrop, at),
        Event::ShotFired { at } => (Cue::Shot, at),
        Event::Peck { at } => (Cue::Peck, at),
        Event::BirdHit { bird, chain, .. } => (Cue::Bowl { chain }, bird.body.centre),
        Event::PowerUsed(bird) | Event::BirdBatted(bird) => {
            (Cue::Call(bird.species), bird.body.centre)
        }
        Event::BirdFreed { at, .. } => (Cue::Freed, at),
        Event::BirdPerched { at } => (Cue::Flutter, at),
        Event::WhistleBegan { at } => (Cue::Whistle, at),
        Event::OutOfBreath { at } => (Cue::Winded, at),
        Event::BirdKnock(knock) => (Cue::Knock, knock.at),
        // Whether a match ends in cheers depends on who was playing.
        Event::MatchWon { .. } => return None,
        Event::Contact { .. }
        | Event::LifeLost { .. }
        | Event::BrickHealed { .. }
        | Event::BirdLeft(_) => return None,
    };
    Some((cue, Some(at)))
}
