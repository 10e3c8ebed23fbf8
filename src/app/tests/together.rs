//! Endless play, and several people at one machine.

use super::*;

fn pad(shell: &mut Headless, pad: usize, name: &'static str) {
    for down in [true, false] {
        shell.app.input(UserInput::Signal(DeviceSignal::Button { pad, name, down }));
    }
    shell.wait(0.1);
}

fn seats_that_have_fired(shell: &Headless) -> Vec<u8> {
    let fire = crate::sim::round::Control::Action { action: Action::Fire, down: true };
    let inputs = shell.session().replay().inputs;
    inputs.iter().filter(|timed| timed.input.control == fire).map(|timed| timed.input.player).collect()
}

#[test]
fn an_endless_round_that_is_lost_enters_the_top_ten() {
    for game in ["hero", "dingle back", "balloon"] {
        let (mut shell, _folder) = shell(WIDE);
        shell.app.cx.host.fixed_seed = Some(1);
        shell.app.play_options.teaches = false;
        shell.clicks(&format!("{game} endless"));
        while !shell.session().is_finished() {
            shell.action(Action::Fire);
            shell.play_until(shell.session().ticks() + 60);
        }
        let status = shell.session().status();
        assert_eq!(status.state, crate::sim::round::RoundState::Lost, "{game}");
        shell.wait(9.0);
        assert_eq!(Vec::from_iter(shell.scores().iter().map(|score| score.score)), [status.score], "{game}");
    }
}

#[test]
fn in_both_shooters_a_pad_joins_as_the_second_player_beside_the_keyboard() {
    for game in ["hero", "dingle back"] {
        let (mut shell, _folder) = shell(WIDE);
        shell.app.play_options.teaches = false;
        shell.clicks(&format!("{game} together level-0"));
        shell.strike("KeyA");
        shell.wait(1.0);
        pad(&mut shell, 7, "south");
        shell.strike("KeyW");
        shell.wait(0.1);
        assert_eq!(seats_that_have_fired(&shell), [1, 0], "{game}");
        assert!(shell.notices().contains("player 2"));
    }
}

#[test]
fn a_party_seats_each_pad_as_it_presses_a_button() {
    let (mut shell, _folder) = shell(WIDE);
    shell.app.play_options.teaches = false;
    shell.clicks("balloon together level-0");
    shell.wait(4.0);
    [9, 4, 9, 6, 2].into_iter().for_each(|number| pad(&mut shell, number, "south"));
    assert_eq!(seats_that_have_fired(&shell), [1, 2, 1, 3, 0]);
    assert!(shell.detail("points").as_array().unwrap().iter().all(serde_json::Value::is_number));
}

#[test]
fn a_match_is_recorded_and_a_rival_opens_when_the_one_below_is_beaten() {
    let folder = tempfile::tempdir().unwrap();
    let profile = include_str!("../../../tests/formats/v1/profile-with-runs.toml");
    crate::testing::write_files(folder.path(), &[("profile.toml", profile)]);
    let mut shell = shell_in(folder.path(), WIDE);
    shell.app.play_options.teaches = false;
    shell.clicks("dingle versus opponent-5");
    assert_eq!(shell.screen(), "dingle-lobby");
    shell.clicks("opponent-4");
    while !shell.session().is_finished() {
        shell.action(Action::Fire);
        shell.play_until(shell.session().ticks() + 60);
    }
    shell.wait(9.0);
    let saved: toml::Table = fs::read_to_string(folder.path().join("profile.toml")).unwrap().parse().unwrap();
    let (frozen, own) = (profile.parse::<toml::Table>().unwrap(), &saved["games"]["dingle"]["own"]["matches"]);
    assert_eq!(own["rival-4"]["lost"].as_integer(), Some(1));
    assert_eq!(own["rival-1"], frozen["games"]["dingle"]["own"]["matches"]["rival-1"]);
    assert_eq!(saved["games"]["night-run"]["own"], frozen["games"]["night-run"]["own"]);
}
