//! What the player has chosen on the Mods screen: the `[mods]` part of `settings.toml`.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::engine::content::ChosenValues;

/// A mod that it does not name is on, and lies above the others, so one that is put in the folder shows at once.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ModChoices {
    /// The mods' ids, topmost first.
    pub order: Vec<String>,
    pub off: BTreeSet<String>,
    pub values: ChosenValues,
}
