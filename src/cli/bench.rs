//! `popcade bench`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::value_parser;

use super::play::RoundArgs;
use super::{SharedOptions, WrongUsage, mod_files, parse_positive, parse_seconds, print, print_json, progress_bar};
use crate::app::theatre;
use crate::base::text::suggestion;
use crate::engine::mods::ModLibrary;
use crate::engine::render::PresentMode;
use crate::games;
use crate::shell::window::{Display, WindowOptions, WindowRequest};
use crate::sim::physics::crowd::MAX_CIRCLES;
use crate::sim::round::TICKS_PER_SECOND;
use crate::tools::bench::{
    Bench, BenchPlan, BenchRound, BenchScene, FRAMES_A_SECOND, MAX_FRAMES, Sweep, TICKS_A_FRAME,
};

const WORKLOADS: [(&str, BenchScene); 4] = [
    ("circles", BenchScene::Circles { as_bubbles: false }),
    ("bubbles", BenchScene::Circles { as_bubbles: true }),
    ("collide", BenchScene::Collide),
    ("memory", BenchScene::Memory),
];
const USUAL_COUNT: u32 = 100_000;
const USUAL_FRAMES: u32 = 300;
const SWEEP_FRAMES: u32 = 40;
const ROUND_FRAMES: u32 = 30 * FRAMES_A_SECOND;

#[derive(clap::Args)]
pub struct BenchArgs {
    /// circles, bubbles, collide, memory, a game, or a replay file
    scene: PathBuf,
    /// How many circles, up to 2,000,000 [default: 100000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=i64::from(MAX_CIRCLES)))]
    count: Option<u32>,
    /// How many frames to time [default: 300, or up to 30 seconds of a round]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(MAX_FRAMES)))]
    frames: Option<u32>,
    /// How long to time: by the clock, or of a round's own time
    #[arg(long, conflicts_with = "frames", value_parser = parse_positive)]
    seconds: Option<f64>,
    /// How many frames to leave out first
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(..=i64::from(MAX_FRAMES)))]
    warmup: u32,
    /// How often to run it
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=1000))]
    runs: u32,
    /// Find the most circles that hold a frame rate
    #[arg(long, value_name = "FPS", num_args = 0..=1, default_missing_value = "60", value_parser = parse_positive, conflicts_with_all = ["count", "runs"])]
    sweep: Option<f64>,
    /// Fail if p99 is over this
    #[arg(long, value_name = "MS", value_parser = parse_positive)]
    budget_ms: Option<f64>,
    /// A game's level, by name or as a file
    #[arg(long, value_name = "NAME|FILE")]
    level: Option<PathBuf>,
    /// A game's seed [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Begin this far into the round
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    from: Option<Duration>,
    /// Draw with no window, as also happens where there is no display
    #[arg(long)]
    offscreen: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl BenchArgs {
    /// The scene's name, the scene, and the most frames of a run.
    fn scene(&self, options: &SharedOptions, mods: &ModLibrary) -> Result<(String, BenchScene, u32)> {
        let name = self.scene.to_string_lossy().to_lowercase();
        let refuse = |given: bool, what: &str| {
            if given { Err(WrongUsage(format!("{what} cannot go with `{name}`"))) } else { Ok(()) }
        };
        let chooses_round = self.level.is_some() || self.seed.is_some();
        if let Some((_, scene)) = WORKLOADS.into_iter().find(|(known, _)| *known == name) {
            refuse(chooses_round || self.from.is_some(), "--level, --seed and --from")?;
            let usual = if self.sweep.is_some() { SWEEP_FRAMES } else { USUAL_FRAMES };
            return Ok((name, scene, self.frames.unwrap_or(if self.seconds.is_some() { MAX_FRAMES } else { usual })));
        }
        refuse(self.count.is_some() || self.sweep.is_some(), "--count and --sweep")?;
        let in_frames = |seconds: f64| ((seconds * f64::from(FRAMES_A_SECOND)).round() as u32).clamp(1, MAX_FRAMES);
        let frames = self.frames.or(self.seconds.map(in_frames));
        let first_tick = (self.from.unwrap_or_default().as_secs_f64() * f64::from(TICKS_PER_SECOND)) as u32;
        let (name, recording) = if let Ok(game) = games::named(&name) {
            let (seed, level) = (self.seed.unwrap_or(1), self.level.clone());
            let launch = RoundArgs::on(game, level).launch(mods.content(), options, seed)?;
            let ticks = (self.warmup + frames.unwrap_or(ROUND_FRAMES) + 2) * TICKS_A_FRAME;
            (name.clone(), BenchRound::of_bot(launch, seed, first_tick, ticks))
        } else {
            refuse(chooses_round, "--level and --seed")?;
            let (replay, launch) = theatre::open(self.replay_file()?)?;
            (self.scene.display().to_string(), BenchRound { launch, ticks: replay.ending.ticks, first_tick })
        };
        let length = f64::from(recording.ticks) / f64::from(TICKS_PER_SECOND);
        ensure!(first_tick < recording.ticks, "{name}: the round lasts only {length:.2} seconds");
        let whole = ((recording.ticks - first_tick) / TICKS_A_FRAME).saturating_sub(self.warmup);
        Ok((name, BenchScene::Round(recording.into()), frames.unwrap_or(whole.clamp(1, ROUND_FRAMES))))
    }

    fn replay_file(&self) -> Result<&Path, WrongUsage> {
        if self.scene.exists() || self.scene.extension().is_some() || self.scene.components().count() > 1 {
            return Ok(&self.scene);
        }
        let (name, known) = (self.scene.to_string_lossy(), WORKLOADS.map(|(name, _)| name));
        let hint = suggestion(&name, known.into_iter().chain(games::ALL.map(|game| game.name())));
        Err(WrongUsage(format!("there is no scene or replay file `{name}`; {hint}")))
    }
}

