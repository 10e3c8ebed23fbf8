//! What Bubble Hero tells a new player.

use super::*;

const HINT: &str = "Press, drag and let go to fire";

fn hint_area(shell: &mut Headless) -> Option<crate::base::Rect> {
    shell.drawn_texts().into_iter().find(|text| text.words == HINT).map(|text| text.area)
}

#[test]
fn the_hint_on_firing_keeps_off_the_field_and_returns_only_after_a_click_that_fires_nothing() {
    for size in [WIDE, TALL] {
        let (mut shell, _folder) = shell(size);
        shell.clicks("hero start level-0");
        let hint = hint_area(&mut shell).unwrap();
        assert_eq!(hint.intersection(shell.app.field().unwrap()).size.min_element(), 0.0);

        shell.app.cx.change_profile(|profile| profile.game_mut("hero").last_level = "01".into());
        shell.wait(1.5);
        assert_eq!(hint_area(&mut shell), None);
        shell.tap_field(vec2(6.0, 6.0));
        shell.settle();
        assert!(hint_area(&mut shell).is_some());
    }
}
