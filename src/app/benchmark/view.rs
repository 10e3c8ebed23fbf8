//! The pages of the benchmark screen.

use glam::vec2;

use super::{BenchmarkAction, BenchmarkPage, BenchmarkScreen};
use crate::base::Rect;
use crate::engine::canvas::Shape;
use crate::measuring::stress::StressResults;
use crate::measuring::suite::{SuiteResults, SuiteWarning, VERSION};
use crate::ui::{Align, Builder, Node, Painter, Text, Ui, msg};

/// The chart has room for this many bars before they grow thinner.
const ROOMY_LOOPS: usize = 20;

impl BenchmarkScreen {
    pub(super) fn describe<'a>(&'a self, ui: Ui<'a, BenchmarkAction>) -> Node<'a> {
        use BenchmarkAction::{Close, Copy, StartStress, StartSuite, Stop};
        let content = match &self.page {
            BenchmarkPage::Start => introduction(&ui),
            BenchmarkPage::Suite(suite, spent) => progress(&ui, suite.progress(*spent)),
            BenchmarkPage::Results(results) => score(&ui, results),
            BenchmarkPage::Stress(results) => steadiness(&ui, results),
        };
        let buttons = if self.running.is_some() {
            ui.back_button(Stop, msg!("benchmark-stop"))
        } else {
            let is_start = matches!(self.page, BenchmarkPage::Start);
            let suite = ui.button("suite", StartSuite, msg!("benchmark-score-it")).icon("icons/trophy");
            let buttons = ui.grid(if is_start { (3, 1) } else { (2, 2) }).child(suite.primary_if(is_start));
            buttons
                .child(ui.button("stress", StartStress, msg!("benchmark-stress")).icon("icons/flame"))
                .children((!is_start).then(|| ui.button("copy", Copy, msg!("daily-copy")).icon("icons/copy")))
                .child(ui.back_button(Close, msg!("done")).icon("icons/check"))
        };
        let dialog = ui.dialog(msg!("benchmark"), (820.0, 500.0), ui.column().child(content).child(buttons));
        ui.scene(paint_night).child(dialog.cover())
    }
}

/// A plain sky costs the scenes that are being timed next to nothing.
fn paint_night(painter: &mut Painter, window: Rect) {
    let [top, bottom] = painter.theme.colours.panel;
    painter.canvas.shape(Shape::rounded(window.grown(40.0), 0.0, bottom).down_to(top));
}

fn introduction<'a>(ui: &Builder<'a>) -> Node<'a> {
    let card = |icon, heading: Text, words: Text| {
        let text = ui.column().gap(4.0).grow().child(ui.label(heading, ui.theme.label()));
        let card = ui.row().well().padding(16.0).gap(18.0).align(Align::Centre);
        card.child(ui.icon(icon, 60.0, ui.theme.colours.accent)).child(text.child(ui.paragraph(words, ui.theme.body())))
    };
    ui.column().child(card("icons/trophy", msg!("benchmark-score-it"), msg!("benchmark-score-it-note"))).child(card(
        "icons/flame",
        msg!("benchmark-stress"),
        msg!("benchmark-stress-note"),
    ))
}

fn progress<'a>(ui: &Builder<'a>, share: f32) -> Node<'a> {
    let (theme, percent) = (ui.theme, msg!("percent", percent = (100.0 * share) as u32));
    let meter = ui.scene(move |painter, area| painter.meter(area, share)).height(28.0);
    ui.column()
        .child(ui.readout(percent, theme.gilded(theme.sizes.huge).centred()))
        .child(ui.status(meter, "progress", msg!("benchmark"), percent))
        .child(ui.paragraph(msg!("benchmark-leave-alone"), theme.body().centred()))
}

fn figure<'a>(ui: &Builder<'a>, id: &'static str, name: Text, value: Text, size: f32) -> Node<'a> {
    let card = ui.column().well().gap(0.0).padding(8.0).child(ui.readout(name, ui.theme.body().centred()));
    ui.status(card.child(ui.readout(value, ui.theme.gilded(size).centred())), id, name, value)
}

fn warning<'a>(ui: &Builder<'a>, words: Text) -> Node<'a> {
    let row = ui.row().align(Align::Centre).child(ui.icon("icons/warning", 28.0, ui.theme.colours.accent));
    row.child(ui.paragraph(words, ui.theme.small().coloured(ui.theme.colours.accent)).grow())
}

fn score<'a>(ui: &Builder<'a>, results: &SuiteResults) -> Node<'a> {
    let (SuiteResults { score, parts, spread, .. }, sizes) = (results, &ui.theme.sizes);
    let whole = |score: f64| score.round() as i64;
    let parts = [
        ("games", msg!("benchmark-games"), parts.games),
        ("crowds", msg!("benchmark-crowds"), parts.crowds),
        ("million", msg!("benchmark-million"), parts.million),
    ];
    let parts = parts.map(|(id, name, score)| figure(ui, id, name, whole(score).into(), sizes.heading));
    let spread = msg!("benchmark-spread", passes = spread.passes, least = whole(spread.min), most = whole(spread.max));
    let warnings = results.warnings.iter().filter_map(|kind| match kind {
        SuiteWarning::Noisy => Some(warning(ui, msg!("benchmark-noisy"))),
        SuiteWarning::Software => Some(warning(ui, msg!("benchmark-software"))),
        SuiteWarning::Quick => None,
    });
    let small = ui.theme.small().centred();
    ui.column()
        .gap(8.0)
        .child(figure(ui, "score", msg!("benchmark-score"), whole(*score).into(), sizes.huge))
        .child(ui.grid(3).gap(8.0).children(parts))
        .child(ui.paragraph(spread, small))
        .child(ui.readout(msg!("benchmark-setup", version = VERSION, adapter = results.adapter()), small))
        .children(warnings)
}

fn steadiness<'a>(ui: &Builder<'a>, results: &'a StressResults) -> Node<'a> {
    let (theme, loops, (slowest, fastest)) = (ui.theme, results.loops_fps.len(), results.range());
    let percent = msg!("percent", percent = results.steadiness_percent as u32);
    let (value, verdict) = match results.is_steady {
        _ if loops < 2 => (Text::Verbatim("–"), msg!("benchmark-leave-alone")),
        true => (percent, msg!("benchmark-steady")),
        false => (percent, msg!("benchmark-unsteady")),
    };
    let range = msg!("benchmark-loops", loops = loops, least = slowest.round() as u32, most = fastest.round() as u32);
    ui.column()
        .gap(8.0)
        .child(figure(ui, "steadiness", msg!("benchmark-steadiness"), value, theme.sizes.huge))
        .child(ui.scene(move |painter, area| paint_loops(painter, area, results)).height(130.0))
        .child(ui.paragraph(range, theme.small().centred()).shown(loops > 0))
        .child(ui.paragraph(verdict, theme.body().centred()))
}

/// A bar for each loop, as high as its frame rate.
fn paint_loops(painter: &mut Painter, area: Rect, results: &StressResults) {
    painter.well(area);
    let (room, (_, fastest), [top, bottom]) = (area.grown(-10.0), results.range(), painter.theme.colours.primary);
    let pitch = room.size.x / results.loops_fps.len().max(ROOMY_LOOPS) as f32;
    for (index, fps) in results.loops_fps.iter().enumerate() {
        let size = vec2(0.8 * pitch, room.size.y * (fps / fastest) as f32);
        let bar = Rect::new(room.at(0.0, 1.0) + vec2((index as f32 + 0.1) * pitch, -size.y), size);
        painter.canvas.shape(Shape::rounded(bar, 0.15 * pitch, top).down_to(bottom));
    }
}
