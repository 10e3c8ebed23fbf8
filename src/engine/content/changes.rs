//! Which files have changed since a user of the stack last looked.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{ContentSource, FileKind, stem};

/// How far one user of the stack has caught up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Revision(pub(super) u64);

/// The names under which a load might now give something else.
#[derive(Debug, Default)]
pub struct ContentChanges(pub(super) BTreeSet<String>);

impl ContentChanges {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    pub fn has_kind(&self, kind: FileKind) -> bool {
        self.names().any(|name| FileKind::of(name) == Some(kind))
    }

    /// Whether the file called `wanted` has changed, under any ending.
    pub fn has_stem(&self, wanted: &str) -> bool {
        self.names().any(|name| stem(name) == wanted)
    }

    pub(super) fn between(old: &[Arc<dyn ContentSource>], new: &[Arc<dyn ContentSource>]) -> Self {
        let paths = |stack: &[Arc<dyn ContentSource>]| Vec::from_iter(stack.iter().map(|source| source.path_of("")));
        let kept = |stack, other| Vec::from_iter(paths(stack).into_iter().filter(|path| paths(other).contains(path)));
        // One source's `post.wgsl` can hide another's `hero/post.wgsl`, so a new order counts for every file.
        let is_reordered = kept(old, new) != kept(new, old);
        let [old, new] = [old, new].map(|stack| {
            let stamps = |source: &Arc<dyn ContentSource>| {
                let path = source.path_of("");
                source.stamps().into_iter().map(move |(name, stamp)| ((name, path.clone()), stamp))
            };
            stack.iter().flat_map(stamps).collect::<BTreeMap<_, _>>()
        });
        let changed = old.keys().chain(new.keys()).filter(|file| is_reordered || old.get(file) != new.get(file));
        Self(changed.map(|(name, _)| name.clone()).collect())
    }
}
