//! Notices: where they hang, and how they are dismissed.

use super::*;
use crate::base::Problem;
use crate::engine::canvas::TextRecord;
use crate::testing::write_files;
use crate::ui::{Catalogue, Language, Text, msg};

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

/// Whether `text` is on the screen in the pseudo-language.
fn shows_translated(shell: &mut Headless, text: Text) -> bool {
    shell.app.cx.catalogue = Catalogue::new(Language::PSEUDO);
    shell.canvas.text_record = Some(TextRecord::default());
    shell.app.draw(shell.size, &mut shell.canvas);
    let drawn = shell.canvas.text_record.take().unwrap().drawn_texts;
    drawn.iter().any(|drawn| drawn.words == shell.app.cx.catalogue.string(text))
}

#[test]
fn a_fault_in_a_stored_file_is_told_in_the_players_language_above_its_cause() {
    for (file, text, heading, cause) in [
        ("profile.toml", "format = 1\n[games", msg!("problem-profile"), "profile.toml:2:7: "),
        ("profile.toml", "format = 99", msg!("problem-too-new"), "it has format 99"),
        ("settings.toml", "format = 1\nmute = 3", msg!("problem-settings"), "settings.toml:2:"),
        ("mods/broken.zip", "PK", msg!("problem-mod"), "this is not a zip"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        write_files(folder.path(), &[(file, text)]);
        let mut shell = shell_in(folder.path(), WIDE);
        assert!(shell.notices().contains(cause) && shows_translated(&mut shell, heading), "{}", shell.notices());
    }
}

#[test]
fn a_fault_in_a_dropped_file_is_told_in_the_players_language() {
    let (mut shell, folder) = shell(WIDE);
    write_files(folder.path(), &[("new.json", r#"{"format": 99}"#), ("cut.json", "{"), ("bad.toml", "format =")]);
    for (file, heading) in [
        ("new.json", msg!("problem-too-new")),
        ("cut.json", msg!("problem-replay")),
        ("bad.toml", msg!("problem-level")),
        ("gone.toml", msg!("problem-unreadable")),
    ] {
        shell.app.input(UserInput::Dropped(folder.path().join(file)));
        shell.settle();
        assert!(shows_translated(&mut shell, heading), "{}", shell.notices());
    }
}

#[test]
fn a_notice_of_several_lines_covers_no_button_of_the_front_door() {
    for size in [WIDE, TALL] {
        let (mut shell, _folder) = shell(size);
        shell.app.cx.report(Problem::new(format!("/home/somebody/.local/share/popcade/{LONG}")));
        shell.settle();
        let (notice, door) = (shell.app.notices.outline().headings[0], shell.app.stack.top().focus.outline());
        let covered = door.controls.iter().filter(|it| it.area.intersection(notice).size.min_element() > 0.0);
        let buttons = covered.map(|it| it.id.name).filter(|&name| crate::games::named(name).is_err());
        assert_eq!(Vec::from_iter(buttons), [""; 0], "at {size}");
    }
}
