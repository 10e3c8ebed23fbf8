//! Everything inside the toy frame.

use glam::{Vec2, vec2};

use super::art::{PLUM, Place, bumper, paint};
use super::pieces::BallPicture;
use super::{DingleView, MUZZLE_DISTANCE, barrel, sliders, tiles};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Canvas, Shape};
use crate::game_api::shooting::{AimLine, draw_losing_line, draw_set_up_ring, wobble};
use crate::game_api::{DrawContext, draw_mods_frame};
use crate::games::dingle::rules::{Ball, BallKind, Field, HEIGHT, LOSING_Y};
use crate::sim::physics::lattice::ROW_HEIGHT;
use crate::sim::round::RoundState;

const ARRIVING_SECONDS: f32 = 0.35;
pub const WARNING: Colour = Colour::hex(0xff4d5e);

pub fn draw(view: &DingleView, field: &Field, canvas: &mut Canvas, context: &DrawContext) {
    let (now, place, seats) = (context.seconds, Place::of(field.difficulty), 0..field.barrels.len());
    let is_playing = field.is_in_play();
    let warns = is_playing && field.is_about_to_drop();
    let tremble = if warns { 0.025 * ease::wave(context.decoration_seconds() * 11.0) } else { 0.0 };
    let still_to_drop = view.dropped_rows
        * (1.0 - ease::overshoot((now - view.ceiling_dropped_at) / (0.25 * view.dropped_rows.sqrt())));
    let ceiling = field.ceiling() + vec2(tremble, -ROW_HEIGHT * still_to_drop);

    // The picture is dimmed while there are balls, or fireworks, to tell from it.
    let dimming = if field.state == RoundState::Won && field.progress.is_none() {
        1.0 - ease::out(now - view.landing.1)
    } else {
        1.0
    };
    canvas.shape(Shape::rounded(Rect::new(Vec2::ZERO, field.size()), 0.1, PLUM.faded(0.34 * dimming)));
    view.tiles.draw(canvas, place.tiles, now);
    let lowest = field.lowest_y().unwrap_or(0.0);
    if let Some(lava) = &view.lava {
        lava.draw(field, canvas, context);
    } else if !field.has_won() {
        draw_losing_line(canvas, field.size().with_y(tiles::ROWS as f32 - 0.4), LOSING_Y - lowest, context);
    }
    draw_ceiling(canvas, field.size().with_y(ceiling.y), &place, warns.then_some(context.decoration_seconds()));
    sliders::draw_beneath(field, canvas, context);
    for (seat, barrel) in field.barrels.iter().enumerate().filter(|_| is_playing) {
        let (pivot, colour) = (barrel.cannon.pivot - field.ceiling(), paint(barrel.waiting()[0]));
        let (guide, angle) = (
            AimLine { pivot, muzzle_distance: MUZZLE_DISTANCE, colour },
            barrel::shown_angle(view, field, seat, context),
        );
        canvas.with(canvas.pen.moved(field.ceiling()), |canvas| {
            guide.draw(canvas, context, |visit| field.foresee(seat, angle, visit))
        });
    }
    for centre in field.board.bumpers().iter().map(|at| at + ceiling).filter(|centre| centre.y < HEIGHT) {
        let ring = if centre.distance(view.bump.0) < 0.5 { 1.0 - ease::out((now - view.bump.1) / 0.3) } else { 0.0 };
        canvas.sprite(bumper(centre).scaled(1.0 + 0.25 * ring));
    }

    draw_balls(view, field, ceiling, canvas, context);
    sliders::draw(view, field, canvas, context);
    for (seat, barrel) in field.barrels.iter().enumerate() {
        barrel.left_for_partner.into_iter().for_each(|at| draw_set_up_ring(canvas, at + ceiling, seat, context));
    }
    if !draw_mods_frame(canvas, "dingle/frame", field.size()) {
        draw_frame(canvas, field.size(), &place);
    }
    seats.for_each(|seat| barrel::draw(view, field, seat, canvas, context));
    view.effects.draw(canvas, now, context.settings.reduced_flashing, context.catalogue);
    view.piece_effects.draw(field, canvas, context);
}

