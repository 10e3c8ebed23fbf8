use std::collections::BTreeSet;

use glam::{DVec2, vec2};
use proptest::prelude::*;

use super::collisions::resolve;
use super::*;
use crate::base::Rng;
use crate::base::wide::on_every_machine;
use crate::testing::seeded;

/// Circles bunched towards one corner, some on the walls, and some on the very same point.
fn scattered(seed: u64, count: usize, size: Vec2, radius: f32) -> Crowd {
    let (mut rng, mut crowd) = (Rng::new(seed, "crowd", 0), Crowd::with_capacity(count));
    let circles = (0..count).map(|index| {
        let position = vec2(rng.unit() * rng.unit(), rng.unit()) * size * 1.1 - size * 0.05;
        (position, vec2(rng.between(-10.0, 10.0), rng.between(-10.0, 10.0)), index as u8)
    });
    crowd.fill(size, radius, circles);
    crowd
}

fn crowds() -> impl Strategy<Value = Crowd> {
    (any::<u64>(), 0..256_usize, 4.0..90_f32, 4.0..90_f32, 0.05..2_f32)
        .prop_map(|(seed, count, width, height, radius)| scattered(seed, count, vec2(width, height), radius))
}

fn step(crowd: &mut Crowd, seconds: f32) {
    crowd.collide_and_advance(&Surroundings::empty(crowd.size), seconds);
}

fn sort(crowd: &mut Crowd) {
    crowd.take_touching_sorted([].into_iter(), |_, _| {});
}

/// A simple reference for a step with collisions, which takes the rows of each half in the opposite order.
fn step_by_reference(crowd: &mut Crowd, seconds: f32) {
    sort(crowd);
    let (cells, mut nudges) = (&crowd.scratch.cells, vec![Vec2::ZERO; crowd.positions.len()]);
    let rows = [0, 1].into_iter().flat_map(|first| (first..cells.rows()).step_by(2).rev());
    let circles = rows.flat_map(|row| cells.start_of(row)..cells.start_of(row + 1));
    let pairs = circles.flat_map(|one| cells.partners(one).into_iter().flatten().map(move |other| [one, other]));
    for [one, other] in Vec::from_iter(pairs.filter(|&pair| overlaps(crowd, pair))) {
        let apart = crowd.positions[other] - crowd.positions[one];
        resolve([one, other], apart, 2.0 * crowd.radius, &mut crowd.velocities, &mut nudges);
    }
    let (low, high) = (Vec2::splat(crowd.radius), crowd.size - crowd.radius);
    for ((position, velocity), nudge) in crowd.positions.iter_mut().zip(&mut crowd.velocities).zip(nudges) {
        (*position, *velocity) = bounce_within(*position + nudge + *velocity * seconds, *velocity, low, high);
    }
}

fn overlaps(crowd: &Crowd, [one, other]: [usize; 2]) -> bool {
    crowd.positions[one].distance_squared(crowd.positions[other]) < 4.0 * crowd.radius * crowd.radius
}

fn energy(crowd: &Crowd) -> f64 {
    crowd.velocities.iter().map(|velocity| velocity.as_dvec2().length_squared()).sum()
}

