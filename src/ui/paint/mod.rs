//! Drawing tools that know no game: pictures, shapes and text, sharp at any window size.

mod art;
mod atlas;
mod backdrop;
mod blit;
mod camera;
mod canvas;
mod fonts;
mod growth;
mod layer;
mod loupe;
pub mod palette;
#[cfg(test)]
mod proof;
mod shapes;
mod sprite;
mod text;

pub use art::Art;
pub use backdrop::Scenery;
pub use camera::{CANVAS, Camera, Letterbox, WHOLE_CANVAS};
pub use canvas::{Canvas, Contrast, Look, Motion, Painter};
pub use layer::{Edges, Ink, Layer};
pub use palette::Shade;
#[cfg(test)]
pub use proof::{Menu, Proof};
pub use sprite::Sprite;
pub use text::{Size, Type};
