//! What is known of one frame, and of the run that it belongs to.

use std::time::Duration;

use glam::UVec2;
use serde::Serialize;

use crate::engine::canvas::{DrawList, Quality};
use crate::engine::frame_timer::PHASE_COUNT;
use crate::engine::render::{CrowdPath, GpuTimes, PresentMode, Renderer};
use crate::sim::round::{Checksum, TICKS_PER_SECOND};

pub fn milliseconds(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1e6
}

/// What a window's content has done in a frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameActivity {
    pub ticks: u32,
    pub voices: u32,
    /// How many underruns there have been since the program began.
    pub underruns: u32,
    pub round: Option<RoundMoment>,
    /// The game time by which the picture has moved on, where that is meant to follow real time.
    pub shown: Option<Duration>,
    /// Which of a benchmark's runs the frame belongs to, from 0.
    pub run: u32,
    pub markers: FrameMarkers,
}

/// How far a round has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoundMoment {
    /// Rounds are counted from 1, as they are opened.
    pub number: u32,
    pub tick: u32,
}

impl RoundMoment {
    pub fn seconds(self) -> f64 {
        f64::from(self.tick) / f64::from(TICKS_PER_SECOND)
    }
}

/// What has happened in a frame that may make it a slow one.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameMarkers {
    pub pops: u32,
    pub reload: bool,
    pub screenshot: bool,
    /// The screen that has come to the top.
    pub screen: Option<&'static str>,
}

impl FrameMarkers {
    /// This many pops in one frame count as a chain.
    pub const CHAIN: u32 = 5;
}

/// Time that the processor has spent running the program, and not waiting.
#[derive(Clone, Copy, Debug, Default)]
pub struct ProcessorTime {
    pub all_threads: Duration,
    pub main_thread: Duration,
}

impl ProcessorTime {
    pub(super) fn so_far() -> Self {
        Self {
            all_threads: cpu_time::ProcessTime::try_now().map(|time| time.as_duration()).unwrap_or_default(),
            main_thread: cpu_time::ThreadTime::try_now().map(|time| time.as_duration()).unwrap_or_default(),
        }
    }

    pub(super) fn since(self, earlier: Self) -> Self {
        Self {
            all_threads: self.all_threads.saturating_sub(earlier.all_threads),
            main_thread: self.main_thread.saturating_sub(earlier.main_thread),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct FrameRecord {
    pub phase_times: [Duration; PHASE_COUNT],
    /// It is known only some frames later, if at all.
    pub gpu: Option<GpuTimes>,
    pub processor: ProcessorTime,
    /// Where the frame ends a run or a round.
    pub checksum: Option<Checksum>,
    /// The time from when the frame's first input reached the program until it was presented.
    pub latency: Option<Duration>,
    pub activity: FrameActivity,
    pub instances: usize,
    pub draw_calls: usize,
    pub size: UVec2,
}

impl FrameRecord {
    pub fn time(&self) -> Duration {
        self.phase_times.iter().sum()
    }

    /// The game time shown less the real time passed, in milliseconds. It is 0 where motion is perfectly even.
    pub fn pacing_ms(&self) -> Option<f64> {
        Some(milliseconds(self.activity.shown?) - milliseconds(self.time()))
    }
}

/// What was run, and what it was really drawn with.
#[derive(Clone, Debug, Serialize)]
pub struct RunSetup {
    pub scene: String,
    /// The number of circles, where the scene has one.
    #[serde(skip)]
    pub count: Option<u32>,
    /// Where the scene is a round: its level's name, its seed, and the second at which it begins.
    pub round: Option<String>,
    /// How many frames a benchmark leaves out before each run.
    pub warmup: Option<u32>,
    pub adapter: String,
    pub backend: &'static str,
    pub driver: String,
    pub software: bool,
    pub size: Option<String>,
    pub quality: Option<Quality>,
    pub crowds: Option<CrowdPath>,
    pub present_mode: Option<PresentMode>,
    pub offscreen: bool,
    pub fps_cap: Option<u32>,
    pub overlay: bool,
    pub threads: usize,
    pub mods: Vec<String>,
    pub version: &'static str,
}

impl RunSetup {
    /// The setup of a run in which nothing is drawn.
    pub fn new(scene: &str, mods: Vec<String>, fps_cap: Option<u32>) -> Self {
        Self {
            scene: scene.to_owned(),
            count: None,
            round: None,
            warmup: None,
            adapter: "none".to_owned(),
            backend: "none",
            driver: "none".to_owned(),
            software: false,
            size: None,
            quality: None,
            crowds: None,
            present_mode: None,
            offscreen: true,
            fps_cap,
            overlay: false,
            threads: crate::base::parallel::threads(),
            mods,
            version: env!("CARGO_PKG_VERSION"),
        }
    }

    /// Adds what the run was drawn with. Offscreen there is no `present_mode`.
    pub fn drawn(self, renderer: &Renderer, list: &DrawList, present_mode: Option<PresentMode>) -> Self {
        let info = renderer.gpu.info.clone();
        Self {
            adapter: info.name,
            backend: info.backend,
            driver: info.driver,
            software: info.software,
            size: Some(format!("{}x{}", list.size.x, list.size.y)),
            quality: Some(list.quality),
            crowds: Some(renderer.gpu.crowd_path),
            present_mode,
            offscreen: present_mode.is_none(),
            ..self
        }
    }

    /// All that makes two runs unlike, beyond the machine.
    pub fn settings(&self) -> [(&'static str, String); 14] {
        let mods = Some(self.mods.join(" + ")).filter(|mods| !mods.is_empty());
        [
            ("popcade", Some(self.version.to_owned())),
            ("scene", Some(self.scene.clone())),
            ("count", self.count.map(|count| count.to_string())),
            ("round", self.round.clone()),
            ("warmup", self.warmup.map(|frames| frames.to_string())),
            ("backend", Some(self.backend.to_owned())),
            ("size", self.size.clone()),
            ("quality", self.quality.map(|quality| quality.name().to_owned())),
            ("present_mode", self.present_mode.map(|mode| mode.name().to_owned())),
            ("fps_cap", self.fps_cap.map(|cap| cap.to_string())),
            ("overlay", Some(if self.overlay { "on" } else { "off" }.to_owned())),
            ("threads", Some(self.threads.to_string())),
            ("mods", mods),
            ("crowds", self.crowds.map(|path| path.name().to_owned())),
        ]
        .map(|(key, value)| (key, value.unwrap_or_else(|| "none".to_owned())))
    }
}
