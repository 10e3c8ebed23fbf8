//! Score, turns, items and the brothers: beside the field in a wide window, above and below it in a tall one.

use glam::{Vec2, vec2};

use super::art::{Place, badge, difficulty_name, item_name, toy_number};
use super::barrel::NEXT_OFFSET;
use super::{Brother, BrotherMood, DingleView, Figure, HURRY_TICKS, LONG_AGO};
use crate::base::{Rect, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::engine::controls::Key;
use crate::game_api::shooting::pair_hints;
use crate::game_api::{DrawContext, RoundParts};
use crate::games::dingle::rules::{Field, Item, POPS_AN_ITEM, SLOT_KEYS, SLOTS};
use crate::sim::round::{Action, RoundState, TICKS_PER_SECOND};
use crate::ui::{Align, Builder, Node, Text, Ui, msg};

const COLUMN_WIDTH: f32 = 286.0;
const CELEBRATION_SECONDS: f32 = 1.8;

pub fn view<'a>(
    view: &'a DingleView,
    field: &'a Field,
    ui: Ui<'a, Action>,
    context: DrawContext<'a>,
    parts: RoundParts<'a>,
) -> Node<'a> {
    let tip = (!context.level.tip.is_empty() && field.progress.is_some()).then(|| tip_panel(&ui, context));
    // Missions have sliders, or the Grumble, where the hint would otherwise be.
    let hint_y = if field.progress.is_some() { 0.76 } else { 0.67 };
    let hint = (field.barrels.len() == 1 && view.barrels[0].fired_at == LONG_AGO)
        .then(|| key_hint(&ui, solo_keys(&ui), context).inside(0.5, hint_y));
    let swap = (field.can_swap && context.is_person).then(|| swap_button(field, ui));
    let board = parts.field.child(parts.tag.inside(0.0, 0.88)).children(swap).children(hint);
    let has_fired = view.barrels.each_ref().map(|barrel| field.barrels.len() == 1 || barrel.fired_at > LONG_AGO);
    let board = board.children(pair_hints(&ui, has_fired, context));
    let (score, items) = (score_panel(view, field, &ui, context), item_panel(view, field, ui, context));
    let [pip, bo] = Brother::BOTH.map(|brother| {
        let (mood, height) = (mood_of(brother, view, field, context.seconds), ui.viewport.pick(250_f32, 128.0));
        let seconds = context.decoration_seconds();
        ui.scene(move |painter, area| {
            Figure::new(brother, mood, area.at(0.5, 0.98), height.min(area.size.y.max(128.0)), seconds)
                .draw(painter.canvas)
        })
        .grow()
    });
    if ui.viewport.is_wide {
        let room = ui.viewport.area.size - vec2(2.0 * (COLUMN_WIDTH + 42.0), 48.0);
        let board = board.size(Rect::new(Vec2::ZERO, room.with_y(room.y.min(820.0))).fit(field.size()).size);
        let side = || ui.column().gap(14.0).width(COLUMN_WIDTH);
        let left = side().child(score).children(parts.mission).child(pip);
        let right = side().child(parts.pause_button.align_self(Align::End)).child(items).children(tip).child(bo);
        let row = ui.row().gap(30.0).padding_xy(0.0, 14.0).justify(Align::Centre);
        return row.child(left).child(board.centred()).child(right);
    }
    let top = ui.row().gap(10.0).child(score.share(1.0)).child(parts.pause_button);
    let bottom = ui.row().gap(0.0).child(pip).child(items.width(COLUMN_WIDTH + 10.0)).child(bo);
    let column = ui.column().gap(9.0).up_to_width(524.0).max_height(1024.0).grow();
    let column = column
        .child(top)
        .children(parts.mission)
        .child(ui.column().grow().child(board.margin(13.0).fit(field.size())))
        .child(bottom);
    ui.column().padding(8.0).justify(Align::Centre).child(column)
}

fn tip_panel<'a>(ui: &Builder<'a>, context: DrawContext<'a>) -> Node<'a> {
    let tip = ui.paragraph(Text::Authored(&context.level.tip), ui.theme.body().scaled(0.9).centred());
    ui.column().panel().padding(12.0).child(tip.max_height(130.0))
}

