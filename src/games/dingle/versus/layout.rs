//! Where the two fields lie: side by side, or in a tall window one above the other.

use glam::{Vec2, vec2};

use super::players::Player;
use super::rules::Versus;
use crate::base::Rect;
use crate::game_api::DrawContext;
use crate::sim::round::Rules;

/// In a ball's diameters: the frame round a field, and the tube of waiting balls at its side.
const FRAME: f32 = 0.4;
const TUBE: f32 = 1.1;
/// A stacked field leaves at least this share of the width for its player's card.
const CARD_SHARE: f32 = 0.3;
/// The share of the height that a person's field has, when the other field is the computer's.
const PERSONS_SHARE: f32 = 0.585;

pub struct ArenaLayout {
    pub fields: [Rect; 2],
    /// The room that is left beside each stacked field.
    pub beside: [Rect; 2],
}

impl ArenaLayout {
    /// Stacked, the first player is at the bottom left, and the second at the top right.
    pub fn new(versus: &Versus, arena: Rect, is_stacked: bool, context: &DrawContext) -> Self {
        let size = versus.fields[0].size();
        if !is_stacked {
            let scale = arena.size.x / versus.field().x;
            let fields = [0, 1].map(|player| Rect::new(arena.min + versus.origin(player) * scale, size * scale));
            return Self { fields, beside: fields.map(|field| Rect::new(field.min, Vec2::ZERO)) };
        }
        let is_alone = context.is_person && matches!(Player::pair_in(versus, context)[1], Player::Robot(_));
        let first_share = if is_alone { PERSONS_SHARE } else { 0.5 };
        let footprint = size + vec2(2.0 * FRAME + TUBE, 2.0 * FRAME);
        let rows = [(first_share, 0.0), (1.0 - first_share, 1.0)].map(|(share, side): (f32, f32)| {
            let row = Rect::new(arena.at(0.0, (1.0 - share) * (1.0 - side)), arena.size * vec2(1.0, share));
            let scale = (row.size * vec2(1.0 - CARD_SHARE, 1.0) / footprint).min_element();
            let corner = row.at(side, 0.5) - footprint * scale * vec2(side, 0.5);
            let field = Rect::new(corner + vec2(FRAME + TUBE * side, FRAME) * scale, size * scale);
            let taken = vec2(footprint.x * scale, 0.0);
            (field, Rect::new(row.min + taken * (1.0 - side), row.size - taken))
        });
        Self { fields: rows.map(|(field, _)| field), beside: rows.map(|(_, beside)| beside) }
    }
}
