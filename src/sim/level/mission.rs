//! A level's `[mission]`: what the player must do, and within which limits. All games share this vocabulary.

use arrayvec::ArrayVec;

use super::syntax::OneOf;
use super::{FieldReader, Syntax, WritePurpose, WrittenKeys, WrittenValue};
use crate::base::Problem;

/// The most kinds of item that one goal can ask for, which is as many as the display has room for.
pub const MAX_ITEMS: usize = 4;
const MAX_COUNT: u32 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalKind {
    Clear,
    Score,
    Collect,
    /// Things are freed, or brought down.
    Rescue,
    Survive,
    Boss,
}

impl GoalKind {
    pub const ALL: [Self; 6] = [Self::Clear, Self::Score, Self::Collect, Self::Rescue, Self::Survive, Self::Boss];

    pub fn name(self) -> &'static str {
        ["clear", "score", "collect", "rescue", "survive", "boss"][self as usize]
    }
}

/// So many of one kind of item, by its name in level files.
pub type ItemCounts = ArrayVec<(&'static str, u32), MAX_ITEMS>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    Clear,
    Score {
        points: u32,
    },
    Collect(ItemCounts),
    Rescue(ItemCounts),
    /// The player must last until a limit other than the misses is used up.
    Survive,
    Boss {
        health: u32,
    },
}

impl Goal {
    pub fn kind(&self) -> GoalKind {
        match self {
            Self::Clear => GoalKind::Clear,
            Self::Score { .. } => GoalKind::Score,
            Self::Collect(_) => GoalKind::Collect,
            Self::Rescue(_) => GoalKind::Rescue,
            Self::Survive => GoalKind::Survive,
            Self::Boss { .. } => GoalKind::Boss,
        }
    }

    /// The goal with each number multiplied, and rounded to whole `steps`: of points, of health and of items.
    pub fn scaled(mut self, factor: f32, [of_points, of_health, of_items]: [u32; 3]) -> Self {
        let scale = |amount: &mut u32, step: u32| {
            *amount = ((*amount as f32 * factor / step as f32).round() as u32).max(1) * step
        };
        match &mut self {
            Self::Score { points } => scale(points, of_points),
            Self::Boss { health } => scale(health, of_health),
            Self::Collect(items) | Self::Rescue(items) => {
                items.iter_mut().for_each(|(_, count)| scale(count, of_items))
            }
            Self::Clear | Self::Survive => {}
        }
        self
    }
}

/// Something that a mission can ration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Shots,
    Steps,
    Clicks,
    Seconds,
    Misses,
}

impl Limit {
    pub const ALL: [Self; 5] = [Self::Shots, Self::Steps, Self::Clicks, Self::Seconds, Self::Misses];
    /// No limit may be larger. In seconds, it is an hour.
    pub const MAX: u32 = 3600;

    pub fn name(self) -> &'static str {
        ["shots", "steps", "clicks", "seconds", "misses"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mission {
    pub goal: Goal,
    limits: [Option<u32>; Limit::ALL.len()],
}

impl Mission {
    /// A mission with no limits.
    pub fn new(goal: Goal) -> Self {
        Self { goal, limits: Default::default() }
    }

    pub fn with_limit(mut self, limit: Limit, allowed: impl Into<Option<u32>>) -> Self {
        self.limits[limit as usize] = allowed.into();
        self
    }

    pub fn with_goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// The misses stay as they are.
    pub fn with_scaled_limits(mut self, factor: f32) -> Self {
        for allowed in self.limits[..Limit::Misses as usize].iter_mut().flatten() {
            *allowed = ((*allowed as f32 * factor).round() as u32).clamp(1, Limit::MAX);
        }
        self
    }

    pub fn limit(&self, limit: Limit) -> Option<u32> {
        self.limits[limit as usize]
    }

    pub fn limits(&self) -> impl Iterator<Item = (Limit, u32)> + Clone {
        Limit::ALL.into_iter().filter_map(|limit| Some((limit, self.limit(limit)?)))
    }
}

/// The part of the vocabulary that one game understands. It is also the syntax of that game's `mission` key.
#[derive(Clone, Copy)]
pub struct MissionVocabulary {
    /// What a level without a mission asks for.
    pub classic_goal: GoalKind,
    pub goals: &'static [GoalKind],
    pub limits: &'static [Limit],
    pub collectable: &'static [&'static str],
    pub rescuable: &'static [&'static str],
}

impl MissionVocabulary {
    fn read_mission(&self, fields: &mut FieldReader) -> Result<Mission, Problem> {
        let mut mission = Mission::new(self.read_goal(fields)?);
        for &limit in self.limits {
            mission = mission.with_limit(limit, (1..=Limit::MAX).read(limit.name(), fields)?);
        }
        // A limit that was only warned of would leave the level easier than its maker believes.
        if let Some(other) = Limit::ALL.iter().find(|limit| !self.limits.contains(limit) && fields.has(limit.name())) {
            let message = format!("this game cannot limit `{}`; it can limit {}", other.name(), self.limit_names(None));
            return Err(fields.problem(other.name(), message));
        }
        if mission.goal == Goal::Survive && mission.limits().all(|(limit, _)| limit == Limit::Misses) {
            let names = self.limit_names(Some(Limit::Misses));
            return Err(fields.problem("goal", format!("a goal of \"survive\" must say for how many: {names}")));
        }
        Ok(mission)
    }

