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
    pub fn of(&self, action: &BindableAction, hardware: Hardware) -> ArrayVec<&str, SLOTS> {
        match self.chosen(hardware).get(action.name) {
            Some(names) => names.iter().map(String::as_str).take(SLOTS).collect(),
            None => action.usual(hardware).iter().copied().collect(),
        }
    }

    /// The action that `input` is bound to. Where an edited file binds it to two, a chosen binding beats a default one.
    pub fn action_of(&self, input: PhysicalInput, is_shared: bool) -> Option<&'static BindableAction> {
        let owners = self.owners(input).filter(|(action, _)| action.applies(is_shared)).map(|(action, _)| action);
        owners.min_by_key(|action| !self.chosen(input.hardware).contains_key(action.name))
    }

    /// Puts `input` in one of `action`'s slots. An action that had it gets what was in that slot instead, and is
    /// returned.
    pub fn bind(
        &mut self,
        action: &'static BindableAction,
        slot: usize,
        input: PhysicalInput,
    ) -> Result<Option<&'static BindableAction>, BindingRefusal> {
        let (hardware, mut changed, mut other) = (input.hardware, self.clone(), None);
        let displaced = self.of(action, hardware).get(slot).map(|&name| name.to_owned());
        for (owner, held) in self.owners(input).filter(|(owner, _)| owner.clashes_with(action)) {
            if owner == action && displaced.is_none() {
                return Ok(None);
            }
            let is_free = |name: &String| {
                self.owners(PhysicalInput::new(hardware, name))
                    .all(|(holder, _)| holder == action || !holder.clashes_with(owner))
            };
            changed.put(owner, held, hardware, displaced.clone().filter(is_free))?;
            other = other.or((owner != action).then_some(owner));
        }
        changed.put(action, slot, hardware, Some(input.name.to_string()))?;
        *self = changed;
        Ok(other)
    }

    pub fn clear(
        &mut self,
        action: &'static BindableAction,
        slot: usize,
        hardware: Hardware,
    ) -> Result<(), BindingRefusal> {
        self.put(action, slot, hardware, None)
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
        let owners = |action: &'static BindableAction| {
            let inputs = self.of(action, hardware).into_iter().map(move |name| PhysicalInput::new(hardware, name));
            inputs.filter(|input| input.fixed_in_menus().is_none()).filter_map(|input| self.action_of(input, false))
        };
        let unbound = BINDABLE_ACTIONS
            .iter()
            .find(|&action| action.is_essential(hardware) && owners(action).all(|owner| owner != action))?;
        std::iter::once(unbound).chain(owners(unbound)).find(|action| self.chosen(hardware).contains_key(action.name))
    }

    fn put(
        &mut self,
        action: &'static BindableAction,
        slot: usize,
        hardware: Hardware,
        name: Option<String>,
    ) -> Result<(), BindingRefusal> {
        let mut names = Vec::from_iter(self.of(action, hardware).into_iter().map(str::to_owned));
        names.splice(slot.min(names.len())..(slot + 1).min(names.len()), name);
        if action.is_essential(hardware)
            && names.iter().all(|name| PhysicalInput::new(hardware, name).fixed_in_menus().is_some())
        {
            return Err(BindingRefusal(action));
        }
        if names == action.usual(hardware) {
            self.chosen_mut(hardware).remove(action.name);
        } else {
            self.chosen_mut(hardware).insert(action.name.to_owned(), names);
        }
        Ok(())
    }

    /// The actions that are bound to `input`, each with the slot that it is in.
    fn owners(&self, input: PhysicalInput) -> impl Iterator<Item = (&'static BindableAction, usize)> {
        let slot = move |action| {
            self.of(action, input.hardware).iter().position(|name| name.eq_ignore_ascii_case(&input.name))
        };
        BINDABLE_ACTIONS.iter().filter_map(move |action| Some((action, slot(action)?)))
    }

    fn chosen(&self, hardware: Hardware) -> &BTreeMap<String, Vec<String>> {
        if hardware == Hardware::Pad { &self.pad } else { &self.keys }
    }

    fn chosen_mut(&mut self, hardware: Hardware) -> &mut BTreeMap<String, Vec<String>> {
        if hardware == Hardware::Pad { &mut self.pad } else { &mut self.keys }
    }
}
