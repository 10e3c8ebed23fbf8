//! The field, from back to front: its surroundings, strings, balloons, passengers, effects and the cursor.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::piece::{ShownBalloon, draw_link, passenger_sprite};
use super::{
    CALLOUT_SECONDS, GOLD, GONE_SECONDS, GoneBalloon, GonePassenger, INK, MISSED, SkyCallout, SkyView, surroundings,
};
use crate::base::{Colour, ease};
use crate::engine::canvas::{Canvas, Shape, Sprite, TextStyle};
use crate::game_api::DrawContext;
use crate::game_api::shooting::{PLAYER_COLOURS, draw_player_badge};
use crate::games::balloon::level::BalloonKind;
use crate::games::balloon::rules::DartThrower;
use crate::games::balloon::rules::{
    BLAST_RADII, BOW_RADIUS, Balloon, BalloonEvent, Bunch, HitEffect, LENGTH, MAX_PIECES, PASSENGER_HEIGHT, Sky,
    own_points,
};
use crate::sim::round::{Rules, TICK_SECONDS};
use crate::ui::Text;

const BURST_SECONDS: f32 = 0.16;
/// A balloon that would be a miss is marked once it is this near the top, as a share of the field.
const WARNING_SHARE: f32 = 0.16;

/// One frame of the field.
#[derive(Clone, Copy)]
struct SkyPicture<'a> {
    view: &'a SkyView,
    sky: &'a Sky,
    context: &'a DrawContext<'a>,
    /// How far the picture is ahead of the rules' last tick.
    ahead: f32,
    stretch: Vec2,
}

pub fn draw(view: &SkyView, sky: &Sky, canvas: &mut Canvas, context: &DrawContext) {
    // When the round is over, those still in the air float away in the picture alone.
    let blended = if sky.frozen_ticks() > 0 { 0.0 } else { (context.blend - 1.0) * TICK_SECONDS };
    let ahead = view.ended_at.map_or(blended, |ended_at| context.seconds - ended_at);
    let picture = SkyPicture { view, sky, context, ahead, stretch: vec2(1.0, context.stretch) };
    canvas.with(view.effects.shaken(canvas.pen, context.seconds, context.settings.reduced_motion), |canvas| {
        if sky.design().is_classic() {
            picture.draw_classic(canvas)
        } else {
            picture.draw_with_pieces(canvas)
        }
        let dims_flashes = context.settings.reduced_flashing;
        view.effects.draw_stretched(canvas, context.seconds, dims_flashes, context.catalogue, picture.stretch);
        view.callouts.iter().flatten().for_each(|callout| picture.draw_callout(canvas, callout));
    });
    (0..sky.throwers().len()).for_each(|seat| picture.draw_cursor(seat, canvas));
}

