//! Keeps track of the focus and the pointer on one screen, and turns input into interactions with its controls.

use glam::Vec2;

use super::{ControlId, ControlState, Gesture, Interaction, Outline, Role, navigation};
use crate::engine::controls::{AssistedAction, Key, KeyEdge, UserInput};
use crate::sim::round::{Action, Phase};
use crate::ui::Viewport;

pub const HOLD_SECONDS: f32 = 0.6;
/// In interface units, like `WHEEL_LINE`.
const DRAG_DISTANCE: f32 = 12.0;
const WHEEL_LINE: f32 = 70.0;

#[derive(Clone, Copy)]
struct PointerPress {
    finger: u8,
    /// None once the press has become a scroll, or when it began on nothing.
    control: Option<ControlId>,
    from: Vec2,
    last: Vec2,
    seconds: f32,
}

pub struct Focus {
    outline: Outline,
    /// The viewport that `outline` was laid out in.
    pub(in crate::ui) viewport: Option<Viewport>,
    focused: Option<ControlId>,
    /// The focus ring shows only to someone who is using keys or a pad.
    by_keys: bool,
    pointer: Option<Vec2>,
    press: Option<PointerPress>,
}

impl Focus {
    pub fn new(by_keys: bool) -> Self {
        Self { outline: Outline::with_room(), viewport: None, focused: None, by_keys, pointer: None, press: None }
    }

    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    pub fn focused(&self) -> Option<ControlId> {
        self.focused
    }

    /// Whether the focus ring shows.
    pub fn is_by_keys(&self) -> bool {
        self.by_keys
    }

    pub fn set(&mut self, id: ControlId) {
        self.focused = Some(id);
    }

    /// Forgets the pointer, for when another screen covers this one or gives it back.
    pub fn let_go(&mut self, by_keys: bool) {
        (self.by_keys, self.pointer, self.press) = (by_keys, None, None);
    }

    /// Whether `input` is the pointer going down on a control, or the rest of such a press.
    pub fn claims(&self, input: &UserInput) -> bool {
        let UserInput::Pointer { finger, phase, pixel } = *input else { return false };
        let is_pressing = self.press.is_some_and(|press| press.finger == finger && press.control.is_some());
        is_pressing || (phase == Phase::Down && self.outline.control_at(pixel).is_some())
    }

    /// Notes where the pointer is, whoever then takes `input`.
    pub fn observe(&mut self, input: &UserInput) {
        match *input {
            UserInput::Pointer { finger, phase, pixel } if self.press.is_none_or(|press| press.finger == finger) => {
                // A lifted finger hovers over nothing.
                let is_gone = finger != 0 && matches!(phase, Phase::Up | Phase::Cancel);
                (self.by_keys, self.pointer) = (false, (!is_gone).then_some(pixel));
            }
            UserInput::FocusLost => self.let_go(self.by_keys),
            _ => {}
        }
    }

    /// Notes that a listener has taken `input`. In a menu, a key shows the focus ring whoever takes it.
    pub(in crate::ui) fn note_taken(&mut self, input: &UserInput) {
        self.by_keys |=
            matches!(input, UserInput::Key(_, KeyEdge::Down | KeyEdge::Repeat)) && self.outline.field.is_none();
    }

    /// Takes a new layout, and moves the focus off a control that is gone.
    pub(in crate::ui) fn update_outline(&mut self, update: impl FnOnce(&mut Outline)) {
        update(&mut self.outline);
        let mut candidates = self.outline.controls.iter().filter(|control| control.takes_focus());
        if !candidates.clone().any(|control| Some(control.id) == self.focused) {
            let first = candidates.clone().find(|control| control.is_focused_first);
            self.focused = first.or_else(|| candidates.next()).map(|control| control.id);
        }
    }

    pub(in crate::ui) fn state_of(&self, id: ControlId) -> ControlState {
        let pointed = self.pointer.filter(|_| !self.by_keys).and_then(|pointer| self.outline.control_at(pointer));
        let is_hovered = pointed.is_some_and(|control| control.id == id && control.is_enabled);
        let press = self.press.filter(|press| is_hovered && press.control == Some(id));
        let is_focused = self.by_keys && self.focused == Some(id);
        ControlState { is_hovered, is_focused, pressed_seconds: press.map(|press| press.seconds) }
    }

    /// Lets time pass, in which a press on a tile may become a long one.
    pub(in crate::ui) fn advance(&mut self, seconds: f32) -> Option<Interaction> {
        let press = self.press.as_mut()?;
        press.seconds += seconds;
        let is_long = press.seconds >= HOLD_SECONDS;
        let tile = self.outline.control(press.control?).filter(|control| is_long && control.role == Role::Tile)?;
        self.press = None;
        Some(Interaction::Control(tile.id, Gesture::Hold))
    }

