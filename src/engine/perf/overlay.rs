//! The F3 overlay. It is drawn anew only a few times a second, and is otherwise one opaque picture.

use std::collections::VecDeque;
use std::fmt::Display;
use std::time::Duration;

use glam::{UVec2, Vec2, vec2};

use super::{FrameRecord, FrameStats, milliseconds};
use crate::base::{Colour, Rect};
use crate::engine::canvas::{Canvas, Shape, TextStyle};
use crate::engine::frame_timer::FramePhase;
use crate::engine::render::GpuPass;

/// It fits beside the fields of Bubble Hero and Pop the Balloon.
const SIZE: Vec2 = vec2(372.0, 247.0);
const MARGIN: f32 = 8.0;
const COLUMN_GAP: f32 = 11.0;
const LINE: f32 = 16.5;
const REFRESH: Duration = Duration::from_millis(333);
/// The percentiles are of this many frames, and the graph has a bar for each few.
const FRAMES: usize = 1024;
const BARS: usize = 178;
const PLAIN: TextStyle = TextStyle::new(12.5, Colour::hex(0xf2f4fa));
const MUTED: TextStyle = PLAIN.coloured(Colour::hex(0xa9b1c7));
const STUTTER: Colour = Colour::hex(0xff5470);

#[derive(Clone, Copy)]
pub enum OverlayWord {
    Fps,
    Milliseconds,
    Max,
    Capturing,
    HowToCapture,
    Gpu,
    InputLag,
    Ticks,
    Instances,
    DrawCalls,
    Voices,
    Underruns,
    Stutters,
    Pacing,
    Processor,
    Phase(FramePhase),
    Pass(GpuPass),
}

/// Puts the overlay's words into the player's language, which this layer does not know.
pub trait OverlayWords {
    fn word(&self, word: OverlayWord) -> impl Display;
}

pub struct Overlay {
    /// The latest frames, oldest first.
    frames: VecDeque<FrameRecord>,
    /// How many of the newest frames have come since the overlay was drawn, and how long they took.
    fresh: (usize, Duration),
    latency: Option<Duration>,
    is_warming_up: bool,
    /// What the overlay was last drawn for: its size, and whether a capture was running.
    drawn_for: Option<(UVec2, bool)>,
    sorted: Vec<f64>,
}

impl Default for Overlay {
    fn default() -> Self {
        let (frames, sorted) = (VecDeque::with_capacity(FRAMES), Vec::with_capacity(FRAMES));
        Self { frames, fresh: Default::default(), latency: None, is_warming_up: false, drawn_for: None, sorted }
    }
}

impl Overlay {
    /// A frame that is not timed, as of the start or a warm-up, shows only until the next comes.
    pub fn add(&mut self, frame: FrameRecord, is_timed: bool) {
        if std::mem::replace(&mut self.is_warming_up, !is_timed) {
            self.frames.clear();
        } else if self.frames.len() == FRAMES {
            self.frames.pop_front();
        }
        self.frames.push_back(frame);
        self.fresh = (self.fresh.0 + 1, self.fresh.1 + frame.time());
        self.latency = frame.latency.or(self.latency);
    }

    pub fn draw(&mut self, canvas: &mut Canvas, is_capturing: bool, words: &impl OverlayWords) {
        let scale = (canvas.list.size.min_element() as f32 / 720.0).max(1.0);
        let size = (SIZE * scale).round().as_uvec2().min(canvas.list.size);
        if self.drawn_for != Some((size, is_capturing)) || self.fresh.1 >= REFRESH {
            self.sorted.clear();
            self.sorted.extend(self.frames.iter().map(|frame| milliseconds(frame.time())));
            let Some(stats) = FrameStats::of(&mut self.sorted) else { return };
            canvas.draw_inset(size, scale, |canvas| self.draw_panel(canvas, stats, is_capturing, words));
            (self.drawn_for, self.fresh) = (Some((size, is_capturing)), Default::default());
        }
        canvas.show_inset();
    }

    /// The mean of a value over the frames that have come since the overlay was last drawn.
    fn mean(&self, of: impl Fn(&FrameRecord) -> Option<f64>) -> Option<f64> {
        let values = self.frames.iter().rev().take(self.fresh.0.max(1)).filter_map(of);
        let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
        (count > 0.0).then(|| sum / count)
    }

