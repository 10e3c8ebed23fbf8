//! Tells the next start that this run died with mods on.
//!
//! Each run keeps a locked file that names its mods, and removes it when it ends well. The system releases the lock
//! however a program dies, so a file that is there and not locked is a crash, and another running copy is not.
//!
//! Windows ends a program at shutdown with no event that winit passes on, and a power cut gives no warning anywhere. So
//! the file also says since when the mods have run steadily. If they were steady and the user has signed in since, the
//! computer ended the run. A mod that freezes the computer does so before it is steady, and still counts.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::Deserialize;
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

const PREFIX: &str = "running-with-mods-";

pub struct CrashMarker {
    folder: PathBuf,
    marker: Option<(File, PathBuf)>,
    named: Vec<String>,
    /// In seconds since 1970, UTC.
    steady_since: Option<u64>,
}

impl CrashMarker {
    /// Begins this run's marker. It also gives the mods that were on in runs that crashed. They are given only once.
    pub fn begin(folder: &Path) -> (Self, BTreeSet<String>) {
        Self::begin_in_session(folder, signed_in_at)
    }

    /// `signed_in_at` is slow, and is called only for a marker that was left behind.
    pub(super) fn begin_in_session(folder: &Path, signed_in_at: impl Fn() -> Option<u64>) -> (Self, BTreeSet<String>) {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let markers = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(PREFIX));
        let ended_with_session = |steady_since| signed_in_at().is_some_and(|signed_in| signed_in > steady_since);
        let abandoned = markers.filter_map(|marker| take_if_abandoned(&marker.path()));
        let crashes = abandoned.filter(|(_, steady_since)| !steady_since.is_some_and(ended_with_session));
        let suspects = crashes.flat_map(|(mods, _)| mods).collect();
        (Self { folder: folder.to_owned(), marker: None, named: Vec::new(), steady_since: None }, suspects)
    }

    /// Records which mods are on. A folder that cannot be written costs only the offer after a crash, so failures are
    /// passed over.
    pub fn name(&mut self, mods: Vec<String>) {
        if mods == self.named {
            return;
        }
        (self.named, self.steady_since) = (mods, None);
        self.update_marker();
    }

    /// Records whether the mods have run for a while with nothing new and nothing wrong.
    pub fn set_steady(&mut self, is_steady: bool) {
        if self.steady_since.is_some() != is_steady {
            self.steady_since = is_steady.then(|| SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs());
            self.update_marker();
        }
    }

    fn update_marker(&mut self) {
        if !self.named.is_empty() {
            let _ = self.write();
        } else if let Some((_locked, path)) = self.marker.take() {
            let _ = fs::remove_file(path);
        }
    }

    fn write(&mut self) -> io::Result<()> {
        let (file, _) = match &mut self.marker {
            Some(marker) => marker,
            empty => {
                let path = self.folder.join(format!("{PREFIX}{}", std::process::id()));
                fs::create_dir_all(&self.folder)?;
                let file = File::create(&path)?;
                let _ = file.try_lock();
                empty.insert((file, path))
            }
        };
        let text = format!("{}\n{}", serde_json::to_string(&self.named)?, serde_json::to_string(&self.steady_since)?);
        file.rewind()?;
        file.write_all(text.as_bytes())?;
        file.set_len(text.len() as u64)?;
        // The marker must reach the disk now, since a shader can take the whole machine down.
        file.sync_data()
    }
}

/// The mods that the marker names, and since when they were steady.
fn take_if_abandoned(path: &Path) -> Option<(Vec<String>, Option<u64>)> {
    let file = File::open(path).ok()?;
    if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
        return None;
    }
    let mut values = serde_json::Deserializer::from_reader(file);
    let (mods, steady_since) = (Vec::deserialize(&mut values), u64::deserialize(&mut values));
    drop(values);
    fs::remove_file(path).ok()?;
    Some((mods.ok()?, steady_since.ok()))
}

/// When the oldest of this user's processes began. The boot time would not do: signing out leaves it as it is, and so
/// does a shutdown with Windows's Fast Startup.
pub(super) fn signed_in_at() -> Option<u64> {
    let (mut system, wanted) = (System::new(), ProcessRefreshKind::nothing().with_user(UpdateKind::Always));
    system.refresh_processes_specifics(ProcessesToUpdate::All, false, wanted);
    let user = system.process(sysinfo::get_current_pid().ok()?)?.user_id()?;
    let own = system.processes().values().filter(|process| process.user_id() == Some(user));
    // A time that cannot be read is given as 0.
    own.map(|process| process.start_time()).filter(|&time| time > 0).min()
}
