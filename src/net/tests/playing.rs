//! What a player meets once the game is on.

use rules::game::{Checksum, Input, Scene, Steer};

use super::relay::{DEAD, FAIR, FOUL};
use super::*;
use crate::net::event_gate::is_verdict;

struct Person<F>(F);

impl<G, F: FnMut(&G) -> Input + Send> Player<G> for Person<F> {
    fn play(&mut self, game: &G) -> Input {
        self.0(game)
    }
}

fn pushing(strength: f32) -> Input {
    Input { steer: Steer::push(strength), ..Input::default() }
}

/// Both paddles hug the top wall, so it is over soon.
fn idle_pong(seed: Seed, seat: SeatId) -> Entrant<Pong> {
    (pong(seed, seat).0, Box::new(Person(|_: &Pong| pushing(-1.0))))
}

#[test]
fn ones_own_paddle_answers_in_the_very_tick_and_the_ping_is_known() {
    let mut table = Table::new(FOUL, Seed(0), idle_pong);
    table.play(3);
    for (seat, End { room, netplay, harness, .. }) in table.ends.iter_mut().enumerate() {
        let before = netplay.predicted().paddles()[seat].centre().y;
        netplay.advance(pushing(1.0), harness).unwrap();
        assert!(netplay.take_view().unwrap().0.paddles()[seat].centre().y > before);
        let ping = room.partner().unwrap().ping.unwrap();
        assert!((130..210).contains(&ping.as_millis()), "{ping:?}");
    }
}

#[test]
fn a_point_that_was_only_predicted_is_never_presented() {
    // The guest stays out of the way until the last moment, so the host foresees a miss.
    let late = |game: &Pong| {
        let (ball, paddle) = (game.ball().body, game.paddles()[1].centre());
        let seconds = (paddle.x - ball.centre.x) / ball.velocity.x;
        let place = ball.centre.y + ball.velocity.y * seconds;
        let aside = if (0.0..0.12).contains(&seconds) { 0.0 } else { 90.0 };
        Input { steer: Steer::towards(place + aside), ..Input::default() }
    };
    let slow = Weather { delay: 0.33, ..FAIR };
    let mut table = Table::new(slow, Seed(0), pong);
    table.ends[1].bot = Box::new(Person(late));
    let (mut points_taken_back, mut score) = (0, [0, 0]);
    for _ in 0..20 * Ticks::PER_SECOND {
        table.pass(TICK);
        let End { netplay, presented, .. } = &table.ends[0];
        let earlier = std::mem::replace(&mut score, netplay.predicted().score());
        points_taken_back += u32::from(score[0] < earlier[0]);

        let real = netplay.confirmed().score().iter().sum::<u32>() as usize;
        let count = |is_it: fn(&&Event) -> bool| presented.iter().filter(is_it).count();
        assert_eq!(count(|event| matches!(event, Event::PointScored { .. })), real);
        assert_eq!(count(|event| is_verdict(event)), 2 * real);
        assert!(count(|event| **event == Event::Countdown { beats_left: 3 }) <= real + 1);
    }
    assert!(points_taken_back > 0, "the test has not shown a wrong prediction");
}

#[test]
fn each_bounce_is_presented_once_however_often_its_tick_is_played() {
    let mut table = Table::new(FOUL, Seed(0), pong);
    let (mut rally, mut returns) = (0, 0);
    while returns < 6 || table.ends[0].netplay.predicted().rally() != rally {
        table.pass(TICK);
        assert!(!table.is_settled());
        let now = table.ends[0].netplay.confirmed().rally();
        returns += now.saturating_sub(std::mem::replace(&mut rally, now));
    }
    let hits = table.ends[0].presented.iter().filter(|it| matches!(it, Event::PaddleHit { .. }));
    assert_eq!(hits.count() as u32, returns);
}

#[test]
fn both_ends_stop_at_the_hosts_limit() {
    let mut table = Table::of(Offer { limit: Some(Ticks(300)), ..offer(Seed(3)) }, FOUL, pong);
    table.play_out();
    assert_eq!(table.played(), [300, 300]);
}

#[test]
fn either_player_pauses_for_as_long_as_they_like_and_either_resumes() {
    let mut table = Table::new(FOUL, Seed(0), pong);
    for (pauser, seconds) in [(0, 40), (1, 1)] {
        table.play(1);
        table.ends[pauser].netplay.set_paused(true);
        table.play(1);
        let paused = table.played();
        table.play(seconds);
        assert_eq!((table.played(), table.troubles()), (paused, [None, None]));
        table.ends[1 - pauser].netplay.set_paused(false);
        table.play(1);
        assert!(table.played()[pauser] > paused[pauser] + 60);
    }
}

