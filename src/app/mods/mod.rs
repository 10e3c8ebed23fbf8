#![allow(unused)]
// PENDING: a placeholder. `git show R1:PATH` has the real file.
use crate::game_api::{library::ListedLevel, *};
use crate::ui::*;
#[derive(Default)]
pub struct ModsScreen;
impl ModsScreen {
    pub fn new(_: ModLibrary, _: &mut Services) -> Self {
        Self
    }
}
impl Screen for ModsScreen {
    type Action = ();
    fn info(&self) -> ScreenInfo {
        ScreenInfo::full("pending")
    }
    fn view<'a>(&'a self, ui: Ui<'a, ()>, _: &'a Services) -> Node<'a> {
        ui.on_back(());
        ui.column()
    }
    fn act(&mut self, _: (), cx: &mut Services) {
        cx.close()
    }
}
use crate::engine::mods::{ModChoices, ModLibrary};
pub fn speak_at_start(_: &ModLibrary, _: &mut Services) {}
pub fn install(_: std::path::PathBuf, _: &ModLibrary, _: &mut Services) {}
#[derive(Default)]
pub struct ModsSetAside {}
impl ModsSetAside {
    pub fn toggle(&mut self, _: &ModLibrary, _: &mut Services) {}
}
/// Saves the change, and stacks the mods anew.
pub fn choose(library: &ModLibrary, cx: &mut Services, change: impl Fn(&mut ModChoices) + Send + 'static) {
    cx.change_settings(move |settings| change(&mut settings.mods));
    let (library, choices) = (library.clone(), cx.settings.mods.clone());
    cx.jobs.on_disk(move |_| library.choose(choices));
}
