//! The benchmark's screen, with runs that are answered on the spot.

use super::*;
use crate::engine::perf::BenchRunner;

#[test]
fn the_suite_ends_in_a_score_that_can_be_copied_and_a_failure_is_told() {
    let (mut shell, _folder) = shell(WIDE);
    shell.clicks("settings benchmark suite");
    assert!(shell.screen() == "benchmark" && shell.notices().contains("needs the real window"));

    let run = serde_json::json!({ "mean_ms": 10.0, "runs": [{ "mean_ms": 10.0 }] });
    shell.app.cx.host.benchmarks = BenchRunner::answering(move |_| Ok(run.clone()));
    shell.clicks("suite");
    assert_eq!((shell.screen(), shell.app.frame_cap()), ("benchmark-running", Some(4)));
    (0..40).for_each(|_| shell.frame(Duration::from_secs(10)));
    shell.clicks("copy");
    assert_eq!((shell.screen(), shell.app.frame_cap()), ("benchmark-results", None));
    assert!(shell.app.for_shell.text_to_copy.take().unwrap().contains("Score      1000,"));
}
