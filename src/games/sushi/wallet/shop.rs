//! `assets/sushi.toml`: prices, rewards and the pets' values.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::{Problem, text};
use crate::engine::content::Content;
use crate::games::sushi::rules::{Pet, Prop, Skill};

/// The highest level of a prop or a pet. Levels are counted from 1.
pub const TOP_LEVEL: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Price {
    pub gold: u32,
    pub diamonds: u32,
}

#[derive(Debug, Deserialize)]
pub struct Shop {
    /// What a new player has.
    pub start: Price,
    pub strength: Strength,
    pub resurrection: Price,
    pub diamonds: Diamonds,
    pub skills: BTreeMap<Skill, Price>,
    pub props: BTreeMap<Prop, PropTerms>,
    pub pets: BTreeMap<Pet, PetTerms>,
}

#[derive(Debug, Deserialize)]
pub struct Strength {
    pub price: Price,
    /// Strength returns by itself up to this amount.
    pub most: u32,
    pub minutes_each: std::num::NonZeroU16,
}

#[derive(Debug, Deserialize)]
pub struct Diamonds {
    pub first_clear: u32,
    pub record: u32,
    pub challenge: u32,
}

#[derive(Debug, Deserialize)]
pub struct PropTerms {
    pub price: Price,
    pub cooldown_seconds: [u16; TOP_LEVEL],
    pub upgrades: [Price; TOP_LEVEL - 1],
}

#[derive(Debug, Deserialize)]
pub struct PetTerms {
    pub price: Price,
    /// A kind of sushi, from 0.
    pub favourite: u8,
    pub appetite: [u16; TOP_LEVEL],
    pub power: [u16; TOP_LEVEL],
    pub upgrades: [Price; TOP_LEVEL - 1],
}

impl Shop {
    pub fn load(content: &Content) -> Self {
        let shop = content.load(&["assets/sushi.toml"], |_, bytes| Self::read(&text::decode(&bytes)));
        shop.expect("the built-in shop loads")
    }

    pub fn read(text: &str) -> Result<Self, Problem> {
        let shop: Self = text::from_versioned_toml(text, 1)?;
        let is_whole = [shop.skills.len(), shop.props.len(), shop.pets.len()]
            == [Skill::ALL.len(), Prop::ALL.len(), Pet::ALL.len()];
        if is_whole { Ok(shop) } else { Err(Problem::new("every skill, prop and pet must be listed")) }
    }
}
