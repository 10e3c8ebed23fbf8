//! What the views of both shooters show alike: the aim guide, the losing line, and the wobble of a landing.

use glam::{Vec2, vec2};

use super::DrawContext;
use crate::base::{Colour, ease};
use crate::engine::canvas::{Canvas, Shape, TextStyle};
use crate::engine::profile::AimGuide;
use crate::ui::{Builder, Node, msg};

const DANGER: Colour = Colour::hex(0xff5d7a);
/// From the muzzle, in diameters.
const SHORT_GUIDE: f32 = 4.0;
const GUIDE_PITCH: f32 = 0.42;
const WOBBLE_REACH: f32 = 3.2;

pub struct AimLine {
    pub pivot: Vec2,
    pub muzzle_distance: f32,
    pub colour: Colour,
}

impl AimLine {
    /// Dots along the real flight, which `foresee` visits a point at a time before it gives the resting place.
    pub fn draw(
        self,
        canvas: &mut Canvas,
        context: &DrawContext,
        foresee: impl FnOnce(&mut dyn FnMut(Vec2)) -> Option<Vec2>,
    ) {
        let Some(mut dots) = self.dots(context, false) else { return };
        let landing = foresee(&mut |point| dots.draw_to(canvas, point));
        dots.finish(canvas, landing);
    }

    /// Starts the guide, unless the player has turned it off. `is_whole` shows the whole flight, whatever the setting.
    pub fn dots(self, context: &DrawContext, is_whole: bool) -> Option<GuideDots> {
        let length = match context.settings.aim_guide {
            AimGuide::Off => return None,
            AimGuide::Short if !is_whole => self.muzzle_distance + SHORT_GUIDE,
            AimGuide::Short | AimGuide::Full => f32::INFINITY,
        };
        let next_dot = self.muzzle_distance + (context.decoration_seconds() * 1.6).fract() * GUIDE_PITCH;
        Some(GuideDots { colour: self.colour.mix(Colour::WHITE, 0.35), length, last: self.pivot, flown: 0.0, next_dot })
    }
}

/// An aim guide while it is being drawn.
pub struct GuideDots {
    colour: Colour,
    length: f32,
    last: Vec2,
    flown: f32,
    next_dot: f32,
}

impl GuideDots {
    pub fn draw_to(&mut self, canvas: &mut Canvas, point: Vec2) {
        let Self { colour, length, last, flown, .. } = *self;
        let step = last.distance(point);
        while self.next_dot < (flown + step).min(length) {
            let dot = last.lerp(point, (self.next_dot - flown) / step);
            let size = ((length - self.next_dot) / 1.6).min(1.0).sqrt();
            canvas.shape(Shape::circle(dot, 0.125 * size, Colour::BLACK.faded(0.4)));
            canvas.shape(Shape::glow(dot, 0.3 * size, colour.faded(0.45)));
            canvas.shape(Shape::circle(dot, 0.085 * size, colour));
            self.next_dot += GUIDE_PITCH;
        }
        (self.last, self.flown) = (point, flown + step);
    }

    /// Goes on from the exit of a portal. A guide that has reached the portal starts its length afresh.
    pub fn jump_to(&mut self, exit: Vec2) {
        self.last = exit;
        if self.flown < self.length {
            self.length = self.length.max(self.flown + SHORT_GUIDE);
        }
    }

    /// Marks the resting place, if the whole flight is shown.
    pub fn finish(self, canvas: &mut Canvas, landing: Option<Vec2>) {
        if let Some(landing) = landing.filter(|_| self.length.is_infinite()) {
            canvas.shape(Shape::circle(landing, 0.47, self.colour.faded(0.8)).outline(0.06));
        }
    }
}

