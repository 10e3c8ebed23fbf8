use super::*;

#[test]
fn a_round_outlives_any_size_from_one_pixel_to_beyond_the_gpus_limit() {
    for backend in ["vulkan", "gl"] {
        let desktop = with_arch();
        let window = desktop.open(&format!("{PLAY} --backend {backend}"));
        for (width, height) in [(1, 1), (3, 700), (17_000, 40), (640, 360)] {
            desktop.xdotool(&format!("windowsize {} {width} {height}", window.id));
            window.state_where("the new size", |state| state["window"]["height"] == height);
        }
        window.see_and_pop_the_reds();
        window.terminate();
        assert_eq!(desktop.messages(), "");
    }
}

#[test]
fn a_minimised_round_waits_and_goes_on_when_it_is_back() {
    let desktop = with_arch();
    let window = desktop.open(PLAY);
    desktop.xdotool(&format!("windowminimize --sync {}", window.id));
    window.state_where("a pause", |state| state["screen"] == "pause");
    let paused_at = window.ticks();
    desktop.xdotool(&format!("sleep 1 windowactivate --sync {}", window.id));
    assert_eq!(window.screen("pause")["round"]["ticks"], paused_at);
    desktop.xdotool("key p");
    window.see_play_go_on();
    window.see_and_pop_the_reds();
}

#[test]
fn a_round_pauses_in_a_hidden_window_that_keeps_the_focus_and_gives_no_picture() {
    let desktop = with_arch();
    let window = desktop.open(&format!("{PLAY} --fault empty-window:30"));
    window.state_where("a pause", |state| state["screen"] == "pause");
    desktop.xdotool(&format!("windowsize {} 700 400", window.id));
    window.state_where("the new size", |state| state["window"]["width"] == 700);
    window.click("resume");
    window.see_and_pop_the_reds();
}

#[test]
fn mods_become_steady_in_a_window_without_the_focus_and_a_kill_is_still_a_crash() {
    let desktop = Desktop::start();
    desktop.sandbox.write("data/mods/plain/mod.toml", "");
    // The marker's second line is the time since which the mods have been steady.
    let steady_since = || {
        let mut logs = fs::read_dir(desktop.sandbox.path("data/logs")).unwrap().flatten();
        let marker = logs.find(|log| log.file_name().to_string_lossy().starts_with("running-with-mods"))?;
        fs::read_to_string(marker.path()).ok()?.lines().nth(1)?.parse::<u64>().ok()
    };
    let window = desktop.open("--size 320x180");
    let other = desktop.start_tool("xmessage elsewhere");
    wait_for("the focus to go", || (desktop.xdotool("getactivewindow") != window.id).then_some(()));
    wait_for("the mods to be steady", steady_since);
    drop((window, other));
    desktop.open("--size 320x180").screen("crash-offer");
}

#[test]
fn at_a_fractional_scale_the_window_is_larger_and_the_pointer_still_aims_true() {
    let desktop = with_arch();
    desktop.sandbox.write("data/settings.toml", "format = 1\n[window]\nwidth = 600\nheight = 360");
    let window = desktop.open_with("play hero --level arch.toml", &[("WINIT_X11_SCALE_FACTOR", "1.3333333")]);
    assert_eq!(window.screen("play")["window"]["width"], 800);
    window.see_and_pop_the_reds();
}

#[test]
fn a_key_that_is_let_go_in_another_window_is_not_left_down() {
    let desktop = Desktop::start();
    desktop.sandbox.write("data/settings.toml", "format = 1\nturn_percent = 50");
    let window = desktop.open("play dingle --level 01 --size 640x360 --record round.json");
    desktop.xdotool("keydown Left");
    window.state_where("a turn", |state| state["round"]["detail"]["angle"].as_f64() < Some(0.0));
    let _other = desktop.start_tool("xmessage elsewhere");
    let angle = window.screen("pause")["round"]["detail"]["angle"].clone();
    desktop.xdotool(&format!("keyup Left windowactivate --sync {}", window.id));
    desktop.xdotool("key p");
    window.see_play_go_on();
    assert_eq!(window.screen("play")["round"]["detail"]["angle"], angle);
    window.terminate();
    assert!(desktop.sandbox.read("round.json").contains("release left"));
}

#[test]
fn a_long_stall_pauses_the_round_and_takes_none_of_its_time() {
    let desktop = with_arch();
    let window = desktop.open(PLAY);
    window.see_play_go_on();
    window.process.signal("STOP");
    desktop.xdotool("sleep 3");
    let stalled_at = window.ticks();
    window.process.signal("CONT");
    // The log has a line for each second.
    assert!(window.screen("pause")["round"]["ticks"].as_u64().unwrap() < stalled_at + 160);
    window.click("resume");
    window.see_and_pop_the_reds();
}

#[test]
fn on_a_russian_keyboard_whose_keys_type_no_latin_letters_they_still_play() {
    let desktop = Desktop::start();
    let window = desktop.open("play dingle --level 01 --size 640x360");
    desktop.xdotool("key shift");
    desktop.wait_until_succeeds("setxkbmap ru");
    // These are the places of W and P.
    desktop.xdotool("key 25");
    window.state_where("a shot", |state| state["round"]["detail"]["turns"] == 1);
    desktop.xdotool("key 33");
    window.screen("pause");
}
