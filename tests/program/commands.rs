//! The commands that need no display.

use serde_json::json;

use super::*;

fn with_arch() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("arch.toml", ARCH);
    sandbox.write("shot.txt", "drag 6 12 6 5\r\nwait 4 # for the landing\r\n");
    sandbox
}

const SIM: &str = "sim hero --level arch.toml --script shot.txt";

fn png_size(bytes: &[u8]) -> (u32, u32) {
    png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap().info().size()
}

#[test]
fn sim_prints_the_final_state() {
    let mut state = with_arch().json(SIM);
    assert_eq!(state["checksum"].take().as_str().unwrap().len(), 16);
    let bubbles = state["detail"]["bubbles"].take();
    assert_eq!(bubbles[9], json!({ "kind": "G", "x": 11.5, "y": 0.5, "snapped": true }));
    let removed = json!({ "match": 3, "fall": 0, "star": 0, "lightning": 0, "bomb": 0 });
    let detail = json!({
        "seconds_left": 10_318.0 / 120.0, "shots_fired": 1, "bonus": 0, "removed": removed, "bubbles": null,
        "ice_hits": 0, "fireflies": 0, "scroll": 0.0, "hub_degrees": null,
    });
    let expected = json!({ "game": "hero", "seed": 1, "ticks": 482, "state": "playing", "score": 15, "checksum": null, "detail": detail });
    assert_eq!(state, expected);
}

