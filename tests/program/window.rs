//! The program in a real window, with real input and real sound.

use std::time::{Duration, Instant};

use super::desktop::{Desktop, pixel, wait_for};
use super::*;

#[test]
fn a_drag_lands_a_bubble_to_music_and_the_recording_verifies() {
    for backend in ["vulkan", "gl"] {
        let desktop = Desktop::start().with_sound();
        desktop.sandbox.write("arch.toml", ARCH);
        let window = desktop.open(&format!("play hero --level arch.toml --record round.json --backend {backend}"));
        let field = window.screen("play")["field"].clone();
        desktop.hear_tenths(15);

        window.drag(&field, (0.3, 0.75), (0.5, 0.05));
        window.state_where("the match", |state| state["round"]["score"] == 15);
        window.drag(&field, (0.5, 0.75), (2.0 / 12.0, 1.37 / 16.0));
        let state = window.state_where("the landing", |state| state["round"]["detail"]["bubbles"][10]["kind"] == "B");
        let landed = &state["round"]["detail"]["bubbles"][10];
        let (across, down) = (landed["x"].as_f64().unwrap() / 12.0, (landed["y"].as_f64().unwrap() + 0.3) / 16.0);
        wait_for("blue glass on the screen", || {
            let [red, _, blue] = window.colour(&field, across, down);
            (blue > 220 && red < 170).then_some(())
        });

        window.close();
        let verified = desktop.sandbox.json("replay round.json --verify");
        assert_eq!(
            (&verified["score"], &verified["detail"]["bubbles"]),
            (&15.into(), &state["round"]["detail"]["bubbles"])
        );
    }
}

#[test]
fn with_no_sound_device_keys_alone_lead_from_the_front_door_into_a_round() {
    let desktop = Desktop::start();
    let window = desktop.open("--size 640x360");
    for (key, screen) in [("Return", "story"), ("Escape", "map"), ("Return", "help"), ("Return", "play")] {
        desktop.xdotool(&format!("key {key}"));
        window.screen(screen);
    }
    // The first press only ends the briefing.
    desktop.xdotool("key Left");
    window.state_where("the start", |state| state["round"]["ticks"].as_u64() > Some(0));
    desktop.xdotool("key space");
    window.state_where("a shot", |state| state["round"]["detail"]["shots_fired"] == 1);

    for (keys, width) in [("F11", 1600), ("alt+Return", 640)] {
        desktop.xdotool(&format!("key {keys}"));
        window.state_where(keys, |state| state["window"]["width"] == width);
    }
    desktop.xdotool(&format!("windowsize {} 450 800", window.id));
    let tall = window.state_where("a tall window", |state| state["window"]["height"] == 800);
    assert!(tall["field"]["width"].as_i64().unwrap() > 300);

    desktop.xdotool(&format!("windowminimize {}", window.id));
    window.state_where("a pause", |state| state["screen"] == "pause");
    window.terminate();
}

#[test]
fn a_level_is_designed_saved_found_after_a_restart_loaded_played_and_deleted() {
    let desktop = Desktop::start();
    let window = desktop.open("--size 960x540");
    ["hero", "design", "paint-3"].into_iter().for_each(|id| window.click(id));
    window.drag(&window.control("grid"), (0.37, 0.05), (0.63, 0.05));
    window.click("save");
    window.screen("name");
    desktop.xdotool("type Wasd7");
    desktop.xdotool("key Return");
    window.state_where("the save", |state| state["notices"][0] == "Saved “Wasd7”.");
    window.terminate();
    assert!(desktop.sandbox.read("data/levels/hero/Wasd7.toml").contains(". . . . R R R R . . . ."));

    let window = desktop.open("play hero --size 960x540");
    // The new level follows those that ship. The designer's gallery lists all, and the game's only the numbered ones.
    let shipped = Vec::from_iter(fs::read_dir("levels/hero").unwrap().map(|file| file.unwrap().file_name()));
    let classic = shipped.iter().filter(|name| name.to_string_lossy().starts_with(char::is_numeric)).count();
    let [tile_to_load, tile_to_play] = [shipped.len(), classic].map(|index| format!("level-{index}"));
    let scroll_to = |tile: &str| {
        window.screen("gallery");
        wait_for("the new level's tile", || {
            desktop.xdotool("key End");
            let state = window.screen("gallery");
            state["controls"]
                .as_array()?
                .iter()
                .find(|control| control["id"] == *tile && control["height"].as_i64() > Some(180))
                .cloned()
        })
    };
    ["design", "load"].into_iter().for_each(|id| window.click(id));
    scroll_to(&tile_to_load);
    window.click(&tile_to_load);
    window.click("start");
    assert_eq!(window.screen("play")["round"]["detail"]["bubbles"].as_array().unwrap().len(), 4);
    ["pause", "leave", "back", "start"].into_iter().for_each(|id| window.click(id));

    scroll_to(&tile_to_play);
    window.click(&tile_to_play);
    window.screen("help");
    window.click("back");
    window.drag(&window.screen("play")["field"], (0.5, 0.8), (0.5, 0.2));
    assert_eq!(window.screen("results")["round"]["state"], "won");
    window.click("leave");

    window.point(&scroll_to(&tile_to_play), 0.5, 0.3);
    desktop.xdotool("mousedown 1");
    window.screen("question");
    desktop.xdotool("mouseup 1");
    window.click("delete");
    wait_for("the file to go", || (!desktop.sandbox.path("data/levels/hero/Wasd7.toml").exists()).then_some(()));
    window.terminate();
}

