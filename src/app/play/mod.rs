//! The screen on which any game is played, watched or replayed.

mod briefing;
mod choices;
mod ghost;
mod input;
mod keeper;
mod leaving;
mod level_watch;
mod pacing;
mod recorder;
mod resuming;
mod saving;
mod till;
mod unfinished_run;
mod view;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;

use briefing::Briefing;
use ghost::Ghost;
use keeper::Keeper;
use level_watch::LevelWatch;
use recorder::Recorder;
use resuming::Resuming;
use till::Till;
pub use unfinished_run::{open, resume};

use super::ending::{EndScreen, TallyStyle};
use super::steering::{HeldControls, Steer, rule_settings};
use super::{help, honours, theatre};
use crate::base::jobs::Pending;
use crate::base::output::OutputSeries;
use crate::engine::profile::{AimGuide, Assist, Settings};
use crate::game_api::{
    AnyLevel, CloseUp, Driver, EndingStyle, Exit, GameDef, Launch, Lens, LevelSetting, Outcome, RoundChoice,
    RoundHooks, Screen, ScreenInfo, ScreenInput, Services, Session, Slowdown, TallyLine,
};
use crate::sim::round::{Action, Control, TickClock};
use crate::ui::{Node, Ui};

/// After a frame this long the player has lost the thread, as when Windows stalls a window that is being dragged.
const PAUSING_STALL: Duration = Duration::from_millis(1500);
/// Time for the last pops and the banner, before the end screen.
const OUTRO_SECONDS: f32 = 1.7;
const BARE_OUTRO_SECONDS: f32 = 0.6;

/// What the command line changes about every round.
#[derive(Clone)]
pub struct PlayOptions {
    /// Where `--record` writes.
    pub recording: Option<OutputSeries>,
    /// A game explains itself when it is first played.
    pub teaches: bool,
    /// A round has a pause button, says so if no person plays it, and slows for a mission's winning moment. An exported
    /// video does none of these.
    pub is_interactive: bool,
}

impl Default for PlayOptions {
    fn default() -> Self {
        Self { recording: None, teaches: true, is_interactive: true }
    }
}