    fn read_goal(&self, fields: &mut FieldReader) -> Result<Goal, Problem> {
        let kind = OneOf(self.goals, GoalKind::name).read("goal", fields)?.ok_or_else(|| fields.missing("goal"))?;
        let mut count = |key| (1..=MAX_COUNT).read(key, fields)?.ok_or_else(|| fields.missing(key));
        Ok(match kind {
            GoalKind::Clear => Goal::Clear,
            GoalKind::Score => Goal::Score { points: count("points")? },
            GoalKind::Collect => Goal::Collect(read_items(self.collectable, fields)?),
            GoalKind::Rescue => Goal::Rescue(read_items(self.rescuable, fields)?),
            GoalKind::Survive => Goal::Survive,
            GoalKind::Boss => Goal::Boss { health: count("health")? },
        })
    }

    fn limit_names(&self, except: Option<Limit>) -> String {
        let limits = self.limits.iter().filter(|&&limit| Some(limit) != except);
        Vec::from_iter(limits.map(|limit| format!("`{}`", limit.name()))).join(" or ")
    }
}

/// Reads `items = { red = 20, ice = 4 }`. The result has the order of `names`.
fn read_items(names: &[&'static str], fields: &mut FieldReader) -> Result<ItemCounts, Problem> {
    let read = |fields: &mut FieldReader| {
        let mut counts = Vec::new();
        for &name in names {
            counts.extend((1..=MAX_COUNT).read(name, fields)?.map(|count: u32| (name, count)));
        }
        // A misspelt item is an error, since the level would be another without it.
        fields.unknown_keys().into_iter().next().map_or(Ok(counts), Err)
    };
    let counts = fields.table("items", read)?.ok_or_else(|| fields.missing("items"))?;
    ItemCounts::try_from(&counts[..]).ok().filter(|counts| !counts.is_empty()).ok_or_else(|| {
        fields.problem("items", format!("`items` must count from 1 to {MAX_ITEMS} of: {}", names.join(", ")))
    })
}

impl MissionVocabulary {
    /// For what is made of other games' rounds, and has no missions of its own.
    pub const NONE: Self =
        Self { classic_goal: GoalKind::Survive, goals: &[], limits: &[], collectable: &[], rescuable: &[] };
}

impl Syntax<Mission> for MissionVocabulary {
    fn read(&self, key: &'static str, fields: &mut FieldReader) -> Result<Option<Mission>, Problem> {
        fields.table(key, |fields| self.read_mission(fields))
    }

    fn write(&self, mission: &Mission, _: WritePurpose) -> WrittenValue {
        let mut keys: WrittenKeys = vec![("goal", WrittenValue::text(mission.goal.kind().name()))];
        match &mission.goal {
            Goal::Clear | Goal::Survive => {}
            Goal::Score { points } => keys.push(("points", WrittenValue::plain(points))),
            Goal::Boss { health } => keys.push(("health", WrittenValue::plain(health))),
            Goal::Collect(items) | Goal::Rescue(items) => {
                let counts = items.iter().map(|&(name, count)| (name, WrittenValue::plain(count)));
                keys.push(("items", WrittenValue::Table(counts.collect())));
            }
        }
        keys.extend(mission.limits().map(|(limit, allowed)| (limit.name(), WrittenValue::plain(allowed))));
        WrittenValue::Table(keys)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    const VOCABULARY: MissionVocabulary = MissionVocabulary {
        classic_goal: GoalKind::Clear,
        goals: &GoalKind::ALL,
        limits: &[Limit::Shots, Limit::Seconds, Limit::Misses],
        collectable: &["red", "blue", "green", "yellow", "ice"],
        rescuable: &["firefly"],
    };

    fn read(text: &str) -> Result<Mission, Problem> {
        VOCABULARY.read("mission", &mut FieldReader::parse(text)?).map(Option::unwrap)
    }

    #[test]
    fn a_mistake_is_refused_with_its_line_and_cause() {
        for (keys, line, cause) in [
            ("shots = 3", 1, "`goal` is missing"),
            ("goal = 'win'", 2, "\"clear\", \"score\""),
            ("goal = 'score'\npoint = 5", 3, "is `point` a misspelling"),
            ("goal = 'collect'\nitems = { red = 1, bleu = 2 }", 3, "`blue`"),
            ("goal = 'collect'\nitems = {}", 3, "from 1 to 4 of: red, blue"),
            ("goal = 'collect'\nitems = { red = 1, blue = 1, green = 1, yellow = 1, ice = 1 }", 3, "from 1 to 4"),
            ("goal = 'rescue'\nitems = { red = 1 }", 3, "unknown key `red`"),
            ("goal = 'clear'\nshots = 0", 3, "from 1 to 3600"),
            ("goal = 'clear'\nsteps = 9", 3, "cannot limit `steps`"),
            ("goal = 'survive'\nmisses = 3", 2, "`shots` or `seconds`"),
        ] {
            let problem = read(&format!("[mission]\n{keys}")).unwrap_err();
            assert!(problem.line == Some(line) && problem.message.contains(cause), "{keys}: {problem}");
        }
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn a_mission_reads_back_as_it_was_written(
            kind in 0..6_usize,
            count in 1..=MAX_COUNT,
            shots in 1..=Limit::MAX,
            misses in prop::option::of(1..=Limit::MAX),
        ) {
            let goals = [
                Goal::Clear,
                Goal::Score { points: count },
                Goal::Collect([("blue", count), ("ice", shots)].into_iter().collect()),
                Goal::Rescue([("firefly", count)].into_iter().collect()),
                Goal::Survive,
                Goal::Boss { health: count },
            ];
            let mission = Mission::new(goals[kind].clone()).with_limit(Limit::Shots, shots).with_limit(Limit::Misses, misses);
            let text = format!("mission = {}", VOCABULARY.write(&mission, WritePurpose::File).to_toml());
            prop_assert_eq!(read(&text), Ok(mission));
        }
    }
}
