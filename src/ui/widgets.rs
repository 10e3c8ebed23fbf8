//! How controls and panels look.

use std::fmt::Display;

use glam::{Vec2, vec2};

use super::focus::Mood;
use super::{Behaviour, Id, Ui};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Shape, Sprite};

/// How far a button stands out from its base.
const LIP: f32 = 5.0;
const BADGE_HEIGHT: f32 = 22.0;
const BULB_PITCH: f32 = 34.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// The thing most likely wanted, which has the focus at first.
    Primary,
    /// Switched on, or chosen among its like.
    Chosen,
    Danger,
}

#[derive(Clone, Copy)]
#[must_use]
pub struct Button<'a> {
    id: Id,
    label: &'a str,
    icon: Option<&'static str>,
    tone: Tone,
    behaviour: Option<Behaviour>,
    shortcut: Option<&'static str>,
}

impl<'a> Button<'a> {
    pub fn new(id: impl Into<Id>, label: &'a str) -> Self {
        Self { id: id.into(), label, icon: None, tone: Tone::Plain, behaviour: None, shortcut: None }
    }

    pub fn icon(self, sprite: &'static str) -> Self {
        Self { icon: Some(sprite), ..self }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn primary(self) -> Self {
        self.tone(Tone::Primary)
    }

    pub fn chosen(self, is_chosen: bool) -> Self {
        if is_chosen { self.tone(Tone::Chosen) } else { self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        if is_enabled { self } else { Self { behaviour: Some(Behaviour::Disabled), ..self } }
    }

    /// The deed called `name` does the same, which someone without a pointer is shown.
    pub fn also(self, name: &'static str) -> Self {
        Self { shortcut: Some(name), ..self }
    }

    pub fn pointer_only(self) -> Self {
        Self { behaviour: Some(Behaviour::PointerButton), ..self }
    }
}

impl Ui<'_> {
    pub fn button(&mut self, area: Rect, button: Button) {
        let usual = if button.tone == Tone::Primary { Behaviour::FirstButton } else { Behaviour::Button };
        let behaviour = button.behaviour.unwrap_or(usual);
        let mood = self.control(button.id, area, behaviour);
        let colours = &self.theme.colours;
        let (face, lettering) = match button.tone {
            _ if behaviour == Behaviour::Disabled => ([colours.panel[0]; 2], colours.muted.faded(0.45)),
            Tone::Plain => (colours.button, colours.text),
            Tone::Primary | Tone::Chosen => (colours.primary, colours.ink),
            Tone::Danger => (colours.danger, Colour::WHITE),
        };
        let face = self.keycap(area, face, mood);

        let icon_side = if button.icon.is_some() { (face.size.y * 0.52).min(30.0) } else { 0.0 };
        let gap = if button.icon.is_some() && !button.label.is_empty() { 9.0 } else { 0.0 };
        let style = if area.size.y < self.theme.space.control { self.theme.body() } else { self.theme.label() };
        let style = style.coloured(lettering).within(face.size.x - icon_side - gap - (face.size.x * 0.25).min(24.0));
        let label_width = if button.label.is_empty() { 0.0 } else { self.canvas.text_width(button.label, style) };
        let start = face.centre() - vec2((icon_side + gap + label_width) / 2.0, 0.0);
        if let Some(icon) = button.icon {
            self.icon(icon, start + vec2(icon_side / 2.0, 0.0), icon_side, lettering);
        }
        if !button.label.is_empty() {
            self.canvas.text(button.label, start + vec2(icon_side + gap, 0.0), style);
        }
        let shortcut = match button.shortcut {
            _ if behaviour == Behaviour::Disabled => None,
            _ if mood.focused && self.prompts.is_pad() && area.size.x > 1.5 * area.size.y => Some("confirm"),
            None if button.id.name == "back" && self.prompts.is_pad() => Some("back"),
            shortcut => self.prompts.pick(None, shortcut),
        };
        if let Some(cap) = shortcut.and_then(|name| self.prompts.cap(name)) {
            let width = self.cap_width(cap, BADGE_HEIGHT);
            self.cap(cap, area.at(1.0, 1.0) - vec2(width / 2.0 - 5.0, 5.0), BADGE_HEIGHT);
        }
    }

    /// A glossy face on a darker base. Gives where the face is, since a press pushes it down.
    fn keycap(&mut self, area: Rect, [top, bottom]: [Colour; 2], mood: Mood) -> Rect {
        let (corner, ink) = (self.theme.space.corner.min(area.size.y * 0.34), self.theme.colours.ink);
        let sunk = if mood.pressed.is_some() { LIP - 1.0 } else { 0.0 };
        let light = if mood.hovered || mood.focused { 0.06 } else { 0.0 };
        let face = Rect::new(area.min + vec2(0.0, sunk), area.size - vec2(0.0, LIP));
        let base = Rect::new(face.min, area.size - vec2(0.0, sunk));
        self.focus_ring(area, corner, mood);
        let edge = if mood.hovered { self.theme.colours.accent } else { ink };
        self.canvas.shape(Shape::rounded(base.grown(2.0), corner + 2.0, edge));
        self.canvas.shape(Shape::rounded(base, corner, bottom.mix(ink, 0.42)));
        self.canvas
            .shape(Shape::rounded(face, corner, top.mix(Colour::WHITE, light)).down_to(bottom.mix(top, light * 12.0)));
        let gloss = Rect::new(face.min + vec2(5.0, 3.0), vec2(face.size.x - 10.0, face.size.y * 0.36));
        self.canvas
            .shape(Shape::rounded(gloss, corner - 4.0, Colour::WHITE.faded(0.24)).down_to(Colour::WHITE.faded(0.0)));
        face
    }

    pub fn focus_ring(&mut self, area: Rect, corner: f32, mood: Mood) {
        if mood.focused {
            let ring = |grow: f32, colour| Shape::rounded(area.grown(grow), corner + grow, colour);
            let colour = self.theme.colours.focus;
            self.canvas
                .shape(ring(8.0, colour.faded(0.55 + 0.15 * ease::wave(self.seconds))).outline(8.0).blurred(5.0));
            self.canvas.shape(ring(5.5, colour).outline(3.0));
        }
    }

    pub fn icon(&mut self, sprite: &'static str, centre: Vec2, side: f32, tint: Colour) {
        self.canvas.sprite(Sprite::square(sprite, centre, side).tinted(tint));
    }

    /// A board with a fine gold edge.
    pub fn panel(&mut self, area: Rect) {
        let (colours, corner) = (&self.theme.colours, self.theme.space.corner);
        self.canvas.shape(Shape::rounded(area, corner, colours.panel[0]).down_to(colours.panel[1]));
        let edge = Shape::rounded(area.grown(1.0), corner + 1.0, colours.accent.faded(0.75));
        self.canvas.shape(edge.down_to(colours.accent.faded(0.25)).outline(2.0));
    }

    /// A hollow in a panel.
    pub fn well(&mut self, area: Rect) {
        let (colours, corner) = (&self.theme.colours, self.theme.space.corner * 0.7);
        self.canvas.shape(Shape::rounded(area, corner, colours.well.faded(0.8)).down_to(colours.well.faded(0.5)));
    }

    /// A few words on a dark pill, which read on anything.
    pub fn tag(&mut self, words: impl Display, centre: Vec2) {
        let style = self.theme.small().coloured(self.theme.colours.focus).centred();
        let area = Rect::around(centre, vec2(self.canvas.text_width(&words, style) + 24.0, 26.0));
        self.canvas.shape(Shape::rounded(area, 13.0, self.theme.colours.well.faded(0.92)));
        self.canvas.text(words, centre, style);
    }

    /// Beams that turn slowly behind something that has been won.
    pub fn rays(&mut self, centre: Vec2, side: f32, colour: Colour) {
        self.canvas.sprite(Sprite::square("arcade/rays", centre, side).turned(self.seconds * 0.15).tinted(colour));
    }

    /// Dims what lies behind, and hangs a lit sign-board with a title before it. Gives the room inside.
    pub fn dialog(&mut self, area: Rect, title: impl Display) -> Rect {
        let (colours, space) = (&self.theme.colours, self.theme.space);
        self.canvas.shape(Shape::rounded(self.view.area.grown(40.0), 0.0, colours.well.faded(0.66)));
        let frame = area.grown(7.0);
        let brass = Shape::rounded(frame, space.corner + 12.0, colours.primary[0]);
        self.canvas.shape(Shape::rounded(frame.grown(3.0), space.corner + 15.0, colours.ink).outline(6.0));
        self.canvas.shape(Shape::rounded(area, space.corner + 5.0, colours.panel[0]).down_to(colours.panel[1]));
        self.canvas.shape(brass.down_to(colours.primary[1].mix(colours.ink, 0.3)).outline(8.0));
        let bulbs = ((area.size.x - 60.0) / BULB_PITCH) as usize;
        for (down, index) in [0.0, 1.0].into_iter().flat_map(|down| (0..=bulbs).map(move |index| (down, index))) {
            let at = area.grown(3.0).at(0.5, down) + vec2((index as f32 - bulbs as f32 / 2.0) * BULB_PITCH, 0.0);
            let lit = 0.7 + 0.3 * ease::wave(self.seconds * 0.5 - index as f32 / 5.0);
            self.canvas.shape(Shape::glow(at, 19.0, colours.primary[1].faded(lit * 0.7)));
            self.canvas.shape(Shape::circle(at, 6.5, colours.primary[1].mix(colours.ink, 0.5)));
            self.canvas.shape(Shape::circle(at, 5.0, colours.accent.mix(Colour::WHITE, lit)));
        }
        self.entitle(area, title)
    }

    /// Hangs a ribbon with a title across the top of `area`. Gives the room under it.
    pub fn entitle(&mut self, area: Rect, title: impl Display) -> Rect {
        let space = self.theme.space;
        let mut inside = area.grown(-space.margin);
        inside.cut_top(space.control, space.gap);
        let ribbon = Rect::around(area.at(0.5, 0.0) + vec2(0.0, 36.0), vec2(466.0, 100.0));
        self.canvas.sprite(Sprite::new("arcade/ribbon", ribbon));
        let style = self.theme.gilded(self.theme.sizes.title * 0.85).centred().within(ribbon.size.x * 0.66);
        self.canvas.text(title, ribbon.at(0.5, 0.44), style);
        inside
    }

    /// A panorama that stands on the window's bottom edge, covers its width, and is at least `least_height` high.
    pub fn scenery(&mut self, sprite: &'static str, proportions: Vec2, least_height: f32) {
        let area = self.view.area.grown(3.0);
        let size = proportions * (vec2(area.size.x, least_height) / proportions).max_element();
        self.canvas.sprite(Sprite::new(sprite, Rect::new(area.at(0.5, 1.0) - size * vec2(0.5, 1.0), size)));
    }

    /// Three award stars, `earned` of them lit.
    pub fn stars(&mut self, centre: Vec2, side: f32, earned: usize) {
        for index in 0..3 {
            let sprite = if index < earned { "icons/star" } else { "icons/star-empty" };
            self.canvas.sprite(Sprite::square(sprite, centre + vec2((index as f32 - 1.0) * side, 0.0), side));
        }
    }

    /// A bar filled to `share`.
    pub fn meter(&mut self, area: Rect, share: f32) {
        let (colours, round) = (&self.theme.colours, area.size.y);
        self.canvas.shape(Shape::rounded(area.grown(2.0), round, colours.well));
        if share > 0.0 {
            let filled = Rect::new(area.min, vec2((area.size.x * share.min(1.0)).max(round), area.size.y));
            self.canvas.shape(Shape::rounded(filled, round, colours.primary[0]).down_to(colours.primary[1]));
        }
    }

    pub fn slider(&mut self, id: impl Into<Id>, area: Rect, share: f32) {
        let mood = self.control(id, area, Behaviour::Slider);
        self.meter(Rect::around(area.centre(), vec2(area.size.x, 10.0)), share);
        let colours = &self.theme.colours;
        self.keycap(Rect::around(area.at(share, 0.5), vec2(22.0, 32.0)), [colours.text, colours.primary[0]], mood);
    }

    /// One of several values, with arrows to its neighbours.
    pub fn stepper(&mut self, id: impl Into<Id>, area: Rect, value: impl Display) {
        let mood = self.control(id, area, Behaviour::Stepper);
        let face = self.keycap(area, self.theme.colours.button, mood);
        self.canvas.text(value, face.centre(), self.theme.body().centred().within(area.size.x - 64.0));
        self.icon("icons/left", face.at(0.0, 0.5) + vec2(18.0, 0.0), 18.0, self.theme.colours.accent);
        self.icon("icons/right", face.at(1.0, 0.5) - vec2(18.0, 0.0), 18.0, self.theme.colours.accent);
    }

    /// A switch at the right of `area`, all of which can be pressed.
    pub fn switch(&mut self, id: impl Into<Id>, mut area: Rect, is_on: bool) {
        let mood = self.control(id, area, Behaviour::Button);
        let colours = &self.theme.colours;
        let track = Rect::around(area.cut_right(88.0, 0.0).centre(), vec2(88.0, 36.0));
        let [top, bottom] = if is_on { colours.primary } else { [colours.well; 2] };
        self.focus_ring(track, 18.0, mood);
        self.canvas.shape(Shape::rounded(track, 18.0, top).down_to(bottom));
        self.canvas
            .shape(Shape::rounded(track.grown(1.0), 19.0, colours.button[usize::from(!mood.hovered)]).outline(2.0));
        let (word, lettering, side) = if is_on { ("On", colours.ink, 1.0) } else { ("Off", colours.muted, -1.0) };
        self.canvas.text(
            word,
            track.centre() - vec2(side * 15.0, 0.0),
            self.theme.small().coloured(lettering).centred(),
        );
        let knob = track.centre() + vec2(side * 26.0, 0.0);
        self.canvas.shape(Shape::circle(knob, 15.0, colours.ink));
        self.canvas.shape(Shape::circle(knob, 13.0, Colour::WHITE).down_to(colours.muted));
    }
}
