//! The playing field, from back to front, in field units.

use glam::{Vec2, vec2};

use super::floating::{draw_field_lines, draw_hub_ring, draw_portal, draw_portal_link, draw_rail};
use super::piece::{Piece, glass};
use super::{BRASS, HeroView, MUZZLE_DISTANCE, NIGHT, moth};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Canvas, PieceLayer, Shape, Sprite, TextStyle};
use crate::game_api::prizes::CannonArt;
use crate::game_api::shooting::{AimLine, draw_losing_line, draw_player_badge, draw_set_up_ring, wobble};
use crate::game_api::{DrawContext, draw_mods_frame};
use crate::games::hero::rules::{Bubble, BubbleKind, CANNON, CourseStep, FIELD, FieldMagnet, Hero, LOSING_Y};
use crate::sim::physics::heading;
use crate::sim::physics::lattice::ROW_HEIGHT;

/// How many of a puzzle's shots the rack has room for, and their diameter there.
const RACK_PLACES: usize = 5;
const RACK_PITCH: f32 = 0.66;

pub static CANNON_ART: CannonArt = CannonArt {
    slot: "hero-cannon",
    sprites: ["hero/barrel", "hero/carriage"],
    barrel: Rect::xywh(-1.0, -2.8, 2.0, 4.0),
    base: Rect::xywh(-2.2, -0.9, 4.4, 2.0),
};

pub fn draw(view: &HeroView, hero: &Hero, canvas: &mut Canvas, context: &DrawContext) {
    let (now, board, settings) = (context.seconds, hero.board(), context.settings);
    let angle_of = |seat: usize| {
        let ([before, after], pointer) =
            (view.guns[seat].angles, context.pointer.filter(|_| seat == usize::from(context.pointer_seat)));
        pointer
            .map_or(before + (after - before) * context.blend, |pointer| hero.guns[seat].cannon.angle_towards(pointer))
    };
    let seats = 0..hero.guns.len();
    // The level is drawn as far as it seems to have scrolled. The guide leaves the cannon, so it goes by the rules.
    let scroll = view.motion.shown_scroll(board, context);
    let is_tall = scroll > 0.0 || board.scroll() > 0.0;
    let window = if is_tall { canvas.pen.clipped(Rect::new(Vec2::ZERO, FIELD)) } else { canvas.pen };
    let [level_pen, shot_pen] = [scroll, board.scroll()].map(|scroll| window.moved(vec2(0.0, -scroll)));

    if !draw_mods_frame(canvas, "hero/frame", FIELD) {
        draw_case(canvas);
    }
    if board.hub().is_none() {
        // It lies under the lowest bubble that is still safe.
        draw_losing_line(canvas, FIELD.with_y(LOSING_Y + 0.5), LOSING_Y - board.lowest_y(), context);
    }
    canvas.with(level_pen, |canvas| draw_behind_bubbles(view, hero, canvas, context));
    if hero.takes_shots() {
        canvas.with(shot_pen, |canvas| {
            seats.clone().for_each(|seat| draw_guide(hero, seat, angle_of(seat), canvas, context))
        });
    }
    canvas.with(level_pen, |canvas| draw_bubbles(view, hero, scroll, canvas, context));
    if view.moth.is_in_front(hero, now) {
        view.moth.draw_figure(hero, canvas, context);
    }
    moth::draw_marks(&view.moth, hero, canvas, context);
    if scroll > 0.0 && (board.scroll() > 0.0 || !hero.has_new_rows()) {
        draw_what_is_above(hero, scroll, canvas);
    }
    if hero.is_puzzle() {
        draw_rack(view, hero, canvas, context);
    }
    seats.for_each(|seat| draw_cannon(view, hero, seat, angle_of(seat), canvas, context));
    view.rewards.draw_fireflies(canvas, hero.guiding_fireflies(), context);
    canvas.with(level_pen, |canvas| {
        view.aftermath.draw_bolts(canvas, now, settings.reduced_flashing);
        view.effects.draw(canvas, now, settings.reduced_flashing, context.catalogue);
    });
    view.rewards.draw_callouts(canvas, context);
    moth::draw_words(&view.moth, hero, canvas, context);
}

