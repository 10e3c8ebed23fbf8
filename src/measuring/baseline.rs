//! Judges a benchmark against an earlier one's results.

use std::fmt;

use serde::Serialize;

use super::{BenchRun, Ratio, Verdict};
use crate::base::Problem;
use crate::base::text::{SizeLimit, json_problem};

const LIMIT: SizeLimit = SizeLimit::mebibytes("a baseline", 16);
/// A picture of another size or quality is other work too.
const PICTURE: [&str; 2] = ["size", "quality"];

pub struct Baseline(BenchRun);

#[derive(Serialize)]
pub struct BaselineVerdict {
    #[serde(flatten)]
    pub ratio: Ratio,
    pub verdict: Verdict,
    tolerance_percent: f64,
    /// Of the machine and the settings, with the baseline's value first.
    pub differences: Vec<String>,
}

impl Baseline {
    pub fn open(path: &std::path::Path) -> Result<Self, Problem> {
        let json = serde_json::from_str(&LIMIT.read(path)?).map_err(|error| json_problem(&error));
        json.and_then(BenchRun::read).map(Self).map_err(|problem| problem.in_file(path.display()))
    }

    pub fn runs(&self) -> usize {
        self.0.run_means.len()
    }

    /// Fails with the reason if the two cannot be compared.
    pub fn judge(&self, new: &BenchRun, tolerance_percent: f64, is_by_clock: bool) -> Result<BaselineVerdict, String> {
        let Self(old) = self;
        let other_work =
            [old.differences_of_work(new, is_by_clock), old.differences(new, PICTURE.into_iter())].concat();
        if !other_work.is_empty() {
            return Err(format!("this baseline is of another workload: {}", other_work.join(", ")));
        }
        let ratio = Ratio::of_samples(&old.run_means, &new.run_means)
            .ok_or("one run against one tells nothing of the noise; give --runs 2 or more")?;
        let verdict = ratio.verdict(tolerance_percent);
        Ok(BaselineVerdict { ratio, verdict, tolerance_percent, differences: old.differences_of_setup(new) })
    }
}

impl fmt::Display for BaselineVerdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let verdict = match self.verdict {
            Verdict::Faster => "faster than the baseline by over",
            Verdict::Slower => "slower than the baseline by over",
            Verdict::Same => "not shown to differ from the baseline by over",
        };
        write!(f, "{verdict} {}%: {}", self.tolerance_percent, self.ratio)
    }
}
