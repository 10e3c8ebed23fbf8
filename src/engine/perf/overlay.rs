//! The F3 overlay. It is drawn anew only a few times a second, and is otherwise one opaque picture.

use std::collections::VecDeque;
use std::fmt::{Arguments, Display};
use std::time::Duration;

use glam::{UVec2, Vec2, vec2};

use super::{FrameRecord, FrameStats, milliseconds};
use crate::base::{Colour, Rect};
use crate::engine::canvas::{Canvas, Shape, TextStyle};
use crate::engine::frame_timer::FramePhase;

const SIZE: Vec2 = vec2(288.0, 232.0);
const MARGIN: f32 = 8.0;
const LINE: f32 = 16.5;
const REFRESH: Duration = Duration::from_millis(333);
/// The percentiles are of this many frames, and the graph has a bar for each few.
const FRAMES: usize = 1024;
const BARS: usize = 136;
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
    Phase(FramePhase),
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
    /// What the overlay was last drawn for: its size, and whether a capture was running.
    drawn_for: Option<(UVec2, bool)>,
    sorted: Vec<f64>,
}

impl Default for Overlay {
    fn default() -> Self {
        let (frames, sorted) = (VecDeque::with_capacity(FRAMES), Vec::with_capacity(FRAMES));
        Self { frames, fresh: Default::default(), latency: None, drawn_for: None, sorted }
    }
}

impl Overlay {
    pub fn add(&mut self, frame: FrameRecord) {
        if self.frames.len() == FRAMES {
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
        let (area, last) = (Rect::new(Vec2::ZERO, SIZE).grown(-MARGIN), self.frames[self.frames.len() - 1]);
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
        let FrameStats { p50_ms, p99_ms, p999_ms, max_ms, .. } = stats;
        let percentiles = format_args!("p50 {p50_ms:.1}   p99 {p99_ms:.1}   p99.9 {p999_ms:.1}   {max} {max_ms:.1}");
        canvas.text(percentiles, line.at(0.0, 0.5), MUTED.within(line.size.x));
        self.draw_graph(canvas, graph, stats, ms);

        let left = Rect::new(graph.at(0.0, 1.0) + vec2(0.0, 4.0), vec2(area.size.x / 2.0 - 9.0, 0.0));
        let right = left.moved(vec2(left.size.x + 18.0, 0.0));
        let mut row =
            |column: Rect, index: usize, label: OverlayWord, colour: Option<Colour>, value: Option<Arguments>| {
                let at = column.min + vec2(0.0, (index as f32 + 0.5) * LINE * 0.93);
                let style = colour.map_or(MUTED, |colour| PLAIN.coloured(colour.mix(Colour::WHITE, 0.3)));
                canvas.text(words.word(label), at, style.within(0.64 * column.size.x));
                canvas.text(value.unwrap_or(format_args!("-")), at + vec2(column.size.x, 0.0), PLAIN.right());
            };
        for (index, phase) in FramePhase::ALL.into_iter().enumerate() {
            let time = self.mean(|frame| Some(milliseconds(frame.phase_times[phase as usize]))).unwrap_or(0.0);
            row(
                left,
                index,
                OverlayWord::Phase(phase),
                Some(Colour::hex(phase.colour())),
                Some(format_args!("{time:.2}")),
            );
        }
        let (gpu, latency) = (self.mean(|frame| frame.gpu.map(milliseconds)), self.latency.map(milliseconds));
        for (index, (label, time)) in
            [(OverlayWord::Gpu, gpu), (OverlayWord::InputLag, latency)].into_iter().enumerate()
        {
            row(right, index, label, None, time.and(Some(format_args!("{:.2}", time.unwrap_or(0.0)))));
        }
        let ticks = self.mean(|frame| Some(frame.activity.ticks.into())).unwrap_or(0.0);
        row(right, 2, OverlayWord::Ticks, None, Some(format_args!("{ticks:.1}")));
        let counts = [
            (OverlayWord::Instances, last.instances),
            (OverlayWord::DrawCalls, last.draw_calls),
            (OverlayWord::Voices, last.activity.voices as usize),
            (OverlayWord::Underruns, last.activity.underruns as usize),
            (OverlayWord::Stutters, stats.stutters),
        ];
        for (index, (label, count)) in counts.into_iter().enumerate() {
            row(right, 3 + index, label, None, Some(format_args!("{count}")));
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
