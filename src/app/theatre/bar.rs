//! How the viewer looks: the round above, and under it the timeline and its buttons.

use glam::{Vec2, vec2};

use super::clock;
use super::viewer::{SPEEDS, Viewer};
use crate::base::Rect;
use crate::engine::canvas::Shape;
use crate::game_api::{Services, ViewerState};
use crate::ui::{Behaviour, Button, Focus, Ui, Viewport, short_text};

const COLUMNS: usize = 96;
const BUTTON: f32 = 46.0;
const GAP: f32 = 8.0;

fn area(window: &Viewport) -> Rect {
    let mut whole = window.area;
    whole.cut_bottom(window.pick(116.0, 198.0), 0.0)
}

/// The part of the window that the round has.
pub fn stage(window: &Viewport) -> Viewport {
    Viewport::new(window.pen.to_pixels(area(window).at(1.0, 0.0)).ceil().as_uvec2())
}

pub fn draw(viewer: &Viewer, ui: &mut Ui, cx: &Services) {
    let (view, pen) = (stage(&ui.view), ui.canvas.pen);
    let blend = if viewer.is_paused { 1.0 } else { viewer.clock.blend() };
    let onlooker = ViewerState { blend, pointer: None, settings: &cx.settings, best: None };
    ui.canvas.pen = view.pen.in_scene(pen.scene).faded(pen.opacity);
    // The round's own buttons are only a picture here.
    let mut inner = Ui { canvas: ui.canvas, view, focus: &mut Focus::inert(), ..*ui };
    viewer.session.draw_whole(&mut inner, &onlooker);
    ui.canvas.pen = pen;

    let (colours, bar) = (&ui.theme.colours, area(&ui.view));
    ui.canvas
        .shape(Shape::rounded(bar.grown(2.0).moved(vec2(0.0, 2.0)), 0.0, colours.panel[0]).down_to(colours.panel[1]));
    ui.canvas.shape(Shape::line(bar.min, bar.at(1.0, 0.0), 3.0, colours.accent));
    let mut inside = Rect::around(bar.centre(), (bar.size - vec2(32.0, 20.0)).min(vec2(1200.0, 400.0)));
    let mut line = inside.cut_top(40.0, GAP);
    let time = short_text(format_args!("{} / {}", clock(viewer.position()), clock(viewer.length())));
    ui.canvas.text(time, line.cut_right(112.0, 14.0).at(1.0, 0.5), ui.theme.body().right().within(112.0));
    draw_timeline(viewer, line, ui);
    let (transport, choices, seal) = if ui.view.is_wide {
        ui.button(inside.cut_left(60.0, 2.0 * GAP), Button::new("back", "").icon("icons/back"));
        (inside.cut_left(356.0, 2.0 * GAP), inside.cut_right(410.0, 2.0 * GAP), inside)
    } else {
        let mut row = inside.cut_top(BUTTON, GAP);
        ui.button(row.cut_left(60.0, 2.0 * GAP), Button::new("back", "").icon("icons/back"));
        (row, inside.cut_top(BUTTON, 4.0), inside)
    };
    draw_transport(viewer, transport, ui);
    draw_seal(viewer, seal, ui);
    let [keep, race, take_over] = choices.columns(GAP);
    ui.button(
        keep,
        Button::new("keep", if viewer.is_kept { "Kept" } else { "Keep" }).icon(if viewer.is_kept {
            "icons/check"
        } else {
            "icons/pin"
        }),
    );
    ui.button(race, Button::new("race", "Race").icon("icons/ghost").enabled(viewer.can_race()));
    ui.button(take_over, Button::new("take-over", "Take over").chosen(true).enabled(viewer.can_take_over()));
}

/// Its columns stand as high as the points that were won in them.
fn draw_timeline(viewer: &Viewer, whole: Rect, ui: &mut Ui) {
    let (colours, track) = (&ui.theme.colours, Rect::around(whole.centre(), whole.size - vec2(16.0, 0.0)));
    let mood = ui.control("timeline", track, Behaviour::Slider);
    ui.focus_ring(whole.grown(-2.0), 8.0, mood);
    ui.canvas.shape(Shape::rounded(whole, 10.0, colours.well));
    let (length, columns) = (viewer.length().max(1), ui.view.pick(COLUMNS, COLUMNS / 2));
    let tick_of = |column: usize| (u64::from(length) * column as u64 / columns as u64) as u32;
    let gain =
        |column| (viewer.reel.score_at(tick_of(column + 1)) - viewer.reel.score_at(tick_of(column))).max(0) as f32;
    let most = (0..columns).map(gain).fold(1.0, f32::max);
    for column in (0..columns).filter(|&column| tick_of(column) <= viewer.reel.reached) {
        let cell = track.cell(columns, 1, 3.0, column);
        let [top, bottom] = if tick_of(column) < viewer.position() { colours.primary } else { colours.button };
        let size = vec2(cell.size.x, 4.0 + (track.size.y - 12.0) * (gain(column) / most).sqrt());
        ui.canvas.shape(Shape::rounded(Rect::around(cell.centre(), size), 2.0, top).down_to(bottom));
    }
    let head = track.at(viewer.position() as f32 / length as f32, 0.5);
    for (width, colour) in [(10.0, colours.ink), (5.0, colours.text)] {
        ui.canvas.shape(Shape::line(head - Vec2::Y * 19.0, head + Vec2::Y * 19.0, width, colour));
    }
}

fn draw_transport(viewer: &Viewer, mut row: Rect, ui: &mut Ui) {
    let is_still = viewer.is_paused || viewer.session.is_finished();
    ui.button(row.cut_left(52.0, GAP), Button::new("step-back", "").icon("icons/step-back"));
    let play = Button::new("play", "").icon(if is_still { "icons/play" } else { "icons/pause" });
    ui.button(row.cut_left(70.0, GAP), play.primary());
    ui.button(row.cut_left(52.0, 2.0 * GAP), Button::new("step", "").icon("icons/step"));
    ui.button(row.cut_left(48.0, 0.0), Button::new("slower", "−"));
    ui.button(row.cut_right(48.0, 0.0), Button::new("faster", "+"));
    ui.canvas.text(
        SPEEDS[viewer.speed].1,
        row.at(0.5, 0.46),
        ui.theme.label().coloured(ui.theme.colours.accent).centred(),
    );
}

fn draw_seal(viewer: &Viewer, area: Rect, ui: &mut Ui) {
    let (colours, share) =
        (&ui.theme.colours, 100 * u64::from(viewer.reel.reached) / u64::from(viewer.length().max(1)));
    let (icon, tint, words) = match (&viewer.reel.verdict, viewer.is_standard) {
        (Some(Err(_)), _) => ("icons/warning", colours.warning, short_text(format_args!("Does not verify"))),
        (None, _) | (_, None) => ("icons/clock", colours.muted, short_text(format_args!("Checking, {share}%"))),
        (_, Some(true)) => ("icons/check", colours.focus, short_text(format_args!("Verified, standard"))),
        (_, Some(false)) => ("icons/check", colours.text, short_text(format_args!("Verified, not standard"))),
    };
    let style = ui.theme.body().coloured(tint).within(area.size.x - 30.0);
    let start = area.centre() - vec2(ui.canvas.text_width(words, style) / 2.0 - 14.0, 0.0);
    ui.icon(icon, start - vec2(18.0, 0.0), 20.0, tint);
    ui.canvas.text(words, start, style);
}
