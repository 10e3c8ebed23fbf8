//! Drafts of missions. A draft picks a goal, a form and pieces, and the bot then rehearses it to set the goal's
//! numbers and the limit.

mod pieces;

use glam::vec2;
use pieces::HeroDraftPiece;

use super::level::{HeroDesign, ROWS};
use super::rules::{BubbleKind, COLOUR_ITEMS, FIREFLY, Hero, ICE, LATTICE};
use crate::base::Rng;
use crate::sim::generator::{Draft, MissionDifficulty, OUT_OF_REACH, cluster, reached_goal, rehearse};
use crate::sim::level::{Goal, GoalKind, Grid, ItemCounts, Limit, Mission};
use crate::sim::physics::lattice::{Cell, ROW_HEIGHT};

/// A rehearsal of a goal that the level itself sets is given up after so many shots.
const MAX_SHOTS: u32 = 44;
/// Luna is not drafted. A change to this list would change the daily rounds of past dates.
const GOALS: [GoalKind; 4] = [GoalKind::Clear, GoalKind::Score, GoalKind::Collect, GoalKind::Rescue];
const HUB: Cell = Cell { row: 7, column: 5 };

/// How a level's bubbles are held.
#[derive(Clone, Copy, PartialEq)]
enum LevelForm {
    Canopy,
    /// A tall level, which scrolls.
    Tower,
    /// A cluster that turns on a hub.
    Wheel,
}

impl Draft for Hero {
    const OPEN_GOALS: &'static [GoalKind] = &[GoalKind::Score, GoalKind::Collect];

    fn pick_goal(rng: &mut Rng, _difficulty: MissionDifficulty) -> GoalKind {
        rng.pick(&GOALS)
    }

    fn with_mission(design: HeroDesign, mission: Mission, _growth: f32) -> HeroDesign {
        HeroDesign { refill: Self::OPEN_GOALS.contains(&mission.goal.kind()), mission: Some(mission), ..design }
    }

    fn draft_for(kind: GoalKind, rng: &mut Rng, difficulty: MissionDifficulty, seed: u64) -> HeroDesign {
        let mut design = furnished(kind, difficulty, rng);
        let (goal, is_open) = first_goal(kind, &design, rng);
        let shots = if is_open { 22 + rng.below(6) as u32 } else { MAX_SHOTS };
        design.mission = Some(Mission::new(goal.clone()).with_limit(Limit::Shots, shots));

        // An open goal must be met while bubbles are still left to choose from.
        let is_enough = |hero: &Hero, _| is_open && hero.board().left_to_clear() < 15;
        let rehearsal = rehearse(&design, seed, is_enough);
        let goal = if is_open { reached_goal(&rehearsal, 5) } else { goal };
        // The bot's streaks and bank shots make points faster than a person's do.
        let slack = difficulty.between(1.7, 1.08) + if kind == GoalKind::Score { 0.25 } else { 0.0 };
        let shots = (rehearsal.used(Limit::Shots) as f32 * slack).ceil() as u32;
        HeroDesign { mission: Some(Mission::new(goal).with_limit(Limit::Shots, shots)), ..design }
    }
}

/// A level with bubbles and pieces that suit a goal of this `kind`.
fn furnished(kind: GoalKind, difficulty: MissionDifficulty, rng: &mut Rng) -> HeroDesign {
    use HeroDraftPiece::*;
    use LevelForm::*;
    let form = rng.pick(match kind {
        GoalKind::Clear => &[Canopy, Canopy, Wheel],
        GoalKind::Rescue => &[Canopy, Tower, Wheel],
        _ => &[Canopy, Tower, Tower],
    });
    let mut others = match form {
        Canopy => vec![Portals, Ice, Specials, Stones, Magnets, MovingMagnet],
        Tower => vec![Ice, Specials, Stones, MovingMagnet],
        Wheel => vec![Ice, Specials, Stones],
    };
    while others.len() > difficulty.between(1.0, 3.0).round() as usize {
        others.remove(rng.below(others.len()));
    }
    let mut design = form.bare_level(rng);
    for piece in others.into_iter().chain((kind == GoalKind::Rescue).then_some(Fireflies)) {
        piece.add_to(&mut design, difficulty, rng);
    }
    design
}

impl LevelForm {
    fn bare_level(self, rng: &mut Rng) -> HeroDesign {
        let (rows, colours) =
            (if self == Self::Tower { 20 } else { ROWS }, BubbleKind::COLOURS.map(BubbleKind::letter));
        let empty = Grid::empty(LATTICE, rows);
        let grid = match self {
            Self::Canopy => cluster::under_ceiling(&empty, 9, &colours, rng),
            Self::Tower => cluster::under_ceiling(&empty, 15 + rng.below(4), &colours, rng),
            Self::Wheel => {
                let radius = rng.pick(&[3.7, 4.05]);
                let holds = |across, row: f32| vec2(across, (row - HUB.row as f32) * ROW_HEIGHT).length() < radius;
                let mut grid = cluster::painted(&empty, holds, &colours, rng);
                grid.set(HUB, Some(BubbleKind::Hub.letter()));
                grid
            }
        };
        HeroDesign { rows, grid, covers: empty, non_snapping_chance: 0.0, ..HeroDesign::default() }
    }
}

/// The goal to rehearse, and whether it is open, which means that the rehearsal will set its numbers.
fn first_goal(kind: GoalKind, design: &HeroDesign, rng: &mut Rng) -> (Goal, bool) {
    let all_of = |item, count: usize| ItemCounts::from_iter([(item, count as u32)]);
    match kind {
        GoalKind::Rescue => (Goal::Rescue(all_of(FIREFLY, design.firefly_count())), false),
        GoalKind::Collect if design.ice_count() > 0 => (Goal::Collect(all_of(ICE, design.ice_count())), false),
        GoalKind::Collect => {
            let first = rng.below(COLOUR_ITEMS.len() - 1);
            (Goal::Collect(COLOUR_ITEMS[first..first + 2].iter().map(|&item| (item, OUT_OF_REACH)).collect()), true)
        }
        GoalKind::Score => (Goal::Score { points: OUT_OF_REACH }, true),
        _ => (Goal::Clear, false),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::level::{Design, Level, LevelInfo};
    use crate::sim::round::Rules;

    #[test]
    fn every_form_with_its_pieces_is_a_valid_level_from_which_nothing_drops() {
        let mut features = std::collections::BTreeSet::new();
        for seed in 0..120 {
            let (kind, difficulty) = (GOALS[seed % 4], MissionDifficulty::ALL[seed % 5]);
            let (design, mut events) = (furnished(kind, difficulty, &mut Rng::new(seed as u64, "test", 0)), Vec::new());
            let bubbles = Hero::start(&design, 1, &mut events).board().left_to_clear();
            assert!(bubbles > 35 && events.is_empty(), "{}", design.grid.write());
            assert_eq!(design.firefly_count() > 0, kind == GoalKind::Rescue);
            features.extend(design.features());
            let level = Level { about: LevelInfo { name: "Draft".into(), ..LevelInfo::default() }, design };
            assert_eq!(Level::read(&level.write(), &mut Vec::new()).unwrap(), level);
        }
        assert_eq!(
            Vec::from_iter(features),
            ["firefly", "hub", "ice", "moving-magnet", "portal", "repeller", "tall-field"]
        );
    }
}
