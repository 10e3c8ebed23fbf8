//! The player's own choice of keys and buttons, as `settings.toml` keeps it.

mod names;

use std::collections::BTreeMap;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{BINDABLE_ACTIONS, BindableAction, Hardware, PhysicalInput};

const SLOTS: usize = 2;

/// The player's bindings. Only what differs from the defaults is listed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    #[serde(skip_serializing_if = "BTreeMap::is_empty", deserialize_with = "names::read_keys")]
    keys: BTreeMap<String, Vec<String>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty", deserialize_with = "names::read_buttons")]
    pad: BTreeMap<String, Vec<String>>,
    /// What keys have been seen to type. No window system tells a layout until a key of it is pressed.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub legends: BTreeMap<String, char>,
}

/// The change would leave this action, which the menus need, with nothing that works in them.
#[derive(Debug, PartialEq)]
pub struct BindingRefusal(pub &'static BindableAction);

impl Bindings {
    pub fn of(&self, deed: &BindableAction, hardware: Hardware) -> ArrayVec<&str, SLOTS> {
        match self.chosen(hardware).get(deed.name) {
            Some(names) => names.iter().map(String::as_str).take(SLOTS).collect(),
            None => deed.usual(hardware).iter().copied().collect(),
        }
    }

    /// The action that `input` is bound to. Where an edited file binds it to two, a chosen binding beats a default one.
    pub fn action_of(&self, switch: PhysicalInput, is_shared: bool) -> Option<&'static BindableAction> {
        let owners = self.owners(switch).filter(|(deed, _)| deed.applies(is_shared)).map(|(deed, _)| deed);
        owners.min_by_key(|deed| !self.chosen(switch.hardware).contains_key(deed.name))
    }

    /// Puts `input` in one of `action`'s slots. An action that had it gets what was in that slot instead, and is
    /// returned.
    pub fn bind(
        &mut self,
        deed: &'static BindableAction,
        slot: usize,
        switch: PhysicalInput,
    ) -> Result<Option<&'static BindableAction>, BindingRefusal> {
        let (hardware, mut changed, mut other) = (switch.hardware, self.clone(), None);
        let displaced = self.of(deed, hardware).get(slot).map(|&name| name.to_owned());
        for (owner, held) in self.owners(switch).filter(|(owner, _)| owner.clashes_with(deed)) {
            if owner == deed && displaced.is_none() {
                return Ok(None);
            }
            let is_free = |name: &String| {
                self.owners(PhysicalInput::new(hardware, name))
                    .all(|(holder, _)| holder == deed || !holder.clashes_with(owner))
            };
            changed.put(owner, held, hardware, displaced.clone().filter(is_free))?;
            other = other.or((owner != deed).then_some(owner));
        }
        changed.put(deed, slot, hardware, Some(switch.name.to_string()))?;
        *self = changed;
        Ok(other)
    }

    pub fn clear(
        &mut self,
        deed: &'static BindableAction,
        slot: usize,
        hardware: Hardware,
    ) -> Result<(), BindingRefusal> {
        self.put(deed, slot, hardware, None)
    }

    pub fn is_usual(&self) -> bool {
        self.keys.is_empty() && self.pad.is_empty()
    }

    pub fn reset(&mut self) {
        *self = Self { legends: std::mem::take(&mut self.legends), ..Self::default() };
    }

    /// Drops the bindings with which an edited file has left the menus unworkable. Gives the table and key of each.
    pub fn tidy(&mut self) -> Vec<(&'static str, &'static str)> {
        let mut dropped = Vec::new();
        for (hardware, table) in [(Hardware::Keyboard, "keys"), (Hardware::Pad, "pad")] {
            while let Some(culprit) = self.obstacle_to_menus(hardware) {
                self.chosen_mut(hardware).remove(culprit.name);
                dropped.push((table, culprit.name));
            }
        }
        dropped
    }

    /// A chosen binding that leaves a vital action with no input: that action's own, or one that has taken its input.
    fn obstacle_to_menus(&self, hardware: Hardware) -> Option<&'static BindableAction> {
        let owners = |deed: &'static BindableAction| {
            let switches = self.of(deed, hardware).into_iter().map(move |name| PhysicalInput::new(hardware, name));
            switches
                .filter(|switch| switch.fixed_in_menus().is_none())
                .filter_map(|switch| self.action_of(switch, false))
        };
        let stranded =
            BINDABLE_ACTIONS.iter().find(|&deed| deed.is_vital(hardware) && owners(deed).all(|owner| owner != deed))?;
        std::iter::once(stranded).chain(owners(stranded)).find(|deed| self.chosen(hardware).contains_key(deed.name))
    }

    fn put(
        &mut self,
        deed: &'static BindableAction,
        slot: usize,
        hardware: Hardware,
        name: Option<String>,
    ) -> Result<(), BindingRefusal> {
        let mut names = Vec::from_iter(self.of(deed, hardware).into_iter().map(str::to_owned));
        names.splice(slot.min(names.len())..(slot + 1).min(names.len()), name);
        if deed.is_vital(hardware)
            && names.iter().all(|name| PhysicalInput::new(hardware, name).fixed_in_menus().is_some())
        {
            return Err(BindingRefusal(deed));
        }
        if names == deed.usual(hardware) {
            self.chosen_mut(hardware).remove(deed.name);
        } else {
            self.chosen_mut(hardware).insert(deed.name.to_owned(), names);
        }
        Ok(())
    }

    /// The actions that are bound to `input`, each with the slot that it is in.
    fn owners(&self, switch: PhysicalInput) -> impl Iterator<Item = (&'static BindableAction, usize)> {
        let slot =
            move |deed| self.of(deed, switch.hardware).iter().position(|name| name.eq_ignore_ascii_case(&switch.name));
        BINDABLE_ACTIONS.iter().filter_map(move |deed| Some((deed, slot(deed)?)))
    }

    fn chosen(&self, hardware: Hardware) -> &BTreeMap<String, Vec<String>> {
        if hardware == Hardware::Pad { &self.pad } else { &self.keys }
    }

    fn chosen_mut(&mut self, hardware: Hardware) -> &mut BTreeMap<String, Vec<String>> {
        if hardware == Hardware::Pad { &mut self.pad } else { &mut self.keys }
    }
}
