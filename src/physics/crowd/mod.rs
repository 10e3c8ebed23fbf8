//! Any number of equal circles in a box. Each step costs time in proportion to their number.

#[cfg(test)]
mod tests;

use glam::Vec2;

use super::cells::Cells;

pub const MAX_CIRCLES: u32 = 2_000_000;
/// The share of an overlap by which each of the two circles gives way in one step.
const GIVE: f32 = 0.25;

/// Each property has an array of its own, so that a pass reads only what it needs, several circles at a time.
/// Circles have no identity: they change places in the arrays as they cross the grid, and only a tag goes with them.
#[derive(Debug)]
pub struct Crowd {
    size: Vec2,
    radius: f32,
    positions: Vec<Vec2>,
    velocities: Vec<Vec2>,
    tags: Vec<u8>,
    scratch: Scratch,
}

/// Room to work in. It holds nothing from one call to the next.
#[derive(Debug, Default)]
struct Scratch {
    cells: Cells,
    places: Vec<u32>,
    vectors: Vec<Vec2>,
    bytes: Vec<u8>,
}

impl Crowd {
    /// An empty crowd that allocates nothing more until it has more than `circles`.
    pub fn with_room_for(circles: usize) -> Self {
        fn room<T>(circles: usize) -> Vec<T> {
            Vec::with_capacity(circles)
        }
        let cells = Cells::with_room_for(circles);
        let scratch = Scratch { cells, places: room(circles), vectors: room(circles), bytes: room(circles) };
        let (positions, velocities, tags) = (room(circles), room(circles), room(circles));
        Self { size: Vec2::ONE, radius: 0.0, positions, velocities, tags, scratch }
    }

    /// Starts again with `circles`: each a position, which is kept within the walls, a velocity and a tag.
    pub fn fill(&mut self, size: Vec2, radius: f32, circles: impl Iterator<Item = (Vec2, Vec2, u8)>) {
        (self.size, self.radius) = (size, radius);
        self.keep_first(0);
        for (position, velocity, tag) in circles {
            self.positions.push(position.clamp(Vec2::splat(radius), size - radius));
            self.velocities.push(velocity);
            self.tags.push(tag);
        }
    }

    pub fn positions(&self) -> &[Vec2] {
        &self.positions
    }

    pub fn velocities(&self) -> &[Vec2] {
        &self.velocities
    }

    pub fn tags(&self) -> &[u8] {
        &self.tags
    }

    /// Lets `steer` change the velocities, knowing the positions.
    pub fn steer(&mut self, steer: impl FnOnce(&[Vec2], &mut [Vec2])) {
        steer(&self.positions, &mut self.velocities);
    }

    /// Moves in straight lines, through one another, and bounces off the walls.
    pub fn drift(&mut self, seconds: f32) {
        let (low, high) = (Vec2::splat(self.radius), self.size - self.radius);
        for (position, velocity) in self.positions.iter_mut().zip(&mut self.velocities) {
            (*position, *velocity) = bounce_within(*position + *velocity * seconds, *velocity, low, high);
        }
    }

    /// Bounces the circles that touch off one another, keeping energy and momentum. [`Self::drift`] must follow.
    ///
    /// Contacts are resolved strip by strip, even strips and then odd, and no position changes until all are done.
    /// So strips could run on threads, and contacts be found with vectors, and no bit would change.
    pub fn collide(&mut self) {
        self.sort();
        let Scratch { cells, vectors: nudges, .. } = &mut self.scratch;
        let (positions, diameter) = (&self.positions[..], 2.0 * self.radius);
        nudges.fill(Vec2::ZERO);
        cells.contacts(positions, diameter, |[one, other]| {
            resolve([one, other], positions[other] - positions[one], diameter, &mut self.velocities, nudges);
        });
        for (position, nudge) in self.positions.iter_mut().zip(nudges) {
            *position += *nudge;
        }
    }

