//! A mod that is a zip. Nothing of it is ever written to disk.

use std::io::{self, Read, Seek, SeekFrom};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use zip::ZipArchive;
use zip::result::ZipError;

use super::layout::{ListedFile, Listing, is_junk, too_many_files};
use crate::base::Problem;
use crate::base::text::SizeLimit;

/// The most that is read of a zip's directory. It is several times what the largest allowed mod needs.
const MAX_DIRECTORY_BYTES: u64 = 16 << 20;

pub trait ReadSeek: Read + Seek + Send + 'static {}
impl<T: Read + Seek + Send + 'static> ReadSeek for T {}

/// Lets only so much be read, since the `zip` crate takes in the whole list of files before they can be counted.
struct LimitedReader {
    reader: Box<dyn ReadSeek>,
    bytes_left: Arc<AtomicU64>,
}

impl Read for LimitedReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.bytes_left.load(Relaxed);
        let length = (&mut self.reader).take(left).read(buffer)?;
        self.bytes_left.store(left - length as u64, Relaxed);
        Ok(length)
    }
}

impl Seek for LimitedReader {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.reader.seek(to)
    }
}

pub struct Archive(Mutex<ZipArchive<LimitedReader>>);

impl Archive {
    pub fn open(reader: impl ReadSeek) -> Result<(Self, Listing), Problem> {
        let bytes_left = Arc::new(AtomicU64::new(MAX_DIRECTORY_BYTES));
        let opened = ZipArchive::new(LimitedReader { reader: Box::new(reader), bytes_left: bytes_left.clone() });
        if bytes_left.swap(u64::MAX, Relaxed) == 0 {
            return Err(Problem::new(format!("this zip is damaged or lists too much; {}", too_many_files())));
        }
        let (archive, mut listing) = (opened.map_err(damaged)?, Listing::default());
        for index in 0..archive.len() {
            let entry = archive.by_index_data(index).map_err(damaged)?;
            let written = entry.name().map_err(damaged)?.replace('\\', "/");
            let parts: Vec<_> = written.split('/').filter(|part| !["", "."].contains(part)).collect();
            let is_outside = written.starts_with('/') || parts.iter().any(|part| *part == ".." || part.contains(':'));
            if is_outside {
                listing.leave_out(written, "its path leads out of the mod")?;
            } else if written.ends_with('/') || parts.is_empty() || parts.iter().any(|part| is_junk(part)) {
                continue;
            } else if entry.is_symlink() {
                listing.leave_out(written, "it is a link")?;
            } else {
                let (length, crc) = (entry.size(), u64::from(entry.crc32()));
                listing.add(ListedFile { path: parts.join("/"), index, length, stamp: length << 32 | crc })?;
            }
        }
        Ok((Self(Mutex::new(archive)), listing))
    }

    pub fn read(&self, item: &ListedFile, limit: SizeLimit) -> Result<Vec<u8>, Problem> {
        limit.check(item.length)?;
        let (mut archive, mut bytes) = (self.0.lock().unwrap_or_else(PoisonError::into_inner), Vec::new());
        let entry = archive
            .by_index(item.index)
            .map_err(|_| Problem::new("cannot be unpacked; zip it with Deflate, Deflate64 or LZMA, and no password"))?;
        // The size that a zip states need not be true.
        entry.take(item.length + 1).read_to_end(&mut bytes).map_err(Problem::unreadable)?;
        if bytes.len() as u64 != item.length {
            return Err(Problem::new("it unpacks to another size than the zip states"));
        }
        Ok(bytes)
    }
}

fn damaged(_: ZipError) -> Problem {
    Problem::new("this is not a zip, or is damaged or cut short")
}
