//! What the bot makes of a shot in a fight with Luna: it hurts her if it can, and otherwise opens a way to her.

use glam::{Vec2, vec2};

use super::RestingPlace;
use crate::games::hero::rules::{Bubble, CANNON, FIELD, HeroBoard, LOSING_Y, ShotOutcome};
use crate::sim::physics::flight::SNAPPING_STOP_DISTANCE;

const DAMAGE_WORTH: f32 = 16.0;
/// For each bubble fewer in the best way to her.
const OPENING_WORTH: f32 = 7.0;
/// How far to either side of her centre the ways lead.
const LANES: [f32; 5] = [-1.2, -0.6, 0.0, 0.6, 1.2];
/// A way that banks counts as having this much more in it, since it is harder to hit.
const BANK_COVER: f32 = 0.6;

/// `before` is the board as it is now.
pub fn worth(outcome: &ShotOutcome, before: &HeroBoard, moth: Vec2) -> f32 {
    let ShotOutcome { board, removal, counts, points, .. } = outcome;
    if counts.damage > 0 {
        return DAMAGE_WORTH * counts.damage as f32 + 0.01 * *points as f32;
    }
    let mut after = board.clone();
    removal.apply(&mut after);
    let opening = OPENING_WORTH * (cover(before, moth) - cover(&after, moth));
    let nearness = |at: Vec2| 6.0 / at.distance(moth).max(2.0);
    if counts.removed() > 0 {
        let removed: f32 = removal.removed().map(|(index, _)| 0.4 * nearness(board.positions()[index])).sum();
        return opening + 4.0 + removed.min(8.0);
    }
    let at = board.positions()[board.positions().len() - 1];
    let RestingPlace { company, buried } = RestingPlace::of(outcome);
    opening + company * nearness(at) - 0.5 * buried - 4.0 * (at.y - LOSING_Y + 3.0).max(0.0)
}

/// How much lies in the best of the straight and the banked ways to her.
fn cover(board: &HeroBoard, moth: Vec2) -> f32 {
    let weight = |bubble: Bubble| if bubble.kind.is_fixture() { 4.0 } else { 1.0 + 0.7 * f32::from(bubble.ice) };
    let mut least = f32::MAX;
    for wall in [None, Some(0.5), Some(FIELD.x - 0.5)] {
        // A banked way is a straight one to her reflection, past the bubbles and their reflections.
        let reflected = |at: Vec2| wall.map_or(at, |wall| vec2(2.0 * wall - at.x, at.y));
        let towards = reflected(moth) - CANNON;
        for lane in LANES {
            let way = towards + towards.perp().normalize() * lane;
            let (along, length) = way.normalize_and_length();
            let blocks = |at: Vec2| {
                along.perp_dot(at - CANNON).abs() < SNAPPING_STOP_DISTANCE && along.dot(at - CANNON) < length
            };
            let in_way = board.bubbles().filter(|bubble| blocks(bubble.at) || blocks(reflected(bubble.at)));
            least = least.min(in_way.map(weight).sum::<f32>() + wall.map_or(0.0, |_| BANK_COVER));
        }
    }
    least
}
