//! The only module that names wgpu. It draws what a [`Canvas`](crate::engine::canvas::Canvas) lists, in a window or
//! offscreen.

mod built;
pub mod contract;
#[cfg(test)]
mod crowd_tests;
mod frame;
mod gpu;
mod image;
mod inputs;
mod live_textures;
mod offscreen;
mod onscreen;
mod painter;
mod pipelines;
mod programs;
mod renderer;
mod resources;
mod selection;
#[cfg(test)]
mod shader_tests;
#[cfg(test)]
mod tests;
mod timer;

pub use gpu::{Gpu, GraphicsFailed, NoAdapter, adapters};
pub use image::Image;
pub use offscreen::Offscreen;
pub use onscreen::{Onscreen, PresentMode};
pub use renderer::Renderer;
pub use selection::{Backend, CrowdPath, GpuChoice, GpuList, GpuPreference};
pub use timer::{GpuPass, GpuTimes, PASS_COUNT};
