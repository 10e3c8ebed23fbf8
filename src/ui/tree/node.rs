//! One node of a screen's tree, and all that can be said of it.

use bumpalo::Bump;
use bumpalo::collections::Vec as ArenaVec;
use glam::{Vec2, vec2};

use super::style::{Align, Flow, LayoutStyle};
use crate::base::Rect;
use crate::engine::canvas::{PieceLayer, Scene, TextStyle};
use crate::engine::controls::Key;
use crate::ui::input::ControlSpec;
use crate::ui::{ByShape, Painter, Role, Viewport};

/// A box in a layout. It may hold text or other nodes, paint itself, and be a control.
///
/// The arena never drops what it holds, so the closures that a node takes must be `Copy`.
#[must_use]
pub struct Node<'a>(pub(in crate::ui) &'a mut NodeData<'a>);

type PaintArea<'a> = &'a dyn Fn(&mut Painter, Rect);
type PaintPieces<'a> = &'a dyn Fn(&mut Painter, Rect, PieceLayer);

pub struct NodeData<'a> {
    pub style: LayoutStyle,
    pub content: NodeContent<'a>,
    pub control: Option<ControlSpec<'a>>,
    pub children: ArenaVec<'a, Node<'a>>,
    pub paints: ArenaVec<'a, PaintArea<'a>>,
    pub paint_pieces: Option<PaintPieces<'a>>,
    pub placement: Placement<'a>,
    pub effects: NodeEffects,
    pub landmark: Option<Landmark>,
    /// What a screen reader says for it.
    pub spoken: Option<&'a str>,
    pub is_wide: bool,
    pub is_left_out: bool,
}

