//! The settings dialog. Every change is saved at once.

mod action_labels;
mod change;
mod controls;
mod gpu;
mod language;
mod listening;
mod pages;
pub mod rows;

use change::SettingChange;
pub use controls::ControlsDialog;
use language::LanguageDialog;
use pages::SettingsPage;

use crate::engine::controls::InputDevice;
use crate::game_api::{Route, Screen, ScreenInfo, Services};
use crate::ui::{Align, Builder, Node, Text, Ui, msg};

const TAB_HEIGHT: f32 = 52.0;
const TAB_GAP: f32 = 8.0;

#[derive(Default)]
pub struct SettingsDialog {
    page: SettingsPage,
}

pub enum SettingsAction {
    ShowPage(SettingsPage),
    Change(SettingChange),
    StepGpu(i32),
    RestoreLevels,
    ShowLanguages,
    Go(fn() -> Route),
    Close,
}

/// The settings and the controls have boards of one size, on every page, so that tabs and buttons stay under the pointer.
fn paged_dialog<'a>(ui: &Builder<'a>, title: Text, content: Node<'a>) -> Node<'a> {
    ui.dialog(title, (840.0, 500.0), content.min_height((548.0, 740.0)))
}

fn save(change: SettingChange, cx: &mut Services) {
    let mut changed = (*cx.settings).clone();
    change.apply(&mut changed);
    // A drag along a slider gives the same value many times.
    if changed != *cx.settings {
        cx.change_settings(move |settings| change.apply(settings));
        // Dragging makes no sound of its own, and this lets the player hear the new volume.
        let is_volume = matches!(change, SettingChange::MusicVolume(_) | SettingChange::EffectsVolume(_));
        if is_volume && cx.host.device == InputDevice::Pointer {
            cx.sound("ui/press");
        }
    }
}

impl SettingsDialog {
    /// The line between the page's rows and the buttons.
    fn last_line<'a>(&self, ui: Ui<'a, SettingsAction>, cx: &'a Services) -> Node<'a> {
        let content = if cx.profile.games.values().any(|game| !game.deleted_levels.is_empty()) {
            let restore = ui.button("restore", SettingsAction::RestoreLevels, msg!("settings-restore"));
            restore.icon("icons/undo").height(44.0).centred()
        } else {
            ui.label(msg!("settings-saved-at-once"), ui.theme.small().centred())
        };
        ui.column().min_height(44.0).justify(Align::Centre).child(content)
    }
}

impl Screen for SettingsDialog {
    type Action = SettingsAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::dialog("settings")
    }

    fn view<'a>(&'a self, ui: Ui<'a, SettingsAction>, cx: &'a Services) -> Node<'a> {
        use SettingsAction::{Change, Close, Go, ShowLanguages, ShowPage};
        // A tall window has room for the icons of only some of the buttons in a row, which would look uneven.
        let with_icon = |button: Node<'a>, icon| if ui.viewport.is_wide { button.icon(icon) } else { button };
        let tabs = SettingsPage::ALL.into_iter().enumerate().map(|(index, page)| {
            let tab = ui.tab(("page", index), ShowPage(page), page.title(), page == self.page);
            with_icon(tab, page.icon()).height(TAB_HEIGHT)
        });
        let others = [
            ui.button("controls", Go(|| Route::Controls), msg!("settings-controls")),
            ui.button("mods", Go(|| Route::Mods), msg!("settings-mods")).enabled(!cx.host.is_in_room),
            ui.button("benchmark", Go(|| Route::Benchmark), msg!("benchmark")).enabled(!cx.host.is_in_room),
        ];
        // The globe leads the way for a player who cannot read the present language.
        let language = ui.button("language", ShowLanguages, msg!("language")).icon("icons/globe");
        let done = ui.back_button(Close, msg!("done")).icon("icons/check");
        let buttons = match ui.viewport.is_wide {
            true => ui.grid(5).gap(TAB_GAP).child(language).children(others).child(done),
            false => {
                let last = ui.grid(2).gap(TAB_GAP).child(language).child(done);
                ui.column().gap(TAB_GAP).child(ui.grid(3).gap(TAB_GAP).children(others)).child(last)
            }
        };
        // A fifth row takes the room of the last line.
        let fifth = match self.page {
            SettingsPage::Picture => Some(gpu::row(ui, &cx.host.gpus, &cx.settings.gpu)),
            SettingsPage::Access => Some(pages::text_size_row(ui.map(Change), &cx.settings)),
            SettingsPage::Play | SettingsPage::Sound => None,
        };
        let last_line = fifth.is_none().then(|| self.last_line(ui, cx));
        let content = ui
            .column()
            .child(ui.grid(SettingsPage::ALL.len()).gap(TAB_GAP).children(tabs))
            .child(ui.grid(1).gap(8.0).grow().children(self.page.rows(ui.map(Change), &cx.settings)).children(fifth))
            .children(last_line)
            .child(buttons);
        paged_dialog(&ui, msg!("settings"), content)
    }

    fn act(&mut self, action: SettingsAction, cx: &mut Services) {
        match action {
            SettingsAction::ShowPage(page) => self.page = page,
            SettingsAction::Change(change) => save(change, cx),
            SettingsAction::StepGpu(by) => gpu::step(by, cx),
            SettingsAction::RestoreLevels => {
                cx.change_profile(|profile| profile.games.values_mut().for_each(|game| game.deleted_levels.clear()));
                cx.announce(msg!("settings-restored"));
            }
            SettingsAction::ShowLanguages => cx.open(LanguageDialog::new(cx)),
            SettingsAction::Go(route) => cx.go(route()),
            SettingsAction::Close => cx.close(),
        }
    }
}
