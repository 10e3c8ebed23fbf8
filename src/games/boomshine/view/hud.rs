//! What little interface there is: the level, the total, the way to the goal, and words that fade in and out.

use std::f32::consts::TAU;
use std::fmt::Arguments;

use glam::{Vec2, vec2};

use super::{BoomshineView, PALE, SHINE, StageReport, lettering};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::Shape;
use crate::game_api::DrawContext;
use crate::games::boomshine::rules::{Boomshine, BoomshinePhase};
use crate::sim::physics::heading;
use crate::sim::round::Rules;
use crate::ui::{Grouped, Ui, Viewport};

const RING_RADIUS: f32 = 98.0;
const MAX_BEADS: u32 = 40;
const PASTELS: [Colour; 4] =
    [Colour::hex(0xff8fb8), Colour::hex(0xffd98a), Colour::hex(0x8ff0c8), Colour::hex(0x9cc4ff)];
const FADE_SECONDS: f32 = 0.45;
const GREETING_SECONDS: f32 = 2.4;
const FLARE_SECONDS: f32 = 1.4;
const MINT: Colour = Colour::hex(0x9dffcf);

pub struct BoomshineLayout {
    pub field: Rect,
    pub pause_button: Rect,
    level: Rect,
    total: Rect,
    caught: Rect,
}

impl BoomshineLayout {
    pub fn new(view: &Viewport, field: Vec2) -> Self {
        let pause_button = view.area.grown(-18.0).cut_top(56.0, 0.0).cut_right(60.0, 0.0);
        let figure = |centre: Vec2, width: f32| Rect::around(centre, vec2(width, 76.0));
        if view.is_wide {
            let field = Rect::around(view.area.centre(), view.area.size - vec2(330.0, 36.0)).fit(field);
            let (left, right) = (field.min.x - 86.0, field.max().x + 86.0);
            let [level, total, caught] =
                [(left, 76.0), (left, 184.0), (right, 184.0)].map(|(x, y)| figure(vec2(x, y), 140.0));
            return Self { field, pause_button, level, total, caught };
        }
        let field = Rect::around(view.area.centre(), view.area.size - vec2(20.0, 400.0)).fit(field);
        let above = |across: f32| figure(vec2(view.area.at(across, 0.0).x, field.min.y - 62.0), 220.0);
        let caught = figure(field.at(0.5, 1.0) + vec2(0.0, 58.0), 300.0);
        Self { field, pause_button, level: above(0.27), total: above(0.73), caught }
    }
}

pub fn draw(view: &BoomshineView, rules: &Boomshine, ui: &mut Ui, moment: &DrawContext) {
    let (layout, pond, now) = (BoomshineLayout::new(&ui.view, rules.field()), rules.pond(), moment.seconds);
    if let Some(left) = view.flared_at.map(|at| 1.0 - (now - at) / FLARE_SECONDS).filter(|&left| left > 0.0) {
        let strength = if moment.settings.reduced_flashing { 0.1 } else { 0.42 };
        let light = SHINE.mix(Colour::WHITE, 0.6).faded(strength * left * left * ((1.0 - left) * 16.0).min(1.0));
        ui.canvas.shape(Shape::rounded(ui.view.area.grown(4.0), 0.0, light.covering(0.5)));
    }
    let since_the_end = view.since_the_end(rules, now).unwrap_or(0.0);
    if since_the_end >= FADE_SECONDS {
        return;
    }
    ui.with(ui.canvas.pen.faded(1.0 - since_the_end / FADE_SECONDS), |ui| {
        let level = format_args!("{} / {}", rules.stage_index() + 1, rules.stages().len());
        draw_figure("LEVEL", level, PALE, layout.level, ui);
        draw_figure("TOTAL", format_args!("{}", Grouped(view.shown_total as i64)), PALE, layout.total, ui);
        draw_progress(pond.caught(), pond.stage.goal, layout.caught, ui);
    });

    let greeting_ends = view.ignited_at.unwrap_or(f32::MAX).min(view.began_at + GREETING_SECONDS);
    if view.ended_at.is_none() {
        faded(ui, now - view.began_at - 0.2, now - greeting_ends, |ui| draw_greeting(rules, layout.field, ui));
    }
    if moment.is_person && rules.stage_index() == 0 && view.ended_at.is_none() {
        faded(ui, now - view.began_at - 1.0, now - view.ignited_at.unwrap_or(f32::MAX), |ui| {
            let style = lettering(ui.theme.sizes.body).coloured(SHINE).within(layout.field.size.x - 20.0);
            let line =
                ui.prompts.pick("Click anywhere. You have one blast.", "Aim, and press {fire} for your one blast");
            ui.hint(line, layout.field.at(0.5, 0.92), style);
        });
    }
    if let Some(report) = view.report.filter(|_| rules.phase() != BoomshinePhase::End) {
        let since_dismissed = if view.ended_at.is_some() { -1.0 } else { 2.0 * (now - view.began_at) };
        faded(ui, now - report.at, since_dismissed, |ui| draw_report(report, layout.field, ui, moment));
    }
}

