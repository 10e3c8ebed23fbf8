//! The blocks on the board, the ice over them, and the marks that say what a move or the crab is about to do.

use glam::{Vec2, vec2};

use super::art::{Face, GOLD, LACQUER};
use super::cleared::SIDE;
use super::{FIRE, SushiView, tray};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Canvas, Shape, Sprite};
use crate::game_api::DrawContext;
use crate::games::sushi::rules::{Block, BoardCell, CellSet, LEAST_LINK, ROWS, Sushi, SushiPhase};
use crate::sim::round::Rules;

const SHUFFLE_SECONDS: f32 = 0.6;
pub const ARRIVAL_SECONDS: f32 = 0.35;
const CRAB_SIDE: f32 = 1.4;
const CRAB_HURT_SECONDS: f32 = 0.7;

/// Wasabi, the crab or what it leaves has taken a cell in the rules, and is still on its way there for the eye.
#[derive(Clone, Copy)]
pub struct PieceArrival {
    pub from: Vec2,
    /// The block that is seen in the cell until then.
    pub covered: Option<Block>,
    pub starts_at: f32,
}

pub fn draw(view: &SushiView, sushi: &Sushi, canvas: &mut Canvas, context: &DrawContext) {
    let (sets, board) = (sushi.board.sets(), Rect::new(Vec2::ZERO, sushi.field()));
    canvas.with(canvas.pen.clipped(board.grown(0.11)), |canvas| {
        for cell in (CellSet::ALL - sets.holes - sets.wasabi - sets.crab).chain(sets.wasabi) {
            draw_block(view, sushi, cell, canvas, context);
        }
    });
    for cell in sushi.covers.ice() {
        sushi.covers.at(cell).inspect(|ice| canvas.sprite(ice.sprite(cell.centre())));
    }
    tray::draw_belt_arrows(sushi, canvas);
    if sushi.hand.link.len() >= LEAST_LINK {
        let link = sushi.hand.link.iter().copied().collect();
        let impact = sets.link_impact(link, sushi.has_fever());
        let crab = if impact.crab_damage > 0 { sets.crab } else { CellSet::default() };
        for cell in (impact.gone | impact.dented | crab) - link {
            let frame = Rect::around(cell.centre(), Vec2::splat(0.94));
            canvas.shape(Shape::rounded(frame, 0.2, FIRE.faded(0.35).as_light()));
            canvas.shape(Shape::rounded(frame, 0.2, GOLD[0]).outline(0.06));
        }
    }
    sets.crab.for_each(|cell| draw_crab(view, sushi, cell, canvas, context));
}

/// How much of a block at `centre` shows. It fades as it passes behind a hole.
fn visibility(sushi: &Sushi, centre: Vec2) -> f32 {
    let is_hole = |y: f32| {
        let cell = BoardCell::under(centre.with_y(y.clamp(0.5, ROWS as f32 - 0.5)));
        f32::from(cell.is_some_and(|cell| sushi.board[cell] == Block::Hole))
    };
    let (upper, part) = ((centre.y - 0.5).floor() + 0.5, (centre.y - 0.5).rem_euclid(1.0));
    (1.0 - 2.0 * (is_hole(upper) * (1.0 - part) + is_hole(upper + 1.0) * part)).max(0.0)
}

/// Draws the block that an arrival covers, and gives where the arriving one is and how far it has come.
fn draw_covered(view: &SushiView, cell: BoardCell, canvas: &mut Canvas, context: &DrawContext) -> (Vec2, f32) {
    let Some(PieceArrival { from, covered, starts_at }) = view.arrivals[cell.index()] else {
        return (cell.centre(), 1.0);
    };
    let progress = ease::out((context.seconds - starts_at) / ARRIVAL_SECONDS);
    if let Some(covered) = covered {
        let (offset, size) = view.falling.offset(cell, context.seconds, context.blend);
        canvas.sprite(
            Sprite::square(covered.sprite(Face::Calm), cell.centre() + offset, SIDE).scaled(size * (1.0 - progress)),
        );
    }
    (from.lerp(cell.centre(), progress), progress)
}

