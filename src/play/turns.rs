//! Breakout in turns, in the window. The players pass one set of controls round, and nothing is stored.

use language::tr;
use physics::geometry::Vec2;
use rules::game::turns::Turns;
use rules::game::{Event, Game, Input, SeatId};
use storage::Control;

use super::mode::{Choice, GameMode, Role};
use super::presenter::Presenter;
use super::start::BreakoutStart;
use super::steering::Steering;
use crate::ui::audio::Tune;
use crate::ui::clock::Between;
use crate::ui::controls::Signal;
use crate::ui::paint::{Camera, Canvas};
use crate::ui::shell::Shell;
use crate::ui::widget::Card;
use crate::ui::window::Cursor;
use crate::view::breakout::CAMERA;
use crate::view::breakout_hud::{Hud, Prompt};
use crate::view::figures::grouped;
use crate::view::scoreboard::draw_standings;
use crate::view::theme::Theme;

pub struct TurnsMode {
    start: BreakoutStart,
    game: Turns,
    presenter: Presenter,
    steering: Steering,
}

impl TurnsMode {
    pub fn new(start: BreakoutStart, players: usize, shell: &mut Shell) -> Self {
        let seed = shell.driver.next_seed();
        let game = Turns::new(start.run(seed, shell.settings()), players);
        let presenter = Presenter::new(game.run().board(), theme_of(&game), shell);
        Self { start, game, presenter, steering: Steering::of([SeatId::FIRST]) }
    }
}

impl GameMode for TurnsMode {
    type Game = Turns;

    fn title() -> String {
        tr!("turns")
    }

    fn role(&self) -> Role {
        Role::Player
    }

    fn game(&self) -> &Turns {
        &self.game
    }

    fn game_mut(&mut self) -> &mut Turns {
        &mut self.game
    }

    fn inputs(&mut self, shell: &mut Shell) -> Vec<Input> {
        vec![self.steering.read(SeatId::FIRST, shell)]
    }

    fn present(&mut self, events: &[Event], shell: &mut Shell) {
        if let [Event::TurnBegan { .. }] = events {
            self.presenter.enter(self.game.run().board(), theme_of(&self.game));
            // This also keeps the last player's finger from serving for the next.
            shell.change_scene();
        }
        self.presenter.follow(self.game.run().board(), events, Role::Player, shell);
    }

    fn tempo(&self) -> f32 {
        self.presenter.suspense.tempo()
    }

    fn tune(&self) -> Tune {
        self.game.run().level().boss.map_or(Tune::Calm, Tune::Battle)
    }

    fn handle(&mut self, signal: &Signal, _shell: &mut Shell) {
        self.steering.handle(signal);
    }

    fn restart(&mut self, shell: &mut Shell) {
        *self = Self::new(self.start.clone(), self.game.runs().len(), shell);
    }

    fn camera(&self) -> Camera {
        CAMERA
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, between: Between) {
        let (run, board, number) =
            (self.game.run(), self.game.run().board(), self.game.player() + 1);
        self.presenter.draw_field(canvas, board, shell, between);
        let (place, hints) = (
            tr!("hud-player-level", player = number, level = run.index() + 1),
            self.steering.hints(board, &[(Control::Hurry, tr!("hint-hurry"))], shell),
        );
        Hud {
            level: run.level(),
            place,
            par: None,
            best: None,
            theme: theme_of(&self.game),
            hints: &hints,
        }
        .draw(canvas, board);
        draw_standings(canvas, &self.game);
        if !self.game.is_handing_over() {
            let prompt = Prompt::new(tr!(
                "advice-turn",
                player = number,
                advice = self.steering.serving_advice(board, shell)
            ));
            self.presenter.draw_advice(canvas, board, Some(prompt), self.steering.device, shell);
        }
    }

    fn cursor(&self) -> Cursor {
        self.steering.cursor()
    }

    fn pointer_home(&self, shell: &Shell) -> Option<Vec2> {
        self.steering.pointer_home(self.game.run().board(), shell)
    }

    fn result(&self) -> Option<Card<Choice>> {
        self.game.outcome()?;
        let mut card = Card::new(self.game.leader().map_or(tr!("result-draw"), |player| {
            tr!("result-winner", name = tr!("hud-player", player = player + 1))
        }));
        for (number, run) in (1..).zip(self.game.runs()) {
            card = card.count(
                tr!("hud-player-level", player = number, level = run.index() + 1),
                0..run.board().points(),
                grouped,
            );
        }
        Some(
            card.button(Choice::Proceed, tr!("result-play-again"))
                .button(Choice::Quit, tr!("quit")),
        )
    }

    fn linger(&mut self) {
        self.presenter.linger(self.game.run().board(), &[]);
    }
}

fn theme_of(game: &Turns) -> Theme {
    Theme::of(game.run().level(), game.run().index())
}