fn draw_behind_bubbles(view: &HeroView, hero: &Hero, canvas: &mut Canvas, context: &DrawContext) {
    let (floating, seconds) = (hero.floating(), context.decoration_seconds());
    moth::draw_beneath(&view.moth, hero, canvas, context);
    if !view.moth.is_in_front(hero, context.seconds) {
        view.moth.draw_figure(hero, canvas, context);
    }
    if let Some(hub) = hero.board().hub() {
        draw_hub_ring(canvas, hub, view.motion.angle(hero.board(), context.seconds));
    }
    let [before, after] = view.ticks.map(|ticks| ticks as f32);
    floating.rails.iter().for_each(|rail| draw_rail(canvas, rail, before + (after - before) * context.blend, seconds));
    floating.portals.iter().for_each(|&portal| draw_portal_link(canvas, portal, seconds));
    floating.portals.iter().for_each(|&portal| draw_portal(canvas, portal, seconds));
}

fn draw_guide(hero: &Hero, seat: usize, angle: f32, canvas: &mut Canvas, context: &DrawContext) {
    let ([shot, _], pivot) =
        (hero.guns[seat].waiting(), hero.guns[seat].cannon.pivot + vec2(0.0, hero.board().scroll()));
    let line = AimLine { pivot, muzzle_distance: MUZZLE_DISTANCE, colour: glass(shot.colour) };
    let Some(mut dots) = line.dots(context, hero.guiding_fireflies() > 0) else { return };
    let landing = hero.foresee(seat, shot, angle, 0, |point, step| match step {
        CourseStep::Entered(_) => dots.jump_to(point),
        _ => dots.draw_to(canvas, point),
    });
    dots.finish(canvas, landing.map(|landing| landing.bubble.at));
}

fn draw_bubbles(view: &HeroView, hero: &Hero, scroll: f32, canvas: &mut Canvas, context: &DrawContext) {
    let (now, board, seconds) = (context.seconds, hero.board(), context.decoration_seconds());
    let (placed, angle) = (view.motion.placing(board, now), view.motion.angle(board, now));
    let resting =
        board.bubbles().filter(|bubble| (-1.0..FIELD.y + 1.0).contains(&(bubble.at.y - scroll))).filter_map(|bubble| {
            let (centre, swell) = wobble(bubble.at, view.landing, context);
            // Emblems stay upright as the cluster turns, but the hub's teeth and the edges of the ice go round with it.
            let turn = if bubble.kind == BubbleKind::Hub || bubble.ice > 0 { angle } else { 0.0 };
            let piece =
                Piece { centre: placed(centre), swell, turn, firefly_seconds: Some(seconds), ..Piece::resting(bubble) };
            hero.moth().map_or(Some(piece), |moth| view.moth.shown(piece, bubble.at, moth, now))
        });
    let flying = hero.guns.iter().zip(&view.guns).filter(|_| hero.is_in_play()).filter_map(|(gun, motion)| {
        let at = motion.flight[0].lerp(motion.flight[1], context.blend) + vec2(0.0, scroll - board.scroll());
        Some(Piece::shot(gun.flying()?.0, at))
    });
    for layer in PieceLayer::ALL {
        if layer == PieceLayer::Emblems {
            board
                .magnets()
                .for_each(|magnet| draw_field_lines(canvas, FieldMagnet { at: placed(magnet.at), ..magnet }, seconds));
        }
        let leaving = view.aftermath.pieces(now, FIELD + vec2(0.0, scroll));
        resting
            .clone()
            .chain(leaving)
            .chain(flying.clone())
            .map(|piece| Piece { picture: piece.kind.own_index().and_then(|index| board.own.picture(index)), ..piece })
            .for_each(|piece| piece.draw(canvas, layer, context.settings));
    }
    for (seat, gun) in hero.guns.iter().enumerate() {
        gun.left_for_partner.into_iter().for_each(|at| draw_set_up_ring(canvas, at, seat, context));
    }
}