pub fn run(args: &BenchArgs, options: &SharedOptions) -> Result<()> {
    let (mods, size) = (options.named_mods()?, options.fixed_size());
    let mut outputs = options.outputs_protecting(&mods).reading([&args.scene].into_iter().chain(&args.level));
    let mut monitor = options.monitor(&mut outputs, true)?;
    mod_files::refuse_broken(&mods)?;
    let (name, scene, frames) = args.scene(options, &mods)?;
    let is_drawn = !matches!(scene, BenchScene::Collide | BenchScene::Memory);
    let by_clock = args.seconds.filter(|_| !matches!(scene, BenchScene::Round(_)));
    let request = WindowRequest {
        subtitle: Some("benchmark"),
        fullscreen: options.fullscreen,
        present_mode: options.present_mode.unwrap_or(PresentMode::Immediate),
        frame_cap: options.fps_cap.filter(|&cap| cap > 0),
        is_paced: false,
        is_menu: false,
        is_timed: false,
        wants_text: false,
        is_done: false,
    };
    let plan = BenchPlan {
        name,
        scene,
        count: args.count.unwrap_or(USUAL_COUNT),
        size,
        quality: options.quality,
        warmup: args.warmup,
        frames,
        length: by_clock.map_or(Duration::MAX, Duration::from_secs_f64),
        runs: args.runs,
        sweep: args.sweep.map(Sweep::new),
        request,
        mods: mods.clone(),
    };
    let mut bench = Bench::new(plan, progress_bar(100));
    match (is_drawn && !args.offscreen).then(Display::connect) {
        Some(Ok(display)) => {
            let window = WindowOptions { size: Some(size), ..options.window(None) };
            display.run(&mut bench, &mut monitor, mods.content().clone(), window)?;
        }
        // `--fault` needs a window, so there is no falling back to offscreen.
        Some(Err(no_display)) if !options.faults.is_empty() => return Err(no_display.into()),
        _ if is_drawn => bench.run_offscreen(&options.gpu(), &mut monitor)?,
        _ => bench.run_undrawn(&mut monitor)?,
    }
    let results = bench.into_results()?;
    if args.json { print_json(&results) } else { print(&results) }?;
    let (p99_ms, budget_ms) = (results.stats.p99_ms, args.budget_ms.unwrap_or(f64::INFINITY));
    ensure!(p99_ms <= budget_ms, "p99 is {p99_ms:.3} ms, over the budget of {budget_ms} ms");
    Ok(())
}
