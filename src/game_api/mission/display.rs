//! The one goal display: a card in a wide window, and a strip in a tall one.
//!
//! Its figures are painted into boxes of fixed sizes, so that no count changes the layout as a round goes on.

use glam::{Vec2, vec2};

use super::changes::WatchedCount;
use super::standing::{is_low, share_done};
use super::{BOSS, GoalChanges, ItemArt, words};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Shape, Sprite, TextStyle};
use crate::game_api::DrawContext;
use crate::sim::level::{GoalKind, Limit};
use crate::sim::round::{MissionProgress, Quota};
use crate::ui::{Align, Builder, Node, Painter, Text, msg};

const STRIP_HEIGHT: f32 = 64.0;
const CAPTION_HEIGHT: f32 = 16.0;
const DONE: [Colour; 2] = [Colour::hex(0x9cf57a), Colour::hex(0x2fae55)];
const PROGRESS: [Colour; 2] = [Colour::hex(0x4fdcc8), Colour::hex(0x178f9c)];
const HEALTH: [Colour; 2] = [Colour::hex(0xff7a6e), Colour::hex(0xc01a3c)];

#[derive(Clone, Copy)]
pub struct GoalDisplay<'a> {
    pub progress: &'a MissionProgress,
    pub changes: &'a GoalChanges,
    pub art: ItemArt,
    pub context: DrawContext<'a>,
}

