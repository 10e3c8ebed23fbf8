//! Score, clock and next shots: beside the field in a wide window, above and below it in a tall one.

use glam::{Vec2, vec2};

use super::piece::Piece;
use super::{HURRY_SECONDS, HeroView, LONG_AGO, whole_seconds_left};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::Shape;
use crate::game_api::{DrawContext, PieceLayer};
use crate::games::hero::rules::{BubbleKind, FIELD, Hero, RemovalCause};
use crate::sim::round::{TICK_SECONDS, TICKS_PER_SECOND};
use crate::ui::{Behaviour, Ui, Viewport};

const COLUMN_WIDTH: f32 = 250.0;
const STAR_METER_HEIGHT: f32 = 52.0;
const HINT_SECONDS: f32 = 2.5;

pub struct HeroLayout {
    pub field: Rect,
    pub pause_button: Rect,
    score: Rect,
    clock: Rect,
    shots: Rect,
    /// Only a wide window has room for it.
    guide: Option<Rect>,
}

impl HeroLayout {
    pub fn new(view: &Viewport) -> Self {
        if view.is_wide {
            let field = Rect::around(view.area.centre(), FIELD * 42.5);
            let column = |x: f32| Rect::xywh(x, field.min.y - 6.0, COLUMN_WIDTH, field.size.y + 15.0);
            let (mut left, mut right) = (column(field.min.x - 30.0 - COLUMN_WIDTH), column(field.max().x + 30.0));
            let pause_button = right.cut_top(56.0, 14.0).cut_right(60.0, 0.0);
            let (clock, shots) = (left.cut_bottom(104.0, 0.0), right.cut_bottom(104.0, 0.0));
            return Self {
                field,
                pause_button,
                score: left.cut_top(232.0, 0.0),
                clock,
                shots,
                guide: Some(right.cut_top(330.0, 0.0)),
            };
        }
        let mut column = Rect::around(view.area.centre(), vec2(524.0, view.area.size.y.min(980.0) - 20.0));
        let mut top = column.cut_top(104.0, 20.0);
        let pause_button = Rect::around(top.cut_right(60.0, 12.0).centre(), vec2(60.0, 56.0));
        let [clock, shots] = column.cut_bottom(96.0, 22.0).columns(12.0);
        let field = Rect::around(column.centre(), column.size - vec2(20.0, 0.0)).fit(FIELD);
        Self { field, pause_button, score: top, clock, shots, guide: None }
    }
}

pub fn cause_label(cause: RemovalCause) -> &'static str {
    match cause {
        RemovalCause::Match => "Matched",
        RemovalCause::Fall => "Dropped",
        RemovalCause::Star => "By star",
        RemovalCause::Lightning => "By lightning",
        RemovalCause::Bomb => "By bomb",
    }
}

pub fn draw(view: &HeroView, hero: &Hero, ui: &mut Ui, moment: &DrawContext) {
    let mut layout = HeroLayout::new(&ui.view);
    if ui.view.is_wide && moment.level.stars.is_none() {
        layout.score.cut_bottom(STAR_METER_HEIGHT, 0.0);
    }
    for panel in [layout.score, layout.clock, layout.shots].into_iter().chain(layout.guide) {
        ui.panel(panel);
    }
    draw_score(view.shown_score as i64, layout.score.grown(-16.0), ui, moment);
    draw_clock(hero, layout.clock, ui, moment);
    let [next, after] = draw_shot_holders(layout.shots, ui, moment);
    let legend = layout.guide.map(|area| draw_guide(area.grown(-18.0), ui, moment));

    // After a shot or a swap, each bubble slides into its place.
    let slide = ease::out((moment.seconds - view.fired_at.max(view.swapped_at)) / 0.2);
    let (after_from, after_swell) = if view.swapped_at > view.fired_at { (next, 1.0) } else { (after, slide) };
    let [first, second] = hero.waiting();
    for layer in PieceLayer::ALL {
        let second = Piece { size: 42.0, swell: after_swell, ..Piece::shot(second, after_from.lerp(after, slide)) };
        let first = Piece { size: 42.0 + 20.0 * slide, ..Piece::shot(first, after.lerp(next, slide)) };
        for piece in [second, first].into_iter().chain(legend.into_iter().flatten()) {
            piece.draw(ui.canvas, layer, moment.settings);
        }
    }
    draw_advice(view, &layout, ui, moment);
}