#[test]
fn two_who_pause_at_once_have_paused() {
    let mut table = Table::new(FOUL, Seed(0), pong);
    table.play(1);
    table.ends.iter_mut().for_each(|end| end.netplay.set_paused(true));
    table.play(1);
    assert!(table.ends.iter().all(|end| end.netplay.is_paused()));
}

#[test]
fn a_rematch_waits_for_both_and_is_the_same_at_both_ends() {
    let mut table = Table::new(FOUL, Seed(0), idle_pong);
    table.play_out();
    let first = table.played();
    table.ends[1].netplay.ask_to_go_on();
    table.play(1);
    assert_eq!(table.ends[0].netplay.have_asked_to_go_on(), [false, true]);
    assert_eq!(table.ends[1].netplay.have_asked_to_go_on(), [true, false]);
    table.ends[0].netplay.ask_to_go_on();
    for _ in 0..3 * Ticks::PER_SECOND {
        for End { netplay, harness, .. } in &mut table.ends {
            if netplay.have_asked_to_go_on() == [true, true] {
                let game = Pong::new(Layout::Open, netplay.confirmed().birds().presence, Seed(9));
                netplay.go_on(game, harness);
            }
        }
        table.pass(TICK);
    }
    assert!(!table.is_settled() && table.played()[1] > first[1] + 200);
}

#[test]
fn a_line_that_drops_for_five_seconds_resumes() {
    let mut table = Table::of(Offer { limit: Some(Ticks(900)), ..offer(Seed(0)) }, FOUL, pong);
    table.play(3);
    table.relay.weather = DEAD;
    table.play(5);
    assert!(table.ends.iter().all(|end| end.room.is_silent()));
    table.relay.weather = FOUL;
    table.play_out();
    assert_eq!(table.played(), [900, 900]);
}

#[test]
fn a_line_that_stays_down_is_given_up() {
    let mut table = Table::new(FAIR, Seed(0), pong);
    table.play(1);
    table.relay.weather = DEAD;
    table.play(WAIT.as_secs() as u32 - 1);
    assert_eq!(table.troubles(), [None, None]);
    table.play(2);
    assert_eq!(table.troubles(), [Some(Trouble::Silent), Some(Trouble::Silent)]);
}

#[test]
fn a_machine_that_answers_and_never_plays_is_given_up() {
    let Table { mut relay, ends: [mut host, mut guest] } = Table::new(FAIR, Seed(0), pong);
    for _ in 0..(WAIT.as_secs() + 2) * 10 {
        let step = Duration::from_millis(100);
        relay.pass(step);
        host.pass(step);
        guest.room.update(step);
        assert!(!host.room.is_silent());
    }
    assert_eq!(host.netplay.trouble(), Some(&Trouble::Silent));
}

#[test]
fn a_player_who_leaves_is_known_to_have_left_even_when_caught_up() {
    let mut table = Table::new(FAIR, Seed(0), pong);
    table.play(1);
    table.ends[0].netplay.set_paused(true);
    table.play(1);
    let Table { mut relay, ends: [mut host, guest] } = table;
    drop(guest);
    relay.pass(FRAME);
    host.pass(FRAME);
    assert_eq!(host.netplay.trouble(), Some(&Trouble::Left));
}

#[test]
fn games_that_diverge_even_in_their_last_tick_are_stopped_at_both_ends() {
    let idle = |seed, seat: SeatId| -> Entrant<Faulty> {
        (
            Faulty(pong(seed, seat).0, Ticks(200 + seat.0 as u32)),
            Box::new(Person(|_: &Faulty| pushing(0.0))),
        )
    };
    let mut table = Table::of(Offer { limit: Some(Ticks(200)), ..offer(Seed(0)) }, FOUL, idle);
    table.play(1);
    assert_eq!(table.troubles(), [None, None]);
    table.play(2);
    assert_eq!(table.troubles(), [Some(Trouble::Diverged), Some(Trouble::Diverged)]);
    assert!(table.ends.iter().all(|end| !end.netplay.has_result()));
}

/// Pong in which the ball slips at one tick.
#[derive(Clone)]
struct Faulty(Pong, Ticks);

impl Game for Faulty {
    fn step(&mut self, inputs: &[Input]) -> Vec<Event> {
        let events = self.0.step(inputs);
        self.0.ball_mut().body.centre.y += f32::from(self.0.tick() == self.1);
        events
    }

    fn scene(&self) -> Scene {
        self.0.scene()
    }

    fn checksum(&self) -> Checksum {
        self.0.checksum()
    }

    fn outcome(&self) -> Option<rules::game::Outcome> {
        self.0.outcome()
    }
}
