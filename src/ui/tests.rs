use glam::{UVec2, Vec2, uvec2, vec2};

use super::*;
use crate::base::Rect;
use crate::engine::canvas::Canvas;
use crate::engine::content::Content;
use crate::engine::controls::{Bindings, InputDevice, Key, KeyEdge, Prompts, UserInput};
use crate::sim::round::{Action, Phase};

const WIDE: UVec2 = uvec2(1280, 720);
const TALL: UVec2 = uvec2(540, 960);

#[derive(Clone, Debug, PartialEq)]
enum TestAction {
    Did(&'static str, Gesture),
    Focused(String),
    Scrolled(f32),
    Heard,
}

type TestView = for<'a> fn(Ui<'a, TestAction>) -> Node<'a>;

/// One screen, with nothing round it.
struct TestScreen {
    view: TestView,
    size: UVec2,
    interface: Interface,
    canvas: Canvas,
    focus: Focus,
    catalogue: Catalogue,
    bindings: Bindings,
}

impl TestScreen {
    fn new(view: TestView, size: UVec2, language: Language) -> Self {
        let content = Content::built_in();
        let (interface, canvas) = (Interface::new(Theme::load(&content)), Canvas::new(&content));
        let (focus, catalogue) = (Focus::new(false), Catalogue::new(language));
        let mut screen = Self { view, size, interface, canvas, focus, catalogue, bindings: Bindings::default() };
        screen.draw();
        screen
    }

    fn run<T>(&mut self, run: impl FnOnce(&mut Interface, &mut Canvas, &mut Focus, Environment) -> T) -> T {
        let (viewport, prompts) =
            (Viewport::new(self.size), Prompts { device: InputDevice::Pointer, bindings: &self.bindings });
        let environment =
            Environment { viewport, catalogue: &self.catalogue, prompts, seconds: 0.0, has_screen_reader: false };
        run(&mut self.interface, &mut self.canvas, &mut self.focus, environment)
    }

    fn draw(&mut self) {
        let (view, size) = (self.view, self.size);
        self.run(|interface, canvas, focus, environment| {
            canvas.frame(size, |canvas| {
                canvas.pen = environment.viewport.pen;
                interface.draw(canvas, focus, environment, view);
            });
        });
    }

    fn actions(&mut self, inputs: impl IntoIterator<Item = UserInput>) -> Vec<TestAction> {
        let view = self.view;
        let respond =
            |input| self.run(|interface, canvas, focus, it| interface.respond(&input, canvas, focus, it, view).action);
        inputs.into_iter().filter_map(respond).collect()
    }

    fn wait(&mut self, seconds: f32) -> Option<TestAction> {
        let view = self.view;
        self.run(|interface, canvas, focus, environment| {
            interface.advance(seconds, canvas, focus, environment, view).action
        })
    }

    fn area(&self, name: &'static str) -> Rect {
        self.focus.outline().control(name.into()).unwrap().area
    }
}

fn control<'a>(ui: Ui<'a, TestAction>, name: &'static str, role: Role) -> Node<'a> {
    let respond = |gesture| Some(TestAction::Did(name, gesture));
    ui.control(ui.column().size(Vec2::splat(100.0)), name, role, Text::Verbatim(name), respond)
}

