//! Son of Boomshine's screens and sounds. Names start with the number of the rule in `docs/boomshine.md`.

use super::*;
use crate::game_api::library::ListedLevel;
use crate::game_api::{Launch, Route};
use crate::sim::round::{Axis, Control};
use crate::testing::write_files;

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

fn short_run(size: UVec2) -> (Headless, tempfile::TempDir) {
    let (mut shell, folder) = shell(size);
    shell.clicks("boomshine play-1");
    (shell, folder)
}

fn ticks_in(seconds: f32, shell: &mut Headless) -> u32 {
    let before = shell.session().ticks();
    shell.wait(seconds);
    shell.session().ticks() - before
}

#[test]
fn holding_hurries_only_a_chain_and_changes_no_replay_or_mark() {
    let pad = |down| UserInput::Signal(DeviceSignal::Button { pad: 0, name: "south", down });
    let pointer = |phase| UserInput::Pointer { finger: 0, phase, pixel: vec2(640.0, 360.0) };
    let fire = [KeyEdge::Down, KeyEdge::Up].map(|edge| UserInput::Key(Key::Action(Action::Fire), edge));
    for [press, release] in [[Phase::Down, Phase::Up].map(pointer), fire, [true, false].map(pad)] {
        let (mut shell, _folder) = short_run(WIDE);
        shell.app.input(press.clone());
        assert_eq!(ticks_in(0.25, &mut shell), 30, "a click is not a hold");
        shell.app.input(release);
        assert_eq!(ticks_in(0.25, &mut shell), 30);
        shell.app.input(press);
        assert_eq!(ticks_in(0.25, &mut shell), 120);
        while shell.detail("phase") == "chain" {
            shell.wait(0.1);
        }
        assert_eq!(ticks_in(0.25, &mut shell), 30);
        assert_ne!(shell.detail("phase"), "aiming", "the report waits for a new press");

        let replay = shell.session().replay();
        let mut again =
            Launch::of_replay(crate::games::named("boomshine").unwrap(), &replay).unwrap().start(replay.seed);
        again.run_to_end();
        assert_eq!(replay.agrees_with(&again.replay()), Ok(()));
    }

    let (mut shell, _folder) = playing();
    for _ in 0..3 {
        shell.point(Phase::Down, vec2(640.0, 360.0));
        shell.wait(1.0);
        shell.point(Phase::Up, vec2(640.0, 360.0));
    }
    assert!(matches!(&shell.scores()[..], [only] if only.score == 42 && only.marks.is_empty()));
}

#[test]
fn the_field_fills_a_tall_window_and_input_follows_the_picture() {
    let (mut shell, _folder) = short_run(TALL);
    let field = shell.app.field().unwrap();
    assert!(field.size.element_product() > 0.66 * TALL.as_vec2().element_product(), "{field:?}");
    assert_eq!(shell.app.state()["field"]["transposed"], true);

    let last_input = |shell: &Headless| shell.session().replay().inputs.last().unwrap().input.control;
    shell.app.input(UserInput::Tilt { player: 0, axis: Axis::X, value: 9000 });
    shell.wait(0.1);
    assert_eq!(last_input(&shell), Control::Axis { axis: Axis::Y, value: 9000 });
    shell.action(Action::Left);
    assert_eq!(last_input(&shell), Control::Action { action: Action::Up, down: false });

    let pixel = field.at(0.25, 0.75);
    shell.drag(pixel, pixel);
    shell.wait(0.1);
    let Control::Pointer { at, .. } = last_input(&shell) else { panic!("the click is the last input") };
    assert!(at.position().abs_diff_eq(vec2(480.0, 120.0), 0.1));
    assert!(shell.field_pixel(at.position()).unwrap().abs_diff_eq(pixel, 0.1));
    assert!(shell.canvas.list.bubbles.iter().any(|blast| blast.centre.abs_diff_eq(pixel, 0.5)));
}

#[test]
fn clicks_in_the_corners_of_any_window_are_standard() {
    let (mut shell, _folder) = short_run(WIDE);
    for size in [uvec2(20, 900), uvec2(270, 480), uvec2(400, 450), uvec2(450, 450), uvec2(560, 450), uvec2(900, 20)] {
        shell.size = size;
        shell.wait(0.05);
        for corner in [vec2(0.001, 0.001), vec2(0.001, 0.999), vec2(0.999, 0.001), vec2(0.999, 0.999)] {
            shell.drag(corner * size.as_vec2(), corner * size.as_vec2());
        }
        shell.wait(0.05);
    }
    let replay = shell.session().replay();
    let launch = Launch::of_replay(crate::games::named("boomshine").unwrap(), &replay).unwrap();
    assert!(replay.inputs.len() >= 6 * 4 * 2);
    assert_eq!(crate::game_api::standard::check_standard(&launch, &replay), Ok(()));
}