pub struct Play {
    launch: Launch,
    options: PlayOptions,
    session: Box<dyn Session>,
    round_number: u32,
    hooks: Option<Box<dyn RoundHooks>>,
    /// It is there until a mission's round begins.
    briefing: Option<Briefing>,
    close_up: CloseUp,
    lens: Lens,
    setting: LevelSetting,
    slowdown: Slowdown,
    /// The generated mission that Next has asked for.
    next_mission: Option<Pending<Launch>>,
    clock: TickClock,
    held: HeldControls,
    recorder: Option<Recorder>,
    keeper: Option<Keeper>,
    /// What the session has asked to have done in the background.
    work: Option<Pending<()>>,
    level_watch: LevelWatch,
    ghost: Ghost,
    till: Till,
    is_archived: bool,
    /// The rule settings that the round has been told.
    told: [(&'static str, i32); 3],
    assists: BTreeSet<Assist>,
    best_before: Option<i64>,
    began: Date,
    ticks_shown: u32,
    /// From the end of the round until the end screen opens.
    ending: Option<(Outcome, Box<dyn EndingStyle>)>,
    seconds_since_end: Option<f32>,
}

pub enum PlayAction {
    Steer(Steer),
    /// A control beside the field, which presses and releases an action.
    Press(Action),
    /// By so many doublings.
    Zoom(f32),
    Pause,
    Restart,
    Choose(RoundChoice),
}

impl PlayAction {
    /// Any press does, but for those that pause. It goes no further, since it would cost a shot or a click.
    fn skips_briefing(&self) -> bool {
        match *self {
            Self::Steer(Steer::Key { action: Action::Back, .. }) => false,
            Self::Steer(steer) => steer.is_press(),
            Self::Press(_) => true,
            Self::Zoom(_) | Self::Pause | Self::Restart | Self::Choose(_) => false,
        }
    }
}

impl Play {
    pub fn new(launch: Launch, options: &PlayOptions, cx: &mut Services) -> Self {
        if options.teaches && launch.driver == Driver::Person && launch.head_start.is_none() {
            // The game's own rules open last, so that they lie on top and are read first.
            help::teach_new_pieces(launch.game, &*launch.level, cx);
            if launch.ranked_as.is_some() || launch.level.mission().is_some() {
                help::teach_once(launch.game, cx);
            }
        }
        let mut play = Self::unannounced(launch, options, cx);
        let briefing = Briefing::of(&play.launch, &*play.session);
        briefing.iter().for_each(|briefing| play.session.set_intro_seconds_left(briefing.seconds));
        Self { briefing, ..play }
    }

    /// Another try at the level that has just been played. A mission then begins at once.
    fn retry(launch: Launch, options: &PlayOptions, cx: &mut Services) -> Self {
        let mut play = Self::unannounced(launch, options, cx);
        if play.session.mission().is_some() {
            play.session.set_intro_seconds_left(0.0);
        }
        play
    }

    fn unannounced(launch: Launch, options: &PlayOptions, cx: &mut Services) -> Self {
        let seed = launch.seed.unwrap_or_else(|| cx.fresh_seed());
        let mut play = Self::of(launch.start(seed), launch, options, cx);
        if play.launch.head_start.is_some() {
            play.take_the_controls();
        } else if play.is_person()
            && (play.launch.seed.is_some() || cx.host.fixed_seed.is_some() || play.launch.level.is_endless())
        {
            // A fresh seed is no replay's, but an endless round races the best on any seed.
            play.ghost = Ghost::for_round(&play.launch, seed, cx);
        }
        play
    }

    /// `session` stands where an unfinished run goes on.
    pub fn resumed(launch: Launch, session: Box<dyn Session>, options: &PlayOptions, cx: &mut Services) -> Self {
        let mut play = Self::of(session, launch, options, cx);
        play.take_the_controls();
        play.hooks.iter_mut().for_each(|hooks| hooks.resume(&mut *play.session));
        play
    }

    fn of(mut session: Box<dyn Session>, launch: Launch, options: &PlayOptions, cx: &mut Services) -> Self {
        // The earlier stages of a resumed run have been counted.
        session.take_feats();
        let new_hooks = launch.game.play.hooks.filter(|_| launch.driver == Driver::Person);
        Self {
            hooks: new_hooks.map(|new| new(&launch, &mut *session, cx)),
            till: Till::new(&launch, &*session),
            session,
            round_number: cx.rounds.open(),
            options: options.clone(),
            briefing: None,
            close_up: CloseUp::default(),
            setting: LevelSetting::of(launch.level.about(), &cx.content),
            lens: Lens::default(),
            slowdown: Slowdown::default(),
            next_mission: None,
            clock: TickClock::default(),
            held: HeldControls::default(),
            recorder: options.recording.clone().map(Recorder::new),
            keeper: Keeper::of(&launch, cx),
            work: None,
            level_watch: LevelWatch::default(),
            ghost: Ghost::default(),
            is_archived: false,
            told: rule_settings(&Settings::default(), false),
            assists: BTreeSet::new(),
            best_before: launch.best(cx),
            began: cx.now().date(),
            ticks_shown: 0,
            ending: None,
            seconds_since_end: None,
            launch,
        }
    }

    /// For a round that has been in other hands: no key is held, and the rule settings are as they are now.
    fn take_the_controls(&mut self) {
        self.told = self.told.map(|(name, _)| (name, -1));
        self.release_everything();
    }

    fn is_person(&self) -> bool {
        self.launch.driver == Driver::Person
    }

    fn has_begun(&self) -> bool {
        self.session.intro_seconds_left() < 0.0
    }

    /// Writes `--record`'s file, and puts a person's round among the recent replays and into the statistics.
    fn record(&mut self, cx: &mut Services) {
        if let Some(recorder) = self.recorder.take() {
            recorder.save(&*self.session, cx);
        }
        self.keeper.iter_mut().for_each(|keeper| keeper.save(&*self.session, cx));
        if self.is_person() && self.has_begun() && !std::mem::replace(&mut self.is_archived, true) {
            theatre::add_recent(self.session.replay(), cx);
            let ghost_score = self.ghost.final_score();
            honours::note_round(&self.launch, &mut *self.session, self.ticks_shown, ghost_score, cx);
        }
    }

    /// Saves a person's progress. Gives the replay's name if the score is in the table, and the hooks' rewards.
    fn save(&mut self, cx: &mut Services) -> (Option<String>, Vec<TallyLine>) {
        let counts = self.launch.ranked_as.is_some() || (self.hooks.is_some() && self.launch.has_stakes());
        let payment = self.till.collect(&self.launch, &*self.session, cx);
        if !self.is_person() || !counts {
            payment.into_iter().for_each(|payment| cx.change_profile(payment));
            return Default::default();
        }
        let update = self.hooks.as_mut().map(|hooks| hooks.save(&*self.session, cx)).unwrap_or_default();
        let mut update = update.preceded_by(payment);
        let rewards = std::mem::take(&mut update.rewards);
        (saving::keep(&self.launch, &*self.session, &self.assists, self.began, update, cx), rewards)
    }

    fn follow_settings(&mut self, cx: &Services) {
        let settings = &cx.settings;
        self.held.pointer_seat = settings.pointer_seat(self.session.people());
        let wanted = rule_settings(settings, cx.host.has_screen_reader);
        for ((name, value), told) in wanted.into_iter().zip(std::mem::replace(&mut self.told, wanted)) {
            if (name, value) != told && self.launch.game.rules.commands.contains(&name) {
                (0..self.session.people()).for_each(|player| self.send(Control::command(name, value).by(player)));
            }
        }
        let is_guided = settings.aim_guide == AimGuide::Full && self.session.style().has_aim_guide;
        self.assists.extend(is_guided.then_some(Assist::FullGuide));
        self.assists.extend((settings.game_speed_percent < 100).then_some(Assist::Slowed));
    }

    /// The game and the level that are on show, which in a session of several rounds are those of the present one.
    fn shown(&self) -> (&'static GameDef, Arc<dyn AnyLevel>) {
        self.session
            .stage()
            .and_then(|stage| stage.round)
            .unwrap_or_else(|| (self.launch.game, self.launch.level.clone()))
    }

    fn teach_inner_round(&mut self, cx: &mut Services) {
        let Some((game, level)) = self.session.stage().and_then(|stage| stage.round) else { return };
        if self.options.teaches && self.is_person() {
            // The key that has chosen the round would come up on the lesson.
            self.release_what_is_held();
            help::teach_new_pieces(game, &*level, cx);
            help::teach_once(game, cx);
        }
    }

    /// Opens a mission's briefing with a sound, and ends it when a press has asked for that.
    fn follow_briefing(&mut self, cx: &mut Services) {
        match &self.briefing {
            Some(briefing) if briefing.is_skipped => self.session.set_intro_seconds_left(0.0),
            Some(briefing) if !briefing.has_sounded => cx.sound("ui/goal"),
            _ => {}
        }
        self.briefing.iter_mut().for_each(|briefing| briefing.has_sounded = true);
    }

    /// Everything is saved now, so that leaving during the outro loses nothing.
    fn finish(&mut self, cx: &mut Services) {
        self.seconds_since_end = Some(0.0);
        self.record(cx);
        let ((kept, rewards), report, launch) = (self.save(cx), self.session.report(), self.launch.clone());
        self.keeper.take().into_iter().for_each(|keeper| keeper.discard(cx));
        cx.sound(report.sound);
        let ranked = kept.and_then(|replay| Some((launch.record(cx)?.rank_of(&replay)?, replay)));
        let (status, best) = (self.session.status(), launch.best(cx));
        let outcome = Outcome { launch, status, report, rewards, tickets: self.till.paid, ranked, best, seconds: 0.0 };
        let style = match (self.session.mission(), outcome.launch.game.play.ending_style) {
            (Some(progress), _) => Box::new(TallyStyle::of_mission(progress, &outcome, cx)),
            (None, Some(new_style)) => new_style(&outcome, &*self.session, cx),
            (None, None) => Box::new(TallyStyle::default()),
        };
        self.ending = Some((outcome, style));
    }
}

impl Screen for Play {
    type Action = PlayAction;

    fn info(&self) -> ScreenInfo {
        let tune_of_stretch = self.launch.pack_place().and_then(|place| place.stretch().tune);
        let info = ScreenInfo::of_round("play", self.launch.game, &*self.session);
        ScreenInfo {
            tune: self.setting.tune.or(tune_of_stretch).or(info.tune),
            input: ScreenInput::Playing { people: self.session.people() },
            round_number: Some(self.round_number),
            ghost_score: self.ghost.score(&*self.session),
            ..info
        }
    }

    fn view<'a>(&'a self, ui: Ui<'a, PlayAction>, cx: &'a Services) -> Node<'a> {
        self.describe(ui, cx)
    }