    /// Removes each circle that touches one of `discs`, each a centre and a radius. `taken` gets its position and tag.
    pub fn take_touching(&mut self, discs: impl Iterator<Item = (Vec2, f32)>, mut taken: impl FnMut(Vec2, u8)) {
        self.sort();
        let Scratch { cells, bytes: touched, .. } = &mut self.scratch;
        cells.add_up();
        touched.fill(0);
        for (centre, radius) in discs {
            let reach = radius + self.radius;
            cells.near(centre, reach, &mut |run| {
                for (touched, position) in touched[run.clone()].iter_mut().zip(&self.positions[run]) {
                    *touched |= u8::from(position.distance_squared(centre) <= reach * reach);
                }
            });
        }
        let first = touched.iter().position(|&touched| touched != 0).unwrap_or(touched.len());
        let mut kept = first;
        for (index, &touched) in touched.iter().enumerate().skip(first) {
            let circle = (self.positions[index], self.velocities[index], self.tags[index]);
            if touched != 0 {
                taken(circle.0, circle.2);
            } else {
                (self.positions[kept], self.velocities[kept], self.tags[kept]) = circle;
                kept += 1;
            }
        }
        self.keep_first(kept);
    }

    fn keep_first(&mut self, count: usize) {
        self.positions.truncate(count);
        self.velocities.truncate(count);
        self.tags.truncate(count);
    }

    /// Puts the circles in the grid's order, and leaves the scratch arrays as long as theirs.
    fn sort(&mut self) {
        let Scratch { cells, places, vectors, bytes } = &mut self.scratch;
        cells.sort(self.size, 2.0 * self.radius, &self.positions, places);
        rearrange(&mut self.positions, places, vectors);
        rearrange(&mut self.velocities, places, vectors);
        rearrange(&mut self.tags, places, bytes);
    }
}

impl Clone for Crowd {
    fn clone(&self) -> Self {
        let mut clone = Self::with_room_for(0);
        clone.clone_from(self);
        clone
    }

    /// Allocates nothing where there is room.
    fn clone_from(&mut self, source: &Self) {
        (self.size, self.radius) = (source.size, source.radius);
        self.positions.clone_from(&source.positions);
        self.velocities.clone_from(&source.velocities);
        self.tags.clone_from(&source.tags);
    }
}

/// A position that may have crossed a wall, and its velocity, both mirrored back inside.
pub fn bounce_within(position: Vec2, velocity: Vec2, low: Vec2, high: Vec2) -> (Vec2, Vec2) {
    let along = |at: f32, speed: f32, low: f32, high: f32| {
        let (at, speed) = if at < low { (2.0 * low - at, speed.abs()) } else { (at, speed) };
        if at > high { ((2.0 * high - at).max(low), -speed.abs()) } else { (at, speed) }
    };
    let (x, y) = (along(position.x, velocity.x, low.x, high.x), along(position.y, velocity.y, low.y, high.y));
    (Vec2::new(x.0, y.0), Vec2::new(x.1, y.1))
}

/// Two equal masses that are closing swap their speeds along the line between them.
fn resolve([one, other]: [usize; 2], apart: Vec2, diameter: f32, velocities: &mut [Vec2], nudges: &mut [Vec2]) {
    let distance = apart.length_squared().sqrt();
    let normal = if distance > diameter * 1e-6 { apart / distance } else { Vec2::X };
    let swapped = normal * (velocities[one] - velocities[other]).dot(normal).max(0.0);
    velocities[one] -= swapped;
    velocities[other] += swapped;
    // Without this a magnet could press any number of circles into one cell.
    let nudge = normal * ((diameter - distance) * GIVE);
    nudges[one] -= nudge;
    nudges[other] += nudge;
}

fn rearrange<T: Copy + Default>(items: &mut Vec<T>, places: &[u32], spare: &mut Vec<T>) {
    spare.resize(items.len(), T::default());
    for (&item, &place) in items.iter().zip(places) {
        spare[place as usize] = item;
    }
    std::mem::swap(items, spare);
}