#[test]
fn a_hint_on_hurrying_shows_only_during_a_chain() {
    let (mut shell, _folder) = short_run(TALL);
    let has_hint = |shell: &mut Headless| shell.drawn_texts().iter().any(|text| text.words.contains("hurry"));
    shell.wait(1.5);
    assert!(!has_hint(&mut shell));
    shell.tap_field(vec2(320.0, 240.0));
    shell.wait(1.0);
    assert!(has_hint(&mut shell));
    shell.point(Phase::Down, TALL.as_vec2() / 2.0);
    while shell.detail("phase") == "chain" {
        shell.wait(0.1);
    }
    shell.settle();
    assert!(!has_hint(&mut shell));
}

#[test]
fn a_key_that_is_held_while_the_field_turns_is_released() {
    let (mut shell, _folder) = short_run(WIDE);
    shell.app.input(UserInput::Key(Key::Action(Action::Left), KeyEdge::Down));
    shell.wait(0.1);
    shell.size = TALL;
    shell.wait(0.1);
    let released = Control::Action { action: Action::Left, down: false };
    assert!(shell.session().replay().inputs.iter().any(|timed| timed.input.control == released));
}

#[test]
fn the_open_menu_follows_a_change_to_one_of_its_runs() {
    let (mut shell, _folder) = shell(WIDE);
    shell.clicks("boomshine");
    write_files(&shell.data.mods().join("mine"), &[("levels/boomshine/short.toml", RUN)]);
    shell.app.mods.refresh();
    shell.settle();
    shell.clicks("play-1");
    assert_eq!(shell.detail("circles"), 30);
}

#[test]
fn a_click_is_heard_on_the_side_of_the_window_where_it_is_seen() {
    for size in [WIDE, TALL] {
        let (mut shell, _folder) = short_run(size);
        shell.point(Phase::Down, shell.app.field().unwrap().at(0.9, 0.2));
        shell.frame(Duration::from_millis(20));
        let drop = shell.app.cx.cues.effects().iter().find(|effect| effect.name == "boomshine/drop").unwrap();
        assert!((drop.pan - 0.4).abs() < 0.01, "{} in {size}", drop.pan);
    }
}

fn herding_mission() -> (Headless, tempfile::TempDir) {
    let ((mut shell, folder), game) = (shell(WIDE), crate::games::named("boomshine").unwrap());
    let keys = "mission = { goal = 'collect', items = { circle = 3 }, clicks = 2 }\nstage = [{ circles = 40, herd_seconds = 3 }]";
    shell.app.start_in(
        game,
        Some(Route::Play(Launch { seed: Some(1), ..Launch::unranked(game, game.own_level("Test", keys)) })),
    );
    shell.settle();
    while shell.screen() != "play" {
        shell.action(Action::Confirm);
        shell.settle();
    }
    shell.play_until(1);
    (shell, folder)
}

#[test]
fn the_magnet_is_held_by_mouse_finger_key_and_pad_and_a_pause_spends_no_click() {
    let pointer = |finger| UserInput::Pointer { finger, phase: Phase::Down, pixel: vec2(640.0, 360.0) };
    let key = UserInput::Key(Key::Action(Action::Swap), KeyEdge::Down);
    let pad = UserInput::Signal(DeviceSignal::Button { pad: 0, name: "west", down: true });
    for press in [pointer(0), pointer(1), key, pad, UserInput::Secondary { down: true }] {
        let (mut shell, _folder) = herding_mission();
        shell.app.input(press);
        assert!(shell.listen(0.3).contains(&"boomshine/magnet"));
        assert_eq!(shell.detail("herding"), true);
        shell.key(Key::Pause);
        shell.clicks("resume");
        shell.wait(0.1);
        assert_eq!((shell.detail("herding"), shell.detail("phase")), (false.into(), "aiming".into()));
    }
}

#[test]
fn letting_go_of_the_magnet_blasts_and_the_win_leads_through_the_finale_to_the_results() {
    let (mut shell, _folder) = herding_mission();
    shell.point(Phase::Down, vec2(640.0, 360.0));
    shell.wait(2.0);
    shell.point(Phase::Up, vec2(640.0, 360.0));
    let heard = shell.listen(9.0);
    assert!(["drop", "chime", "goal", "firework"].iter().all(|name| heard.contains(&&*format!("boomshine/{name}"))));
    assert_eq!(shell.screen(), "results");
}

