use super::*;

const WATCH: &str = "play dingle --autoplay --seed 1 --size 320x180";

/// Checks the log and the replay beside it, and gives the log's name.
fn crash_report(desktop: &Desktop) -> String {
    let names = fs::read_dir(desktop.sandbox.path("data/logs")).unwrap().flatten().map(|entry| entry.file_name());
    let name = names.filter_map(|name| name.into_string().ok()).find(|name| name.ends_with(".log")).unwrap();
    let log = desktop.sandbox.read(&format!("data/logs/{name}"));
    assert!(log.contains("--fault asked for it") && log.contains("fault.rs:"), "{log}");
    let round = desktop.sandbox.json(&format!("replay data/logs/{} --verify", name.replace(".log", ".json")));
    assert!(round["ticks"].as_u64() >= Some(240) && round["detail"]["turns"].as_u64() > Some(0), "{round}");
    assert!(desktop.messages().contains(&format!("{name}, and the round's replay")), "{}", desktop.messages());
    name
}

#[test]
fn a_panic_leaves_a_log_and_the_rounds_replay_and_says_where() {
    let desktop = Desktop::start();
    assert_eq!(desktop.run(&format!("{WATCH} --fault panic:240"), &[]), Some(101));
    assert!(desktop.dialog().contains(&crash_report(&desktop)));
}

#[test]
fn so_does_one_on_another_thread_and_play_goes_on() {
    let desktop = Desktop::start();
    let window = desktop.open(&format!("{WATCH} --fault thread-panic:240"));
    let notice = window.state_where("a notice", |state| state["notices"][0].is_string())["notices"][0].to_string();
    window.see_play_go_on();
    window.terminate();
    assert!(notice.contains(&crash_report(&desktop)));
}
