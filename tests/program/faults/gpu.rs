use super::*;

const NO_VULKAN: [(&str, &str); 2] = [("VK_ICD_FILENAMES", "none.json"), ("VK_DRIVER_FILES", "none.json")];

#[test]
fn a_lost_surface_is_replaced_and_the_round_never_stops() {
    for backend in ["vulkan", "gl"] {
        let desktop = with_arch();
        let window = desktop.open(&format!("{PLAY} --backend {backend} --fault lost-surface:30"));
        window.see_play_go_on();
        window.see_and_pop_the_reds();
        window.terminate();
        assert_eq!(desktop.messages(), "");
    }
}

#[test]
fn a_device_that_is_lost_mid_round_is_rebuilt_and_the_round_goes_on_from_a_pause() {
    for backend in ["vulkan", "gl"] {
        let desktop = with_arch();
        let window = desktop.open(&format!("{PLAY} --backend {backend} --fault lost-device:30 --record round.json"));
        window.screen("pause");
        // Its face is a shape, and its word comes from the atlas, which went with the device.
        let button = window.control("resume");
        wait_for("lettering", || (30..70).find(|&at| window.colour(&button, f64::from(at) / 100.0, 0.45)[0] < 110));
        window.click("resume");
        window.see_and_pop_the_reds();
        window.terminate();
        assert_eq!(desktop.messages(), "popcade: The graphics device was lost, and has been started again.\n");
        assert_eq!(desktop.sandbox.json("replay round.json --verify")["score"], 15);
    }
}

#[test]
fn a_device_that_is_lost_again_and_again_ends_the_program_with_its_cause_and_its_recording() {
    let (desktop, faults) =
        (with_arch(), [30, 60, 90, 120].map(|tick| format!("--fault lost-device:{tick}")).join(" "));
    let status = desktop.run(&format!("play balloon --autoplay --size 320x180 --record round.json {faults}"), &[]);
    assert!(status == Some(1) && desktop.dialog().contains("graphics failed"), "{}", desktop.messages());
    assert!(desktop.sandbox.json("replay round.json --verify")["ticks"].as_u64() >= Some(120));
}

#[test]
fn an_adapter_that_opens_but_cannot_present_gives_way_to_the_next() {
    let desktop = with_arch();
    let window = desktop.open(&format!("{PLAY} --fault refused-surface:0"));
    wait_for("the next adapter", || desktop.messages().contains("A GPU could not show its picture").then_some(()));
    window.click("resume");
    window.see_and_pop_the_reds();
    window.terminate();
}

#[test]
fn a_chosen_gpu_that_has_gone_is_stood_in_for_and_another_is_taken_at_once() {
    let desktop = Desktop::start();
    desktop.sandbox.write("data/settings.toml", "format = 1\ngpu = 'Unplugged'");
    let chosen = || desktop.sandbox.read("data/settings.toml").parse::<toml::Table>().unwrap()["gpu"].clone();
    let complaints = || desktop.messages().matches("The GPU “Unplugged” cannot be used").count();

    let window = desktop.open("--size 640x360 --adapter 0");
    ["settings", "page-1"].into_iter().for_each(|id| window.click(id));
    let is_disabled = |control: &Value| control["id"] == "gpu" && control["enabled"] == false;
    window.state_where("a row that is fixed", |state| state["controls"].as_array().unwrap().iter().any(is_disabled));
    window.terminate();
    assert_eq!(complaints(), 0);

    let window = desktop.open("--size 640x360");
    ["settings", "page-1"].into_iter().for_each(|id| window.click(id));
    assert_eq!((complaints(), chosen()), (1, "Unplugged".into()));
    window.point(&window.control("gpu"), 0.02, 0.5);
    desktop.xdotool("click 1");
    let name = wait_for("the choice", || Some(chosen().as_str()?.to_owned()).filter(|name| name != "Unplugged"));
    window.state_where("the new device", |state| state["notices"].to_string().contains(&format!("“{name}” now draws")));
    window.click("back");
    window.screen("arcade");
    window.terminate();
}

#[test]
fn with_no_vulkan_it_plays_on_gl() {
    let desktop = with_arch();
    let window = desktop.open_with(&format!("{PLAY} --frame-log frames.csv"), &NO_VULKAN);
    window.see_and_pop_the_reds();
    window.terminate();
    assert!(desktop.sandbox.read("frames.csv").contains("backend=gl"));
}

#[test]
fn with_no_adapter_and_no_terminal_a_dialog_says_what_to_install() {
    let desktop = Desktop::start();
    let status = desktop.run("", &[NO_VULKAN[0], NO_VULKAN[1], ("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json")]);
    assert!(status == Some(1) && desktop.messages().contains("mesa-vulkan-drivers"), "{}", desktop.messages());
    assert!(desktop.dialog().contains("mesa-vulkan-drivers"));
}

#[test]
fn it_draws_on_wayland_with_vulkan_and_with_only_gl() {
    let desktop = Desktop::start();
    let _compositor = desktop.start_tool("weston --backend=headless-backend.so --use-pixman --socket=wayland");
    wait_for("the compositor", || desktop.sandbox.path("wayland").exists().then_some(()));
    let wayland = ("WAYLAND_DISPLAY", "wayland");
    // GL may have to go by way of X11.
    for (backend, environment) in
        [("vulkan", [wayland, ("DISPLAY", "")].as_slice()), ("gl", &[wayland, NO_VULKAN[0], NO_VULKAN[1]])]
    {
        let status = desktop.run("bench balloon --frames 5 --size 320x240 --frame-log frames.csv", environment);
        assert_eq!(status, Some(0), "{}", desktop.messages());
        let log = desktop.sandbox.read("frames.csv");
        assert!(log.contains(&format!("backend={backend}")) && !log.contains("present_mode=none"), "{log}");
    }
}

#[test]
fn on_wayland_the_refresh_rate_is_learned_once_the_window_is_on_a_display() {
    let desktop = Desktop::start();
    let _compositor = desktop.start_tool("weston --backend=headless-backend.so --use-pixman --socket=wayland");
    wait_for("the compositor", || desktop.sandbox.path("wayland").exists().then_some(()));
    let _program = desktop.launch("--size 320x180 --verbose", &[("WAYLAND_DISPLAY", "wayland"), ("DISPLAY", "")]);
    wait_for("the refresh rate", || desktop.messages().contains("the display refreshes at 60 Hz").then_some(()));
}
