//! The play screen, and what a round leaves behind.

use super::*;
use crate::base::output::{OutputKind, Outputs};
use crate::engine::profile::Assist;
use crate::game_api::library::ListedLevel;
use crate::game_api::{Driver, Launch, Route};
use crate::sim::round::{Control, Replay, RoundState};

fn begin(level: &str, driver: Driver) -> (Headless, tempfile::TempDir) {
    let ((mut shell, folder), game) = (shell(WIDE), crate::games::named("hero").unwrap());
    let listed = ListedLevel::open(game, &shell.put_level("test.toml", level));
    shell.app.play_options.recording =
        Outputs::default().claim_series("--record", &folder.path().join("round.json"), OutputKind::Replay).ok();
    shell
        .app
        .start_in(game, Some(Route::Play(Launch { driver, ..Launch::listed(game, &[listed].into(), 0).unwrap() })));
    shell.wait(1.5);
    (shell, folder)
}

fn playing() -> (Headless, tempfile::TempDir) {
    begin(&easy_level("Test"), Driver::Person)
}

impl Headless {
    fn win(&mut self) {
        self.drag(self.field_pixel(vec2(6.0, 12.0)).unwrap(), self.field_pixel(vec2(6.0, 5.0)).unwrap());
        self.wait(4.0);
    }
}

#[test]
fn no_press_is_lost_or_doubled_at_any_frame_rate() {
    for rate in [5, 20, 60, 240, 2000] {
        let (mut shell, _folder) = playing();
        for press in 0..40 {
            shell.app.input(UserInput::Key(Key::Action(Action::Swap), KeyEdge::Down));
            shell.app.input(UserInput::Key(Key::Action(Action::Swap), KeyEdge::Repeat));
            (0..press % 3).for_each(|_| shell.frame(Duration::from_secs(1) / rate));
            shell.app.input(UserInput::Key(Key::Action(Action::Swap), KeyEdge::Up));
        }
        shell.settle();
        let recorded = Vec::from_iter(shell.session().replay().inputs.iter().map(|stamped| stamped.input.control));
        assert_eq!(
            recorded,
            [true, false].map(|down| Control::Action { action: Action::Swap, down }).repeat(40),
            "at {rate}"
        );
    }
}

#[test]
fn a_press_during_the_intro_begins_the_round_and_counts() {
    let (mut shell, _folder) = playing();
    shell.key(Key::Restart);
    assert_eq!(shell.session().ticks(), 0);
    shell.action(Action::Fire);
    assert_eq!(shell.detail("shots_fired"), 1);
}

#[test]
fn the_right_button_and_the_swap_panel_swap_without_firing() {
    let (mut shell, _folder) = playing();
    [true, false].into_iter().for_each(|down| shell.app.input(UserInput::Secondary { down }));
    shell.clicks("swap");
    assert_eq!((shell.session().events_seen(), shell.detail("shots_fired")), (2, 0.into()));
}

#[test]
fn losing_the_focus_pauses_a_person_and_lets_go_of_everything() {
    let (mut shell, _folder) = playing();
    shell.app.cx.settings.override_with(|settings| settings.click_to_fire = true);
    shell.app.input(UserInput::Key(Key::Action(Action::Left), KeyEdge::Down));
    shell.point(Phase::Down, vec2(640.0, 300.0));
    shell.app.input(UserInput::FocusLost);
    shell.settle();
    let ticks = shell.session().ticks();
    shell.wait(2.0);
    assert_eq!((shell.screen(), shell.session().ticks()), ("pause", ticks));

    shell.clicks("resume");
    assert_eq!((shell.screen(), shell.detail("shots_fired")), ("play", 0.into()));
    assert!(shell.session().replay().inputs.iter().any(|stamped| stamped.to_string().ends_with("release left")));
}

