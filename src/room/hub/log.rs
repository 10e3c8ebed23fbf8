//! The log that every member reads. An entry's number counts from the opening of the room.

use std::time::Duration;

use crate::engine::net::MAX_FRAME_BYTES;
use crate::room::messages::{self, LogEntry};

/// A member is sent no more than so many entries beyond those that it has read.
const MOST_UNREAD: u32 = 4_000;

#[derive(Default)]
pub struct RoomLog {
    forgotten: u32,
    entries: Vec<LogEntry>,
    /// When each entry was logged, and how long it is when encoded.
    notes: Vec<(Duration, usize)>,
}

impl RoomLog {
    pub fn push(&mut self, entry: LogEntry, now: Duration) {
        self.notes.push((now, messages::encode(&entry).len()));
        self.entries.push(entry);
    }

    /// The number that the next entry will have.
    pub fn end(&self) -> u32 {
        self.forgotten + self.entries.len() as u32
    }

    /// How long the entry with this number has been waiting to be read.
    pub fn wait_of(&self, number: u32, now: Duration) -> Duration {
        self.notes.get((number - self.forgotten) as usize).map_or(Duration::ZERO, |&(logged_at, _)| now - logged_at)
    }

    /// As many entries from `first` on as fit in a frame, for a member who has `heard` so many.
    pub fn next_frame(&self, first: u32, heard: u32) -> &[LogEntry] {
        let (start, mut bytes) = ((first - self.forgotten) as usize, 0);
        let fits = |&&(_, length): &&(Duration, usize)| {
            bytes += length;
            bytes < MAX_FRAME_BYTES - 16
        };
        let count = self.notes[start..]
            .iter()
            .take((heard + MOST_UNREAD).saturating_sub(first) as usize)
            .take_while(fits)
            .count();
        &self.entries[start..start + count]
    }

    pub fn forget_before(&mut self, number: u32) {
        let count = (number - self.forgotten) as usize;
        self.entries.drain(..count);
        self.notes.drain(..count);
        self.forgotten = number;
    }
}
