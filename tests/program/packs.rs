//! Packs and sets on the command line.

use serde_json::{Value, json};

use super::Sandbox;

fn with_trip() -> Sandbox {
    let sandbox = Sandbox::new();
    let pack = "format = 1\nname = 'Day Trip'\n[[stretch]]\nname = 'Near'\nlevels = ['one', 'balloon/wide']";
    sandbox.write("mine/levels/packs/trip.toml", pack);
    let level = "format = 1\ngame = 'hero'\nname = 'First'\nshots = 'R'\ngrid = '.....RR'\n";
    sandbox.write("mine/levels/packs/trip/one.toml", level);
    sandbox.write("mine/levels/hero/loose.toml", format!("{level}set = 'Loose'"));
    sandbox.write("wait.txt", "wait 0.1");
    sandbox
}

fn names(sandbox: &Sandbox, command: &str) -> Vec<Value> {
    sandbox.json(command).as_array().unwrap().iter().map(|row| json!([row["level"], row["pack"]])).collect()
}

#[test]
fn levels_lists_a_pack_or_a_set_by_names_that_sim_takes() {
    let sandbox = with_trip();
    assert_eq!(names(&sandbox, "levels --pack pier --json").len(), 150);
    assert_eq!(names(&sandbox, "levels sushi --pack pier --json").len(), 30);
    assert_eq!(names(&sandbox, "levels --pack loose --json --mod mine"), [json!(["Loose/loose", "Loose"])]);
    let trip = names(&sandbox, "levels --pack trip --json --mod mine");
    assert_eq!(trip, [json!(["trip/one", "trip"]), json!(["trip/balloon/wide", "trip"])]);
    for (game, level) in
        [("hero", "trip/one"), ("hero", "TRIP/1"), ("balloon", "trip/balloon/wide"), ("hero", "Loose/loose")]
    {
        assert_eq!(sandbox.json(&format!("sim {game} --level {level} --script wait.txt --mod mine"))["game"], game);
    }
}

#[test]
fn a_wrong_pack_level_or_game_is_named() {
    let sandbox = with_trip();
    for (command, status, cause) in [
        ("levels --pack peir", 1, "did you mean `pier`?"),
        ("sim hero --autoplay --level pier/nothing", 1, "the pack `pier` has no level `nothing`"),
        ("sim sushi --autoplay --level pier/1", 2, "is a level of `hero`"),
    ] {
        let (_, said) = sandbox.run(command, status);
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn rate_measures_each_level_of_a_pack() {
    let sandbox = with_trip();
    let figures = sandbox.json("rate --pack trip --rounds 2 --json --mod mine");
    let first = ["rounds", "idle_wins", "expert_wins", "expert_three_stars"].map(|field| figures[0][field].clone());
    assert_eq!((first, &figures[1]["game"]), ([2, 0, 2, 2].map(Value::from), &json!("balloon")));
    let (table, _) = sandbox.run("rate --pack trip --rounds 1 --mod mine", 0);
    assert!(table.lines().count() == 5 && table.trim_end().ends_with("all of Day Trip"), "{table}");
}
