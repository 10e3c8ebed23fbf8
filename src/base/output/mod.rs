//! The files that commands write where the user says. Each is claimed before any work, and is not touched until there
//! is something to write.

mod kind;
mod series;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

pub use kind::OutputKind;
pub use series::OutputSeries;

use crate::base::{Problem, write_atomically};

/// The most links that are followed in a path. Linux also takes more for a loop.
const MAX_LINKS: u32 = 40;

/// An output that would destroy something, or is misnamed. The command line is at fault.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct RefusedOutput(String);

/// All that one command reads and writes.
#[derive(Default)]
pub struct Outputs {
    /// `--force`, which lifts the rules about a file's kind and ending, but not those about inputs and other outputs.
    force: bool,
    /// Existing files that no further output may be, with their lengths and what they are.
    protected: Vec<(PathBuf, u64, String)>,
    /// The option that has claimed each path.
    claimed: HashMap<PathBuf, &'static str>,
}

impl Outputs {
    pub fn new(force: bool) -> Self {
        Self { force, ..Self::default() }
    }

    /// Notes the command's inputs.
    pub fn reading(mut self, inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        inputs.into_iter().for_each(|input| self.protect(input.as_ref(), "this command reads"));
        self
    }

    /// Fails with a [`RefusedOutput`], or with a [`Problem`] if nothing can be written there.
    pub fn claim(&mut self, option: &'static str, path: &Path, kind: OutputKind) -> anyhow::Result<Output> {
        let output = Output { path: path.to_owned(), destination: Destination::of(path) };
        // A device or a pipe holds nothing to lose, and can take any number of outputs.
        let Destination::File(file) = &output.destination else { return Ok(output) };
        let refuse = |why: String| Err(RefusedOutput(format!("{option} {why}")).into());
        let (shown, length) = (path.display(), length_of(file));

        // Only a file of the same length can be the same file, so that few have to be opened.
        let is_same = |other: &Path| same_file::is_same_file(other, file).unwrap_or(false);
        if let Some((other, _, role)) =
            self.protected.iter().find(|(other, own, _)| Some(*own) == length && is_same(other))
        {
            return refuse(format!("would overwrite {}, which {role}", other.display()));
        }
        if let Some(other) = self.claimed.get(&comparable(file)) {
            return refuse(format!("would overwrite {shown}, which {other} writes"));
        }
        let (name, unwritable) = (kind.name(), |error| Problem::unwritable(path, error));
        if !self.force && length > Some(0) && !kind.is_kind_of(file).map_err(unwritable)? {
            return refuse(format!("would overwrite {shown}, which is not {name}; name another file, or add --force"));
        }
        if !self.force && kind.is_misnamed(path) {
            return refuse(format!("writes {name}, so {shown} should end in .{}", kind.endings()[0]));
        }
        check_writable(file, kind).map_err(unwritable)?;

        self.claimed.insert(comparable(file), option);
        // Pictures come in thousands, and are put in place by renaming, which cannot harm a hard link.
        if kind != OutputKind::Picture {
            self.protect(file, &format!("{option} writes"));
        }
        Ok(output)
    }

    /// Like [`Self::claim`], for an option that may not have been given.
    pub fn claim_if_named(
        &mut self,
        option: &'static str,
        path: Option<&Path>,
        kind: OutputKind,
    ) -> anyhow::Result<Option<Output>> {
        path.map(|path| self.claim(option, path, kind)).transpose()
    }

    fn protect(&mut self, path: &Path, role: &str) {
        self.protected.extend(length_of(path).map(|length| (path.to_owned(), length, role.to_owned())));
    }
}

/// A file or device that has been claimed, and may be written.
#[derive(Clone, Debug)]
pub struct Output {
    /// The path as the user wrote it.
    path: PathBuf,
    destination: Destination,
}

#[derive(Clone, Debug, PartialEq)]
enum Destination {
    /// A file, by its path with every link followed.
    File(PathBuf),
    /// A device or a pipe.
    Device,
    StandardOutput,
    StandardError,
}

