//! A mission's goal, score and multiplier: beside the field in a wide window, and above it in a tall one.

use glam::vec2;

use super::feedback::GOLD;
use super::hud::{MARGIN, figure};
use super::{BoomshineView, MINT, PALE, SHINE};
use crate::base::ease;
use crate::engine::canvas::Shape;
use crate::game_api::DrawContext;
use crate::games::boomshine::rules::{Boomshine, ChainTally, MAX_MULTIPLIER, STREAK_STEP};
use crate::sim::round::Rules;
use crate::ui::{Align, Builder, Node, msg};

const GOAL_WIDTH: f32 = 204.0;
const CHAIN_WIDTH: f32 = 112.0;

/// `field` is the field with all that lies over it, in a node that takes whatever room is left.
pub fn view<'a>(
    view: &BoomshineView,
    rules: &Boomshine,
    ui: &Builder<'a>,
    context: DrawContext,
    field: Node<'a>,
    goal: Option<Node<'a>>,
    pause_button: Node<'a>,
) -> Node<'a> {
    let score = figure(msg!("boomshine-score-heading"), (view.shown_total as i64).into(), PALE, ui);
    let since_the_rise = view.feedback.multiplied.map_or(f32::MAX, |(at, ..)| context.seconds - at);
    let swell = if context.settings.reduced_motion { 0.0 } else { 0.25 * (1.0 - ease::out(since_the_rise / 0.4)) };
    let chain = multiplier(rules.pond().chain, ui).scaled(1.0 + swell);
    if ui.viewport.is_wide {
        let waves = rules.stages().len();
        let heading = if rules.pond().stage.boss_moves.is_empty() {
            msg!("boomshine-wave-heading")
        } else {
            msg!("boomshine-phase-heading")
        };
        let wave =
            figure(heading, msg!("boomshine-level-of", level = rules.stage_index() + 1, levels = waves), PALE, ui);
        let size = rules.field();
        let field = field.max_width((ui.viewport.area.size.y - 2.0 * MARGIN) * size.x / size.y);
        let side = |width: f32| ui.column().gap(12.0).width(width).on_top();
        // A pack's scenery lies behind the figures.
        let panel = || ui.column().panel().gap(16.0).padding_xy(4.0, 12.0);
        return ui
            .row()
            .gap(14.0)
            .padding_xy(12.0, MARGIN)
            .justify(Align::Centre)
            .child(side(GOAL_WIDTH).children(goal).child(panel().child(score)))
            .child(field)
            .child(side(CHAIN_WIDTH).margin_top(84.0).child(panel().child(chain).child(wave.shown(waves > 1))))
            .child(pause_button.margin(MARGIN).inside(1.0, 0.0).on_top());
    }
    let top = ui.row().padding_xy(8.0, 0.0).on_top().child(score.share(1.0)).child(chain.share(1.0));
    ui.column()
        .gap(10.0)
        .padding_xy(10.0, 14.0)
        .child(top.child(pause_button.centred()))
        .children(goal.map(Node::on_top))
        .child(field)
}

/// The multiplier, over a bead for each catch on the way to the next.
fn multiplier<'a>(chain: ChainTally, ui: &Builder<'a>) -> Node<'a> {
    let multiplier = chain.multiplier();
    let lit = if multiplier == MAX_MULTIPLIER { STREAK_STEP } else { chain.streak % STREAK_STEP };
    let colour = [PALE, MINT, MINT, GOLD][(multiplier as usize - 1).min(3)];
    let beads = ui.scene(move |painter, area| {
        for bead in 0..STREAK_STEP {
            let centre = area.centre() + vec2(bead as f32 - (STREAK_STEP - 1) as f32 / 2.0, 0.0) * 16.0;
            let unlit = Shape::circle(centre, 5.0, SHINE.faded(0.5)).outline(1.5);
            painter.canvas.shape(if bead < lit { Shape::circle(centre, 5.5, colour) } else { unlit });
        }
    });
    let value = msg!("boomshine-multiplier", multiplier = multiplier);
    figure(msg!("boomshine-chain-heading"), value, colour, ui).child(beads.height(14.0))
}
