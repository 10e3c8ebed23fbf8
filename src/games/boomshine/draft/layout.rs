//! The shapes that a drafted wave's walls, currents and buds come in. Each is symmetrical, so that it looks meant.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use crate::base::Rng;
use crate::games::boomshine::level::BoomshineStage;
use crate::sim::physics::crowd::LineSegment;
use crate::sim::physics::heading;

/// A bud keeps this far from every wall and from the other buds.
const BUD_ROOM: f32 = 44.0;

/// `line` and its twin, which is the same line turned half round the middle of the field.
fn with_twin([from_x, from_y, to_x, to_y]: [f32; 4], field: Vec2) -> [LineSegment; 2] {
    let (from, to) = (vec2(from_x, from_y), vec2(to_x, to_y));
    [LineSegment { from, to }, LineSegment { from: field - from, to: field - to }]
}

/// A length that a person might have written.
fn tens(rng: &mut Rng, low: f32, high: f32) -> f32 {
    (rng.between(low, high) / 10.0).round() * 10.0
}

pub fn add_walls(stage: &mut BoomshineStage, rng: &mut Rng) {
    let (x, y) = (tens(rng, 150.0, 230.0), tens(rng, 110.0, 170.0));
    let lines: &[[f32; 4]] = match rng.below(6) {
        // Two rooms with a door, and four round a yard.
        0 => &[[320.0, 0.0, 320.0, y]],
        1 => &[[320.0, 0.0, 320.0, y], [0.0, 240.0, x, 240.0]],
        // A winding way, a pinwheel, an open diamond and a channel.
        2 => &[[x, 0.0, x, y + 130.0]],
        3 => &[[x, y, x + 150.0, y], [x - 50.0, 480.0 - y, x - 50.0, 250.0]],
        4 => &[[x - 40.0, 190.0, 260.0, y - 30.0], [x - 40.0, 290.0, 260.0, 510.0 - y]],
        _ => &[[x, y, 640.0 - x, y]],
    };
    stage.walls.extend(lines.iter().flat_map(|&line| with_twin(line, stage.field)));
}

pub fn add_currents(stage: &mut BoomshineStage, rng: &mut Rng) {
    let (x, y) = (tens(rng, 70.0, 110.0), tens(rng, 70.0, 110.0));
    let lines: &[[f32; 4]] = match rng.below(4) {
        // Two lanes that run against each other, a ring, two streams that meet, and two falls.
        0 => &[[x, y + 40.0, 640.0 - x, y + 40.0]],
        1 => &[[x - 40.0, y, 590.0 - x, y], [640.0 - x, y - 40.0, 640.0 - x, 430.0 - y]],
        2 => &[[x - 20.0, y, 250.0, 200.0]],
        _ => &[[x + 80.0, 50.0, x + 80.0, 480.0 - y]],
    };
    stage.current_speed = tens(rng, 60.0, 90.0);
    stage.currents.extend(lines.iter().flat_map(|&line| with_twin(line, stage.field)));
}

/// Buds come in pairs that one good chain can open, on a ring round the middle.
pub fn add_buds(stage: &mut BoomshineStage, rng: &mut Rng) {
    let (pairs, turn, spread) = (4 + rng.below(2), rng.pick(&[0.0, 0.5]), rng.between(0.03, 0.045));
    let ring = stage.field * rng.between(0.3, 0.39);
    for (pair, side) in (0..pairs).flat_map(|pair| [(pair, -spread), (pair, spread)]) {
        let at = (stage.field / 2.0 + heading(((pair as f32 + turn) / pairs as f32 + side) * TAU) * ring).round();
        let mut neighbours = stage.walls.iter().map(|wall| wall.nearest(at)).chain(stage.buds.iter().copied());
        if neighbours.all(|neighbour| neighbour.distance(at) >= BUD_ROOM) {
            stage.buds.push(at);
        }
    }
    if stage.buds.len() < pairs {
        // The walls have left too few, so they go.
        stage.walls.clear();
        stage.buds.clear();
        add_buds(stage, rng);
    }
}
