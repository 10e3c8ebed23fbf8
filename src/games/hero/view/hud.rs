//! Score, clock or mission, and next shots: beside the field in a wide window, above and below it in a tall one.

use glam::{Vec2, vec2};

use super::piece::Piece;
use super::tally::{bonus_label, cause_label};
use super::{HeroView, LONG_AGO, hurry_seconds, whole_seconds_left};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::Shape;
use crate::engine::controls::Key;
use crate::game_api::shooting::pair_hints;
use crate::game_api::{DrawContext, RoundParts};
use crate::games::hero::rules::{
    BubbleKind, FIELD, Hero, HeroBonus, HeroMission, MAX_MULTIPLIER, POINTS_A_SECOND_LEFT, POINTS_A_SHOT_LEFT,
    RemovalCause, SHOT_DAMAGE, SPECIAL_DAMAGE,
};
use crate::sim::level::Limit;
use crate::sim::round::{Action, TICK_SECONDS, TICKS_PER_SECOND};
use crate::ui::{Align, Builder, Node, Text, Ui, msg};

const COLUMN_WIDTH: f32 = 250.0;
/// How long the hint on firing shows after a click that fired nothing.
const HINT_SECONDS: f32 = 2.5;
/// Each way of hurting Luna, with its picture and its damage.
const HARMS: [(&str, Text<'static>, u32); 4] = [
    ("hero/moth", msg!("hero-moth-by-shot"), SHOT_DAMAGE),
    ("hero/bank", msg!("hero-moth-by-bank"), 2 * SHOT_DAMAGE),
    ("hero/star", msg!("hero-moth-by-special"), SPECIAL_DAMAGE),
    ("icons/down", msg!("hero-moth-by-fall"), 1),
];

pub fn view<'a>(
    view: &'a HeroView,
    hero: &'a Hero,
    ui: Ui<'a, Action>,
    context: DrawContext<'a>,
    parts: RoundParts<'a>,
) -> Node<'a> {
    let is_pair = hero.guns.len() > 1;
    let has_fired = view.guns.each_ref().map(|gun| !is_pair || gun.fired_at > LONG_AGO);
    let field = parts.field.child(parts.tag).children(pair_hints(&ui, has_fired, context));
    let hint = firing_hint(view, &ui, context);
    // A mission's display has the time, so the streak takes the clock's place.
    let gauge = hero.mission().map_or_else(|| clock(hero, &ui, context), |mission| streak(view, mission, &ui, context));
    let shots = if is_pair { set_ups(hero, &ui) } else { next_shots(view, hero, ui, context) };
    // A mission's display has the stars too.
    let score = score(view.shown_score as i64, context.level.stars.filter(|_| hero.mission().is_none()), &ui, context);
    if ui.viewport.is_wide {
        let side = || ui.column().gap(14.0).width(ui.viewport.side_width(COLUMN_WIDTH));
        let left = match parts.mission {
            Some(mission) => {
                side().child(score).child(mission).child(ui.spacer()).child(hint.unwrap_or(gauge.height(104.0)))
            }
            None => side().justify(Align::Fill).child(score).children(hint).child(gauge.height(104.0)),
        };
        let right = side().child(parts.pause_button.align_self(Align::End)).child(guide(hero, &ui, context));
        let row = ui.row().gap(30.0).height(FIELD.y * 42.5 + 15.0).inside(0.5, 0.5);
        let field = field.size(FIELD * 42.5).margin_top(6.0);
        return ui
            .column()
            .child(row.child(left).child(field).child(right.child(ui.spacer()).child(shots.height(104.0))));
    }
    // A tall window has no room beside the field, so advice takes the score's place until it is needed no more.
    let tip = (is_waiting(view, context) && !context.level.tip.is_empty()).then(|| {
        let tip = ui.paragraph(Text::Authored(&context.level.tip), ui.theme.body().centred()).max_height(80.0);
        ui.column().panel().padding(12.0).justify(Align::Centre).child(tip)
    });
    let top =
        ui.row().height(104.0).child(hint.or(tip).unwrap_or(score).share(1.0)).child(parts.pause_button.centred());
    let column = ui.column().gap(21.0).up_to_width(524.0).max_height(960.0).grow();
    let top = ui.column().gap(8.0).child(top).children(parts.mission);
    let column = column.child(top).child(ui.column().grow().child(field.margin(1.0).fit(FIELD)));
    ui.column()
        .padding(10.0)
        .justify(Align::Centre)
        .child(column.child(ui.grid(2).height(96.0).child(gauge).child(shots)))
}

