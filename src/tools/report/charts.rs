//! The report's pictures, as inline SVG. Their size does not grow with the log's.

use std::fmt::Write;

use super::LoggedRun;
use super::html::class;
use crate::engine::frame_timer::FramePhase;

const WIDTH: f64 = 960.0;
/// The plot's left, top, width and height within the picture.
const PLOT: [f64; 4] = [58.0, 26.0, 880.0, 220.0];
const COLUMNS: usize = 880;
const BINS: usize = 55;
const CURVE_POINTS: u32 = 220;

/// An axis from 0, with round marks.
pub struct ChartAxis {
    step: f64,
    pub top: f64,
}

impl ChartAxis {
    pub fn up_to(most: f64, marks: f64) -> Self {
        let rough = most.max(1e-6) / marks;
        let power = libm::pow(10.0, libm::log10(rough).floor());
        let step = [1.0, 2.0, 5.0].into_iter().find(|step| step * power >= rough).unwrap_or(10.0) * power;
        Self { step, top: (most / step).ceil().max(1.0) * step }
    }

    /// The labels of the marks, each with its share of the axis.
    pub fn marks(&self) -> Vec<(String, f64)> {
        let decimals = (-libm::log10(self.step)).ceil().max(0.0) as usize;
        let values = (0..).map(|index| f64::from(index) * self.step).take_while(|&value| value <= self.top * 1.0001);
        values.map(move |value| (format!("{value:.decimals$}"), value / self.top)).collect()
    }
}

pub fn x(share: f64) -> f64 {
    PLOT[0] + PLOT[2] * share.min(1.0)
}

pub fn y(share: f64) -> f64 {
    PLOT[1] + PLOT[3] * (1.0 - share.min(1.0))
}

/// An axis is its labelled marks, and its own label.
pub fn chart(
    title: &str,
    (across, x_label): (Vec<(String, f64)>, &str),
    (up, y_label): (&ChartAxis, &str),
    marks: &str,
) -> String {
    let mut svg = format!("<svg viewBox='0 0 {WIDTH} 292' role='img' aria-label='{title}'>");
    for (label, share) in up.marks() {
        let (left, right, y) = (x(0.0), x(1.0), y(share));
        let _ = write!(
            svg,
            "<path class='rule' d='M{left},{y:.1}H{right}'/><text class='end' x='{}' y='{:.1}'>{label}</text>",
            left - 8.0,
            y + 4.0
        );
    }
    for (label, share) in across {
        let _ = write!(svg, "<text class='middle' x='{:.1}' y='{}'>{label}</text>", x(share), y(0.0) + 19.0);
    }
    let _ =
        write!(svg, "<text x='4' y='13'>{y_label}</text><text class='middle' x='{}' y='287'>{x_label}</text>", x(0.5));
    svg + marks + "</svg>"
}

fn most(runs: &[LoggedRun], of: impl Fn(&LoggedRun) -> f64) -> f64 {
    runs.iter().map(of).fold(0.0, f64::max)
}

/// A column of the picture goes from its fastest frame to its slowest, so that no stutter is averaged away.
pub fn frame_times(runs: &[LoggedRun]) -> String {
    // A single long stall would flatten all the rest.
    let up = ChartAxis::up_to(
        most(runs, |run| run.stats.max_ms.min(8.0 * run.stats.p50_ms.max(run.stats.p99_ms / 4.0))),
        5.0,
    );
    let seconds = most(runs, LoggedRun::seconds).max(1e-6);
    let (across, mut marks) = (ChartAxis { top: seconds, ..ChartAxis::up_to(seconds, 10.0) }, String::new());
    for (index, run) in runs.iter().enumerate() {
        let class = class(index);
        let mut columns = vec![None::<[f64; 2]>; COLUMNS + 1];
        for (&time, &end) in run.times.iter().zip(&run.ends) {
            let [low, high] = columns[(end / seconds * COLUMNS as f64) as usize].get_or_insert([time; 2]);
            (*low, *high) = (low.min(time), high.max(time));
        }
        let mut line = String::new();
        for (column, [low, high]) in columns.into_iter().enumerate().filter_map(|(column, span)| Some((column, span?)))
        {
            let at = x(column as f64 / COLUMNS as f64);
            let _ = write!(line, "{at:.0},{:.1} {at:.0},{:.1} ", y(high / up.top), y(low / up.top));
            if high > up.top {
                let _ = write!(
                    marks,
                    "<path class='{class}' d='M{at:.0},{}l-5,8h10z'><title>{high:.1} ms</title></path>",
                    y(1.0) - 9.0
                );
            }
        }
        let _ = write!(marks, "<polyline class='{class} line' points='{line}'/>");
    }
    let label = if runs.iter().any(|run| run.start > 0.0) { "Seconds from the first chosen frame" } else { "Seconds" };
    chart("Frame times", (across.marks(), label), (&up, "Milliseconds"), &marks)
}

