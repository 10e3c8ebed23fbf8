//! Each game but Bubble Hero, which `window` plays, in a real window with real input.

use super::desktop::{Desktop, Window, wait_for};
use super::*;

#[test]
fn a_boomshine_run_is_played_from_the_front_door_to_its_end_screen_by_pointer_and_keys() {
    let desktop = Desktop::start();
    let stage = "[[stage]]\ncircles = 9\ngoal = '100%'\n";
    let keys = "blast_radius = 900\ngrow_speed = 3000\nhold_seconds = 0\nshrink_speed = 3000";
    let level = format!("format = 1\ngame = 'boomshine'\nname = 'Two'\n{keys}\n{stage}{stage}");
    desktop.sandbox.write("data/levels/boomshine/two.toml", level);
    let window = desktop.open("--size 960x540");
    ["boomshine", "levels", "level-5"].into_iter().for_each(|id| window.click(id));
    window.screen("help");
    window.click("back");
    window.point(&window.screen("play")["field"], 0.3, 0.6);
    desktop.xdotool("click 1");
    window.state_where("a pass", |state| state["round"]["detail"]["phase"] == "passed");
    desktop.xdotool("key Return Left space");
    let round = &window.screen("results")["round"];
    assert_eq!((&round["state"], &round["score"]), (&"won".into(), &18.into()));
    window.terminate();
}

#[test]
fn balloons_are_popped_by_the_press_in_a_phone_shaped_window_until_the_end_screen() {
    let desktop = Desktop::start();
    let keys =
        "field = [9, 16]\nseconds = 6\ncrossing_seconds = [30, 30]\ninterval_seconds = [30, 30]\nradius = [4, 4]";
    desktop.sandbox.write("one.toml", format!("format = 1\ngame = 'balloon'\nname = 'One'\nsway = 0\n{keys}"));
    let window = desktop.open("play balloon --level one.toml --size 390x844");
    let shows = |state: &Value| state["round"]["detail"]["balloons"][0]["y"].as_f64().is_some_and(|y| y < 19.8);
    window.point(&window.state_where("the balloon", shows)["field"], 0.5, 0.995);
    desktop.xdotool("mousedown 1");
    window.state_where("the pop", |state| state["round"]["score"] == 2);
    desktop.xdotool("mouseup 1");
    assert_eq!(window.screen("results")["round"]["state"], "over");
    window.terminate();
}

#[test]
fn keys_alone_lead_from_dingle_pops_intro_through_a_won_map_to_a_name_that_outlasts_a_restart() {
    let desktop = Desktop::start();
    // Reds straight above the barrel, as a Frozen Bubble level.
    let empty_rows = "- - - - - - - -\n- - - - - - -\n".repeat(4);
    desktop.sandbox.write("ice", format!("- - - 0 0 - - -\n- - - 0 - - -\n{empty_rows}"));
    desktop.sandbox.run("import ice", 0);
    let press = |window: &Window, keys: &str, screen: &str| {
        desktop.xdotool(&format!("key {keys}"));
        window.screen(screen)
    };
    let open_the_set = |window: &Window| {
        press(window, "Right Right b", "dingle-difficulty");
        press(window, "shift+Tab Return", "dingle-yours");
        window.state_where("the set", |state| state["focus"] == "set-0");
    };

    let window = desktop.open("play dingle --size 960x540");
    window.screen("dingle-intro");
    press(&window, "s Return", "dingle-menu");
    open_the_set(&window);
    press(&window, "Return", "map");
    press(&window, "Return", "help");
    // Frozen Bubble's levels have a dropping ceiling.
    press(&window, "Return", "new-pieces");
    press(&window, "Return", "play");
    press(&window, "Return", "pause");
    press(&window, "Return", "play");
    press(&window, "Up", "dingle-won");
    press(&window, "Return", "dingle-name");
    desktop.xdotool("type Basil");
    desktop.xdotool("key Return");
    window.state_where("the way on", |state| state["focus"] == "next");
    window.terminate();

    let window = desktop.open("play dingle --size 960x540");
    window.screen("dingle-menu");
    open_the_set(&window);
    press(&window, "shift+Tab Return", "gallery");
    window.control("scores-0");
    press(&window, "shift+Tab Return", "scores");
    window.control("score-0");
    window.terminate();
    let profile: toml::Table = desktop.sandbox.read("data/profile.toml").parse().unwrap();
    let score = &profile["games"]["dingle"]["levels"].as_table().unwrap().values().next().unwrap()["scores"][0];
    assert_eq!((score["name"].as_str(), score["turns"].as_integer()), (Some("Basil"), Some(1)));
}

/// Slides through the middles of these cells of Sushi Gone's board, each a row and a column.
fn slide(desktop: &Desktop, window: &Window, state: &Value, cells: &[Value]) {
    for (index, cell) in cells.iter().enumerate() {
        window.point(&state["field"], (cell[1].as_f64().unwrap() + 0.5) / 9.0, (cell[0].as_f64().unwrap() + 0.5) / 7.0);
        if index == 0 {
            desktop.xdotool("mousedown 1");
        }
    }
    desktop.xdotool("mouseup 1");
}

/// Three neighbours of a kind, or else a special block.
fn a_move_on(board: &Value) -> Vec<Value> {
    let letter = |(row, column): (i64, i64)| board.get(row as usize)?.as_str()?.chars().nth(column as usize);
    let cells = (0..7).flat_map(|row| (0..9).map(move |column| (row, column)));
    let link = cells.clone().find_map(|middle| {
        let is_partner = |&other: &(i64, i64)| {
            (other.0 - middle.0).abs().max((other.1 - middle.1).abs()) == 1 && letter(other) == letter(middle)
        };
        let mut partners = cells.clone().filter(is_partner);
        Some(vec![partners.next()?, middle, partners.next()?]).filter(|_| letter(middle).unwrap().is_alphabetic())
    });
    let special = || cells.clone().filter(|&cell| !letter(cell).unwrap().is_alphabetic()).take(1).collect();
    link.unwrap_or_else(special).into_iter().map(|(row, column)| serde_json::json!([row, column])).collect()
}

