//! The controls that hold a value: sliders, steppers and switches.

use glam::vec2;

use crate::base::{Colour, Rect};
use crate::engine::canvas::Shape;
use crate::ui::tree::Landmark;
use crate::ui::{Align, Builder, ControlId, Gesture, Node, Role, Text, Ui, msg};

const SWITCH_HEIGHT: f32 = 36.0;

impl<'a> Builder<'a> {
    /// Gives `control` a label that says more than its caption does.
    pub fn with_label(&self, control: Node<'a>, label: Text) -> Node<'a> {
        let label = self.resolve(label);
        control.controlled(|control| control.label = label)
    }

    /// Tells the state log and screen readers what `node` shows.
    pub fn status(&self, node: Node<'a>, id: impl Into<ControlId>, label: Text, value: Text) -> Node<'a> {
        self.with_value(self.declare(node, id.into(), Role::Status, label), value)
    }

    /// Tells screen readers the words that `node` paints, or that its picture has.
    pub fn spoken_as(&self, node: Node<'a>, words: Text) -> Node<'a> {
        let words = self.has_screen_reader.then(|| self.resolve(words));
        node.changed(|node| node.spoken = words)
    }

    /// A node that shows nothing. A screen reader says its words whenever they change.
    pub fn narration(&self, words: Text) -> Node<'a> {
        self.spoken_as(self.column().cover().changed(|node| node.landmark = Some(Landmark::Narration)), words)
    }

    /// Gives `control` the value that the state log and screen readers tell.
    pub fn with_value<'t>(&self, control: Node<'a>, value: impl Into<Text<'t>>) -> Node<'a> {
        let value = self.resolve(value);
        control.controlled(|control| control.value = Some(value))
    }
}

impl<'a, A: 'a> Ui<'a, A> {
    /// Its knob is at `share` of its length, and keys move it by `step`. `slide` is given the new share.
    pub fn slider(
        self,
        id: impl Into<ControlId>,
        label: Text,
        (share, step): (f32, f32),
        slide: impl FnOnce(f32) -> A,
    ) -> Node<'a> {
        let track = self.scene(move |painter, area| {
            painter.meter(Rect::around(area.centre(), vec2(area.size.x, 10.0)), share);
            let colours = &painter.theme.colours;
            painter
                .raised_face(Rect::around(area.at(share, 0.5), vec2(22.0, 32.0)), [colours.text, colours.primary[0]]);
        });
        let slider = self.control(track.min_height(44.0), id, Role::Slider, label, |gesture| match gesture {
            Gesture::Slide(share) => Some(slide(share)),
            Gesture::Step(by) => Some(slide((share + by as f32 * step).clamp(0.0, 1.0))),
            _ => None,
        });
        self.with_value(slider, msg!("percent", percent = (share * 100.0).round() as i32))
    }

    /// One of several values, with arrows to its neighbours. `step` is given -1 or 1.
    pub fn stepper(self, id: impl Into<ControlId>, label: Text, value: Text, step: impl FnOnce(i32) -> A) -> Node<'a> {
        let shown = self.resolve(value);
        let face = self.scene(move |painter, area| {
            let theme = painter.theme;
            let face = painter.raised_face(area, theme.colours.button);
            painter.canvas.text(shown, face.centre(), theme.body().centred().within(area.size.x - 64.0));
            painter.icon("icons/left", face.at(0.0, 0.5) + vec2(18.0, 0.0), 18.0, theme.colours.accent);
            painter.icon("icons/right", face.at(1.0, 0.5) - vec2(18.0, 0.0), 18.0, theme.colours.accent);
        });
        let stepper = self.control(face.min_height(44.0).min_width(190.0), id, Role::Stepper, label, |gesture| {
            let Gesture::Step(by) = gesture else { return None };
            Some(step(by))
        });
        self.with_value(stepper, value)
    }

    /// A row that ends in a switch. All of it can be pressed, and `beside` is what stands before the switch.
    pub fn switch(self, id: impl Into<ControlId>, action: A, label: Text, is_on: bool, beside: Node<'a>) -> Node<'a> {
        let (colours, word) = (&self.theme.colours, if is_on { msg!("on") } else { msg!("off") });
        let lettering = self.theme.small().coloured(if is_on { colours.ink } else { colours.muted }).centred();
        let track = self.scene(move |painter, track| {
            let [top, bottom] = if is_on { colours.primary } else { [colours.well; 2] };
            let (round, edge) = (SWITCH_HEIGHT / 2.0, colours.button[usize::from(!painter.state.is_hovered)]);
            painter.focus_ring(track, round);
            painter.canvas.shape(Shape::rounded(track, round, top).down_to(bottom));
            painter.canvas.shape(Shape::rounded(track.grown(1.0), round + 1.0, edge).outline(2.0));
            let knob =
                if is_on { track.at(1.0, 0.5) - vec2(round, 0.0) } else { track.at(0.0, 0.5) + vec2(round, 0.0) };
            painter.canvas.shape(Shape::circle(knob, 15.0, colours.ink));
            painter.canvas.shape(Shape::circle(knob, 13.0, Colour::WHITE).down_to(colours.muted));
        });
        let track = track
            .height(SWITCH_HEIGHT)
            .min_width(88.0)
            .justify(Align::Centre)
            .padding_edges(if is_on { [6.0, 0.0, 36.0, 0.0] } else { [36.0, 0.0, 6.0, 0.0] })
            .child(self.label(word, lettering));
        let row = self.row().align(Align::Centre).child(beside.grow()).child(track);
        self.with_value(self.pressable(row, id, action, label).role(Role::Switch).chosen(is_on), word)
    }
}
