use super::*;
use crate::engine::audio::fixtures::{largest_difference, largest_step, peak, tone};

fn blocks(frames: &[StereoFrame], sample_rate: u32) -> impl Iterator<Item = FrameBlock> {
    frames.chunks(300).map(move |frames| FrameBlock { sample_rate, frames: frames.to_vec(), is_lost: false })
}

fn resampled(frames: &[StereoFrame], from_rate: u32, to_rate: u32) -> Vec<StereoFrame> {
    Resampled::new(blocks(frames, from_rate), to_rate).collect()
}

#[test]
fn the_same_rate_passes_through_untouched() {
    let frames = tone(440.0, 48_000, 1000);
    assert_eq!(resampled(&frames, 48_000, 48_000), frames);
}

#[test]
fn a_tone_keeps_its_pitch_level_length_and_timing() {
    for (from_rate, to_rate) in [(44_100, 48_000), (48_000, 44_100), (8000, 48_000), (192_000, 8000)] {
        let frames = resampled(&tone(100.0, from_rate, from_rate as usize / 2), from_rate, to_rate);
        let expected = tone(100.0, to_rate, to_rate as usize / 2);
        assert_eq!(frames.len(), expected.len());
        // The filter's delay is known to within a frame or so of the coarser rate.
        let tolerance = 1.5 * largest_step(&tone(100.0, from_rate.min(to_rate), 100));
        let middle = 500..frames.len() - 500;
        assert!(largest_difference(&frames[middle.clone()], &expected[middle]) < tolerance, "{from_rate} to {to_rate}");
    }
}

#[test]
fn what_the_new_rate_cannot_hold_is_removed_rather_than_aliased() {
    assert!(peak(&resampled(&tone(40_000.0, 96_000, 9600), 96_000, 48_000)[200..4600]) < 1e-3);
}

#[test]
fn the_rate_can_change_midway() {
    let tenths = [8000, 48_000, 22_050, 10].map(|rate| (vec![[0.5; 2]; rate as usize / 10], rate));
    let chain = tenths.iter().flat_map(|(frames, rate)| blocks(frames, *rate));
    let frames: Vec<_> = Resampled::new(chain, 48_000).collect();
    assert_eq!(frames.len(), 4 * 4800);
    assert!([2400, 7200, 12_000].iter().all(|&middle| (frames[middle][0] - 0.5).abs() < 1e-3));
}
