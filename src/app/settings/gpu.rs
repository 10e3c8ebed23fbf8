//! The choice of GPU. Unlike the other settings, its choices are known only once the window is open.

use super::SettingsAction;
use super::rows::SettingRow;
use crate::engine::render::GpuList;
use crate::game_api::Services;
use crate::ui::{Node, Text, Ui, cycled, msg};

/// The names of GPUs are long.
const STEPPER_WIDTH: (f32, f32) = (380.0, 320.0);

pub fn row<'a>(ui: Ui<'a, SettingsAction>, gpus: &GpuList, chosen: &str) -> Node<'a> {
    let (value, note) = if gpus.is_fixed {
        (Text::Verbatim(&gpus.in_use), msg!("settings-gpu-fixed"))
    } else if chosen.is_empty() {
        (msg!("settings-gpu-auto"), msg!("settings-gpu-note"))
    } else if chosen == gpus.in_use {
        (Text::Verbatim(chosen), msg!("settings-gpu-note"))
    } else {
        (Text::Verbatim(chosen), msg!("settings-gpu-not-in-use"))
    };
    let label = msg!("settings-gpu");
    let stepper = ui.stepper("gpu", label, value, SettingsAction::StepGpu).enabled(!gpus.is_fixed);
    SettingRow::new(ui.map(SettingsAction::Change), "gpu", label, note).with_control(stepper.width(STEPPER_WIDTH))
}

pub fn step(by: i32, cx: &mut Services) {
    let name = name_after(&cx.host.gpus, &cx.settings.gpu, by).to_owned();
    if name != cx.settings.gpu {
        cx.change_settings(move |settings| settings.gpu.clone_from(&name));
    }
}

/// The choices go round: automatic, which is the empty name, then each GPU, then the chosen one if it has gone.
fn name_after<'a>(gpus: &'a GpuList, chosen: &'a str, by: i32) -> &'a str {
    let mut choices = Vec::from_iter([""].into_iter().chain(gpus.names.iter().map(String::as_str)));
    let index = choices.iter().position(|&name| name == chosen).unwrap_or_else(|| {
        choices.push(chosen);
        choices.len() - 1
    });
    choices[cycled(index, by, choices.len())]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stepping_goes_round_every_gpu_and_leads_away_from_one_that_has_gone() {
        let gpus = GpuList { names: vec!["A".into(), "B".into()], ..GpuList::default() };
        assert_eq!(["", "A", "B", "Gone"].map(|chosen| name_after(&gpus, chosen, 1)), ["A", "B", "", ""]);
        assert_eq!(["", "A", "B", "Gone"].map(|chosen| name_after(&gpus, chosen, -1)), ["B", "", "A", "B"]);
        assert_eq!(name_after(&GpuList::default(), "", 1), "");
    }
}