/// Two columns of controls 100 pixels square, in the window's corner.
fn squares(ui: Ui<'_, TestAction>) -> Node<'_> {
    ui.on_focus(|id| Some(TestAction::Focused(id.to_string())));
    ui.on_scroll(TestAction::Scrolled);
    let controls = [
        control(ui, "a", Role::Button).shortcut(Key::Restart),
        control(ui, "b", Role::Button).focused_first(true),
        control(ui, "tile", Role::Tile),
        control(ui, "off", Role::Button).shortcut(Key::Pause).enabled(false),
        control(ui, "slider", Role::Slider),
        control(ui, "canvas", Role::Canvas).pointer_only(),
    ];
    ui.column().child(ui.grid(2).gap(0.0).children(controls).inside(0.0, 0.0))
}

fn screen(view: TestView) -> TestScreen {
    TestScreen::new(view, WIDE, Language::ENGLISH)
}

fn pointer((phase, x, y): (Phase, f32, f32)) -> UserInput {
    UserInput::Pointer { finger: 0, phase, pixel: vec2(x, y) }
}

fn key(action: Action) -> UserInput {
    UserInput::Key(Key::Action(action), KeyEdge::Down)
}

fn pressed(name: &'static str) -> TestAction {
    TestAction::Did(name, Gesture::Press)
}

#[test]
fn a_button_is_pressed_only_by_a_press_and_release_inside_it() {
    let click = |from, to, y| screen(squares).actions([(Phase::Down, from, y), (Phase::Up, to, y)].map(pointer));
    assert_eq!(click(10.0, 90.0, 50.0), [pressed("a")]);
    assert_eq!([click(10.0, 150.0, 50.0), click(500.0, 50.0, 50.0), click(150.0, 150.0, 150.0)], [[], [], []]);
}

#[test]
fn arrows_move_the_focus_by_place_and_pass_over_what_is_disabled() {
    let actions =
        screen(squares).actions([Action::Down, Action::Up, Action::Right, Action::Right, Action::Confirm].map(key));
    let focused = |name: &str| TestAction::Focused(name.into());
    assert_eq!(actions, [focused("tile"), focused("a"), focused("b"), pressed("b")]);
}

#[test]
fn a_held_key_presses_once_and_a_shortcut_presses_only_a_control_that_is_enabled() {
    let held =
        |key| [KeyEdge::Down, KeyEdge::Repeat, KeyEdge::Repeat, KeyEdge::Up].map(|edge| UserInput::Key(key, edge));
    assert_eq!(screen(squares).actions(held(Key::Action(Action::Confirm))), [pressed("b")]);
    assert_eq!(screen(squares).actions(held(Key::Restart)), [pressed("a")]);
    assert_eq!(screen(squares).actions(held(Key::Pause)), []);
}

#[test]
fn a_tile_is_held_by_a_long_press_and_scrolled_by_a_drag() {
    let mut held = screen(squares);
    held.actions([pointer((Phase::Down, 50.0, 150.0))]);
    assert_eq!([held.wait(0.5), held.wait(0.2)], [None, Some(TestAction::Did("tile", Gesture::Hold))]);
    assert_eq!(held.actions([pointer((Phase::Up, 50.0, 150.0))]), []);
    let drag = [(Phase::Down, 50.0, 150.0), (Phase::Move, 50.0, 120.0), (Phase::Up, 50.0, 120.0)];
    assert_eq!(screen(squares).actions(drag.map(pointer)), [TestAction::Scrolled(30.0)]);
}

#[test]
fn a_slider_and_a_canvas_follow_a_drag_beyond_their_edges() {
    let drag = |x| screen(squares).actions([(Phase::Down, x, 250.0), (Phase::Move, 400.0, 250.0)].map(pointer));
    assert_eq!(drag(25.0), [0.25, 1.0].map(|share| TestAction::Did("slider", Gesture::Slide(share))));
    let points = [(Phase::Down, 0.5), (Phase::Move, 3.0)].map(|(phase, x)| Gesture::Point { phase, at: vec2(x, 0.5) });
    assert_eq!(drag(150.0), points.map(|point| TestAction::Did("canvas", point)));
}

#[test]
fn an_input_goes_to_a_listener_or_to_a_control_and_never_to_both() {
    let listening: TestView = |ui| {
        ui.on_input(|_| Some(TestAction::Heard));
        squares(ui)
    };
    let click = |x| screen(listening).actions([(Phase::Down, x, 50.0), (Phase::Up, x, 50.0)].map(pointer));
    assert_eq!((click(50.0), click(500.0)), (vec![pressed("a")], vec![TestAction::Heard; 2]));
    assert_eq!(screen(listening).actions([key(Action::Confirm)]), [TestAction::Heard]);
}

fn two_buttons(ui: Ui<'_, TestAction>) -> Node<'_> {
    let buttons = [("short", msg!("done")), ("long", msg!("how-to-play"))];
    let buttons = buttons.map(|(id, label)| ui.button(id, TestAction::Heard, label));
    ui.column().child(ui.along().align(Align::Start).children(buttons).inside(0.5, 0.5))
}

#[test]
fn a_button_takes_its_width_and_its_label_from_its_text() {
    let [english, pseudo] = [Language::ENGLISH, Language::PSEUDO].map(|it| TestScreen::new(two_buttons, WIDE, it));
    assert!(english.area("short").size.x < english.area("long").size.x);
    assert!(english.area("long").size.x + 30.0 < pseudo.area("long").size.x);
    let outline = english.focus.outline();
    assert_eq!((outline.controls[1].role, outline.label(&outline.controls[1])), (Role::Button, "How to play"));
}

#[test]
fn one_description_is_a_row_in_a_wide_window_and_a_column_in_a_tall_one() {
    let [wide, tall] = [WIDE, TALL].map(|size| TestScreen::new(two_buttons, size, Language::ENGLISH));
    let step = |screen: &TestScreen| (screen.area("long").min - screen.area("short").min).cmpgt(Vec2::ZERO);
    assert_eq!([step(&wide), step(&tall)].map(<[bool; 2]>::from), [[true, false], [false, true]]);
}

#[test]
fn a_dialog_that_is_too_high_for_the_window_is_scaled_to_fit_and_still_takes_clicks() {
    let mut screen = screen(|ui| {
        let content = ui.column().child(ui.column().height(1500.0)).child(control(ui, "last", Role::Button));
        ui.dialog(msg!("about"), 600.0, content)
    });
    let Rect { min, size } = screen.area("last");
    assert!(min.y + size.y < 720.0 && size.y < 50.0);
    let click = [Phase::Down, Phase::Up].map(|phase| pointer((phase, min.x + 2.0, min.y + 2.0)));
    assert_eq!(screen.actions(click), [pressed("last")]);
}

#[test]
fn drawing_a_screen_again_and_moving_over_it_allocate_nothing() {
    let mut screen = screen(|ui| ui.dialog(msg!("about"), 600.0, two_buttons(ui).height(200.0)));
    let allocations = allocation_counter::measure(|| {
        screen.draw();
        assert_eq!(screen.actions([pointer((Phase::Move, 640.0, 360.0))]), []);
    });
    assert_eq!(allocations.count_total, 0);
}
