//! A crowd as stars in a night sky, and its chain as a wave of light that leaves embers.

use std::f32::consts::PI;

use glam::Vec2;

use super::field::colour_of;
use super::{PALE, shown};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Canvas, Light, LightBrush, MovingCircles, Pen, Shape};
use crate::game_api::DrawContext;
use crate::games::boomshine::level::BoomshineStage;
use crate::games::boomshine::rules::{Blast, BlastSource, Pond};
use crate::sim::round::TICK_SECONDS;

/// The light of a whole crowd, if it were spread evenly over the field.
const MEAN_LIGHT: f32 = 0.15;
/// The least and the most light that one circle gives.
const BRIGHTNESS: [f32; 2] = [0.05, 3.0];
/// A thin crowd's circles get tails, which show its streams. All tails together have no more dots than this.
const TAIL_DOTS: usize = 100_000;
const LONGEST_TAIL: usize = 14;
/// How long a blast is white before it has its own colour.
const CREST_SECONDS: f32 = 0.16;
/// If blasts could cover the field more times over than this, only some are drawn. The rest would add nothing.
const MAX_LAYERS: f32 = 40.0;
/// A blast with a radius of this many pixels is large enough to be seen by itself.
const DISTINCT_BLAST_PIXELS: f32 = 9.0;
const EMBER_SECONDS: f32 = 2.4;
/// An ember keeps this share of a circle's light until the stage ends, so that what was caught still shows faintly.
const AFTERGLOW: f32 = 0.035;
const MAX_EMBERS: usize = 250_000;
/// How far an ember flies at most, as a share of the field's longer side.
const EMBER_THROW: f32 = 0.035;
/// The stage's own colours lean towards this in the sky, where a yellow or a green would turn grey.
const NEBULA: Colour = Colour::hex(0x4838ff);
/// Each nebula's place across and down the sky, and its radius as a share of the sky's longer side.
const NEBULAE: [(f32, f32, f32); 4] = [(0.16, 0.3, 0.42), (0.8, 0.2, 0.38), (0.5, 0.95, 0.4), (0.98, 0.85, 0.3)];

/// Covers all that the pen may draw on, so that the field has no edge.
pub fn draw_sky(pond: &Pond, canvas: &mut Canvas) {
    let (sky, colour) = (canvas.pen.clip, pond.stage.background);
    canvas.with(Pen { origin: Vec2::ZERO, scale: 1.0, ..canvas.pen }, |canvas| {
        canvas.shape(
            Shape::rounded(sky.grown(2.0), 0.0, colour.faded(0.86)).down_to(colour.mix(Colour::BLACK, 0.5).faded(0.9)),
        );
        for (index, (across, down, radius)) in NEBULAE.into_iter().enumerate() {
            let tint = colour_of(pond, 4 * index + 2).mix(NEBULA, 0.6).faded(0.11);
            canvas.shape(Shape::glow(sky.at(across, down), radius * sky.size.max_element(), tint));
        }
    });
}

/// `opacity` is that of the circles that have not been caught.
pub fn draw(pond: &Pond, seconds_ahead: f32, opacity: f32, canvas: &mut Canvas, context: &DrawContext) {
    let (stage, crowd, scale) = (&pond.stage, &pond.crowd, canvas.pen.scale);
    let palette: [_; Light::COLOURS] = std::array::from_fn(|tag| colour_of(pond, tag));
    let circles = MovingCircles {
        positions: crowd.positions(),
        velocities: crowd.velocities(),
        tags: crowd.tags(),
        radius: stage.radius,
        seconds_ahead,
        is_transposed: context.is_transposed,
    };
    canvas.light(palette, |brush| {
        let brightness = brightness_of(stage) * opacity * opacity;
        brush.crowd(circles, brightness);
        draw_tails(stage, circles, brightness, brush);
        draw_embers(pond, palette, seconds_ahead, brush, context);
        draw_wave(pond, seconds_ahead, scale, brush, context);
    });
    if stage.blast_radius * scale >= DISTINCT_BLAST_PIXELS {
        draw_crests(pond, palette, seconds_ahead, canvas, context);
    }
    for blast in
        pond.live_blasts().iter().take(stage.chain_clicks as usize).filter(|blast| blast.source == BlastSource::Click)
    {
        let radius = blast.radius_at((blast.age(pond.ticks) + seconds_ahead).max(0.0), stage).max(0.0);
        canvas.shape(Shape::glow(shown(blast.centre, context), 2.5 * radius, PALE.faded(0.4)));
    }
}

fn brightness_of(stage: &BoomshineStage) -> f32 {
    let cover = stage.circles as f32 * PI * stage.radius * stage.radius / stage.field.element_product();
    (MEAN_LIGHT / cover).clamp(BRIGHTNESS[0], BRIGHTNESS[1])
}

