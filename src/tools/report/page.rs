//! The report's page. It has no script and fetches nothing, and every text from a log is escaped.

use std::collections::BTreeSet;

use super::{LoggedRun, charts};
use crate::engine::frame_timer::{FramePhase, PHASE_COUNT};
use crate::engine::perf::FrameStats;

const WORST_FRAMES: usize = 10;

/// A row of the summary: its label, its value, its decimals, and whether more is better.
type ReportedFigure = (&'static str, fn(&FrameStats) -> f64, usize, bool);

const MEASURES: [ReportedFigure; 8] = [
    ("Mean frame rate, fps", |stats| 1000.0 / stats.mean_ms.max(1e-6), 1, true),
    ("Mean, ms", |stats| stats.mean_ms, 2, false),
    ("p50, ms", |stats| stats.p50_ms, 2, false),
    ("p99, ms", |stats| stats.p99_ms, 2, false),
    ("p99.9, ms", |stats| stats.p999_ms, 2, false),
    ("Maximum, ms", |stats| stats.max_ms, 2, false),
    ("1% low, fps", |stats| stats.low_1_percent_fps, 1, true),
    ("Stutters", |stats| stats.stutters as f64, 0, false),
];

/// The page for at least one run. Each of the others is compared with the first.
pub fn page(runs: &[LoggedRun]) -> String {
    let title = Vec::from_iter(runs.iter().map(|run| escaped(&run.name))).join(" and ");
    let legend = each(runs, |index, run| format!("<p>{}: {}</p>", named(index, run), escaped(&run.extent())));
    let sections = [
        ("Summary", summary(runs)),
        ("Frame times", charts::frame_times(runs)),
        ("Histogram", charts::histogram(runs)),
        ("Phase breakdown", phases(runs)),
        ("Worst frames", each(runs, worst_frames)),
        ("Machine and settings", facts(runs)),
    ];
    let sections =
        String::from_iter(sections.map(|(title, body)| format!("<section><h2>{title}</h2>\n{body}</section>\n")));
    format!(
        "<!doctype html>\n<html lang='en'><head><meta charset='utf-8'>\
         <meta name='viewport' content='width=device-width, initial-scale=1'><title>Frame times: {title}</title>\n\
         <style>\n{}</style></head><body>\n<h1>Frame times</h1>{legend}\n{}{sections}</body></html>\n",
        include_str!("style.css"),
        warnings(runs),
    )
}

fn escaped(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")];
    entities.into_iter().fold(text.to_owned(), |text, (sign, entity)| text.replace(sign, entity))
}

fn each(runs: &[LoggedRun], of: impl Fn(usize, &LoggedRun) -> String) -> String {
    runs.iter().enumerate().map(|(index, run)| of(index, run)).collect()
}

fn named(index: usize, run: &LoggedRun) -> String {
    format!("<span class='key {}'></span>{}", charts::class(index), escaped(&run.name))
}

fn table_head(runs: &[LoggedRun], has_changes: bool) -> String {
    let change = |index| if has_changes && index > 0 { "<th>Change</th>" } else { "" };
    format!("<tr><th></th>{}</tr>", each(runs, |index, run| format!("<th>{}</th>{}", named(index, run), change(index))))
}

/// After each value but the first comes how it differs from the first.
fn row(label: &str, values: &[Option<f64>], decimals: usize, more_is_better: bool) -> String {
    let cell =
        |value: Option<f64>| value.map_or("<td>–</td>".to_owned(), |value| format!("<td>{value:.decimals$}</td>"));
    let change = |value: Option<f64>| match values[0].zip(value) {
        Some((first, value)) if first >= libm::pow(0.1, decimals as f64) => {
            let percent = 100.0 * (value / first - 1.0);
            let class = if percent.abs() < 2.0 {
                ""
            } else {
                ["worse", "better"][usize::from((percent > 0.0) == more_is_better)]
            };
            format!("<td class='{class}'>{percent:+.1}%</td>")
        }
        _ => cell(None),
    };
    let others = String::from_iter(values[1..].iter().map(|&value| cell(value) + &change(value)));
    format!("<tr><td>{label}</td>{}{others}</tr>\n", cell(values[0]))
}

fn summary(runs: &[LoggedRun]) -> String {
    let rows = MEASURES.map(|(label, value, decimals, more_is_better)| {
        row(label, &Vec::from_iter(runs.iter().map(|run| Some(value(&run.stats)))), decimals, more_is_better)
    });
    format!(
        "<table>{}{}</table><p><small>Percentiles are by nearest rank. The 1% low is {}. A stutter is a frame that took more \
         than twice the median.</small></p>",
        table_head(runs, true),
        rows.concat(),
        FrameStats::LOW_MEANS
    )
}

fn phases(runs: &[LoggedRun]) -> String {
    if runs.iter().all(|run| run.phase_times.is_empty()) {
        return "<p>Only Popcade's own logs have phases.</p>".to_owned();
    }
    let mean = |sum: f64, count: usize| (count > 0).then(|| sum / count as f64);
    let means = |run: &LoggedRun| -> [_; PHASE_COUNT] {
        std::array::from_fn(|phase| {
            mean(run.phase_times.iter().map(|phase_times| f64::from(phase_times[phase])).sum(), run.phase_times.len())
        })
    };
    let (means, longest) =
        (Vec::from_iter(runs.iter().map(means)), runs.iter().map(|run| run.stats.mean_ms).fold(0.0, f64::max));
    let bars = each(runs, |index, run| match run.phase_times.len() {
        0 => String::new(),
        _ => format!("<p>{}</p>{}", named(index, run), charts::phase_bar(means[index].into_iter().flatten(), longest)),
    });
    let rows = FramePhase::ALL.map(|phase| {
        let label = format!("<span class='key' style='background:#{:06x}'></span>{}", phase.colour(), phase.label());
        row(&label, &Vec::from_iter(means.iter().map(|means| means[phase as usize])), 3, false)
    });
    let gpu = Vec::from_iter(runs.iter().map(|run| mean(run.gpu_times.iter().sum(), run.gpu_times.len())));
    let (head, gpu) = (table_head(runs, true), row("GPU, beside the others", &gpu, 3, false));
    format!("{bars}<h3>Mean milliseconds a frame</h3><table>{head}{}{gpu}</table>", rows.concat())
}

fn worst_frames(index: usize, run: &LoggedRun) -> String {
    let mut frames = Vec::from_iter(0..run.times.len());
    frames.sort_by(|&a, &b| run.times[b].total_cmp(&run.times[a]));
    let rows = frames.into_iter().take(WORST_FRAMES).map(|frame| {
        let phases = run.phase_times.get(frame).map(|phase_times| {
            let (phase, time) = FramePhase::ALL
                .into_iter()
                .zip(phase_times)
                .max_by(|a, b| a.1.total_cmp(b.1))
                .unwrap_or((FramePhase::Wait, &0.0));
            let bar = charts::phase_bar(phase_times.iter().copied().map(f64::from), run.stats.max_ms);
            format!("<td>{}, {time:.2} ms</td><td>{bar}</td>", phase.label())
        });
        let (end, time) = (run.start + run.ends[frame], run.times[frame]);
        format!(
            "<tr><td>{}</td><td>{end:.2}</td><td>{time:.2}</td>{}</tr>\n",
            run.frames_before + frame + 1,
            phases.unwrap_or_default()
        )
    });
    let phases = if run.phase_times.is_empty() { "" } else { "<th>Longest phase</th><th></th>" };
    let head = format!("<tr><th>Frame</th><th>At, s</th><th>Time, ms</th>{phases}</tr>");
    format!("<h3>{}</h3><table>{head}{}</table>", named(index, run), String::from_iter(rows))
}

/// Each name in the logs' order, with each run's value, escaped.
fn fact_rows(runs: &[LoggedRun]) -> Vec<(String, Vec<Option<String>>)> {
    let mut seen = BTreeSet::new();
    let names = runs.iter().flat_map(|run| &run.facts).map(|(name, _)| name).filter(|name| seen.insert(*name));
    let value = |run: &LoggedRun, name| run.facts.iter().find(|(own, _)| own == name).map(|(_, value)| escaped(value));
    names.map(|name| (escaped(name), runs.iter().map(|run| value(run, name)).collect())).collect()
}

fn are_alike<T: PartialEq>(values: &[T]) -> bool {
    values.windows(2).all(|pair| pair[0] == pair[1])
}

fn facts(runs: &[LoggedRun]) -> String {
    let rows = fact_rows(runs).into_iter().map(|(name, values)| {
        let class = if are_alike(&values) { "" } else { " class='differs'" };
        let cells = values.into_iter().map(|value| format!("<td>{}</td>", value.as_deref().unwrap_or("–")));
        format!("<tr{class}><td>{name}</td>{}</tr>\n", String::from_iter(cells))
    });
    format!("<table class='facts'>{}{}</table>", table_head(runs, false), String::from_iter(rows))
}

fn warnings(runs: &[LoggedRun]) -> String {
    let boxed = |title: &str, items: String| match items.len() {
        0 => items,
        _ => format!("<section class='warning'><h2>{title}</h2><ul>{items}</ul></section>\n"),
    };
    let (mut differences, mut untold) = (String::new(), Vec::new());
    for (name, values) in fact_rows(runs) {
        let told = Vec::from_iter(values.iter().flatten().map(String::as_str));
        if !are_alike(&told) {
            differences += &format!("<li>{name}: {}</li>", told.join(", against "));
        } else if told.len() < values.len() {
            untold.push(name);
        }
    }
    if !untold.is_empty() {
        differences += &format!("<li>Only some of the logs tell: {}</li>", untold.join(", "));
    }
    let cautions = each(runs, |_, run| {
        run.notes.iter().map(|caution| format!("<li>{}: {}</li>", escaped(&run.name), escaped(caution))).collect()
    });
    boxed("Warning: the settings of these runs differ", differences) + &boxed("Caution", cautions)
}
