//! The player's own choice of switches, as `settings.toml` keeps it.

use std::collections::BTreeMap;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{DEEDS, Deed, Hardware, Switch};

const SLOTS: usize = 2;

/// Only what differs from the usual is listed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    keys: BTreeMap<String, Vec<String>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pad: BTreeMap<String, Vec<String>>,
    /// What keys have been seen to type. No window system tells a layout until a key of it is pressed.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub legends: BTreeMap<String, char>,
}

/// The change would leave this deed, which the menus need, with nothing.
#[derive(Debug, PartialEq)]
pub struct Refusal(pub &'static Deed);

impl Bindings {
    pub fn of(&self, deed: &Deed, hardware: Hardware) -> ArrayVec<&str, SLOTS> {
        match self.chosen(hardware).get(deed.name) {
            Some(names) => names.iter().map(String::as_str).take(SLOTS).collect(),
            None => deed.usual(hardware).iter().copied().collect(),
        }
    }

    /// Where a file that was edited by hand gives a switch to two deeds, a chosen one beats a usual one.
    pub fn deed_of(&self, switch: Switch) -> Option<&'static Deed> {
        let owners = DEEDS.iter().filter(|deed| self.slot_of(deed, switch).is_some());
        owners.min_by_key(|deed| !self.chosen(switch.hardware).contains_key(deed.name))
    }

    /// Puts `switch` in one of `deed`'s slots. A deed that had it gets what was in that slot instead, and is named.
    pub fn bind(&mut self, deed: &'static Deed, slot: usize, switch: Switch) -> Result<Option<&'static Deed>, Refusal> {
        let (hardware, mut changed) = (switch.hardware, self.clone());
        let displaced = self.of(deed, hardware).get(slot).map(|&name| name.to_owned());
        let owner = self.deed_of(switch);
        if let Some((owner, held)) = owner.and_then(|owner| Some((owner, self.slot_of(owner, switch)?))) {
            if owner == deed && displaced.is_none() {
                return Ok(None);
            }
            changed.put(owner, held, hardware, displaced)?;
        }
        changed.put(deed, slot, hardware, Some(switch.name.to_string()))?;
        *self = changed;
        Ok(owner.filter(|&owner| owner != deed))
    }

    pub fn clear(&mut self, deed: &'static Deed, slot: usize, hardware: Hardware) -> Result<(), Refusal> {
        self.put(deed, slot, hardware, None)
    }

    pub fn is_usual(&self) -> bool {
        self.keys.is_empty() && self.pad.is_empty()
    }

    pub fn reset(&mut self) {
        *self = Self { legends: std::mem::take(&mut self.legends), ..Self::default() };
    }

    /// Starts afresh on a device whose menus an edited file has left unworkable.
    pub fn tidy(&mut self) {
        for hardware in [Hardware::Keyboard, Hardware::Pad] {
            let works = |deed: &'static Deed| {
                self.of(deed, hardware).iter().any(|name| self.deed_of(Switch::new(hardware, name)) == Some(deed))
            };
            if !DEEDS.iter().filter(|deed| deed.is_vital(hardware)).all(works) {
                self.chosen_mut(hardware).clear();
            }
        }
    }

    fn put(
        &mut self,
        deed: &'static Deed,
        slot: usize,
        hardware: Hardware,
        name: Option<String>,
    ) -> Result<(), Refusal> {
        let mut names = Vec::from_iter(self.of(deed, hardware).into_iter().map(str::to_owned));
        names.splice(slot.min(names.len())..(slot + 1).min(names.len()), name);
        if names.is_empty() && deed.is_vital(hardware) {
            return Err(Refusal(deed));
        }
        if names == deed.usual(hardware) {
            self.chosen_mut(hardware).remove(deed.name);
        } else {
            self.chosen_mut(hardware).insert(deed.name.to_owned(), names);
        }
        Ok(())
    }

    fn slot_of(&self, deed: &Deed, switch: Switch) -> Option<usize> {
        self.of(deed, switch.hardware).iter().position(|name| name.eq_ignore_ascii_case(&switch.name))
    }

    fn chosen(&self, hardware: Hardware) -> &BTreeMap<String, Vec<String>> {
        if hardware == Hardware::Pad { &self.pad } else { &self.keys }
    }

    fn chosen_mut(&mut self, hardware: Hardware) -> &mut BTreeMap<String, Vec<String>> {
        if hardware == Hardware::Pad { &mut self.pad } else { &mut self.keys }
    }
}
