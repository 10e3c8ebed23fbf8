//! A thread that refreshes the mod library when files change.
//!
//! It watches folders, since an editor that saves by renaming leaves a watched file behind, and it waits until they
//! are still, since one that saves by truncating leaves the file empty for a moment.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use notify::event::{AccessKind, AccessMode};
use notify::{Config, Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::ModLibrary;
use super::folder::stamp;
use super::layout::is_junk;
use crate::engine::content::built_in::ROOTS;

const DEBOUNCE: Duration = Duration::from_millis(60);
/// A file that is written without end must not hold up the others.
const LONGEST_WAIT: Duration = Duration::from_millis(300);
/// How often files are polled where the system cannot watch, as when it has run out of watches.
const POLL_INTERVAL: Duration = Duration::from_millis(250);

enum WatchMessage {
    Changed(Vec<PathBuf>),
    Stop,
}

/// A handle on the watching thread, which runs until it is dropped.
pub struct ModWatcher(Sender<WatchMessage>);

impl ModWatcher {
    /// `levels` are files and folders outside the stack, from which rounds are played.
    pub fn start(library: ModLibrary, levels: Vec<PathBuf>) -> std::io::Result<Self> {
        let (sender, messages) = channel();
        let events = sender.clone();
        let pass_on = move |event: notify::Result<Event>| {
            // Reading a file is an event too, and a reload must not set off the next.
            let closed = EventKind::Access(AccessKind::Close(AccessMode::Write));
            if let Some(event) = event.ok().filter(|event| !event.kind.is_access() || event.kind == closed) {
                let _ = events.send(WatchMessage::Changed(event.paths));
            }
        };
        let watcher = RecommendedWatcher::new(pass_on, Config::default().with_follow_symlinks(false)).ok();
        let mut watch = WatchThread {
            library,
            levels,
            levels_stamp: 0,
            watcher,
            places: BTreeSet::new(),
            watched: BTreeSet::new(),
        };
        watch.levels_stamp = watch.stamp_levels();
        let is_watching = watch.follow_places();
        thread::Builder::new().name("watcher".into()).spawn(move || watch.run(&messages, is_watching))?;
        Ok(Self(sender))
    }
}

impl Drop for ModWatcher {
    fn drop(&mut self) {
        let _ = self.0.send(WatchMessage::Stop);
    }
}

struct WatchThread {
    library: ModLibrary,
    levels: Vec<PathBuf>,
    levels_stamp: u64,
    watcher: Option<RecommendedWatcher>,
    /// The files and folders whose events matter.
    places: BTreeSet<PathBuf>,
    /// Each folder, whether all below it is watched too, and when it was made.
    watched: BTreeSet<(PathBuf, bool, Option<std::time::SystemTime>)>,
}

impl WatchThread {
    fn run(mut self, messages: &Receiver<WatchMessage>, mut is_watching: bool) -> Option<()> {
        // Something may have changed between the library's first look and the first watch.
        loop {
            self.library.refresh();
            let stamp = self.stamp_levels();
            if std::mem::replace(&mut self.levels_stamp, stamp) != stamp {
                self.library.content().touch("levels/own.toml");
            }
            let watched = self.watched.clone();
            is_watching &= self.follow_places();
            if watched != self.watched {
                continue;
            }
            self.await_change(messages, if is_watching { Duration::MAX } else { POLL_INTERVAL })?;
            let first = Instant::now();
            while first.elapsed() < LONGEST_WAIT && self.await_change(messages, DEBOUNCE)? {}
        }
    }

    /// Waits for a change. Says whether one came in time, or gives none once the watcher has been dropped.
    fn await_change(&self, messages: &Receiver<WatchMessage>, timeout: Duration) -> Option<bool> {
        let start = Instant::now();
        loop {
            match messages.recv_timeout(timeout.saturating_sub(start.elapsed())) {
                // An event with no path says that some were lost.
                Ok(WatchMessage::Changed(paths)) if paths.is_empty() || paths.iter().any(|path| self.matters(path)) => {
                    return Some(true);
                }
                Ok(WatchMessage::Changed(_)) => {}
                Err(RecvTimeoutError::Timeout) => return Some(false),
                Ok(WatchMessage::Stop) | Err(RecvTimeoutError::Disconnected) => return None,
            }
        }
    }

    fn matters(&self, path: &Path) -> bool {
        let mut inner = self.places.iter().filter_map(|place| path.strip_prefix(place).ok());
        inner.any(|inner| !inner.iter().any(|part| is_junk(&part.to_string_lossy())))
    }

    /// Watches each place, and the folder that it lies in, where it may be replaced whole. Says whether it could.
    fn follow_places(&mut self) -> bool {
        let places = self.library.locations();
        let checkout = places.checkout.iter().flat_map(|checkout| ROOTS.map(|root| checkout.join(root)));
        let mods = self.library.mods().iter().map(|listed| listed.path.clone()).collect::<Vec<_>>();
        let all = mods.into_iter().chain(places.installed.clone()).chain(checkout).chain(self.levels.clone());
        self.places = all.flat_map(|path| [path.canonicalize().ok(), with_parent_resolved(&path)]).flatten().collect();

        let is_inner = |path: &Path| self.places.iter().any(|outer| path != outer && path.starts_with(outer));
        let outermost = self.places.iter().filter(|place| !is_inner(place));
        let wanted = outermost.flat_map(|place| [(Some(&**place), true), (place.parent(), false)]);
        let wanted = wanted.filter_map(|(folder, is_deep)| {
            let found = folder?.symlink_metadata().ok().filter(fs::Metadata::is_dir)?;
            Some((folder?.to_owned(), is_deep, found.created().ok()))
        });
        let wanted: BTreeSet<_> = wanted.collect();
        let Some(watcher) = &mut self.watcher else { return false };
        let before = std::mem::replace(&mut self.watched, wanted);
        before.difference(&self.watched).for_each(|(folder, ..)| drop(watcher.unwatch(folder)));
        let mode = |is_deep| if is_deep { RecursiveMode::Recursive } else { RecursiveMode::NonRecursive };
        self.watched.difference(&before).all(|(folder, is_deep, _)| watcher.watch(folder, mode(*is_deep)).is_ok())
    }

    fn stamp_levels(&self) -> u64 {
        self.levels.iter().fold(0, |sum, path| sum.wrapping_add(stamp_below(path, 2)))
    }
}

/// Where `path` itself lies, even if it is a link or is missing.
fn with_parent_resolved(path: &Path) -> Option<PathBuf> {
    let whole = std::path::absolute(path).ok()?;
    Some(whole.parent()?.canonicalize().ok()?.join(whole.file_name()?))
}

fn stamp_below(path: &Path, depth: usize) -> u64 {
    match fs::read_dir(path) {
        Ok(entries) if depth > 0 => {
            entries.flatten().fold(0, |sum, entry| sum.wrapping_add(stamp_below(&entry.path(), depth - 1)))
        }
        _ => path.metadata().map_or(0, |file| stamp(&file)),
    }
}
