//! An X server with no screen and no window manager.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use super::ADVICE;

pub struct Server {
    /// As `DISPLAY` names it.
    pub display: String,
    process: Child,
}

impl Server {
    pub fn start((width, height): (u32, u32)) -> Self {
        // It finds a free display, and prints the number once it is ready for clients.
        let mut process = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-screen", "0", &format!("{width}x{height}x24")])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap_or_else(|error| panic!("Xvfb: {error}; {ADVICE}"));
        let number = BufReader::new(process.stdout.as_mut().unwrap()).lines().next();
        Self { display: format!(":{}", number.expect("Xvfb did not start").unwrap()), process }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // Asked to stop, it removes its socket. `Child::kill` would leave that behind.
        _ = Command::new("sh").args(["-c", &format!("kill {}", self.process.id())]).status();
        _ = self.process.wait();
    }
}
