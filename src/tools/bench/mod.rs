//! Benchmarks: a workload, run after run, in a window, offscreen, or with nothing drawn.

mod circles;
mod collide;
mod memory;
mod playback;
mod results;
mod sweep;
mod unwindowed;

use std::time::{Duration, Instant};

use anyhow::Result;
use glam::UVec2;
use indicatif::ProgressBar;

pub use playback::{BenchRound, FRAMES_A_SECOND, TICKS_A_FRAME};
pub use results::BenchResults;
pub use sweep::Sweep;

use crate::base::Problem;
use crate::base::text::say;
use crate::engine::canvas::{Canvas, Quality};
use crate::engine::controls::{Bindings, DeviceSignal, Hardware, Key, KeyEdge, PhysicalInput, UserInput, WindowTool};
use crate::engine::frame_timer::{FramePhase, FrameTimer};
use crate::engine::mods::ModLibrary;
use crate::engine::perf::{FrameActivity, FrameMonitor, FrameRecord, FrameStats, RunSetup};
use crate::engine::render::Renderer;
use crate::shell::window::{WindowContent, WindowRequest};
use crate::ui::{Catalogue, Language, Text};
use circles::Circles;
use collide::Collide;
use memory::MemoryPass;
use playback::Playback;
use results::TimedFrames;

/// Each frame's time is kept, so that percentiles are exact.
pub const MAX_FRAMES: u32 = 10_000_000;

#[derive(Clone)]
pub enum BenchScene {
    Circles { as_bubbles: bool },
    Collide,
    Memory,
    Round(Box<BenchRound>),
}

pub struct BenchPlan {
    pub name: String,
    pub scene: BenchScene,
    pub count: u32,
    pub size: UVec2,
    pub quality: Option<Quality>,
    pub warmup: u32,
    /// A run ends at whichever of these two comes first.
    pub frames: u32,
    pub length: Duration,
    pub runs: u32,
    pub sweep: Option<Sweep>,
    pub request: WindowRequest,
    pub mods: ModLibrary,
}

enum Workload {
    Circles(Circles, bool),
    Collide(Box<Collide>),
    Memory(MemoryPass),
    Round(Box<Playback>),
}

impl Workload {
    fn new(plan: &BenchPlan) -> Self {
        match &plan.scene {
            BenchScene::Circles { as_bubbles } => {
                Self::Circles(Circles::scatter(plan.count as usize, plan.size), *as_bubbles)
            }
            BenchScene::Collide => Self::Collide(Box::new(Collide::new(plan.count as usize))),
            BenchScene::Memory => Self::Memory(MemoryPass::new(plan.count as usize)),
            BenchScene::Round(recording) => Self::Round(Box::new(Playback::new(recording, &plan.mods))),
        }
    }
}

pub struct Bench {
    plan: BenchPlan,
    workload: Workload,
    timed: TimedFrames,
    english: Catalogue,
    tool: Option<WindowTool>,
    warmup_left: u32,
    began: Instant,
    /// The renderer's number for the run's first timed frame. A frame's GPU time comes some frames after it.
    first_drawn: Option<u64>,
    /// The current frame is its run's last.
    is_ending: bool,
    done: Vec<TimedFrames>,
    results: Option<BenchResults>,
    failure: Option<Problem>,
    progress: ProgressBar,
    shown_at: Instant,
}

impl Bench {
    pub fn new(mut plan: BenchPlan, progress: ProgressBar) -> Self {
        plan.count = plan.sweep.as_ref().and_then(Sweep::next_count).unwrap_or(plan.count);
        Self {
            workload: Workload::new(&plan),
            timed: TimedFrames::default(),
            english: Catalogue::new(Language::ENGLISH),
            tool: None,
            warmup_left: plan.warmup,
            began: Instant::now(),
            first_drawn: None,
            is_ending: false,
            done: Vec::new(),
            results: None,
            failure: None,
            progress,
            shown_at: Instant::now(),
            plan,
        }
    }

