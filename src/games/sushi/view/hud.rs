//! Score, steps or time, the pet and the props: above and below the board in a tall window, round it in a wide one.

use glam::{Vec2, vec2};

use super::art::{Face, GOLD, LACQUER, PetPose, draw_tray};
use super::{HURRY_SECONDS, SushiView};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::game_api::DrawContext;
use crate::games::sushi::rules::{Block, MAX_COMBO, Prop, SLICE_TICKS, Skill, Sushi, SushiPhase, TutorialStep};
use crate::sim::round::{Action, Rules, State, TICK_SECONDS, TICKS_PER_SECOND};
use crate::ui::{Behaviour, Ui, Viewport};

pub struct SushiLayout {
    pub field: Rect,
    pub pause_button: Rect,
    /// Where a lesson's words go, in place of the next two.
    pub note: Rect,
    score: Rect,
    allowance: Rect,
    pet: Rect,
    props: Rect,
}

impl SushiLayout {
    pub fn new(view: &Viewport) -> Self {
        let board = vec2(9.0, 7.0);
        if view.is_wide {
            let mut column = Rect::around(view.area.centre() + vec2(0.0, 14.0), vec2(648.0, 650.0));
            let (field, props) = (column.cut_top(504.0, 28.0), Rect::around(column.centre(), vec2(520.0, 112.0)));
            let side = |x: f32| Rect::xywh(x, field.min.y - 11.0, 200.0, 526.0);
            let (mut left, mut right) = (side(field.min.x - 226.0), side(field.max().x + 26.0));
            let note = left.cut_top(356.0, 0.0);
            let (score, allowance) = (note.cell(1, 2, 12.0, 0), note.cell(1, 2, 12.0, 1));
            let pause_button = right.cut_top(56.0, 0.0).cut_right(60.0, 0.0);
            return Self { field, pause_button, note, score, allowance, pet: right.cut_bottom(240.0, 0.0), props };
        }
        let mut column = Rect::around(view.area.centre(), vec2(522.0, view.area.size.y.min(1000.0) - 24.0));
        let mut note = column.cut_top(128.0, 6.0);
        let pause_button = note.cut_right(60.0, 10.0).cut_top(56.0, 0.0);
        let mut score = note;
        let allowance = score.cut_right(150.0, 10.0);
        let props = column.cut_bottom(112.0, 30.0);
        let field = column.cut_bottom(392.0, 30.0).fit(board);
        Self {
            field,
            pause_button,
            note,
            score,
            allowance,
            pet: Rect::around(column.centre(), vec2(200.0, column.size.y.min(230.0))),
            props,
        }
    }
}

pub fn draw(view: &SushiView, sushi: &Sushi, layout: &SushiLayout, ui: &mut Ui, moment: &DrawContext) {
    if sushi.stage().lesson.is_none() {
        draw_score(view, sushi, layout.score, ui, moment);
        draw_allowance(view, sushi, layout.allowance, ui, moment);
    }
    draw_pet(view, sushi, layout.pet, ui, moment);
    for (prop, area) in Prop::ALL.into_iter().zip(layout.props.columns::<4>(12.0)) {
        draw_prop(prop, sushi, area, ui, moment);
    }
    let place = ui.view.pick(layout.pet.at(0.5, 0.0) - vec2(0.0, 110.0), layout.pet.at(1.0, 0.55) + vec2(74.0, 0.0));
    draw_combo(view, sushi, place, ui, moment);
    let first = ui.view.pick(layout.note.at(0.13, 1.0) + vec2(0.0, 36.0), layout.pet.at(0.0, 0.85) - vec2(138.0, 0.0));
    for (index, skill) in Skill::ALL.into_iter().filter(|&skill| sushi.loadout.has(skill)).enumerate() {
        ui.icon(skill.label().sprite, first + vec2(ui.view.pick(49.0, 40.0) * index as f32, 0.0), 44.0, Colour::WHITE);
    }
}