/// It lies over the next ball, and shows the key that does the same.
fn swap_button<'a>(field: &Field, ui: Ui<'a, Action>) -> Node<'a> {
    let area = Rect::around(field.barrels[0].cannon.pivot + NEXT_OFFSET - vec2(0.2, 0.1), vec2(1.7, 1.35));
    let button = ui.column().child(ui.key_cap(Key::Action(Action::Swap), 22.0).pin(0.0, 0.55));
    ui.pressable(button, "swap", Action::Swap, msg!("dingle-swap")).pointer_only().part(area, field.size())
}

/// How one person aims and shoots with the device in use.
fn solo_keys(ui: &Builder) -> Text<'static> {
    ui.prompts.pick(msg!("dingle-hint-pointer"), msg!("dingle-hint-keys"))
}

/// A line on the keys, which fades in for a person once the round has begun.
pub fn key_hint<'a>(ui: &Builder<'a>, keys: Text, context: DrawContext) -> Node<'a> {
    let opacity = (-0.6 - context.intro_seconds_left).min(0.25) * 3.6;
    let hint = ui.hint(keys, ui.theme.body().centred()).panel().padding_xy(12.0, 9.0).margin(6.0);
    hint.faded(opacity).shown(context.is_person)
}

/// Bo celebrates each new item, and Pip a long streak.
pub fn mood_of(brother: Brother, view: &DingleView, field: &Field, now: f32) -> BrotherMood {
    let pleased_at = match brother {
        Brother::Bo => view.won_at.into_iter().fold(LONG_AGO, f32::max),
        Brother::Pip if field.streak >= 2 => view.praised_at,
        Brother::Pip => LONG_AGO,
    };
    let is_near_the_line = field.lowest_y().is_some_and(|lowest| lowest > field.losing_y() - 1.8);
    let seat = (brother as usize).min(field.barrels.len() - 1);
    let is_hurried = field.barrels[seat].fuse_ticks <= HURRY_TICKS || now - view.barrels[seat].blew_at < 1.0;
    match field.state {
        _ if field.has_won() => BrotherMood::Cheering,
        RoundState::Lost => BrotherMood::Sad,
        _ if now - pleased_at < CELEBRATION_SECONDS => BrotherMood::Cheering,
        _ if is_near_the_line || is_hurried => BrotherMood::Worried,
        _ => BrotherMood::Idle,
    }
}

fn score_panel<'a>(view: &DingleView, field: &Field, ui: &Builder<'a>, context: DrawContext<'a>) -> Node<'a> {
    let (theme, difficulty) = (ui.theme, difficulty_name(field.difficulty));
    let name = Text::Authored(&context.level.name);
    let heading = if !field.is_classic() {
        ui.readout(name, theme.label().centred())
    } else if ui.viewport.is_wide {
        let place =
            msg!("dingle-difficulty-and-place", difficulty = difficulty, place = Place::of(field.difficulty).name);
        let name = ui.readout(name, theme.label().centred());
        ui.column().gap(2.0).child(name).child(ui.label(place, theme.small().centred()))
    } else {
        let name = ui.readout(name, theme.label()).grow();
        ui.row().padding_xy(8.0, 0.0).child(name).child(ui.label(difficulty, theme.small().right()))
    };
    let degree = field.streak.checked_sub(1).map(|index| index.min(2) as usize);
    let swell = ease::overshoot((context.seconds - view.praised_at) / 0.25);
    let praise = ui.scene(move |painter, area| {
        let area = Rect::around(area.centre(), area.grown(6.0).fit(vec2(3.6, 1.0)).size * swell);
        degree.into_iter().for_each(|degree| super::art::praise(painter, degree, area, -0.08));
    });
    let points = ui.column().gap(0.0).share(1.15).child(ui.label(msg!("dingle-score"), theme.small()));
    let points = points.child(toy_number(ui, view.shown_score as i64, 0.0).height((42.0, 32.0)));
    let (counted, count) =
        field.endless_rows().map_or((msg!("dingle-turns"), field.turns), |rows| (msg!("endless-rows"), rows));
    let turns = ui.along().gap(0.0).well().padding_xy(10.0, (8.0, 4.0)).min_width(92.0);
    let turns = turns.child(ui.label(counted, theme.small()));
    let turns = turns.child(toy_number(ui, count.into(), ui.viewport.pick(1.0, 0.0)).height((38.0, 32.0)).grow());
    let score = ui.row().gap(8.0).well().padding_xy(10.0, (6.0, 4.0)).grow().child(points).child(praise.share(1.0));
    // A mission ranks by score alone, and its own display counts the shots.
    let figures = ui.across().gap(8.0).child(score).child(turns.shown(field.progress.is_none()));
    ui.column().panel().padding((14.0, 10.0)).gap((10.0, 2.0)).child(heading).child(figures)
}

