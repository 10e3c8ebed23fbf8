//! One player's cursor and darts.

use super::Quiver;
use crate::games::balloon::level::BalloonDesign;
use crate::sim::round::{ChecksumHasher, Cursor};

#[derive(Clone, Debug)]
pub struct DartThrower {
    pub cursor: Cursor,
    pub quiver: Option<Quiver>,
    /// What this player's darts have scored.
    pub points: i64,
    /// In a party, a player is there from their first input on.
    pub has_joined: bool,
}

impl DartThrower {
    pub(super) fn new(design: &BalloonDesign) -> Self {
        let quiver = design.darts.map(|size| Quiver::full(size, design.reload_seconds));
        Self { cursor: Cursor::new(design.field), quiver, points: 0, has_joined: !design.party }
    }

    pub(super) fn hash(&self, hasher: &mut ChecksumHasher) {
        self.cursor.hash(hasher.whole(self.points).whole(self.quiver.map_or(0, |quiver| quiver.charge)));
    }
}
