//! The command line: one file a subcommand.

mod bench;
mod check;
mod completions;
mod design;
mod export;
mod import;
mod info;
mod mods;
mod options;
mod play;
mod rate;
mod replay;
mod report;
mod screenshot;
mod sim;

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::{Parser, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};

use options::Options;

use crate::content::Content;
use crate::crash::{self, Crash};
use crate::render::NoAdapter;
use crate::text::say;
use crate::window::{alert, start_again_on_x11};

/// A native arcade of popping games. With no command, it opens the arcade.
#[derive(Parser)]
#[command(name = "popcade", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// Open one game
    Play(play::Args),
    /// Loop every bubble, sprite and effect, and show each file of a mod as it is saved
    Preview(mods::PreviewArgs),
    /// Open the level designer
    Design(design::Args),
    /// Show a replay, or verify it
    Replay(replay::Args),
    /// Play one round at full speed, and print its final state as JSON
    Sim(sim::Args),
    /// Write a screen as a PNG file
    Screenshot(screenshot::Args),
    /// Write a replay's pictures and sound
    Export(export::Args),
    /// Time a workload, a game or a replay
    Bench(bench::Args),
    /// Make a page of plots from a frame log, or compare two
    Report(report::Args),
    /// Check levels, sounds, images, shaders and whole mods
    Check(check::Args),
    /// Convert another game's level into a level file
    Import(import::Args),
    /// Have the bot play levels, and say how hard they are
    Rate(rate::Args),
    /// Make a mod
    #[command(subcommand)]
    Mod(mods::Command),
    /// Print the version, adapters, sound device, folders and active mods
    Info,
    /// Print a script that completes these commands in your shell
    Completions(completions::Args),
}

/// The program. Its exit status is 0 for success, 1 for a bad file or a failed check, 2 for wrong usage, and 101 for
/// a panic.
pub fn run() -> ExitCode {
    let Cli { command, mut options } = Cli::try_parse().unwrap_or_else(|error| {
        alert(&error.to_string(), false);
        error.exit()
    });
    options.mods = options::every_mod(std::env::args_os());
    crash::log_panics(options.data().ok().map(|data| data.logs()));
    let outcome = crash::outlive(|| carry_out(command, &options));
    let Err(error) = outcome.unwrap_or_else(|| Err(Stranded(crash::take_untold().unwrap_or_default().into()).into()))
    else {
        return ExitCode::SUCCESS;
    };
    let (stranded, message) = (error.downcast_ref::<Stranded>(), format!("{error:#}"));
    if stranded.map_or(&error, |Stranded(error)| error).is::<NoAdapter>() {
        start_again_on_x11();
    }
    say(&message);
    alert(&message, stranded.is_some());
    ExitCode::from(match stranded {
        Some(Stranded(error)) if error.is::<Crash>() => 101,
        _ if error.is::<WrongUsage>() => 2,
        _ => 1,
    })
}

fn carry_out(command: Option<Command>, options: &Options) -> Result<()> {
    crate::physics::parallel::share_passes(options.threads.map(usize::from));
    match command {
        None => options.open_window(None, |_| Ok(())),
        Some(Command::Play(args)) => play::run(&args, options),
        Some(Command::Preview(args)) => mods::preview(&args, options),
        Some(Command::Mod(command)) => mods::run(&command),
        Some(Command::Design(args)) => design::run(&args, options),
        Some(Command::Replay(args)) => replay::run(&args, options),
        Some(Command::Sim(args)) => sim::run(&args, options),
        Some(Command::Screenshot(args)) => screenshot::run(&args, options),
        Some(Command::Export(args)) => export::run(&args, options),
        Some(Command::Bench(args)) => bench::run(&args, options),
        Some(Command::Report(args)) => report::run(&args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Import(args)) => import::run(&args, options),
        Some(Command::Rate(args)) => rate::run(&args),
        Some(Command::Info) => info::run(options),
        Some(Command::Completions(args)) => completions::run(&args),
    }
}

/// A failure that is no mistake of the user's, and may leave a player with neither window nor terminal.
#[derive(Debug, thiserror::Error)]
#[error("{0:#}")]
struct Stranded(anyhow::Error);

/// A mistake on the command line that clap cannot see.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct WrongUsage(String);

/// Each output is an option and its file, which must be none of `inputs` and no other output.
fn refuse_overwriting<'a, const N: usize>(
    outputs: [(&str, Option<&'a PathBuf>); N],
    inputs: impl IntoIterator<Item = &'a PathBuf>,
) -> Result<(), WrongUsage> {
    let whole = |path: &PathBuf| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    let mut taken = Vec::from_iter(inputs.into_iter().filter(|input| input.is_file()));
    // A device can take any number of outputs.
    for (option, output) in outputs.into_iter().filter_map(|(option, output)| Some((option, output?))) {
        let is_file = output.is_file() || !output.exists();
        if let Some(other) = taken.iter().find(|other| is_file && whole(other) == whole(output)) {
            return Err(WrongUsage(format!("{option} would overwrite {}", other.display())));
        }
        taken.push(output);
    }
    Ok(())
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("it must be a number, 0 or more")
}

fn parse_positive(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|&number| number > 0.0 && number <= 1e9).ok_or("it must be a number above 0, up to 1e9")
}

/// Prints a result. A reader that has had enough, such as `head`, is no error.
fn print(result: impl Display) -> Result<()> {
    match writeln!(std::io::stdout(), "{result}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn print_json(result: &impl serde::Serialize) -> Result<()> {
    print(serde_json::to_string(result)?)
}

/// It shows only on a terminal.
fn progress_bar(steps: usize) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}").unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(steps as u64).with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}

/// For commands with no window to show them in.
fn report_problems(content: &Content) {
    content.take_problems().iter().for_each(say);
}
