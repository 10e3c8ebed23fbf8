//! A performance tester's commands and keys.

use super::*;

/// A frame log's column.
fn column(log: &str, name: &str) -> Vec<f64> {
    let place = log.lines().nth(2).unwrap().split(',').position(|column| column == name).unwrap();
    log.lines().skip(3).map(|row| row.split(',').nth(place).unwrap().parse().unwrap()).collect()
}

#[test]
fn a_games_frames_are_those_of_its_bots_replay_whatever_the_settings() {
    let sandbox = Sandbox::new();
    sandbox.write("data/settings.toml", "format = 1\nquality = 'high'\ngame_speed_percent = 50");
    sandbox.run("mod new data/mods/installed", 0);
    sandbox.run("sim hero --autoplay --record round.json", 0);
    let options = "--offscreen --size 160x90 --from 4 --seconds 0.5 --json";
    let (game, replay) =
        (sandbox.json(&format!("bench hero {options}")), sandbox.json(&format!("bench round.json --runs 2 {options}")));
    assert_eq!([&game["checksum"], &replay["runs"][1]["checksum"]], [&replay["checksum"]; 2]);
    let suited = if game["software"] == true { "low" } else { "high" };
    assert_eq!(
        (&game["frames"], &game["quality"], game["mods"].to_string()),
        (&30.into(), &suited.into(), "[]".into())
    );
    assert_ne!(sandbox.json(&format!("bench hero --seed 2 {options}"))["checksum"], game["checksum"]);
    assert!(sandbox.run("bench round.json --from 999", 1).1.contains("lasts only"));
    assert!(sandbox.run("bench round.json --trace ./round.json", 2).1.contains("would overwrite"));
    assert!(sandbox.run("bench herro", 2).1.contains("did you mean `hero`"));
}

#[test]
fn collisions_have_one_checksum_on_any_number_of_threads() {
    let sandbox = Sandbox::new();
    let [one, three] = [1, 3]
        .map(|threads| sandbox.json(&format!("bench collide --count 40000 --frames 20 --threads {threads} --json")));
    assert_eq!((&one["checksum"], [&one["threads"], &three["threads"]]), (&three["checksum"], [&1.into(), &3.into()]));
}

#[test]
fn a_stall_breaks_the_budget_and_is_logged_where_it_was_and_reported() {
    let sandbox = Sandbox::new();
    let bench = "bench circles --offscreen --count 100 --size 64x64 --frames 20 --json --budget-ms";
    let (printed, said) = sandbox.run(&format!("{bench} 99 --stall 7:upload:100 --frame-log a.csv --quality low"), 1);
    let (results, log) = (serde_json::from_str::<Value>(&printed).unwrap(), sandbox.read("a.csv"));
    assert!(said.contains("over the budget of 99 ms") && column(&log, "upload_ms")[6] >= 100.0);
    let times = column(&log, "frametime");
    assert!(
        (times.iter().sum::<f64>() - 20.0 * results["mean_ms"].as_f64().unwrap()).abs() < 0.001 && times.len() == 20
    );

    sandbox.run(&format!("{bench} 1e9 --frame-log b.csv --quality high"), 0);
    sandbox.run("report a.csv b.csv --out both.html", 0);
    assert!(sandbox.read("both.html").contains("<li>quality: low, against high</li></ul>"));
    assert!(sandbox.run("report a.csv --out a.csv", 2).1.contains("would overwrite"));
}

#[test]
fn a_bench_that_fails_leaves_its_old_logs() {
    let sandbox = Sandbox::new();
    let logs = "--frames 2 --frame-log a.csv --trace a.json";
    sandbox.run(&format!("bench collide --count 10 {logs}"), 0);
    let old = [sandbox.read("a.csv"), sandbox.read("a.json")];
    sandbox.write("broken/shaders/bubble.wgsl", "fn bubble(b: Bubble) -> vec4f { return oops; }");
    for (arguments, cause) in [
        ("bubbles --count 10 --size 64x64 --mod broken", "bubble.wgsl:1:"),
        ("circles --adapter no-such-adapter", "no graphics adapter"),
        ("absent.json", "cannot be read"),
    ] {
        let (printed, said) = sandbox.run(&format!("bench {arguments} --offscreen {logs}"), 1);
        assert!(printed.is_empty() && said.contains(cause), "{said}");
        assert_eq!([sandbox.read("a.csv"), sandbox.read("a.json")], old);
    }
}

#[test]
fn a_sweep_for_a_rate_that_nothing_holds_finds_no_circles() {
    let results = Sandbox::new().json("bench collide --sweep 1e9 --frames 3 --json");
    assert_eq!(
        [&results["sweep"]["most_circles"], &results["sweep"]["steps"][0]["count"], &results["count"]],
        [0, 1000, 1]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn in_a_window_f3_shows_the_overlay_f4_captures_and_the_log_adds_up_to_the_clock() {
    use std::time::Instant;

    use super::desktop::{Desktop, wait_for};

    for backend in ["vulkan", "gl"] {
        let (desktop, launched) = (Desktop::start().with_sound(), Instant::now());
        let window =
            desktop.open(&format!("play hero --autoplay --size 640x360 --backend {backend} --frame-log all.csv"));
        let (whole, opened) = (window.screen("play")["window"].clone(), Instant::now());
        let is_black = || window.colour(&whole, 0.004, 0.3) == [0; 3];
        assert!(!is_black());
        desktop.xdotool("key F3 F4 space");
        wait_for("the overlay", || is_black().then_some(()));
        window.state_where("a score", |state| state["round"]["score"].as_i64() > Some(0));
        desktop.xdotool("key F4");
        window.state_where("the capture", |state| state["notices"].to_string().contains("Saved "));
        let surely_open = opened.elapsed();
        window.terminate();

        let log = desktop.sandbox.read("all.csv");
        let logged = column(&log, "frametime").iter().sum::<f64>() / 1e3;
        assert!((surely_open.as_secs_f64() - 0.2..launched.elapsed().as_secs_f64()).contains(&logged), "{logged}");
        for name in [
            "gpu_ms",
            "latency_ms",
            "ticks",
            "instances",
            "draw_calls",
            "voices",
            "gpu_scene_ms",
            "cpu_ms",
            "shown_ms",
            "memory_mib",
            "round_s",
            "pops",
        ] {
            assert!(column(&log, name).iter().any(|&value| value > 0.0), "{name} on {backend}");
        }
        // The capture is a log, a trace and a folder with its round.
        assert_eq!(fs::read_dir(desktop.sandbox.path("data/logs")).unwrap().count(), 3);
        desktop.sandbox.run("replay all.rounds/1.json --verify", 0);
    }
}
