//! The part of a game that shows and sounds. It reads the rules and their events, and can change nothing.

use glam::{Vec2, vec2};

use super::{BotSeat, Lens, RoundReport};
use crate::base::Rect;
use crate::engine::audio::SoundCues;
use crate::engine::canvas::{Canvas, RoundMood};
use crate::engine::profile::Settings;
use crate::sim::level::LevelInfo;
use crate::sim::round::{Action, Rules};
use crate::ui::{Builder, Catalogue, Node, Painter, Text, Ui};

pub const PAUSE_BUTTON_SIZE: Vec2 = vec2(60.0, 56.0);

pub trait GameView<R: Rules>: Send + 'static {
    const STYLE: RoundStyle = RoundStyle::USUAL;

    fn new(rules: &R, seed: u64) -> Self;

    /// Called once a tick, with that tick's events.
    fn react(&mut self, rules: &R, events: &[R::Event], seconds: f32, cues: &mut SoundCues);

    /// What shaders are told of the round. A mission's own limits are added to it.
    fn mood(rules: &R) -> RoundMood;

    /// Gives `note` the place in the field of each thing that has popped in this tick.
    fn pops(rules: &R, events: &[R::Event], note: impl FnMut(Vec2));

    /// Where a field of size `field` goes if it has `area` to itself.
    fn frame(area: Rect, field: Vec2) -> Rect {
        area.fit(field)
    }

    /// Fills the painter's viewport.
    fn draw_backdrop(rules: &R, painter: &mut Painter);

    /// Draws in field units.
    fn draw_field(&self, rules: &R, canvas: &mut Canvas, context: &DrawContext);

    /// Lays out the window: the parts that it is given, and the game's own figures round them. A control's action is
    /// pressed in the round, as its key would be.
    fn interface<'a>(
        &'a self,
        rules: &'a R,
        ui: Ui<'a, Action>,
        context: DrawContext<'a>,
        parts: RoundParts<'a>,
    ) -> Node<'a>;

    /// Fills the square `area`, which is in the canvas's present units, with an item that a goal can ask for, or with
    /// the `boss`.
    fn draw_item(_item: &str, _canvas: &mut Canvas, _area: Rect, _settings: &Settings) {}

    /// What players call such an item, as a label beside its picture and a count.
    fn item_name(_item: &str) -> Text<'static> {
        Text::Verbatim("")
    }

    /// The place in the field where the winning move is about to land or is landing, for about 0.4 seconds of the
    /// round. The screen then slows time and zooms in there.
    fn winning_moment(&self, _rules: &R) -> Option<Vec2> {
        None
    }

    /// Where the round's own cursor is, if the view can zoom by its context's [`Lens`].
    fn zoom_focus(_rules: &R) -> Option<Vec2> {
        None
    }

    /// What is said of the round once it has ended.
    fn report(rules: &R) -> RoundReport;
}

#[derive(Clone, Copy)]
pub struct RoundStyle {
    /// Banners call "Ready" and "Go" before the round, and its end after it.
    pub has_banners: bool,
    /// The setting for the aim guide applies, and so can mark a score.
    pub has_aim_guide: bool,
    /// The field has no up or down, so the layout may give a wide field a tall place. It is then shown with its axes
    /// exchanged, and pointer, keys and stick are mapped to match.
    pub can_transpose: bool,
    /// The field has no ground but the backdrop, which therefore stays within it when other scenery fills the window.
    pub lies_on_backdrop: bool,
}

impl RoundStyle {
    pub const USUAL: Self =
        Self { has_banners: true, has_aim_guide: false, can_transpose: false, lies_on_backdrop: false };
}

/// The nodes that a screen gives a game to place.
pub struct RoundParts<'a> {
    /// It paints the field in whatever area it gets.
    pub field: Node<'a>,
    /// It keeps its size when there is no button to show.
    pub pause_button: Node<'a>,
    /// It says who is playing. Unless it is given another place, it lies in the bottom left corner of its parent.
    pub tag: Node<'a>,
    /// What the game's own hooks show in a person's round.
    pub from_hooks: Option<Node<'a>>,
    /// A mission's goal and limits. In a wide window it is a card, 200 or more wide, that takes the height it needs.
    /// In a tall one it is a strip, 380 or more wide and 64 high.
    pub mission: Option<Node<'a>>,
}

impl<'a> RoundParts<'a> {
    /// For a round that is only watched.
    pub fn bare(ui: &Builder<'a>) -> Self {
        let pause_button = ui.column().size(PAUSE_BUTTON_SIZE);
        Self { field: ui.column(), pause_button, tag: ui.column().shown(false), from_hooks: None, mission: None }
    }
}

/// The instant that is being drawn, and who it is drawn for.
#[derive(Clone, Copy)]
pub struct DrawContext<'a> {
    /// On the view's clock, which also runs before and after the round.
    pub seconds: f32,
    /// How far this is from the tick before last to the last, from 0 to 1.
    pub blend: f32,
    /// Until the round begins; negative once it has.
    pub intro_seconds_left: f32,
    /// The newest position of a pointer that is aiming, in field units. The rules may not have had it yet.
    pub pointer: Option<Vec2>,
    /// The player whom the pointer steers.
    pub pointer_seat: u8,
    pub lens: Lens,
    /// How many times its own height the field is shown. It is 1 unless [`GameView::frame`] stretches it.
    pub stretch: f32,
    /// The view must draw each point of the field with its x and y exchanged. See [`RoundStyle::can_transpose`].
    pub is_transposed: bool,
    pub is_person: bool,
    /// The seats that bots have been given beside a person.
    pub bot_seats: &'a [BotSeat],
    /// The player has never finished a round of this game.
    pub is_newcomer: bool,
    pub settings: &'a Settings,
    pub catalogue: &'a Catalogue,
    pub level: &'a LevelInfo,
    pub best: Option<i64>,
}

impl DrawContext<'_> {
    /// For what only decorates, and so stands still under reduced motion.
    pub fn decoration_seconds(&self) -> f32 {
        if self.settings.reduced_motion { 0.0 } else { self.seconds }
    }
}
