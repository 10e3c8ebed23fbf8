//! The start screen: the title, Start and the other ways to play, among rising balloons.

use glam::vec2;

use super::view::draw_drifting_balloons;
use crate::game_api::menu::{self, MenuLink};
use crate::game_api::{GameDef, Launch, Route, Screen, ScreenInfo, Services};
use crate::ui::{Align, Node, Ui, msg};

pub struct BalloonMenu(pub &'static GameDef);

pub enum BalloonMenuAction {
    Start,
    Follow(MenuLink),
}

impl Screen for BalloonMenu {
    type Action = BalloonMenuAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::of_game("balloon-menu", self.0)
    }

    fn view<'a>(&'a self, ui: Ui<'a, BalloonMenuAction>, cx: &'a Services) -> Node<'a> {
        let start = ui.button("start", BalloonMenuAction::Start, msg!("start")).icon("icons/play").primary();
        let start = start.size(vec2(236.0, 66.0)).centred().scaled(1.4);
        let missions = MenuLink::Missions.button(ui, BalloonMenuAction::Follow).size(vec2(236.0, 66.0));
        let missions = ui.column().centred().padding_xy(0.0, 6.0).child(missions);
        let others = [MenuLink::Endless, MenuLink::Together].map(|link| link.button(ui, BalloonMenuAction::Follow));
        let others = ui.grid(2).width(420.0).centred().children(others);
        let best = cx.profile.best_in(self.0.name()).map(|best| {
            let plaque = ui.row().panel().min_width(220.0).padding_xy(20.0, 9.0).justify(Align::Centre).pin(0.5, 1.7);
            plaque
                .child(ui.icon("icons/trophy", 26.0, ui.theme.colours.accent))
                .child(ui.label(msg!("best-score", score = best), ui.theme.label()))
        });
        let column = ui
            .column()
            .gap(34.0)
            .width((780.0, 510.0))
            .child(menu::floating_title(&ui, self.0).height((290.0, 260.0)))
            .child(
                ui.column()
                    .centred()
                    .gap(24.0)
                    .child(start)
                    .child(missions)
                    .child(ui.column().child(others).children(best)),
            );
        let links = [MenuLink::Levels, MenuLink::Help, MenuLink::Settings];
        menu::backdrop(&ui, self.0)
            .paint(|painter, _| draw_drifting_balloons(painter))
            .child(column.inside(0.5, (0.26, 0.38)))
            .child(menu::top_bar(ui, BalloonMenuAction::Follow, &links))
    }

    fn act(&mut self, action: BalloonMenuAction, cx: &mut Services) {
        match action {
            BalloonMenuAction::Start => cx.try_go(Launch::usual(self.0, &cx.content, &cx.viewport()).map(Route::Play)),
            BalloonMenuAction::Follow(link) => link.follow(self.0, cx),
        }
    }
}