/// What the map will do after the coming shot, if it will do anything.
fn warning(field: &Field) -> Option<Text<'static>> {
    let countdowns = [
        (field.shots_to_drop(), msg!("dingle-ceiling-drops-next")),
        (field.shots_to_row(), msg!("dingle-new-row-next")),
        (field.shots_to_sneeze(), msg!("dingle-sneeze-next")),
    ];
    countdowns.into_iter().find(|&(shots, _)| shots == Some(1)).map(|(_, warning)| warning)
}

/// What the map will do later, or else how items are won.
fn outlook(field: &Field) -> Text<'static> {
    match (field.shots_to_drop(), field.shots_to_row(), field.ticks_to_row()) {
        (Some(shots), ..) => msg!("dingle-ceiling-drops-in", shots = shots),
        (_, Some(shots), _) => msg!("dingle-new-row-in", shots = shots),
        (.., Some(ticks)) => msg!("dingle-new-row-in-seconds", seconds = ticks.div_ceil(TICKS_PER_SECOND)),
        _ if !field.is_classic() => msg!("dingle-items-hint-mission", pops = POPS_AN_ITEM),
        _ => msg!("dingle-items-hint"),
    }
}

fn item_panel<'a>(view: &DingleView, field: &Field, ui: Ui<'a, Action>, context: DrawContext<'a>) -> Node<'a> {
    let (theme, colours, armed) = (ui.theme, &ui.theme.colours, field.items.armed_item());
    let heading = armed.map_or(msg!("dingle-items"), |item| msg!("dingle-armed", item = item_name(item)));
    let (advice, colour) = match (warning(field), armed) {
        (Some(warning), _) => (warning, colours.warning),
        (None, Some(Item::Chameleon)) => (msg!("dingle-chameleon-armed"), colours.focus),
        (None, Some(Item::Burst)) => (msg!("dingle-burst-armed"), colours.focus),
        (None, Some(Item::Flame)) => (msg!("dingle-flame-armed"), colours.focus),
        (None, None) if field.barrels.len() > 1 && field.items.slots.iter().any(Option::is_some) => {
            (msg!("dingle-pair-items"), colours.focus)
        }
        (None, None) => (outlook(field), colours.muted),
    };
    ui.column()
        .panel()
        .padding_edges([10.0, 10.0, 10.0, 8.0])
        .gap(8.0)
        .child(ui.readout(heading, theme.label().centred()).wide_only())
        .child(
            ui.grid(SLOTS)
                .gap(4.0)
                .height(62.0)
                .children((0..SLOTS).map(|index| slot(view, field, index, ui, context))),
        )
        .child(ui.readout(advice, theme.small().coloured(colour).centred()))
}

fn slot<'a>(view: &DingleView, field: &Field, index: usize, ui: Ui<'a, Action>, context: DrawContext) -> Node<'a> {
    let (colours, action, since_won) = (&ui.theme.colours, SLOT_KEYS[index], context.seconds - view.won_at[index]);
    let (item, is_armed) = (field.items.slots[index], field.items.armed == Some(index));
    let slot = ui.column().well().paint(move |painter, area| {
        let Some(item) = item else { return };
        if is_armed || painter.state.is_hovered {
            painter.canvas.shape(Shape::rounded(area, 14.0, colours.button[0].faded(0.7)));
            painter.canvas.shape(Shape::rounded(area, 14.0, colours.focus.faded(f32::from(is_armed))).outline(3.0));
        }
        painter.canvas.shape(Shape::glow(area.centre(), 70.0, colours.accent.faded((1.0 - since_won).max(0.0))));
        let swell = ease::overshoot(since_won / 0.3) * (1.6 - 0.6 * ease::out(since_won / 0.9));
        painter.canvas.sprite(Sprite::square(badge(item), area.at(0.5, 0.41), 44.0).scaled(swell));
    });
    let slot = slot.child(ui.key_cap(Key::Action(action), 20.0).pin(0.5, 0.9).shown(field.barrels.len() == 1));
    let label = item.map_or(msg!("dingle-empty-slot"), item_name);
    if context.is_person { ui.pressable(slot, action.name(), action, label).pointer_only() } else { slot }
}
