//! What a screen asks the player before something is lost.

use crate::ui::{Text, Tone, msg};

/// Each answer stands for a `T`. The way out comes first and has the focus, unless an answer is primary.
#[derive(Clone)]
pub struct Question<T> {
    pub title: Text<'static>,
    pub text: String,
    pub way_out: Text<'static>,
    pub answers: Vec<Answer<T>>,
}

#[derive(Clone)]
pub struct Answer<T> {
    /// The name of its button.
    pub id: &'static str,
    pub label: Text<'static>,
    pub tone: Tone,
    pub value: T,
}

impl<T> Question<T> {
    pub fn new(title: Text<'static>, text: String) -> Self {
        Self { title, text, way_out: msg!("cancel"), answers: Vec::new() }
    }

    pub fn answer(mut self, id: &'static str, value: T, label: Text<'static>, tone: Tone) -> Self {
        self.answers.push(Answer { id, label, tone, value });
        self
    }

    pub fn map<U>(self, convert: impl Fn(T) -> U) -> Question<U> {
        let converted = |Answer { id, label, tone, value }| Answer { id, label, tone, value: convert(value) };
        let Self { title, text, way_out, answers } = self;
        Question { title, text, way_out, answers: answers.into_iter().map(converted).collect() }
    }
}
