//! What a player does with mods: the Mods screen, installing, F8, and the question after a crash.

mod crash_question;
mod details;
mod findings;
mod installing;
mod screen;
mod set_aside;
pub mod values;
mod view;

pub use installing::install;
pub use screen::ModsScreen;
pub use set_aside::ModsSetAside;

use crate::engine::mods::{Mod, ModChoices, ModLibrary};
use crate::game_api::Services;

/// Mentions F8 where it may be needed, and asks about the mods that were on if the last run died.
pub fn speak_at_start(library: &ModLibrary, cx: &mut Services) {
    set_aside::mention_key(library, cx);
    crash_question::CrashQuestion::new(library).into_iter().for_each(|question| cx.open(question));
}

/// Saves the change, and stacks the mods anew.
pub fn choose(library: &ModLibrary, cx: &mut Services, change: impl Fn(&mut ModChoices) + Send + 'static) {
    cx.change_settings(move |settings| change(&mut settings.mods));
    let (library, choices) = (library.clone(), cx.settings.mods.clone());
    cx.jobs.on_disk(move |_| library.choose(choices));
}

/// Switches a mod on or off. For one that `--mod` names, this lasts only for the run.
fn switch(library: &ModLibrary, listed: &Mod, is_on: bool, cx: &mut Services) {
    let (shared, held) = (library.clone(), listed.id.clone());
    cx.jobs.on_disk(move |_| shared.hold_back(held, !is_on));
    let (id, is_named) = (listed.id.clone(), listed.is_named);
    choose(library, cx, move |choices| match is_on {
        _ if is_named => {}
        true => _ = choices.off.remove(&id),
        false => _ = choices.off.insert(id.clone()),
    });
}
