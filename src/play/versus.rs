//! A match of Versus in the window.

use language::tr;
use physics::geometry::{Vec2, vec2};
use physics::random::Seed;
use rules::bot::{BreakoutBot, PlayerKind};
use rules::game::versus::{Command, Versus};
use rules::game::{End, Event, Game, Input, Player, SeatId};
use storage::Sport;

use super::duel::Duel;
use super::mode::{Choice, GameMode, Role};
use super::steering::{Steering, colours};
use crate::ui::clock::Between;
use crate::ui::controls::Signal;
use crate::ui::paint::{CANVAS, Camera, Canvas};
use crate::ui::shell::Shell;
use crate::ui::widget::Card;
use crate::ui::window::Cursor;
use crate::view::breakout::{BreakoutView, CAMERA};
use crate::view::figures::clock;
use crate::view::scoreboard::draw_versus;
use crate::view::theme::Theme;

pub struct VersusMode {
    game: Versus,
    view: BreakoutView,
    pub duel: Duel,
    /// Bottom first; none for a person.
    bots: [Option<BreakoutBot>; 2],
    steering: Steering,
}

impl VersusMode {
    /// `seed` is for the bots.
    pub fn new(game: Versus, players: [PlayerKind; 2], seed: Seed, shell: &Shell) -> Self {
        let duel = Duel::new(Sport::Versus, players, colours(), shell);
        Self {
            view: view_of(&game),
            game,
            bots: bots_for(players, seed),
            steering: Steering::of(duel.people()),
            duel,
        }
    }

    fn begin(&mut self, command: fn(Seed) -> Command, shell: &mut Shell) {
        let seed = shell.driver.next_seed();
        self.game.obey(command(seed));
        (self.view, self.bots) = (view_of(&self.game), bots_for(self.duel.players, seed));
    }
}

impl GameMode for VersusMode {
    type Game = Versus;

    const SPARE_CORNER: Vec2 = vec2(CANVAS.x - 26.0, CANVAS.y / 2.0);

    fn title() -> String {
        tr!("versus")
    }

    fn role(&self) -> Role {
        if self.steering.seats().is_empty() { Role::Spectator } else { Role::Player }
    }

    fn game(&self) -> &Versus {
        &self.game
    }

    fn game_mut(&mut self) -> &mut Versus {
        &mut self.game
    }

    fn inputs(&mut self, shell: &mut Shell) -> Vec<Input> {
        let input = |end: End| match &mut self.bots[end.index()] {
            Some(bot) => bot.play(&self.game),
            None => self.steering.read(end.seat(), shell),
        };
        End::BOTH.map(input).into()
    }

    fn present(&mut self, events: &[Event], shell: &mut Shell) {
        self.view.follow(self.game.board(), events);
        if let Some(winner) = self.game.outcome() {
            self.duel.finish(winner.seat(), shell);
        }
    }

    fn people(&self) -> Vec<SeatId> {
        self.duel.people()
    }

    fn handle(&mut self, signal: &Signal, _shell: &mut Shell) {
        self.steering.handle(signal);
    }

    fn restart(&mut self, shell: &mut Shell) {
        self.begin(Command::Restart, shell);
    }

    fn restart_label(&self) -> String {
        tr!("pause-restart-match")
    }

    fn proceed(&mut self, shell: &mut Shell) {
        self.begin(Command::NextArena, shell);
    }

    fn camera(&self) -> Camera {
        CAMERA
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, between: Between) {
        let board = self.game.board();
        self.view.draw(canvas, board, between);
        draw_versus(canvas, &self.game, &self.duel.names, &self.steering.hints(board, &[], shell));
    }

    fn cursor(&self) -> Cursor {
        self.steering.cursor()
    }

    fn pointer_home(&self, shell: &Shell) -> Option<Vec2> {
        self.steering.pointer_home(self.game.board(), shell)
    }

    fn result(&self) -> Option<Card<Choice>> {
        let (winner, goals) = (self.game.outcome()?, self.game.goals());
        let card = Card::new(self.duel.headline(winner.seat()))
            .remark(&self.game.arena().name)
            .figure(
                tr!("result-goals"),
                format!("{} : {}", goals[winner.index()], goals[winner.other().index()]),
            )
            .figure(tr!("time"), clock(self.game.board().tick))
            .praise(self.duel.standing());
        Some(
            card.button(Choice::Proceed, tr!("result-next-arena"))
                .button(Choice::Quit, tr!("quit")),
        )
    }

    fn linger(&mut self) {
        self.view.follow(self.game.board(), &[]);
    }
}

fn view_of(game: &Versus) -> BreakoutView {
    BreakoutView::of(game.board(), Theme::of(game.arena(), game.index()), CAMERA)
}

fn bots_for(players: [PlayerKind; 2], seed: Seed) -> [Option<BreakoutBot>; 2] {
    End::BOTH.map(|end| Some(BreakoutBot::for_versus(end, players[end.index()].skill()?, seed)))
}
