//! The perks' phase of a step: what has happened in this tick sets off their reactions. Only a
//! game with one seat has perks.

use physics::geometry::vec2;

use super::perks::{Perks, Reaction, Rule, Trigger};
use super::seat::Seat;
use super::state::{Breakout, FallingDrop, Phase};
use super::tuning::WHOLE_SKY;
use crate::game::birds::Lungs;
use crate::game::{Event, SeatId, Ticks, ball};
use crate::level::deal::GOOD_DROPS;
use crate::level::layout::FIELD;
use crate::level::{DropKind, Nature};

/// As shares of the paddle's reach from its centre: where its middle ends, and its tips begin.
pub const MIDDLE: f32 = 0.3;
pub const TIP: f32 = 0.75;
/// Perks add no ball to this many.
const MOST_BALLS: usize = 2;
/// Birds within this many units of the room that they gather in are hurled.
const SLING_RADIUS: f32 = 150.0;
/// No perk waits for a longer one.
const LONGEST_CHAIN_TRIGGER: u32 = 10;
const SEAT: SeatId = SeatId::FIRST;

impl Breakout {
    /// `combo` is as it stood when the tick began.
    pub(super) fn work_reflexes(&mut self, combo: u32, events: &mut Vec<Event>) {
        if self.base_rules.perks == Perks::NONE {
            return;
        }
        // The list grows as perks react, so one can set off another.
        let mut index = 0;
        while let Some(&event) = events.get(index) {
            if can_be_a_trigger(event) {
                self.react_to(|game, trigger| game.is_set_off(trigger, event), events);
            }
            index += 1;
        }
        let now = self.seat(SEAT).score.combo;
        if now > combo {
            // Both the birds and the bricks of a fine wall add to a combo.
            let worth = self.base_rules.brood * self.bricks.scale.number() as u32;
            let is_passed = |trigger| matches!(trigger, Trigger::Combo(step) if now / (step * worth) > combo / (step * worth));
            self.react_to(|_, trigger| is_passed(trigger), events);
        }
    }

    fn react_to(&mut self, is_met: impl Fn(&Self, Trigger) -> bool, events: &mut Vec<Event>) {
        for (perk, rule) in self.base_rules.perks.rules() {
            if let Rule::When(trigger, reaction) = rule
                && is_met(self, trigger)
                && self.react(reaction, trigger, events)
            {
                events.push(Event::PerkFired(perk));
            }
        }
    }

    fn is_set_off(&self, trigger: Trigger, event: Event) -> bool {
        let Seat { paddle, rules, .. } = self.seat(SEAT);
        match (trigger, event) {
            (Trigger::Middle, Event::PaddleHit { at }) => paddle.offset_of(at).abs() < MIDDLE,
            (Trigger::Tip, Event::PaddleHit { at }) => paddle.offset_of(at).abs() > TIP,
            (Trigger::Ceiling, Event::WallHit { at }) => at.y < ball::RADIUS / 2.0,
            (Trigger::SideWall, Event::WallHit { at }) => {
                at.x.min(FIELD.x - at.x) < ball::RADIUS / 2.0
            }
            (Trigger::Chain(length), Event::BirdHit { chain, .. }) => chain == length,
            (Trigger::CageOpened, Event::BrickDestroyed { kind, .. }) => kind.captive().is_some(),
            (Trigger::WholeVolley, Event::VolleyLoosed { birds, .. }) => {
                self.birds.is_whole(birds as usize)
            }
            (Trigger::PrizeCaught, Event::DropCaught { kind, .. }) => {
                kind != DropKind::Egg && kind.spec().nature == Nature::Good
            }
            (Trigger::EggCaught, Event::DropCaught { kind, .. }) => kind == DropKind::Egg,
            (Trigger::LetGo, Event::WhistleEnded) => true,
            // Or a hoarse player could set it off with every press.
            (Trigger::OutOfBreath, Event::OutOfBreath { .. }) => rules.birds.lungs != Lungs::Lost,
            (Trigger::LastBallLost, Event::BallLost { .. }) => self.balls.is_empty(),
            _ => false,
        }
    }

    /// Says whether it came to anything.
    fn react(&mut self, reaction: Reaction, trigger: Trigger, events: &mut Vec<Event>) -> bool {
        let Seat { paddle, score, rules, swing, .. } = &mut self.seats[SEAT.0];
        match reaction {
            Reaction::Start(effect, seconds) => {
                self.change_effects(SEAT, |it| it.top_up(effect, Ticks::from_seconds(seconds)));
            }
            Reaction::Recruit(chance) if self.birds.are_in() && self.random.chance(chance) => {
                // Each brick of a fine cage holds one bird, and so sets this off.
                self.recruit(if trigger == Trigger::CageOpened { 1 } else { self.base_rules.brood })
            }
            Reaction::Force(force) => swing.add_force(force),
            Reaction::Breathe => paddle.whistle.refill(1.0),
            Reaction::AddBall if (1..MOST_BALLS).contains(&self.balls.len()) => self.add_ball(SEAT),
            Reaction::DropPrize => {
                let centre = vec2(paddle.position, FIELD.y / 2.0);
                self.drops.push(FallingDrop::new(self.random.pick(GOOD_DROPS), centre, SEAT));
            }
            // With no ball, it would only put off the loss.
            Reaction::Stampede | Reaction::Hurl(_) if self.balls.is_empty() => return false,
            Reaction::Stampede => self.stampede(SEAT, WHOLE_SKY, events),
            Reaction::Hurl(breath) if paddle.whistle.breath >= breath => {
                paddle.whistle.refill(-breath);
                let sling = self.birds.gathering(paddle, &rules.birds).grown(SLING_RADIUS);
                self.stampede(SEAT, sling, events);
            }
            Reaction::EndCombo if score.combo > 0 => score.end_combo(),
            Reaction::Rescue(broods)
                if self.birds.in_play().count() >= broods * rules.brood as usize =>
            {
                let count = broods * rules.brood as usize;
                for bird in Vec::from_iter(self.birds.in_play().take(count)) {
                    self.birds.lose(bird);
                    events.push(Event::BirdLeft(bird));
                }
                self.phase = Phase::Serving;
                self.add_ball(SEAT);
            }
            _ => return false,
        }
        true
    }
}

/// A volley is hundreds of events, so those that set off nothing are passed over quickly.
fn can_be_a_trigger(event: Event) -> bool {
    match event {
        Event::BrickDestroyed { kind, .. } => kind.captive().is_some(),
        Event::BirdHit { chain, .. } => chain <= LONGEST_CHAIN_TRIGGER,
        Event::Contact { .. }
        | Event::BirdKnock(_)
        | Event::BrickHit { .. }
        | Event::PowerUsed(_) => false,
        _ => true,
    }
}