/// Each tenfold step towards the slowest frame gets the same room, since that is where logs differ.
pub fn percentiles(runs: &[LoggedRun]) -> String {
    let decades_of = |run: &LoggedRun| libm::log10(run.times.len() as f64);
    let decades = most(runs, decades_of).max(1.0);
    let up = ChartAxis::up_to(most(runs, |run| run.stats.max_ms.min(12.0 * run.stats.p99_ms)), 5.0);
    let lines = runs.iter().enumerate().map(|(index, run)| {
        let mut sorted = run.times.clone();
        sorted.sort_unstable_by(f64::total_cmp);
        let points = (0..=CURVE_POINTS).map(|point| {
            let decade = decades_of(run) * f64::from(point) / f64::from(CURVE_POINTS);
            let slower = (sorted.len() as f64 / libm::pow(10.0, decade)).round() as usize;
            let time = sorted[sorted.len() - slower.clamp(1, sorted.len())];
            format!("{:.1},{:.1} ", x(decade / decades), y(time / up.top))
        });
        format!("<polyline class='{} line thick' points='{}'/>", class(index), String::from_iter(points))
    });
    let names = ["90", "99", "99.9", "99.99", "99.999", "99.9999"].into_iter().zip((1..).map(f64::from));
    let names = [("0", 0.0), ("50", std::f64::consts::LOG10_2)].into_iter().chain(names);
    let across =
        names.filter(|(_, decade)| *decade <= decades).map(|(name, decade)| (name.to_owned(), decade / decades));
    chart(
        "Percentiles",
        (across.collect(), "% of frames that are faster"),
        (&up, "Milliseconds"),
        &String::from_iter(lines),
    )
}

/// A histogram of frame times, whose last bar also has every slower frame.
pub fn histogram(runs: &[LoggedRun]) -> String {
    let across = ChartAxis::up_to(most(runs, |run| 1.3 * run.stats.p99_ms), 10.0);
    let shares = Vec::from_iter(runs.iter().map(|run| {
        let mut counts = [0_u32; BINS];
        run.times.iter().for_each(|time| counts[((time / across.top * BINS as f64) as usize).min(BINS - 1)] += 1);
        counts.map(|count| (count, 100.0 * f64::from(count) / run.times.len() as f64))
    }));
    let up = ChartAxis::up_to(shares.iter().flatten().map(|(_, percent)| *percent).fold(0.0, f64::max), 5.0);
    let (width, mut marks) = ((PLOT[2] / BINS as f64 - 2.0) / runs.len() as f64, String::new());
    for (index, bins) in shares.iter().enumerate() {
        let class = class(index);
        for (bin, &(count, percent)) in bins.iter().enumerate().filter(|(_, (count, _))| *count > 0) {
            let (from, height) = (bin as f64 / BINS as f64, (y(0.0) - y(percent / up.top)).max(1.5));
            let _ = write!(
                marks,
                "<rect class='{class}' x='{:.1}' y='{:.1}' width='{width:.1}' height='{height:.1}'><title>{count} frames from {:.2} ms</title></rect>",
                x(from) + 1.0 + index as f64 * width,
                y(0.0) - height,
                from * across.top
            );
        }
    }
    chart(
        "Histogram",
        (across.marks(), "Milliseconds; the last bar also has all slower frames"),
        (&up, "% of frames"),
        &marks,
    )
}

/// One frame's phases side by side, as a share of `longest`.
pub fn phase_bar(phase_times: impl Iterator<Item = f64>, longest: f64) -> String {
    let piece = |(phase, time): (FramePhase, f64)| {
        let (percent, colour, label) = (100.0 * time / longest.max(1e-9), phase.colour(), phase.label());
        format!("<i style='width:{percent:.2}%;background:#{colour:06x}' title='{label}: {time:.3} ms'></i>")
    };
    format!("<div class='bar'>{}</div>", String::from_iter(FramePhase::ALL.into_iter().zip(phase_times).map(piece)))
}
