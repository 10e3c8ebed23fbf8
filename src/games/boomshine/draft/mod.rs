//! Drafts missions. A draft chooses a goal and a few pieces, and the bot then plays it to size the goal and the limits.

mod layout;
#[cfg(test)]
mod tests;

use super::level::{BoomshineDesign, BoomshineStage, BossMove, PondItem};
use super::rules::{Boomshine, BoomshinePhase};
use crate::base::{Colour, Rng};
use crate::sim::generator::{self, Draft, MissionDifficulty};
use crate::sim::level::{Goal, GoalKind, ItemCounts, Limit, Mission};
use crate::sim::round::MissionProgress;

/// The goal is sized so that the usual bot takes about this long.
const SECONDS: f32 = 62.0;
const WATERS: [u32; 4] = [0x061a2b, 0x07222a, 0x12173a, 0x211433];
/// How many circles a wave has where its pieces neither help nor hinder.
const CIRCLES: u32 = 40;

/// A piece or mechanism that a draft may add to any goal.
#[derive(Clone, Copy, PartialEq)]
enum BoomshineDraftPiece {
    Walls,
    Currents,
    Novas,
    Splitters,
    Shells,
    Ducklings,
    ExtraClicks,
    Magnet,
}

/// All that a draft has chosen, but for the size of its goal and its limits.
struct MissionOutline {
    goal: GoalKind,
    /// What a goal of collecting or rescuing asks for.
    item: PondItem,
    stages: Vec<BoomshineStage>,
    misses: Option<u32>,
}

impl Draft for Boomshine {
    const OPEN_GOALS: &'static [GoalKind] = &[GoalKind::Score, GoalKind::Collect, GoalKind::Boss];

    fn pick_goal(rng: &mut Rng, difficulty: MissionDifficulty) -> GoalKind {
        use GoalKind::{Boss, Clear, Collect, Rescue, Score};
        rng.pick(&[Score, Collect, Collect, Clear, Rescue, Boss][..if difficulty.number() == 1 { 5 } else { 6 }])
    }

    fn with_mission(design: BoomshineDesign, mission: Mission, _growth: f32) -> BoomshineDesign {
        BoomshineDesign { mission: Some(mission), ..design }
    }

    fn draft_for(goal: GoalKind, rng: &mut Rng, difficulty: MissionDifficulty, seed: u64) -> BoomshineDesign {
        let outline = MissionOutline::choose(goal, rng, difficulty);
        let guess = outline.first_guess();
        let (first, _) = rehearse(&outline.design(guess, 10, 120), seed);
        let size = (guess as f32 * SECONDS / seconds_to_win(&first)).round().max(1.0) as u32;

        let (second, clicks) = rehearse(&outline.design(size, 11, 130), seed);
        let clicks = clicks as f32 * difficulty.between(1.75, 1.0) + difficulty.between(1.0, 0.0);
        let seconds = seconds_to_win(&second) * difficulty.between(2.3, 1.45);
        outline.design(size, (clicks.round() as u32).clamp(3, 30), ((seconds / 5.0).ceil() as u32 * 5).clamp(60, 200))
    }
}

/// How far the usual bot comes with `design`, and how many clicks it needs, or would need, to win.
fn rehearse(design: &BoomshineDesign, seed: u64) -> (MissionProgress, u32) {
    let is_over = |rules: &Boomshine, _| !matches!(rules.phase(), BoomshinePhase::Aiming | BoomshinePhase::Chain);
    let progress = generator::rehearse(design, seed, is_over);
    let clicks = progress.used(Limit::Clicks) as f32 / share_done(&progress);
    (progress, clicks.ceil() as u32)
}

fn share_done(progress: &MissionProgress) -> f32 {
    progress.quotas().iter().map(|quota| quota.done as f32 / quota.wanted as f32).fold(1.0, f32::min).max(0.2)
}

/// How long the win took, or would take at the same pace.
fn seconds_to_win(progress: &MissionProgress) -> f32 {
    progress.used(Limit::Seconds).max(1) as f32 / share_done(progress)
}

impl MissionOutline {
    fn choose(goal: GoalKind, rng: &mut Rng, difficulty: MissionDifficulty) -> Self {
        use BoomshineDraftPiece::{Currents, Ducklings, ExtraClicks, Magnet, Novas, Shells, Splitters, Walls};
        use GoalKind::{Boss, Clear, Collect, Rescue};
        let level = usize::from(difficulty.number());
        let item = match goal {
            Rescue => PondItem::Firefly,
            Collect => rng.pick(&[PondItem::Pearl, PondItem::Pearl, PondItem::Circle, PondItem::Nova, PondItem::Shell]),
            _ => PondItem::Circle,
        };
        let mut pieces = Vec::from_iter(match (goal, item) {
            (Clear, _) => Some(Magnet),
            (_, PondItem::Nova) => Some(Novas),
            (_, PondItem::Shell) => Some(Shells),
            _ => None,
        });
        let offered: &[_] = match goal {
            Boss => &[Novas, Splitters, ExtraClicks, Magnet, Shells, Ducklings],
            Clear => &[Walls, Currents, Novas, Splitters, Shells],
            _ => &[Walls, Currents, Novas, Splitters, ExtraClicks, Magnet, Shells, Ducklings],
        };
        // The last two of each list are the hardest to play round.
        let offered = &offered[..offered.len() - if level < 3 { 2 } else { 0 }];
        while pieces.len() < [1, 2, 2, 3, 3][level - 1] {
            pieces.extend(Some(rng.pick(offered)).filter(|piece| !pieces.contains(piece)));
        }

        let first_water = rng.below(WATERS.len());
        let wave = |wave: usize| {
            let background = Colour::hex(WATERS[(first_water + wave) % WATERS.len()]);
            let mut stage = BoomshineStage { background, ..open_water(difficulty) };
            pieces.iter().for_each(|piece| piece.add_to(&mut stage, rng));
            furnish_for_goal(&mut stage, goal, item, wave, rng);
            stage
        };
        let stages = Vec::from_iter((0..if goal == Boss { 3 } else { 2 }).map(wave));
        Self { goal, item, stages, misses: pieces.contains(&Ducklings).then_some(if level < 5 { 3 } else { 2 }) }
    }

