//! Fuzzes the reader that `POPCADE_READER` names. One program serves all, since each would take long to link.

#![no_main]

use std::sync::LazyLock;

static READER: LazyLock<fn(&[u8])> = LazyLock::new(|| {
    // libFuzzer's hook would abort on the panics in other crates that Popcade catches. Any other still aborts.
    drop(std::panic::take_hook());
    let wanted = std::env::var("POPCADE_READER").unwrap_or_default();
    let found = popcade::internals::READERS.iter().find(|(name, _)| *name == wanted);
    found.expect("POPCADE_READER names a reader").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| READER(bytes));
