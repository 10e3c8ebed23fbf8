//! Writes the file that `--record` names.

mod growing;

use std::sync::{Arc, Mutex, PoisonError};

pub use growing::GrowingReplay;

use crate::base::Problem;
use crate::base::output::{Output, OutputSeries};
use crate::game_api::{Services, Session};
use crate::sim::round::{Replay, TICKS_PER_SECOND};

/// A program that is killed outright gets no chance to save. So a recording is also extended this long after the last
/// time if something has happened since, and in any case once a second.
const CHECKPOINT_TICKS: u32 = TICKS_PER_SECOND / 10;

/// The tick and the count of events when a file was last written.
#[derive(Default)]
pub struct Checkpoints(Option<(u32, usize)>);

impl Checkpoints {
    /// Says whether the file is to be written now, and takes it that it then is.
    pub fn is_due(&mut self, session: &dyn Session) -> bool {
        let is_due = self.0.is_none_or(|(tick, events)| {
            session.ticks() - tick >= if events == session.events_seen() { TICKS_PER_SECOND } else { CHECKPOINT_TICKS }
        });
        if is_due {
            self.0 = (session.ticks() > 0).then(|| (session.ticks(), session.events_seen()));
        }
        is_due
    }
}

pub struct Recorder {
    file: Arc<Mutex<RecordedFile>>,
    checkpoints: Checkpoints,
}

impl Recorder {
    pub fn new(series: OutputSeries) -> Self {
        let file = Arc::new(Mutex::new(RecordedFile { series, output: None, growing: None }));
        Self { file, checkpoints: Checkpoints::default() }
    }

    pub fn checkpoint(&mut self, session: &dyn Session, cx: &mut Services) {
        if self.checkpoints.is_due(session) {
            self.queue(session, cx, RecordedFile::extend);
        }
    }

    pub fn save(&self, session: &dyn Session, cx: &mut Services) {
        self.queue(session, cx, RecordedFile::finish);
    }

    fn queue(
        &self,
        session: &dyn Session,
        cx: &mut Services,
        write: fn(&mut RecordedFile, Replay) -> Result<(), Problem>,
    ) {
        // A round that is left during its countdown is not worth an older recording.
        if session.ticks() > 0 {
            let (file, replay) = (self.file.clone(), session.replay());
            cx.write(move |_| write(&mut file.lock().unwrap_or_else(PoisonError::into_inner), replay));
        }
    }
}

/// One round's file, which only the disk's thread uses.
struct RecordedFile {
    series: OutputSeries,
    output: Option<Output>,
    growing: Option<GrowingReplay>,
}

impl RecordedFile {
    fn extend(&mut self, replay: Replay) -> Result<(), Problem> {
        let output = self.output()?;
        // A pipe cannot be changed in place, so it gets the replay once, at the end.
        let Some(path) = output.file() else { return Ok(()) };
        let grown = GrowingReplay::update(self.growing.take(), path, replay);
        self.growing = Some(grown.map_err(|error| Problem::unwritable(output.path(), error))?);
        Ok(())
    }

    fn finish(&mut self, replay: Replay) -> Result<(), Problem> {
        self.growing = None;
        self.output()?.write(replay.write())
    }

    fn output(&mut self) -> Result<Output, Problem> {
        let output = self.output.take().map_or_else(|| self.series.claim_next(), Ok)?;
        Ok(self.output.insert(output).clone())
    }
}
