//! Draws with no window, and checks the text of what it draws.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::{env, mem, thread};

use sfml::cpp::FBox;
use sfml::graphics::RenderTexture;
use sfml::window::ContextSettings;
use storage::{Percent, Style, TEXT_SIZES};

use crate::ui::paint::{Canvas, Contrast, Letterbox, Look, Motion, Painter, Proof};

const HAS_DISPLAY: &str = "FLOCKOUT_TEST_DISPLAY";
/// It leaves out the scenery, which is slow to draw.
const LOOK: Look = Look {
    style: Style::Illustrated,
    motion: Motion::Full,
    contrast: Contrast::High,
    text_size: Percent(100),
};

/// A window in which a pixel is a unit of the canvas.
pub fn letterbox() -> Letterbox {
    Letterbox::new(1280, 720)
}

/// SFML cannot measure text without a display. So the running test starts one, and runs again.
pub fn on_a_display_of_its_own(test: impl FnOnce()) {
    if env::var_os(HAS_DISPLAY).is_some() {
        return test();
    }
    let mut server = Command::new("Xvfb");
    server.args(["-displayfd", "1", "-noreset", "-screen", "0", "320x240x24"]);
    let mut server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb");
    let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let mut again = Command::new(env::current_exe().unwrap());
    again.args(["--exact", thread::current().name().unwrap(), "--include-ignored", "--nocapture"]);
    let output = again.env(HAS_DISPLAY, "1").env("DISPLAY", format!(":{number}")).output();
    // Not `kill`, after which it would leave its socket behind.
    Command::new("sh").args(["-c", &format!("kill {}", server.id())]).status().unwrap();
    server.wait().unwrap();
    let output = output.unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    println!("{said}");
    assert!(said.contains(" 1 passed"));
}

pub struct Proofreader {
    painter: Painter,
    target: FBox<RenderTexture>,
    text_sizes: Vec<Percent>,
}

impl Proofreader {
    /// It reads everything at the usual size of text and at the largest.
    pub fn new() -> Self {
        Self::at(&[*TEXT_SIZES.end(), *TEXT_SIZES.start()])
    }

    pub fn at(text_sizes: &[u8]) -> Self {
        // Only the layout matters, so next to nothing is filled in.
        let target = RenderTexture::new(16, 9).unwrap();
        let painter = Painter::new(&ContextSettings::default()).unwrap();
        Self { painter, target, text_sizes: text_sizes.iter().copied().map(Percent).collect() }
    }

    pub fn read(&mut self, draw: impl Fn(&mut Canvas)) {
        for &text_size in &self.text_sizes {
            let look = Look { text_size, ..LOOK };
            self.painter.paint(&mut *self.target, letterbox(), look, &draw).unwrap();
        }
    }

    pub fn demand_gap(&mut self, gap: f32) {
        self.painter.proof.least_gap = gap;
    }

    pub fn proof(&self) -> &Proof {
        &self.painter.proof
    }

    pub fn take_proof(&mut self) -> Proof {
        mem::take(&mut self.painter.proof)
    }
}
