//! Decides whether leaving or restarting a round loses something.

use crate::game_api::{Exit, Launch, Services, Session};
use crate::ui::{Text, msg};

/// A sentence on the progress that `exit` would lose, if there is any.
pub fn progress_at_risk(exit: Exit, launch: &Launch, session: &dyn Session, cx: &Services) -> Option<Text<'static>> {
    let (players, status) = (launch.level.players(), session.status());
    if launch.level.is_versus() {
        return (0..players).any(|player| session.status_of(player).score > 0).then_some(msg!("exit-loses-match"));
    }
    // A race, a trial in the designer and the like keep no score even when they are finished.
    launch.ranked_as.as_ref()?;
    // A mission's points are worth nothing until it is won, and a player who sees that it cannot be wants to try again.
    if exit == Exit::Restart && session.mission().is_some_and(|progress| !progress.is_met()) {
        return None;
    }
    // A run is saved at each stage that is passed, unless it is a daily round.
    let is_saved = exit == Exit::Leave && launch.daily.is_none();
    let point = launch.record(cx).and_then(|record| record.resume.as_ref()).filter(|_| status.stages_passed > 0);
    match status.score - point.map_or(0, |point| point.score) {
        _ if status.stages_passed > 0 && !is_saved => Some(msg!("exit-loses-run", level = status.stages_passed + 1)),
        ..=0 => None,
        points if status.stages_passed > 0 => Some(msg!("exit-loses-stage", points = points)),
        points => Some(msg!("exit-loses-score", score = points)),
    }
}
