//! No command destroys a file that it was not meant to replace.

use super::*;

const SIM: &str = "sim hero --level arch.toml --autoplay";
const BENCH: &str = "bench collide --count 10 --frames 2";

fn with_replay() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("arch.toml", ARCH);
    sandbox.run(&format!("{SIM} --record r.json"), 0);
    sandbox
}

#[test]
fn every_output_refuses_a_file_of_another_kind_before_it_writes_anything() {
    let sandbox = with_replay();
    sandbox.run(&format!("{BENCH} --frame-log a.csv"), 0);
    let files = ["notes", "folder/000001.png", "folder/about.png"];
    files.iter().for_each(|file| sandbox.write(file, "precious"));
    for command in [
        &format!("{SIM} --record notes"),
        &format!("{BENCH} --frame-log notes"),
        &format!("{BENCH} --trace notes"),
        "play hero --record notes",
        "--state-log notes",
        "report a.csv --out notes",
        "screenshot arcade --out notes",
        "screenshot --all --out folder",
        "export r.json --wav notes",
        "export r.json --frames folder",
    ] {
        let (_, said) = sandbox.run(command, 2);
        assert!(said.contains("add --force"), "{command}: {said}");
    }
    assert!(files.iter().all(|file| sandbox.read(file) == "precious"));
    assert_eq!(fs::read_dir(sandbox.path("folder")).unwrap().count(), 2);
    sandbox.run(&format!("{SIM} --record notes --force"), 0);
    assert_eq!(sandbox.read("notes"), sandbox.read("r.json"));
    assert!(sandbox.run("screenshot arcade --out x.jpg", 2).1.contains("should end in .png"));
}

#[test]
fn every_output_replaces_its_own_kind() {
    let sandbox = with_replay();
    sandbox.write("released.csv", fs::read("tests/formats/v1/frames.csv").unwrap());
    sandbox.write("released.json", fs::read("tests/formats/v1/hero/replay.json").unwrap());
    for command in [
        &format!("{SIM} --record released.json"),
        &format!("{BENCH} --frame-log released.csv --trace trace.json"),
        "report released.csv --out a.html",
        "export r.json --wav a.wav --seconds 0.1",
    ] {
        (0..2).for_each(|_| _ = sandbox.run(command, 0));
    }
}

#[test]
fn not_even_force_overwrites_an_input_or_another_output() {
    let sandbox = with_replay();
    sandbox.write("mod/assets/sprites/hero/star.png", fs::read("tests/fixtures/pictures/grey.png").unwrap());
    sandbox.write("mod.zip", fs::read("tests/formats/v1/mod.zip").unwrap());
    sandbox.write("data/levels/hero/mine.toml", ARCH);
    for command in [
        &format!("{SIM} --record arch.toml"),
        &format!("{SIM} --mod mod.zip --record mod.zip"),
        &format!("{BENCH} --frame-log both --trace ./both"),
        "sim hero --autoplay --level mine --record data/levels/hero/mine.toml",
        "screenshot arcade --mod mod --out mod/assets/sprites/hero/star.png",
        "play hero --record both --state-log both",
        "replay r.json --trace r.json",
    ] {
        let (_, said) = sandbox.run(&format!("{command} --force"), 2);
        assert!(said.contains("would overwrite"), "{command}: {said}");
    }
}

#[cfg(unix)]
#[test]
fn standard_output_takes_a_file_whether_it_is_a_pipe_or_is_added_to_a_file() {
    let (sandbox, record) = (with_replay(), format!("{SIM} --record /dev/stdout"));
    let (piped, _) = sandbox.run(&record, 0);
    assert!(piped.starts_with(&sandbox.read("r.json")));
    sandbox.write("all.txt", "earlier\n");
    let file = fs::File::options().append(true).open(sandbox.path("all.txt")).unwrap();
    assert!(sandbox.command(&record).stdout(file).status().unwrap().success());
    assert_eq!(sandbox.read("all.txt"), format!("earlier\n{piped}"));

    sandbox.write(
        "a.csv",
        sandbox.run(&format!("{BENCH} --frame-log /dev/stdout"), 0).0.lines().take(5).collect::<Vec<_>>().join("\n")
            + "\n",
    );
    assert!(sandbox.run("report a.csv --out /dev/stdout", 0).0.ends_with("</html>\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_recording_that_is_killed_verifies_and_outlasts_a_run_that_cannot_start() {
    let desktop = super::desktop::Desktop::start();
    let window = desktop.open("play balloon --autoplay --size 160x90 --record r.json");
    window.state_where("three seconds of play", |state| state["round"]["ticks"].as_u64() > Some(360));
    super::desktop::wait_for("the recording to follow", || {
        let recorded = serde_json::from_slice::<Value>(&fs::read(desktop.sandbox.path("r.json")).ok()?).ok()?;
        (recorded["ending"]["ticks"].as_u64() >= Some(240)).then_some(())
    });
    drop(window);
    assert!(desktop.sandbox.json("replay r.json --verify")["ticks"].as_u64() >= Some(240));
    // With no display it fails after its outputs have been accepted, and leaves them as they were.
    let (old, again) = (desktop.sandbox.read("r.json"), "play balloon --record r.json --state-log state.jsonl");
    assert!(desktop.sandbox.run(again, 1).1.contains("no display"));
    assert_eq!(desktop.sandbox.read("r.json"), old);
}
