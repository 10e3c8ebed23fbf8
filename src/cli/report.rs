//! `popcade report`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use serde::Serialize;

use super::{SharedOptions, WrongUsage, print, print_json, print_path};
use crate::base::output::{Output, OutputKind};
use crate::base::text::say;
use crate::engine::perf::FrameStats;
use crate::tools::report::{FrameSelection, LIMIT, LoggedRun, WorstFrame, other_work, page};

/// The page and the JSON have more.
const WORST_FRAMES_PRINTED: usize = 3;

#[derive(clap::Args)]
pub struct ReportArgs {
    /// Frame logs of Popcade, MangoHud, PresentMon, FrameView, OCAT, CapFrameX or Afterburner
    #[arg(required = true, value_name = "LOG")]
    logs: Vec<PathBuf>,
    /// Write a page that plots the logs, and compares each with the first
    #[arg(long, value_name = "FILE.html")]
    out: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Whose frames count in a log of several processes, by name or id [default: the game's]
    #[arg(long, value_name = "NAME")]
    process: Option<String>,
    /// Leave out the frames before this many seconds into each log
    #[arg(long, value_name = "S", value_parser = parse_moment)]
    from: Option<f64>,
    /// Leave out the frames after this many seconds into each log
    #[arg(long, value_name = "S", value_parser = parse_moment)]
    to: Option<f64>,
}

#[derive(Serialize)]
struct LogFigures<'a> {
    file: String,
    source: &'a str,
    process: Option<&'a str>,
    seconds: f64,
    #[serde(flatten)]
    stats: FrameStats,
    pacing_ms: Option<f64>,
    worst_frames: Vec<WorstFrame>,
    sampled: bool,
    notes: &'a [String],
}

pub fn run(args: &ReportArgs, options: &SharedOptions) -> Result<()> {
    if args.to.is_some_and(|to| to <= args.from.unwrap_or(0.0)) {
        bail!(WrongUsage("--to must be later than --from, which is 0 unless it is given".to_owned()));
    }
    let out = options.outputs().reading(&args.logs).claim_if_named("--out", args.out.as_deref(), OutputKind::Report)?;
    if args.json && out.as_ref().is_some_and(Output::is_standard_output) {
        bail!(WrongUsage("--json and --out cannot share standard output".to_owned()));
    }
    let runs = read(args)?;
    runs.iter().for_each(|run| run.notes.iter().for_each(|note| say(format_args!("{}: {note}", run.name))));
    other_work(&runs).iter().for_each(|difference| say(format_args!("these logs are of different work: {difference}")));
    if let Some(out) = &out {
        out.write(page(&runs))?;
    }
    match &out {
        _ if args.json => print_json(&Vec::from_iter(args.logs.iter().zip(&runs).map(|(path, run)| LogFigures {
            file: path.display().to_string(),
            source: run.source,
            process: run.process.as_deref(),
            seconds: run.seconds(),
            stats: run.stats,
            pacing_ms: run.pacing_ms(),
            worst_frames: run.worst_frames(),
            sampled: run.is_sampled,
            notes: &run.notes,
        }))),
        Some(out) => print_path(out),
        None => runs.iter().try_for_each(print_figures),
    }
}

fn read(ReportArgs { logs, process, from, to, .. }: &ReportArgs) -> Result<Vec<LoggedRun>> {
    let selection = FrameSelection { process: process.clone(), from: *from, to: *to };
    let runs = logs.iter().map(|path| {
        let has_namesake = logs.iter().any(|other| other != path && other.file_name() == path.file_name());
        let name = path.file_name().filter(|_| !has_namesake).unwrap_or(path.as_os_str());
        LoggedRun::read_selected(&name.to_string_lossy(), &LIMIT.read(path)?, &selection)
            .map(|run| LoggedRun { path: Some(path.clone()), ..run })
            .map_err(|problem| problem.in_file(path.display()))
    });
    let mut runs = runs.collect::<Result<Vec<_>, _>>()?;
    if process.is_some() {
        if runs.iter().all(|run| run.process.is_none()) {
            bail!(WrongUsage("--process has nothing to choose, since no log here names its processes".to_owned()));
        }
        let unnamed = runs.iter_mut().filter(|run| run.process.is_none());
        unnamed.for_each(|run| run.notes.push("It names no process, so --process does not apply to it.".to_owned()));
    }
    Ok(runs)
}

fn print_figures(run: &LoggedRun) -> Result<()> {
    let FrameStats { mean_ms, max_ms, low_1_percent_fps, stutters, .. } = run.stats;
    let (fps, pacing) = (1000.0 / mean_ms, run.pacing_ms().map(|gap| format!(", pacing error {gap:.3} ms")));
    print(format_args!("{}: {}", run.name, run.extent()))?;
    print(format_args!("  mean {mean_ms:.3} ms, {:.3}maximum {max_ms:.3}", run.stats.percentiles(", ")))?;
    let pacing = pacing.unwrap_or_default();
    print(format_args!("  {fps:.1} fps, 1% low {low_1_percent_fps:.1} fps, stutters {stutters}{pacing}"))?;
    for WorstFrame { frame, in_run, time_ms, cause, replay, .. } in run.worst_frames().iter().take(WORST_FRAMES_PRINTED)
    {
        let place = in_run.map(|(run, frame)| format!(" ({frame} of run {run})")).unwrap_or_default();
        cause
            .iter()
            .try_for_each(|cause| print(format_args!("  frame {frame}{place} took {time_ms:.2} ms: {cause}")))?;
        replay.iter().try_for_each(|command| print(format_args!("    {command}")))?;
    }
    Ok(())
}

fn parse_moment(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|seconds| (0.0..f64::INFINITY).contains(seconds)).ok_or("it must be 0 or more seconds")
}
