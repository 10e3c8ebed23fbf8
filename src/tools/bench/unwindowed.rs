//! A benchmark's loop where it has no window.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::{Bench, Workload};
use crate::engine::canvas::Canvas;
use crate::engine::frame_timer::FramePhase;
use crate::engine::perf::{FrameActivity, FrameMonitor, FrameRecord, RunSetup};
use crate::engine::render::{GpuChoice, Offscreen};
use crate::shell::window::WindowContent;
use crate::shell::window::pacing::{FrameClock, Pace};

impl Bench {
    pub fn run_offscreen(&mut self, gpu: &GpuChoice, monitor: &mut FrameMonitor) -> Result<()> {
        let (content, size) = (self.plan.mods.content().clone(), self.plan.size);
        let (mut canvas, mut offscreen) = (Canvas::new(&content), Offscreen::new(gpu, content, size)?);
        canvas.atlas.restart(offscreen.renderer.gpu.max_side());
        canvas.paint_in_background();
        self.run(monitor, |bench, monitor, is_timed| {
            let activity =
                bench.frame(Duration::ZERO, size, &mut canvas, &offscreen.renderer, &mut monitor.frame_timer);
            monitor.draw_overlay(&mut canvas, &mut offscreen.renderer, bench.catalogue());
            offscreen.draw_timed(&mut canvas, &mut monitor.frame_timer)?;
            // With no display to hold it back, a queue of unfinished frames would grow without bound.
            offscreen.renderer.gpu.finish()?;
            bench.note_gpu_times(&offscreen.renderer);
            bench.is_at_boundary();
            monitor.frame_timer.end(FramePhase::Present);
            let drawn = |setup: RunSetup| setup.drawn(&offscreen.renderer, &canvas.list, None);
            let (frame, parts) =
                (FrameRecord { activity, ..FrameRecord::default() }, Some((&offscreen.renderer, &canvas.list)));
            let frame = monitor.end_frame(frame, parts, is_timed, || drawn(bench.setup()));
            bench.measured(&frame, &drawn, monitor);
            Ok(())
        })
    }

    /// Runs with nothing drawn, for `collide` and `memory`, where a frame is one step.
    pub fn run_undrawn(&mut self, monitor: &mut FrameMonitor) -> Result<()> {
        self.run(monitor, |bench, monitor, is_timed| {
            bench.begin_frame();
            match &mut bench.workload {
                Workload::Collide(collide) => collide.step(),
                Workload::Memory(pass) => pass.step(),
                Workload::Circles(..) | Workload::Round(_) => unreachable!("it is drawn"),
            }
            bench.is_at_boundary();
            monitor.frame_timer.end(FramePhase::Simulation);
            let frame = FrameRecord {
                activity: FrameActivity { ticks: 1, run: bench.done.len() as u32, ..FrameActivity::default() },
                ..FrameRecord::default()
            };
            let frame = monitor.end_frame(frame, None, is_timed, || bench.setup());
            bench.measured(&frame, &|setup| setup, monitor);
            Ok(())
        })
    }

    fn run(
        &mut self,
        monitor: &mut FrameMonitor,
        mut frame: impl FnMut(&mut Self, &mut FrameMonitor, bool) -> Result<()>,
    ) -> Result<()> {
        let (mut clock, pace) = (FrameClock::new(Instant::now()), Pace::of(&self.plan.request, None));
        static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
        ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Relaxed))?;
        monitor.restart();
        while !self.is_done() && !IS_INTERRUPTED.load(Relaxed) {
            if let Some(early) = clock.due().checked_duration_since(Instant::now()) {
                std::thread::sleep(early);
            }
            let is_timed = self.window_request().is_timed;
            clock.begin(Instant::now(), pace);
            monitor.begin_frame(is_timed);
            frame(self, monitor, is_timed)?;
            self.take_news_from(monitor);
        }
        monitor.finish();
        self.take_news_from(monitor);
        Ok(())
    }
}
