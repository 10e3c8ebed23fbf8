//! What a screen makes its nodes with.

use std::fmt::{self, Write};
use std::ops::Deref;

use bumpalo::Bump;
use bumpalo::collections::String as ArenaString;

use super::node::{Node, NodeContent};
use super::style::Flow;
use crate::base::Rect;
use crate::engine::canvas::TextStyle;
use crate::engine::controls::{Key, KeyEdge, Prompts, UserInput};
use crate::sim::round::Action;
use crate::ui::input::{ControlSpec, Interaction};
use crate::ui::{ByShape, Catalogue, ControlId, Gesture, Painter, Role, Text, Theme, Tone, Viewport};

/// What the tree is asked about while it is described. A tree that is described to be drawn is asked nothing.
#[derive(Clone, Copy)]
pub enum Stimulus<'a> {
    Input(&'a UserInput),
    Interaction(Interaction),
}

/// Makes the nodes that have no action. [`Ui`] derefs to it.
#[derive(Clone, Copy)]
pub struct Builder<'a> {
    pub theme: &'a Theme,
    pub viewport: Viewport,
    pub prompts: Prompts<'a>,
    /// For decoration. It stands still under reduced motion.
    pub seconds: f32,
    pub focused: Option<ControlId>,
    /// Where the round's field was last laid out, in pixels.
    pub field: Option<Rect>,
    /// Words that only it needs are left out without one, since making them allocates.
    pub has_screen_reader: bool,
    pub(in crate::ui) catalogue: &'a Catalogue,
    pub(in crate::ui) arena: &'a Bump,
    pub(in crate::ui) stimulus: Option<Stimulus<'a>>,
}

impl<'a> Builder<'a> {
    fn container(&self, flow: Flow) -> Node<'a> {
        Node::new(self.arena, flow, self.theme.space.gap, self.viewport.is_wide)
    }

    pub(in crate::ui) fn leaf(&self, content: NodeContent<'a>) -> Node<'a> {
        self.column().changed(|node| node.content = content)
    }

    /// Its children are the theme's gap apart, as in every container.
    pub fn column(&self) -> Node<'a> {
        self.container(Flow::Column)
    }

    pub fn row(&self) -> Node<'a> {
        self.container(Flow::Row)
    }

    /// A row in a wide window, and a column in a tall one.
    pub fn along(&self) -> Node<'a> {
        self.container(self.viewport.pick(Flow::Row, Flow::Column))
    }

    /// A column in a wide window, and a row in a tall one.
    pub fn across(&self) -> Node<'a> {
        self.container(self.viewport.pick(Flow::Column, Flow::Row))
    }

    /// Cells of one size, filled in reading order.
    pub fn grid(&self, columns: impl ByShape<usize>) -> Node<'a> {
        self.container(Flow::Grid(columns.for_shape(self.viewport.is_wide).max(1)))
    }

    /// Empty room that pushes its siblings apart.
    pub fn spacer(&self) -> Node<'a> {
        self.column().grow()
    }

    /// A node that paints freely. It may still have children, and they may be controls.
    pub fn scene(&self, paint: impl Fn(&mut Painter, Rect) + Copy + 'a) -> Node<'a> {
        self.column().paint(paint)
    }

    /// A node whose content depends on its area. What `describe` gives covers that area, unless it has a place.
    pub fn sized(&self, describe: impl Fn(Rect) -> Node<'a> + Copy + 'a) -> Node<'a> {
        self.leaf(NodeContent::Sized(self.arena.alloc(describe)))
    }

    /// One line, as wide as its text. Where there is less room, it shrinks to 70% and is then cut short.
    pub fn label<'t>(&self, text: impl Into<Text<'t>>, style: TextStyle) -> Node<'a> {
        self.leaf(NodeContent::Line(self.resolve(text), self.grown(style)))
    }

    /// One line that takes whatever width it is given. It is for a counter, which must not move the layout as it counts,
    /// and for a name of any length.
    pub fn readout<'t>(&self, text: impl Into<Text<'t>>, style: TextStyle) -> Node<'a> {
        self.leaf(NodeContent::Readout(self.resolve(text), self.grown(style)))
    }

    /// Text that wraps, and is as high as its lines.
    pub fn paragraph<'t>(&self, text: impl Into<Text<'t>>, style: TextStyle) -> Node<'a> {
        self.leaf(NodeContent::Paragraph(self.resolve(text), self.grown(style)))
    }

    /// One line in which an action's name in angle brackets stands for its key: `<fire> shoots`.
    pub fn hint(&self, text: Text, style: TextStyle) -> Node<'a> {
        self.leaf(NodeContent::Hint(self.resolve(text), self.grown(style)))
    }

    fn grown(&self, style: TextStyle) -> TextStyle {
        self.theme.grown(style, self.viewport.text_growth)
    }

    /// For a part that has no room for larger text.
    pub fn without_text_growth(&self) -> Self {
        Self { viewport: self.viewport.with_text_growth(1.0), ..*self }
    }

    /// `text` in the player's language, for as long as the tree lasts.
    pub fn resolve<'t>(&self, text: impl Into<Text<'t>>) -> &'a str {
        self.format(format_args!("{}", self.catalogue.show(text.into())))
    }

    /// Such as `1:05`.
    pub fn clock(&self, seconds: u32) -> &'a str {
        self.format(format_args!("{}:{:02}", seconds / 60, seconds % 60))
    }

    /// For what is not language, such as a year.
    pub fn format(&self, arguments: fmt::Arguments) -> &'a str {
        let mut text = ArenaString::new_in(self.arena);
        let _ = text.write_fmt(arguments);
        text.into_bump_str()
    }

    /// `node` as a control that does nothing.
    pub(in crate::ui) fn declare(&self, node: Node<'a>, id: ControlId, role: Role, label: Text) -> Node<'a> {
        let control = ControlSpec {
            id,
            role,
            label: self.resolve(label),
            value: None,
            icon: None,
            tone: Tone::Plain,
            shortcut: None,
            is_enabled: true,
            is_focused_first: false,
            is_pointer_only: false,
        };
        node.changed(|node| node.control = Some(control))
    }
}

