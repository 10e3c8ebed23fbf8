//! Turns blocks at any rates into frames at one rate.

#[cfg(test)]
mod tests;

use std::iter::Peekable;

use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{Async, FixedAsync, Indexing, Resampler, SincInterpolationParameters, WindowFunction};

use super::decode::FrameBlock;
use super::{SILENCE, StereoFrame};

const CHANNELS: usize = SILENCE.len();
const CHUNK_FRAMES: usize = 1024;
const SINC_TAPS: usize = 128;

/// The frames of some blocks, at one rate. Blocks that are already at the wanted rate pass through untouched.
pub struct Resampled<Blocks: Iterator<Item = FrameBlock>> {
    blocks: Peekable<Blocks>,
    sample_rate: u32,
    converter: Option<RateConverter>,
    ready: std::vec::IntoIter<StereoFrame>,
}

impl<Blocks: Iterator<Item = FrameBlock>> Resampled<Blocks> {
    pub fn new(blocks: Blocks, sample_rate: u32) -> Self {
        Self { blocks: blocks.peekable(), sample_rate, converter: None, ready: Default::default() }
    }

    fn next_chunk(&mut self) -> Option<Vec<StereoFrame>> {
        let mut converter = match self.converter.take() {
            Some(converter) => converter,
            None if self.blocks.peek()?.sample_rate == self.sample_rate => return Some(self.blocks.next()?.frames),
            None => RateConverter::new(self.blocks.peek()?.sample_rate, self.sample_rate)?,
        };
        while converter.needs_input()
            && let Some(block) = self.blocks.next_if(|block| block.sample_rate == converter.from_rate)
        {
            converter.feed(&block.frames);
        }
        let chunk = converter.convert()?;
        self.converter = (!converter.is_drained()).then_some(converter);
        Some(chunk)
    }
}

impl<Blocks: Iterator<Item = FrameBlock>> Iterator for Resampled<Blocks> {
    type Item = StereoFrame;

    fn next(&mut self) -> Option<StereoFrame> {
        while self.ready.len() == 0 {
            self.ready = self.next_chunk()?.into_iter();
        }
        self.ready.next()
    }
}

/// Converts one unbroken run at one rate, leaving out the filter's delay so that the run keeps its length.
struct RateConverter {
    sinc: Async<f32>,
    from_rate: u32,
    to_rate: u32,
    input: Vec<StereoFrame>,
    fed_frames: u64,
    made_frames: u64,
}

impl RateConverter {
    fn new(from_rate: u32, to_rate: u32) -> Option<Self> {
        let ratio = f64::from(to_rate) / f64::from(from_rate);
        let filter = SincInterpolationParameters::new(SINC_TAPS, WindowFunction::BlackmanHarris2);
        let sinc = Async::new_sinc(ratio, 1.0, &filter, CHUNK_FRAMES, CHANNELS, FixedAsync::Output).ok()?;
        Some(Self { sinc, from_rate, to_rate, input: Vec::new(), fed_frames: 0, made_frames: 0 })
    }

    fn needs_input(&self) -> bool {
        self.input.len() < self.sinc.input_frames_next()
    }

    fn feed(&mut self, frames: &[StereoFrame]) {
        self.input.extend_from_slice(frames);
        self.fed_frames += frames.len() as u64;
    }

    /// Input that is missing counts as silence, which is how the end of a run leaves the filter.
    fn convert(&mut self) -> Option<Vec<StereoFrame>> {
        let taken = self.input.len().min(self.sinc.input_frames_next());
        let mut chunk = [SILENCE; CHUNK_FRAMES];
        let input = InterleavedSlice::new(self.input.as_flattened(), CHANNELS, taken).ok()?;
        let mut output = InterleavedSlice::new_mut(chunk.as_flattened_mut(), CHANNELS, CHUNK_FRAMES).ok()?;
        self.sinc.process_into_buffer(&input, &mut output, Some(&Indexing::new().partial_len(taken))).ok()?;
        self.input.drain(..taken);

        let within_chunk = |frame: u64| frame.saturating_sub(self.made_frames).min(CHUNK_FRAMES as u64) as usize;
        let kept = within_chunk(self.delay_frames())..within_chunk(self.end_frame());
        self.made_frames += CHUNK_FRAMES as u64;
        Some(chunk[kept].to_vec())
    }

    fn is_drained(&self) -> bool {
        self.made_frames >= self.end_frame()
    }

    fn delay_frames(&self) -> u64 {
        self.sinc.output_delay() as u64
    }

    /// Where, in the filter's output, the frames fed so far come to an end.
    fn end_frame(&self) -> u64 {
        self.delay_frames() + (self.fed_frames * u64::from(self.to_rate)).div_ceil(self.from_rate.into())
    }
}
