//! What comes up over the board: news of a shuffle, a fever or a win, a level's banner, and the offer of a Resurrection.

use glam::{Vec2, vec2};

use super::SushiView;
use super::art::{LACQUER, on_tray};
use super::hud::meter;
use crate::base::ease;
use crate::engine::canvas::Shape;
use crate::game_api::DrawContext;
use crate::games::sushi::rules::{BANNER_TICKS, OFFER_TICKS, RESURRECTION_STEPS, Sushi, SushiPhase};
use crate::sim::round::TICK_SECONDS;
use crate::ui::{Builder, Node, msg};

const NEWS_SECONDS: f32 = 1.2;
/// The news of a win leaves the winning move to be seen first.
const WIN_NEWS_DELAY: f32 = 0.4;

/// A child for the field. What the hooks show goes into the banner or the offer if one is up, and else on the field.
pub fn view<'a>(
    view: &SushiView,
    sushi: &Sushi,
    ui: &Builder<'a>,
    context: DrawContext,
    from_hooks: Option<Node<'a>>,
) -> Node<'a> {
    let layer = ui.column().cover();
    match sushi.phase {
        SushiPhase::Banner => layer.child(banner(sushi, ui, context, from_hooks)),
        SushiPhase::Offer => layer.child(offer(sushi, ui, from_hooks)).paint(|painter, field| {
            painter.canvas.shape(Shape::rounded(field.grown(6.0), 16.0, LACQUER[1].faded(0.7)));
        }),
        phase => {
            let (since, news, size) = match phase {
                SushiPhase::Finale => (view.goal_met_at + WIN_NEWS_DELAY, msg!("sushi-goal-met"), ui.theme.sizes.huge),
                _ if view.fever_at > view.shuffled_at => (view.fever_at, msg!("sushi-fever-news"), ui.theme.sizes.huge),
                _ => (view.shuffled_at, msg!("sushi-shuffle"), ui.theme.sizes.title),
            };
            let age = context.seconds - since;
            let swell = if context.settings.reduced_motion { 1.0 } else { 0.6 + 0.4 * ease::overshoot(age / 0.25) };
            let news = ui.readout(news, ui.theme.gilded(size).centred()).cover().scaled(swell);
            let is_shown = matches!(phase, SushiPhase::Playing | SushiPhase::Finale);
            layer.children(from_hooks).child(news.faded((4.0 * (NEWS_SECONDS - age)).min(20.0 * age)).shown(is_shown))
        }
    }
}

/// The banner slides in from one side and out by the other.
fn banner<'a>(sushi: &Sushi, ui: &Builder<'a>, context: DrawContext, reward: Option<Node<'a>>) -> Node<'a> {
    let (theme, left) = (ui.theme, (sushi.phase_ticks as f32 - context.blend) * TICK_SECONDS);
    let (entering, leaving) = (ease::out((BANNER_TICKS as f32 * TICK_SECONDS - left) / 0.25), ease::out(left / 0.25));
    let slide = if context.settings.reduced_motion { 0.0 } else { (leaving - entering) * 240.0 };
    let banner = on_tray(ui.column(), 3.5).gap(2.0).width((608.0, 464.0)).padding_xy(15.0, 24.0).inside(0.5, 0.5);
    let (banner, big) =
        (banner.moved(vec2(slide, 0.0)).faded(entering.min(leaving)), theme.gilded(theme.sizes.huge).centred());
    if sushi.stage().lesson.is_some() {
        return banner.child(ui.readout(msg!("sushi-tutorial-passed"), big).height(122.0));
    }
    let reward = reward.map(|reward| {
        let passed = ui.readout(msg!("sushi-level-passed", level = sushi.stages_passed), theme.body().centred());
        ui.column().gap(4.0).padding_edges([0.0, 0.0, 0.0, 10.0]).child(passed).child(reward)
    });
    let task = msg!("sushi-level-task", target = sushi.target, steps = sushi.steps_left);
    banner
        .children(reward)
        .child(ui.readout(msg!("sushi-level", level = sushi.stage_index() + 1), big))
        .child(ui.readout(task, theme.label().centred()))
}

/// Only a person has `answers`.
fn offer<'a>(sushi: &Sushi, ui: &Builder<'a>, answers: Option<Node<'a>>) -> Node<'a> {
    let question = msg!("sushi-offer", points = sushi.target - sushi.score, steps = RESURRECTION_STEPS);
    let tall_height = if answers.is_some() { 84.0 } else { 116.0 };
    let picture = ui.picture("sushi/resurrection", Vec2::ONE).height((116.0, tall_height));
    on_tray(ui.column().gap(8.0).width(460.0).padding_edges([20.0, 12.0, 20.0, 20.0]).inside(0.5, 0.5), 3.5)
        .child(ui.readout(msg!("sushi-resurrection"), ui.theme.gilded(ui.theme.sizes.title).centred()))
        .child(picture)
        .child(ui.readout(question, ui.theme.label().centred()))
        .child(meter(ui, sushi.phase_ticks as f32 / OFFER_TICKS as f32, 10.0).margin(4.0).shown(!sushi.keeps_offers))
        .children(answers)
}
