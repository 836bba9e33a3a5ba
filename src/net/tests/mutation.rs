//! Damaged packets and messages: never a panic, and never more kept than was sent.

use physics::random::Random;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rules::game::{Input, Steer};

use super::relay::{FAIR, mutated};
use super::*;
use crate::driver::PackText;
use crate::net::delivery::Receiving;
use crate::net::handshake::{Challenge, Greeting};
use crate::net::message::{Farewell, Message, PIECE_BYTES, Play, Stance, Status, bundle, unbundle};
use crate::net::packet::{Packet, Refusal, Release, Ticket};
use crate::net::rollback::{Rollback, WireInput};

fn cases(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn random() -> impl Strategy<Value = Random> {
    any::<u64>().prop_map(|seed| Random::new(Seed(seed)))
}

fn packets() -> [Packet; 5] {
    let (ticket, bytes) = (Ticket([7; 8]), || vec![3; 33]);
    [
        Packet::Hello { ticket, release: Release::ours(), share: bytes() },
        Packet::Refused { ticket, why: Refusal::Full },
        Packet::Challenge { ticket, share: bytes(), opening: bytes() },
        Packet::Proof { ticket, reply: bytes() },
        Packet::Sealed { number: 300, bytes: bytes() },
    ]
}

fn messages() -> [Message; 8] {
    [
        Message::Ping(5_000),
        Message::Pong(5_000),
        Message::Piece { offer: 2, index: 1, count: 2, bytes: vec![3; 20] },
        Message::Wanted { offer: 1, index: 1 },
        Message::Stance(Stance { name: "Bo".into(), ..Stance::default() }),
        Message::Play(1, Play::Status(Status::default())),
        Message::Play(1, Play::Rollback { round: 0, bytes: vec![3; 20] }),
        Message::Farewell(Farewell::Leaving),
    ]
}

proptest! {
    #![proptest_config(cases(1_000))]

    #[test]
    fn a_packet_decodes_to_no_more_than_it_holds(mut random in random()) {
        for bytes in packets().map(|packet| mutated(&packet.encode(), &mut random)) {
            let kept = Packet::decode(&bytes).map_or(0, |packet| packet.encode().len());
            prop_assert!(kept <= bytes.len());
        }
    }

    #[test]
    fn messages_decode_to_no_more_than_they_hold(mut random in random()) {
        let bytes = mutated(&bundle(&messages())[0], &mut random);
        prop_assert!(bundle(&unbundle(&bytes).unwrap_or_default()).concat().len() <= bytes.len());
    }

    #[test]
    fn an_offer_is_refused_or_can_be_played(mut random in random()) {
        let bytes = mutated(&offer(Seed(1)).encode().unwrap().0, &mut random);
        if let Ok(offer) = Offer::decode(&bytes) {
            let mut game = offer.game().unwrap();
            let before = game.checksum();
            game.step(&[Input::default(); 2]);
            prop_assert_ne!(game.checksum(), before);
        }
    }

    #[test]
    fn any_three_bytes_are_an_input_that_a_player_could_give(amount: i16, flags: u8) {
        let input = Input::from(WireInput { amount, flags });
        prop_assert!(!matches!(input.steer, Steer::Push(push) if push.abs() > Steer::FULL_PUSH));
        prop_assert_eq!(Input::from(WireInput::from(input)), input);
    }
}

#[test]
fn a_damaged_pack_is_refused_or_is_one_that_could_be_sent_on() {
    let (mut pack, mut random) = (formats::campaign(), Random::new(Seed(1)));
    pack.entries.truncate(2);
    let bytes = postcard::to_allocvec(&PackText::of(&pack)).unwrap();
    let damaged = (0..200).map(|_| mutated(&bytes, &mut random));
    let texts = damaged.filter_map(|bytes| postcard::from_bytes::<PackText>(&bytes).ok());
    let packs = Vec::from_iter(texts.filter_map(|text| text.open().ok()));
    assert!(!packs.is_empty());
    for pack in packs {
        assert_eq!(PackText::of(&pack).open(), Ok(pack));
    }
}

#[test]
fn damage_on_the_line_is_only_loss() {
    let mut table = Table::of(Offer { limit: Some(Ticks(600)), ..offer(Seed(0)) }, FAIR, pong);
    table.relay.weather = Weather { damage: 0.4, ..FAIR };
    table.play_out();
}

/// As from a player who has the code and a broken program.
#[test]
fn damaged_rollback_messages_never_let_a_game_run_away() {
    let mut ticks_played = 0;
    for seed in 0..40 {
        let mut random = Random::new(Seed(seed));
        let mut ends = [0, 1].map(|seat| Rollback::new(pong(Seed(0), SeatId(0)).0, SeatId(seat)));
        for tick in 0..150 {
            for bytes in ends[0].take_outgoing() {
                ends[1].deliver(&bytes);
            }
            for bytes in ends[1].take_outgoing() {
                let is_damaged = tick > 10 && random.chance(0.5);
                ends[0].deliver(&if is_damaged { mutated(&bytes, &mut random) } else { bytes });
            }
            for end in &mut ends {
                end.poll(TICK);
                while let Ok(Some(_)) = end.next_confirmed() {}
                let steer = Steer::push(random.spread(1.0));
                let input = Input { steer, ..Input::default() };
                ticks_played += u32::from(end.can_advance() && end.advance(input).is_ok());
                assert!(end.confirmed() <= end.guess().tick && end.guess().tick <= tick + 1);
            }
        }
    }
    assert!(ticks_played > 20 * 100);
}

/// As above.
#[test]
fn damaged_messages_under_the_cipher_end_in_play_or_in_a_message() {
    let host = host(offer(Seed(0)));
    let (mut relay, mut random) = (Relay::to(host.address(), FAIR, Seed(0)), Random::new(Seed(1)));
    let [hosted, mut joined] = meet(host, &mut relay, "Bo");
    let mut end = End::new(hosted, pong(Seed(0), SeatId::FIRST));
    let bytes = bundle(&messages()[5..7]).concat();
    for _ in 0..500 {
        let messages = unbundle(&mutated(&bytes, &mut random)).unwrap_or_default();
        joined.send_play(messages.into_iter().filter_map(|message| match message {
            // This would rightly end it.
            Message::Play(_, Play::Status(status)) if status.check.tick == 0 => None,
            Message::Play(_, play) => Some(play),
            _ => None,
        }));
        relay.pass(FRAME);
        end.pass(FRAME);
    }
    assert_eq!((end.netplay.trouble(), end.harness.played()), (None, Ticks::ZERO));
}

#[test]
fn a_guest_takes_no_more_pieces_than_an_offer_may_have() {
    for (place, size) in [((0, usize::MAX), 0), ((2, 2), 0), ((0, 2), PIECE_BYTES + 1)] {
        assert_eq!(Receiving::default().add(1, place, vec![0; size]), Err(Trouble::Garbled));
    }
}

#[test]
fn a_damaged_handshake_gives_no_cipher() {
    let (code, mut random) = (CODE.parse().unwrap(), Random::new(Seed(1)));
    for damaged in (0..4).cycle().take(12) {
        let mut pass = |stage, bytes: &[u8]| match stage == damaged {
            true => std::iter::repeat_with(|| mutated(bytes, &mut random)).find(|it| it != bytes),
            false => Some(bytes.to_vec()),
        };
        let (greeting, share) = Greeting::new(&code);
        let cipher = Challenge::new(&code, &pass(0, &share).unwrap()).and_then(|challenge| {
            let (share, opening) = (pass(1, &challenge.share)?, pass(2, &challenge.opening)?);
            challenge.check(&pass(3, &greeting.answer(&share, &opening)?.1)?)
        });
        assert!(cipher.is_none(), "stage {damaged}");
    }
}