#[test]
fn the_window_has_an_icon_remembers_its_size_and_f12_saves_what_it_shows() {
    let desktop = Desktop::start();
    let window = desktop.open("play balloon");
    assert!(
        desktop.wait_until_succeeds(&format!("xprop -id {} -len 16 32c _NET_WM_ICON", window.id)).contains("128, 128")
    );
    desktop.xdotool(&format!("windowsize {} 700 500", window.id));
    let whole = window.state_where("the new size", |state| state["window"]["width"] == 700)["window"].clone();
    let button = window.control("back");
    desktop.xdotool("key F12");
    window.state_where("the screenshot", |state| state["notices"][0].is_string());
    let file = fs::read_dir(desktop.sandbox.path("data/screenshots")).unwrap().next().unwrap().unwrap().path();
    let mut reader = png::Decoder::new(std::io::Cursor::new(fs::read(file).unwrap())).read_info().unwrap();
    let mut pixels = vec![0; 700 * 500 * 3];
    reader.next_frame(&mut pixels).unwrap();
    let [x, y] = pixel(&button, 0.5, 0.8).map(|place| place as usize);
    assert_eq!(pixels[3 * (700 * y + x)..][..3], window.colour(&button, 0.5, 0.8));
    window.close();

    desktop.open("--size 300x200").terminate();
    assert_eq!(desktop.open("").screen("arcade")["window"], whole);
}

#[test]
fn on_a_french_keyboard_keys_keep_their_places_and_are_labelled_as_printed() {
    let desktop = Desktop::start();
    desktop.xdotool("key shift");
    desktop.wait_until_succeeds("setxkbmap fr");
    let window = desktop.open("--size 640x360");
    ["settings", "controls", "key-4"].into_iter().for_each(|id| window.click(id));
    window.screen("listening");
    desktop.xdotool("key a");
    window.screen("controls");
    window.terminate();
    let settings: toml::Table = desktop.sandbox.read("data/settings.toml").parse().unwrap();
    assert_eq!(settings["controls"], toml::toml! { keys.fire = ["KeyQ"] legends.KeyQ = "A" }.into());

    let window = desktop.open("play dingle --level 01 --size 640x360");
    desktop.xdotool("keydown q");
    window.state_where("a turn to the left", |state| state["round"]["detail"]["angle"].as_f64() < Some(0.0));
    desktop.xdotool("keyup q key a");
    window.state_where("a shot", |state| state["round"]["detail"]["turns"] == 1);
    window.terminate();
}

