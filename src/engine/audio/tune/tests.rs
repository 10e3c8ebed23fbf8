use super::*;
use crate::engine::audio::StereoFrame;
use crate::engine::audio::fixtures::{MONO, Packets, STEREO, decoded, largest_difference, largest_step};
use crate::engine::audio::resample::Resampled;

#[track_caller]
fn assert_loops(file: &[u8], repeated: Range<usize>) {
    let whole = decoded(file);
    let expected = [&whole[..repeated.start], &whole[repeated].repeat(4)].concat();
    let played = LoopingTune::new(Decoder::open(file.to_vec().into()).unwrap()).flat_map(|block| block.frames);
    assert!(played.take(expected.len()).eq(expected));
}

#[test]
fn a_whole_file_loops_sample_for_sample() {
    assert_loops(MONO, 0..4000);
    assert_loops(STEREO, 0..26_460);
    assert_loops(&[MONO, STEREO].concat(), 0..30_460);
}

#[test]
fn a_tagged_loop_follows_its_introduction_sample_for_sample() {
    let tagged = |comments: &[&str]| Packets::of(STEREO).with_comments(comments).file();
    assert_loops(&tagged(&["LOOPSTART=5001"]), 5001..26_460);
    assert_loops(&tagged(&["LOOPSTART=777", "LOOPLENGTH=20000"]), 777..20_777);
    assert_loops(&tagged(&["LOOPSTART=9000", "LOOPLENGTH=1"]), 9000..9001);
}

#[test]
fn a_resampled_loop_has_no_seam_and_does_not_drift() {
    // The loop has fifty whole waves, which become 6,000 frames.
    let file = Packets::of(MONO).with_comments(&["LOOPSTART=1000", "LOOPLENGTH=1000"]).file();
    let frames: Vec<StereoFrame> =
        Resampled::new(LoopingTune::new(Decoder::open(file.clone().into()).unwrap()), 48_000).take(66_000).collect();
    assert!(largest_step(&frames[6000..]) < 0.03);
    assert!(largest_difference(&frames[12_000..18_000], &frames[60_000..]) < 1e-4);
}
