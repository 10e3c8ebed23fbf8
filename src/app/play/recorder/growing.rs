//! A replay file that is extended in place, and is a whole replay whenever the program is killed.
//!
//! Its two lists end in blank room, which new items overwrite. The ending is written after them, and `"recording": true`
//! tells the reader to ignore whatever the ending does not cover yet. When a list is full, the file is replaced by one
//! with twice the room, so the bytes that are written stay in proportion to the replay.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::mem::take;
use std::path::Path;

use serde::Serialize;
use serde_json::{Map, Value};

use crate::base::write_atomically;
use crate::sim::round::{Checksum, Replay, ReplayEnding, TimedInput};

/// A kill can cut a write short, but only where a page of the system's cache ends. So no item lies across a page's end.
const PAGE: usize = 4096;
/// The most room that a list gets at a time, so that blanks cannot take a file far towards the limit of its size.
const MAX_ROOM: usize = 4 << 20;
const START: &str = "{\"recording\":true,\"ending\":";
/// Room for the longest ending. It lies in the first page.
const ENDING_BYTES: usize = 96;

/// Bytes, and where they go in the file.
type Patch = (usize, Vec<u8>);

pub struct GrowingReplay {
    file: File,
    layout: RecordingLayout,
}

impl GrowingReplay {
    /// Makes the file at `path` hold `replay`, which continues the one that `earlier` has written there.
    pub fn update(earlier: Option<Self>, path: &Path, replay: Replay) -> io::Result<Self> {
        let parts = ReplayParts::of(replay)?;
        if let Some(mut growing) = earlier
            && let Some(patches) = growing.layout.extend(&parts)
        {
            for (offset, bytes) in patches {
                growing.file.seek(SeekFrom::Start(offset as u64))?;
                growing.file.write_all(&bytes)?;
            }
            return Ok(growing);
        }
        let (layout, bytes) = RecordingLayout::new(parts);
        write_atomically(path, &bytes)?;
        Ok(Self { file: File::options().write(true).open(path)?, layout })
    }
}

struct ReplayParts {
    /// The fields that do not change during a round.
    header: Map<String, Value>,
    ending: ReplayEnding,
    checksums: Vec<Checksum>,
    inputs: Vec<TimedInput>,
}

impl ReplayParts {
    fn of(mut replay: Replay) -> io::Result<Self> {
        let (checksums, inputs) = (take(&mut replay.checksums), take(&mut replay.inputs));
        let mut header: Map<_, _> = serde_json::from_value(serde_json::to_value(&replay)?)?;
        header.retain(|key, _| !["ending", "checksums", "inputs"].contains(&key.as_str()));
        Ok(Self { header, ending: replay.ending, checksums, inputs })
    }

    fn padded_ending(&self) -> Vec<u8> {
        format!("{:ENDING_BYTES$}", json(&self.ending)).into_bytes()
    }
}

/// Where things are in the file.
struct RecordingLayout {
    header: Map<String, Value>,
    checksums: ListRoom,
    inputs: ListRoom,
}

impl RecordingLayout {
    /// Also gives the whole file.
    fn new(parts: ReplayParts) -> (Self, Vec<u8>) {
        let mut bytes = [START.as_bytes(), &parts.padded_ending()].concat();
        for (key, value) in &parts.header {
            bytes.extend(format!(",\n{}:{value}", json(key)).bytes());
        }
        let checksums = ListRoom::write(&mut bytes, "checksums", &parts.checksums);
        let inputs = ListRoom::write(&mut bytes, "inputs", &parts.inputs);
        bytes.extend(b"}\n");
        (Self { header: parts.header, checksums, inputs }, bytes)
    }

    /// The writes that bring the file up to date, in order. None if it has to be laid out anew.
    fn extend(&mut self, parts: &ReplayParts) -> Option<[Patch; 3]> {
        (self.header == parts.header).then_some(())?;
        let ending = (START.len(), parts.padded_ending());
        Some([self.checksums.extend(&parts.checksums)?, self.inputs.extend(&parts.inputs)?, ending])
    }
}

/// A list's items so far, and the blanks that follow them.
struct ListRoom {
    count: usize,
    blanks: std::ops::Range<usize>,
}

impl ListRoom {
    fn write(bytes: &mut Vec<u8>, key: &str, items: &[impl Serialize]) -> Self {
        bytes.extend(format!(",\n\"{key}\":[").bytes());
        let written = encode(items, 0, bytes.len());
        bytes.extend(&written);
        let blanks = bytes.len()..bytes.len() + written.len().clamp(PAGE, MAX_ROOM);
        bytes.resize(blanks.end, b' ');
        bytes.push(b']');
        Self { count: items.len(), blanks }
    }