fn momentum(crowd: &Crowd) -> DVec2 {
    crowd.velocities.iter().map(|velocity| velocity.as_dvec2()).sum()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_grid_finds_each_pair_that_brute_force_finds_once(mut crowd in crowds()) {
        sort(&mut crowd);
        let (mut found, cells) = (Vec::new(), &crowd.scratch.cells);
        cells.contacts(0..cells.rows(), 2.0 * crowd.radius, |pair| found.push(pair));
        found.sort();
        let count = crowd.positions.len();
        let all = (0..count).flat_map(|one| (one + 1..count).map(move |other| [one, other]));
        prop_assert_eq!(found, all.filter(|&pair| overlaps(&crowd, pair)).collect::<Vec<_>>());
    }

    #[test]
    fn discs_take_the_circles_that_brute_force_takes(
        crowd in crowds(),
        widest in prop_oneof![Just(2.0_f32), Just(30.0)],
        discs in prop::collection::vec((-20.0..110_f32, -20.0..110_f32, 0.0..1_f32), 0..40),
    ) {
        let discs = discs.iter().map(|&(x, y, radius)| (vec2(x, y), radius * widest));
        let circle_radius = crowd.radius;
        let touches = |at: &Vec2| discs.clone().any(|(centre, radius)| at.distance(centre) <= radius + circle_radius);
        let expected = crowd.tags.iter().zip(&crowd.positions).filter(|(_, at)| touches(at)).map(|(&tag, _)| tag);
        let (expected, before): (BTreeSet<_>, _) = (expected.collect(), crowd.clone());

        for way in 0..3 {
            let (mut crowd, mut taken) = (before.clone(), BTreeSet::new());
            let note = |at, tag: u8| assert!(at == before.positions[usize::from(tag)] && taken.insert(tag));
            match way {
                0 => crowd.take_touching(discs.clone(), note),
                1 => crowd.take_touching_sorted(discs.clone(), note),
                _ => crowd.take_touching_in_order(discs.clone(), note),
            }
            prop_assert_eq!(&taken, &expected);
            prop_assert_eq!(crowd.tags.len() + taken.len(), before.tags.len());
            for (index, tag) in crowd.tags.iter().map(|&tag| usize::from(tag)).enumerate() {
                prop_assert!(!taken.contains(&(tag as u8)));
                prop_assert_eq!(crowd.positions[index], before.positions[tag]);
                prop_assert_eq!(crowd.velocities[index], before.velocities[tag]);
            }
        }
    }

    #[test]
    fn collisions_keep_energy_and_momentum(mut crowd in crowds()) {
        // No nudge may reach a wall, which would take momentum.
        crowd.positions.iter_mut().for_each(|position| *position += 200.0);
        crowd.size += 400.0;
        let before = (energy(&crowd), momentum(&crowd));
        step(&mut crowd, 0.0);
        prop_assert!((energy(&crowd) - before.0).abs() <= before.0 * 1e-5);
        prop_assert!(momentum(&crowd).distance(before.1) < 1e-3);
    }

    #[test]
    fn the_strips_of_each_half_may_be_resolved_in_any_order(mut crowd in crowds()) {
        let mut expected = crowd.clone();
        step(&mut expected, 0.0);
        step_by_reference(&mut crowd, 0.0);
        prop_assert_eq!((crowd.positions, crowd.velocities), (expected.positions, expected.velocities));
    }
}

#[test]
fn every_machine_gives_the_same_bits_as_the_plain_way_and_allocates_nothing() {
    // Heaped circles have long runs of neighbours, and those of a lattice have only short ones.
    let mut lattice = scattered(2, 40_003, Vec2::splat(290.0), 0.5);
    lattice
        .positions
        .iter_mut()
        .zip(0..)
        .for_each(|(at, index)| *at = vec2((index % 201) as f32, (index / 201) as f32) * 1.08 + 1.0);
    lattice.size = Vec2::splat(220.0);
    for begun in [scattered(2, 40_003, vec2(400.0, 300.0), 0.5), lattice] {
        let mut expected = begun.clone();
        (0..6).for_each(|_| step_by_reference(&mut expected, 0.01));
        let crowds = on_every_machine(|| {
            let mut crowd = begun.clone();
            (0..3).for_each(|_| step(&mut crowd, 0.01));
            assert_eq!(allocation_counter::measure(|| (0..3).for_each(|_| step(&mut crowd, 0.01))).count_total, 0);
            crowd
        });
        for Crowd { positions, velocities, tags, .. } in crowds {
            assert!(positions == expected.positions && velocities == expected.velocities && tags == expected.tags);
        }
    }
}

#[test]
fn a_sort_in_many_bands_is_stable_and_loses_no_circle() {
    let mut crowd = scattered(3, 40_000, vec2(400.0, 300.0), 0.5);
    crowd.velocities.iter_mut().zip(0..).for_each(|(velocity, index)| velocity.x = index as f32);
    let before = crowd.clone();
    sort(&mut crowd);
    let cell = |at: Vec2| (at * (1.0 / 1.5_f32.sqrt())).to_array().map(|along| along.round_ties_even() as u32);
    let mut expected = Vec::from_iter(0..40_000);
    expected.sort_by_key(|&index| (cell(before.positions[index])[1], cell(before.positions[index])[0]));
    assert!(crowd.velocities.iter().map(|velocity| velocity.x as usize).eq(expected.iter().copied()));
    assert!(crowd.positions.iter().eq(expected.iter().map(|&index| &before.positions[index])));
}

#[test]
fn a_head_on_pair_swaps_velocities_once() {
    let mut crowd = Crowd::with_capacity(2);
    let pair = [(vec2(4.0, 5.0), vec2(3.0, 0.0), 0), (vec2(6.0, 5.0), vec2(-1.0, 0.0), 1)];
    crowd.fill(vec2(10.0, 10.0), 0.5, pair.into_iter());
    for _ in 0..60 {
        step(&mut crowd, 1.0 / 120.0);
    }
    assert_eq!((crowd.tags(), crowd.velocities()), (&[0, 1][..], &[vec2(-1.0, 0.0), vec2(3.0, 0.0)][..]));
}

