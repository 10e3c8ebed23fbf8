//! Notices: where they hang, and how they are dismissed.

use super::*;
use crate::ui::Text;

const LONG: &str = "levels/hero/Mine.toml:12:4: `secnods` is not a key of this game's levels; did you mean `seconds`?";

fn complain(shell: &mut Headless, texts: &[&str]) {
    texts.iter().for_each(|text| shell.app.cx.complain(Text::Verbatim(text)));
    shell.settle();
}

#[test]
fn a_notice_goes_by_its_own_button_and_all_go_by_the_key() {
    let (mut shell, _folder) = shell(WIDE);
    complain(&mut shell, &["One.", "Two.", "Three."]);
    shell.clicks("dismiss-1");
    assert_eq!((shell.notices().as_str(), shell.screen()), ("One.Three.", "arcade"));
    shell.strike("F2");
    assert_eq!((shell.notices().as_str(), shell.app.controls().any(|(it, _)| it.id.name == "dismiss")), ("", false));
}

#[test]
fn dismissing_a_notice_does_not_reach_the_round_beneath() {
    let (mut shell, _folder) = shell(WIDE);
    shell.clicks("balloon start");
    shell.wait(1.5);
    complain(&mut shell, &[LONG]);
    shell.clicks("dismiss-0");
    assert_eq!((shell.notices().as_str(), shell.session().replay().inputs.len()), ("", 0));
}

#[test]
fn notices_cover_no_heading() {
    for (size, way) in
        [WIDE, TALL].into_iter().flat_map(|size| ["about", "settings", "hero", "hero start"].map(|way| (size, way)))
    {
        let (mut shell, _folder) = shell(size);
        shell.clicks(way);
        complain(&mut shell, &[LONG, "A gamepad has gone."]);
        let (notices, headings) =
            (shell.app.notices.outline().headings[0], &shell.app.stack.top().focus.outline().headings);
        assert!(!headings.is_empty(), "{way}");
        assert!(
            headings.iter().all(|heading| heading.intersection(notices).size.min_element() == 0.0),
            "{way} at {size}"
        );
    }
}