impl<'a> GoalDisplay<'a> {
    pub fn view(self, ui: &Builder<'a>) -> Node<'a> {
        let display = if ui.viewport.is_wide { self.card(ui) } else { self.strip(ui) };
        let percent = msg!("percent", percent = (share_done(self.progress) * 100.0) as u32);
        ui.status(display.panel(), "goal", words::goal_name(self.kind()), percent)
    }

    fn kind(self) -> GoalKind {
        self.progress.mission().goal.kind()
    }

    fn has_items(self) -> bool {
        matches!(self.kind(), GoalKind::Collect | GoalKind::Rescue)
    }

    fn card(self, ui: &Builder<'a>) -> Node<'a> {
        let heading = ui
            .row()
            .gap(6.0)
            .justify(Align::Centre)
            .child(ui.icon(words::goal_icon(self.kind()), 38.0, Colour::WHITE))
            .child(ui.label(words::goal_name(self.kind()), ui.theme.label().coloured(ui.theme.colours.accent)));
        let goal = ui.row().gap(0.0).well().padding_xy(4.0, 6.0).children(self.items(ui)).children(self.bar(ui));
        let limits =
            ui.row().gap(4.0).height(46.0 + CAPTION_HEIGHT * ui.viewport.text_growth).children(self.limits(ui));
        ui.column()
            .gap(6.0)
            .padding_edges([10.0, 8.0, 10.0, 8.0])
            .child(heading)
            .child(goal.height(if self.has_items() || self.kind() == GoalKind::Boss { 82.0 } else { 52.0 }))
            .child(limits.shown(self.progress.mission().limits().next().is_some()))
            .children(self.stars(ui).map(|stars| stars.height(34.0)))
    }

    fn strip(self, ui: &Builder<'a>) -> Node<'a> {
        let icon = ui.icon(words::goal_icon(self.kind()), 36.0, Colour::WHITE);
        let is_crowded = self.progress.quotas().len() + self.progress.mission().limits().count() > 4;
        let figures = ui.row().gap(4.0).grow().child(icon.shown(!is_crowded && self.kind() != GoalKind::Boss));
        let figures = figures.children(self.items(ui)).children(self.bar(ui)).children(self.limits(ui));
        let strip = ui.column().gap(0.0).height(STRIP_HEIGHT).padding_edges([12.0, 4.0, 12.0, 2.0]).child(figures);
        strip.children(self.stars(ui).map(|stars| stars.height(20.0)))
    }

    /// How much a figure has swollen, because it has just changed.
    fn swell(self, count: WatchedCount) -> f32 {
        if self.context.settings.reduced_motion { 1.0 } else { 1.0 + 0.4 * count.bump(self.context.seconds) }
    }

    /// Each item with what is left of it, or with a tick.
    fn items(self, ui: &Builder<'a>) -> impl Iterator<Item = Node<'a>> {
        self.progress.quotas().iter().enumerate().filter_map(move |(index, &quota)| {
            let (item, count) = (quota.item?, self.changes.quotas[index]);
            let places =
                move |painter: &mut Painter, area| CountPlaces::within(area, widest(painter, Text::from(quota.wanted)));
            let cell = ui.scene(move |painter, area| {
                let places = places(painter, area);
                let glow = painter.theme.colours.accent.faded(0.7 * count.bump(self.context.seconds));
                painter.canvas.shape(Shape::glow(places.picture.centre(), places.picture.size.x, glow));
                if quota.left() == 0 {
                    paint_tick(painter, places.figure.centre(), places.figure.size.y * 0.42, self.swell(count));
                } else {
                    let style = painter.theme.gilded(places.text_size * self.swell(count));
                    painter.text(quota.left(), places.figure.centre(), style.centred());
                }
            });
            let cell = cell.paint_pieces(move |painter, area, layer| {
                let area = places(painter, area).picture;
                self.art.paint(item, painter.canvas, area, layer, self.context.settings);
            });
            let value = if quota.left() == 0 { msg!("done") } else { msg!("mission-left", count = quota.left()) };
            Some(ui.status(cell.share(1.0), ("item", index), (self.art.name)(item), value))
        })
    }

    /// The bar of a goal that has no items. A boss's bar is its health, and empties.
    fn bar(self, ui: &Builder<'a>) -> Option<Node<'a>> {
        let (share, first) = (share_done(self.progress), self.progress.quotas().first().copied());
        let Quota { done, wanted, .. } = first.unwrap_or(Quota { item: None, wanted: 0, done: 0 });
        let figure = match self.kind() {
            GoalKind::Collect | GoalKind::Rescue => return None,
            GoalKind::Clear => msg!("mission-left", count = wanted - done),
            GoalKind::Score => msg!("mission-share", part = done, whole = wanted),
            GoalKind::Survive => msg!("percent", percent = (share * 100.0) as u32),
            GoalKind::Boss => msg!("mission-share", part = wanted - done, whole = wanted),
        };
        let (is_boss, words) = (self.kind() == GoalKind::Boss, ui.resolve(figure));
        let bar = ui.scene(move |painter, area| {
            let (colours, shown) = (&painter.theme.colours, self.changes.shown_share);
            let bar = Rect::around(area.centre(), vec2(area.size.x - 12.0, 26.0));
            painter.canvas.shape(Shape::rounded(bar.grown(3.0), 16.0, colours.button[0]));
            painter.canvas.shape(Shape::rounded(bar.grown(1.5), 14.5, colours.well));
            if is_boss {
                // The pale part is the health that has just been lost.
                paint_fill(painter, bar, if shown < 0.99 { 1.0 - shown } else { 0.0 }, [colours.text; 2]);
                paint_fill(painter, bar, 1.0 - share, HEALTH);
            } else {
                paint_fill(painter, bar, shown, if self.progress.is_met() { DONE } else { PROGRESS });
            }
            let swell = self.swell(self.changes.quotas[0]);
            if self.progress.is_met() {
                return paint_tick(painter, bar.centre(), 15.0, swell);
            }
            let style = painter.theme.grown(painter.theme.body(), painter.viewport.text_growth);
            let style = style.outlined(colours.ink).centred();
            let fit = ((bar.size.x - 14.0) / painter.canvas.text_width(words, style)).min(1.0);
            painter.canvas.text(words, bar.centre(), style.scaled(fit * swell.sqrt()));
        });
        let label = if is_boss { (self.art.name)(BOSS) } else { words::goal_name(self.kind()) };
        let boss = self.art.picture(ui, BOSS, ui.viewport.pick(62.0, 40.0), self.context.settings).shown(is_boss);
        Some(ui.status(ui.row().gap(0.0).share(2.4).child(boss).child(bar.grow()), "progress", label, figure))
    }

    /// What is left of each limit. One that runs low turns red, beats and gains an edge.
    fn limits(self, ui: &Builder<'a>) -> impl Iterator<Item = Node<'a>> {
        self.progress.mission().limits().map(move |(limit, allowed)| {
            let figure = |count: u32| match limit {
                Limit::Seconds => ui.clock(count),
                _ => ui.resolve(count),
            };
            let (left, whole) = (figure(self.progress.left(limit).unwrap_or(0)), figure(allowed));
            let cell = ui.scene(move |painter, area| self.paint_limit(limit, [left, whole], painter, area));
            let cell = cell.share(if limit == Limit::Seconds { 1.3 } else { 1.0 });
            ui.status(cell, words::limit_id(limit), words::limit_name(limit), Text::Verbatim(left))
        })
    }

    fn paint_limit(self, limit: Limit, [left, whole]: [&str; 2], painter: &mut Painter, area: Rect) {
        let (theme, colours, is_low) = (painter.theme, &painter.theme.colours, is_low(self.progress, limit));
        if is_low {
            let beat = 0.75 + 0.25 * ease::wave(self.context.decoration_seconds());
            painter.canvas.shape(Shape::rounded(area, 12.0, colours.danger[1].faded(0.8 * beat)));
            painter.canvas.shape(Shape::rounded(area, 12.0, colours.warning.faded(beat)).outline(2.0));
        } else {
            painter.well(area);
        }
        let (has_caption, growth) = (painter.viewport.is_wide && area.size.x > 72.0, painter.viewport.text_growth);
        let caption_height = if has_caption { CAPTION_HEIGHT * growth } else { 0.0 };
        let room = Rect::new(area.min, area.size - vec2(0.0, caption_height)).grown(-3.0);
        let places = CountPlaces::within(room, widest(painter, Text::Verbatim(whole)));
        // A clock that bumped at every second would draw the eye from the field.
        let swell =
            if limit == Limit::Seconds && !is_low { 1.0 } else { self.swell(self.changes.limits[limit as usize]) };
        let style = theme.gilded(places.text_size * swell).centred();
        painter.canvas.sprite(Sprite::new(words::limit_icon(limit), places.picture));
        painter.canvas.text(left, places.figure.centre(), if is_low { style.down_to(colours.warning) } else { style });
        if has_caption {
            let style =
                theme.small().scaled(0.9).grown(growth).coloured(if is_low { colours.text } else { colours.muted });
            let at = area.at(0.5, 1.0) - vec2(0.0, 3.0 + caption_height / 2.0);
            painter.text(words::limit_name(limit), at, style.centred().within(area.size.x - 6.0));
        }
    }

    /// Three bars that each end in a star. The first fills with the goal, and the others with the score.
    fn stars(self, ui: &Builder<'a>) -> Option<Node<'a>> {
        let [_, two, three] = self.context.level.stars?.map(|threshold| threshold as f32);
        let (changes, score) = (self.changes, self.changes.shown_score);
        let shares = [changes.shown_share, score / two.max(1.0), (score - two) / (three - two).max(1.0)];
        let meter = ui.scene(move |painter, area| {
            let (colours, side, step) = (&painter.theme.colours, area.size.y, area.size.x / 3.0);
            for (index, share) in shares.into_iter().enumerate() {
                let start = area.at(0.0, 0.5) + vec2(step * index as f32, 0.0);
                let size = vec2(step - side / 2.0, side * 0.26);
                let bar = Rect::new(start - vec2(0.0, size.y / 2.0), size);
                painter.canvas.shape(Shape::rounded(bar.grown(1.5), side, colours.well));
                paint_fill(painter, bar, share, colours.primary);
                let centre = start + vec2(size.x, 0.0);
                painter.icon("icons/star-empty", centre, side, Colour::WHITE);
                if changes.is_star_lit(index) {
                    // A star for a score is only promised until the goal has been met.
                    let tint = Colour::WHITE.faded(if self.progress.is_met() { 1.0 } else { 0.6 });
                    let star = Sprite::square("icons/star", centre, side).tinted(tint);
                    let swell = self.swell(changes.stars[index]);
                    painter.canvas.sprite(star.scaled(swell * swell));
                }
            }
        });
        let lit = (0..3).filter(|&index| changes.is_star_lit(index)).count();
        Some(ui.status(meter, "stars", msg!("mission-stars"), msg!("mission-share", part = lit, whole = 3)))
    }
}

/// Where a picture and its figure go: side by side, or one over the other in a narrow box.
struct CountPlaces {
    picture: Rect,
    figure: Rect,
    text_size: f32,
}

impl CountPlaces {
    /// `ems` is the width of the widest figure that the box will hold.
    fn within(area: Rect, ems: f32) -> Self {
        if area.size.x < area.size.y * 1.25 {
            let side = (area.size.y * 0.6).min(area.size.x - 2.0);
            let figure = Rect::new(area.at(0.0, 0.6), area.size * vec2(1.0, 0.4));
            let picture = Rect::around(area.at(0.5, 0.3), Vec2::splat(side));
            return Self { picture, figure, text_size: (figure.size.y * 0.9).min(figure.size.x * 0.9 / ems) };
        }
        let side = (area.size.y * 0.92).min(area.size.x * 0.42);
        let text_size = (area.size.y * 0.8).min(44.0).min((area.size.x - side - 6.0) / ems);
        let figure = vec2(text_size * ems + side * 0.25, text_size * 1.2);
        let start = area.centre() - vec2((side + figure.x) / 2.0, 0.0);
        Self {
            picture: Rect::around(start + vec2(side / 2.0, 0.0), Vec2::splat(side)),
            figure: Rect::around(start + vec2(side + figure.x / 2.0, 0.0), figure),
            text_size,
        }
    }
}

/// The width in ems to keep for `figure`. A single digit keeps room for a tick.
fn widest(painter: &mut Painter, figure: Text) -> f32 {
    painter.canvas.text_width(painter.catalogue.show(figure), TextStyle::new(1.0, Colour::WHITE)).max(1.0)
}

/// Fills `share` of a bar with a glossy colour.
fn paint_fill(painter: &mut Painter, bar: Rect, share: f32, [top, bottom]: [Colour; 2]) {
    if share > 0.002 {
        let round = bar.size.y;
        let filled = Rect::new(bar.min, vec2(round + (bar.size.x - round) * share.min(1.0), round));
        let gloss = Rect::new(filled.min + round * vec2(0.25, 0.1), vec2(filled.size.x - round * 0.5, round * 0.3));
        painter.canvas.shape(Shape::rounded(filled, round, top).down_to(bottom));
        painter
            .canvas
            .shape(Shape::rounded(gloss, round, Colour::WHITE.faded(0.35)).down_to(Colour::WHITE.faded(0.05)));
    }
}

fn paint_tick(painter: &mut Painter, centre: Vec2, radius: f32, swell: f32) {
    let ink = painter.theme.colours.ink;
    painter.canvas.shape(Shape::circle(centre, radius * swell + 2.0, ink));
    painter.canvas.shape(Shape::circle(centre, radius * swell, DONE[0]).down_to(DONE[1]));
    painter.canvas.sprite(Sprite::square("icons/check", centre, radius * 1.4).scaled(swell).tinted(ink));
}
