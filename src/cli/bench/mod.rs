//! `popcade bench`.

mod suite;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use clap::value_parser;
use serde_json::json;

use super::given::GivenOptions;
use super::play::RoundArgs;
use super::{
    SharedOptions, WrongUsage, mod_files, parse_positive, parse_seconds, print, print_json, progress_bar, whole_ticks,
};
use crate::app::theatre;
use crate::base::text::{say, suggestion};
use crate::engine::mods::ModLibrary;
use crate::engine::render::PresentMode;
use crate::games;
use crate::measuring::baseline::Baseline;
use crate::measuring::{BenchRun, Verdict};
use crate::shell::window::{Display, WindowOptions, WindowRequest};
use crate::sim::physics::crowd::MAX_CIRCLES;
use crate::sim::round::TICKS_PER_SECOND;
use crate::tools::bench::{
    Bench, BenchPlan, BenchResults, BenchRound, BenchScene, FRAMES_A_SECOND, MAX_FRAMES, Sweep, TICKS_A_FRAME,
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

/// What is timed, which `compare` and `scale` take too.
#[derive(clap::Args)]
pub struct WorkArgs {
    /// circles, bubbles, collide, memory, a game, or a replay file; for bench also suite or stress
    pub scene: PathBuf,
    /// How many circles, up to 2,000,000 [default: 100000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=i64::from(MAX_CIRCLES)))]
    count: Option<u32>,
    /// How many frames to time [default: 300, or up to 30 seconds of a round; in compare and scale, 60]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(MAX_FRAMES)))]
    frames: Option<u32>,
    /// How long to time: by the clock, or of a round's own time
    #[arg(long, conflicts_with = "frames", value_parser = parse_positive)]
    pub seconds: Option<f64>,
    /// How many frames to leave out first
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(..=i64::from(MAX_FRAMES)))]
    warmup: u32,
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
}

#[derive(clap::Args)]
pub struct BenchArgs {
    #[command(flatten)]
    pub work: WorkArgs,
    /// How often to run it [default: 1; with --baseline, 5 or as often as that was; stress, 30]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1000))]
    pub runs: Option<u32>,
    /// Find the most circles that hold a frame rate
    #[arg(long, value_name = "FPS", num_args = 0..=1, default_missing_value = "60", value_parser = parse_positive, conflicts_with_all = ["count", "runs", "baseline"])]
    sweep: Option<f64>,
    /// Fail if p99 is over this
    #[arg(long, value_name = "MS", value_parser = parse_positive)]
    budget_ms: Option<f64>,
    /// Fail if it is slower than this earlier --json, beyond noise
    #[arg(long, value_name = "FILE.json")]
    baseline: Option<PathBuf>,
    /// How much slower than the baseline it may be
    #[arg(long, value_name = "PERCENT", default_value_t = 5.0, requires = "baseline", value_parser = parse_tolerance)]
    tolerance: f64,
    /// With suite: a short trial, whose score is not a full run's
    #[arg(long)]
    pub quick: bool,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

fn parse_tolerance(text: &str) -> Result<f64, &'static str> {
    let percent = text.trim_end_matches('%').parse().ok();
    percent.filter(|percent| (0.0..=1e4).contains(percent)).ok_or("it must be a percentage from 0 to 10000")
}

impl WorkArgs {
    /// Whether a run lasts for a time, and not for a number of frames.
    pub fn is_by_clock(&self) -> bool {
        self.seconds.is_some() && WORKLOADS.iter().any(|(name, _)| self.scene.as_os_str().eq_ignore_ascii_case(name))
    }

    /// The scene's name, the scene, and the most frames of a run.
    fn scene(&self, is_sweep: bool, options: &SharedOptions, mods: &ModLibrary) -> Result<(String, BenchScene, u32)> {
        let name = self.scene.to_string_lossy().to_lowercase();
        let refuse = |given: bool, what: &str| {
            if given { Err(WrongUsage(format!("{what} cannot go with `{name}`"))) } else { Ok(()) }
        };
        let chooses_round = self.level.is_some() || self.seed.is_some();
        if let Some((_, scene)) = WORKLOADS.into_iter().find(|(known, _)| *known == name) {
            refuse(chooses_round || self.from.is_some(), "--level, --seed and --from")?;
            let usual = if is_sweep { SWEEP_FRAMES } else { USUAL_FRAMES };
            return Ok((name, scene, self.frames.unwrap_or(if self.seconds.is_some() { MAX_FRAMES } else { usual })));
        }
        refuse(self.count.is_some() || is_sweep, "--count and --sweep")?;
        let in_frames = |seconds: f64| ((seconds * f64::from(FRAMES_A_SECOND)).round() as u32).clamp(1, MAX_FRAMES);
        let frames = self.frames.or(self.seconds.map(in_frames));
        let first_tick = whole_ticks(self.from.unwrap_or_default());
        let (name, recording) = if let Ok(game) = games::named(&name) {
            let (seed, level) = (self.seed.unwrap_or(1), self.level.clone());
            let launch = RoundArgs::on(game, level).launch(mods.content(), options, seed)?;
            let ticks = (self.warmup + frames.unwrap_or(ROUND_FRAMES) + 2) * TICKS_A_FRAME;
            (name.clone(), BenchRound::of_bot(launch, seed, first_tick, ticks))
        } else {
            refuse(chooses_round, "--level and --seed")?;
            let (replay, launch) = theatre::open(self.replay_file()?)?;
            (self.scene.display().to_string(), BenchRound { launch, replay, first_tick })
        };
        let ticks = recording.replay.ending.ticks;
        let length = f64::from(ticks) / f64::from(TICKS_PER_SECOND);
        ensure!(first_tick < ticks, "{name}: the round lasts only {length:.2} seconds");
        let whole = ((ticks - first_tick) / TICKS_A_FRAME).saturating_sub(self.warmup);
        Ok((name, BenchScene::Round(recording.into()), frames.unwrap_or(whole.clamp(1, ROUND_FRAMES))))
    }

