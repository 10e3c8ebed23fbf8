//! The standard scenes, and the score that they give a machine.

use std::fmt;
use std::time::Duration;

use serde::Serialize;

use super::BenchRun;
use super::statistics::{deviation_percent, geometric_mean, least_and_most};

/// Scores can be compared only within one version. Raise it whenever a scene's work changes.
pub const VERSION: u32 = 1;
/// Two more passes are begun only if they are likely to end within this time.
const LENGTH: Duration = Duration::from_secs(220);
const MIN_PASSES: usize = 3;
const QUICK_SHARE: u32 = 30;
const NOISY_PERCENT: f64 = 3.0;
const POINTS_A_FRAME_A_SECOND: f64 = 10.0;
pub const PICTURE: &str = "--offscreen --size 1280x720 --quality high";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum SuitePart {
    Games,
    Crowds,
    Million,
}

/// Each scene's part, its arguments and its frames.
const SCENES: [(SuitePart, &str, u32); 9] = [
    (SuitePart::Games, "hero --level fireworks --from 2", 180),
    (SuitePart::Games, "boomshine --level short --from 2", 180),
    (SuitePart::Games, "sushi --level challenge --from 2", 180),
    (SuitePart::Games, "dingle --level butterfly --from 2", 180),
    (SuitePart::Games, "balloon --level wide --from 5", 180),
    (SuitePart::Crowds, "circles --count 100000", 180),
    (SuitePart::Crowds, "bubbles --count 10000", 120),
    (SuitePart::Crowds, "collide --count 100000", 600),
    (SuitePart::Million, "boomshine --level million", 120),
];

/// A suite that is under way. It goes through all scenes pass after pass, so that a slow spell falls on all alike.
pub struct Suite {
    is_quick: bool,
    runs: Vec<BenchRun>,
}

impl Suite {
    pub fn new(is_quick: bool) -> Self {
        Self { is_quick, runs: Vec::new() }
    }

    /// The arguments of the next run, or none once there have been enough. `spent` is the time since the first began.
    pub fn next_run(&self, spent: Duration) -> Option<Vec<String>> {
        let (passes, index) = (self.runs.len() / SCENES.len(), self.runs.len() % SCENES.len());
        let has_time = || !self.is_quick && spent + 2 * spent / passes as u32 <= LENGTH;
        let (_, scene, frames) = SCENES[index];
        let (frames, warmup) = if self.is_quick { (frames / QUICK_SHARE, 3) } else { (frames, 10) };
        let arguments = format!("{scene} --frames {frames} --warmup {warmup} {PICTURE}");
        // Only an odd number of runs has a middle one.
        let is_wanted = index > 0 || passes < MIN_PASSES || passes % 2 == 0 || has_time();
        is_wanted.then(|| arguments.split(' ').map(String::from).collect())
    }

    pub fn record(&mut self, run: BenchRun) {
        self.runs.push(run);
    }

    /// From 0 to 1, by whichever of the runs and the time will end later.
    pub fn progress(&self, spent: Duration) -> f32 {
        let by_runs = self.runs.len() as f32 / (MIN_PASSES * SCENES.len()) as f32;
        if self.is_quick { by_runs } else { by_runs.min(spent.div_duration_f32(LENGTH)).min(1.0) }
    }

    /// Call it once [`Self::next_run`] gives none.
    pub fn results(&self) -> SuiteResults {
        let passes = Vec::from_iter(self.runs.chunks_exact(SCENES.len()));
        let median_of = |scene: usize| {
            let mut runs = Vec::from_iter(passes.iter().map(|pass| &pass[scene]));
            runs.sort_by(|a, b| a.mean_ms.total_cmp(&b.mean_ms));
            runs[runs.len() / 2].clone()
        };
        let scenes = Vec::from_iter((0..SCENES.len()).map(median_of));
        let scores = Vec::from_iter(passes.iter().map(|pass| PartScores::of(pass).whole()));
        let ((min, max), stdev_percent) = (least_and_most(&scores), deviation_percent(&scores));
        let warnings = [
            (stdev_percent > NOISY_PERCENT).then_some(SuiteWarning::Noisy),
            scenes.iter().any(BenchRun::is_on_software).then_some(SuiteWarning::Software),
            self.is_quick.then_some(SuiteWarning::Quick),
        ];
        SuiteResults {
            suite: VERSION,
            score: PartScores::of(&scenes).whole(),
            parts: PartScores::of(&scenes),
            spread: ScoreSpread { passes: passes.len(), min, max, stdev_percent },
            warnings: warnings.into_iter().flatten().collect(),
            scenes,
        }
    }
}

#[derive(Clone, Copy, Serialize)]
pub struct PartScores {
    pub games: f64,
    pub crowds: f64,
    pub million: f64,
}

impl PartScores {
    /// The geometric mean gives each scene the same weight, however fast it is.
    fn of(scenes: &[BenchRun]) -> Self {
        let [games, crowds, million] = [SuitePart::Games, SuitePart::Crowds, SuitePart::Million].map(|part| {
            let own = SCENES.iter().zip(scenes).filter(|((own, ..), _)| *own == part);
            POINTS_A_FRAME_A_SECOND * geometric_mean(own.map(|(_, run)| 1000.0 / run.mean_ms))
        });
        Self { games, crowds, million }
    }

    fn whole(self) -> f64 {
        geometric_mean([self.games, self.crowds, self.million].into_iter())
    }
}

/// How the passes' own scores differ.
#[derive(Serialize)]
pub struct ScoreSpread {
    pub passes: usize,
    pub min: f64,
    pub max: f64,
    pub stdev_percent: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum SuiteWarning {
    Noisy,
    Software,
    Quick,
}

#[derive(Serialize)]
pub struct SuiteResults {
    suite: u32,
    pub score: f64,
    pub parts: PartScores,
    pub spread: ScoreSpread,
    pub warnings: Vec<SuiteWarning>,
    /// Of each scene, the run whose mean is the median.
    scenes: Vec<BenchRun>,
}

impl SuiteResults {
    pub fn adapter(&self) -> &str {
        self.scenes[0].field("adapter").as_str().unwrap_or_default()
    }
}

impl fmt::Display for SuiteResults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for ((_, scene, _), BenchRun { mean_ms, .. }) in SCENES.iter().zip(&self.scenes) {
            writeln!(f, "{scene:34} {mean_ms:9.3} ms {:8.1} fps", 1000.0 / mean_ms)?;
        }
        let PartScores { games, crowds, million } = self.parts;
        let ScoreSpread { passes, min, max, stdev_percent } = self.spread;
        let told = |name| self.scenes[0].field(name).as_str().unwrap_or_default();
        writeln!(f, "\nScore      {:.0}, in suite {VERSION} of Popcade {}", self.score, told("version"))?;
        writeln!(f, "Parts      games {games:.0}, crowds {crowds:.0}, million {million:.0}")?;
        writeln!(f, "Spread     {passes} passes scored {min:.0} to {max:.0}, standard deviation {stdev_percent:.1}%")?;
        write!(f, "Adapter    {} ({}, {})", self.adapter(), told("backend"), told("driver"))?;
        self.warnings.iter().try_for_each(|warning| {
            f.write_str(match warning {
                SuiteWarning::Noisy => "\nWarning    the passes disagree; close other programs, and run it again",
                SuiteWarning::Software => "\nWarning    the adapter is a software one, so this times no GPU",
                SuiteWarning::Quick => "\nWarning    a quick run's score is not to be compared with a full one's",
            })
        })
    }
}
