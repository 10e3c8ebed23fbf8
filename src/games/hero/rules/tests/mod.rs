//! Each test draws a small board, plays a move and states the outcome. Names start with the number of the rule in
//! `docs/bubble-hero.md`.

mod battle;
mod flight;
mod missions;
mod moth;
mod pieces;
mod properties;
mod removal;
mod round;
mod together;

use glam::vec2;

use super::*;
use crate::sim::physics::lattice::Cell;
use crate::sim::round::{Action, Control};

type HeroHarness = crate::sim::round::RulesHarness<Hero>;

/// `keys` are further lines of the level file.
fn table(keys: &str, grid: &str) -> HeroHarness {
    seeded_table(keys, grid, 1)
}

fn seeded_table(keys: &str, grid: &str, seed: u64) -> HeroHarness {
    HeroHarness::new(&format!("{keys}\ngrid = '''\n{grid}'''"), seed)
}

fn at(row: usize, column: usize) -> Vec2 {
    Cell { row, column }.centre()
}

impl HeroHarness {
    fn fire_at(self, target: Vec2) -> Self {
        self.play(&format!("drag 6 17 {} {}", target.x, target.y)).until(|hero| hero.guns[0].flying().is_none())
    }

    fn fire_up(self) -> Self {
        self.fire_at(vec2(6.0, 0.0))
    }

    /// Puts a shot at rest without flying it there.
    fn place(self, colour: BubbleKind, at: Vec2) -> Self {
        self.place_by(0, colour, at)
    }

    fn place_by(mut self, seat: usize, colour: BubbleKind, at: Vec2) -> Self {
        let landing = HeroLanding { bubble: Bubble::new(colour, at), tricks: ShotTricks::default(), hits_moth: false };
        self.rules.land(seat, landing, Vec2::ZERO, &mut |event| self.events.push(event));
        self
    }

    fn with_loose(mut self, colour: BubbleKind, at: Vec2) -> Self {
        self.rules.board.add(Bubble { snapped: false, ..Bubble::new(colour, at) });
        self
    }

    fn landed(&self) -> Bubble {
        let landing = |event: &HeroEvent| if let HeroEvent::Landed(bubble) = event { Some(*bubble) } else { None };
        self.events.iter().rev().find_map(landing).expect("a shot has landed")
    }

    /// The letters of the bubbles at rest, in the order they came.
    fn left(&self) -> String {
        self.rules.board.kinds().iter().map(|kind| kind.letter()).collect()
    }

    /// By match, fall, star, lightning and bomb.
    fn removed(&self) -> [u32; 5] {
        self.rules.counts.by_cause
    }

    fn degrees(&self) -> f32 {
        (self.rules.guns[0].cannon.angle.to_degrees() * 100.0).round() / 100.0
    }
}
