use super::*;

const POP: SoundEffect = SoundEffect::new("pop");

fn cued(effects: impl IntoIterator<Item = SoundEffect>) -> Vec<SoundEffect> {
    let mut cues = SoundCues::default();
    effects.into_iter().for_each(|effect| cues.play(effect));
    cues.effects().to_vec()
}

#[test]
fn like_effects_merge_into_a_slightly_louder_one_between_them() {
    let [merged] = cued([POP.pan(-1.0), POP.pan(1.0).pitch(1.02)])[..] else { panic!("not merged") };
    assert!((1.05..1.2).contains(&merged.gain), "{merged:?}");
    assert_eq!(merged.pan, 0.0);
}

#[test]
fn other_names_and_other_notes_stay_apart() {
    let effects = [POP, POP.pitch(1.06), SoundEffect::new("bang")];
    assert_eq!(cued(effects), effects);
}

#[test]
fn many_effects_are_only_a_little_louder_than_the_loudest() {
    assert_eq!(cued([POP.gain(0.5); 500]), [POP.gain(0.5 * MAX_MERGE_BOOST)]);
    assert!(cued([POP.gain(0.1), POP])[0].gain >= 1.0);
}

#[test]
fn effects_that_cannot_be_heard_are_dropped() {
    assert_eq!(cued([POP.gain(0.0), POP.pitch(-1.0), POP.pan(f32::NAN), POP.gain(f32::INFINITY)]), []);
}

#[test]
fn overflow_is_dropped_without_allocating_and_clearing_makes_room() {
    let mut cues = SoundCues::default();
    let allocations = allocation_counter::measure(|| {
        (0..100).for_each(|step| cues.play(POP.pitch(libm::exp2f(step as f32 / 12.0))));
    });
    assert_eq!((allocations.count_total, cues.effects().len()), (0, MAX_EFFECTS_PER_FRAME));

    cues.clear_effects();
    cues.play(POP);
    assert_eq!(cues.effects(), [POP]);
}

#[test]
fn sliders_run_from_silence_to_full_gain() {
    assert_eq!([f32::NAN, -1.0, 0.0, 0.5, 1.0, 2.0].map(slider_gain), [0.0, 0.0, 0.0, 0.25, 1.0, 1.0]);
}
