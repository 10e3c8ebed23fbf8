//! Touching groups. They are found by distance, since bodies can rest off the lattice.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::touch;

/// More than fit in any shooter's field, which lets a board and its searches live on the stack.
pub const MAX_BODIES: usize = 512;

/// Indices into a list of bodies.
pub type Group = ArrayVec<usize, MAX_BODIES>;

/// The `seeds`, and every body that a path of touching bodies which `admits` accepts leads to.
pub fn spread(bodies: &[Vec2], seeds: impl IntoIterator<Item = usize>, admits: impl Fn(usize) -> bool) -> Group {
    let mut group: Group = seeds.into_iter().collect();
    let mut outside: Group = (0..bodies.len()).filter(|&body| admits(body) && !group.contains(&body)).collect();
    let mut next = 0;
    while let Some(&member) = group.get(next) {
        outside.retain(|&mut body| {
            let joins = touch(bodies[member], bodies[body]);
            if joins {
                group.push(body);
            }
            !joins
        });
        next += 1;
    }
    group
}

/// The `present` bodies from which no path of such bodies leads to one that `is_fixed`.
pub fn hanging(bodies: &[Vec2], is_fixed: impl Fn(usize) -> bool, present: impl Fn(usize) -> bool) -> Group {
    let all = (0..bodies.len()).filter(|&body| present(body));
    let mut held = [false; MAX_BODIES];
    for body in spread(bodies, all.clone().filter(|&body| is_fixed(body)), &present) {
        held[body] = true;
    }
    all.filter(|&body| !held[body]).collect()
}
