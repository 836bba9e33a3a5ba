//! A boss's phase of a step. Every boss rests, announces an attack and makes it; each has a trick
//! of its own, in a file of its own; and the answer to that trick lays it open to the flock.

mod bear;
mod dragon;
mod fox;
mod octopus;
mod vulture;

use physics::collision::Shape;
use physics::flock::Bird;
use physics::geometry::{Circle, Vec2};

use super::boss::{Boss, SNATCH_RADIUS, WARNING_TIME};
use super::seat::Seat;
use super::state::{Breakout, FallingDrop, Phase};
use crate::game::flight::{Hit, Obstacle};
use crate::game::{Deed, Event, Input, Means, SeatId, Ticks};
use crate::level::{BossKind, DropKind};

const POINTS_PER_DAMAGE: u32 = 200;
/// With the birds away, the ball does this many times the damage.
const LONE_BALL: u32 = 2;
const WINCE: Ticks = Ticks::from_seconds(0.3);
/// For driving it into its next phase.
const REWARD: DropKind = DropKind::ExtraBall;

/// What sets one fight apart. The boss is out of the board while these have it.
struct Trick {
    /// Where its attack would fall now. `None` if it would come to nothing.
    aim: fn(&Breakout, &Boss) -> Option<Vec2>,
    /// Whether the aim keeps up with its mark during the warning.
    is_tracking: bool,
    attack: fn(&mut Breakout, &mut Boss, Vec2, &mut Vec<Event>),
    /// In every tick.
    work: fn(&mut Breakout, &mut Boss, &mut Vec<Event>),
}

fn trick_of(kind: BossKind) -> Trick {
    match kind {
        BossKind::Fox => fox::TRICK,
        BossKind::Octopus => octopus::TRICK,
        BossKind::Vulture => vulture::TRICK,
        BossKind::Bear => bear::TRICK,
        BossKind::Dragon => dragon::TRICK,
    }
}

impl Breakout {
    pub(super) fn work_boss(&mut self, events: &mut Vec<Event>) {
        let Some(mut boss) = self.boss.take() else { return };
        let trick = trick_of(boss.kind);
        boss.sore.count_down();
        boss.sally.iter_mut().for_each(|sally| sally.age.count_up());
        (trick.work)(self, &mut boss, events);
        boss.open.count_down();
        if self.phase == Phase::Playing && boss.sally.is_none() && boss.health > 0 {
            self.take_turn(&mut boss, &trick, events);
        }
        self.boss = Some(boss);
    }

    /// Sending the birds away is no answer to an attack on them: it falls at once.
    pub(super) fn attack_before_birds_leave(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        let is_after_birds = |boss: &mut Boss| {
            boss.aim.is_some() && matches!(boss.kind, BossKind::Fox | BossKind::Bear)
        };
        if self.birds.is_pressed_by(inputs)
            && let Some(mut boss) = self.boss.take_if(is_after_birds)
        {
            let trick = trick_of(boss.kind);
            boss.left = Ticks::ZERO;
            self.take_turn(&mut boss, &trick, events);
            self.boss = Some(boss);
        }
    }

    /// Each bird stings once, so a big volley always counts for more.
    pub(super) fn bird_hits_boss(&mut self, index: usize, hit: &Hit, events: &mut Vec<Event>) {
        let Some(boss) = &self.boss else { return };
        let is_an_empty_house = boss.kind == BossKind::Fox && hit.contact.what == Obstacle::Hide;
        let tumbler = &mut self.birds.tumbling[index];
        if boss.is_open() && !is_an_empty_house && tumbler.blows < u8::MAX {
            (tumbler.left, tumbler.blows) = (Ticks(1), u8::MAX);
            let (owner, species) = (tumbler.owner, tumbler.bird.species);
            self.hurt_boss(owner, Means::Bird(Some(species)), hit.point(), events);
        }
    }

    /// It was hit `at` a place where that hurts.
    pub(super) fn hurt_boss(
        &mut self,
        seat: SeatId,
        with: Means,
        at: Vec2,
        events: &mut Vec<Event>,
    ) {
        let Some(mut boss) = self.boss.take() else { return };
        let ball_damage = self.seat(seat).rules.ball_damage;
        let damage = match with {
            Means::Ball if self.birds.are_in() => ball_damage,
            Means::Ball => ball_damage * LONE_BALL,
            Means::Bird(_) if boss.kind == BossKind::Dragon => dragon::sting(self, seat),
            Means::Bird(_) | Means::Shot | Means::Blast => 1,
        };
        self.wound(&mut boss, seat, damage, at, events);
        if boss.kind == BossKind::Fox {
            fox::startle(self, &mut boss, events);
        }
        if with == Means::Ball {
            self.free_captives(&mut boss, events);
        }
        self.boss = Some(boss);
    }

