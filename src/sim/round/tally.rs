//! Where a round's points have come from.

use arrayvec::ArrayVec;

const MAX_SOURCES: usize = 8;

/// For each source of points, how often it has paid and how much.
#[derive(Clone, Debug)]
pub struct Tally<S>(ArrayVec<(S, u32, i64), MAX_SOURCES>);

impl<S: Copy + PartialEq> Tally<S> {
    pub fn of<const N: usize>(sources: [S; N]) -> Self {
        const { assert!(N <= MAX_SOURCES) };
        Self(sources.into_iter().map(|source| (source, 0, 0)).collect())
    }

    pub fn add(&mut self, source: S, count: u32, points: i64) {
        for line in self.0.iter_mut().filter(|line| line.0 == source) {
            *line = (source, line.1 + count, line.2 + points);
        }
    }

    /// Each source with its count and its points, in the order in which they were given.
    pub fn lines(&self) -> impl Iterator<Item = (S, u32, i64)> {
        self.0.iter().copied()
    }

    pub fn count(&self, source: S) -> u32 {
        self.lines().find(|line| line.0 == source).map_or(0, |(_, count, _)| count)
    }

    pub fn points(&self, source: S) -> i64 {
        self.lines().find(|line| line.0 == source).map_or(0, |(_, _, points)| points)
    }

    pub fn score(&self) -> i64 {
        self.lines().map(|(_, _, points)| points).sum()
    }
}
