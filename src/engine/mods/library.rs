//! All the mods that a run knows of, and the one place from which they are stacked.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::crash_marker::CrashMarker;
use super::icons::{self, ModIcons};
use super::layout::is_zip;
use super::{ModChoices, ModPack, shelf};
use crate::base::Problem;
use crate::engine::content::{Content, ContentSource};

/// Where mods come from.
#[derive(Clone, Default)]
pub struct ModLocations {
    /// The mods that `--mod` names, of which the later wins.
    pub named: Vec<PathBuf>,
    /// The data folder's `mods`, unless they are ignored.
    pub installed: Option<PathBuf>,
    /// The project's own files, which lie beneath all mods.
    pub checkout: Option<PathBuf>,
}

#[derive(Clone)]
pub struct Mod {
    pub id: String,
    pub path: PathBuf,
    /// The mod's files. If it can no longer be opened, they are as they last were.
    pub pack: Option<Arc<ModPack>>,
    /// The name of its icon as a sprite.
    pub icon: Option<&'static str>,
    /// Why the mod cannot be opened.
    pub open_error: Option<Problem>,
    /// `--mod` names the mod, so the saved choices do not apply to it.
    pub is_named: bool,
    pub is_on: bool,
}

impl Mod {
    /// If the mod can no longer be opened, it stays as it was `before`.
    fn open(path: PathBuf, is_named: bool, before: &[Self]) -> Self {
        let old = before.iter().find(|earlier| earlier.path == path).and_then(|earlier| earlier.pack.clone());
        let (pack, open_error) = match ModPack::open(&path, old.as_ref().map(|old| &old.manifest)) {
            Ok(pack) => (Some(Arc::new(pack)), None),
            Err(problem) => (old.filter(|_| path.exists()), Some(problem)),
        };
        let id = pack.as_ref().map_or_else(|| ModPack::place_name(&path), |pack| pack.manifest.id().to_owned());
        Self { id, icon: pack.as_deref().and_then(icons::sprite_of), path, pack, open_error, is_named, is_on: false }
    }

    pub fn version(&self) -> &str {
        self.pack.as_ref().map_or("", |pack| &pack.manifest.version)
    }

    pub fn title(&self) -> &str {
        self.pack.as_ref().map_or(&self.id, |pack| &pack.manifest.name)
    }
}

/// A file that has been saved: its mod's path, and its name.
pub type SavedFile = (PathBuf, String);

/// The mods of a run. Clones share one library. Reading it never waits for the disk, but changing it does.
#[derive(Clone, Default)]
pub struct ModLibrary(Arc<SharedLibrary>);

#[derive(Default)]
struct SharedLibrary {
    locations: ModLocations,
    content: Content,
    state: Mutex<LibraryState>,
    snapshot: Mutex<LibrarySnapshot>,
}

#[derive(Default)]
struct LibraryState {
    choices: ModChoices,
    /// The mods that are off for this run, whatever the choices say.
    held_back: BTreeSet<String>,
    checkout: Option<Arc<ModPack>>,
    crash_marker: Option<CrashMarker>,
}

