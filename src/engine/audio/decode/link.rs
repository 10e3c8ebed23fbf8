//! One Vorbis stream of a file, decoded by lewton a packet at a time.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::Arc;

use lewton::audio::{PreviousWindowRight, get_decoded_sample_count, read_audio_packet_generic};
use lewton::header::{IdentHeader, SetupHeader, read_header_ident, read_header_setup};

use super::container::{GranuleMark, HEADER_PACKETS, OggStream};
use super::{FrameBlock, check_limits, codebooks, downmix};
use crate::engine::audio::{SILENCE, StereoFrame};
// lewton indexes its tables with numbers from the file, and panics on some that are wrong.
use crate::base::Problem;
use crate::base::crash::catch_expected_panic;

struct VorbisPacket {
    bytes: Vec<u8>,
    /// How many frames the stream has given once this packet is decoded.
    end_frame: u64,
    /// Granule positions count to the middle of a block. Before a short block, lewton gives this much more.
    lead_frames: u64,
}

pub struct ChainLink {
    ident: IdentHeader,
    setup: Arc<SetupHeader>,
    packets: Vec<VorbisPacket>,
    /// The decoded frames without the encoder's padding, which would click in a loop.
    audible: Range<u64>,
    /// The tail of the packet before `next_packet`, which overlaps it.
    overlap: PreviousWindowRight,
    next_packet: Option<usize>,
    has_panicked: bool,
}

impl ChainLink {
    pub fn new(stream: OggStream) -> Result<Self, Problem> {
        let [ident, _comments, setup] = stream.packets.first_chunk::<HEADER_PACKETS>().ok_or_else(damaged)?;
        let ident = read_header_ident(ident).map_err(|_| damaged())?;
        check_limits(ident.audio_channels.into(), ident.audio_sample_rate)?;
        let setup = read_setup(setup, &ident).ok_or_else(damaged)?;

        let packets = catch_expected_panic(|| index(&ident, &setup, stream.packets)).ok_or_else(damaged)?;
        let audible = audible_frames(&ident, &packets, &stream.marks, stream.is_whole);
        Ok(Self {
            ident,
            setup,
            packets,
            audible,
            overlap: PreviousWindowRight::new(),
            next_packet: None,
            has_panicked: false,
        })
    }

    pub fn sample_rate(&self) -> u32 {
        self.ident.audio_sample_rate
    }

    pub fn channels(&self) -> u8 {
        self.ident.audio_channels
    }

    pub fn frames(&self) -> u64 {
        self.audible.end - self.audible.start
    }

    /// As much of the start of `frames` as one packet holds. The range must be within the link, and not empty.
    pub fn read(&mut self, frames: Range<u64>) -> FrameBlock {
        let (start, end) = (self.audible.start + frames.start, self.audible.start + frames.end);
        let index = self.packets.partition_point(|packet| packet.end_frame <= start);
        if Some(index) != self.next_packet {
            // lewton gives nothing until a packet has primed the overlap. The first must prime itself, which spoils
            // all of it but its lead, the only part that counts.
            self.overlap = PreviousWindowRight::new();
            self.decode(index.saturating_sub(1));
        }
        let decoded = self.decode(index);
        self.next_packet = Some(index + 1);

        let packet_end = self.packets[index].end_frame;
        let (tail_length, length) = ((packet_end - start) as usize, (end.min(packet_end) - start) as usize);
        let found = decoded.as_ref().and_then(|frames| frames[frames.len().checked_sub(tail_length)?..].get(..length));
        let frames = found.map_or_else(|| vec![SILENCE; length], <[StereoFrame]>::to_vec);
        FrameBlock { sample_rate: self.sample_rate(), frames, is_lost: found.is_none() }
    }

    fn decode(&mut self, index: usize) -> Option<Vec<StereoFrame>> {
        // A panic comes of a bad header, so it would come again for packet after packet.
        if self.has_panicked {
            return None;
        }
        let packet = &self.packets[index].bytes;
        let outcome =
            catch_expected_panic(|| read_audio_packet_generic(&self.ident, &self.setup, packet, &mut self.overlap));
        self.has_panicked = outcome.is_none();
        let channels: Vec<Vec<f32>> = outcome?.ok()?;
        Some(downmix::to_stereo(&channels))
    }
}

/// Building the codebooks takes as long as decoding a short effect, and files from one encoder have the same. So the
/// last are kept.
fn read_setup(bytes: &[u8], ident: &IdentHeader) -> Option<Arc<SetupHeader>> {
    type SetupSource = (Vec<u8>, u8, (u8, u8));
    thread_local! {
        static LAST: RefCell<Option<(SetupSource, Arc<SetupHeader>)>> = const { RefCell::new(None) };
    }
    let (channels, block_sizes) = (ident.audio_channels, (ident.blocksize_0, ident.blocksize_1));
    let source = (bytes.to_vec(), channels, block_sizes);
    let setup = match LAST.take() {
        Some((last, setup)) if last == source => setup,
        _ if !codebooks::are_bounded(bytes) => return None,
        _ => Arc::new(catch_expected_panic(|| read_header_setup(bytes, channels, block_sizes).ok())??),
    };
    LAST.set(Some((source, setup.clone())));
    Some(setup)
}

fn damaged() -> Problem {
    Problem::new("the Vorbis headers are damaged or cut short")
}

/// Places the sound's packets without decoding them.
fn index(ident: &IdentHeader, setup: &SetupHeader, mut packets: Vec<Vec<u8>>) -> Vec<VorbisPacket> {
    packets.drain(..HEADER_PACKETS);
    let count = |bytes: &Vec<u8>| get_decoded_sample_count(ident, setup, bytes).unwrap_or(0) as u64;
    let counts: Vec<u64> = packets.iter().map(count).collect();
    let (short_block, long_block) = (1 << ident.blocksize_0, 1 << ident.blocksize_1);
    let is_long = |index: usize| counts.get(index).map(|&count| count > short_block / 2);

    let mut end = 0;
    let place = |(index, bytes)| {
        let precedes_short = is_long(index) == Some(true) && is_long(index + 1) == Some(false);
        let lead_frames = if precedes_short { (long_block - short_block) / 4 } else { 0 };
        // The sound begins in the middle of the first block.
        end += if index == 0 { lead_frames } else { counts[index] };
        VorbisPacket { bytes, end_frame: end, lead_frames }
    };
    packets.into_iter().enumerate().map(place).collect()
}

/// The first granule position says where the sound begins, and the last where it ends.
fn audible_frames(ident: &IdentHeader, packets: &[VorbisPacket], marks: &[GranuleMark], is_whole: bool) -> Range<u64> {
    let decoded = packets.last().map_or(0, |packet| packet.end_frame);
    let (Some(first), Some(last)) = (marks.first(), marks.last()) else { return 0..decoded };

    // A lone mark at the end of a stream speaks only of that end.
    let first_granule = if is_whole && first.packets == last.packets {
        0
    } else {
        let packet = &packets[first.packets - HEADER_PACKETS - 1];
        first.granule.saturating_sub(packet.end_frame as i64 - packet.lead_frames as i64)
    };

    // Padding is less than a block; positions that claim more are wrong.
    let padding = |frames: i64| if (0..=1 << ident.blocksize_1).contains(&frames) { frames as u64 } else { 0 };
    let start = padding(first_granule.saturating_neg());
    let end_padding = padding(first_granule.saturating_add(decoded as i64).saturating_sub(last.granule));
    let end = decoded.saturating_sub(end_padding);
    start.min(end)..end
}
