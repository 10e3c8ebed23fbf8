//! Turns a tree into a flat list of nodes with their final areas, and draws that list.

use bumpalo::Bump;
use bumpalo::collections::Vec as ArenaVec;
use glam::{Vec2, vec2};

use super::layout::{Constraint, LayoutCache, flow_of};
use super::node::{Landmark, Node, NodeContent, NodeData, Placement};
use crate::base::Rect;
use crate::engine::canvas::{Pen, PieceLayer};
use crate::ui::input::{ControlState, Outline, Reading, ReadingKind};
use crate::ui::{ControlId, Focus, Painter, Viewport};

/// What a node takes over from its parent.
#[derive(Clone, Copy)]
struct Inherited {
    pen: Pen,
    viewport: Viewport,
    /// The nearest control that it is part of.
    control: Option<ControlId>,
    is_on_top: bool,
    is_inert: bool,
    needs_light: bool,
    is_heading: bool,
}

struct PlacedNode<'a> {
    node: &'a NodeData<'a>,
    /// In the units of its pen.
    area: Rect,
    inherited: Inherited,
}

/// Parents come before their children.
pub struct Arranged<'a>(ArenaVec<'a, PlacedNode<'a>>);

/// Lays `root` out over the painter's viewport.
pub fn arrange<'a>(root: Node<'a>, arena: &'a Bump, layouts: &mut LayoutCache, painter: &mut Painter) -> Arranged<'a> {
    let (pen, viewport) = (painter.canvas.pen, painter.viewport);
    let mut arranger = Arranger { layouts, painter, placed: ArenaVec::with_capacity_in(256, arena) };
    arranger.place_apart(
        root.0,
        viewport.area,
        Inherited {
            pen,
            viewport,
            control: None,
            is_on_top: false,
            is_inert: false,
            needs_light: false,
            is_heading: false,
        },
    );
    Arranged(arranger.placed)
}

struct Arranger<'a, 'r, 'p> {
    layouts: &'r mut LayoutCache,
    /// It measures text.
    painter: &'r mut Painter<'p>,
    placed: ArenaVec<'a, PlacedNode<'a>>,
}

impl<'a> Arranger<'a, '_, '_> {
    /// Places a node that is in no flow, and so has a layout of its own.
    fn place_apart(&mut self, node: &'a NodeData<'a>, parent: Rect, mut inherited: Inherited) {
        let [left, top, right, bottom] = node.style.margin;
        let room = Rect::new(parent.min + vec2(left, top), parent.size - vec2(left + right, top + bottom));
        let (area, areas) = match node.placement {
            Placement::InFlow => (room, None),
            Placement::Computed(place) => (place(room), None),
            Placement::Pinned(at) => {
                let areas =
                    self.layouts.areas(node, Constraint::WithinWidth(inherited.viewport.area.size.x), self.painter);
                (Rect::around(parent.at(at.x, at.y), areas[0].size), Some(areas))
            }
            Placement::Inside(at) => {
                let areas = self.layouts.areas(node, Constraint::WithinWidth(room.size.x), self.painter);
                let (anchor, size) = (room.at(at.x, at.y), areas[0].size);
                inherited.pen = scaled_about(inherited.pen, anchor, (room.size / size).min_element().min(1.0));
                (Rect::new(anchor - size * at, size), Some(areas))
            }
        };
        // A node with nothing in its flow needs no layout, so its size can be animated freely.
        let needs_layout = areas.is_none() && flow_of(node).next().is_some();
        let areas = areas.or_else(|| {
            needs_layout.then(|| self.layouts.areas(node, Constraint::Exactly(area.size.round()), self.painter))
        });
        self.place(node, area, inherited, &mut areas.as_deref().map_or(&[][..], |areas| &areas[1..]).iter());
    }

    /// `flow` gives the areas of the descendants that are in the node's flow.
    fn place(&mut self, node: &'a NodeData<'a>, area: Rect, parent: Inherited, flow: &mut std::slice::Iter<Rect>) {
        let (effects, area) = (node.effects, area.moved(node.effects.offset));
        let pen = scaled_about(parent.pen, area.centre(), effects.scale).faded(effects.opacity);
        let pen = if effects.clips { pen.clipped(area) } else { pen };
        let is_inert = parent.is_inert || effects.is_inert;
        let inherited = Inherited {
            is_inert,
            needs_light: parent.needs_light || effects.needs_light,
            pen: effects.scene.map_or(pen, |scene| pen.in_scene(scene)),
            control: node.control.map(|control| control.id).filter(|_| !is_inert).or(parent.control),
            is_heading: parent.is_heading || node.landmark == Some(Landmark::Heading),
            is_on_top: parent.is_on_top || effects.is_on_top,
            ..parent
        };
        self.placed.push(PlacedNode { node, area, inherited });
        match node.content {
            NodeContent::Sized(describe) => self.place_apart(describe(area).0, area, inherited),
            NodeContent::Window(describe) => {
                let viewport = Viewport::inside(area, inherited.pen).with_text_growth(inherited.viewport.text_growth);
                let inherited = Inherited { pen: viewport.pen, viewport, ..inherited };
                self.place_apart(describe(viewport).0, viewport.area, inherited);
            }
            _ => {}
        }
        for child in node.children.iter().map(|child| &*child.0) {
            match child.placement {
                Placement::InFlow => {
                    let child_area = flow.next().expect("the layout has an area for each node in its flow");
                    self.place(child, child_area.moved(area.min), inherited, flow);
                }
                _ => self.place_apart(child, area, inherited),
            }
        }
    }
}

