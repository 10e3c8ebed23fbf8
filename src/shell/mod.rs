//! The two things that run the application: a window, and a caller that has none.

pub mod headless;
pub mod window;
