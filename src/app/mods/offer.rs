//! The question after a crash with mods on. They are off until it is answered.

use crate::app::question::Question;
use crate::engine::mods::Mod;
use crate::game_api::{Screen, Services};
use crate::ui::{Act, Tone, Ui};

pub struct CrashOffer {
    suspects: Vec<Mod>,
    question: Question,
}

impl CrashOffer {
    pub fn of(suspects: Vec<Mod>) -> Option<Self> {
        let titles = Vec::from_iter(suspects.iter().take(6).map(Mod::title)).join(", ");
        let more = if suspects.len() > 6 { format!(" and {} more", suspects.len() - 6) } else { String::new() };
        let text =
            format!("Popcade did not close properly last time, with these mods on: {titles}{more}. Leave them off?");
        let question = Question::new("After a crash", text, &[("switch-on", "Switch them on", Tone::Plain)]);
        (!suspects.is_empty()).then(|| Self { suspects, question: question.or_else("Leave them off") })
    }
}

impl Screen for CrashOffer {
    fn name(&self) -> &'static str {
        "crash-offer"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        self.question.draw(ui, cx);
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        if let Some(choice) = act.pressed() {
            self.suspects.iter().for_each(|suspect| cx.switch_mod(suspect, choice == "switch-on"));
            cx.close();
        }
    }
}
