//! A run in play. Its ticks are those of its rounds and of the choices between them, one after another.

mod choosing;
mod progress;

pub use choosing::CHOICE_KEYS;

use std::any::Any;
use std::sync::{Arc, OnceLock};

use super::offer::{self, Offer};
use super::run::{CHOICES, Run};
use super::terms::NightLevel;
use super::view::{CharmShow, TUNES};
use crate::engine::audio::{SoundCues, SoundEffect};
use crate::game_api::{BotSeat, Driver, Feats, RoundProgress, Session, SessionStage, SessionWork, Snapshot};
use crate::sim::round::{
    Checksum, Control, Input, InputTape, Phase, QUIT, Replay, ReplayEnding, RoundState, TICKS_PER_SECOND, TimedInput,
};

/// The end of a round shows for this long.
pub const RESULT_TICKS: u32 = 5 * TICKS_PER_SECOND / 2;
/// Time to read a round's goal and twist again, before it begins.
const INTRO_SECONDS: f32 = 2.2;

#[derive(Clone, Copy, PartialEq)]
pub enum RunPhase {
    ChoosingRound,
    Playing,
    /// The round has been won or lost, and still shows.
    Result {
        is_won: bool,
    },
    ChoosingCharm([usize; CHOICES]),
    Ended,
}

/// All of a run's state but its round's, and its record.
#[derive(Clone)]
pub struct RunPlace {
    pub phase: RunPhase,
    pub ticks: u32,
    /// The tick at which the phase began.
    pub since: u32,
    /// The choice that Fire would take.
    pub focus: usize,
    /// The list of the player's charms covers the choices.
    pub is_reviewing: bool,
    /// The way that the stick was last pushed, on each axis.
    pushes: [i16; 2],
    /// The offer that was last chosen.
    pub chosen: Option<Offer>,
    /// Those of all stops so far, in threes.
    offered: Vec<Offer>,
}

pub struct NightSession {
    level: NightLevel,
    /// The level with the offers so far. A run is saved many times a second, and writing this is slow.
    level_text: OnceLock<String>,
    pub run: Run,
    pub place: RunPlace,
    pub round: Option<Box<dyn Session>>,
    driver: Driver,
    /// The offers of the coming stop. They take a while, so another thread may make them.
    coming: Arc<OnceLock<[Offer; CHOICES]>>,
    /// Whether someone takes work ahead, so that a tick may wait for it, and whether this stop's has been taken.
    has_helper: bool,
    is_being_made: bool,
    /// What a person has sent between rounds, and their latest rule settings, which each round is told.
    waiting: Vec<Input>,
    settings: Vec<Input>,
    inputs: Vec<TimedInput>,
    checksums: Vec<Checksum>,
    events_seen: usize,
    pub show: CharmShow,
    pub view_ticks: u32,
}

impl NightSession {
    pub fn new(level: NightLevel, run: Run, driver: Driver) -> Self {
        let (ticks, since, focus, is_reviewing, pushes, chosen, offered) = Default::default();
        let place =
            RunPlace { phase: RunPhase::ChoosingRound, ticks, since, focus, is_reviewing, pushes, chosen, offered };
        Self::at(level, run, place, None, driver)
    }

    fn at(level: NightLevel, run: Run, place: RunPlace, round: Option<Box<dyn Session>>, driver: Driver) -> Self {
        let mut session = Self {
            level,
            level_text: OnceLock::new(),
            run,
            place,
            show: CharmShow::new(round.as_deref()),
            round,
            driver,
            coming: Arc::default(),
            has_helper: false,
            is_being_made: false,
            waiting: Vec::with_capacity(64),
            settings: Vec::with_capacity(4),
            // Enough for a whole night of busy play, so that recording does not allocate in a frame.
            inputs: Vec::with_capacity(1 << 17),
            checksums: Vec::with_capacity(1 << 12),
            events_seen: 0,
            view_ticks: 0,
        };
        session.take_recorded_offers();
        session
    }

    /// `session` must be a Night Run.
    pub fn of(session: &dyn Session) -> &Self {
        (session as &dyn Any).downcast_ref().expect("a game gets only its own rounds")
    }

    /// The choices of the stop that the run has come to, once they have been made.
    pub fn offers(&self) -> Option<&[Offer]> {
        let first = self.run.games.len() * CHOICES;
        self.place.offered.get(first..first + CHOICES)
    }

    fn needs_offers(&self) -> bool {
        self.place.phase == RunPhase::ChoosingRound && self.offers().is_none()
    }

