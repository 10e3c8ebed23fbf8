//! The command line: one file a subcommand.

mod bench;
mod check;
mod choices;
mod compare;
mod completions;
mod design;
mod export;
mod generate;
mod given;
mod import;
mod info;
mod levels;
mod mod_files;
mod mods;
mod options;
mod play;
mod rate;
mod rate_night;
mod rate_pack;
mod replay;
mod report;
mod room;
mod room_bot;
mod scale;
mod screenshot;
mod sim;
mod usage;

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};

use given::GivenOptions;
use options::SharedOptions;

use crate::base::crash::{self, Crash};
use crate::base::output::{Output, RefusedOutput};
use crate::base::terminal::{Escaped, start_diagnostics};
use crate::base::text::say;
use crate::engine::content::Content;
use crate::engine::render::{GraphicsFailed, NoAdapter};
use crate::shell::window::{alert, start_again_on_x11};
use crate::sim::round::TICKS_PER_SECOND;
use crate::ui::msg;

/// A native arcade of popping games. With no command, it opens the arcade.
#[derive(Parser)]
#[command(name = "popcade", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: SharedOptions,
}

#[derive(Subcommand)]
enum Command {
    /// Open one game
    Play(play::PlayArgs),
    /// Loop every bubble, sprite and effect, and show each file of a mod as it is saved
    Preview(mods::PreviewArgs),
    /// Open the level designer
    Design(design::DesignArgs),
    /// Play with others: host a room, join one, or list those nearby
    #[command(subcommand)]
    Room(room::RoomCommand),
    /// Show a replay, or verify it
    Replay(replay::ReplayArgs),
    /// Play one round at full speed, and print its final state as JSON
    Sim(sim::SimArgs),
    /// Write a screen as a PNG file
    Screenshot(screenshot::ScreenshotArgs),
    /// Write a replay's pictures and sound
    Export(export::ExportArgs),
    /// Time a workload, a game or a replay, or score the machine
    Bench(bench::BenchArgs),
    /// Run two sets of options, mods or builds by turns, and say which is faster
    Compare(compare::CompareArgs),
    /// Time one scene over counts, sizes, threads or back ends
    Scale(scale::ScaleArgs),
    /// Give the figures of frame logs and the causes of their worst frames, or plot them
    Report(report::ReportArgs),
    /// Check levels, sounds, images, shaders and whole mods
    Check(check::CheckArgs),
    /// Convert another game's level into a level file
    Import(import::ImportArgs),
    /// List the levels that can be played
    Levels(levels::LevelsArgs),
    /// Make a mission of a chosen difficulty, and print its level file
    Generate(generate::GenerateArgs),
    /// Have the bots play levels, and say how hard they are
    Rate(rate::RateArgs),
    /// Make, pack, install, list or remove a mod
    #[command(subcommand)]
    Mod(mods::ModCommand),
    /// Print the version, adapters, sound device, folders and active mods
    Info,
    /// Print a script that completes these commands in your shell
    Completions(completions::CompletionsArgs),
}

/// The program. Its exit status is 0 for success, 1 for a bad file or a failed check, 2 for wrong usage, and 101 for
/// a panic.
pub fn run() -> ExitCode {
    let mut definition = definition();
    let parsed = definition.try_get_matches_from_mut(std::env::args_os());
    let (Cli { command, mut options }, matches) = match parsed.and_then(|m| Ok((Cli::from_arg_matches(&m)?, m))) {
        Ok(parsed) => parsed,
        Err(error) => return explain_usage(&error),
    };
    options.gather_repeated(std::env::args_os());
    start_diagnostics(options.verbose);
    crash::log_panics(options.data().ok().map(|data| data.logs()));
    let outcome = crash::catch_panic(|| {
        usage::refuse_unused_options(&definition, &matches)?;
        run_command(command, &options, || GivenOptions::new(&definition, &matches, &options.mods))
    });
    let Err(error) =
        outcome.unwrap_or_else(|| Err(SystemFailure(crash::take_unreported().unwrap_or_default().into()).into()))
    else {
        return ExitCode::SUCCESS;
    };
    let (system_failure, message) = (error.downcast_ref::<SystemFailure>(), format!("{error:#}"));
    if system_failure.map_or(&error, |SystemFailure(error)| error).is::<NoAdapter>() {
        start_again_on_x11();
    }
    tracing::error!("{message}");
    let heading =
        system_failure.map(|SystemFailure(error)| match error.is::<NoAdapter>() || error.is::<GraphicsFailed>() {
            true => msg!("problem-fatal-gpu"),
            false => msg!("problem-fatal"),
        });
    alert(heading, &message);
    ExitCode::from(match system_failure {
        Some(SystemFailure(error)) if error.is::<Crash>() => 101,
        _ if error.is::<WrongUsage>() || error.is::<RefusedOutput>() => 2,
        _ => 1,
    })
}

