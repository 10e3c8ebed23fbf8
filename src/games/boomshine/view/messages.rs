//! The words that fade in and out over the field: a stage's task, hints, and how a chain went.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{BoomshineView, FADE_SECONDS, MINT, PALE, SHINE, StageReport, lettering};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::Shape;
use crate::game_api::DrawContext;
use crate::games::boomshine::rules::{Boomshine, BoomshinePhase};
use crate::sim::level::Limit;
use crate::sim::physics::heading;
use crate::sim::round::{Rules, TICK_SECONDS};
use crate::ui::{Builder, Node, Painter, Text, msg};

const RING_RADIUS: f32 = 98.0;
const MAX_BEADS: u32 = 40;
const BEAD_COLOURS: [Colour; 4] =
    [Colour::hex(0xff8fb8), Colour::hex(0xffd98a), Colour::hex(0x8ff0c8), Colour::hex(0x9cc4ff)];
const TASK_SECONDS: f32 = 2.4;

/// Covers the field. Nothing in it is in a flow, so that words which appear in mid-round need no new layout.
pub fn view<'a>(view: &BoomshineView, rules: &Boomshine, ui: &Builder<'a>, context: DrawContext) -> Node<'a> {
    let (now, is_trying) = (context.seconds, view.ended_at.is_none());
    let pond = rules.pond();
    let since = |time: Option<f32>| time.map_or(f32::MIN, |time| now - time);
    let (since_began, since_ignited) = (now - view.began_at, since(view.ignited_at));

    let task =
        fading(task(rules, view.is_starlit, ui), since_began - 0.2, since_ignited.max(since_began - TASK_SECONDS));
    let blast_hint = hint(how_to_blast(rules, ui), ui);
    let blast_hint = fading(blast_hint, since_began - 1.0, since_ignited);
    let hurry_hint = hint(ui.prompts.pick(msg!("boomshine-hurry-pointer"), msg!("boomshine-hurry-keys")), ui);
    let since_the_click = (pond.ticks - pond.chain.clicked_at) as f32 * TICK_SECONDS;
    let hurry_hint = fading(hurry_hint, since_the_click - FADE_SECONDS, 2.0 * since(view.ended_at).max(0.0));
    // A mission has many chains, and says it only during the first.
    let is_first_chain = rules.progress().is_none_or(|progress| progress.used(Limit::Clicks) == pond.chain.clicks);
    let can_hurry = pond.chain.clicks == pond.stage.chain_clicks && is_first_chain;
    let report = view.report.filter(|_| rules.phase() != BoomshinePhase::End).map(|report| {
        let since_dismissed = if is_trying { 2.0 * since_began } else { 0.0 };
        fading(stage_report(report, ui, context), now - report.at, since_dismissed)
    });
    ui.column()
        .cover()
        .child(task.shown(is_trying && (rules.mission().is_none() || rules.stage_index() > 0)))
        .child(blast_hint.shown(context.is_person && is_trying && rules.stage_index() == 0))
        .child(hurry_hint.shown(context.is_person && can_hurry))
        .children(report)
}

/// `node` as it is when it began to appear, and to go, so many seconds ago.
fn fading(node: Node, since_shown: f32, since_hidden: f32) -> Node {
    let opacity = (since_shown / FADE_SECONDS).min(1.0 - since_hidden / FADE_SECONDS);
    node.faded(opacity).shown(opacity > 0.0)
}

/// Places a line across its parent, `below` the height that is the share `down` of the parent's.
fn line_at(line: Node, down: f32, below: f32) -> Node {
    line.place(move |parent| Rect::around(parent.at(0.5, down) + vec2(0.0, below), vec2(parent.size.x - 20.0, 40.0)))
}

fn hint<'a>(words: Text, ui: &Builder<'a>) -> Node<'a> {
    line_at(ui.hint(words, lettering(ui.theme.sizes.body).coloured(SHINE)), 0.92, 0.0)
}

fn how_to_blast(rules: &Boomshine, ui: &Builder) -> Text<'static> {
    let stage = &rules.pond().stage;
    if stage.herd_seconds > 0.0 {
        ui.prompts.pick(msg!("boomshine-herd-pointer"), msg!("boomshine-herd-keys"))
    } else if stage.is_wave || stage.chain_clicks > 1 {
        ui.prompts.pick(msg!("boomshine-chain-pointer"), msg!("boomshine-chain-keys"))
    } else {
        ui.prompts.pick(msg!("boomshine-hint-click"), msg!("boomshine-hint-keys"))
    }
}

