//! The water, the circles and the blasts.

use std::f32::consts::TAU;

use glam::Vec2;

use super::feedback::GOLD;
use super::{BoomshineView, PALE, SHINE, aim, boss, shown, specials, starlight, terrain};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{BubbleKinds, BubbleLook, Canvas, Shape};
use crate::game_api::DrawContext;
use crate::games::boomshine::rules::{
    Blast, BlastSource, Boomshine, BoomshinePhase, Pond, SURFACING_TICKS, SpecialKind,
};
use crate::sim::round::TICK_SECONDS;

pub static BUBBLES: BubbleKinds = BubbleKinds {
    kinds: &[("boomshine/bubble-circle", SHINE), ("boomshine/bubble-blast", PALE)],
    any: "boomshine/bubble",
    has_crowds: true,
    ..BubbleKinds::NONE
};
/// `kind` for the bubble shader.
const CIRCLE: u8 = 0;
const BLAST: u8 = 1;
/// No more surfacing circles than this are drawn.
const MAX_SURFACING: usize = 1500;
const MAX_HALOS: u32 = 200;
const RIPPLE_SECONDS: f32 = 1.3;
/// The opacity of the circles that are left when a chain has ended.
const FAINT: f32 = 0.3;

pub fn draw(view: &BoomshineView, rules: &Boomshine, canvas: &mut Canvas, context: &DrawContext) {
    view.feedback.is_transposed.set(context.is_transposed);
    let shake = if context.settings.reduced_motion {
        Vec2::ZERO
    } else {
        view.feedback.particles.shake_pixels(context.seconds)
    };
    // A run's sky fills the window, but a mission has its figures beside the field.
    let field = Rect::new(Vec2::ZERO, shown(rules.pond().stage.field, context));
    let pen = if view.is_starlit && rules.mission().is_some() { canvas.pen.clipped(field) } else { canvas.pen };
    if view.is_starlit {
        canvas.with(pen, |canvas| starlight::draw_sky(rules.pond(), canvas));
    }
    let focus = shown(context.lens.focus, context);
    canvas.with(pen.moved(focus).scaled(context.lens.zoom()).moved(-focus), |canvas| {
        canvas.with(canvas.pen.moved(shake / canvas.pen.scale), |canvas| draw_pond(view, rules, canvas, context));
        view.feedback.draw(rules.pond(), canvas, context);
        if rules.can_click() {
            aim::draw(rules, canvas, context);
        }
    });
}

fn draw_pond(view: &BoomshineView, rules: &Boomshine, canvas: &mut Canvas, context: &DrawContext) {
    let pond = rules.pond();
    let since_the_end = view.since_the_end(rules, context.seconds);
    // The field's edge would run through the end screen's lettering, so it fades out.
    let edge = 1.0 - since_the_end.map_or(0.0, ease::out);
    if !view.is_starlit {
        canvas.with(canvas.pen.faded(edge), |canvas| draw_water(view, pond, canvas, context));
    }
    draw_ripples(view, pond, canvas, context);

    // Once the run is over the rules stand still, and the circles drift on only in the picture.
    let ahead = since_the_end.unwrap_or((context.blend - 1.0) * TICK_SECONDS);
    let dimming = view.ended_at.map_or(0.0, |ended_at| ease::out(context.seconds - ended_at));
    let opacity = ease::out((context.seconds - view.began_at) / 0.5 + 0.1) * (1.0 - (1.0 - FAINT) * dimming);
    canvas.with(canvas.pen.faded(opacity), |canvas| {
        if rules.phase() != BoomshinePhase::End {
            draw_magnets(pond, canvas, context);
        }
        terrain::draw_currents(&pond.stage, canvas, context);
        terrain::draw_flowers(view, pond, canvas, context);
        pond.boss.iter().for_each(|catfish| boss::draw_warning(catfish, canvas, context));
        draw_surfacing(pond, canvas, context);
    });
    if view.is_starlit {
        starlight::draw(pond, ahead, opacity, canvas, context);
    } else {
        canvas.with(canvas.pen.faded(opacity), |canvas| draw_circles(pond, ahead, canvas, context));
        draw_blasts(pond, ahead, canvas, context);
    }
    // The pieces lie over the blasts, whose light would wash them out.
    canvas.with(canvas.pen.faded(opacity), |canvas| {
        terrain::draw_walls(&pond.stage, canvas, context);
        specials::draw(pond, ahead, canvas, context);
        boss::draw(view, rules, canvas, context);
    });
}

fn draw_ripples(view: &BoomshineView, pond: &Pond, canvas: &mut Canvas, context: &DrawContext) {
    let Some((began_at, centre)) = view.ripples else { return };
    let size = pond.stage.field.y * 0.17;
    let progresses = [0.0, 0.14, 0.28].map(|delay| (context.seconds - began_at - delay) / RIPPLE_SECONDS);
    for progress in progresses.into_iter().filter(|progress| (0.0..1.0).contains(progress)) {
        let (left, radius) = (1.0 - progress, size * ease::out(progress));
        let ring = Shape::circle(shown(centre, context), radius, SHINE.faded(0.4 * left).as_light());
        canvas.shape(ring.outline(size * 0.12 * left + 0.001).blurred(size * 0.02));
    }
}

