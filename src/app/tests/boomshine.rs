#![cfg(any())] // PENDING
//! Son of Boomshine's screens and sounds. Names start with the number of the rule in `docs/boomshine.md`.

use super::*;
use crate::game_api::library::ListedLevel;
use crate::game_api::{Launch, Route};

/// A click in the middle catches all, and one in a corner none.
const RUN: &str = "format = 1\ngame = 'boomshine'\nname = 'Test'\nmagnets = [[320, 240]]\nmagnet_speed = 0\n\
    blast_radius = 120\ngrow_speed = 900\nhold_seconds = 0.3\nshrink_speed = 900\n\
    [[stage]]\ncircles = 30\ngoal = 30\n[[stage]]\ncircles = 12\ngoal = 1\n";

fn playing() -> (Headless, tempfile::TempDir) {
    let ((mut shell, folder), game) = (shell(WIDE), crate::games::named("boomshine").unwrap());
    let listed = ListedLevel::open(game, &shell.put_level("test.toml", RUN));
    shell.app.start_in(game, Some(Route::Play(Launch::listed(game, &[listed].into(), 0).unwrap())));
    shell.frame(Duration::ZERO);
    (shell, folder)
}

#[test]
fn rule_6_the_end_keeps_a_named_score_and_playing_again_resets_stage_and_total() {
    let (mut shell, folder) = playing();
    for _ in 0..3 {
        shell.tap_field(vec2(320.0, 240.0));
        shell.wait(2.0);
    }
    assert_eq!(shell.screen(), "results");
    shell.clicks("name");
    shell.type_text("Ada");
    shell.clicks("accept scores back retry");
    assert_eq!((shell.detail("stage"), shell.session().status().score), (1.into(), 0));
    let scores = shell_in(folder.path(), WIDE).scores();
    assert!(matches!(&scores[..], [only] if (&*only.name, only.score) == ("Ada", 42)), "{scores:?}");
}

#[test]
fn rule_7_the_whole_screen_flares_at_the_goal_and_words_fade_in() {
    let (mut shell, _folder) = playing();
    let flares = |shell: &Headless| shell.canvas.list.quads.iter().skip(1).any(|quad| quad.half_size.x > 640.0);
    let part_shown = |shell: &Headless| {
        shell.canvas.list.quads.iter().any(|quad| quad.kind == crate::engine::canvas::Quad::GLYPH && quad.top[3] < 250)
    };
    shell.wait(0.4);
    assert!(part_shown(&shell));
    shell.wait(1.5);
    assert!(!part_shown(&shell) && !flares(&shell));
    shell.tap_field(vec2(320.0, 240.0));
    shell.wait(0.4);
    assert!(flares(&shell));
}

#[test]
fn rule_8_a_beginning_the_click_and_the_goal_sound_and_no_wall_or_blast_does() {
    let (mut shell, _folder) = playing();
    let mut heard = shell.listen(3.0);
    shell.tap_field(vec2(320.0, 240.0));
    heard.extend(shell.listen(3.0));
    assert_eq!(heard, ["boomshine/begin", "boomshine/drop", "boomshine/goal"]);
    assert_eq!(shell.app.cx.cues.music, Some("boomshine"));
}

#[test]
fn a_run_that_was_left_goes_on_after_a_restart_from_its_last_passed_stage() {
    let (mut first, folder) = shell(WIDE);
    first.clicks("boomshine play-0");
    while first.detail("phase") != "passed" {
        first.tap_field(vec2(320.0, 240.0));
        first.wait(1.0);
    }
    let total = first.session().status().score;

    let mut second = shell_in(folder.path(), WIDE);
    second.clicks("boomshine play-0");
    assert_eq!((second.screen(), second.session().status().score), ("play", total));
    second.key(Key::Restart);
    second.clicks("back");
    assert_eq!((second.detail("stage"), second.detail("phase")), (2.into(), "aiming".into()));

    fs::remove_dir_all(folder.path().join("replays")).unwrap();
    second.clicks("pause leave play-0");
    assert_eq!(second.screen(), "boomshine-menu");
    assert!(second.notices().contains("cannot be continued"));
}
