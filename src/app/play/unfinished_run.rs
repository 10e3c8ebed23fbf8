//! Asks before a new round takes the place of a run that the player has left unfinished on the same level,
//! and asks which run to continue where a level has several.

use super::{Play, PlayOptions, Resuming};
use crate::app::question::QuestionDialog;
use crate::engine::profile::ResumePoint;
use crate::game_api::{AnyScreen, Driver, Launch, Question, Route, Services, boxed_screen};
use crate::ui::{Tone, msg};

/// The buttons of the runs to choose from. Any further runs are offered as these end.
const RUN_BUTTONS: [&str; 4] = ["run-0", "run-1", "run-2", "run-3"];

/// The screen that `launch` leads to: its round, or first the question.
pub fn open(launch: Launch, options: &PlayOptions, cx: &mut Services) -> Box<dyn AnyScreen> {
    let Some(point) = resume_point(&launch, cx).cloned() else { return boxed_screen(Play::new(launch, options, cx)) };
    let (level, score) = (point.stages_passed + 1, point.score);
    let text = cx.catalogue.string(match launch.current_run(cx) {
        Some(_) => msg!("unfinished-run", level = level, score = score),
        None => msg!("unfinished-run-waiting", level = level, score = score),
    });
    let question = Question::new(msg!("unfinished-run-title"), text)
        .answer("new-game", Route::NewRun(launch.clone()), msg!("new-game"), Tone::Danger)
        .answer("continue", Route::Resume(launch, point.into()), msg!("continue"), Tone::Primary);
    boxed_screen(QuestionDialog::new(question, |cx, route| {
        cx.close();
        cx.go(route);
    }))
}

/// The screen that continues the run at `point`, or first the question of which run.
pub fn resume(launch: Launch, point: ResumePoint, options: &PlayOptions, cx: &mut Services) -> Box<dyn AnyScreen> {
    let Some(record) = launch.record(cx).filter(|record| record.runs().count() > 1) else {
        return boxed_screen(Resuming::new(launch, point, options, cx));
    };
    let text = cx.catalogue.string(msg!("unfinished-runs", runs = record.runs().count()));
    let mut question = Question::new(msg!("unfinished-runs-title"), text);
    for (id, run) in RUN_BUTTONS.into_iter().zip(record.runs()) {
        let label = msg!("unfinished-runs-choice", level = run.stages_passed + 1, score = run.score);
        let tone = if *run == point { Tone::Primary } else { Tone::Plain };
        question = question.answer(id, (launch.clone(), run.clone(), options.clone()), label, tone);
    }
    boxed_screen(QuestionDialog::new(question, |cx, (launch, run, options)| {
        let resuming = Resuming::new(launch, run, &options, cx);
        cx.close();
        cx.open(resuming);
    }))
}

/// The saved run that is offered before a new round of `launch`.
pub fn resume_point<'a>(launch: &Launch, cx: &'a Services) -> Option<&'a ResumePoint> {
    launch.record(cx)?.next_run().filter(|_| launch.driver == Driver::Person)
}
