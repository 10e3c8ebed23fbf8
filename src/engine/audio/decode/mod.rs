//! Ogg Vorbis, WAV, FLAC and MP3 files, read at any frame.
//!
//! Opening a file only indexes its packets, which is quick and gives the exact length. Samples are decoded when they
//! are asked for, so music stays compressed in memory and a loop can jump straight to its start.

mod codebooks;
mod container;
mod downmix;
mod link;
mod loop_tags;
mod packets;
#[cfg(test)]
mod tests;
mod wave;

use std::ops::Range;

use super::StereoFrame;
use crate::base::Problem;
use crate::engine::content::{Bytes, Content, FileKind};
use link::ChainLink;
use loop_tags::LoopTags;
use packets::PacketSound;
use wave::Wave;

const MAX_MINUTES: f64 = 20.0;
const MAX_SAMPLE_RATE: u32 = 192_000;

/// What `popcade check` says of a sound. A chained file gives its first link's rate and channels.
#[derive(Debug)]
pub struct SoundInfo {
    pub sample_rate: u32,
    pub channels: u8,
    pub frames: u64,
    pub seconds: f64,
    /// Faults that do not stop the file from playing.
    pub warnings: Vec<Problem>,
}

/// Decodes a whole file as play does.
pub fn inspect(bytes: Bytes) -> Result<SoundInfo, Problem> {
    let mut decoder = Decoder::open(bytes)?;
    let (mut frames, mut lost_frames) = (0, 0);
    let seconds = seconds(&decoder.parts);
    for block in decoder.blocks(0..decoder.frames()) {
        frames += block.frames.len() as u64;
        lost_frames += if block.is_lost { block.frames.len() as u64 } else { 0 };
    }
    if lost_frames == frames {
        return Err(Problem::new("the sound is damaged: none of it can be decoded"));
    }
    if lost_frames > 0 {
        decoder.warnings.push(Problem::new(format!("{lost_frames} frames are damaged and play as silence")));
    }
    let (sample_rate, channels) = (decoder.sample_rate(), decoder.parts[0].channels());
    Ok(SoundInfo { sample_rate, channels, frames, seconds, warnings: decoder.warnings })
}

/// A run of frames from one packet. It carries its rate because a chained file can change rate midway.
#[derive(Clone)]
pub struct FrameBlock {
    pub sample_rate: u32,
    pub frames: Vec<StereoFrame>,
    /// The packet could not be decoded, and silence keeps its place.
    pub is_lost: bool,
}

pub struct Decoder {
    /// The parts are played one after another. There is at least one, and none is empty.
    parts: Vec<SoundPart>,
    loop_frames: Range<u64>,
    warnings: Vec<Problem>,
    /// The file's path, for messages.
    pub path: String,
}

enum SoundPart {
    Vorbis(Box<ChainLink>),
    Wave(Wave),
    Packets(PacketSound),
}

impl SoundPart {
    fn sample_rate(&self) -> u32 {
        match self {
            Self::Vorbis(link) => link.sample_rate(),
            Self::Wave(wave) => wave.sample_rate,
            Self::Packets(sound) => sound.sample_rate,
        }
    }

    fn channels(&self) -> u8 {
        match self {
            Self::Vorbis(link) => link.channels(),
            Self::Wave(wave) => wave.channels,
            Self::Packets(sound) => sound.channels,
        }
    }

    fn frames(&self) -> u64 {
        match self {
            Self::Vorbis(link) => link.frames(),
            Self::Wave(wave) => wave.frames(),
            Self::Packets(sound) => sound.frames(),
        }
    }

    fn read(&mut self, frames: Range<u64>) -> FrameBlock {
        match self {
            Self::Vorbis(link) => link.read(frames),
            Self::Wave(wave) => wave.read(frames),
            Self::Packets(sound) => sound.read(frames),
        }
    }
}

impl Decoder {
    /// Opens the topmost playable file that is `stem` with a sound's ending, reporting whatever is wrong with it.
    pub fn load(content: &Content, stem: &str) -> Option<Self> {
        let decoder = content
            .load(&FileKind::Sound.names(stem), |file, bytes| Ok(Self { path: file.path(), ..Self::open(bytes)? }))?;
        for warning in &decoder.warnings {
            content.report(warning.clone().in_file(&decoder.path));
        }
        Some(decoder)
    }

