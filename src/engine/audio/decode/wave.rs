//! WAV files: whole-number or floating samples, and the loop of a `smpl` chunk.
//!
//! Read here because neither `hound` nor symphonia gives that chunk, or takes every length that a streaming writer leaves.

use std::ops::Range;

use super::{FrameBlock, check_limits, downmix};
use crate::base::Problem;

const BLOCK_FRAMES: u64 = 2048;
const PCM: u16 = 1;
const FLOAT: u16 = 3;
const EXTENSIBLE: u16 = 0xfffe;

pub struct Wave {
    pub sample_rate: u32,
    pub channels: u8,
    sample_bytes: usize,
    is_float: bool,
    file: Vec<u8>,
    samples: Range<usize>,
}

impl Wave {
    pub fn is(bytes: &[u8]) -> bool {
        bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WAVE")
    }

    pub fn is_compressed(file: &[u8]) -> bool {
        let coding = body(file, b"fmt ")
            .and_then(|format| u16_at(format, if u16_at(format, 0)? == EXTENSIBLE { 24 } else { 0 }));
        coding.is_some_and(|coding| ![PCM, FLOAT].contains(&coding))
    }

    pub fn open(file: Vec<u8>, warnings: &mut Vec<Problem>) -> Result<Self, Problem> {
        let damaged = || Problem::new("the WAV is damaged or cut short");
        let format = body(&file, b"fmt ").filter(|format| format.len() >= 16).ok_or_else(damaged)?;
        let short = |at| u16_at(format, at).unwrap_or(0);
        let (channels, sample_rate, bits) = (short(2), u32_at(format, 4).unwrap_or(0), short(14));
        check_limits(channels.into(), sample_rate)?;
        let coding = if short(0) == EXTENSIBLE { short(24) } else { short(0) };
        if !matches!((coding, bits), (PCM, 8..=32) | (FLOAT, 32 | 64)) {
            return Err(damaged());
        }
        let stated = chunk(&file, b"data").filter(|_| channels > 0 && sample_rate > 0).ok_or_else(damaged)?;
        // A writer that could not go back to fill in the length leaves nothing there, or the most that it can.
        let is_open_ended = stated.is_empty() || stated.len() >= 0x7fff_0000;
        if stated.end > file.len() && !is_open_ended {
            warnings.push(Problem::new("the file is cut short; it plays as far as it goes"));
        }
        let samples = stated.start..if is_open_ended { file.len() } else { stated.end.min(file.len()) };
        let (channels, sample_bytes, is_float) = (channels as u8, bits.div_ceil(8).into(), coding == FLOAT);
        Ok(Self { sample_rate, channels, sample_bytes, is_float, file, samples })
    }

    pub fn frames(&self) -> u64 {
        (self.samples.len() / self.frame_bytes()) as u64
    }

    /// The start of `frames`, which lies within the sound and is not empty.
    pub fn read(&self, frames: Range<u64>) -> FrameBlock {
        let count = (frames.end - frames.start).min(BLOCK_FRAMES) as usize;
        let bytes = &self.file[self.samples.start + frames.start as usize * self.frame_bytes()..];
        let channel = |place: usize| {
            let samples = bytes.chunks_exact(self.sample_bytes).skip(place).step_by(self.channels.into());
            samples.take(count).map(|sample| self.value(sample)).collect()
        };
        let frames = downmix::wav_to_stereo((0..self.channels.into()).map(channel).collect());
        FrameBlock { sample_rate: self.sample_rate, frames, is_lost: false }
    }

    fn frame_bytes(&self) -> usize {
        self.sample_bytes * usize::from(self.channels)
    }

    fn value(&self, sample: &[u8]) -> f32 {
        let mut wide = [0; 8];
        wide[8 - sample.len()..].copy_from_slice(sample);
        let bits = u64::from_le_bytes(wide);
        match (self.is_float, sample.len()) {
            (true, 4) => f32::from_bits((bits >> 32) as u32),
            (true, _) => f64::from_bits(bits) as f32,
            // Only 8-bit samples are unsigned.
            (false, 1) => (f32::from(sample[0]) - 128.0) / 128.0,
            (false, _) => bits as i64 as f32 / i64::MAX as f32,
        }
    }
}

/// The first loop of a `smpl` chunk. Editors write the chunk for its other fields too, with no loop or an empty one.
pub fn marked_loop(file: &[u8], warnings: &mut Vec<Problem>) -> Option<(u32, u32)> {
    const FORWARD: u32 = 0;
    let sampler = body(file, b"smpl")?;
    let [count, direction, first, last] = [28, 40, 44, 48].map(|at| u32_at(sampler, at));
    let marked = first.zip(last).filter(|&marked| count > Some(0) && marked != (0, 0))?;
    if direction != Some(FORWARD) {
        warnings.push(Problem::new("its loop is marked to run backwards or to and fro, but it plays forwards"));
    }
    Some(marked)
}

fn chunk(file: &[u8], wanted: &[u8]) -> Option<Range<usize>> {
    chunks(file).find(|(name, _)| *name == wanted).map(|(_, body)| body)
}

fn body<'a>(file: &'a [u8], wanted: &[u8]) -> Option<&'a [u8]> {
    chunk(file, wanted).map(|body| &file[body.start..body.end.min(file.len())])
}

/// Each chunk's name, and where it says that its body lies.
fn chunks(file: &[u8]) -> impl Iterator<Item = (&[u8], Range<usize>)> {
    let mut at = 12_usize;
    std::iter::from_fn(move || {
        let (header, start) = (file.get(at..)?.get(..8)?, at + 8);
        let body = start..start.saturating_add(u32_at(header, 4)? as usize);
        at = body.end.saturating_add(body.len() % 2);
        Some((&header[..4], body))
    })
}

fn u16_at(bytes: &[u8], at: usize) -> Option<u16> {
    Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

fn u32_at(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}
