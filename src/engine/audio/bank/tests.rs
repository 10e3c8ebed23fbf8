use super::*;
use crate::engine::audio::fixtures::{MONO, Packets, STEREO, content, decoded};

#[test]
fn effects_are_named_by_their_path_and_only_odd_rates_are_converted() {
    let files =
        [("assets/sounds/ui/go.ogg", STEREO), ("assets/sounds/ui/won.ogg", MONO), ("assets/sounds/unasked.ogg", MONO)];
    let bank = load(&content(&files));
    assert!(*bank["ui/go"].frames == decoded(STEREO) && !bank.contains_key("unasked"));
    assert_eq!((bank["ui/won"].sample_rate, bank["ui/won"].frames.len()), (44_100, 22_050));
}

#[test]
fn a_broken_effect_is_reported_and_the_built_in_one_plays() {
    let content = content(&[("assets/sounds/ui/go.wav", b"fLaC")]);
    assert!(load_clip(&content, "ui/go").unwrap().frames == load_clip(&Content::built_in(), "ui/go").unwrap().frames);
    let files: Vec<_> = content.take_problems().into_iter().map(|problem| problem.file.unwrap()).collect();
    assert_eq!(files, ["assets/sounds/ui/go.wav"]);
}

#[test]
fn an_overlong_effect_is_cut_and_reported() {
    let mut forty_seconds = Packets::of(MONO);
    forty_seconds.0[0].0[12..16].copy_from_slice(&100_u32.to_le_bytes());
    let content = content(&[("assets/sounds/long.ogg", &forty_seconds.file())]);
    let clip = load_clip(&content, "long").unwrap();
    assert_eq!(clip.frames.len(), MAX_CLIP_SECONDS * 44_100);
    assert!(content.take_problems()[0].message.contains("30 seconds"));
}
