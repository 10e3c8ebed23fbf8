use proptest::prelude::*;

use super::flight::{Bounce, Flight, FlightField, FlightStep};
use super::lattice::{Cell, Lattice};
use super::*;
use crate::testing::seeded;

const LATTICE: Lattice = Lattice::staggered(12);

fn course(bodies: &[Vec2]) -> FlightField<'_> {
    let size = Vec2::new(12.0, 16.0);
    FlightField { size, bodies, stop_distance: 0.85, bumpers: &[], step_seconds: 1.0 / 120.0 }
}

fn at(row: usize, column: usize) -> Vec2 {
    Cell { row, column }.centre()
}

#[test]
fn a_sweep_finds_a_circle_that_both_ends_miss() {
    let hit = sweep::circle(Vec2::new(-10.0, 0.0), Vec2::new(20.0, 0.0), Vec2::ZERO, 1.0);
    assert_eq!(hit, Some(0.45));
    assert_eq!(sweep::circle(Vec2::new(2.0, 0.0), Vec2::X, Vec2::ZERO, 1.0), None);
}

#[test]
fn backing_out_of_one_circle_goes_on_out_of_the_next() {
    let centres = [Vec2::new(10.0, 0.0), Vec2::new(8.5, 0.0)];
    assert_eq!(sweep::last_clear(Vec2::ZERO, Vec2::new(10.0, 0.0), &centres, 1.0), Some(0.75));
    assert_eq!(sweep::last_clear(Vec2::new(8.0, 0.0), Vec2::X, &centres, 1.0), None);
}

#[test]
fn a_magnet_twice_as_far_pulls_a_quarter_as_hard() {
    let pull = |distance| magnet::attraction(Vec2::new(distance, 0.0), 8.0, 0.5);
    assert_eq!((pull(2.0), pull(4.0)), (Vec2::new(2.0, 0.0), Vec2::new(0.5, 0.0)));
    assert!(pull(0.0).is_finite());
}

#[test]
fn a_wall_mirrors_the_rest_of_the_step() {
    let mut flight = Flight::new(Vec2::new(11.0, 8.0), Vec2::new(240.0, -120.0));
    assert_eq!(
        flight.step(&course(&[])),
        FlightStep::Flying { bounce: Some(Bounce { at: Vec2::new(11.5, 7.75), bumper: None }) }
    );
    assert!(flight.position.abs_diff_eq(Vec2::new(10.0, 7.0), 1e-5));
}

#[test]
fn a_cell_must_be_free_and_held_to_be_snapped_into() {
    assert_eq!(LATTICE.snap(at(0, 3) + 0.2, &[], &[]), Some(Cell { row: 0, column: 3 }));
    assert_eq!(LATTICE.snap(at(0, 3) + Vec2::new(0.1, 0.4), &[at(0, 3)], &[]), Some(Cell { row: 1, column: 3 }));
    assert_eq!(LATTICE.snap(at(5, 3), &[at(0, 3)], &[]), None);
}

#[test]
fn only_the_ceiling_holds() {
    let bodies = [at(0, 4), at(1, 4), at(2, 0), at(3, 0), at(2, 5)];
    let is_fixed = |body: usize| touches_ceiling(bodies[body]);
    assert_eq!(groups::hanging(&bodies, is_fixed, |_| true).as_slice(), [2, 3]);
    assert_eq!(groups::hanging(&bodies, is_fixed, |body| body != 1).as_slice(), [2, 3, 4]);
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn no_speed_carries_a_shot_through_a_full_row(radians in -1.39_f32..1.39, speed in 5.0_f32..2000.0) {
        let row: Vec<_> = LATTICE.cells(6..7).map(Cell::centre).collect();
        let mut flight = Flight { steps_left: u32::MAX, ..Flight::new(Vec2::new(6.0, 15.0), heading(radians) * speed) };
        while matches!(flight.step(&course(&row)), FlightStep::Flying { .. }) {}
        prop_assert!(flight.position.y > row[0].y);
        prop_assert!(row.iter().any(|body| (body.distance(flight.position) - 0.85).abs() < 1e-3));
        prop_assert!(row.iter().all(|&body| !overlap(body, flight.last_clear)));
    }

    #[test]
    fn snapping_agrees_with_trying_every_cell(x in 0.5_f32..11.5, y in 0.5_f32..6.0, filled in any::<u64>()) {
        let point = Vec2::new(x, y);
        let bodies: Vec<_> =
            LATTICE.cells(0..5).enumerate().filter(|(i, _)| filled >> i & 1 == 1).map(|(_, cell)| cell.centre()).collect();
        let expected = LATTICE
            .cells(0..12)
            .filter(|cell| !bodies.contains(&cell.centre()) && cell.centre().distance(point) <= 1.0)
            .filter(|cell| cell.row == 0 || bodies.iter().any(|&body| touch(body, cell.centre())))
            .min_by(|a, b| a.centre().distance(point).total_cmp(&b.centre().distance(point)));
        prop_assert_eq!(LATTICE.snap(point, &bodies, &[]), expected);
    }
}
