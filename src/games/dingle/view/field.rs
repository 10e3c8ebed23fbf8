//! Everything inside the toy frame.

use glam::{Vec2, vec2};

use super::art::{PLUM, Place, badge, bumper, gumball, paint};
use super::pieces::BallPicture;
use super::{DingleView, FIRE, HURRY_TICKS, MUZZLE_DISTANCE, TICKS_A_FLASH, sliders, tiles};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Canvas, Shape, Sprite};
use crate::game_api::DrawContext;
use crate::game_api::prizes::CannonArt;
use crate::game_api::shooting::{AimLine, draw_losing_line, wobble};
use crate::games::dingle::rules::{Ball, FUSE_TICKS, Field, HEIGHT, LOSING_Y};
use crate::sim::physics::heading;
use crate::sim::physics::lattice::ROW_HEIGHT;
use crate::sim::round::RoundState;

/// From the barrel's pivot.
pub const BOMB_OFFSET: Vec2 = vec2(2.25, 0.42);
pub const NEXT_OFFSET: Vec2 = vec2(-2.25, 0.42);
const ARRIVING_SECONDS: f32 = 0.35;
const FUSE_PIECES: usize = 14;
const WARNING: Colour = Colour::hex(0xff4d5e);

pub fn draw(view: &DingleView, field: &Field, canvas: &mut Canvas, context: &DrawContext) {
    let (now, place, pivot) = (context.seconds, Place::of(field.difficulty), field.cannon.pivot);
    let is_playing = field.is_in_play();
    let between_ticks = view.angles[0] + (view.angles[1] - view.angles[0]) * context.blend;
    let angle = context.pointer.map_or(between_ticks, |pointer| field.cannon.angle_towards(pointer));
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
    if is_playing {
        let guide = AimLine {
            pivot: pivot - field.ceiling(),
            muzzle_distance: MUZZLE_DISTANCE,
            colour: paint(field.waiting()[0]),
        };
        canvas.with(canvas.pen.moved(field.ceiling()), |canvas| {
            guide.draw(canvas, context, |visit| field.foresee(angle, visit))
        });
    }
    for centre in field.board.bumpers().iter().map(|at| at + ceiling).filter(|centre| centre.y < HEIGHT) {
        let ring = if centre.distance(view.bump.0) < 0.5 { 1.0 - ease::out((now - view.bump.1) / 0.3) } else { 0.0 };
        canvas.sprite(bumper(centre).scaled(1.0 + 0.25 * ring));
    }

    let flying = field.flying().map(|(shot, _)| (shot, view.flight[0].lerp(view.flight[1], context.blend)));
    draw_balls(view, field, ceiling, canvas, context);
    sliders::draw(view, field, canvas, context);
    if let Some((shot, at)) = flying {
        canvas.bubble(at, 0.5, gumball(shot.colour, context.settings));
    }
    draw_frame(canvas, field.size(), &place);
    let porthole = draw_barrel(canvas, pivot, angle, now - view.fired_at);
    draw_fuse(view, field, canvas, context);

    // The next ball hops into the barrel as soon as it is empty.
    let (hop, swap) = (ease::out((now - view.fired_at) / 0.25), ease::out((now - view.piece_effects.swapped_at) / 0.2));
    let hop = hop.min(swap);
    let [current, next] = field.waiting().map(|colour| gumball(colour, context.settings));
    let loading = (pivot + NEXT_OFFSET).lerp(porthole, hop) - vec2(0.0, 0.7 * ease::wave(hop / 2.0));
    if field.can_swap {
        let arrows = Sprite::square("dingle/swap", pivot + NEXT_OFFSET, 1.0).scaled(1.42);
        canvas.sprite(arrows.turned(std::f32::consts::PI * swap));
    }
    canvas.bubble(
        porthole.lerp(pivot + NEXT_OFFSET, swap),
        0.42 * ease::overshoot((now - view.fired_at - 0.1) / 0.25),
        next,
    );
    canvas.bubble(loading, 0.42 + 0.05 * hop, current);
    let carried = flying.and_then(|(shot, at)| Some((shot.item?, at)));
    for (item, at) in field.items.armed_item().map(|item| (item, loading)).into_iter().chain(carried) {
        canvas
            .sprite(Sprite::square(badge(item), at, 1.0).turned(0.15 * ease::wave(context.decoration_seconds() * 1.5)));
    }
    view.effects.draw(canvas, now, context.settings.reduced_flashing, context.catalogue);
    view.piece_effects.draw(field, canvas, context);
}

