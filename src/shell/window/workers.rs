//! The threads that run the application's jobs, one for each lane.

use std::sync::mpsc::{Sender, channel};
use std::thread::{self, JoinHandle};

use crate::base::jobs::{Job, Lane};
use crate::base::{DataDir, crash};

pub struct Workers {
    disk: (Sender<Job>, JoinHandle<()>),
    compute: Sender<Job>,
}

fn spawn(name: &str, take: impl Fn(Job) + Send + 'static) -> std::io::Result<(Sender<Job>, JoinHandle<()>)> {
    let (sender, jobs) = channel::<Job>();
    Ok((sender, thread::Builder::new().name(name.to_owned()).spawn(move || jobs.into_iter().for_each(take))?))
}

impl Workers {
    pub fn start(data: &DataDir) -> std::io::Result<Self> {
        let data = data.clone();
        // One job's panic must not cost the saves that come after it.
        let run = move |job: Job| _ = crash::catch_panic(|| (job.run)(&data));
        let (compute, reader) = (spawn("compute", run.clone())?.0, spawn("read", run.clone())?.0);
        // Reading goes by way of the disk's queue, so that it finds what was saved before it was asked for.
        let disk = spawn("disk", move |job| if job.lane == Lane::Read { _ = reader.send(job) } else { run(job) })?;
        Ok(Self { disk, compute })
    }

    pub fn run(&self, job: Job) {
        let lane = if job.lane == Lane::Compute { &self.compute } else { &self.disk.0 };
        let _ = lane.send(job);
    }

    /// Waits for what is being saved. Reading and computing are abandoned.
    pub fn finish(self) {
        let (sender, thread) = self.disk;
        drop(sender);
        let _ = thread.join();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::jobs::Jobs;

    #[test]
    fn a_read_finds_earlier_saves_and_holds_up_no_later_one() {
        let folder = tempfile::tempdir().unwrap();
        let (workers, mut jobs) = (Workers::start(&DataDir::at(folder.path().into())).unwrap(), Jobs::default());
        let ((release, blocked), (report, found)) = (channel::<()>(), channel());
        jobs.on_disk(|data| data.write(&data.root().join("before"), "saved"));
        let _reading = jobs.read(move |data| {
            report.send(data.root().join("before").exists()).unwrap();
            blocked.recv()
        });
        jobs.on_disk(|data| data.write(&data.root().join("after"), "saved"));
        jobs.drain().for_each(|job| workers.run(job));

        workers.finish();
        assert!(found.recv().unwrap() && folder.path().join("after").exists());
        drop(release);
    }
}
