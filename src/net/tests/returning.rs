//! A partner who is killed or stopped, and comes back. `scripts/net-figures` runs the long test.

use rayon::prelude::*;
use rules::bot::{Ability, Picks};
use rules::game::AnyGame;

use super::relay::FOUL;
use super::*;

/// Of each game, before and after the mishap together.
const LENGTH: Ticks = Ticks::from_seconds(8.0);
const ABSENCE: Duration = Duration::from_secs(60);
/// While somebody is away, nothing needs a finer clock.
const IDLE_STEP: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug)]
enum Mishap {
    GuestKilled,
    Stopped(SeatId),
}

const MISHAPS: [Mishap; 3] =
    [Mishap::GuestKilled, Mishap::Stopped(SeatId::FIRST), Mishap::Stopped(SeatId::SECOND)];

fn entrant(offer: &Offer, seat: SeatId) -> Entrant<AnyGame> {
    let (game, player) = (offer.game().unwrap(), PlayerKind::Bot(Ability::Ordinary, Picks::Best));
    let bot = player.bot(&game, seat, offer.spec.seed).unwrap();
    (game, bot)
}

/// Some way into the game: the seed says how far.
fn under_way(offer: &Offer) -> Table<AnyGame> {
    let offer = Offer { limit: Some(LENGTH), ..offer.encode().unwrap().1 };
    let mut table = Table::of(offer.clone(), FOUL, |_, seat| entrant(&offer, seat));
    (0..100 + offer.spec.seed.0 * 131 % 700).for_each(|_| table.pass(TICK));
    table
}

/// With no farewell.
fn kill_guest(Table { mut relay, ends: [host, guest] }: Table<AnyGame>) -> (Relay, End<AnyGame>) {
    relay.pass(Duration::ZERO);
    relay.weather = super::relay::DEAD;
    drop(guest);
    relay.pass(Duration::ZERO);
    relay.weather = FOUL;
    (relay, host)
}

fn idle(relay: &mut Relay, end: &mut End<AnyGame>, time: Duration) {
    for _ in 0..time.div_duration_f32(IDLE_STEP) as u32 {
        relay.pass(IDLE_STEP);
        end.pass(IDLE_STEP);
    }
}

/// The guest must get the very state that the host last confirmed.
fn rejoin(mut relay: Relay, mut host: End<AnyGame>) -> Table<AnyGame> {
    let (spec, address) = (host.room.offer().unwrap().spec.clone(), relay.address());
    let mut last_confirmed = None;
    let mut meanwhile = || {
        relay.pass(TICK);
        host.pass(TICK);
        let checksum = host.netplay.confirmed().checksum();
        if host.netplay.readmit(&spec, &mut host.room, &host.harness) {
            last_confirmed = Some(checksum);
        }
        assert_eq!(host.netplay.trouble(), None);
    };
    let mut room = call(address, CODE, &mut meanwhile).unwrap();
    let offer = loop {
        meanwhile();
        room.update(TICK);
        if let Some(offer) = room.take_start() {
            break offer;
        }
    };
    let guest = End::new(room, entrant(&offer, SeatId::SECOND));
    assert_eq!(Some(guest.netplay.confirmed().checksum()), last_confirmed);
    Table { relay, ends: [host, guest] }
}

fn survive(offer: &Offer, mishap: Mishap) {
    let mut table = under_way(offer);
    match mishap {
        Mishap::GuestKilled => {
            let (mut relay, mut host) = kill_guest(table);
            // Every other guest is back before the host has noticed.
            idle(&mut relay, &mut host, ABSENCE * (offer.spec.seed.0 % 2) as u32);
            table = rejoin(relay, host);
        }
        Mishap::Stopped(seat) => {
            idle(&mut table.relay, &mut table.ends[seat.other().0], ABSENCE);
            assert!(table.ends[seat.other().0].room.is_silent());
            table.ends[seat.0].room.update(ABSENCE);
        }
    }
    table.play_out();
    assert!(table.played()[0] == LENGTH.0 || table.ends[0].netplay.confirmed().outcome().is_some());
}

/// The seed picks the mishap too.
fn survive_all(seeds: impl IntoParallelIterator<Item = u64>) {
    seeds.into_par_iter().for_each(|seed| {
        let mishap = MISHAPS[seed as usize / 4 % MISHAPS.len()];
        each_game(Seed(seed)).iter().for_each(|offer| survive(offer, mishap));
    });
}

#[test]
fn every_game_ends_alike_after_a_crash_or_a_minute_away() {
    survive_all([0, 1, 7, 8]);
}

#[test]
#[ignore = "takes minutes"]
fn figures_of_returning() {
    survive_all(0..100_u64);
    println!("Each game ends with one checksum in 100 tries of 100, shared among {MISHAPS:?}");
}

#[test]
fn a_wrong_code_gets_nothing_while_a_seat_is_held() {
    let (mut relay, mut host) = kill_guest(under_way(&each_game(Seed(1))[2]));
    idle(&mut relay, &mut host, ABSENCE / 4);
    let told = call(relay.address(), "K7QM2Y", || {
        relay.pass(TICK);
        host.pass(TICK);
    });
    assert_eq!(told.err(), Some(Trouble::WrongCode));
    assert!(host.room.is_silent() && !host.room.owes_state());
    rejoin(relay, host).play_out();
}

#[test]
fn a_seat_that_is_given_up_is_free_for_a_new_game() {
    let (mut relay, mut host) = kill_guest(under_way(&offer(Seed(1))));
    idle(&mut relay, &mut host, WAIT + IDLE_STEP * 5);
    assert_eq!((host.netplay.trouble(), host.room.partner()), (Some(&Trouble::Silent), None));
    host.room.propose(&offer(Seed(2))).unwrap();
    let [_, guest] = meet(host.room, &mut relay, "Cy");
    assert_eq!(guest.offer(), Some(&offer(Seed(2))));
}
