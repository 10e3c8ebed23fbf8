//! The sights and sounds of what befalls the pieces, and of a mission's end.

use glam::{Vec2, vec2};

use super::blocks::{ARRIVAL_SECONDS, PieceArrival};
use super::cleared::ClearedBlock;
use super::falling::fall_seconds;
use super::{FIRE, GOLD, SushiView, placed};
use crate::base::Colour;
use crate::engine::audio::{SoundCues, SoundEffect};
use crate::engine::canvas::effects::{Particle, ParticleLook};
use crate::games::sushi::rules::{Block, BoardCell, CELLS, ClearCause, Sushi};
use crate::sim::round::Rules;

/// Wasabi and the crab move this long after the blocks have begun to fall.
const PIECE_DELAY: f32 = 0.35;
/// A served dish stands for this long before the blocks above take its place.
const SERVING_SECONDS: f32 = 0.2;
const FROST: Colour = Colour::hex(0xb8ecff);

impl SushiView {
    fn scatter(&mut self, sprite: &'static str, count: usize, at: Vec2, now: f32) {
        let scrap = Particle::new(ParticleLook::Scrap(sprite, 7.0), now, at, Colour::WHITE);
        self.effects.burst(Particle { size: 0.4, gravity: 11.0, lifetime: 0.65, ..scrap }, count, 1.2);
    }

    pub(super) fn show_crate_hit(&mut self, cell: BoardCell, is_broken: bool, now: f32, cues: &mut SoundCues) {
        self.scatter("sushi/splinter", if is_broken { 7 } else { 3 }, cell.centre(), now);
        let pitch = self.effects.rng.between(0.94, 1.06);
        cues.play(placed(if is_broken { "sushi/crate" } else { "sushi/dent" }, cell).pitch(pitch));
    }

    pub(super) fn show_crack(&mut self, cell: BoardCell, now: f32, cues: &mut SoundCues) {
        self.scatter("sushi/shard", 6, cell.centre(), now);
        self.effects.add(Particle {
            size: 0.9,
            lifetime: 0.3,
            ..Particle::new(ParticleLook::Flash, now, cell.centre(), FROST)
        });
        cues.play(placed("sushi/ice", cell).pitch(self.effects.rng.between(0.94, 1.06)));
    }

    pub(super) fn show_crab_hurt(&mut self, cell: BoardCell, damage: u32, now: f32, cues: &mut SoundCues) {
        self.crab_hurt_at = now;
        let star = Particle::new(ParticleLook::Twinkle, now, cell.centre(), GOLD[0]);
        self.effects.burst(Particle { size: 0.6, lifetime: 0.7, ..star }, 2 * damage as usize, 1.4);
        self.effects.shake(now, 0.2 + 0.05 * damage as f32);
        cues.play(placed("sushi/crab", cell).pitch(0.9 + 0.04 * damage as f32));
    }

    /// The dish is still seen above the cell that it leaves from, and must fall there first.
    pub(super) fn show_serving(&mut self, cell: BoardCell, now: f32, cues: &mut SoundCues) {
        let (at, offset) = (cell.centre(), self.falling.offset(cell, now, 0.0).0);
        let goes_at = self.falls_at.max(now) + fall_seconds(offset.length());
        self.cleared.add(ClearedBlock {
            block: Block::Dish,
            cause: ClearCause::Serving,
            at,
            origin: at + offset,
            goes_at,
            is_wanted: false,
        });
        self.fall_delay = self.fall_delay.max(goes_at - now + SERVING_SECONDS);
        let particle = |look| Particle::new(look, goes_at, at, GOLD[0]);
        self.effects.add(Particle { size: 1.6, ..particle(ParticleLook::Ring) });
        self.effects.burst(Particle { size: 0.55, lifetime: 0.8, ..particle(ParticleLook::Twinkle) }, 8, 1.3);
        self.last_clear_at = at;
        cues.play(placed("sushi/serve", cell));
    }

    pub(super) fn show_conveying(&mut self, shifts: &[i8; CELLS], sushi: &Sushi, now: f32, cues: &mut SoundCues) {
        self.falling.convey(shifts, &sushi.covers, self.falls_at.max(now) + 0.15);
        cues.play(SoundEffect::new("sushi/conveyor"));
    }

    /// Wasabi that spreads on from a cell that it has only just taken waits until it is there.
    pub(super) fn show_spread(&mut self, from: BoardCell, to: BoardCell, covered: Block, cues: &mut SoundCues) {
        let earliest = self.arrivals[from.index()].map_or(0.0, |arrival| arrival.starts_at + ARRIVAL_SECONDS / 2.0);
        let starts_at = earliest.max(self.falls_at + PIECE_DELAY);
        self.arrivals[to.index()] = Some(PieceArrival { from: from.centre(), covered: Some(covered), starts_at });
        let drop = Particle::new(ParticleLook::Drop, starts_at + 0.1, to.centre(), Block::Wasabi.colour());
        self.effects.burst(Particle { size: 0.1, gravity: 8.0, ..drop }, 5, 0.7);
        cues.play(placed("sushi/spread", to));
    }

    pub(super) fn show_crab_run(&mut self, from: BoardCell, to: BoardCell, covered: Block, cues: &mut SoundCues) {
        let arrival = PieceArrival { from: from.centre(), covered: None, starts_at: self.falls_at + PIECE_DELAY };
        self.arrivals[from.index()] = Some(arrival);
        self.arrivals[to.index()] = Some(PieceArrival { covered: Some(covered), ..arrival });
        let dust =
            Particle::new(ParticleLook::Smoke, arrival.starts_at, from.centre(), Colour::hex(0xffe0c0).faded(0.6));
        self.effects.burst(Particle { size: 0.3, ..dust }, 5, 0.7);
        cues.play(placed("sushi/scuttle", from));
    }

    pub(super) fn show_fever(&mut self, sushi: &Sushi, now: f32, cues: &mut SoundCues) {
        self.fever_at = now;
        let particle = |look| Particle::new(look, now, sushi.field() / 2.0, FIRE);
        self.effects.add(Particle { size: 7.0, lifetime: 0.7, ..particle(ParticleLook::Ring) });
        self.effects.burst(
            Particle { size: 0.12, gravity: -5.0, lifetime: 0.9, ..particle(ParticleLook::Spark) },
            40,
            5.0,
        );
        cues.play(SoundEffect::new("sushi/fever"));
    }

    /// Each payment of the finale sounds a step higher.
    pub(super) fn show_payment(&mut self, points: i64, cell: BoardCell, now: f32, cues: &mut SoundCues) {
        self.touched_at[cell.index()] = now;
        self.payments += 1;
        let particle = |look| Particle::new(look, now, cell.centre(), GOLD[0]);
        self.effects.add(Particle { size: 0.9, lifetime: 0.35, ..particle(ParticleLook::Ring) });
        self.effects.add(Particle {
            lifetime: 0.8,
            size: 0.5,
            throw: vec2(0.0, -0.8),
            ..particle(ParticleLook::Points(points))
        });
        cues.play(placed("sushi/link", cell).pitch(super::scale_pitch(self.payments + 3)));
    }
}