#[derive(Default)]
struct LibrarySnapshot {
    /// The mods, topmost first.
    mods: Arc<[Mod]>,
    stack: Arc<[Arc<ModPack>]>,
    edits: Vec<SavedFile>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl ModLibrary {
    /// With `markers`, a folder for noting that mods are on, those that were on in a crash are held back.
    pub fn open(locations: ModLocations, choices: ModChoices, markers: Option<&Path>) -> Self {
        let (crash_marker, held_back) = markers.map(CrashMarker::begin).unzip();
        let state = Mutex::new(LibraryState {
            choices,
            held_back: held_back.unwrap_or_default(),
            checkout: None,
            crash_marker,
        });
        let library = Self(Arc::new(SharedLibrary { locations, state, ..SharedLibrary::default() }));
        library.refresh();
        library
    }

    pub fn content(&self) -> &Content {
        &self.0.content
    }

    pub fn locations(&self) -> &ModLocations {
        &self.0.locations
    }

    /// The mods, topmost first. The list is the same allocation until the next refresh.
    pub fn mods(&self) -> Arc<[Mod]> {
        lock(&self.0.snapshot).mods.clone()
    }

    pub fn active(&self) -> Vec<Mod> {
        self.mods().iter().filter(|listed| listed.is_on && listed.pack.is_some()).cloned().collect()
    }

    /// The active mods and then the checkout. It is the same allocation until the next refresh.
    pub fn stack(&self) -> Arc<[Arc<ModPack>]> {
        lock(&self.0.snapshot).stack.clone()
    }

    pub fn active_ids(&self) -> Vec<String> {
        self.active().into_iter().map(|listed| listed.id).collect()
    }

    /// The files that have been saved in active mods since this was last asked.
    pub fn take_edits(&self) -> Vec<SavedFile> {
        std::mem::take(&mut lock(&self.0.snapshot).edits)
    }

    /// The mods that would be on but for a crash.
    pub fn suspects(&self) -> Vec<Mod> {
        let state = lock(&self.0.state);
        let is_suspect = |listed: &&Mod| state.held_back.contains(&listed.id) && state.wants(listed);
        self.mods().iter().filter(is_suspect).cloned().collect()
    }

    /// Keeps a mod off for this run, or lets it on again. That takes effect with the next choice or refresh.
    pub fn hold_back(&self, id: String, is_held: bool) {
        let held_back = &mut lock(&self.0.state).held_back;
        _ = if is_held { held_back.insert(id) } else { held_back.remove(&id) };
    }

    pub fn choose(&self, choices: ModChoices) {
        let mut state = lock(&self.0.state);
        state.choices = choices;
        self.rebuild_stack(&mut state);
    }

    /// Looks at the disk again, and brings the content in line with it.
    pub fn refresh(&self) {
        self.rebuild_stack(&mut lock(&self.0.state));
    }

    /// Records that the run is ending, and has not crashed.
    pub fn remove_crash_marker(&self) {
        lock(&self.0.state).crash_marker.take().into_iter().for_each(|mut crash_marker| crash_marker.name(Vec::new()));
    }

    /// While the mods are steady, a shutdown or a power cut does not count as a crash. Any change to them ends that.
    pub fn set_steady(&self, is_steady: bool) {
        lock(&self.0.state).crash_marker.iter_mut().for_each(|crash_marker| crash_marker.set_steady(is_steady));
    }

    fn rebuild_stack(&self, state: &mut LibraryState) {
        let (before, locations, mut edits) = (self.mods(), self.locations(), Vec::new());
        let mut mods = self.find(&state.choices, &before);
        for listed in &mut mods {
            listed.is_on = state.wants(listed) && !state.held_back.contains(&listed.id);
        }
        if let Some(crash_marker) = &mut state.crash_marker {
            crash_marker.name(mods.iter().filter(|listed| listed.is_on).map(|listed| listed.id.clone()).collect());
        }
        for listed in mods.iter().filter(|listed| listed.is_on) {
            self.follow(listed, before.iter().find(|earlier| earlier.path == listed.path), &mut edits);
        }
        if let Some(pack) = locations.checkout.as_ref().and_then(|path| ModPack::checkout(path).ok()).map(Arc::new) {
            edits.extend(state.checkout.replace(pack.clone()).iter().flat_map(|earlier| edited(&pack, earlier)));
        }
        if let Some(crash_marker) = state.crash_marker.as_mut().filter(|_| !edits.is_empty()) {
            crash_marker.set_steady(false);
        }
        let active = mods.iter().filter(|listed| listed.is_on).filter_map(|listed| listed.pack.clone());
        let stack: Arc<[_]> = active.chain(state.checkout.clone()).collect();
        let sources = stack.iter().map(|pack| pack.clone() as Arc<dyn ContentSource>);
        self.content().restack(sources.chain([Arc::new(ModIcons::of(&mods)) as _]).collect());
        let mut snapshot = lock(&self.0.snapshot);
        (snapshot.mods, snapshot.stack) = (mods.into(), stack);
        snapshot.edits.extend(edits);
    }

    /// Opens the mods, topmost first.
    fn find(&self, choices: &ModChoices, before: &[Mod]) -> Vec<Mod> {
        let places = self.locations().installed.iter().flat_map(|folder| shelf::places_in(folder));
        // A zip that has been unpacked beside itself is being worked on there.
        let places = places.filter(|path| !(is_zip(path) && path.with_extension("").is_dir()));
        let mut installed = Vec::from_iter(places.map(|path| Mod::open(path, false, before)));
        installed.sort_by_cached_key(|Mod { id, path, pack, .. }| {
            let newest_first = std::cmp::Reverse(pack.as_ref().map(|pack| pack.manifest.version_key()));
            (choices.order.iter().position(|placed| placed == id), id.to_lowercase(), newest_first, is_zip(path))
        });
        let named = self.locations().named.iter().rev().map(|path| Mod::open(path.clone(), true, before));
        let mut mods = Vec::<Mod>::new();
        for listed in named.chain(installed) {
            // Two versions of one mod, or an installed mod that is also named, count once.
            if !mods.iter().any(|other| other.path == listed.path || (other.id == listed.id && !listed.is_named)) {
                mods.push(listed);
            }
        }
        mods
    }

    /// Notes what has been saved in a mod that is on, and reports what is newly wrong with it.
    fn follow(&self, listed: &Mod, earlier: Option<&Mod>, edits: &mut Vec<SavedFile>) {
        let still_on = earlier.filter(|earlier| earlier.is_on);
        let problem = match (&listed.open_error, &listed.pack) {
            (None, Some(pack)) => {
                edits.extend(earlier.iter().flat_map(|earlier| &earlier.pack).flat_map(|old| edited(pack, old)));
                still_on.is_none().then(|| pack.read_manifest(&mut Vec::new()).err()).flatten()
            }
            (problem, _) => problem.clone().filter(|_| still_on.is_none_or(|earlier| earlier.open_error != *problem)),
        };
        problem.into_iter().for_each(|problem| self.content().report(problem));
    }
}

impl LibraryState {
    fn wants(&self, listed: &Mod) -> bool {
        listed.is_named || !self.choices.off.contains(&listed.id)
    }
}

fn edited(pack: &ModPack, earlier: &ModPack) -> Vec<SavedFile> {
    pack.edited_since(earlier).map(|name| (pack.path.clone(), name.to_owned())).collect()
}