#[derive(Clone, Copy)]
pub enum NodeContent<'a> {
    Empty,
    Line(&'a str, TextStyle),
    /// A line whose length has no effect on the layout.
    Readout(&'a str, TextStyle),
    Paragraph(&'a str, TextStyle),
    /// A line with pictures of keys among its words.
    Hint(&'a str, TextStyle),
    /// The face of a button, with this caption. The rest is in its control.
    Button(&'a str),
    /// A child that is described once this node's area is known.
    Sized(&'a dyn Fn(Rect) -> Node<'a>),
    /// A child that takes this node's area for a window of its own.
    Window(&'a dyn Fn(Viewport) -> Node<'a>),
}

#[derive(Clone, Copy)]
pub enum Placement<'a> {
    /// The parent's row, column or grid places it.
    InFlow,
    /// It is out of the flow, and its area follows from its parent's.
    Computed(&'a dyn Fn(Rect) -> Rect),
    /// It is out of the flow at its natural size, with its centre at these fractions of its parent.
    Pinned(Vec2),
    /// As `Pinned`, but the same fractions of it and of its parent meet, and it is scaled down if it is too large.
    Inside(Vec2),
}

/// What changes a node and its children after layout, and so can be animated at no cost.
#[derive(Clone, Copy)]
pub struct NodeEffects {
    pub offset: Vec2,
    pub scale: f32,
    pub opacity: f32,
    pub scene: Option<Scene>,
    pub clips: bool,
    pub is_on_top: bool,
    pub is_inert: bool,
    pub needs_light: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Landmark {
    Heading,
    Field,
    Narration,
}

impl<'a> Node<'a> {
    pub(super) fn new(arena: &'a Bump, flow: Flow, gap: f32, is_wide: bool) -> Self {
        let effects = NodeEffects {
            offset: Vec2::ZERO,
            scale: 1.0,
            opacity: 1.0,
            scene: None,
            clips: false,
            is_on_top: false,
            is_inert: false,
            needs_light: false,
        };
        Self(arena.alloc(NodeData {
            style: LayoutStyle::new(flow, gap),
            content: NodeContent::Empty,
            control: None,
            children: ArenaVec::new_in(arena),
            paints: ArenaVec::new_in(arena),
            paint_pieces: None,
            placement: Placement::InFlow,
            effects,
            landmark: None,
            spoken: None,
            is_wide,
            is_left_out: false,
        }))
    }

    pub(in crate::ui) fn changed(self, change: impl FnOnce(&mut NodeData<'a>)) -> Self {
        change(self.0);
        self
    }

    fn arena(&self) -> &'a Bump {
        self.0.children.bump()
    }

    fn styled<T>(self, value: impl ByShape<T>, change: impl FnOnce(&mut LayoutStyle, T)) -> Self {
        self.changed(|node| change(&mut node.style, value.for_shape(node.is_wide)))
    }
}

/// Children. Their order is the order of drawing, and the order in which Tab visits controls.
impl<'a> Node<'a> {
    pub fn child(self, child: Node<'a>) -> Self {
        if !child.0.is_left_out {
            self.0.children.push(child);
        }
        self
    }

    /// An `Option` serves for a child that is not always there.
    pub fn children(self, children: impl IntoIterator<Item = Node<'a>>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    /// Its parent leaves it out unless this is true.
    pub fn shown(self, is_shown: impl ByShape<bool>) -> Self {
        self.changed(|node| node.is_left_out |= !is_shown.for_shape(node.is_wide))
    }

    pub fn wide_only(self) -> Self {
        self.shown((true, false))
    }

    pub fn tall_only(self) -> Self {
        self.shown((false, true))
    }
}

/// Sizes and spacing, in interface units. Each takes one value, or a pair for a wide window and a tall one.
impl Node<'_> {
    /// A width of 0 leaves it to the layout, as do a height and a size of 0.
    pub fn width(self, width: impl ByShape<f32>) -> Self {
        self.styled(width, |style, width| style.size.x = width)
    }

    pub fn height(self, height: impl ByShape<f32>) -> Self {
        self.styled(height, |style, height| (style.size.y, style.min_size.y) = (height, 0.0))
    }

    pub fn size(self, size: impl ByShape<Vec2>) -> Self {
        self.styled(size, |style, size| (style.size, style.min_size) = (size, Vec2::ZERO))
    }

    pub fn min_width(self, width: impl ByShape<f32>) -> Self {
        self.styled(width, |style, width| style.min_size.x = width)
    }

    pub fn min_height(self, height: impl ByShape<f32>) -> Self {
        self.styled(height, |style, height| style.min_size.y = height)
    }

    pub fn max_width(self, width: impl ByShape<f32>) -> Self {
        self.styled(width, |style, width| style.max_size.x = width)
    }

    pub fn max_height(self, height: impl ByShape<f32>) -> Self {
        self.styled(height, |style, height| style.max_size.y = height)
    }

    /// It is as wide as its parent up to `width`, and is centred in a wider one.
    pub fn up_to_width(self, width: impl ByShape<f32>) -> Self {
        self.max_width(width).align_self(Align::Centre).changed(|node| node.style.fills[0] = true)
    }

    pub fn up_to_height(self, height: impl ByShape<f32>) -> Self {
        self.max_height(height).align_self(Align::Centre).changed(|node| node.style.fills[1] = true)
    }

    /// It takes the room that is left along its parent's flow, on top of what its content needs.
    pub fn grow(self) -> Self {
        self.changed(|node| node.style.grow = 1.0)
    }

    /// It divides its parent's flow with its siblings in proportion to their shares. A share of 0 is none.
    pub fn share(self, share: impl ByShape<f32>) -> Self {
        self.styled(share, |style, share| (style.grow, style.ignores_content) = (share, share > 0.0))
    }

    pub fn gap(self, gap: impl ByShape<f32>) -> Self {
        self.styled(gap, |style, gap| style.gap = gap)
    }

    pub fn padding(self, all: impl ByShape<f32>) -> Self {
        self.styled(all, |style, all| style.padding = [all; 4])
    }

    pub fn padding_xy(self, x: impl ByShape<f32>, y: impl ByShape<f32>) -> Self {
        self.styled(x, |style, x| (style.padding[0], style.padding[2]) = (x, x))
            .styled(y, |style, y| (style.padding[1], style.padding[3]) = (y, y))
    }

    /// Left, top, right and bottom.
    pub fn padding_edges(self, edges: impl ByShape<[f32; 4]>) -> Self {
        self.styled(edges, |style, edges| style.padding = edges)
    }

    pub fn margin(self, all: impl ByShape<f32>) -> Self {
        self.styled(all, |style, all| style.margin = [all; 4])
    }

    pub fn margin_top(self, top: impl ByShape<f32>) -> Self {
        self.styled(top, |style, top| style.margin[1] = top)
    }

    /// Where its children stand along its flow.
    pub fn justify(self, align: impl ByShape<Align>) -> Self {
        self.styled(align, |style, align| style.justify = align)
    }

    /// Where its children stand across its flow. They are stretched unless this says otherwise.
    pub fn align(self, align: impl ByShape<Align>) -> Self {
        self.styled(align, |style, align| style.align = align)
    }

    pub fn align_self(self, align: impl ByShape<Align>) -> Self {
        self.styled(align, |style, align| style.align_self = Some(align))
    }

    /// It keeps its own size across its parent's flow, and stands in the middle.
    pub fn centred(self) -> Self {
        self.align_self(Align::Centre)
    }

    /// Children that do not fit begin another line.
    pub fn wrap(self) -> Self {
        self.changed(|node| node.style.wraps = true)
    }
}

/// Places outside the parent's flow, for scenes and for what lies over a layout.
impl<'a> Node<'a> {
    /// `place` is given the parent's area.
    pub fn place(self, place: impl Fn(Rect) -> Rect + Copy + 'a) -> Self {
        let place = self.arena().alloc(place);
        self.changed(|node| node.placement = Placement::Computed(place))
    }

    pub fn cover(self) -> Self {
        self.place(|parent| parent)
    }

    /// It is the largest centred rectangle in its parent that has the proportions of `shape`.
    pub fn fit(self, shape: Vec2) -> Self {
        self.place(move |parent| parent.fit(shape))
    }

    /// It covers `part` of a parent that shows a picture of size `whole`.
    pub fn part(self, part: Rect, whole: Vec2) -> Self {
        self.place(move |parent| {
            Rect::new(parent.min + part.min / whole * parent.size, part.size / whole * parent.size)
        })
    }

    /// It has its natural size, and its centre lies these fractions across and down its parent.
    pub fn pin(self, across: impl ByShape<f32>, down: impl ByShape<f32>) -> Self {
        self.changed(|node| node.placement = Placement::Pinned(fractions(across, down, node.is_wide)))
    }

    /// It has its natural size, and lies within its parent less its margin: 0, 0 is the top left corner and 1, 1 the
    /// bottom right. If it is too large for that, it is scaled down.
    pub fn inside(self, across: impl ByShape<f32>, down: impl ByShape<f32>) -> Self {
        self.changed(|node| node.placement = Placement::Inside(fractions(across, down, node.is_wide)))
    }
}

fn fractions(across: impl ByShape<f32>, down: impl ByShape<f32>, is_wide: bool) -> Vec2 {
    vec2(across.for_shape(is_wide), down.for_shape(is_wide))
}

/// Painting, and effects that leave the layout as it is.
impl<'a> Node<'a> {
    /// Paints its area, behind its text and its children.
    pub fn paint(self, paint: impl Fn(&mut Painter, Rect) + Copy + 'a) -> Self {
        let paint = self.arena().alloc(paint);
        self.changed(|node| node.paints.push(paint))
    }

    /// Paints bubbles. It is called for each layer after the rest of the screen, so that all of a screen's bubbles share
    /// their draw calls.
    pub fn paint_pieces(self, paint: impl Fn(&mut Painter, Rect, PieceLayer) + Copy + 'a) -> Self {
        let paint = self.arena().alloc(paint);
        self.changed(|node| node.paint_pieces = Some(paint))
    }

    /// It is drawn after the screen's pieces.
    pub fn on_top(self) -> Self {
        self.changed(|node| node.effects.is_on_top = true)
    }

    pub fn moved(self, by: impl ByShape<Vec2>) -> Self {
        self.changed(|node| node.effects.offset += by.for_shape(node.is_wide))
    }

    /// Scales it about its centre.
    pub fn scaled(self, factor: f32) -> Self {
        self.changed(|node| node.effects.scale *= factor)
    }

    pub fn faded(self, opacity: f32) -> Self {
        self.changed(|node| node.effects.opacity *= opacity.clamp(0.0, 1.0))
    }

    /// Neither it nor its children show, or take the pointer, outside its area.
    pub fn clipped(self) -> Self {
        self.changed(|node| node.effects.clips = true)
    }

    /// It is drawn only while the control that it is part of is hovered over or has the focus.
    pub fn only_when_lit(self) -> Self {
        self.changed(|node| node.effects.needs_light = true)
    }

    /// The controls in it are only pictures.
    pub fn without_controls(self) -> Self {
        self.changed(|node| node.effects.is_inert = true)
    }

    /// Its bubbles and backgrounds are drawn with this scene's shaders.
    pub fn in_scene(self, scene: Scene) -> Self {
        self.changed(|node| node.effects.scene = Some(scene))
    }

    /// It names the screen, so notices keep off it.
    pub fn heading(self) -> Self {
        self.changed(|node| node.landmark = Some(Landmark::Heading))
    }

    /// Its area is the field of the round that the screen shows.
    pub fn field(self) -> Self {
        self.changed(|node| node.landmark = Some(Landmark::Field))
    }
}

/// What only a control has.
impl<'a> Node<'a> {
    pub(in crate::ui) fn controlled(self, change: impl FnOnce(&mut ControlSpec<'a>)) -> Self {
        self.changed(|node| change(node.control.as_mut().expect("only a control has this property")))
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        self.controlled(|control| control.is_enabled &= is_enabled)
    }

    /// It has the focus when its screen opens.
    pub fn focused_first(self, is_first: bool) -> Self {
        self.controlled(|control| control.is_focused_first = is_first)
    }

    /// The focus passes it by, since keys and pads have another way to do the same.
    pub fn pointer_only(self) -> Self {
        self.controlled(|control| control.is_pointer_only = true)
    }

    /// `key` presses it, and a button shows that to someone who has no pointer.
    pub fn shortcut(self, key: Key) -> Self {
        self.controlled(|control| control.shortcut = Some(key))
    }

    pub fn role(self, role: Role) -> Self {
        self.controlled(|control| control.role = role)
    }
}
