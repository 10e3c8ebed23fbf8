//! What all screens share, and all that they can ask of the world.

use std::fmt::Display;
use std::path::PathBuf;

use super::{Entry, Move, Reply, Route, Screen};
use crate::audio::{Cues, Effect};
use crate::content::Content;
use crate::jobs::{Jobs, Pending};
use crate::problem::Problem;
use crate::profile::{DataDir, Profile, Saved, Settings};
use crate::round::Rng;
use crate::ui::{Id, Viewport};

const MAX_NOTICES: usize = 3;

/// A message that shows over every screen for a while.
pub struct Notice {
    pub text: String,
    pub is_trouble: bool,
    pub age_seconds: f32,
}

pub struct Context {
    pub content: Content,
    pub settings: Saved<Settings>,
    pub profile: Saved<Profile>,
    pub view: Viewport,
    pub jobs: Jobs,
    pub cues: Cues,
    pub notices: Vec<Notice>,
    /// Complaints that the shell has yet to print.
    pub troubles: Vec<String>,
    /// Carried out once the screen has returned.
    pub moves: Vec<Move>,
    /// Where the top screen wants the focus.
    pub wanted_focus: Option<Id>,
    /// Seconds since 1970, UTC.
    pub unix_time: f64,
    /// `--record`'s file, and how many rounds have been begun in it.
    pub recording: Option<(PathBuf, u32)>,
    /// `--seed`, which then serves every round.
    pub fixed_seed: Option<u64>,
    seeds: Rng,
    writes: Vec<Pending<Result<(), Problem>>>,
}

impl Context {
    pub fn new(content: Content, data: &DataDir, unix_time: f64) -> Self {
        let ((settings, settings_trouble), (profile, profile_trouble)) = (Saved::load(data), Saved::load(data));
        let mut cx = Self {
            content,
            settings,
            profile,
            view: Viewport::new(glam::uvec2(1280, 720)),
            jobs: Jobs::default(),
            cues: Cues::default(),
            notices: Vec::new(),
            troubles: Vec::new(),
            moves: Vec::new(),
            wanted_focus: None,
            unix_time,
            recording: None,
            fixed_seed: None,
            seeds: Rng::new(unix_time.to_bits(), "seeds", 0),
            writes: Vec::new(),
        };
        settings_trouble.into_iter().chain(profile_trouble).for_each(|problem| cx.complain(problem));
        cx
    }

    pub fn open(&mut self, screen: impl Screen + 'static) {
        self.moves.push(Move::Open(Box::new(screen)));
    }

    pub fn go(&mut self, route: Route) {
        self.moves.push(Move::Go(route));
    }

    /// Follows a route that may have failed, and then says why.
    pub fn try_go(&mut self, route: Result<Route, Problem>) {
        match route {
            Ok(route) => self.go(route),
            Err(problem) => self.complain(problem),
        }
    }

    pub fn close(&mut self) {
        self.moves.push(Move::Close(None));
    }

    pub fn close_with(&mut self, reply: Reply) {
        self.moves.push(Move::Close(Some(reply)));
    }

    pub fn sound(&mut self, name: &'static str) {
        self.cues.play(Effect::new(name));
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.fixed_seed.unwrap_or_else(|| self.seeds.below(u32::MAX as usize) as u64)
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + 'static) {
        self.settings.change(&mut self.jobs, change);
    }

    pub fn change_profile(&mut self, change: impl Fn(&mut Profile) + Send + 'static) {
        self.profile.change(&mut self.jobs, change);
    }

    /// Changes the game's own section of the profile.
    pub fn change_own<T>(&mut self, game: &'static Entry, change: impl Fn(&mut T) + Send + 'static)
    where
        T: serde::Serialize + serde::de::DeserializeOwned + Default,
    {
        self.change_profile(move |profile| profile.change_own(game.name(), &change));
    }

    /// Changes the disk in the background, and tells the player if that fails.
    pub fn write(&mut self, write: impl FnOnce(&DataDir) -> Result<(), Problem> + Send + 'static) {
        self.writes.push(self.jobs.on_disk(write));
    }

    pub fn announce(&mut self, text: impl Display) {
        self.post(text.to_string(), false);
    }

    pub fn complain(&mut self, text: impl Display) {
        self.post(text.to_string(), true);
    }

    /// Turns whatever has failed in the background into notices.
    pub fn collect_troubles(&mut self) {
        for (what, outcome) in [("settings", self.settings.poll()), ("scores and progress", self.profile.poll())] {
            outcome.unwrap_or_else(|problem| self.complain(format_args!("Your {what} are not saved yet. {problem}")));
        }
        let mut troubles = self.content.take_problems();
        self.writes.retain(|write| write.take().map(|outcome| troubles.extend(outcome.err())).is_none());
        troubles.into_iter().for_each(|problem| self.complain(problem));
    }

    fn post(&mut self, text: String, is_trouble: bool) {
        // A full disk fails every save in the same way.
        if self.notices.iter().any(|notice| notice.text == text) {
            return;
        }
        if self.notices.len() == MAX_NOTICES {
            self.notices.remove(0);
        }
        self.troubles.extend(is_trouble.then(|| text.clone()));
        self.notices.push(Notice { text, is_trouble, age_seconds: 0.0 });
    }
}