fn is_waiting(view: &HeroView, context: DrawContext) -> bool {
    view.guns[0].fired_at == LONG_AGO && context.is_person
}

fn score<'a>(score: i64, stars: Option<[i64; 3]>, ui: &Builder<'a>, context: DrawContext<'a>) -> Node<'a> {
    let theme = ui.theme;
    let name = ui.readout(Text::Authored(&context.level.name), theme.label().centred());
    let figures = theme.gilded(ui.viewport.pick(theme.sizes.huge, theme.sizes.title)).centred();
    let number = ui.readout(score, figures).well().padding_xy(8.0, 0.0).size((vec2(0.0, 78.0), vec2(150.0, 0.0)));
    let best = context.best.map(|best| ui.label(msg!("best-score", score = best), theme.small().centred()));
    let meter = ui.scene(move |painter, area| {
        let Some(stars) = stars else { return };
        let bar = Rect::around(area.centre() - vec2(8.0, 0.0), vec2(area.size.x - 20.0, 10.0));
        let top = stars[2].max(1) as f32;
        painter.meter(bar, score as f32 / top);
        for threshold in stars {
            let sprite = if score >= threshold { "icons/star" } else { "icons/star-empty" };
            painter.icon(sprite, bar.at((threshold as f32 / top).max(0.0), 0.5), 34.0, Colour::WHITE);
        }
    });
    let (meter, panel) = (meter.min_height(44.0).min_width(120.0).grow().shown(stars.is_some()), ui.across().panel());
    if ui.viewport.is_wide {
        return panel.padding(16.0).gap(7.0).child(name).child(number).child(meter).children(best);
    }
    let rest = ui
        .column()
        .gap(0.0)
        .grow()
        .child(name)
        .child(ui.row().gap(8.0).grow().justify(Align::Centre).child(meter).children(best));
    panel.padding(15.0).child(number).child(rest)
}

fn clock<'a>(hero: &Hero, ui: &Builder<'a>, context: DrawContext) -> Node<'a> {
    let (theme, seconds) = (ui.theme, whole_seconds_left(hero));
    let hurries = seconds <= hurry_seconds(hero);
    let colour = if hurries { theme.colours.warning } else { theme.colours.accent };
    let beats = hurries && !context.settings.reduced_motion;
    let beat = if beats { (hero.ticks_left().unwrap_or(0) % TICKS_PER_SECOND) as f32 * TICK_SECONDS } else { 0.0 };
    let time = Text::Verbatim(ui.clock(seconds));
    let time = ui.readout(time, theme.gilded(theme.sizes.title * 1.15).down_to(colour).centred());
    let panel = ui.row().panel().gap(10.0).padding_edges([25.0, 0.0, 15.0, 0.0]);
    let row = hero
        .endless_pace()
        .map(|pace| ui.readout(msg!("endless-next-row", row = pace.rows + 1), theme.small().centred()));
    let figures = ui.column().gap(0.0).grow().justify(Align::Centre).children(row);
    let icon = if hero.endless_pace().is_some() { "icons/down" } else { "icons/clock" };
    panel.child(ui.icon(icon, 50.0, colour)).child(figures.child(time.scaled(1.0 + 0.17 * beat * beat * beat)))
}

/// What the next shot's points will be multiplied by, if it removes something.
fn streak<'a>(view: &HeroView, mission: &HeroMission, ui: &Builder<'a>, context: DrawContext) -> Node<'a> {
    let (theme, times) = (ui.theme, (mission.streak() + 1).min(MAX_MULTIPLIER));
    let flames = (2..=MAX_MULTIPLIER).map(|step| {
        ui.icon("icons/flame", 32.0, if step <= times { theme.colours.accent } else { theme.colours.muted.faded(0.3) })
    });
    let caption = ui.label(msg!("hero-streak"), theme.small().centred());
    let meter = ui.column().gap(2.0).grow().justify(Align::Centre).child(caption);
    let meter = meter.child(ui.row().gap(2.0).justify(Align::Centre).children(flames));
    let beat =
        if context.settings.reduced_motion { 0.0 } else { 1.0 - ease::out((context.seconds - view.streak_at) / 0.4) };
    let figure = ui.readout(msg!("hero-times", times = times), theme.gilded(theme.sizes.title * 1.15).centred());
    ui.row().panel().gap(4.0).padding_xy(16.0, 0.0).child(meter).child(figure.width(84.0).scaled(1.0 + 0.35 * beat))
}