#[test]
fn the_number_pad_steers_types_and_can_be_bound_with_num_lock_on_and_off() {
    // Keys are sent by their places, since xdotool would press modifiers of its own to reach a name.
    let [num_lock, four, six, seven, eight, enter] = [77, 83, 85, 79, 80, 104];
    let desktop = Desktop::start();
    let press = |key: u8| desktop.xdotool(&format!("key {key}"));

    let window = desktop.open("--size 640x360");
    ["settings", "controls"].into_iter().for_each(|id| window.click(id));
    window.click("other-key-4");
    window.screen("listening");
    press(seven);
    window.screen("controls");
    for (key, focus) in [(eight, "other-key-3"), (four, "key-3"), (six, "other-key-3")] {
        press(key);
        window.state_where(focus, |state| state["focus"] == focus);
    }
    press(enter);
    window.screen("listening");
    window.terminate();
    assert!(desktop.sandbox.read("data/settings.toml").contains("Numpad7"));

    let window = desktop.open("play dingle --level 01 --size 640x360 --record round.json");
    desktop.xdotool(&format!("keydown {four}"));
    window.state_where("a turn to the left", |state| state["round"]["detail"]["angle"].as_f64() < Some(0.0));
    desktop.xdotool(&format!("keyup {four} key {num_lock} {four} {seven}"));
    window.state_where("a shot", |state| state["round"]["detail"]["turns"] == 1);
    window.terminate();
    assert!(desktop.sandbox.read("round.json").contains("item4"));

    let window = desktop.open("--size 640x360");
    ["hero", "design", "paint-3"].into_iter().for_each(|id| window.click(id));
    window.drag(&window.control("grid"), (0.37, 0.05), (0.63, 0.05));
    window.click("save");
    window.screen("name");
    desktop.xdotool(&format!("key {four} {seven} {num_lock} {six} {four} {num_lock} {eight} {enter}"));
    window.state_where("the save", |state| state["notices"][0] == "Saved “478”.");
}

#[test]
fn bench_runs_in_a_window_where_there_is_a_display() {
    let report = Desktop::start().json("bench circles --count 100 --frames 5 --size 320x200 --json");
    assert_eq!(
        [&report["offscreen"], &report["size"], &report["present_mode"]],
        [&false.into(), &"320x200".into(), &Value::from("immediate")]
    );
}

/// Each run wins a round with one key, which saves the profile, and is killed at some moment of that save.
#[test]
fn killed_while_saving_the_profile_is_always_the_old_or_the_new_one() {
    let desktop = Desktop::start();
    let sandbox = &desktop.sandbox;
    sandbox.write(
        "quick.toml",
        "format = 1\ngame = 'hero'\nname = 'Quick'\nshots = 'R'\nshot_speed = 1000\ngrid = '.....RR'",
    );
    // Other levels' records make the file large, and so its writing long enough to be hit.
    let others: String = (0..1000).map(|level| format!("[games.other.levels.l{level}]\nrounds = {level}\n")).collect();
    sandbox.write("data/profile.toml", format!("format = 1\n{others}"));
    let temporaries = || {
        let names =
            fs::read_dir(sandbox.path("data")).unwrap().flatten().map(|entry| entry.file_name().into_string().unwrap());
        names.filter(|name| name.starts_with(".profile.")).collect::<Vec<_>>()
    };
    let modified = || fs::metadata(sandbox.path("data/profile.toml")).unwrap().modified().unwrap();

    let (mut rounds, mut interrupted) = (0, 0);
    for run in 0..200 {
        let window = desktop.open("play hero --level quick.toml --size 96x54 --fps-cap 60");
        let (leftovers, before, start) = (temporaries(), modified(), Instant::now());
        desktop.xdotool("key --delay 0 space");
        // In turn, the kill comes after the backup is begun, after the profile is, and at its rename.
        let is_ours = |name: &String| !leftovers.contains(name) && [true, !name.contains(".bak"), false][run % 3];
        while !temporaries().iter().any(is_ours) && modified() == before {
            assert!(start.elapsed() < Duration::from_secs(60), "run {run} never saved");
        }
        std::thread::sleep(Duration::from_micros(run as u64 % 10 * 100));
        drop(window);

        interrupted += usize::from(!temporaries().is_empty());
        let profile: toml::Table = sandbox.read("data/profile.toml").parse().unwrap();
        let hero = profile["games"].get("hero").and_then(|hero| hero["levels"].as_table()?.values().next());
        let now = hero.map_or(0, |level| level["rounds"].as_integer().unwrap());
        assert!(now == rounds || now == rounds + 1, "run {run}: {now} rounds after {rounds}");
        assert_eq!(profile["games"]["other"]["levels"].as_table().unwrap().len(), 1000);
        rounds = now;
    }
    assert!(interrupted > 0 && rounds > 0, "the kills did not fall on both sides of the rename");
    assert!(!sandbox.path("data/profile.standby.toml").exists());
    println!("{interrupted} kills left a temporary file; {rounds} came after the rename");
}