    /// Opens a sound, whose format is told by its contents and not by its name.
    pub fn open(bytes: Bytes) -> Result<Self, Problem> {
        let mut warnings = Vec::new();
        let (mut parts, tags) = if Wave::is(&bytes) {
            let tags = wave::marked_loop(&bytes, &mut warnings).map(LoopTags::marked).unwrap_or_default();
            let part = match Wave::is_compressed(&bytes) {
                true => SoundPart::Packets(PacketSound::open(bytes, &mut warnings)?.0),
                false => SoundPart::Wave(Wave::open(bytes.into_owned(), &mut warnings)?),
            };
            (vec![part], tags)
        } else if PacketSound::is_mp3_or_flac(&bytes) {
            PacketSound::open(bytes, &mut warnings).map(|(sound, tags)| (vec![SoundPart::Packets(sound)], tags))?
        } else {
            vorbis_parts(&bytes, &mut warnings)?
        };
        parts.retain(|part| part.frames() > 0);
        if parts.is_empty() {
            return Err(Problem::new("the file holds no sound"));
        }
        let seconds = seconds(&parts);
        if seconds > MAX_MINUTES * 60.0 {
            return Err(Problem::new(format!(
                "the sound lasts {seconds:.0} seconds; the limit is {MAX_MINUTES} minutes"
            )));
        }

        let frames = parts.iter().map(SoundPart::frames).sum();
        let loop_frames = tags.frames(frames, parts[0].sample_rate()).unwrap_or_else(|warning| {
            warnings.push(warning);
            0..frames
        });
        Ok(Self { parts, loop_frames, warnings, path: String::new() })
    }

    /// The rate at which the file begins.
    pub fn sample_rate(&self) -> u32 {
        self.parts[0].sample_rate()
    }

    pub fn frames(&self) -> u64 {
        self.parts.iter().map(SoundPart::frames).sum()
    }

    /// The part that repeats when the file is music. It is never empty.
    pub fn loop_frames(&self) -> Range<u64> {
        self.loop_frames.clone()
    }

    /// Decodes one block from the start of `frames`, and moves that start past it.
    pub fn take_block(&mut self, frames: &mut Range<u64>) -> Option<FrameBlock> {
        if frames.is_empty() {
            return None;
        }
        let mut part_start = 0;
        for part in &mut self.parts {
            if frames.start < part_start + part.frames() {
                let block = part.read(frames.start - part_start..part.frames().min(frames.end - part_start));
                frames.start += block.frames.len() as u64;
                return Some(block);
            }
            part_start += part.frames();
        }
        None
    }

    pub fn blocks(&mut self, mut frames: Range<u64>) -> impl Iterator<Item = FrameBlock> {
        std::iter::from_fn(move || self.take_block(&mut frames))
    }
}

fn seconds(parts: &[SoundPart]) -> f64 {
    parts.iter().map(|part| part.frames() as f64 / f64::from(part.sample_rate())).sum()
}

fn vorbis_parts(bytes: &[u8], warnings: &mut Vec<Problem>) -> Result<(Vec<SoundPart>, LoopTags), Problem> {
    let streams = container::vorbis_streams(bytes, warnings)?;
    let tags = streams[0].packets.get(1).map(|comments| LoopTags::read(comments)).unwrap_or_default();
    let mut parts = Vec::new();
    for stream in streams {
        let is_whole = stream.is_whole;
        match ChainLink::new(stream) {
            Ok(link) => parts.push(SoundPart::Vorbis(Box::new(link))),
            // A file cut short in a later link's headers still has its earlier links.
            Err(problem) if is_whole || parts.is_empty() => return Err(problem),
            Err(_) => {}
        }
    }
    Ok((parts, tags))
}

fn check_limits(channels: usize, rate: u32) -> Result<(), Problem> {
    let most = downmix::MAX_CHANNELS;
    if channels > most {
        return Err(Problem::new(format!("the sound has {channels} channels; the limit is {most} channels")));
    }
    if rate > MAX_SAMPLE_RATE {
        return Err(Problem::new(format!("the sample rate is {rate} Hz; the limit is {} kHz", MAX_SAMPLE_RATE / 1000)));
    }
    Ok(())
}
