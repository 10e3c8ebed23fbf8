//! `popcade screenshot`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};

use super::{SharedOptions, WrongUsage, mod_files, parse_seconds, print_path, progress_bar};
use crate::app::theatre;
use crate::base::DataDir;
use crate::base::output::{Output, OutputKind};
use crate::base::text::{say, suggestion};
use crate::engine::mods::ModLibrary;
use crate::engine::render::Offscreen;
use crate::game_api::Route;
use crate::shell::headless::Headless;
use crate::sim::round::TICKS_PER_SECOND;
use crate::tools::tour;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("subject").required(true))]
pub struct ScreenshotArgs {
    /// A screen's name, such as arcade, hero or hero-designer
    #[arg(group = "subject")]
    screen: Option<String>,
    /// Every screen and dialog, into a folder
    #[arg(long, group = "subject")]
    all: bool,
    /// A moment of a replay
    #[arg(long, group = "subject", requires = "at", value_name = "FILE")]
    replay: Option<PathBuf>,
    /// The moment, from the round's first tick
    #[arg(long, requires = "replay", conflicts_with_all = ["screen", "all"], value_name = "SECONDS", value_parser = parse_seconds)]
    at: Option<Duration>,
    /// The PNG file, or with --all the folder
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
}

pub fn run(args: &ScreenshotArgs, options: &SharedOptions) -> Result<()> {
    let mods = options.all_mods()?;
    let mut outputs = options.outputs_protecting(&mods).reading(&args.replay);
    let mut claim = |path: &PathBuf| outputs.claim("--out", path, OutputKind::Picture);
    if let Some((path, at)) = args.replay.as_ref().zip(args.at) {
        let (replay, launch) = theatre::open(path)?;
        let (tick, last) = ((at.as_secs_f64() * f64::from(TICKS_PER_SECOND)).round() as u32, replay.ending.ticks);
        let length = f64::from(last) / f64::from(TICKS_PER_SECOND);
        ensure!(tick <= last, "{}: the replay lasts only {length:.2} seconds", path.display());
        let output = claim(&args.out)?;
        return ScreenshotWriter::new(options, mods)?.capture(&output, |shell| {
            shell.app.start_in(launch.game, Some(Route::Play(launch)));
            shell.play_until(tick);
            Ok(())
        });
    }
    let screens = tour::screens();
    if let Some(name) = &args.screen {
        let screen = screens.iter().find(|screen| screen.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            WrongUsage(format!(
                "there is no screen `{name}`; {}",
                suggestion(name, screens.iter().map(|screen| &*screen.name))
            ))
        })?;
        let output = claim(&args.out)?;
        return ScreenshotWriter::new(options, mods)?.capture(&output, |shell| screen.visit(shell));
    }
    let files = screens
        .iter()
        .map(|screen| claim(&args.out.join(format!("{}.png", screen.name))))
        .collect::<Result<Vec<_>>>()?;
    let (mut writer, bar) = (ScreenshotWriter::new(options, mods)?, progress_bar(screens.len()));
    for (screen, output) in bar.wrap_iter(screens.iter().zip(&files)) {
        bar.suspend(|| writer.capture(output, |shell| screen.visit(shell)))?;
    }
    Ok(())
}

pub struct ScreenshotWriter<'a> {
    options: &'a SharedOptions,
    mods: ModLibrary,
    offscreen: Offscreen,
}

impl<'a> ScreenshotWriter<'a> {
    pub fn new(options: &'a SharedOptions, mods: ModLibrary) -> Result<Self> {
        options.require_language(mods.content())?;
        let offscreen = Offscreen::new(&options.gpu(), mods.content().clone(), options.fixed_size())?;
        Ok(Self { offscreen, options, mods })
    }

    /// The application, started afresh.
    pub fn shell(&self, data: DataDir) -> Headless {
        let (gpu, mut shell) =
            (&self.offscreen.renderer.gpu, Headless::new(self.mods.clone(), data, self.options.fixed_size()));
        shell.canvas.atlas.restart(gpu.max_side());
        shell.app.suited_quality = gpu.info.suited_quality();
        shell.app.cx.settings.override_with(|settings| self.options.override_settings(settings));
        shell.app.cx.follow_language_setting();
        shell
    }

    /// Writes what `shell` last drew, unless that lacks a file of a mod that was asked for.
    pub fn write(&mut self, shell: &mut Headless, output: &Output) -> Result<()> {
        let drawn = self.offscreen.draw(&mut shell.canvas);
        // The application's errors are printed first, since they may be why drawing failed.
        let errors = shell.app.take_errors();
        errors.iter().for_each(say);
        drawn?;
        let lacks_mod = errors.iter().any(|error| mod_files::is_about_named_mod(&self.mods, error));
        ensure!(!lacks_mod, "a mod failed to load, so the picture would not be of it");
        Ok(output.write(self.offscreen.read()?.to_png()?)?)
    }

    fn capture(&mut self, output: &Output, navigate: impl FnOnce(&mut Headless) -> Result<()>) -> Result<()> {
        let mut shell = self.shell(self.options.data()?.read_only());
        navigate(&mut shell)?;
        self.write(&mut shell, output)?;
        print_path(output)
    }
}
