//! `popcade check`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use serde_json::{Value, json};

use super::{print, print_json, progress_bar};
use crate::authoring::check::{self, CheckedFile};
use crate::base::Problem;

#[derive(clap::Args)]
pub struct CheckArgs {
    /// Levels, sounds, images, shaders, mods, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &CheckArgs) -> Result<()> {
    let checked =
        Vec::from_iter(progress_bar(args.paths.len()).wrap_iter(args.paths.iter()).flat_map(|path| check::path(path)));
    if args.json {
        print_json(&Vec::from_iter(checked.iter().map(as_json)))?;
    }
    for file in checked.iter().filter(|_| !args.json) {
        file.problems().flat_map(lines_of).try_for_each(print)?;
        if file.outcome.is_ok() {
            print(format_args!("{}: ok", file.path))?;
        }
    }
    require_sound(&checked)
}

/// A problem, and then the line that it quotes with a mark under the fault.
pub fn lines_of((problem, is_error): (&Problem, bool)) -> impl Iterator<Item = String> {
    let message = Problem { message: format!("{}: {}", severity(is_error), problem.message), ..problem.clone() };
    let quotation = problem.quotation().map(|(line, before)| [format!("    {line}"), format!("    {:before$}^", "")]);
    [message.to_string()].into_iter().chain(quotation.into_iter().flatten())
}

pub fn require_sound(checked: &[CheckedFile]) -> Result<()> {
    match checked.iter().filter(|file| file.outcome.is_err()).count() {
        0 => Ok(()),
        failed => bail!("{failed} of {} failed the check", checked.len()),
    }
}

fn severity(is_error: bool) -> &'static str {
    if is_error { "error" } else { "warning" }
}

fn as_json(file: &CheckedFile) -> Value {
    let problems = file.problems().map(|(problem, is_error)| {
        let mut finding = json!({ "severity": severity(is_error), "message": problem.message });
        for (key, place) in [("line", problem.line), ("column", problem.column)] {
            place.into_iter().for_each(|place| finding[key] = place.into());
        }
        problem.quotation().into_iter().for_each(|(line, _)| finding["source"] = line.into());
        // A shader's fault may lie in a file that it includes.
        problem.file.iter().filter(|own| **own != file.path).for_each(|own| finding["path"] = own.as_str().into());
        finding
    });
    let mut object = json!({ "path": file.path, "kind": file.kind, "ok": file.outcome.is_ok(), "problems": Vec::from_iter(problems) });
    if let Value::Object(measures) = json!(file.outcome.as_ref().ok()) {
        measures.into_iter().for_each(|(key, value)| object[key] = value);
    }
    object
}