    fn take_recorded_offers(&mut self) {
        let first = self.place.offered.len();
        if let Some(recorded) = self.level.recorded.get(first..first + CHOICES)
            && matches!(self.driver, Driver::Tape(_))
            && self.needs_offers()
        {
            self.place.offered.extend_from_slice(recorded);
            self.level_text.take();
        }
    }

    /// Says whether the run can go on. No tick passes while it waits, so the wait is no part of its replay.
    fn await_offers(&mut self, can_wait: bool) -> bool {
        if self.needs_offers() && !(can_wait && self.coming.get().is_none()) {
            let coming = std::mem::take(&mut self.coming);
            self.place.offered.extend_from_slice(coming.get_or_init(|| offer::make_all(&self.run)));
            self.level_text.take();
            (self.is_being_made, self.events_seen) = (false, self.events_seen + 1);
        }
        !self.needs_offers()
    }

    fn enter(&mut self, phase: RunPhase) {
        self.place = RunPlace { phase, since: self.place.ticks, focus: 0, is_reviewing: false, ..self.place.clone() };
        if matches!(phase, RunPhase::ChoosingRound | RunPhase::ChoosingCharm(_) | RunPhase::Ended) {
            self.events_seen += self.round.take().map_or(0, |round| round.events_seen());
        }
        self.events_seen += 1;
        self.take_recorded_offers();
    }

    fn begin_round(&mut self, offer: Offer) {
        let driver = match &self.driver {
            Driver::Tape(tape) => Driver::Tape(tape_from(tape, self.place.ticks)),
            driver => driver.clone(),
        };
        let mut round = offer.start(self.run.charms_with(offer.twist), driver);
        self.settings.iter().for_each(|&setting| round.send(setting));
        round.set_intro_seconds_left(INTRO_SECONDS);
        self.run.begin(&offer);
        (self.show, self.round, self.place.chosen) = (CharmShow::new(Some(&*round)), Some(round), Some(offer));
        self.enter(RunPhase::Playing);
    }

    /// Runs one tick. `tick_round` is how a round is given its own.
    fn advance(&mut self, can_wait: bool, cues: &mut SoundCues, tick_round: fn(&mut dyn Session, &mut SoundCues)) {
        if self.is_finished() || !self.await_offers(can_wait) {
            return;
        }
        let first = self.inputs.len();
        if let Some(round) = &mut self.round {
            let before = round.ticks();
            tick_round(&mut **round, cues);
            if self.place.phase == RunPhase::Playing {
                if round.ticks() == before {
                    return;
                }
                self.inputs
                    .extend(round.last_inputs().iter().map(|&input| TimedInput { tick: self.place.ticks, input }));
            }
        }
        if self.place.phase != RunPhase::Playing {
            self.gather_own_inputs();
        }
        self.place.ticks += 1;
        if self.inputs[first..].iter().any(|timed| timed.input.control.is_command(QUIT)) {
            self.run.has_quit = true;
        }
        match self.place.phase {
            RunPhase::Playing => self.follow_round(cues),
            RunPhase::Result { is_won } if self.place.ticks - self.place.since >= RESULT_TICKS => self.go_on(is_won),
            _ => (first..self.inputs.len()).for_each(|index| self.obey(self.inputs[index].input, cues)),
        }
        if self.run.has_quit {
            self.enter(RunPhase::Ended);
        }
        if self.place.ticks.is_multiple_of(TICKS_PER_SECOND) {
            self.checksums.push(self.checksum());
        }
    }

    fn follow_round(&mut self, cues: &mut SoundCues) {
        let (Some(round), Some(offer)) = (&self.round, &self.place.chosen) else { return };
        let is_won = match round.status().state {
            RoundState::Playing => return,
            state => state == RoundState::Won,
        };
        match round.mission().filter(|_| is_won) {
            Some(progress) => self.run.win(offer.prize, progress.share_used()),
            None if self.run.has_quit => {}
            None => self.run.lose(),
        }
        cues.play(SoundEffect::new(if is_won { "ui/won" } else { "ui/lost" }));
        self.enter(RunPhase::Result { is_won });
    }

    fn go_on(&mut self, is_won: bool) {
        self.enter(match &self.place.chosen {
            _ if self.run.state() != RoundState::Playing => RunPhase::Ended,
            Some(offer) if is_won => RunPhase::ChoosingCharm(self.run.draw_charms(offer.prize)),
            _ => RunPhase::ChoosingRound,
        });
    }
}

/// What is left of `tape` from `tick` on, as if it began there.
fn tape_from(tape: &InputTape, tick: u32) -> InputTape {
    let rest = &tape.inputs[tape.inputs.partition_point(|timed| timed.tick < tick)..];
    let inputs = rest.iter().map(|&timed| TimedInput { tick: timed.tick - tick, ..timed }).collect();
    InputTape { inputs, ticks: tape.ticks.saturating_sub(tick) }
}

