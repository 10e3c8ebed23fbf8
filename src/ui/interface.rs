//! Runs a screen's description: draws it, or asks it what an input means.

use std::cell::Cell;

use bumpalo::Bump;

use super::input::{ControlState, Interaction};
use super::tree::{Arranged, LayoutCache, Stimulus, arrange};
use super::{Builder, Catalogue, Focus, Gesture, Node, Painter, Theme, Ui, Viewport};
use crate::engine::canvas::Canvas;
use crate::engine::controls::{Key, KeyEdge, Prompts, UserInput};
use crate::sim::round::Action;

/// Enough for the largest screen, so that the arena does not grow in the middle of a round.
const ARENA_BYTES: usize = 1 << 20;

/// What every screen is described against.
#[derive(Clone, Copy)]
pub struct Environment<'a> {
    pub viewport: Viewport,
    pub catalogue: &'a Catalogue,
    pub prompts: Prompts<'a>,
    /// For decoration. It stands still under reduced motion.
    pub seconds: f32,
    pub has_screen_reader: bool,
}

/// What an input has led to.
pub struct Response<A> {
    pub action: Option<A>,
    /// The click that a control makes.
    pub sound: Option<&'static str>,
}

/// One serves all screens, since it keeps nothing of a screen but cached layouts.
pub struct Interface {
    pub theme: Theme,
    arena: Bump,
    layouts: LayoutCache,
}

impl Interface {
    pub fn new(theme: Theme) -> Self {
        Self { theme, arena: Bump::with_capacity(ARENA_BYTES), layouts: LayoutCache::default() }
    }

    /// Draws with the canvas's pen, which must be in interface units, and leaves the screen's outline in `focus`.
    pub fn draw<'a, A: 'a>(
        &'a mut self,
        canvas: &'a mut Canvas,
        focus: &mut Focus,
        environment: Environment<'a>,
        view: impl Fn(Ui<'a, A>) -> Node<'a>,
    ) {
        let mut pass = self.begin(canvas, environment);
        let (arranged, _) = pass.describe(None, focus, &view);
        arranged.draw(focus, &mut pass.painter);
    }

    /// The one path by which input reaches a screen. A press of the pointer on a control is that control's. Any other
    /// input goes to the screen's listeners, and if they give no action, to its shortcuts and its focus.
    pub fn respond<'a, A: 'a>(
        &'a mut self,
        input: &'a UserInput,
        canvas: &'a mut Canvas,
        focus: &mut Focus,
        environment: Environment<'a>,
        view: impl Fn(Ui<'a, A>) -> Node<'a>,
    ) -> Response<A> {
        canvas.pen = environment.viewport.pen;
        let mut pass = self.begin(canvas, environment);
        // A pointer's position is in the window as it is now, which may have been resized since the last frame.
        if focus.viewport != Some(environment.viewport) {
            pass.describe(None, focus, &view);
        }
        focus.observe(input);
        let stimulus = (!focus.claims(input)).then_some(Stimulus::Input(input));
        if let (_, Some(action)) = pass.describe(stimulus, focus, &view) {
            focus.note_taken(input);
            let is_back = *input == UserInput::Key(Key::Action(Action::Back), KeyEdge::Down);
            // In a round, Back may be one of the game's own keys.
            let sound = (is_back && focus.outline().field.is_none()).then_some("ui/back");
            return Response { action: Some(action), sound };
        }
        let interaction = focus.interpret(input, environment.viewport.pen.scale);
        pass.interact(interaction, focus, &view)
    }

    /// Lets time pass, in which a press may become a long one.
    pub fn advance<'a, A: 'a>(
        &'a mut self,
        seconds: f32,
        canvas: &'a mut Canvas,
        focus: &mut Focus,
        environment: Environment<'a>,
        view: impl Fn(Ui<'a, A>) -> Node<'a>,
    ) -> Response<A> {
        canvas.pen = environment.viewport.pen;
        self.begin(canvas, environment).interact(focus.advance(seconds), focus, &view)
    }

    fn begin<'a>(&'a mut self, canvas: &'a mut Canvas, environment: Environment<'a>) -> TreePass<'a> {
        self.arena.reset();
        let (Self { theme, arena, layouts }, Environment { viewport, catalogue, prompts, seconds, has_screen_reader }) =
            (self, environment);
        let (theme, arena) = (&*theme, &*arena);
        let painter =
            Painter { canvas, theme, viewport, prompts, seconds, state: ControlState::default(), catalogue, arena };
        TreePass { layouts, painter, has_screen_reader }
    }
}

/// One use of the arena.
struct TreePass<'a> {
    layouts: &'a mut LayoutCache,
    painter: Painter<'a>,
    has_screen_reader: bool,
}

impl<'a> TreePass<'a> {
    /// Describes the screen and lays it out. Also gives the action that `stimulus` has drawn from it.
    fn describe<A: 'a>(
        &mut self,
        stimulus: Option<Stimulus<'a>>,
        focus: &mut Focus,
        view: &dyn Fn(Ui<'a, A>) -> Node<'a>,
    ) -> (Arranged<'a>, Option<A>) {
        let Painter { theme, viewport, prompts, seconds, catalogue, arena, .. } = self.painter;
        let (focused, field, has_screen_reader) = (focus.focused(), focus.outline().field, self.has_screen_reader);
        let builder = Builder {
            theme,
            viewport,
            prompts,
            seconds,
            focused,
            field,
            has_screen_reader,
            catalogue,
            arena,
            stimulus,
        };
        let action = &*arena.alloc(Cell::new(None));
        let root = view(Ui::new(builder, |new| action.set(action.take().or(Some(new)))));
        (self.lay_out(root, focus), action.take())
    }

    fn lay_out(&mut self, root: Node<'a>, focus: &mut Focus) -> Arranged<'a> {
        let arranged = arrange(root, self.painter.arena, self.layouts, &mut self.painter);
        focus.viewport = Some(self.painter.viewport);
        focus.update_outline(|outline| {
            arranged.outline(outline);
            if self.has_screen_reader {
                outline.readings.extend(arranged.readings(&self.painter));
            }
        });
        arranged
    }

    fn interact<A: 'a>(
        &mut self,
        interaction: Option<Interaction>,
        focus: &mut Focus,
        view: &dyn Fn(Ui<'a, A>) -> Node<'a>,
    ) -> Response<A> {
        let Some(interaction) = interaction else { return Response { action: None, sound: None } };
        let (_, action) = self.describe(Some(Stimulus::Interaction(interaction)), focus, view);
        Response { action, sound: sound_of(interaction, focus) }
    }
}

fn sound_of(interaction: Interaction, focus: &Focus) -> Option<&'static str> {
    let goes_back = |id| focus.outline().control(id).is_some_and(|it| it.shortcut == Some(Key::Action(Action::Back)));
    match interaction {
        Interaction::Control(id, Gesture::Press) if goes_back(id) => Some("ui/back"),
        Interaction::Control(_, Gesture::Press | Gesture::Step(_)) => Some("ui/press"),
        Interaction::Focused(_) => Some("ui/move"),
        _ => None,
    }
}
