//! The layout of a mission: its goal, the score and the streak stand round the board, and Miso looks on.

use glam::vec2;

use super::art::{GOLD, on_tray};
use super::hud::{self, SIDE_WIDTH};
use super::{SushiView, loadout, notes, popups};
use crate::base::ease;
use crate::game_api::{DrawContext, RoundParts};
use crate::games::sushi::rules::{MAX_STREAK, Pet, STREAK_LINK, Sushi};
use crate::sim::level::GoalKind;
use crate::sim::round::{Action, Rules};
use crate::ui::{Align, Builder, Node, Text, Ui, msg};

const GAP: f32 = 26.0;
/// The height that the board and what stands under it can have in a wide window.
const MIDDLE_HEIGHT: f32 = 640.0;
const PROPS_HEIGHT: f32 = 140.0;

pub fn view<'a>(
    view: &'a SushiView,
    sushi: &'a Sushi,
    ui: Ui<'a, Action>,
    context: DrawContext<'a>,
    parts: RoundParts<'a>,
) -> Node<'a> {
    let props = sushi.design.props.map(|_| loadout::props(sushi, ui, context));
    let side_width = ui.viewport.side_width(SIDE_WIDTH);
    let room = vec2(
        ui.viewport.area.size.x - 2.0 * (side_width + GAP + 10.0),
        MIDDLE_HEIGHT - if props.is_some() { PROPS_HEIGHT } else { 30.0 },
    );
    let wide_size = sushi.field() * (room / sushi.field()).min_element().floor();
    let field = parts.field.size((wide_size, sushi.field() * 56.0)).centred();
    let field = field.child(parts.tag.inside(0.0, 0.0).moved(vec2(0.0, -45.0)));
    let field = field.child(popups::view(view, sushi, &ui, context, parts.from_hooks));
    // The goal's display shows the score where that is the goal.
    let score = (sushi.goal() != Some(GoalKind::Score)).then(|| score(view, &ui, context).on_top());
    let goal = parts.mission.map(Node::on_top);
    let (streak, fever) = (streak(view, sushi, &ui, context).on_top(), hud::fever(view, sushi, &ui, context));
    let note = notes::explanation(view, sushi, &ui, context);
    let (pose, seconds) = (loadout::pet_pose(view, sushi, context.seconds), context.decoration_seconds());
    let onlooker = ui.scene(move |painter, area| Pet::Miso.draw(pose, area, seconds, painter.canvas));
    if ui.viewport.is_wide {
        let left = ui.column().width(side_width).children(goal).children(score).children(note);
        let middle = ui.column().gap(28.0).margin_top(11.0).child(field);
        let middle = middle.children(props.map(|props| props.width(520.0).centred()));
        let right = ui.column().width(side_width).child(parts.pause_button.align_self(Align::End));
        let right = right.child(streak).children(fever).child(ui.spacer()).child(onlooker.height(200.0));
        return ui.column().child(ui.row().gap(GAP).child(left).child(middle).child(right).inside(0.5, 0.6));
    }
    let top =
        ui.row().gap(10.0).align(Align::Centre).children(goal.map(|goal| goal.share(1.0))).child(parts.pause_button);
    let figures = ui
        .row()
        .gap(10.0)
        .justify(Align::Centre)
        .children(score.map(|score| score.width(256.0)))
        .child(streak.width(256.0));
    let note = note.map(|note| note.width(156.0).inside(0.0, 0.0));
    let band = ui.row().gap(10.0).grow().justify(Align::Centre).child(onlooker.width(200.0).up_to_height(230.0));
    let band = band.children(fever.map(|fever| fever.width(200.0).align_self(Align::Centre))).children(note);
    let column = ui.column().gap(10.0).up_to_width(522.0).max_height(976.0).grow();
    let column = column.child(top).child(figures).child(band).child(field.margin_top(14.0));
    let column = column.child(props.unwrap_or_else(|| ui.column()).margin_top(14.0));
    ui.column().padding_xy(9.0, 12.0).justify(Align::Centre).child(column)
}

fn small_tray<'a>(ui: &Builder<'a>, heading: Text) -> Node<'a> {
    let tray = on_tray(ui.column(), 2.5).gap(0.0).padding_xy(14.0, (12.0, 8.0));
    tray.child(ui.readout(heading, ui.theme.body().coloured(GOLD[0]).centred()))
}

fn score<'a>(view: &SushiView, ui: &Builder<'a>, context: DrawContext) -> Node<'a> {
    let (theme, best) = (ui.theme, context.best.map(|best| msg!("best-score", score = best)));
    small_tray(ui, msg!("sushi-score"))
        .child(ui.readout(view.shown_score as i64, theme.gilded(theme.sizes.title).centred()).height(46.0))
        .children(best.map(|best| ui.readout(best, theme.small().coloured(theme.colours.text).centred())))
}

fn streak<'a>(view: &SushiView, sushi: &Sushi, ui: &Builder<'a>, context: DrawContext) -> Node<'a> {
    let (theme, tenths) = (ui.theme, sushi.factor_tenths());
    let swell = if sushi.streak > 0 { 1.3 - 0.3 * ease::out((context.seconds - view.combo_at) / 0.25) } else { 1.0 };
    let factor = msg!("sushi-combo-factor", whole = tenths / 10, tenths = tenths % 10);
    let foot = match sushi.streak {
        0 => ui.readout(
            msg!("sushi-streak-hint", length = STREAK_LINK),
            theme.small().coloured(theme.colours.text).centred(),
        ),
        steps => hud::meter(ui, steps.min(MAX_STREAK) as f32 / MAX_STREAK as f32, 10.0),
    };
    small_tray(ui, msg!("sushi-streak"))
        .child(ui.readout(factor, theme.gilded(theme.sizes.title).centred()).height(46.0).scaled(swell))
        .child(ui.column().height(24.0).justify(Align::Centre).child(foot))
}
