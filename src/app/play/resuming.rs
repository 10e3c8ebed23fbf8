//! The wait while a run that was left is played again, unseen, up to its last passed stage.

use std::collections::BTreeSet;
use std::time::Duration;

use glam::vec2;

use super::Play;
use crate::base::Problem;
use crate::base::jobs::{self, Pending};
use crate::engine::profile::{Assist, ResumePoint};
use crate::game_api::{Driver, Launch, Screen, Services, Session};
use crate::sim::round::Replay;
use crate::ui::{Act, Button, Ui};

pub struct Resuming {
    launch: Launch,
    marks: BTreeSet<Assist>,
    reading: Option<Pending<Result<Replay, Problem>>>,
    running: Option<Pending<Result<Box<dyn Session>, Problem>>>,
}

impl Resuming {
    pub fn new(launch: Launch, point: ResumePoint, cx: &mut Services) -> Self {
        let reading = cx.jobs.read(move |data| Replay::open(&data.replay_path(&point.replay)));
        Self { launch, marks: point.marks, reading: Some(reading), running: None }
    }

    fn advance(&mut self, cx: &mut Services) -> Result<(), Problem> {
        if let Some(replay) = jobs::collect(&mut self.reading).transpose()? {
            let level = self.launch.level.clone();
            self.running = Some(cx.jobs.compute(move || {
                let mut session = level.start(replay.seed, Driver::Tape(replay.tape()));
                session.run_to_end();
                replay.agrees_with(&session.replay()).map(|()| session.fork(Driver::Person))
            }));
        }
        if let Some(session) = jobs::collect(&mut self.running).transpose()? {
            let play = Play::resumed(self.launch.clone(), session, std::mem::take(&mut self.marks), cx);
            cx.close();
            cx.open(play);
        }
        Ok(())
    }
}

impl Screen for Resuming {
    fn name(&self) -> &'static str {
        "resuming"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        if let Err(problem) = self.advance(cx) {
            cx.complain(format_args!("That run cannot be continued. {problem}"));
            cx.close();
        }
    }

    fn draw(&self, ui: &mut Ui, _cx: &Services) {
        let size = vec2(420.0, 230.0);
        let mut inside = ui.dialog(ui.view.centred(size, size), "Catching up");
        ui.button(inside.cut_bottom(ui.theme.space.control, 0.0), Button::new("back", "Cancel"));
        ui.canvas.text("Finding where you left off…", inside.at(0.5, 0.35), ui.theme.body().centred());
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        if act.pressed() == Some("back") {
            cx.close();
        }
    }
}
