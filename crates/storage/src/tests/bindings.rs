//! Rebinding keys.

use physics::random::Random;
use sfml::window::Scancode::{self, A, B, D, Escape, F11, Left, P, S, Space, W, X};

use super::*;

fn keys(bindings: &Bindings, control: Control) -> Vec<Scancode> {
    bindings.keys(control).collect()
}

#[test]
fn a_free_key_fills_or_replaces_a_slot() {
    let mut bindings = Bindings::default();
    assert_eq!(bindings.rebind(Control::Fire, Slot::Second, X), None);
    assert_eq!(keys(&bindings, Control::Fire), [Space, X]);
    assert_eq!(bindings.rebind(Control::Fire, Slot::First, Scancode::Z), None);
    assert_eq!(keys(&bindings, Control::Fire), [Scancode::Z, X]);
}

#[test]
fn rivals_trade_keys() {
    let mut bindings = Bindings::default();
    assert_eq!(bindings.rebind(Control::Fire, Slot::First, B), Some(Control::Birds));
    assert_eq!([Control::Fire, Control::Birds].map(|own| keys(&bindings, own)), [[B], [Space]]);
}

#[test]
fn pong_and_breakout_may_share_a_key() {
    let mut bindings = Bindings::default();
    bindings.clear(Control::Hurry, Slot::Second);
    assert_eq!(bindings.rebind(Control::Fire, Slot::First, S), None);
    assert_eq!(
        bindings.controls(S).collect::<Vec<_>>(),
        [Control::LeftDown, Control::Fire, Control::FirstFire]
    );
    assert_eq!(bindings.rebind(Control::Birds, Slot::First, S), Some(Control::LeftDown));
    assert_eq!(
        bindings.controls(B).collect::<Vec<_>>(),
        [Control::LeftDown, Control::Fire, Control::FirstFire]
    );
}

#[test]
fn a_rival_gives_up_a_spare_key_but_never_its_last() {
    let mut bindings = Bindings::default();
    assert_eq!(bindings.rebind(Control::Fire, Slot::Second, F11), Some(Control::Fullscreen));
    assert_eq!(bindings, Bindings::default());
    assert_eq!(bindings.rebind(Control::Fire, Slot::Second, P), Some(Control::Pause));
    assert_eq!(keys(&bindings, Control::Pause), [Escape]);
}

#[test]
fn a_controls_own_key_changes_slots_and_an_unknown_key_changes_nothing() {
    let mut bindings = Bindings::default();
    assert_eq!(bindings.rebind(Control::Fire, Slot::Second, Space), None);
    assert_eq!(bindings.rebind(Control::Fire, Slot::First, Scancode::Unknown), None);
    assert_eq!(bindings, Bindings::default());
    assert_eq!(bindings.rebind(Control::MoveLeft, Slot::First, A), None);
    assert_eq!(keys(&bindings, Control::MoveLeft), [A, Left]);
}

#[test]
fn clearing_spares_the_last_key() {
    let mut bindings = Bindings::default();
    for slot in [Slot::First, Slot::First, Slot::Second] {
        bindings.clear(Control::MoveLeft, slot);
        assert_eq!(Slot::BOTH.map(|slot| bindings.key(Control::MoveLeft, slot)), [Some(A), None]);
    }
}

/// Reading refuses a conflict, so this also shows that no run of trades makes one.
#[test]
fn any_run_of_rebinding_reads_back_the_same() {
    let (home, mut random) = (Home::new(), Random::new(Seed(3)));
    let (mut store, mut bindings) = (home.open(), Bindings::default());
    for _ in 0..200 {
        for _ in 0..5 {
            let (control, slot) = (random.pick(&Control::ALL), random.pick(&Slot::BOTH));
            bindings.rebind(control, slot, random.pick(&[W, S, A, D, B, P, X, Space, Left, F11]));
        }
        bindings.clear(random.pick(&Control::ALL), random.pick(&Slot::BOTH));
        store.change_settings(|settings| settings.keys = bindings.clone());
        assert_eq!(home.open().settings().keys, bindings);
    }
    assert_no_notice(&mut store);
}

#[test]
fn a_new_default_key_gives_way_to_any_that_the_player_had_bound() {
    for (text, whistle) in [
        ("key_fire = 'Up'", vec![W]),
        ("key_fire = ['Up', 'LShift']\nkey_move_left = 'W'", vec![Scancode::RShift]),
    ] {
        let home = Home::with(SETTINGS, text);
        let mut store = home.open();
        assert_no_notice(&mut store);
        assert_eq!(keys(&store.settings().keys, Control::Fire)[0], Scancode::Up);
        assert_eq!(keys(&store.settings().keys, Control::Whistle), whistle);
        // It keeps the key that it was given when its default comes free.
        store.change_settings(|it| _ = it.keys.rebind(Control::Fire, Slot::First, X));
        assert_eq!(home.open().settings(), store.settings());
    }
}
