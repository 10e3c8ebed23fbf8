//! Panic handling: a panic on any thread is logged at once, and kept for the code that can still save the round.

use std::backtrace::Backtrace;
use std::cell::Cell;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;
use std::{env, process, thread};

use crate::base::text::utc;

/// A background panic that comes with every frame must not fill the disk.
const MAX_LOGGED: u32 = 10;

static UNREPORTED: Mutex<Option<Crash>> = Mutex::new(None);

thread_local! {
    static IS_EXPECTED: Cell<bool> = const { Cell::new(false) };
}

#[derive(Debug, Default)]
pub struct Crash {
    cause: String,
    /// The path of the crash log, or none if no folder could be written.
    pub log: Option<PathBuf>,
    has_replay: bool,
}

impl Crash {
    pub fn with_replay(self, has_replay: bool) -> Self {
        Self { has_replay, ..self }
    }
}

impl fmt::Display for Crash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Popcade has met a fault of its own ({:.200}).", self.cause)?;
        match (&self.log, self.has_replay) {
            (Some(log), true) => write!(f, " The log is {}, and the round's replay lies beside it", log.display()),
            (Some(log), false) => write!(f, " The log is {}", log.display()),
            (None, _) => write!(f, " No log could be written"),
        }
    }
}

impl std::error::Error for Crash {}

/// From now on, panics are logged in `folder`, or failing that among the system's temporary files.
pub fn log_panics(folder: Option<PathBuf>) {
    let count = AtomicU32::new(0);
    panic::set_hook(Box::new(move |panic| {
        if IS_EXPECTED.get() {
            return;
        }
        // The usual hook would print the message unescaped, and it may quote a user's text.
        tracing::error!("thread `{}` {panic}", thread::current().name().unwrap_or("?"));
        let cause = panic.payload().downcast_ref::<String>().map(String::as_str);
        let cause = cause.or(panic.payload().downcast_ref().copied()).unwrap_or_default().to_owned();
        let (now, number) =
            (SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default(), count.fetch_add(1, Ordering::Relaxed));
        let name =
            format!("crash-{}-{}-{number}.log", utc(now.as_secs() as i64).strftime("%Y%m%d-%H%M%S"), process::id());
        let paths = folder.clone().into_iter().chain([env::temp_dir()]).map(|folder| folder.join(&name));
        let is_wanted = number < MAX_LOGGED || thread::current().name() == Some("main");
        let log = paths.take_while(|_| is_wanted).find(|path| write_log(path, panic).is_ok());
        *UNREPORTED.lock().unwrap_or_else(PoisonError::into_inner) = Some(Crash { cause, log, has_replay: false });
    }));
}

fn write_log(path: &Path, panic: &impl fmt::Display) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut file = File::create_new(path)?;
    writeln!(file, "Popcade {} on {} {}", env!("CARGO_PKG_VERSION"), env::consts::OS, env::consts::ARCH)?;
    writeln!(file, "Arguments: {:?}", Vec::from_iter(env::args_os().skip(1)))?;
    writeln!(file, "Thread `{}` {panic}\n\n{}", thread::current().name().unwrap_or("?"), Backtrace::force_capture())
}

/// The last panic, unless it has been taken.
pub fn take_unreported() -> Option<Crash> {
    UNREPORTED.lock().unwrap_or_else(PoisonError::into_inner).take()
}

/// Runs `call`, and gives none if it panics. The panic is logged, and kept for [`take_unreported`].
pub fn catch_panic<T>(call: impl FnOnce() -> T) -> Option<T> {
    panic::catch_unwind(AssertUnwindSafe(call)).ok()
}

/// Runs another crate's code that is known to panic on some input. Such a panic is not ours, so it leaves no log.
pub fn catch_expected_panic<T>(call: impl FnOnce() -> T) -> Option<T> {
    let was_expected = IS_EXPECTED.replace(true);
    let answer = catch_panic(call);
    IS_EXPECTED.set(was_expected);
    answer
}
