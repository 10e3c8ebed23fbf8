//! Files that a release stored must open in every later one. Nothing under `tests/formats` is ever edited.

use super::*;

#[test]
fn a_version_1_replay_plays_as_it_did() {
    let sandbox = Sandbox::new();
    sandbox.write("replay.json", include_str!("../formats/v1/replay.json"));
    let state = sandbox.json("replay replay.json --verify");
    assert_eq!((&state["score"], &state["checksum"]), (&371.into(), &"040fa86cdb916831".into()));
}

#[test]
fn a_version_1_level_means_what_it_did() {
    let sandbox = Sandbox::new();
    sandbox.write("level.toml", include_str!("../formats/v1/level.toml"));
    sandbox.write("script.txt", include_str!("../formats/v1/script.txt"));
    assert_eq!(sandbox.run("check level.toml", 0).0, "level.toml: ok\n");
    let state = sandbox.json("sim hero --level level.toml --script script.txt --seed 18446744073709551615");
    assert_eq!(state["checksum"], "040fa86cdb916831");
}
