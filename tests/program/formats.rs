//! Files that a release stored must open in every later one. Nothing under `tests/formats` is ever edited.

use super::*;

/// Each game's folder has a level, a script, and the replay of that script on that level.
const GAMES: [&str; 6] = ["hero", "boomshine", "sushi", "dingle", "versus", "balloon"];

fn version_1(game: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    for file in ["level.toml", "script.txt", "replay.json"] {
        sandbox.write(file, fs::read(format!("tests/formats/v1/{game}/{file}")).unwrap());
    }
    sandbox
}

#[test]
fn a_version_1_replay_plays_as_it_did() {
    for game in GAMES {
        assert!(version_1(game).json("replay replay.json --verify")["score"].as_i64() > Some(0), "{game}");
    }
}

#[test]
fn a_version_1_match_has_the_standings_that_it_had() {
    let sandbox = Sandbox::new();
    sandbox.write("replay.json", fs::read("tests/formats/v1/match/replay.json").unwrap());
    let standings = sandbox.json("replay replay.json --verify")["detail"]["standings"].clone();
    assert_eq!(
        standings,
        serde_json::from_slice::<Value>(&fs::read("tests/formats/v1/match/standings.json").unwrap()).unwrap()
    );
}

#[test]
fn a_version_1_level_means_what_it_did() {
    for game in GAMES {
        let sandbox = version_1(game);
        assert_eq!(sandbox.run("check level.toml", 0).0, "level.toml: ok\n");
        let replay: Value = serde_json::from_str(&sandbox.read("replay.json")).unwrap();
        let round = "--level level.toml --script script.txt --seed 18446744073709551615";
        let state = sandbox.json(&format!("sim {} {round}", replay["game"].as_str().unwrap()));
        assert_eq!(state["checksum"], replay["ending"]["checksum"], "{game}");
    }
}

#[test]
fn a_version_1_mod_is_still_sound() {
    let sandbox = Sandbox::new();
    sandbox.write("mod.zip", fs::read("tests/formats/v1/mod.zip").unwrap());
    let checked = sandbox.json("check mod.zip --json");
    let files = checked.as_array().unwrap();
    assert_eq!(Vec::from_iter(files.iter().map(|file| &file["ok"])), [true; 10]);
    // Its shaders name every channel, although it lists a picture for only one.
    let mut problems = files.iter().flat_map(|file| file["problems"].as_array().unwrap());
    assert!(problems.all(|problem| problem["message"].as_str().unwrap().contains("lists no picture for it")));
}

#[test]
fn a_version_1_frame_log_still_makes_a_whole_report() {
    let sandbox = Sandbox::new();
    sandbox.write("frames.csv", fs::read("tests/formats/v1/frames.csv").unwrap());
    sandbox.run("report frames.csv --out page.html", 0);
    let page = sandbox.read("page.html");
    assert!(
        page.contains("8 frames") && page.contains(">Upload, 50.") && page.contains("<td>scene</td><td>circles</td>")
    );
}