/// Draws what began to appear, and to go, so many seconds ago.
fn faded(ui: &mut Ui, since_shown: f32, since_hidden: f32, draw: impl FnOnce(&mut Ui)) {
    let opacity = (since_shown / FADE_SECONDS).min(1.0 - since_hidden / FADE_SECONDS).min(1.0);
    if opacity > 0.0 {
        ui.with(ui.canvas.pen.faded(opacity), |ui| draw(ui));
    }
}

fn draw_figure(label: &str, figure: Arguments, colour: Colour, area: Rect, ui: &mut Ui) {
    let sizes = &ui.theme.sizes;
    ui.canvas.text(label, area.at(0.5, 0.12), lettering(sizes.small).coloured(SHINE));
    ui.canvas.text(figure, area.at(0.5, 0.6), lettering(sizes.title * 0.9).coloured(colour).within(area.size.x));
}

fn draw_progress(caught: u32, goal: u32, area: Rect, ui: &mut Ui) {
    let colour = if caught >= goal { MINT } else { PALE };
    draw_figure("CAUGHT", format_args!("{}", Grouped(caught.into())), colour, area, ui);
    let (from, to) = (area.at(0.08, 1.08), area.at(0.92, 1.08));
    ui.canvas.shape(Shape::line(from, to, 6.0, SHINE.faded(0.2)));
    if caught > 0 {
        ui.canvas.shape(Shape::line(from, from.lerp(to, (caught as f32 / goal as f32).min(1.0)), 6.0, colour));
    }
    let (place, style) = (area.at(0.5, 1.4), lettering(ui.theme.sizes.body).coloured(colour).within(area.size.x));
    if caught >= goal {
        ui.canvas.text("Goal reached", place, style);
    } else {
        ui.canvas.text(format_args!("Goal {}", Grouped(goal.into())), place, style);
    }
}

fn draw_greeting(rules: &Boomshine, field: Rect, ui: &mut Ui) {
    let (stage, sizes, middle) = (&rules.pond().stage, &ui.theme.sizes, field.at(0.5, 0.2));
    let title = lettering(sizes.title * 1.2).down_to(SHINE);
    ui.canvas.text(format_args!("Level {}", rules.stage_index() + 1), middle, title);
    let task = format_args!("Catch {} of {}", Grouped(stage.goal.into()), Grouped(stage.circles.into()));
    ui.canvas.text(task, middle + vec2(0.0, 50.0), lettering(sizes.label));
}

/// A ring of beads fills as far as the chain went towards its goal.
fn draw_report(StageReport { caught, goal, at }: StageReport, field: Rect, ui: &mut Ui, moment: &DrawContext) {
    let (sizes, age, has_passed) = (&ui.theme.sizes, moment.seconds - at, caught >= goal);
    let middle = field.centre() + vec2(0.0, 14.0 * (1.0 - ease::out(age)));
    let (tint, counted) = (if has_passed { MINT } else { ui.theme.colours.warning }, ease::out(age / 0.7));
    ui.canvas.shape(Shape::circle(middle, 150.0, ui.theme.colours.well.faded(0.75)).blurred(50.0));
    ui.canvas.shape(Shape::glow(middle, 230.0, tint.faded(if has_passed { 0.24 } else { 0.1 } * counted)));
    let beads = goal.clamp(1, MAX_BEADS);
    let lit = counted * (caught as f32 / goal as f32).min(1.0) * beads as f32;
    ui.canvas.shape(Shape::circle(middle, RING_RADIUS + 1.0, SHINE.faded(0.25)).outline(2.0));
    for bead in 0..beads {
        let centre = middle + heading(TAU * bead as f32 / beads as f32) * RING_RADIUS;
        let (radius, fill) = ((RING_RADIUS * 2.5 / beads as f32).min(17.0), (lit - bead as f32).clamp(0.0, 1.0));
        let colour = PASTELS[bead as usize % PASTELS.len()];
        ui.canvas.shape(Shape::circle(centre, radius, ui.theme.colours.well));
        ui.canvas.shape(Shape::circle(centre, radius, SHINE.faded(0.45)).outline(1.5));
        ui.canvas.shape(Shape::glow(centre, radius * 3.0, colour.faded(0.45 * fill)));
        ui.canvas.shape(Shape::circle(centre, radius * fill, PALE.mix(colour, 0.5)).down_to(colour));
    }
    let number = Grouped((caught as f32 * counted).round() as i64);
    ui.canvas.text(number, middle - vec2(0.0, 14.0), lettering(sizes.huge).down_to(tint).within(RING_RADIUS * 1.5));
    let needed = format_args!("{} needed", Grouped(goal.into()));
    ui.canvas.text(needed, middle + vec2(0.0, 38.0), lettering(sizes.body).coloured(SHINE).within(RING_RADIUS * 1.4));
    let headline = if has_passed { "Level passed" } else { "Not quite" };
    ui.canvas.text(headline, middle - vec2(0.0, RING_RADIUS + 62.0), lettering(sizes.title * 1.15).down_to(tint));
    if moment.is_person {
        let lines =
            ui.prompts.pick(["Click to try again", "Click to go on"], ["{confirm} tries again", "{confirm} goes on"]);
        ui.hint(
            lines[usize::from(has_passed)],
            middle + vec2(0.0, RING_RADIUS + 50.0),
            lettering(sizes.label).coloured(SHINE),
        );
    }
}
