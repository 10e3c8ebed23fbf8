//! An output that is named once and written many times, as `FILE`, `FILE-2`, `FILE-3` and so on.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::{Output, OutputKind, Outputs, RefusedOutput, length_of};
use crate::base::Problem;
use crate::base::text::say;

/// Clones are all one series.
#[derive(Clone)]
pub struct OutputSeries(Arc<Mutex<Numbering>>);

struct Numbering {
    outputs: Outputs,
    option: &'static str,
    kind: OutputKind,
    first: Output,
    last_number: u32,
}

impl Outputs {
    /// Claims a series. Call it after the command's other claims, so that no later file of the series is one of them.
    pub fn claim_series(mut self, option: &'static str, path: &Path, kind: OutputKind) -> anyhow::Result<OutputSeries> {
        let first = self.claim(option, path, kind)?;
        Ok(OutputSeries(Arc::new(Mutex::new(Numbering { outputs: self, option, kind, first, last_number: 0 }))))
    }
}

impl OutputSeries {
    /// The user named no numbered file, so one that exists is passed over. `--force` replaces one of the same kind.
    pub fn claim_next(&self) -> Result<Output, Problem> {
        let mut numbering = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let Numbering { outputs, option, kind, first, last_number } = &mut *numbering;
        *last_number += 1;
        if *last_number == 1 || first.file().is_none() {
            return Ok(first.clone());
        }
        let usual_number = *last_number;
        loop {
            let path = numbered(first.path(), *last_number);
            let is_free = match length_of(&path) {
                Some(length) => length == 0 || (outputs.force && kind.is_kind_of(&path).unwrap_or(false)),
                None => !path.exists(),
            };
            match is_free.then(|| outputs.claim(option, &path, *kind)) {
                Some(Ok(output)) => {
                    if *last_number != usual_number {
                        let taken = numbered(first.path(), usual_number);
                        say(format_args!("{} is taken, so {option} writes {}", taken.display(), path.display()));
                    }
                    return Ok(output);
                }
                Some(Err(error)) if !error.is::<RefusedOutput>() => return Err(Problem::new(error)),
                _ => *last_number += 1,
            }
        }
    }
}

fn numbered(path: &Path, number: u32) -> PathBuf {
    let mut file = path.file_stem().unwrap_or_default().to_owned();
    file.push(format!("-{number}"));
    if let Some(ending) = path.extension() {
        file.push(".");
        file.push(ending);
    }
    path.with_file_name(file)
}
