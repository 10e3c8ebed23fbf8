use proptest::prelude::*;

use super::limiter::{CEILING, LOOK_AHEAD_FRAMES};
use super::voices::MAX_VOICES;
use super::*;
use crate::engine::audio::fixtures::{bank, largest_difference, largest_step, peak, seeded, tone};

const RATE: u32 = 48_000;
const SECOND: usize = RATE as usize;
const LEVEL: f32 = 0.5;

const TONE: SoundEffect = SoundEffect::new("tone");
/// One second at a constant [`LEVEL`], which shows a gain directly.
const FLAT: SoundEffect = SoundEffect::new("flat");

struct MixerRig {
    mixer: Mixer,
    inputs: MixerInputs,
}

impl MixerRig {
    fn at(sample_rate: u32) -> Self {
        let bank = bank(RATE, &[("tone", &tone(1000.0, RATE, 4800)), ("flat", &vec![[LEVEL; 2]; SECOND])]);
        let (mixer, inputs) = Mixer::new(bank, sample_rate);
        let mut rig = Self { mixer, inputs };
        rig.send(MixerCommand::Volumes(Volumes { music: 1.0, effects: 1.0 }));
        rig.render(sample_rate as usize / 10);
        rig
    }

    fn send(&mut self, command: MixerCommand) {
        self.inputs.commands.push(command).unwrap();
    }

    fn play(&mut self, effect: SoundEffect) {
        self.inputs.effects.push(effect).unwrap();
    }

    fn play_music(&mut self, frame: StereoFrame) {
        let (mut ring, mixer_end) = RingBuffer::new(3 * SECOND);
        while ring.push(frame).is_ok() {}
        self.send(MixerCommand::Music(Some(mixer_end)));
    }

    fn render(&mut self, frames: usize) -> Vec<StereoFrame> {
        self.mixer.frames().take(frames).collect()
    }

    /// Plays `effect`, and gives the mix from its first frame on.
    fn hear(&mut self, effect: SoundEffect, frames: usize) -> Vec<StereoFrame> {
        self.play(effect);
        self.render(LOOK_AHEAD_FRAMES + frames).split_off(LOOK_AHEAD_FRAMES)
    }
}

fn amplitude([left, right]: StereoFrame) -> f32 {
    libm::hypotf(left, right)
}

#[test]
fn a_plain_effect_plays_as_recorded_and_then_stops() {
    let heard = MixerRig::at(RATE).hear(TONE, 6000);
    assert!(largest_difference(&heard[..4800], &tone(1000.0, RATE, 4800)) < 1e-6);
    assert_eq!(peak(&heard[4800..]), 0.0);
}

#[test]
fn unknown_and_senseless_effects_are_silent() {
    for effect in [SoundEffect::new("missing"), FLAT.pitch(0.0), FLAT.gain(f32::NAN), FLAT.pan(f32::NAN)] {
        assert!(MixerRig::at(RATE).hear(effect, 100).iter().all(|frame| *frame == [0.0; 2]), "{effect:?}");
    }
}

#[test]
fn panning_moves_a_sound_and_keeps_its_power() {
    let heard = [-1.0, -0.5, 0.0, 0.3, 1.0].map(|pan| MixerRig::at(RATE).hear(FLAT.pan(pan), 10)[5]);
    assert!(heard.iter().all(|&frame| (amplitude(frame) - amplitude([LEVEL; 2])).abs() < 1e-6));
    assert!(heard.is_sorted_by(|a, b| a[1] < b[1]));
    assert!(heard[0][1].abs() < 1e-6 && heard[4][0].abs() < 1e-6);
}

#[test]
fn pitch_is_true_and_clean_at_any_device_rate() {
    for (pitch, rate) in [(1.5, RATE), (0.75, RATE), (1.0, 44_100), (1.25, 96_000)] {
        let heard = MixerRig::at(rate).hear(TONE.pitch(pitch), 2000);
        let expected = tone(1000.0 * f64::from(pitch), rate, 2000);
        assert!(largest_difference(&heard[4..], &expected[4..]) < 1e-4, "{pitch} at {rate}");
    }
}

#[test]
fn a_new_voice_takes_the_place_of_the_one_nearest_its_end_without_a_click() {
    let mut rig = MixerRig::at(RATE);
    let (left, right) = (FLAT.gain(0.01).pan(-1.0), FLAT.pan(1.0));
    (1..MAX_VOICES).for_each(|_| rig.play(left));
    let before = *rig.hear(right.pitch(2.0), 100).last().unwrap();
    let heard = rig.hear(left, 1000);

    let after = heard[999];
    assert!(after[1].abs() < 1e-6 && (after[0] / before[0] - 32.0 / 31.0).abs() < 1e-4, "{before:?} {after:?}");
    assert!(largest_step(&[&[before], &heard[..]].concat()) < 0.01);
}

