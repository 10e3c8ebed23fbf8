//! One application, played for a long time, must not grow.

use std::process::Command;

use super::*;
use crate::base::Rng;
use crate::engine::render::{GpuChoice, Offscreen};
use crate::game_api::{Driver, Request};
use crate::games;

const OTHER_DOORS: [&str; 8] = ["pier", "night-run", "together", "daily", "prizes", "achievements", "settings", "mods"];
const RANDOM_INPUTS_A_LAP: u32 = 600;
/// A person's moves are made for at most this long in a round.
const TICKS_A_ROUND: u32 = 120 * 60;
/// What glibc keeps for reuse would look like a leak, or hide one.
const RETURN_FREED_MEMORY: [(&str, &str); 3] =
    [("MALLOC_ARENA_MAX", "1"), ("MALLOC_MMAP_THRESHOLD_", "32768"), ("MALLOC_TRIM_THRESHOLD_", "32768")];

struct Soak {
    shell: Headless,
    offscreen: Option<Offscreen>,
    rng: Rng,
    screens: std::collections::BTreeSet<&'static str>,
}

impl Soak {
    fn look(&mut self) {
        self.screens.insert(self.shell.screen());
        if let Some(offscreen) = self.offscreen.as_mut().filter(|_| self.shell.canvas.list.size == WIDE) {
            offscreen.draw(&mut self.shell.canvas).unwrap();
            offscreen.renderer.gpu.finish().unwrap();
        }
    }

    fn go_home(&mut self) {
        (0..3).for_each(|pad| self.shell.app.input(UserInput::Signal(DeviceSignal::Unplugged { pad })));
        self.shell.app.input(UserInput::FocusLost);
        self.shell.settle();
        self.shell.size = WIDE;
        // The front door may still be on its way to a round that was asked for.
        while self.shell.screen() != "arcade" {
            self.shell.app.cx.request(Request::Home);
            self.shell.settle();
        }
    }

    /// A game from its stall with the bot's moves, that round's replay, and then anything at all.
    fn lap(&mut self, game: usize) {
        self.shell.clicks(&format!("continue-{game}"));
        self.shell.wait(1.0);
        if self.shell.screen() == "play" {
            let (mut rehearsal, from) = (self.shell.session().fork(Driver::Bot), self.shell.session().ticks());
            while !rehearsal.is_finished() && rehearsal.ticks() < from + TICKS_A_ROUND {
                rehearsal.skip();
            }
            let mut tape = rehearsal.replay().tape();
            tape.inputs.retain(|stamped| stamped.tick >= from);
            self.shell.act_out(&tape).unwrap();
            self.look();
            self.shell.wait(3.0);
        }
        self.look();
        self.go_home();
        for control in ["replays", "replay-0", "timeline", "take-over"] {
            let _is_there = self.shell.click(control);
            self.shell.wait(2.0);
            self.look();
        }
        self.go_home();
        let menu = games::ALL[game].name();
        let door = self.rng.pick(&OTHER_DOORS);
        self.shell.clicks(self.rng.pick(&[menu, door, door]));
        for input in 0..RANDOM_INPUTS_A_LAP {
            self.shell.do_anything(&mut self.rng, &[self.shell.own_level("none.toml")]);
            self.shell.step(Duration::from_millis(self.rng.below(200) as u64));
            self.screens.insert(self.shell.screen());
            if input % 60 == 0 {
                self.look();
            }
        }
        self.go_home();
    }
}

fn resident_bytes() -> u64 {
    let (mut system, process) = (sysinfo::System::new(), sysinfo::get_current_pid().unwrap());
    system.refresh_processes(sysinfo::ProcessesToUpdate::Some(&[process]), false);
    system.process(process).unwrap().memory()
}

/// `POPCADE_SOAK_MINUTES=600` makes it ten hours, and `POPCADE_SOAK_DRAWS=1` has it draw too.
#[test]
fn memory_stays_flat_through_every_game() {
    if std::env::var_os("POPCADE_SOAK_ALONE").is_none() {
        // Other tests share this process and its memory.
        let mut alone = Command::new(std::env::current_exe().unwrap());
        alone.args(["soak::", "--nocapture"]).env("POPCADE_SOAK_ALONE", "1").envs(RETURN_FREED_MEMORY);
        let output = alone.output().unwrap();
        let report = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
        println!("{report}");
        return assert!(output.status.success() && report.contains("minute "));
    }
    let minutes = std::env::var("POPCADE_SOAK_MINUTES").map_or(30.0, |minutes| minutes.parse().unwrap());
    let (draws, (shell, _folder)) = (std::env::var_os("POPCADE_SOAK_DRAWS").is_some(), shell(WIDE));
    let offscreen = draws.then(|| Offscreen::new(&GpuChoice::default(), shell.app.cx.content.clone(), WIDE).unwrap());
    let mut soak = Soak { shell, offscreen, rng: Rng::new(1, "soak", 0), screens: Default::default() };
    let mut history = Vec::new();
    while soak.shell.app.cx.host.unix_time < minutes * 60.0 || history.len() < 4 {
        (0..games::ALL.len()).for_each(|game| soak.lap(game));
        let (bytes, minute) = (resident_bytes(), soak.shell.app.cx.host.unix_time / 60.0);
        println!("minute {minute:.0}: {} MB, {} screens", bytes / 1_000_000, soak.screens.len());
        history.push(bytes);
    }
    // Caches that are still filling account for some.
    let (early, late) = history.split_at(history.len() / 2);
    assert!(late.iter().max().unwrap() * 4 < early.iter().max().unwrap() * 5, "{history:?}");
}
