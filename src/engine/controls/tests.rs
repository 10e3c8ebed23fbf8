use proptest::prelude::*;

use super::*;
use crate::sim::round::{Action, Axis};
use crate::testing::seeded;

fn bindable(name: &str) -> &'static BindableAction {
    BindableAction::named(name).unwrap()
}

fn key(name: &str) -> PhysicalInput {
    PhysicalInput::new(Hardware::Keyboard, name)
}

fn mapped(mapper: &mut InputMapper, mode: InputMode, signals: &[DeviceSignal]) -> Vec<UserInput> {
    let mut inputs = Vec::new();
    signals.iter().for_each(|signal| mapper.map(signal, &Bindings::default(), mode, &mut |input| inputs.push(input)));
    inputs
}

fn stick(tilt: f32) -> DeviceSignal {
    DeviceSignal::Stick { pad: 3, axis: Axis::X, tilt }
}

#[test]
fn every_action_can_be_bound_and_no_input_has_two_meanings() {
    assert!(Action::ALL.iter().all(|&action| bindable(action.name()).key == Key::Action(action)));
    for (bindable, hardware) in
        BINDABLE_ACTIONS.iter().flat_map(|bindable| [(bindable, Hardware::Keyboard), (bindable, Hardware::Pad)])
    {
        let owner =
            |name: &&str| Bindings::default().action_of(PhysicalInput::new(hardware, name), bindable.applies(true));
        assert!(bindable.usual(hardware).iter().all(|name| owner(name) == Some(bindable)), "{}", bindable.name);
    }
}

#[test]
fn a_key_that_is_taken_is_swapped_and_the_menus_never_lose_their_last() {
    let mut bindings = Bindings::default();
    assert_eq!(bindings.bind(bindable("fire"), 0, key("KeyX")), Ok(Some(bindable("swap"))));
    assert_eq!(bindings.of(bindable("swap"), Hardware::Keyboard)[..], ["Space"]);
    assert_eq!(bindings.bind(bindable("swap"), 1, key("Escape")), Err(BindingRefusal(bindable("back"))));
    assert_eq!(bindings.clear(bindable("fire"), 0, Hardware::Keyboard), Err(BindingRefusal(bindable("fire"))));
    assert_eq!(bindings.bind(bindable("swap"), 0, key("KeyX")), Ok(Some(bindable("fire"))));
    assert!(bindings.is_usual());
}

#[test]
fn a_key_that_the_menus_keep_for_themselves_can_only_be_a_second_one() {
    let mut bindings = Bindings::default();
    assert_eq!(bindings.bind(bindable("back"), 0, key("Backspace")), Err(BindingRefusal(bindable("back"))));
    assert_eq!(bindings.bind(bindable("back"), 1, key("Backspace")), Ok(None));
    assert_eq!(bindings.clear(bindable("back"), 0, Hardware::Keyboard), Err(BindingRefusal(bindable("back"))));
    let mut edited: Bindings = toml::from_str("keys = { back = ['tab'] }").unwrap();
    edited.tidy();
    assert!(edited.is_usual());
}

#[test]
fn an_edited_file_cannot_lock_the_player_out() {
    let mut bindings: Bindings =
        toml::from_str("keys = { swap = ['escape'] }\npad = { swap = ['left-stick'] }").unwrap();
    bindings.tidy();
    assert_eq!(bindings.action_of(key("Escape"), false), Some(bindable("back")));
    assert_eq!(bindings.of(bindable("swap"), Hardware::Pad)[..], ["left-stick"]);
}

proptest! {
    #![proptest_config(seeded(200))]
    #[test]
    fn no_changes_leave_a_key_with_two_actions_or_the_menus_unworkable(
        changes in prop::collection::vec((0..BINDABLE_ACTIONS.len(), 0..2usize, prop::option::of(0..BINDABLE_ACTIONS.len())), 0..60),
    ) {
        let mut bindings = Bindings::default();
        for (index, slot, source) in changes {
            let _ = match source {
                Some(source) => bindings.bind(&BINDABLE_ACTIONS[index], slot, key(BINDABLE_ACTIONS[source].usual(Hardware::Keyboard)[0])).map(drop),
                None => bindings.clear(&BINDABLE_ACTIONS[index], slot, Hardware::Keyboard),
            };
        }
        for is_shared in [false, true] {
            let bindables = BINDABLE_ACTIONS.iter().filter(|bindable| bindable.applies(is_shared));
            let names = Vec::from_iter(bindables.flat_map(|bindable| bindings.of(bindable, Hardware::Keyboard)));
            prop_assert_eq!(std::collections::BTreeSet::from_iter(&names).len(), names.len());
        }
        let mut read: Bindings = toml::from_str(&toml::to_string(&bindings).unwrap()).unwrap();
        read.tidy();
        prop_assert_eq!(read, bindings);
    }
}