    fn replay_file(&self) -> Result<&Path, WrongUsage> {
        if self.scene.exists() || self.scene.extension().is_some() || self.scene.components().count() > 1 {
            return Ok(&self.scene);
        }
        let (name, known) = (self.scene.to_string_lossy(), WORKLOADS.map(|(name, _)| name));
        let hint =
            suggestion(&name, known.into_iter().chain(["suite", "stress"]).chain(games::ALL.map(|game| game.name())));
        Err(WrongUsage(format!("there is no scene or replay file `{name}`; {hint}")))
    }
}

pub fn run(args: &BenchArgs, options: &SharedOptions, given: GivenOptions) -> Result<()> {
    match &*args.work.scene.to_string_lossy().to_lowercase() {
        "suite" => return suite::run(args, given),
        "stress" => return suite::stress(args, given),
        _ => ensure!(!args.quick, WrongUsage("--quick goes only with `suite`".to_owned())),
    }
    let baseline = args.baseline.as_deref().map(Baseline::open).transpose()?;
    let usual_runs = baseline.as_ref().map_or(1, |baseline| baseline.runs().clamp(5, 1000) as u32);
    let mut results = measure(args, args.runs.unwrap_or(usual_runs), options)?;
    if let Some((baseline, path)) = baseline.zip(args.baseline.as_ref()) {
        let verdict = baseline.judge(&BenchRun::read(json!(results))?, args.tolerance, args.work.is_by_clock());
        let verdict = verdict.map_err(|cause| WrongUsage(format!("{}: {cause}", path.display())))?;
        verdict.differences.iter().for_each(|one| say(format_args!("{}: it had {one} now", path.display())));
        results.baseline = Some(verdict);
    }
    if args.json { print_json(&results) } else { print(&results) }?;
    let (p99_ms, budget_ms) = (results.stats.p99_ms, args.budget_ms.unwrap_or(f64::INFINITY));
    ensure!(p99_ms <= budget_ms, "p99 is {p99_ms:.3} ms, over the budget of {budget_ms} ms");
    match results.baseline {
        Some(judged) if judged.verdict == Verdict::Slower => bail!("this is {judged}"),
        _ => Ok(()),
    }
}

fn measure(
    BenchArgs { work, sweep, baseline, .. }: &BenchArgs,
    runs: u32,
    options: &SharedOptions,
) -> Result<BenchResults> {
    let (mods, size) = (options.named_mods()?, options.fixed_size());
    let inputs = [&work.scene].into_iter().chain(&work.level).chain(baseline);
    let mut outputs = options.outputs_protecting(&mods).reading(inputs);
    let mut monitor = options.monitor(&mut outputs, true)?;
    mod_files::refuse_broken(&mods)?;
    let (name, scene, frames) = work.scene(sweep.is_some(), options, &mods)?;
    let is_drawn = !matches!(scene, BenchScene::Collide | BenchScene::Memory);
    let by_clock = work.seconds.filter(|_| work.is_by_clock());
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
        count: work.count.unwrap_or(USUAL_COUNT),
        size,
        quality: options.quality,
        warmup: work.warmup,
        frames,
        length: by_clock.map_or(Duration::MAX, Duration::from_secs_f64),
        runs,
        sweep: sweep.map(Sweep::new),
        request,
        mods: mods.clone(),
    };
    let mut bench = Bench::new(plan, progress_bar(100));
    bench.prepare(&mut monitor);
    match (is_drawn && !work.offscreen).then(Display::connect) {
        Some(Ok(display)) => {
            let window = WindowOptions { size: Some(size), ..options.window(None) };
            display.run(&mut bench, &mut monitor, mods.content().clone(), window)?;
        }
        // `--fault` needs a window, so there is no falling back to offscreen.
        Some(Err(no_display)) if !options.faults.is_empty() => return Err(no_display.into()),
        _ if is_drawn => bench.run_offscreen(&options.gpu(), &mut monitor)?,
        _ => bench.run_undrawn(&mut monitor)?,
    }
    Ok(bench.into_results()?)
}
