//! Times contenders side by side.

use std::thread;
use std::time::Instant;

use rayon::{ThreadPool, ThreadPoolBuilder};

/// Contenders take this many turns, so that a machine's slow spells fall on all of them alike.
const TURNS: usize = 10;

/// Ticks to run before the clock starts, and ticks to time.
#[derive(Clone, Copy)]
pub struct Ticks {
    pub warm_up: usize,
    pub timed: usize,
}

pub struct Contender {
    pub name: &'static str,
    pub threads: usize,
    pub birds: usize,
    pub step: Box<dyn FnMut() + Send>,
}

/// The mean wall time of one tick, in seconds. A median would hide the ticks that do most.
#[derive(Clone, Copy)]
pub struct Timing {
    pub name: &'static str,
    pub threads: usize,
    pub birds: usize,
    pub mean: f64,
}

impl Timing {
    pub fn ns_per_bird(self) -> f64 {
        self.mean * 1e9 / self.birds as f64
    }
}

/// The contenders of one heat run at the same time, and the heats take turns.
pub fn race(ticks: Ticks, heats: Vec<Vec<Contender>>) -> Vec<Timing> {
    let mut heats: Vec<Vec<Runner>> =
        heats.into_iter().map(|heat| heat.into_iter().map(Runner::new).collect()).collect();
    let mut take_turns = |ticks: usize, is_timed: bool| {
        for heat in &mut heats {
            thread::scope(|scope| {
                for runner in heat {
                    scope.spawn(move || runner.run(ticks, is_timed));
                }
            });
        }
    };
    take_turns(ticks.warm_up, false);
    (0..TURNS).for_each(|_| take_turns(ticks.timed / TURNS, true));
    heats.into_iter().flatten().map(Runner::finish).collect()
}

struct Runner {
    contender: Contender,
    pool: ThreadPool,
    seconds: f64,
    ticks: usize,
}

impl Runner {
    fn new(contender: Contender) -> Self {
        let pool = ThreadPoolBuilder::new().num_threads(contender.threads).build();
        let pool = pool.expect("the system has a thread to spare");
        Self { contender, pool, seconds: 0.0, ticks: 0 }
    }

    fn run(&mut self, ticks: usize, is_timed: bool) {
        let start = Instant::now();
        self.pool.install(|| (0..ticks).for_each(|_| (self.contender.step)()));
        if is_timed {
            self.seconds += start.elapsed().as_secs_f64();
            self.ticks += ticks;
        }
    }

    fn finish(self) -> Timing {
        let Contender { name, threads, birds, .. } = self.contender;
        Timing { name, threads, birds, mean: self.seconds / self.ticks as f64 }
    }
}
