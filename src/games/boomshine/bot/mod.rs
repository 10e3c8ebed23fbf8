//! A player that chooses its click well: by simulating clicks, or in a crowd from a map of its density.

mod density_map;
mod look_ahead;

use glam::Vec2;

use density_map::DensityMap;
use look_ahead::LookAhead;

use super::rules::{Boomshine, BoomshinePhase};
use crate::sim::round::{Bot, Control, Input, QUIT, TICKS_PER_SECOND};

/// Time for a watcher to read how the chain went.
const READING_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;
/// A stage may be impossible.
const MAX_TRIES: u32 = 25;
/// The share of the way to its target that the pointer covers in one move.
const GLIDE: f32 = 0.12;
const TICKS_A_MOVE: u32 = 2;

/// Where the pointer should be heading, and whether to click there now.
#[derive(Clone, Copy)]
struct Aim {
    at: Vec2,
    clicks: bool,
}

pub struct BoomshineBot {
    player: u8,
    look_ahead: LookAhead,
    density_map: DensityMap,
    ticks_read: u32,
}

impl Bot<Boomshine> for BoomshineBot {
    fn new(seed: u64, player: u8) -> Self {
        Self { player, look_ahead: LookAhead::new(seed, player), density_map: DensityMap::default(), ticks_read: 0 }
    }

    fn act(&mut self, rules: &Boomshine, inputs: &mut Vec<Input>) {
        let (pond, here) = (rules.pond(), rules.cursor().at);
        match rules.phase() {
            BoomshinePhase::Aiming => {
                let is_few = pond.stage.circles as usize <= look_ahead::MAX_CIRCLES;
                match if is_few { self.look_ahead.aim(pond) } else { self.density_map.aim(pond, here) } {
                    Some(Aim { at, clicks: true }) => inputs.extend(Control::tap(at).map(|tap| tap.by(self.player))),
                    Some(Aim { at, .. }) if pond.ticks % TICKS_A_MOVE == 0 && here.distance(at) > 0.5 => {
                        inputs.push(Control::move_to(here.lerp(at, GLIDE)).by(self.player));
                    }
                    _ => {}
                }
            }
            BoomshinePhase::Chain | BoomshinePhase::End => self.ticks_read = 0,
            BoomshinePhase::Repeat if rules.tries() >= MAX_TRIES => {
                inputs.push(Control::command(QUIT, 1).by(self.player))
            }
            BoomshinePhase::Passed | BoomshinePhase::Repeat if self.ticks_read < READING_TICKS => self.ticks_read += 1,
            BoomshinePhase::Passed | BoomshinePhase::Repeat => {
                self.look_ahead.forget();
                self.density_map.forget();
                inputs.extend(Control::tap(here).map(|tap| tap.by(self.player)));
            }
        }
    }
}
