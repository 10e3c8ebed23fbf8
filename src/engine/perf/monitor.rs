//! Takes each frame's measurements to whoever is watching: the overlay, the logs, and a capture.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use super::overlay::Overlay;
use super::{FrameLog, FrameRecord, LogNews, OverlayWords, ProcessorTime, RunSetup};
use crate::base::Problem;
use crate::engine::canvas::{Canvas, DrawList};
use crate::engine::frame_timer::{FramePhase, FrameTimer};
use crate::engine::render::Renderer;
use crate::sim::round::{Checksum, Replay};

/// A frame whose GPU time has not come within this many more is passed on without.
const MAX_WAITING: usize = 12;

/// A sleep of a known length in a known place.
#[derive(Clone, Copy, Debug)]
pub struct Stall {
    /// The frame to stall in, counted from 1, as the rows of a log.
    pub frame: u64,
    pub phase: FramePhase,
    pub length: Duration,
}

struct PendingFrame {
    frame: FrameRecord,
    /// The renderer's number for the frame, until it has reported its GPU time.
    drawn_as: Option<u64>,
    is_timed: bool,
}

pub struct FrameMonitor {
    pub frame_timer: FrameTimer,
    /// Messages for the user about what has been saved, or has failed.
    pub notices: Vec<Result<LogNews, Problem>>,
    /// The GPU's passes are timed even with no overlay or log.
    pub always_times_passes: bool,
    stall: Option<Stall>,
    timed_frames: u64,
    /// As it stood at the end of the last frame. It is followed only while something is measured.
    processor: Option<ProcessorTime>,
    /// With the number of their round.
    pops_so_far: (u32, u32),
    /// The log that the command line asks for.
    log: Option<FrameLog>,
    capture: Option<FrameLog>,
    captures_folder: Option<PathBuf>,
    closing: Vec<FrameLog>,
    waiting: VecDeque<PendingFrame>,
    overlay: Option<Overlay>,
}

impl FrameMonitor {
    pub fn new(log: Option<FrameLog>, captures_folder: Option<PathBuf>, stall: Option<Stall>) -> Self {
        let (frame_timer, waiting) = (FrameTimer::default(), VecDeque::with_capacity(MAX_WAITING + 1));
        let (notices, closing) = Default::default();
        Self {
            frame_timer,
            notices,
            always_times_passes: false,
            stall,
            timed_frames: 0,
            processor: None,
            pops_so_far: (0, 0),
            log,
            capture: None,
            captures_folder,
            closing,
            waiting,
            overlay: None,
        }
    }

    /// Whether the overlay, a log or a capture is running. While one is, frames are drawn even if nothing moves.
    pub fn is_measuring(&self) -> bool {
        self.overlay.is_some() || self.is_logging() || !self.closing.is_empty()
    }

    pub fn is_logging(&self) -> bool {
        self.log.is_some() || self.capture.is_some()
    }

    /// Has each log keep a round's replay beside it, so that any of its frames can be seen again.
    pub fn keep_round(&mut self, number: u32, replay: &Replay) {
        self.log.iter_mut().chain(&mut self.capture).for_each(|log| log.keep_round(number, replay.clone()));
    }

    /// The frame that has just ended was the last of a run or a round.
    pub fn note_checksum(&mut self, checksum: Checksum) {
        self.waiting.back_mut().into_iter().for_each(|last| last.frame.checksum = Some(checksum));
    }

    /// Starts timing afresh, so that the time before now belongs to no frame.
    pub fn restart(&mut self) {
        self.processor = self.is_measuring().then(ProcessorTime::so_far);
        self.frame_timer.restart();
    }

    pub fn shows_overlay(&self) -> bool {
        self.overlay.is_some()
    }

    pub fn toggle_overlay(&mut self) {
        self.overlay = self.overlay.is_none().then(Overlay::default);
    }

    pub fn toggle_capture(&mut self) {
        // Frames from before the key belong to the state before it.
        self.pass_on(0);
        match (self.capture.take(), &self.captures_folder) {
            (Some(capture), _) => self.closing.push(capture.closed()),
            (None, Some(folder)) => {
                let started = FrameLog::capture(folder.clone()).map(|log| self.capture = Some(log));
                self.notices.push(started.map(|()| LogNews::CaptureStarted));
            }
            (None, None) => {}
        }
    }

