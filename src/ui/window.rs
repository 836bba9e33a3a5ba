//! The window itself: opening it, its size, fullscreen, the pointer, and screenshots.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use physics::geometry::Vec2;
use sfml::cpp::FBox;
use sfml::graphics::{RenderTarget, RenderWindow, Texture};
use sfml::system::Vector2i;
use sfml::window::{ContextSettings, Event, Style, VideoMode};
use storage::Screenshot;

use super::display::require_display;
use super::monitor::fill_monitor_at;
use super::paint::{Art, CANVAS, Canvas, Letterbox, Look, Painter};

const TITLE: &str = "Flockout";
/// The window opens at the first of these multiples of the canvas that fits the desktop.
const OPENING_SCALES: [f32; 6] = [3.0, 2.0, 1.5, 1.0, 0.75, 0.625];
/// A window larger than the canvas takes no more than this share of the desktop.
const ROOMY_SHARE: f32 = 0.8;
/// A new window may lose the focus for a moment, which should not pause the game.
const SETTLING: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Windowed,
    Fullscreen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cursor {
    Free,
    Hidden,
    /// Hidden, and kept inside the window, so that a wild swing does not lose the paddle.
    Captive,
}

pub struct Window {
    // Dropped first: its textures need the window's context.
    painter: Painter,
    inner: FBox<RenderWindow>,
    /// The window that this one replaced, hidden. A request to close may still be on its way to it.
    retired: Option<FBox<RenderWindow>>,
    mode: Mode,
    cursor: Cursor,
    subtitle: String,
    /// The size and place to go back to from fullscreen.
    windowed: VideoMode,
    place: Option<Vector2i>,
    /// When this window, as last made, was first asked for events.
    first_heard: Option<Instant>,
    /// A loss of focus while settling, which counts if the focus has not come back by the end.
    held_back: Option<Event>,
}

impl Window {
    pub fn open(mode: Mode) -> Result<Self> {
        require_display()?;
        let windowed = opening_size(VideoMode::desktop_mode());
        let inner = make_window(mode, windowed)?;
        let painter = Painter::new(inner.settings()).context("cannot prepare the graphics")?;
        let mut window = Self {
            painter,
            inner,
            retired: None,
            mode,
            cursor: Cursor::Free,
            subtitle: String::new(),
            windowed,
            place: None,
            first_heard: None,
            held_back: None,
        };
        window.furnish();
        Ok(window)
    }

    pub fn letterbox(&self) -> Letterbox {
        Letterbox::new(self.inner.size().x, self.inner.size().y)
    }

