#![allow(unused)]
// PENDING: a placeholder. `git show R1:PATH` has the real file.
use crate::game_api::{library::ListedLevel, *};
use crate::ui::*;
#[derive(Default)]
pub struct ReplayList;
impl ReplayList {}
impl Screen for ReplayList {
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
#[derive(Default)]
pub struct Viewer;
impl Viewer {
    pub fn new(_: Launch, _: std::sync::Arc<crate::sim::round::Replay>, _: &mut Services) -> Self {
        Self
    }
}
impl Screen for Viewer {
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
mod archive;
mod index;
pub use archive::{add_recent, best_replay, is_meant_as_replay, open, way_to};
pub const VIEWER: &str = "replay";
