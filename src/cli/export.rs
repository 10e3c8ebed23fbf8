//! `popcade export`.

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};

use super::screenshot::ScreenshotWriter;
use super::{SharedOptions, mod_files, parse_seconds, print, print_path, progress_bar, replay, report_problems};
use crate::app::theatre;
use crate::base::DataDir;
use crate::base::output::OutputKind;
use crate::base::text::say;
use crate::engine::audio::OfflineMixer;
use crate::game_api::Route;
use crate::shell::headless::Headless;
use crate::sim::round::{TICK_SECONDS, TICKS_PER_SECOND};

const SAMPLE_RATE: u32 = 48_000;
/// After the round's last tick, for its last pops and its jingle.
const TAIL: Duration = Duration::from_millis(1500);
/// A WAV file's length is counted in 32 bits, and it is built in memory.
const LONGEST_WAV: Duration = Duration::from_secs(3600);

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("output").required(true).multiple(true))]
pub struct ExportArgs {
    replay: PathBuf,
    /// Write its pictures into this folder, as 000000.png and on
    #[arg(long, group = "output", value_name = "DIR")]
    frames: Option<PathBuf>,
    /// Write its sound as 16-bit stereo at 48 kHz
    #[arg(long, group = "output", value_name = "FILE")]
    wav: Option<PathBuf>,
    /// Pictures a second
    #[arg(long, default_value_t = 60, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=240))]
    fps: u32,
    /// Where to begin, from the round's first tick
    #[arg(long, default_value = "0", value_name = "SECONDS", value_parser = parse_seconds)]
    from: Duration,
    /// How much to write [default: to 1.5 seconds after the end]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    seconds: Option<Duration>,
}

pub fn run(args: &ExportArgs, options: &SharedOptions) -> Result<()> {
    let mods = options.named_mods()?;
    let mut outputs = options.outputs_protecting(&mods).reading([&args.replay]);
    let sound = outputs.claim_if_named("--wav", args.wav.as_deref(), OutputKind::Sound)?;
    let (replay, launch) = theatre::open(&args.replay)?;
    replay::rerun(&replay, &launch, &args.replay).1?;
    let whole = Duration::from_secs(replay.ending.ticks.into()) / TICKS_PER_SECOND;
    ensure!(args.from <= whole, "{}: the replay lasts only {:.2} seconds", args.replay.display(), whole.as_secs_f64());
    let length = (whole + TAIL - args.from).min(args.seconds.unwrap_or(Duration::MAX));
    ensure!(args.wav.is_none() || length <= LONGEST_WAV, "a WAV file may last an hour; use --from and --seconds");

    // Sound is stepped by the tick, so that it is the same at any --fps.
    let steps = (length.as_secs_f64() * f64::from(TICKS_PER_SECOND)).ceil() as u32;
    let count = (u64::from(steps) * u64::from(args.fps)).div_ceil(TICKS_PER_SECOND.into());
    let paths = args.frames.iter().flat_map(|folder| (0..count).map(|number| picture_path(folder, number)));
    let files = paths.map(|path| outputs.claim("--frames", &path, OutputKind::Picture)).collect::<Result<Vec<_>>>()?;
    mod_files::refuse_broken(&mods)?;

    let mut screenshots = args.frames.as_ref().map(|_| ScreenshotWriter::new(options, mods.clone())).transpose()?;
    let mut shell = match &screenshots {
        Some(screenshots) => screenshots.shell(DataDir::absent()),
        None => Headless::new(mods, DataDir::absent(), options.fixed_size()),
    };
    shell.app.cx.settings.override_with(|settings| settings.mute = false);
    shell.app.play_options.is_interactive = false;
    shell.app.start_in(launch.game, Some(Route::Play(launch)));
    shell.play_until(((args.from.as_secs_f32() / TICK_SECONDS).round() as u32).max(1));

    let (mut mixer, mut file) = (OfflineMixer::new(&shell.app.cx.content, SAMPLE_RATE), Cursor::new(Vec::new()));
    let format = hound::SampleFormat::Int;
    let spec = hound::WavSpec { channels: 2, sample_rate: SAMPLE_RATE, bits_per_sample: 16, sample_format: format };
    let mut wav = hound::WavWriter::new(&mut file, spec)?;
    let time_of =
        |count: u32, rate: u32| Duration::from_nanos((u64::from(count) * 1_000_000_000).div_ceil(rate.into()));
    let (mut now, mut pictures) = (Duration::ZERO, 0);
    for step in progress_bar(steps as usize).wrap_iter(1..=steps) {
        let end = time_of(step, TICKS_PER_SECOND);
        shell.app.cx.cues.clear_effects();
        while let Some((screenshots, output)) = screenshots.as_mut().zip(files.get(pictures as usize))
            && time_of(pictures, args.fps) < end
        {
            shell.app.advance(time_of(pictures, args.fps) - std::mem::replace(&mut now, time_of(pictures, args.fps)));
            shell.app.draw(shell.size, &mut shell.canvas);
            screenshots.write(&mut shell, output)?;
            pictures += 1;
        }
        shell.app.advance(end - std::mem::replace(&mut now, end));
        if args.wav.is_some() {
            for sample in mixer.play(&shell.app.cx.cues).take((SAMPLE_RATE / TICKS_PER_SECOND) as usize).flatten() {
                wav.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
            }
        }
    }
    wav.finalize()?;
    report_problems(&shell.app.cx.content);
    if let Some(folder) = &args.frames {
        // A video made from the folder would otherwise run on into an older, longer export.
        let stale = (count..).map(|number| picture_path(folder, number)).take_while(|path| path.exists());
        if let count @ 1.. = stale.count() {
            say(format_args!("warning: {} also holds {count} later pictures that were there before", folder.display()));
        }
        print(folder.display())?;
    }
    let Some(output) = sound else { return Ok(()) };
    output.write(file.get_ref())?;
    print_path(&output)
}

fn picture_path(folder: &Path, number: u64) -> PathBuf {
    folder.join(format!("{number:06}.png"))
}
