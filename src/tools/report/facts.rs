//! What logs tell of their work, machine and settings, side by side.

use std::collections::BTreeSet;

use super::LoggedRun;

/// The facts that say what work a log is of.
const WORK: [&str; 5] = ["scene", "count", "round", "warmup", "checksum"];

pub struct FactRow<'a> {
    pub name: &'a str,
    /// One for each log.
    pub values: Vec<Option<&'a str>>,
}

impl FactRow<'_> {
    pub fn differs(&self) -> bool {
        self.values.windows(2).any(|pair| pair[0] != pair[1])
    }

    /// The values, if the logs that tell the fact disagree.
    fn disagreement(&self) -> Option<String> {
        let told = Vec::from_iter(self.values.iter().flatten().copied());
        told.windows(2).any(|pair| pair[0] != pair[1]).then(|| format!("{}: {}", self.name, told.join(", against ")))
    }
}

/// Each name, in the logs' order.
pub fn rows(runs: &[LoggedRun]) -> Vec<FactRow<'_>> {
    let mut seen = BTreeSet::new();
    let names = runs.iter().flat_map(|run| &run.facts).map(|(name, _)| name).filter(|name| seen.insert(*name));
    let rows = names.map(|name| {
        let values = runs.iter().map(|run| run.facts.iter().find(|(own, _)| own == name).map(|(_, value)| &**value));
        FactRow { name, values: values.collect() }
    });
    rows.collect()
}

pub fn other_work(runs: &[LoggedRun]) -> Vec<String> {
    let rows = rows(runs);
    // A round and its checksum say what was played, wherever its file lay.
    let are_rounds = rows
        .iter()
        .any(|row| row.name == "round" && row.values.iter().all(|value| value.is_some_and(|it| it != "none")));
    let work = rows.iter().filter(|row| WORK.contains(&row.name) && !(are_rounds && row.name == "scene"));
    work.filter_map(FactRow::disagreement).collect()
}

pub fn other_settings(runs: &[LoggedRun]) -> Vec<String> {
    let rows = rows(runs);
    let untold =
        Vec::from_iter(rows.iter().filter(|row| row.differs() && row.disagreement().is_none()).map(|row| row.name));
    let untold = (!untold.is_empty()).then(|| format!("Only some of the logs tell: {}", untold.join(", ")));
    rows.iter().filter(|row| !WORK.contains(&row.name)).filter_map(FactRow::disagreement).chain(untold).collect()
}
