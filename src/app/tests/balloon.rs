//! Pop the Balloon's screens. Names start with the number of the rule in `docs/balloon.md`.

use super::*;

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
