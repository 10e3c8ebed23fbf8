//! Statistics over whole runs. The frames of one run are not independent, so they are never the samples.

use std::fmt;

use serde::Serialize;

/// Student's t for a 95% interval, from 1 degree of freedom on.
const T_OF_FEW: [f64; 9] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262];

pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

pub fn geometric_mean(values: impl Iterator<Item = f64>) -> f64 {
    libm::exp(mean(&Vec::from_iter(values.map(libm::log))))
}

/// The sample variance, which is 0 for a single value.
pub fn variance(values: &[f64]) -> f64 {
    let middle = mean(values);
    values.iter().map(|value| (value - middle) * (value - middle)).sum::<f64>() / (values.len() - 1).max(1) as f64
}

/// The standard deviation, as a percentage of the mean.
pub fn deviation_percent(values: &[f64]) -> f64 {
    100.0 * variance(values).sqrt() / mean(values)
}

pub fn least_and_most(values: &[f64]) -> (f64, f64) {
    values.iter().fold((f64::INFINITY, f64::NEG_INFINITY), |(least, most), &value| (least.min(value), most.max(value)))
}

/// Beyond the table, the formula is right to within 0.2%.
fn student_t(degrees: f64) -> f64 {
    let listed = T_OF_FEW.get((degrees as usize).max(1) - 1).copied();
    listed.unwrap_or_else(|| 1.96 + 2.4 / degrees + 3.0 / (degrees * degrees))
}

/// It is said of the second of two things, whose values are times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Faster,
    Slower,
    Same,
}

/// One mean over another, with its 95% interval.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Ratio {
    pub ratio: f64,
    pub low: f64,
    pub high: f64,
}

impl Ratio {
    /// Of runs that were made side by side, so that a drift in the machine's speed cancels out. The interval is as wide
    /// as if its variance were known from only `trusted_pairs`.
    pub fn of_pairs(a: &[f64], b: &[f64], trusted_pairs: usize) -> Self {
        let (ratio, mean_of_b) = (mean(b) / mean(a), mean(b));
        let residuals = Vec::from_iter(a.iter().zip(b).map(|(a, b)| (b - ratio * a) / mean_of_b));
        Self::around(ratio, variance(&residuals) / a.len() as f64, (a.len().min(trusted_pairs) - 1) as f64)
    }

    /// Of runs that were made apart, by Welch's method. A single run is taken to be as noisy as those of the other side.
    /// There is none if both sides have a single run, or a mean is 0.
    pub fn of_samples(a: &[f64], b: &[f64]) -> Option<Self> {
        let (ratio, [count_a, count_b]) = (mean(b) / mean(a), [a, b].map(|side| side.len() as f64));
        let [noise_a, noise_b] = [a, b].map(|side| variance(side) / (mean(side) * mean(side)));
        if !ratio.is_normal() || count_a + count_b < 3.0 {
            return None;
        } else if count_a.min(count_b) < 2.0 {
            let squared_error = (noise_a + noise_b) * (1.0 / count_a + 1.0 / count_b);
            return Some(Self::around(ratio, squared_error, count_a + count_b - 2.0));
        }
        let (part_a, part_b) = (noise_a / count_a, noise_b / count_b);
        let squared_error = part_a + part_b;
        let weight = part_a * part_a / (count_a - 1.0) + part_b * part_b / (count_b - 1.0);
        Some(Self::around(ratio, squared_error, squared_error * squared_error / weight.max(f64::MIN_POSITIVE)))
    }

    /// `squared_error` is that of the ratio's logarithm.
    fn around(ratio: f64, squared_error: f64, degrees: f64) -> Self {
        let factor = libm::exp(student_t(degrees) * squared_error.sqrt());
        Self { ratio, low: ratio / factor, high: ratio * factor }
    }

    /// How far the interval reaches to each side.
    pub fn reach_percent(self) -> f64 {
        100.0 * (self.high / self.ratio - 1.0)
    }

    /// A difference counts if the whole interval lies more than `tolerance_percent` from 1.
    pub fn verdict(self, tolerance_percent: f64) -> Verdict {
        let factor = 1.0 + tolerance_percent / 100.0;
        match self {
            Self { low, .. } if low > factor => Verdict::Slower,
            Self { high, .. } if high < 1.0 / factor => Verdict::Faster,
            _ => Verdict::Same,
        }
    }
}

impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { ratio, low, high } = self;
        write!(f, "{ratio:.3} ({:+.1}%), 95% interval {low:.3} to {high:.3}", 100.0 * (ratio - 1.0))
    }
}
