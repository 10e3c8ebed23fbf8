//! The threads that run the application's jobs, one for each lane.

use std::sync::mpsc::{Sender, channel};
use std::thread::{self, JoinHandle};

use crate::crash;
use crate::jobs::{Job, Lane};
use crate::profile::DataDir;

pub struct Workers {
    disk: (Sender<Job>, JoinHandle<()>),
    compute: Sender<Job>,
}

fn spawn(name: &str, data: DataDir) -> std::io::Result<(Sender<Job>, JoinHandle<()>)> {
    let (sender, jobs) = channel::<Job>();
    // One job's panic must not cost the saves that come after it.
    let work = move || jobs.into_iter().for_each(|job| _ = crash::outlive(|| (job.run)(&data)));
    Ok((sender, thread::Builder::new().name(name.to_owned()).spawn(work)?))
}

impl Workers {
    pub fn start(data: &DataDir) -> std::io::Result<Self> {
        Ok(Self { disk: spawn("disk", data.clone())?, compute: spawn("compute", data.clone())?.0 })
    }

    pub fn run(&self, job: Job) {
        let lane = if job.lane == Lane::Disk { &self.disk.0 } else { &self.compute };
        let _ = lane.send(job);
    }

    /// Waits for what is being saved. Computing is abandoned.
    pub fn finish(self) {
        let (sender, thread) = self.disk;
        drop(sender);
        let _ = thread.join();
    }
}