fn draw_score(view: &SushiView, sushi: &Sushi, area: Rect, ui: &mut Ui, moment: &DrawContext) {
    let theme = ui.theme;
    draw_tray(ui.canvas, area, 2.5);
    let (inside, score) = (area.grown(-14.0), view.shown_score as i64);
    let (heading, small) = (
        theme.body().coloured(GOLD[0]).centred().within(inside.size.x),
        theme.small().coloured(theme.colours.text).centred(),
    );
    ui.canvas.text(score, inside.at(0.5, 0.42), theme.gilded(theme.sizes.title).centred().within(inside.size.x));
    let (bar, line) = (Rect::around(inside.at(0.5, 0.73), vec2(inside.size.x, 10.0)), inside.at(0.5, 0.95));
    if sushi.ticks_left.is_some() {
        ui.canvas.text(&moment.level.name, inside.at(0.5, 0.08), heading);
        let Some(best) = moment.best else { return ui.canvas.text("No best yet", line, small) };
        ui.meter(bar, score as f32 / best.max(1) as f32);
        return ui.canvas.text(format_args!("Best {best}"), line, small);
    }
    ui.canvas.text(
        format_args!("Level {} of {}", sushi.stage_index() + 1, sushi.design.stages.len()),
        inside.at(0.5, 0.08),
        heading,
    );
    let from = sushi.banked_score().min(sushi.target - 1);
    ui.meter(bar, (score - from) as f32 / (sushi.target - from) as f32);
    if sushi.score >= sushi.target {
        ui.canvas.text("Target reached", line, small.coloured(theme.colours.focus));
    } else {
        ui.canvas.text(format_args!("Target {}", sushi.target), line, small);
    }
}

/// The steps that are left, or the time.
fn draw_allowance(view: &SushiView, sushi: &Sushi, area: Rect, ui: &mut Ui, moment: &DrawContext) {
    let theme = ui.theme;
    draw_tray(ui.canvas, area, 2.5);
    let seconds = sushi.ticks_left.map(|ticks| ticks.div_ceil(TICKS_PER_SECOND));
    let (label, left, few) = seconds.map_or(("Steps", sushi.steps_left, 3), |seconds| ("Time", seconds, HURRY_SECONDS));
    let (inside, colour) = (area.grown(-14.0), if left <= few { theme.colours.warning } else { theme.colours.text });
    ui.canvas.text(label, inside.at(0.5, 0.08), theme.body().coloured(GOLD[0]).centred());
    ui.canvas.text(
        left,
        inside.at(0.5, if seconds.is_some() { 0.5 } else { 0.6 }),
        theme.gilded(theme.sizes.huge * 0.9).coloured(colour).centred(),
    );
    let Some((ticks, whole)) = sushi.ticks_left.zip(sushi.design.seconds) else { return };
    ui.meter(Rect::around(inside.at(0.5, 0.9), vec2(inside.size.x, 16.0)), ticks as f32 * TICK_SECONDS / whole);
    let since = moment.seconds - view.time_gained_at;
    if since < 1.2 {
        let style = theme.gilded(theme.sizes.heading).coloured(theme.colours.focus).centred();
        ui.canvas.text("+6", inside.at(0.95, 0.55 - 0.3 * ease::out(since)), style);
    }
}

fn draw_combo(view: &SushiView, sushi: &Sushi, at: Vec2, ui: &mut Ui, moment: &DrawContext) {
    let Some((steps @ 1.., ticks)) = sushi.combo.filter(|_| sushi.phase == SushiPhase::Playing) else { return };
    let (theme, swell) = (ui.theme, 1.35 - 0.35 * ease::out((moment.seconds - view.combo_at) / 0.25));
    draw_tray(ui.canvas, Rect::around(at, vec2(136.0, 108.0)), 2.0);
    ui.canvas.text(format_args!("Combo {steps}"), at - vec2(0.0, 32.0), theme.body().centred());
    let tenths = 10 + steps.min(MAX_COMBO);
    ui.canvas.text(
        format_args!("×{}.{}", tenths / 10, tenths % 10),
        at + vec2(0.0, 3.0),
        theme.gilded(theme.sizes.title * swell).centred(),
    );
    ui.meter(Rect::around(at + vec2(0.0, 38.0), vec2(104.0, 7.0)), ticks as f32 / sushi.combo_ticks() as f32);
}

