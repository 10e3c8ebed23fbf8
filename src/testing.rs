//! What tests in several rooms share.

use proptest::test_runner::{Config, RngSeed};

/// Property tests run the same cases everywhere, so a failure can always be repeated.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}
