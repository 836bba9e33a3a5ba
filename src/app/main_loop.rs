//! One frame after another: take input, update the top screen, draw it, and wait.

use std::fs::File;
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use language::{Tag, message, tr};
use sfml::window::Event;
use storage::{self, Control, Percent, Settings, Store, Style};

use super::stack::Stack;
use crate::driver::{Harness, Options};
use crate::net;
use crate::terminal::watch_for_signals;
use crate::ui::audio::{Activity, Audio, Volumes};
use crate::ui::controls::{KeyLabels, PadDriver, Signal};
use crate::ui::pacer::{Pacer, Wait};
use crate::ui::screen::{Closing, Keyboard, Pace, Screen};
use crate::ui::screen_saver::Wakefulness;
use crate::ui::shell::Shell;
use crate::ui::window::{Cursor, Mode, Window};

/// While nothing moves, input is looked for this often...
const IDLE_PERIOD: Duration = Duration::from_millis(30);
/// ...and the picture is renewed this often, as SFML does not say when a window is uncovered.
/// Gaining the focus or the pointer renews it at once.
const REFRESH_PERIOD: Duration = Duration::from_secs(10);
/// For benchmarks: names a file that gets a line for each frame, with its work in milliseconds.
const FRAME_LOG: &str = "FLOCKOUT_FRAME_LOG";

static FORCED_LANGUAGE: OnceLock<Tag> = OnceLock::new();

/// The language that `text` names, for the command line.
pub fn language_named(text: &str) -> Result<Tag, String> {
    let languages = storage::languages();
    text.parse().ok().and_then(|tag| languages.nearest(&tag)).ok_or_else(|| {
        let tags = Vec::from_iter(languages.tags().iter().map(Tag::to_string));
        format!("the languages are {}", tags.join(", "))
    })
}

/// Overrides the setting in the window that opens next, and stores nothing.
pub fn force_language(tag: Tag) {
    FORCED_LANGUAGE.get_or_init(|| tag);
}

/// Opens the window on the `first` screen, and returns when it closes.
pub fn open(
    options: Options,
    forced_style: Option<Style>,
    first: impl FnOnce(&mut Shell) -> Result<Box<dyn Screen>>,
) -> Result<()> {
    let store = Store::open();
    let window = Window::open(mode_for(store.settings()))?;
    // Only now that there is a window is any file touched.
    let frame_log = std::env::var_os(FRAME_LOG).map(File::create).transpose().context(FRAME_LOG)?;
    let mut shell = Shell::new(store, Audio::start(), Harness::new(options)?);
    (shell.forced_style, shell.controls.labels) = (forced_style, KeyLabels::of_this_layout());
    shell.forced_language = FORCED_LANGUAGE.get().cloned();
    shell.controls.place_pointer(window.pointer());
    shell.load_language();
    let app = App {
        screens: Stack::of(first(&mut shell)?),
        shell,
        window,
        pads: None,
        pacer: Pacer::new(),
        wakefulness: Wakefulness::default(),
        is_told_to_end: watch_for_signals()?,
        redraw: Redraw::Frame,
        drawn: Instant::now(),
        frame_log,
    };
    app.run()
}

struct App {
    screens: Stack,
    shell: Shell,
    window: Window,
    /// Started after the first frame, which should not wait for them.
    pads: Option<PadDriver>,
    pacer: Pacer,
    wakefulness: Wakefulness,
    is_told_to_end: Arc<AtomicBool>,
    redraw: Redraw,
    drawn: Instant,
    frame_log: Option<File>,
}

/// What this turn of the loop has to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Redraw {
    Nothing,
    Frame,
    Screenshot,
}

