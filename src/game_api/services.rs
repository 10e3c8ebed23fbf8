//! What a screen may read, and what it may ask for. It can reach nothing else.

use std::borrow::Borrow;
use std::collections::VecDeque;

use glam::uvec2;

use super::prizes::PrizeList;
use super::round_journal::RoundJournal;
use super::{GameDef, Notice, NoticeKind, Reply, Request, Route, Screen, boxed_screen};
use crate::base::jobs::Jobs;
use crate::base::{DataDir, Problem, Rng, text};
use crate::engine::audio::{SoundCues, SoundEffect};
use crate::engine::content::Content;
use crate::engine::controls::{InputDevice, PadBrand, Prompts};
use crate::engine::net::{Network, NetworkReach, SimulatedNetwork};
use crate::engine::perf::BenchRunner;
use crate::engine::profile::{BackgroundWrites, Profile, ProfileSection, Saved, Settings};
use crate::engine::render::GpuList;
use crate::sim::round::Replay;
use crate::ui::{Catalogue, ControlId, Environment, Language, Text, Viewport, msg};

pub struct Services {
    pub settings: Saved<Settings>,
    pub profile: Saved<Profile>,
    pub content: Content,
    pub catalogue: Catalogue,
    pub prizes: PrizeList,
    pub jobs: Jobs,
    pub cues: SoundCues,
    pub host: HostState,
    pub rounds: RoundJournal,
    /// It reaches no other machine until the command line puts the real one in its place.
    pub network: Box<dyn Network>,
    /// The setting that the catalogue was made for.
    language_setting: String,
    seeds: Rng,
    writes: BackgroundWrites,
    requests: VecDeque<Request>,
}

/// What the application tells screens of the world outside. Only it changes this.
pub struct HostState {
    pub viewport: Viewport,
    /// Seconds since 1970, UTC.
    pub unix_time: f64,
    /// What the player last used, and whose labels a pad has.
    pub device: InputDevice,
    pub pad_brand: PadBrand,
    /// Since the last input.
    pub idle_seconds: f32,
    /// The window has lost the focus, and the player has pressed nothing in it since.
    pub is_unattended: bool,
    /// Frames last as long as they take. Without a window they last as long as is asked for.
    pub keeps_real_time: bool,
    /// `--seed`, which then serves every round.
    pub fixed_seed: Option<u64>,
    /// Those that the player can choose among.
    pub gpus: GpuList,
    /// The tags of the languages that the system prefers. Without a window there are none.
    pub system_languages: Vec<String>,
    pub has_screen_reader: bool,
    /// Other machines wait for this one, so no screen may cover the room.
    pub is_in_room: bool,
    /// It starts no process until the command line puts the real one in its place.
    pub benchmarks: BenchRunner,
}

impl Services {
    pub fn new(content: Content, settings: Saved<Settings>, profile: Saved<Profile>, unix_time: f64) -> Self {
        let host = HostState {
            viewport: Viewport::new(uvec2(1280, 720)),
            unix_time,
            device: InputDevice::default(),
            pad_brand: PadBrand::default(),
            idle_seconds: 0.0,
            is_unattended: false,
            keeps_real_time: false,
            fixed_seed: None,
            gpus: GpuList::default(),
            system_languages: Vec::new(),
            has_screen_reader: false,
            is_in_room: false,
            benchmarks: BenchRunner::answering(|_| Err(Problem::new("a benchmark needs the real window"))),
        };
        let (catalogue, language_setting) = (catalogue_for(&settings, &host, &content), settings.language.clone());
        let seeds = Rng::new(unix_time.to_bits(), "seeds", 0);
        let (prizes, jobs, cues, rounds, writes, requests) = Default::default();
        let network = Box::new(SimulatedNetwork::new(NetworkReach::Off, 0));
        Self {
            settings,
            profile,
            content,
            catalogue,
            prizes,
            jobs,
            cues,
            host,
            rounds,
            network,
            language_setting,
            seeds,
            writes,
            requests,
        }
    }

    /// Makes the catalogue anew, for when the languages that are wanted have changed, or their files.
    pub fn reload_catalogue(&mut self) {
        self.catalogue = catalogue_for(&self.settings, &self.host, &self.content);
        self.language_setting.clone_from(&self.settings.language);
    }

    pub fn follow_language_setting(&mut self) {
        if self.language_setting != self.settings.language {
            self.reload_catalogue();
        }
    }

    pub fn viewport(&self) -> Viewport {
        self.host.viewport
    }

