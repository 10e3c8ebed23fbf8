//! Drafts missions. A draft is a few themes and their formations. The bot then rehearses it for about a minute, and
//! the goal is what the bot reached, with a margin that shrinks as the difficulty grows.

mod motifs;
#[cfg(test)]
mod tests;

use glam::vec2;
use motifs::{CARRIERS, SkyTheme, carrier_wave, formation_of, plain_wave};

use super::level::{BalloonDesign, BalloonWave, BaronMove, BaronPhase, COLOUR_NAMES, Formation, WindBand};
use super::rules::Sky;
use crate::base::Rng;
use crate::sim::generator::{self, Draft, MissionDifficulty, OUT_OF_REACH, reached_goal};
use crate::sim::level::{Design, Goal, GoalKind, ItemCounts, Limit, Mission};
use crate::sim::round::{MissionProgress, TICKS_PER_SECOND};

/// The boss's health in a rehearsal, which is about what the bot takes from him, so that it meets his later phases.
const REHEARSED_HEALTH: u32 = 75;
/// Sets of colours that are easy to tell apart, as indices into [`COLOUR_NAMES`].
const COLOUR_SETS: [[u8; 3]; 5] = [[0, 2, 3], [0, 2, 4], [1, 3, 4], [2, 3, 5], [0, 3, 4]];
/// The colours that motifs are drawn in.
const MOTIF_COLOURS: [u8; 3] = COLOUR_SETS[0];

impl Draft for Sky {
    const OPEN_GOALS: &'static [GoalKind] = &[GoalKind::Score, GoalKind::Collect, GoalKind::Boss];

    fn pick_goal(rng: &mut Rng, _difficulty: MissionDifficulty) -> GoalKind {
        rng.pick(BalloonDesign::MISSIONS.goals)
    }

    fn with_mission(design: BalloonDesign, mission: Mission, growth: f32) -> BalloonDesign {
        // The sky has only what rises, so a larger goal needs a fuller one.
        let (fuller, faster) = (growth.clamp(1.0, 3.0), libm::powf(growth.clamp(1.0, 3.0), 0.25));
        let hurried = |wave: &BalloonWave| BalloonWave {
            after: tenths(wave.after / fuller),
            crossing_seconds: tenths(wave.crossing_seconds / faster),
            ..wave.clone()
        };
        BalloonDesign { mission: Some(mission), waves: Some(design.waves().iter().map(hurried).collect()), ..design }
    }

    fn draft_for(goal: GoalKind, rng: &mut Rng, difficulty: MissionDifficulty, seed: u64) -> BalloonDesign {
        let (design, seconds) = (layout(rng, goal, difficulty), 52 + rng.below(15) as u32);
        let mission = mission_after(&rehearse(&design, seed, seconds), difficulty);
        let can_miss =
            design.escapes_miss || design.features().iter().any(|name| ["forbidden", "passengers"].contains(name));
        let misses = mission.limit(Limit::Misses).filter(|_| can_miss);
        BalloonDesign { mission: Some(mission.with_limit(Limit::Misses, misses)), ..design }
    }
}

/// A level whose limits cannot run out during a rehearsal.
fn layout(rng: &mut Rng, goal: GoalKind, difficulty: MissionDifficulty) -> BalloonDesign {
    let (themes, colours) = (themes(rng, goal, difficulty), rng.pick(&COLOUR_SETS));
    let has = |theme| themes.contains(&theme);
    let mut waves = Vec::from_iter(themes.iter().flat_map(|theme| [theme.wave(rng), theme.wave(rng)]));
    waves.insert(0, plain_wave(rng));
    waves.push(plain_wave(rng));
    for last in (2..waves.len()).rev() {
        waves.swap(last, 1 + rng.below(last));
    }
    if goal == GoalKind::Rescue {
        waves = with_carriers(rng, waves, difficulty);
    }
    let base = BalloonDesign::with_mission(Mission::new(open_goal(rng, goal, colours, &waves)));
    let crossing_seconds = tenths(difficulty.between(9.5, 7.5) + rng.between(-0.5, 0.5));
    for index in 0..waves.len() {
        // A wave waits until the one before it has risen clear.
        let [least, most] = waves[(index + waves.len() - 1) % waves.len()].bounds();
        let (height, wave) = ((most.y - least.y) * base.radius[0] + rng.between(2.0, 2.8), &mut waves[index]);
        (wave.after, wave.crossing_seconds) = (tenths(height * crossing_seconds / base.field.y), crossing_seconds);
        wave.balloons = recoloured(&wave.balloons, colours);
        if has(SkyTheme::Wind) && !wave.tied {
            wave.spacing = vec2(1.8, 1.0);
        }
    }
    let wind = WindBand { between: [5.5, 10.5], line: rng.pick(&[0.3, 0.5, 0.5, 0.7]), spread: 0.55 };
    // Single balloons that overtake the waves join their groups for a moment.
    let mix = (goal != GoalKind::Survive && rng.chance(0.5)).then(|| recoloured(&formation_of("R Y G"), colours));
    BalloonDesign {
        chains: true,
        streaks: has(SkyTheme::Streaks),
        darts: Some(3),
        reload_seconds: tenths(
            rng.between(1.0, 1.3)
                * if goal == GoalKind::Survive {
                    difficulty.between(0.85, 1.05)
                } else {
                    difficulty.between(1.35, 1.7)
                },
        ),
        mix,
        crossing_seconds: [5.5; 2],
        interval_seconds: [1.8; 2],
        waves: Some(waves.into()),
        winds: has(SkyTheme::Wind).then(|| [wind].into()),
        phases: (goal == GoalKind::Boss).then(|| (0..3).map(|phase| boss_phase(rng, phase, difficulty)).collect()),
        ..base
    }
}

