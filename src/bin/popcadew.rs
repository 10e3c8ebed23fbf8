//! Popcade with no console, for a double click on Windows. It is named as `pythonw` and `javaw` are.

#![windows_subsystem = "windows"]

use std::process::ExitCode;

#[cfg(windows)]
fn main() -> ExitCode {
    popcade::run()
}

/// Other systems have only one kind of program, so this hands over to its neighbour and is no second copy.
#[cfg(unix)]
fn main() -> ExitCode {
    use std::os::unix::process::CommandExt;
    use std::{env, process::Command};

    let popcade = env::current_exe().unwrap_or_default().with_file_name("popcade");
    eprintln!("{}: {}", popcade.display(), Command::new(&popcade).args(env::args_os().skip(1)).exec());
    ExitCode::FAILURE
}
