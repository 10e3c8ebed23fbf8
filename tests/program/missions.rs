//! The commands that list, generate, play and rate missions.

use serde_json::json;

use super::*;

const GAMES: [&str; 5] = ["hero", "boomshine", "sushi", "dingle", "balloon"];

/// Its first shot wins it, if that goes anywhere near the middle.
fn with_mission() -> Sandbox {
    let sandbox = Sandbox::new();
    let mission = "[mission]\ngoal = 'collect'\nitems = { red = 3 }\nshots = 2\n";
    sandbox.write("mission.toml", format!("{ARCH}{mission}"));
    sandbox
}

#[test]
fn levels_lists_each_level_by_a_name_that_sim_takes() {
    let sandbox = Sandbox::new();
    sandbox.write("data/levels/hero/01-bunting.toml", ARCH);
    sandbox.write("data/levels/hero/broken.toml", "format = 1\ngame = 'hero'");
    sandbox.write("wait.txt", "wait 0.1");
    let (printed, said) = sandbox.run("levels --json", 0);
    assert!(said.contains("broken.toml"), "{said}");
    let levels: Vec<Value> = serde_json::from_str(&printed).unwrap();
    let first = json!({
        "game": "hero", "level": "built-in:01-bunting", "name": "Bunting", "pack": null,
        "goal": "clear", "features": [], "mission": false,
    });
    assert_eq!(levels[0], first);
    for game in GAMES {
        let mission = levels.iter().rfind(|level| level["game"] == game && level["mission"] == true).unwrap();
        let state =
            sandbox.json(&format!("sim {game} --script wait.txt --level {}", mission["level"].as_str().unwrap()));
        assert!(state["mission"]["goal"] == mission["goal"] && mission["features"] != json!([]), "{mission}");
    }
    let (table, _) = sandbox.run("levels dingle", 0);
    assert_eq!(table.lines().count(), levels.iter().filter(|level| level["game"] == "dingle").count());
}

#[test]
fn sim_prints_how_a_mission_stands() {
    let sandbox = with_mission();
    sandbox.write("wait.txt", "wait 1");
    let expected =
        json!({ "goal": "collect", "quotas": [{ "item": "red", "wanted": 3, "done": 0 }], "left": { "shots": 2 } });
    assert_eq!(sandbox.json("sim hero --level mission.toml --script wait.txt")["mission"], expected);
}

#[test]
fn a_generated_file_plays_as_the_same_difficulty_does_in_sim() {
    let sandbox = Sandbox::new();
    sandbox.write("made.toml", sandbox.run("generate balloon --difficulty 4 --seed 9", 0).0);
    let from_file = sandbox.json("sim balloon --autoplay --seed 9 --level made.toml");
    assert!(from_file["state"] == "won" && from_file == sandbox.json("sim balloon --autoplay --seed 9 --difficulty 4"));
    sandbox.run("generate balloon --difficulty 6", 2);
}

#[test]
fn each_skill_plays_its_own_way_and_needs_autoplay() {
    let sandbox = Sandbox::new();
    for game in GAMES {
        let skills = ["", "--skill careless", "--skill ordinary", "--skill Expert"];
        // Son of Boomshine's expert differs only by waiting where it finds no click that passes, as it does on this seed.
        let ends = skills
            .map(|skill| sandbox.json(&format!("sim {game} --seed 5 --autoplay {skill}"))["checksum"].to_string());
        assert_eq!(std::collections::BTreeSet::from(ends).len(), skills.len(), "{game}");
    }
    sandbox.run("play hero --skill expert", 2);
    sandbox.run("sim hero --script wait.txt --skill expert", 2);
}

#[test]
fn rate_reports_the_wins_of_each_skill_and_writes_a_missions_stars() {
    let sandbox = with_mission();
    let (printed, _) = sandbox.run("rate mission.toml --rounds 3 --seed 50 --write", 0);
    let lines = Vec::from_iter(printed.lines().map(|line| line.strip_prefix("mission.toml: ").unwrap()));
    for (line, start) in
        lines.iter().zip(["careless cleared ", "ordinary cleared ", "expert cleared 3 of 3", "stars = [0, "])
    {
        assert!(line.starts_with(start), "{printed}");
    }
    let level: toml::Table = sandbox.read("mission.toml").parse().unwrap();
    assert_eq!(format!("stars = {}", level["stars"]), lines[3]);
    assert_eq!(sandbox.run("rate mission.toml --rounds 1 --skill ordinary", 0).0.lines().count(), 1);
}
