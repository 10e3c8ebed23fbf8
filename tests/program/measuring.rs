//! The commands that run many benchmarks. A planted sleep stands for a slowdown, so no test depends on the machine's speed.

use serde_json::json;

use super::*;

const SMALL: &str = "collide --count 50 --frames 3";

#[test]
fn compare_finds_a_planted_sleep_in_another_build_and_warns_of_other_work() {
    let sandbox = Sandbox::new();
    let compare = |a: &str, b: &str| {
        let mut command = sandbox.command(&format!("compare {SMALL} --time-limit 0.1 --json"));
        let output = command.args(["--a", a, "--b", b]).output().unwrap();
        (serde_json::from_slice::<Value>(&output.stdout).unwrap_or_default(), String::from_utf8(output.stderr).unwrap())
    };
    let other = format!("--program '{}' --stall 2:simulation:900", env!("CARGO_BIN_EXE_popcade"));
    let (found, said) = compare("--stall 2:simulation:150", &other);
    assert_eq!((&found["verdict"], &found["pairs"], &*said), (&json!("slower"), &json!(6), ""));
    let [low, ratio, high] = ["low", "ratio", "high"].map(|name| found[name].as_f64().unwrap());
    assert!(1.0 < low && low <= ratio && ratio <= high, "{found}");

    assert!(compare("", "--count 60").1.contains("different work: count 50 against 60"));
    assert!(compare("", "--nonsense").1.contains("--nonsense"));
}

#[test]
fn a_baseline_fails_a_slower_run_and_is_refused_for_another_workload() {
    let sandbox = Sandbox::new();
    let mut baseline = sandbox.json(&format!("bench {SMALL} --runs 2 --json"));
    assert_eq!(
        [&baseline["frames"], &baseline["total_frames"], &baseline["p999_is_max"]],
        [&json!(3), &json!(6), &json!(true)]
    );
    for (mean_ms, status, verdict) in [(1e5, 0, "faster"), (1e-12, 1, "slower")] {
        baseline["runs"] = json!([{ "mean_ms": mean_ms }, { "mean_ms": mean_ms }]);
        sandbox.write("old.json", baseline.to_string());
        let (printed, _) = sandbox.run(&format!("bench {SMALL} --baseline old.json --tolerance 2 --json"), status);
        assert_eq!(serde_json::from_str::<Value>(&printed).unwrap()["baseline"]["verdict"], verdict);
    }
    let (_, said) = sandbox.run("bench collide --count 51 --frames 3 --baseline old.json", 2);
    assert!(said.contains("old.json: this baseline is of another workload: count 50 against 51"), "{said}");
}

/// Whoever changes these checksums has changed the suite's work, and must raise its version.
#[test]
fn the_suite_scores_nine_fixed_scenes() {
    let sandbox = Sandbox::new();
    let results = sandbox.json("bench suite --quick --json");
    let scenes = results["scenes"].as_array().unwrap();
    let work = Vec::from_iter(scenes.iter().map(|scene| &scene["checksum"].as_str().unwrap()[..4])).join(" ");
    assert_eq!((&results["suite"], &*work), (&json!(1), "2964 5d67 e4f8 e5b7 7e67 d7f5 de2a 0f2b 0ae0"));
    assert!(results["score"].as_f64() > Some(0.0) && results["warnings"].to_string().contains("quick"));
    assert!(scenes[0]["passes_ms"]["post"].as_f64().is_none_or(|time| time > 0.0) && scenes[7]["passes_ms"].is_null());
    assert!(sandbox.run("bench suite --size 64x64", 2).1.contains("no use for --size"));
}

#[test]
fn scaling_gives_a_row_for_each_combination_and_a_page() {
    let sandbox = Sandbox::new();
    let results =
        sandbox.json("scale memory --over count=10,20 --over threads=1,2 --runs 1 --frames 2 --out a.html --json");
    let ran = results["rows"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| json!([row["last_run"]["count"], row["last_run"]["threads"]]));
    assert_eq!(Value::from_iter(ran), json!([[10, 1], [20, 1], [10, 2], [20, 2]]));
    assert_eq!(sandbox.read("a.html").matches("<circle").count(), 4);
}

#[test]
fn a_worst_frame_has_its_run_its_cause_and_a_replay_and_logs_of_other_rounds_are_told_apart() {
    let sandbox = Sandbox::new();
    let bench = "bench hero --offscreen --size 96x54 --from 3 --frames 8 --runs 2 --json";
    let results = sandbox.json(&format!("{bench} --stall 11:draw_list:3000 --frame-log a.csv"));
    let worst = sandbox.json("report a.csv --json")[0]["worst_frames"][0].take();
    assert_eq!([&worst["in_run"], &worst["phase"]], [&json!([2, 3]), &json!("draw_list")]);
    assert_eq!(worst["replay"], "popcade replay a.rounds/1.json --from 2.22");
    sandbox.run("replay a.rounds/1.json --verify", 0);

    sandbox.run(&format!("{bench} --seed 2 --warmup 9 --frame-log b.csv"), 0);
    let (_, said) = sandbox.run("report a.csv b.csv", 0);
    let checksum = format!("checksum: {}, against", &results["checksum"].as_str().unwrap()[..8]);
    assert!(["seed 2", "warmup: 10, against 9", &checksum].iter().all(|part| said.contains(part)), "{said}");
}

#[test]
fn a_sweeps_log_holds_only_the_count_that_it_found() {
    let sandbox = Sandbox::new();
    sandbox.run("bench collide --sweep 1e9 --frames 3 --frame-log a.csv", 0);
    assert!(sandbox.read("a.csv").contains("|count=1|") && sandbox.json("report a.csv --json")[0]["frames"] == 3);
}
