//! Bubble Hero's own menu.

use super::rules::BubbleKind;
use super::view::Piece;
use crate::base::ease;
use crate::engine::canvas::PieceLayer;
use crate::engine::profile::Settings;
use crate::game_api::menu::{self, MenuLink};
use crate::game_api::{GameDef, Route, Screen, ScreenInfo, Services};
use crate::ui::{Node, Painter, Ui, msg};

const DRIFTING_BUBBLES: usize = 14;

pub struct HeroMenu(pub &'static GameDef);

pub enum HeroMenuAction {
    Follow(MenuLink),
    Design,
    About,
}

impl Screen for HeroMenu {
    type Action = HeroMenuAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::of_game("hero-menu", self.0)
    }

    fn view<'a>(&'a self, ui: Ui<'a, HeroMenuAction>, cx: &'a Services) -> Node<'a> {
        use HeroMenuAction::{About, Design, Follow};
        let gap = ui.theme.space.margin * 0.75;
        let small = [
            ui.button("settings", Follow(MenuLink::Settings), msg!("settings")).icon("icons/settings"),
            ui.button("about", About, msg!("about")).icon("icons/about"),
        ];
        let buttons = ui
            .column()
            .gap(gap)
            .min_width(380.0)
            .centred()
            .child(
                ui.button("start", Follow(MenuLink::Levels), msg!("start")).icon("icons/play").primary().height(76.0),
            )
            .child(MenuLink::Missions.button(ui, Follow).height(64.0))
            .child(
                ui.grid(2)
                    .gap(gap)
                    .children([MenuLink::Endless, MenuLink::Together].map(|link| link.button(ui, Follow))),
            )
            .child(ui.button("design", Design, msg!("design")).icon("icons/design"))
            .child(ui.grid(2).gap(gap).children(small));
        let title = menu::floating_title(&ui, self.0).height((236.0, 300.0));
        let column = ui.column().gap((14.0, 50.0)).width((640.0, 510.0)).child(title).child(buttons);
        menu::backdrop(&ui, self.0)
            .paint(|painter, _| draw_drifting_bubbles(painter, &cx.settings))
            .child(column.inside(0.5, (0.36, 0.42)))
            .child(menu::top_bar(ui, Follow, &[MenuLink::Help]))
    }

    fn act(&mut self, action: HeroMenuAction, cx: &mut Services) {
        match action {
            HeroMenuAction::Follow(link) => link.follow(self.0, cx),
            HeroMenuAction::Design => cx.go(Route::Designer(self.0, None)),
            HeroMenuAction::About => cx.go(Route::About),
        }
    }
}

/// They rise along both sides, clear of the buttons.
fn draw_drifting_bubbles(painter: &mut Painter, settings: &Settings) {
    use BubbleKind::{Blue, Bomb, Green, Red, Star, Yellow};
    let (area, band, seconds) = (painter.viewport.area.grown(40.0), painter.viewport.pick(0.24, 0.09), painter.seconds);
    for layer in PieceLayer::ALL {
        for index in 0..DRIFTING_BUBBLES {
            let scatter = |step: f32| (index as f32 * step).fract();
            let rise = (scatter(0.383) + seconds * (0.012 + 0.016 * scatter(0.71))).fract();
            let across = 0.05 + band * scatter(0.618) + 0.008 * ease::wave(seconds * 0.15 + scatter(0.29));
            let centre = area.at(if index % 2 == 0 { across } else { 1.0 - across }, 1.0 - rise);
            let kind = [Blue, Red, Yellow, Star, Green, Blue, Bomb][index % 7];
            let piece = Piece { size: 30.0 + 42.0 * scatter(0.71), ..Piece::new(kind, centre) };
            piece.draw(painter.canvas, layer, settings);
        }
    }
}
