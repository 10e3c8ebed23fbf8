//! The layout of a round. The figures, the pet and the props stand round the board in a wide window, and above and
//! below it in a tall one.

use glam::vec2;

use super::art::{GOLD, on_tray};
use super::{HURRY_SECONDS, SushiView, loadout, notes, popups};
use crate::base::{Colour, ease};
use crate::game_api::{DrawContext, RoundParts};
use crate::games::sushi::rules::{FEVER_LINKS, Sushi, SushiPhase};
use crate::sim::round::{Action, Rules, TICK_SECONDS, TICKS_PER_SECOND};
use crate::ui::{Align, Builder, Node, Text, Ui, msg};

pub const SIDE_WIDTH: f32 = 200.0;
const FIGURES_HEIGHT: f32 = 172.0;
/// How far the board's tray reaches beyond the field in a wide window.
const RIM: f32 = 11.0;
const TIME_GAIN_SECONDS: f32 = 1.2;

pub fn view<'a>(
    view: &'a SushiView,
    sushi: &'a Sushi,
    ui: Ui<'a, Action>,
    context: DrawContext<'a>,
    parts: RoundParts<'a>,
) -> Node<'a> {
    let field = parts.field.size((sushi.field() * 72.0, sushi.field() * 56.0)).centred();
    let field = field.child(parts.tag.inside(0.0, 0.0).moved(vec2(0.0, -45.0)));
    let field = field.child(popups::view(view, sushi, &ui, context, parts.from_hooks));
    let figures = notes::lesson(sushi, &ui).unwrap_or_else(|| {
        let figures = ui.across().gap((12.0, 10.0));
        figures.child(score(view, sushi, &ui, context).grow()).child(allowance(view, sushi, &ui, context))
    });
    // Effects reach beyond the field, and must pass under the figures.
    let figures = figures.on_top();
    let (note, skills) = (notes::explanation(view, sushi, &ui, context), loadout::skills(sushi, &ui));
    let (pet, props) = (loadout::pet(view, sushi, ui, context), loadout::props(sushi, ui, context));
    let (combo, fever) = (combo(view, sushi, &ui, context).centred(), fever(view, sushi, &ui, context));
    if ui.viewport.is_wide {
        let side_width = ui.viewport.side_width(SIDE_WIDTH);
        let left = ui.column().width(side_width).child(figures).child(skills).children(note).children(fever);
        let middle = ui.column().gap(28.0).margin_top(RIM).child(field).child(props.width(520.0).centred());
        let right = ui
            .column()
            .size(vec2(side_width, sushi.field().y * 72.0 + 2.0 * RIM))
            .child(parts.pause_button.align_self(Align::End))
            .child(ui.spacer())
            .child(combo)
            .child(pet.height(240.0).margin_top(44.0));
        let row = ui.row().gap(26.0).height(661.0).child(left).child(middle).child(right);
        return ui.column().child(row.inside(0.5, 0.64));
    }
    let top = ui.row().gap(10.0).min_height(128.0).child(figures.share(1.0)).child(parts.pause_button);
    // A note lies over the room beside the pet, so that it moves nothing when it appears.
    let note = note.map(|note| note.width(156.0).inside(0.0, 0.0));
    let left = ui.column().share(1.0).justify(Align::End).child(skills).children(note);
    let right = ui.column().share(1.0).justify(Align::Centre).child(combo).children(fever);
    let band = ui.row().gap(5.0).grow().child(left).child(pet.width(200.0).up_to_height(230.0)).child(right);
    let column = ui.column().gap(6.0).up_to_width(522.0).max_height(976.0).grow();
    let column = column.child(top).child(band).child(field.margin_top(24.0)).child(props.margin_top(24.0));
    ui.column().padding_xy(9.0, 12.0).justify(Align::Centre).child(column)
}

/// A bar that is filled to `share`.
pub fn meter<'a>(ui: &Builder<'a>, share: f32, height: f32) -> Node<'a> {
    ui.scene(move |painter, area| painter.meter(area, share)).height(height)
}

fn figures_tray<'a>(ui: &Builder<'a>, heading: Text) -> Node<'a> {
    let tray = on_tray(ui.column(), 2.5).gap(0.0).padding_xy(14.0, (14.0, 8.0)).min_height((FIGURES_HEIGHT, 0.0));
    tray.child(ui.readout(heading, ui.theme.body().coloured(GOLD[0]).centred()))
}