#[test]
fn sushi_gone_goes_through_the_tutorial_a_leisure_level_a_purchase_and_a_prop_in_a_phone_shaped_window() {
    let desktop = Desktop::start();
    let window = desktop.open("play sushi --size 540x960 --seed 1");
    let detail = |state: &Value, key: &str| state["round"]["detail"][key].clone();
    window.click("tutorial");
    for lesson in 1..=6 {
        let is_ready =
            |state: &Value| lesson > 4 || detail(state, "hint").as_array().is_some_and(|hint| !hint.is_empty());
        let state = window.state_where("a lesson", |state| {
            detail(state, "stage") == lesson && detail(state, "phase") == "playing" && is_ready(state)
        });
        match lesson {
            // A busy machine can part two clicks by more than a double click allows, and a person would try again.
            2 => wait_for("a double click", || {
                let ticks = |state: &Value| state["round"]["ticks"].as_u64().unwrap();
                let patience = ticks(&window.screen("play")) + 360;
                window.point(&state["field"], 0.5, 0.5);
                desktop.xdotool("click --repeat 2 --delay 30 1");
                let after = window.state_where("its effect", |now| detail(now, "stage") == 3 || ticks(now) > patience);
                (detail(&after, "stage") == 3).then_some(())
            }),
            5 => window.click("item2"),
            6 => window.click("item5"),
            _ => slide(&desktop, &window, &state, detail(&state, "hint").as_array().unwrap()),
        }
    }
    ["leave", "modes", "leisure", "go", "start"].into_iter().for_each(|id| window.click(id));
    for steps in (1..=6).rev() {
        let state = window.state_where("the next step", |state| detail(state, "steps_left") == steps);
        slide(&desktop, &window, &state, &a_move_on(&detail(&state, "board")));
    }
    window.state_where("the second level", |state| detail(state, "stage") == 2);

    for (id, screen) in [
        ("pause", "pause"),
        ("leave", "question"),
        ("suspend", "sushi-map"),
        ("wallet", "sushi-mall"),
        ("ware-1", "sushi-mall"),
    ] {
        window.click(id);
        window.screen(screen);
    }
    for screen in ["sushi-map", "sushi-modes"] {
        window.click("back");
        window.screen(screen);
    }
    ["challenge", "start"].into_iter().for_each(|id| window.click(id));
    window.state_where("the bought prop", |state| detail(state, "props")["picky"] == 1);
    window.click("item2");
    window.state_where("its points", |state| state["round"]["score"].as_i64() > Some(300));
    window.terminate();
    let profile: toml::Table = desktop.sandbox.read("data/profile.toml").parse().unwrap();
    let wallet = &profile["games"]["sushi"]["own"];
    assert_eq!((wallet["props"]["picky"].as_integer(), wallet["strength"].as_integer()), (Some(0), Some(3)));
}

#[test]
fn two_sets_of_keys_play_a_versus_match_to_its_end_and_its_replay_is_taken_over_from_the_theatre() {
    let desktop = Desktop::start();
    let keys = "difficulty = 'easy'\nversus = true\ncolumns = 8\nshots = '1'\ngrid = '. . . 1 1'";
    desktop.sandbox.write("duel.toml", format!("format = 1\ngame = 'dingle'\nname = 'Duel'\n{keys}"));
    let window = desktop.open("play dingle --level duel.toml --size 960x540 --record match.json");
    let game = |number: u64| {
        window.state_where("a game", |state| {
            let round = &state["round"];
            round["detail"]["game"] == number && round["detail"]["phase"] == "playing" && round["ticks"] != 0
        })
    };
    game(1);
    desktop.xdotool("keydown a");
    window.state_where("a turn", |state| state["round"]["detail"]["fields"][0]["angle"].as_f64() < Some(-5.0));
    desktop.xdotool("keyup a key Up");
    assert_eq!(game(2)["round"]["detail"]["wins"], serde_json::json!([0, 1]));
    desktop.xdotool("key w");
    game(3);
    desktop.xdotool("key Return");
    let round = window.screen("dingle-match")["round"].clone();
    assert_eq!(round["detail"]["wins"], serde_json::json!([1, 2]));

    ["arcade", "replays", "replay-0", "play", "timeline", "take-over"].into_iter().for_each(|id| window.click(id));
    assert!(window.screen("play")["round"]["ticks"].as_u64() > Some(120));
    window.terminate();
    assert_eq!(desktop.sandbox.json("replay match.json --verify"), round);
}

#[test]
fn a_night_run_takes_a_script_and_its_recording_is_standard() {
    let sandbox = Sandbox::new();
    sandbox.write("script.txt", "wait 1\npress item2\nwait 3");
    let state = sandbox.json("sim night-run --seed 7 --script script.txt --record run.json");
    let detail = &state["detail"];
    assert_eq!((detail["stop"].as_u64(), detail["phase"].as_str()), (Some(1), Some("playing")));
    assert_eq!(detail["games"][0], detail["round"]["game"]);
    assert!(sandbox.run("replay run.json --verify", 0).1.contains("verified, standard"));
    assert!(sandbox.run("sim night-run --level 7 --autoplay", 2).1.contains("from 1 to 6"));
}
