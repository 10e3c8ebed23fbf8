//! One application, played for a long time, must not grow.

use super::*;
use crate::games;
use crate::kit::{Driver, Move};
use crate::render::{GpuChoice, Offscreen};
use crate::round::Rng;

const RANDOM_INPUTS_A_LAP: u32 = 600;
/// A person's moves are made for at most this long in a round.
const TICKS_A_ROUND: u32 = 120 * 60;
/// Scores, levels and caches that are still filling account for this much.
const ALLOWED_GROWTH_BYTES: i64 = 4_000_000;

struct Soak {
    shell: Headless,
    offscreen: Offscreen,
    rng: Rng,
    screens: std::collections::BTreeSet<&'static str>,
}

impl Soak {
    fn look(&mut self) {
        self.screens.insert(self.shell.screen());
        // Only this thread's bytes are counted, and drawing frees what other threads have taken.
        allocation_counter::opt_out(|| {
            self.offscreen.draw(&mut self.shell.canvas).unwrap();
            self.offscreen.renderer.gpu.finish().unwrap();
        });
    }

    fn go_home(&mut self) {
        self.shell.app.input(UserInput::FocusLost);
        self.shell.settle();
        self.shell.app.cx.moves.push(Move::Home);
        self.shell.size = WIDE;
        self.shell.settle();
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
        self.shell.clicks(self.rng.pick(&[menu, menu, menu, "daily", "settings", "mods"]));
        for input in 0..RANDOM_INPUTS_A_LAP {
            self.shell.do_anything(&mut self.rng, &[self.shell.own_level("none.toml")]);
            self.shell.step(Duration::from_millis(self.rng.below(200) as u64));
            self.screens.insert(self.shell.screen());
            if input % 60 == 0 && self.shell.size == WIDE && self.shell.canvas.list.size == WIDE {
                self.look();
            }
        }
        self.go_home();
    }
}

fn resident_megabytes() -> u64 {
    let (mut system, process) = (sysinfo::System::new(), sysinfo::get_current_pid().unwrap());
    system.refresh_processes(sysinfo::ProcessesToUpdate::Some(&[process]), false);
    system.process(process).unwrap().memory() / 1_000_000
}

/// `POPCADE_SOAK_MINUTES=600` makes it ten hours, and prints the memory as it goes.
#[test]
fn memory_stays_flat_through_every_game() {
    let minutes: f64 = std::env::var("POPCADE_SOAK_MINUTES").map_or(20.0, |minutes| minutes.parse().unwrap());
    let (shell, _folder) = shell(WIDE);
    let offscreen = Offscreen::new(&GpuChoice::default(), shell.app.cx.content.clone(), WIDE).unwrap();
    let mut soak = Soak { shell, offscreen, rng: Rng::new(1, "soak", 0), screens: Default::default() };
    let (mut held_bytes, mut history) = (0, Vec::new());
    while soak.shell.app.cx.unix_time < minutes * 60.0 || history.len() < 2 {
        held_bytes +=
            allocation_counter::measure(|| (0..games::ALL.len()).for_each(|game| soak.lap(game))).bytes_current;
        history.push(held_bytes);
        let (minute, screens) = (soak.shell.app.cx.unix_time / 60.0, soak.screens.len());
        println!(
            "minute {minute:.0}: {} kB held, {} MB resident, {screens} screens",
            held_bytes / 1000,
            resident_megabytes()
        );
    }
    let (early, late) = history.split_at(history.len() / 2);
    assert!(*late.iter().min().unwrap() < early.iter().max().unwrap() + ALLOWED_GROWTH_BYTES, "{history:?}");
}
