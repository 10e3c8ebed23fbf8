//! The notes beside the board: a lesson's words, what a missing prop does, and why a target has been raised.

use super::SushiView;
use super::art::{GOLD, on_tray};
use crate::game_api::DrawContext;
use crate::games::sushi::rules::{Sushi, SushiPhase, TutorialStep};
use crate::ui::{Align, Builder, Node, Text, msg};

const MISSING_PROP_SECONDS: f32 = 6.0;

pub fn words_of(lesson: TutorialStep, is_steering: bool) -> Text<'static> {
    match lesson {
        TutorialStep::Link if is_steering => msg!("sushi-tutorial-link-keys"),
        TutorialStep::Run if is_steering => msg!("sushi-tutorial-run-keys"),
        TutorialStep::Special if is_steering => msg!("sushi-tutorial-special-keys"),
        TutorialStep::Pet if is_steering => msg!("sushi-tutorial-pet-keys"),
        TutorialStep::Link => msg!("sushi-tutorial-link"),
        TutorialStep::Run => msg!("sushi-tutorial-run"),
        TutorialStep::Long => msg!("sushi-tutorial-long"),
        TutorialStep::Special => msg!("sushi-tutorial-special"),
        TutorialStep::Prop => msg!("sushi-tutorial-prop"),
        TutorialStep::Pet => msg!("sushi-tutorial-pet"),
    }
}

/// A stage of the tutorial shows this in place of the score and the steps.
pub fn lesson<'a>(sushi: &Sushi, ui: &Builder<'a>) -> Option<Node<'a>> {
    let (lesson, theme, is_steering) = (sushi.stage().lesson?, ui.theme, ui.prompts.pick(false, true));
    let heading = msg!("sushi-tutorial-heading", lesson = sushi.stage_index() + 1, lessons = sushi.design.stages.len());
    let note = on_tray(ui.column(), 2.5).gap((12.0, 2.0)).padding_xy(14.0, (18.0, 10.0)).justify(Align::Centre);
    Some(
        note.child(ui.readout(heading, theme.label().coloured(GOLD[0]).centred()))
            .child(ui.paragraph(words_of(lesson, is_steering), theme.label().centred()).max_height((340.0, 90.0)))
            .child(ui.hint(msg!("sushi-tutorial-fire-key"), theme.small().centred()).shown(is_steering)),
    )
}

/// Explains a prop that the player has just tried to use and has none of. Otherwise, until a level's first step, it
/// explains a target that `least_gain` has raised.
pub fn explanation<'a>(view: &SushiView, sushi: &Sushi, ui: &Builder<'a>, context: DrawContext) -> Option<Node<'a>> {
    let (theme, stage) = (ui.theme, sushi.stage());
    let note = |heading: Text, text: Text| {
        on_tray(ui.column().gap(4.0).padding(10.0), 2.0)
            .on_top()
            .child(ui.readout(heading, theme.body().coloured(GOLD[0]).centred()))
            .child(ui.paragraph(text, theme.small().coloured(theme.colours.text).centred()))
    };
    if let Some((prop, _)) = view.missing_prop.filter(|&(_, at)| context.seconds - at < MISSING_PROP_SECONDS) {
        let source = if sushi.design.props.is_none() && sushi.progress.is_none() {
            msg!("sushi-prop-in-mall")
        } else {
            msg!("sushi-prop-not-given")
        };
        let source = ui.paragraph(source, theme.small().coloured(theme.colours.focus).centred());
        return Some(note(prop.label().title, prop.label().effect).child(source));
    }
    let is_unplayed =
        matches!(sushi.phase, SushiPhase::Banner | SushiPhase::Playing) && sushi.steps_left == stage.steps;
    let is_raised = sushi.stages_passed > 0 && sushi.target > stage.target;
    (is_unplayed && is_raised)
        .then(|| note(msg!("sushi-target-raised"), msg!("sushi-target-raised-reason", gain = stage.least_gain)))
}
