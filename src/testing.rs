//! What tests in several rooms share.

use std::path::Path;

use glam::UVec2;
use proptest::test_runner::{Config, RngSeed};
use tempfile::TempDir;

use crate::app::headless::Headless;
use crate::content::Content;
use crate::profile::DataDir;

/// Property tests run the same cases everywhere, so a failure can always be repeated.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

/// The application at its front door, with an empty data folder that lasts as long as the second value.
pub fn shell(size: UVec2) -> (Headless, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (shell_in(folder.path(), size), folder)
}

pub fn shell_in(folder: &Path, size: UVec2) -> Headless {
    let mut shell = Headless::new(Content::built_in(), DataDir::at(folder.to_owned()), size);
    shell.settle();
    shell
}
