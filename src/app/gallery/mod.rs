#![allow(unused)]
// PENDING: a placeholder. `git show R1:PATH` has the real file.
use crate::game_api::{library::ListedLevel, *};
use crate::ui::*;
#[derive(Default)]
pub struct Gallery;
impl Gallery {
    pub fn new(_: &'static GameDef, _: &mut Services) -> Self {
        Self
    }
    pub fn of_own_levels(_: &'static GameDef, _: &mut Services) -> Self {
        Self
    }
}
impl Screen for Gallery {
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