impl Session for NightSession {
    fn tick(&mut self, cues: &mut SoundCues) {
        self.view_ticks += 1;
        self.advance(self.has_helper, cues, |round, cues| round.tick(cues));
        let seconds = self.seconds();
        self.round.iter().for_each(|round| self.show.follow(&**round, seconds, cues));
    }

    fn skip(&mut self) {
        self.advance(false, &mut SoundCues::default(), |round, _| round.skip());
    }

    fn tick_now(&mut self) {
        self.advance(false, &mut SoundCues::default(), |round, _| round.tick_now());
    }

    fn send(&mut self, input: Input) {
        if let Control::Command { name, .. } = input.control
            && !input.control.is_command(QUIT)
        {
            self.settings.retain(|setting| !setting.control.is_command(&name));
            self.settings.push(input);
        }
        let is_preparing = self.needs_offers();
        match (&mut self.round, input.control) {
            (Some(round), _) if self.place.phase == RunPhase::Playing => round.send(input),
            (_, Control::Pointer { phase: Phase::Move, .. }) => {}
            // Nothing is on show to choose from yet.
            (None, Control::Action { down: true, .. }) if is_preparing => {}
            _ => self.waiting.push(input),
        }
    }

    fn set_intro_seconds_left(&mut self, seconds: f32) {
        self.round.iter_mut().for_each(|round| round.set_intro_seconds_left(seconds));
    }

    fn seat_bot(&mut self, _seat: BotSeat) {}

    fn fork(&self, driver: Driver) -> Box<dyn Session> {
        let of_round = match &driver {
            Driver::Tape(tape) => Driver::Tape(tape_from(tape, self.place.since)),
            driver => driver.clone(),
        };
        let mut round = self.round.as_ref().map(|round| round.fork(of_round));
        round.iter_mut().for_each(|round| round.set_intro_seconds_left(INTRO_SECONDS));
        let mut forked = Self::at(self.level.clone(), self.run.clone(), self.place.clone(), round, driver);
        forked.inputs.extend_from_slice(&self.inputs);
        forked.checksums.extend_from_slice(&self.checksums);
        Box::new(forked)
    }

    /// What is done with charms is no feat.
    fn take_feats(&mut self) -> Feats {
        Feats::default()
    }

    fn snapshot(&self) -> Arc<dyn Snapshot> {
        let round = self.round.as_ref().map(|round| round.snapshot());
        Arc::new(RunSnapshot { level: self.level.clone(), run: self.run.clone(), place: self.place.clone(), round })
    }

    fn stage(&self) -> Option<SessionStage> {
        let round = self.round.as_ref().and(self.place.chosen.as_ref()).map(|offer| (offer.game, offer.level.clone()));
        Some(SessionStage { round, tune: TUNES[self.run.act()] })
    }

    fn work_ahead(&mut self) -> Option<SessionWork> {
        self.has_helper = true;
        if !self.needs_offers() || std::mem::replace(&mut self.is_being_made, true) {
            return None;
        }
        let (coming, run) = (self.coming.clone(), self.run.clone());
        Some(Box::new(move || _ = coming.get_or_init(|| offer::make_all(&run))))
    }
}

struct RunSnapshot {
    level: NightLevel,
    run: Run,
    place: RunPlace,
    round: Option<Arc<dyn Snapshot>>,
}

impl Snapshot for RunSnapshot {
    fn ticks(&self) -> u32 {
        self.place.ticks
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.place.offered[..]) + self.round.as_ref().map_or(0, |round| round.bytes())
    }

    fn resume(&self, replay: &Replay) -> Box<dyn Session> {
        let (tape, ticks) = (replay.tape(), self.place.ticks);
        let round = self.round.as_ref().map(|round| {
            // A round that has ended takes no more inputs, so it does not matter where its tape begins.
            let InputTape { inputs, ticks } = tape_from(&tape, self.place.since);
            let (ending, game, level) = (ReplayEnding { ticks, ..replay.ending }, String::new(), String::new());
            round.resume(&Replay { inputs, ending, checksums: Vec::new(), game, level, ..*replay })
        });
        let mut session =
            NightSession::at(self.level.clone(), self.run.clone(), self.place.clone(), round, Driver::Tape(tape));
        session.inputs.extend(replay.inputs.iter().take_while(|timed| timed.tick < ticks));
        session.checksums.extend(replay.checksums.iter().take((ticks / TICKS_PER_SECOND) as usize));
        Box::new(session)
    }
}
