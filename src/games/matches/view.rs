//! A match's two layouts: all fields alike, or one field large with the others beside it.

use std::ops::Range;

use glam::{Vec2, vec2};

use super::board::{VOLLEY_SECONDS, Volley};
use super::tile::{paint_incoming, strip_height};
use super::{MatchBoard, MatchTerms};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::game_api::{RoundParts, ViewerState};
use crate::sim::round::{Action, TICK_SECONDS, TICKS_PER_SECOND};
use crate::ui::{Align, Builder, Node, Painter, Text, Ui, msg};

const TILE_GAP: f32 = 6.0;
const SLIDE_SECONDS: f32 = 0.4;
/// A tall window has room for one row of so many tiles.
const TILES_IN_A_ROW: usize = 5;

pub enum BoardAction {
    /// A control of the large field.
    Press(Action),
    /// The tile of this seat.
    Choose(usize),
}

/// Tiles of one size, as large as they can be, in the middle of an area.
#[derive(Clone, Copy)]
struct TileGrid {
    centre: Vec2,
    tile: Vec2,
    columns: usize,
    count: usize,
}

impl TileGrid {
    fn new(area: Rect, count: usize, field: Vec2) -> Self {
        let with_columns = |columns: usize| {
            let cell = (area.size + TILE_GAP) / vec2(columns as f32, count.div_ceil(columns) as f32) - TILE_GAP;
            let trim = vec2(6.0, 2.0 * strip_height(cell.x) + 4.0);
            let shown = field * ((cell - trim) / field).min_element().max(0.0);
            // A tile that is wider than its field has more room for the name.
            let tile = (shown * vec2(1.35, 1.0) + trim).min(cell);
            (shown.x, Self { centre: area.centre(), tile, columns, count })
        };
        (1..=count.max(1)).map(with_columns).max_by(|a, b| a.0.total_cmp(&b.0)).expect("there is one column").1
    }

    /// A last row that is not full is centred.
    fn slot(self, index: usize) -> Rect {
        let (row, rows) = (index / self.columns, self.count.div_ceil(self.columns));
        let in_row = self.columns.min(self.count - row * self.columns);
        let steps =
            vec2((index % self.columns) as f32, row as f32) - vec2(in_row as f32 - 1.0, rows as f32 - 1.0) / 2.0;
        Rect::around(self.centre + steps * (self.tile + TILE_GAP), self.tile)
    }
}

impl MatchBoard {
    /// Every field at one size. `controls` end the bar at the top.
    pub fn overview<'a>(&'a self, ui: Ui<'a, BoardAction>, viewer: ViewerState<'a>, controls: Node<'a>) -> Node<'a> {
        let name = ui.readout(Text::Authored(self.terms.level.name()), ui.theme.gilded(ui.theme.sizes.heading));
        let heading = ui.row().align(Align::Centre).grow().child(self.clock_face(&ui)).child(name.grow().heading());
        let backdrop = ui.scene(move |painter, area| {
            (self.terms.level.game.look.backdrop)(painter);
            painter.canvas.shape(Shape::rounded(area.grown(4.0), 0.0, painter.theme.colours.well.faded(0.6)));
        });
        let tiles = self.tiles(ui, viewer, 0..self.fields.len(), false);
        backdrop.padding(12.0).child(ui.along().child(heading).child(controls)).child(tiles.grow())
    }

