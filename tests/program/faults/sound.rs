use super::*;

fn add_device(desktop: &Desktop, format: &str) -> String {
    let line = format!("pactl load-module module-null-sink sink_name=out norewinds=1 {format}");
    desktop.wait_until_succeeds(line.trim()).trim().to_owned()
}

#[test]
fn a_device_may_come_late_go_mid_round_and_come_back_in_any_format_and_nothing_is_logged() {
    let desktop = with_arch();
    let window = desktop.open("play boomshine --level classic --size 320x180");
    window.see_play_go_on();
    let _server = desktop.start_sound_server();
    for format in ["channels=1 rate=16000", "channels=8 rate=96000 format=float32le", "rate=44100 format=s32le"] {
        let device = add_device(&desktop, format);
        desktop.hear_tenths(10);
        desktop.wait_until_succeeds(&format!("pactl unload-module {device}"));
        window.see_play_go_on();
    }
    window.terminate();
    assert_eq!(desktop.messages(), "");
}

#[test]
fn the_systems_mixer_shows_the_programs_own_name() {
    let desktop = Desktop::start().with_sound();
    let _window = desktop.open("--size 320x180");
    desktop.hear_tenths(1);
    let streams = desktop.wait_until_succeeds("pactl list sink-inputs");
    assert!(streams.contains(r#"application.name = "Popcade""#), "{streams}");
}

#[test]
fn a_server_that_dies_is_found_again_and_one_that_hangs_holds_up_neither_play_nor_exit() {
    let desktop = with_arch();
    let window = desktop.open("play boomshine --level classic --size 320x180");
    let start = || {
        let server = desktop.start_sound_server();
        add_device(&desktop, "");
        desktop.hear_tenths(5);
        server
    };
    drop(start());
    let server = start();
    server.signal("STOP");
    window.see_play_go_on();
    window.close();
    assert_eq!(desktop.messages(), "");
}
