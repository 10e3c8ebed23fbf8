//! What Popcade's own logs tell of a frame besides its time.

use crate::engine::frame_timer::PHASE_COUNT;
use crate::engine::render::PASS_COUNT;

/// Times are in milliseconds. What a log does not tell is 0.
#[derive(Clone, Copy, Default)]
pub struct FrameDetail {
    pub phase_times: [f32; PHASE_COUNT],
    pub gpu_time: f32,
    pub pass_times: [f32; PASS_COUNT],
    pub processor_time: f32,
    pub main_thread_time: f32,
    /// The game time by which the picture moved on.
    pub shown_time: f32,
    pub memory_mebibytes: f32,
    pub run: u32,
    pub round: u32,
    pub round_seconds: f32,
    /// The upper half of the checksum, where the frame ends a run or a round.
    pub checksum: u32,
    pub pops: u32,
    pub reload: bool,
    pub screenshot: bool,
    pub screen_change: bool,
}