    fn take_turn(&mut self, boss: &mut Boss, trick: &Trick, events: &mut Vec<Event>) {
        if trick.is_tracking && boss.aim.is_some() {
            boss.aim = (trick.aim)(self, boss).or(boss.aim);
        }
        // It begins nothing while it reels.
        if (boss.aim.is_none() && boss.open > Ticks::ZERO) || !boss.left.count_down() {
            return;
        }
        let at = boss.centre();
        if let Some(aim) = boss.aim {
            boss.rest();
            events.push(Event::Boss { deed: Deed::Attacked, at });
            return (trick.attack)(self, boss, aim, events);
        }
        if self.seats.len() > 1 {
            boss.quarry = self.random.pick(&SeatId::BOTH);
        }
        if let Some(aim) = (trick.aim)(self, boss) {
            (boss.aim, boss.left) = (Some(aim), WARNING_TIME);
            events.push(Event::Boss { deed: Deed::Warned, at });
        }
    }

    fn wound(
        &mut self,
        boss: &mut Boss,
        seat: SeatId,
        damage: u32,
        at: Vec2,
        events: &mut Vec<Event>,
    ) {
        let (phase, damage) = (boss.phase_index(), damage.min(boss.health));
        if damage == 0 {
            return;
        }
        boss.health -= damage;
        let Seat { score, rules, .. } = &mut self.seats[seat.0];
        score.extend_combo(rules);
        score.earn(POINTS_PER_DAMAGE * damage * score.multiplier(rules), rules);
        let deed = match boss.health {
            0 => Deed::Beaten,
            _ if boss.phase_index() != phase => Deed::Enraged,
            // The stings of one volley are told of as one hit.
            _ if boss.sore > Ticks::ZERO => return,
            _ => Deed::Hurt,
        };
        boss.sore = WINCE;
        events.push(Event::Boss { deed, at });
        if deed == Deed::Enraged {
            self.drops.push(FallingDrop::new(REWARD, at, seat));
        }
    }

    /// Its trick has been answered.
    fn stagger(&mut self, boss: &mut Boss, time: Ticks, events: &mut Vec<Event>) {
        if boss.open == Ticks::ZERO {
            events.push(Event::Boss { deed: Deed::Staggered, at: boss.centre() });
        }
        boss.open = boss.open.max(time);
        boss.rest();
        self.free_captives(boss, events);
    }

    fn free_captives(&mut self, boss: &mut Boss, events: &mut Vec<Event>) {
        let (captives, most, at) = (boss.captives, self.base_rules.most_freed, boss.centre());
        boss.captives = captives.birds().skip(most).collect();
        for species in captives.birds().take(most) {
            self.birds.restore(species, at, &mut self.random);
            events.extend(self.birds.are_in().then_some(Event::BirdFreed { at, species }));
        }
    }

    /// Takes birds from round this `place` out of the flock. It leaves at least half to fight with.
    fn snatch(&mut self, place: Vec2, events: &mut Vec<Event>) -> Vec<Bird> {
        let mut birds = self.birds_near(place);
        birds.truncate(self.base_rules.most_snatched.min(self.birds.roster.total() / 2));
        for &bird in &birds {
            self.birds.lose(bird);
            events.push(Event::BirdLeft(bird));
        }
        birds
    }

    fn take_captives(&mut self, boss: &mut Boss, place: Vec2, events: &mut Vec<Event>) {
        boss.captives = boss
            .captives
            .birds()
            .chain(self.snatch(place, events).iter().map(|it| it.species))
            .collect();
    }

    fn thick_of_the_flock(&self) -> Option<Vec2> {
        // It need not look at every bird of a large flock.
        let sample = self.birds.flock.birds().step_by(self.base_rules.brood as usize);
        sample.map(|bird| bird.body.centre).max_by_key(|&place| self.birds_near(place).len())
    }

    fn birds_near(&self, place: Vec2) -> Vec<Bird> {
        let ring = Circle::new(place, SNATCH_RADIUS);
        self.birds
            .flock
            .birds_in(ring.bounds())
            .filter(|bird| ring.contains(bird.body.centre))
            .collect()
    }

    fn is_clear_of_balls(&self, shape: Shape) -> bool {
        self.balls.iter().all(|ball| shape.contact(ball.body.circle()).is_none())
    }

    /// Lets a bad drop fall, if the difficulty has them.
    fn throw_down(&mut self, kind: DropKind, from: Vec2, boss: &Boss) {
        self.drops.extend(self.allows(kind).then(|| FallingDrop::new(kind, from, boss.quarry)));
    }
}
