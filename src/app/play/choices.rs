//! What the player's choices in the dialogs over a round do: restart it, go on to the next, or leave.

use super::{Play, PlayAction, Resuming, leaving, unfinished_run};
use crate::base::jobs;
use crate::game_api::{Exit, Launch, NextLevel, Question, Reply, Request, RoundChoice, Route, Screen, Services};
use crate::sim::round::{Control, QUIT};

impl Play {
    pub(super) fn reply_with(choice: RoundChoice) -> Reply {
        Self::reply(PlayAction::Choose(choice))
    }

    pub(super) fn choose(&mut self, choice: RoundChoice, cx: &mut Services) {
        match choice {
            RoundChoice::Leave => self.ask_before(Exit::Leave, cx),
            RoundChoice::Restart => self.ask_before(Exit::Restart, cx),
            RoundChoice::Confirmed(Exit::Leave) => {
                if self.is_person() && !self.session.is_finished() {
                    self.send(Control::command(QUIT, 1).by(0));
                    self.session.run_to_end();
                }
                cx.close();
            }
            RoundChoice::Confirmed(Exit::Restart) => {
                self.keeper.take().into_iter().for_each(|keeper| keeper.discard(cx));
                self.try_again(self.launch.again(cx), cx);
            }
            RoundChoice::RestartStage => match self.launch.record(cx).and_then(|record| record.resume.clone()) {
                Some(point) => {
                    let resuming = Resuming::new(self.launch.clone(), point, &self.options, cx);
                    cx.close();
                    cx.open(resuming);
                }
                None => self.try_again(Launch { is_second_try: true, ..self.launch.clone() }, cx),
            },
            RoundChoice::Next => self.go_on(cx),
            RoundChoice::Home => cx.request(Request::Home),
            RoundChoice::GiveUp => self.send(Control::command(QUIT, 1).by(0)),
            RoundChoice::Suspend => cx.close(),
        }
    }

    fn go_on(&mut self, cx: &mut Services) {
        if let (NextLevel::GeneratedMission(difficulty), Some(seed)) = (&self.launch.sequel, self.launch.seed) {
            // Counting on from this seed gives another mission even where `--seed` fixes every fresh one.
            self.next_mission = Some(Launch::generate_mission(self.launch.game, seed.wrapping_add(1), *difficulty, cx));
            return;
        }
        if let Some(place) = self.launch.pack_place() {
            return match place.next(&cx.profile) {
                Some(next) => self.begin_unless_run_waits(Launch { driver: self.launch.driver.clone(), ..next }, cx),
                None => cx.close(),
            };
        }
        let Some(next) = self.launch.next(cx.fresh_seed(), &cx.catalogue) else { return };
        match next.game.play.before_new_round.filter(|_| self.is_person()).and_then(|before| before(&next, cx)) {
            Some(first) => [Request::Close(None), first].into_iter().for_each(|request| cx.request(request)),
            None => self.begin_unless_run_waits(next, cx),
        }
    }

    pub(super) fn follow_next_mission(&mut self, cx: &mut Services) {
        if let Some(launch) = jobs::collect(&mut self.next_mission) {
            self.begin(launch, cx);
        }
    }

    /// What to ask before `exit`, if it would lose something.
    pub(super) fn exit_question(&self, exit: Exit, cx: &Services) -> Option<Question<RoundChoice>> {
        let (session, is_under_way) = (&*self.session, self.is_person() && !self.session.is_finished());
        let loss = leaving::progress_at_risk(exit, &self.launch, session, cx).filter(|_| is_under_way);
        let loss = loss.map(|loss| cx.catalogue.string(loss));
        match &self.hooks {
            Some(hooks) => hooks.exit_question(exit, loss, session, cx),
            None => loss.map(|loss| exit.question(loss)),
        }
    }

    /// Takes `exit` at once if that loses nothing, and otherwise asks the player.
    fn ask_before(&mut self, exit: Exit, cx: &mut Services) {
        match self.exit_question(exit, cx) {
            Some(question) => Self::ask(question.map(PlayAction::Choose), cx),
            None => self.choose(RoundChoice::Confirmed(exit), cx),
        }
    }

    fn begin(&mut self, launch: Launch, cx: &mut Services) {
        self.close(cx);
        *self = Self::new(launch, &self.options, cx);
    }

    fn try_again(&mut self, launch: Launch, cx: &mut Services) {
        self.close(cx);
        *self = Self::retry(launch, &self.options, cx);
    }

    /// Begins a round on another level, or leaves it to the player if that level has an unfinished run.
    pub(super) fn begin_unless_run_waits(&mut self, launch: Launch, cx: &mut Services) {
        if unfinished_run::resume_point(&launch, cx).is_none() {
            return self.begin(launch, cx);
        }
        cx.request(Request::CloseDialogs);
        cx.close();
        cx.go(Route::Play(launch));
    }
}