    pub fn into_results(self) -> Result<BenchResults, Problem> {
        let stopped = || Problem::new("the benchmark was stopped before its last frame");
        self.failure.map_or(self.results.ok_or_else(stopped), Err)
    }

    fn is_done(&self) -> bool {
        self.results.is_some() || self.failure.is_some()
    }

    /// A sweep's tries are in no log and no figure. Once they have found the count, that is run as any other would be.
    fn is_sweeping(&self) -> bool {
        self.plan.sweep.as_ref().is_some_and(|sweep| sweep.next_count().is_some())
    }

    /// Readies `monitor` for the benchmark.
    pub fn prepare(&self, monitor: &mut FrameMonitor) {
        monitor.always_times_passes = true;
        if let BenchScene::Round(recording) = &self.plan.scene {
            monitor.keep_round(playback::ROUND_NUMBER, &recording.replay);
        }
    }

    fn note_gpu_times(&mut self, renderer: &Renderer) {
        if self.warmup_left == 0 {
            self.first_drawn = self.first_drawn.or(renderer.timed_frame());
        }
        let is_timed = |frame: u64| self.first_drawn.is_some_and(|first| frame >= first);
        let timed = renderer.gpu_times().iter().filter(|(frame, _)| is_timed(*frame));
        timed.for_each(|(_, times)| self.timed.add_gpu_times(times));
    }

    /// A file that fails to load is replaced by another, and the times would then be of that one.
    fn fail_if_a_file_did(&mut self) {
        let error = if let Workload::Round(playback) = &mut self.workload { playback.take_error() } else { None };
        if let Some(problem) = error.or_else(|| self.plan.mods.content().take_problems().into_iter().next()) {
            self.failure.get_or_insert(problem);
        }
    }

    /// Notes whether this frame is the last of the warm-up or of the run, where the GPU must catch up.
    fn is_at_boundary(&mut self) -> bool {
        if self.warmup_left > 0 {
            return self.warmup_left == 1;
        }
        self.is_ending =
            self.timed.times.len() + 1 == self.plan.frames as usize || self.began.elapsed() >= self.plan.length;
        self.is_ending
    }

    fn begin_frame(&mut self) {
        if self.timed.times.is_empty() {
            self.began = Instant::now();
        }
    }

    fn end_run(&mut self, setup: &dyn Fn(RunSetup) -> RunSetup, monitor: &mut FrameMonitor) {
        let mut timed = std::mem::take(&mut self.timed);
        (timed.count, timed.checksum) = match &self.workload {
            Workload::Circles(circles, _) => (Some(self.plan.count), Some(circles.checksum())),
            Workload::Collide(collide) => (Some(self.plan.count), Some(collide.checksum())),
            Workload::Memory(pass) => (Some(self.plan.count), Some(pass.checksum())),
            Workload::Round(playback) => (None, playback.checksum()),
        };
        tracing::debug!(frames = timed.times.len(), count = self.plan.count, "a run has ended");
        timed.checksum.into_iter().for_each(|checksum| monitor.note_checksum(checksum));
        let is_sweeping = self.is_sweeping();
        let next_count = match self.plan.sweep.as_mut().filter(|_| is_sweeping) {
            Some(sweep) => {
                timed.times.sort_unstable_by(f64::total_cmp);
                sweep.note(self.plan.count, FrameStats::percentile(&timed.times, 950));
                sweep.next_count().or(Some(sweep.most_circles.max(1)))
            }
            None => {
                self.done.push(timed);
                (self.done.len() < self.plan.runs as usize).then_some(self.plan.count)
            }
        };
        match next_count {
            Some(count) => {
                (self.plan.count, self.first_drawn) = (count, None);
                (self.workload, self.warmup_left, self.is_ending) =
                    (Workload::new(&self.plan), self.plan.warmup, false);
            }
            None => {
                let setup = RunSetup { overlay: monitor.shows_overlay(), ..setup(self.setup()) };
                self.results = BenchResults::new(setup, std::mem::take(&mut self.done), self.plan.sweep.take());
            }
        }
    }

