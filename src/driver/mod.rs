//! Starts and runs any game. A `GameSpec` describes it, and a `Driver` owns it: all else sends
//! inputs and commands, and reads. The window, the network and the headless commands stand on this.

mod entries;
mod harness;
mod reel;
mod script;
mod spec;
mod trace;
mod wire;
mod worker;

use anyhow::Result;
use rules::game::{AnyGame, Command, Event, Game, Input, Player, SeatId};

pub use self::harness::{Harness, Options};
pub use self::reel::{Film, LONGEST_FILM, Reel};
pub use self::spec::{GameKind, GameSpec, Levels, Next, Onwards};
pub use self::wire::PackText;
pub use self::worker::Worker;

pub struct Driver<G = AnyGame> {
    game: G,
    /// For each seat. A person's has none.
    bots: Vec<Option<Box<dyn Player<G>>>>,
    /// Only once it has been asked for.
    reel: Option<Reel<G>>,
}

impl<G: Game> Driver<G> {
    pub fn new(game: G, bots: Vec<Option<Box<dyn Player<G>>>>) -> Self {
        Self { game, bots, reel: None }
    }

    /// From now on it keeps its last seconds, and forgets any from before.
    pub fn load_reel(&mut self) {
        self.reel = Some(Reel::empty());
    }

    pub fn reel(&self) -> Option<&Reel<G>> {
        self.reel.as_ref()
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// An input for each seat: its bot's, or else the `person`'s.
    pub fn inputs(&mut self, mut person: impl FnMut(SeatId) -> Input) -> Vec<Input> {
        let seats = self.bots.iter_mut().enumerate();
        seats
            .map(|(seat, bot)| {
                bot.as_mut().map_or_else(|| person(SeatId(seat)), |bot| bot.play(&self.game))
            })
            .collect()
    }

    /// Plays one tick. Presenting its events is the caller's business, and a separate one.
    pub fn advance(&mut self, inputs: &[Input], harness: &mut Harness) -> Result<Vec<Event>> {
        self.reel.iter_mut().for_each(|reel| reel.note_tick(&self.game, inputs));
        harness.step(&mut self.game, inputs)
    }

    pub fn obey(&mut self, command: Command) -> Vec<Event> {
        self.reel.iter_mut().for_each(|reel| reel.note_command(&command));
        self.game.obey(command)
    }

    /// A tick after the end, in which the birds fly on. It is neither counted nor traced.
    pub fn coast(&mut self) {
        let inputs = vec![Input::default(); self.bots.len()];
        self.reel.iter_mut().for_each(|reel| reel.note_tick(&self.game, &inputs));
        self.game.step(&inputs);
    }

    /// Plays at full speed until the game, the time or the script ends. `watch` is called after
    /// each tick.
    pub fn play_out(
        &mut self,
        harness: &mut Harness,
        mut watch: impl FnMut(&Harness),
    ) -> Result<()> {
        harness.begin(&self.game)?;
        while self.game.outcome().is_none() && !harness.is_out_of_time() {
            let mut inputs = self.inputs(|_| Input::default());
            if let Some(script) = harness.script() {
                let Some(input) = script.next_input()? else { break };
                inputs[0] = input;
            }
            self.advance(&inputs, harness)?;
            watch(harness);
        }
        Ok(())
    }
}
