//! A piece of music as an endless run of blocks: its introduction once, and then its loop.

#[cfg(test)]
mod tests;

use std::ops::Range;

use super::decode::{Decoder, FrameBlock};

/// The start of the loop is kept decoded, or a very short loop would decode its packets many times a second.
const KEPT_FRAMES: u64 = 16_384;

pub struct LoopingTune {
    decoder: Decoder,
    loop_start: Vec<FrameBlock>,
    /// The part of the loop that follows `loop_start`.
    loop_rest: Range<u64>,
    /// What is still to come before the loop next begins: first these blocks of `loop_start`, then these frames.
    due_blocks: Range<usize>,
    due_frames: Range<u64>,
}

impl LoopingTune {
    pub fn new(mut decoder: Decoder) -> Self {
        let Range { start, end } = decoder.loop_frames();
        let kept_end = end.min(start + KEPT_FRAMES);
        let loop_start = decoder.blocks(start..kept_end).collect();
        Self { decoder, loop_start, loop_rest: kept_end..end, due_blocks: 0..0, due_frames: 0..start }
    }
}

impl Iterator for LoopingTune {
    type Item = FrameBlock;

    fn next(&mut self) -> Option<FrameBlock> {
        if self.due_blocks.is_empty() && self.due_frames.is_empty() {
            self.due_blocks = 0..self.loop_start.len();
            self.due_frames = self.loop_rest.clone();
        }
        match self.due_blocks.next() {
            Some(index) => Some(self.loop_start[index].clone()),
            None => self.decoder.take_block(&mut self.due_frames),
        }
    }
}
