//! At 150%, menus scroll and a round's text grows.

use super::*;
use crate::base::Rect;

impl Headless {
    fn area_of(&self, id: &str) -> Rect {
        self.app.controls().find(|(control, _)| control.id.to_string() == id).unwrap().0.area
    }

    fn shows_whole(&self, id: &str) -> bool {
        let area = self.area_of(id);
        area.min.min_element() >= 0.0 && area.max().cmple(self.size.as_vec2()).all()
    }
}

fn enlarged(size: UVec2) -> (Headless, tempfile::TempDir) {
    let (mut shell, folder) = shell(size);
    shell.app.cx.change_settings(|settings| settings.text_percent = 150);
    shell.settle();
    (shell, folder)
}

#[test]
fn controls_are_half_as_large_again_and_the_wheel_and_the_bar_reach_them_all() {
    let (mut shell, _folder) = shell(WIDE);
    shell.clicks("settings page-3");
    let usual = shell.area_of("page-0").size.y;
    shell.clicks("text-size text-size");
    assert_eq!(shell.area_of("page-0").size.y, 1.5 * usual);
    assert!(shell.shows_whole("text-size") && !shell.shows_whole("page-0"));
    (0..20).for_each(|_| shell.app.input(UserInput::Wheel(-1.0)));
    shell.settle();
    assert!(shell.shows_whole("page-0") && !shell.shows_whole("back"));
    shell.drag(vec2(1275.0, 100.0), vec2(1275.0, 719.0));
    shell.settle();
    shell.clicks("back");
    assert_eq!(shell.screen(), "arcade");
}

#[test]
fn the_focus_is_kept_in_view() {
    for size in [WIDE, TALL] {
        let (mut shell, _folder) = enlarged(size);
        shell.app.start_at(crate::game_api::Route::Settings);
        shell.settle();
        for _ in 0..14 {
            shell.key(Key::NextControl);
            let focus = shell.area_of(&shell.focus());
            assert!(shell.shows_whole(&shell.focus()) || focus.size.x > size.x as f32 * 0.8, "{}", shell.focus());
        }
    }
}

#[test]
fn a_screen_opens_at_its_top_for_the_pointer_and_at_its_focus_for_keys() {
    for by_keys in [false, true] {
        let (mut shell, _folder) = enlarged(WIDE);
        shell.app.start_in(crate::games::ALL[0], None);
        shell.settle();
        while by_keys && shell.focus() != "help" {
            shell.key(Key::NextControl);
        }
        if by_keys {
            shell.action(Action::Confirm);
        } else {
            shell.clicks("help");
        }
        assert_eq!((shell.screen(), shell.shows_whole(&shell.focus())), ("help", by_keys));
    }
}

#[test]
fn in_a_round_small_text_grows_and_the_field_keeps_its_size() {
    let [usual, large] = [shell(WIDE), enlarged(WIDE)].map(|(mut shell, _folder)| {
        let game = crate::games::ALL[0];
        let launch = crate::game_api::Launch::built_in(game, game.levels.showpiece, &shell.app.cx.content).unwrap();
        shell.app.start_in(game, Some(crate::game_api::Route::Play(launch)));
        shell.settle();
        if !shell.app.is_playing() {
            shell.action(Action::Back);
        }
        let text = shell.drawn_texts().into_iter().find(|text| text.words == "Matched").unwrap();
        (shell.app.field().unwrap(), text.area.size.y)
    });
    assert_eq!(usual.0, large.0);
    assert!((large.1 / usual.1 - 1.5).abs() < 0.02, "{usual:?} became {large:?}");
}

#[test]
fn a_tall_menu_in_a_wide_window_starts_the_wide_level() {
    let (mut shell, _folder) = enlarged(WIDE);
    shell.app.start_in(crate::games::named("balloon").unwrap(), None);
    shell.settle();
    shell.action(Action::Confirm);
    assert_eq!(shell.level_name(), "Wide");
}
