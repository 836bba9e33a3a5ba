//! Copies a texture to the window without drawing it, which SFML has no call for.
//!
//! Without a graphics card, a textured quad is shaded pixel by pixel: 5 ms for the backdrop at
//! 1280 by 720. A copy between buffers of one layout takes a tenth of that.

use std::ffi::{CStr, c_void};

use sfml::graphics::Texture;
use sfml::system::Vector2i;
use sfml::window::{Context, ContextSettings};

const TEXTURE_2D: u32 = 0x0DE1;
const RGBA: i32 = 0x1908;
const BGRA: u32 = 0x80E1;
const UNSIGNED_BYTE: u32 = 0x1401;
const READ_FRAMEBUFFER: u32 = 0x8CA8;
const COLOR_ATTACHMENT0: u32 = 0x8CE0;
const COLOR_BUFFER_BIT: u32 = 0x4000;
const NEAREST: u32 = 0x2600;

type TexImage = unsafe extern "system" fn(u32, i32, i32, i32, i32, i32, u32, u32, *const c_void);
type Blit = unsafe extern "system" fn(i32, i32, i32, i32, i32, i32, i32, i32, u32, u32);

/// The OpenGL functions that a copy takes. Use it only while the window's context is current.
pub struct Blitter {
    tex_image: TexImage,
    generate: unsafe extern "system" fn(i32, *mut u32),
    delete: unsafe extern "system" fn(i32, *const u32),
    bind: unsafe extern "system" fn(u32, u32),
    attach: unsafe extern "system" fn(u32, u32, u32, u32, i32),
    blit: Blit,
}

impl Blitter {
    /// `None` if the driver is too old.
    pub fn new(context: &ContextSettings) -> Option<Self> {
        if context.major_version < 3 {
            return None;
        }
        // SAFETY: each field has the type that OpenGL gives its function.
        unsafe {
            Some(Self {
                tex_image: function(c"glTexImage2D")?,
                generate: function(c"glGenFramebuffers")?,
                delete: function(c"glDeleteFramebuffers")?,
                bind: function(c"glBindFramebuffer")?,
                attach: function(c"glFramebufferTexture2D")?,
                blit: function(c"glBlitFramebuffer")?,
            })
        }
    }

    /// Empties `texture`, and lays it out as windows are. SFML's states must be reset afterwards.
    pub fn adopt(&self, texture: &Texture) {
        let Vector2i { x: width, y: height } = texture.size().as_other();
        let nothing = std::ptr::null();
        texture.bind();
        // SAFETY: with no pixels given, none are read.
        unsafe {
            (self.tex_image)(TEXTURE_2D, 0, RGBA, width, height, 0, BGRA, UNSIGNED_BYTE, nothing)
        };
    }

    /// `corner` is where the top left goes, in pixels from the window's bottom left.
    pub fn copy(&self, texture: &Texture, corner: Vector2i) {
        let Vector2i { x: width, y: height } = texture.size().as_other();
        let (Vector2i { x, y }, mut source) = (corner, 0);
        // SAFETY: both pointers are to the one name that is asked for. A framebuffer belongs to
        // one context, and fullscreen makes another, so none is kept.
        unsafe {
            (self.generate)(1, &mut source);
            (self.bind)(READ_FRAMEBUFFER, source);
            (self.attach)(
                READ_FRAMEBUFFER,
                COLOR_ATTACHMENT0,
                TEXTURE_2D,
                texture.native_handle(),
                0,
            );
            (self.blit)(
                0,
                0,
                width,
                height,
                x,
                y,
                x + width,
                y - height,
                COLOR_BUFFER_BIT,
                NEAREST,
            );
            (self.delete)(1, &source);
        }
    }
}

/// # Safety
/// `F` must be the pointer type of the function with this name.
unsafe fn function<F>(name: &CStr) -> Option<F> {
    let address = Context::get_function(name);
    // SAFETY: the caller vouches for the type.
    (!address.is_null()).then(|| unsafe { std::mem::transmute_copy(&address) })
}