/// Where two play, each cannon shows its own next shot.
fn set_ups<'a>(hero: &Hero, ui: &Builder<'a>) -> Node<'a> {
    let count = ui.readout(hero.set_ups(), ui.theme.gilded(ui.theme.sizes.title).centred());
    let figures = ui.column().gap(0.0).grow().justify(Align::Centre);
    let figures = figures.child(ui.label(msg!("together-set-ups"), ui.theme.small().centred())).child(count);
    ui.row()
        .panel()
        .padding_xy(20.0, 0.0)
        .child(ui.icon("icons/together", 50.0, ui.theme.colours.accent))
        .child(figures)
}

/// The next shot and the one after it. Pressing them swaps them.
fn next_shots<'a>(view: &'a HeroView, hero: &'a Hero, ui: Ui<'a, Action>, context: DrawContext<'a>) -> Node<'a> {
    let holders = |area: Rect| [area.at(0.2, 0.5), area.at(0.83, 0.5)];
    let colours = &ui.theme.colours;
    let panel = ui.column().panel().paint(move |painter, area| {
        for (place, radius) in holders(area).into_iter().zip([38.0, 28.0]) {
            painter.canvas.shape(Shape::circle(place, radius, colours.well));
            painter.canvas.shape(Shape::circle(place, radius, colours.accent.faded(0.7)).outline(2.0));
        }
        let tint = if painter.state.is_hovered { colours.focus } else { colours.muted };
        painter.icon("icons/swap", area.at(0.535, 0.4), 30.0, tint);
    });
    let panel = panel.paint_pieces(move |painter, area, layer| {
        // After a shot or a swap, each bubble slides into its place.
        let ([next, after], [first, second]) = (holders(area), hero.waiting());
        let slide = ease::out((context.seconds - view.guns[0].fired_at.max(view.guns[0].swapped_at)) / 0.2);
        let (from, swell) = if view.guns[0].swapped_at > view.guns[0].fired_at { (next, 1.0) } else { (after, slide) };
        let second = Piece { size: 42.0, swell, ..Piece::shot(second, from.lerp(after, slide)) };
        let first = Piece { size: 42.0 + 20.0 * slide, ..Piece::shot(first, after.lerp(next, slide)) };
        let shown = [first, second].into_iter().take(hero.known_shots().take(2).count());
        shown.rev().for_each(|piece| piece.draw(painter.canvas, layer, context.settings));
    });
    let caption = match context.is_person && ui.prompts.pick(false, true) {
        true => ui.key_cap(Key::Action(Action::Swap), 24.0),
        false => ui.label(msg!("hero-swap"), ui.theme.small().coloured(colours.text).centred()).max_width(80.0),
    };
    let panel = panel.child(caption.pin(0.535, 0.72));
    if context.is_person { ui.pressable(panel, "swap", Action::Swap, msg!("hero-swap")).pointer_only() } else { panel }
}

