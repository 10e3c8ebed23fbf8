//! Asks before a new round takes the place of a run that the player has left unfinished on the same level.

use super::{Play, PlayOptions};
use crate::app::question::QuestionDialog;
use crate::engine::profile::ResumePoint;
use crate::game_api::{AnyScreen, Driver, Launch, Question, Route, Services, boxed_screen};
use crate::ui::{Tone, msg};

/// The screen that `launch` leads to: its round, or first the question.
pub fn open(launch: Launch, options: &PlayOptions, cx: &mut Services) -> Box<dyn AnyScreen> {
    let Some(point) = resume_point(&launch, cx).cloned() else { return boxed_screen(Play::new(launch, options, cx)) };
    let text = cx.catalogue.string(msg!("unfinished-run", level = point.stages_passed + 1, score = point.score));
    let question = Question::new(msg!("unfinished-run-title"), text)
        .answer("new-game", Route::NewRun(launch.clone()), msg!("new-game"), Tone::Danger)
        .answer("continue", Route::Resume(launch, point.into()), msg!("continue"), Tone::Primary);
    boxed_screen(QuestionDialog::new(question, |cx, route| {
        cx.close();
        cx.go(route);
    }))
}

/// The saved run that a round of `launch` would replace.
pub fn resume_point<'a>(launch: &Launch, cx: &'a Services) -> Option<&'a ResumePoint> {
    launch.record(cx)?.resume.as_ref().filter(|_| launch.driver == Driver::Person)
}
