//! The data folder, and the only way that anything in it is changed.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;

use crate::base::Problem;

#[derive(Clone, Debug)]
enum DataAccess {
    Write,
    /// Changes are dropped, for commands that only read.
    ReadOnly,
    /// Nothing is read or written.
    Absent,
    /// Tests may run as root, whom no permission stops. The number counts the changes that still succeed.
    #[cfg(test)]
    Fail(io::ErrorKind, std::sync::Arc<std::sync::atomic::AtomicIsize>),
}

#[derive(Clone, Debug)]
pub struct DataDir {
    root: PathBuf,
    access: DataAccess,
}

impl DataDir {
    pub fn at(root: PathBuf) -> Self {
        Self { root, access: DataAccess::Write }
    }

    /// The data folder in the system's usual place for a program's data.
    pub fn usual() -> Result<Self, Problem> {
        let system = etcetera::base_strategy::choose_native_strategy()
            .map_err(|_| Problem::new("there is no home folder to keep data in; name one with --data-dir"))?;
        Ok(Self::at(system.data_dir().join("popcade")))
    }

    /// No data folder at all, for a run that must be the same on every machine.
    pub fn absent() -> Self {
        Self { root: PathBuf::new(), access: DataAccess::Absent }
    }

    pub fn is_absent(&self) -> bool {
        matches!(self.access, DataAccess::Absent)
    }

    pub fn is_read_only(&self) -> bool {
        matches!(self.access, DataAccess::ReadOnly)
    }

    pub fn read_only(self) -> Self {
        Self { access: DataAccess::ReadOnly, ..self }
    }

    #[cfg(test)]
    pub fn failing(self, kind: io::ErrorKind) -> Self {
        self.failing_after(0, kind)
    }

    #[cfg(test)]
    pub fn failing_after(self, changes: isize, kind: io::ErrorKind) -> Self {
        Self { access: DataAccess::Fail(kind, std::sync::Arc::new(changes.into())), ..self }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn mods(&self) -> PathBuf {
        self.root.join("mods")
    }

    pub fn removed_mods(&self) -> PathBuf {
        self.root().join("removed-mods")
    }

    pub fn levels(&self) -> PathBuf {
        self.root.join("levels")
    }

    pub fn logs(&self) -> PathBuf {
        self.root.join("logs")
    }

    pub fn screenshots(&self) -> PathBuf {
        self.root.join("screenshots")
    }

    /// `file` comes from the profile, which anyone can edit, so it is kept from leaving the folder.
    pub fn replay_path(&self, file: &str) -> PathBuf {
        self.replays().join(Path::new(file).file_name().unwrap_or_default())
    }

    pub fn replays(&self) -> PathBuf {
        self.root.join("replays")
    }

    /// Locks the folder against other copies of the program until the result is dropped, or this process dies.
    pub fn lock(&self) -> Result<Option<File>, Problem> {
        let (path, mut held) = (self.root.join(".lock"), None);
        self.change(&self.root, || {
            fs::create_dir_all(&self.root)?;
            let file = File::options().create(true).append(true).read(true).open(&path)?;
            match file.lock() {
                // Saving without a lock is better than not saving, on a file system that has none.
                Err(error) if error.kind() != io::ErrorKind::Unsupported => return Err(error),
                _ => held = Some(file),
            }
            Ok(())
        })?;
        Ok(held)
    }

    pub fn write(&self, path: &Path, contents: &(impl AsRef<[u8]> + ?Sized)) -> Result<(), Problem> {
        self.change(path, || write_atomically(path, contents.as_ref()))
    }

    pub fn make_folder(&self, path: &Path) -> Result<(), Problem> {
        self.change(path, || fs::create_dir_all(path))
    }

    /// Moves a file or folder, but never onto another.
    pub fn rename(&self, from: &Path, to: &Path) -> Result<(), Problem> {
        self.change(to, || match to.symlink_metadata() {
            Ok(_) => Err(io::ErrorKind::AlreadyExists.into()),
            Err(_) => to.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::rename(from, to)),
        })
    }

    pub fn remove(&self, path: &Path) -> Result<(), Problem> {
        self.change(path, || match fs::remove_file(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            outcome => outcome,
        })
    }

    fn change(&self, path: &Path, change: impl FnOnce() -> io::Result<()>) -> Result<(), Problem> {
        let outcome = match &self.access {
            DataAccess::Write => change(),
            DataAccess::ReadOnly | DataAccess::Absent => Ok(()),
            #[cfg(test)]
            DataAccess::Fail(kind, left) => match left.fetch_sub(1, std::sync::atomic::Ordering::Relaxed) {
                1.. => change(),
                _ => Err((*kind).into()),
            },
        };
        outcome.map_err(|error| Problem::unwritable(path, error))
    }
}

/// Writes by temporary file, sync and rename, so that a crash leaves the old file or the new one, whole.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A rename would put a file in place of a device or a pipe, and of a link instead of its target.
    if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
        return fs::write(path, bytes);
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}
