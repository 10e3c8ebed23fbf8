//! The only room that names wgpu. It draws what a [`Canvas`](crate::canvas::Canvas) lists, in a window or offscreen.

mod contract;
mod gpu;
mod offscreen;
mod onscreen;
mod pipelines;
mod renderer;
mod resources;
#[cfg(test)]
mod tests;

pub use gpu::{Backend, Gpu, GpuChoice, adapters};
pub use offscreen::Offscreen;
pub use onscreen::{Onscreen, PresentMode};
pub use renderer::Renderer;
