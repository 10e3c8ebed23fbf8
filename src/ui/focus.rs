//! Turns pointer and keys into acts on the controls that a screen last drew.

use glam::Vec2;

use super::{Id, Viewport};
use crate::base::Rect;
use crate::engine::controls::{Edge, Key, UserInput};
use crate::sim::round::{Action, Phase};

pub const HOLD_SECONDS: f32 = 0.6;
/// In interface units.
const DRAG_DISTANCE: f32 = 12.0;
const WHEEL_LINE: f32 = 70.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behaviour {
    Button,
    /// A button that has the focus when its screen opens.
    FirstButton,
    /// A button that keys pass by, since they have their own way to do the same.
    PointerButton,
    /// Drawn, but out of use.
    Disabled,
    /// Left and right change it, and so does a press on either half.
    Stepper,
    /// Left and right change it, and the pointer drags it.
    Slider,
    /// The pointer drags it up and down.
    Scrollbar,
    /// It can be pressed, held, or dragged to scroll.
    Tile,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    Press(Id),
    /// A long press, or the Delete key.
    Hold(Id),
    /// By -1 or 1.
    Step(Id, i32),
    /// To a share of its length.
    Slide(Id, f32),
    /// In interface units, positive downwards.
    Scroll(f32),
    /// Keys moved the focus here.
    Focused(Id),
    Back,
}

