//! `popcade export`.

use super::*;

fn recorded() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("arch.toml", ARCH);
    sandbox.write("shot.txt", "wait 1\npress fire\nwait 1.5");
    sandbox.run("sim hero --level arch.toml --script shot.txt --record r.json", 0);
    sandbox
}

fn samples(sandbox: &Sandbox, file: &str) -> Vec<i16> {
    hound::WavReader::open(sandbox.path(file)).unwrap().into_samples().map(Result::unwrap).collect()
}

#[test]
fn pictures_and_sound_last_as_long_as_each_other_and_sound_is_the_same_without_pictures() {
    let sandbox = recorded();
    sandbox.run("export r.json --frames f --wav a.wav --fps 7 --from 0.5 --seconds 2 --size 160x90", 0);
    sandbox.run("export r.json --wav b.wav --from 0.5 --seconds 2", 0);
    let frame = |number: u32| fs::read(sandbox.path(&format!("f/{number:06}.png"))).ok();
    assert!(frame(13).is_some() && frame(14).is_none() && frame(0) != frame(13));
    assert_eq!(samples(&sandbox, "a.wav").len(), 2 * 2 * 48_000);
    assert!(samples(&sandbox, "a.wav") == samples(&sandbox, "b.wav"));
}

#[test]
fn a_shot_is_heard_at_its_tick() {
    let sandbox = recorded();
    sandbox.write("idle.txt", "wait 2.5");
    sandbox.run("sim hero --level arch.toml --script idle.txt --record idle.json", 0);
    sandbox.run("export r.json --wav shot.wav", 0);
    sandbox.run("export idle.json --wav idle.wav", 0);
    let (shot, idle) = (samples(&sandbox, "shot.wav"), samples(&sandbox, "idle.wav"));
    let seconds = shot.iter().zip(&idle).position(|(a, b)| a != b).unwrap() as f32 / 96_000.0;
    assert!((0.98..1.02).contains(&seconds), "{seconds}");
    assert!(idle.iter().any(|sample| sample.abs() > 500), "the tune is missing");
}

#[test]
fn what_cannot_be_exported_is_refused_with_its_cause() {
    let sandbox = recorded();
    sandbox.write("edited.json", sandbox.read("r.json").replace("\"score\": 15", "\"score\": 16"));
    for (arguments, status, cause) in [
        ("r.json", 2, "--frames"),
        ("r.json --wav r.json", 2, "would overwrite r.json"),
        ("r.json --wav a.wav --from 9", 1, "lasts only 2.52 seconds"),
        ("edited.json --wav a.wav", 1, "does not verify"),
        ("r.json --wav arch.toml/a.wav", 1, "cannot be written"),
    ] {
        let (_, message) = sandbox.run(&format!("export {arguments}"), status);
        assert!(message.contains(cause), "{message}");
    }
}