fn task<'a>(rules: &Boomshine, is_below_figures: bool, ui: &Builder<'a>) -> Node<'a> {
    let (stage, sizes) = (&rules.pond().stage, &ui.theme.sizes);
    let level = match (stage.is_wave, rules.stage_index() + 1) {
        (false, level) => msg!("boomshine-level", level = level),
        (true, wave) if stage.boss_moves.is_empty() => msg!("boomshine-wave", wave = wave),
        (true, phase) => msg!("boomshine-phase", phase = phase),
    };
    let down = if is_below_figures { 0.29 } else { 0.2 };
    let task = msg!("boomshine-task", goal = stage.goal, circles = stage.item_count());
    ui.column()
        .cover()
        .child(line_at(ui.readout(level, lettering(sizes.title * 1.2).down_to(SHINE)), down, 0.0))
        .child(line_at(ui.readout(task, lettering(sizes.label)), down, 50.0).shown(!stage.is_wave))
}

/// A ring of beads fills as far as the chain went towards its goal.
fn stage_report<'a>(report: StageReport, ui: &Builder<'a>, context: DrawContext) -> Node<'a> {
    let (sizes, age, has_passed) = (&ui.theme.sizes, context.seconds - report.at, report.has_passed);
    let (tint, counted) = (if has_passed { MINT } else { ui.theme.colours.warning }, ease::out(age / 0.7));
    let (headline, way_on) = match has_passed {
        true => {
            (msg!("boomshine-passed"), ui.prompts.pick(msg!("boomshine-go-on-pointer"), msg!("boomshine-go-on-keys")))
        }
        false => {
            let why = if report.has_missed { msg!("boomshine-startled") } else { msg!("boomshine-missed") };
            (why, ui.prompts.pick(msg!("boomshine-repeat-pointer"), msg!("boomshine-repeat-keys")))
        }
    };
    let ring = ui.scene(move |painter, field| {
        let middle = field.centre();
        painter.canvas.shape(Shape::circle(middle, 150.0, painter.theme.colours.well.faded(0.75)).blurred(50.0));
        painter.canvas.shape(Shape::glow(middle, 230.0, tint.faded(if has_passed { 0.24 } else { 0.1 } * counted)));
        let share = counted * (report.caught as f32 / report.goal as f32).min(1.0);
        paint_beads(painter, middle, report.goal.clamp(1, MAX_BEADS), share);
        // A crowd's count is too long for the largest type.
        let size = if report.caught.max(report.goal) < 10_000 { sizes.huge } else { sizes.title * 0.85 };
        let (number, needed) = (lettering(size).down_to(tint), lettering(sizes.body).coloured(SHINE));
        let caught = (report.caught as f32 * counted).round() as i64;
        painter.text(caught, middle - vec2(0.0, 14.0), number.within(RING_RADIUS * 1.65));
        let goal = msg!("boomshine-needed", goal = report.goal);
        painter.text(goal, middle + vec2(0.0, 38.0), needed.within(RING_RADIUS * 1.4));
    });
    let headline = ui.readout(headline, lettering(sizes.title * 1.15).down_to(tint));
    let way_on = ui.hint(way_on, lettering(sizes.label).coloured(SHINE));
    ring.cover()
        .moved(vec2(0.0, 14.0 * (1.0 - ease::out(age))))
        .child(line_at(headline, 0.5, -RING_RADIUS - 62.0))
        .child(line_at(way_on, 0.5, RING_RADIUS + 50.0).shown(context.is_person))
}

fn paint_beads(painter: &mut Painter, middle: Vec2, beads: u32, lit_share: f32) {
    let (canvas, radius) = (&mut *painter.canvas, (RING_RADIUS * 2.5 / beads as f32).min(17.0));
    canvas.shape(Shape::circle(middle, RING_RADIUS + 1.0, SHINE.faded(0.25)).outline(2.0));
    for bead in 0..beads {
        let centre = middle + heading(TAU * bead as f32 / beads as f32) * RING_RADIUS;
        let fill = (lit_share * beads as f32 - bead as f32).clamp(0.0, 1.0);
        let colour = BEAD_COLOURS[bead as usize % BEAD_COLOURS.len()];
        canvas.shape(Shape::circle(centre, radius, painter.theme.colours.well));
        canvas.shape(Shape::circle(centre, radius, SHINE.faded(0.45)).outline(1.5));
        canvas.shape(Shape::glow(centre, radius * 3.0, colour.faded(0.45 * fill)));
        canvas.shape(Shape::circle(centre, radius * fill, PALE.mix(colour, 0.5)).down_to(colour));
    }
}