fn among_stars() -> (Headless, tempfile::TempDir) {
    let ((mut shell, folder), game) = (shell(WIDE), crate::games::named("boomshine").unwrap());
    let keys = "field = [1280, 720]\nradius = 0.2\nstage = [{ circles = 20000, goal = 20000 }]";
    shell.app.start_in(game, Some(Route::Play(Launch::unranked(game, game.own_level("Stars", keys)))));
    shell.wait(0.6);
    (shell, folder)
}

#[test]
fn a_crowd_fills_the_window_and_zooms_in_to_single_circles_round_the_pointer() {
    let (mut shell, _folder) = among_stars();
    assert_eq!(shell.app.field().unwrap().size, WIDE.as_vec2());
    assert_eq!((shell.canvas.list.specks().len(), shell.canvas.list.lights.len()), (20_000, 1));

    shell.clicks("zoom-in");
    shell.action(Action::Item2);
    shell.app.input(UserInput::Wheel(-4.0));
    shell.point(crate::sim::round::Phase::Move, vec2(300.0, 200.0));
    shell.wait(1.0);
    let discs = &shell.canvas.list.discs;
    assert!(shell.canvas.list.specks().is_empty() && (40..800).contains(&discs.len()), "{}", discs.len());
    assert_eq!((discs[0].radius, shell.detail("phase")), (3.2, "aiming".into()));

    shell.tap_field(vec2(300.0, 200.0));
    let is_the_click = |input: &crate::sim::round::TimedInput| matches!(input.input.control, Control::Pointer { at, .. } if at.position().distance(vec2(300.0, 200.0)) < 0.01);
    shell.settle();
    assert!(shell.session().replay().inputs.last().is_some_and(is_the_click));
    assert_eq!(shell.detail("phase"), "chain");
}

#[test]
fn a_crowd_slows_evenly_on_a_slow_machine_and_says_so() {
    let (mut shell, _folder) = among_stars();
    shell.app.cx.host.keeps_real_time = true;
    let ticks_in = |shell: &mut Headless, milliseconds| {
        let before = shell.session().ticks();
        shell.frame(Duration::from_millis(milliseconds));
        shell.session().ticks() - before
    };
    let notice = |shell: &mut Headless| {
        shell.drawn_texts().into_iter().map(|text| text.words).find(|words| words.starts_with("Slowed"))
    };
    let ticks = Vec::from_iter((0..80).map(|_| ticks_in(&mut shell, 100)));
    assert!(ticks.iter().all(|&ticks| ticks == 5), "{ticks:?}");
    assert_eq!(notice(&mut shell).unwrap(), "Slowed to 40% to keep up");
    (0..80).for_each(|_| _ = ticks_in(&mut shell, 25));
    assert_eq!((notice(&mut shell), ticks_in(&mut shell, 25)), (None, 3));
}

#[test]
fn rule_12_a_wave_through_galaxies_rings_and_hurries_by_itself_once_it_only_smoulders() {
    let ((mut shell, _folder), game) = (shell(WIDE), crate::games::named("boomshine").unwrap());
    let keys = "galaxies = [[120, 240, 100]]\nradius = 0.2\nblast_radius = 4\ngrow_speed = 200\nmerge_blasts = true\n\
        hold_seconds = 9\nstage = [{ circles = 20000, goal = 1 }]";
    let ticks_in_a_second = |shell: &mut Headless| {
        let before = shell.session().ticks();
        shell.wait(1.0);
        shell.session().ticks() - before
    };
    for (place, has_wave) in [(vec2(120.0, 240.0), true), (vec2(620.0, 20.0), false)] {
        shell.app.cx.request(crate::game_api::Request::Home);
        shell.app.start_in(game, Some(Route::Play(Launch::unranked(game, game.own_level("Galaxy", keys)))));
        shell.wait(0.1);
        shell.tap_field(place);
        assert_eq!(shell.listen(2.2).contains(&"boomshine/chime"), has_wave);
        assert_eq!(ticks_in_a_second(&mut shell) > 400, !has_wave);
    }
}

#[test]
fn a_replay_of_swarm_as_it_was_released_is_still_standard() {
    let game = crate::games::named("boomshine").unwrap();
    let pond = Launch::built_in(game, "swarm-pond", &crate::engine::content::Content::built_in()).unwrap();
    let verdicts = ["Swarm", "Classic"].map(|name| {
        let mut replay = pond.level.start(1, crate::game_api::Driver::Bot).replay();
        replay.level = replay.level.replace("Swarm Pond", name);
        crate::game_api::standard::check_standard(&Launch::of_replay(game, &replay).unwrap(), &replay).is_ok()
    });
    assert_eq!(verdicts, [true, false]);
}
