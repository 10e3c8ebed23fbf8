use std::time::Duration;

use serde_json::{Value, json};

use super::baseline::Baseline;
use super::comparison::compare;
use super::scaling::{ScaledOption, Scaling};
use super::stress::StressResults;
use super::suite::{Suite, SuiteWarning};
use super::*;
use crate::base::{Problem, Rng};

fn results(means: &[f64], changes: Value) -> Value {
    let runs = Vec::from_iter(means.iter().map(|mean| json!({ "mean_ms": mean })));
    let mut json =
        json!({ "scene": "circles", "round": null, "count": 10, "checksum": "1", "size": "8x8", "threads": 1 });
    (json["mean_ms"], json["runs"]) = (statistics::mean(means).into(), runs.into());
    json.as_object_mut().unwrap().extend(changes.as_object().cloned().unwrap_or_default());
    json
}

fn run_of(mean_ms: f64) -> BenchRun {
    BenchRun::read(results(&[mean_ms], Value::Null)).unwrap()
}

/// The verdicts of 1,000 comparisons, on a machine that drifts, has 5% of noise, and now and then stalls a run.
fn verdicts(slowdown: f64) -> Vec<Verdict> {
    let verdict = |seed| {
        let (mut rng, mut drift, mut pairs) = (Rng::new(seed, "machine", 0), 1.0, 0);
        let run = |side: usize| {
            drift *= rng.between(0.99, 1.012);
            let noise: f32 = (0..3).map(|_| rng.between(-0.05, 0.05)).sum();
            let stall = if rng.below(30) == 0 { 1.25 } else { 1.0 };
            Ok(run_of(f64::from(10.0 * drift * (1.0 + noise) * stall) * [1.0, slowdown][side]))
        };
        let has_time = |_| {
            pairs += 2;
            pairs < 30
        };
        compare(3.0, false, run, has_time).unwrap().verdict
    };
    (0..1000).map(verdict).collect()
}

#[test]
fn a_thing_seldom_differs_from_itself_and_a_tenth_is_found() {
    let count = |slowdown, wanted| verdicts(slowdown).into_iter().filter(|&verdict| verdict == wanted).count();
    let found = [count(1.0, Verdict::Same), count(1.1, Verdict::Slower), count(0.9, Verdict::Faster)];
    assert!(found[0] >= 950 && found[1] >= 900 && found[2] >= 900, "{found:?}");
}

#[test]
fn intervals_agree_with_welchs_test_and_a_single_run_borrows_the_noise() {
    let Ratio { ratio, low, high } = Ratio::of_samples(&[9.0, 10.0, 11.0], &[18.0, 20.0, 22.0, 20.0]).unwrap();
    // The squared error is 0.01 / 3 + 0.00667 / 4, with 3.9 degrees of freedom, which count as 3.
    assert_eq!([ratio, low, high].map(|value| (value * 1000.0).round()), [2000.0, 1597.0, 2505.0]);
    assert_eq!(Ratio::of_samples(&[10.0], &[11.0, 12.0, 13.0]).unwrap().verdict(0.0), Verdict::Same);
    assert!(Ratio::of_samples(&[10.0], &[20.0]).is_none() && Ratio::of_samples(&[0.0; 2], &[1.0; 2]).is_none());
}

#[test]
fn a_baseline_fails_only_what_is_slower_beyond_noise_and_tolerance_and_refuses_other_work() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, results(&[9.9, 10.0, 10.1], Value::Null).to_string()).unwrap();
    let baseline = Baseline::open(file.path()).unwrap();
    let judge = |means: &[f64], changes| {
        baseline.judge(&BenchRun::read(results(means, changes)).unwrap(), 5.0, false).map(|judged| judged.verdict)
    };
    assert_eq!(judge(&[11.4, 11.5, 11.6], json!({ "threads": 2 })), Ok(Verdict::Slower));
    assert_eq!(judge(&[10.3, 10.4, 10.5], Value::Null), Ok(Verdict::Same));
    assert_eq!(judge(&[9.0, 11.5, 14.0], Value::Null), Ok(Verdict::Same));
    for (name, value) in [("count", json!(11)), ("checksum", json!("2")), ("size", json!("9x9"))] {
        assert!(judge(&[10.0; 2], json!({ name: value })).unwrap_err().contains(&format!("workload: {name} ")));
    }
}

#[test]
fn the_suite_fills_its_time_with_whole_passes_and_one_slow_pass_warns_but_does_not_count() {
    let results_of = |seconds_a_run: u32| {
        let (mut suite, mut runs) = (Suite::new(false), 0);
        while let Some(arguments) = suite.next_run(Duration::from_secs(1) * seconds_a_run * runs) {
            let usual = if arguments.contains(&"million".to_owned()) { 80.0 } else { 10.0 };
            suite.record(run_of(if runs < 9 { 2.0 * usual } else { usual }));
            runs += 1;
        }
        suite.results()
    };
    let (fast, slow) = (results_of(2), results_of(30));
    assert_eq!([fast.spread.passes, slow.spread.passes], [11, 3]);
    assert_eq!(
        [slow.score, slow.parts.games, slow.parts.million, slow.spread.min].map(f64::round),
        [500.0, 1e3, 125.0, 250.0]
    );
    assert_eq!(slow.warnings, [SuiteWarning::Noisy]);
}

#[test]
fn steadiness_is_the_slowest_loop_against_the_fastest() {
    let mut stress = StressResults::default();
    [10.0, 12.5, 11.0].into_iter().for_each(|mean| stress.record(&run_of(mean)));
    assert_eq!((stress.steadiness_percent, stress.is_steady), (80.0, false));
}

#[test]
fn scaling_runs_every_combination_and_goes_on_past_one_that_fails() {
    let over =
        |option: &str, values: [&str; 2]| ScaledOption { option: option.into(), values: values.map(Into::into).into() };
    let mut scaling = Scaling::new(vec![over("count", ["1", "3"]), over("backend", ["gl", "metal"])]);
    for pass in [1.0, 3.0] {
        scaling.run_pass(|options| match (&*options[0], &*options[1]) {
            (_, "--backend=metal") => Err(Problem::new("none")),
            (count, _) => Ok(run_of(pass * if count == "--count=1" { 1.0 } else { 3.0 })),
        });
    }
    let rows = Vec::from_iter(scaling.table().1.into_iter().map(|cells| cells.join(" ")));
    assert_eq!(rows[1..3], ["3 gl 6.000 3.000 9.000 166.7 3.00", "1 metal - - - - -"]);
}
