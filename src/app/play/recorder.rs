//! Writes the file that `--record` names.

use std::path::{Path, PathBuf};

use crate::kit::{Context, Session};
use crate::round::TICKS_PER_SECOND;

/// A program that is killed outright gets no chance to save. So a recording is also written this long after the last
/// if something has happened since, and in any case once a second.
const CHECKPOINT_TICKS: u32 = TICKS_PER_SECOND / 10;

pub struct Recorder {
    path: PathBuf,
    /// The tick and the count of events when it was last written.
    written: Option<(u32, usize)>,
}

impl Recorder {
    /// The first round goes to the named file, and later ones to `NAME-2`, `NAME-3` and so on.
    pub fn begin(cx: &mut Context) -> Option<Self> {
        let (path, rounds) = cx.recording.as_mut()?;
        *rounds += 1;
        Some(Self { path: if *rounds == 1 { path.clone() } else { numbered(path, *rounds) }, written: None })
    }

    pub fn checkpoint(&mut self, session: &dyn Session, cx: &mut Context) {
        let is_due = |(tick, events)| {
            session.ticks() - tick >= if events == session.events_seen() { TICKS_PER_SECOND } else { CHECKPOINT_TICKS }
        };
        if self.written.is_none_or(is_due) {
            self.written = Some((session.ticks(), session.events_seen()));
            self.save(session, cx);
        }
    }

    pub fn save(&self, session: &dyn Session, cx: &mut Context) {
        let (path, replay) = (self.path.clone(), session.replay());
        cx.write(move |data| data.write(&path, &replay.write()));
    }
}

fn numbered(path: &Path, number: u32) -> PathBuf {
    let mut file = path.file_stem().unwrap_or_default().to_owned();
    file.push(format!("-{number}"));
    if let Some(ending) = path.extension() {
        file.push(".");
        file.push(ending);
    }
    path.with_file_name(file)
}
