//! Score, turns, items and the brothers: beside the field in a wide window, above and below it in a tall one.

use glam::{Vec2, vec2};

use super::art::{Place, badge, draw_number};
use super::{Brother, BrotherMood, DingleView, Figure, HURRY_TICKS, LONG_AGO};
use crate::base::{Rect, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::game_api::DrawContext;
use crate::games::dingle::rules::{Field, LOSING_Y, SLOT_KEYS, SLOTS};
use crate::sim::round::State;
use crate::ui::{Behaviour, Ui, Viewport};

const COLUMN_WIDTH: f32 = 286.0;
const PRAISE: [&str; 3] = ["dingle/good", "dingle/great", "dingle/excellent"];
const CELEBRATION_SECONDS: f32 = 1.8;

pub struct DingleLayout {
    pub field: Rect,
    pub pause_button: Rect,
    score: Rect,
    items: Rect,
    /// Where Pip and Bo stand, and how high.
    feet: [Vec2; 2],
    height: f32,
}

impl DingleLayout {
    pub fn new(view: &Viewport, field: Vec2) -> Self {
        if view.is_wide {
            let room = vec2(view.area.size.x - 2.0 * (COLUMN_WIDTH + 42.0), (view.area.size.y - 48.0).min(820.0));
            let field = Rect::around(view.area.centre(), room).fit(field);
            let top = view.area.centre().y - room.y / 2.0 - 10.0;
            let (left, right) = (field.min.x - 30.0 - COLUMN_WIDTH, field.max().x + 30.0);
            let ground = view.area.max().y - 26.0;
            return Self {
                field,
                pause_button: Rect::xywh(right + COLUMN_WIDTH - 60.0, top, 60.0, 56.0),
                score: Rect::xywh(left, top, COLUMN_WIDTH, 230.0),
                items: Rect::xywh(right, top + 70.0, COLUMN_WIDTH, 160.0),
                feet: [left + COLUMN_WIDTH * 0.58, right + COLUMN_WIDTH * 0.45].map(|x| vec2(x, ground)),
                height: 250.0,
            };
        }
        let mut column = Rect::around(view.area.centre(), vec2(524.0, view.area.size.y.min(1040.0) - 16.0));
        let mut score = column.cut_top(112.0, 22.0);
        let pause_button = score.cut_right(60.0, 10.0).cut_top(56.0, 0.0);
        let bottom = column.cut_bottom(112.0, 22.0);
        let field = Rect::around(column.centre(), column.size - vec2(26.0, 0.0)).fit(field);
        let items = Rect::around(bottom.centre(), vec2(COLUMN_WIDTH + 10.0, 106.0));
        Self { field, pause_button, score, items, feet: [bottom.at(0.1, 0.98), bottom.at(0.89, 0.98)], height: 128.0 }
    }
}

pub fn draw(view: &DingleView, field: &Field, ui: &mut Ui, moment: &DrawContext) {
    let layout = DingleLayout::new(&ui.view, field.size());
    draw_score(view, field, layout.score, ui, moment);
    draw_items(view, field, layout.items, ui, moment);
    for (brother, feet) in [Brother::Pip, Brother::Bo].into_iter().zip(layout.feet) {
        let mood = mood_of(brother, view, field, moment.seconds);
        Figure::new(brother, mood, feet, layout.height, moment.decoration_seconds()).draw(ui.canvas);
    }
    if view.fired_at == LONG_AGO && moment.is_person && moment.intro_seconds_left < -0.6 {
        let area = Rect::around(layout.field.at(0.5, 0.66), vec2(380.0, 46.0));
        ui.with(ui.canvas.pen.faded((-0.6 - moment.intro_seconds_left).min(0.25) * 3.6), |ui| {
            ui.panel(area);
            let line =
                ui.prompts.pick("Point and click, or {left}{right} and {up}", "{left}{right} aim, {fire} shoots");
            ui.hint(line, area.centre(), ui.theme.body().centred().within(area.size.x - 20.0));
        });
    }
}

/// Bo celebrates each new item, and Pip a long streak.
pub fn mood_of(brother: Brother, view: &DingleView, field: &Field, now: f32) -> BrotherMood {
    let pleased_at = match brother {
        Brother::Bo => view.won_at.into_iter().fold(LONG_AGO, f32::max),
        Brother::Pip if field.streak >= 2 => view.praised_at,
        Brother::Pip => LONG_AGO,
    };
    let is_near_the_line = field.board.balls().any(|ball| ball.at.y + field.ceiling().y > LOSING_Y - 1.8);
    match field.state {
        State::Won => BrotherMood::Cheering,
        State::Lost => BrotherMood::Sad,
        _ if now - pleased_at < CELEBRATION_SECONDS => BrotherMood::Cheering,
        _ if is_near_the_line || field.fuse_ticks <= HURRY_TICKS || now - view.blew_at < 1.0 => BrotherMood::Worried,
        _ => BrotherMood::Idle,
    }
}

fn draw_score(view: &DingleView, field: &Field, panel: Rect, ui: &mut Ui, moment: &DrawContext) {
    let theme = ui.theme;
    ui.panel(panel);
    let mut inside = panel.grown(ui.view.pick(-14.0, -10.0));
    let name = inside.cut_top(ui.view.pick(34.0, 28.0), 4.0);
    let (mut score, mut turns) = if ui.view.is_wide {
        let place = format_args!("{}: {}", field.difficulty.title(), Place::of(field.difficulty).name);
        ui.canvas.text(&moment.level.name, name.centre(), theme.label().centred().within(name.size.x));
        ui.canvas.text(place, inside.cut_top(16.0, 12.0).centre(), theme.small().centred());
        (inside.cut_top(74.0, 8.0), inside)
    } else {
        ui.canvas.text(&moment.level.name, name.at(0.02, 0.5), theme.label().within(name.size.x * 0.7));
        ui.canvas.text(field.difficulty.title(), name.at(0.98, 0.5), theme.small().right());
        let turns = inside.cut_right(92.0, 8.0);
        (inside, turns)
    };
    ui.well(score);
    ui.well(turns);
    let praise = score.cut_right(score.size.x * 0.47, 0.0).grown(-3.0).fit(vec2(3.6, 1.0));
    score = score.grown(-8.0);
    ui.canvas.text("SCORE", score.cut_top(12.0, 4.0).at(0.02, 0.4), theme.small());
    draw_number(ui.canvas, view.shown_score as i64, score, 0.0);
    if let Some(word) = field.streak.checked_sub(1).map(|index| PRAISE[index.min(2) as usize]) {
        let swell = ease::overshoot((moment.seconds - view.praised_at) / 0.25);
        ui.canvas.sprite(Sprite::new(word, praise.grown(6.0).fit(vec2(3.6, 1.0))).swollen(swell).turned(-0.08));
    }
    turns = turns.grown(-8.0);
    let label = if ui.view.is_wide { turns.cut_left(80.0, 0.0) } else { turns.cut_top(12.0, 4.0) };
    ui.canvas.text("TURNS", label.at(0.04, ui.view.pick(0.5, 0.4)), theme.small());
    draw_number(ui.canvas, field.turns.into(), turns, ui.view.pick(1.0, 0.0));
}

fn draw_items(view: &DingleView, field: &Field, panel: Rect, ui: &mut Ui, moment: &DrawContext) {
    let (theme, colours) = (ui.theme, &ui.theme.colours);
    ui.panel(panel);
    let mut inside = panel.grown(-10.0);
    if ui.view.is_wide {
        let heading = match field.pouch.armed_item() {
            Some(item) => ["Chameleon armed", "Burst armed", "Flame armed"][item as usize],
            None => "Items",
        };
        ui.canvas.text(heading, inside.cut_top(34.0, 6.0).centre(), theme.label().centred());
    }
    let slots = inside.cut_top(62.0, 0.0);
    for (index, item) in field.pouch.slots.into_iter().enumerate() {
        let (slot, is_armed) = (slots.cell(SLOTS, 1, 4.0, index), field.pouch.armed == Some(index));
        let is_hovered =
            moment.is_person && ui.control(SLOT_KEYS[index].name(), slot, Behaviour::PointerButton).hovered;
        ui.well(slot);
        if is_armed || (is_hovered && item.is_some()) {
            ui.canvas.shape(Shape::rounded(slot, 14.0, colours.button[0].faded(0.7)));
            ui.canvas.shape(Shape::rounded(slot, 14.0, colours.focus.faded(f32::from(is_armed))).outline(3.0));
        }
        if let Some(item) = item {
            let since_won = moment.seconds - view.won_at[index];
            ui.canvas.shape(Shape::glow(slot.centre(), 70.0, colours.accent.faded((1.0 - since_won).max(0.0))));
            let swell = ease::overshoot(since_won / 0.3) * (1.6 - 0.6 * ease::out(since_won / 0.9));
            ui.canvas.sprite(Sprite::square(badge(item), slot.at(0.5, 0.41), 44.0).swollen(swell));
        }
        ui.prompt(SLOT_KEYS[index].name(), slot.at(0.5, 0.9), 20.0);
    }
    let (line, small) = (inside.at(0.5, 0.6), theme.small().centred().within(inside.size.x));
    let effects =
        ["It takes the best colour beside it", "It removes all that it touches", "It burns the row that it lands in"];
    match (field.pouch.armed_item(), field.shots_to_drop()) {
        (_, Some(1)) => ui.canvas.text("The ceiling drops after this shot!", line, small.coloured(colours.warning)),
        (Some(item), _) => ui.canvas.text(effects[item as usize], line, small.coloured(colours.focus)),
        (None, Some(shots)) => ui.canvas.text(format_args!("The ceiling drops in {shots} shots"), line, small),
        (None, None) => ui.canvas.text("Popping shots win items", line, small),
    }
}
