//! Plays a film, and draws it with only what a stranger would want to see beside the field.

use physics::geometry::vec2;
use rules::game::{AnyGame, Event};
use sfml::graphics::Color;

use crate::driver::Film;
use crate::play::board::theme_in;
use crate::ui::clock::Between;
use crate::ui::paint::{Art, Camera, Canvas};
use crate::view::breakout::{self, BreakoutView};
use crate::view::breakout_hud::{TALLY, draw_score};
use crate::view::pong::{self, PongView};
use crate::view::tally::Tally;

/// A film, and the names of its players by seat.
#[derive(Clone)]
pub struct Clip {
    pub film: Film,
    pub names: [String; 2],
}

pub struct Replay {
    clip: Clip,
    view: View,
}

enum View {
    Court(PongView),
    Board(BreakoutView, Tally),
    Nothing,
}

impl View {
    fn of(game: &AnyGame) -> Self {
        match (game, game.board()) {
            (AnyGame::Pong(pong), _) => Self::Court(PongView::new(pong)),
            (_, Some(board)) => {
                Self::Board(BreakoutView::of(board, theme_in(game), breakout::CAMERA), Tally::new())
            }
            (_, None) => Self::Nothing,
        }
    }
}

impl Replay {
    pub fn of(clip: &Clip) -> Self {
        let mut replay = Self { view: View::of(clip.film.game()), clip: clip.clone() };
        (0..clip.film.lead_in.0).for_each(|_| _ = replay.advance());
        replay
    }

    /// Plays a tick. `None` at the end.
    pub fn advance(&mut self) -> Option<Vec<Event>> {
        let (events, game) = (self.clip.film.advance()?, self.clip.film.game());
        if events.iter().any(|it| matches!(it, Event::StageBegan { .. } | Event::TurnBegan { .. }))
        {
            self.view = View::of(game);
        }
        match (&mut self.view, game, game.board()) {
            (View::Court(view), AnyGame::Pong(pong), _) => view.follow(pong, &events),
            (View::Board(view, tally), _, Some(board)) => {
                view.follow(board, &events);
                tally.follow(&board.birds, &events);
            }
            _ => {}
        }
        Some(events)
    }

    pub fn camera(&self) -> Camera {
        if let View::Court(_) = self.view { pong::CAMERA } else { breakout::CAMERA }
    }

    pub fn draw(&self, canvas: &mut Canvas, between: Between) {
        let game = self.clip.film.game();
        canvas.styled(|canvas| match (&self.view, game, game.board()) {
            (View::Court(view), AnyGame::Pong(pong), _) => {
                view.draw(canvas, pong, self.clip.names.each_ref().map(String::as_str), between);
            }
            (View::Board(view, tally), _, Some(board)) => {
                view.draw(canvas, board, between);
                canvas.icon(Art("ui", "logo"), vec2(113.0, 48.0), 0.38, Color::WHITE);
                tally.draw(canvas, TALLY);
                if !matches!(game, AnyGame::Versus(_)) {
                    draw_score(canvas, board);
                }
            }
            _ => {}
        });
    }
}
