//! The deterministic simulation that every game is built on. It sees no clock, thread order or pixel.

pub mod generator;
pub mod level;
pub mod pack;
pub mod physics;
pub mod round;
