//! `popcade scale`.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::bench::WorkArgs;
use super::given::GivenOptions;
use super::{SharedOptions, WrongUsage, print, print_json, progress_bar};
use crate::base::output::{Output, OutputKind};
use crate::base::text::{say, suggestion};
use crate::engine::perf::BenchRunner;
use crate::measuring::BenchRun;
use crate::measuring::scaling::{ScaledOption, Scaling};
use crate::tools::report::scaling_page;

const OPTIONS: [&str; 6] = ["count", "size", "threads", "backend", "quality", "crowds"];

#[derive(clap::Args)]
pub struct ScaleArgs {
    #[command(flatten)]
    work: WorkArgs,
    /// count, size, threads, backend, quality or crowds, with its values; a second gives a line for each of its own
    #[arg(long, required = true, value_name = "OPTION=A,B,...", value_parser = parse_scaled)]
    over: Vec<ScaledOption>,
    /// How often to run each
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u16).range(1..=1000))]
    runs: u16,
    /// Write a page with the table and its plot
    #[arg(long, value_name = "FILE.html")]
    out: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn parse_scaled(text: &str) -> Result<ScaledOption, String> {
    let (option, values) = text.split_once('=').ok_or("write it like count=1000,10000,100000")?;
    if !OPTIONS.contains(&option) {
        return Err(format!("`{option}` cannot be scaled; {}", suggestion(option, OPTIONS)));
    }
    Ok(ScaledOption { option: option.to_owned(), values: values.split(',').map(|value| value.trim().into()).collect() })
}

pub fn run(args: &ScaleArgs, options: &SharedOptions, given: GivenOptions) -> Result<()> {
    let is_plottable = matches!(&args.over[..], [_]) || matches!(&args.over[..], [a, b] if a.option != b.option);
    ensure!(is_plottable, WrongUsage("--over takes one option, or two different ones".to_owned()));
    let out = options.outputs().claim_if_named("--out", args.out.as_deref(), OutputKind::Report)?;
    let (given, runner) = (given.without(&["over", "runs", "out", "json", "force"]), BenchRunner::of_program(None));
    let mut scaling = Scaling::new(args.over.clone());
    let bar = progress_bar(scaling.rows.len() * usize::from(args.runs));
    for _ in 0..args.runs {
        scaling.run_pass(|own| {
            bar.inc(1);
            runner.run(&given.short_run(&args.work.scene, own)).and_then(BenchRun::read)
        });
    }
    bar.finish_and_clear();
    scaling.rows.iter().filter_map(|row| row.error.as_ref()).for_each(say);
    ensure!(scaling.slowest_ms() > 0.0, "none of the runs has worked");
    out.iter().try_for_each(|out| out.write(scaling_page(&args.work.scene.to_string_lossy(), &scaling)))?;
    match out.as_ref().is_some_and(Output::is_standard_output) {
        true => Ok(()),
        false if args.json => print_json(&scaling),
        false => print(&scaling),
    }
}
