//! What hurts Luna, and by how much.

use glam::Vec2;

use crate::games::hero::rules::{Bubble, BubbleKind, ChainRemoval, HeroBoard, HeroLanding, RemovalCause};

/// A shot hits her when its centre comes this near to her own. No bubble rests nearer.
pub const MOTH_REACH: f32 = 1.5;
/// A shot that has bounced or been through a portal does twice as much.
pub const SHOT_DAMAGE: u32 = 2;
pub const SPECIAL_DAMAGE: u32 = 4;
const BOMB_REACH: f32 = 3.1;
/// Lightning hurts her from her own row, and from the one above or below.
const LIGHTNING_REACH: f32 = 1.0;

/// What a removed bubble does to a Luna who is at `moth`.
pub fn harm_by_bubble(Bubble { kind, at, .. }: Bubble, cause: RemovalCause, moth: Vec2) -> u32 {
    let reaches = match kind {
        _ if cause == RemovalCause::Fall => return u32::from(at.y < moth.y && (at.x - moth.x).abs() <= MOTH_REACH),
        BubbleKind::Bomb => at.distance(moth) <= BOMB_REACH,
        BubbleKind::Lightning => (at.y - moth.y).abs() <= LIGHTNING_REACH,
        _ => kind == BubbleKind::Star,
    };
    if reaches { SPECIAL_DAMAGE } else { 0 }
}

/// All that a shot which comes to `landing`, and there does `removal`, does to her.
pub fn harm_by_shot(board: &HeroBoard, landing: HeroLanding, removal: &ChainRemoval) -> u32 {
    let Some(moth) = board.moth() else { return 0 };
    if landing.hits_moth {
        return SHOT_DAMAGE * if landing.tricks.has_bounced || landing.tricks.has_used_portal { 2 } else { 1 };
    }
    let harm = |(index, cause): (usize, RemovalCause)| {
        let bubble = board.bubble(index);
        bubble.kind.acts_as(board.own).map(|kind| harm_by_bubble(Bubble { kind, ..bubble }, cause, moth)).max()
    };
    removal.removed().filter_map(harm).sum()
}
