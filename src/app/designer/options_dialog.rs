//! The dialog that sets the switches and numbers of a whole level.

use arrayvec::ArrayVec;

use super::version::LevelVersion;
use crate::app::settings::rows::SettingRow;
use crate::game_api::{OptionInfo, OptionValues, Reply, Screen, ScreenInfo, Services};
use crate::ui::{Node, Text, Ui, msg};

const MAX_CHOICES: usize = 16;

pub struct OptionsDialog {
    options: Vec<&'static OptionInfo>,
    values: Vec<u32>,
    reply: fn(Vec<u32>) -> Reply,
}

pub enum OptionsAction {
    Set(usize, u32),
    Done,
}

impl OptionsDialog {
    /// `reply` is given all the values when the dialog closes, so that they are one step to undo.
    pub fn new(version: &LevelVersion, reply: fn(Vec<u32>) -> Reply) -> Self {
        Self { options: version.editor().options(), values: version.parts.options.clone(), reply }
    }

    fn row<'a>(&self, ui: Ui<'a, OptionsAction>, index: usize) -> Node<'a> {
        let (OptionInfo { id, name, help, values }, value) = (self.options[index], self.values[index]);
        let (row, set) = (SettingRow::new(ui, id, *name, *help), move |value| OptionsAction::Set(index, value));
        match *values {
            OptionValues::Switch => row.switch(value > 0, |is_on| set(is_on.into())),
            OptionValues::Numbers(numbers) => row.number(value, numbers, number_or_off, set),
            OptionValues::Choices(names) => {
                let indices: ArrayVec<u32, MAX_CHOICES> = (0..names.len() as u32).collect();
                row.choice(value, &indices, |index| names[index as usize], set)
            }
        }
    }
}

fn number_or_off(number: u32) -> Text<'static> {
    if number == 0 { msg!("off") } else { number.into() }
}

impl Screen for OptionsDialog {
    type Action = OptionsAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::dialog("level-rules")
    }

    fn view<'a>(&'a self, ui: Ui<'a, OptionsAction>, _cx: &'a Services) -> Node<'a> {
        let rows = ui.column().gap(5.0).children((0..self.options.len()).map(|index| self.row(ui, index)));
        let content = ui.column().child(rows).child(ui.done_button(OptionsAction::Done));
        ui.dialog(msg!("designer-rules-title"), (820.0, 500.0), content)
    }

    fn act(&mut self, action: OptionsAction, cx: &mut Services) {
        match action {
            OptionsAction::Set(index, value) => self.values[index] = value,
            OptionsAction::Done => cx.close_with((self.reply)(self.values.clone())),
        }
    }
}
