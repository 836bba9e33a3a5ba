//! The window: its size, fullscreen and screenshots.

use crate::desk::{Desk, wait_until};

#[test]
fn a_resized_window_shows_the_whole_canvas_in_proportion() {
    let desk = Desk::with_screen((1366, 768));
    let game = desk.launch("pong");
    game.resize((800, 600));
    wait_until("a letterbox", || game.picture().lit_area() == Some([0, 75, 800, 450]));
}