    /// `scale` is the number of pixels to an interface unit.
    pub(in crate::ui) fn interpret(&mut self, input: &UserInput, scale: f32) -> Option<Interaction> {
        match *input {
            UserInput::Pointer { finger, phase, pixel } => self.point(finger, phase, pixel, scale),
            UserInput::Wheel(lines) => Some(Interaction::Scrolled(lines * WHEEL_LINE)),
            UserInput::Key(key, edge) if edge != KeyEdge::Up => self.key(key, edge == KeyEdge::Down),
            UserInput::Assisted(number, action) => self.assist(number, action),
            _ => None,
        }
    }

    fn assist(&mut self, number: u64, action: AssistedAction) -> Option<Interaction> {
        let control =
            self.outline.controls.iter().find(|control| control.id.number() == number && control.is_enabled)?;
        (self.by_keys, self.focused) = (true, control.takes_focus().then_some(control.id).or(self.focused));
        let gesture = match action {
            AssistedAction::Focus => return Some(Interaction::Focused(control.id)),
            AssistedAction::Press if control.adjusts() => Gesture::Step(1),
            AssistedAction::Press => Gesture::Press,
            AssistedAction::Step(by) => Gesture::Step(by),
            AssistedAction::Slide(share) => Gesture::Slide(share.clamp(0.0, 1.0)),
        };
        Some(Interaction::Control(control.id, gesture))
    }

    fn point(&mut self, finger: u8, phase: Phase, pixel: Vec2, scale: f32) -> Option<Interaction> {
        if self.press.is_some_and(|press| press.finger != finger) {
            return None;
        }
        let pointed = self.outline.control_at(pixel).filter(|control| control.is_enabled);
        if phase == Phase::Down {
            let control = pointed.map(|control| control.id);
            self.press = Some(PointerPress { finger, control, from: pixel, last: pixel, seconds: 0.0 });
            self.focused = pointed.filter(|control| control.takes_focus()).and(control).or(self.focused);
        }
        let target = match &mut self.press {
            None => pointed.filter(|control| control.role == Role::Canvas)?,
            Some(press) => {
                let last = std::mem::replace(&mut press.last, pixel);
                let has_strayed = press.from.distance(pixel) > DRAG_DISTANCE * scale;
                let pressed = press.control.and_then(|id| self.outline.control(id));
                let pressed =
                    pressed.filter(|control| control.is_enabled && !(control.role == Role::Tile && has_strayed));
                press.control = pressed.map(|control| control.id);
                self.press.take_if(|_| matches!(phase, Phase::Up | Phase::Cancel));
                match pressed {
                    Some(control) => control,
                    None => return (phase == Phase::Move).then_some(Interaction::Scrolled((last.y - pixel.y) / scale)),
                }
            }
        };
        let at = (pixel - target.area.min) / target.area.size;
        let gesture = match (target.role, phase) {
            (Role::Canvas, _) => Gesture::Point { phase, at },
            (Role::Slider, Phase::Down | Phase::Move) => Gesture::Slide(at.x.clamp(0.0, 1.0)),
            (Role::Scrollbar, Phase::Down | Phase::Move) => Gesture::Slide(at.y.clamp(0.0, 1.0)),
            (Role::Slider | Role::Scrollbar | Role::TextField, _) => return None,
            (_, Phase::Up) if !target.visible.contains(pixel) => return None,
            (Role::Stepper, Phase::Up) => Gesture::Step(if at.x < 0.35 { -1 } else { 1 }),
            (_, Phase::Up) => Gesture::Press,
            _ => return None,
        };
        Some(Interaction::Control(target.id, gesture))
    }

    fn key(&mut self, key: Key, is_fresh: bool) -> Option<Interaction> {
        // A key that is pressed while pointing at a tile means that tile.
        let pointed = self.pointer.filter(|_| !self.by_keys).and_then(|pointer| self.outline.control_at(pointer));
        self.focused = pointed.filter(|control| control.role == Role::Tile).map(|tile| tile.id).or(self.focused);
        self.by_keys = true;
        let controls = &self.outline.controls;
        if let Some(control) = controls.iter().find(|control| control.is_enabled && control.shortcut == Some(key)) {
            return is_fresh.then_some(Interaction::Control(control.id, Gesture::Press));
        }
        let current = self.outline.control(self.focused?)?;
        let gesture = match key {
            Key::Action(Action::Confirm | Action::Fire) if is_fresh && current.adjusts() => Gesture::Step(1),
            Key::Action(Action::Confirm | Action::Fire) if is_fresh => Gesture::Press,
            Key::Delete | Key::Backspace if is_fresh && current.visible.size.y > 0.0 => Gesture::Hold,
            Key::Action(Action::Left) if current.adjusts() => Gesture::Step(-1),
            Key::Action(Action::Right) if current.adjusts() => Gesture::Step(1),
            _ => {
                let next = navigation::next(controls, current, key)?;
                self.focused = Some(next);
                return Some(Interaction::Focused(next));
            }
        };
        Some(Interaction::Control(current.id, gesture))
    }
}