impl App {
    fn run(mut self) -> Result<()> {
        let (mut previous, mut deadline) = (Instant::now(), Instant::now());
        let mut is_paced = false;
        loop {
            let start = Instant::now();
            let interval = start - std::mem::replace(&mut previous, start);
            let elapsed = if is_paced { self.pacer.note_frame(interval) } else { interval };
            self.take_input(elapsed);
            self.update(elapsed);
            if let Some(ending) = self.shell.ending.take() {
                self.screens.close(&mut self.shell);
                self.shell.store.close();
                self.pass_on_notices();
                return ending;
            }
            let redraw = std::mem::replace(&mut self.redraw, Redraw::Nothing);
            if redraw != Redraw::Nothing
                && let Err(error) = self.draw(redraw, start)
            {
                self.shell.ending = Some(Err(error));
            }
            let limit = self.shell.settings().frame_limit.per_second();
            is_paced = redraw != Redraw::Nothing && limit.is_none();
            deadline = match limit {
                _ if redraw == Redraw::Nothing => Wait::Period(IDLE_PERIOD),
                Some(limit) => Wait::Period(Duration::from_secs(1) / limit),
                None => self.pacer.wait(),
            }
            .ends(deadline);
            std::thread::sleep(deadline.saturating_duration_since(Instant::now()));
            self.pads.get_or_insert_with(PadDriver::start);
        }
    }

    fn take_input(&mut self, elapsed: Duration) {
        if self.is_told_to_end.load(Ordering::Relaxed) {
            self.shell.ending = Some(Ok(()));
        }
        let mut events = Vec::new();
        self.wait_on_window(|window| events.extend(std::iter::from_fn(|| window.next_event())));
        for event in events {
            self.ask_for(Redraw::Frame);
            match event {
                Event::Closed
                    if self.screens.object_to_closing(&mut self.shell) == Closing::Agreed =>
                {
                    self.shell.ending = Some(Ok(()));
                }
                // The layout may have been changed meanwhile.
                Event::GainedFocus => self.shell.controls.labels = KeyLabels::of_this_layout(),
                _ => {}
            }
            let Shell { controls, store, .. } = &mut self.shell;
            if let Some(signal) =
                controls.note(event, self.window.letterbox(), &store.settings().keys)
            {
                self.handle(&signal);
            }
        }
        let readings = self.pads.as_mut().map(PadDriver::read).unwrap_or_default();
        let Shell { controls, store, .. } = &mut self.shell;
        for signal in controls.note_pads(readings, elapsed, &store.settings().keys) {
            self.ask_for(Redraw::Frame);
            self.handle(&signal);
        }
    }

    fn handle(&mut self, signal: &Signal) {
        let is_shared = match self.screens.window_needs(&self.shell).keyboard {
            Keyboard::Shared => true,
            Keyboard::Typing => signal.key().is_some_and(|key| key.is_function_key()),
            Keyboard::Exclusive => false,
        };
        // A menu key is never taken, so that no setting can lock a player out.
        let is = |control| is_shared && signal.nav().is_none() && signal.is(control);
        let store = &mut self.shell.store;
        if is(Control::Fullscreen) {
            store.change_settings(|settings| settings.fullscreen ^= true);
        } else if is(Control::Mute) {
            store.change_settings(|settings| settings.muted ^= true);
            self.shell.notices.tell(if store.settings().muted {
                tr!("sound-off")
            } else {
                tr!("sound-on")
            });
        } else if is(Control::Screenshot) {
            self.ask_for(Redraw::Screenshot);
        } else {
            self.screens.handle(signal, &mut self.shell);
        }
    }

