//! A log's slowest frames: why each was slow, and how to see it again.

use serde::Serialize;

use super::LoggedRun;
use super::detail::FrameDetail;
use crate::engine::frame_timer::{FramePhase, PHASE_COUNT};
use crate::engine::perf::{FrameMarkers, round_file};
use crate::engine::render::{GpuPass, PASS_COUNT};

const COUNT: usize = 10;
/// A replay begins this long before the frame.
const LEAD_SECONDS: f32 = 1.0;
/// What a marker sets off may fall in the next few frames.
const FRAMES_AFTER_A_MARKER: usize = 2;
/// Windows counts processor time in steps of about 16 ms, so a shorter gap says nothing.
const LEAST_IDLE_MILLISECONDS: f32 = 20.0;

#[derive(Serialize)]
pub struct WorstFrame {
    /// Its row in the log, from 1.
    pub frame: usize,
    /// Its run, and its place in that from 1, if the log has several.
    pub in_run: Option<(u32, usize)>,
    pub at_seconds: f64,
    pub time_ms: f64,
    /// The phase that is furthest above its median. Only Popcade's own logs give this and the cause.
    pub phase: Option<&'static str>,
    pub cause: Option<String>,
    /// The command that shows that moment again.
    pub replay: Option<String>,
    #[serde(skip)]
    pub detail: Option<FrameDetail>,
}

/// The medians, against which a slow frame is held.
struct UsualFrame {
    phase_times: [f32; PHASE_COUNT],
    pass_times: [f32; PASS_COUNT],
    main_thread_time: f32,
}

impl LoggedRun {
    pub fn worst_frames(&self) -> Vec<WorstFrame> {
        let median = |of: &dyn Fn(&FrameDetail) -> f32| {
            let (mut values, middle) = (Vec::from_iter(self.details.iter().map(of)), self.details.len() / 2);
            if values.is_empty() { 0.0 } else { *values.select_nth_unstable_by(middle, f32::total_cmp).1 }
        };
        let usual = UsualFrame {
            phase_times: std::array::from_fn(|phase| median(&|detail| detail.phase_times[phase])),
            pass_times: std::array::from_fn(|pass| median(&|detail| detail.pass_times[pass])),
            main_thread_time: median(&|detail| detail.main_thread_time),
        };
        let mut indices = Vec::from_iter(0..self.times.len());
        indices.sort_by(|&a, &b| self.times[b].total_cmp(&self.times[a]));
        indices.into_iter().take(COUNT).map(|index| self.worst_frame(index, &usual)).collect()
    }

    fn worst_frame(&self, index: usize, usual: &UsualFrame) -> WorstFrame {
        let (detail, frame) = (self.details.get(index).copied(), self.frames_before + index + 1);
        let has_runs = self.details.last().is_some_and(|last| last.run > 1);
        let in_run = detail.filter(|_| has_runs).and_then(|FrameDetail { run, .. }| {
            let first = self.details[..index].iter().rposition(|other| other.run != run).map(|before| before + 1);
            // The start of a later run may have been trimmed away.
            Some((run, first.map(|first| index - first + 1).or((run == 1).then_some(frame))?))
        });
        let phase = detail.map(|detail| furthest_above(FramePhase::ALL, detail.phase_times, usual.phase_times));
        WorstFrame {
            frame,
            in_run,
            at_seconds: self.start + self.ends[index],
            time_ms: self.times[index],
            phase: phase.map(|(phase, _)| phase.key()),
            cause: detail.zip(phase).map(|(detail, (phase, excess))| {
                let recent = &self.details[index.saturating_sub(FRAMES_AFTER_A_MARKER)..=index];
                let reasons = markers(recent).into_iter().chain(hindrance(&detail, usual, phase, excess));
                let reasons = String::from_iter(reasons.map(|reason| format!("; {reason}")));
                format!("{}, {excess:.2} ms over its usual{reasons}", phase.label())
            }),
            replay: detail.and_then(|detail| self.replay_command(&detail)),
            detail,
        }
    }

    fn replay_command(&self, detail: &FrameDetail) -> Option<String> {
        let file = Some(round_file(self.path.as_ref()?, detail.round)).filter(|file| file.is_file())?;
        let (file, from) = (file.to_string_lossy(), (detail.round_seconds - LEAD_SECONDS).max(0.0));
        let file = if file.starts_with('-') { format!("./{file}") } else { file.into_owned() };
        let file = if cfg!(windows) { file.replace('\\', "/") } else { file };
        Some(format!("popcade replay {} --from {from:.2}", shell_words::quote(&file)))
    }
}

/// The one of `names` whose time is furthest above the usual, and by how much. The longest would often be a frame cap's sleep.
fn furthest_above<T: Copy, const N: usize>(names: [T; N], times: [f32; N], usual: [f32; N]) -> (T, f32) {
    let excesses = (0..N).map(|index| (names[index], times[index] - usual[index]));
    excesses.fold((names[0], 0.0), |most, other| if other.1 > most.1 { other } else { most })
}

/// What has happened in the last of `recent`, or just before it.
fn markers(recent: &[FrameDetail]) -> Vec<String> {
    let pops = recent.iter().map(|detail| detail.pops).max().unwrap_or(0);
    let screenshot = recent.iter().rev().position(|detail| detail.screenshot);
    let markers = [
        screenshot.map(|age| if age == 0 { "a screenshot was taken" } else { "a screenshot was being saved" }.into()),
        recent.iter().any(|detail| detail.reload).then(|| "files were reloaded".to_owned()),
        recent.iter().any(|detail| detail.screen_change).then(|| "the screen changed".to_owned()),
        (pops >= FrameMarkers::CHAIN).then(|| format!("a chain of {pops} popped")),
    ];
    markers.into_iter().flatten().collect()
}

/// What the main thread was waiting for, if the `excess` of `phase` was not its own work.
fn hindrance(detail: &FrameDetail, usual: &UsualFrame, phase: FramePhase, excess: f32) -> Option<String> {
    let (pass, pass_excess) = furthest_above(GpuPass::ALL, detail.pass_times, usual.pass_times);
    let has_worked = detail.main_thread_time - usual.main_thread_time > excess / 4.0;
    let was_idle = detail.main_thread_time > 0.0 && !has_worked && excess > LEAST_IDLE_MILLISECONDS;
    match phase {
        _ if detail.screenshot => None,
        FramePhase::Submit | FramePhase::Present if pass_excess > excess / 2.0 => {
            Some(format!("the GPU took {pass_excess:.2} ms longer over `{}`", pass.key()))
        }
        FramePhase::Wait if excess > 1.0 => Some("the system woke the program late".to_owned()),
        FramePhase::Present if was_idle => Some("the display or the driver held the frame up".to_owned()),
        _ => was_idle.then(|| "the thread was not running, but waited or lost its core".to_owned()),
    }
}
