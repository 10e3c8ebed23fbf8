//! The dialog that puts a [`Question`] to the player.

use crate::game_api::{Question, Screen, ScreenInfo, Services};
use crate::ui::{Node, Text, Ui};

pub struct QuestionDialog<T> {
    /// The dialog still shows while it fades, so an answer keeps its button when its value has been taken.
    question: Question<Option<T>>,
    /// Closes the dialog, and acts on the chosen answer.
    conclude: fn(&mut Services, T),
}

impl<T> QuestionDialog<T> {
    pub fn new(question: Question<T>, conclude: fn(&mut Services, T)) -> Self {
        Self { question: question.map(Some), conclude }
    }
}

impl<T: 'static> Screen for QuestionDialog<T> {
    /// The index of an answer, or none for the way out.
    type Action = Option<usize>;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::dialog("question")
    }

    fn view<'a>(&'a self, ui: Ui<'a, Option<usize>>, _cx: &'a Services) -> Node<'a> {
        let Question { title, text, way_out, answers } = &self.question;
        let answers = answers.iter().enumerate();
        let answers = answers.map(|(index, answer)| ui.button(answer.id, Some(index), answer.label).tone(answer.tone));
        let buttons = [ui.back_button(None, *way_out)].into_iter().chain(answers).map(|button| button.share(1.0));
        let content = ui
            .column()
            .gap(ui.theme.space.margin)
            .child(ui.paragraph(Text::Verbatim(text), ui.theme.body().centred()).max_height(300.0))
            .child(ui.row().wrap().children(buttons));
        ui.dialog(*title, (560.0, 490.0), content)
    }

    fn act(&mut self, answer: Option<usize>, cx: &mut Services) {
        match answer.and_then(|index| self.question.answers[index].value.take()) {
            Some(value) => (self.conclude)(cx, value),
            None => cx.close(),
        }
    }
}
