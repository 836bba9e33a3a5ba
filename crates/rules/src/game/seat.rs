//! The places at a game. Each has a paddle and takes one input a tick.

/// Counted from 0, in the order of a game's inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatId(pub usize);

impl SeatId {
    pub const FIRST: Self = Self(0);
}

/// A seat at Pong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn of(seat: SeatId) -> Self {
        Self::BOTH[seat.0]
    }

    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// Its place in a pair that lists the left first.
    pub fn index(self) -> usize {
        self as usize
    }

    pub fn seat(self) -> SeatId {
        SeatId(self.index())
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}

/// A seat at Versus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Bottom,
    Top,
}

impl End {
    pub const BOTH: [Self; 2] = [Self::Bottom, Self::Top];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    /// Its place in a pair that lists the bottom first.
    pub fn index(self) -> usize {
        self as usize
    }

    pub fn seat(self) -> SeatId {
        SeatId(self.index())
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Bottom => "bottom",
            Self::Top => "top",
        }
    }
}