fn themes(rng: &mut Rng, goal: GoalKind, difficulty: MissionDifficulty) -> Vec<SkyTheme> {
    let pays_only_points = |theme: &SkyTheme| matches!(theme, SkyTheme::Golden | SkyTheme::Streaks);
    let suits_goal = |theme: &SkyTheme| goal == GoalKind::Score || !pays_only_points(theme);
    let mut left = Vec::from_iter(SkyTheme::ALL.into_iter().filter(suits_goal));
    (0..difficulty.between(1.0, 3.0).round() as usize).map(|_| left.remove(rng.below(left.len()))).collect()
}

/// Puts two passengers before each wave. The harder bunches come only at the greater difficulties.
fn with_carriers(rng: &mut Rng, waves: Vec<BalloonWave>, difficulty: MissionDifficulty) -> Vec<BalloonWave> {
    let [first, last] = [difficulty.between(0.0, 3.0), difficulty.between(4.0, CARRIERS.len() as f32)];
    let mut carrier = || carrier_wave(rng.pick(&CARRIERS[first as usize..last as usize]));
    waves.into_iter().flat_map(|wave| [carrier(), carrier(), wave]).collect()
}

fn open_goal(rng: &mut Rng, goal: GoalKind, colours: [u8; 3], waves: &[BalloonWave]) -> Goal {
    let without_end = |names: &[&'static str], is_asked: &dyn Fn(&str) -> bool| -> ItemCounts {
        names.iter().filter(|name| is_asked(name)).map(|&name| (name, OUT_OF_REACH)).collect()
    };
    let spared = rng.pick(&colours);
    let is_collected =
        |name: &str| colours.iter().any(|&colour| colour != spared && COLOUR_NAMES[usize::from(colour)] == name);
    let is_carried =
        |name: &str| waves.iter().filter_map(|wave| wave.carries).any(|passenger| passenger.name() == name);
    match goal {
        GoalKind::Collect => Goal::Collect(without_end(&COLOUR_NAMES, &is_collected)),
        GoalKind::Rescue => Goal::Rescue(without_end(BalloonDesign::MISSIONS.rescuable, &is_carried)),
        GoalKind::Survive => Goal::Survive,
        GoalKind::Boss => Goal::Boss { health: REHEARSED_HEALTH },
        GoalKind::Score | GoalKind::Clear => Goal::Score { points: OUT_OF_REACH },
    }
}

fn boss_phase(rng: &mut Rng, phase: u32, difficulty: MissionDifficulty) -> BaronPhase {
    let tricks = (0..phase).flat_map(|_| [rng.pick(&BaronMove::ALL[1..]), BaronMove::Swoop]);
    let moves = if phase == 0 { vec![BaronMove::Swoop] } else { tricks.collect() };
    BaronPhase { moves, seconds: tenths(difficulty.between(8.0, 5.5) - 1.2 * phase as f32) }
}

fn recoloured(formation: &Formation, colours: [u8; 3]) -> Formation {
    let mut places = formation.0.to_vec();
    for piece in places.iter_mut().map(|place| &mut place.piece).filter(|piece| piece.kind.has_colour()) {
        piece.colour =
            MOTIF_COLOURS.iter().position(|&slot| slot == piece.colour).map_or(piece.colour, |slot| colours[slot]);
    }
    Formation(places.into())
}

fn tenths(value: f32) -> f32 {
    (value * 10.0).round() / 10.0
}

/// How far the usual bot comes in `seconds` of the round's clock.
fn rehearse(design: &BalloonDesign, seed: u64, seconds: u32) -> MissionProgress {
    let mission = design.mission.clone().map(|mission| mission.with_limit(Limit::Seconds, Limit::MAX));
    // A freeze stops the round's clock, so the ticks are counted here.
    let is_enough = |_: &Sky, ticks| ticks == seconds * TICKS_PER_SECOND;
    generator::rehearse(&BalloonDesign { mission, ..design.clone() }, seed, is_enough)
}

fn mission_after(rehearsal: &MissionProgress, difficulty: MissionDifficulty) -> Mission {
    let (goal, seconds) = (reached_goal(rehearsal, 1), rehearsal.used(Limit::Seconds));
    let (seconds, spare_misses) = match goal {
        Goal::Survive => (seconds, difficulty.between(12.0, 1.0)),
        _ => ((seconds as f32 * difficulty.between(1.3, 1.0)) as u32 + 1, difficulty.between(5.0, 1.0)),
    };
    let misses = rehearsal.used(Limit::Misses) + spare_misses as u32;
    Mission::new(goal).with_limit(Limit::Seconds, seconds).with_limit(Limit::Misses, misses)
}