impl SkyPicture<'_> {
    fn shown(&self, balloon: Balloon, pop: f32) -> ShownBalloon {
        // The field's top need not be the window's, so a balloon fades as it passes the bunting.
        let fades = !self.sky.design().is_classic();
        let opacity = if fades { (1.0 + balloon.y / (LENGTH * balloon.radius)).clamp(0.0, 1.0) } else { 1.0 };
        ShownBalloon { balloon, at: balloon.centre() * self.stretch, pop, opacity }
    }

    fn flying(&self) -> impl Iterator<Item = ShownBalloon> + Clone {
        self.sky.air().balloons.iter().map(|balloon| self.shown(balloon.after(self.ahead), 0.0))
    }

    fn bursting(&self) -> impl Iterator<Item = ShownBalloon> + Clone {
        let age = |gone: &GoneBalloon| self.context.seconds - gone.at;
        let bursting = self.view.gone.iter().filter(move |gone| gone.was_popped && age(gone) < BURST_SECONDS);
        // The very first frame of a pop must already show it.
        bursting.map(move |gone| self.shown(gone.balloon, 0.15 + 0.85 * age(gone) / BURST_SECONDS))
    }

    /// The balloons that a burst has yet to reach in the picture, with what it will do to them.
    fn awaiting(&self) -> impl Iterator<Item = (Balloon, HitEffect)> + Clone {
        self.view.waiting.iter().filter_map(|(_, event)| match event {
            BalloonEvent::Hit { hit, .. } => Some((hit.balloon, hit.effect)),
            _ => None,
        })
    }

    fn draw_classic(&self, canvas: &mut Canvas) {
        self.flying().for_each(|shown| shown.draw_string(canvas, 1.0));
        self.draw_falling_strings(canvas, 1.0);
        self.flying().chain(self.bursting()).for_each(|shown| shown.draw_rubber(canvas, &self.sky.design().colours));
    }

    fn draw_falling_strings(&self, canvas: &mut Canvas, length: f32) {
        for &GoneBalloon { balloon, at, was_popped } in &self.view.gone {
            let age = self.context.seconds - at;
            let mut shown = self.shown(balloon.after(age), 0.0);
            if was_popped {
                shown.at = (balloon.centre() + vec2(0.0, 7.0 * age * age)) * self.stretch;
                shown.opacity = (1.0 - 2.0 * age / GONE_SECONDS).max(0.0);
            }
            shown.draw_string(canvas, length);
        }
    }

    /// All the balloons that show, from back to front.
    fn sorted_balloons(&self) -> ArrayVec<ShownBalloon, { 2 * MAX_PIECES }> {
        let still_armoured = |mut shown: ShownBalloon| {
            if self.awaiting().any(|(hit, effect)| effect == HitEffect::Stripped && hit.number == shown.balloon.number)
            {
                shown.balloon.kind = BalloonKind::Armoured;
            }
            shown
        };
        let doomed = self.awaiting().filter(|&(_, effect)| effect == HitEffect::Popped);
        let all = self.flying().map(still_armoured).chain(doomed.map(|(balloon, _)| self.shown(balloon, 0.0)));
        let shows = |shown: &ShownBalloon| shown.balloon.y - 1.3 * shown.balloon.radius < self.sky.field().y;
        let mut sorted = ArrayVec::from_iter(all.chain(self.bursting()).filter(shows).take(2 * MAX_PIECES));
        sorted.sort_unstable_by_key(|shown| (shown.balloon.kind.layer(), shown.balloon.number));
        sorted
    }

    fn draw_with_pieces(&self, canvas: &mut Canvas) {
        let (Self { view, sky, context, .. }, balloons) = (*self, self.sorted_balloons());
        surroundings::draw_behind(view, sky, canvas, context);
        sky.baron().into_iter().for_each(|baron| view.baron.draw(baron, sky, canvas, context));
        balloons.iter().filter(|shown| shown.pop == 0.0).for_each(|shown| self.draw_behind_balloon(canvas, shown));
        self.draw_falling_strings(canvas, 0.6);
        self.draw_passengers(canvas);
        for layer in balloons.chunk_by(|one, other| one.balloon.kind.layer() == other.balloon.kind.layer()) {
            let coloured = layer.iter().filter(|shown| shown.balloon.kind.has_colour());
            coloured.for_each(|shown| shown.draw_rubber(canvas, &sky.design().colours));
            for (index, shown) in layer.iter().enumerate() {
                let gap = |front: &ShownBalloon| front.at.distance(shown.at) / front.balloon.radius;
                let nearest = layer[index + 1..].iter().map(gap).fold(f32::MAX, f32::min);
                let exposed = ((nearest - 0.8) / 0.4).clamp(0.0, 1.0);
                shown.draw_markings(canvas, context.settings, context.decoration_seconds(), exposed);
            }
            if layer.iter().any(|shown| shown.balloon.kind.has_colour()) && sky.design().chains {
                draw_links(canvas, &balloons, layer[0].balloon.kind.layer(), self.stretch);
            }
        }
        balloons.iter().filter(|shown| shown.pop == 0.0).for_each(|shown| self.draw_label(canvas, shown));
        for bunch in sky.air().bunches.iter().filter(|bunch| bunch.passenger.is_none()) {
            let bow = Sprite::square("balloon/bow", self.knot_of(bunch), 2.3 * BOW_RADIUS);
            canvas.sprite(bow.scaled(1.0 + 0.05 * ease::wave(context.decoration_seconds() * 1.5)));
        }
        sky.baron().into_iter().for_each(|baron| view.baron.draw_next_move(baron, sky, canvas, context));
        surroundings::draw_frost(sky, canvas, context);
    }

    fn knot_of(&self, bunch: &Bunch) -> Vec2 {
        (bunch.knot - vec2(0.0, bunch.speed() * self.ahead)) * self.stretch
    }

    /// A balloon's string, and a bomb's reach.
    fn draw_behind_balloon(&self, canvas: &mut Canvas, shown: &ShownBalloon) {
        let Balloon { radius, kind, bunch, .. } = shown.balloon;
        if kind == BalloonKind::Bomb {
            let (colour, turn) = (Colour::hex(0xff7a1e).faded(shown.opacity), self.context.decoration_seconds() * 0.25);
            canvas.shape(Shape::circle(
                shown.at,
                BLAST_RADII * radius,
                Colour::hex(0xffe9b0).faded(0.2 * shown.opacity),
            ));
            surroundings::draw_dashed_ring(canvas, shown.at, BLAST_RADII * radius, turn, colour);
        }
        match self.sky.air().bunch(bunch) {
            Some(bunch) => {
                let tied = ShownBalloon { balloon: Balloon { radius: 1.6 * radius, ..shown.balloon }, ..*shown };
                tied.draw_cord(canvas, &[shown.at + vec2(0.0, (LENGTH - 0.1) * radius), self.knot_of(bunch)]);
            }
            None => shown.draw_string(canvas, 0.6),
        }
    }

    /// What a golden balloon is worth now, and a warning on a balloon that is about to be a miss.
    fn draw_label(&self, canvas: &mut Canvas, &ShownBalloon { balloon, at, opacity, .. }: &ShownBalloon) {
        let height = self.sky.field().y;
        if self.sky.is_won() || self.view.ended_at.is_some() {
            return;
        }
        if balloon.kind == BalloonKind::Golden && (0.3..height - 0.3).contains(&balloon.y) {
            let style = TextStyle::new(0.68 * balloon.radius, Colour::WHITE).centred().outlined(INK);
            canvas.text(self.context.catalogue.show(Text::Number(own_points(&balloon, height))), at, style);
        } else if self.sky.design().escapes_miss && balloon.misses() > 0 && balloon.y < WARNING_SHARE * height {
            let swell = ease::overshoot((WARNING_SHARE * height - balloon.y) / 0.3);
            let at = at + vec2(0.62, 0.62) * balloon.radius;
            canvas.shape(Shape::circle(at, 0.46 * balloon.radius * swell, INK.faded(opacity)));
            let sign = Sprite::square("icons/warning", at, 0.68 * balloon.radius).scaled(swell);
            canvas.sprite(sign.tinted(GOLD.faded(opacity)));
        }
    }

    fn draw_passengers(&self, canvas: &mut Canvas) {
        let mut draw = |bunch: &Bunch, knot: Vec2, turn: f32, opacity: f32| {
            let Some(passenger) = bunch.passenger else { return };
            let middle = knot + vec2(0.0, PASSENGER_HEIGHT / 2.0);
            let sprite = Sprite::square(passenger_sprite(passenger), middle, PASSENGER_HEIGHT).turned(turn);
            canvas.sprite(
                sprite.about(if bunch.lift() < 0 { middle } else { knot }).tinted(Colour::WHITE.faded(opacity)),
            );
        };
        let seconds = if self.context.settings.reduced_motion { 0.0 } else { self.view.wind_seconds };
        for bunch in &self.sky.air().bunches {
            let swing = if bunch.lift() < 0 {
                7.0 * seconds
            } else {
                0.14 * ease::wave(0.7 * seconds + bunch.number as f32 * 0.3)
            };
            draw(bunch, self.knot_of(bunch), swing, 1.0);
        }
        for GonePassenger { bunch, at } in &self.view.gone_passengers {
            let progress = (self.context.seconds - at) / GONE_SECONDS;
            let ground = vec2(bunch.knot.x, self.sky.field().y * self.stretch.y - PASSENGER_HEIGHT);
            let hop = if self.context.settings.reduced_motion { 0.0 } else { ease::wave(progress).abs() };
            match bunch.lift() {
                0 => draw(bunch, ground - vec2(0.0, hop), 0.0, (4.0 - 4.0 * progress).min(1.0)),
                1.. => draw(bunch, bunch.knot - vec2(0.0, 2.5 * progress), 0.0, (1.0 - 2.0 * progress).max(0.0)),
                _ => draw(bunch, ground + vec2(0.0, 0.3), 1.9, (3.0 - 3.0 * progress).min(1.0)),
            }
        }
    }

    fn draw_callout(&self, canvas: &mut Canvas, &SkyCallout { text, place, colour, at }: &SkyCallout) {
        let (age, field) = (self.context.seconds - at, self.sky.field());
        if age < CALLOUT_SECONDS {
            let (text, style) = (self.context.catalogue.show(text), TextStyle::new(0.66, Colour::WHITE).centred());
            let margin = vec2(canvas.text_width(&text, style) / 2.0 + 0.2, 0.6).min(field / 2.0);
            let place = (place - vec2(0.0, 0.5 * ease::out(age / CALLOUT_SECONDS))).clamp(margin, field - margin);
            let pen = canvas.pen.moved(place * self.stretch).scaled(ease::overshoot(age / 0.18).max(0.01));
            canvas.with(pen.faded((4.0 * (1.0 - age / CALLOUT_SECONDS)).min(1.0)), |canvas| {
                canvas.text(&text, Vec2::ZERO, style.down_to(colour).outlined(INK));
            });
        }
    }

    /// The crosshair for keys, pad and bots, and under any pointer a dot for each dart.
    fn draw_cursor(&self, seat: usize, canvas: &mut Canvas) {
        let (DartThrower { cursor, quiver, has_joined, .. }, context) = (&self.sky.throwers()[seat], self.context);
        if self.view.ended_at.is_some() || self.sky.is_won() || !has_joined {
            return;
        }
        let pointer = context.pointer.filter(|_| seat == 0);
        let at = pointer.unwrap_or(cursor.at);
        if self.sky.design().party {
            canvas.crosshair(at, 0.5, PLAYER_COLOURS[seat]);
            draw_player_badge(canvas, at + vec2(0.72, -0.72), seat);
        } else if (cursor.is_steered || !context.is_person) && pointer.is_none() {
            canvas.crosshair(at * self.stretch, 0.5, Colour::WHITE);
        }
        let Some(quiver) = quiver.filter(|_| at.clamp(Vec2::ZERO, self.sky.field()) == at) else { return };
        let rim = if context.seconds - self.view.refused_at < 0.3 { MISSED } else { Colour::WHITE };
        for dart in 0..quiver.size {
            let place = at * self.stretch + vec2(0.3 * (dart as f32 - (quiver.size - 1) as f32 / 2.0), 0.78);
            let share = (quiver.darts() - dart as f32).clamp(0.0, 1.0);
            canvas.shape(Shape::circle(place, 0.14, INK.faded(0.85)));
            canvas.shape(if share < 1.0 {
                Shape::circle(place, 0.075 * share, rim.faded(0.6))
            } else {
                Shape::circle(place, 0.105, GOLD)
            });
        }
    }
}

/// Draws the links whose foremost balloon is of `layer`.
fn draw_links(canvas: &mut Canvas, balloons: &[ShownBalloon], layer: u8, stretch: Vec2) {
    let whole = || balloons.iter().enumerate().filter(|(_, shown)| shown.pop == 0.0);
    for (index, front) in whole().filter(|(_, shown)| shown.balloon.kind.layer() == layer) {
        for (_, back) in whole().take_while(|&(other, _)| other < index) {
            let apart = (front.at - back.at) / stretch;
            // Two balloons that overlap plainly touch, and a link would hide their symbols.
            if front.balloon.is_linked_to(&back.balloon, apart) && apart.length() > 1.4 * front.balloon.radius {
                draw_link(canvas, [back, front]);
            }
        }
    }
}
