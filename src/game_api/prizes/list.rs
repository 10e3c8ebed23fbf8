//! Every prize that is on offer, and what the games wear of them.

use super::{FairPiece, ModdedParts, PRIZE_FILE, PrizeFile};
use crate::base::text;
use crate::engine::canvas::{BubbleSkin, Outfit, Outfits};
use crate::engine::content::{Content, FileKind};
use crate::engine::profile::Tickets;
use crate::game_api::GameDef;
use crate::ui::{Text, msg};

pub const SKIN_SLOT: &str = "skin";
pub const BACKDROP_SLOT: &str = "backdrop";

#[derive(Clone)]
pub struct Prize {
    pub id: &'static str,
    /// A mod's prize has its name in the list, and a built-in one in the catalogue.
    pub(super) name: Option<&'static str>,
    pub price: u32,
    pub look: PrizeLook,
}

#[derive(Clone)]
pub enum PrizeLook {
    /// The barrel and the base, for the cannon that has this slot.
    Cannon(&'static str, [&'static str; 2]),
    Skin(BubbleSkin),
    Backdrop(&'static str),
    Piece(FairPiece),
}

impl Prize {
    pub fn name(&self) -> Text<'static> {
        self.name.map_or(msg!("prize-name", id = self.id), Text::Authored)
    }

    /// Where it is worn. A piece has no slot, since all that are owned are shown.
    pub fn slot(&self) -> Option<&'static str> {
        match self.look {
            PrizeLook::Cannon(slot, _) => Some(slot),
            PrizeLook::Skin(_) => Some(SKIN_SLOT),
            PrizeLook::Backdrop(_) => Some(BACKDROP_SLOT),
            PrizeLook::Piece(_) => None,
        }
    }

    /// `outfit` with this prize put on.
    pub fn added_to(&self, outfit: Outfit) -> Outfit {
        match self.look {
            PrizeLook::Cannon(_, sprites) => Outfit { cannon: Some(sprites), ..outfit },
            PrizeLook::Skin(skin) => Outfit { skin: Some(skin), ..outfit },
            PrizeLook::Backdrop(picture) => Outfit { backdrop: Some(picture), ..outfit },
            PrizeLook::Piece(_) => outfit,
        }
    }
}

#[derive(Default)]
pub struct PrizeList {
    pub prizes: Vec<Prize>,
    games: Vec<(&'static GameDef, ModdedParts)>,
}

impl PrizeList {
    /// Each mod's list is laid over those beneath it. A prize takes the place of one that has the same id.
    pub fn load(content: &Content, games: &[&'static GameDef]) -> Self {
        let has_picture = |stem: &str| content.has(&FileKind::Image.names(stem));
        let files = content.load_each(&[PRIZE_FILE], |_, bytes| {
            PrizeFile::read(&text::decode(&bytes), games, &has_picture, &mut Vec::new())
        });
        let mut prizes = Vec::<Prize>::new();
        for file in files {
            prizes.retain(|_| !file.replaces_all);
            for prize in file.prizes {
                match prizes.iter_mut().find(|known| known.id == prize.id) {
                    Some(known) => *known = prize,
                    None => prizes.push(prize),
                }
            }
        }
        let with_parts = |&game: &&'static GameDef| (game, ModdedParts::find(game.scene, &game.look.dressing, content));
        Self { prizes, games: games.iter().map(with_parts).collect() }
    }

    /// A prize that is no longer listed leaves its slot plain, until it comes back.
    pub fn worn_in(&self, slot: &str, tickets: &Tickets) -> Option<&Prize> {
        let id = tickets.worn_in(slot)?;
        self.prizes.iter().find(|prize| prize.id == id && prize.slot() == Some(slot))
    }

    pub fn outfits(&self, tickets: &Tickets) -> Outfits {
        let mut outfits = Outfits::default();
        for (game, slot, _) in self.slots().filter(|(_, _, is_modded)| !is_modded) {
            let outfit = outfits.of_mut(game.scene);
            *outfit = self.worn_in(slot, tickets).map_or(*outfit, |prize| prize.added_to(*outfit));
        }
        outfits
    }

    /// Whether a mod's own look shows in place of what is worn in `slot`, in any game.
    pub fn is_modded(&self, slot: &str) -> bool {
        self.slots().any(|(_, other, is_modded)| is_modded && other == slot)
    }

    pub fn owned_pieces<'a>(&'a self, tickets: &'a Tickets) -> impl Iterator<Item = &'a FairPiece> + Clone {
        self.prizes.iter().filter_map(|prize| match &prize.look {
            PrizeLook::Piece(piece) if tickets.owns(prize.id) => Some(piece),
            _ => None,
        })
    }

    /// Each game with each slot that shows in it, and whether a mod has taken that part.
    fn slots(&self) -> impl Iterator<Item = (&'static GameDef, &'static str, bool)> {
        self.games.iter().flat_map(|&(game, modded)| {
            let dressing = &game.look.dressing;
            let slots = [
                dressing.cannon.map(|art| (game, art.slot, modded.cannon)),
                (!game.scene.bubbles.symbols.is_empty()).then_some((game, SKIN_SLOT, modded.bubbles)),
                (!dressing.scenery.is_empty()).then_some((game, BACKDROP_SLOT, modded.backdrop)),
            ];
            slots.into_iter().flatten()
        })
    }
}
