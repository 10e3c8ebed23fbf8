//! A game's own section of the profile, whose contents only that game knows.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// What a game keeps under `[games.GAME.own]`.
pub trait Section: Default + Serialize + DeserializeOwned {}

/// What shared code can do with a game's section without knowing its type.
#[derive(Clone, Copy)]
pub struct SectionFormat {
    pub check: fn(toml::Table) -> Result<(), toml::de::Error>,
}

impl SectionFormat {
    pub const fn of<T: Section>() -> Self {
        Self { check: |own| own.try_into::<T>().map(drop) }
    }
}