impl Act {
    /// The name of the pressed control. Going back counts as pressing `back`.
    pub fn pressed(self) -> Option<&'static str> {
        match self {
            Self::Press(id) => Some(id.name),
            Self::Back => Some("back"),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct ControlInfo {
    pub id: Id,
    /// In pixels, like `visible`.
    pub area: Rect,
    pub visible: Rect,
    pub behaviour: Behaviour,
}

impl ControlInfo {
    /// Whether left and right change it.
    pub fn adjusts(&self) -> bool {
        matches!(self.behaviour, Behaviour::Stepper | Behaviour::Slider)
    }

    pub fn takes_focus(&self) -> bool {
        !matches!(self.behaviour, Behaviour::PointerButton | Behaviour::Disabled | Behaviour::Scrollbar)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Mood {
    pub hovered: bool,
    /// For how many seconds.
    pub pressed: Option<f32>,
    pub focused: bool,
}

#[derive(Clone, Copy)]
struct Press {
    finger: u8,
    /// None once it has become a scroll, or when it began on nothing.
    control: Option<ControlInfo>,
    from: Vec2,
    seconds: f32,
}

pub struct Focus {
    controls: Vec<ControlInfo>,
    focused: Option<Id>,
    /// The focus ring shows only to someone who is using keys.
    by_keys: bool,
    pointer: Option<Vec2>,
    press: Option<Press>,
}

impl Focus {
    pub fn new(by_keys: bool) -> Self {
        Self { controls: Vec::with_capacity(96), focused: None, by_keys, pointer: None, press: None }
    }

    /// For drawing that takes no input.
    pub fn inert() -> Self {
        Self { controls: Vec::new(), focused: None, by_keys: false, pointer: None, press: None }
    }

    pub fn controls(&self) -> &[ControlInfo] {
        &self.controls
    }

    pub fn focused(&self) -> Option<Id> {
        self.focused
    }

    pub fn set(&mut self, id: Id) {
        self.focused = Some(id);
    }

    /// For when another screen covers this one, or gives it back.
    pub fn let_go(&mut self, by_keys: bool) {
        (self.by_keys, self.pointer, self.press) = (by_keys, None, None);
    }

    pub fn begin_drawing(&mut self) {
        self.controls.clear();
    }

    /// Moves the focus off a control that is gone.
    pub fn end_drawing(&mut self) {
        let mut candidates = self.controls.iter().filter(|control| control.takes_focus());
        if !candidates.clone().any(|control| Some(control.id) == self.focused) {
            let first = candidates.clone().find(|control| control.behaviour == Behaviour::FirstButton);
            self.focused = first.or_else(|| candidates.next()).map(|control| control.id);
        }
    }

    pub(super) fn declare(&mut self, id: Id, area: Rect, clip: Rect, behaviour: Behaviour) -> Mood {
        let control = ControlInfo { id, area, visible: area.intersection(clip), behaviour };
        self.controls.push(control);
        if behaviour == Behaviour::Disabled {
            return Mood::default();
        }
        let hovered = !self.by_keys && self.pointer.is_some_and(|pointer| control.visible.contains(pointer));
        let press = self.press.filter(|press| hovered && press.control.is_some_and(|pressed| pressed.id == id));
        Mood { hovered, pressed: press.map(|press| press.seconds), focused: self.by_keys && self.focused == Some(id) }
    }

    pub fn control_at(&self, pixel: Vec2) -> Option<ControlInfo> {
        self.controls.iter().rev().find(|control| control.visible.contains(pixel)).copied()
    }

    pub fn advance(&mut self, seconds: f32) -> Option<Act> {
        self.press.as_mut()?.seconds += seconds;
        let is_long = |press: &mut Press| {
            press.seconds >= HOLD_SECONDS && press.control.is_some_and(|control| control.behaviour == Behaviour::Tile)
        };
        Some(Act::Hold(self.press.take_if(is_long)?.control?.id))
    }

    pub fn input(&mut self, input: &UserInput, view: &Viewport) -> Option<Act> {
        match *input {
            UserInput::Pointer { finger, phase, pixel } => self.point(finger, phase, pixel, view.pen.scale),
            UserInput::Wheel(lines) => Some(Act::Scroll(lines * WHEEL_LINE)),
            UserInput::Key(key, edge) if edge != Edge::Up => self.key(key, edge == Edge::Down),
            UserInput::FocusLost => {
                self.let_go(self.by_keys);
                None
            }
            _ => None,
        }
    }

    fn point(&mut self, finger: u8, phase: Phase, pixel: Vec2, scale: f32) -> Option<Act> {
        if self.press.is_some_and(|press| press.finger != finger) {
            return None;
        }
        self.by_keys = false;
        let last = self.pointer.replace(pixel).unwrap_or(pixel);
        if phase == Phase::Down {
            let control = self.control_at(pixel).filter(|control| control.behaviour != Behaviour::Disabled);
            self.press = Some(Press { finger, control, from: pixel, seconds: 0.0 });
            self.focused = control.filter(ControlInfo::takes_focus).map(|control| control.id).or(self.focused);
        }
        let press = self.press.as_mut()?;
        let has_strayed = press.from.distance(pixel) > DRAG_DISTANCE * scale;
        press.control.take_if(|control| control.behaviour == Behaviour::Tile && has_strayed);
        let control = press.control;
        if matches!(phase, Phase::Up | Phase::Cancel) {
            self.press = None;
            // A lifted finger hovers over nothing.
            self.pointer.take_if(|_| finger != 0);
        }
        let Some(ControlInfo { id, area, visible, behaviour }) = control else {
            return (phase == Phase::Move).then_some(Act::Scroll((last.y - pixel.y) / scale));
        };
        let share = ((pixel - area.min) / area.size).clamp(Vec2::ZERO, Vec2::ONE);
        match (behaviour, phase) {
            (Behaviour::Slider, Phase::Down | Phase::Move) => Some(Act::Slide(id, share.x)),
            (Behaviour::Scrollbar, Phase::Down | Phase::Move) => Some(Act::Slide(id, share.y)),
            (Behaviour::Slider | Behaviour::Scrollbar, _) => None,
            (_, Phase::Up) if !visible.contains(pixel) => None,
            (Behaviour::Stepper, Phase::Up) => Some(Act::Step(id, if share.x < 0.35 { -1 } else { 1 })),
            (_, Phase::Up) => Some(Act::Press(id)),
            _ => None,
        }
    }

    fn key(&mut self, key: Key, is_fresh: bool) -> Option<Act> {
        // A key pressed while pointing at a tile means that tile.
        let pointed = self.pointer.filter(|_| !self.by_keys).and_then(|pointer| self.control_at(pointer));
        self.focused =
            pointed.filter(|control| control.behaviour == Behaviour::Tile).map(|tile| tile.id).or(self.focused);
        self.by_keys = true;
        if key == Key::Action(Action::Back) {
            return is_fresh.then_some(Act::Back);
        }
        let current = *self.controls.iter().find(|control| Some(control.id) == self.focused)?;
        let adjusts = current.adjusts();
        let next = match key {
            Key::Action(Action::Confirm | Action::Fire) if is_fresh => {
                return Some(if adjusts { Act::Step(current.id, 1) } else { Act::Press(current.id) });
            }
            Key::Delete | Key::Backspace if is_fresh && current.visible.size.y > 0.0 => {
                return Some(Act::Hold(current.id));
            }
            Key::Action(Action::Left) if adjusts => return Some(Act::Step(current.id, -1)),
            Key::Action(Action::Right) if adjusts => return Some(Act::Step(current.id, 1)),
            Key::Action(Action::Left) => self.neighbour(current, Vec2::NEG_X),
            Key::Action(Action::Right) => self.neighbour(current, Vec2::X),
            Key::Action(Action::Up) => {
                self.neighbour(current, Vec2::NEG_Y).or_else(|| self.along_the_edge(current, -1.0))
            }
            Key::Action(Action::Down) => self.neighbour(current, Vec2::Y).or_else(|| self.along_the_edge(current, 1.0)),
            Key::NextControl => after(current.id, self.controls.iter()),
            Key::PreviousControl => after(current.id, self.controls.iter().rev()),
            _ => None,
        }?;
        self.focused = Some(next);
        Some(Act::Focused(next))
    }

    /// Left and right cannot leave a stepper, so where there is nothing above or below one, up and down go to its sides.
    fn along_the_edge(&self, from: ControlInfo, side: f32) -> Option<Id> {
        let sides = [side, -side].into_iter().filter(|_| from.adjusts());
        sides.filter_map(|side| self.neighbour(from, Vec2::X * side)).next()
    }

    /// The nearest control that lies in `direction`, where being out of line counts heavily against one.
    fn neighbour(&self, from: ControlInfo, direction: Vec2) -> Option<Id> {
        let (along, across) = (direction.abs(), direction.perp().abs());
        let cost = |to: &ControlInfo| {
            let offset = to.area.centre() - from.area.centre();
            let gap = offset.abs() - (to.area.size + from.area.size) / 2.0;
            let cost = gap.dot(along) + 4.0 * gap.dot(across).max(0.0) + 0.05 * offset.abs().dot(across);
            (offset.dot(direction) > 0.0 && gap.dot(along) > -1.0).then_some((cost, to.id))
        };
        let reachable = self.controls.iter().filter(|control| control.takes_focus()).filter_map(cost);
        reachable.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id)
    }
}

fn after<'a>(id: Id, controls: impl Iterator<Item = &'a ControlInfo> + Clone) -> Option<Id> {
    let ids = controls.filter(|control| control.takes_focus()).map(|control| control.id);
    ids.clone().skip_while(|&other| other != id).nth(1).or_else(|| ids.clone().next())
}
