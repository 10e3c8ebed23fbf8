//! How a room is found: by an invite that is passed on as text, or by its advert on the local network.

use std::fmt;
use std::str::FromStr;

use data_encoding::BASE32_NOPAD_NOCASE;
use serde::{Deserialize, Serialize};

use super::RoomMode;
use super::messages::{self, Secret};
use crate::engine::net::{Advert, ServerAddress};
use crate::game_api::GameDef;
use crate::games;
use crate::games::matches::PlayerName;

const PREFIX: &str = "popcade1";
/// An advert's values are short, so an invite in one is cut into parts of this length.
const PART_LENGTH: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invite {
    pub address: ServerAddress,
    /// Without it, the holder can only knock.
    pub key: Option<Secret>,
}

/// It is one word of letters and digits, so that a double click selects it and no chat program changes it.
impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{PREFIX}{}", BASE32_NOPAD_NOCASE.encode(&messages::encode(self)).to_lowercase())
    }
}

/// The invite may stand within other text, and may have been wrapped onto several lines.
impl FromStr for Invite {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.to_ascii_lowercase();
        let (_, rest) = text.split_once(PREFIX).ok_or("an invite begins with `popcade1`")?;
        let mut letters = String::new();
        let read = |word: &str| {
            letters.push_str(word);
            messages::decode(&BASE32_NOPAD_NOCASE.decode(letters.as_bytes()).ok()?)
        };
        let words = rest.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        words.take(32).find_map(read).ok_or("the invite is cut short or damaged")
    }
}

/// What a room tells the local network of itself.
#[derive(Clone)]
pub struct NearbyRoom {
    /// It has no key.
    pub invite: Invite,
    pub host: PlayerName,
    pub version: u32,
    /// A room of another version may play what this one does not know.
    pub plan: Option<(RoomMode, &'static GameDef)>,
    pub players: u8,
}

impl NearbyRoom {
    pub fn to_advert(&self) -> Advert {
        let facts = [
            ("host", self.host.to_string()),
            ("version", self.version.to_string()),
            ("players", self.players.to_string()),
        ];
        let plan = self
            .plan
            .iter()
            .flat_map(|(mode, game)| [("mode", mode.name().to_owned()), ("game", game.name().to_owned())]);
        let mut advert = Advert::from_iter(facts.into_iter().chain(plan).map(|(key, value)| (key.to_owned(), value)));
        for (index, part) in self.invite.to_string().as_bytes().chunks(PART_LENGTH).enumerate() {
            advert.insert(format!("invite{index}"), String::from_utf8_lossy(part).into_owned());
        }
        advert
    }

    /// Anyone nearby can send an advert.
    pub fn from_advert(advert: &Advert) -> Option<Self> {
        let invite: String = (0..).map_while(|index| advert.get(&format!("invite{index}")).cloned()).collect();
        let mode = RoomMode::ALL.into_iter().find(|mode| advert.get("mode").is_some_and(|name| name == mode.name()));
        Some(Self {
            invite: invite.parse().ok()?,
            host: advert.get("host")?.clone().into(),
            version: advert.get("version")?.parse().ok()?,
            plan: mode.zip(advert.get("game").and_then(|name| games::named(name).ok())),
            players: advert.get("players")?.parse().ok()?,
        })
    }
}