/// Makes nodes whose controls answer with actions of type `A`.
///
/// No handler is stored. To learn what an input means, the screen is described again, and the control or listener
/// that the input is for gives its action as it is described. So an action always fits the screen's present state.
pub struct Ui<'a, A> {
    builder: &'a Builder<'a>,
    /// It keeps the first action that it is given.
    emit: &'a dyn Fn(A),
}

impl<A> Clone for Ui<'_, A> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<A> Copy for Ui<'_, A> {}

impl<'a, A> Deref for Ui<'a, A> {
    type Target = Builder<'a>;

    fn deref(&self) -> &Builder<'a> {
        self.builder
    }
}

impl<'a, A: 'a> Ui<'a, A> {
    pub(in crate::ui) fn new(builder: Builder<'a>, emit: impl Fn(A) + Copy + 'a) -> Self {
        Self { builder: builder.arena.alloc(builder), emit: builder.arena.alloc(emit) }
    }

    /// For a part of the screen that has actions of its own, which `wrap` turns into this screen's.
    pub fn map<B: 'a>(self, wrap: impl Fn(B) -> A + Copy + 'a) -> Ui<'a, B> {
        Ui { builder: self.builder, emit: self.arena.alloc(move |action| (self.emit)(wrap(action))) }
    }

    /// For a part that is only shown, such as a round in a replay. Its actions are dropped, and its node should be
    /// [`without_controls`](Node::without_controls).
    pub fn inert<B: 'a>(self) -> Ui<'a, B> {
        Ui { builder: self.builder, emit: &drop }
    }

    /// A node whose content is laid out as if the node were the whole window.
    pub fn window(self, describe: impl Fn(Ui<'a, A>) -> Node<'a> + Copy + 'a) -> Node<'a> {
        let describe = move |viewport| describe(Self::new(Builder { viewport, ..*self.builder }, self.emit));
        self.leaf(NodeContent::Window(self.arena.alloc(describe)))
    }

    /// Makes `node` a control, which `respond` answers for. The node paints itself.
    pub fn control(
        self,
        node: Node<'a>,
        id: impl Into<ControlId>,
        role: Role,
        label: Text,
        respond: impl FnOnce(Gesture) -> Option<A>,
    ) -> Node<'a> {
        let id = id.into();
        if let Some(Stimulus::Interaction(Interaction::Control(target, gesture))) = self.stimulus
            && target == id
        {
            respond(gesture).map(self.emit);
        }
        self.declare(node, id, role, label)
    }

    /// Makes `node` a button that has a look of its own.
    pub fn pressable(self, node: Node<'a>, id: impl Into<ControlId>, action: A, label: Text) -> Node<'a> {
        self.control(node, id, Role::Button, label, |gesture| (gesture == Gesture::Press).then_some(action))
    }

    /// Hears each input, except a press of the pointer on a control. An input that gives an action goes no further.
    pub fn on_input(self, listen: impl FnOnce(&UserInput) -> Option<A>) {
        if let Some(Stimulus::Input(input)) = self.stimulus {
            listen(input).map(self.emit);
        }
    }

    pub fn on_key(self, key: Key, action: A) {
        self.on_input(|input| (*input == UserInput::Key(key, KeyEdge::Down)).then_some(action));
    }

    /// For a screen that has no button called `back`.
    pub fn on_back(self, action: A) {
        self.on_key(Key::Action(Action::Back), action);
    }

    /// Hears that keys have moved the focus to a control.
    pub fn on_focus(self, listen: impl FnOnce(ControlId) -> Option<A>) {
        if let Some(Stimulus::Interaction(Interaction::Focused(id))) = self.stimulus {
            listen(id).map(self.emit);
        }
    }

    /// Hears the wheel, and a drag that is on no control or on a tile. The distance is in interface units, downwards.
    pub fn on_scroll(self, listen: impl FnOnce(f32) -> A) {
        if let Some(Stimulus::Interaction(Interaction::Scrolled(distance))) = self.stimulus {
            (self.emit)(listen(distance));
        }
    }
}
