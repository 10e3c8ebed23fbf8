//! What tickets buy, and how rounds pay them. A prize is only ever a picture, so none can change play.

mod dressing;
mod fair_piece;
mod list;
mod pay;
mod reader;
#[cfg(test)]
mod tests;

pub use dressing::{CannonArt, Dressing, ModdedParts};
pub use fair_piece::FairPiece;
pub use list::{BACKDROP_SLOT, Prize, PrizeList, PrizeLook, SKIN_SLOT};
pub use pay::{Effort, TicketPay};
pub use reader::{PICTURE_FOLDER, PRIZE_FILE, PrizeFile};

/// The proportions of a backdrop's picture.
pub const BACKDROP_SHAPE: glam::Vec2 = glam::vec2(16.0, 10.0);