    fn update(&mut self, elapsed: Duration) {
        let pace = self.screens.window_needs(&self.shell).pace;
        let was_animated = matches!(pace, Pace::Playing | Pace::Animated);
        self.wakefulness
            .update(pace == Pace::Playing && self.shell.controls.pads.is_any_connected());
        self.screens.update(elapsed, &mut self.shell);
        self.pass_on_notices();
        let window_needs = self.screens.window_needs(&self.shell);
        let has_news = self.shell.notices.update() | self.shell.curtain.update(elapsed);
        if was_animated || has_news || self.drawn.elapsed() > REFRESH_PERIOD {
            self.ask_for(Redraw::Frame);
        }

        let is_resting = window_needs.pace == Pace::Paused || !self.shell.controls.has_focus;
        self.shell.audio.set_activity(if is_resting {
            Activity::Resting
        } else {
            Activity::Playing
        });
        self.shell.audio.set_tune(window_needs.tune);
        self.shell.audio.set_swell(window_needs.swell);
        self.shell.audio.set_volumes(volumes_for(self.shell.settings()));

        let controls = &mut self.shell.controls;
        if let Some((rumble, pads)) = controls.rumble.take().zip(self.pads.as_mut())
            && controls.pads.is_any_connected()
        {
            pads.rumble(rumble, &controls.pads);
        }

        // A key that is held while the window is remade would seem to be pressed again.
        let mode = mode_for(self.shell.settings());
        if mode != self.window.mode() && !self.shell.controls.is_any_key_held() {
            if let Err(error) = self.window.set_mode(mode) {
                self.shell.ending = Some(Err(error));
            }
            self.pacer = Pacer::new();
            self.ask_for(Redraw::Frame);
        }
        self.window.set_subtitle(&window_needs.title);
        let has_focus = self.shell.controls.has_focus;
        self.window.set_cursor(if has_focus { window_needs.cursor } else { Cursor::Free });
        if std::mem::take(&mut self.shell.wants_attention) && !has_focus {
            self.window.ask_for_attention();
        }
        if let Some(goal) = self.shell.pointer_goal.take().filter(|_| has_focus) {
            self.window.move_pointer(goal);
        }
    }

    fn draw(&mut self, redraw: Redraw, start: Instant) -> Result<()> {
        self.window.paint(self.shell.look(), |canvas| {
            self.screens.draw(canvas, &self.shell);
            self.shell.curtain.draw(canvas);
            if redraw != Redraw::Screenshot {
                self.shell.notices.draw(canvas);
            }
        })?;
        if redraw == Redraw::Screenshot {
            match self.window.capture_frame() {
                Ok(picture) => self.shell.store.save_screenshot(picture),
                Err(error) => self
                    .shell
                    .notices
                    .warn(message!("screenshot-failed", cause = format!("{error:#}"))),
            }
        }
        self.wait_on_window(Window::show);
        (self.drawn, self.shell.frame_time) = (Instant::now(), start.elapsed());
        if let Some(log) = &mut self.frame_log {
            writeln!(log, "{:.2}", self.shell.frame_time.as_secs_f64() * 1e3).context(FRAME_LOG)?;
        }
        Ok(())
    }

    /// The system may hold `call` up for any time, and another machine must not wait with it.
    fn wait_on_window(&mut self, call: impl FnOnce(&mut Window)) {
        let Shell { room: Some(room), harness, .. } = &mut self.shell else {
            return call(&mut self.window);
        };
        let outcome =
            net::while_blocked(room, self.screens.netplay(), harness, || call(&mut self.window));
        self.shell.check(outcome);
    }

    fn pass_on_notices(&mut self) {
        for notice in
            self.shell.store.take_notices().into_iter().chain(self.shell.audio.take_notice())
        {
            self.shell.notices.warn(notice);
        }
        for news in self.shell.store.take_news() {
            match news {
                Ok(done) => self.shell.notices.tell(done.translated()),
                Err(why_not) => self.shell.notices.warn(why_not),
            }
        }
    }

    fn ask_for(&mut self, redraw: Redraw) {
        self.redraw = self.redraw.max(redraw);
    }
}

fn mode_for(settings: &Settings) -> Mode {
    if settings.fullscreen { Mode::Fullscreen } else { Mode::Windowed }
}

fn volumes_for(settings: &Settings) -> Volumes {
    let heard = |volume: Percent| if settings.muted { 0.0 } else { volume.share() };
    Volumes { effects: heard(settings.effects_volume), music: heard(settings.music_volume) }
}
