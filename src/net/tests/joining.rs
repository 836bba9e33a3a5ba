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

/// What a guest is told, while `meanwhile` runs the other end.
fn refusal(address: SocketAddr, code: &str, mut meanwhile: impl FnMut()) -> Trouble {
    let mut guest = Guest::call(&Invitation { address, code: code.parse().unwrap() }, "").unwrap();
    loop {
        meanwhile();
        match guest.update(STEP) {
            Ok(connection) => assert!(connection.is_none(), "the guest got in"),
            Err(trouble) => return trouble,
        }
    }
}

#[test]
fn both_ends_get_the_same_programme_with_names_that_are_only_text() {
    let mut host = host(offer(Seed(7)));
    let mut relay = Relay::to(host.address(), FOUL, Seed(1));
    let [hosted, joined] = meet(&mut host, &mut relay, "\u{1b}[2J\u{202e}Bo the very long");
    assert_eq!(hosted.offer, joined.offer);
    assert_eq!((joined.offer.spec.seed.0, joined.seat), (7, SeatId(1)));
    assert_eq!(joined.offer.names, ["Ada", "\u{fffd}[2J\u{fffd}Bo the"]);
}

#[test]
fn a_wrong_code_is_refused_and_the_right_one_still_gets_in() {
    let mut host = host(offer(Seed(0)));
    let address = host.address();
    let told = refusal(address, "K7QM2Y", || assert!(host.update(STEP).unwrap().is_none()));
    assert_eq!(told, Trouble::WrongCode);
    meet(&mut host, &mut Relay::to(address, FAIR, Seed(0)), "Bo");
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
        assert!(host.update(STEP).unwrap().is_none());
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
        host.update(STEP).unwrap();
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
    assert_eq!(refusal(table.relay.host, CODE, || table.pass(FRAME)), Trouble::Full);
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
    assert!(Announcement::of(&host).is_none());
    let mut request = PortRequest::start(host.address());
    let answer = std::iter::repeat_with(|| request.take_answer()).flatten().next();
    assert_eq!(answer, Some(Err(router::NoPort::Loopback)));
}
