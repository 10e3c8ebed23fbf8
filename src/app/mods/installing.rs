//! The ways that the game itself puts a mod into the data folder, or takes one out.

use std::path::PathBuf;

use super::choose;
use crate::authoring::starter::{self, EXAMPLES};
use crate::base::{DataDir, Problem, ProblemKind};
use crate::engine::mods::{ModLibrary, shelf};
use crate::game_api::{Route, Services};
use crate::ui::msg;

/// Changes the folder, and then has the library read it again.
fn change_folder(
    library: &ModLibrary,
    cx: &mut Services,
    change: impl FnOnce(&DataDir) -> Result<(), Problem> + Send + 'static,
) {
    let library = library.clone();
    cx.write(move |data| {
        let outcome = change(data);
        library.refresh();
        outcome.map_err(|problem| problem.of_kind(ProblemKind::Mod))
    });
}

/// Installs a zip or a folder that was dropped on the window.
pub fn install(path: PathBuf, library: &ModLibrary, cx: &mut Services) {
    if library.locations().installed.is_none() {
        return cx.complain(msg!("mods-cannot-install"));
    }
    change_folder(library, cx, move |data| shelf::install(data, &path).map(drop));
    cx.go(Route::Mods);
}

pub fn remove(id: String, library: &ModLibrary, cx: &mut Services) {
    change_folder(library, cx, move |data| shelf::remove(data, &id).map(drop));
}

pub fn restore(id: String, library: &ModLibrary, cx: &mut Services) {
    change_folder(library, cx, move |data| shelf::restore(data, &id));
}

pub fn missing_examples(library: &ModLibrary) -> impl Iterator<Item = &'static str> + use<> {
    let mods = library.mods();
    EXAMPLES.into_iter().filter(move |&id| mods.iter().all(|listed| listed.id != id))
}

/// The examples come switched off, since each is a whole look of its own.
pub fn add_examples(library: &ModLibrary, cx: &mut Services) {
    for id in missing_examples(library) {
        choose(library, cx, move |choices| _ = choices.off.insert(id.to_owned()));
        change_folder(library, cx, move |data| starter::write(data, &data.mods().join(id), &starter::example(id)));
    }
}

/// Writes a new mod to start from, and gives the id that it will have.
pub fn add_starter(library: &ModLibrary, cx: &mut Services) -> String {
    let (mods, numbered) = (library.mods(), (2..).map(|number| format!("my-mod-{number}")));
    let mut ids = ["my-mod".to_owned()].into_iter().chain(numbered);
    let id = ids.find(|id| mods.iter().all(|listed| !listed.id.eq_ignore_ascii_case(id))).unwrap_or_default();
    let name = id.clone();
    change_folder(library, cx, move |data| {
        let folder = data.mods().join(name);
        starter::write(data, &folder, &starter::starter(&folder, false))
    });
    id
}
