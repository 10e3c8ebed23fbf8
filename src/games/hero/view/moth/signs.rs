//! What tells the player of Luna's next move: its sign, its count of shots, and the marks where it will fall.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{MothAnimation, SILK, is_beaten, is_in_last_stand, mood, sign_of};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Canvas, Shape, Sprite, TextStyle};
use crate::game_api::DrawContext;
use crate::games::hero::level::MothMove;
use crate::games::hero::rules::{FIELD, Hero, MOTH_REACH, Moth};
use crate::games::hero::view::{BRASS, NIGHT};
use crate::sim::physics::heading;
use crate::ui::{Text, msg};

const PLAQUE: Vec2 = vec2(3.5, 1.3);
const BANNER_SECONDS: f32 = 2.4;

/// Under the bubbles lie her phase's light, the beam in which falling bubbles hit her, and her next perch.
pub fn draw_beneath(view: &MothAnimation, hero: &Hero, canvas: &mut Canvas, context: &DrawContext) {
    let Some(moth) = hero.moth().filter(|_| !is_beaten(hero)) else { return };
    let (light, seconds) = (mood(moth).light, context.decoration_seconds());
    let wash = light.faded(0.06 + 0.06 * moth.phase().min(2) as f32);
    canvas.shape(Shape::rounded(Rect::new(Vec2::ZERO, FIELD), 0.0, wash).down_to(light.faded(0.0)));
    canvas.with(canvas.pen.faded(settled(view, context)), |canvas| {
        let beam = Rect::xywh(moth.at().x - MOTH_REACH, 0.0, 2.0 * MOTH_REACH, moth.at().y);
        canvas.shape(Shape::rounded(beam, 0.0, light.faded(0.24)).down_to(light.faded(0.02)));
        let perch = moth.next_perch();
        if perch != moth.at() {
            let strength = if moth.next_move() == MothMove::Fly { 0.95 } else { 0.5 };
            canvas.sprite(Sprite::square("hero/perch", perch, 1.7).tinted(light.faded(strength * 0.7)));
            draw_dotted_ring(canvas, perch, 1.0, 20, 0.25 * seconds, light.faded(strength));
            draw_way(canvas, moth, seconds, light.faded(strength));
        }
    });
}

/// Motes drift from her to her next perch.
fn draw_way(canvas: &mut Canvas, moth: &Moth, seconds: f32, colour: Colour) {
    let (along, length) = (moth.next_perch() - moth.at()).normalize_and_length();
    let distances = (0..30).map(|mote| 1.2 + 0.5 * (mote as f32 + seconds.fract()));
    for distance in distances.take_while(|&distance| distance < length - 1.1) {
        canvas.shape(Shape::circle(moth.at() + along * distance, 0.045, colour));
    }
}

fn draw_dotted_ring(canvas: &mut Canvas, centre: Vec2, radius: f32, dots: u32, turn: f32, colour: Colour) {
    for dot in 0..dots {
        canvas.shape(Shape::circle(centre + heading(turn + TAU * dot as f32 / dots as f32) * radius, 0.05, colour));
    }
}

/// The signs wait until she has landed, or has finished her last move. This is how far they have faded in.
fn settled(view: &MothAnimation, context: &DrawContext) -> f32 {
    ((context.seconds - view.flight.1 - super::FLIGHT_SECONDS) / 0.2).clamp(0.0, 1.0)
}

