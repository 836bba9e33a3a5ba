//! Times contenders, a tick at a time.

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

/// Wall time for one tick, in seconds.
#[derive(Clone, Copy)]
pub struct Timing {
    pub name: &'static str,
    pub threads: usize,
    pub birds: usize,
    pub median: f64,
    pub mean: f64,
}

impl Timing {
    pub fn ns_per_bird(self) -> f64 {
        self.median * 1e9 / self.birds as f64
    }
}

pub fn race<const N: usize>(ticks: Ticks, contenders: [Contender; N]) -> [Timing; N] {
    let mut runners = contenders.map(Runner::new);
    for runner in &mut runners {
        runner.run(ticks.warm_up);
        runner.times.clear();
    }
    for _ in 0..TURNS {
        runners.iter_mut().for_each(|runner| runner.run(ticks.timed / TURNS));
    }
    runners.map(Runner::finish)
}

struct Runner {
    contender: Contender,
    pool: ThreadPool,
    times: Vec<f64>,
}

impl Runner {
    fn new(contender: Contender) -> Self {
        let pool = ThreadPoolBuilder::new().num_threads(contender.threads).build();
        Self { contender, pool: pool.expect("the system has a thread to spare"), times: Vec::new() }
    }

    fn run(&mut self, ticks: usize) {
        self.pool.install(|| {
            for _ in 0..ticks {
                let start = Instant::now();
                (self.contender.step)();
                self.times.push(start.elapsed().as_secs_f64());
            }
        });
    }

    fn finish(self) -> Timing {
        let Self { contender: Contender { name, threads, birds, .. }, mut times, .. } = self;
        times.sort_by(f64::total_cmp);
        let mean = times.iter().sum::<f64>() / times.len() as f64;
        Timing { name, threads, birds, median: times[times.len() / 2], mean }
    }
}
