//! Every shader, picture, sound and level, found by name in one stack of sources.

pub mod built_in;
mod changes;
mod kind;
mod shader_inputs;
mod source;
#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use changes::{ContentChanges, Revision};
pub use kind::{FileKind, stem};
pub use shader_inputs::{Channel, ChannelSource, ChosenValues, ModValue, ShaderInputs, ValueKind};
pub use source::{Bytes, ContentSource, FrameStrip};

use crate::base::Problem;

/// A larger file is not worth holding twice, and when it breaks the one below it is used.
const MAX_REMEMBERED_BYTES: usize = 16 << 20;

/// A file that a load has come upon.
pub struct FoundFile<'a> {
    pub name: &'a str,
    pub source: &'a dyn ContentSource,
}

impl FoundFile<'_> {
    pub fn path(&self) -> String {
        self.source.path_of(self.name)
    }
}

/// The stack of sources. Clones are cheap and are all one stack, so any thread can load from it or change it.
#[derive(Clone, Default)]
pub struct Content(Arc<Mutex<StackState>>);

/// The stack's shared state, whose lock is never held while a file is read.
#[derive(Default)]
struct StackState {
    /// The sources, topmost first, without the built-in files.
    sources: Arc<[Arc<dyn ContentSource>]>,
    revision: u64,
    changed_at: HashMap<String, u64>,
    /// The last version of each file that loaded, by its name and path.
    last_good: HashMap<(String, String), Vec<u8>>,
    problems: Vec<Problem>,
}

impl Content {
    pub fn built_in() -> Self {
        Self::default()
    }

    /// `sources`, topmost first, over the built-in files.
    #[cfg(test)]
    pub fn stacked(sources: Vec<Arc<dyn ContentSource>>) -> Self {
        Self(Arc::new(Mutex::new(StackState { sources: sources.into(), ..StackState::default() })))
    }

    /// Puts other sources over the built-in files. What has been loaded stays until its user asks for the changes.
    pub fn restack(&self, sources: Vec<Arc<dyn ContentSource>>) {
        let old = self.state().sources.clone();
        let changes = ContentChanges::between(&old, &sources);
        let mut state = self.state();
        state.last_good.retain(|(name, path), _| sources.iter().any(|s| s.has(name) && s.path_of(name) == *path));
        state.sources = sources.into();
        state.note(changes.0);
    }

    /// Says that a file which is read by its path has changed, under the name that it would have in the stack.
    pub fn touch(&self, name: &str) {
        self.state().note(BTreeSet::from([name.to_owned()]));
    }

    pub fn revision(&self) -> Revision {
        Revision(self.state().revision)
    }

    /// Gives what has changed since `seen`, and brings `seen` up to date. It allocates only if there is something to
    /// say.
    pub fn changes(&self, seen: &mut Revision) -> Option<ContentChanges> {
        let state = self.state();
        let since = std::mem::replace(&mut seen.0, state.revision);
        let names = state.changed_at.iter().filter(|(_, at)| **at > since).map(|(name, _)| name.clone());
        (since != state.revision).then(|| ContentChanges(names.collect()))
    }

    pub fn has(&self, names: &[impl AsRef<str>]) -> bool {
        self.sources().iter().any(|source| names.iter().any(|name| source.has(name.as_ref())))
    }

    /// The first file that `parse` accepts, trying each of `names` in a source before the source below.
    ///
    /// A broken file costs only itself: it is reported, and its last good version is used, or else the search goes on.
    pub fn load<T>(
        &self,
        names: &[impl AsRef<str>],
        mut parse: impl FnMut(&FoundFile, Bytes) -> Result<T, Problem>,
    ) -> Option<T> {
        let (sources, names) = (self.sources(), Vec::from_iter(names.iter().map(AsRef::as_ref)));
        let files = sources.iter().flat_map(|source| names.iter().map(|name| FoundFile { name, source: &**source }));
        let mut files = files.filter(|file| file.source.has(file.name)).peekable();
        if files.peek().is_none() {
            self.report(Problem::new("there is no such file").in_file(names.join(" or ")));
        }
        files.find_map(|file| self.load_found(&file, &mut parse))
    }

