//! The screen on which any game is played, watched or replayed.

mod ghost;
mod input;
mod leaving;
mod level_watch;
mod recorder;
mod resuming;
mod saving;
mod unfinished_run;

use std::collections::BTreeSet;
use std::time::Duration;

use arrayvec::ArrayVec;
use glam::Vec2;
use jiff::civil::Date;

use ghost::Ghost;
use leaving::Exit;
use recorder::Recorder;
pub use resuming::Resuming;
pub use unfinished_run::open;

use super::results::Results;
use super::{help, theatre};
use crate::base::ease;
use crate::engine::controls::UserInput;
use crate::engine::profile::{AimGuide, Assist, Settings};
use crate::game_api::{
    Driver, GameDef, Launch, Move, Outcome, Reply, RoundHooks, Route, Screen, Services, Session, TallyLine, ViewerState,
};
use crate::sim::round::{
    Action, CLICK_TO_FIRE, Control, KEEP_OFFERS, QUIT, State, TICK_SECONDS, TURN_SPEED, TickClock,
};
use crate::ui::{Act, Button, Focus, Ui};

/// After a frame this long the player has lost the thread, as when Windows stalls a window that is being dragged.
const PAUSING_STALL: Duration = Duration::from_millis(1500);
/// Time for the last pops and the banner, before the results.
const OUTRO_SECONDS: f32 = 1.7;
const BARE_OUTRO_SECONDS: f32 = 0.6;
const GO_SECONDS: f32 = 0.55;

