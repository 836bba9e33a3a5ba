//! What a blow does to a brick, and what a destroyed brick leaves behind.

use physics::collision::{Cell, Shape};
use physics::flock::Species;
use physics::geometry::Bounds;
use physics::random::Random;

use super::bricks::Brick;
use super::seat::Seat;
use super::state::{Breakout, Charge, Fuse};
use super::tuning::FUSE;
use crate::game::{Cause, Event, Means, SeatId};
use crate::level::layout::WALL_LINE;
use crate::level::{Armour, BrickKind, Quirk, Scale};

/// A longer chain earns no more for each brick.
const BEST_PAID_CHAIN: u32 = 20;
/// In bricks of the first scale.
const DENT_RADIUS: f32 = 0.6;
const BLAST_RADIUS: f32 = 1.5;
const SPROUTS: [BrickKind; 4] =
    [BrickKind::Green, BrickKind::Yellow, BrickKind::Blue, BrickKind::Purple];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Blow {
    Ordinary(Means),
    /// A weak ball's failure.
    Feeble,
    Energy,
    /// The explosive ball: its victim explodes, whatever it was.
    Explosive,
    Blast,
    /// An owl's, which no toughness stops.
    Talon,
    Peck,
}

impl Blow {
    fn means(self) -> Means {
        match self {
            Self::Ordinary(means) => means,
            Self::Feeble | Self::Energy | Self::Explosive => Means::Ball,
            Self::Blast => Means::Blast,
            Self::Talon => Means::Bird(Some(Species::Owl)),
            Self::Peck => Means::Bird(None),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Harm {
    Done,
    None,
}

impl Breakout {
    pub(super) fn strike(
        &mut self,
        cell: Cell,
        blow: Blow,
        cause: Cause,
        events: &mut Vec<Event>,
    ) -> Harm {
        // What has yet to come into the field is out of reach.
        let Some(Brick { kind, origin, .. }) =
            self.bricks.get(cell).filter(|it| it.area().bottom() > 0.0)
        else {
            return Harm::None;
        };
        if !matches!(blow, Blow::Blast | Blow::Peck) {
            events.push(Event::BrickHit { area: self.bricks.area_of(cell), kind });
        }
        match (blow, kind.spec().armour) {
            (Blow::Peck, _) | (Blow::Energy, Armour::Steel) => {
                self.destroy(cell, blow, cause, events)
            }
            (Blow::Feeble, _) | (_, Armour::Steel | Armour::Wall) => return Harm::None,
            (Blow::Ordinary(_), Armour::WearsTo(worn)) => {
                self.bricks.put(cell, worn, origin);
                self.woodpecker.note_damage();
                if let Cause::Player(seat) = cause {
                    let Seat { score, rules, .. } = &mut self.seats[seat.0];
                    score.extend_combo(rules);
                }
            }
            (_, Armour::Breaks | Armour::WearsTo(_)) => self.destroy(cell, blow, cause, events),
        }
        Harm::Done
    }

    /// A blow of the ball's size, which takes as much of a fine wall as of a coarse one.
    pub(super) fn dent(
        &mut self,
        cell: Cell,
        blow: Blow,
        cause: Cause,
        events: &mut Vec<Event>,
    ) -> Harm {
        let harm = self.strike(cell, blow, cause, events);
        let round_it = if blow == Blow::Explosive { Blow::Ordinary(Means::Ball) } else { blow };
        for other in self.bricks.within(cell, DENT_RADIUS * self.bricks.scale.number() as f32) {
            self.strike(other, round_it, cause, events);
        }
        harm
    }

    pub(super) fn burn_fuses(&mut self, events: &mut Vec<Event>) {
        let burnt: Vec<Fuse> = self.fuses.extract_if(.., |fuse| fuse.left.count_down()).collect();
        for Fuse { cell, cause, charge, .. } in burnt {
            match charge {
                Charge::Blast => self.explode(cell, self.bricks.scale, cause, events),
                Charge::Pop => self.explode(cell, Scale::One, cause, events),
                Charge::Skim => {
                    _ = self.strike(
                        cell,
                        Blow::Ordinary(Means::Bird(Some(Species::Duck))),
                        cause,
                        events,
                    )
                }
            }
        }
    }

    /// Its blast is as wide in cells as one at this `scale`.
    fn explode(&mut self, cell: Cell, scale: Scale, cause: Cause, events: &mut Vec<Event>) {
        events.push(Event::Explosion { at: self.bricks.area_of(cell).centre() });
        // Chosen first, so that the blast spares what its own victims sprout.
        let victims: Vec<Cell> = self
            .bricks
            .within(cell, BLAST_RADIUS * scale.number() as f32)
            .into_iter()
            .filter(|&cell| self.bricks.get(cell).is_some())
            .collect();
        for victim in victims {
            self.strike(victim, Blow::Blast, cause, events);
        }
    }

    pub(super) fn destroy(
        &mut self,
        cell: Cell,
        blow: Blow,
        cause: Cause,
        events: &mut Vec<Event>,
    ) {
        let Some(brick @ Brick { kind, origin, .. }) = self.bricks.get(cell) else { return };
        let area = brick.area();
        self.bricks.remove(cell);
        let (seat, points) = match cause {
            Cause::Player(seat) => {
                self.woodpecker.note_progress();
                let Seat { paddle, score, rules, .. } = &mut self.seats[seat.0];
                if !matches!(blow.means(), Means::Bird(_)) {
                    paddle.whistle.refill(rules.breath_per_brick);
                }
                if matches!(blow.means(), Means::Bird(Some(_)) | Means::Blast) {
                    self.birds.credit_volley(seat);
                }
                score.extend_combo(rules);
                // Bowling pays by the brick, of which there are only so many.
                let chain = if matches!(blow.means(), Means::Bird(_)) {
                    self.birds.chain.length
                } else {
                    0
                };
                let bonus = rules.points_per_bird * chain.min(BEST_PAID_CHAIN);
                let worth =
                    origin.map_or(0, |it| it.spec().points * score.multiplier(rules) + bonus);
                (seat, score.earn(worth / rules.bricks_per_share, rules))
            }
            Cause::Woodpecker => (SeatId::FIRST, 0),
        };
        if kind.is_required() {
            self.tally.destroyed = self.tally.destroyed.saturating_add(1);
            self.tally.pecked =
                self.tally.pecked.saturating_add((cause == Cause::Woodpecker).into());
        }
        let combo = self.seat(seat).score.combo;
        events.push(Event::BrickDestroyed { area, kind, cause, with: blow.means(), points, combo });
        if origin.is_some() {
            self.release_drop(cell, kind, seat);
        }
        if let Some(species) = kind.captive().filter(|_| self.birds.are_in()) {
            self.birds.recruit(species, Some(area.centre()), &mut self.random);
            events.push(Event::BirdFreed { at: area.centre(), species });
        }

        match if blow == Blow::Explosive { Quirk::Explodes } else { kind.spec().quirk } {
            Quirk::Explodes => {
                self.fuses.push(Fuse { cell, left: FUSE, cause, charge: Charge::Blast })
            }
            // The woodpecker came to shorten the level.
            Quirk::Grows if blow != Blow::Peck => {
                for neighbour in self.bricks.around(cell) {
                    self.grow(neighbour, |random| random.pick(&SPROUTS), Some, events);
                }
            }
            Quirk::Grows | Quirk::None | Quirk::Unseen | Quirk::Scatters | Quirk::Holds(_) => {}
        }
    }

    /// Fills `cell`, unless it holds a brick, ball, bird or bumper.
    pub(in crate::game) fn grow(
        &mut self,
        cell: Cell,
        choose: impl FnOnce(&mut Random) -> BrickKind,
        origin: fn(BrickKind) -> Option<BrickKind>,
        events: &mut Vec<Event>,
    ) {
        let area = self.bricks.area_of(cell);
        let is_taken = (self.balls.iter().map(|ball| ball.body.circle()))
            .chain(self.birds.in_play().map(|bird| bird.body.circle()))
            .chain(self.bumpers.iter().copied())
            .any(|circle| Shape::Rect(area).contact(circle).is_some());
        let is_past_the_line = self.wall.is_some() && area.bottom() > WALL_LINE;
        if !is_taken && !is_past_the_line && self.bricks.get(cell).is_none() {
            let kind = choose(&mut self.random);
            self.bricks.put(cell, kind, origin(kind));
            events.push(Event::BrickGrown { area });
        }
    }
}