fn draw_pet(view: &SushiView, sushi: &Sushi, mut area: Rect, ui: &mut Ui, moment: &DrawContext) {
    let (loadout, theme, now) = (&sushi.loadout, ui.theme, moment.seconds);
    let Some(pet) = loadout.pet else { return };
    if moment.is_person {
        ui.control(Action::Item5.name(), area, Behaviour::PointerButton);
    }
    let pose = match sushi.status(0).state {
        State::Lost => PetPose::Sad,
        _ if sushi.phase == SushiPhase::Offer => PetPose::Sad,
        _ if now - view.pet_acted_at < 1.0 => PetPose::Acting,
        State::Playing if now - view.pet_fed_at > 0.9 && !loadout.is_pet_ready() => PetPose::Idle,
        _ => PetPose::Happy,
    };
    let mut plaque = area.cut_bottom(36.0, -4.0);
    if loadout.is_pet_ready() {
        ui.canvas.shape(Shape::glow(
            area.centre(),
            170.0,
            GOLD[0].faded(0.7 + 0.2 * ease::wave(moment.decoration_seconds())),
        ));
    }
    pet.draw(pose, area, moment.decoration_seconds(), ui.canvas);
    draw_tray(ui.canvas, plaque, 2.0);
    if loadout.is_pet_ready() {
        return ui.hint(
            ui.prompts.pick("Ready! Click it", "Ready! {item5}"),
            plaque.centre(),
            theme.body().coloured(theme.colours.focus).centred(),
        );
    }
    ui.icon(
        Block::Sushi(loadout.favourite).sprite(Face::Calm),
        plaque.cut_left(44.0, 0.0).centre(),
        30.0,
        Colour::WHITE,
    );
    ui.meter(
        Rect::around(plaque.centre() - vec2(6.0, 0.0), vec2(plaque.size.x - 18.0, 12.0)),
        loadout.eaten as f32 / loadout.appetite as f32,
    );
}

fn draw_prop(prop: Prop, sushi: &Sushi, area: Rect, ui: &mut Ui, moment: &DrawContext) {
    let (theme, holster) = (ui.theme, sushi.loadout.props[prop as usize]);
    let mood = if moment.is_person {
        ui.control(prop.key().name(), area, Behaviour::PointerButton)
    } else {
        Default::default()
    };
    let area = area.moved(vec2(0.0, if mood.pressed.is_some() { 3.0 } else { 0.0 }));
    if sushi.stage().lesson == Some(TutorialStep::Prop) && holster.is_ready() {
        ui.canvas.shape(Shape::glow(
            area.centre(),
            150.0,
            GOLD[0].faded(0.8 + 0.2 * ease::wave(moment.decoration_seconds())),
        ));
    }
    draw_tray(ui.canvas, area, 2.5);
    let tint = if holster.is_ready() { Colour::WHITE } else { Colour::hex(0x9c8fa6).faded(0.6) };
    let icon = Sprite::square(prop.label().sprite, area.at(0.5, 0.43), 76.0).tinted(tint);
    ui.canvas.sprite(icon.swollen(if mood.hovered && holster.is_ready() { 1.1 } else { 1.0 }));
    ui.prompt(["item1", "item2", "item3", "item4"][prop as usize], area.min + vec2(18.0, 17.0), 20.0);
    let foot = Rect::around(area.at(0.5, 0.86), vec2(area.size.x - 28.0, 9.0));
    if prop == Prop::Slice && sushi.slice_ticks > 0 {
        ui.meter(foot, sushi.slice_ticks as f32 / SLICE_TICKS as f32);
    } else if holster.ticks_to_ready > 0 {
        ui.meter(foot, 1.0 - holster.ticks_to_ready as f32 / holster.cooldown_ticks.max(1) as f32);
        let seconds = holster.ticks_to_ready.div_ceil(TICKS_PER_SECOND);
        ui.canvas.text(seconds, area.at(0.5, 0.43), theme.gilded(theme.sizes.heading).centred());
    } else {
        let name = if prop == Prop::Bang { "Bang" } else { prop.label().title };
        ui.canvas.text(
            name,
            foot.centre(),
            theme.small().coloured(theme.colours.text).centred().within(area.size.x - 16.0),
        );
    }
    let badge = area.at(1.0, 0.0) + vec2(-12.0, 8.0);
    let fill = if holster.stock > 0 { theme.colours.danger } else { LACQUER };
    ui.canvas.shape(Shape::circle(badge, 18.0, GOLD[0]));
    ui.canvas.shape(Shape::circle(badge, 16.0, fill[0]).down_to(fill[1]));
    ui.canvas.text(holster.stock.min(99), badge, theme.body().centred());
}
