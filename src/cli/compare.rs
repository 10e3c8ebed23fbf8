//! `popcade compare`.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;

use super::bench::WorkArgs;
use super::given::GivenOptions;
use super::{parse_positive, print, print_json, progress_bar};
use crate::base::text::say;
use crate::engine::perf::BenchRunner;
use crate::measuring::BenchRun;
use crate::measuring::comparison::compare;

#[derive(clap::Args)]
pub struct CompareArgs {
    #[command(flatten)]
    work: WorkArgs,
    /// The first side's own options of bench, in one string; --program PATH among them names another build
    #[arg(long, value_name = "OPTIONS", allow_hyphen_values = true, default_value = "", value_parser = parse_side)]
    a: SideOptions,
    /// The second side's
    #[arg(long, value_name = "OPTIONS", allow_hyphen_values = true, value_parser = parse_side)]
    b: SideOptions,
    /// Stop once the interval reaches no further than this to each side
    #[arg(long, value_name = "PERCENT", default_value_t = 2.0, value_parser = parse_positive)]
    precision: f64,
    /// Stop after this long, though not before six runs of each
    #[arg(long, value_name = "SECONDS", default_value_t = 120.0, value_parser = parse_positive)]
    time_limit: f64,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone)]
struct SideOptions {
    program: Option<PathBuf>,
    options: Vec<String>,
}

fn parse_side(text: &str) -> Result<SideOptions, String> {
    // On Windows a backslash is part of a path, and escapes nothing.
    let text = if cfg!(windows) { text.replace('\\', "/") } else { text.to_owned() };
    let mut words = shell_words::split(&text).map_err(|error| error.to_string())?.into_iter();
    let mut side = SideOptions { program: None, options: Vec::new() };
    while let Some(word) = words.next() {
        match word.split_once('=') {
            Some(("--program", path)) => side.program = Some(path.into()),
            _ if word == "--program" => side.program = Some(words.next().ok_or("--program needs a path")?.into()),
            _ if word == "--json" => {}
            _ => side.options.push(word),
        }
    }
    Ok(side)
}

pub fn run(args: &CompareArgs, given: GivenOptions) -> Result<()> {
    let given = given.without(&["a", "b", "precision", "time-limit", "json"]);
    let sides = [&args.a, &args.b].map(|SideOptions { program, options }| {
        (BenchRunner::of_program(program.clone()), given.short_run(&args.work.scene, options.clone()))
    });
    let (began, bar) = (Instant::now(), progress_bar(args.time_limit as usize));
    let run = |side: usize| sides[side].0.run(&sides[side].1).and_then(BenchRun::read);
    let comparison = compare(args.precision, args.work.is_by_clock(), run, |so_far| {
        bar.set_position(began.elapsed().as_secs());
        bar.set_message(so_far.to_string());
        began.elapsed().as_secs_f64() < args.time_limit
    })?;
    bar.finish_and_clear();
    comparison.warnings.iter().for_each(say);
    if args.json { print_json(&comparison) } else { print(&comparison) }
}