fn definition() -> clap::Command {
    usage::hide_unused_options(Cli::command())
}

/// Clap's `error` may also be the help or the version that was asked for.
fn explain_usage(error: &clap::Error) -> ExitCode {
    let message = Escaped(&error.render().to_string()).to_string();
    alert(None, &message);
    // An error quotes the user's words, which clap would pass to a terminal as they are.
    let _ = if error.use_stderr() { write!(std::io::stderr(), "{message}") } else { error.print() };
    ExitCode::from(error.exit_code() as u8)
}

fn run_command(command: Option<Command>, options: &SharedOptions, given: impl Fn() -> GivenOptions) -> Result<()> {
    crate::base::parallel::share_passes(options.threads.map(usize::from));
    match command {
        None => options.open_window(None, |_| Ok(())),
        Some(Command::Play(args)) => play::run(&args, options),
        Some(Command::Preview(args)) => mods::preview(&args, options),
        Some(Command::Mod(command)) => mods::run(&command, options),
        Some(Command::Design(args)) => design::run(&args, options),
        Some(Command::Room(command)) => room::run(&command, options),
        Some(Command::Replay(args)) => replay::run(&args, options),
        Some(Command::Sim(args)) => sim::run(&args, options),
        Some(Command::Screenshot(args)) => screenshot::run(&args, options),
        Some(Command::Export(args)) => export::run(&args, options),
        Some(Command::Bench(args)) => bench::run(&args, options, given()),
        Some(Command::Compare(args)) => compare::run(&args, given()),
        Some(Command::Scale(args)) => scale::run(&args, options, given()),
        Some(Command::Report(args)) => report::run(&args, options),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Import(args)) => import::run(&args, options),
        Some(Command::Levels(args)) => levels::run(&args, options),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Rate(args)) => rate::run(&args, options),
        Some(Command::Info) => info::run(options),
        Some(Command::Completions(args)) => completions::run(&args),
    }
}

/// A failure that is no mistake of the user's, and may leave a player with neither window nor terminal.
#[derive(Debug, thiserror::Error)]
#[error("{0:#}")]
struct SystemFailure(anyhow::Error);

/// A mistake on the command line that clap cannot see.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct WrongUsage(String);

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("it must be a number, 0 or more")
}

fn whole_ticks(time: Duration) -> u32 {
    (time.as_secs_f64() * f64::from(TICKS_PER_SECOND)) as u32
}

fn parse_positive(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|&number| number > 0.0 && number <= 1e9).ok_or("it must be a number above 0, up to 1e9")
}

/// Prints a result. A reader that has had enough, such as `head`, is no error.
fn print(result: impl Display) -> Result<()> {
    match writeln!(std::io::stdout(), "{}", Escaped(&result.to_string())) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Names a file that has been written, unless the name would become part of it.
fn print_path(output: &Output) -> Result<()> {
    if output.is_standard_output() { Ok(()) } else { print(output.path().display()) }
}

fn print_json(result: &impl serde::Serialize) -> Result<()> {
    print(serde_json::to_string(result)?)
}

/// A progress bar, which shows only on a terminal.
fn progress_bar(steps: usize) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}").unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(steps as u64).with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}

/// Prints the content's problems, for commands with no window to show them in.
fn report_problems(content: &Content) {
    content.take_problems().iter().for_each(say);
}

/// Does `work` for each of `items` on every core, under a progress bar, and gives the results in order.
fn on_every_core<I: Send, T: Send>(items: impl Iterator<Item = I>, work: impl Fn(I) -> T + Sync) -> Vec<T> {
    let mut places = Vec::from_iter(items.map(|item| (Some(item), None)));
    let (bar, work) = (&progress_bar(places.len()), &work);
    rayon_core::scope(|scope| {
        for (item, result) in &mut places {
            scope.spawn(move |_| {
                *result = item.take().map(work);
                bar.inc(1);
            });
        }
    });
    bar.finish_and_clear();
    places.into_iter().filter_map(|(_, result)| result).collect()
}