fn draw_water(view: &BoomshineView, pond: &Pond, canvas: &mut Canvas, context: &DrawContext) {
    let (stage, unit) = (&pond.stage, pond.stage.field.max_element() / 640.0);
    let pool = Rect::new(Vec2::ZERO, shown(stage.field, context)).grown(2.0 * unit);
    // The water stays a little brighter once the goal is reached.
    let lit = view.flared_at.map_or(0.0, |flared_at| ease::out((context.seconds - flared_at) / 0.4));
    let water = stage.background.mix(SHINE, 0.07 * lit);
    let rim = Shape::rounded(pool, 10.0 * unit, SHINE.faded(0.13 + 0.2 * lit).as_light());
    canvas
        .shape(Shape::rounded(pool, 10.0 * unit, water.faded(0.5)).down_to(water.mix(Colour::BLACK, 0.35).faded(0.7)));
    canvas.shape(rim.outline(1.2 * unit));
}

fn draw_magnets(pond: &Pond, canvas: &mut Canvas, context: &DrawContext) {
    let unit = pond.stage.field.min_element() / 480.0 / context.lens.zoom().sqrt();
    let seconds = context.decoration_seconds();
    for whirl in &pond.whirls {
        let (centre, way) = (shown(whirl.position, context), whirl.swirl.signum());
        canvas.shape(Shape::glow(centre, 34.0 * unit, SHINE.faded(0.14)));
        canvas.shape(Shape::circle(centre, 6.5 * unit, PALE.faded(0.8)).outline(1.3 * unit));
        for mote in 0..3 {
            let turn = (mote as f32 / 3.0 - seconds * 0.5 * way) * TAU;
            canvas.shape(Shape::circle(centre + shown(Vec2::from_angle(turn), context) * 2.9 * unit, 1.2 * unit, PALE));
        }
    }
}

/// New circles swell up where they will join in, each in a ring of ripples if they are few.
fn draw_surfacing(pond: &Pond, canvas: &mut Canvas, context: &DrawContext) {
    let progress = 1.0 - pond.surfaces_at.saturating_sub(pond.ticks) as f32 / SURFACING_TICKS as f32;
    let (radius, circles) = (pond.stage.radius, pond.surfacing.iter().take(MAX_SURFACING));
    for &(at, _, tag) in circles {
        let (at, colour) = (shown(at, context), colour_of(pond, tag.into()));
        canvas.shape(Shape::circle(at, radius * progress, colour.faded(progress).covering(0.3)));
        if pond.stage.circles <= MAX_HALOS {
            let ring =
                Shape::circle(at, 3.0 * radius * ease::out(progress), colour.faded(0.5 - 0.5 * progress).as_light());
            canvas.shape(ring.outline(0.15 * radius));
        }
    }
}

fn draw_circles(pond: &Pond, seconds_ahead: f32, canvas: &mut Canvas, context: &DrawContext) {
    let (stage, crowd) = (&pond.stage, &pond.crowd);
    let room = stage.field - 2.0 * stage.radius;
    let circles = crowd.positions().iter().zip(crowd.velocities()).zip(crowd.tags()).map(|((&at, &velocity), &tag)| {
        let at = at + velocity * seconds_ahead;
        let bounced = || stage.radius + room - ((at - stage.radius).rem_euclid(2.0 * room) - room).abs();
        (shown(if seconds_ahead > 0.0 { bounced() } else { at }, context), usize::from(tag))
    });
    for (at, tag) in circles.clone().filter(|_| stage.circles <= MAX_HALOS) {
        canvas.shape(Shape::glow(at, stage.radius * 3.4, colour_of(pond, tag).faded(0.24)));
    }
    for (at, tag) in circles {
        canvas.bubble(at, stage.radius, BubbleLook { cover: 0.3, ..BubbleLook::plain(colour_of(pond, tag), CIRCLE) });
    }
}

fn draw_blasts(pond: &Pond, seconds_ahead: f32, canvas: &mut Canvas, context: &DrawContext) {
    let stage = &pond.stage;
    let blasts = pond.live_blasts().iter().filter(|blast| !blast.is_out).map(|blast| {
        let age = (blast.age(pond.ticks) + seconds_ahead).max(0.0);
        // In the picture it starts as large as the circle that it was.
        let least = if age * stage.grow_speed < stage.blast_radius { stage.radius } else { 0.0 };
        (Blast { centre: shown(blast.centre, context), ..*blast }, blast.radius_at(age, stage).max(least), age)
    });
    let crest = if context.settings.reduced_flashing { 0.4 } else { 1.0 };

    for (blast, radius, _) in blasts.clone().filter(|_| stage.circles <= MAX_HALOS) {
        canvas.shape(Shape::glow(blast.centre, radius * 2.1, colour_of_blast(pond, &blast).faded(0.16)));
    }
    for (blast, radius, age) in blasts {
        let colour = colour_of_blast(pond, &blast);
        let heat = crest * (1.0 - ease::out(age / 0.9));
        let look = BubbleLook::plain(colour.mix(Colour::WHITE, 0.5 * heat), BLAST);
        canvas.bubble(blast.centre, radius, BubbleLook { opacity: 0.85 + 0.15 * heat, cover: 0.6, ..look });
    }
}

pub fn colour_of(pond: &Pond, tag: usize) -> Colour {
    pond.stage.colours[tag % pond.stage.colours.len()]
}

fn colour_of_blast(pond: &Pond, blast: &Blast) -> Colour {
    match blast.source {
        BlastSource::Click => PALE,
        BlastSource::Circle => colour_of(pond, blast.colour.into()),
        BlastSource::Seed => specials::look_of(SpecialKind::Seed).1,
        BlastSource::Shell => specials::look_of(SpecialKind::CrackedShell).1,
        BlastSource::Nova | BlastSource::Finale => GOLD,
    }
}
