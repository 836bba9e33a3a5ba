//! Placing, moving, sizing and removing bumpers.

use rules::level::{Bumper, MAX_BUMPERS};

use super::*;

fn bumpers(maker: &Maker) -> Vec<[f32; 3]> {
    maker.level().bumpers.iter().map(|&Bumper { x, y, radius }| [x, y, radius]).collect()
}

#[test]
fn the_mouse_places_moves_sizes_and_removes_one() {
    let mut maker = Maker::new();
    maker.press("3");
    maker.drag(Button::Left, &[(3.1, 4.9)]);
    assert_eq!(bumpers(&maker), [[3.0, 5.0, 1.0]]);
    maker.drag(Button::Left, &[(3.0, 5.5), (7.0, 10.5)]);
    assert_eq!(bumpers(&maker), [[7.0, 10.0, 1.0]]);
    maker.drag(Button::Left, &[(7.43, 10.0), (7.0, 12.5)]);
    assert_eq!(bumpers(&maker), [[7.0, 10.0, 2.5]]);
    maker.press("1");
    maker.drag(Button::Right, &[(7.0, 10.0)]);
    assert!(bumpers(&maker).is_empty());
}

#[test]
fn the_keys_place_move_size_and_remove_one() {
    let mut maker = Maker::new();
    maker.press("3 Right Right Down Down Space Right Down W Space");
    assert_eq!(bumpers(&maker), [[3.0, 3.0, 1.25]]);
    maker.press("Q Q Space Right Right Esc");
    assert_eq!(bumpers(&maker), [[3.0, 3.0, 0.75]]);
    maker.press("Left Delete");
    assert!(bumpers(&maker).is_empty());
}

#[test]
fn mirrored_bumpers_move_together_and_meet_as_one() {
    let mut maker = Maker::new();
    maker.press("3 X");
    maker.drag(Button::Left, &[(3.0, 5.0)]);
    maker.drag(Button::Left, &[(11.0, 5.0), (7.0, 5.0), (10.0, 6.0)]);
    assert_eq!(bumpers(&maker), [[10.0, 6.0, 1.0], [4.0, 6.0, 1.0]]);
    maker.drag(Button::Left, &[(4.0, 6.0), (7.0, 6.0)]);
    assert_eq!(bumpers(&maker), [[7.0, 6.0, 1.0]]);
}

#[test]
fn none_leaves_the_field_or_passes_the_limit() {
    let mut maker = Maker::new();
    maker.press("3");
    maker.drag(Button::Left, &[(3.0, 5.0), (-5.0, 28.0)]);
    assert_eq!(bumpers(&maker), [[0.44, 23.0, 1.0]]);
    maker.press("X");
    for place in 0..40_u8 {
        maker.drag(Button::Left, &[(f32::from(1 + place % 5), f32::from(1 + place / 5 * 3))]);
    }
    assert_eq!(bumpers(&maker).len(), MAX_BUMPERS);
}
