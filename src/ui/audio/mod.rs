//! Sound: the handle through which the window asks for it. Everything heard is synthesised, and
//! all the work is done on a thread of its own, so no call here ever waits for a device.

mod battle;
mod calls;
mod cue;
mod device;
mod effects;
mod instrument;
mod mix;
mod music;
mod note;
mod player;
mod request;
mod song;
mod songbook;
mod voices;
mod wave;
mod wings;

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

pub use cue::Cue;
use language::Message;
pub use note::Layer;
use request::Request;
pub use request::{Activity, Swell, Tune, Volumes};

/// How long quitting waits for the device to close. A stuck sound server is left behind.
const CLOSING_TIME: Duration = Duration::from_secs(1);

pub struct Audio {
    requests: Sender<Request>,
    /// Disconnects when the sound thread ends.
    finished: Receiver<()>,
    notices: Receiver<Message>,
    volumes: Volumes,
    activity: Activity,
    tune: Tune,
    swell: Swell,
}

impl Audio {
    /// Returns at once, resting and with both volumes at 0. It is silent while there is no device.
    pub fn start() -> Self {
        let (requests, inbox) = mpsc::channel();
        let (running, finished) = mpsc::channel();
        let (notifier, notices) = mpsc::channel();
        thread::spawn(move || {
            player::serve(&inbox, notifier);
            drop(running);
        });
        Self {
            requests,
            finished,
            notices,
            volumes: Volumes::SILENT,
            activity: Activity::Resting,
            tune: Tune::Calm,
            swell: Swell::STILL,
        }
    }

    /// `pan` runs from -1, on the left, to 1.
    pub fn play(&mut self, cue: Cue, pan: f32) {
        if self.volumes.effects > 0.0 {
            self.send(Request::Play { cue, pan, asked: Instant::now() });
        }
    }

    /// Free when nothing changes.
    pub fn set_volumes(&mut self, volumes: Volumes) {
        if volumes != self.volumes {
            self.volumes = volumes;
            self.send(Request::Volumes(volumes));
        }
    }

    /// Free when nothing changes.
    pub fn set_activity(&mut self, activity: Activity) {
        if activity != self.activity {
            self.activity = activity;
            self.send(Request::Activity(activity));
        }
    }

    /// Free when nothing changes.
    pub fn set_tune(&mut self, tune: Tune) {
        if tune != self.tune {
            self.tune = tune;
            self.send(Request::Tune(tune));
        }
    }

    /// Free when nothing changes.
    pub fn set_swell(&mut self, swell: Swell) {
        if swell != self.swell {
            self.swell = swell;
            self.send(Request::Swell(swell));
        }
    }

    /// Why there is no sound, if the player can do something about it. It is given once.
    pub fn take_notice(&self) -> Option<Message> {
        self.notices.try_recv().ok()
    }

    #[cfg(test)]
    pub fn without_a_thread() -> (Self, Receiver<Request>) {
        let (requests, inbox) = mpsc::channel();
        let (_, finished) = mpsc::channel();
        (
            Self {
                requests,
                finished,
                notices: mpsc::channel().1,
                volumes: Volumes::SILENT,
                activity: Activity::Resting,
                tune: Tune::Calm,
                swell: Swell::STILL,
            },
            inbox,
        )
    }

    fn send(&self, request: Request) {
        // The game goes on even if the sound thread has died.
        let _ = self.requests.send(request);
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        self.send(Request::Quit);
        let _ = self.finished.recv_timeout(CLOSING_TIME);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_changes_wake_the_sound_thread() {
        let (mut audio, inbox) = Audio::without_a_thread();
        for _frame in 0..100 {
            audio.set_volumes(Volumes { effects: 0.8, music: 0.5 });
            audio.set_activity(Activity::Playing);
        }
        assert_eq!(inbox.try_iter().count(), 2);
    }

    #[test]
    fn muted_cues_are_not_sent() {
        let (mut audio, inbox) = Audio::without_a_thread();
        audio.play(Cue::Paddle, 0.0);
        assert_eq!(inbox.try_iter().count(), 0);
    }
}
