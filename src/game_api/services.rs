//! What all screens share, and all that they can ask of the world.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use super::score_migration::ScoreMigration;
use super::{GameDef, Move, Reply, Route, Screen};
use crate::base::jobs::{Jobs, Pending};
use crate::base::output::OutputSeries;
use crate::base::{DataDir, Problem, Rng};
use crate::engine::audio::{Cues, Effect};
use crate::engine::content::{Changes, Content};
use crate::engine::controls::{Brand, Device, Prompts};
use crate::engine::mods::{self, ModChoices, ModLibrary};
use crate::engine::profile::{Profile, Saved, Section, SectionFormats, Settings};
use crate::sim::round::Replay;
use crate::ui::{Id, Viewport};

const MAX_NOTICES: usize = 3;

/// A message that shows over every screen for a while.
pub struct Notice {
    pub text: String,
    pub is_trouble: bool,
    pub age_seconds: f32,
    /// The file that it finds fault with. It goes when that is saved again.
    pub file: Option<String>,
    /// And not before.
    pub stays: bool,
}

pub struct Services {
    pub content: Content,
    pub mods: ModLibrary,
    pub settings: Saved<Settings>,
    pub profile: Saved<Profile>,
    pub view: Viewport,
    pub jobs: Jobs,
    pub cues: Cues,
    pub notices: Vec<Notice>,
    /// Complaints that the shell has yet to print.
    pub troubles: Vec<String>,
    /// For the shell to show in the system's file manager.
    pub folder_to_show: Option<PathBuf>,
    /// Carried out once the screen has returned.
    pub moves: Vec<Move>,
    /// Where the top screen wants the focus.
    pub wanted_focus: Option<Id>,
    /// Seconds since 1970, UTC.
    pub unix_time: f64,
    /// `--record`'s files, one for each round.
    pub recording: Option<OutputSeries>,
    /// `--seed`, which then serves every round.
    pub fixed_seed: Option<u64>,
    /// Whether a game explains itself when it is first played.
    pub teaches: bool,
    /// Whether a round that no person plays says so, and has a pause button.
    pub tags_rounds: bool,
    /// What the player last used, and whose labels a pad has.
    pub device: (Device, Brand),
    seeds: Rng,
    /// The faults in files that have been told since files last changed.
    told: BTreeSet<String>,
    writes: Vec<Pending<Result<(), Problem>>>,
    /// The replays that the profile names and that are not on disk yet, by their files.
    unsaved_replays: Arc<Mutex<BTreeMap<String, Replay>>>,
}

