//! Drawing, sound, input devices, content and storage. It knows no screen and no game.

pub mod audio;
pub mod canvas;
pub mod content;
pub mod controls;
pub mod frame_timer;
pub mod mods;
pub mod net;
pub mod perf;
pub mod profile;
pub mod render;