fn draw_score(score: i64, mut area: Rect, ui: &mut Ui, moment: &DrawContext) {
    let theme = ui.theme;
    let (name, number, mut rest) = if ui.view.is_wide {
        (area.cut_top(32.0, 6.0), area.cut_top(78.0, 8.0), area)
    } else {
        let number = area.cut_left(150.0, 14.0);
        (area.cut_top(24.0, 4.0), number, area)
    };
    ui.canvas.text(&moment.level.name, name.centre(), theme.label().centred().within(name.size.x));
    ui.well(number);
    let size = ui.view.pick(theme.sizes.huge, theme.sizes.title);
    ui.canvas.text(score, number.centre(), theme.gilded(size).centred().within(number.size.x - 16.0));

    let best_line = if ui.view.is_wide { rest.cut_bottom(20.0, 6.0) } else { rest.cut_right(68.0, 10.0) };
    let best_style = theme.small().centred().within(best_line.size.x);
    match moment.best {
        Some(best) => ui.canvas.text(format_args!("Best {best}"), best_line.centre(), best_style),
        None => ui.canvas.text(ui.view.pick("No best yet", "Best –"), best_line.centre(), best_style),
    }
    let Some(stars) = moment.level.stars else { return };
    let (bar, top) =
        (Rect::around(rest.centre() - vec2(8.0, 0.0), vec2(rest.size.x - 20.0, 10.0)), stars[2].max(1) as f32);
    ui.meter(bar, score as f32 / top);
    for threshold in stars {
        let sprite = if score >= threshold { "icons/star" } else { "icons/star-empty" };
        ui.icon(sprite, bar.at((threshold as f32 / top).max(0.0), 0.5), 34.0, Colour::WHITE);
    }
}

fn draw_clock(hero: &Hero, area: Rect, ui: &mut Ui, moment: &DrawContext) {
    let (theme, seconds) = (ui.theme, whole_seconds_left(hero));
    let hurries = seconds <= HURRY_SECONDS;
    let colour = if hurries { theme.colours.warning } else { theme.colours.accent };
    let beat = if hurries && !moment.settings.reduced_motion { hero.ticks_left() % TICKS_PER_SECOND } else { 0 } as f32
        * TICK_SECONDS;
    ui.icon("icons/clock", area.at(0.2, 0.5), 50.0, colour);
    let style = theme.gilded(theme.sizes.title * (1.15 + 0.2 * beat * beat * beat)).down_to(colour).centred();
    ui.canvas.text(
        format_args!("{}:{:02}", seconds / 60, seconds % 60),
        area.at(0.64, 0.5),
        style.within(area.size.x * 0.6),
    );
}

/// Gives the places of the next shot and the one after it.
fn draw_shot_holders(area: Rect, ui: &mut Ui, moment: &DrawContext) -> [Vec2; 2] {
    let colours = &ui.theme.colours;
    let is_hovered = moment.is_person && ui.control("swap", area, Behaviour::PointerButton).hovered;
    let places = [area.at(0.22, 0.5), area.at(0.81, 0.5)];
    for (place, radius) in places.into_iter().zip([38.0, 28.0]) {
        ui.canvas.shape(Shape::circle(place, radius, colours.well));
        ui.canvas.shape(Shape::circle(place, radius, colours.accent.faded(0.7)).outline(2.0));
    }
    let tint = if is_hovered { colours.focus } else { colours.muted };
    ui.icon("icons/swap", area.at(0.535, 0.4), 30.0, tint);
    match ui.prompts.cap("swap").filter(|_| moment.is_person && ui.prompts.pick(false, true)) {
        Some(cap) => ui.cap(cap, area.at(0.535, 0.74), 24.0),
        None => ui.canvas.text("Swap", area.at(0.535, 0.7), ui.theme.small().coloured(tint).centred()),
    }
    places
}