fn scaled_about(pen: Pen, point: Vec2, factor: f32) -> Pen {
    if factor == 1.0 { pen } else { pen.moved(point).scaled(factor).moved(-point) }
}

impl Arranged<'_> {
    /// Replaces `outline` with this tree's controls and landmarks.
    pub fn outline(&self, outline: &mut Outline) {
        outline.clear();
        for &PlacedNode { node, area, inherited: Inherited { pen, is_inert, .. } } in &self.0 {
            let pixels = pen.rect_to_pixels(area);
            if let Some(control) = node.control.as_ref().filter(|_| !is_inert) {
                outline.add_control(control, pixels, pen.clip);
            }
            match (node.landmark, node.content) {
                (Some(Landmark::Field), _) => outline.field = Some(pixels),
                (Some(Landmark::Heading), _) => outline.headings.push(pixels),
                (None, NodeContent::Line(..) | NodeContent::Readout(..) | NodeContent::Paragraph(..)) => {
                    outline.texts.push(pixels.intersection(pen.clip));
                }
                _ => {}
            }
        }
    }

    /// The words that can be seen, and those that are only for a screen reader, in the order of the tree.
    pub fn readings(&self, painter: &Painter) -> impl Iterator<Item = Reading> {
        let seen = self.0.iter().filter(|placed| placed.inherited.pen.opacity > 0.0 && !placed.inherited.is_inert);
        seen.filter_map(|&PlacedNode { node, area, inherited }| {
            let words = match (node.spoken, node.content) {
                (
                    None,
                    NodeContent::Line(words, _) | NodeContent::Readout(words, _) | NodeContent::Paragraph(words, _),
                ) => words.to_owned(),
                (Some(hint), _) | (None, NodeContent::Hint(hint, _)) => painter.spoken_hint(hint),
                _ => return None,
            };
            let kind = match node.landmark {
                Some(Landmark::Narration) => ReadingKind::Narration,
                _ if inherited.is_heading => ReadingKind::Heading,
                _ => ReadingKind::Text,
            };
            let area = inherited.pen.rect_to_pixels(area);
            Some(Reading { words, kind, area, control: inherited.control }).filter(|reading| !reading.words.is_empty())
        })
    }

    pub fn draw(&self, focus: &Focus, painter: &mut Painter) {
        for is_on_top in [false, true] {
            let nodes = self.0.iter().filter(|placed| placed.inherited.is_on_top == is_on_top && placed.shows(focus));
            for placed in nodes.clone() {
                placed.prepare(focus, painter);
                placed.node.paints.iter().for_each(|paint| paint(painter, placed.area));
                placed.draw_content(painter);
            }
            for layer in PieceLayer::ALL {
                for (placed, paint) in nodes.clone().filter_map(|placed| Some((placed, placed.node.paint_pieces?))) {
                    placed.prepare(focus, painter);
                    paint(painter, placed.area, layer);
                }
            }
        }
    }
}

impl PlacedNode<'_> {
    fn state(&self, focus: &Focus) -> ControlState {
        self.inherited.control.map(|id| focus.state_of(id)).unwrap_or_default()
    }

    fn shows(&self, focus: &Focus) -> bool {
        self.inherited.pen.opacity > 0.0 && (!self.inherited.needs_light || self.state(focus).is_lit())
    }

    fn prepare(&self, focus: &Focus, painter: &mut Painter) {
        (painter.canvas.pen, painter.viewport) = (self.inherited.pen, self.inherited.viewport);
        painter.state = self.state(focus);
    }

    fn draw_content(&self, painter: &mut Painter) {
        let [left, top, right, bottom] = self.node.style.padding;
        let area = Rect::new(self.area.min + vec2(left, top), self.area.size - vec2(left + right, top + bottom));
        // The slack keeps text that was measured to fit exactly from being shrunk or cut by rounding.
        let width = area.size.x + 0.5;
        match (self.node.content, &self.node.control) {
            (NodeContent::Line(text, style) | NodeContent::Readout(text, style), _) => {
                painter.canvas.text(text, area.at(style.anchor(), 0.5), style.grown_within(area.size.y).within(width));
            }
            (NodeContent::Paragraph(text, style), _) => {
                painter.canvas.paragraph(text, Rect::new(area.min, area.size + vec2(0.0, 0.5)), style);
            }
            (NodeContent::Hint(text, style), _) => {
                painter.resolved_hint(text, area.at(style.anchor(), 0.5), style.within(width));
            }
            (NodeContent::Button(caption), Some(control)) => painter.button(self.area, caption, control),
            _ => {}
        }
    }
}
