//! The report's page. Its script adds zooming and trimming, and all the rest reads without it.

use data_encoding::BASE64;

use super::detail::FrameDetail;
use super::figures::{FrameSpan, SampledLog};
use super::html::{class, document, escaped, named};
use super::{LoggedRun, WorstFrame, charts, facts};
use crate::engine::frame_timer::FramePhase;
use crate::engine::perf::FrameStats;
use crate::engine::render::GpuPass;

/// A row of the summary: its label, its value, its decimals, and whether more is better.
type ReportedFigure = (&'static str, fn(&FrameSpan) -> Option<f64>, usize, bool);

const MEASURES: [ReportedFigure; 11] = [
    ("Mean frame rate, fps", |span| Some(1000.0 / span.stats.mean_ms.max(1e-6)), 1, true),
    ("Mean, ms", |span| Some(span.stats.mean_ms), 2, false),
    ("p50, ms", |span| Some(span.stats.p50_ms), 2, false),
    ("p99, ms", |span| span.stats.sure_p99_ms(), 2, false),
    ("p99.9, ms", |span| span.stats.sure_p999_ms(), 2, false),
    ("Maximum, ms", |span| Some(span.stats.max_ms), 2, false),
    ("1% low, fps", |span| Some(span.stats.low_1_percent_fps), 1, true),
    ("Stutters", |span| Some(span.stats.stutters as f64), 0, false),
    ("Pacing error, ms", |span| span.pacing_ms(), 2, false),
    ("Processor time a frame, ms", |span| span.mean(|it| Some(it.processor_time)).filter(|&ms| ms > 0.0), 2, false),
    ("Most memory, MiB", |span| span.most_memory(), 0, false),
];

/// The page for at least one run. Each of the others is compared with the first.
pub fn page(runs: &[LoggedRun]) -> String {
    let (names, logs) = (runs.iter().map(|run| &*run.name), Vec::from_iter(runs.iter().map(SampledLog::new)));
    let legend = each(runs, |index, run| format!("<p>{}: {}</p>", named(index, &run.name), escaped(&run.extent())));
    let sections = [
        ("Summary", summary(runs, &logs)),
        ("Frame times", format!("<div id='timeline'>{}</div>", charts::frame_times(runs))),
        ("Percentiles", charts::percentiles(runs)),
        ("Histogram", charts::histogram(runs)),
        ("Phases and passes", phases(runs, &logs)),
        ("Worst frames", each(runs, worst_frames)),
        ("Machine and settings", facts(runs)),
    ];
    let script = format!("{}<script>\n{}</script>", each(runs, frames_for_script), include_str!("zoom.js"));
    document("Frame times", &Vec::from_iter(names).join(" and "), &(legend + &warnings(runs)), &sections, &script)
}

fn each(runs: &[LoggedRun], of: impl Fn(usize, &LoggedRun) -> String) -> String {
    runs.iter().enumerate().map(|(index, run)| of(index, run)).collect()
}

/// The frames' times as little-endian floats. Only samples need their ends too, since frames add up to theirs.
fn frames_for_script(index: usize, run: &LoggedRun) -> String {
    let encoded =
        |values: &[f64]| BASE64.encode(&Vec::from_iter(values.iter().flat_map(|&value| (value as f32).to_le_bytes())));
    let (name, ends) = (escaped(&run.name), if run.is_sampled { encoded(&run.ends) } else { String::new() });
    format!(
        "<template class='{}' data-name='{name}' data-before='{}' data-ends='{ends}' data-times='{}'></template>\n",
        class(index),
        run.frames_before,
        encoded(&run.times)
    )
}

fn table_head(runs: &[LoggedRun], has_changes: bool) -> String {
    let change = |index| if has_changes && index > 0 { "<th>Change</th>" } else { "" };
    let cells = each(runs, |index, run| format!("<th>{}</th>{}", named(index, &run.name), change(index)));
    format!("<tr><th></th>{cells}</tr>")
}

/// After each log's value but the first comes how it differs from the first. A figure that no log has gets no row.
fn row(
    label: &str,
    logs: &[SampledLog],
    figure: &dyn Fn(&FrameSpan) -> Option<f64>,
    decimals: usize,
    more_is_better: bool,
) -> String {
    let values = Vec::from_iter(logs.iter().map(|log| figure(&log.whole)));
    let cell =
        |value: Option<f64>| value.map_or("<td>–</td>".to_owned(), |value| format!("<td>{value:.decimals$}</td>"));
    let change = |index: usize| match values[0].zip(values[index]) {
        Some((first, value)) if first >= libm::pow(0.1, decimals as f64) => {
            let class = match logs[0].surely_differs(&logs[index], figure) {
                true => ["worse", "better"][usize::from((value > first) == more_is_better)],
                false => "",
            };
            format!("<td class='{class}'>{:+.1}%</td>", 100.0 * (value / first - 1.0))
        }
        _ => cell(None),
    };
    let others = String::from_iter((1..logs.len()).map(|index| cell(values[index]) + &change(index)));
    let is_known = values.iter().any(Option::is_some);
    if is_known { format!("<tr><td>{label}</td>{}{others}</tr>\n", cell(values[0])) } else { String::new() }
}

fn summary(runs: &[LoggedRun], logs: &[SampledLog]) -> String {
    let rows =
        MEASURES.map(|(label, value, decimals, more_is_better)| row(label, logs, &value, decimals, more_is_better));
    let colours = " A change is coloured and bold only where it is beyond noise: by a 95% interval over the runs if both logs \
                   have several, and otherwise if it is over 10% and holds for every fifth of one log against every fifth \
                   of the other.";
    format!(
        "<table>{}{}</table><p><small>Percentiles are by nearest rank; p99 needs 100 frames, and p99.9 needs 1,000. The 1% \
         low is {}. A stutter is a frame that took more than twice the median.{}</small></p>",
        table_head(runs, true),
        rows.concat(),
        FrameStats::LOW_MEANS,
        if runs.len() > 1 { colours } else { "" }
    )
}

fn phases(runs: &[LoggedRun], logs: &[SampledLog]) -> String {
    if runs.iter().all(|run| run.details.is_empty()) {
        return "<p>Only Popcade's own logs have phases.</p>".to_owned();
    }
    let longest = runs.iter().map(|run| run.stats.mean_ms).fold(0.0, f64::max);
    let bars = each(runs, |index, run| {
        let means = FramePhase::ALL.map(|phase| run.frames().mean(|detail| Some(detail.phase_times[phase as usize])));
        let bar = charts::phase_bar(means.into_iter().flatten(), longest);
        if run.details.is_empty() { String::new() } else { format!("<p>{}</p>{bar}", named(index, &run.name)) }
    });
    let mean_row = |label: &str, of: &dyn Fn(&FrameDetail) -> Option<f32>| {
        row(label, logs, &|span| span.mean(of).filter(|&mean| mean > 0.0), 3, false)
    };
    let phases = FramePhase::ALL.map(|phase| {
        let label = format!("<span class='key' style='background:#{:06x}'></span>{}", phase.colour(), phase.label());
        mean_row(&label, &|detail| Some(detail.phase_times[phase as usize]))
    });
    let gpu = mean_row("GPU, beside the phases", &|detail| Some(detail.gpu_time).filter(|&time| time > 0.0));
    let passes = GpuPass::ALL.map(|pass| {
        let time = |detail: &FrameDetail| (detail.gpu_time > 0.0).then_some(detail.pass_times[pass as usize]);
        mean_row(&format!("&emsp;{}", pass.key()), &time)
    });
    let (head, phases, passes) = (table_head(runs, true), phases.concat(), passes.concat());
    format!("{bars}<h3>Mean milliseconds a frame</h3><table>{head}{phases}{gpu}{passes}</table>")
}

fn worst_frames(index: usize, run: &LoggedRun) -> String {
    let rows = run.worst_frames().into_iter().map(|worst| {
        let WorstFrame { frame, in_run, at_seconds, time_ms, cause, replay, detail, .. } = worst;
        let cause = cause.zip(detail).map(|(cause, detail)| {
            let bar = charts::phase_bar(detail.phase_times.into_iter().map(f64::from), run.stats.max_ms);
            let replay = replay.map(|command| format!("<code>{}</code>", escaped(&command))).unwrap_or_default();
            format!("<td class='cause'>{}{replay}</td><td>{bar}</td>", escaped(&cause))
        });
        let place = in_run.map(|(run, frame)| format!(" <small>({frame} of run {run})</small>")).unwrap_or_default();
        format!(
            "<tr data-end='{}'><td>{frame}{place}</td><td>{at_seconds:.2}</td><td>{time_ms:.2}</td>{}</tr>\n",
            at_seconds - run.start,
            cause.unwrap_or_default()
        )
    });
    let causes = if run.details.is_empty() { "" } else { "<th class='cause'>Cause</th><th></th>" };
    let head = format!("<tr><th>Frame</th><th>At, s</th><th>Time, ms</th>{causes}</tr>");
    format!("<h3>{}</h3><table class='worst'>{head}{}</table>", named(index, &run.name), String::from_iter(rows))
}

fn facts(runs: &[LoggedRun]) -> String {
    let rows = facts::rows(runs).into_iter().map(|row| {
        let class = if row.differs() { " class='differs'" } else { "" };
        let cells = row.values.iter().map(|value| format!("<td>{}</td>", escaped(value.unwrap_or("–"))));
        format!("<tr{class}><td>{}</td>{}</tr>\n", escaped(row.name), String::from_iter(cells))
    });
    format!("<table class='facts'>{}{}</table>", table_head(runs, false), String::from_iter(rows))
}

fn warnings(runs: &[LoggedRun]) -> String {
    let cautions = runs.iter().flat_map(|run| run.notes.iter().map(|note| format!("{}: {note}", run.name)));
    let warnings = [
        ("Warning: these logs are of different work", facts::other_work(runs)),
        ("Warning: the settings of these runs differ", facts::other_settings(runs)),
        ("Caution", cautions.collect()),
    ];
    let boxes = warnings.into_iter().filter(|(_, items)| !items.is_empty()).map(|(title, items)| {
        let items = String::from_iter(items.iter().map(|item| format!("<li>{}</li>", escaped(item))));
        format!("<section class='warning'><h2>{title}</h2><ul>{items}</ul></section>\n")
    });
    boxes.collect()
}
