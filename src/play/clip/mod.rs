//! Moments worth showing: the last seconds of play, or its best volley, seen again or saved as a
//! GIF. Each module imports only those above it.

mod replay;

mod animation;
mod export;

mod highlights;
mod screen;

pub use export::save;
pub use highlights::Highlights;
pub use replay::Clip;
pub use screen::ReplayScreen;
