//! The field from back to front, with the link's ribbon, and what the props send flying.

use glam::{Vec2, vec2};

use super::art::{Face, draw_tray};
use super::cleared::SIDE;
use super::{FIRE, SushiView, blocks, tray};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Canvas, Shape, Sprite, TextStyle};
use crate::game_api::DrawContext;
use crate::games::sushi::rules::{Block, BoardCell, COLUMNS, DOOM_TICKS, ROWS, Sushi, SushiPhase};
use crate::sim::round::TICK_SECONDS;

const INK: Colour = Colour::hex(0x2a1744);
const BOMB_FALL_SECONDS: f32 = 0.4;

pub fn draw(view: &SushiView, sushi: &Sushi, canvas: &mut Canvas, context: &DrawContext) {
    tray::draw(view, sushi, canvas, context);
    draw_ribbon(sushi, canvas, context);
    blocks::draw(view, sushi, canvas, context);
    if sushi.hand.is_steered && sushi.phase == SushiPhase::Playing {
        let frame = |grow: f32, colour| {
            Shape::rounded(Rect::around(sushi.hand.cursor.centre(), Vec2::ONE).grown(grow), 0.24 + grow, colour)
        };
        canvas.shape(frame(0.06, INK).outline(0.13));
        canvas.shape(frame(0.03, Colour::hex(0x5ff5dc)).outline(0.07));
    }
    view.cleared.draw(canvas, context.seconds);
    draw_bombs(sushi, canvas, context);
    draw_knife(view, sushi, canvas, context);
    draw_link_length(sushi, canvas);
    if sushi.stage().lesson.is_some() && sushi.hand.link.is_empty() {
        draw_teaching_hand(&sushi.hint, canvas, context.seconds);
    }
    view.effects.draw(canvas, context.seconds, context.settings.reduced_flashing, context.catalogue);
}

fn draw_ribbon(sushi: &Sushi, canvas: &mut Canvas, context: &DrawContext) {
    let Some(&last) = sushi.hand.link.last() else { return };
    let colour = if sushi.has_fever() { FIRE } else { sushi.board[last].colour() };
    let tip = context.pointer.or(sushi.hand.pointer).filter(|_| !sushi.hand.is_steered).unwrap_or(last.centre());
    let loose_end = [last.centre(), last.centre() + (tip - last.centre()).clamp_length_max(1.2)];
    let pieces = sushi.hand.link.windows(2).map(|pair| [pair[0].centre(), pair[1].centre()]).chain([loose_end]);
    for (width, blur, coat) in
        [(0.62, 0.3, colour.faded(0.55).as_light()), (0.3, 0.0, colour), (0.12, 0.03, Colour::WHITE)]
    {
        pieces.clone().for_each(|[from, to]| canvas.shape(Shape::line(from, to, width, coat).blurred(blur)));
    }
    for cell in &sushi.hand.link {
        canvas.shape(Shape::circle(cell.centre(), 0.56, colour.faded(0.5).covering(0.4)).blurred(0.08));
    }
}

/// The link's length, and the special block that it would leave, above where a finger would hide them.
fn draw_link_length(sushi: &Sushi, canvas: &mut Canvas) {
    let [.., _, _, last] = sushi.hand.link[..] else { return };
    let (length, at) = (sushi.hand.link.len(), last.centre() - vec2(0.0, 0.95));
    let special = Block::earned_by(length);
    let plaque = Rect::around(at, vec2(if special.is_some() { 1.45 } else { 0.8 }, 0.68));
    draw_tray(canvas, plaque, 0.045);
    canvas.text(length, plaque.min + vec2(0.4, 0.34), TextStyle::new(0.44, Colour::WHITE).centred());
    if let Some(special) = special {
        canvas.sprite(Sprite::square(special.sprite(Face::Calm), plaque.max() - vec2(0.42, 0.34), SIDE).scaled(0.66));
    }
}

fn draw_bombs(sushi: &Sushi, canvas: &mut Canvas, context: &DrawContext) {
    for &(cell, ticks) in &sushi.bombs {
        // A bomb lands a moment before it goes off.
        let to_landing = (((ticks as f32 - context.blend) * TICK_SECONDS - 0.15) / BOMB_FALL_SECONDS).max(0.0);
        canvas.shape(Shape::circle(cell.centre(), 0.6 + 0.5 * to_landing, FIRE.faded(0.9)).outline(0.08));
        let centre = cell.centre() - vec2(0.0, 8.0 * to_landing * to_landing);
        canvas.sprite(Sprite::square("sushi/bang", centre, 1.5).turned(to_landing * 3.0));
    }
    if sushi.phase == SushiPhase::Doom {
        let fallen = 1.0 - (sushi.phase_ticks as f32 - context.blend) / DOOM_TICKS as f32;
        let centre = vec2(COLUMNS as f32 / 2.0, -3.0 + (ROWS as f32 + 2.5) * fallen * fallen);
        canvas
            .shape(Shape::line(centre.with_y(centre.y.min(0.4)), centre, 0.9, FIRE.faded(0.6).as_light()).blurred(0.4));
        canvas.sprite(Sprite::square("sushi/death-bomb", centre, 2.0).turned(fallen * 2.0));
    }
}

fn draw_knife(view: &SushiView, sushi: &Sushi, canvas: &mut Canvas, context: &DrawContext) {
    for (index, ends) in view.knife_path.windows(2).enumerate().filter(|(_, ends)| ends[0] != ends[1]) {
        let width = 0.26 * (index + 2) as f32 / view.knife_path.capacity() as f32;
        canvas.shape(
            Shape::line(ends[0], ends[1], width * 2.0, Colour::hex(0x8fd8ff).faded(0.7).as_light()).blurred(width),
        );
        canvas.shape(Shape::line(ends[0], ends[1], width, Colour::WHITE));
    }
    if sushi.slice_ticks > 0 {
        let pointer = context.pointer.or(sushi.hand.pointer).filter(|_| !sushi.hand.is_steered);
        canvas.sprite(Sprite::square("sushi/slice", pointer.unwrap_or(sushi.hand.cursor.centre()), 1.5));
    }
}

/// A hand that slides along the link to make, or taps the one block.
fn draw_teaching_hand(hint: &[BoardCell], canvas: &mut Canvas, seconds: f32) {
    let Some(last) = hint.len().checked_sub(1) else { return };
    let along = ((seconds * 3.5) % (last as f32 + 3.0) - 1.0).clamp(0.0, last as f32);
    let at = hint[along as usize].centre().lerp(hint[along.ceil() as usize].centre(), along.fract());
    let tap = if last == 0 { (seconds * 1.6).fract() } else { 0.6 };
    canvas.shape(Shape::circle(at, 0.6 * ease::out(tap), Colour::WHITE.faded(1.0 - tap)).outline(0.08));
    for (shift, tint) in [(0.05, INK), (0.0, Colour::WHITE)] {
        canvas.sprite(Sprite::square("icons/hand", at + vec2(0.14, 0.5) + shift, 1.1).tinted(tint));
    }
}
