use std::sync::Arc;

use super::*;
use crate::engine::audio::cues::{SoundEffect, Volumes};
use crate::engine::audio::fixtures::{MONO, STEREO, bank, content, decoded, peak};
use crate::engine::audio::mixer::Mixer;

const RATE: usize = 44_100;

/// A feeder and its mixer, stepped in turn.
struct FeederRig {
    content: Content,
    feeder: Feeder,
    mixer: Mixer,
    effects: Producer<SoundEffect>,
}

impl FeederRig {
    fn new() -> Self {
        let content = content(&[("assets/music/test/a.ogg", STEREO), ("assets/music/test/b.ogg", MONO)]);
        let bank = bank(RATE as u32, &[("ui/go", &vec![[0.25; 2]; RATE])]);
        let (mixer, inputs) = Mixer::new(bank.clone(), RATE as u32);
        let feeder = Feeder::new(content.clone(), RATE as u32, inputs.commands, (bank, content.revision()));
        Self { feeder, content, mixer, effects: inputs.effects }
    }

    fn play(&mut self, music: &'static str, frames: usize) -> Vec<StereoFrame> {
        self.feeder.update(MusicState {
            music: Some(music),
            volumes: Volumes { music: 1.0, effects: 1.0 },
            is_suspended: false,
        });
        let mut heard = Vec::with_capacity(frames);
        let allocations = allocation_counter::measure(|| heard.extend(self.mixer.frames().take(frames)));
        assert_eq!((allocations.count_total, allocations.count_current), (0, 0), "the mixer allocated or freed");
        heard
    }
}

#[test]
fn music_streams_for_longer_than_its_ring_without_losing_a_sample() {
    let mut rig = FeederRig::new();
    let heard: Vec<_> = (0..2 * RING_SECONDS).flat_map(|_| rig.play("test/a", RATE)).collect();
    let latency_frames = heard.iter().position(|frame| frame[0] != 0.0).unwrap();
    assert!(
        heard.into_iter().skip(latency_frames).zip(decoded(STEREO).iter().cycle()).skip(RATE).all(|(a, b)| a == *b)
    );
}

#[test]
fn after_rapid_changes_only_the_last_tune_is_left() {
    let mut rig = FeederRig::new();
    for (step, name) in ["test/a", "test/b"].iter().cycle().take(12).enumerate() {
        rig.play(name, 4000 >> step);
        assert!(rig.feeder.streams.len() <= MAX_TRACKS);
    }
    let heard = [(); 3].map(|()| rig.play("test/b", RATE));
    assert_eq!(rig.feeder.streams.len(), 1);
    assert!(peak(&heard[2]) > 0.4 && heard[2].iter().all(|[left, right]| left == right), "only mono is left");
}

#[test]
fn a_missing_tune_is_reported_once_and_is_silence() {
    let mut rig = FeederRig::new();
    rig.play("test/a", RATE);
    rig.play("test/missing", RATE);
    assert!(rig.content.take_problems()[0].to_string().ends_with("test/missing.ogg: there is no such file"));
    assert_eq!(peak(&rig.play("test/missing", RATE)), 0.0);
    assert_eq!(rig.content.take_problems(), []);
}

#[test]
fn a_changed_tune_and_effect_take_over_and_the_mixer_frees_neither_old_one() {
    let mut rig = FeederRig::new();
    rig.effects.push(SoundEffect::new("ui/go")).unwrap();
    rig.play("test/a", RATE / 2);
    let files = vec![("assets/music/test/a.ogg", MONO.to_vec()), ("assets/sounds/ui/go.ogg", STEREO.to_vec())];
    rig.content.restack(vec![Arc::new(files)]);
    let is_mono = |heard: Vec<StereoFrame>| heard.iter().all(|[left, right]| left == right);
    let [.., tune] = [(); 3].map(|()| rig.play("test/a", RATE));
    assert!(is_mono(tune) && rig.feeder.old_clips.is_empty() && rig.feeder.old_banks.is_empty());
    rig.effects.push(SoundEffect::new("ui/go")).unwrap();
    assert!(!is_mono(rig.play("test/a", RATE / 10)));
}