fn draw_block(view: &SushiView, sushi: &Sushi, cell: BoardCell, canvas: &mut Canvas, context: &DrawContext) {
    let (block, link, seconds) = (sushi.board[cell], &sushi.hand.link, context.decoration_seconds());
    let own_seconds = seconds + (cell.index() as f32 * 0.618).fract() * 7.0;
    let (is_linked, is_hinted) = (link.contains(&cell), link.is_empty() && sushi.hint.contains(&cell));
    let face = match () {
        () if is_linked || is_hinted || sushi.phase == SushiPhase::Finale => Face::Happy,
        () if own_seconds % 7.0 > 6.85 && seconds > 0.0 => Face::Blinking,
        () => Face::Calm,
    };
    let (place, arrived) = draw_covered(view, cell, canvas, context);
    let (offset, size) =
        if block.is_fixed() { (Vec2::ZERO, 1.0) } else { view.falling.offset(cell, context.seconds, context.blend) };
    // A block on a belt is smaller, so that the belt shows.
    let size = size * if sushi.covers.conveyors().has(cell) && !block.is_fixed() { 0.88 } else { 1.0 };
    // In a shuffle the sushi gather in the middle, and spread out again.
    let spread = ease::overshoot((context.seconds - view.shuffled_at) / SHUFFLE_SECONDS);
    let centre = (sushi.field() / 2.0).lerp(place, if block.kind().is_some() { spread } else { 1.0 }) + offset;
    let hop = 0.25 * (1.0 - ease::out((context.seconds - view.touched_at[cell.index()]) / 0.3));
    let (swell, turn) = match block {
        _ if is_linked => (1.1 + hop, 0.07 * ease::wave(own_seconds * 2.0)),
        _ if is_hinted => (1.05, 0.16 * ease::wave(seconds * 2.0)),
        _ if block.is_special() => (1.0 + hop + 0.05 * ease::wave(own_seconds * 1.2), 0.0),
        Block::Wasabi => (1.08 + hop + 0.025 * ease::wave(own_seconds * 0.7), 0.03 * ease::wave(own_seconds * 0.45)),
        Block::Dish => (1.08 + hop, 0.05 * ease::wave(own_seconds * 0.6)),
        _ => (1.0 + hop, 0.0),
    };
    let shown = if offset.y < 0.0 { visibility(sushi, centre) } else { 1.0 };
    if is_hinted || block.is_special() {
        canvas.shape(Shape::glow(centre, 0.95, GOLD[0].faded(0.6 * shown)));
    } else if block == Block::Dish {
        canvas.shape(Shape::glow(centre, 0.95, Colour::hex(0x7cecff).faded(0.55 * shown)));
    }
    let shade = view.shade[cell.index()] * if context.settings.reduced_flashing { 0.4 } else { 1.0 };
    let tint = Colour::WHITE.mix(Colour::hex(0x9a90a2), shade).faded(shown);
    let sprite = Sprite::square(block.sprite(face), centre, SIDE);
    canvas.sprite(sprite.scaled(swell * size * arrived).turned(turn).tinted(tint));
    if matches!(block, Block::Clock(_)) {
        canvas.shape(Shape::glow(centre + 0.2, 0.7, Colour::hex(0x5fe8ff).faded(0.7)));
        canvas.sprite(Sprite::square("sushi/clock", centre + 0.2, 0.62).turned(0.2 * ease::wave(seconds * 3.0)));
    }
    if block.kind().and(block.item()).is_some_and(|item| sushi.still_wanted(item) > 0) {
        let ticket = Sprite::square("sushi/order", centre + vec2(0.33, -0.31) * size, 0.34);
        canvas.sprite(ticket.scaled(size).turned(0.25).tinted(tint));
    }
}

fn draw_crab(view: &SushiView, sushi: &Sushi, cell: BoardCell, canvas: &mut Canvas, context: &DrawContext) {
    let (seconds, since_hurt) = (context.decoration_seconds(), context.seconds - view.crab_hurt_at);
    let (place, arrived) = draw_covered(view, cell, canvas, context);
    let is_beaten = sushi.boss_quota().is_some_and(|health| health.left() == 0);
    if let Some(next) = sushi.pieces.crab_heads_for.filter(|_| arrived == 1.0 && !is_beaten) {
        let (frame, badge) = (Rect::around(next.centre(), Vec2::splat(1.0)), next.centre() + vec2(-0.36, -0.36));
        canvas.shape(
            Shape::rounded(frame, 0.24, Colour::hex(0xff6a58).faded(0.8 + 0.2 * ease::wave(seconds))).outline(0.07),
        );
        draw_tracks(canvas, [place, next.centre()], seconds);
        canvas.shape(Shape::circle(badge, 0.27, GOLD[0]));
        canvas.shape(Shape::circle(badge, 0.235, LACQUER[1]));
        canvas.sprite(Sprite::square(Block::Crab.sprite(Face::Calm), badge, 0.42));
    }
    let name = match () {
        () if is_beaten || since_hurt < CRAB_HURT_SECONDS => "sushi/crab-hurt",
        () if sushi.is_crab_angry() => "sushi/crab-angry",
        () => Block::Crab.sprite(Face::Calm),
    };
    let flinch = 1.0 - ease::out(since_hurt / CRAB_HURT_SECONDS);
    // A beaten crab tips over on to its back.
    let tipped = if is_beaten { std::f32::consts::PI * (1.0 - flinch) } else { 0.0 };
    let turn = tipped + 0.06 * ease::wave(seconds * 0.8) + 0.3 * flinch * ease::wave(seconds * 6.0);
    let centre = place - vec2(0.0, 0.1 + 0.7 * ease::wave(arrived / 2.0));
    canvas.shape(Shape::glow(place, 1.1, FIRE.faded(0.55)));
    canvas.sprite(Sprite::square(name, centre, CRAB_SIDE).scaled(1.0 + 0.2 * flinch).turned(turn));
    if arrived == 1.0 && !is_beaten {
        // This is what he will leave in his place.
        let (leaves, badge) = (if sushi.is_crab_angry() { Block::Wasabi } else { Block::Crate }, place + 0.4);
        canvas.shape(Shape::circle(badge, 0.27, GOLD[0]));
        canvas.shape(Shape::circle(badge, 0.235, LACQUER[1]));
        canvas.sprite(Sprite::square(leaves.sprite(Face::Calm), badge, 0.36));
    }
}

/// Dots march from the crab to the cell that he will run to.
fn draw_tracks(canvas: &mut Canvas, [from, to]: [Vec2; 2], seconds: f32) {
    let (along, length) = (to - from).normalize_and_length();
    let distances = (0..40).map(|dot| 0.5 + 0.3 * (dot as f32 + (seconds * 1.5).fract()));
    for at in distances.take_while(|&distance| distance < length - 0.5).map(|distance| from + along * distance) {
        canvas.shape(Shape::circle(at, 0.07, LACQUER[1]));
        canvas.shape(Shape::circle(at, 0.045, GOLD[0]));
    }
}