#[test]
fn a_replay_verifies_without_its_level_and_fails_when_tampered_with() {
    let sandbox = with_arch();
    let simulated = sandbox.json(&format!("{SIM} --record out/round.json"));
    fs::remove_file(sandbox.path("arch.toml")).unwrap();
    assert_eq!(sandbox.json("replay out/round.json --verify"), simulated);

    for (from, to, cause) in [
        ("\"score\": 15", "\"score\": 9999", "not the recorded score 9999"),
        ("pointer up 0 60000", "pointer up 0 90000", "the checksum at second 1"),
        ("\"rules\": 2", "\"rules\": 3", "needs a newer Popcade"),
    ] {
        sandbox.write("forged.json", sandbox.read("out/round.json").replace(from, to));
        let (_, message) = sandbox.run("replay forged.json --verify", 1);
        assert!(message.contains("forged.json: ") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_level_is_found_by_any_of_its_names() {
    let sandbox = Sandbox::new();
    sandbox.write("data/levels/hero/07-my-arch.toml", ARCH);
    let states =
        ["07-my-arch", "my-arch", "ARCH"].map(|name| sandbox.json(&format!("sim hero --autoplay --level {name}")));
    assert!(states[0]["state"] == "won" && states.iter().all(|state| *state == states[0]));
    assert!(sandbox.run("sim hero --autoplay --level firewrks", 1).1.contains("fireworks`?"));
}

#[test]
fn a_bad_file_exits_with_1_and_wrong_usage_with_2() {
    let sandbox = with_arch();
    sandbox.write("bad.txt", "wait 1\njump");
    assert!(sandbox.run("sim hero --script bad.txt", 1).1.contains("bad.txt:2: unknown step `jump`"));
    assert!(sandbox.run("sim hero --autoplay --level none.toml", 1).1.contains("none.toml: cannot be read"));
    for usage in [
        "sim hero",
        "sim chess --autoplay",
        "sim hero --autoplay --script shot.txt",
        "sim hero --autoplay --level arch.toml --record ./arch.toml",
        "--size 0x9 info",
        "screenshot nowhere --out a.png",
        "screenshot --replay a.json --out a.png",
        "bench circles --count 2000001",
        "bench circles --frames 0",
    ] {
        assert_eq!(sandbox.run(usage, 2).0, "");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_program_names_the_commands_that_need_none() {
    for command in ["", "play hero", "design"] {
        let (_, message) = Sandbox::new().run(command, 1);
        assert!(
            message.contains("no display") && message.contains("sim, replay --verify, screenshot, export, bench"),
            "{message}"
        );
    }
}

#[test]
fn screenshot_writes_screens_and_moments_of_replays_and_changes_no_data() {
    let sandbox = with_arch();
    sandbox.run(&format!("{SIM} --record round.json"), 0);
    sandbox.run("--size 270x480 screenshot results --out results.png", 0);
    assert_eq!(png_size(&fs::read(sandbox.path("results.png")).unwrap()), (270, 480));
    let [early, again, late] = ["0.5", "0.5", "3"].map(|seconds| {
        sandbox.run(&format!("screenshot --replay round.json --at {seconds} --size 320x180 --out moment.png"), 0);
        fs::read(sandbox.path("moment.png")).unwrap()
    });
    assert!(early == again && early != late);
    assert!(sandbox.run("screenshot --replay round.json --at 5 --out a.png", 1).1.contains("lasts only 4.02 seconds"));
    assert!(!sandbox.path("data").exists());
}

#[test]
fn bench_reports_what_it_really_used() {
    let report = Sandbox::new().json("bench circles --count 500 --frames 7 --size 64x48 --offscreen --json");
    let expected =
        json!({ "scene": "circles", "count": 500, "frames": 7, "size": "64x48", "draw_calls": 1, "mods": [] });
    expected.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&report[key], value, "{key}"));
    assert!(["mean_ms", "p50_ms", "p99_ms", "max_ms"].iter().all(|key| report[key].is_f64()));
    assert!(["adapter", "backend", "quality", "version"].iter().all(|key| report[key].is_string()));
}

#[test]
fn bench_collide_needs_no_adapter() {
    let report = Sandbox::new().json("bench collide --count 1000 --frames 3 --backend metal --json");
    let expected = json!({ "scene": "collide", "count": 1000, "frames": 3, "adapter": "none", "backend": "none" });
    expected.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&report[key], value, "{key}"));
    assert!(report["mean_ms"].as_f64() > Some(0.0));
}

#[test]
fn import_turns_a_frozen_bubble_set_into_maps_in_order_or_names_the_bad_line_and_writes_nothing() {
    let sandbox = Sandbox::new();
    let level = format!("0 1 2 3 4 5 6 7\r\n{}- - - - - - -\r\n", "- - - - - - -\r\n- - - - - - - -\r\n".repeat(4));
    sandbox.write("set", [level.as_str(); 2].join("\r\n"));
    sandbox.write("bad", format!("{level}\n{}", level.replace('7', "x")));
    assert!(sandbox.run("import bad --out out", 1).1.contains("bad:12: level 2: `x` is neither"));
    assert!(!sandbox.path("out").exists());

    let written = [0, 1].map(|_| sandbox.run("import set --out out", 0).0.replace('\\', "/"));
    assert_eq!(written, ["out/set-001.toml\nout/set-002.toml\n", "out/set-2-001.toml\nout/set-2-002.toml\n"]);
    assert!(sandbox.read("out/set-2-002.toml").contains("set = \"set (2)\""));
    assert_eq!(sandbox.run("check out", 0).0.matches(": ok").count(), 4);
}

#[test]
fn no_result_is_made_of_what_stands_in_for_a_named_mods_broken_file() {
    let sandbox = with_arch();
    sandbox.run(&format!("{SIM} --record r.json"), 0);
    sandbox.write("broken/levels/balloon/wide.toml", "format = 1\ngame = 'balloon'\nname =");
    sandbox.write("broken/shaders/bubble.wgsl", "fn bubble(b: Bubble) -> vec4f { return oops; }");
    for command in [
        "sim balloon --script shot.txt --record out",
        "screenshot --replay r.json --at 0.1 --size 64x36 --out out",
        "export r.json --size 64x36 --frames out",
    ] {
        let (printed, said) = sandbox.run(&format!("{command} --mod broken"), 1);
        assert!(printed.is_empty() && said.contains("failed to load") && !sandbox.path("out").exists(), "{said}");
    }
    sandbox.run("sim balloon --script shot.txt --level tall --mod broken", 0);
}

#[test]
fn escape_codes_in_keys_names_and_arguments_are_shown_and_not_obeyed() {
    let sandbox = Sandbox::new();
    sandbox.write("key.toml", format!("{ARCH}\"\\u001b[2J\\u009b\" = 1"));
    sandbox.write("mod/mod.toml", "name = \"\\u001b[2J\\u009b\"");
    for (command, status) in [
        ("check key.toml", 0),
        ("check key.toml --json", 0),
        ("sim hero --autoplay --level key.toml", 0),
        ("info --mod mod", 0),
        ("replay \u{9b}\x1b[2J.json --verify", 1),
        ("sim hero --autoplay --size \u{9b}\x1b[2J", 2),
    ] {
        let shown = <[String; 2]>::from(sandbox.run(command, status)).concat();
        assert!(!shown.contains(['\x1b', '\u{9b}']) && shown.contains("\\u009b"), "{shown:?}");
    }
}

#[test]
fn verbose_adds_diagnostics_to_standard_error_alone() {
    let sandbox = with_arch();
    let (quiet, verbose) = (sandbox.run(SIM, 0), sandbox.run(&format!("{SIM} --verbose"), 0));
    assert_eq!((&quiet.0, &*quiet.1), (&verbose.0, ""));
    assert!(verbose.1.contains("popcade: [DEBUG popcade::") && verbose.1.contains("path=arch.toml"), "{}", verbose.1);
}

#[test]
fn info_names_version_adapters_sound_folders_and_mods() {
    let (info, _) = Sandbox::new().run("info --data-dir elsewhere", 0);
    for line in
        [env!("CARGO_PKG_VERSION"), "Adapters:\n  0: ", "Sound device: ", "Data folder: elsewhere", "Active mods: none"]
    {
        assert!(info.contains(line), "{info}");
    }
}

#[test]
fn check_names_file_line_and_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("set/a.toml", ARCH.replace("R R", "R Q"));
    sandbox.write("set/b.toml", format!("{ARCH}secnds = 5"));
    sandbox.write("set/c.toml", vec![b' '; (1 << 20) + 1]);
    let (lines, _) = sandbox.run("check set", 1);
    assert!(lines.contains("a.toml:5: error: 'Q' means nothing") && lines.contains("at most 1 MiB"), "{lines}");
    let warning =
        json!({ "severity": "warning", "message": "unknown key `secnds`; did you mean `seconds`?", "line": 6 });
    let expected = json!([{ "path": "set/b.toml", "kind": "level", "ok": true, "problems": [warning] }]);
    assert_eq!(sandbox.json("check set/b.toml --json"), expected);
}

