//! Drafts of missions. A draft picks a goal, a layout and pieces, and the bot then rehearses it to set the goal's
//! numbers and the limit.

mod pieces;

use pieces::DingleDraftPiece;

use super::level::{Difficulty, DingleDesign};
use super::rules::ball::{CHICK, COLOUR_NAMES};
use super::rules::{BallKind, Dingle};
use crate::base::Rng;
use crate::sim::generator::{Draft, MissionDifficulty, OUT_OF_REACH, cluster, reached_goal, rehearse};
use crate::sim::level::{Goal, GoalKind, Limit, Mission};

/// A rehearsal of a goal that the map itself sets is given up after so many shots.
const MAX_SHOTS: u32 = 44;
/// Colours that are told apart at a glance, for each place. A map takes the first few.
const PALETTES: [[char; 6]; 4] = [
    ['1', '2', '3', '4', '5', '7'],
    ['3', '5', '2', '4', '1', '7'],
    ['8', '3', '2', '5', '4', '7'],
    ['1', '2', '5', '3', '7', '4'],
];

impl Draft for Dingle {
    const OPEN_GOALS: &'static [GoalKind] = &[GoalKind::Collect, GoalKind::Boss];

    fn pick_goal(rng: &mut Rng, _difficulty: MissionDifficulty) -> GoalKind {
        rng.pick(&GoalKind::ALL)
    }

    fn with_mission(design: DingleDesign, mission: Mission, _growth: f32) -> DingleDesign {
        DingleDesign { mission: Some(mission), ..design }
    }

    fn draft_for(kind: GoalKind, rng: &mut Rng, difficulty: MissionDifficulty, seed: u64) -> DingleDesign {
        let (mut design, colours) = bare_map(kind, difficulty, rng);
        for piece in pieces_for(kind, difficulty, rng) {
            piece.add_to(&mut design, difficulty, rng);
        }
        let shots = 23 + rng.below(7) as u32;
        let (goal, shots) = match kind {
            GoalKind::Survive => {
                design.mission = Some(Mission::new(Goal::Survive).with_limit(Limit::Shots, shots + 3));
                return design;
            }
            GoalKind::Clear => (Goal::Clear, MAX_SHOTS),
            GoalKind::Rescue => {
                let chicks = design.grid.filled().filter(|&(_, letter)| letter == CHICK).count() as u32;
                (Goal::Rescue([(BallKind::Chick.name(), chicks)].into_iter().collect()), MAX_SHOTS)
            }
            GoalKind::Score => (Goal::Score { points: OUT_OF_REACH }, shots),
            GoalKind::Boss => (Goal::Boss { health: OUT_OF_REACH }, shots),
            GoalKind::Collect => {
                let first = rng.below(colours.len() - 1);
                let mut wanted = [colours[first], colours[first + 1]].map(|letter| letter as usize - '1' as usize);
                wanted.sort_unstable();
                (Goal::Collect(wanted.into_iter().map(|index| (COLOUR_NAMES[index], OUT_OF_REACH)).collect()), shots)
            }
        };
        design.mission = Some(Mission::new(goal.clone()).with_limit(Limit::Shots, shots));
        let rehearsal = rehearse(&design, seed, |round: &Dingle, _| !round.field.is_in_play());
        let goal = if kind == GoalKind::Rescue { goal } else { reached_goal(&rehearsal, 5) };
        let shots = rehearsal.used(Limit::Shots);
        // Moving things cost a person more shots than they cost the bot.
        let slack =
            difficulty.between(1.7, 1.08) + if kind == GoalKind::Boss || kind == GoalKind::Score { 0.25 } else { 0.0 };
        design.mission = Some(Mission::new(goal).with_limit(Limit::Shots, (shots as f32 * slack).ceil() as u32));
        design
    }
}

/// A map with balls and whatever its goal needs in order to last, and the letters of its colours.
fn bare_map(kind: GoalKind, difficulty: MissionDifficulty, rng: &mut Rng) -> (DingleDesign, &'static [char]) {
    let place = rng.pick(&Difficulty::ALL);
    let mut design = DingleDesign { swap: true, ..DingleDesign::empty(place, rng.pick(&[11, 11, 12])) };
    let colours = &PALETTES[place as usize][..if difficulty.number() < 4 { 5 } else { 6 }];
    let (rows, new_row_shots) = match kind {
        GoalKind::Clear | GoalKind::Rescue => (9, None),
        GoalKind::Survive => (7, Some(difficulty.between(4.0, 2.4).round() as u32)),
        GoalKind::Boss => (6, Some(7)),
        GoalKind::Score | GoalKind::Collect => (7, Some(7)),
    };
    design.grid = cluster::under_ceiling(&design.grid, rows, colours, rng);
    design.new_row_shots = new_row_shots;
    (design, colours)
}

/// The goal's own piece, and from one to three others, in the order in which they must be added.
fn pieces_for(kind: GoalKind, difficulty: MissionDifficulty, rng: &mut Rng) -> Vec<DingleDraftPiece> {
    use DingleDraftPiece::*;
    let (own, mut others) = match kind {
        GoalKind::Rescue => (Some(Chicks), vec![Locks, Changers, Clouds, Bumpers, Lava]),
        GoalKind::Clear => (None, vec![Locks, Changers, Clouds, Bumpers, Lava]),
        GoalKind::Boss => (Some(Grumble), vec![Locks, Changers, Lava]),
        GoalKind::Score | GoalKind::Collect => (None, vec![Locks, Changers, Clouds, Slider, Lava]),
        GoalKind::Survive => (None, vec![Changers, Clouds, Slider, Lava]),
    };
    while others.len() > difficulty.between(1.0, 3.0).round() as usize {
        others.remove(rng.below(others.len()));
    }
    own.into_iter().chain(others).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::level::{Design, Level, LevelInfo};
    use crate::sim::round::Rules;

    #[test]
    fn every_layout_with_every_goals_pieces_is_a_valid_map_from_which_nothing_drops() {
        let mut features = std::collections::BTreeSet::new();
        for seed in 0..60 {
            let (kind, difficulty) = (GoalKind::ALL[seed % 6], MissionDifficulty::ALL[seed % 5]);
            let (mut rng, mut events) = (Rng::new(seed as u64, "test", 0), Vec::new());
            let (mut design, _) = bare_map(kind, difficulty, &mut rng);
            for piece in pieces_for(kind, difficulty, &mut rng) {
                piece.add_to(&mut design, difficulty, &mut rng);
            }
            let balls = Dingle::start(&design, 1, &mut events).field.board.balls().len();
            assert!(balls > 35 && events.is_empty(), "{}", design.grid.write());
            features.extend(design.features());
            let level = Level { about: LevelInfo { name: "Draft".into(), ..LevelInfo::default() }, design };
            assert_eq!(Level::read(&level.write(), &mut Vec::new()).unwrap(), level);
        }
        assert_eq!(features.len(), 10, "{features:?}");
    }
}
