//! What this game's missions may ask for, and the check that a level's stages can supply it.

use super::{BoomshineDesign, BoomshineStage};
use crate::base::Problem;
use crate::sim::level::{FieldReader, Goal, GoalKind, Limit, MissionVocabulary};

pub const VOCABULARY: MissionVocabulary = MissionVocabulary {
    classic_goal: GoalKind::Collect,
    goals: &[GoalKind::Clear, GoalKind::Score, GoalKind::Collect, GoalKind::Rescue, GoalKind::Boss],
    limits: &[Limit::Clicks, Limit::Seconds, Limit::Misses],
    collectable: &["circle", "pearl", "nova", "splitter", "shell"],
    rescuable: &["firefly"],
};

/// Something that a chain can catch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PondItem {
    Circle,
    Pearl,
    Nova,
    Splitter,
    Shell,
    /// Each bud holds one.
    Firefly,
}

impl PondItem {
    pub const ALL: [Self; 6] = [Self::Circle, Self::Pearl, Self::Nova, Self::Splitter, Self::Shell, Self::Firefly];

    pub fn name(self) -> &'static str {
        ["circle", "pearl", "nova", "splitter", "shell", "firefly"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|item| item.name() == name)
    }
}

impl BoomshineStage {
    /// How many of `item` the stage begins with.
    pub fn count_of(&self, item: PondItem) -> u32 {
        [self.circles, self.pearls, self.novas, self.splitters, self.shells, self.buds.len() as u32][item as usize]
    }

    /// How many things of all kinds there are to catch as the stage begins.
    pub fn item_count(&self) -> u32 {
        PondItem::ALL.into_iter().map(|item| self.count_of(item)).sum()
    }
}

pub fn check(BoomshineDesign { mission, stages }: &BoomshineDesign, fields: &FieldReader) -> Result<(), Problem> {
    let Some(mission) = mission else { return Ok(()) };
    let refuse = |message: &str| Err(fields.problem("mission", message));
    if mission.limits().all(|(limit, _)| limit == Limit::Misses) {
        return refuse("a `mission` must limit the `clicks` or the `seconds`, or it would never end");
    }
    let has_boss = mission.goal.kind() == GoalKind::Boss;
    if stages.iter().any(|stage| stage.boss_moves.is_empty() == has_boss) {
        return refuse(match has_boss {
            true => "a goal of \"boss\" needs `boss_moves` in every stage, such as [\"gulp\", \"charge\"]",
            false => "`boss_moves` need a `mission` whose goal is \"boss\"",
        });
    }
    let (Goal::Collect(items) | Goal::Rescue(items)) = &mission.goal else { return Ok(()) };
    for (item, wanted) in items.iter().filter_map(|&(name, wanted)| Some((PondItem::named(name)?, wanted))) {
        let supply: u32 = stages.iter().map(|stage| stage.count_of(item)).sum();
        if item == PondItem::Firefly && supply < wanted {
            return refuse(&format!("the `mission` wants {wanted} of `firefly`, but the stages have {supply} `buds`"));
        }
        if supply == 0 {
            return refuse(&format!("the `mission` wants `{0}`, but no stage has any `{0}s`", item.name()));
        }
    }
    Ok(())
}
