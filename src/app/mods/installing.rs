//! The ways that the game itself puts a mod into the data folder. None writes over what is there.

use std::path::PathBuf;

use crate::authoring::starter::{self, EXAMPLES};
use crate::base::{DataDir, Problem};
use crate::engine::mods::{Pack, UNPACKED};
use crate::game_api::{Route, Services};

/// Changes the folder, and then has the shelf look at it.
fn stock(cx: &mut Services, change: impl FnOnce(&DataDir) -> Result<(), Problem> + Send + 'static) {
    let shelf = cx.mods.clone();
    cx.write(move |data| {
        let outcome = change(data);
        shelf.refresh();
        outcome
    });
}

/// For a zip that was dropped on the window.
pub fn install(zip: PathBuf, cx: &mut Services) {
    if cx.mods.places().installed.is_none() {
        return cx.complain("Mods cannot be installed while --no-mods is given.");
    }
    stock(cx, move |data| {
        let place = data.mods().join(zip.file_name().unwrap_or_default());
        Pack::open(&zip, None)?;
        if place.exists() {
            return Err(Problem::new("a mod of this name is installed already").in_file(place.display()));
        }
        data.write(&place, &UNPACKED.read_bytes(&zip)?)
    });
    cx.go(Route::Mods);
}

pub fn missing_examples(cx: &Services) -> impl Iterator<Item = &'static str> + use<> {
    let mods = cx.mods.mods();
    EXAMPLES.into_iter().filter(move |&id| mods.iter().all(|listed| listed.id != id))
}

/// They come switched off, since each is a whole look of its own.
pub fn add_examples(cx: &mut Services) {
    for id in missing_examples(cx) {
        cx.choose_mods(move |choices| _ = choices.off.insert(id.to_owned()));
        stock(cx, move |data| starter::write(data, &data.mods().join(id), &starter::example(id)));
    }
}

/// Gives the id that it will have.
pub fn add_starter(cx: &mut Services) -> String {
    let (mods, numbered) = (cx.mods.mods(), (2..).map(|number| format!("my-mod-{number}")));
    let mut ids = ["my-mod".to_owned()].into_iter().chain(numbered);
    let id = ids.find(|id| mods.iter().all(|listed| !listed.id.eq_ignore_ascii_case(id))).unwrap_or_default();
    let name = id.clone();
    stock(cx, move |data| {
        let folder = data.mods().join(name);
        starter::write(data, &folder, &starter::starter(&folder, false))
    });
    id
}
