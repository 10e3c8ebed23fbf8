//! Small sounds for tests, and ways to take them apart and spoil them. Each was encoded with `oggenc -q 4`.

use std::f64::consts::TAU;
use std::io::Cursor;
use std::sync::Arc;

use ogg::{PacketReader, PacketWriteEndInfo, PacketWriter};

use super::StereoFrame;
use super::bank::{Bank, Clip};
use super::decode::Decoder;
use crate::engine::content::Content;
pub use crate::testing::seeded;

/// `sox -n -r 8000 -c 1 -b 16 out.wav synth 0.5 sine 400 vol 0.5`
pub const MONO: &[u8] = include_bytes!("../../../tests/fixtures/audio/mono-8k.ogg");
pub const MONO_FRAMES: u64 = 4000;

/// `sox -r 44100 -c 2 -n -b 16 out.wav synth 0.25 sine 440 sine 660 vol 0.5 pad 0 0.05 repeat 1`
///
/// Its sudden starts and stops make the encoder use both long and short blocks.
pub const STEREO: &[u8] = include_bytes!("../../../tests/fixtures/audio/stereo-44k.ogg");
pub const STEREO_FRAMES: u64 = 26_460;

/// `sox -r 44100 -c 1 -n -b 16 out.wav synth 0.1 sine 440 vol 0.5 remix 0 0 1 0 0 0`
pub const CENTRE_OF_SIX: &[u8] = include_bytes!("../../../tests/fixtures/audio/centre-of-5.1.ogg");

/// One stream's packets, each with the granule position of the page that it ends, if it ends one.
#[derive(Clone)]
pub struct Packets(pub Vec<(Vec<u8>, Option<u64>)>);

impl Packets {
    pub fn of(file: &[u8]) -> Self {
        let mut reader = PacketReader::new(Cursor::new(file));
        let packets = std::iter::from_fn(|| reader.read_packet().unwrap());
        Self(packets.map(|packet| (packet.data.clone(), packet.last_in_page().then(|| packet.absgp_page()))).collect())
    }

    pub fn with_comments(mut self, comments: &[&str]) -> Self {
        let count = |count: usize| (count as u32).to_le_bytes();
        let mut header = [b"\x03vorbis".as_slice(), &count(0), &count(comments.len())].concat();
        for comment in comments {
            header.extend([&count(comment.len()), comment.as_bytes()].concat());
        }
        header.push(1);
        self.0[1].0 = header;
        self
    }

    /// The pages of a file, with checksums that hold whatever was done to the packets.
    pub fn pages(&self, serial: u32) -> Vec<Vec<u8>> {
        let mut writer = PacketWriter::new(Vec::new());
        let mut pages = Vec::new();
        for (index, (packet, granule)) in self.0.iter().enumerate() {
            let end = match granule {
                _ if index + 1 == self.0.len() => PacketWriteEndInfo::EndStream,
                Some(_) => PacketWriteEndInfo::EndPage,
                None => PacketWriteEndInfo::NormalPacket,
            };
            writer.write_packet(packet.clone(), serial, end, granule.unwrap_or(u64::MAX)).unwrap();
            if !writer.inner().is_empty() {
                pages.push(std::mem::take(writer.inner_mut()));
            }
        }
        pages
    }

    pub fn file(&self) -> Vec<u8> {
        self.pages(1).concat()
    }
}

pub fn decoded(file: &[u8]) -> Vec<StereoFrame> {
    let mut decoder = Decoder::open(file.to_vec().into()).unwrap();
    decoder.blocks(0..decoder.frames()).flat_map(|block| block.frames).collect()
}

pub fn content(files: &[(&'static str, &[u8])]) -> Content {
    let files: Vec<_> = files.iter().map(|(name, bytes)| (*name, bytes.to_vec())).collect();
    Content::stacked(vec![Arc::new(files)])
}

pub fn bank(sample_rate: u32, clips: &[(&str, &[StereoFrame])]) -> Arc<Bank> {
    Arc::new(clips.iter().map(|&(name, frames)| (name.into(), Clip { sample_rate, frames: frames.into() })).collect())
}

/// A sine at half of full scale, on both sides.
pub fn tone(hertz: f64, sample_rate: u32, frames: usize) -> Vec<StereoFrame> {
    (0..frames).map(|index| [0.5 * libm::sin(TAU * hertz * index as f64 / f64::from(sample_rate)) as f32; 2]).collect()
}

pub fn peak(frames: &[StereoFrame]) -> f32 {
    frames.as_flattened().iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

pub fn largest_difference(a: &[StereoFrame], b: &[StereoFrame]) -> f32 {
    assert_eq!(a.len(), b.len());
    a.as_flattened().iter().zip(b.as_flattened()).fold(0.0, |largest, (a, b)| largest.max((a - b).abs()))
}

/// The largest change from one frame to the next. A click is a large one.
pub fn largest_step(frames: &[StereoFrame]) -> f32 {
    largest_difference(&frames[1..], &frames[..frames.len() - 1])
}
