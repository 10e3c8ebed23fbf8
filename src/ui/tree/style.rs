//! How a node is sized and how it arranges its children, and the same in taffy's terms.

use std::hash::{Hash, Hasher};

use glam::Vec2;
use taffy::prelude as css;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flow {
    Row,
    Column,
    /// This many columns of one width, and rows of one height.
    Grid(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Align {
    Start,
    Centre,
    End,
    /// Across the flow, children are stretched. Along it, the free room goes between them.
    Fill,
}

/// It is plain data, unlike taffy's style, so that a frame can make and hash it without allocating.
#[derive(Clone, Copy, Debug)]
pub struct LayoutStyle {
    pub flow: Flow,
    pub wraps: bool,
    pub justify: Align,
    pub align: Align,
    pub align_self: Option<Align>,
    pub gap: f32,
    /// Left, top, right and bottom, like `margin`.
    pub padding: [f32; 4],
    pub margin: [f32; 4],
    /// A side of 0 is not set, here and in the two limits.
    pub size: Vec2,
    pub min_size: Vec2,
    pub max_size: Vec2,
    /// Whether its width, and its height, is all of its parent's.
    pub fills: [bool; 2],
    pub grow: f32,
    /// It grows from nothing, and not from the size of its content.
    pub ignores_content: bool,
}

impl LayoutStyle {
    pub const fn new(flow: Flow, gap: f32) -> Self {
        Self {
            flow,
            wraps: false,
            justify: Align::Start,
            align: Align::Fill,
            align_self: None,
            gap,
            padding: [0.0; 4],
            margin: [0.0; 4],
            size: Vec2::ZERO,
            min_size: Vec2::ZERO,
            max_size: Vec2::ZERO,
            fills: [false; 2],
            grow: 0.0,
            ignores_content: false,
        }
    }

    pub fn to_taffy(self) -> css::Style {
        let limit = |size: Vec2| css::Size { width: size.x, height: size.y }.map(length_or_auto);
        let side = |axis: usize| if self.fills[axis] { css::percent(1.0) } else { length_or_auto(self.size[axis]) };
        let flex = css::Style {
            flex_direction: if self.flow == Flow::Row { css::FlexDirection::Row } else { css::FlexDirection::Column },
            flex_wrap: if self.wraps { css::FlexWrap::Wrap } else { css::FlexWrap::NoWrap },
            justify_content: match self.justify {
                Align::Start => css::JustifyContent::START,
                Align::Centre => css::JustifyContent::CENTER,
                Align::End => css::JustifyContent::END,
                Align::Fill => css::JustifyContent::SPACE_BETWEEN,
            },
            align_items: across(self.align),
            align_self: self.align_self.map(across),
            gap: css::length(self.gap),
            padding: edges(self.padding),
            margin: edges(self.margin),
            size: css::Size { width: side(0), height: side(1) },
            // A size that is given does not shrink.
            min_size: limit(self.min_size.max(self.size)),
            max_size: limit(self.max_size),
            flex_grow: self.grow,
            flex_basis: if self.ignores_content { css::length(0.0) } else { css::auto() },
            ..css::Style::default()
        };
        let Flow::Grid(columns) = self.flow else { return flex };
        css::Style {
            display: css::Display::Grid,
            grid_template_columns: vec![css::fr(1.0); columns],
            grid_auto_rows: vec![css::fr(1.0)],
            ..flex
        }
    }
}

impl Hash for LayoutStyle {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.flow, self.wraps, self.justify, self.align, self.align_self, self.fills, self.ignores_content)
            .hash(hasher);
        hasher.write(bytemuck::bytes_of(&[self.padding, self.margin, [self.gap, self.grow, 0.0, 0.0]]));
        hasher.write(bytemuck::bytes_of(&[self.size, self.min_size, self.max_size]));
    }
}

fn length_or_auto<T: css::FromLength + css::TaffyAuto>(length: f32) -> T {
    if length > 0.0 { css::length(length) } else { css::auto() }
}

fn edges<T: css::FromLength>(edges: [f32; 4]) -> css::Rect<T> {
    let [left, top, right, bottom] = edges.map(css::length);
    css::Rect { left, top, right, bottom }
}

fn across(align: Align) -> css::AlignItems {
    match align {
        Align::Start => css::AlignItems::START,
        Align::Centre => css::AlignItems::CENTER,
        Align::End => css::AlignItems::END,
        Align::Fill => css::AlignItems::STRETCH,
    }
}
