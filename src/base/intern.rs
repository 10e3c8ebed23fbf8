//! Names from files, for the parts of the engine that keep names for as long as the program runs.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

/// Each different name is stored once, however often its file is read again.
pub fn intern(name: &str) -> &'static str {
    static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    let name = names.get(name).copied().unwrap_or_else(|| name.to_owned().leak());
    names.insert(name);
    name
}