    pub fn begin_frame(&mut self, is_timed: bool) {
        self.timed_frames += u64::from(is_timed);
        if let Some(stall) = self.stall.take_if(|stall| stall.frame == self.timed_frames) {
            self.frame_timer.stall = Some((stall.phase, stall.length));
        }
        self.frame_timer.end(FramePhase::Wait);
    }

    /// Draws the overlay. Call it after the window's content has drawn, and before the renderer does.
    pub fn draw_overlay(&mut self, canvas: &mut Canvas, renderer: &mut Renderer, words: &impl OverlayWords) {
        renderer.times_passes = self.always_times_passes || self.is_measuring();
        if let Some(overlay) = &mut self.overlay {
            overlay.draw(canvas, self.capture.is_some(), words);
        }
        self.frame_timer.end(FramePhase::Overlay);
    }

    /// Completes `frame`. Only one that `is_timed` is logged, and `setup` is asked for only when a log begins.
    pub fn end_frame(
        &mut self,
        mut frame: FrameRecord,
        drawn: Option<(&Renderer, &DrawList)>,
        is_timed: bool,
        setup: impl Fn() -> RunSetup,
    ) -> FrameRecord {
        frame.phase_times = self.frame_timer.take();
        if let Some((renderer, list)) = drawn {
            (frame.instances, frame.draw_calls, frame.size) = (list.instances(), renderer.draw_calls, list.size);
        }
        if let Some((shown, moment)) = drawn.and_then(|(_, list)| list.round).zip(frame.activity.round) {
            let (round, pops) = std::mem::replace(&mut self.pops_so_far, (moment.number, shown.pops_so_far));
            frame.activity.markers.pops =
                if round == moment.number { shown.pops_so_far.saturating_sub(pops) } else { 0 };
        }
        if !self.is_measuring() {
            self.waiting.clear();
            self.processor = None;
            return frame;
        }
        let now = ProcessorTime::so_far();
        frame.processor = now.since(self.processor.replace(now).unwrap_or(now));
        if is_timed {
            let overlay = self.shows_overlay();
            self.log.iter_mut().chain(&mut self.capture).for_each(|log| log.begin(|| RunSetup { overlay, ..setup() }));
        }
        let renderer = drawn.map(|(renderer, _)| renderer);
        self.waiting.push_back(PendingFrame { frame, drawn_as: renderer.and_then(Renderer::timed_frame), is_timed });
        for &(number, time) in renderer.map_or(&[][..], Renderer::gpu_times) {
            if let Some(waiting) = self.waiting.iter_mut().find(|waiting| waiting.drawn_as == Some(number)) {
                (waiting.frame.gpu, waiting.drawn_as) = (Some(time), None);
            }
        }
        self.pass_on(MAX_WAITING);
        self.tidy_logs();
        frame
    }

    /// Waits until the logs are whole on disk.
    pub fn finish(&mut self) {
        self.pass_on(0);
        if self.stall.take().is_some() | self.frame_timer.stall.take().is_some() {
            self.notices.push(Ok(LogNews::StallNeverCame));
        }
        let logs = self.log.take().into_iter().chain(self.capture.take()).chain(self.closing.drain(..));
        self.notices.extend(logs.filter_map(|log| log.finish().transpose()));
    }

    fn pass_on(&mut self, max_waiting: usize) {
        // The newest frame may yet be given a checksum.
        while (self.waiting.len() > max_waiting || (self.waiting.len() > 1 && self.waiting[0].drawn_as.is_none()))
            && let Some(PendingFrame { frame, is_timed, .. }) = self.waiting.pop_front()
        {
            self.overlay.iter_mut().for_each(|overlay| overlay.add(frame, is_timed));
            self.log.iter_mut().chain(&mut self.capture).filter(|_| is_timed).for_each(|log| log.add(frame));
        }
    }

    fn tidy_logs(&mut self) {
        let failed = [&mut self.log, &mut self.capture].map(|log| log.take_if(|log| log.has_ended()));
        let ended = failed.into_iter().flatten().chain(self.closing.extract_if(.., |log| log.has_ended()));
        self.notices.extend(ended.filter_map(|log| log.finish().transpose()));
    }
}
