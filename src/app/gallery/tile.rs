//! How one level looks in the gallery.

use glam::vec2;

use super::{GalleryAction, MissionPicture, RANDOM_TILE};
use crate::base::{Colour, Problem, Rect, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::game_api::library::ListedLevel;
use crate::game_api::{AnyLevel, GameDef, Services, menu};
use crate::ui::{Align, Builder, Gesture, HOLD_SECONDS, Node, Painter, Role, Text, Ui, msg};

/// A press shows that it is becoming a long one only after this time, so that a click does not flicker.
const CLICK_SECONDS: f32 = 0.15;
const NOTE_HEIGHT: f32 = 34.0;
/// The colours behind the thumbnails, which the tiles take in turn.
const GROUNDS: [Colour; 7] = [
    Colour::hex(0x1f8f9c),
    Colour::hex(0xc2417e),
    Colour::hex(0x3f62d8),
    Colour::hex(0xd0743a),
    Colour::hex(0x7a48d0),
    Colour::hex(0x2f9a62),
    Colour::hex(0xb83a4c),
];

pub fn height(width: f32) -> f32 {
    width * 0.84 + 74.0
}

pub fn height_of_mission(width: f32) -> f32 {
    width * 0.62 + 114.0
}

pub fn stars_earned(game: &GameDef, listed: &ListedLevel, cx: &Services) -> usize {
    let (Ok(level), Some(record)) = (&listed.level, cx.profile.level(game.name(), &listed.score_key)) else { return 0 };
    record.scores.first().map_or(0, |best| level.stars_for(best.score, record.wins > 0))
}

pub fn level<'a>(
    ui: Ui<'a, GalleryAction>,
    game: &'static GameDef,
    index: usize,
    (listed, mission_picture): (&'a ListedLevel, &'a MissionPicture),
    cx: &'a Services,
) -> Node<'a> {
    let on_ground = |picture: Node<'a>| numbered(ground(&ui, index).child(picture.cover()), index, 1.0);
    let (picture, note) = match &listed.level {
        Ok(level) => {
            let picture = match level.mission() {
                Some(mission) => {
                    let picture = mission_picture.view(&ui, game, (&**level, mission), cx);
                    picture.child(numbered(ui.column().margin(4.0).cover(), index, 0.0))
                }
                None => on_ground(thumbnail(&ui, game, &**level, cx)),
            };
            (picture, progress(ui, game, index, listed, cx))
        }
        Err(problem) => (on_ground(problem_text(&ui, problem)), problem_line(&ui, problem)),
    };
    let caption = caption(&ui, Text::Authored(listed.name()), note).child(ui.scene(paint_long_press).cover());
    let label = msg!("gallery-level", number = index + 1, name = Text::Authored(listed.name()));
    ui.control(card(&ui, picture, caption), ("level", index), Role::Tile, label, |gesture| match gesture {
        Gesture::Press => Some(GalleryAction::Pick(index)),
        Gesture::Hold => Some(GalleryAction::AskToDelete(index)),
        _ => None,
    })
}

/// Paints the level's number in a left corner of `node`: the upper one for a `down` of 0, and the lower for 1.
fn numbered(node: Node, index: usize, down: f32) -> Node {
    node.paint(move |painter, area| {
        let (theme, badge) = (painter.theme, area.grown(-16.0).at(0.0, down) + vec2(1.0, 0.0));
        painter.canvas.shape(Shape::circle(badge, 13.0, theme.colours.well.faded(0.9)));
        painter.text(index + 1, badge, theme.small().coloured(theme.colours.accent).centred().within(30.0));
    })
}

/// The tile that plays a newly generated level.
pub fn random<'a>(ui: Ui<'a, GalleryAction>) -> Node<'a> {
    let colours = &ui.theme.colours;
    let picture = ground(&ui, 0).glow(80.0, colours.button[0].faded(0.8)).paint(move |painter, area| {
        let mark = Sprite::square("icons/lucky-dip", area.centre(), area.size.y * 0.75);
        painter.canvas.sprite(mark.turned(0.1 * ease::wave(painter.seconds * 0.4)));
    });
    let note = ui.readout(msg!("gallery-random-note"), ui.theme.small().centred());
    let card = card(&ui, picture, caption(&ui, msg!("gallery-random"), note));
    ui.control(card, RANDOM_TILE, Role::Tile, msg!("gallery-random"), |gesture| match gesture {
        Gesture::Press => Some(GalleryAction::PlayRandom),
        Gesture::Hold => Some(GalleryAction::Refuse),
        _ => None,
    })
}

fn card<'a>(ui: &Builder<'a>, picture: Node<'a>, caption: Node<'a>) -> Node<'a> {
    let card = ui.scene(|painter, area| {
        let (accent, corner) = (painter.theme.colours.accent, painter.theme.space.corner);
        painter.focus_ring(area, corner);
        painter.panel(area);
        if painter.state.is_hovered {
            painter.canvas.shape(Shape::rounded(area.grown(2.0), corner + 2.0, accent).outline(3.5));
        }
    });
    card.padding(8.0).gap(4.0).child(picture.grow()).child(caption)
}

