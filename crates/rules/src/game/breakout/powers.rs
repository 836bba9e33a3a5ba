//! What each species does when it is bowled into a brick. A hybrid does what both of its parents do.

use physics::collision::Cell;
use physics::flock::Species;
use physics::geometry::{Bounds, LEFT, RIGHT, Vec2, Vector};
use sfml::graphics::FloatRect;

use super::damage::{Blow, Harm};
use super::ruleset::Powers;
use super::state::{Breakout, Charge, Fuse};
use super::tuning::FUSE;
use crate::game::birds::Tumbler;
use crate::game::flight::Hit;
use crate::game::{Cause, Event, Means, Ticks};
use crate::level::BrickKind;

/// In units.
const LONGEST_HOP: f32 = 200.0;
/// A factor on a chick's speed, up to so many units per second.
const REBOUND: f32 = 1.3;
const FASTEST_REBOUND: f32 = 1_200.0;
/// A hop gives a parrot at least this long to reach its next brick.
const HOP_TIME: Ticks = Ticks::from_seconds(0.5);

/// Those that break bricks come before those that choose where to fly next.
const ORDER: [Species; 6] = [
    Species::Chick,
    Species::Chicken,
    Species::Penguin,
    Species::Duck,
    Species::Owl,
    Species::Parrot,
];

impl Powers {
    /// How many bricks a bird of one species can damage before it rejoins the flock.
    fn blows(self, species: Species) -> u8 {
        match species {
            Species::Chick | Species::Chicken => 3,
            Species::Owl | Species::Parrot => 1 + self.uses(species),
            Species::Duck | Species::Penguin => 1,
        }
    }

    /// On how many of those it uses its power.
    fn uses(self, species: Species) -> u8 {
        match species {
            Species::Owl => self.pierces,
            Species::Parrot => self.hops,
            Species::Chick | Species::Chicken | Species::Duck | Species::Penguin => 1,
        }
    }
}

impl Breakout {
    /// The bird has already bounced off the brick, as any ball would.
    pub(super) fn bird_hits_brick(
        &mut self,
        index: usize,
        cell: Cell,
        hit: &Hit,
        events: &mut Vec<Event>,
    ) {
        let mut tumbler = self.birds.tumbling[index];
        if self.bricks.get(cell).is_none() {
            // Another bird has just broken it, so this one flies on.
            self.birds.tumbling[index].bird.body.velocity = hit.incoming;
            return;
        }
        let (species, powers) = (tumbler.bird.species, self.powers_of(&tumbler));
        let crosses = self.seat(tumbler.owner).rules.birds.crosses;
        let from_mate = |kind| crosses.mate(kind).map_or(0, |mate| powers.blows(mate));
        let most_blows = powers.blows(species) + from_mate(species) + powers.extra_blows;
        // A brick that comes back, or heals, could be milked for eggs for ever.
        let is_barren =
            self.bricks.get(cell).and_then(|it| it.origin).is_none_or(BrickKind::can_heal);
        if tumbler.blows >= most_blows || self.strike_with(&tumbler, cell, events) == Harm::None {
            return;
        }
        tumbler.blows += 1;
        let (left, blows) = (tumbler.left, tumbler.blows);
        if blows == most_blows {
            tumbler.left = Ticks(1);
        }
        // Each blow that it has from one parent is one more use of the other's power.
        let is_used = |&kind: &Species| {
            crosses.takes_after(species, kind)
                && blows <= powers.uses(kind) + from_mate(kind)
                && !(is_barren && kind == Species::Chicken)
        };
        for kind in ORDER.into_iter().filter(is_used) {
            self.use_power(kind, &mut tumbler, cell, hit, events);
        }
        events.extend(ORDER.iter().any(is_used).then_some(Event::PowerUsed(tumbler.bird)));
        if blows < most_blows {
            tumbler.left = tumbler.left.max(left);
        }
        self.birds.tumbling[index] = tumbler;
    }

    fn powers_of(&self, tumbler: &Tumbler) -> Powers {
        self.seat(tumbler.owner).rules.powers
    }

    fn use_power(
        &mut self,
        kind: Species,
        tumbler: &mut Tumbler,
        cell: Cell,
        hit: &Hit,
        events: &mut Vec<Event>,
    ) {
        let (speed, powers) = (hit.incoming.length(), self.powers_of(tumbler));
        match kind {
            Species::Chick => {
                // Its power is its time in the air, and it makes more of that with each further bounce.
                let velocity = &mut tumbler.bird.body.velocity;
                if tumbler.blows > 1 && speed < FASTEST_REBOUND {
                    *velocity *= REBOUND;
                }
                let pop = Fuse {
                    cell,
                    left: FUSE,
                    cause: Cause::Player(tumbler.owner),
                    charge: Charge::Pop,
                };
                self.fuses.extend(powers.chicks_explode.then_some(pop));
            }
            Species::Chicken => self.lay_egg(tumbler.bird.body.centre, tumbler.owner),
            Species::Duck => {
                self.skim(tumbler, cell, if hit.incoming.x < 0.0 { LEFT } else { RIGHT }, speed)
            }
            Species::Owl if self.bricks.get(cell).is_none() => {
                tumbler.bird.body.velocity = hit.incoming
            }
            Species::Owl => {}
            Species::Parrot => {
                let body = &mut tumbler.bird.body;
                let is_near = |next: &FloatRect| {
                    (next.nearest_to(body.centre) - body.centre).length()
                        < LONGEST_HOP * self.bricks.scale.bird_size()
                };
                if let Some(next) = self.bricks.nearest_required(body.centre).filter(is_near) {
                    body.velocity = (next.centre() - body.centre)
                        .direction_or(hit.contact.manifold.normal)
                        * speed;
                    tumbler.left = tumbler.left.max(HOP_TIME);
                }
            }
            Species::Penguin => {
                let is_under = |other: &Cell| other.row.abs_diff(cell.row) <= powers.flop_rows;
                for beside in self.bricks.around(cell).into_iter().filter(is_under) {
                    self.strike_with(tumbler, beside, events);
                }
            }
        }
    }

    /// The duck flies along the row, and each blow falls as it passes.
    fn skim(&mut self, tumbler: &mut Tumbler, cell: Cell, way: Vec2, speed: f32) {
        let (tiling, cause) = (self.bricks.tiling, Cause::Player(tumbler.owner));
        tumbler.bird.body.velocity = way * speed;
        for step in 1..=self.powers_of(tumbler).skims {
            let distance = f32::from(step) * tiling.cell_size.x;
            tumbler.left = Ticks::from_seconds(distance / speed);
            let next = tiling.cell_at(tiling.bounds_of(cell).centre() + way * distance);
            let next =
                next.filter(|&next| self.bricks.group_of(next) == self.bricks.group_of(cell));
            self.fuses.extend(next.map(|cell| Fuse {
                cell,
                left: tumbler.left,
                cause,
                charge: Charge::Skim,
            }));
        }
    }

    fn strike_with(&mut self, tumbler: &Tumbler, cell: Cell, events: &mut Vec<Event>) -> Harm {
        let (species, rules) = (tumbler.bird.species, &self.seat(tumbler.owner).rules);
        let has_talons =
            rules.powers.has_talons && rules.birds.crosses.takes_after(species, Species::Owl);
        let blow =
            if has_talons { Blow::Talon } else { Blow::Ordinary(Means::Bird(Some(species))) };
        self.strike(cell, blow, Cause::Player(tumbler.owner), events)
    }
}