#[test]
fn ten_seconds_in_a_packed_box_keep_the_energy_and_every_circle_and_allocate_nothing() {
    let (size, mut crowd) = (vec2(32.0, 32.0), scattered(1, 500, vec2(32.0, 32.0), 0.5));
    let before = energy(&crowd);
    let allocations = allocation_counter::measure(|| {
        for _ in 0..1200 {
            step(&mut crowd, 1.0 / 120.0);
        }
    });
    assert!((energy(&crowd) / before - 1.0).abs() < 1e-4);
    assert!(crowd.positions.iter().all(|at| at.cmpge(Vec2::splat(0.5)).all() && at.cmple(size - 0.5).all()));
    assert_eq!((crowd.positions.len(), allocations.count_total), (500, 0));
}

#[test]
fn ten_times_the_circles_take_ten_times_the_memory_and_the_pairs_tried() {
    let cost = |count: usize| {
        let mut pairs = 0;
        let memory = allocation_counter::measure(|| {
            let (size, mut rng) = (Vec2::splat(2.0 * (count as f32).sqrt()), Rng::new(1, "crowd", 0));
            let mut crowd = Crowd::with_capacity(count);
            crowd.fill(size, 0.5, (0..count).map(|_| (vec2(rng.unit(), rng.unit()) * size, Vec2::ZERO, 0)));
            crowd.sort();
            let runs = (0..count).flat_map(|one| crowd.scratch.cells.partners(one));
            pairs = runs.map(|run| run.len()).sum();
        });
        [memory.bytes_max as f64, pairs as f64]
    };
    for (few, many) in cost(5_000).into_iter().zip(cost(50_000)) {
        assert!(many / few < 11.0, "{few} and {many}");
    }
}

#[test]
fn a_held_magnet_gathers_only_the_circles_in_its_reach_and_keeps_their_speed() {
    let (size, mut crowd) = (vec2(400.0, 400.0), Crowd::with_capacity(2));
    crowd.fill(
        size,
        1.0,
        [(vec2(120.0, 200.0), vec2(0.0, 30.0), 0), (vec2(20.0, 20.0), vec2(0.0, 30.0), 1)].into_iter(),
    );
    let magnet = HeldMagnet { position: size / 2.0, reach: 100.0, strength: 150.0, is_soft: false };
    let surroundings = Surroundings { size, magnets: [magnet].into_iter().collect(), ..Surroundings::default() };
    (0..360).for_each(|_| crowd.advance(|_, _| {}, &surroundings, 1.0 / 120.0));
    assert!(crowd.positions[0].distance(size / 2.0) < 30.0 && (crowd.velocities[0].length() - 30.0).abs() < 0.01);
    assert!(crowd.positions[1].abs_diff_eq(vec2(20.0, 110.0), 0.01));
}

#[test]
fn surroundings_give_the_same_bits_on_any_number_of_threads_and_allocate_nothing() {
    let (size, line) = (vec2(400.0, 300.0), [LineSegment { from: vec2(50.0, 40.0), to: vec2(300.0, 200.0) }]);
    let surroundings = Surroundings {
        size,
        magnets: [HeldMagnet { position: size / 3.0, reach: 90.0, strength: 200.0, is_soft: false }]
            .into_iter()
            .collect(),
        currents: &line,
        current_width: 80.0,
        current_speed: 50.0,
        walls: &line,
        wall_width: 6.0,
    };
    let [alone, shared] = [1, 3].map(|threads| {
        let mut crowd = scattered(4, 20_000, size, 0.5);
        rayon_core::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            crowd.advance(|_, _| {}, &surroundings, 0.01);
            assert_eq!(allocation_counter::measure(|| crowd.advance(|_, _| {}, &surroundings, 0.01)).count_total, 0);
        });
        (crowd.positions, crowd.velocities)
    });
    assert!(alone == shared);
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn no_circle_passes_a_wall_at_any_speed(seed: u64, speed in 1.0..2000_f32, radius in 0.1..8_f32, lean in -40.0..40_f32) {
        let (size, mut rng, mut crowd) = (vec2(300.0, 200.0), Rng::new(seed, "crowd", 0), Crowd::with_capacity(10));
        let wall = LineSegment { from: vec2(150.0 - lean, 0.0), to: vec2(150.0 + lean, 200.0) };
        let circle = |_| (vec2(rng.unit() * 90.0, rng.unit() * 200.0), Vec2::from_angle(rng.unit() * 6.3) * speed, 0);
        crowd.fill(size, radius, (0..10).map(circle));
        let surroundings = Surroundings { size, walls: &[wall], wall_width: 4.0, ..Surroundings::default() };
        (0..200).for_each(|_| crowd.advance(|_, _| {}, &surroundings, 1.0 / 120.0));
        prop_assert!(crowd.positions.iter().all(|&at| at.x < wall.nearest(at).x));
        prop_assert!(crowd.velocities.iter().all(|velocity| (velocity.length() / speed - 1.0).abs() < 1e-3));
    }
}
