//! The map of Leisure's levels: a winding path of lanterns, lit as far as the run has come.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::level_dialog::LevelDialog;
use super::mode::SushiMode;
use super::page::{PageAction, page};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Canvas, Shape};
use crate::game_api::{Screen, ScreenInfo, Services};
use crate::games::sushi::view::{GOLD, LACQUER, PetPose};
use crate::games::sushi::wallet::WalletAccess;
use crate::ui::{Node, Painter, Ui, msg};

const LEVELS_A_PAGE: usize = 30;
const CORD_PIECES: u8 = 8;
const UNLIT_CORD: Colour = Colour::hex(0x9a8f86);
/// A row's lanterns share a colour.
const PAPERS: [[Colour; 2]; 3] = [
    [Colour::hex(0xff8a5c), Colour::hex(0xd4263f)],
    [Colour::hex(0xffd166), Colour::hex(0xe07a1f)],
    [Colour::hex(0xf59bff), Colour::hex(0x9a3fd0)],
];

pub struct Map {
    pub mode: SushiMode,
    pub wallet: WalletAccess,
}

pub enum MapAction {
    Page(PageAction),
    OpenLevel,
    ShowScores,
}

/// The place of `level` on its page, on a path that winds upwards.
fn place(level: usize, area: Rect, columns: usize) -> Vec2 {
    let index = level % LEVELS_A_PAGE;
    let (row, column, rows) = (index / columns, index % columns, LEVELS_A_PAGE / columns);
    let across = (if row % 2 == 0 { column } else { columns - 1 - column } as f32 + 0.5) / columns as f32;
    let rise = (row as f32 + 0.32 + 0.3 * column as f32 / (columns - 1) as f32) / rows as f32;
    area.at(across, 1.0 - rise) + vec2(0.0, 13.0 * ease::wave(index as f32 * 0.27))
}

/// A point of the cord between two lanterns. Where the path turns back, it loops round the outside.
fn cord(from: Vec2, to: Vec2, piece: u8, middle: f32) -> Vec2 {
    let along = f32::from(piece) / f32::from(CORD_PIECES);
    let is_turn = (from.x - to.x).abs() < 1.0;
    let slack = if is_turn { vec2(42.0 * (from.x - middle).signum(), 0.0) } else { vec2(0.0, 15.0) };
    from.lerp(to, along) + slack * ease::wave(along / 2.0) - vec2(0.0, 31.0)
}

fn draw_lantern(centre: Vec2, paper: [Colour; 2], is_lit: bool, canvas: &mut Canvas) {
    let [top, bottom] = paper.map(|colour| colour.mix(Colour::hex(0x1d2440), if is_lit { 0.0 } else { 0.5 }));
    let body = Rect::around(centre, vec2(60.0, 52.0));
    if is_lit {
        canvas.shape(Shape::glow(centre, 80.0, GOLD[1].faded(0.7)));
    }
    let caps = Rect::around(centre, vec2(26.0, 62.0));
    canvas.shape(Shape::rounded(caps.grown(2.5), 6.0, LACQUER[1]));
    canvas.shape(Shape::rounded(caps, 4.0, if is_lit { GOLD[0] } else { UNLIT_CORD }));
    canvas.shape(Shape::rounded(body.grown(2.5), 27.0, LACQUER[1]));
    canvas.shape(Shape::rounded(body, 24.0, top).down_to(bottom));
    for width in [42.0, 20.0] {
        canvas
            .shape(Shape::rounded(Rect::around(centre, vec2(width, 52.0)), 22.0, LACQUER[1].faded(0.25)).outline(1.5));
    }
    canvas.shape(Shape::glow(centre - vec2(8.0, 8.0), 30.0, Colour::WHITE.faded(if is_lit { 0.5 } else { 0.12 })));
}

impl Map {
    /// Paints the page of the map that holds the `current` level.
    fn paint_path(&self, current: usize, columns: usize, painter: &mut Painter, area: Rect) {
        let (first, seconds) = (current / LEVELS_A_PAGE * LEVELS_A_PAGE, painter.seconds);
        let levels = first..self.mode.design().stages.len().min(first + LEVELS_A_PAGE);
        let at = |level: usize| place(level, area, columns);

        // One cord carries all the lanterns, and sags between them.
        let pieces = levels.clone().skip(1).flat_map(|level| (0..CORD_PIECES).map(move |piece| (level, piece)));
        for (width, lit, unlit) in [(7.0, LACQUER[1], LACQUER[1]), (3.0, GOLD[1], UNLIT_CORD)] {
            for (level, piece) in pieces.clone() {
                let [from, to] = [piece, piece + 1].map(|piece| cord(at(level - 1), at(level), piece, area.centre().x));
                painter.canvas.shape(Shape::line(from, to, width, if level <= current { lit } else { unlit }));
            }
        }
        for level in levels {
            let sway = 2.0 * ease::wave(seconds * 0.3 + level as f32 * 0.37);
            let centre = at(level) + vec2(sway, 0.0);
            draw_lantern(centre, PAPERS[(level - first) / columns % PAPERS.len()], level <= current, painter.canvas);
            painter.text(level + 1, centre, painter.theme.label().outlined(LACQUER[1]).centred());
            // A diamond waits at each level that has never been passed.
            let prize = if level < self.wallet.furthest as usize { "icons/star" } else { "sushi/diamond" };
            painter.icon(prize, centre + vec2(sway, 44.0), 22.0, Colour::WHITE);
        }
        let seat = Rect::around(at(current) - vec2(30.0, 40.0 + 3.0 * ease::wave(seconds * 0.8)), Vec2::splat(66.0));
        self.wallet.pet.draw(PetPose::Happy, seat, seconds, painter.canvas);
    }
}

impl Screen for Map {
    type Action = MapAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::of_game("sushi-map", self.mode.launch.game)
    }

    fn view<'a>(&'a self, ui: Ui<'a, MapAction>, cx: &'a Services) -> Node<'a> {
        let (current, columns) = (self.mode.stage_index(cx), ui.viewport.pick(10, 5));
        let label = msg!("sushi-level", level = current + 1);
        let lantern = ui.pressable(ui.column(), ("go", 0), MapAction::OpenLevel, label).pointer_only();
        let lantern =
            lantern.place(move |area| Rect::around(place(current, area, columns) - vec2(0.0, 34.0), vec2(80.0, 136.0)));
        let path = ui.scene(move |painter, area| self.paint_path(current, columns, painter, area)).child(lantern);
        let footer = ui
            .row()
            .size(vec2(380.0, 64.0))
            .centred()
            .child(ui.button("go", MapAction::OpenLevel, label).icon("icons/play").primary().grow())
            .child(ui.icon_button("scores", MapAction::ShowScores, msg!("top-ten"), "icons/trophy").width(70.0));
        let body = ui.column().gap(6.0).child(path.grow().margin_top((70.0, 50.0))).child(footer);
        page(ui.map(MapAction::Page), ("sushi/town", msg!("sushi-leisure")), &self.wallet, body, cx)
    }

    fn act(&mut self, action: MapAction, cx: &mut Services) {
        match action {
            MapAction::Page(action) => action.carry_out(self.mode.launch.game, &self.wallet, cx),
            MapAction::OpenLevel => cx.open(LevelDialog { mode: self.mode.clone(), wallet: self.wallet.clone() }),
            MapAction::ShowScores => self.mode.show_scores(cx),
        }
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        self.wallet.refresh(cx);
        self.mode.refresh(cx);
    }

    fn idle(&mut self, elapsed: Duration, cx: &mut Services) {
        self.update(elapsed, cx);
    }
}
