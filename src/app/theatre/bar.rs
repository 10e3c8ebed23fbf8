//! The bar under a replay, which has the timeline and the viewer's buttons.

use glam::{Vec2, vec2};

use super::minutes_and_seconds;
use super::viewer::{Viewer, ViewerAction};
use crate::base::Rect;
use crate::engine::canvas::Shape;
use crate::ui::{Align, Builder, Gesture, Node, Painter, Role, Ui, msg};

pub const TIMELINE: &str = "timeline";
/// The timeline has a column for about this much of its length.
const COLUMN_PITCH: f32 = 10.0;
const COLUMN_GAP: f32 = 3.0;
/// The timeline's hollow reaches this far past both ends of its track.
const TRACK_INSET: f32 = 8.0;
const BUTTON_HEIGHT: f32 = 46.0;
const GAP: f32 = 8.0;

pub fn view<'a>(viewer: &'a Viewer, ui: Ui<'a, ViewerAction>) -> Node<'a> {
    let colours = &ui.theme.colours;
    let board = ui.scene(move |painter, area| {
        let face = area.grown(2.0).moved(vec2(0.0, 2.0));
        painter.canvas.shape(Shape::rounded(face, 0.0, colours.panel[0]).down_to(colours.panel[1]));
        painter.canvas.shape(Shape::line(area.min, area.at(1.0, 0.0), 3.0, colours.accent));
    });
    let buttons = ui
        .along()
        .gap((2.0 * GAP, GAP))
        .child(playback_buttons(viewer, ui))
        .child(verdict(viewer, &ui).grow().wide_only())
        .child(other_buttons(viewer, ui))
        .child(verdict(viewer, &ui).tall_only());
    let content = ui.column().gap(GAP).up_to_width(1200.0).child(timeline(viewer, ui)).child(buttons);
    board.padding_xy(16.0, 10.0).on_top().child(content)
}

fn timeline<'a>(viewer: &'a Viewer, ui: Ui<'a, ViewerAction>) -> Node<'a> {
    let [position, length] = [viewer.position(), viewer.length()].map(|ticks| minutes_and_seconds(&ui, ticks));
    let time = msg!("theatre-position", position = position, length = length);
    let track = ui.scene(move |painter, track| paint_timeline(viewer, painter, track)).height(40.0).grow();
    let slider = ui.control(track, TIMELINE, Role::Slider, msg!("theatre-timeline"), |gesture| match gesture {
        Gesture::Step(by) => Some(ViewerAction::Jump(by)),
        Gesture::Slide(share) => Some(ViewerAction::SeekTo(share)),
        _ => None,
    });
    ui.row()
        .gap(TRACK_INSET + 14.0)
        .padding_edges([TRACK_INSET, 0.0, 0.0, 0.0])
        .child(ui.with_value(slider, time))
        .child(ui.readout(time, ui.theme.body().right()).width(112.0))
}

/// Each column stands as high as the points that were won in its part of the replay.
fn paint_timeline(viewer: &Viewer, painter: &mut Painter, track: Rect) {
    let (colours, seekable) = (&painter.theme.colours, &viewer.seekable);
    let hollow = Rect::around(track.centre(), track.size + vec2(2.0 * TRACK_INSET, 0.0));
    painter.focus_ring(hollow.grown(-2.0), 8.0);
    painter.canvas.shape(Shape::rounded(hollow, 10.0, colours.well));
    let (length, columns) = (viewer.length().max(1), ((track.size.x / COLUMN_PITCH) as u64).max(1));
    let tick_of = |column: u64| (u64::from(length) * column / columns) as u32;
    let gain = |column| (seekable.score_at(tick_of(column + 1)) - seekable.score_at(tick_of(column))).max(0) as f32;
    let (most, width) = ((0..columns).map(gain).fold(1.0, f32::max), track.size.x / columns as f32 - COLUMN_GAP);
    for column in (0..columns).filter(|&column| tick_of(column) <= seekable.checked_ticks) {
        let centre = track.at((column as f32 + 0.5) / columns as f32, 0.5);
        let size = vec2(width, 4.0 + (track.size.y - 12.0) * (gain(column) / most).sqrt());
        let [top, bottom] = if tick_of(column) < viewer.position() { colours.primary } else { colours.button };
        painter.canvas.shape(Shape::rounded(Rect::around(centre, size), 2.0, top).down_to(bottom));
    }
    let head = track.at(viewer.position() as f32 / length as f32, 0.5);
    for (width, colour) in [(10.0, colours.ink), (5.0, colours.text)] {
        painter.canvas.shape(Shape::line(head - Vec2::Y * 19.0, head + Vec2::Y * 19.0, width, colour));
    }
}