    /// Like [`Self::load`], for a file that mods add to: one from every source that has it, from the bottom up.
    pub fn load_each<T>(
        &self,
        names: &[impl AsRef<str>],
        mut parse: impl FnMut(&FoundFile, Bytes) -> Result<T, Problem>,
    ) -> Vec<T> {
        let first_of = |source: &Arc<dyn ContentSource>| {
            let mut names = names.iter().map(AsRef::as_ref).filter(|name| source.has(name));
            names.find_map(|name| self.load_found(&FoundFile { name, source: &**source }, &mut parse))
        };
        self.sources().iter().rev().filter_map(first_of).collect()
    }

    /// Every wanted file of every source but the built-in one, from the bottom up.
    pub fn load_all_of_mods<T>(
        &self,
        is_wanted: impl Fn(&str) -> bool,
        mut parse: impl FnMut(&FoundFile, Bytes) -> Result<T, Problem>,
    ) -> Vec<T> {
        let (sources, mut loaded) = (self.state().sources.clone(), Vec::new());
        for source in sources.iter().rev() {
            for (name, _) in source.stamps().iter().filter(|(name, _)| is_wanted(name)) {
                loaded.extend(self.load_found(&FoundFile { name, source: &**source }, &mut parse));
            }
        }
        loaded
    }

    pub fn names_in_mods(&self) -> Vec<String> {
        let sources = self.state().sources.clone();
        sources.iter().flat_map(|source| source.stamps()).map(|(name, _)| name).collect()
    }

    /// Whether a mod has a file under any of `names` that is more than a copy of the built-in one.
    pub fn is_replaced(&self, names: &[impl AsRef<str>]) -> bool {
        let differs = |source: &dyn ContentSource, name: &str| {
            built_in::FILES.get(name).is_none_or(|usual| source.read(name).is_ok_and(|bytes| *bytes != **usual))
        };
        let (sources, names) = (self.state().sources.clone(), names.iter().map(AsRef::as_ref));
        sources.iter().any(|source| names.clone().any(|name| source.has(name) && differs(&**source, name)))
    }

    /// Like [`Self::load`], for one file of one source.
    pub fn load_found<T>(
        &self,
        file: &FoundFile,
        parse: &mut impl FnMut(&FoundFile, Bytes) -> Result<T, Problem>,
    ) -> Option<T> {
        let key = (file.name.to_owned(), file.path());
        let attempt = file.source.read(file.name).and_then(|bytes| {
            let can_break = matches!(bytes, Bytes::Owned(_)) && bytes.len() <= MAX_REMEMBERED_BYTES;
            let copy = can_break.then(|| bytes.to_vec());
            Ok((parse(file, bytes)?, copy))
        });
        match attempt {
            Ok((value, copy)) => {
                self.state().last_good.extend(copy.map(|copy| (key, copy)));
                Some(value)
            }
            Err(problem) => {
                self.report(problem.in_file(&key.1));
                let last_good = self.state().last_good.get(&key).cloned();
                parse(file, last_good?.into()).ok()
            }
        }
    }

    /// The names below `folder` in any source, sorted.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let is_below = |name: &String| name.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/'));
        let names = self.sources().into_iter().flat_map(|source| source.stamps()).map(|(name, _)| name);
        Vec::from_iter(names.filter(is_below).collect::<BTreeSet<_>>())
    }

    /// Keeps a problem for [`Self::take_problems`], which is how it reaches the user.
    pub fn report(&self, problem: Problem) {
        let problems = &mut self.state().problems;
        if !problems.contains(&problem) {
            problems.push(problem);
        }
    }

    pub fn take_problems(&self) -> Vec<Problem> {
        std::mem::take(&mut self.state().problems)
    }

    fn sources(&self) -> Vec<Arc<dyn ContentSource>> {
        self.state().sources.iter().cloned().chain([Arc::new(built_in::BuiltIn) as _]).collect()
    }

    fn state(&self) -> MutexGuard<'_, StackState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl StackState {
    fn note(&mut self, names: BTreeSet<String>) {
        self.revision += u64::from(!names.is_empty());
        self.changed_at.extend(names.into_iter().map(|name| (name, self.revision)));
    }
}
