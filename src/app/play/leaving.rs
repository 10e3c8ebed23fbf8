//! Decides whether leaving or restarting a round loses something, and words the question that is then asked.

use crate::game_api::{Driver, Launch, Route, Services, Session};
use crate::ui::{Grouped, Tone};

#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    Leave,
    Restart,
}

/// The question to ask before `exit`, or None if there is nothing to lose. `fee` is what the round has cost.
pub fn question(exit: Exit, launch: &Launch, session: &dyn Session, fee: Option<&str>, cx: &Services) -> Option<Route> {
    if launch.driver != Driver::Person || session.is_finished() {
        return None;
    }
    let mut text = match (progress_at_risk(exit, launch, session, cx), fee) {
        (None, None) => return None,
        (Some(progress), None) => format!("You will lose {progress}."),
        (None, Some(fee)) => format!("You will lose the {fee} that this round cost."),
        (Some(progress), Some(fee)) => format!("You will lose {progress}, and the {fee} that this round cost."),
    };
    if exit == Exit::Restart && fee.is_some() {
        text += " A new round costs as much again.";
    }
    Some(match exit {
        Exit::Leave => {
            Route::Question { title: "Leave the round", text, answers: &[("leave-anyway", "Leave", Tone::Danger)] }
        }
        Exit::Restart => {
            Route::Question { title: "Restart", text, answers: &[("retry-anyway", "Restart", Tone::Danger)] }
        }
    })
}

fn progress_at_risk(exit: Exit, launch: &Launch, session: &dyn Session, cx: &Services) -> Option<String> {
    let (players, status) = (launch.level.players(), session.status());
    if players > 1 {
        let has_scored = (0..players).any(|player| session.status_of(player).score > 0);
        return has_scored.then(|| "the match as it stands".to_owned());
    }
    // A race, a trial in the designer and the like keep no score even when they are finished.
    launch.ranked_as.as_ref()?;
    // A run is saved at each stage that is passed, unless it is a daily round.
    let is_saved = exit == Exit::Leave && launch.daily.is_none();
    let point = launch.record(cx).and_then(|record| record.resume.as_ref()).filter(|_| status.stages_passed > 0);
    match status.score - point.map_or(0, |point| point.score) {
        _ if status.stages_passed > 0 && !is_saved => {
            Some(format!("this run, which has reached level {}", status.stages_passed + 1))
        }
        ..=0 => None,
        points if status.stages_passed > 0 => {
            Some(format!("the {} that you have scored in this level", Grouped(points)))
        }
        points => Some(format!("your score of {}", Grouped(points))),
    }
}
