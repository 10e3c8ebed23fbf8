//! Buttons.

use glam::vec2;

use crate::base::{Colour, Rect};
use crate::engine::canvas::{SMALLEST_SHARE, Shape, TextStyle};
use crate::engine::controls::Key;
use crate::sim::round::Action;
use crate::ui::input::ControlSpec;
use crate::ui::tree::NodeContent;
use crate::ui::{ControlId, Node, Painter, Role, Text, Ui, msg};

/// How far a button stands out from its base.
const LIP: f32 = 5.0;
const BADGE_HEIGHT: f32 = 22.0;
const ICON_GAP: f32 = 9.0;
/// The room at the two ends of a caption together: what a button asks for, and what it makes do with.
const PADDING: f32 = 40.0;
const LEAST_PADDING: f32 = 16.0;
/// A button drops its icon sooner than shrink its caption below this share.
const SMALLEST_SHARE_WITH_ICON: f32 = 0.86;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// The thing most likely wanted, which has the focus at first.
    Primary,
    /// Switched on, or chosen among its like.
    Chosen,
    Danger,
}

impl<'a, A: 'a> Ui<'a, A> {
    /// It is as wide as its label needs, and as high as the theme says.
    pub fn button(self, id: impl Into<ControlId>, action: A, label: Text) -> Node<'a> {
        let face = self.leaf(NodeContent::Button(self.resolve(label))).min_height(self.theme.space.control);
        self.pressable(face, id, action, label)
    }

    /// A button that shows only `icon`. Its label is for the state log and for screen readers.
    pub fn icon_button(self, id: impl Into<ControlId>, action: A, label: Text, icon: &'static str) -> Node<'a> {
        self.button(id, action, label).icon(icon).without_caption()
    }

    /// The button called `back`, which the Back key also presses.
    pub fn back_button(self, action: A, label: Text) -> Node<'a> {
        self.button("back", action, label).shortcut(Key::Action(Action::Back))
    }

    /// The `back` button at the foot of a dialog that has nothing to decide.
    pub fn done_button(self, action: A) -> Node<'a> {
        self.back_button(action, msg!("done")).primary().min_width(220.0).centred()
    }

    /// A button that chooses one of several pages.
    pub fn tab(self, id: impl Into<ControlId>, action: A, label: Text, is_chosen: bool) -> Node<'a> {
        let value = self.resolve(if is_chosen { msg!("on") } else { msg!("off") });
        self.button(id, action, label).role(Role::Tab).chosen(is_chosen).controlled(|tab| tab.value = Some(value))
    }

    /// A button that stays lit while something is on.
    pub fn toggle_button(self, id: impl Into<ControlId>, action: A, label: Text, is_on: bool) -> Node<'a> {
        self.tab(id, action, label, is_on).role(Role::Switch)
    }
}

impl Node<'_> {
    /// A button that is short of room leaves its icon out.
    pub fn icon(self, sprite: &'static str) -> Self {
        self.controlled(|control| control.icon = Some(sprite))
    }

    /// The button shows `symbol`, such as a plus sign, in place of its label.
    pub fn symbol(self, symbol: &'static str) -> Self {
        self.changed(|node| node.content = NodeContent::Button(symbol))
    }

    pub fn without_caption(self) -> Self {
        self.symbol("")
    }

    /// In a tall window the button shows only its icon.
    pub fn compact_when_tall(self) -> Self {
        if self.0.is_wide { self } else { self.without_caption() }
    }

    pub fn tone(self, tone: Tone) -> Self {
        self.controlled(|control| (control.tone, control.is_focused_first) = (tone, tone == Tone::Primary))
    }

    pub fn primary(self) -> Self {
        self.tone(Tone::Primary)
    }

    pub fn primary_if(self, is_primary: bool) -> Self {
        if is_primary { self.primary() } else { self }
    }

    pub fn chosen(self, is_chosen: bool) -> Self {
        if is_chosen { self.tone(Tone::Chosen) } else { self }
    }
}

fn icon_side(button_height: f32) -> f32 {
    ((button_height - LIP) * 0.52).min(30.0)
}