fn draw_tails(stage: &BoomshineStage, heads: MovingCircles, brightness: f32, brush: &mut LightBrush) {
    let (dots, seconds_apart) =
        ((TAIL_DOTS / stage.circles as usize).min(LONGEST_TAIL), 1.3 * stage.radius / stage.speed.max(1.0));
    for dot in 1..=dots {
        let left = 1.0 - dot as f32 / (dots + 1) as f32;
        let seconds_ahead = heads.seconds_ahead - dot as f32 * seconds_apart;
        brush.crowd(
            MovingCircles { seconds_ahead, radius: heads.radius * (0.4 + 0.5 * left), ..heads },
            brightness * 0.2 * left * left,
        );
    }
}

/// The live blasts that are drawn, each with its age.
fn shown_blasts(pond: &Pond, seconds_ahead: f32) -> impl Iterator<Item = (&Blast, f32)> {
    let stage = &pond.stage;
    let layers = stage.circles as f32 * PI * stage.blast_radius * stage.blast_radius / stage.field.element_product();
    let stride = if stage.merge_blasts { 1 } else { (layers / MAX_LAYERS).ceil().max(1.0) as usize };
    let spent = pond.blasts().len() - pond.live_blasts().len();
    let blasts =
        pond.blasts().iter().skip(spent.next_multiple_of(stride)).step_by(stride).filter(|blast| !blast.is_out);
    blasts.map(move |blast| (blast, (blast.age(pond.ticks) + seconds_ahead).max(0.0)))
}

fn draw_wave(pond: &Pond, seconds_ahead: f32, scale: f32, brush: &mut LightBrush, context: &DrawContext) {
    const SHADES: usize = 6;
    let (stage, crest) = (&pond.stage, if context.settings.reduced_flashing { 0.35 } else { 1.0 });
    let palette: [_; Light::COLOURS * SHADES] = std::array::from_fn(|index| {
        let heat = 1.0 - (index % SHADES) as f32 / (SHADES - 1) as f32;
        colour_of(pond, index / SHADES).mix(Colour::WHITE, 0.5 * crest * heat)
    });
    // Seen closely, the blasts would otherwise be one blank sheet.
    let strength = (DISTINCT_BLAST_PIXELS / (stage.blast_radius * scale)).clamp(0.2, 1.0);
    let blasts = shown_blasts(pond, seconds_ahead);
    brush.circles(
        palette,
        blasts.map(|(blast, age)| {
            let cooled = (age / CREST_SECONDS).min(1.0);
            let shade = usize::from(blast.colour) * SHADES + (cooled * (SHADES - 1) as f32) as usize;
            let brightness = strength * (0.09 + 1.3 * crest * (1.0 - cooled) * (1.0 - cooled));
            (shown(blast.centre, context), blast.radius_at(age, stage).max(0.0), shade, brightness)
        }),
    );
}

/// Flat discs over the light, by which single blasts can be told apart.
fn draw_crests(
    pond: &Pond,
    palette: [Colour; Light::COLOURS],
    seconds_ahead: f32,
    canvas: &mut Canvas,
    context: &DrawContext,
) {
    let seen = Rect::new(canvas.pen.to_units(canvas.pen.clip.min), canvas.pen.clip.size / canvas.pen.scale);
    let blasts = shown_blasts(pond, seconds_ahead);
    let discs = blasts.map(|(blast, age)| {
        (shown(blast.centre, context), blast.radius_at(age, &pond.stage).max(0.0), blast.colour.into())
    });
    canvas.discs(
        palette.map(|colour| colour.faded(0.16).covering(0.8)),
        discs.filter(|&(at, radius, _)| seen.grown(radius).contains(at)),
    );
}

/// Each blast throws an ember, as bright as the circles that it caught. So a stream's shape lingers behind the wave.
fn draw_embers(
    pond: &Pond,
    palette: [Colour; Light::COLOURS],
    seconds_ahead: f32,
    brush: &mut LightBrush,
    context: &DrawContext,
) {
    let (stage, brightness) = (&pond.stage, brightness_of(&pond.stage));
    let age =
        |blast: &Blast| ((pond.ticks - blast.born) as f32 * TICK_SECONDS + seconds_ahead).max(0.0) / EMBER_SECONDS;
    let first = pond.blasts().len().saturating_sub(MAX_EMBERS);
    let throw = EMBER_THROW * stage.field.max_element();
    let ways: [_; 128] =
        std::array::from_fn(|way| Vec2::from_angle(way as f32 * 2.4) * throw * (way * 37 % 101) as f32 / 100.0);
    let embers = pond.blasts().iter().enumerate().skip(first).map(|(index, blast)| {
        let (age, radius) = (age(blast).min(1.0), stage.radius * (blast.circles as f32).sqrt().min(4.0));
        let at = shown(blast.centre, context) + ways[index % ways.len()] * ease::out(age);
        (at, radius, blast.colour.into(), brightness * (AFTERGLOW + 2.2 * (1.0 - age) * (1.0 - age)))
    });
    brush.circles(palette.map(|colour| colour.mix(Colour::WHITE, 0.2)), embers);
}