impl Services {
    pub fn new(mods: ModLibrary, data: &DataDir, games: &[&'static GameDef], unix_time: f64) -> Self {
        let sections = SectionFormats::from_iter(games.iter().filter_map(|game| Some((game.name(), game.section?))));
        let (settings, settings_trouble) = Saved::load(data);
        let (profile, profile_trouble) = Saved::load_with(data, sections);
        let mut cx = Self {
            content: mods.content().clone(),
            mods,
            folder_to_show: None,
            told: BTreeSet::new(),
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
            teaches: true,
            tags_rounds: true,
            device: Default::default(),
            seeds: Rng::new(unix_time.to_bits(), "seeds", 0),
            writes: Vec::new(),
            unsaved_replays: Arc::default(),
        };
        settings_trouble.into_iter().chain(profile_trouble).for_each(|problem| cx.complain(problem));
        if let Some(migration) = ScoreMigration::plan(&cx.profile, games, &cx.content, data) {
            cx.change_profile(move |profile| migration.apply(profile));
        }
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

    pub fn prompts(&self) -> Prompts<'_> {
        Prompts { device: self.device.0, bindings: &self.settings.controls }
    }

    pub fn now(&self) -> jiff::civil::DateTime {
        crate::base::text::utc(self.unix_time as i64)
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.fixed_seed.unwrap_or_else(|| self.seeds.below(u32::MAX as usize) as u64)
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + 'static) {
        self.settings.change(&mut self.jobs, change);
    }

    /// Saves the change, and stacks the mods anew.
    pub fn choose_mods(&mut self, change: impl Fn(&mut ModChoices) + Send + 'static) {
        self.change_settings(move |settings| change(&mut settings.mods));
        let (shelf, choices) = (self.mods.clone(), self.settings.mods.clone());
        self.jobs.on_disk(move |_| shelf.choose(choices));
    }

    /// For a mod that `--mod` names, this lasts only for the run.
    pub fn switch_mod(&mut self, listed: &mods::Mod, is_on: bool) {
        let (shelf, held, id, is_named) = (self.mods.clone(), listed.id.clone(), listed.id.clone(), listed.is_named);
        self.jobs.on_disk(move |_| shelf.hold_back(held, !is_on));
        self.choose_mods(move |choices| match is_on {
            _ if is_named => {}
            true => _ = choices.off.remove(&id),
            false => _ = choices.off.insert(id.clone()),
        });
    }

    pub fn change_profile(&mut self, change: impl Fn(&mut Profile) + Send + 'static) {
        self.profile.change(&mut self.jobs, change);
    }

    /// Changes the game's own section of the profile.
    pub fn change_own<T: Section>(&mut self, game: &'static GameDef, change: impl Fn(&mut T) + Send + 'static) {
        self.change_profile(move |profile| profile.change_own(game.name(), &change));
    }

    /// Changes the disk in the background, and tells the player if that fails.
    pub fn write(&mut self, write: impl FnOnce(&DataDir) -> Result<(), Problem> + Send + 'static) {
        self.writes.push(self.jobs.on_disk(write));
    }

    /// If the disk refuses it, it goes with the next, as the score that names it does.
    pub fn keep_replay(&mut self, file: String, replay: Replay) {
        self.save_replays(Some((file, replay)));
    }

    /// Tries again to save what a failure has left unsaved.
    pub fn flush(&mut self) {
        self.save_replays(None);
        self.settings.flush(&mut self.jobs);
        self.profile.flush(&mut self.jobs);
    }

    fn save_replays(&mut self, new: Option<(String, Replay)>) {
        let unsaved = self.unsaved_replays.clone();
        self.write(move |data| {
            let mut unsaved = unsaved.lock().unwrap_or_else(PoisonError::into_inner);
            unsaved.extend(new);
            while let Some(next) = unsaved.first_entry() {
                data.write(&data.replay_path(next.key()), &next.get().write())?;
                next.remove();
            }
            Ok(())
        });
    }

    pub fn announce(&mut self, text: impl Display) {
        self.post(text.to_string(), false);
    }

    pub fn complain(&mut self, text: impl Display) {
        self.post(text.to_string(), true);
    }

    /// A complaint that goes when its file is saved again, and if it `stays`, not before.
    pub fn find_fault(&mut self, problem: &Problem, stays: bool) {
        let text = problem.to_string();
        self.complain(&text);
        if let Some(notice) = self.notices.iter_mut().find(|notice| notice.text == text) {
            (notice.file, notice.stays) = (problem.file.clone(), notice.stays || stays);
        }
        self.told.insert(text);
    }

    /// Takes back what was said of files that have now changed.
    pub fn forgive(&mut self, changes: &Changes) {
        let has_changed =
            |file: &String| changes.names().any(|name| mods::fold(file).replace('\\', "/").ends_with(name));
        self.notices.retain(|notice| !notice.file.as_ref().is_some_and(has_changed));
        self.told.clear();
    }

    /// Turns whatever has failed in the background into notices.
    pub fn collect_troubles(&mut self) {
        for (what, outcome) in [("settings", self.settings.poll()), ("scores and progress", self.profile.poll())] {
            match outcome {
                Ok(problems) => problems.into_iter().for_each(|problem| self.complain(problem)),
                Err(problem) => self.complain(format_args!("Your {what} are not saved yet. {problem}")),
            }
        }
        // A broken level is come upon whenever its game's levels are listed.
        for problem in self.content.take_problems() {
            if !self.told.contains(&problem.to_string()) {
                self.find_fault(&problem, false);
            }
        }
        let mut troubles = Vec::new();
        self.writes.retain(|write| write.take().map(|outcome| troubles.extend(outcome.err())).is_none());
        troubles.into_iter().for_each(|problem| self.complain(problem));
    }

    fn post(&mut self, text: String, is_trouble: bool) {
        // A full disk fails every save in the same way.
        if self.notices.iter().any(|notice| notice.text == text) {
            return;
        }
        if self.notices.len() == MAX_NOTICES {
            self.notices.remove(self.notices.iter().position(|notice| !notice.stays).unwrap_or(0));
        }
        self.troubles.extend(is_trouble.then(|| text.clone()));
        self.notices.push(Notice { text, is_trouble, age_seconds: 0.0, file: None, stays: false });
    }
}
