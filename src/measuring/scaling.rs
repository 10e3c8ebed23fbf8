//! Times one scene over the values of one or two options.

use std::fmt;

use serde::Serialize;

use super::BenchRun;
use super::statistics::{least_and_most, mean};
use crate::base::Problem;

const BAR_WIDTH: f64 = 30.0;

/// An option of `bench`, without its dashes, and the values that it takes.
#[derive(Clone, Serialize)]
pub struct ScaledOption {
    pub option: String,
    pub values: Vec<String>,
}

#[derive(Default, Serialize)]
pub struct ScalingRow {
    /// One for each option.
    pub values: Vec<String>,
    pub mean_ms: Option<f64>,
    pub runs_ms: Vec<f64>,
    /// Why it could not be run, as with a back end that the machine lacks.
    pub error: Option<String>,
    last_run: Option<BenchRun>,
}

impl ScalingRow {
    /// The means of the fastest run and the slowest.
    pub fn range(&self) -> (f64, f64) {
        least_and_most(&self.runs_ms)
    }
}

#[derive(Serialize)]
pub struct Scaling {
    pub over: Vec<ScaledOption>,
    /// The first option's value changes from row to row, and the second's once those have all been.
    pub rows: Vec<ScalingRow>,
}

impl Scaling {
    pub fn new(over: Vec<ScaledOption>) -> Self {
        let combinations = over.iter().fold(vec![Vec::new()], |before: Vec<Vec<String>>, option| {
            let with = |value| before.iter().map(move |values| [&values[..], std::slice::from_ref(value)].concat());
            option.values.iter().flat_map(with).collect()
        });
        Self {
            over,
            rows: combinations.into_iter().map(|values| ScalingRow { values, ..Default::default() }).collect(),
        }
    }

    /// Runs every row once. Rows are repeated by turns, so that a drift in the machine's speed falls on all alike.
    pub fn run_pass(&mut self, mut run: impl FnMut(Vec<String>) -> Result<BenchRun, Problem>) {
        for row in self.rows.iter_mut().filter(|row| row.error.is_none()) {
            let options = self.over.iter().zip(&row.values).map(|(over, value)| format!("--{}={value}", over.option));
            match run(options.collect()) {
                Ok(run) => {
                    row.runs_ms.push(run.mean_ms);
                    (row.mean_ms, row.last_run) = (Some(mean(&row.runs_ms)), Some(run));
                }
                Err(problem) => (row.mean_ms, row.error) = (None, Some(problem.to_string())),
            }
        }
    }

    pub fn slowest_ms(&self) -> f64 {
        self.rows.iter().filter_map(|row| row.mean_ms).fold(0.0, f64::max)
    }

    /// The names of the columns, and each row's cells.
    pub fn table(&self) -> (Vec<&str>, Vec<Vec<String>>) {
        let names =
            self.over.iter().map(|over| &*over.option).chain(["mean, ms", "fastest", "slowest", "fps", "× first"]);
        let first = self.rows.iter().find_map(|row| row.mean_ms).unwrap_or(1.0);
        let cells = self.rows.iter().map(|row| {
            let figures = row.mean_ms.map(|mean| {
                let figures =
                    [(mean, 3), (row.range().0, 3), (row.range().1, 3), (1000.0 / mean, 1), (mean / first, 2)];
                figures.map(|(figure, decimals)| format!("{figure:.decimals$}"))
            });
            [&row.values[..], &figures.unwrap_or_else(|| ["-"; 5].map(String::from))].concat()
        });
        (names.collect(), cells.collect())
    }
}

impl fmt::Display for Scaling {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (names, cells) = self.table();
        names.iter().try_for_each(|name| write!(f, "{name:>11}"))?;
        for (row, cells) in self.rows.iter().zip(cells) {
            writeln!(f)?;
            cells.iter().try_for_each(|cell| write!(f, "{cell:>11}"))?;
            let length = BAR_WIDTH * row.mean_ms.unwrap_or(0.0) / self.slowest_ms();
            write!(f, "  {}", "█".repeat(length.ceil() as usize))?;
        }
        Ok(())
    }
}