#[test]
fn a_long_stall_pauses_a_person_but_nothing_pauses_the_bot() {
    let slow = easy_level("Test") + "shot_speed = 1";
    for (driver, expected) in [(Driver::Person, "pause"), (Driver::Bot, "play")] {
        let (mut shell, _folder) = begin(&slow, driver.clone());
        shell.frame(Duration::from_secs(5));
        assert_eq!(shell.screen(), expected);
        shell.app.input(UserInput::FocusLost);
        shell.settle();
        assert_eq!(shell.screen(), expected);
    }
}

#[test]
fn a_persons_score_is_kept_with_its_name_marks_and_a_replay_that_opens() {
    let (mut shell, folder) = playing();
    shell.clicks("pause settings aim-guide back resume");
    shell.win();
    shell.clicks("name");
    shell.type_text("Zoë");
    shell.action(Action::Confirm);
    let ending = shell.session().summary().ending;

    let scores = shell_in(folder.path(), WIDE).scores();
    assert_eq!((scores.len(), &*scores[0].name, scores[0].score), (1, "Zoë", ending.score));
    assert_eq!(scores[0].marks, [Assist::FullGuide].into());
    shell.clicks("scores score-0");
    shell.wait(8.0);
    assert_eq!((shell.screen(), shell.session().summary().ending, shell.scores().len()), ("replay", ending, 1));
}

#[test]
fn the_bot_never_touches_the_profile() {
    let (mut shell, folder) = begin(&easy_level("Test"), Driver::Bot);
    shell.wait(30.0);
    assert_eq!((shell.screen(), folder.path().join("profile.toml").exists()), ("results", false));
}

#[test]
fn results_offer_retry_and_the_next_level() {
    let (mut shell, _folder) = shell(WIDE);
    shell.put_level("a.toml", &easy_level("A"));
    shell.put_level("b.toml", "broken");
    shell.put_level("c.toml", &easy_level("C"));
    shell.clicks("hero start");
    shell.focus_last_level();
    (0..2).for_each(|_| shell.key(Key::PreviousControl));
    shell.action(Action::Confirm);
    for (choice, level) in [("retry", "A"), ("next", "C")] {
        shell.win();
        shell.clicks(choice);
        assert_eq!((shell.screen(), shell.session().ticks(), &*shell.level_name()), ("play", 0, level));
    }
}

#[test]
fn a_recording_is_complete_however_the_round_is_left() {
    type Leave = fn(&mut Headless);
    let ways: [(Leave, RoundState); 4] = [
        (|shell| shell.win(), RoundState::Won),
        (|shell| shell.clicks("pause leave"), RoundState::Over),
        (|shell| shell.key(Key::Restart), RoundState::Playing),
        (|shell| shell.app.shut_down(), RoundState::Playing),
    ];
    for (leave, state) in ways {
        let (mut shell, folder) = playing();
        let ticks = shell.session().ticks();
        leave(&mut shell);
        shell.app.shut_down();
        shell.run_jobs();
        let ending = Replay::open(&folder.path().join("round.json")).unwrap().ending;
        assert!(ending.state == state && ending.ticks >= ticks && ticks > 0, "{ending}");
    }
}

#[test]
fn only_a_paused_round_that_has_settled_needs_no_frames() {
    let (mut shell, _folder) = shell(WIDE);
    shell.clicks("hero start level-0");
    shell.wait(2.0);
    assert!(!shell.app.is_still());
    shell.action(Action::Back);
    shell.wait(1.0);
    assert!(shell.app.is_still());
    let quads = |shell: &Headless| bytemuck::cast_slice::<_, u8>(&shell.canvas.list.quads).to_vec();
    let before = quads(&shell);
    shell.wait(1.0);
    assert!(quads(&shell) == before);
    shell.point(Phase::Move, vec2(9.0, 9.0));
    assert!(!shell.app.is_still());
    shell.wait(1.0);
    shell.app.cx.content.touch("shaders/post.wgsl");
    assert!(!shell.app.is_still());
}
