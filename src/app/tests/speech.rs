//! What is announced to a screen reader. `tests/program` listens to the real window.

use super::*;
use crate::app::SpokenKind;
use crate::shell::headless::FRAME;
use crate::tools::tour;
use crate::ui::ReadingKind;

/// All that is announced in the next six seconds.
fn announcements(shell: &mut Headless) -> Vec<String> {
    let mut said = Vec::new();
    for _ in 0..60 {
        shell.frame(FRAME * 6);
        let items = shell.app.spoken_screen(FRAME * 6).into_iter().flat_map(|screen| screen.items);
        for item in items.filter(|item| item.kind == SpokenKind::Reading(ReadingKind::Narration)) {
            said.extend((!said.contains(&item.name)).then_some(item.name));
        }
    }
    said
}

#[test]
fn an_outcome_is_announced_once_with_its_final_score() {
    let (mut shell, _folder) = shell(WIDE);
    tour::screens().into_iter().find(|stop| stop.name == "results").unwrap().visit(&mut shell).unwrap();
    shell.app.cx.host.has_screen_reader = true;
    let score = shell.app.cx.catalogue.string(shell.session().status().score);
    let said = announcements(&mut shell);
    assert_eq!(said.iter().filter(|words| words.lines().any(|line| line == score)).count(), 1, "{said:?}");
}

#[test]
fn each_page_of_a_story_is_announced_as_it_is_turned() {
    let (mut shell, _folder) = shell(WIDE);
    shell.clicks("pier");
    shell.app.cx.host.has_screen_reader = true;
    assert!(announcements(&mut shell).concat().contains("Every evening"));
    shell.app.input(UserInput::Key(Key::Action(Action::Confirm), KeyEdge::Down));
    assert!(announcements(&mut shell).last().unwrap().starts_with("Then one night"));
}
