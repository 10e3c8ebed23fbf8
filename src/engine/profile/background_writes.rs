//! Writes to the data folder other than the settings and the profile, whose failures must not go unnoticed.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use crate::base::jobs::{Jobs, Pending};
use crate::base::{DataDir, Problem};
use crate::sim::round::Replay;

#[derive(Default)]
pub struct BackgroundWrites {
    pending: Vec<Pending<Result<(), Problem>>>,
    /// The replays that the profile names and that are not on disk yet, by their files.
    unsaved_replays: Arc<Mutex<BTreeMap<String, Replay>>>,
}

impl BackgroundWrites {
    pub fn write(&mut self, jobs: &mut Jobs, write: impl FnOnce(&DataDir) -> Result<(), Problem> + Send + 'static) {
        self.pending.push(jobs.on_disk(write));
    }

    /// Saves `new` and every replay that the disk has refused before, since the scores that name them are retried too.
    pub fn save_replays(&mut self, jobs: &mut Jobs, new: Option<(String, Replay)>) {
        let unsaved = self.unsaved_replays.clone();
        self.write(jobs, move |data| {
            let mut unsaved = unsaved.lock().unwrap_or_else(PoisonError::into_inner);
            unsaved.extend(new);
            while let Some(next) = unsaved.first_entry() {
                data.write(&data.replay_path(next.key()), &next.get().write())?;
                next.remove();
            }
            Ok(())
        });
    }

    /// The failures among the writes that have finished since it was last asked.
    pub fn take_failures(&mut self) -> Vec<Problem> {
        let mut failures = Vec::new();
        self.pending.retain(|write| write.take().map(|outcome| failures.extend(outcome.err())).is_none());
        failures
    }
}