/// The score, and how near it is to the level's target or to the best.
fn score<'a>(view: &SushiView, sushi: &Sushi, ui: &Builder<'a>, context: DrawContext<'a>) -> Node<'a> {
    let (theme, score, is_timed) = (ui.theme, view.shown_score as i64, sushi.ticks_left.is_some());
    let (heading, progress) = if is_timed {
        (Text::Authored(&context.level.name), context.best.map(|best| score as f32 / best.max(1) as f32))
    } else {
        let (level, from) = (sushi.stage_index() + 1, sushi.banked_score().min(sushi.target - 1));
        let heading = msg!("sushi-level-of", level = level, levels = sushi.design.stages.len());
        (heading, Some((score - from) as f32 / (sushi.target - from) as f32))
    };
    let (goal, colour) = match context.best {
        Some(best) if is_timed => (msg!("best-score", score = best), theme.colours.text),
        None if is_timed => (msg!("sushi-no-best"), theme.colours.text),
        _ if sushi.score >= sushi.target => (msg!("sushi-target-reached"), theme.colours.focus),
        _ => (msg!("sushi-target", target = sushi.target), theme.colours.text),
    };
    figures_tray(ui, heading)
        .child(ui.readout(score, theme.gilded(theme.sizes.title).centred()).height(46.0).grow())
        .child(meter(ui, progress.unwrap_or(0.0), 10.0).faded(f32::from(progress.is_some())))
        .child(ui.readout(goal, theme.small().coloured(colour).centred()).margin_top((12.0, 5.0)))
}

/// The steps that are left, or the time.
fn allowance<'a>(view: &SushiView, sushi: &Sushi, ui: &Builder<'a>, context: DrawContext) -> Node<'a> {
    let theme = ui.theme;
    let (heading, left, few) = match sushi.ticks_left {
        Some(ticks) => (msg!("sushi-time"), ticks.div_ceil(TICKS_PER_SECOND), HURRY_SECONDS),
        None => (msg!("sushi-steps"), sushi.steps_left, 3),
    };
    let colour = if left <= few { theme.colours.warning } else { theme.colours.text };
    let figure = ui.readout(left, theme.gilded(theme.sizes.huge * 0.9).coloured(colour).centred());
    let tray = figures_tray(ui, heading).width((0.0, 150.0)).child(figure.height(60.0).grow());
    let Some((ticks, whole)) = sushi.ticks_left.zip(sushi.design.seconds) else { return tray };
    let since_gain = context.seconds - view.time_gained_at;
    let gain = ui.label(msg!("sushi-time-gained"), theme.gilded(theme.sizes.heading).coloured(theme.colours.focus));
    let gain = gain.pin(0.88, 0.55 - 0.25 * ease::out(since_gain)).faded(f32::from(since_gain < TIME_GAIN_SECONDS));
    tray.child(meter(ui, ticks as f32 * TICK_SECONDS / whole, 16.0).margin(4.0)).child(gain)
}

/// The fever meter, in a level that has one. During a fever it counts the links that are left.
pub fn fever<'a>(view: &SushiView, sushi: &Sushi, ui: &Builder<'a>, context: DrawContext) -> Option<Node<'a>> {
    let (fever, theme) = (sushi.fever?, ui.theme);
    let (heading, share) = match fever.links_left {
        0 => (msg!("sushi-fever"), fever.charge as f32 / fever.capacity as f32),
        links => (msg!("sushi-fever-left", links = links), links as f32 / FEVER_LINKS as f32),
    };
    let swell = 1.0 + view.heat * (0.25 + 0.08 * ease::wave(context.decoration_seconds() * 2.0));
    let flame = ui.icon("sushi/fever", 40.0, Colour::hex(0xb8a0a8).mix(Colour::WHITE, view.heat)).scaled(swell);
    let bar = ui.row().gap(8.0).align(Align::Centre).child(flame).child(meter(ui, share, 14.0).grow());
    let tray = on_tray(ui.column().gap(2.0).padding_xy(14.0, 10.0), 2.5).on_top();
    Some(tray.child(ui.readout(heading, theme.body().coloured(GOLD[0]).centred())).child(bar))
}

/// The combo's tray keeps its place in the layout while there is no combo.
fn combo<'a>(view: &SushiView, sushi: &Sushi, ui: &Builder<'a>, context: DrawContext) -> Node<'a> {
    let (theme, (steps, ticks)) =
        (ui.theme, sushi.combo.filter(|_| sushi.phase == SushiPhase::Playing).unwrap_or((0, 0)));
    let (tenths, swell) = (sushi.factor_tenths(), 1.3 - 0.3 * ease::out((context.seconds - view.combo_at) / 0.25));
    let factor = msg!("sushi-combo-factor", whole = tenths / 10, tenths = tenths % 10);
    on_tray(ui.column().gap(0.0).width(136.0).padding_edges([12.0, 9.0, 12.0, 13.0]), 2.0)
        .faded(f32::from(steps > 0))
        .child(ui.readout(msg!("sushi-combo", steps = steps), theme.body().centred()))
        .child(ui.readout(factor, theme.gilded(theme.sizes.title).centred()).scaled(swell))
        .child(meter(ui, ticks as f32 / sushi.combo_ticks() as f32, 7.0))
}
