//! The playing field, from back to front, in field units.

use glam::{Vec2, vec2};

use super::piece::{Piece, glass};
use super::{BRASS, HeroView, MUZZLE_DISTANCE};
use crate::canvas::{Canvas, Colour, Rect, Shape, Sprite, ease};
use crate::games::hero::rules::{Bubble, CANNON, FIELD, Hero, LOSING_Y, angle_towards};
use crate::kit::{Layer, Moment};
use crate::physics::heading;
use crate::profile::AimGuide;
use crate::round::{Rules, State};

const NIGHT: Colour = Colour::hex(0x070a24);
const DANGER: Colour = Colour::hex(0xff5d7a);
const FIELD_LINE: Colour = Colour::hex(0x8fd8ff);
/// From the muzzle, in diameters.
const SHORT_GUIDE: f32 = 4.0;
const GUIDE_PITCH: f32 = 0.42;
const WOBBLE_REACH: f32 = 3.2;

pub fn draw(view: &HeroView, hero: &Hero, canvas: &mut Canvas, moment: &Moment) {
    let now = moment.seconds;
    let decoration_seconds = if moment.settings.reduced_motion { 0.0 } else { now };
    let is_playing = hero.status(0).state == State::Playing;
    let angle = moment.pointer.map_or(view.angles[0] + (view.angles[1] - view.angles[0]) * moment.blend, angle_towards);

    draw_case(canvas);
    draw_losing_line(hero, canvas, decoration_seconds);
    if is_playing && hero.ticks_left() > 0 {
        draw_guide(hero, angle, canvas, moment.settings.aim_guide, decoration_seconds);
    }
    let resting = hero.board().bubbles().map(|bubble| resting_piece(view, bubble, moment));
    let flying = hero.flying().map(|(shot, _)| Piece::shot(shot, view.flight[0].lerp(view.flight[1], moment.blend)));
    for layer in Layer::ALL {
        if layer == Layer::Emblems {
            hero.board().magnets().iter().for_each(|&magnet| draw_field_lines(canvas, magnet, decoration_seconds));
        }
        for piece in resting.clone().chain(view.aftermath.pieces(now)).chain(flying) {
            piece.draw(canvas, layer, moment.settings);
        }
    }
    draw_cannon(view, hero, angle, canvas, moment);
    view.aftermath.draw_bolts(canvas, now, moment.settings.reduced_flashing);
    view.effects.draw(canvas, now, moment.settings.reduced_flashing);
}

/// Dark glass in a brass frame.
fn draw_case(canvas: &mut Canvas) {
    let case = Rect::new(Vec2::ZERO, FIELD + vec2(0.0, 0.08));
    canvas.shape(Shape::rounded(case.grown(0.2), 0.5, NIGHT.faded(0.66)).down_to(NIGHT.faded(0.8)));
    let rail = |across: f32, down: f32, length: Vec2| Rect::around(case.grown(0.11).at(across, down), length + 0.17);
    let (upright, level) = (vec2(0.0, case.size.y + 0.22), vec2(case.size.x + 0.22, 0.0));
    for rail in [rail(0.0, 0.5, upright), rail(1.0, 0.5, upright), rail(0.5, 0.0, level), rail(0.5, 1.0, level)] {
        canvas.shape(Shape::rounded(rail.grown(0.04), 0.2, NIGHT));
        canvas.shape(Shape::rounded(rail, 0.1, BRASS[0]).down_to(BRASS[1]));
    }
    for (across, down) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
        let corner = case.grown(0.11).at(across, down);
        canvas.shape(Shape::circle(corner, 0.24, NIGHT));
        canvas.shape(Shape::circle(corner, 0.2, BRASS[0]).down_to(BRASS[1]));
        canvas.shape(Shape::circle(corner - 0.06, 0.06, Colour::WHITE.faded(0.8)));
    }
}

/// It lies under the lowest bubble that is still safe, and brightens as bubbles come near.
fn draw_losing_line(hero: &Hero, canvas: &mut Canvas, seconds: f32) {
    let lowest = hero.board().positions().iter().map(|at| at.y).fold(0.0, f32::max);
    let nearness = (1.0 - (LOSING_Y - lowest) / 3.0).clamp(0.0, 1.0);
    let colour = DANGER.faded(0.3 + nearness * (0.55 + 0.15 * ease::wave(seconds * 1.5)));
    for dash in 0..FIELD.x as usize * 2 {
        let from = vec2(dash as f32 / 2.0 + 0.13, LOSING_Y + 0.5);
        canvas.shape(Shape::line(from, from + vec2(0.24, 0.0), 0.05 + 0.04 * nearness, colour));
    }
}

