//! Decides when an event is shown and heard. A bounce is presented as soon as it is predicted, and
//! only once. A verdict, and all that follows from it, waits until both inputs are known.

use std::collections::VecDeque;
use std::mem::{Discriminant, discriminant};

use rules::game::Event;

/// An event within so many ticks of a presented one of its kind is the same one, a little moved.
const SAME_WITHIN: u32 = 6;

/// Whether it would be a lie to present `event` and then take it back.
pub fn is_verdict(event: &Event) -> bool {
    matches!(
        event,
        Event::BallLost { .. }
            | Event::PointScored { .. }
            | Event::MatchWon { .. }
            | Event::LevelCleared
            | Event::GameOver
    )
}

#[derive(Default)]
pub struct EventGate {
    /// With their ticks, oldest first.
    predicted: VecDeque<(u32, Discriminant<Event>)>,
    ready: Vec<Event>,
}

impl EventGate {
    /// For a tick that is played for the first time, while no verdict is in doubt.
    pub fn predict(&mut self, tick: u32, events: Vec<Event>) {
        self.predicted.extend(events.iter().map(|event| (tick, discriminant(event))));
        self.ready.extend(events);
    }

    /// Adds what really happened, and was not foreseen.
    pub fn confirm(&mut self, tick: u32, events: Vec<Event>) {
        while self.predicted.pop_front_if(|(then, _)| *then + SAME_WITHIN < tick).is_some() {}
        let near = self.predicted.iter().take_while(|(then, _)| *then <= tick + SAME_WITHIN);
        let is_news = |event: &Event| near.clone().all(|(_, kind)| *kind != discriminant(event));
        self.ready.extend(events.into_iter().filter(is_news));
    }

    /// For a round whose ticks are counted afresh.
    pub fn only_ready(&mut self) -> Self {
        Self { ready: self.take_ready(), ..Self::default() }
    }

    pub fn take_ready(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.ready)
    }
}
