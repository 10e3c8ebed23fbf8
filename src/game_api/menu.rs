//! What every game's menu has round its edge.

use glam::vec2;

use super::{GameDef, Route, Services};
use crate::base::{Rect, ease};
use crate::engine::canvas::Sprite;
use crate::ui::{Act, Button, Ui};

const ICON_WIDTH: f32 = 62.0;

/// The game's lettering, afloat in `area`.
pub fn draw_title(game: &GameDef, area: Rect, ui: &mut Ui) {
    let place = area.fit(vec2(20.0, 9.0)).moved(vec2(0.0, 5.0 * ease::wave(ui.seconds * 0.25)));
    ui.canvas.sprite(Sprite::new(game.title_sprite, place));
}

/// The way back at the top left, and `icons` from the top right inwards: each a control's name and its picture.
pub fn draw_top_row(icons: &[(&'static str, &'static str)], ui: &mut Ui) {
    let space = ui.theme.space;
    let mut row = ui.view.area.grown(-space.margin).cut_top(space.control, 0.0);
    ui.button(row.cut_left(160.0, 0.0), Button::new("back", "Arcade").icon("icons/back"));
    for &(name, icon) in icons {
        ui.button(row.cut_right(ICON_WIDTH, space.gap), Button::new(name, "").icon(icon));
    }
}

pub const HELP: (&str, &str) = ("help", "icons/help");
pub const LEVELS: (&str, &str) = ("levels", "icons/grid");
pub const SETTINGS: (&str, &str) = ("settings", "icons/settings");

/// For the controls named above, and `back`.
pub fn act(game: &'static GameDef, act: Act, cx: &mut Services) {
    match act.pressed() {
        Some("help") => cx.go(Route::Help(game)),
        Some("levels") => cx.go(Route::Gallery(game)),
        Some("settings") => cx.go(Route::Settings),
        Some("back") => cx.close(),
        _ => {}
    }
}
