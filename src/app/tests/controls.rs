//! Pads and rebinding, by injected signals.

use super::*;
use crate::engine::controls::{InputDevice, InputName, KeyCap, PadBrand, WindowTool};
use crate::sim::round::Axis;

impl Headless {
    fn buttons(&mut self, names: &'static str) {
        names.split(' ').for_each(|name| self.button(name));
    }

    fn signal(&mut self, signal: DeviceSignal) {
        self.app.input(UserInput::Signal(signal));
        self.settle();
    }

    fn angle(&self) -> f64 {
        self.detail("angle").as_f64().unwrap()
    }
}

#[test]
fn a_pad_alone_goes_from_the_front_door_to_a_shot_and_pauses_when_it_is_pulled_out() {
    let (mut shell, _folder) = shell(WIDE);
    shell.signal(DeviceSignal::Plugged { pad: 0, brand: PadBrand::PlayStation, is_newly_connected: true });
    assert_eq!(shell.notices(), "A gamepad is ready.");
    shell.buttons("down down right south");
    assert_eq!((shell.screen(), shell.app.title()), ("play", Some("Dingle Pop")));
    assert_eq!(shell.app.cx.prompts().cap("fire"), Some(KeyCap::Face(PadBrand::PlayStation, 1)));
    shell.button("south");
    shell.signal(DeviceSignal::Stick { pad: 0, axis: Axis::X, tilt: 0.6 });
    assert!(shell.angle() > 5.0 && shell.detail("turns") == 1);

    shell.signal(DeviceSignal::Unplugged { pad: 0 });
    assert_eq!((shell.screen(), shell.app.cx.prompts().device), ("pause", InputDevice::Keyboard));
    let angle = shell.angle();
    shell.strike("KeyP");
    assert_eq!((shell.screen(), shell.angle()), ("play", angle));
}

#[test]
fn a_stick_that_is_held_through_a_pause_steers_again_afterwards() {
    let (mut shell, _folder) = shell(WIDE);
    shell.buttons("down down right south south");
    shell.signal(DeviceSignal::Stick { pad: 0, axis: Axis::X, tilt: -0.7 });
    shell.button("start");
    let angle = shell.angle();
    assert_eq!(shell.focus(), "resume");
    shell.button("start");
    assert!(shell.angle() < angle - 5.0);
}

#[test]
fn a_rebound_key_works_in_play_shows_its_own_legend_and_is_remembered() {
    let (mut shell, folder) = shell(TALL);
    shell.clicks("settings controls key-4");
    shell.signal(DeviceSignal::Key { name: InputName::from("KeyQ").unwrap(), legend: Some('a'), edge: KeyEdge::Down });
    assert_eq!(shell.screen(), "controls");

    let mut shell = shell_in(folder.path(), WIDE);
    assert_eq!(shell.app.cx.prompts().cap("fire"), Some(KeyCap::Key(InputName::from("A").unwrap())));
    shell.clicks("continue-3");
    shell.strike("Space");
    assert_eq!(shell.detail("turns"), 0);
    shell.strike("KeyQ");
    assert_eq!(shell.detail("turns"), 1);
}

#[test]
fn listening_ends_by_itself_or_by_the_other_device_and_reset_restores_all() {
    let (mut shell, _folder) = shell(WIDE);
    shell.clicks("settings controls button-4");
    shell.wait(5.0);
    shell.clicks("button-4");
    shell.strike("Escape");
    assert!(shell.screen() == "controls" && shell.app.cx.settings.controls.is_usual());
    shell.clicks("button-4");
    shell.button("east");
    assert!(shell.notices().contains("Back had that"));
    shell.button("south");
    assert_eq!(shell.screen(), "settings");
    shell.clicks("controls reset");
    assert!(shell.app.cx.settings.controls.is_usual());
}

#[test]
fn a_pad_spells_a_name_with_accents_and_in_other_scripts() {
    let (mut shell, _folder) = shell(WIDE);
    crate::tools::tour::screens().iter().find(|stop| stop.name == "results").unwrap().visit(&mut shell).unwrap();
    shell.clicks("name");
    for control in [
        "letter-35",
        "letter-24",
        "alphabet",
        "letter-11",
        "letter-0",
        "erase",
        "alphabet",
        "alphabet",
        "alphabet",
        "letter-7",
    ] {
        let mut ids = shell.app.stack.top().focus.outline().controls.iter().map(|control| control.id);
        let id = ids.find(|id| id.to_string() == control).unwrap();
        shell.app.cx.focus(id);
        shell.settle();
        shell.button("south");
    }
    shell.buttons("south west start");
    assert_eq!((shell.screen(), &*shell.scores()[0].name), ("results", "Zoëж"));
}

#[test]
fn screenshots_are_asked_of_the_window_and_never_overwrite_one_another() {
    let (mut shell, folder) = shell(WIDE);
    shell.strike("F12");
    assert_eq!(
        (&shell.app.for_shell.tools[..], shell.app.cx.prompts().device),
        (&[WindowTool::Screenshot][..], InputDevice::Pointer)
    );
    (0..2).for_each(|byte| shell.app.keep_screenshot(move || Ok(vec![byte])));
    shell.settle();
    let read = |name: &str| fs::read(folder.path().join("screenshots").join(name)).unwrap();
    assert_eq!([read("arcade-19700101-000000.png"), read("arcade-19700101-000000-2.png")], [[0], [1]]);
    assert!(shell.notices().contains("000000-2.png"));
}

#[test]
fn in_versus_each_has_their_own_keys_and_a_lone_pad_is_the_second_players() {
    let (mut shell, _folder) = shell(WIDE);
    let turns = |shell: &mut Headless| {
        shell.wait(1.2);
        [0, 1].map(|player| shell.detail("fields")[player]["turns"].as_u64().unwrap())
    };
    shell.clicks("dingle back versus opponent-0");
    assert_eq!(turns(&mut shell), [0, 0]);
    shell.strike("KeyW");
    assert_eq!(turns(&mut shell), [1, 0]);
    shell.strike("Enter");
    assert_eq!(turns(&mut shell), [1, 1]);
    shell.button("south");
    assert_eq!(turns(&mut shell), [1, 2]);
    shell.signal(DeviceSignal::Plugged { pad: 1, brand: PadBrand::Xbox, is_newly_connected: true });
    shell.button("south");
    assert_eq!(turns(&mut shell), [1, 3]);
    shell.signal(DeviceSignal::Button { pad: 1, name: "south", down: true });
    assert_eq!(turns(&mut shell), [2, 3]);
}

#[test]
fn every_action_is_on_one_page_under_its_own_number_and_dismiss_is_among_the_others() {
    let (mut shell, _folder) = shell(TALL);
    shell.clicks("settings controls");
    let pages = [0, 1, 2, 3].map(|page| {
        shell.clicks(&format!("page-{page}"));
        Vec::from_iter(shell.controls().iter().filter_map(|id| id.strip_prefix("key-")?.parse::<usize>().ok()))
    });
    assert_eq!(pages, [(0..7).collect(), (7..13).collect(), (13..20).chain([28]).collect(), Vec::from_iter(20..28)]);
}
