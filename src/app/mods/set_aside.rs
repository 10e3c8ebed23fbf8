//! F8, which sets all mods aside and brings them back. It is the way out of one that hides the menus.

use crate::engine::content::Source;
use crate::game_api::Services;

/// The mods that it has set aside, for this run only.
#[derive(Default)]
pub struct ModsSetAside(Vec<String>);

impl ModsSetAside {
    pub fn toggle(&mut self, cx: &mut Services) {
        let (active, shelf) = (cx.mods.active_ids(), cx.mods.clone());
        let is_held = !active.is_empty();
        let ids = if is_held { active.clone() } else { std::mem::take(&mut self.0) };
        self.0.extend(active);
        cx.announce(match is_held {
            true => "Mods are off for now. F8 brings them back.",
            false if ids.is_empty() => "No mods are on.",
            false => "Mods are back on.",
        });
        cx.jobs.on_disk(move |_| {
            ids.into_iter().for_each(|id| shelf.hold_back(id, is_held));
            shelf.refresh();
        });
    }

    /// Only a post shader can hide everything, and whoever named a mod knows how to start without it.
    pub fn mention(cx: &mut Services) {
        let installed = cx.mods.active().into_iter().filter(|listed| !listed.is_named).filter_map(|listed| listed.pack);
        if installed.flat_map(|pack| pack.stamps()).any(|(name, _)| name.ends_with("/post.wgsl")) {
            cx.announce("Mods are on. F8 sets them aside.");
        }
    }
}
