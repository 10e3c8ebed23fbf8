//! The tray, which follows the board's shape, and its conveyors.

use glam::{Vec2, vec2};

use super::art::{GOLD, LACQUER, draw_tray};
use super::{FIRE, SushiView};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Canvas, Shape, Sprite};
use crate::game_api::{DrawContext, draw_mods_frame};
use crate::games::sushi::rules::{Block, BoardCell, CellSet, ROWS, Sushi, SushiCover};
use crate::sim::round::Rules;

/// How far the tray reaches beyond the cells, and how much of that is its gold rim.
const MARGIN: f32 = 0.16;
const RIM: f32 = 0.05;
const CORNER: f32 = 7.0 * RIM;

pub fn draw(view: &SushiView, sushi: &Sushi, canvas: &mut Canvas, context: &DrawContext) {
    let (holes, seconds) = (sushi.board.all(Block::Hole), context.decoration_seconds());
    let open = CellSet::ALL - holes;
    if view.heat > 0.0 {
        let glow = FIRE.faded(view.heat * (0.8 + 0.2 * ease::wave(seconds)));
        runs(open, (0, 1)).for_each(|run| canvas.shape(Shape::rounded(run.grown(0.3), 0.5, glow).blurred(0.25)));
    }
    match draw_mods_frame(canvas, "sushi/frame", sushi.field()) {
        true => {}
        false if holes.is_empty() => draw_tray(canvas, Rect::new(Vec2::ZERO, sushi.field()).grown(MARGIN), RIM),
        false => draw_shaped_tray(open, canvas),
    }
    for cell in (open - sushi.covers.conveyors()).filter(|cell| cell.index() % 2 == 0) {
        let colour = Colour::WHITE.faded(0.055).mix(FIRE.faded(0.25), view.heat);
        canvas.shape(Shape::rounded(Rect::around(cell.centre(), Vec2::splat(0.97)), 0.2, colour));
    }
    sushi.covers.ice().for_each(|cell| canvas.shape(ice_backing(Rect::around(cell.centre(), Vec2::ONE))));
    let travel = if context.settings.reduced_motion { 0.0 } else { view.falling.belt_travel(context.seconds) };
    sushi.covers.belts().for_each(|(belt, way)| draw_belt(belt, way as f32, travel, canvas));
    for dish in sushi.board.all(Block::Dish) {
        (CellSet::column(dish.column()) & open).next_back().inspect(|&exit| draw_exit(exit, seconds, canvas));
    }
}

/// Ice is nearly clear, so that the block in it can be made out. This lies behind the block and gives it its colour.
pub fn ice_backing(cell: Rect) -> Shape {
    Shape::rounded(cell.grown(-0.02 * cell.size.x), 0.13 * cell.size.x, Colour::hex(0x58b4f0))
        .down_to(Colour::hex(0x2c64b8))
}

/// An arrow at each end of a belt shows which way it runs. They lie over the blocks.
pub fn draw_belt_arrows(sushi: &Sushi, canvas: &mut Canvas) {
    for (belt, way) in sushi.covers.belts() {
        for end in runs(belt, (0, 1)).flat_map(|area| [area.at(0.0, 0.5), area.at(1.0, 0.5)]) {
            canvas.shape(Shape::circle(end, 0.21, LACQUER[1]));
            canvas.shape(Shape::circle(end, 0.18, GOLD[0]).down_to(GOLD[1]));
            let tip = end + vec2(0.07 * way as f32, 0.0);
            for side in [-0.09, 0.09] {
                canvas.shape(Shape::line(tip, tip + vec2(-0.11 * way as f32, side), 0.06, LACQUER[1]));
            }
        }
    }
}

/// The rectangle of each unbroken run of `cells` that goes this many rows and columns a step.
fn runs(cells: CellSet, (rows, columns): (isize, isize)) -> impl Iterator<Item = Rect> + Clone {
    cells.filter_map(move |first| {
        let along = |steps: isize| first.moved(rows * steps, columns * steps).filter(|&cell| cells.has(cell));
        let last = (0..).map_while(along).last().filter(|_| along(-1).is_none())?;
        Some(Rect::new(first.centre() - 0.5, last.centre() - first.centre() + 1.0))
    })
}

/// Each coat is laid over all the runs across and down before the next, so that only the outline of the whole shows.
fn draw_shaped_tray(open: CellSet, canvas: &mut Canvas) {
    for run in runs(open, (0, 1)) {
        let shadow = run.grown(MARGIN).moved(vec2(0.0, 2.0 * RIM));
        canvas.shape(Shape::rounded(shadow, CORNER, Colour::BLACK.faded(0.4)).blurred(3.0 * RIM));
    }
    for (inset, [top, bottom]) in [(0.0, GOLD), (RIM, LACQUER)] {
        for run in runs(open, (0, 1)).chain(runs(open, (1, 0))).map(|run| run.grown(MARGIN - inset)) {
            let colour_at = |y: f32| top.mix(bottom, (y + MARGIN) / (ROWS as f32 + 2.0 * MARGIN));
            canvas.shape(Shape::rounded(run, CORNER - inset, colour_at(run.min.y)).down_to(colour_at(run.max().y)));
        }
    }
}

/// `travel` is how far the belt has come with its present step, from 0 to 1.
fn draw_belt(belt: CellSet, way: f32, travel: f32, canvas: &mut Canvas) {
    let Some(area) = runs(belt, (0, 1)).next() else { return };
    let cover = if way > 0.0 { SushiCover::ConveyorRight } else { SushiCover::ConveyorLeft };
    canvas.with(canvas.pen.clipped(Rect::around(area.centre(), area.size + vec2(0.0, 0.2))), |canvas| {
        for place in -1..=belt.size() as i32 {
            canvas.sprite(cover.sprite(area.min + vec2(place as f32 + 0.5 + way * travel, 0.5)));
        }
    });
}

/// An arrow on the rim shows where a dish will leave.
fn draw_exit(lowest: BoardCell, seconds: f32, canvas: &mut Canvas) {
    let tip = lowest.centre() + vec2(0.0, 0.82 + 0.04 * ease::wave(seconds));
    for (width, colour) in [(0.2, LACQUER[1]), (0.1, Colour::hex(0x7cecff))] {
        for side in [-1.0, 1.0] {
            canvas.shape(Shape::line(tip, tip + vec2(0.24 * side, -0.18), width, colour));
        }
    }
}

impl SushiCover {
    pub fn sprite(self, centre: Vec2) -> Sprite {
        match self {
            Self::Ice => Sprite::square("sushi/ice", centre, 1.0),
            Self::ThickIce => Sprite::square("sushi/ice-thick", centre, 1.0),
            // The tiles overlap a little, so that no seam shows.
            Self::ConveyorLeft | Self::ConveyorRight => {
                Sprite::square("sushi/conveyor", centre, 1.04).mirrored(self == Self::ConveyorLeft)
            }
        }
    }
}
