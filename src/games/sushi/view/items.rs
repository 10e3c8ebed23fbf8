//! The pictures and names by which the goal display shows Sushi Gone's things.

use super::art::Face;
use super::tray::ice_backing;
use crate::base::Rect;
use crate::engine::canvas::{Canvas, Sprite};
use crate::games::sushi::rules::{Block, CRATE, DISH, ICE, SPECIAL, SUSHI_NAMES, WASABI};
use crate::ui::{Text, msg};

/// Any name that is no item's is the boss's.
pub fn draw_item(item: &str, canvas: &mut Canvas, area: Rect) {
    if item == ICE {
        canvas.shape(ice_backing(area));
    }
    let block = Block::drawable().find(|block| block.item() == Some(item)).unwrap_or(Block::Crab);
    canvas.sprite(Sprite::new(if item == ICE { "sushi/ice-thick" } else { block.sprite(Face::Calm) }, area));
}

pub fn item_name(item: &str) -> Text<'static> {
    let sushi = [
        msg!("sushi-item-salmon"),
        msg!("sushi-item-maki"),
        msg!("sushi-item-onigiri"),
        msg!("sushi-item-tamago"),
        msg!("sushi-item-temaki"),
        msg!("sushi-item-octopus"),
    ];
    match item {
        SPECIAL => msg!("sushi-item-special"),
        ICE => msg!("sushi-item-ice"),
        CRATE => msg!("sushi-item-crate"),
        WASABI => msg!("sushi-item-wasabi"),
        DISH => msg!("sushi-item-dish"),
        _ => SUSHI_NAMES.iter().position(|&name| name == item).map_or(msg!("sushi-item-crab"), |kind| sushi[kind]),
    }
}