/// Dots along the real flight.
fn draw_guide(hero: &Hero, angle: f32, canvas: &mut Canvas, guide: AimGuide, seconds: f32) {
    let length = match guide {
        AimGuide::Off => return,
        AimGuide::Short => MUZZLE_DISTANCE + SHORT_GUIDE,
        AimGuide::Full => f32::INFINITY,
    };
    let [shot, _] = hero.waiting();
    let colour = glass(shot.colour).mix(Colour::WHITE, 0.35);
    let (mut last, mut flown, mut next_dot) = (CANNON, 0.0, MUZZLE_DISTANCE + (seconds * 1.6).fract() * GUIDE_PITCH);
    let landing = hero.foresee(shot, angle, |point| {
        let step = last.distance(point);
        while next_dot < (flown + step).min(length) {
            let (dot, size) =
                (last.lerp(point, (next_dot - flown) / step), ((length - next_dot) / 1.6).min(1.0).sqrt());
            canvas.shape(Shape::glow(dot, 0.3 * size, colour.faded(0.45)));
            canvas.shape(Shape::circle(dot, 0.085 * size, colour));
            next_dot += GUIDE_PITCH;
        }
        (last, flown) = (point, flown + step);
    });
    if let Some(landing) = landing.filter(|_| guide == AimGuide::Full) {
        canvas.shape(Shape::circle(landing.at, 0.47, colour.faded(0.8)).outline(0.06));
    }
}

/// Loops to either side, with a spark running round each.
fn draw_field_lines(canvas: &mut Canvas, magnet: Vec2, seconds: f32) {
    for (side, ring) in [-1.0, 1.0].into_iter().flat_map(|side| [0.0, 1.0, 2.0].map(|ring| (side, ring))) {
        let radius = 0.42 + 0.27 * ring;
        let centre = magnet + vec2(side * (radius + 0.16), 0.0);
        if centre.x - radius < -0.1 || centre.x + radius > FIELD.x + 0.1 {
            continue;
        }
        canvas.shape(Shape::circle(centre, radius, FIELD_LINE.faded(0.5 - 0.12 * ring)).outline(0.035));
        let spark = centre + heading(side * (seconds * 2.4 + ring * 2.1)) * (radius - 0.017);
        canvas.shape(Shape::circle(spark, 0.055, FIELD_LINE.mix(Colour::WHITE, 0.6)));
    }
}

/// A landing sends a wobble outward: 20% in 50 ms, settling over 600 ms.
fn resting_piece(view: &HeroView, bubble: Bubble, moment: &Moment) -> Piece {
    let (piece, (landed, landed_at)) = (Piece::resting(bubble), view.landing);
    let distance = bubble.at.distance(landed);
    let age = moment.seconds - landed_at - (distance - 1.0).max(0.0) * 0.04;
    if moment.settings.reduced_motion || distance > WOBBLE_REACH || !(0.0..0.65).contains(&age) {
        return piece;
    }
    let settling = ((age - 0.05) / 0.6).max(0.0);
    let swing = (age / 0.05).min(1.0) * (1.0 - settling) * (1.0 - settling) * ease::wave(0.25 + settling * 2.25);
    let strength = swing * ((WOBBLE_REACH - distance) / (WOBBLE_REACH - 1.0)).min(1.0);
    let push = (bubble.at - landed).normalize_or_zero() * 0.07 * strength;
    Piece { centre: piece.centre + push, swell: 1.0 + 0.2 * strength * if strength < 0.0 { 0.4 } else { 1.0 }, ..piece }
}

fn draw_cannon(view: &HeroView, hero: &Hero, angle: f32, canvas: &mut Canvas, moment: &Moment) {
    let since_fired = moment.seconds - view.fired_at;
    let pivot = CANNON - heading(angle) * 0.3 * (1.0 - ease::out(since_fired / 0.35));
    canvas.sprite(Sprite::new("hero/carriage", Rect::new(CANNON - vec2(2.2, 0.9), vec2(4.4, 2.0))));
    canvas.sprite(
        Sprite::new("hero/barrel", Rect::new(pivot - vec2(1.0, 2.8), vec2(2.0, 4.0))).about(pivot).turned(angle),
    );
    let swell = ease::overshoot((moment.seconds - view.fired_at.max(view.swapped_at)) / 0.22);
    Piece { swell, ..Piece::shot(hero.waiting()[0], pivot) }.draw(canvas, Layer::Bubbles, moment.settings);
}