#[test]
fn check_decodes_a_tune_to_its_exact_length_which_is_what_makes_it_loop() {
    let sandbox = Sandbox::new();
    sandbox.write("hero.ogg", include_bytes!("../../assets/music/hero.ogg"));
    let tune = &sandbox.json("check hero.ogg --json")[0];
    assert_eq!([&tune["sample_rate"], &tune["channels"], &tune["frames"]], [48_000, 2, 90 * 48_000]);
}

#[test]
fn import_writes_a_playable_level_and_never_overwrites() {
    let sandbox = Sandbox::new();
    let mut rows = vec![vec![None; 12]; 12];
    rows[0][5..7].fill(Some(3));
    sandbox
        .write("Mine.json", json!({ "numOfRows": 12, "evenCount": 12, "oddCount": 11, "bubbles": rows }).to_string());
    sandbox.write("out/mine.toml", "precious");
    assert!(sandbox.run("import Mine.json --out out", 0).0.ends_with("Mine-2.toml\n"));
    assert_eq!(sandbox.read("out/mine.toml"), "precious");
    sandbox.run("import Mine.json", 0);
    assert_eq!(sandbox.json("sim hero --level Mine --autoplay")["state"], "won");
}

#[test]
fn the_built_in_stars_are_those_that_rate_proposes() {
    let (sandbox, first) =
        (Sandbox::new(), fs::read_dir("levels/hero").unwrap().map(|entry| entry.unwrap().path()).min());
    let shipped = fs::read_to_string(first.unwrap()).unwrap();
    let unrated: Vec<_> =
        shipped.lines().map(|line| if line.starts_with("stars") { "stars = [1, 2, 3]" } else { line }).collect();
    sandbox.write("level.toml", unrated.join("\n") + "\n");
    assert!(sandbox.run("rate level.toml --write", 0).0.contains("cleared 40 of 40"));
    assert_eq!(sandbox.read("level.toml"), shipped);
}

#[test]
fn a_daily_round_depends_on_its_date_alone_and_its_replay_is_standard() {
    let sandbox = with_arch();
    sandbox.write("mod/levels/balloon/wide.toml", "format = 1\ngame = 'balloon'\nname = 'Wide'\nseconds = 3");
    for game in ["hero", "boomshine", "sushi", "dingle", "balloon"] {
        let sim = |rest: &str| sandbox.json(&format!("sim {game} --autoplay --daily {rest}"));
        let state = sim("2028-02-29 --record daily.json");
        assert!(state == sim("2028-02-29 --mod mod --size 540x960") && state != sim("2028-03-01"), "{game}");
        assert!(sandbox.run("replay daily.json --verify", 0).1.ends_with("verified, standard\n"), "{game}");
    }
    sandbox.run(&format!("{SIM} --record own.json"), 0);
    assert!(sandbox.run("replay own.json --verify", 0).1.contains("not shipped"));
    assert!(sandbox.run("sim hero --autoplay --daily 2027-02-29", 2).1.contains("like 2026-12-25"));
    assert!(sandbox.run("sim hero --autoplay --daily 2027-02-28 --seed 1", 2).1.contains("--seed"));
}

#[test]
fn the_computer_plays_second_in_a_level_for_two() {
    let sandbox = Sandbox::new();
    sandbox.write("idle.txt", "wait 600");
    let state = sandbox.json("sim dingle --level versus --computer 2 --script idle.txt --record match.json");
    assert_eq!((&state["state"], &state["detail"]["fields"][1]["computer"]), (&json!("lost"), &json!(2)));
    assert_eq!(sandbox.json("replay match.json --verify"), state);
    assert!(sandbox.run("sim dingle --computer 2 --autoplay", 2).1.contains("a level for two"));
}

#[test]
fn rating_a_file_changes_its_stars_and_no_other_byte() {
    let sandbox = Sandbox::new();
    // In Windows-1251, with Windows line ends.
    let level = |stars: &str| {
        let head = b"format=1\r\ngame='hero'\r\nname = '\xcf\xf0\xe8\xe2\xe5\xf2'  # [1]\r\n";
        [&head[..], stars.as_bytes(), b"shots = 'r'\r\ngrid = '.....rr'"].concat()
    };
    sandbox.write("level.toml", level(""));
    let printed = sandbox.run("rate level.toml --rounds 1 --write", 0).0;
    let stars = &printed[printed.find("stars = ").unwrap()..];
    assert_eq!(fs::read(sandbox.path("level.toml")).unwrap(), level(&stars.replace('\n', "\r\n")));
}
