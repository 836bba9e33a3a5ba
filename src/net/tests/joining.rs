//! Who gets in, and what the others are told.

use std::net::SocketAddr;

use super::relay::{FAIR, FOUL};
use super::*;
use crate::net::handshake::Greeting;
use crate::net::host::{GUESS_PERIOD, QUICK_GUESSES};
use crate::net::packet::{Packet, Port, Refusal, Release, Ticket};

const STEP: Duration = Duration::from_millis(50);

fn loopback_port() -> Port {
    Port::open(parse_address("127.0.0.1:0").unwrap()).unwrap()
}

/// What a guest is told, while `meanwhile` runs the other end for a tick.
fn refusal(address: SocketAddr, code: &str, meanwhile: impl FnMut()) -> Trouble {
    call(address, code, meanwhile).err().expect("the guest got in")
}

#[test]
fn both_ends_get_the_same_offer_and_names_that_are_only_text() {
    let host = host(offer(Seed(7)));
    let mut relay = Relay::to(host.address(), FOUL, Seed(1));
    let [hosted, joined] = meet(host, &mut relay, "\u{1b}[2J\u{202e}Bo the very long");
    assert_eq!(hosted.offer(), joined.offer());
    assert_eq!((joined.offer().unwrap().spec.seed.0, joined.seat()), (7, SeatId(1)));
    assert_eq!(hosted.partner().unwrap().name, "\u{fffd}[2J\u{fffd}Bo the");
}

#[test]
fn a_wrong_code_is_refused_and_the_right_one_still_gets_in() {
    let mut host = host(offer(Seed(0)));
    let address = host.address();
    assert_eq!(refusal(address, "K7QM2Y", || host.update(TICK)), Trouble::WrongCode);
    meet(host, &mut Relay::to(address, FAIR, Seed(0)), "Bo");
}

#[test]
fn no_game_begins_until_both_are_ready_and_the_guest_has_the_newest_offer() {
    let host = host(offer(Seed(0)));
    let mut relay = Relay::to(host.address(), FOUL, Seed(1));
    let mut rooms = meet(host, &mut relay, "Bo");
    let mut starts_within_two_seconds = |rooms: &mut [Room; 2]| {
        let mut starts = Vec::new();
        for _ in 0..2 * Ticks::PER_SECOND {
            relay.pass(TICK);
            for room in rooms.iter_mut() {
                room.update(TICK);
                starts.extend(room.take_start());
            }
        }
        starts
    };
    for (offer, first) in each_game(Seed(1)).into_iter().zip([0, 1, 0]) {
        rooms.iter_mut().for_each(Room::leave_game);
        rooms[0].propose(&each_game(Seed(2))[1]).unwrap();
        rooms[0].propose(&offer).unwrap();
        rooms[first].set_ready(true);
        assert_eq!(starts_within_two_seconds(&mut rooms), []);
        rooms[1 - first].set_ready(true);
        assert_eq!(starts_within_two_seconds(&mut rooms), vec![offer.encode().unwrap().1; 2]);
    }
}

#[test]
fn a_listing_has_the_whole_title() {
    let (address, title) = (parse_address("127.0.0.1:1").unwrap(), each_game(Seed(0))[2].title());
    assert_eq!(Listing::shown("", &title.to_string(), address).game, "Co-op Breakout");
}

#[test]
fn guesses_are_slowed_and_a_made_up_proof_opens_nothing() {
    let (mut host, port) = (host(offer(Seed(0))), loopback_port());
    let (_, share) = Greeting::new(&"WRONG".parse().unwrap());
    let (steps, mut challenges) = (100, 0);
    for attempt in 0..steps {
        let (ticket, release) = (Ticket([attempt; 8]), Release::ours());
        port.send(&Packet::Hello { ticket, release, share: share.clone() }, host.address());
        port.send(&Packet::Proof { ticket, reply: vec![attempt; 48] }, host.address());
        host.update(STEP);
        assert_eq!(host.partner(), None);
        for (answer, _) in port.receive() {
            match answer {
                Packet::Challenge { .. } => challenges += 1,
                _ => assert_eq!(answer, Packet::Refused { ticket, why: Refusal::NotYet }),
            }
        }
    }
    let earned = (STEP * steps.into()).div_duration_f32(GUESS_PERIOD) as u32;
    assert_eq!(challenges, QUICK_GUESSES + earned);
}

#[test]
fn another_release_is_told_so() {
    let (mut host, go_between) = (host(offer(Seed(0))), loopback_port());
    let mut guest = None;
    let told = refusal(go_between.address, CODE, || {
        host.update(TICK);
        for (mut packet, from) in go_between.receive() {
            if let Packet::Hello { release, .. } = &mut packet {
                (release.0, guest) = (release.0 ^ 1, Some(from));
            }
            go_between.send(&packet, guest.filter(|&it| it != from).unwrap_or(host.address()));
        }
    });
    assert_eq!(told, Trouble::OtherRelease);
}

#[test]
fn the_packets_that_tell_releases_apart_never_change() {
    let ticket = Ticket(*b"ticket!!");
    let hello = Packet::Hello { ticket, release: Release(5), share: vec![9] }.encode();
    assert_eq!((&hello[..16], hello.len()), (&b"Flok\0ticket!!\x05\x01\x09"[..], 128));
    let refused = Packet::Refused { ticket, why: Refusal::OtherRelease }.encode();
    assert_eq!(refused, b"Flok\x01ticket!!\0");
}

#[test]
fn a_third_player_is_told_that_the_game_is_full_and_it_goes_on() {
    let mut table = Table::new(FAIR, Seed(0), pong);
    assert_eq!(refusal(table.relay.host, CODE, || table.pass(TICK)), Trouble::Full);
    table.play(1);
    assert!(!table.is_settled() && table.played()[0] > 60);
}

#[test]
fn a_host_that_says_nothing_is_given_up() {
    let mute = loopback_port();
    assert_eq!(refusal(mute.address, CODE, || {}), Trouble::NoAnswer);
}

#[test]
fn on_loopback_nothing_is_announced_and_no_router_is_asked() {
    let host = host(offer(Seed(0)));
    assert!(Announcement::of(host.address(), "Ada", "Pong").is_none());
    let mut request = PortRequest::start(host.address());
    let answer = std::iter::repeat_with(|| request.take_answer()).flatten().next();
    assert_eq!(answer, Some(Err(router::NoPort::Loopback)));
}