    fn draw_panel(&self, canvas: &mut Canvas, stats: FrameStats, is_capturing: bool, words: &impl OverlayWords) {
        let area = Rect::new(Vec2::ZERO, SIZE).grown(-MARGIN);
        let strip = |top: f32, height: f32| Rect::xywh(area.min.x, area.min.y + top, area.size.x, height);
        let (heading, line, graph) = (strip(0.0, 18.0), strip(19.0, LINE), strip(21.0 + LINE, 54.0));
        let time = self.mean(|frame| Some(milliseconds(frame.time()))).unwrap_or(0.0);
        let [fps, ms, max] =
            [OverlayWord::Fps, OverlayWord::Milliseconds, OverlayWord::Max].map(|word| words.word(word));
        let rate = format_args!("{:.0} {fps}   {time:.2} {ms}", 1000.0 / time);
        canvas.text(rate, heading.at(0.0, 0.5), PLAIN.scaled(1.3).within(0.68 * heading.size.x));
        let (capture, style) = match is_capturing {
            true => (OverlayWord::Capturing, PLAIN.coloured(STUTTER)),
            false => (OverlayWord::HowToCapture, MUTED),
        };
        canvas.text(words.word(capture), heading.at(1.0, 0.5), style.right().within(0.3 * heading.size.x));
        let (percentiles, max_ms) = (stats.percentiles("   "), stats.max_ms);
        let percentiles = format_args!("{percentiles:.1}{max} {max_ms:.1}");
        canvas.text(percentiles, line.at(0.0, 0.5), MUTED.within(line.size.x));
        self.draw_graph(canvas, graph, stats, ms);
        self.draw_table(canvas, strip(79.0 + LINE, 0.0), stats, words);
    }

    /// Three columns: the processor's phases, the GPU's passes, and the rest.
    fn draw_table(&self, canvas: &mut Canvas, top: Rect, stats: FrameStats, words: &impl OverlayWords) {
        let (width, mut rows) = ((top.size.x - 2.0 * COLUMN_GAP) / 3.0, [0.0; 3]);
        let mut row = |column: usize, word, colour: Option<Colour>, value: Option<f64>, decimals: usize| {
            let at = top.min + vec2(column as f32 * (width + COLUMN_GAP), (rows[column] + 0.5) * LINE * 0.93);
            let style = colour.map_or(MUTED, |colour| PLAIN.coloured(colour.mix(Colour::WHITE, 0.3)));
            canvas.text(words.word(word), at, style.within(0.66 * width));
            let (end, style) = (at + vec2(width, 0.0), PLAIN.right().within(0.38 * width));
            match value {
                Some(value) => canvas.text(format_args!("{value:.decimals$}"), end, style),
                None => canvas.text("-", end, style),
            }
            rows[column] += 1.0;
        };
        let mean_ms = |of: &dyn Fn(&FrameRecord) -> Option<Duration>| self.mean(|frame| of(frame).map(milliseconds));
        for phase in FramePhase::ALL {
            let time = mean_ms(&|frame| Some(frame.phase_times[phase as usize]));
            row(0, OverlayWord::Phase(phase), Some(Colour::hex(phase.colour())), time, 2);
        }
        row(0, OverlayWord::Processor, None, mean_ms(&|frame| Some(frame.processor.all_threads)), 2);

        row(1, OverlayWord::Gpu, Some(Colour::WHITE), mean_ms(&|frame| Some(frame.gpu?.whole)), 2);
        for pass in GpuPass::ALL {
            row(1, OverlayWord::Pass(pass), None, mean_ms(&|frame| Some(frame.gpu?.passes[pass as usize])), 2);
        }

        row(2, OverlayWord::InputLag, None, self.latency.map(milliseconds), 2);
        row(2, OverlayWord::Pacing, None, self.mean(|frame| frame.pacing_ms().map(f64::abs)), 2);
        row(2, OverlayWord::Ticks, None, self.mean(|frame| Some(frame.activity.ticks.into())), 1);
        let last = self.frames[self.frames.len() - 1];
        for (word, count) in [
            (OverlayWord::Instances, last.instances),
            (OverlayWord::DrawCalls, last.draw_calls),
            (OverlayWord::Voices, last.activity.voices as usize),
            (OverlayWord::Underruns, last.activity.underruns as usize),
            (OverlayWord::Stutters, stats.stutters),
        ] {
            row(2, word, None, Some(count as f64), 0);
        }
    }

    /// Each bar is the slowest of its frames, so that at any frame rate a stutter stays in view for a while.
    fn draw_graph(&self, canvas: &mut Canvas, area: Rect, stats: FrameStats, unit: impl Display) {
        let a_bar = ((16.0 / stats.p50_ms).round() as usize).clamp(1, FRAMES / BARS);
        let top = libm::exp2(libm::log2(2.2 * stats.p50_ms).ceil());
        let (width, mut newest_first) = (area.size.x / BARS as f32, self.frames.iter().rev());
        canvas.shape(Shape::rounded(area, 0.0, Colour::hex(0x161b2c)));
        for bar in (0..BARS).rev() {
            let Some(time) = newest_first.by_ref().take(a_bar).map(FrameRecord::time).max().map(milliseconds) else {
                break;
            };
            let height = area.size.y * (time / top).min(1.0) as f32;
            let colour = if time > 2.0 * stats.p50_ms { STUTTER } else { Colour::hex(0x2fc890) };
            canvas.shape(Shape::rounded(
                Rect::xywh(area.min.x + bar as f32 * width, area.max().y - height, width, height),
                0.0,
                colour,
            ));
        }
        canvas.text(format_args!("{top} {unit}"), area.min + vec2(3.0, 8.0), MUTED.scaled(0.85));
    }
}
