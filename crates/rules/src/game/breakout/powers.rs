//! What each species does when it is bowled into a brick.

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
/// A hop gives a parrot at least this long to reach its next brick.
const HOP_TIME: Ticks = Ticks::from_seconds(0.5);

impl Powers {
    /// How many bricks a bird can damage before it rejoins the flock.
    fn most_blows(self, species: Species) -> u8 {
        let own = match species {
            Species::Chick | Species::Chicken => 3,
            Species::Owl | Species::Parrot => 1 + self.uses(species),
            Species::Duck | Species::Penguin => 1,
        };
        own + self.extra_blows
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
        // A brick that comes back, or heals, could be milked for eggs for ever.
        let is_barren =
            self.bricks.get(cell).and_then(|it| it.origin).is_none_or(BrickKind::can_heal);
        if tumbler.blows >= powers.most_blows(species)
            || self.strike_with(&tumbler, cell, events) == Harm::None
        {
            return;
        }
        tumbler.blows += 1;
        if tumbler.blows == powers.most_blows(species) {
            tumbler.left = Ticks(1);
        }
        if tumbler.blows <= powers.uses(species) && !(is_barren && species == Species::Chicken) {
            self.use_power(&mut tumbler, cell, hit, events);
            events.push(Event::PowerUsed(tumbler.bird));
        }
        self.birds.tumbling[index] = tumbler;
    }

    fn powers_of(&self, tumbler: &Tumbler) -> Powers {
        self.seat(tumbler.owner).rules.powers
    }

    fn use_power(&mut self, tumbler: &mut Tumbler, cell: Cell, hit: &Hit, events: &mut Vec<Event>) {
        let (speed, powers) = (hit.incoming.length(), self.powers_of(tumbler));
        match tumbler.bird.species {
            Species::Chick if powers.chicks_explode => {
                let cause = Cause::Player(tumbler.owner);
                self.fuses.push(Fuse { cell, left: FUSE, cause, charge: Charge::Pop });
            }
            // Its power is its time in the air.
            Species::Chick => {}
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
        let blow = match tumbler.bird.species {
            Species::Owl if self.powers_of(tumbler).has_talons => Blow::Talon,
            species => Blow::Ordinary(Means::Bird(Some(species))),
        };
        self.strike(cell, blow, Cause::Player(tumbler.owner), events)
    }
}