fn playback_buttons<'a>(viewer: &Viewer, ui: Ui<'a, ViewerAction>) -> Node<'a> {
    use ViewerAction::{Close, Faster, PlayOrPause, Slower, Step};
    let sized = |button: Node<'a>, width: f32| button.size(vec2(width, BUTTON_HEIGHT));
    let play = match viewer.is_paused || viewer.session.is_finished() {
        true => ui.icon_button("play", PlayOrPause, msg!("theatre-play"), "icons/play"),
        false => ui.icon_button("play", PlayOrPause, msg!("pause"), "icons/pause"),
    };
    let transport = ui
        .row()
        .gap(GAP)
        .child(sized(ui.icon_button("step-back", Step(-1), msg!("theatre-step-back"), "icons/step-back"), 52.0))
        .child(sized(play.primary(), 70.0))
        .child(sized(ui.icon_button("step", Step(1), msg!("theatre-step"), "icons/step"), 52.0));
    let style = ui.theme.label().coloured(ui.theme.colours.accent).centred();
    let speed = ui
        .row()
        .gap(0.0)
        .child(sized(ui.button("slower", Slower, msg!("theatre-slower")).symbol("−"), 48.0))
        .child(ui.readout(msg!("theatre-speed", percent = viewer.speed_percent()), style).width(54.0))
        .child(sized(ui.button("faster", Faster, msg!("theatre-faster")).symbol("+"), 48.0));
    let back = ui.back_button(Close, msg!("theatre-back")).icon("icons/back").without_caption();
    ui.row().gap(2.0 * GAP).justify(Align::Fill).child(sized(back, 60.0)).child(transport).child(speed)
}

fn other_buttons<'a>(viewer: &Viewer, ui: Ui<'a, ViewerAction>) -> Node<'a> {
    use ViewerAction::{Keep, Race, TakeOver};
    let buttons = [
        match viewer.is_kept {
            true => ui.button("keep", Keep, msg!("theatre-is-kept")).icon("icons/check"),
            false => ui.button("keep", Keep, msg!("theatre-keep")).icon("icons/pin"),
        },
        ui.button("race", Race, msg!("theatre-race")).icon("icons/ghost").enabled(viewer.can_race()),
        ui.button("take-over", TakeOver, msg!("theatre-take-over")).chosen(true).enabled(viewer.can_take_over()),
    ];
    ui.grid(buttons.len()).gap(GAP).min_width((390.0, 0.0)).children(buttons.map(|button| button.height(BUTTON_HEIGHT)))
}

/// Whether the replay verifies, and whether it is standard.
fn verdict<'a>(viewer: &Viewer, ui: &Builder<'a>) -> Node<'a> {
    let (colours, style) = (&ui.theme.colours, ui.theme.body());
    let found = |icon, tint, words| (icon, tint, ui.label(words, style.coloured(tint)));
    let (icon, tint, words) = match (&viewer.seekable.verdict, viewer.is_standard) {
        (Some(Err(_)), _) => found("icons/warning", colours.warning, msg!("theatre-unverified")),
        (Some(Ok(())), Some(true)) => found("icons/check", colours.focus, msg!("theatre-standard")),
        (Some(Ok(())), Some(false)) => found("icons/check", colours.text, msg!("theatre-not-standard")),
        (None, _) | (_, None) => {
            let percent = 100 * i64::from(viewer.seekable.checked_ticks) / i64::from(viewer.length().max(1));
            let progress = ui.readout(msg!("theatre-checking", percent = percent), style.coloured(colours.muted));
            ("icons/clock", colours.muted, progress.width(150.0))
        }
    };
    ui.row().gap(GAP).justify(Align::Centre).child(ui.icon(icon, 20.0, tint)).child(words)
}