/// Draws the balls at rest, from a board that hangs at `ceiling`, and then those that are leaving.
fn draw_balls(view: &DingleView, field: &Field, ceiling: Vec2, canvas: &mut Canvas, context: &DrawContext) {
    let now = context.seconds;
    let picture = |ball: Ball, centre| BallPicture {
        picture: if let BallKind::Own(index) = ball.kind { field.board.own.picture(index.into()) } else { None },
        seconds: context.decoration_seconds() + 0.37 * ball.at.x + 0.61 * ball.at.y,
        ..BallPicture::new(ball.colour, ball.kind, centre)
    };
    let resting = field.board.balls().map(|ball| {
        let (centre, swell) = wobble(ball.at + ceiling, view.landing, context);
        let set_out = view.arrivals.iter().find(|&&(at, _)| at == ball.at).map_or(f32::MIN, |&(_, when)| when);
        let centre = centre.with_y(HEIGHT + 0.9).lerp(centre, ease::out((now - set_out) / ARRIVING_SECONDS));
        BallPicture { swell, change: ((now - view.piece_effects.changed_at) / 0.35).min(1.0), ..picture(ball, centre) }
    });
    // New rows come out from behind the frame.
    let is_row_coming = ceiling.y < -0.1;
    let pen =
        if is_row_coming { canvas.pen.clipped(Rect::new(Vec2::ZERO, field.size()).grown(0.2)) } else { canvas.pen };
    canvas.with(pen, |canvas| BallPicture::draw_all(resting, canvas, context.settings));
    let leaving = view.removed_balls.poses(now, field.size());
    let leaving =
        leaving.map(|(ball, pose)| BallPicture { pop: pose.pop, opacity: pose.opacity, ..picture(ball, pose.centre) });
    BallPicture::draw_all(leaving, canvas, context.settings);
}

fn draw_frame(canvas: &mut Canvas, size: Vec2, place: &Place) {
    let outside = Rect::new(Vec2::ZERO, size).grown(0.3);
    canvas.shape(Shape::rounded(outside.grown(0.03), 0.45, PLUM).outline(0.35));
    canvas.shape(Shape::rounded(outside.grown(-0.03), 0.39, place.frame[0]).down_to(place.frame[1]).outline(0.22));
    canvas.shape(
        Shape::rounded(outside.grown(-0.07), 0.35, Colour::WHITE.faded(0.5))
            .down_to(Colour::WHITE.faded(0.1))
            .outline(0.05),
    );
    for (across, stud) in [0.0, 1.0].into_iter().flat_map(|across| (0..=5).map(move |stud| (across, stud))) {
        let at = outside.grown(-0.14).at(across, 0.03 + 0.188 * stud as f32);
        canvas.shape(Shape::circle(at, 0.17, PLUM));
        canvas.shape(Shape::circle(at, 0.12, Colour::WHITE).down_to(place.frame[1]));
    }
}

/// The press that has come down to `corner`. While it warns, it is given the time.
fn draw_ceiling(canvas: &mut Canvas, corner: Vec2, place: &Place, warning_seconds: Option<f32>) {
    let plank = place.frame[1].mix(PLUM, 0.45);
    for row in 0..(corner.y / ROW_HEIGHT - 0.01).ceil() as u32 {
        let bottom = corner.y - row as f32 * ROW_HEIGHT;
        let area = Rect::xywh(0.0, (bottom - ROW_HEIGHT).max(0.0), corner.x, bottom.min(ROW_HEIGHT));
        canvas.shape(Shape::rounded(area.grown(0.01), 0.0, PLUM));
        canvas.shape(Shape::rounded(area.grown(-0.03), 0.1, plank.mix(place.frame[0], 0.4)).down_to(plank));
        for across in [0.04, 0.5, 0.96] {
            canvas.shape(
                Shape::circle(area.at(across, 0.5), 0.1_f32.min(area.size.y / 2.0), place.frame[0])
                    .down_to(place.frame[1]),
            );
        }
    }
    if let Some(seconds) = warning_seconds {
        let light = WARNING.faded(0.7 + 0.3 * ease::wave(seconds * 1.5));
        canvas.shape(Shape::line(corner.with_x(0.2), corner - vec2(0.2, 0.0), 0.3, light).blurred(0.25));
    }
}
