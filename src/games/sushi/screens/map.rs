//! The map of Leisure's levels: a winding path of lanterns, lit as far as the run has come.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::dialogs::{LevelDialog, SushiMode};
use super::mall::Mall;
use super::widgets::draw_header;
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::Shape;
use crate::game_api::{GameDef, Screen, Services};
use crate::games::sushi::view::{GOLD, LACQUER, PetPose, draw_place};
use crate::games::sushi::wallet::WalletAccess;
use crate::ui::{Act, Behaviour, Button, Id, Ui, short_text};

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
    pub purse: WalletAccess,
}

/// The place of the page's level `index`, on a path that winds upwards.
fn place(index: usize, area: Rect, columns: usize) -> Vec2 {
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

fn draw_lantern(centre: Vec2, paper: [Colour; 2], is_lit: bool, ui: &mut Ui) {
    let [top, bottom] = paper.map(|colour| colour.mix(Colour::hex(0x1d2440), if is_lit { 0.0 } else { 0.5 }));
    let (canvas, body) = (&mut *ui.canvas, Rect::around(centre, vec2(60.0, 52.0)));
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

impl Screen for Map {
    fn name(&self) -> &'static str {
        "sushi-map"
    }

    fn game(&self) -> Option<&'static GameDef> {
        Some(self.mode.launch.game)
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        self.purse.refresh(cx);
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        draw_place("sushi/town", ui);
        let (theme, current) = (ui.theme, self.mode.stage_index(cx));
        let mut room = draw_header("Leisure", &self.purse, ui, cx);
        let mut footer = Rect::around(room.cut_bottom(64.0, 6.0).centre(), vec2(380.0, 64.0));
        room.cut_top(ui.view.pick(70.0, 50.0), 0.0);
        let (first, columns) = (current / LEVELS_A_PAGE * LEVELS_A_PAGE, ui.view.pick(10, 5));
        let levels = first..self.mode.design().stages.len().min(first + LEVELS_A_PAGE);
        let at = |level: usize| place(level - first, room, columns);

        // One cord carries all the lanterns, and sags between them.
        for (width, colour) in [(7.0, LACQUER[1]), (3.0, GOLD[1])] {
            for (level, piece) in
                levels.clone().skip(1).flat_map(|level| (0..CORD_PIECES).map(move |piece| (level, piece)))
            {
                let [from, to] = [piece, piece + 1].map(|piece| cord(at(level - 1), at(level), piece, room.centre().x));
                ui.canvas.shape(Shape::line(
                    from,
                    to,
                    width,
                    if level <= current || width > 3.0 { colour } else { UNLIT_CORD },
                ));
            }
        }
        for level in levels {
            let sway = 2.0 * ease::wave(ui.seconds * 0.3 + level as f32 * 0.37);
            let centre = at(level) + vec2(sway, 0.0);
            draw_lantern(centre, PAPERS[(level - first) / columns % PAPERS.len()], level <= current, ui);
            ui.canvas.text(level + 1, centre, theme.label().outlined(LACQUER[1]).centred());
            // A diamond waits at each level that has never been passed.
            let prize = if level < self.purse.wallet.furthest as usize { "icons/star" } else { "sushi/diamond" };
            ui.icon(prize, centre + vec2(sway, 44.0), 22.0, Colour::WHITE);
        }
        let seat = Rect::around(at(current) - vec2(30.0, 40.0 + 3.0 * ease::wave(ui.seconds * 0.8)), Vec2::splat(66.0));
        self.purse.wallet.pet.draw(PetPose::Happy, seat, ui.seconds, ui.canvas);
        ui.control(
            Id::nth("go", 0),
            Rect::around(at(current) - vec2(0.0, 34.0), vec2(80.0, 136.0)),
            Behaviour::PointerButton,
        );

        let scores = footer.cut_right(70.0, theme.space.gap);
        ui.button(
            footer,
            Button::new("go", &short_text(format_args!("Level {}", current + 1))).icon("icons/play").primary(),
        );
        ui.button(scores, Button::new("scores", "").icon("icons/trophy"));
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        match act.pressed() {
            Some("go") => cx.open(LevelDialog { mode: self.mode.clone(), purse: self.purse.clone() }),
            Some("scores") => self.mode.show_scores(cx),
            Some("wallet") => cx.open(Mall::new(self.mode.launch.game, self.purse.clone())),
            Some("back") => cx.close(),
            _ => {}
        }
    }
}
