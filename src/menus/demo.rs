//! The bot at play beside the main menu. It stores nothing and makes no sound.

use std::sync::Arc;
use std::time::Duration;

use physics::geometry::vec2;
use physics::random::{Random, Seed};
use rules::bot::{Ability, BreakoutBot};
use rules::game::birds::Presence;
use rules::game::breakout::{Lives, Setup};
use rules::game::run::Run;
use rules::game::{Game, Player, Ticks};
use rules::level::Pack;
use storage::Percent;

use crate::ui::clock::Clock;
use crate::ui::paint::{Camera, Canvas};
use crate::view::breakout::{BreakoutView, CAMERA};

const DEMO_CAMERA: Camera = Camera { origin: vec2(446.0, CAMERA.origin.y), ..CAMERA };
/// The demonstration moves on before a level's picture is all gone.
const DEMO_TIME: Ticks = Ticks::from_seconds(30.0);

pub struct Demo {
    game: Run,
    bot: BreakoutBot,
    view: BreakoutView,
    clock: Clock,
}

impl Demo {
    pub fn new(campaign: &Arc<Pack>) -> Self {
        let seed = Seed::fresh();
        let index = Random::new(seed).pick(&Vec::from_iter(0..campaign.entries.len()));
        let setup = Setup { lives: Lives::Endless, ..Setup::default() };
        let game = Run::new(campaign.clone(), index, setup, Presence::Invited, seed);
        let view = BreakoutView::new(&game, DEMO_CAMERA);
        Self { game, bot: BreakoutBot::new(Ability::Expert, seed), view, clock: Clock::default() }
    }

    pub fn run(&mut self, elapsed: Duration) {
        for _ in 0..self.clock.advance(elapsed, Percent(100)) {
            let events = self.game.step(&[self.bot.play(&self.game)]);
            self.view.follow(self.game.board(), &events);
        }
    }

    pub fn is_spent(&self) -> bool {
        self.game.outcome().is_some() || self.game.board().tick > DEMO_TIME
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.styled(|canvas| self.view.draw(canvas, self.game.board(), self.clock.between()));
    }
}
