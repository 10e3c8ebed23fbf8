//! Tells the next start that this run died with mods on.
//!
//! Each run keeps a locked file that names its mods, and removes it when it ends well. The system releases the lock
//! however a program dies, so a file that is there and not locked is a crash, and another running copy is not.
//!
//! Windows ends a program at shutdown with no event that winit passes on. A player must leave the window to shut down,
//! so the file is also removed while the window is in the background.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

const PREFIX: &str = "running-with-mods-";

pub struct CrashMarker {
    folder: PathBuf,
    marker: Option<(File, PathBuf)>,
    named: Vec<String>,
    expects_shutdown: bool,
}

impl CrashMarker {
    /// Begins this run's marker. It also gives the mods that were on in runs that crashed. They are given only once.
    pub fn begin(folder: &Path) -> (Self, BTreeSet<String>) {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let markers = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(PREFIX));
        let suspects = markers.filter_map(|marker| take_if_abandoned(&marker.path())).flatten().collect();
        (Self { folder: folder.to_owned(), marker: None, named: Vec::new(), expects_shutdown: false }, suspects)
    }

    /// Records which mods are on. A folder that cannot be written costs only the offer after a crash, so failures are
    /// passed over.
    pub fn name(&mut self, mods: Vec<String>) {
        if mods == self.named {
            return;
        }
        self.named = mods;
        self.update_marker();
    }

    /// While a shutdown is expected, a sudden end does not count as a crash.
    pub fn expect_shutdown(&mut self, is_expected: bool) {
        if std::mem::replace(&mut self.expects_shutdown, is_expected) != is_expected {
            self.update_marker();
        }
    }

    fn update_marker(&mut self) {
        if !self.named.is_empty() && !self.expects_shutdown {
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
        file.set_len(0)?;
        file.rewind()?;
        file.write_all(&serde_json::to_vec(&self.named)?)?;
        // The marker must reach the disk now, since a shader can take the whole machine down.
        file.sync_data()
    }
}

fn take_if_abandoned(path: &Path) -> Option<Vec<String>> {
    let file = File::open(path).ok()?;
    if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
        return None;
    }
    let mods = serde_json::from_reader(&file).ok();
    drop(file);
    fs::remove_file(path).ok().and(mods)
}
