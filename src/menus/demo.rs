//! The bot at play beside the main menu. It stores nothing and makes no sound.

use std::time::Duration;

use crate::bot::BreakoutBot;
use crate::game::Ticks;
use crate::game::birds::Presence;
use crate::game::breakout::{Breakout, Lives, Rules};
use crate::geometry::vec2;
use crate::level::Pack;
use crate::random::{Random, Seed};
use crate::storage::Percent;
use crate::ui::clock::Clock;
use crate::ui::paint::{Camera, Canvas};
use crate::view::breakout::{BreakoutView, CAMERA};
use crate::view::theme::Theme;

const DEMO_CAMERA: Camera = Camera { origin: vec2(446.0, CAMERA.origin.y), ..CAMERA };
/// The demonstration moves on before a level's picture is all gone.
const DEMO_TIME: Ticks = Ticks::from_seconds(30.0);

pub struct Demo {
    game: Breakout,
    bot: BreakoutBot,
    view: BreakoutView,
    clock: Clock,
}

impl Demo {
    pub fn new(campaign: &Pack) -> Self {
        let seed = Seed::fresh();
        let index = Random::new(seed).pick(&Vec::from_iter(0..campaign.entries.len()));
        let level = &campaign.entries[index].level;
        let game = Breakout::new(
            level,
            Rules { lives: Lives::Endless, ..Rules::default() },
            Presence::Invited,
            seed,
        );
        let view = BreakoutView::new(&game, Theme::of(level, index), DEMO_CAMERA);
        Self { game, bot: BreakoutBot::new(seed), view, clock: Clock::default() }
    }

    pub fn run(&mut self, elapsed: Duration) {
        for _ in 0..self.clock.advance(elapsed, Percent(100)) {
            let events = self.game.step(self.bot.play(&self.game));
            self.view.follow(&self.game, &events);
        }
    }

    pub fn is_spent(&self) -> bool {
        self.game.is_over() || self.game.tick > DEMO_TIME
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.view.draw(canvas, &self.game, self.clock.between());
    }
}
