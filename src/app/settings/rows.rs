//! The kinds of row that a dialog of settings has: a switch, a choice, a number and a volume.

use crate::ui::{Align, Node, Text, Ui, cycled, msg};

const VOLUME_STEP: f32 = 5.0;
const CONTROL_WIDTH: (f32, f32) = (230.0, 200.0);

/// A row that has its words, and waits for its control.
pub struct SettingRow<'a, A> {
    ui: Ui<'a, A>,
    id: &'static str,
    label: Text<'static>,
    note: Text<'static>,
    sample: Option<Node<'a>>,
}

impl<'a, A: 'a> SettingRow<'a, A> {
    pub fn new(ui: Ui<'a, A>, id: &'static str, label: Text<'static>, note: Text<'static>) -> Self {
        Self { ui, id, label, note, sample: None }
    }

    /// `sample` stands before the control, and shows what the setting does.
    pub fn with_sample(self, sample: Option<Node<'a>>) -> Self {
        Self { sample, ..self }
    }

    pub fn switch(self, is_on: bool, change: impl FnOnce(bool) -> A) -> Node<'a> {
        let Self { ui, id, label, .. } = self;
        self.card(|words| ui.switch(id, change(!is_on), label, is_on, words))
    }

    pub fn choice<T: Copy + PartialEq>(
        self,
        value: T,
        choices: &[T],
        name: impl FnOnce(T) -> Text<'static>,
        change: impl FnOnce(T) -> A,
    ) -> Node<'a> {
        let index = choices.iter().position(|&choice| choice == value).unwrap_or(0);
        self.stepper(name(value), |by| change(choices[cycled(index, by, choices.len())]))
    }

    /// `steps` are in ascending order.
    pub fn number(
        self,
        value: u32,
        steps: &[u32],
        name: fn(u32) -> Text<'static>,
        change: impl FnOnce(u32) -> A,
    ) -> Node<'a> {
        self.stepper(name(value), |by| change(next_step(steps, value, by)))
    }

    pub fn volume(self, percent: u32, change: impl FnOnce(u32) -> A) -> Node<'a> {
        let Self { ui, id, label, .. } = self;
        let slide = |share: f32| change(((share * 100.0 / VOLUME_STEP).round() * VOLUME_STEP) as u32);
        let slider = ui.slider(id, label, (percent as f32 / 100.0, VOLUME_STEP / 100.0), slide);
        // The knob reaches past both ends of its track.
        let track = ui.column().width(CONTROL_WIDTH).padding_xy(11.0, 0.0).child(slider);
        let style = ui.theme.body().coloured(ui.theme.colours.accent).right();
        let figure = ui.readout(msg!("percent", percent = percent), style).width(56.0);
        self.card(|words| ui.row().align(Align::Centre).child(words.grow()).child(figure).child(track))
    }

    fn stepper(self, value: Text, step: impl FnOnce(i32) -> A) -> Node<'a> {
        let stepper = self.ui.stepper(self.id, self.label, value, step);
        self.with_control(stepper.width(CONTROL_WIDTH))
    }

    pub fn with_control(self, control: Node<'a>) -> Node<'a> {
        let ui = self.ui;
        self.card(|words| ui.row().align(Align::Centre).child(words.grow()).child(control))
    }

    /// `line` puts the control beside the words that it is given. In a tall window the note has a line to itself.
    fn card(self, line: impl FnOnce(Node<'a>) -> Node<'a>) -> Node<'a> {
        let (ui, theme) = (self.ui, self.ui.theme);
        let note = || ui.label(self.note, theme.small());
        let words = ui.column().gap(2.0).grow().child(ui.label(self.label, theme.label())).child(note().wide_only());
        let words = ui.row().align(Align::Centre).child(words).children(self.sample);
        let card = ui.column().well().padding_xy(14.0, 8.0).justify(Align::Centre);
        card.child(line(words).min_height(44.0)).child(note().tall_only())
    }
}

/// The step above `value` or below it, where the last is followed by the first. A value from a settings file that was
/// edited by hand may lie between two steps.
fn next_step(steps: &[u32], value: u32, by: i32) -> u32 {
    let found = match by {
        1.. => steps.iter().find(|&&step| step > value).or(steps.first()),
        _ => steps.iter().rfind(|&&step| step < value).or(steps.last()),
    };
    found.copied().unwrap_or(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_goes_to_the_nearest_step_even_from_a_value_that_is_not_listed() {
        let steps = |by| [0, 60, 75, 120, 500].map(|value| next_step(&[0, 60, 120], value, by));
        assert_eq!((steps(1), steps(-1)), ([60, 120, 120, 0, 0], [120, 0, 60, 60, 120]));
    }
}
