//! Asks before a new round takes the place of a run that the player has left unfinished on the same level.

use super::Play;
use crate::app::question::Question;
use crate::engine::profile::ResumePoint;
use crate::game_api::{Driver, Launch, Route, Screen, Services};
use crate::ui::{Act, Grouped, Tone, Ui};

/// The screen that `launch` leads to: its round, or first the question.
pub fn open(launch: Launch, cx: &mut Services) -> Box<dyn Screen> {
    let Some(point) = resume_point(&launch, cx).cloned() else { return Box::new(Play::new(launch, cx)) };
    let (level, score) = (point.stages_passed + 1, Grouped(point.score));
    let text = format!("Your run has reached level {level}, with a score of {score}. A new game ends it.");
    let answers = [("new-game", "New game", Tone::Danger), ("continue", "Continue", Tone::Primary)];
    Box::new(UnfinishedRunQuestion { question: Question::new("Unfinished run", text, &answers), launch, point })
}

/// The saved run that a round of `launch` would replace.
pub fn resume_point<'a>(launch: &Launch, cx: &'a Services) -> Option<&'a ResumePoint> {
    launch.record(cx)?.resume.as_ref().filter(|_| launch.driver == Driver::Person)
}

struct UnfinishedRunQuestion {
    question: Question,
    launch: Launch,
    point: ResumePoint,
}

impl Screen for UnfinishedRunQuestion {
    fn name(&self) -> &'static str {
        self.question.name()
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        self.question.draw(ui, cx);
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        let Some(answer) = act.pressed() else { return };
        cx.close();
        match answer {
            "continue" => cx.go(Route::Resume(self.launch.clone(), self.point.clone())),
            "new-game" => {
                let play = Play::new(self.launch.clone(), cx);
                cx.open(play);
            }
            _ => {}
        }
    }
}
