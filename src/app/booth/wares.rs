//! What stands on each shelf: the prizes, and the plain looks that can be worn again.

use crate::engine::canvas::Outfit;
use crate::game_api::prizes::{BACKDROP_SLOT, Prize, SKIN_SLOT};
use crate::game_api::{GameDef, Services};
use crate::games;
use crate::ui::{Text, msg};

#[derive(Clone, Copy, PartialEq)]
pub enum BoothShelf {
    Cannons,
    Skins,
    Backdrops,
    Pieces,
}

/// One place on a shelf.
#[derive(Clone, Copy)]
pub struct BoothWare<'a> {
    pub shelf: BoothShelf,
    /// The game that it is shown in.
    pub game: &'static GameDef,
    pub slot: Option<&'static str>,
    /// None for the slot's plain look.
    pub prize: Option<&'a Prize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum WareStanding {
    TooDear(u32),
    ForSale(u32),
    Owned,
    /// It is worn, or stands at the front door.
    InUse,
}

impl BoothShelf {
    pub const ALL: [Self; 4] = [Self::Cannons, Self::Skins, Self::Backdrops, Self::Pieces];

    pub fn name(self) -> Text<'static> {
        [msg!("booth-cannons"), msg!("booth-skins"), msg!("booth-backdrops"), msg!("booth-pieces")][self as usize]
    }

    pub fn wares(self, cx: &Services) -> impl Iterator<Item = BoothWare<'_>> + Clone {
        let slots = games::ALL.into_iter().enumerate().filter_map(move |(index, game)| match self {
            Self::Cannons => game.look.dressing.cannon.map(|art| (game, Some(art.slot))),
            _ if index > 0 => None,
            Self::Skins => Some((game, Some(SKIN_SLOT))),
            Self::Backdrops => Some((game, Some(BACKDROP_SLOT))),
            Self::Pieces => Some((game, None)),
        });
        slots.flat_map(move |(game, slot)| {
            let prizes = cx.prizes.prizes.iter().filter(move |prize| prize.slot() == slot).map(Some);
            slot.map(|_| None).into_iter().chain(prizes).map(move |prize| BoothWare { shelf: self, game, slot, prize })
        })
    }
}

impl BoothWare<'_> {
    pub fn name(&self) -> Text<'static> {
        let plain = match self.shelf {
            BoothShelf::Cannons => msg!("booth-plain-cannon"),
            BoothShelf::Skins => msg!("booth-plain-skin"),
            BoothShelf::Backdrops | BoothShelf::Pieces => msg!("booth-plain-backdrop"),
        };
        self.prize.map_or(plain, Prize::name)
    }

    /// A line on where it shows.
    pub fn purpose(&self, cx: &Services) -> Text<'static> {
        match self.shelf {
            _ if self.prize.is_some() && self.slot.is_some_and(|slot| cx.prizes.is_modded(slot)) => {
                msg!("booth-modded")
            }
            BoothShelf::Cannons => msg!("booth-for-cannon", game = self.game.shown_title),
            BoothShelf::Skins => msg!("booth-for-skin"),
            BoothShelf::Backdrops => msg!("booth-for-backdrop"),
            BoothShelf::Pieces => msg!("booth-for-piece"),
        }
    }

    pub fn standing(&self, cx: &Services) -> WareStanding {
        let tickets = &cx.profile.tickets;
        let id = self.prize.map(|prize| prize.id);
        let is_in_use = self.slot.is_none_or(|slot| cx.prizes.worn_in(slot, tickets).map(|worn| worn.id) == id);
        match self.prize.filter(|prize| !tickets.owns(prize.id)) {
            Some(prize) if prize.price > cx.profile.ticket_balance() => WareStanding::TooDear(prize.price),
            Some(prize) => WareStanding::ForSale(prize.price),
            None if is_in_use => WareStanding::InUse,
            None => WareStanding::Owned,
        }
    }

    /// `outfit` with this in its slot.
    pub fn tried_with(&self, outfit: Outfit) -> Outfit {
        match (self.prize, self.shelf) {
            (Some(prize), _) => prize.added_to(outfit),
            (None, BoothShelf::Cannons) => Outfit { cannon: None, ..outfit },
            (None, BoothShelf::Skins) => Outfit { skin: None, ..outfit },
            (None, BoothShelf::Backdrops | BoothShelf::Pieces) => Outfit { backdrop: None, ..outfit },
        }
    }
}
