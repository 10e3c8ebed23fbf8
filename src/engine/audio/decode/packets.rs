//! MP3, FLAC and compressed WAV, which symphonia reads. They are kept as their packets, and decoded as they play.

use std::io::Cursor;
use std::ops::Range;

use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::errors::Error;
use symphonia::core::formats::TrackType;
use symphonia::core::io::MediaSourceStream;
use symphonia::core::meta::RawValue;
use symphonia::core::packet::Packet;

use super::{FrameBlock, LoopTags, check_limits, downmix};
use crate::base::Problem;
use crate::base::crash::catch_expected_panic;
use crate::engine::audio::{SILENCE, StereoFrame};
use crate::engine::content::Bytes;

/// An MP3 packet borrows bits from those before it, and overlaps the last.
const PACKETS_BEFORE_A_JUMP: usize = 10;

pub struct PacketSound {
    pub sample_rate: u32,
    pub channels: u8,
    decoder: Box<dyn AudioDecoder>,
    /// Each with the frame that follows it.
    packets: Vec<(Packet, u64)>,
    /// The packet that the decoder is ready for.
    next: usize,
}

impl PacketSound {
    pub fn is_mp3_or_flac(bytes: &[u8]) -> bool {
        // Some programs put a tag before an Ogg file too.
        let is_tagged = bytes.starts_with(b"ID3") && !bytes.windows(7).any(|window| window == b"\x01vorbis");
        is_tagged || matches!(bytes, [b'f', b'L', b'a', b'C', ..] | [0xff, 0xe2 | 0xe3 | 0xf2 | 0xf3 | 0xfa | 0xfb, ..])
    }

    pub fn open(bytes: Bytes, warnings: &mut Vec<Problem>) -> Result<(Self, LoopTags), Problem> {
        let opened = catch_expected_panic(|| Self::read_packets(bytes, warnings));
        let (sound, tags) =
            opened.unwrap_or(Err(Error::DecodeError("its reader has failed"))).map_err(|error| match error {
                Error::Unsupported(what) => {
                    Problem::new(format!("this sound cannot be read ({what}); save it as Ogg Vorbis or FLAC"))
                }
                _ => Problem::new(format!("the sound is damaged or cut short ({error})")),
            })?;
        check_limits(sound.channels.into(), sound.sample_rate).map(|()| (sound, tags))
    }

    fn read_packets(bytes: Bytes, warnings: &mut Vec<Problem>) -> Result<(Self, LoopTags), Error> {
        let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
        let mut file = symphonia::default::get_probe().probe(
            &Default::default(),
            stream,
            Default::default(),
            Default::default(),
        )?;
        let missing = || Error::DecodeError("it has no track of sound");
        let track = file.default_track(TrackType::Audio).ok_or_else(missing)?;
        let codec = track.codec_params.as_ref().and_then(|codec| codec.audio()).ok_or_else(missing)?;
        let sample_rate = codec.sample_rate.filter(|&rate| rate > 0).ok_or_else(missing)?;
        let channels = codec.channels.as_ref().map(|all| all.count()).filter(|&count| count > 0).ok_or_else(missing)?;
        let decoder = symphonia::default::get_codecs().make_audio_decoder(codec, &Default::default())?;

        let mut tags = LoopTags::default();
        for tag in file.metadata().skip_to_latest().iter().flat_map(|revision| &revision.media.tags) {
            if let RawValue::String(value) = &tag.raw.value {
                tags.set(&tag.raw.key, value);
            }
        }
        let (mut packets, mut end) = (Vec::new(), 0);
        let mut cut_short = |_| warnings.push(Problem::new("the file is cut short; it plays as far as it goes"));
        let all = std::iter::from_fn(|| file.next_packet().transpose());
        for packet in all.map_while(|packet| packet.map_err(&mut cut_short).ok()) {
            end += frames_in(&packet);
            packets.push((packet, end));
        }
        Ok((Self { sample_rate, channels: channels.min(255) as u8, decoder, packets, next: 0 }, tags))
    }

    pub fn frames(&self) -> u64 {
        self.packets.last().map_or(0, |(_, end)| *end)
    }

    /// The start of `frames`, which lies within the sound and is not empty.
    pub fn read(&mut self, frames: Range<u64>) -> FrameBlock {
        let index = self.packets.partition_point(|(_, end)| *end <= frames.start);
        if index != self.next {
            self.decoder.reset();
            (index.saturating_sub(PACKETS_BEFORE_A_JUMP)..index).for_each(|earlier| _ = self.decode(earlier));
        }
        let (decoded, (packet, end)) = (self.decode(index), &self.packets[index]);
        let (is_lost, start) = (decoded.is_none(), end - frames_in(packet));
        let all = decoded.into_iter().flatten().chain(std::iter::repeat(SILENCE));
        let wanted = all.take((frames.end.min(*end) - start) as usize).skip((frames.start - start) as usize);
        FrameBlock { sample_rate: self.sample_rate, frames: wanted.collect(), is_lost }
    }

    fn decode(&mut self, index: usize) -> Option<Vec<StereoFrame>> {
        let mut channels = Vec::new();
        self.next = index + 1;
        catch_expected_panic(|| {
            self.decoder.decode(&self.packets[index].0).map(|it| it.copy_to_vecs_planar(&mut channels))
        })?
        .ok()?;
        (1..=downmix::MAX_CHANNELS).contains(&channels.len()).then(|| downmix::wav_to_stereo(channels))
    }
}

/// symphonia counts an MP3's padding in a packet's duration, but its decoder leaves that out.
fn frames_in(packet: &Packet) -> u64 {
    packet.dur.saturating_sub(packet.trim_start).saturating_sub(packet.trim_end).get()
}
