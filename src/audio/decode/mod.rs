//! Ogg Vorbis files, read at any frame.
//!
//! Opening a file only indexes its packets, which is quick and gives the exact length. Samples are decoded when they
//! are asked for, so music stays compressed in memory and a loop can jump straight to its start.

mod codebooks;
mod container;
mod downmix;
mod link;
mod loop_tags;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::Frame;
use crate::content::{Bytes, Content};
use crate::problem::Problem;
use link::Link;
use loop_tags::LoopTags;

const MAX_MINUTES: f64 = 20.0;

/// What `popcade check` says of a sound. A chained file gives its first link's rate and channels.
#[derive(Debug)]
pub struct SoundInfo {
    pub sample_rate: u32,
    pub channels: u8,
    pub frames: u64,
    /// Faults that do not stop the file from playing.
    pub warnings: Vec<Problem>,
}

/// Decodes a whole file as play does.
pub fn inspect(bytes: Bytes) -> Result<SoundInfo, Problem> {
    let mut decoder = Decoder::open(&bytes)?;
    let (mut frames, mut lost_frames) = (0, 0);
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
    let (sample_rate, channels) = (decoder.sample_rate(), decoder.links[0].channels());
    Ok(SoundInfo { sample_rate, channels, frames, warnings: decoder.warnings })
}

/// A run of frames from one packet. It carries its rate because a chained file can change rate midway.
#[derive(Clone)]
pub struct Block {
    pub sample_rate: u32,
    pub frames: Vec<Frame>,
    /// The packet could not be decoded, and silence keeps its place.
    pub is_lost: bool,
}

pub struct Decoder {
    /// Played one after another. There is at least one, and none is empty.
    links: Vec<Link>,
    loop_frames: Range<u64>,
    warnings: Vec<Problem>,
}

impl Decoder {
    /// Opens the topmost playable file of this name, reporting whatever is wrong with it.
    pub fn load(content: &Content, file: &str) -> Option<Self> {
        let decoder = content.load(&[file], |_, bytes| Self::open(&bytes))?;
        for warning in &decoder.warnings {
            content.report(warning.clone().in_file(file));
        }
        Some(decoder)
    }

    pub fn open(bytes: &[u8]) -> Result<Self, Problem> {
        let mut warnings = Vec::new();
        let streams = container::vorbis_streams(bytes, &mut warnings)?;
        let tags = streams[0].packets.get(1).map(|comments| LoopTags::read(comments)).unwrap_or_default();

        let mut links = Vec::new();
        for stream in streams {
            let is_whole = stream.is_whole;
            match Link::new(stream) {
                Ok(link) if link.frames() > 0 => links.push(link),
                // A file cut short in a later link's headers still has its earlier links.
                Err(problem) if is_whole || links.is_empty() => return Err(problem),
                Ok(_) | Err(_) => {}
            }
        }
        if links.is_empty() {
            return Err(Problem::new("the file holds no sound"));
        }
        let seconds: f64 = links.iter().map(|link| link.frames() as f64 / f64::from(link.sample_rate())).sum();
        if seconds > MAX_MINUTES * 60.0 {
            return Err(Problem::new(format!(
                "the sound lasts {seconds:.0} seconds; the limit is {MAX_MINUTES} minutes"
            )));
        }

        let frames = links.iter().map(Link::frames).sum();
        let loop_frames = tags.frames(frames).unwrap_or_else(|warning| {
            warnings.push(warning);
            0..frames
        });
        Ok(Self { links, loop_frames, warnings })
    }

    /// The rate at which the file begins.
    pub fn sample_rate(&self) -> u32 {
        self.links[0].sample_rate()
    }

    pub fn frames(&self) -> u64 {
        self.links.iter().map(Link::frames).sum()
    }

    /// The part that repeats when the file is music. It is never empty.
    pub fn loop_frames(&self) -> Range<u64> {
        self.loop_frames.clone()
    }

    /// Decodes one block from the start of `frames`, and moves that start past it.
    pub fn take_block(&mut self, frames: &mut Range<u64>) -> Option<Block> {
        if frames.is_empty() {
            return None;
        }
        let mut link_start = 0;
        for link in &mut self.links {
            if frames.start < link_start + link.frames() {
                let block = link.read(frames.start - link_start..link.frames().min(frames.end - link_start));
                frames.start += block.frames.len() as u64;
                return Some(block);
            }
            link_start += link.frames();
        }
        None
    }

    pub fn blocks(&mut self, mut frames: Range<u64>) -> impl Iterator<Item = Block> {
        std::iter::from_fn(move || self.take_block(&mut frames))
    }
}
