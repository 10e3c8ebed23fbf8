//! Each test draws a small board, plays a move and states the outcome. Names start with the number of the rule in
//! `docs/bubble-hero.md`.

mod flight;
mod properties;
mod removal;
mod round;

use glam::vec2;

use super::*;
use crate::level::Level;
use crate::physics::lattice::Cell;
use crate::round::{Pilot, script};

#[derive(Debug)]
struct Table {
    hero: Hero,
    events: Vec<Event>,
}

/// `keys` are further lines of the level file.
fn table(keys: &str, grid: &str) -> Table {
    seeded_table(keys, grid, 1)
}

fn seeded_table(keys: &str, grid: &str, seed: u64) -> Table {
    let text = format!("format = 1\ngame = 'hero'\nname = 'Test'\n{keys}\ngrid = '''\n{grid}'''");
    let mut events = Vec::new();
    let hero = Hero::start(&Level::read(&text, &mut Vec::new()).unwrap().design, seed, &mut events);
    Table { hero, events }
}

fn at(row: usize, column: usize) -> Vec2 {
    Cell { row, column }.centre()
}

impl Table {
    /// Plays script steps, parted by semicolons.
    fn play(mut self, steps: &str) -> Self {
        let mut pilot = Pilot::Tape(script::read(&steps.replace(';', "\n"), Hero::COMMANDS).unwrap());
        for tick in 0.. {
            if pilot.has_run_out(tick) || self.state() != State::Playing {
                break;
            }
            let mut inputs = Vec::new();
            pilot.steer(tick, &self.hero, &mut inputs);
            self.hero.tick(&inputs, &mut self.events);
        }
        self
    }

    fn fire_at(self, target: Vec2) -> Self {
        let mut table = self.play(&format!("drag 6 17 {} {}", target.x, target.y));
        while table.hero.flying().is_some() {
            table.hero.tick(&[], &mut table.events);
        }
        table
    }

    fn fire_up(self) -> Self {
        self.fire_at(vec2(6.0, 0.0))
    }

    /// Puts a shot at rest without flying it there.
    fn place(mut self, colour: Kind, at: Vec2) -> Self {
        self.hero.land(Bubble { kind: colour, at, snapped: true }, &mut self.events);
        self
    }

    fn with_loose(mut self, colour: Kind, at: Vec2) -> Self {
        self.hero.board.add(Bubble { kind: colour, at, snapped: false });
        self
    }

    fn landed(&self) -> Bubble {
        let landing = |event: &Event| if let Event::Landed(bubble) = event { Some(*bubble) } else { None };
        self.events.iter().rev().find_map(landing).expect("a shot has landed")
    }

    /// The letters of the bubbles at rest, in the order they came.
    fn left(&self) -> String {
        self.hero.board.kinds().iter().map(|kind| kind.letter()).collect()
    }

    /// By match, fall, star, lightning and bomb.
    fn removed(&self) -> [u32; 5] {
        self.hero.removed
    }

    fn score(&self) -> i64 {
        self.hero.status(0).score
    }

    fn state(&self) -> State {
        self.hero.state
    }

    fn degrees(&self) -> f32 {
        (self.hero.angle().to_degrees() * 100.0).round() / 100.0
    }
}