/// Over the bubbles, each place of her next move wears its sign, and she wears the count.
pub fn draw_marks(view: &MothAnimation, hero: &Hero, canvas: &mut Canvas, context: &DrawContext) {
    let Some(moth) = hero.moth().filter(|_| !is_beaten(hero)) else { return };
    let (next, seconds) = (moth.next_move(), context.decoration_seconds());
    let pulse = if moth.shots_to_move() == 1 { 1.1 + 0.1 * ease::wave(seconds * 2.0) } else { 1.0 };
    let fresh = ((context.seconds - view.moved_at - 0.5) / 0.2).clamp(0.0, 1.0);
    canvas.with(canvas.pen.faded(settled(view, context).min(fresh)), |canvas| {
        for &mark in moth.marks() {
            if next == MothMove::Spin {
                canvas.shape(Shape::circle(mark, 0.42, NIGHT.faded(0.45)));
                draw_dotted_ring(canvas, mark, 0.42, 12, 0.6 * seconds, SILK);
                canvas.sprite(Sprite::square(sign_of(next), mark, 0.5).scaled(pulse).tinted(Colour::WHITE.faded(0.8)));
            } else {
                canvas.shape(Shape::circle(mark, 0.52, NIGHT).outline(0.12));
                canvas.shape(Shape::circle(mark, 0.5, Colour::WHITE).outline(0.06));
            }
        }
        for &mark in moth.marks().iter().filter(|_| next != MothMove::Spin) {
            canvas.shape(Shape::circle(mark + 0.26, 0.24 * pulse, NIGHT));
            canvas.sprite(Sprite::square(sign_of(next), mark + 0.26, 0.5).scaled(0.9 * pulse));
        }
        let side = if moth.at().x > FIELD.x / 2.0 { -1.0 } else { 1.0 };
        canvas.with(canvas.pen.moved(moth.at() + vec2(1.3 * side, -0.95)), |canvas| {
            let badge = Rect::around(Vec2::ZERO, vec2(1.2, 0.66));
            draw_plate(canvas, badge, 0.33, moth);
            canvas.sprite(Sprite::square(sign_of(next), badge.at(0.28, 0.5), 0.5).scaled(pulse));
            canvas.text(
                moth.shots_to_move(),
                badge.at(0.72, 0.5),
                TextStyle::new(0.5, Colour::WHITE).centred().within(0.5),
            );
        });
    });
    draw_plaque(hero, moth, pulse, canvas, context);
}

/// Its rim is thicker when the move is one shot away.
fn draw_plate(canvas: &mut Canvas, area: Rect, radius: f32, moth: &Moth) {
    let rim = if moth.shots_to_move() == 1 { 0.1 } else { 0.05 };
    canvas.shape(Shape::rounded(area.grown(rim + 0.04), radius + rim + 0.04, NIGHT));
    canvas.shape(Shape::rounded(area.grown(rim), radius + rim, BRASS[0]).down_to(BRASS[1]));
    canvas.shape(Shape::rounded(area, radius, Colour::hex(0x2b2168)).down_to(Colour::hex(0x171142)));
}

/// The move in words, beside the cannon. A puzzle's rack has the right-hand side.
fn draw_plaque(hero: &Hero, moth: &Moth, pulse: f32, canvas: &mut Canvas, context: &DrawContext) {
    let area = Rect::around(vec2(if hero.is_puzzle() { 1.92 } else { FIELD.x - 1.92 }, 15.15), PLAQUE);
    draw_plate(canvas, area, 0.28, moth);
    canvas.sprite(Sprite::square(sign_of(moth.next_move()), area.at(0.16, 0.5), 0.9).scaled(pulse));
    let name = match moth.next_move() {
        MothMove::Fly => msg!("hero-moth-fly"),
        MothMove::Spin => msg!("hero-moth-spin"),
        MothMove::Dust => msg!("hero-moth-dust"),
        MothMove::Steal => msg!("hero-moth-steal"),
    };
    let count = msg!("hero-moth-count", shots = moth.shots_to_move());
    for (words, down, colour) in [(name, 0.31, Colour::WHITE), (count, 0.7, BRASS[0])] {
        canvas.text(
            context.catalogue.show(words),
            area.at(0.64, down),
            TextStyle::new(0.4, colour).centred().within(2.3),
        );
    }
}

/// Calls out a new phase, or a move that the player has foiled.
pub fn draw_words(view: &MothAnimation, hero: &Hero, canvas: &mut Canvas, context: &DrawContext) {
    let Some(moth) = hero.moth() else { return };
    let words: Text = match () {
        () if view.foiled_at > view.phase_at => msg!("hero-moth-foiled"),
        () if is_in_last_stand(moth) => msg!("hero-moth-last-phase"),
        () => msg!("hero-moth-new-phase"),
    };
    let age = context.seconds - view.phase_at.max(view.foiled_at);
    if !(0.0..BANNER_SECONDS).contains(&age) {
        return;
    }
    let swell = if context.settings.reduced_motion { 1.0 } else { ease::overshoot(age / 0.25).max(0.01) };
    let pen = canvas.pen.moved(vec2(FIELD.x / 2.0, 12.0)).scaled(swell).faded(((BANNER_SECONDS - age) * 3.0).min(1.0));
    let style = TextStyle::new(0.9, Colour::WHITE).down_to(mood(moth).light).centred().within(11.0).outlined(NIGHT);
    canvas.with(pen, |canvas| canvas.text(context.catalogue.show(words), Vec2::ZERO, style));
}
