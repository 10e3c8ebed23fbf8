#![allow(unused)]
// PENDING: a placeholder. `git show R1:PATH` has the real file.
use crate::game_api::{library::ListedLevel, *};
use crate::ui::*;
#[derive(Default)]
pub struct Designer;
impl Designer {
    pub fn new(_: &'static GameDef, _: Option<ListedLevel>, _: &mut Services) -> Self {
        Self
    }
}
impl Screen for Designer {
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
pub const NAME: &str = "designer";
pub fn reply_to_open(_: ListedLevel) -> Reply {
    Designer::reply(())
}
