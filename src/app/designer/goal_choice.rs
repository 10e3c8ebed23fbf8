//! The goal and limits that the Goal dialog holds. They always make a mission that the game's vocabulary can say.

use super::version::LevelVersion;
use crate::sim::level::{Goal, GoalKind, ItemCounts, Limit, Mission, MissionVocabulary};

/// The most that stepping up can reach, for anything but a limit.
const MOST: u32 = 1_000_000;
/// How many of an item a goal first asks for, where the design has none to count.
const USUAL_COLLECTED: u32 = 10;

#[derive(Clone, Copy)]
pub enum GoalChange {
    /// None is a classic level.
    Kind(Option<GoalKind>),
    /// The points, or the boss's health.
    StepAmount(i32),
    ToggleItem(&'static str),
    StepItem(&'static str, i32),
    ToggleLimit(Limit),
    StepLimit(Limit, i32),
}

pub struct GoalChoice {
    pub vocabulary: MissionVocabulary,
    pub kind: Option<GoalKind>,
    /// A goal of each kind, so that looking at another kind loses nothing.
    goals: [Goal; GoalKind::ALL.len()],
    /// Whether each limit is on, and what it allows when it is.
    limits: [(bool, u32); Limit::ALL.len()],
    /// How many of each item the design has.
    drawn: Vec<(&'static str, u32)>,
}

impl GoalChoice {
    pub fn new(version: &LevelVersion) -> Self {
        let (editor, parts, mission) = (version.editor(), &version.parts, version.parts.mission.as_ref());
        let vocabulary = version.vocabulary();
        let count = |item| {
            let entries = editor.palette().iter().filter(|entry| entry.item == Some(item));
            parts.grid.cells().filter(|&cell| entries.clone().any(|entry| entry.is_in(parts.at(cell)))).count() as u32
        };
        let items = vocabulary.collectable.iter().chain(vocabulary.rescuable);
        let drawn = Vec::from_iter(items.map(|&item| (item, count(item))).filter(|&(_, count)| count > 0));
        let limits = Limit::ALL.map(|limit| match mission {
            Some(mission) => (mission.limit(limit).is_some(), mission.limit(limit).unwrap_or(usual_limit(limit))),
            None => (vocabulary.limits.first() == Some(&limit), usual_limit(limit)),
        });
        let first_items = |names: &[&'static str], usual| {
            let on_board = drawn.iter().copied().find(|(item, _)| names.contains(item));
            ItemCounts::from_iter(on_board.or(names.first().map(|&item| (item, usual))))
        };
        let goals = GoalKind::ALL.map(|kind| match (kind, mission) {
            (_, Some(mission)) if mission.goal.kind() == kind => mission.goal.clone(),
            (GoalKind::Clear, _) => Goal::Clear,
            (GoalKind::Score, _) => Goal::Score { points: editor.usual_points() },
            (GoalKind::Collect, _) => Goal::Collect(first_items(vocabulary.collectable, USUAL_COLLECTED)),
            (GoalKind::Rescue, _) => Goal::Rescue(first_items(vocabulary.rescuable, 1)),
            (GoalKind::Survive, _) => Goal::Survive,
            (GoalKind::Boss, _) => Goal::Boss { health: editor.usual_health() },
        });
        Self { vocabulary, kind: mission.map(|mission| mission.goal.kind()), goals, limits, drawn }
    }

    pub fn goal(&self) -> Option<&Goal> {
        self.kind.map(|kind| &self.goals[kind as usize])
    }

    /// The items that the present goal can ask for.
    pub fn item_names(&self) -> &'static [&'static str] {
        match self.kind {
            Some(GoalKind::Collect) => self.vocabulary.collectable,
            Some(GoalKind::Rescue) => self.vocabulary.rescuable,
            _ => &[],
        }
    }

    pub fn limit(&self, limit: Limit) -> Option<u32> {
        let (is_on, allowed) = self.limits[limit as usize];
        is_on.then_some(allowed)
    }

    pub fn mission(&self) -> Option<Mission> {
        let mission = Mission::new(self.goal()?.clone());
        Some(Limit::ALL.into_iter().fold(mission, |mission, limit| mission.with_limit(limit, self.limit(limit))))
    }

    /// Makes `change`, or says that it is refused: a goal has from one to four items, and survival must end.
    pub fn change(&mut self, change: GoalChange) -> bool {
        let names = self.item_names();
        match (change, self.kind.map(|kind| &mut self.goals[kind as usize])) {
            (GoalChange::Kind(kind), _) => self.kind = kind,
            (GoalChange::StepAmount(by), Some(Goal::Score { points: amount } | Goal::Boss { health: amount })) => {
                *amount = stepped(*amount, by, MOST);
            }
            (GoalChange::ToggleItem(item), Some(Goal::Collect(items) | Goal::Rescue(items))) => {
                let usual = self.drawn.iter().find(|(other, _)| *other == item).map_or(USUAL_COLLECTED, |it| it.1);
                match items.iter().position(|&(other, _)| other == item) {
                    Some(index) if items.len() > 1 => _ = items.remove(index),
                    None if !items.is_full() => items.push((item, usual)),
                    _ => return false,
                }
                items.sort_by_key(|(item, _)| names.iter().position(|name| name == item));
            }
            (GoalChange::StepItem(item, by), Some(Goal::Collect(items) | Goal::Rescue(items))) => {
                items.iter_mut().filter(|it| it.0 == item).for_each(|(_, count)| *count = stepped(*count, by, MOST));
            }
            (GoalChange::ToggleLimit(limit), _) => self.limits[limit as usize].0 ^= true,
            (GoalChange::StepLimit(limit, by), _) => {
                let (_, allowed) = &mut self.limits[limit as usize];
                *allowed = stepped(*allowed, by, Limit::MAX);
            }
            _ => return false,
        }
        self.keep_survival_finite(change)
    }

    /// Switches a limit on if survival has none. Says whether `change` stands.
    fn keep_survival_finite(&mut self, change: GoalChange) -> bool {
        let ending = self.vocabulary.limits.iter().copied().filter(|&limit| limit != Limit::Misses);
        if self.kind != Some(GoalKind::Survive) || ending.clone().any(|limit| self.limit(limit).is_some()) {
            return true;
        }
        let switched_off = if let GoalChange::ToggleLimit(limit) = change { Some(limit) } else { None };
        if let Some(limit) = switched_off.or(ending.min_by_key(|&limit| limit != Limit::Seconds)) {
            self.limits[limit as usize].0 = true;
        }
        switched_off.is_none()
    }
}

fn usual_limit(limit: Limit) -> u32 {
    match limit {
        Limit::Shots => 25,
        Limit::Steps => 20,
        Limit::Clicks => 3,
        Limit::Seconds => 90,
        Limit::Misses => 5,
    }
}

/// The next round number above or below `value`. The steps grow with the number, so that none is many presses away.
fn stepped(value: u32, by: i32, most: u32) -> u32 {
    let from = if by < 0 { value - 1 } else { value };
    let step = match from {
        ..30 => 1,
        30..100 => 5,
        100..300 => 10,
        300..1000 => 50,
        1000..10_000 => 250,
        10_000..100_000 => 2500,
        100_000.. => 25_000,
    };
    ((from / step + u32::from(by > 0)) * step).clamp(1, most.max(value))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_steps_to_the_next_round_one_and_stops_at_its_ends() {
        let steps = |by| [1, 29, 30, 33, 100, 1234, 3600].map(|value| stepped(value, by, 3600));
        assert_eq!(steps(1), [2, 30, 35, 35, 110, 1250, 3600]);
        assert_eq!(steps(-1), [1, 28, 29, 30, 95, 1000, 3500]);
    }
}
