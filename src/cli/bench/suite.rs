//! `popcade bench suite` and `popcade bench stress`.

use std::time::Instant;

use anyhow::Result;

use super::BenchArgs;
use crate::cli::given::GivenOptions;
use crate::cli::usage::ALWAYS;
use crate::cli::{print, print_json, progress_bar};
use crate::engine::perf::BenchRunner;
use crate::measuring::BenchRun;
use crate::measuring::stress::{self, StressResults};
use crate::measuring::suite::Suite;

/// These choose what does the work. Any other option would change the work itself.
const OF_THE_MACHINE: [&str; 5] = ["backend", "adapter", "crowds", "threads", "offscreen"];
const USUAL_LOOPS: u32 = 30;

pub fn run(args: &BenchArgs, given: GivenOptions) -> Result<()> {
    let given = given.without(&["json", "quick"]).without(ALWAYS);
    given.refuse_all_but(&OF_THE_MACHINE, "bench suite")?;
    let (runner, mut suite, began) = (BenchRunner::of_program(None), Suite::new(args.quick), Instant::now());
    let bar = progress_bar(100);
    while let Some(arguments) = suite.next_run(began.elapsed()) {
        bar.set_message(arguments[0].clone());
        suite.record(BenchRun::read(runner.run(&given.with(arguments))?)?);
        bar.set_position((100.0 * suite.progress(began.elapsed())) as u64);
    }
    bar.finish_and_clear();
    if args.json { print_json(&suite.results()) } else { print(suite.results()) }
}

pub fn stress(args: &BenchArgs, given: GivenOptions) -> Result<()> {
    let given = given.without(&["json", "runs", "seconds"]).without(ALWAYS);
    given.refuse_all_but(&OF_THE_MACHINE, "bench stress")?;
    let arguments = given.with(stress::arguments(args.work.seconds.unwrap_or(stress::LOOP_SECONDS)));
    let (runner, mut results) = (BenchRunner::of_program(None), StressResults::default());
    for number in 1..=args.runs.unwrap_or(USUAL_LOOPS) {
        let run = BenchRun::read(runner.run(&arguments)?)?;
        results.record(&run);
        if !args.json {
            print(format_args!("Loop {number:<5} {:.1} fps", 1000.0 / run.mean_ms))?;
        }
    }
    if args.json { print_json(&results) } else { print(&results) }
}
