//! How one level looks in the gallery.

use glam::vec2;

use super::shelf::CAPTION_HEIGHT;
use crate::base::{Colour, Problem, Rect, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::game_api::library::ListedLevel;
use crate::game_api::{GameDef, PieceLayer, Services};
use crate::ui::{Behaviour, Button, Grouped, HOLD_SECONDS, Id, Ui, short_text};

/// A press shows that it is becoming a long one only after this time, so that a click does not flicker.
const CLICK_SECONDS: f32 = 0.15;
const DUSKS: [Colour; 7] = [
    Colour::hex(0x1f8f9c),
    Colour::hex(0xc2417e),
    Colour::hex(0x3f62d8),
    Colour::hex(0xd0743a),
    Colour::hex(0x7a48d0),
    Colour::hex(0x2f9a62),
    Colour::hex(0xb83a4c),
];

pub fn stars_earned(game: &GameDef, listed: &ListedLevel, cx: &Services) -> usize {
    let best = cx.profile.best(game.name(), &listed.score_key);
    listed.level.as_ref().ok().zip(best).map_or(0, |(level, best)| level.about().stars_for(best))
}

fn picture_area(mut tile: Rect) -> Rect {
    tile.cut_bottom(CAPTION_HEIGHT - 8.0, 0.0);
    tile.grown(-8.0)
}

/// All but the thumbnail. The tile with no level is the random one.
pub fn draw_card(game: &GameDef, id: Id, listed: Option<&ListedLevel>, tile: Rect, ui: &mut Ui, cx: &Services) {
    let (theme, colours, corner) = (ui.theme, &ui.theme.colours, ui.theme.space.corner);
    let mood = ui.control(id, tile, Behaviour::Tile);
    if ui.canvas.pen.rect_to_pixels(tile.grown(12.0)).intersection(ui.canvas.pen.clip).size.y == 0.0 {
        return;
    }
    ui.focus_ring(tile, corner, mood);
    ui.panel(tile);
    if mood.hovered {
        ui.canvas.shape(Shape::rounded(tile.grown(2.0), corner + 2.0, colours.accent).outline(3.5));
    }
    let picture = picture_area(tile);
    let dusk = DUSKS[id.index.unwrap_or(0) % DUSKS.len()];
    ui.canvas.shape(Shape::rounded(picture, corner * 0.7, colours.well).down_to(colours.well.mix(dusk, 0.75)));
    if let Some(index) = id.index {
        let badge = picture.at(0.0, 1.0) + vec2(17.0, -16.0);
        ui.canvas.shape(Shape::circle(badge, 13.0, colours.well.faded(0.85)));
        ui.canvas.text(index + 1, badge, theme.small().coloured(colours.accent).centred().within(30.0));
    }
    let mut caption =
        Rect::new(picture.at(0.0, 1.0) + vec2(4.0, 4.0), vec2(picture.size.x - 8.0, CAPTION_HEIGHT - 12.0));
    let name = caption.cut_top(28.0, 0.0);
    ui.canvas.text(
        listed.map_or("Lucky dip", ListedLevel::name),
        name.centre(),
        theme.body().centred().within(name.size.x),
    );
    let footnote = theme.small().centred().within(caption.size.x);

    let Some(listed) = listed else {
        ui.canvas.shape(Shape::glow(picture.centre(), 80.0, colours.button[0].faded(0.8)));
        let mark = Sprite::square("icons/question", picture.centre(), 104.0).turned(0.1 * ease::wave(ui.seconds * 0.4));
        ui.canvas.sprite(mark.tinted(colours.accent));
        return ui.canvas.text("A new level each time", caption.centre(), footnote);
    };
    match &listed.level {
        Err(problem) => draw_problem(problem, picture, caption, ui),
        Ok(level) => {
            if game.grid_editor.is_none() {
                ui.canvas.sprite(Sprite::new(game.look.title_sprite, picture.grown(-6.0).fit(vec2(20.0, 9.0))));
            }
            let mut rest = caption;
            if level.about().stars.is_some() {
                ui.stars(rest.cut_left(84.0, 4.0).centre(), 27.0, stars_earned(game, listed, cx));
            }
            match (cx.profile.best(game.name(), &listed.score_key), id.index) {
                (Some(best), Some(index)) => {
                    let digits = short_text(format_args!("{}", Grouped(best)));
                    ui.button(rest, Button::new(Id::nth("scores", index), &digits).icon("icons/trophy"));
                }
                _ => ui.canvas.text("Not played", rest.centre(), footnote.within(rest.size.x)),
            }
        }
    }
    if let Some(held) = mood.pressed.filter(|&held| held > CLICK_SECONDS) {
        let progress = (held - CLICK_SECONDS) / (HOLD_SECONDS - CLICK_SECONDS);
        let bar = Rect::new(caption.min, vec2(caption.size.x * progress.clamp(0.2, 1.0), caption.size.y));
        ui.canvas.shape(Shape::rounded(caption.grown(3.0), 12.0, colours.well));
        ui.canvas.shape(Shape::rounded(bar, 10.0, colours.danger[0]).down_to(colours.danger[1]));
        ui.icon("icons/trash", caption.centre(), 24.0, colours.text);
    }
}

fn draw_problem(problem: &Problem, picture: Rect, caption: Rect, ui: &mut Ui) {
    let (theme, mut inside) = (ui.theme, picture.grown(-8.0));
    ui.icon("icons/warning", inside.cut_top(34.0, 4.0).centre(), 30.0, theme.colours.warning);
    ui.canvas.paragraph(&problem.message, inside, theme.small().coloured(theme.colours.text).centred());
    let style = theme.small().coloured(theme.colours.warning).centred();
    match problem.line {
        Some(line) => ui.canvas.text(format_args!("Broken at line {line}"), caption.centre(), style),
        None => ui.canvas.text("Broken", caption.centre(), style),
    }
}

pub fn draw_thumbnail(game: &GameDef, listed: &ListedLevel, layer: PieceLayer, tile: Rect, ui: &mut Ui, cx: &Services) {
    let (Some(grid_editor), Ok(level)) = (game.grid_editor, &listed.level) else { return };
    let grid = grid_editor.grid(&**level);
    // The empty rows at the bottom are left out, so that the design stands in the middle and as large as it can.
    let shown = vec2(grid.size().x, grid.filled().map(|(cell, _)| cell.centre().y + 0.5).fold(1.0, f32::max));
    let mut room = picture_area(tile).grown(-5.0);
    room.cut_bottom(22.0, 0.0);
    let pen = ui.canvas.pen.inside(room.fit(shown), shown.x);
    ui.canvas.with(pen, |canvas| grid_editor.draw_grid(canvas, layer, grid, &cx.settings));
}
