//! The wait while a run that was left is played again, unseen, up to its last passed stage.

use std::time::Duration;

use super::{Play, PlayOptions};
use crate::base::Problem;
use crate::base::jobs::{self, Pending};
use crate::engine::profile::ResumePoint;
use crate::game_api::{Driver, Launch, Screen, ScreenInfo, Services, Session};
use crate::sim::round::Replay;
use crate::ui::{Node, Ui, msg};

pub struct Resuming {
    launch: Launch,
    options: PlayOptions,
    point: ResumePoint,
    reading: Option<Pending<Result<Replay, Problem>>>,
    running: Option<Pending<Result<Box<dyn Session>, Problem>>>,
}

impl Resuming {
    pub fn new(launch: Launch, point: ResumePoint, options: &PlayOptions, cx: &mut Services) -> Self {
        let file = point.replay.clone();
        let reading = cx.jobs.read(move |data| Replay::open(&data.replay_path(&file)));
        Self { launch, options: options.clone(), point, reading: Some(reading), running: None }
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
            let play = Play::resumed(self.launch.clone(), session, &self.options, cx);
            self.take_up_run(cx);
            cx.close();
            cx.open(Play { assists: self.point.marks.clone(), ..play });
        }
        Ok(())
    }

    /// Makes this the run that the round's saves go to, if it is one that has waited.
    fn take_up_run(&self, cx: &mut Services) {
        let (game, replay) = (self.launch.game.name(), self.point.replay.clone());
        let has_waited = self.launch.current_run(cx).as_ref() != Some(&replay);
        if let Some((_, key)) = self.launch.ranked_as.clone().filter(|_| has_waited) {
            cx.change_profile(move |profile| profile.level_mut(game, &key).take_up(Some(&replay)));
        }
    }
}

impl Screen for Resuming {
    /// Cancelling is all that can be done.
    type Action = ();

    fn info(&self) -> ScreenInfo {
        ScreenInfo::dialog("resuming")
    }

    fn view<'a>(&'a self, ui: Ui<'a, ()>, _cx: &'a Services) -> Node<'a> {
        let text = ui.paragraph(msg!("resuming-text"), ui.theme.body().centred());
        let content = ui.column().gap(ui.theme.space.margin).child(text).child(ui.back_button((), msg!("cancel")));
        ui.dialog(msg!("resuming-title"), 460.0, content)
    }

    fn act(&mut self, (): (), cx: &mut Services) {
        cx.close();
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        if let Err(problem) = self.advance(cx) {
            cx.complain(msg!("resuming-failed", cause = &problem.to_string()));
            cx.close();
        }
    }
}
