//! The ways through a pack, and which of its levels a player has reached.

use super::Leg;

/// A win reaches this many levels ahead, so that the player can pass any one by.
const REACH: u8 = 2;

/// A pack's levels, in the order of its file, as places that lead to one another.
#[derive(Debug, Default)]
pub struct Trail {
    pub stops: Vec<Stop>,
}

#[derive(Debug, PartialEq)]
pub struct Stop {
    pub stretch: usize,
    /// How far along its stretch it lies, from 0. The shorter way of a fork has fractions.
    pub step: f32,
    pub lane: TrailLane,
    /// The stops that lead straight here, which all come earlier.
    pub follows: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TrailLane {
    Main,
    /// The two ways of a fork.
    First,
    Second,
}

impl Trail {
    pub fn through<'a>(stretches: impl IntoIterator<Item = &'a [Leg]>) -> Self {
        let (mut trail, mut ends) = (Self::default(), Vec::new());
        for (stretch, legs) in stretches.into_iter().enumerate() {
            let mut step = 0;
            for leg in legs {
                let ways = match leg {
                    Leg::Level(_) => vec![(TrailLane::Main, 1)],
                    Leg::Fork([first, second]) => {
                        vec![(TrailLane::First, first.len()), (TrailLane::Second, second.len())]
                    }
                };
                let start = std::mem::take(&mut ends);
                for (lane, length) in ways {
                    let spacing = (leg.steps() + 1) as f32 / (length + 1) as f32;
                    for index in 0..length {
                        let follows = if index == 0 { start.clone() } else { vec![trail.stops.len() - 1] };
                        let step = step as f32 - 1.0 + spacing * (index + 1) as f32;
                        trail.stops.push(Stop { stretch, step, lane, follows });
                    }
                    ends.push(trail.stops.len() - 1);
                }
                step += leg.steps();
            }
        }
        trail
    }

    /// The stops that `index` leads straight to.
    pub fn after(&self, index: usize) -> impl Iterator<Item = usize> {
        (index + 1..self.stops.len()).filter(move |&next| self.stops[next].follows.contains(&index))
    }

    /// For each stop, whether the trail leads the player to it. A stop that cannot be played is no obstacle, and a
    /// win in a stretch opens all the stretches before it.
    pub fn reached(&self, is_won: impl Fn(usize) -> bool, is_playable: impl Fn(usize) -> bool) -> Vec<bool> {
        let furthest = (0..self.stops.len()).rfind(|&index| is_won(index)).map_or(0, |index| self.stops[index].stretch);
        // How many more levels the player can reach beyond each stop.
        let mut spare = Vec::<u8>::with_capacity(self.stops.len());
        let reach = |(index, stop): (usize, &Stop)| {
            let arriving = stop.follows.iter().map(|&earlier| spare[earlier]).max().unwrap_or(REACH);
            spare.push(if is_won(index) { REACH } else { arriving.saturating_sub(is_playable(index).into()) });
            arriving > 0 || is_won(index) || stop.stretch < furthest
        };
        self.stops.iter().enumerate().map(reach).collect()
    }
}
