//! What little interface there is: the level, the total, the way to the goal, and words that fade in and out.

use std::fmt::Arguments;

use glam::{Vec2, vec2};

use super::{BoomshineView, Grouped, PALE, Report, SHINE, lettering};
use crate::canvas::{Colour, Rect, Shape, ease};
use crate::games::boomshine::rules::{Boomshine, Phase};
use crate::kit::Moment;
use crate::round::Rules;
use crate::ui::{Ui, Viewport};

const FADE_SECONDS: f32 = 0.45;
const GREETING_SECONDS: f32 = 2.4;
const FLARE_SECONDS: f32 = 1.4;
const MINT: Colour = Colour::hex(0x9dffcf);

pub struct Layout {
    pub field: Rect,
    pub pause_button: Rect,
    level: Rect,
    total: Rect,
    caught: Rect,
}

impl Layout {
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

pub fn draw(view: &BoomshineView, rules: &Boomshine, ui: &mut Ui, moment: &Moment) {
    let (layout, pond, now) = (Layout::new(&ui.view, rules.field()), rules.pond(), moment.seconds);
    if let Some(left) = view.flared_at.map(|at| 1.0 - (now - at) / FLARE_SECONDS).filter(|&left| left > 0.0) {
        let strength = if moment.settings.reduced_flashing { 0.1 } else { 0.42 };
        let light = SHINE.mix(Colour::WHITE, 0.6).faded(strength * left * left * ((1.0 - left) * 16.0).min(1.0));
        ui.canvas.shape(Shape::rounded(ui.view.area.grown(4.0), 0.0, light.covering(0.5)));
    }
    let since_the_end = view.ended_at.filter(|_| rules.phase() == Phase::End).map_or(0.0, |ended_at| now - ended_at);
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
            ui.canvas.text("Click anywhere. You have one blast.", layout.field.at(0.5, 0.92), style);
        });
    }
    if let Some(report) = view.report.filter(|_| rules.phase() != Phase::End) {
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

fn draw_report(Report { caught, goal, at }: Report, field: Rect, ui: &mut Ui, moment: &Moment) {
    let sizes = &ui.theme.sizes;
    let middle = field.centre() + vec2(0.0, 14.0 * (1.0 - ease::out(moment.seconds - at)));
    let (heading, line) = (lettering(sizes.huge), lettering(sizes.heading).within(field.size.x - 24.0));
    let [above, below] = [-56.0, 14.0].map(|down| middle + vec2(0.0, down));
    let next = if caught >= goal {
        ui.canvas.text("Level passed", above, heading.down_to(MINT));
        ui.canvas.text(format_args!("+{} to your total", Grouped(caught.into())), below, line);
        "Click or press Enter to go on"
    } else {
        ui.canvas.text("Not quite", above, heading.down_to(ui.theme.colours.warning));
        ui.canvas.text(
            format_args!("You caught {}, and needed {}", Grouped(caught.into()), Grouped(goal.into())),
            below,
            line,
        );
        "Click or press Enter to try again"
    };
    if moment.is_person {
        ui.canvas.text(next, middle + vec2(0.0, 74.0), lettering(sizes.body).coloured(SHINE));
    }
}
