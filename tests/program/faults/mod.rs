//! Faults of the window, the GPU, the sound and the data folder, each brought about on a real window.

mod data;
mod gpu;
mod panic;
mod sound;
mod window;

use super::desktop::{Desktop, Window, wait_for};
use super::*;

const PLAY: &str = "play hero --level arch.toml --size 640x360";

fn with_arch() -> Desktop {
    let desktop = Desktop::start();
    desktop.sandbox.write("arch.toml", ARCH);
    desktop
}

impl Window<'_> {
    fn ticks(&self) -> u64 {
        self.state_where("a round", |state| state["round"].is_object())["round"]["ticks"].as_u64().unwrap()
    }

    fn see_play_go_on(&self) {
        let from = self.ticks();
        self.state_where("play to go on", |state| state["round"]["ticks"].as_u64() > Some(from + 60));
    }

    /// In [`ARCH`]. So what is drawn and what the pointer picks are both where the program says.
    fn see_and_pop_the_reds(&self) {
        let field = self.screen("play")["field"].clone();
        wait_for("red glass on the screen", || {
            let [red, green, _] = self.colour(&field, 5.5 / 12.0, 0.8 / 16.0);
            (red > 180 && green < 150).then_some(())
        });
        self.drag(&field, (0.3, 0.75), (0.5, 0.05));
        self.state_where("the match", |state| state["round"]["score"] == 15);
    }
}
