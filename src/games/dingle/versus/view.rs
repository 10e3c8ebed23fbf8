//! Versus in picture and sound: two fields, what is on its way to each, and who is ahead.

use glam::{Vec2, vec2};

use super::hud;
use super::layout::ArenaLayout;
use super::rules::{GAP, Versus, VersusEvent};
use crate::base::{Colour, Rect, ease};
use crate::engine::audio::{SoundCues, SoundEffect};
use crate::engine::canvas::{Canvas, RoundMood, Shape, Sprite, TextStyle};
use crate::game_api::{DrawContext, GameView, RoundParts, RoundReport, RoundStyle};
use crate::games::dingle::rules::{self, HEIGHT, MOST_AT_ONCE};
use crate::games::dingle::view::{DingleView, PLUM, Place, gumball};
use crate::games::dingle::view::{mood_for_shaders, popped_at};
use crate::sim::round::{Action, RoundState, Rules};
use crate::ui::{Node, Painter, Ui, msg};

const ALARM: Colour = Colour::hex(0xff4d5e);
const POST: [Colour; 2] = [Colour::hex(0x7a4bc4), Colour::hex(0x43278a)];
/// Any more waiting balls show only as a number.
const MAX_STACKED: u32 = 11;
/// From the edge of a field to the middle of its tube of waiting balls.
const TUBE_DISTANCE: f32 = GAP / 2.0 - 0.46;
const CROSSING_SECONDS: f32 = 0.45;

pub struct VersusView {
    pub(super) sides: [DingleView; 2],
    seed: u64,
    /// When each last had balls sent to it, and how many.
    threats: [(f32, u32); 2],
    scratch: Vec<rules::DingleEvent>,
}

impl VersusView {
    /// The balls that wait to come at `player`, stacked beside that field. Those of the next volley are lit. It draws
    /// in the units of that field, in which they set out from `source`.
    fn draw_incoming(&self, versus: &Versus, player: u8, source: Vec2, canvas: &mut Canvas, context: &DrawContext) {
        let (field, (since, sent)) = (&versus.fields[usize::from(player)], self.threats[usize::from(player)]);
        let incoming = field.incoming.as_ref().map_or(0, |incoming| incoming.waiting);
        let foot = vec2(if player == 0 { field.size().x + TUBE_DISTANCE } else { -TUBE_DISTANCE }, HEIGHT - 0.5);
        let tube = |count: u32| [foot, foot - vec2(0.0, 0.72 * (count.max(1) - 1) as f32)];
        let ([from, to], [_, lit]) = (tube(MAX_STACKED), tube(incoming.min(MOST_AT_ONCE)));
        canvas.shape(Shape::line(from, to, 0.84, PLUM));
        (1..=MAX_STACKED).for_each(|place| canvas.shape(Shape::circle(tube(place)[1], 0.09, POST[0])));
        if incoming == 0 || !versus.is_on() {
            return;
        }
        canvas.shape(Shape::line(
            from,
            lit,
            0.84,
            ALARM.faded(0.8 + 0.2 * ease::wave(context.decoration_seconds() * 1.5)),
        ));
        let badge = to - vec2(0.0, 1.1);
        canvas.shape(Shape::circle(badge, 0.48, PLUM));
        canvas.shape(Shape::circle(badge, 0.42, Colour::hex(0xc41e3a)));
        canvas.text(incoming.min(99), badge, TextStyle::new(0.52, Colour::WHITE).centred());
        for index in 0..incoming.min(MAX_STACKED) {
            let rest = tube(index + 1)[1];
            let late = 0.04 * (index + sent).saturating_sub(incoming) as f32;
            let flown = if index + sent >= incoming {
                ease::out((context.seconds - since - late) / CROSSING_SECONDS)
            } else {
                1.0
            };
            let centre = source.lerp(rest, flown) - vec2(0.0, 1.5 * ease::wave(flown / 2.0));
            canvas.shape(Shape::circle(centre, 0.36, PLUM));
            canvas.shape(
                Shape::circle(centre, 0.31, Colour::WHITE).down_to(gumball(7, context.settings).colour.mix(PLUM, 0.35)),
            );
        }
    }
}

impl GameView<Versus> for VersusView {
    const STYLE: RoundStyle = RoundStyle { has_aim_guide: true, ..RoundStyle::USUAL };

    fn new(versus: &Versus, seed: u64) -> Self {
        let sides = versus.fields.each_ref().map(|field| DingleView::of(field, seed));
        Self { sides, seed, threats: [(f32::MIN, 0); 2], scratch: Vec::with_capacity(512) }
    }

