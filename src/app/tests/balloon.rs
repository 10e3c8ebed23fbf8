//! Pop the Balloon's screens. Names start with the number of the rule in `docs/balloon.md`.

use super::*;
use crate::game_api::{Driver, Launch, Route};
use crate::games;

fn playing(size: UVec2) -> (Headless, tempfile::TempDir) {
    let (mut shell, folder) = shell(size);
    shell.clicks("balloon start");
    shell.wait(4.0);
    (shell, folder)
}

#[test]
fn rule_1_start_begins_the_field_that_suits_the_window_and_it_reaches_from_bottom_to_top() {
    let shapes = [(WIDE, 16.0), (uvec2(2560, 720), 16.0), (uvec2(900, 900), 9.0), (TALL, 9.0), (uvec2(390, 844), 9.0)];
    for (size, width) in shapes {
        let (shell, _folder) = playing(size);
        let field = shell.app.field().unwrap();
        assert_eq!(shell.session().field_size().x, width, "{size}");
        assert!(field.min.y.abs() < 0.01 && (field.max().y - size.y as f32).abs() < 0.01);
        assert!(field.min.x > -0.01 && field.max().x < size.x as f32 + 0.01);
    }
}

#[test]
fn rule_2_the_timer_stands_still_in_a_pause() {
    let (mut shell, _folder) = playing(WIDE);
    shell.action(Action::Back);
    let left = shell.detail("seconds_left");
    shell.wait(3.0);
    assert_eq!(shell.detail("seconds_left"), left);
}

#[test]
fn rule_5_a_press_where_a_balloon_is_drawn_bursts_and_sounds_in_that_frame() {
    for size in [WIDE, TALL, uvec2(390, 844)] {
        let (mut shell, _folder) = playing(size);
        let (balloon, quads) = (shell.canvas.list.bubbles[0], shell.canvas.list.quads.len());
        shell.point(Phase::Down, balloon.centre);
        shell.frame(Duration::from_secs(1) / 60);
        assert_eq!((shell.detail("popped"), shell.app.cx.cues.effects()[0].name), (1.into(), "balloon/pop"));
        assert!(
            shell.canvas.list.bubbles.iter().any(|drawn| drawn.pop > 0.0) && shell.canvas.list.quads.len() > quads + 12
        );
    }
}

#[test]
fn rule_9_the_end_adds_the_score_up_keeps_even_a_negative_best_and_plays_again_to_suit_the_window() {
    let (mut shell, _folder) = playing(WIDE);
    shell.play_until(u32::MAX);
    shell.wait(2.0);
    let (score, tally) = (shell.session().status().score, shell.session().report().tally);
    assert_eq!((shell.screen(), shell.scores()[0].score), ("results", score));
    assert_eq!(Vec::from_iter(tally.iter().map(|line| (line.count, line.points))), [(0, 0), (-score, score)]);
    shell.size = TALL;
    shell.settle();
    shell.clicks("retry");
    assert_eq!((shell.session().status().score, shell.session().field_size()), (0, vec2(9.0, 16.0)));
}

fn on_mission(size: UVec2, name: &str, driver: Driver) -> (Headless, tempfile::TempDir) {
    let ((mut shell, folder), game) = (shell(size), games::named("balloon").unwrap());
    let level = Launch::built_in(game, name, &shell.app.cx.content).unwrap().level;
    shell.app.start_in(game, Some(Route::Play(Launch { seed: Some(1), driver, ..Launch::unranked(game, level) })));
    (shell, folder)
}

#[test]
fn a_missions_field_keeps_its_shape_stands_on_the_bottom_edge_and_is_clear_of_the_display() {
    for size in [WIDE, uvec2(2560, 720), uvec2(1024, 768), uvec2(900, 900), TALL, uvec2(390, 844)] {
        let (mut shell, _folder) = on_mission(size, "mission-13-eye-of-the-storm", Driver::Bot);
        shell.play_until(1);
        let field = shell.app.field().unwrap();
        assert!((field.size.x / field.size.y - 12.0 / 14.0).abs() < 0.01, "{size}");
        assert!((field.max().y - size.y as f32).abs() < 1.0 && field.size.y > 0.5 * size.y as f32, "{size}");
        let texts = shell.drawn_texts();
        let tip = texts.iter().find(|text| text.words.starts_with("The low wind")).unwrap();
        assert_eq!(tip.area.intersection(field).size.min_element(), 0.0, "{size}");
    }
}

#[test]
fn a_frame_of_a_mission_allocates_nothing_and_its_draw_calls_do_not_grow_with_the_balloons() {
    let play = |shell: &mut Headless| {
        for _ in 0..300 {
            shell.frame(Duration::from_secs(1) / 20);
            assert!(shell.canvas.list.batches.len() <= 14);
        }
    };
    for name in ["mission-13-eye-of-the-storm", "mission-14-the-baron"] {
        let [(mut first, _first_folder), (mut second, _second_folder)] =
            [0; 2].map(|_| on_mission(WIDE, name, Driver::Bot));
        // The first showing fills the caches of pictures, words and layouts.
        first.play_until(1);
        play(&mut first);
        (second.canvas, second.app.interface) = (first.canvas, first.app.interface);
        second.app.cx.catalogue = first.app.cx.catalogue;
        second.play_until(1);
        assert_eq!(allocation_counter::measure(|| play(&mut second)).count_total, 0, "{name}");
    }
}
