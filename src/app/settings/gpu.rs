//! The choice of GPU. Unlike the other settings, its choices are known only once the window is open.

use crate::base::Rect;
use crate::engine::render::GpuList;
use crate::game_api::Services;
use crate::ui::{Behaviour, Ui};

pub const CONTROL: &str = "gpu";

pub fn draw(area: Rect, gpus: &GpuList, chosen: &str, ui: &mut Ui) {
    if gpus.is_fixed {
        ui.control(CONTROL, area, Behaviour::Disabled);
        let style = ui.theme.small().centred().within(area.size.x);
        ui.canvas.text(format_args!("GPU, by --adapter: {}", gpus.in_use), area.centre(), style);
    } else if chosen.is_empty() {
        ui.stepper(CONTROL, area, "GPU: Automatic");
    } else if chosen == gpus.in_use {
        ui.stepper(CONTROL, area, format_args!("GPU: {chosen}"));
    } else {
        ui.stepper(CONTROL, area, format_args!("GPU, not in use: {chosen}"));
    }
}

pub fn step(by: i32, gpus: &GpuList, cx: &mut Services) {
    let name = name_after(gpus, &cx.settings.gpu, by).to_owned();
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
    choices[(index as i32 + by).rem_euclid(choices.len() as i32) as usize]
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
