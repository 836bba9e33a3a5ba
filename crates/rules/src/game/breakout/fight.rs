//! A boss's phase of a step: it rests, announces an attack and makes it; and what hurts it.

use physics::collision::Cell;
use physics::flock::Bird;
use physics::geometry::{Circle, UP, Vec2, Vector};

use super::boss::{Boss, SNATCH_RADIUS, WARNING_TIME, thrown_at};
use super::ruleset::Ruleset;
use super::seat::Seat;
use super::state::{Breakout, FallingDrop, Phase};
use crate::game::{Deed, Event, Input, Means, SeatId, Ticks};
use crate::level::layout::FIELD;
use crate::level::{Attack, BrickKind, DropKind};

const POINTS_PER_DAMAGE: u32 = 200;

const MOST_REBUILT: usize = 8;
/// Of a bird that flees a scream, in units per second.
const FLEEING_SPEED: f32 = 420.0;
/// For driving it into its next phase.
const REWARD: DropKind = DropKind::ExtraBall;

impl Breakout {
    pub(super) fn work_boss(&mut self, events: &mut Vec<Event>) {
        let Some(boss) = &mut self.boss else { return };
        boss.sore.count_down();
        if self.phase != Phase::Playing || !boss.left.count_down() {
            return;
        }
        let (attack, aim, at) = (boss.attack(), boss.aim, boss.centre());
        let next_aim = match aim {
            Some(aim) => {
                self.suffer(attack, aim, events);
                events.push(Event::Boss { deed: Deed::Attacked, at });
                None
            }
            None => self.aim_for(attack),
        };
        let Some(boss) = &mut self.boss else { return };
        match (aim, next_aim) {
            (Some(_), _) => boss.rest(),
            (None, Some(_)) => {
                (boss.aim, boss.left) = (next_aim, WARNING_TIME);
                events.push(Event::Boss { deed: Deed::Warned, at });
            }
            // With nothing to aim it at, it tries the next one in the next tick.
            (None, None) => boss.turn = boss.turn.wrapping_add(1),
        }
    }

    /// Sending the birds away is no answer to an attack on them: it falls at once.
    pub(super) fn attack_before_birds_leave(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        if let Some(boss) = self.boss.as_mut().filter(|boss| boss.aim.is_some())
            && matches!(boss.attack(), Attack::Snatch | Attack::Scream)
            && self.birds.is_pressed_by(inputs)
        {
            boss.left = Ticks::ZERO;
            self.work_boss(events);
        }
    }

    /// The bricks that the boss would put back now.
    pub fn to_be_rebuilt(&self) -> impl Iterator<Item = (Cell, BrickKind)> {
        let blueprint = self.boss.iter().flat_map(|boss| boss.blueprint.iter().copied());
        blueprint
            .filter(|&(cell, _)| self.bricks.get(cell).is_none())
            .take(MOST_REBUILT * self.bricks.scale.area())
    }

    /// A weak point was hit `at` this place.
    pub(super) fn hurt_boss(
        &mut self,
        seat: SeatId,
        with: Means,
        at: Vec2,
        events: &mut Vec<Event>,
    ) {
        let (is_ball, rules) = (with == Means::Ball, &self.seats[seat.0].rules);
        let Ruleset { ball_damage, sting, boss_soreness, most_freed, .. } = *rules;
        let is_open = |boss: &&mut Boss| boss.health > 0 && (is_ball || boss.sore == Ticks::ZERO);
        let Some(boss) = self.boss.as_mut().filter(is_open) else { return };
        let (phase, damage) =
            (boss.phase_index(), boss.health.min(if is_ball { ball_damage } else { sting }));
        (boss.health, boss.sore) = (boss.health - damage, boss_soreness);
        let Seat { score, rules, .. } = &mut self.seats[seat.0];
        score.extend_combo(rules);
        score.earn(POINTS_PER_DAMAGE * damage * score.multiplier(rules), rules);

        let deed = match boss.aim {
            _ if boss.health == 0 => Deed::Beaten,
            _ if boss.phase_index() != phase => Deed::Enraged,
            Some(_) if is_ball => Deed::Staggered,
            _ => Deed::Hurt,
        };
        events.push(Event::Boss { deed, at });
        if deed != Deed::Hurt {
            boss.rest();
        }
        if deed == Deed::Enraged {
            self.drops.push(FallingDrop::new(REWARD, at, seat));
        }
        if is_ball {
            let (captives, most) = (boss.captives, most_freed);
            boss.captives = captives.birds().skip(most).collect();
            for species in captives.birds().take(most) {
                self.birds.restore(species, at, &mut self.random);
                events.extend(self.birds.are_in().then_some(Event::BirdFreed { at, species }));
            }
        }
    }

    /// `None` if the attack would come to nothing.
    fn aim_for(&mut self, attack: Attack) -> Option<Vec2> {
        let seat =
            if self.seats.len() > 1 { self.random.pick(&SeatId::BOTH) } else { SeatId::FIRST };
        let paddle = self.seat(seat).paddle.centre();
        match attack {
            Attack::Snatch => {
                // It need not look at every bird of a large flock to see where they are thickest.
                let places = self
                    .birds
                    .flock
                    .birds()
                    .step_by(self.base_rules.brood as usize)
                    .map(|bird| bird.body.centre);
                places.max_by_key(|&place| self.birds_near(place).len())
            }
            Attack::Scream => self.birds.are_in().then_some(paddle),
            Attack::Throw(kind) => self.allows(kind).then_some(paddle),
            Attack::Rebuild => self.to_be_rebuilt().next().map(|_| paddle),
        }
    }

    fn birds_near(&self, place: Vec2) -> Vec<Bird> {
        let ring = Circle::new(place, SNATCH_RADIUS);
        self.birds
            .flock
            .birds_in(ring.bounds())
            .filter(|bird| ring.contains(bird.body.centre))
            .collect()
    }

    fn suffer(&mut self, attack: Attack, aim: Vec2, events: &mut Vec<Event>) {
        match attack {
            Attack::Snatch => {
                for bird in self.birds_near(aim).into_iter().take(self.base_rules.most_snatched) {
                    self.birds.lose(bird);
                    events.push(Event::BirdLeft(bird));
                    if let Some(Boss { captives, .. }) = &mut self.boss {
                        *captives = captives.plus(bird.species);
                    }
                }
            }
            Attack::Scream => {
                let blowers = self.seats.iter_mut().map(|seat| &mut seat.paddle.whistle);
                blowers.filter(|it| it.is_sounding()).for_each(|it| it.breath = 0.0);
                for mut bird in Vec::from_iter(self.birds.flock.birds()) {
                    bird.body.velocity = (bird.body.centre - aim).direction_or(UP) * FLEEING_SPEED;
                    self.birds.flock.remove(bird.id);
                    self.birds.flock.add(bird);
                }
            }
            Attack::Throw(kind) => {
                let places = thrown_at(aim).into_iter().filter(|it| (0.0..FIELD.x).contains(&it.x));
                self.drops
                    .extend(places.map(|centre| FallingDrop::new(kind, centre, SeatId::FIRST)));
            }
            Attack::Rebuild => {
                for (cell, kind) in Vec::from_iter(self.to_be_rebuilt()) {
                    self.grow(cell, |_| kind, |_| None, events);
                }
            }
        }
    }
}

impl Boss {
    /// Gives up any attack that it has announced.
    pub(super) fn rest(&mut self) {
        self.turn = self.turn.wrapping_add(self.aim.take().is_some().into());
        self.left = Ticks::from_seconds(self.phase().rest_seconds);
    }
}