/// Draws the balls at rest, from a board that hangs at `ceiling`, and then those that are leaving.
fn draw_balls(view: &DingleView, field: &Field, ceiling: Vec2, canvas: &mut Canvas, context: &DrawContext) {
    let now = context.seconds;
    let picture = |ball: Ball, centre| BallPicture {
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

pub static CANNON_ART: CannonArt = CannonArt {
    slot: "dingle-cannon",
    sprites: ["dingle/barrel", "dingle/stand"],
    barrel: Rect::xywh(-0.94, -2.068, 1.88, 3.008),
    base: Rect::xywh(-1.504, -0.376, 3.008, 1.504),
};

/// In a ball's diameters. Gives the place of its porthole.
pub fn draw_barrel(canvas: &mut Canvas, pivot: Vec2, angle: f32, since_fired: f32) -> Vec2 {
    let recoiled = pivot - heading(angle) * 0.25 * (1.0 - ease::out(since_fired / 0.3));
    CANNON_ART.draw(canvas, pivot, recoiled, angle);
    recoiled
}

fn draw_fuse(view: &DingleView, field: &Field, canvas: &mut Canvas, context: &DrawContext) {
    let (centre, since_blast) = (field.cannon.pivot + BOMB_OFFSET, context.seconds - view.blew_at);
    if since_blast < 0.4 {
        let boom = Sprite::square("dingle/boom", centre, 2.6).scaled(ease::overshoot(since_blast / 0.15));
        return canvas.sprite(boom.tinted(Colour::WHITE.faded((4.0 - since_blast * 10.0).min(1.0))));
    }
    let is_burning = field.is_in_play() && field.flying().is_none() && context.intro_seconds_left < 0.0;
    let hurries = is_burning && field.fuse_ticks <= HURRY_TICKS;
    let flash = if hurries { ((field.fuse_ticks - 1) % TICKS_A_FLASH) as f32 / TICKS_A_FLASH as f32 } else { 0.0 };
    let flash = if context.settings.reduced_flashing { 0.5 * f32::from(hurries) } else { flash };
    let pen = canvas.pen.faded(((since_blast - 0.4) * 5.0).min(1.0));
    let spark_seconds = is_burning.then_some(context.decoration_seconds());
    canvas.with(pen, |canvas| {
        draw_bomb(canvas, centre, field.fuse_ticks as f32 / FUSE_TICKS as f32, flash, spark_seconds)
    });
}

/// In a ball's diameters, with this share of its fuse left. It is given the time while it burns.
pub fn draw_bomb(canvas: &mut Canvas, centre: Vec2, fuse: f32, flash: f32, burning_seconds: Option<f32>) {
    const SCALE: f32 = 0.0086;
    let cap = centre + vec2(30.0, -58.0) * SCALE;
    let point = |along: f32| cap + vec2(0.2 * ease::wave(along * 1.4) - 0.12 * along, -1.25 * along);
    let pieces =
        (0..FUSE_PIECES).map(|piece| [piece, piece + 1].map(|end| point(fuse.min(end as f32 / FUSE_PIECES as f32))));
    for (width, colour) in [(0.17, PLUM), (0.09, Colour::hex(0xf5dfae))] {
        pieces.clone().for_each(|[from, to]| canvas.shape(Shape::line(from, to, width, colour)));
    }
    let body = Rect::new(centre - vec2(80.0, 92.0) * SCALE, Vec2::splat(160.0 * SCALE));
    canvas.shape(Shape::glow(centre, 1.0, Colour::WHITE.faded(0.3).mix(WARNING, flash)));
    canvas.sprite(Sprite::new("dingle/bomb", body).about(centre).scaled(1.0 + 0.14 * flash));
    canvas.shape(Shape::circle(centre, 0.46 * (1.0 + 0.14 * flash), WARNING.faded(0.85 * flash).covering(0.6)));
    if let Some(seconds) = burning_seconds {
        canvas.shape(Shape::glow(point(fuse), 0.55, FIRE));
        let spark = Sprite::square("icons/sparkle", point(fuse), 0.6).scaled(0.9 + 0.25 * ease::wave(seconds * 6.0));
        canvas.sprite(spark.turned(seconds * 9.0).tinted(Colour::hex(0xffee99)));
    }
}
