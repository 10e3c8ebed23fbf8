//! What Sushi Gone's missions can ask for, whether a board can give it, and which pieces a level has.

use super::{SushiDesign, SushiStage};
use crate::base::Problem;
use crate::games::sushi::rules::{Block, BoardCell, CRATE, DISH, ICE, SPECIAL, SUSHI_NAMES, SushiCovers, WASABI};
use crate::sim::level::{FieldReader, Goal, GoalKind, Limit, Mission, MissionVocabulary};

/// The features that are not also items.
pub const SHAPED_BOARD: &str = "shaped-board";
pub const ORDERS: &str = "orders";
pub const CONVEYOR: &str = "conveyor";
pub const FEVER: &str = "fever";
pub const CRAB: &str = "crab";

pub const VOCABULARY: MissionVocabulary = MissionVocabulary {
    classic_goal: GoalKind::Score,
    goals: &[GoalKind::Clear, GoalKind::Score, GoalKind::Collect, GoalKind::Rescue, GoalKind::Boss],
    limits: &[Limit::Steps, Limit::Seconds],
    collectable: &{
        let [salmon, maki, onigiri, tamago, temaki, octopus] = SUSHI_NAMES;
        [salmon, maki, onigiri, tamago, temaki, octopus, SPECIAL, ICE, CRATE, WASABI]
    },
    rescuable: &[DISH],
};

pub fn features(design: &SushiDesign) -> Vec<&'static str> {
    let has = |block| design.stages.iter().any(|stage| !stage.drawn(block).is_empty());
    let covers = Vec::from_iter(design.stages.iter().map(SushiCovers::of));
    let goal = design.mission.as_ref().map(|mission| mission.goal.kind());
    let all = [
        (ORDERS, goal == Some(GoalKind::Collect)),
        (SHAPED_BOARD, has(Block::Hole)),
        (ICE, covers.iter().any(|covers| !covers.ice().is_empty())),
        // A crab leaves crates, and as a boss wasabi too.
        (CRATE, has(Block::Crate) || has(Block::StrongCrate) || has(Block::Crab)),
        (DISH, has(Block::Dish) || goal == Some(GoalKind::Rescue)),
        (CONVEYOR, covers.iter().any(|covers| !covers.conveyors().is_empty())),
        (WASABI, has(Block::Wasabi) || goal == Some(GoalKind::Boss)),
        (FEVER, design.fever.is_some()),
        (CRAB, has(Block::Crab)),
    ];
    all.into_iter().filter_map(|(name, is_used)| is_used.then_some(name)).collect()
}

/// Refuses a mission that would never end, or whose board lacks what its goal asks for.
pub fn check(design: &SushiDesign, fields: &FieldReader) -> Result<(), Problem> {
    let fault = design.mission.as_ref().and_then(|mission| fault_of(mission, &design.stages[0]));
    fault.map_or(Ok(()), |message| Err(fields.problem("mission", message)))
}

fn fault_of(mission: &Mission, board: &SushiStage) -> Option<String> {
    match &mission.goal {
        _ if mission.limits().next().is_none() => Some("a mission needs a limit of `steps` or `seconds`".into()),
        Goal::Clear if [ICE, CRATE, WASABI].iter().all(|item| drawn_count(item, board) == 0) => {
            Some("a goal of \"clear\" needs ice, crates or wasabi on the board".into())
        }
        Goal::Boss { .. } if board.drawn(Block::Crab).is_empty() => {
            Some("a goal of \"boss\" needs the crab, K, in the grid".into())
        }
        Goal::Collect(items) => items.iter().find_map(|&(item, wanted)| {
            let drawn = drawn_count(item, board);
            let fault = format!("the goal wants {wanted} of `{item}`, but this board can give only {drawn}");
            (drawn < wanted && !is_renewed(item, board)).then_some(fault)
        }),
        _ => None,
    }
}

fn drawn_count(item: &str, board: &SushiStage) -> u32 {
    let blocks = BoardCell::all().filter(|&cell| board.block_at(cell).and_then(Block::item) == Some(item));
    (if item == ICE { SushiCovers::of(board).ice().size() } else { blocks.count() }) as u32
}

/// Whether more of `item` can come in the course of play.
fn is_renewed(item: &str, board: &SushiStage) -> bool {
    match item {
        SPECIAL => true,
        CRATE => !board.drawn(Block::Crab).is_empty(),
        WASABI => !board.drawn(Block::Wasabi).is_empty(),
        _ => SUSHI_NAMES[..board.kinds.into()].contains(&item),
    }
}
