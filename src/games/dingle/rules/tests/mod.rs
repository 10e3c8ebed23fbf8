//! Each test draws a small field, plays a move and states the outcome. Names start with the number of the rule in
//! `docs/dingle-pop.md`.

mod battle;
mod flight;
mod maps;
mod missions;
mod pieces;
mod scoring;
mod together;

use glam::vec2;
use serde_json::json;

use super::*;
use crate::sim::physics::lattice::Cell;

type DingleHarness = crate::sim::round::RulesHarness<Dingle>;

/// `keys` are further lines of an easy map's file.
fn table(keys: &str, grid: &str) -> DingleHarness {
    on("easy", keys, grid, 1)
}

fn on(difficulty: &str, keys: &str, grid: &str, seed: u64) -> DingleHarness {
    DingleHarness::new(&format!("difficulty = '{difficulty}'\n{keys}\ngrid = '''\n{grid}'''"), seed)
}

fn at(row: usize, column: usize) -> Vec2 {
    Cell { row, column }.centre()
}

impl DingleHarness {
    fn field(&self) -> &Field {
        &self.rules.field
    }

    fn fire_at(self, target: Vec2) -> Self {
        self.play(&format!("tap {} {}", target.x, target.y)).until(|rules| rules.field.barrels[0].flying().is_none())
    }

    fn fire_up(self) -> Self {
        let top = self.field().barrels[0].cannon.pivot.with_y(0.0);
        self.fire_at(top)
    }

    /// Puts a ball at rest without flying it there.
    fn place(self, colour: u8, at: Vec2) -> Self {
        self.place_shot(DingleShot { colour, item: None }, at)
    }

    fn place_shot(mut self, shot: DingleShot, at: Vec2) -> Self {
        self.rules.field.land(0, shot, at, false, &mut self.events);
        self
    }

    /// The colours of the balls at rest, in the order they came.
    fn left(&self) -> String {
        self.field().board.balls().map(|ball| ball.colour.to_string()).collect()
    }

    fn count(&self, is_wanted: impl Fn(&DingleEvent) -> bool) -> usize {
        self.events.iter().filter(|event| is_wanted(event)).count()
    }
}