/// The settings that change the rules, as the commands that carry them into a round.
fn rule_settings(settings: &Settings) -> [(&'static str, i32); 3] {
    [
        (CLICK_TO_FIRE, settings.click_to_fire.into()),
        (KEEP_OFFERS, settings.keep_offers.into()),
        (TURN_SPEED, settings.turn_percent as i32),
    ]
}

pub struct Play {
    launch: Launch,
    session: Box<dyn Session>,
    steward: Option<Box<dyn RoundHooks>>,
    clock: TickClock,
    recorder: Option<Recorder>,
    following: level_watch::LevelWatch,
    ghost: Ghost,
    is_archived: bool,
    /// The rule settings that the round has been told.
    told: [(&'static str, i32); 3],
    marks: BTreeSet<Assist>,
    best_before: Option<i64>,
    began: Date,
    /// In field units, while the pointer and not the keys aims.
    pointer: Option<Vec2>,
    held_actions: ArrayVec<(u8, Action), 16>,
    held_fingers: ArrayVec<u8, 16>,
    /// The finger that is pressing a button beside the field.
    finger_on_button: Option<u8>,
    ticks_shown: u32,
    /// From the end of the round until they are shown.
    outcome: Option<Outcome>,
    seconds_since_end: Option<f32>,
}

impl Play {
    fn new(launch: Launch, cx: &mut Services) -> Self {
        if launch.driver == Driver::Person && launch.ranked_as.is_some() {
            help::teach_once(launch.game, cx);
        }
        let seed = launch.seed.unwrap_or_else(|| cx.fresh_seed());
        let mut play = Self::of(launch.start(seed), launch, cx);
        if play.launch.head_start.is_some() {
            play.take_the_controls();
        } else if play.is_person() && (play.launch.seed.is_some() || cx.fixed_seed.is_some()) {
            // A fresh seed is no replay's.
            play.ghost = Ghost::for_round(&play.launch, seed, cx);
        }
        play
    }

    /// Of a round that has been in other hands: no key is held, and the rule settings are as they are now.
    fn take_the_controls(&mut self) {
        self.told = self.told.map(|(name, _)| (name, -1));
        self.let_go_of_everything();
    }

    fn resumed(launch: Launch, session: Box<dyn Session>, marks: BTreeSet<Assist>, cx: &mut Services) -> Self {
        let mut play = Self { marks, ..Self::of(session, launch, cx) };
        play.take_the_controls();
        // The player has seen how the last stage went, and has asked for the next.
        play.session.press(Action::Confirm);
        play
    }

    fn of(mut session: Box<dyn Session>, launch: Launch, cx: &mut Services) -> Self {
        let steward =
            launch.game.steward.filter(|_| launch.driver == Driver::Person).map(|new| new(&launch, &*session, cx));
        if let Some(loadout) = steward.as_ref().map(|steward| steward.loadout()).filter(|loadout| !loadout.is_empty()) {
            loadout.into_iter().for_each(|command| session.send(command.by(0)));
            session.prime();
        }
        Self {
            session,
            steward,
            ghost: Ghost::default(),
            clock: TickClock::default(),
            recorder: Recorder::begin(cx),
            following: Default::default(),
            is_archived: false,
            told: rule_settings(&Settings::default()),
            marks: BTreeSet::new(),
            best_before: launch.best(cx),
            began: cx.now().date(),
            pointer: None,
            held_actions: ArrayVec::new(),
            held_fingers: ArrayVec::new(),
            finger_on_button: None,
            ticks_shown: 0,
            outcome: None,
            seconds_since_end: None,
            launch,
        }
    }

    fn is_person(&self) -> bool {
        self.launch.driver == Driver::Person
    }

    fn has_begun(&self) -> bool {
        self.session.intro_seconds_left() < 0.0
    }

    fn send(&mut self, control: Control) {
        self.send_by(0, control);
    }

    fn send_by(&mut self, player: u8, control: Control) {
        if self.is_person() {
            self.session.send(control.by(player));
        }
    }

    /// Writes `--record`'s file, and puts a person's round among the recent replays.
    fn record(&mut self, cx: &mut Services) {
        if let Some(recorder) = self.recorder.take() {
            recorder.save(&*self.session, cx);
        }
        if self.is_person() && self.has_begun() && !std::mem::replace(&mut self.is_archived, true) {
            theatre::add_recent(self.session.replay(), cx);
        }
    }

    /// Says whether the steward has used up a press.
    fn consult(&mut self, name: &str, cx: &mut Services) -> bool {
        self.steward.as_mut().is_some_and(|steward| steward.press(name, &mut *self.session, cx))
    }

    /// Saves a person's progress. Gives the replay's name if the score is in the table, and what was paid.
    fn keep(&mut self, cx: &mut Services) -> (Option<String>, Vec<TallyLine>) {
        if !self.is_person()
            || (self.launch.ranked_as.is_none() && (self.steward.is_none() || !self.launch.has_stakes()))
        {
            return Default::default();
        }
        let mut settlement =
            self.steward.as_mut().map(|steward| steward.settle(&*self.session, cx)).unwrap_or_default();
        let receipt = std::mem::take(&mut settlement.receipt);
        (saving::keep(&self.launch, &*self.session, &self.marks, self.began, settlement, cx), receipt)
    }

    fn begin(&mut self, launch: Launch, cx: &mut Services) {
        self.close(cx);
        *self = Self::new(launch, cx);
    }

    /// Begins a round on another level, or leaves it to the player if that level has an unfinished run.
    fn begin_unless_run_waits(&mut self, launch: Launch, cx: &mut Services) {
        if unfinished_run::resume_point(&launch, cx).is_none() {
            return self.begin(launch, cx);
        }
        cx.moves.extend([Move::CloseDialogs, Move::Close(None), Move::Go(Route::Play(launch))]);
    }

    /// Asks the player first if `exit` would lose something, and returns whether it has asked.
    fn ask_before(&self, exit: Exit, cx: &mut Services) -> bool {
        let fee = self.steward.as_ref().and_then(|steward| steward.entry_fee());
        leaving::question(exit, &self.launch, &*self.session, fee, cx).map(|question| cx.go(question)).is_some()
    }

    fn follow_settings(&mut self, settings: &Settings) {
        let wanted = rule_settings(settings);
        for ((name, value), told) in wanted.into_iter().zip(std::mem::replace(&mut self.told, wanted)) {
            if (name, value) != told && self.launch.game.commands.contains(&name) {
                (0..self.people_playing()).for_each(|player| self.send_by(player, Control::command(name, value)));
            }
        }
        let is_guided = settings.aim_guide == AimGuide::Full && self.session.has_aim_guide();
        self.marks.extend(is_guided.then_some(Assist::FullGuide));
        self.marks.extend((settings.game_speed_percent < 100).then_some(Assist::Slowed));
    }

    /// Everything is saved now, so that leaving during the outro loses nothing.
    fn finish(&mut self, cx: &mut Services) {
        self.seconds_since_end = Some(0.0);
        cx.sound(match self.session.status().state {
            State::Lost if self.people_playing() > 1 => "ui/won",
            State::Won => "ui/won",
            State::Lost => "ui/lost",
            State::Over | State::Playing => "ui/over",
        });
        self.record(cx);
        let ((kept, receipt), mut verdict) = (self.keep(cx), self.session.verdict());
        verdict.tally.extend(receipt);
        let launch = Launch { computer: self.session.computer(), ..self.launch.clone() };
        self.outcome = Some(Outcome::new(launch, self.session.status(), verdict, kept));
    }

    fn draw_banner(&self, ui: &mut Ui) {
        let round_seconds = -self.session.intro_seconds_left();
        let (words, age, left) = match self.seconds_since_end {
            Some(age) => (self.outcome.as_ref().map_or("", |end| end.verdict.headline), age, OUTRO_SECONDS - age),
            None if self.session.status().stages_passed > 0 && self.launch.head_start.is_none() => return,
            None if round_seconds <= 0.0 => ("Ready…", self.ticks_shown as f32 * TICK_SECONDS, 1.0),
            None => ("Go!", round_seconds, GO_SECONDS - round_seconds),
        };
        if left > 0.0 && self.session.has_banners() {
            let field = self.session.places(&ui.view).field;
            let style = ui.theme.gilded(ui.theme.sizes.huge * 1.25 * ease::overshoot(age / 0.25)).centred();
            let pen = ui.canvas.pen.faded((left * 5.0).min(1.0));
            ui.canvas.with(pen, |canvas| canvas.text(words, field.at(0.5, 0.56), style.within(field.size.x - 30.0)));
        }
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        "play"
    }

    fn game(&self) -> Option<&'static GameDef> {
        Some(self.launch.game)
    }

    fn tune(&self) -> Option<&'static str> {
        self.launch.game.play_tune
    }

    fn session(&self) -> Option<&dyn Session> {
        Some(&*self.session)
    }

    fn ghost_score(&self) -> Option<i64> {
        self.ghost.score(&*self.session)
    }

    fn people_playing(&self) -> u8 {
        if self.launch.computer.is_some() { 1 } else { self.launch.level.players() }
    }

    fn input(&mut self, input: &UserInput, focus: &Focus, cx: &mut Services) -> bool {
        self.take(input, focus, cx)
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        match act.pressed() {
            Some(name) if self.consult(name, cx) => {}
            Some("pause") => self.pause(false, cx),
            Some(name) => {
                for (action, down) in name.parse().into_iter().flat_map(|action| [(action, true), (action, false)]) {
                    self.send_action(0, action, down);
                }
            }
            None => {}
        }
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        self.follow_level(cx);
        if elapsed > PAUSING_STALL && self.is_person() && self.has_begun() && !self.session.is_finished() {
            return self.pause(false, cx);
        }
        let speed = if self.is_person() { cx.settings.game_speed_percent } else { 100 };
        self.follow_settings(&cx.settings);
        if self.held_actions.iter().any(|&(player, held)| player == 0 && held.is_direction()) {
            self.pointer = None;
        }
        let had_begun = self.has_begun();
        for _ in 0..self.clock.advance(elapsed, speed) {
            let passed_before = self.session.status().stages_passed;
            self.session.tick(&mut cx.cues);
            self.ticks_shown += 1;
            if self.session.status().stages_passed > passed_before && !self.session.is_finished() {
                self.keep(cx);
            }
        }
        if !had_begun && self.has_begun() && self.session.has_banners() {
            cx.sound("ui/go");
        }
        self.ghost.advance(&self.launch, cx);
        if let Some(steward) = &mut self.steward {
            steward.watch(&*self.session, cx);
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.checkpoint(&*self.session, cx);
        }
        match &mut self.seconds_since_end {
            None if self.session.is_finished() => self.finish(cx),
            None => {}
            Some(seconds) => {
                *seconds += elapsed.as_secs_f32();
                let outro_seconds = if self.session.has_banners() { OUTRO_SECONDS } else { BARE_OUTRO_SECONDS };
                if let Some(outcome) = self.outcome.take_if(|_| *seconds >= outro_seconds) {
                    let end_screen =
                        self.launch.game.end_screen.unwrap_or(|outcome, _| Box::new(Results::new(outcome)));
                    let screen = end_screen(outcome, cx);
                    cx.moves.push(Move::Open(screen));
                }
            }
        }
    }

    fn idle(&mut self, elapsed: Duration, cx: &mut Services) {
        self.follow_level(cx);
        if self.session.is_finished() {
            (0..self.clock.advance(elapsed, 100)).for_each(|_| self.session.tick(&mut cx.cues));
        }
    }

    fn reply(&mut self, reply: Reply, cx: &mut Services) {
        match reply {
            // A question's way out is no answer to the round beneath it.
            Reply::Choice("back") => {}
            Reply::Choice(name) if self.consult(name, cx) => {}
            Reply::Choice("retry-stage") => match self.launch.record(cx).and_then(|record| record.resume.clone()) {
                Some(point) => {
                    cx.close();
                    cx.go(Route::Resume(self.launch.clone(), point));
                }
                None => self.begin(Launch { is_second_try: true, ..self.launch.clone() }, cx),
            },
            Reply::Choice("retry") if self.ask_before(Exit::Restart, cx) => {}
            Reply::Choice("retry" | "retry-anyway") => self.begin(self.launch.again(cx), cx),
            Reply::Choice("next") => {
                if let Some(next) = self.launch.next(cx.fresh_seed()) {
                    self.begin_unless_run_waits(next, cx);
                }
            }
            Reply::Choice("arcade") => cx.moves.push(Move::Home),
            Reply::Choice("leave") if self.ask_before(Exit::Leave, cx) => {}
            Reply::Choice("leave" | "leave-anyway") => {
                if self.is_person() && !self.session.is_finished() {
                    self.send(Control::command(QUIT, 1));
                    self.session.run_to_end();
                }
                cx.close();
            }
            _ => {}
        }
    }

    fn close(&mut self, cx: &mut Services) {
        self.withdraw_complaint(cx);
        self.record(cx);
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        let onlooker = ViewerState {
            blend: self.clock.blend(),
            pointer: self.pointer,
            settings: &cx.settings,
            best: self.best_before,
        };
        let places = self.session.draw_whole(ui, &onlooker);
        if let Some(steward) = &self.steward {
            steward.draw(&*self.session, ui);
        }
        self.draw_banner(ui);

        if self.session.is_finished() || !cx.tags_rounds {
            return;
        }
        ui.button(places.pause_button, Button::new("pause", "").icon("icons/pause").also("pause").pointer_only());
        let watching = match self.launch.driver {
            Driver::Person if self.launch.head_start.is_some() => "Taken over",
            Driver::Person => return self.ghost.draw(&*self.session, places.tag, ui),
            Driver::Bot => "Bot playing",
            Driver::Tape(_) => "Replay",
        };
        ui.tag(watching, places.tag);
    }
}