    fn show_progress(&mut self) {
        if self.shown_at.elapsed() > Duration::from_millis(200) {
            let by_frames = self.timed.times.len() as f32 / self.plan.frames as f32;
            let share = by_frames.max(self.began.elapsed().div_duration_f32(self.plan.length));
            let before = if self.plan.sweep.is_some() { 0.0 } else { self.done.len() as f32 };
            self.progress.set_position((100.0 * (before + share) / self.plan.runs as f32) as u64);
            self.shown_at = Instant::now();
        }
    }
}

impl WindowContent for Bench {
    fn window_request(&self) -> WindowRequest {
        WindowRequest {
            is_timed: self.warmup_left == 0 && !self.is_done() && !self.is_sweeping(),
            is_done: self.is_done(),
            ..self.plan.request
        }
    }

    fn input(&mut self, input: UserInput) {
        // A benchmark ignores the saved settings, and so has the usual keys.
        if let UserInput::Signal(DeviceSignal::Key { name, edge: KeyEdge::Down, .. }) = input
            && let Some(Key::Tool(tool @ (WindowTool::Overlay | WindowTool::Capture))) = Bindings::default()
                .action_of(PhysicalInput { hardware: Hardware::Keyboard, name }, false)
                .map(|bindable| bindable.key)
        {
            self.tool = Some(tool);
        }
    }

    fn take_tool(&mut self) -> Option<WindowTool> {
        self.tool.take()
    }

    fn setup(&self) -> RunSetup {
        let round =
            if let BenchScene::Round(recording) = &self.plan.scene { Some(recording.to_string()) } else { None };
        RunSetup {
            count: round.is_none().then_some(self.plan.count),
            warmup: Some(self.plan.warmup),
            round,
            ..RunSetup::new(&self.plan.name, self.plan.mods.active_ids(), self.plan.request.frame_cap)
        }
    }

    fn frame(
        &mut self,
        _: Duration,
        size: UVec2,
        canvas: &mut Canvas,
        renderer: &Renderer,
        frame_timer: &mut FrameTimer,
    ) -> FrameActivity {
        self.begin_frame();
        // The window may not have the size that was asked for.
        if std::mem::replace(&mut self.plan.size, size) != size && matches!(self.workload, Workload::Circles(..)) {
            self.workload = Workload::new(&self.plan);
        }
        let quality = self.plan.quality.unwrap_or(renderer.gpu.info.suited_quality());
        let activity = match &mut self.workload {
            Workload::Round(playback) => playback.frame(size, quality, canvas, frame_timer),
            Workload::Circles(circles, as_bubbles) => {
                frame_timer.end(FramePhase::Input);
                circles.step();
                frame_timer.end(FramePhase::Simulation);
                circles.draw(canvas, *as_bubbles);
                canvas.list.quality = quality;
                frame_timer.end(FramePhase::DrawList);
                FrameActivity { ticks: 1, ..FrameActivity::default() }
            }
            Workload::Collide(_) | Workload::Memory(_) => unreachable!("nothing of it is drawn"),
        };
        FrameActivity { run: self.done.len() as u32, ..activity }
    }

    fn presented(&mut self, renderer: &Renderer) -> Result<()> {
        self.note_gpu_times(renderer);
        if self.is_at_boundary() { renderer.gpu.finish() } else { Ok(()) }
    }

    fn measured(&mut self, frame: &FrameRecord, setup: &dyn Fn(RunSetup) -> RunSetup, monitor: &mut FrameMonitor) {
        self.fail_if_a_file_did();
        if self.warmup_left > 0 || self.is_done() {
            self.warmup_left = self.warmup_left.saturating_sub(1);
            return;
        }
        self.timed.add(frame);
        self.show_progress();
        if self.is_ending {
            self.end_run(setup, monitor);
            monitor.restart();
        }
    }

    fn catalogue(&self) -> &Catalogue {
        &self.english
    }

    fn notify(&mut self, news: Result<Text, Problem>) {
        match news {
            Ok(news) => self.progress.suspend(|| say(self.english.show(news))),
            Err(problem) => self.failure = Some(problem),
        }
    }
}
