#![allow(unused)]
// PENDING: a placeholder. `git show R1:PATH` has the real file.
use crate::game_api::{library::ListedLevel, *};
use crate::ui::*;
#[derive(Default)]
pub struct Preview;
impl Preview {
    pub fn new(_: Option<&'static GameDef>, _: &mut Services) -> Self {
        Self
    }
}
impl Screen for Preview {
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
