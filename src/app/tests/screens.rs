//! Menus and settings.

use super::*;
use crate::base::DataDir;
use crate::engine::profile::{AimGuide, Saved, Settings};

#[test]
fn rule_15_the_menu_has_start_design_settings_and_about() {
    for (control, screen) in
        [("start", "gallery"), ("design", "designer"), ("settings", "settings"), ("about", "about")]
    {
        let (mut shell, _folder) = shell(WIDE);
        shell.clicks(&format!("hero {control}"));
        assert_eq!(shell.screen(), screen);
        shell.action(Action::Back);
        assert_eq!(shell.screen(), "hero-menu");
    }
}

#[test]
fn presses_that_arrive_in_one_frame_each_reach_their_own_screen() {
    let (mut shell, _folder) = shell(WIDE);
    [Action::Down, Action::Left, Action::Left].into_iter().for_each(|action| shell.action(action));
    for edge in [KeyEdge::Down, KeyEdge::Up].repeat(3) {
        shell.app.input(UserInput::Key(Key::Action(Action::Confirm), edge));
    }
    shell.settle();
    assert_eq!((shell.screen(), shell.app.cx.cues.music), ("play", Some("hero")));
}

#[test]
fn settings_are_saved_at_once() {
    let (mut shell, folder) = shell(TALL);
    shell.clicks("settings click-to-fire aim-guide page-2 music");
    shell.action(Action::Left);
    shell.key(Key::Fullscreen);
    let expected = Settings {
        click_to_fire: true,
        aim_guide: AimGuide::Full,
        music_percent: 45,
        fullscreen: true,
        ..Settings::default()
    };
    assert_eq!(*Saved::<Settings>::load(&DataDir::at(folder.path().into())).0, expected);
    assert_eq!(shell.app.cx.cues.music_volume, 0.45);
}

#[test]
fn the_player_is_told_of_an_unreadable_profile_and_of_a_full_disk_and_plays_on() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("profile.toml"), "format = 9").unwrap();
    let mut shell = shell_in(folder.path(), WIDE);
    assert!(shell.notices().contains("profile.toml: it has format 9"));
    shell.data = shell.data.clone().failing(std::io::ErrorKind::StorageFull);
    shell.clicks("settings click-to-fire back hero start level-0");
    assert!(shell.notices().contains("cannot be written: no storage space"));
    assert_eq!((shell.screen(), shell.app.cx.settings.click_to_fire), ("play", true));
}

#[test]
fn the_gpu_is_chosen_among_those_of_the_host_unless_the_command_line_has_fixed_it() {
    let (mut shell, _folder) = shell(WIDE);
    shell.app.cx.host.gpus.names = vec!["First".into(), "Second".into()];
    shell.clicks("settings page-1 gpu gpu");
    assert_eq!(shell.app.cx.settings.gpu, "Second");
    shell.app.cx.host.gpus.is_fixed = true;
    shell.settle();
    let _ = shell.click("gpu");
    assert_eq!(shell.app.cx.settings.gpu, "Second");
}

#[test]
fn a_player_who_keeps_the_name_player_is_not_invited_to_add_a_name_again() {
    let (mut shell, folder) = shell(WIDE);
    let results = crate::tools::tour::screens().into_iter().find(|stop| stop.name == "dingle-results");
    results.unwrap().visit(&mut shell).unwrap();
    assert_eq!(shell.focus(), "sign");
    shell.clicks("sign accept");
    let profile = shell_in(folder.path(), WIDE).app.cx.profile;
    assert_eq!((&*profile.player, profile.has_name()), ("Player", true));
}

#[test]
fn the_row_of_the_gpu_lines_up_with_its_neighbours_and_moves_no_button() {
    for size in [WIDE, TALL] {
        let (mut shell, _folder) = shell(size);
        let area = |shell: &Headless, name| shell.app.controls().find(|(it, _)| it.id.name == name).unwrap().0.area;
        shell.clicks("settings");
        let done = area(&shell, "back");
        shell.clicks("page-1");
        let [cap, quality, gpu] = ["frame-cap", "quality", "gpu"].map(|name| area(&shell, name).max());
        assert!((gpu - quality).abs_diff_eq(quality - cap, 1.5), "{cap}, {quality}, {gpu}");
        assert_eq!(area(&shell, "back"), done);
    }
}

#[test]
fn the_logged_field_of_a_tall_match_stays_in_the_window_and_says_which_units_it_covers() {
    use crate::game_api::{Launch, Route};

    let (mut shell, _folder) = shell(TALL);
    let game = crate::games::named("dingle").unwrap();
    shell.app.start_in(game, Some(Route::Play(Launch::built_in(game, "versus", &shell.app.cx.content).unwrap())));
    shell.settle();
    let far_corner = |rect: &serde_json::Value| {
        let [x, y, width, height] = ["x", "y", "width", "height"].map(|key| rect[key].as_f64().unwrap() as f32);
        vec2(x + width, y + height)
    };
    let field = &shell.app.state()["field"];
    let (pixel, units) = (far_corner(field), far_corner(&field["units"]));
    assert!(pixel.cmple(TALL.as_vec2()).all() && units.x > shell.session().field_size().x / 2.0, "{field}");
    assert!(shell.field_pixel(units).unwrap().abs_diff_eq(pixel, 1.0), "{field}");
}
