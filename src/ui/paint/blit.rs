//! Copies a texture to the window without drawing it, which SFML has no call for.
//!
//! Without a graphics card, a textured quad is shaded pixel by pixel: 5 ms for the backdrop at
//! 1280 by 720. A copy between buffers of one layout takes a tenth of that.

use std::num::NonZeroU32;

use glow::{HasContext, NativeTexture, PixelUnpackData, READ_FRAMEBUFFER, TEXTURE_2D};
use sfml::graphics::Texture;
use sfml::system::Vector2i;
use sfml::window::{Context, ContextSettings};

/// Use it only while the window's context is current.
pub struct Blitter(glow::Context);

impl Blitter {
    /// `None` if the driver is too old.
    pub fn new(context: &ContextSettings) -> Option<Self> {
        // SAFETY: SFML gives the current context's own functions.
        let load = || unsafe { glow::Context::from_loader_function_cstr(Context::get_function) };
        (context.major_version >= 3).then(load).map(Self)
    }

    /// Empties `texture`, and lays it out as windows are. SFML's states must be reset afterwards.
    pub fn adopt(&self, texture: &Texture) {
        let Vector2i { x: width, y: height } = texture.size().as_other();
        let (inner, layout, unit) = (glow::RGBA as i32, glow::BGRA, glow::UNSIGNED_BYTE);
        texture.bind();
        // SAFETY: with no pixels given, none are read.
        unsafe {
            self.0.tex_image_2d(
                TEXTURE_2D,
                0,
                inner,
                width,
                height,
                0,
                layout,
                unit,
                PixelUnpackData::Slice(None),
            );
        }
    }

    /// `corner` is where the top left goes, in pixels from the window's bottom left.
    pub fn copy(&self, texture: &Texture, Vector2i { x, y }: Vector2i) {
        let (Self(gl), Vector2i { x: width, y: height }) = (self, texture.size().as_other());
        let name = NonZeroU32::new(texture.native_handle()).map(NativeTexture);
        let (colour, nearest) = (glow::COLOR_BUFFER_BIT, glow::NEAREST);
        // SAFETY: the texture is alive. A framebuffer belongs to one context, and fullscreen makes
        // another, so none is kept.
        unsafe {
            let Ok(source) = gl.create_framebuffer() else { return };
            gl.bind_framebuffer(READ_FRAMEBUFFER, Some(source));
            gl.framebuffer_texture_2d(
                READ_FRAMEBUFFER,
                glow::COLOR_ATTACHMENT0,
                TEXTURE_2D,
                name,
                0,
            );
            gl.blit_framebuffer(0, 0, width, height, x, y, x + width, y - height, colour, nearest);
            gl.delete_framebuffer(source);
        }
    }
}
