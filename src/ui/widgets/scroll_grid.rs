//! A grid of tiles that scrolls. Only the rows in view are described, so a thousand tiles cost no more than twenty.

use std::cell::Cell;
use std::ops::Range;

use glam::{Vec2, vec2};

use crate::base::Rect;
use crate::engine::canvas::Shape;
use crate::engine::controls::{Key, KeyEdge, UserInput};
use crate::sim::round::Action;
use crate::ui::{ControlId, Gesture, Node, Role, Text, Ui};

const GAP: f32 = 16.0;
/// How quickly the scroll closes on its goal, as the rate of an exponential.
const SCROLL_RATE: f32 = 22.0;
const SCROLLBAR_WIDTH: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScrollAction {
    /// In interface units, downwards.
    By(f32),
    ToShare(f32),
    /// The focus has come to this tile, or to a control on it.
    Follow(usize),
    /// A key asks for the focus to go to this tile.
    Jump(usize),
}

/// What a screen says of the tiles in its [`ScrollGrid`].
#[derive(Clone, Copy)]
pub struct TileSpec<'a, F> {
    /// The scrollbar's label.
    pub label: Text<'a>,
    pub columns: usize,
    /// A tile's height, given its width.
    pub height: fn(f32) -> f32,
    /// The index of the tile that a control is, or lies on.
    pub index_of: F,
}

#[derive(Default)]
pub struct ScrollGrid {
    count: usize,
    position: ScrollPosition,
    /// A tile that must come into view. It waits here until the grid has been laid out.
    to_show: Option<usize>,
    /// As the grid was last laid out.
    metrics: Cell<Option<GridMetrics>>,
}

/// Distances from the top, in interface units.
#[derive(Clone, Copy, Default)]
struct ScrollPosition {
    shown: f32,
    goal: f32,
}

#[derive(Clone, Copy)]
struct GridMetrics {
    columns: usize,
    /// From one tile to the next.
    pitch: Vec2,
    window_height: f32,
}

impl GridMetrics {
    /// The scroll at which `rows` rows end at the bottom of the window.
    fn scroll_to_end_of(self, rows: usize) -> f32 {
        (rows as f32 * self.pitch.y - GAP + 2.0 * ScrollGrid::INSET.y - self.window_height).max(0.0)
    }

    fn max_scroll(self, count: usize) -> f32 {
        self.scroll_to_end_of(count.div_ceil(self.columns))
    }

    /// The tiles in view and a row to either side, for the focus to move to.
    fn tiles_near_view(self, scroll: f32, count: usize) -> Range<usize> {
        let first_row = ((scroll / self.pitch.y) as usize).saturating_sub(1);
        let last_row = ((scroll + self.window_height) / self.pitch.y) as usize + 1;
        first_row * self.columns..count.min((last_row + 1) * self.columns)
    }
}

impl ScrollGrid {
    /// The room between the grid's edge and its tiles, which holds the scrollbar and the focus ring.
    pub const INSET: Vec2 = vec2(22.0, 10.0);

    pub fn set_count(&mut self, count: usize) {
        self.count = count;
    }

    /// Scrolls a tile into view. It is described from the next frame on, so it can be given the focus at once.
    pub fn show(&mut self, index: usize) {
        self.to_show = Some(index);
    }

    /// Gives the tile that the screen should move the focus to, if there is one.
    pub fn act(&mut self, action: ScrollAction) -> Option<usize> {
        let max_scroll = self.metrics.get().map_or(0.0, |metrics| metrics.max_scroll(self.count));
        match action {
            ScrollAction::By(distance) => self.position.goal += distance,
            ScrollAction::ToShare(share) => self.position.goal = share * max_scroll,
            ScrollAction::Follow(index) => self.show(index),
            ScrollAction::Jump(index) => {
                self.show(index);
                return Some(index);
            }
        }
        None
    }

    /// Call it once a frame.
    pub fn advance(&mut self, seconds: f32) {
        let Some(metrics) = self.metrics.get() else { return };
        let ScrollPosition { shown, goal } = self.position_in(metrics);
        let left = (shown - goal) * libm::expf(-SCROLL_RATE * seconds);
        self.position = ScrollPosition { shown: goal + if left.abs() < 0.5 { 0.0 } else { left }, goal };
        self.to_show = None;
    }