    fn act(&mut self, action: PlayAction, cx: &mut Services) {
        if let Some(briefing) = self.briefing.as_mut().filter(|_| action.skips_briefing()) {
            briefing.is_skipped = true;
            return;
        }
        match action {
            PlayAction::Steer(steer) => self.steer(steer, cx),
            PlayAction::Press(action) => {
                let player = self.held.pointer_seat;
                [true, false].into_iter().for_each(|down| self.steer(Steer::Key { player, action, down }, cx));
            }
            PlayAction::Zoom(doublings) => self.lens.change(doublings),
            PlayAction::Pause => self.pause(cx),
            PlayAction::Restart => self.restart_by_key(cx),
            PlayAction::Choose(choice) => self.choose(choice, cx),
        }
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        self.follow_level(cx);
        self.follow_next_mission(cx);
        if elapsed > PAUSING_STALL && self.is_person() && self.has_begun() && !self.session.is_finished() {
            return self.pause(cx);
        }
        self.follow_window(cx.viewport().area.size);
        self.follow_settings(cx);
        self.follow_briefing(cx);
        self.follow_winning_moment(elapsed, cx);
        self.follow_lens(elapsed);
        let was_between_rounds = self.session.stage().is_some_and(|stage| stage.round.is_none());
        self.work = self.session.work_ahead().map(|work| cx.jobs.compute(work)).or(self.work.take());
        self.run_ticks(elapsed, cx);
        if was_between_rounds {
            self.teach_inner_round(cx);
        }
        self.ghost.advance(&self.launch, cx);
        self.hooks.iter_mut().for_each(|hooks| hooks.update(&*self.session, cx));
        self.recorder.iter_mut().for_each(|recorder| recorder.checkpoint(&*self.session, cx));
        self.keeper.iter_mut().for_each(|keeper| keeper.checkpoint(&*self.session, cx));
        match &mut self.seconds_since_end {
            None if self.session.is_finished() => self.finish(cx),
            None => {}
            // The end screen waits for the picture to open out again.
            Some(seconds) => {
                *seconds += elapsed.as_secs_f32();
                let outro_seconds = if self.session.style().has_banners { OUTRO_SECONDS } else { BARE_OUTRO_SECONDS };
                if let Some((outcome, style)) =
                    self.ending.take_if(|_| *seconds >= outro_seconds && !self.close_up.is_showing())
                {
                    cx.open(EndScreen::new(outcome, style, self.exit_question(Exit::Restart, cx), Self::reply_with));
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

    fn close(&mut self, cx: &mut Services) {
        self.withdraw_complaint(cx);
        cx.rounds.leave(self.round_number, || self.session.replay());
        self.record(cx);
    }

    fn session(&self) -> Option<&dyn Session> {
        Some(&*self.session)
    }
}
