//! What a move is worth to a player who has the goal in mind, on the scale of points.

use crate::games::sushi::rules::{
    Block, BlockSets, CELLS, CRATE, CellSet, ClearImpact, FeverMeter, ICE, MAX_STREAK, SPECIAL, STREAK_LINK,
    SUSHI_NAMES, Sushi, SushiBoard, SushiCovers, WASABI, clear_points,
};
use crate::sim::level::{GoalKind, Limit};

/// What one of the sushi that an order lacks most of is worth.
const ORDERED_SUSHI: f32 = 130.0;
/// What a hit on a piece is worth where the goal counts it, and where it is only in the way.
const GOAL_HIT: f32 = 300.0;
const OBSTACLE_HIT: f32 = 30.0;
/// Clearing near or under such a piece brings it new neighbours.
const STIRRING: f32 = 12.0;
const ORDERED_SPECIAL: f32 = 1200.0;
/// What keeping wasabi from one cell is worth.
const CONTAINMENT: f32 = 120.0;
const FEVER_CHARGE: f32 = 40.0;
/// What making or keeping a bomb, chopsticks or a plate is worth while there are steps to use it.
const SPECIALS: [f32; 3] = [150.0, 400.0, 300.0];
/// How much points count where the goal is not a score.
const POINTS_BESIDE_GOAL: f32 = 0.04;

pub struct Appraisal {
    pub sets: BlockSets,
    ice: CellSet,
    /// What hitting each cell is worth.
    worth: [f32; CELLS],
    crab_damage: f32,
    containment: f32,
    point: f32,
    /// What raising the streak is worth, and what ending it costs.
    streak: [f32; 2],
    fever_charge: f32,
    has_fever: bool,
    /// What making any special block is worth besides, and what share of its own worth counts.
    ordered_special: f32,
    special_share: f32,
}

impl Appraisal {
    /// `board` and `covers` are those of `sushi`, or what a move is expected to make of them.
    pub fn new(sushi: &Sushi, board: &SushiBoard, covers: &SushiCovers, has_fever: bool) -> Self {
        let (sets, goal) = (board.sets(), sushi.goal().unwrap_or(GoalKind::Score));
        let is_goal = |item| goal == GoalKind::Clear || sushi.still_wanted(item) > 0;
        let future = if sushi.left(Limit::Steps).is_some_and(|steps| steps <= 2) { 0.0 } else { 1.0 };
        // Each further special block is less likely to find a use.
        let special_share = future / (1 + sets.specials.size()) as f32;
        let ordered_special = if sushi.still_wanted(SPECIAL) > 0 { ORDERED_SPECIAL } else { 0.0 };
        let mut worth = [0.0; CELLS];
        let mut add = |cells: CellSet, value: f32| cells.for_each(|cell| worth[cell.index()] += value);

        let most_wanted = SUSHI_NAMES.iter().map(|name| sushi.still_wanted(name)).max().unwrap_or(0).max(1);
        for (name, cells) in SUSHI_NAMES.into_iter().zip(sets.kinds) {
            add(cells, ORDERED_SUSHI * (sushi.still_wanted(name) as f32 / most_wanted as f32).sqrt());
        }
        for (item, cells) in [(ICE, covers.ice()), (CRATE, sets.crates), (WASABI, sets.wasabi)] {
            add(cells, if is_goal(item) { GOAL_HIT } else { OBSTACLE_HIT });
            if is_goal(item) {
                // A cell with few neighbours is seldom within reach, so the chance counts for more.
                for cell in cells {
                    add(CellSet::only(cell), GOAL_HIT / 8.0 * (8 - (cell.neighbours() - sets.holes).size()) as f32);
                }
                add(cells.around() | cells.below(), STIRRING);
            }
        }
        for path in sets.dishes.map(|dish| CellSet::only(dish).below()) {
            add(
                path,
                if goal == GoalKind::Rescue { GOAL_HIT + GOAL_HIT / path.size().max(1) as f32 } else { OBSTACLE_HIT },
            );
            add(path.around(), if goal == GoalKind::Rescue { STIRRING } else { 0.0 });
        }
        for cell in sets.specials {
            add(CellSet::only(cell), 1.5 * ordered_special - special_share * special_worth(board[cell]));
        }

        let point = if goal == GoalKind::Score { 1.0 } else { POINTS_BESIDE_GOAL };
        let streak = if sushi.progress.is_some() { 100.0 * point * future } else { 0.0 };
        let spread = sushi.design.wasabi_spread as f32;
        Self {
            sets,
            ice: covers.ice(),
            worth,
            crab_damage: if goal == GoalKind::Boss { GOAL_HIT } else { 0.0 },
            containment: spread * if goal == GoalKind::Clear { GOAL_HIT } else { CONTAINMENT * future },
            point: point * sushi.factor_tenths() as f32 / 10.0,
            streak: [streak, streak * 2.0 * sushi.streak.min(MAX_STREAK) as f32],
            fever_charge: if sushi.fever.is_some() && !has_fever { FEVER_CHARGE * future } else { 0.0 },
            has_fever,
            ordered_special,
            special_share,
        }
    }

    pub fn link(&self, cells: CellSet) -> f32 {
        let (length, impact) = (cells.size(), self.sets.link_impact(cells, self.has_fever));
        let made = Block::earned_by(length)
            .map_or(0.0, |special| self.ordered_special + self.special_share * special_worth(special));
        let streak = if length >= STREAK_LINK { self.streak[0] } else { -self.streak[1] };
        let charge = self.fever_charge * FeverMeter::charge_of(length) as f32;
        self.clear(length, impact, if self.has_fever { 2.0 } else { 1.0 }) + made + streak + charge
    }

    pub fn special(&self, cells: CellSet) -> f32 {
        self.clear(0, self.sets.impact(cells), 1.0)
    }

    fn clear(&self, link: usize, impact: ClearImpact, factor: f32) -> f32 {
        let piece_hits = self.sets.piece_hits(impact) + (impact.gone & self.ice).size();
        let points = clear_points(link, impact.gone, piece_hits) as f32 * factor * self.point;
        let contained = if (impact.gone & self.sets.wasabi).is_empty() { 0.0 } else { self.containment };
        let hits: f32 = (impact.gone | impact.dented).map(|cell| self.worth[cell.index()]).sum();
        points + hits + contained + self.crab_damage * impact.crab_damage as f32
    }
}

fn special_worth(special: Block) -> f32 {
    SPECIALS[[Block::Bomb, Block::Chopsticks].iter().position(|&block| block == special).unwrap_or(2)]
}
