//! The parts that every game's menu has.

use glam::{Vec2, vec2};

use super::{GameDef, Launch, Route, Services, library};
use crate::base::Rect;
use crate::base::ease;
use crate::engine::canvas::Sprite;
use crate::ui::{Builder, Node, Ui, msg};

/// The proportions of every game's title sprite.
pub const TITLE_SHAPE: Vec2 = vec2(20.0, 9.0);

/// The buttons along the top of a menu.
#[derive(Clone, Copy)]
pub enum MenuLink {
    Arcade,
    Design,
    Endless,
    Help,
    Levels,
    Missions,
    Settings,
    Together,
}

impl MenuLink {
    pub fn button<'a, A: 'a>(self, ui: Ui<'a, A>, wrap: fn(Self) -> A) -> Node<'a> {
        let action = wrap(self);
        match self {
            Self::Arcade => ui.back_button(action, msg!("arcade")).icon("icons/back").min_width(160.0),
            Self::Design => ui.icon_button("design", action, msg!("design"), "icons/design"),
            Self::Endless => ui.button("endless", action, msg!("endless")).icon("icons/endless"),
            Self::Together => ui.button("together", action, msg!("co-op")).icon("icons/together"),
            Self::Help => ui.icon_button("help", action, msg!("how-to-play"), "icons/help"),
            Self::Levels => ui.icon_button("levels", action, msg!("levels"), "icons/grid"),
            Self::Missions => ui.button("missions", action, msg!("missions")).icon("icons/flag"),
            Self::Settings => ui.icon_button("settings", action, msg!("settings"), "icons/settings"),
        }
    }

    pub fn follow(self, game: &'static GameDef, cx: &mut Services) {
        match self {
            Self::Arcade => cx.close(),
            Self::Design => cx.go(Route::Designer(game, None)),
            Self::Endless => cx.try_go(Launch::built_in(game, library::ENDLESS, &cx.content).map(Route::Play)),
            Self::Together => cx.go(Route::Together(game)),
            Self::Help => cx.go(Route::Help(game)),
            Self::Levels => cx.go(Route::Gallery(game)),
            Self::Missions => cx.go(Route::Missions(game)),
            Self::Settings => cx.go(Route::Settings),
        }
    }
}

/// Covers a menu with the way back at the top left, and `links` at the top right.
pub fn top_bar<'a, A: 'a>(ui: Ui<'a, A>, wrap: fn(MenuLink) -> A, links: &[MenuLink]) -> Node<'a> {
    let bar = ui.row().child(MenuLink::Arcade.button(ui, wrap)).child(ui.spacer());
    ui.column()
        .padding(ui.theme.space.margin)
        .cover()
        .child(bar.children(links.iter().map(|link| link.button(ui, wrap))))
}

/// A node that paints the game's place behind its children.
pub fn backdrop<'a>(ui: &Builder<'a>, game: &'static GameDef) -> Node<'a> {
    ui.scene(|painter, _| (game.look.backdrop)(painter))
}

/// The game's lettering, as large as the node's area allows.
pub fn title<'a>(ui: &Builder<'a>, game: &GameDef) -> Node<'a> {
    let (picture, sign, title) = (game.look.title_sprite, game.look.title_sign, game.shown_title);
    let lettering = ui.scene(move |painter, area| {
        let (area, sign) = (area.fit(TITLE_SHAPE), sign.filter(|_| !painter.is_english()));
        painter.canvas.sprite(Sprite::new(sign.unwrap_or(picture), area));
        if sign.is_some() {
            let face = Rect::around(area.centre(), area.size * vec2(0.6, 0.4));
            painter.lettering(title, painter.theme.colours.primary, face);
        }
    });
    ui.spoken_as(lettering, title)
}

/// The game's lettering as a menu's heading, bobbing gently.
pub fn floating_title<'a>(ui: &Builder<'a>, game: &GameDef) -> Node<'a> {
    let lettering = title(ui, game).cover().moved(vec2(0.0, 5.0 * ease::wave(ui.seconds * 0.25)));
    ui.column().heading().child(lettering)
}
