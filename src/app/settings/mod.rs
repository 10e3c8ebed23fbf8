//! The settings dialog. Every change is saved at once.

mod controls;
mod gpu;
mod listening;
mod rows;

use std::sync::Arc;

use glam::vec2;

pub use controls::ControlsDialog;
use rows::PAGES;

use crate::base::Rect;
use crate::engine::controls::UserInput;
use crate::engine::render::GpuList;
use crate::game_api::{PieceLayer, Route, Screen, Services};
use crate::games;
use crate::ui::{Act, Button, Focus, Id, Ui};

pub const NAME: &str = "settings";
const ROWS_A_PAGE: usize = 4;
const PICTURE_PAGE: usize = 1;

#[derive(Default)]
pub struct SettingsDialog {
    page: usize,
    gpus: Arc<GpuList>,
}

/// Four bubbles, as the settings now have them.
fn draw_samples(first: glam::Vec2, ui: &mut Ui, cx: &Services) {
    let Some((game, grid_editor)) = games::ALL.into_iter().find_map(|game| Some((game, game.grid_editor?))) else {
        return;
    };
    let pen = ui.canvas.pen.in_scene(game.scene).moved(first).scaled(ui.view.pick(52.0, 34.0));
    ui.canvas.with(pen, |canvas| {
        for (paint, place) in grid_editor.palette().iter().zip(0..4u8) {
            grid_editor.draw_piece(
                canvas,
                PieceLayer::Bubbles,
                paint.letter,
                vec2(1.08 * f32::from(place), 0.0),
                &cx.settings,
            );
        }
    });
}

impl Screen for SettingsDialog {
    fn name(&self) -> &'static str {
        NAME
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn input(&mut self, input: &UserInput, _focus: &Focus, _cx: &mut Services) -> bool {
        let UserInput::Gpus(gpus) = input else { return false };
        self.gpus = gpus.clone();
        true
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        let (space, is_wide) = (ui.theme.space, ui.view.is_wide);
        let mut inside = ui.dialog(ui.view.centred(vec2(800.0, 660.0), vec2(500.0, 820.0)), "Settings");
        let tabs = inside.cut_top(52.0, space.gap + 4.0);
        for (index, (title, icon, _)) in PAGES.iter().enumerate() {
            let tab = Button::new(Id::nth("page", index), title).chosen(index == self.page);
            ui.button(tabs.cell(PAGES.len(), 1, 8.0, index), if is_wide { tab.icon(icon) } else { tab });
        }
        let [controls, mods, done] = inside.cut_bottom(space.control, space.gap).columns(space.gap);
        let last_line = inside.cut_bottom(40.0, space.gap);
        let restore = Rect::around(last_line.centre(), vec2(300.0, 40.0));
        for (index, setting) in PAGES[self.page].2.iter().enumerate() {
            let card = inside.cell(1, ROWS_A_PAGE, 8.0, index);
            setting.draw(card, ui, &cx.settings);
            if setting.name == "bold-symbols" {
                draw_samples(card.at(1.0, ui.view.pick(0.5, 0.3)) - vec2(ui.view.pick(330.0, 246.0), 0.0), ui, cx);
            }
        }
        if self.page == PICTURE_PAGE {
            gpu::draw(last_line, &self.gpus, &cx.settings.gpu, ui);
        } else if cx.profile.games.values().any(|game| !game.deleted_levels.is_empty()) {
            ui.button(restore, Button::new("restore", "Restore built-in levels").icon("icons/undo"));
        } else {
            ui.canvas.text("Every change is saved at once.", restore.centre(), ui.theme.small().centred());
        }
        let button = |id, label, icon| if is_wide { Button::new(id, label).icon(icon) } else { Button::new(id, label) };
        ui.button(controls, button("controls", "Controls", "icons/pad"));
        ui.button(mods, button("mods", "Mods", "icons/mods"));
        ui.button(done, button("back", "Done", "icons/check"));
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        match act {
            _ if act.pressed() == Some("back") => cx.close(),
            _ if act.pressed() == Some("mods") => cx.go(Route::Mods),
            _ if act.pressed() == Some("controls") => cx.go(Route::Controls),
            _ if act.pressed() == Some("restore") => {
                cx.change_profile(|profile| profile.games.values_mut().for_each(|game| game.deleted_levels.clear()));
                cx.announce("The built-in levels are back.");
            }
            Act::Press(Id { name: "page", index: Some(page) }) => self.page = page,
            Act::Step(id, by) if id.name == gpu::CONTROL => gpu::step(by, &self.gpus, cx),
            Act::Press(id) | Act::Step(id, _) | Act::Slide(id, _) => {
                let Some(row) = PAGES[self.page].2.iter().find(|row| row.name == id.name) else { return };
                let before = (row.get)(&cx.settings);
                if let Some(value) = row.value_after(act, before).filter(|&value| value != before) {
                    cx.change_settings(move |settings| (row.set)(settings, value));
                    if matches!(act, Act::Slide(..)) {
                        cx.sound("ui/press");
                    }
                }
            }
            _ => {}
        }
    }
}
