//! Lays out a node and the descendants that are in its flow, with taffy.
//!
//! taffy allocates, and a steady frame must not. So each result is kept under a hash of all that went into it.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use foldhash::HashMap;
use glam::{Vec2, vec2};
use taffy::prelude::{AvailableSpace, NodeId, Size, TaffyTree, length};
use xxhash_rust::xxh64::Xxh64;

use super::node::{NodeContent, NodeData, Placement};
use crate::base::Rect;
use crate::engine::canvas::LINE_HEIGHT;
use crate::ui::Painter;

const MAX_CACHED_LAYOUTS: usize = 512;
/// A paragraph may be made this many ems narrow.
const NARROWEST_PARAGRAPH: f32 = 5.0;

#[derive(Clone, Copy)]
pub enum Constraint {
    Exactly(Vec2),
    /// The node has its natural size, and text wraps at this width.
    WithinWidth(f32),
}

#[derive(Default)]
pub struct LayoutCache(HashMap<u64, Rc<[Rect]>>);

impl LayoutCache {
    /// The areas of `root` and of the descendants in its flow, parents first, each from its parent's corner.
    pub(super) fn areas(&mut self, root: &NodeData, constraint: Constraint, painter: &mut Painter) -> Rc<[Rect]> {
        let mut hasher = Xxh64::new(painter.canvas.font_revision());
        hasher.write(bytemuck::bytes_of(&match constraint {
            Constraint::Exactly(size) => size,
            Constraint::WithinWidth(width) => vec2(width, -1.0),
        }));
        hash_flow(root, painter, &mut hasher);
        if self.0.len() == MAX_CACHED_LAYOUTS {
            self.0.clear();
        }
        self.0.entry(hasher.finish()).or_insert_with(|| compute(root, constraint, painter)).clone()
    }
}

pub fn flow_of<'n, 'a>(node: &'n NodeData<'a>) -> impl Iterator<Item = &'n NodeData<'a>> {
    node.children.iter().map(|child| &*child.0).filter(|child| matches!(child.placement, Placement::InFlow))
}

fn hash_flow(node: &NodeData, painter: &Painter, hasher: &mut Xxh64) {
    (node.style, std::mem::discriminant(&node.content), flow_of(node).count()).hash(hasher);
    match node.content {
        NodeContent::Line(text, style) | NodeContent::Paragraph(text, style) => {
            (text, style.size().to_bits()).hash(hasher);
        }
        NodeContent::Readout(_, style) => style.size().to_bits().hash(hasher),
        NodeContent::Hint(text, style) => {
            (text, style.size().to_bits()).hash(hasher);
            painter.caps_in(text).for_each(|cap| cap.hash(hasher));
        }
        NodeContent::Button(caption) => {
            let has_icon = node.control.is_some_and(|control| control.icon.is_some());
            (caption, has_icon, painter.caption_style(button_height(node)).size().to_bits()).hash(hasher);
        }
        NodeContent::Empty | NodeContent::Sized(_) | NodeContent::Window(_) => {}
    }
    flow_of(node).for_each(|child| hash_flow(child, painter, hasher));
}

fn compute(root: &NodeData, constraint: Constraint, painter: &mut Painter) -> Rc<[Rect]> {
    let (mut taffy, mut ids) = (TaffyTree::new(), Vec::new());
    // Whole interface units are not whole pixels.
    taffy.disable_rounding();
    let root_id = add_flow(root, &mut taffy, &mut ids);
    let mut style = root.style.to_taffy();
    style.margin = length(0.0);
    let available = match constraint {
        Constraint::Exactly(size) => {
            let size = Size { width: size.x, height: size.y };
            (style.size, style.min_size, style.max_size) = (size.map(length), size.map(length), size.map(length));
            size.map(AvailableSpace::Definite)
        }
        Constraint::WithinWidth(width) => {
            Size { width: AvailableSpace::Definite(width), height: AvailableSpace::MaxContent }
        }
    };
    let laid_out = taffy.set_style(root_id, style).and_then(|()| {
        taffy.compute_layout_with_measure(root_id, available, |inputs, _, node, style| {
            let measure = |_, available: Size<AvailableSpace>| {
                let size = node.map_or(Vec2::ZERO, |node| measure(node, available.width, painter));
                Size { width: size.x, height: size.y }
            };
            taffy::compute_leaf_layout(inputs, style, |_, _| 0.0, measure)
        })
    });
    laid_out.expect("every id is the tree's own");
    let layouts = ids.iter().map(|&id| taffy.unrounded_layout(id));
    layouts.map(|at| Rect::xywh(at.location.x, at.location.y, at.size.width, at.size.height)).collect()
}

fn add_flow<'n, 'a>(node: &'n NodeData<'a>, taffy: &mut TaffyTree<&'n NodeData<'a>>, ids: &mut Vec<NodeId>) -> NodeId {
    let id = taffy.new_leaf_with_context(node.style.to_taffy(), node).expect("a leaf can always be added");
    ids.push(id);
    let children = Vec::from_iter(flow_of(node).map(|child| add_flow(child, taffy, ids)));
    taffy.set_children(id, &children).expect("every id is the tree's own");
    id
}

/// The size of a node's own content, given the width that is on offer.
fn measure(node: &NodeData, offered: AvailableSpace, painter: &mut Painter) -> Vec2 {
    let between = |least: f32, most: f32| match offered {
        AvailableSpace::MinContent => least,
        AvailableSpace::MaxContent => most,
        AvailableSpace::Definite(width) => width.min(most),
    };
    match node.content {
        NodeContent::Line(text, style) => {
            let width = painter.canvas.text_width(text, style);
            vec2(between(width * style.smallest_share(), width), style.size() * LINE_HEIGHT)
        }
        NodeContent::Readout(_, style) => vec2(0.0, style.size() * LINE_HEIGHT),
        NodeContent::Paragraph(text, style) => {
            // Wrapping is done in quarters of an em, so a line needs a little more than its width to stay whole.
            let unwrapped = painter.canvas.text_width(text, style) + style.size() / 2.0;
            let width = between(unwrapped.min(style.size() * NARROWEST_PARAGRAPH), unwrapped);
            vec2(width, painter.canvas.paragraph_height(text, width, style))
        }
        NodeContent::Hint(text, style) => {
            let size = painter.hint_size(text, style);
            size.with_x(between(size.x * style.smallest_share(), size.x))
        }
        NodeContent::Button(caption) => {
            let has_icon = node.control.is_some_and(|control| control.icon.is_some());
            let [least, most] = painter.button_widths(caption, has_icon, button_height(node));
            vec2(between(least, most), 0.0)
        }
        NodeContent::Empty | NodeContent::Sized(_) | NodeContent::Window(_) => Vec2::ZERO,
    }
}

fn button_height(node: &NodeData) -> f32 {
    node.style.size.y.max(node.style.min_size.y)
}