    /// A goal that is usually of about the right size.
    fn first_guess(&self) -> u32 {
        match (self.goal, self.item) {
            (GoalKind::Score, _) => 2400,
            (GoalKind::Boss, _) => 54,
            (GoalKind::Clear, _) => 40,
            (_, PondItem::Circle) => 100,
            _ => 12,
        }
    }

    /// `size` is the points, the health, the number of items, or the number of circles to clear.
    fn design(&self, size: u32, clicks: u32, seconds: u32) -> BoomshineDesign {
        let mut stages = self.stages.clone();
        let items = |count: u32| ItemCounts::from_iter([(self.item.name(), count)]);
        let goal = match self.goal {
            GoalKind::Score => Goal::Score { points: size.div_ceil(100) * 100 },
            GoalKind::Boss => Goal::Boss { health: size.div_ceil(3) * 3 },
            GoalKind::Clear => {
                stages
                    .iter_mut()
                    .zip([2, 3])
                    .for_each(|(stage, fifths)| stage.circles = (size * fifths / 5).clamp(8, 40));
                Goal::Clear
            }
            GoalKind::Rescue => Goal::Rescue(items(size.min(stages.iter().map(|stage| stage.buds.len() as u32).sum()))),
            _ if self.item == PondItem::Circle => Goal::Collect(items(size.div_ceil(5) * 5)),
            _ => Goal::Collect(items(size)),
        };
        let mission = Mission::new(goal).with_limit(Limit::Clicks, clicks).with_limit(Limit::Seconds, seconds);
        BoomshineDesign { mission: Some(mission.with_limit(Limit::Misses, self.misses)), stages: stages.into() }
    }
}

/// A wave with no pieces. Its blasts are quicker than a run's, since a mission has many chains.
fn open_water(difficulty: MissionDifficulty) -> BoomshineStage {
    BoomshineStage {
        is_wave: true,
        circles: CIRCLES,
        speed: difficulty.between(54.0, 70.0),
        blast_radius: difficulty.between(40.0, 34.0),
        grow_speed: 90.0,
        hold_seconds: 1.5,
        shrink_speed: 110.0,
        ..BoomshineStage::default()
    }
}

impl BoomshineDraftPiece {
    /// A piece that spreads a chain takes the place of some circles, and one that hinders it brings more.
    fn add_to(self, stage: &mut BoomshineStage, rng: &mut Rng) {
        let count = 3 + rng.below(2) as u32;
        match self {
            Self::Walls => {
                layout::add_walls(stage, rng);
                stage.circles += 4;
            }
            Self::Currents => layout::add_currents(stage, rng),
            Self::Novas => (stage.novas, stage.circles) = (count, stage.circles - 2 * count),
            Self::Splitters => (stage.splitters, stage.circles) = (count, stage.circles - 2 * count),
            Self::Shells => (stage.shells, stage.circles) = (count, stage.circles - count),
            Self::Ducklings => stage.ducklings = 3,
            Self::ExtraClicks => stage.chain_clicks = 2,
            Self::Magnet => (stage.herd_seconds, stage.circles) = (2.5, stage.circles - 6),
        }
    }
}

fn furnish_for_goal(stage: &mut BoomshineStage, goal: GoalKind, item: PondItem, wave: usize, rng: &mut Rng) {
    use BossMove::{Charge, Dive, Gulp, Splash};
    match (goal, item) {
        (GoalKind::Boss, _) => {
            // Each phase has one more move, and keeps the gulp, which is the player's chance.
            let first = rng.below(3);
            stage.boss_moves.extend((first..first + wave).map(|index| [Charge, Splash, Dive][index % 3]).chain([Gulp]));
            stage.boss_seconds = 3.0 - 0.5 * wave as f32;
        }
        (GoalKind::Clear, _) => stage.shells = stage.shells.min(2),
        (_, PondItem::Firefly) => layout::add_buds(stage, rng),
        (_, PondItem::Pearl) => (stage.pearls, stage.circles) = (5, stage.circles - 4),
        (_, PondItem::Shell) => stage.shells = 6,
        _ => {}
    }
}