    /// The position, kept within the tiles and moved to the tile that must be shown.
    fn position_in(&self, metrics: GridMetrics) -> ScrollPosition {
        let ScrollPosition { mut shown, mut goal } = self.position;
        if let Some(row) = self.to_show.map(|index| index / metrics.columns) {
            goal = goal.max(metrics.scroll_to_end_of(row + 1)).min(row as f32 * metrics.pitch.y);
            // The tile must be described in this very frame, or it could not keep the focus.
            shown = shown.clamp(goal - metrics.pitch.y / 2.0, goal + metrics.pitch.y / 2.0);
        }
        let [shown, goal] = [shown, goal].map(|scroll| scroll.clamp(0.0, metrics.max_scroll(self.count)));
        ScrollPosition { shown, goal }
    }

    /// `tile` describes the tile with an index, which should be a control with [`Role::Tile`].
    pub fn view<'a>(
        &'a self,
        ui: Ui<'a, ScrollAction>,
        spec: TileSpec<'a, impl Fn(ControlId) -> Option<usize> + Copy + 'a>,
        tile: impl Fn(usize) -> Node<'a> + Copy + 'a,
    ) -> Node<'a> {
        ui.on_scroll(ScrollAction::By);
        ui.on_focus(|id| (spec.index_of)(id).map(ScrollAction::Follow));
        ui.on_input(|input| self.jump_for(input, ui.focused.and_then(spec.index_of)).map(ScrollAction::Jump));
        let grid = ui.sized(move |window| {
            let width = (window.size.x - 2.0 * Self::INSET.x + GAP) / spec.columns as f32 - GAP;
            let size = vec2(width, (spec.height)(width));
            let metrics = GridMetrics { columns: spec.columns, pitch: size + GAP, window_height: window.size.y };
            self.metrics.set(Some(metrics));
            let scroll = self.position_in(metrics).shown;
            let tiles = metrics.tiles_near_view(scroll, self.count).map(|index| {
                let place = vec2((index % spec.columns) as f32, (index / spec.columns) as f32);
                let area = Rect::new(window.min + Self::INSET + place * metrics.pitch - vec2(0.0, scroll), size);
                let is_in_view = area.grown(Self::INSET.y).intersection(window).size.y > 0.0;
                let is_whole = area.min.y >= window.min.y;
                tile(index).place(move |_| area).faded(f32::from(is_in_view)).focused_first(is_whole)
            });
            ui.column().children(tiles).child(ui.scrollbar(
                spec.label,
                scroll,
                metrics.max_scroll(self.count),
                ScrollAction::ToShare,
            ))
        });
        grid.clipped()
    }

    /// The tile that a key leads to from the one that has the focus.
    fn jump_for(&self, input: &UserInput, focused: Option<usize>) -> Option<usize> {
        let UserInput::Key(key, KeyEdge::Down | KeyEdge::Repeat) = *input else { return None };
        let (metrics, last) = (self.metrics.get()?, self.count.checked_sub(1)?);
        let page = metrics.columns * ((metrics.window_height / metrics.pitch.y) as usize).max(1);
        match key {
            Key::Home => Some(0),
            Key::End => Some(last),
            Key::PageUp => Some(focused.unwrap_or(0).saturating_sub(page)),
            Key::PageDown => Some((focused.unwrap_or(0) + page).min(last)),
            // While the grid scrolls, a control above it can lie nearer than the row above.
            Key::Action(Action::Up) => focused?.checked_sub(metrics.columns),
            _ => None,
        }
    }
}

impl<'a, A: 'a> Ui<'a, A> {
    /// It stands along its parent's right edge, if there is anything to scroll. `slide` is given a share of `max_scroll`.
    pub fn scrollbar(self, label: Text, scroll: f32, max_scroll: f32, slide: impl FnOnce(f32) -> A) -> Node<'a> {
        let bar = self.scene(move |painter, area| {
            let (colours, top, bottom) = (&painter.theme.colours, area.at(0.5, 0.0), area.at(0.5, 1.0));
            let thumb = vec2(0.0, (area.size.y / (area.size.y + max_scroll)).max(0.08) * area.size.y);
            let start = top.lerp(bottom - thumb, scroll / max_scroll);
            let colour = if painter.state.is_hovered { colours.text } else { colours.accent };
            painter.canvas.shape(Shape::line(top, bottom, 10.0, colours.well.faded(0.7)));
            painter.canvas.shape(Shape::line(start, start + thumb, 8.0, colour));
        });
        let bar = self.control(bar, "scrollbar", Role::Scrollbar, label, |gesture| match gesture {
            Gesture::Slide(share) => Some(slide(share)),
            _ => None,
        });
        bar.shown(max_scroll > 0.0).place(|window| {
            Rect::new(
                window.at(1.0, 0.0) + vec2(-SCROLLBAR_WIDTH, GAP),
                vec2(SCROLLBAR_WIDTH, window.size.y - 2.0 * GAP),
            )
        })
    }
}
