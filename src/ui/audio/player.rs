//! The sound thread: it keeps a device open while there is something to hear, and turns cues into sounds.

use std::cell::OnceCell;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use language::Message;
use physics::random::{Random, Seed};
use storage::Percent;

use super::cue::Cue;
use super::device::{self, Device};
use super::effects::synthesise;
use super::instrument::panned;
use super::mix::{Mix, Order, Sound, Wishes};
use super::request::{Activity, Request, Volumes};
use super::voices::{Grant, Outline, Take, Voices};

/// A cue that has waited longer, as while the device opens, no longer matches the picture.
const STALE: Duration = Duration::from_millis(150);
/// How far to one side a cue at the edge of the field sounds, where 1 is one speaker alone.
const WIDEST: f32 = 0.6;
/// How often the device is checked, and a missing one is looked for.
const CHECK_PERIOD: Duration = Duration::from_secs(1);
/// The device is closed after this much silence, as an open one keeps Windows awake. It outlasts
/// the longest cue and the music's fade.
const LINGER: Duration = Duration::from_secs(5);
/// Wings as loud as this drown a knock.
const CROWD: Percent = Percent(25);

/// Returns when asked to quit.
pub fn serve(requests: &Receiver<Request>, notices: Sender<Message>) {
    let clips = Clips::new();
    let mut player = Player::new(&clips, notices);
    loop {
        player.follow_device();
        let wishes = player.wishes;
        match requests.recv_timeout(CHECK_PERIOD) {
            Ok(Request::Play { cue, pan, asked }) if asked.elapsed() < STALE => {
                player.play(cue, pan);
            }
            Ok(Request::Volumes(volumes)) => player.wish(Wishes { volumes, ..wishes }),
            Ok(Request::Activity(activity)) => player.wish(Wishes { activity, ..wishes }),
            Ok(Request::Tune(tune)) => player.wish(Wishes { tune, ..wishes }),
            Ok(Request::Swell(swell)) => player.wish(Wishes { swell, ..wishes }),
            Ok(Request::Play { .. }) | Err(RecvTimeoutError::Timeout) => {}
            Ok(Request::Quit) | Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

struct Clip {
    outline: Outline,
    samples: Arc<[i16]>,
}

impl Clip {
    fn new(cue: Cue) -> Self {
        let samples = synthesise(cue);
        Self { outline: Outline::of(&samples), samples: samples.into() }
    }
}

/// Each is synthesised when it is first played, as most games need only a few.
struct Clips(Vec<(Cue, OnceCell<Clip>)>);

impl Clips {
    fn new() -> Self {
        Self(Cue::all().map(|cue| (cue, OnceCell::new())).collect())
    }

    fn get(&self, cue: Cue) -> Option<&Clip> {
        let (cue, clip) = self.0.iter().find(|(other, _)| other.sounds_like(cue))?;
        Some(clip.get_or_init(|| Clip::new(*cue)))
    }
}

/// A device, and the way to the mix that it plays.
struct Outlet {
    device: Device,
    orders: Sender<Order>,
}

impl Outlet {
    fn open(wishes: Wishes) -> Option<Self> {
        let (orders, inbox) = mpsc::channel();
        let outlet = Self { device: Device::open()?, orders };
        outlet.send(Order::Follow(wishes));
        outlet.device.play(Mix::new(inbox));
        Some(outlet)
    }

    fn send(&self, order: Order) {
        // A lost device has dropped its mix, and is replaced at the next check.
        let _ = self.orders.send(order);
    }
}

struct Player<'a> {
    outlet: Option<Outlet>,
    next_try: Instant,
    needed_until: Instant,
    /// Taken at the first try for a device, so that there is at most one notice.
    notices: Option<Sender<Message>>,
    wishes: Wishes,
    clips: &'a Clips,
    voices: Voices<'a>,
    random: Random,
}

impl<'a> Player<'a> {
    fn new(clips: &'a Clips, notices: Sender<Message>) -> Self {
        Self {
            outlet: None,
            next_try: Instant::now(),
            needed_until: Instant::now(),
            notices: Some(notices),
            wishes: Wishes::SILENCE,
            clips,
            voices: Voices::default(),
            random: Random::new(Seed::fresh()),
        }
    }

    fn follow_device(&mut self) {
        let now = Instant::now();
        // In play it stays open between cues, so that none waits for it.
        if self.wishes.activity == Activity::Playing && self.wishes.volumes != Volumes::SILENT {
            self.needed_until = now + LINGER;
        }
        let is_needed = now < self.needed_until;
        self.outlet.take_if(|outlet| !is_needed || outlet.device.is_lost());
        if is_needed && self.outlet.is_none() && now >= self.next_try {
            self.outlet = Outlet::open(self.wishes);
            self.next_try = Instant::now() + CHECK_PERIOD;
            if let Some(notices) = self.notices.take()
                && self.outlet.is_none()
                && let Some(advice) = device::advice()
            {
                // A window that has closed needs no advice.
                let _ = notices.send(advice);
            }
        }
    }

    fn wish(&mut self, wishes: Wishes) {
        self.wishes = wishes;
        if let Some(outlet) = &self.outlet {
            outlet.send(Order::Follow(wishes));
        }
    }

    fn play(&mut self, cue: Cue, pan: f32) {
        // In a crowd, the rush of wings stands for the knocks of single birds.
        if cue == Cue::Knock && self.wishes.swell.wings >= CROWD {
            return;
        }
        self.needed_until = Instant::now() + LINGER;
        self.follow_device();
        let Some(outlet) = &self.outlet else { return };
        let Some(clip) = self.clips.get(cue) else { return };
        let speed = cue.speed(&mut self.random);
        let take = Take { cue, outline: &clip.outline, speed, start: Instant::now() };
        let Some(Grant { voice, gain }) = self.voices.admit(take) else { return };
        let gains = panned(gain, pan.clamp(-1.0, 1.0) * WIDEST);
        let sound = Sound::new(Arc::clone(&clip.samples), speed, gains);
        outlet.send(Order::Play { voice, sound });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::audio::instrument::samples_in;

    #[test]
    fn no_cue_outlasts_the_device() {
        let most = samples_in((LINGER - CHECK_PERIOD).as_secs_f32());
        assert!(Cue::all().all(|cue| synthesise(cue).len() < most));
    }
}
