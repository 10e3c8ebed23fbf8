//! The ways to the benchmark's pages. They show sample figures, since real ones would take minutes and never be the same.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Result;
use serde_json::json;

use super::walks::click_all;
use crate::engine::perf::BenchRunner;
use crate::shell::headless::Headless;

/// Presses `button` on the benchmark's first page, and lets `runs` more scenes end.
pub fn run(shell: &mut Headless, button: &str, runs: u32) -> Result<()> {
    let asked = AtomicU32::new(0);
    shell.app.cx.host.benchmarks = BenchRunner::answering(move |arguments| {
        let number = f64::from(asked.fetch_add(1, Relaxed));
        let mean_ms = arguments[0].len() as f64 * (1.0 + number / 150.0);
        Ok(json!({ "mean_ms": mean_ms, "runs": [{ "mean_ms": mean_ms }], "adapter": "GPU", "software": true }))
    });
    click_all(shell, &["settings", "benchmark"])?;
    shell.click(button)?;
    (0..runs).for_each(|_| shell.frame(Duration::from_secs(6)));
    Ok(())
}
