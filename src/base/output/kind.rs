//! The kinds of file that commands write, and how each is recognised.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::base::text;

/// Every kind shows what it is within this many bytes.
const HEAD_BYTES: u64 = 4096;

/// Endings that promise a format. Any other, such as that of a temporary file, promises nothing.
const FORMAT_ENDINGS: [&str; 31] = [
    "png", "jpg", "jpeg", "gif", "webp", "bmp", "tif", "tiff", "avif", "svg", "wav", "mp3", "ogg", "oga", "opus",
    "flac", "m4a", "mp4", "mkv", "webm", "mov", "html", "htm", "pdf", "csv", "xlsx", "json", "jsonl", "toml", "zip",
    "gz",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputKind {
    Replay,
    FrameLog,
    Trace,
    StateLog,
    Report,
    Picture,
    Sound,
    Mod,
}

impl OutputKind {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Replay => "a replay",
            Self::FrameLog => "a Popcade frame log",
            Self::Trace => "a Popcade trace",
            Self::StateLog => "a state log",
            Self::Report => "a Popcade report",
            Self::Picture => "a PNG picture",
            Self::Sound => "a WAV sound",
            Self::Mod => "a zipped mod",
        }
    }

    /// The endings that a file of this kind may have, with the usual one first.
    pub(super) fn endings(self) -> &'static [&'static str] {
        match self {
            Self::Replay | Self::Trace => &["json"],
            Self::FrameLog => &["csv"],
            Self::StateLog => &["jsonl", "json"],
            Self::Report => &["html", "htm"],
            Self::Picture => &["png"],
            Self::Sound => &["wav"],
            Self::Mod => &["zip"],
        }
    }

    /// Whether the ending of `path` promises another format.
    pub(super) fn is_misnamed(self, path: &Path) -> bool {
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        FORMAT_ENDINGS.contains(&&*ending) && !self.endings().contains(&&*ending)
    }

    /// Judges by how the file begins, so that one which a crash has cut short still counts.
    pub(super) fn is_kind_of(self, file: &Path) -> io::Result<bool> {
        let mut head = Vec::new();
        File::open(file)?.take(HEAD_BYTES).read_to_end(&mut head)?;
        let is_text = |start: &str, marks: &[&str]| {
            let text = text::decode(&head);
            text.starts_with(start) && marks.iter().all(|mark| text.contains(mark))
        };
        Ok(match self {
            Self::Replay => is_text("{", &["\"format\"", "\"game\"", "\"rules\"", "\"seed\""]),
            Self::FrameLog => is_text("os,cpu,gpu,", &[",draw_list_ms,"]),
            Self::Trace => is_text("{", &["\"traceEvents\"", "\"Popcade\""]),
            Self::StateLog => is_text("{\"screen\":", &["\"focus\":"]),
            Self::Report => is_text("<!doctype html>", &["<title>Frame times: "]),
            Self::Picture => head.starts_with(b"\x89PNG\r\n\x1a\n"),
            Self::Sound => head.starts_with(b"RIFF") && head.get(8..12) == Some(b"WAVE"),
            Self::Mod => is_zipped_mod(file),
        })
    }
}

fn is_zipped_mod(file: &Path) -> bool {
    let Some(zip) = File::open(file).ok().and_then(|file| zip::ZipArchive::new(file).ok()) else { return false };
    let marks = ["mod.toml", "shaders/", "assets/", "levels/"];
    zip.file_names().flatten().any(|name| marks.iter().any(|mark| name.to_lowercase().starts_with(mark)))
}