#[test]
fn a_change_of_volume_is_a_ramp_and_touches_only_its_own_sounds() {
    let mut rig = MixerRig::at(RATE);
    rig.play_music([0.25, 0.0]);
    rig.render(SECOND);
    rig.hear(FLAT.pan(1.0), 100);
    rig.send(MixerCommand::Volumes(Volumes { music: 0.5, effects: 0.0 }));
    let heard = rig.render(2000);
    assert!(largest_step(&heard) < 1e-3);
    assert_eq!(heard[1999], [0.125, 0.0]);
}

#[test]
fn a_cross_fade_keeps_its_power_for_most_of_a_second() {
    let mut rig = MixerRig::at(RATE);
    rig.play_music([LEVEL, 0.0]);
    rig.render(SECOND);
    rig.play_music([0.0, LEVEL]);
    let heard = rig.render(SECOND);
    assert!(heard.iter().all(|&frame| (amplitude(frame) - LEVEL).abs() < 1e-3));
    assert!(heard[SECOND * 7 / 10][0] > 0.0);
    assert_eq!(heard[SECOND * 9 / 10], [0.0, LEVEL]);
}

#[test]
fn changes_in_mid_fade_make_no_step() {
    let mut rig = MixerRig::at(RATE);
    let mut heard = Vec::new();
    for (frame, frames) in [([LEVEL, 0.0], SECOND), ([0.0, LEVEL], 9000), ([-LEVEL, 0.0], 3000), ([0.0, -LEVEL], 500)] {
        rig.play_music(frame);
        heard.extend(rig.render(frames));
    }
    rig.send(MixerCommand::Music(None));
    heard.extend(rig.render(SECOND));
    assert!(largest_step(&heard) < 1e-4);
    assert_eq!(heard.last(), Some(&[0.0; 2]));
}

#[test]
fn the_limiter_turns_a_loud_tone_down_without_bending_it_and_then_lets_go() {
    let mut limiter = Limiter::new(RATE);
    let quiet = tone(1000.0, RATE, SECOND);
    let loud = quiet.iter().map(|&frame| scaled(frame, 8.0));
    let heard: Vec<_> = loud.chain(quiet.clone()).map(|frame| limiter.process(frame)).skip(LOOK_AHEAD_FRAMES).collect();

    let at_ceiling: Vec<_> = quiet.iter().map(|&frame| scaled(frame, CEILING / 0.5)).collect();
    assert!(largest_difference(&heard[1000..SECOND], &at_ceiling[1000..]) < 0.01);
    assert_eq!(heard[SECOND * 3 / 2..][..100], quiet[SECOND / 2..][..100]);
}

#[test]
fn mixing_neither_allocates_nor_frees() {
    let mut rig = MixerRig::at(RATE);
    let mut loudest = 0.0_f32;
    let allocations = allocation_counter::measure(|| {
        for _ in 0..20 {
            (0..EFFECT_SLOTS).for_each(|index| rig.play(TONE.pitch(1.0 + index as f32 / 8.0)));
            loudest = rig.mixer.frames().take(1000).fold(loudest, |loudest, frame| loudest.max(frame[0]));
        }
    });
    assert_eq!((allocations.count_total, allocations.count_current), (0, 0));
    assert!(loudest > 0.9);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_limiter_holds_its_ceiling(
        frames in prop::collection::vec(prop::array::uniform2(prop_oneof![20 => -1.5..1.5_f32, 1 => -1e4..1e4_f32]), 500),
        sample_rate in 1..400_000_u32,
    ) {
        let mut limiter = Limiter::new(sample_rate);
        let heard: Vec<_> = frames.into_iter().map(|frame| limiter.process(frame)).collect();
        prop_assert!(peak(&heard) <= CEILING + 1e-6);
    }

    #[test]
    fn any_effects_stay_within_full_scale_however_the_frames_are_asked_for(
        settings in prop::collection::vec(prop::array::uniform3(prop_oneof![0.0..4.0_f32, prop::num::f32::ANY]), 0..100),
        callback_frames in 1..700_usize,
    ) {
        let [mut whole, mut in_parts] = [MixerRig::at(RATE), MixerRig::at(RATE)];
        for [gain, pan, pitch] in settings {
            [&mut whole, &mut in_parts].into_iter().for_each(|rig| rig.play(TONE.gain(gain).pan(pan).pitch(pitch)));
        }
        let heard = whole.render(3 * callback_frames);
        prop_assert!(heard.as_flattened().iter().all(|sample| sample.abs() < 1.0));
        prop_assert!(heard == [(); 3].map(|()| in_parts.render(callback_frames)).concat());
    }
}
