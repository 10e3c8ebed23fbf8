//! The problems of each mod. They are looked for in the background, and again when a mod's files change.

use std::collections::HashMap;
use std::path::PathBuf;

use crate::authoring::check;
use crate::base::Problem;
use crate::base::jobs::{self, Jobs, Pending};
use crate::engine::content::ContentSource;
use crate::engine::mods::Mod;

/// A problem as the Mods screen shows it, without the mod's own path.
pub enum Finding {
    Error(String),
    Warning(String),
    NoContent,
}

impl Finding {
    pub fn is_error(&self) -> bool {
        matches!(self, Self::Error(_))
    }
}

/// By each mod's path.
#[derive(Default)]
pub struct ModChecks(HashMap<PathBuf, ModCheck>);

#[derive(Default)]
struct ModCheck {
    /// Of the files that were checked.
    stamps: Vec<(String, u64)>,
    pending: Option<Pending<Vec<Finding>>>,
    findings: Vec<Finding>,
}

impl ModChecks {
    /// Begins to check those of `mods` whose files may have changed.
    pub fn start(&mut self, mods: &[Mod], jobs: &mut Jobs) {
        for listed in mods.iter().cloned() {
            let check = self.0.entry(listed.path.clone()).or_default();
            let stamps = listed.pack.as_ref().filter(|_| listed.open_error.is_none()).map(|pack| pack.stamps());
            if stamps.as_ref().is_none_or(|stamps| stamps.is_empty() || *stamps != check.stamps) {
                (check.stamps, check.pending) = (stamps.unwrap_or_default(), Some(jobs.compute(move || find(&listed))));
            }
        }
    }

    /// Takes up the results of the checks that have finished.
    pub fn collect(&mut self) {
        for check in self.0.values_mut() {
            jobs::collect(&mut check.pending).into_iter().for_each(|findings| check.findings = findings);
        }
    }

    /// Errors come first.
    pub fn findings(&self, listed: &Mod) -> &[Finding] {
        self.0.get(&listed.path).map_or(&[], |check| &check.findings)
    }

    pub fn is_checking(&self, listed: &Mod) -> bool {
        self.0.get(&listed.path).is_none_or(|check| check.pending.is_some())
    }
}

fn find(listed: &Mod) -> Vec<Finding> {
    if let Some(trouble) = &listed.open_error {
        return vec![Finding::Error(trouble.message.clone())];
    }
    let Some(pack) = &listed.pack else { return Vec::new() };
    let (checked, folder) = (check::whole_mod(pack), pack.path_of(""));
    let finding = |(problem, is_error): (&Problem, bool)| {
        let text = problem.to_string();
        let text = text.strip_prefix(&folder).unwrap_or(&text).to_owned();
        if is_error { Finding::Error(text) } else { Finding::Warning(text) }
    };
    let mut findings = Vec::from_iter(checked.iter().flat_map(|file| file.problems()).map(finding));
    findings.extend(checked.is_empty().then_some(Finding::NoContent));
    findings.sort_by_key(|finding| !finding.is_error());
    findings
}
