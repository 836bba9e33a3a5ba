//! The window and all that it shows and plays.

mod audio;