fn ground<'a>(ui: &Builder<'a>, index: usize) -> Node<'a> {
    let (well, corner) = (ui.theme.colours.well, ui.theme.space.corner * 0.7);
    let bottom = well.mix(GROUNDS[index % GROUNDS.len()], 0.75);
    ui.scene(move |painter, area| painter.canvas.shape(Shape::rounded(area, corner, well).down_to(bottom)))
}

fn caption<'a>(ui: &Builder<'a>, name: Text, note: Node<'a>) -> Node<'a> {
    let name = ui.readout(name, ui.theme.body().centred());
    ui.column().gap(0.0).padding_xy(4.0, 0.0).child(name).child(note.height(NOTE_HEIGHT))
}

/// The level's grid, or the game's title if its levels are not grids.
fn thumbnail<'a>(ui: &Builder<'a>, game: &GameDef, level: &'a dyn AnyLevel, cx: &'a Services) -> Node<'a> {
    let Some(grid_editor) = game.grid_editor else { return menu::title(ui, game).margin(6.0) };
    let grid = grid_editor.grid(level);
    let above_badge = |area: Rect| Rect::new(area.min, area.size - vec2(0.0, 22.0));
    ui.column().margin(5.0).paint_pieces(move |painter, area, layer| {
        // The empty rows at the bottom are left out, so that the design stands in the middle and as large as it can.
        let used = grid.cells().filter(|&cell| grid_editor.deals() || grid.get(cell).is_some());
        let shown = vec2(grid.size().x, used.map(|cell| grid.centre(cell).y + 0.5).fold(1.0, f32::max));
        let pen = painter.canvas.pen.inside(above_badge(area).fit(shown), shown.x);
        painter.canvas.with(pen, |canvas| grid_editor.draw_level(canvas, layer, level, &cx.settings));
    })
}

/// The stars that the player has earned, and the best score, which opens the top ten.
fn progress<'a>(
    ui: Ui<'a, GalleryAction>,
    game: &GameDef,
    index: usize,
    listed: &ListedLevel,
    cx: &Services,
) -> Node<'a> {
    let has_stars = listed.level.as_ref().is_ok_and(|level| level.about().stars.is_some());
    let earned = stars_earned(game, listed, cx);
    let stars = ui.scene(move |painter, area| painter.stars(area.centre(), area.size.x / 3.0, earned));
    let is_tried = cx.profile.level(game.name(), &listed.score_key).is_some_and(|record| record.rounds > 0);
    let best = match cx.profile.best(game.name(), &listed.score_key) {
        Some(best) => {
            let button = ui.button(("scores", index), GalleryAction::ShowScores(index), best.into());
            let label = msg!("gallery-scores", name = Text::Authored(listed.name()), score = best);
            ui.with_label(button, label).icon("icons/trophy").height(NOTE_HEIGHT).min_width(1.0)
        }
        None if is_tried && listed.is_mission() => ui.readout(msg!("gallery-not-won"), ui.theme.small().centred()),
        None => ui.readout(msg!("gallery-not-played"), ui.theme.small().centred()),
    };
    ui.row().gap(4.0).align(Align::Centre).child(stars.width(78.0).shown(has_stars)).child(best.share(1.0))
}

fn problem_text<'a>(ui: &Builder<'a>, problem: &Problem) -> Node<'a> {
    let theme = ui.theme;
    let message = ui.paragraph(Text::Verbatim(&problem.message), theme.small().coloured(theme.colours.text).centred());
    // The message covers the room that is left, so that a long one shrinks and does not overflow.
    let room = ui.column().grow().child(message.cover());
    ui.column().padding(8.0).gap(4.0).child(ui.icon("icons/warning", 30.0, theme.colours.warning)).child(room)
}

fn problem_line<'a>(ui: &Builder<'a>, problem: &Problem) -> Node<'a> {
    let text = problem.line.map_or(msg!("gallery-broken"), |line| msg!("gallery-broken-at-line", line = line));
    ui.readout(text, ui.theme.small().coloured(ui.theme.colours.warning).centred())
}

/// A bar that fills while a press becomes the long one that deletes.
fn paint_long_press(painter: &mut Painter, area: Rect) {
    let Some(held) = painter.state.pressed_seconds.filter(|&held| held > CLICK_SECONDS) else { return };
    let (colours, progress) = (&painter.theme.colours, (held - CLICK_SECONDS) / (HOLD_SECONDS - CLICK_SECONDS));
    let bar = Rect::new(area.min, area.size * vec2(progress.clamp(0.2, 1.0), 1.0));
    painter.canvas.shape(Shape::rounded(area.grown(3.0), 12.0, colours.well));
    painter.canvas.shape(Shape::rounded(bar, 10.0, colours.danger[0]).down_to(colours.danger[1]));
    painter.icon("icons/trash", area.centre(), 24.0, colours.text);
}
