//! Folds Vorbis's channel layouts into stereo.

use std::f32::consts::FRAC_1_SQRT_2;

use crate::engine::audio::{SILENCE, StereoFrame};

pub const MAX_CHANNELS: usize = LAYOUTS.len();

/// Lossy coding overshoots full scale a little. Only a damaged file goes further.
const MAX_SAMPLE: f32 = 2.0;

const BOTH: StereoFrame = [1.0, 1.0];
const LEFT: StereoFrame = [1.0, 0.0];
const RIGHT: StereoFrame = [0.0, 1.0];
const CENTRE: StereoFrame = [FRAC_1_SQRT_2, FRAC_1_SQRT_2];
const REAR_LEFT: StereoFrame = [FRAC_1_SQRT_2, 0.0];
const REAR_RIGHT: StereoFrame = [0.0, FRAC_1_SQRT_2];
const REAR_CENTRE: StereoFrame = [0.5, 0.5];
const BASS: StereoFrame = [0.5, 0.5];

/// Each channel's share of left and right, in the order of section 4.3.9 of the Vorbis I specification.
/// Side channels count as rear ones.
const LAYOUTS: [&[StereoFrame]; 8] = [
    &[BOTH],
    &[LEFT, RIGHT],
    &[LEFT, CENTRE, RIGHT],
    &[LEFT, RIGHT, REAR_LEFT, REAR_RIGHT],
    &[LEFT, CENTRE, RIGHT, REAR_LEFT, REAR_RIGHT],
    &[LEFT, CENTRE, RIGHT, REAR_LEFT, REAR_RIGHT, BASS],
    &[LEFT, CENTRE, RIGHT, REAR_LEFT, REAR_RIGHT, REAR_CENTRE, BASS],
    &[LEFT, CENTRE, RIGHT, REAR_LEFT, REAR_RIGHT, REAR_LEFT, REAR_RIGHT, BASS],
];

/// Mixes down from one to [`MAX_CHANNELS`] channels. Every sample that comes out is finite.
pub fn to_stereo(channels: &[Vec<f32>]) -> Vec<StereoFrame> {
    let layout = LAYOUTS[channels.len() - 1];
    // The scale keeps the power of unrelated channels. For mono and stereo it is 1.
    let scale = layout.iter().map(|[left, _]| left * left).sum::<f32>().sqrt().recip();
    let mut frames = vec![SILENCE; channels[0].len()];
    for (samples, shares) in channels.iter().zip(layout) {
        for (frame, sample) in frames.iter_mut().zip(samples) {
            let sample = if sample.is_nan() { 0.0 } else { sample.clamp(-MAX_SAMPLE, MAX_SAMPLE) * scale };
            *frame = [frame[0] + sample * shares[0], frame[1] + sample * shares[1]];
        }
    }
    frames
}

/// For each count of channels, where WAV and FLAC keep each of those that Vorbis's order names.
const VORBIS_ORDER: [&[usize]; MAX_CHANNELS] = [
    &[0],
    &[0, 1],
    &[0, 2, 1],
    &[0, 1, 2, 3],
    &[0, 2, 1, 3, 4],
    &[0, 2, 1, 4, 5, 3],
    &[0, 2, 1, 5, 6, 4, 3],
    &[0, 2, 1, 6, 7, 4, 5, 3],
];

/// Like [`to_stereo`], for channels in WAV's order.
pub fn wav_to_stereo(mut channels: Vec<Vec<f32>>) -> Vec<StereoFrame> {
    to_stereo(&Vec::from_iter(
        VORBIS_ORDER[channels.len() - 1].iter().map(|&place| std::mem::take(&mut channels[place])),
    ))
}