/// The top of a tall level fades out under a count of the rows to come, and each firefly up there shows its place.
fn draw_what_is_above(hero: &Hero, scroll: f32, canvas: &mut Canvas) {
    canvas.with(canvas.pen.faded(scroll.min(1.0)), |canvas| {
        canvas
            .shape(Shape::rounded(Rect::xywh(0.0, 0.0, FIELD.x, 1.1), 0.0, NIGHT.faded(0.9)).down_to(NIGHT.faded(0.0)));
        let is_hidden_firefly = |bubble: &Bubble| bubble.kind == BubbleKind::Firefly && bubble.at.y < scroll;
        for bubble in hero.board().bubbles().filter(is_hidden_firefly) {
            canvas.sprite(Sprite::square("hero/firefly", bubble.at.with_y(0.36), 0.62).scaled(0.85));
        }
        let badge = Rect::around(vec2(FIELD.x / 2.0, 0.0), vec2(1.7, 0.56));
        canvas.shape(Shape::rounded(badge.grown(0.06), 0.37, BRASS[0]).down_to(BRASS[1]));
        canvas.shape(Shape::rounded(badge, 0.31, NIGHT));
        canvas.sprite(Sprite::square("icons/up", badge.at(0.25, 0.5), 0.48).tinted(BRASS[0]));
        canvas.text((scroll / ROW_HEIGHT).round(), badge.at(0.63, 0.5), TextStyle::new(0.46, Colour::WHITE).centred());
    });
}

/// A puzzle's shots wait in a rack beside the cannon, and roll up as each is fired.
fn draw_rack(view: &HeroView, hero: &Hero, canvas: &mut Canvas, context: &DrawContext) {
    let first = CANNON + vec2(2.7, 0.1);
    let place = |index: f32| first + vec2(RACK_PITCH * index, 0.0);
    let last = place(RACK_PLACES as f32 - 1.0);
    canvas.shape(Shape::line(first, last, RACK_PITCH + 0.22, BRASS[1]));
    canvas.shape(Shape::line(first, last, RACK_PITCH + 0.1, NIGHT));
    let roll = 1.0 - ease::out((context.seconds - view.guns[0].fired_at) / 0.25);
    for (index, shot) in hero.known_shots().skip(1).take(RACK_PLACES).enumerate() {
        let piece = Piece { size: RACK_PITCH - 0.04, ..Piece::shot(shot, place(index as f32 + roll).min(last)) };
        piece.draw(canvas, PieceLayer::Bubbles, context.settings);
    }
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

fn draw_cannon(view: &HeroView, hero: &Hero, seat: usize, angle: f32, canvas: &mut Canvas, context: &DrawContext) {
    let (motion, gun) = (&view.guns[seat], &hero.guns[seat]);
    let pivot = gun.cannon.pivot - heading(angle) * 0.3 * (1.0 - ease::out((context.seconds - motion.fired_at) / 0.35));
    CANNON_ART.draw(canvas, gun.cannon.pivot, pivot, angle);
    let swell = ease::overshoot((context.seconds - motion.fired_at.max(motion.swapped_at)) / 0.22);
    if hero.guns.len() > 1 {
        let outwards = vec2(if seat == 0 { -1.0 } else { 1.0 }, 0.0);
        let next = Piece { size: 0.7, swell, ..Piece::shot(gun.waiting()[1], gun.cannon.pivot + 2.3 * outwards) };
        next.draw(canvas, PieceLayer::Bubbles, context.settings);
        draw_player_badge(canvas, gun.cannon.pivot + vec2(0.0, 0.55) - 1.3 * outwards, seat);
    }
    if let Some(shot) = hero.known_shots().next().and(Some(gun.waiting()[0])) {
        Piece { swell, ..Piece::shot(shot, pivot) }.draw(canvas, PieceLayer::Bubbles, context.settings);
    }
}
