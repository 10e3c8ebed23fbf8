use super::*;
use crate::audio::fixtures::{MONO, Packets, STEREO, content, decoded};

#[test]
fn effects_are_named_by_their_path_and_only_odd_rates_are_converted() {
    let bank = load(&content(&[("assets/sounds/test/usual.ogg", STEREO), ("assets/sounds/test/odd.ogg", MONO)]));
    assert!(*bank["test/usual"].frames == decoded(STEREO));
    assert_eq!((bank["test/odd"].sample_rate, bank["test/odd"].frames.len()), (44_100, 22_050));
}

#[test]
fn a_broken_effect_is_reported_and_costs_only_itself() {
    let content = content(&[
        ("assets/sounds/test/broken.ogg", b"fLaC"),
        ("assets/sounds/test/notes.txt", b"not a sound"),
        ("assets/sounds/test/whole.ogg", MONO),
    ]);
    let bank = load(&content);
    assert_eq!(bank.keys().filter(|name| name.starts_with("test/")).collect::<Vec<_>>(), ["test/whole"]);
    let files: Vec<_> = content.take_problems().into_iter().map(|problem| problem.file.unwrap()).collect();
    assert_eq!(files, ["assets/sounds/test/broken.ogg"]);
}

#[test]
fn an_overlong_effect_is_cut_and_reported() {
    let mut forty_seconds = Packets::of(MONO);
    forty_seconds.0[0].0[12..16].copy_from_slice(&100_u32.to_le_bytes());
    let content = content(&[("assets/sounds/long.ogg", &forty_seconds.file())]);
    let clip = load_clip(&content, "assets/sounds/long.ogg").unwrap();
    assert_eq!(clip.frames.len(), MAX_CLIP_SECONDS * 44_100);
    assert!(content.take_problems()[0].message.contains("30 seconds"));
}