/// The level's tip, and what pays: each way of removing a bubble, of hurting Luna, or of earning a bonus.
fn guide<'a>(hero: &Hero, ui: &Builder<'a>, context: DrawContext<'a>) -> Node<'a> {
    use BubbleKind::{Blue, Bomb, Lightning, Red, Star};
    let theme = ui.theme;
    let usual_tip = if hero.mission().is_some() { msg!("hero-mission-tip") } else { msg!("hero-usual-tip") };
    let tip = if context.level.tip.is_empty() { usual_tip } else { Text::Authored(&context.level.tip) };
    let row = |picture: Node<'a>, label: Text<'a>, price: Text<'a>| {
        ui.row()
            .gap(7.0)
            .child(picture)
            .child(ui.label(label, theme.body().coloured(theme.colours.muted)).grow())
            .child(ui.label(price, theme.body().coloured(theme.colours.accent).right()))
    };
    let cause_row = |(cause, kind): (RemovalCause, BubbleKind)| {
        let bubble = ui.column().size(Vec2::splat(36.0)).paint_pieces(move |painter, area, layer| {
            Piece { size: 30.0, ..Piece::new(kind, area.centre()) }.draw(painter.canvas, layer, context.settings);
        });
        row(bubble, cause_label(cause), cause.points().into())
    };
    let prices = ui.column().well().gap(0.0).padding_edges([7.0, 7.0, 12.0, 7.0]);
    let prices = match hero.mission() {
        None => prices.children(RemovalCause::ALL.into_iter().zip([Red, Blue, Star, Lightning, Bomb]).map(cause_row)),
        Some(_) if hero.moth().is_some() => prices.children(HARMS.map(|(icon, label, damage)| {
            row(ui.icon(icon, 28.0, Colour::WHITE).margin(4.0), label, msg!("hero-moth-harm", damage = damage))
        })),
        Some(mission) => prices.children(HeroBonus::ALL.into_iter().filter_map(|bonus| {
            let (icon, price) = offer(bonus, hero, mission)?;
            Some(row(ui.icon(icon, 28.0, Colour::WHITE).margin(4.0), bonus_label(bonus), price))
        })),
    };
    let tip = ui.paragraph(tip, theme.body()).padding(6.0).min_height(112.0).max_height(170.0);
    ui.column().panel().gap(2.0).padding(12.0).child(tip).child(prices)
}

/// A bonus's picture and what it pays, if this mission offers it.
fn offer(bonus: HeroBonus, hero: &Hero, mission: &HeroMission) -> Option<(&'static str, Text<'static>)> {
    let if_limited = |limit, icon, points: i64| mission.progress.left(limit).map(|_| (icon, points.into()));
    match bonus {
        HeroBonus::Streak => Some(("icons/flame", msg!("hero-times", times = MAX_MULTIPLIER))),
        HeroBonus::Bank => Some(("hero/bank", msg!("hero-times", times = 2))),
        HeroBonus::Portal => {
            hero.floating().portals.first().map(|_| ("hero/portal-round", msg!("hero-times", times = 2)))
        }
        HeroBonus::ShotsLeft => if_limited(Limit::Shots, "icons/limit-shots", POINTS_A_SHOT_LEFT),
        HeroBonus::SecondsLeft => if_limited(Limit::Seconds, "icons/limit-seconds", POINTS_A_SECOND_LEFT),
    }
}

/// How to fire. It shows before a newcomer's first shot, and after a click that fired nothing. It keeps off the field,
/// where it would hide the aim guide.
fn firing_hint<'a>(view: &HeroView, ui: &Builder<'a>, context: DrawContext) -> Option<Node<'a>> {
    let seconds_left = HINT_SECONDS - (context.seconds - view.hinted_at);
    if seconds_left <= 0.0 && !(context.is_newcomer && is_waiting(view, context)) {
        return None;
    }
    let theme = ui.theme;
    let colour = if seconds_left > 0.0 { theme.colours.focus } else { theme.colours.accent };
    let style = theme.body().coloured(colour).centred();
    let pointing = if context.settings.click_to_fire { msg!("hero-hint-click") } else { msg!("hero-hint-drag") };
    let words = ui.prompts.pick(ui.paragraph(pointing, style), ui.hint(msg!("hero-hint-keys"), style));
    let icon = if ui.prompts.is_pad() { "icons/pad" } else { ui.prompts.pick("icons/hand", "icons/keyboard") };
    let icon = ui.icon(icon, 36.0, colour).moved(vec2(6.0 * ease::wave(ui.seconds * 0.8), 0.0));
    let nudge = if context.settings.reduced_motion { 0.0 } else { (seconds_left - HINT_SECONDS + 0.4).max(0.0) };
    let panel = ui.across().panel().padding(16.0).justify(Align::Centre).align((Align::Fill, Align::Centre));
    Some(panel.moved(vec2(20.0 * nudge * ease::wave(nudge * 8.0), 0.0)).child(icon).child(words))
}