/// The level's tip and what each way of removing a bubble pays. Gives the bubbles that illustrate it.
fn draw_guide(mut area: Rect, ui: &mut Ui, moment: &DrawContext) -> [Piece; 5] {
    let theme = ui.theme;
    let tip = if moment.level.tip.is_empty() {
        "Pop three or more of a colour. Clear the sky early for a bonus."
    } else {
        &moment.level.tip
    };
    ui.canvas.paragraph(tip, area.cut_top(104.0, 8.0), theme.body());
    ui.well(area.grown(6.0).moved(vec2(0.0, 2.0)));
    RemovalCause::ALL.map(|cause| {
        let row = area.cell(1, RemovalCause::ALL.len(), 0.0, cause as usize).moved(vec2(0.0, 2.0));
        ui.canvas.text(cause_label(cause), row.at(0.21, 0.5), theme.body().coloured(theme.colours.muted));
        ui.canvas.text(cause.points(), row.at(0.97, 0.5), theme.body().coloured(theme.colours.accent).right());
        let kind = [BubbleKind::Red, BubbleKind::Blue, BubbleKind::Star, BubbleKind::Lightning, BubbleKind::Bomb]
            [cause as usize];
        Piece { size: 30.0, ..Piece::new(kind, row.at(0.09, 0.5)) }
    })
}

/// How to fire, before the first shot and after a bare click; and the tip, where it has no panel.
fn draw_advice(view: &HeroView, layout: &HeroLayout, ui: &mut Ui, moment: &DrawContext) {
    let hint_left = HINT_SECONDS - (moment.seconds - view.hinted_at);
    let is_waiting = view.fired_at == LONG_AGO && moment.is_person;
    let opacity = if is_waiting && hint_left <= 0.0 { -moment.intro_seconds_left - 0.5 } else { hint_left } * 4.0;
    if opacity <= 0.0 {
        return;
    }
    let shows_tip = layout.guide.is_none() && hint_left <= 0.0 && !moment.level.tip.is_empty();
    let pointing =
        if moment.settings.click_to_fire { "Point and click to fire" } else { "Press, drag and let go to fire" };
    let how = ui.prompts.pick(pointing, "{left}{right} aim, {fire} fires");
    let nudge = if moment.settings.reduced_motion { 0.0 } else { (hint_left - HINT_SECONDS + 0.4).max(0.0) };
    let mut area = Rect::around(
        layout.field.at(0.5, if shows_tip { 0.66 } else { 0.61 }),
        vec2(400.0, if shows_tip { 112.0 } else { 52.0 }),
    );
    let pen =
        ui.canvas.pen.faded(opacity.min(view.advice_opacity)).moved(vec2(20.0 * nudge * ease::wave(nudge * 8.0), 0.0));
    ui.with(pen, |ui| {
        let theme = ui.theme;
        ui.panel(area);
        let line = area.cut_top(52.0, -8.0);
        let colour = if hint_left > 0.0 { theme.colours.focus } else { theme.colours.accent };
        let icon = if ui.prompts.is_pad() { "icons/pad" } else { ui.prompts.pick("icons/hand", "icons/keyboard") };
        ui.icon(icon, line.at(0.11, 0.5) + vec2(6.0 * ease::wave(ui.seconds * 0.8), 0.0), 30.0, colour);
        ui.hint(how, line.at(0.55, 0.5), theme.body().coloured(colour).centred().within(line.size.x * 0.75));
        if shows_tip {
            ui.canvas.paragraph(
                &moment.level.tip,
                Rect::around(area.centre(), area.size - vec2(28.0, 12.0)),
                theme.body().centred(),
            );
        }
    });
}
