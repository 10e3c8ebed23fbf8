//! F8, which sets all mods aside and brings them back. It is the way out of a mod that hides the menus.

use crate::engine::content::ContentSource;
use crate::engine::mods::ModLibrary;
use crate::game_api::Services;
use crate::ui::msg;

/// The ids of the mods that F8 has set aside, for this run only.
#[derive(Default)]
pub struct ModsSetAside(Vec<String>);

impl ModsSetAside {
    pub fn toggle(&mut self, library: &ModLibrary, cx: &mut Services) {
        let (active, library) = (library.active_ids(), library.clone());
        let is_held = !active.is_empty();
        let ids = if is_held { active.clone() } else { std::mem::take(&mut self.0) };
        self.0.extend(active);
        cx.announce(match is_held {
            true => msg!("mods-set-aside"),
            false if ids.is_empty() => msg!("mods-none-on"),
            false => msg!("mods-brought-back"),
        });
        cx.jobs.on_disk(move |_| {
            ids.into_iter().for_each(|id| library.hold_back(id, is_held));
            library.refresh();
        });
    }
}

/// Tells the player of F8 if an installed mod has a post shader, which alone can hide everything. Whoever names a mod
/// on the command line knows how to start without it.
pub fn mention_key(library: &ModLibrary, cx: &mut Services) {
    let installed = library.active().into_iter().filter(|listed| !listed.is_named).filter_map(|listed| listed.pack);
    if installed.flat_map(|pack| pack.stamps()).any(|(name, _)| name.ends_with("/post.wgsl")) {
        cx.announce(msg!("mods-key-reminder"));
    }
}
