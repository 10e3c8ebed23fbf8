use super::*;
use crate::sim::round::{Action, Phase};

/// Two rows of two, 100 pixels square, and a slider below.
fn panel() -> Focus {
    let mut focus = Focus::new(false);
    let everything = Rect::xywh(0.0, 0.0, 1280.0, 720.0);
    for (name, x, y, behaviour) in [
        ("a", 0.0, 0.0, Behaviour::Button),
        ("b", 100.0, 0.0, Behaviour::FirstButton),
        ("tile", 0.0, 100.0, Behaviour::Tile),
        ("off", 100.0, 100.0, Behaviour::Disabled),
        ("slider", 0.0, 200.0, Behaviour::Slider),
    ] {
        focus.declare(name.into(), Rect::xywh(x, y, 100.0, 100.0), everything, behaviour);
    }
    focus.end_drawing();
    focus
}

fn acts(focus: &mut Focus, inputs: impl IntoIterator<Item = UserInput>) -> Vec<Act> {
    let view = Viewport::new(glam::uvec2(1280, 720));
    inputs.into_iter().filter_map(|input| focus.input(&input, &view)).collect()
}

fn pointer((phase, x, y): (Phase, f32, f32)) -> UserInput {
    UserInput::Pointer { finger: 0, phase, pixel: vec2(x, y) }
}

fn key(action: Action) -> UserInput {
    UserInput::Key(Key::Action(action), Edge::Down)
}

#[test]
fn a_button_is_pressed_only_by_a_press_and_release_inside_it() {
    let click = |from: f32, to: f32, y| acts(&mut panel(), [(Phase::Down, from, y), (Phase::Up, to, y)].map(pointer));
    assert_eq!(click(10.0, 90.0, 50.0), [Act::Press("a".into())]);
    assert_eq!([click(10.0, 150.0, 50.0), click(500.0, 50.0, 50.0), click(150.0, 150.0, 150.0)], [[], [], []]);
}

#[test]
fn arrows_move_the_focus_by_place_and_pass_over_what_is_disabled() {
    let moves = acts(&mut panel(), [Action::Down, Action::Up, Action::Right, Action::Right, Action::Confirm].map(key));
    let focused = |name: &'static str| Act::Focused(name.into());
    assert_eq!(moves, [focused("tile"), focused("a"), focused("b"), Act::Press("b".into())]);
}

#[test]
fn a_held_confirm_key_presses_once() {
    let held = [Edge::Down, Edge::Repeat, Edge::Repeat, Edge::Up]
        .map(|edge| UserInput::Key(Key::Action(Action::Confirm), edge));
    assert_eq!(acts(&mut panel(), held), [Act::Press("b".into())]);
}

#[test]
fn a_long_press_holds_a_tile_and_does_not_also_press_it() {
    let mut focus = panel();
    acts(&mut focus, [pointer((Phase::Down, 50.0, 150.0))]);
    assert_eq!(
        [focus.advance(0.5), focus.advance(0.2), focus.advance(1.0)],
        [None, Some(Act::Hold("tile".into())), None]
    );
    assert_eq!(acts(&mut focus, [pointer((Phase::Up, 50.0, 150.0))]), []);
}

#[test]
fn delete_means_the_tile_under_the_pointer() {
    let inputs = [pointer((Phase::Move, 50.0, 150.0)), UserInput::Key(Key::Delete, Edge::Down)];
    assert_eq!(acts(&mut panel(), inputs), [Act::Hold("tile".into())]);
}

#[test]
fn dragging_a_tile_scrolls_and_neither_holds_nor_presses_it() {
    let mut focus = panel();
    assert_eq!(
        acts(&mut focus, [(Phase::Down, 50.0, 180.0), (Phase::Move, 50.0, 120.0)].map(pointer)),
        [Act::Scroll(60.0)]
    );
    assert_eq!((focus.advance(1.0), acts(&mut focus, [pointer((Phase::Up, 50.0, 120.0))])), (None, vec![]));
}

#[test]
fn a_slider_follows_the_pointer_beyond_its_ends_and_steps_by_keys() {
    let inputs = [pointer((Phase::Down, 25.0, 250.0)), pointer((Phase::Move, 900.0, 0.0)), key(Action::Left)];
    let slider = "slider".into();
    assert_eq!(acts(&mut panel(), inputs), [Act::Slide(slider, 0.25), Act::Slide(slider, 1.0), Act::Step(slider, -1)]);
}

#[test]
fn every_window_has_room_for_one_of_the_two_layouts() {
    for (width, height) in [(1280, 720), (540, 960), (3840, 2160), (800, 800), (5000, 300), (1, 1), (0, 0)] {
        let view = Viewport::new(glam::uvec2(width, height));
        assert!((view.area.size + 0.01).cmpge(view.pick(WIDE, TALL)).all(), "{width}x{height}");
    }
}