    fn extend(&mut self, items: &[impl Serialize]) -> Option<Patch> {
        let offset = self.blanks.start;
        let bytes = encode(items.get(self.count..)?, self.count, offset);
        (self.count, self.blanks.start) = (items.len(), offset + bytes.len());
        (self.blanks.start <= self.blanks.end).then_some((offset, bytes))
    }
}

/// Items that follow `count` others, and begin at `offset` in the file.
fn encode(items: &[impl Serialize], count: usize, offset: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    for (index, item) in (count..).zip(items) {
        let text = format!("{}\n{}", if index == 0 { "" } else { "," }, json(item));
        let left_in_page = PAGE - (offset + bytes.len()) % PAGE;
        if text.len() > left_in_page {
            bytes.resize(bytes.len() + left_in_page, b' ');
        }
        bytes.extend(text.bytes());
    }
    bytes
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a replay is plain data")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::round::{Action, Control, MAX_TICKS, RoundState, TICKS_PER_SECOND};

    /// A round with an input every `gap` ticks, as it stands after `ticks`.
    fn replay(ticks: u32, gap: usize) -> Replay {
        let checksum = |number: u32| serde_json::from_value(format!("{number:016x}").into()).unwrap();
        let input =
            |tick| TimedInput { tick, input: Control::Action { action: Action::Fire, down: tick % 2 == 0 }.by(0) };
        Replay {
            ending: ReplayEnding { ticks, state: RoundState::Playing, score: ticks.into(), checksum: checksum(ticks) },
            checksums: (0..ticks / TICKS_PER_SECOND).map(checksum).collect(),
            inputs: (0..ticks).step_by(gap).map(input).collect(),
            ..Replay::read(include_str!("../../../../tests/formats/v1/hero/replay.json")).unwrap()
        }
    }

    fn parts(replay: &Replay) -> ReplayParts {
        ReplayParts::of(replay.clone()).unwrap()
    }

    #[test]
    fn a_kill_at_any_point_of_any_write_leaves_the_last_checkpoint_or_the_new_one() {
        let mut before = replay(1, 2);
        let ((mut layout, mut file), mut torn_writes) = (RecordingLayout::new(parts(&before)), 0);
        let read = |file: &[u8]| Replay::read(str::from_utf8(file).unwrap()).unwrap();
        for after in (1..40).map(|step| replay(step * 50, 2)) {
            match layout.extend(&parts(&after)) {
                None => (layout, file) = RecordingLayout::new(parts(&after)),
                Some(patches) => {
                    for (offset, bytes) in patches {
                        let (first_page, rest) = bytes.split_at(bytes.len().min(PAGE - offset % PAGE));
                        assert_eq!(read(&file), before);
                        file[offset..][..first_page.len()].copy_from_slice(first_page);
                        if !rest.is_empty() {
                            assert_eq!(read(&file), before);
                            torn_writes += 1;
                        }
                        file[offset..][..bytes.len()].copy_from_slice(&bytes);
                    }
                }
            }
            assert_eq!(read(&file), after);
            before = after;
        }
        assert!(torn_writes > 1);
    }

    #[test]
    fn the_bytes_written_are_in_proportion_to_the_replay() {
        for seconds in [60, 240] {
            let (mut layout, file) = RecordingLayout::new(parts(&replay(1, 12)));
            let mut written = file.len();
            for parts in (1..=seconds).map(|second| parts(&replay(second * TICKS_PER_SECOND, 12))) {
                written += match layout.extend(&parts) {
                    Some(patches) => patches.iter().map(|(_, bytes)| bytes.len()).sum(),
                    None => {
                        let (new_layout, file) = RecordingLayout::new(parts);
                        layout = new_layout;
                        file.len()
                    }
                };
            }
            let size = replay(seconds * TICKS_PER_SECOND, 12).write().len();
            assert!(written < 5 * size, "{written} bytes for a replay of {size}");
        }
    }

    #[test]
    fn the_longest_ending_fits_its_room() {
        let ending = ReplayEnding { ticks: MAX_TICKS, score: i64::MIN, ..replay(1, 1).ending };
        assert!(json(&ending).len() <= ENDING_BYTES);
    }

    #[test]
    fn the_file_on_disk_follows_the_round() {
        let (folder, mut growing) = (tempfile::tempdir().unwrap(), None);
        let path = folder.path().join("round.json");
        for replay in [1, 130, 131, 2000, 2200].map(|ticks| replay(ticks, 3)) {
            growing = Some(GrowingReplay::update(growing, &path, replay.clone()).unwrap());
            assert_eq!(Replay::open(&path).unwrap(), replay);
        }
    }
}
