//! Tests of the built program, from outside. They share one binary, since each would take long to link.

mod bench;
mod commands;
#[cfg(target_os = "linux")]
mod desktop;
mod export;
#[cfg(target_os = "linux")]
mod faults;
mod formats;
#[cfg(target_os = "linux")]
mod games;
mod measuring;
mod missions;
mod mods;
mod options;
mod outputs;
mod packs;
mod promises;
mod report;
mod rooms;
#[cfg(target_os = "linux")]
mod screen_reader;
#[cfg(target_os = "linux")]
mod window;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;

/// One red shot straight up takes three for 15, and leaves the greens.
const ARCH: &str = "format = 1\ngame = 'hero'\nname = 'Arch'\nshots = 'R B'\ngrid = 'G G G G G R R G G G G G'\n";

/// A working folder of its own, with the data folder in it, and no display.
struct Sandbox(tempfile::TempDir);

impl Sandbox {
    fn new() -> Self {
        Self(tempfile::Builder::new().prefix("pöp cade ").tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `arguments` are parted by spaces.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_popcade"));
        command.args(arguments.split_whitespace()).current_dir(&self.0).env("POPCADE_DATA_DIR", self.path("data"));
        // No test may reach another machine.
        command.env("POPCADE_NETWORK", "loopback");
        command.env("LC_ALL", "C").env_remove("LANGUAGE").env_remove("LC_MESSAGES").env_remove("LANG");
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command
    }

    /// Checks the exit status, and gives standard output and standard error.
    fn run(&self, arguments: &str, expected_status: i32) -> (String, String) {
        let Output { status, stdout, stderr } = self.command(arguments).output().unwrap();
        let (stdout, stderr) = (String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap());
        assert_eq!(status.code(), Some(expected_status), "popcade {arguments}\n{stdout}{stderr}");
        (stdout, stderr)
    }

    fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.run(arguments, 0).0).unwrap()
    }
}
