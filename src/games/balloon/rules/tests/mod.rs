mod classic;
mod levels;
mod missions;
mod pieces;

use glam::vec2;
use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::games::balloon::level::{BalloonKind, BalloonPiece};
use crate::sim::level::Level;
use crate::sim::round::RulesHarness;
use crate::testing::seeded;

/// A round whose only wave has been lifted so that its top row is at `y`. `wave` has that wave's further keys.
fn drawn_at(y: f32, keys: &str, drawing: &str, wave: &str) -> RulesHarness<Sky> {
    let keys = format!(
        "field = [12, 14]\nradius = [0.5, 0.5]\nsway = 0\n{keys}\n\
         [[wave]]\nafter = 60\ncrossing_seconds = 14\nacross = [0.5, 0.5]\nballoons = '{drawing}'\n{wave}"
    );
    let mut table = RulesHarness::<Sky>::new(&keys, 1);
    table.rules.tick(&[], &mut Vec::new());
    let air = &mut table.rules.air;
    let lift = air.balloons[0].y - y;
    air.balloons.iter_mut().for_each(|balloon| balloon.y -= lift);
    air.bunches.iter_mut().for_each(|bunch| bunch.knot.y -= lift);
    table
}

/// A formation in the middle of the field, which rises at 1 a second.
fn drawn(keys: &str, drawing: &str) -> RulesHarness<Sky> {
    drawn_at(6.0, keys, drawing, "")
}

impl RulesHarness<Sky> {
    /// Taps the balloon with this number. A drawing's balloons are numbered from 0, in reading order.
    fn pop(self, number: u32) -> Self {
        let at = self.rules.air.balloons.iter().find(|balloon| balloon.number == number).unwrap().centre();
        self.tap(at)
    }

    fn tap(self, at: Vec2) -> Self {
        self.play(&format!("tap {} {}", at.x, at.y))
    }

    /// The letters of the balloons that are left.
    fn letters(&self) -> String {
        Vec::from_iter(self.rules.air.balloons.iter().map(|balloon| balloon.piece().to_string())).join(" ")
    }
}