    fn react(&mut self, versus: &Versus, events: &[VersusEvent], now: f32, cues: &mut SoundCues) {
        for &event in events {
            match event {
                VersusEvent::GameBegan => {
                    *self = Self::new(versus, self.seed);
                    cues.play(SoundEffect::new("ui/go"));
                }
                VersusEvent::GameEnded => cues.play(SoundEffect::new("dingle/cheer")),
                VersusEvent::Of(player, rules::DingleEvent::Sent(count)) => {
                    self.threats[usize::from(1 - player)] = (now, count);
                    cues.play(
                        SoundEffect::new("dingle/warning").pan(0.6 - 1.2 * f32::from(player)).pitch(1.3).gain(0.6),
                    );
                }
                VersusEvent::Of(..) => {}
            }
        }
        for ((view, field), player) in self.sides.iter_mut().zip(&versus.fields).zip(0..) {
            self.scratch.clear();
            self.scratch.extend(events.iter().filter_map(|&event| match event {
                VersusEvent::Of(whose, event) if whose == player => Some(event),
                _ => None,
            }));
            let mut own = SoundCues::default();
            view.follow(field, &self.scratch, now, &mut own);
            own.effects().iter().for_each(|effect| cues.play(effect.pan(effect.pan * 0.4 + f32::from(player) - 0.5)));
        }
    }

    fn mood(versus: &Versus) -> RoundMood {
        mood_for_shaders(&versus.fields[0])
    }

    fn pops(versus: &Versus, events: &[VersusEvent], mut note: impl FnMut(Vec2)) {
        for event in events {
            let VersusEvent::Of(player, event) = event else { continue };
            let field = &versus.fields[usize::from(*player)];
            let corner = vec2(f32::from(*player) * (field.size().x + GAP), 0.0);
            popped_at(event, field).into_iter().for_each(|at| note(corner + at));
        }
    }

    fn draw_backdrop(versus: &Versus, painter: &mut Painter) {
        Place::of(versus.fields[0].difficulty).draw(painter);
    }

    fn draw_field(&self, versus: &Versus, canvas: &mut Canvas, context: &DrawContext) {
        let arena = Rect::new(Vec2::ZERO, versus.field() * vec2(1.0, context.stretch));
        // Rounding leaves an arena that has its own shape a little off 1.
        let is_stacked = context.stretch > 1.01;
        let layout = ArenaLayout::new(versus, arena, is_stacked, context);
        if !is_stacked {
            let post = Rect::around(arena.centre(), vec2(GAP + 0.2, HEIGHT + 0.2));
            canvas.shape(Shape::rounded(post, 0.0, POST[0]).down_to(POST[1]));
        }
        let (size, outer) = (versus.fields[0].size(), canvas.pen);
        let pens = layout.fields.map(|area| outer.inside(area, size.x));
        for (player, (view, field)) in self.sides.iter().zip(&versus.fields).enumerate() {
            // Balls come in from above and below the frame.
            let pen = pens[player].clipped(Rect::new(Vec2::ZERO, size).grown(0.34));
            let pointer = context.pointer.filter(|_| player == usize::from(context.pointer_seat));
            let context = DrawContext {
                pointer: pointer.map(|at| at - versus.origin(player as u8)),
                pointer_seat: 0,
                ..*context
            };
            canvas.with(pen, |canvas| view.draw(field, canvas, &context));
        }
        if !is_stacked {
            let emblem = Rect::around(vec2(arena.centre().x, 1.6), vec2(256.0, 200.0) / 256.0 * GAP * 1.1);
            let turn = 0.05 * ease::wave(context.decoration_seconds() * 0.4);
            canvas.sprite(Sprite::new("dingle/versus", emblem).turned(turn));
        }
        for (player, pen) in (0..).zip(pens) {
            let [own, other] = [player, 1 - player].map(|player| layout.fields[usize::from(player)]);
            let source = (other.at(0.5, 0.3) - own.min) / own.size * size;
            canvas.with(pen, |canvas| self.draw_incoming(versus, player, source, canvas, context));
        }
    }

    fn interface<'a>(
        &'a self,
        versus: &'a Versus,
        ui: Ui<'a, Action>,
        context: DrawContext<'a>,
        parts: RoundParts<'a>,
    ) -> Node<'a> {
        hud::view(self, versus, ui, context, parts)
    }

    fn report(versus: &Versus) -> RoundReport {
        let state = versus.status(0).state;
        let headline = match state {
            RoundState::Won | RoundState::Lost => msg!("dingle-match-over"),
            RoundState::Over if versus.wins[0] == versus.wins[1] => msg!("dingle-draw"),
            _ => msg!("ending-cut-short"),
        };
        // When the first player loses to a person, someone at the keyboard has still won.
        let state = if state == RoundState::Lost && versus.bot_strength(1).is_none() { RoundState::Won } else { state };
        RoundReport { headline, again: msg!("dingle-rematch"), ..RoundReport::new(state, Vec::new()) }
    }
}