impl Painter<'_> {
    pub(in crate::ui) fn caption_style(&self, button_height: f32) -> TextStyle {
        if button_height + 0.5 < self.theme.space.control { self.theme.body() } else { self.theme.label() }
    }

    /// The least width that a button can be read at, and the width that it would like.
    pub(in crate::ui) fn button_widths(&mut self, caption: &str, has_icon: bool, height: f32) -> [f32; 2] {
        if caption.is_empty() {
            return [icon_side(height) + LEAST_PADDING, height + 6.0];
        }
        let text = self.canvas.text_width(caption, self.caption_style(height));
        let icon = if has_icon { icon_side(height) + ICON_GAP } else { 0.0 };
        [text * SMALLEST_SHARE + LEAST_PADDING + 1.0, text + icon + PADDING]
    }

    pub(in crate::ui) fn button(&mut self, area: Rect, caption: &str, control: &ControlSpec) {
        let colours = &self.theme.colours;
        let (face, lettering) = match control.tone {
            _ if !control.is_enabled => ([colours.panel[0]; 2], colours.muted.faded(0.45)),
            Tone::Plain => (colours.button, colours.text),
            Tone::Primary | Tone::Chosen => (colours.primary, colours.ink),
            Tone::Danger => (colours.danger, Colour::WHITE),
        };
        let face = self.raised_face(area, face);
        let (style, side) = (self.caption_style(area.size.y).coloured(lettering), icon_side(area.size.y));
        let room = face.size.x - (face.size.x * 0.25).min(LEAST_PADDING);
        let least_beside_icon = self.canvas.text_width(caption, style) * SMALLEST_SHARE_WITH_ICON + side + ICON_GAP;
        let icon = control.icon.filter(|_| caption.is_empty() || least_beside_icon <= room);
        let indent = icon.map_or(0.0, |_| if caption.is_empty() { side } else { side + ICON_GAP });
        let style = style.within((room - indent).max(1.0));
        let start = face.centre() - vec2((indent + self.canvas.text_width(caption, style)) / 2.0, 0.0);
        if let Some(icon) = icon {
            self.icon(icon, start + vec2(side / 2.0, 0.0), side, lettering);
        }
        self.canvas.text(caption, start + vec2(indent, 0.0), style);
        self.shortcut_badge(area, control);
    }

    /// Shows the key or pad button that presses a button, to someone who is not using the pointer.
    fn shortcut_badge(&mut self, area: Rect, control: &ControlSpec) {
        let key = match control.shortcut {
            _ if !control.is_enabled => None,
            _ if self.state.is_focused && self.prompts.is_pad() && area.size.x > 1.5 * area.size.y => {
                Some(Key::Action(Action::Confirm))
            }
            // Everyone at a keyboard tries Esc.
            Some(Key::Action(Action::Back)) if !self.prompts.is_pad() && !control.is_pointer_only => None,
            shortcut => self.prompts.pick(None, shortcut),
        };
        if let Some(cap) = key.and_then(|key| self.prompts.cap_for(key)) {
            let width = self.cap_width(cap, BADGE_HEIGHT);
            self.cap(cap, area.at(1.0, 1.0) - vec2(width / 2.0 - 5.0, 5.0), BADGE_HEIGHT);
        }
    }

    /// A glossy face on a darker base. Gives where the face is, since a press pushes it down.
    pub fn raised_face(&mut self, area: Rect, [top, bottom]: [Colour; 2]) -> Rect {
        let (corner, ink) = (self.theme.space.corner.min(area.size.y * 0.34), self.theme.colours.ink);
        let sunk = if self.state.pressed_seconds.is_some() { LIP - 1.0 } else { 0.0 };
        let light = if self.state.is_lit() { 0.06 } else { 0.0 };
        let face = Rect::new(area.min + vec2(0.0, sunk), area.size - vec2(0.0, LIP));
        let base = Rect::new(face.min, area.size - vec2(0.0, sunk));
        let gloss = Rect::new(face.min + vec2(5.0, 3.0), vec2(face.size.x - 10.0, face.size.y * 0.36));
        let edge = if self.state.is_hovered { self.theme.colours.accent } else { ink };
        self.focus_ring(area, corner);
        for shape in [
            Shape::rounded(base.grown(2.0), corner + 2.0, edge),
            Shape::rounded(base, corner, bottom.mix(ink, 0.42)),
            Shape::rounded(face, corner, top.mix(Colour::WHITE, light)).down_to(bottom.mix(top, light * 12.0)),
            Shape::rounded(gloss, corner - 4.0, Colour::WHITE.faded(0.24)).down_to(Colour::WHITE.faded(0.0)),
        ] {
            self.canvas.shape(shape);
        }
        face
    }
}
