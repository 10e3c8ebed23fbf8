//! The questions that Sushi Gone asks before a round is left or restarted.

use crate::game_api::{Exit, Question, RoundChoice, Services};
use crate::games::sushi::rules::Sushi;
use crate::ui::{Tone, msg};

/// Asks before a new game ends a run that could go on.
pub fn new_game(sushi: &Sushi, costs_strength: bool, cx: &Services) -> Question<RoundChoice> {
    let level = sushi.stages_passed + 1;
    let text = match costs_strength {
        true => msg!("sushi-new-game-costs", level = level),
        false => msg!("sushi-new-game-ends-run", level = level),
    };
    let question = Question::new(msg!("restart"), cx.catalogue.string(text));
    question.answer("retry-anyway", RoundChoice::Confirmed(Exit::Restart), msg!("new-game"), Tone::Danger)
}

pub fn break_or_quit(sushi: &Sushi, cx: &Services) -> Question<RoundChoice> {
    let text = msg!("sushi-leave-run", level = sushi.stages_passed, score = sushi.banked_score());
    Question::new(msg!("sushi-leave-run-title"), cx.catalogue.string(text))
        .answer("quit-run", RoundChoice::GiveUp, msg!("sushi-quit-run"), Tone::Danger)
        .answer("suspend", RoundChoice::Suspend, msg!("sushi-take-break"), Tone::Primary)
}

/// Asks before `exit` forfeits the strength that the round has cost. `loss` is a sentence on what else is lost.
pub fn lost_fee(exit: Exit, loss: Option<String>, cx: &Services) -> Question<RoundChoice> {
    exit.question(cx.catalogue.string(match (exit, &loss) {
        (Exit::Leave, None) => msg!("sushi-leave-loses-fee"),
        (Exit::Leave, Some(loss)) => msg!("sushi-leave-also-loses-fee", loss = loss),
        (Exit::Restart, None) => msg!("sushi-restart-loses-fee"),
        (Exit::Restart, Some(loss)) => msg!("sushi-restart-also-loses-fee", loss = loss),
    }))
}