impl Destination {
    fn of(path: &Path) -> Self {
        // The shell may have sent standard output or error to a file, which is then to be added to and not replaced.
        match path.to_str() {
            Some("/dev/stdout" | "/dev/fd/1" | "/proc/self/fd/1") => Self::StandardOutput,
            Some("/dev/stderr" | "/dev/fd/2" | "/proc/self/fd/2") => Self::StandardError,
            _ if fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir()) => Self::Device,
            _ => Self::File(resolve(path, &mut { MAX_LINKS })),
        }
    }
}

impl Output {
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The file that is written, or none for a device or a pipe.
    pub fn file(&self) -> Option<&Path> {
        if let Destination::File(file) = &self.destination { Some(file) } else { None }
    }

    pub fn is_standard_output(&self) -> bool {
        self.destination == Destination::StandardOutput
    }

    /// Replaces the output's contents. A failure leaves the old file whole.
    pub fn write(&self, contents: impl AsRef<[u8]>) -> Result<(), Problem> {
        tracing::debug!(path = %self.path.display(), bytes = contents.as_ref().len(), "writing");
        let written = match self.file() {
            Some(file) => write_atomically(file, contents.as_ref()),
            None => {
                self.open().and_then(|mut device| device.write_all(contents.as_ref()).and_then(|()| device.flush()))
            }
        };
        written.map_err(|error| Problem::unwritable(&self.path, error))
    }

    /// Opens the output as a stream, for a log that is read as it grows.
    pub fn into_stream(self) -> OutputStream {
        OutputStream { output: self, writer: None }
    }

    fn open(&self) -> io::Result<Box<dyn Write + Send>> {
        Ok(match &self.destination {
            Destination::File(file) => {
                fs::create_dir_all(file.parent().unwrap_or(file))?;
                Box::new(File::create(file)?)
            }
            Destination::Device => Box::new(File::options().write(true).open(&self.path)?),
            Destination::StandardOutput => Box::new(io::stdout()),
            Destination::StandardError => Box::new(io::stderr()),
        })
    }
}

/// An output that is written bit by bit. Its file is created or emptied only when the first bytes come.
pub struct OutputStream {
    output: Output,
    writer: Option<Box<dyn Write + Send>>,
}

impl Write for OutputStream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &mut self.writer {
            Some(writer) => writer.write(bytes),
            None => self.writer.insert(self.output.open()?).write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.as_mut().map_or(Ok(()), Write::flush)
    }
}

/// The length of the file at `path`, or none for anything but a plain file.
fn length_of(path: &Path) -> Option<u64> {
    fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|found| found.len())
}

/// Like `canonicalize`, but also for a path, or a link's target, that does not exist yet.
fn resolve(path: &Path, links_left: &mut u32) -> PathBuf {
    let mut resolved = PathBuf::new();
    for part in std::path::absolute(path).as_deref().unwrap_or(path).components() {
        match part {
            Component::ParentDir => _ = resolved.pop(),
            Component::Normal(name) => {
                let next = resolved.join(name);
                resolved = next.canonicalize().unwrap_or_else(|_| match next.read_link() {
                    Ok(target) if *links_left > 0 => {
                        *links_left -= 1;
                        resolve(&resolved.join(target), links_left)
                    }
                    _ => next,
                });
            }
            _ => resolved.push(part),
        }
    }
    resolved
}

/// `file` in a form that can be compared, since the usual file systems of Windows and macOS ignore letter case.
fn comparable(file: &Path) -> PathBuf {
    if cfg!(any(windows, target_os = "macos")) { file.to_string_lossy().to_lowercase().into() } else { file.to_owned() }
}

/// Finds now what would otherwise fail after the work, and changes nothing.
fn check_writable(file: &Path, kind: OutputKind) -> io::Result<()> {
    match file.ancestors().find(|path| path.exists()) {
        Some(existing) if existing == file => File::options().append(true).open(file).map(drop),
        Some(existing) if !existing.is_dir() => Err(io::ErrorKind::NotADirectory.into()),
        // The first of many pictures is written at once, and so needs no trial.
        Some(folder) if kind != OutputKind::Picture => AtomicWriteFile::open(folder.join("popcade-trial"))?.discard(),
        _ => Ok(()),
    }
}
