//! Levels on their way to the guest.

use rules::level::{MAX_LEVELS, Pack};

use super::relay::FOUL;
use super::*;
use crate::driver::PackText;
use crate::net::offer::MOST_OFFER_BYTES;

fn refusal(levels: String) -> String {
    PackText { kind: storage::PackKind::File, name: String::new(), levels }
        .open()
        .unwrap_err()
        .to_string()
}

#[test]
fn the_campaign_arrives_level_for_level() {
    let campaign = formats::campaign();
    let bytes = postcard::to_allocvec(&PackText::of(&campaign)).unwrap();
    let arrived = postcard::from_bytes::<PackText>(&bytes).unwrap().open().unwrap();
    let levels = |pack: Pack| Vec::from_iter(pack.entries.into_iter().map(|entry| entry.level));
    assert_eq!(arrived.name, campaign.name);
    assert_eq!(levels(arrived), levels(campaign));
}

#[test]
fn the_usual_limits_and_checks_hold() {
    let many = |count| vec!["bricks = 'r'"; count].join("\0");
    let most =
        PackText { kind: storage::PackKind::File, name: String::new(), levels: many(MAX_LEVELS) };
    assert_eq!(most.open().unwrap().entries.len(), MAX_LEVELS);
    assert!(refusal(many(MAX_LEVELS + 1)).contains("more than 1000"));
    assert!(refusal(many(1) + &" ".repeat(262_144)).contains("level 1: it is over the limit"));
    assert!(refusal(many(1) + "\0bricks = ''").contains("level 2: `bricks` has no rows"));
    assert!(refusal(String::new()).contains("level 1"));
}

#[test]
fn names_stay_text_and_no_level_names_a_file() {
    let levels = "name = \"../a\\u202e\"\nbricks = 'r'".into();
    let pack = PackText { kind: storage::PackKind::File, name: "\u{1b}[2J".repeat(99), levels }
        .open()
        .unwrap();
    assert_eq!(pack.name, "\u{fffd}[2J".repeat(20));
    assert_eq!(pack.entries[0].level.name, "../a\u{fffd}");
    assert_eq!(pack.entries[0].file.as_os_str(), "");
}

/// Of about this many bytes.
fn offer_of(bytes: usize) -> Offer {
    let [_, mut offer, _] = each_game(Seed(5));
    let GameKind::Versus(Levels { pack, .. }) = &mut offer.spec.kind else { unreachable!() };
    std::sync::Arc::make_mut(pack).name = "a".repeat(bytes);
    offer
}

#[test]
fn an_offer_of_many_pieces_crosses_a_foul_line() {
    let host = host(offer_of(120_000));
    let mut relay = Relay::to(host.address(), FOUL, Seed(1));
    let [hosted, joined] = meet(host, &mut relay, "Bo");
    assert_eq!(joined.offer().unwrap(), hosted.offer().unwrap());
}

#[test]
fn an_offer_that_is_too_large_is_refused_and_the_earlier_one_stands() {
    let mut host = host(offer(Seed(1)));
    let trouble = host.propose(&offer_of(MOST_OFFER_BYTES)).err();
    assert!(
        matches!(trouble, Some(Trouble::Levels(cause)) if cause.to_string() == "they come to over 4 MiB")
    );
    assert_eq!(host.offer(), Some(&offer(Seed(1))));
}
