//! What happened in a tick. Sound, particles and traces are all made from these.

use physics::collision::{Manifold, Shape};
use physics::flock::{Bird, Knock, Species};
use physics::geometry::{Circle, Vec2};
use serde::{Deserialize, Serialize};
use sfml::graphics::FloatRect;

use super::birds::Hybrid;
use super::breakout::Perk;
use super::seat::SeatId;
use crate::level::{BrickKind, DropKind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// An overlap as the resolver found it, before the push-out.
    Contact {
        ball: Circle,
        /// The ball's velocity on the way in.
        incoming: Vec2,
        obstacle: Shape,
        manifold: Manifold,
    },
    Countdown {
        beats_left: u32,
    },
    Served {
        at: Vec2,
    },
    PaddleHit {
        at: Vec2,
    },
    /// A return that was met with a swing.
    Slam {
        at: Vec2,
    },
    WallHit {
        at: Vec2,
    },
    BumperHit {
        at: Vec2,
        bumper: usize,
    },
    BallLost {
        at: Vec2,
    },
    /// A ball that was getting nowhere went back to the paddle.
    BallRecalled {
        from: Vec2,
    },

    PointScored {
        by: SeatId,
    },
    MatchWon {
        by: SeatId,
    },

    /// From 0.
    TurnBegan {
        player: usize,
    },
    /// `kind` is the brick as it was before the hit.
    BrickHit {
        area: FloatRect,
        kind: BrickKind,
    },
    BrickDestroyed {
        area: FloatRect,
        kind: BrickKind,
        cause: Cause,
        with: Means,
        points: u32,
        combo: u32,
    },
    BrickGrown {
        area: FloatRect,
    },
    BrickHealed {
        area: FloatRect,
    },
    Explosion {
        at: Vec2,
    },
    DropCaught {
        at: Vec2,
        kind: DropKind,
    },
    ShotFired {
        at: Vec2,
    },
    Peck {
        at: Vec2,
    },
    /// Few bricks are left.
    FinishBegan,
    Boss {
        deed: Deed,
        at: Vec2,
    },
    /// It crossed the line.
    BrickPassed {
        area: FloatRect,
    },
    LifeLost {
        to: Peril,
    },
    LevelCleared,
    GameOver,

    BirdsCalled,
    BirdsDismissed,
    /// The birds button was pressed where there is no playing without them.
    BirdsNeeded,
    /// So many called birds are going.
    VolleyLoosed {
        at: Vec2,
        birds: u32,
    },
    /// It has ended.
    Volley {
        by: SeatId,
        birds: u32,
        bricks: u32,
    },
    /// The bird is out of play; its flight away is only decoration.
    BirdLeft(Bird),
    /// It was bowled, as this many in a row have been.
    BirdHit {
        bird: Bird,
        by: SeatId,
        chain: u32,
    },
    BirdFreed {
        at: Vec2,
        species: Species,
    },
    /// A bowled bird did what only its species does.
    PowerUsed(Bird),
    BirdPerched {
        at: Vec2,
    },
    BirdBatted(Bird),
    WhistleBegan {
        at: Vec2,
    },
    WhistleEnded,
    OutOfBreath {
        at: Vec2,
    },
    BirdKnock(Knock),
    PerkFired(Perk),
    PerkTaken(Perk),
    Crossed(Hybrid),
    /// From 1.
    StageBegan {
        number: usize,
    },
}

/// What takes a life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Peril {
    Ball,
    Wall,
}

/// What a boss did, or had done to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Warned,
    Attacked,
    Hurt,
    /// Its trick was answered, and it is open to the flock.
    Staggered,
    /// It began another phase.
    Enraged,
    Beaten,
}

/// What destroyed a brick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Means {
    Ball,
    /// One of the flock, or the woodpecker.
    Bird(Option<Species>),
    Shot,
    Blast,
}

/// Who destroyed a brick. A chain of explosions keeps the cause that lit it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Player(SeatId),
    Woodpecker,
}

impl Cause {
    pub fn seat(self) -> Option<SeatId> {
        match self {
            Self::Player(seat) => Some(seat),
            Self::Woodpecker => None,
        }
    }
}