    /// The field of `seat` as its game lays it out, and the others beside it. `parts` makes what the game is to place.
    pub fn beside<'a>(
        &'a self,
        seat: usize,
        ui: Ui<'a, BoardAction>,
        viewer: ViewerState<'a>,
        parts: impl Fn(&Builder<'a>) -> RoundParts<'a> + Copy + 'a,
    ) -> Node<'a> {
        let (session, count, colours) = (&self.fields[seat].session, self.fields.len(), &ui.theme.colours);
        let round = ui.map(BoardAction::Press).window(move |ui| {
            let (parts, balls) = (parts(&ui), session.status().battle.incoming);
            let incoming = ui.scene(move |painter, field| {
                paint_incoming(balls, field.moved(vec2(-20.0, -40.0)).intersection(field.grown(20.0)), 38.0, painter);
            });
            session.view(ui, viewer, RoundParts { field: parts.field.child(incoming.cover().on_top()), ..parts })
        });
        // A row that cannot hold everyone shows the target in a battle, and the nearest rivals in a race.
        let middle = self.fields[self.target_of(seat).unwrap_or(seat)].slots[1];
        let first = middle.saturating_sub(TILES_IN_A_ROW / 2).min(count.saturating_sub(TILES_IN_A_ROW));
        let slots = ui.viewport.pick(0..count, first..count.min(first + TILES_IN_A_ROW));
        let others = ViewerState { pointer: None, best: None, is_newcomer: false, ..viewer };
        let is_playing = self.own_seat == Some(seat);
        let place = msg!("rooms-place-of", place = self.fields[seat].place, players = count);
        let heading = ui.row().align(Align::Centre).child(self.clock_face(&ui));
        let heading = heading.child(ui.readout(place, ui.theme.body().right()).grow().shown(self.clock > 0));
        let side = ui.scene(move |painter, area| {
            painter.canvas.shape(Shape::rounded(area.grown(1.0), 0.0, colours.panel[1]).down_to(colours.well));
            let corner = painter.viewport.pick(area.at(0.0, 1.0), area.at(1.0, 0.0));
            painter.canvas.shape(Shape::line(area.min, corner, 3.0, colours.accent.faded(0.6)));
        });
        let side =
            side.size((vec2(if count > 6 { 350.0 } else { 290.0 }, 0.0), vec2(0.0, 190.0))).padding(10.0).gap(8.0);
        let side = side.child(heading).child(self.tiles(ui, others, slots, is_playing).grow());
        ui.along().gap(0.0).child(ui.column().grow().child(round.cover().clipped())).child(side)
    }

    fn clock_face<'a>(&'a self, ui: &Builder<'a>) -> Node<'a> {
        let ticks_left = i64::from(self.terms.last_tick()) - self.clock.max(0);
        let seconds = (ticks_left.max(0) as u32).div_ceil(TICKS_PER_SECOND);
        let (time, colours) = (ui.clock(seconds), &ui.theme.colours);
        let colour = if seconds <= 10 { colours.warning } else { colours.text };
        let face = ui
            .row()
            .gap(6.0)
            .well()
            .padding_xy(10.0, 3.0)
            .align(Align::Centre)
            .child(ui.label(msg!("rooms-time-limit"), ui.theme.small()));
        let face = face.child(ui.readout(Text::Verbatim(time), ui.theme.label().coloured(colour)).width(54.0));
        let factor = MatchTerms::attack_factor(self.clock.clamp(0, i64::from(self.terms.last_tick()) - 1) as u32);
        let attacks = [
            ui.icon("rooms/volley", 24.0, Colour::WHITE),
            ui.label(msg!("times", count = factor), ui.theme.body().coloured(colours.warning)),
        ];
        let face = face.children(attacks.map(|node| node.shown(self.terms.level.is_battle() && factor > 1)));
        ui.status(face, "time-left", msg!("rooms-time-limit"), Text::Verbatim(time))
    }

    /// The tiles that stand in `slots`. While the keys steer a round, they are for the pointer alone.
    fn tiles<'a>(
        &'a self,
        ui: Ui<'a, BoardAction>,
        viewer: ViewerState<'a>,
        Range { start, end }: Range<usize>,
        is_playing: bool,
    ) -> Node<'a> {
        let slid = match viewer.settings.reduced_motion {
            true => 1.0,
            false => ease::out((self.seconds_since_ranking() + viewer.blend * TICK_SECONDS) / SLIDE_SECONDS),
        };
        ui.sized(move |area| {
            let grid = TileGrid::new(area, end - start, self.fields[0].session.field_size());
            let area_of = move |seat: usize| {
                let [from, to] = self.fields[seat].slots.map(|slot| grid.slot(slot.clamp(start, end - 1) - start));
                Rect::new(from.min.lerp(to.min, slid), to.size)
            };
            let shown = (0..self.fields.len()).filter(|&seat| (start..end).contains(&self.fields[seat].slots[1]));
            let tiles = shown.map(|seat| {
                let tile = ui.scene(move |painter, area| self.paint_tile(seat, area, viewer, painter));
                let (id, label) = (("seat", seat), self.tile_label(seat, &ui));
                let tile = match (is_playing, self.terms.level.is_battle()) {
                    (false, _) => ui.pressable(tile, id, BoardAction::Choose(seat), label),
                    (true, true) => ui.pressable(tile, id, BoardAction::Choose(seat), label).pointer_only(),
                    (true, false) => ui.status(tile, id, label, Text::Verbatim("")),
                };
                tile.place(move |_| area_of(seat))
            });
            let volleys = ui.scene(move |painter, _| {
                let now = self.seconds() + viewer.blend * TICK_SECONDS;
                self.volleys.iter().for_each(|&volley| paint_volley(volley, now, area_of, painter));
            });
            ui.column().children(tiles).child(volleys.cover().on_top())
        })
    }
}

/// A string of balls that arcs from the attacker's tile to the victim's.
fn paint_volley(volley: Volley, now: f32, area_of: impl Fn(usize) -> Rect, painter: &mut Painter) {
    let [from, to] = [volley.from, volley.to].map(area_of);
    let side = (to.size.x * 0.2).clamp(18.0, 40.0);
    for index in 0..volley.balls.min(6) {
        let flown = (now - volley.sent_at) / VOLLEY_SECONDS * 1.5 - 0.1 * index as f32;
        if (0.0..1.0).contains(&flown) {
            let at = from.centre().lerp(to.at(0.1, 0.75), flown) - Vec2::Y * 160.0 * flown * (1.0 - flown);
            painter.canvas.shape(Shape::glow(at, side * 1.2, Colour::hex(0xff6a3d).faded(0.6)));
            painter.canvas.sprite(Sprite::square("rooms/volley", at, side).turned(flown * 9.0));
        }
    }
}
