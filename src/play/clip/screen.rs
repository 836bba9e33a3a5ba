//! A clip, played over and over, with a button that saves it.

use std::time::Duration;

use language::tr;
use sfml::graphics::FloatRect;
use storage::{Control, Percent};

use super::export::save;
use super::replay::{Clip, Replay};
use crate::ui::audio::Tune;
use crate::ui::clock::Clock;
use crate::ui::controls::Signal;
use crate::ui::paint::Canvas;
use crate::ui::screen::{Pace, Screen, Transition, WindowNeeds};
use crate::ui::shell::Shell;
use crate::ui::widget::{Focus, Item};
use crate::view::cues;

/// At the foot, on either side of the field.
const BACK: FloatRect = FloatRect::new(12.0, 668.0, 202.0, 44.0);
const SAVE: FloatRect = FloatRect { left: 1_066.0, ..BACK };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Save,
    Back,
}

pub struct ReplayScreen {
    clip: Clip,
    replay: Replay,
    tune: Tune,
    clock: Clock,
    focus: Focus,
}

impl ReplayScreen {
    pub fn new(clip: Clip, tune: Tune) -> Self {
        let (replay, (clock, focus)) = (Replay::of(&clip), Default::default());
        Self { clip, replay, tune, clock, focus }
    }
}

fn items() -> [Item<Action>; 2] {
    [
        Item::button(Action::Save, SAVE, tr!("clip-save")),
        Item::button(Action::Back, BACK, tr!("back")),
    ]
}

impl Screen for ReplayScreen {
    fn window_needs(&self, _shell: &Shell) -> WindowNeeds {
        let menu = WindowNeeds::menu(tr!("clip-title"));
        WindowNeeds { pace: Pace::Animated, tune: self.tune, ..menu }
    }

    fn handle(&mut self, signal: &Signal, shell: &mut Shell) -> Transition {
        let chosen = self.focus.respond_or(Action::Back, &items(), signal, shell);
        match chosen.map(|(action, _)| action).or(signal.is(Control::Clip).then_some(Action::Save))
        {
            Some(Action::Back) => return Transition::Back,
            Some(Action::Save) => save(self.clip.clone(), shell),
            None => {}
        }
        Transition::Stay
    }

    fn update(&mut self, elapsed: Duration, shell: &mut Shell) -> Transition {
        for _ in 0..self.clock.advance(elapsed, Percent(100)) {
            match self.replay.advance() {
                Some(events) => cues::play(&events, self.replay.camera(), &mut shell.audio),
                None => {
                    self.replay = Replay::of(&self.clip);
                    shell.curtain.lower();
                }
            }
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _shell: &Shell) {
        self.replay.draw(canvas, self.clock.between());
        self.focus.draw(canvas, &items());
    }
}