    pub fn prompts(&self) -> Prompts<'_> {
        Prompts { device: self.host.device, bindings: &self.settings.controls }
    }

    pub fn environment(&self, seconds: f32) -> Environment<'_> {
        let HostState { viewport, has_screen_reader, .. } = self.host;
        Environment { viewport, catalogue: &self.catalogue, prompts: self.prompts(), seconds, has_screen_reader }
    }

    pub fn now(&self) -> jiff::civil::DateTime {
        text::utc(self.host.unix_time as i64)
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.host.fixed_seed.unwrap_or_else(|| self.seeds.below(u32::MAX as usize) as u64)
    }

    pub fn sound(&mut self, name: &'static str) {
        self.cues.play(SoundEffect::new(name));
    }
}

/// A language that has gone with its mod gives way to the system's.
fn catalogue_for(settings: &Settings, host: &HostState, content: &Content) -> Catalogue {
    let wanted = [std::slice::from_ref(&settings.language), &host.system_languages].concat();
    Catalogue::with_mods(Language::closest(&wanted, &Language::all(content)).unwrap_or(Language::ENGLISH), content)
}

/// Moving between screens, and telling the player.
impl Services {
    pub fn request(&mut self, request: Request) {
        self.requests.push_back(request);
    }

    /// For the application, which carries them out.
    pub fn next_request(&mut self) -> Option<Request> {
        self.requests.pop_front()
    }

    pub fn open(&mut self, screen: impl Screen) {
        self.request(Request::Open(boxed_screen(screen)));
    }

    pub fn go(&mut self, route: Route) {
        self.request(Request::Go(route));
    }

    /// Follows a route that may have failed, and then says why.
    pub fn try_go(&mut self, route: Result<Route, Problem>) {
        match route {
            Ok(route) => self.go(route),
            Err(problem) => self.report(problem),
        }
    }

    pub fn close(&mut self) {
        self.request(Request::Close(None));
    }

    pub fn close_with(&mut self, reply: Reply) {
        self.request(Request::Close(Some(reply)));
    }

    pub fn focus(&mut self, id: impl Into<ControlId>) {
        self.request(Request::Focus(id.into()));
    }

    pub fn announce(&mut self, news: Text) {
        self.notify(self.catalogue.string(news), NoticeKind::News);
    }

    pub fn complain(&mut self, trouble: Text) {
        self.notify(self.catalogue.string(trouble), NoticeKind::Trouble);
    }

    /// Says what `problem` means for the player, and beneath that its cause as the command line would print it.
    pub fn report(&mut self, problem: impl Borrow<Problem>) {
        self.request(Request::Notify(Notice {
            file: None,
            ..Notice::of_problem(problem.borrow(), NoticeKind::Trouble)
        }));
    }

    fn notify(&mut self, text: String, kind: NoticeKind) {
        self.request(Request::Notify(Notice::new(text, kind)));
    }
}

/// Saving. A change shows at once, and is written in the background.
impl Services {
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + 'static) {
        self.settings.change(&mut self.jobs, change);
    }

    pub fn change_profile(&mut self, change: impl Fn(&mut Profile) + Send + 'static) {
        self.profile.change(&mut self.jobs, change);
    }

    /// Changes the game's own section of the profile.
    pub fn change_own<T: ProfileSection>(&mut self, game: &'static GameDef, change: impl Fn(&mut T) + Send + 'static) {
        self.change_profile(move |profile| profile.change_own(game.name(), &change));
    }

    /// Changes the data folder, and tells the player if that fails.
    pub fn write(&mut self, write: impl FnOnce(&DataDir) -> Result<(), Problem> + Send + 'static) {
        self.writes.write(&mut self.jobs, write);
    }

    /// Saves a replay that the profile names.
    pub fn keep_replay(&mut self, file: String, replay: Replay) {
        self.writes.save_replays(&mut self.jobs, Some((file, replay)));
    }

    /// Tries again to save what a failure has left unsaved.
    pub fn flush(&mut self) {
        self.writes.save_replays(&mut self.jobs, None);
        self.settings.flush(&mut self.jobs);
        self.profile.flush(&mut self.jobs);
    }

    /// Tells the player of the saves that have failed, and of faults that saving has come upon.
    pub fn report_saves(&mut self) {
        match self.settings.poll() {
            Ok(problems) => problems.into_iter().for_each(|problem| self.report(problem)),
            Err(problem) => self.complain(msg!("notice-settings-unsaved", cause = &problem.to_string())),
        }
        match self.profile.poll() {
            Ok(problems) => problems.into_iter().for_each(|problem| self.report(problem)),
            Err(problem) => self.complain(msg!("notice-profile-unsaved", cause = &problem.to_string())),
        }
        self.writes.take_failures().into_iter().for_each(|problem| self.report(problem));
    }
}