#[test]
fn labels_follow_the_layout_and_the_brand() {
    let mut bindings = Bindings::default();
    let typed = [("KeyR", 'r'), ("KeyR", 'p'), ("Digit1", '&'), ("Space", ' '), ("Minus", 'ß')];
    assert_eq!(typed.map(|(name, typed)| bindings.correction(name, typed)), [None, Some('P'), None, None, Some('ß')]);
    bindings.legends.insert("KeyR".into(), 'P');
    let cap = |device, name| Prompts { device, bindings: &bindings }.cap(name);
    assert_eq!(cap(InputDevice::Keyboard, "restart"), Some(KeyCap::Key(InputName::from("P").unwrap())));
    assert_eq!(
        cap(InputDevice::Pad(PadBrand::PlayStation), "item1"),
        Some(KeyCap::Button(PadBrand::PlayStation, InputName::from("left-bumper").unwrap()))
    );
    assert_eq!(cap(InputDevice::Pad(PadBrand::Xbox), "confirm"), Some(KeyCap::Face(PadBrand::Xbox, 1)));
    assert_eq!(cap(InputDevice::Pad(PadBrand::Xbox), "screenshot"), None);
}

#[test]
fn in_play_a_stick_tilts_beyond_its_dead_zone_and_unplugging_lets_go_of_everything() {
    let fire = DeviceSignal::Button { pad: 3, name: "south", down: true };
    let signals = [stick(0.1), stick(f32::NAN), stick(-1.0), stick(-0.99), fire, DeviceSignal::Unplugged { pad: 3 }];
    let fires = |edge| UserInput::Key(Key::Action(Action::Fire), edge);
    assert_eq!(
        mapped(&mut InputMapper::default(), InputMode::Play, &signals),
        [
            UserInput::Tilt { player: 0, axis: Axis::X, value: -1000 },
            fires(KeyEdge::Down),
            UserInput::Tilt { player: 0, axis: Axis::X, value: 0 },
            fires(KeyEdge::Up)
        ]
    );
}

#[test]
fn in_menus_a_stick_presses_and_repeats_but_not_if_it_was_held_over_from_play() {
    let (mut mapper, right) = (InputMapper::default(), |edge| UserInput::Key(Key::Action(Action::Right), edge));
    mapped(&mut mapper, InputMode::Play, &[stick(1.0)]);
    assert_eq!(mapped(&mut mapper, InputMode::Menu, &[stick(0.9)]), []);
    let mut inputs = mapped(&mut mapper, InputMode::Menu, &[stick(0.0), stick(0.7), stick(0.5), stick(0.8)]);
    (0..5).for_each(|_| mapper.advance(0.1, InputMode::Menu, &mut |input| inputs.push(input)));
    inputs.extend(mapped(&mut mapper, InputMode::Menu, &[stick(0.1)]));
    assert_eq!(inputs, [KeyEdge::Down, KeyEdge::Repeat, KeyEdge::Repeat, KeyEdge::Up].map(right));
}

#[test]
fn in_a_duel_each_has_keys_of_their_own_and_a_lone_pad_is_the_second_players() {
    let press = |name| DeviceSignal::Key { name: InputName::from(name).unwrap(), legend: None, edge: KeyEdge::Down };
    let fire = |pad| DeviceSignal::Button { pad, name: "south", down: true };
    let signals = [press("KeyA"), press("ArrowLeft"), press("Escape"), fire(5), fire(2)];
    let keys = [
        Key::Seat(0, Action::Left),
        Key::Seat(1, Action::Left),
        Key::Action(Action::Back),
        Key::Seat(1, Action::Fire),
        Key::Seat(0, Action::Fire),
    ];
    assert_eq!(
        mapped(&mut InputMapper::default(), InputMode::SharedKeyboard, &signals),
        keys.map(|key| UserInput::Key(key, KeyEdge::Down))
    );
}

#[test]
fn a_key_on_the_number_pad_acts_as_the_key_printed_on_it_unless_it_is_bound_itself() {
    let pressed = |bindings: &Bindings, mode, name, legend| {
        let (mut mapper, mut inputs) = (InputMapper::default(), Vec::new());
        // Num Lock may change while the key is held.
        for (legend, edge) in [(legend, KeyEdge::Down), (None, KeyEdge::Up)] {
            let signal = DeviceSignal::Key { name: InputName::from(name).unwrap(), legend, edge };
            mapper.map(&signal, bindings, mode, &mut |input| inputs.push(input));
        }
        inputs
    };
    let tap = |key| [KeyEdge::Down, KeyEdge::Up].map(|edge| UserInput::Key(key, edge));
    let mut bindings = Bindings::default();
    for (mode, name, legend, key) in [
        (InputMode::Play, "Numpad4", Some('4'), Key::Action(Action::Item4)),
        (InputMode::Play, "Numpad4", None, Key::Action(Action::Left)),
        (InputMode::Menu, "Numpad2", None, Key::Action(Action::Down)),
        (InputMode::Menu, "Numpad3", None, Key::PageDown),
        (InputMode::Menu, "NumpadDecimal", None, Key::Delete),
        (InputMode::SharedKeyboard, "Numpad6", None, Key::Seat(1, Action::Right)),
        (InputMode::SharedKeyboard, "NumpadEnter", Some('\r'), Key::Seat(1, Action::Fire)),
    ] {
        assert_eq!(pressed(&bindings, mode, name, legend), tap(key), "{name}");
    }
    bindings.bind(bindable("swap"), 1, key("Numpad4")).unwrap();
    for legend in [Some('4'), None] {
        assert_eq!(pressed(&bindings, InputMode::Listening, "Numpad4", legend), [UserInput::Physical(key("Numpad4"))]);
        assert_eq!(pressed(&bindings, InputMode::Play, "Numpad4", legend), tap(Key::Action(Action::Swap)));
    }
}
