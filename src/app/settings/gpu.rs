//! The choice of GPU. Unlike the other settings, its choices are known only once the window is open.

use super::SettingsAction;
use crate::engine::render::GpuList;
use crate::game_api::Services;
use crate::ui::{Node, Role, Ui, cycled, msg};

pub fn view<'a>(ui: Ui<'a, SettingsAction>, gpus: &GpuList, chosen: &str) -> Node<'a> {
    let label = msg!("settings-gpu");
    if gpus.is_fixed {
        let value = msg!("settings-gpu-fixed", name = &gpus.in_use);
        let line = ui.readout(value, ui.theme.small().centred());
        return ui.with_value(ui.control(line, "gpu", Role::Stepper, label, |_| None).enabled(false), value);
    }
    let value = if chosen.is_empty() {
        msg!("settings-gpu-auto")
    } else if chosen == gpus.in_use {
        msg!("settings-gpu-in-use", name = chosen)
    } else {
        msg!("settings-gpu-not-in-use", name = chosen)
    };
    ui.stepper("gpu", label, value, SettingsAction::StepGpu)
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
