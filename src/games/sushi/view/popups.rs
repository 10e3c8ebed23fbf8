//! What comes up over the board: a lesson's words, a level's banner, and the offer of Resurrection.

use glam::vec2;

use super::SushiView;
use super::art::{GOLD, LACQUER, draw_tray};
use super::hud::SushiLayout;
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::Shape;
use crate::game_api::DrawContext;
use crate::games::sushi::rules::{BANNER_TICKS, OFFER_TICKS, RESURRECTION_STEPS, Sushi, SushiPhase, TutorialStep};
use crate::sim::round::TICK_SECONDS;
use crate::ui::{Ui, Viewport};

fn words_of(lesson: TutorialStep, is_steering: bool) -> &'static str {
    match lesson {
        TutorialStep::Link if is_steering => "Press Fire, move through three or more of a kind, and press it again.",
        TutorialStep::Run if is_steering => "A straight run of three or more goes if you press Fire twice on it.",
        TutorialStep::Special if is_steering => "Press Fire on the special block to set it off.",
        TutorialStep::Pet if is_steering => "Your pet charges up on its favourite sushi. It is ready now: call it!",
        TutorialStep::Link => "Slide through three or more of a kind, and let go. Diagonals count.",
        TutorialStep::Run => "A straight run of three or more goes with a double click. Try it.",
        TutorialStep::Long => "Longer links score far more. Link seven or more to earn a special block.",
        TutorialStep::Special => "Click the special block to set it off.",
        TutorialStep::Prop => "Props cost no step. Use Picky, at the bottom, to take the commonest kind.",
        TutorialStep::Pet => "Your pet charges up on its favourite sushi. It is ready now: click it!",
    }
}

pub fn draw(view: &SushiView, sushi: &Sushi, layout: &SushiLayout, ui: &mut Ui, moment: &DrawContext) {
    let theme = ui.theme;
    if let Some(lesson) = sushi.stage().lesson {
        draw_tray(ui.canvas, layout.note, 2.5);
        let mut inside = layout.note.grown(-14.0);
        let heading = format_args!("Lesson {} of {}", sushi.stage_index() + 1, sushi.design.stages.len());
        ui.canvas.text(
            heading,
            inside.cut_top(26.0, ui.view.pick(16.0, 6.0)).centre(),
            theme.label().coloured(GOLD[0]).centred(),
        );
        let is_steering = ui.prompts.pick(false, true);
        if is_steering {
            ui.hint("Fire is {fire}", inside.cut_bottom(26.0, 2.0).centre(), theme.small().centred());
        }
        ui.canvas.paragraph(words_of(lesson, is_steering), inside, theme.label().centred());
    }
    let since_shuffle = moment.seconds - view.shuffled_at;
    if since_shuffle < 1.2 && sushi.phase == SushiPhase::Playing {
        let style = theme.gilded(theme.sizes.title).centred();
        let pen = ui.canvas.pen.faded((4.8 - 4.0 * since_shuffle).min(1.0));
        ui.canvas.with(pen, |canvas| canvas.text("No moves. Shuffle!", layout.field.centre(), style));
    }
    match sushi.phase {
        SushiPhase::Banner => draw_banner(sushi, layout.field, ui, moment),
        SushiPhase::Offer => draw_offer(sushi, ui),
        _ => {}
    }
}

/// It slides in from one side and out by the other.
fn draw_banner(sushi: &Sushi, field: Rect, ui: &mut Ui, moment: &DrawContext) {
    let (theme, left) = (ui.theme, (sushi.phase_ticks as f32 - moment.blend) * TICK_SECONDS);
    let (entering, leaving) = (ease::out((BANNER_TICKS as f32 * TICK_SECONDS - left) / 0.25), ease::out(left / 0.25));
    let slide = if moment.settings.reduced_motion { 0.0 } else { (leaving - entering) * 240.0 };
    let cloth = Rect::around(field.centre() + vec2(slide, 0.0), vec2(field.size.x - 40.0, 170.0));
    ui.with(ui.canvas.pen.faded(entering.min(leaving)), |ui| {
        draw_tray(ui.canvas, cloth, 3.5);
        let (big, line) =
            (theme.gilded(theme.sizes.huge).centred(), theme.label().centred().within(cloth.size.x - 30.0));
        if sushi.stage().lesson.is_some() {
            return ui.canvas.text("Tasty!", cloth.centre(), big);
        }
        ui.canvas.text(format_args!("Level {}", sushi.stage_index() + 1), cloth.at(0.5, 0.36), big);
        ui.canvas.text(format_args!("Reach {} in {} steps", sushi.target, sushi.steps_left), cloth.at(0.5, 0.75), line);
    });
}

fn offer_area(view: &Viewport) -> Rect {
    Rect::around(SushiLayout::new(view).field.centre(), vec2(460.0, 350.0))
}

/// For declining and for accepting. Only a person has them, so the view leaves their places free.
pub fn offer_buttons(view: &Viewport) -> [Rect; 2] {
    offer_area(view).grown(-20.0).cut_bottom(56.0, 0.0).columns(12.0)
}

fn draw_offer(sushi: &Sushi, ui: &mut Ui) {
    let (theme, area) = (ui.theme, offer_area(&ui.view));
    ui.canvas.shape(Shape::rounded(SushiLayout::new(&ui.view).field.grown(6.0), 16.0, LACQUER[1].faded(0.7)));
    draw_tray(ui.canvas, area, 3.5);
    ui.canvas.text("Resurrection", area.at(0.5, 0.12), theme.gilded(theme.sizes.title).centred());
    ui.icon("sushi/resurrection", area.at(0.5, 0.37), 116.0, Colour::WHITE);
    let words = format_args!("{} short. Take {RESURRECTION_STEPS} more steps?", sushi.target - sushi.score);
    ui.canvas.text(words, area.at(0.5, 0.6), theme.label().centred().within(area.size.x - 30.0));
    if !sushi.keeps_offers {
        ui.meter(
            Rect::around(area.at(0.5, 0.705), vec2(area.size.x - 48.0, 10.0)),
            sushi.phase_ticks as f32 / OFFER_TICKS as f32,
        );
    }
}
