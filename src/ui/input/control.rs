//! What is known of a screen's controls once it has been laid out.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use glam::Vec2;

use crate::base::Rect;
use crate::engine::controls::Key;
use crate::sim::round::Phase;
use crate::ui::Tone;

/// How scripts, the state log and the focus know a control: its name, and its place in a list if it is one of many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ControlId {
    pub name: &'static str,
    pub index: Option<usize>,
}

impl ControlId {
    /// How a screen reader knows the control.
    pub fn number(self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.hash(&mut hasher);
        hasher.finish()
    }
}

impl From<&'static str> for ControlId {
    fn from(name: &'static str) -> Self {
        Self { name, index: None }
    }
}

impl From<(&'static str, usize)> for ControlId {
    fn from((name, index): (&'static str, usize)) -> Self {
        Self { name, index: Some(index) }
    }
}

impl fmt::Display for ControlId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)?;
        self.index.map_or(Ok(()), |index| write!(f, "-{index}"))
    }
}

/// What kind of control it is, which decides the gestures that it gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Button,
    /// A button that chooses one of several pages.
    Tab,
    /// A button that is on or off.
    Switch,
    /// Left and right change it, and so does a press on either end.
    Stepper,
    /// Left and right change it, and the pointer drags it.
    Slider,
    /// The pointer drags it up and down.
    Scrollbar,
    /// One of a list. It can be pressed, held, or dragged to scroll the list.
    Tile,
    /// A surface that is drawn on. It gets all that the pointer does over it, and all of a drag that began on it.
    Canvas,
    /// It shows what is typed. Typing needs no focus, so it takes none.
    TextField,
    /// It only tells something, such as a count. The pointer and the focus pass it by.
    Status,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press,
    /// A long press, or the Delete key.
    Hold,
    /// By -1 or 1.
    Step(i32),
    /// To a share of the control's length.
    Slide(f32),
    /// `at` is in fractions of the control, and may lie outside it during a drag.
    Point {
        phase: Phase,
        at: Vec2,
    },
}

/// What an input has come to mean.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Interaction {
    Control(ControlId, Gesture),
    /// Keys have moved the focus here.
    Focused(ControlId),
    /// In interface units, positive downwards.
    Scrolled(f32),
}

/// What a control's look depends on.
#[derive(Clone, Copy, Default)]
pub struct ControlState {
    pub is_hovered: bool,
    /// It has the focus, and the player is using keys or a pad.
    pub is_focused: bool,
    pub pressed_seconds: Option<f32>,
}

impl ControlState {
    pub fn is_lit(self) -> bool {
        self.is_hovered || self.is_focused
    }
}

/// A control as a screen describes it.
#[derive(Clone, Copy)]
pub struct ControlSpec<'a> {
    pub id: ControlId,
    pub role: Role,
    pub label: &'a str,
    pub value: Option<&'a str>,
    pub icon: Option<&'static str>,
    pub tone: Tone,
    pub shortcut: Option<Key>,
    pub is_enabled: bool,
    pub is_focused_first: bool,
    pub is_pointer_only: bool,
}

/// A control as it has been laid out.
#[derive(Clone, Debug)]
pub struct ControlInfo {
    pub id: ControlId,
    pub role: Role,
    /// In pixels, like `visible`.
    pub area: Rect,
    pub visible: Rect,
    pub shortcut: Option<Key>,
    pub is_enabled: bool,
    pub is_focused_first: bool,
    pub is_pointer_only: bool,
    /// It is switched on, or chosen among its like.
    pub is_chosen: bool,
    /// In the outline's `words`, like `value`.
    label: Range<usize>,
    value: Option<Range<usize>>,
}

impl ControlInfo {
    /// Whether left and right change it.
    pub fn adjusts(&self) -> bool {
        matches!(self.role, Role::Stepper | Role::Slider)
    }

    pub fn takes_focus(&self) -> bool {
        self.is_enabled
            && !self.is_pointer_only
            && !matches!(self.role, Role::Scrollbar | Role::TextField | Role::Status)
    }
}

/// Words on a screen that are no control's label.
pub struct Reading {
    pub words: String,
    pub kind: ReadingKind,
    pub area: Rect,
    /// The control that they are part of.
    pub control: Option<ControlId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadingKind {
    Text,
    Heading,
    /// It is said whenever it changes.
    Narration,
}

/// What is kept of a screen's tree between frames. All areas are in pixels.
#[derive(Default)]
pub struct Outline {
    pub controls: Vec<ControlInfo>,
    pub field: Option<Rect>,
    pub headings: Vec<Rect>,
    pub texts: Vec<Rect>,
    /// They are kept only for a screen reader.
    pub readings: Vec<Reading>,
    /// Every label and value, one after another, so that keeping them allocates nothing.
    words: String,
}

impl Outline {
    /// With room for any screen, so that a control that appears in the middle of a round needs no allocation.
    pub fn with_room() -> Self {
        Self {
            controls: Vec::with_capacity(96),
            field: None,
            headings: Vec::with_capacity(4),
            texts: Vec::with_capacity(96),
            readings: Vec::new(),
            words: String::with_capacity(2048),
        }
    }

    pub fn label(&self, control: &ControlInfo) -> &str {
        &self.words[control.label.clone()]
    }

    pub fn value(&self, control: &ControlInfo) -> Option<&str> {
        Some(&self.words[control.value.clone()?])
    }

    pub fn control(&self, id: ControlId) -> Option<&ControlInfo> {
        self.controls.iter().find(|control| control.id == id)
    }

    /// Of controls that overlap, it gives the one that is drawn last.
    pub fn control_at(&self, pixel: Vec2) -> Option<&ControlInfo> {
        self.controls.iter().rev().find(|control| control.role != Role::Status && control.visible.contains(pixel))
    }

    pub(in crate::ui) fn clear(&mut self) {
        self.controls.clear();
        self.headings.clear();
        self.texts.clear();
        self.readings.clear();
        self.words.clear();
        self.field = None;
    }

    pub(in crate::ui) fn add_control(&mut self, control: &ControlSpec, area: Rect, clip: Rect) {
        let mut keep = |text: &str| {
            self.words.push_str(text);
            self.words.len() - text.len()..self.words.len()
        };
        let (label, value) = (keep(control.label), control.value.map(keep));
        let &ControlSpec { id, role, shortcut, is_enabled, is_focused_first, is_pointer_only, .. } = control;
        let visible = area.intersection(clip);
        self.controls.push(ControlInfo {
            id,
            role,
            area,
            visible,
            shortcut,
            is_enabled,
            is_focused_first,
            is_pointer_only,
            is_chosen: control.tone == Tone::Chosen,
            label,
            value,
        });
    }
}