/// Dashes from the left wall to `end`, which brighten as the `room` above them runs out.
pub fn draw_losing_line(canvas: &mut Canvas, end: Vec2, room: f32, context: &DrawContext) {
    let nearness = danger_with(room);
    let colour = DANGER.faded(0.5 + nearness * (0.35 + 0.15 * ease::wave(context.decoration_seconds() * 1.5)));
    for dash in 0..end.x as usize * 2 {
        let from = vec2(dash as f32 / 2.0 + 0.13, end.y);
        canvas.shape(Shape::line(from, from + vec2(0.24, 0.0), 0.05 + 0.04 * nearness, colour));
    }
}

/// Where a body that rests `at` is drawn, and how swollen, after a landing at some place and time. The wobble spreads
/// outward: 20% in 50 ms, settling over 600 ms.
pub fn wobble(at: Vec2, (landed, landed_at): (Vec2, f32), context: &DrawContext) -> (Vec2, f32) {
    let distance = at.distance(landed);
    let age = context.seconds - landed_at - (distance - 1.0).max(0.0) * 0.04;
    if context.settings.reduced_motion || distance > WOBBLE_REACH || !(0.0..0.65).contains(&age) {
        return (at, 1.0);
    }
    let settling = ((age - 0.05) / 0.6).max(0.0);
    let swing = (age / 0.05).min(1.0) * (1.0 - settling) * (1.0 - settling) * ease::wave(0.25 + settling * 2.25);
    let strength = swing * ((WOBBLE_REACH - distance) / (WOBBLE_REACH - 1.0)).min(1.0);
    (
        at + (at - landed).normalize_or_zero() * 0.07 * strength,
        1.0 + 0.2 * strength * if strength < 0.0 { 0.4 } else { 1.0 },
    )
}

/// The colours that tell the players of one field apart.
pub const PLAYER_COLOURS: [Colour; 4] =
    [Colour::hex(0xffc857), Colour::hex(0x5ee0ff), Colour::hex(0xff8fd0), Colour::hex(0x9dff7a)];

/// A disc with the number of the player in `seat`, in field units.
pub fn draw_player_badge(canvas: &mut Canvas, centre: Vec2, seat: usize) {
    let ink = Colour::hex(0x1b1240);
    canvas.shape(Shape::circle(centre, 0.38, ink));
    canvas.shape(Shape::circle(centre, 0.32, PLAYER_COLOURS[seat]));
    canvas.text(seat as u32 + 1, centre, TextStyle::new(0.46, ink).centred());
}

/// Rings the bubble that the player in `seat` has left for their partner to pop.
pub fn draw_set_up_ring(canvas: &mut Canvas, centre: Vec2, seat: usize, context: &DrawContext) {
    let radius = 0.56 + 0.04 * ease::wave(context.decoration_seconds() * 1.5);
    canvas.shape(Shape::circle(centre, radius + 0.03, Colour::BLACK.faded(0.6)).outline(0.15));
    canvas.shape(Shape::circle(centre, radius, PLAYER_COLOURS[seat]).outline(0.09));
}

/// The keys of two people who share a field. Each line shows over that player's cannon, until they have fired.
pub fn pair_hints<'a>(ui: &Builder<'a>, has_fired: [bool; 2], context: DrawContext) -> impl Iterator<Item = Node<'a>> {
    let lines = [(msg!("together-first-keys"), 0.0, 0.66), (msg!("together-second-keys"), 1.0, 0.74)];
    lines.into_iter().zip(has_fired).zip(PLAYER_COLOURS).map(move |(((keys, across, down), has_fired), colour)| {
        let hint = ui.hint(keys, ui.theme.body().scaled(0.9).coloured(colour).centred()).panel().padding_xy(10.0, 7.0);
        let opacity = (-0.6 - context.intro_seconds_left).min(0.25) * 4.0;
        hint.margin(6.0).inside(across, down).faded(opacity).shown(context.is_person && !has_fired)
    })
}

/// From 0 to 1, for bubbles that have this much `room` above the losing line.
pub fn danger_with(room: f32) -> f32 {
    (1.0 - room / 3.0).clamp(0.0, 1.0)
}
