//! Requests for work that must not hold up a frame. The application only queues them; its shell runs them.

use std::sync::{Arc, Mutex, PoisonError};

use crate::base::DataDir;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// Disk jobs run in order, and are always finished before the program ends.
    Disk,
    /// Read jobs have their own thread, so that no save waits for one. Each begins once the disk jobs queued before it
    /// are done, and is skipped if nobody waits for its answer any more.
    Read,
    /// A compute job is skipped if nobody waits for the answer any more.
    Compute,
}

pub struct Job {
    pub lane: Lane,
    pub run: Box<dyn FnOnce(&DataDir) + Send>,
}

/// An answer that a job will give.
pub struct Pending<T>(Arc<Mutex<Option<T>>>);

impl<T> Pending<T> {
    pub fn take(&self) -> Option<T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    fn give(&self, answer: T) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(answer);
    }
}

/// The answer, once it has come, which also empties `slot`.
pub fn collect<T>(slot: &mut Option<Pending<T>>) -> Option<T> {
    let answer = slot.as_ref()?.take()?;
    *slot = None;
    Some(answer)
}

#[derive(Default)]
pub struct Jobs(Vec<Job>);

impl Jobs {
    pub fn on_disk<T: Send + 'static>(&mut self, work: impl FnOnce(&DataDir) -> T + Send + 'static) -> Pending<T> {
        self.queue(Lane::Disk, work)
    }

    pub fn read<T: Send + 'static>(&mut self, work: impl FnOnce(&DataDir) -> T + Send + 'static) -> Pending<T> {
        self.queue(Lane::Read, work)
    }

    pub fn compute<T: Send + 'static>(&mut self, work: impl FnOnce() -> T + Send + 'static) -> Pending<T> {
        self.queue(Lane::Compute, |_| work())
    }

    pub fn drain(&mut self) -> impl Iterator<Item = Job> {
        self.0.drain(..)
    }

    fn queue<T: Send + 'static>(
        &mut self,
        lane: Lane,
        work: impl FnOnce(&DataDir) -> T + Send + 'static,
    ) -> Pending<T> {
        let slot = Pending(Arc::new(Mutex::new(None)));
        let pending = Pending(slot.0.clone());
        let run = move |data: &DataDir| {
            if lane == Lane::Disk || Arc::strong_count(&slot.0) > 1 {
                slot.give(work(data));
            }
        };
        self.0.push(Job { lane, run: Box::new(run) });
        pending
    }
}