    pub fn next_event(&mut self) -> Option<Event> {
        let is_settling = self.first_heard.get_or_insert_with(Instant::now).elapsed() < SETTLING;
        if let Some(retired) = &mut self.retired
            && std::iter::from_fn(|| retired.poll_event()).any(|event| event == Event::Closed)
        {
            return Some(Event::Closed);
        }
        if self.retired.take_if(|_| !is_settling).is_some() {
            // Closing a window takes away the current OpenGL context.
            _ = self.inner.set_active(true);
        }
        if let Some(loss) = self.held_back.take_if(|_| !is_settling)
            && !self.inner.has_focus()
        {
            return Some(loss);
        }
        loop {
            match self.inner.poll_event()? {
                loss @ Event::LostFocus if is_settling => self.held_back = Some(loss),
                event => return Some(event),
            }
        }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn set_mode(&mut self, mode: Mode) -> Result<()> {
        if self.mode == Mode::Windowed {
            (self.windowed.width, self.windowed.height) = self.inner.size().into();
            self.place = Some(self.inner.position());
        }
        self.set_cursor(Cursor::Free);
        // SFML allows one fullscreen window at a time, even a hidden one.
        self.retired = None;
        self.inner.set_visible(false);
        self.retired = Some(std::mem::replace(&mut self.inner, make_window(mode, self.windowed)?));
        match (mode, self.place) {
            (Mode::Windowed, Some(place)) => self.inner.set_position(place),
            (Mode::Fullscreen, Some(place)) => {
                let size = Vector2i::new(self.windowed.width as i32, self.windowed.height as i32);
                fill_monitor_at(&mut self.inner, place + size / 2);
            }
            (_, None) => {}
        }
        (self.mode, self.subtitle, self.first_heard) = (mode, String::new(), None);
        self.furnish();
        Ok(())
    }

    pub fn set_subtitle(&mut self, subtitle: &str) {
        if self.subtitle != subtitle {
            self.subtitle = subtitle.into();
            let separator = if subtitle.is_empty() { "" } else { ": " };
            self.inner.set_title(&format!("{TITLE}{separator}{subtitle}"));
        }
    }

    pub fn set_cursor(&mut self, cursor: Cursor) {
        if std::mem::replace(&mut self.cursor, cursor) != cursor {
            self.inner.set_mouse_cursor_visible(cursor == Cursor::Free);
            self.inner.set_mouse_cursor_grabbed(cursor == Cursor::Captive);
        }
    }

    /// It takes the focus from no other program: the taskbar marks it instead.
    pub fn ask_for_attention(&mut self) {
        self.inner.request_focus();
    }

    /// Where the pointer is on the canvas, before any event has said so.
    pub fn pointer(&self) -> Vec2 {
        self.letterbox().camera.unproject(self.inner.mouse_position().as_other())
    }

    /// `point` is on the canvas.
    pub fn move_pointer(&mut self, point: Vec2) {
        let pixel = self.letterbox().camera.project(point);
        self.inner.set_mouse_position((pixel.x.round() as i32, pixel.y.round() as i32).into());
    }

    /// Draws a frame, which `show` then puts on the screen.
    pub fn paint(&mut self, look: Look, draw: impl Fn(&mut Canvas)) -> Result<()> {
        let letterbox = self.letterbox();
        (self.painter.paint(&mut *self.inner, letterbox, look, draw))
            .context("the window is too large for this graphics card")
    }

    pub fn show(&mut self) {
        self.inner.display();
    }

    /// The frame that has been painted and not yet shown.
    pub fn capture_frame(&self) -> Result<Screenshot> {
        let ((width, height), mut texture) = (self.inner.size().into(), Texture::new()?);
        texture.create(width, height)?;
        // SAFETY: the texture was just made as large as the window.
        unsafe { texture.update_from_render_window(&self.inner, 0, 0) };
        Ok(Screenshot { width, height, pixels: texture.copy_to_image()?.pixel_data().into() })
    }

    fn furnish(&mut self) {
        self.inner.set_vertical_sync_enabled(true);
        let icon = Art("ui", "icon").render(1.0).pixels;
        let (width, height) = (icon.width(), icon.height());
        // SAFETY: a pixmap holds four bytes for each of its pixels.
        unsafe { self.inner.set_icon(width, height, &icon.take_demultiplied()) };
    }
}

fn make_window(mode: Mode, windowed: VideoMode) -> Result<FBox<RenderWindow>> {
    let (size, style) = match mode {
        Mode::Windowed => (windowed, Style::DEFAULT),
        Mode::Fullscreen => (VideoMode::desktop_mode(), Style::FULLSCREEN),
    };
    RenderWindow::new(size, TITLE, style, &ContextSettings::default())
        .context("cannot open a window")
}

fn opening_size(desktop: VideoMode) -> VideoMode {
    let room = (desktop.width as f32 / CANVAS.x).min(desktop.height as f32 / CANVAS.y);
    let fits = |&scale: &f32| scale <= if scale > 1.0 { room * ROOMY_SHARE } else { room };
    let size = CANVAS * OPENING_SCALES.into_iter().find(fits).unwrap_or(room);
    VideoMode { width: size.x as u32, height: size.y as u32, ..desktop }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_opens_at_a_size_that_suits_the_desktop() {
        let widths = [(800, 600), (1366, 768), (1920, 1080), (2560, 1440), (3840, 2160)]
            .map(|(width, height)| opening_size(VideoMode::new(width, height, 32)).width);
        assert_eq!(widths, [800, 1280, 1280, 1920, 2560]);
    }
}
