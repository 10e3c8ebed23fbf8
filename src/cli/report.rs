//! `popcade report`.

use std::path::PathBuf;

use anyhow::Result;

use super::{print, refuse_overwriting};
use crate::perf::report::{LIMIT, Run, page};
use crate::problem::Problem;
use crate::profile::write_atomically;

#[derive(clap::Args)]
pub struct Args {
    /// A frame log of Popcade's or MangoHud's, and perhaps another to compare it with
    #[arg(required = true, num_args = 1..=2, value_name = "LOG.csv")]
    logs: Vec<PathBuf>,
    /// The page to write
    #[arg(long, value_name = "FILE.html")]
    out: PathBuf,
}

pub fn run(Args { logs, out }: &Args) -> Result<()> {
    refuse_overwriting([("--out", Some(out))], logs)?;
    let are_namesakes = matches!(&logs[..], [first, second] if first.file_name() == second.file_name());
    let runs = logs.iter().map(|path| {
        let name = path.file_name().filter(|_| !are_namesakes).unwrap_or(path.as_os_str());
        Run::read(&name.to_string_lossy(), &LIMIT.read(path)?).map_err(|problem| problem.in_file(path.display()))
    });
    let page = page(&runs.collect::<Result<Vec<_>, _>>()?);
    write_atomically(out, page.as_bytes()).map_err(|error| Problem::unwritable(out, error))?;
    print(out.display())
}
