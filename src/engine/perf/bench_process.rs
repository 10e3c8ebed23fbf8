//! Runs `popcade bench` as a process of its own, so that no run inherits another's threads, caches or device.

use std::io::Read;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use serde_json::Value;

use crate::base::{Problem, text};

const POLL_INTERVAL: Duration = Duration::from_millis(50);

type RunBench = dyn Fn(&[String], &AtomicBool) -> Result<Value, Problem> + Send + Sync;

/// Takes the arguments of `bench`, and gives what `--json` prints.
#[derive(Clone)]
pub struct BenchRunner(Arc<RunBench>);

impl BenchRunner {
    /// A runner that gets its answers in some other way than from a process.
    pub fn answering(answer: impl Fn(&[String]) -> Result<Value, Problem> + Send + Sync + 'static) -> Self {
        Self(Arc::new(move |arguments, _| answer(arguments)))
    }

    /// Without a `program`, it is this one that runs.
    pub fn of_program(program: Option<PathBuf>) -> Self {
        Self(Arc::new(move |arguments, is_cancelled| {
            let program = program.clone().map_or_else(std::env::current_exe, Ok).map_err(Problem::new)?;
            run(Command::new(&program).arg("bench").args(arguments).arg("--json"), is_cancelled).map_err(|cause| {
                Problem::new(format!("`{} bench {}`: {cause}", program.display(), arguments.join(" ")))
            })
        }))
    }

    /// A runner that gives every run these options too.
    pub fn with_options(self, options: Vec<String>) -> Self {
        Self(Arc::new(move |arguments, is_cancelled| self.run_until(&[arguments, &options].concat(), is_cancelled)))
    }

    pub fn run(&self, arguments: &[String]) -> Result<Value, Problem> {
        self.run_until(arguments, &AtomicBool::new(false))
    }

    /// Ends the run early, with an error, once `is_cancelled` is set.
    pub fn run_until(&self, arguments: &[String], is_cancelled: &AtomicBool) -> Result<Value, Problem> {
        self.0(arguments, is_cancelled)
    }
}

fn run(command: &mut Command, is_cancelled: &AtomicBool) -> anyhow::Result<Value> {
    let mut child = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let (printed, said) = (child.stdout.take(), child.stderr.take());
    thread::scope(|scope| {
        // Both are read as they come, or a full pipe would hold the run up.
        let (printed, said) = (scope.spawn(|| read_all(printed)), scope.spawn(|| read_all(said)));
        while !printed.is_finished() && !is_cancelled.load(Relaxed) {
            thread::sleep(POLL_INTERVAL);
        }
        if is_cancelled.load(Relaxed) {
            child.kill()?;
        }
        let (status, [printed, said]) =
            (child.wait()?, [printed, said].map(|reader| reader.join().unwrap_or_default()));
        let cause = if said.is_empty() { status.to_string() } else { said.replace("popcade: ", "") };
        anyhow::ensure!(status.success(), cause);
        serde_json::from_str(&printed).map_err(|_| anyhow::anyhow!("it has printed no results"))
    })
}

fn read_all(pipe: Option<impl Read>) -> String {
    let mut bytes = Vec::new();
    // What was read before a failure is all that there is.
    let _ = pipe.map(|mut pipe| pipe.read_to_end(&mut bytes));
    text::decode(&bytes).trim().to_owned()
}
