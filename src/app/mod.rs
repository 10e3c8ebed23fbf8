//! The whole application as a value: input and time go in; a draw list, sound cues and jobs come out.

mod about;
mod arcade;
mod daily;
mod designer;
mod gallery;
mod help;
mod input;
mod miniature;
mod mods;
mod name_entry;
mod notices;
mod pause;
mod play;
mod preview;
mod question;
mod reloading;
mod results;
mod scores;
mod settings;
mod stack;
mod state_log;
#[cfg(test)]
mod tests;
pub mod theatre;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use glam::{UVec2, Vec2};

use stack::ScreenStack;

use crate::base::Problem;
use crate::base::jobs::{self, Pending};
use crate::engine::canvas::{Canvas, FallbackFonts, Quality, Scene};
use crate::engine::controls::{Mapper, UserInput, WindowTool};
use crate::engine::frame_timer::{FramePhase, FrameTimer};
use crate::game_api::library::ListedLevel;
use crate::game_api::{GameDef, Move, Reply, Route, Screen, Services};
use crate::games;
use crate::sim::level;
use crate::ui::{Theme, Viewport};

/// Shaders' time starts again this often, before an `f32` gets too coarse to animate with.
const TIME_PERIOD_SECONDS: f64 = 3600.0;
/// Long enough for what was last asked of the disk to be answered.
const SETTLING_TIME: Duration = Duration::from_millis(500);

pub struct App {
    pub cx: Services,
    /// The quality that the adapter suits, for when the settings leave it open.
    pub suited_quality: Quality,
    /// What the window has yet to do.
    pub tools: Vec<WindowTool>,
    stack: ScreenStack,
    theme: Theme,
    inputs: VecDeque<UserInput>,
    /// For decoration. It stands still with a paused round.
    seconds: f64,
    /// Since anything last stirred.
    quiet_time: Duration,
    pointer: (Vec2, bool),
    mapper: Mapper,
    screenshots: Vec<Pending<Result<PathBuf, Problem>>>,
    has_quit: bool,
    fonts: Option<Pending<FallbackFonts>>,
    reloading: reloading::Reloading,
    bypass: mods::ModsSetAside,
    /// The scene whose sprites have been painted ahead, for the round that is open.
    prepared: Option<Scene>,
    dropped: Option<Pending<Result<Route, Problem>>>,
}

impl App {
    /// Starts at the arcade's front door.
    pub fn new(cx: Services) -> Self {
        Self {
            stack: ScreenStack::new(Box::new(arcade::Arcade::new(&cx))),
            theme: Theme::load(&cx.content),
            reloading: reloading::Reloading::new(&cx),
            bypass: mods::ModsSetAside::default(),
            prepared: None,
            cx,
            suited_quality: Quality::High,
            inputs: VecDeque::with_capacity(256),
            seconds: 0.0,
            quiet_time: Duration::ZERO,
            pointer: (Vec2::ZERO, false),
            mapper: Mapper::default(),
            tools: Vec::new(),
            screenshots: Vec::new(),
            has_quit: false,
            fonts: None,
            dropped: None,
        }
    }

    /// Goes straight to `game`'s menu and on along `route`, so that Back leads where it would have.
    pub fn start_in(&mut self, game: &'static GameDef, route: Option<Route>) {
        [Route::Menu(game)].into_iter().chain(route).for_each(|route| self.start_at(route));
    }

    /// Opens `route` over the front door.
    pub fn start_at(&mut self, route: Route) {
        self.cx.go(route);
        self.make_moves();
        self.stack.skip_fades();
    }

    /// If the last run died with mods on, asks whether to leave them off. Otherwise it may mention them.
    pub fn speak_of_mods(&mut self) {
        mods::ModsSetAside::mention(&mut self.cx);
        mods::CrashOffer::of(self.cx.mods.suspects()).into_iter().for_each(|offer| self.cx.open(offer));
        self.make_moves();
    }

    pub fn input(&mut self, input: UserInput) {
        self.inputs.push_back(input);
    }

    /// Takes the waiting input, lets `elapsed` pass, and draws. Gives the ticks that the open round has run.
    pub fn frame(&mut self, elapsed: Duration, size: UVec2, canvas: &mut Canvas, laps: &mut FrameTimer) -> u32 {
        self.cx.view = Viewport::new(size);
        self.cx.cues.clear_effects();
        self.cx.unix_time += elapsed.as_secs_f64();
        self.quiet_time =
            if self.is_stirring() || canvas.is_painting() { Duration::ZERO } else { self.quiet_time + elapsed };
        self.follow_files();
        self.collect_answers(canvas);

        self.take_inputs(elapsed);
        laps.end(FramePhase::Input);
        let ticks = self.advance(elapsed);
        laps.end(FramePhase::Simulation);
        self.draw(size, canvas);
        laps.end(FramePhase::DrawList);
        ticks
    }

    /// Lets `elapsed` pass with nothing drawn. Gives the ticks that the open round has run.
    pub fn advance(&mut self, elapsed: Duration) -> u32 {
        let (seconds, ticks) = (elapsed.as_secs_f32(), |app: &Self| app.session().map_or(0, |session| session.ticks()));
        let ticks_before = ticks(self);
        self.seconds += if self.stack.is_paused() { 0.0 } else { elapsed.as_secs_f64() };
        let top = self.stack.top_mut();
        if let Some(act) = top.focus.advance(seconds) {
            top.screen.act(act, &mut self.cx);
        }
        top.screen.update(elapsed, &mut self.cx);
        self.stack.idle(elapsed, &mut self.cx);
        self.make_moves();
        self.stack.advance(seconds);
        notices::advance(&mut self.cx.notices, seconds);
        self.set_sound();
        ticks(self).saturating_sub(ticks_before)
    }

    /// Whether another frame would be the same as the last.
    pub fn is_still(&self) -> bool {
        self.stack.is_paused() && self.quiet_time > SETTLING_TIME && !self.is_stirring()
    }

    /// Whether a round is on top, and no menu or dialog.
    pub fn is_playing(&self) -> bool {
        self.stack.top().screen.session().is_some()
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn wants_text(&self) -> bool {
        self.stack.top().screen.wants_text()
    }

    pub fn title(&self) -> Option<&'static str> {
        self.stack.game().map(|game| game.title)
    }

    /// `encode` gives a PNG file, and runs in the background.
    pub fn keep_screenshot(&mut self, encode: impl FnOnce() -> Result<Vec<u8>, Problem> + Send + 'static) {
        let stem = format!("{}-{}", scene_of(self.stack.game()).name, self.cx.now().strftime("%Y%m%d-%H%M%S"));
        self.screenshots.push(self.cx.jobs.on_disk(move |data| {
            let endings = [String::new()].into_iter().chain((2..).map(|number| format!("-{number}")));
            let mut paths = endings.map(|ending| data.screenshots().join(format!("{stem}{ending}.png")));
            let path = paths.find(|path| !path.exists()).unwrap_or_default();
            data.write(&path, &encode()?).map(|()| path)
        }));
    }

    /// Queues the last saves. The shell must still run the jobs.
    pub fn shut_down(&mut self) {
        self.stack.close_all(&mut self.cx);
        self.cx.flush();
    }

    fn is_stirring(&self) -> bool {
        let awaits = self.fonts.is_some()
            || self.dropped.is_some()
            || !self.screenshots.is_empty()
            || self.mapper.is_repeating()
            || self.reloading.is_behind(&self.cx);
        awaits
            || !self.inputs.is_empty()
            || self.stack.is_fading()
            || self.cx.notices.iter().any(|notice| !notice.stays)
    }

    fn open_dropped(&mut self, path: PathBuf) {
        self.dropped = Some(self.cx.jobs.read(move |_| match theatre::is_meant_as_replay(&path) {
            true => theatre::way_to(&path),
            false => open_for_design(&path).map(|(game, listed)| Route::Designer(game, Some(listed))),
        }));
    }

    fn collect_answers(&mut self, canvas: &mut Canvas) {
        self.cx.collect_troubles();
        self.screenshots.retain(|saving| {
            let tell = |outcome: Result<PathBuf, Problem>| match outcome {
                Ok(path) => self.cx.announce(format_args!("Saved {}", path.display())),
                Err(problem) => self.cx.complain(problem),
            };
            saving.take().map(tell).is_none()
        });
        if let Some(fonts) = canvas.request_fonts() {
            self.fonts = Some(self.cx.jobs.compute(|| fonts.scan()));
        }
        if let Some(fonts) = jobs::collect(&mut self.fonts) {
            canvas.adopt_fonts(fonts);
        }
        match jobs::collect(&mut self.dropped) {
            None => {}
            Some(Err(problem)) => self.cx.complain(problem),
            Some(Ok(route)) => {
                // A round in progress pauses, and waits beneath.
                self.take(&UserInput::FocusLost);
                self.make_moves();
                match route {
                    Route::Designer(game, Some(listed))
                        if self.stack.close_down_to(designer::NAME, game, &mut self.cx) =>
                    {
                        self.stack.top_mut().screen.reply(Reply::Level(listed), &mut self.cx);
                    }
                    route => {
                        // One replay takes another's place, so that their snapshots do not add up.
                        if self.stack.top().screen.name() == theatre::VIEWER {
                            self.cx.close();
                        }
                        self.cx.go(route);
                    }
                }
                self.make_moves();
            }
        }
    }

    fn make_moves(&mut self) {
        if let Some(id) = self.cx.wanted_focus.take() {
            self.stack.top_mut().focus.set(id);
        }
        let by_keys = self.cx.prompts().pick(false, true);
        while !self.cx.moves.is_empty() {
            match self.cx.moves.remove(0) {
                Move::Open(screen) => self.stack.open(screen, by_keys),
                Move::Go(route) => self.stack.open(screen_for(route, &mut self.cx), by_keys),
                Move::Close(reply) => self.stack.close(reply, by_keys, &mut self.cx),
                Move::CloseDialogs => self.stack.close_dialogs(&mut self.cx),
                Move::Home => self.stack.close_all(&mut self.cx),
                Move::Quit => self.has_quit = true,
            }
        }
    }

    fn set_sound(&mut self) {
        let (cues, settings) = (&mut self.cx.cues, &self.cx.settings);
        let volume = |percent: u32| if settings.mute { 0.0 } else { percent as f32 / 100.0 };
        cues.music = self.stack.full_screen().tune().or(Some(scene_of(self.stack.game()).name));
        (cues.music_volume, cues.effects_volume) = (volume(settings.music_percent), volume(settings.effects_percent));
        cues.music_volume *= f32::from(!self.stack.top().screen.stops_time());
    }

    pub fn draw(&mut self, size: UVec2, canvas: &mut Canvas) {
        let seconds = if self.cx.settings.reduced_motion { 0.0 } else { (self.seconds % TIME_PERIOD_SECONDS) as f32 };
        let playing = self.session().map(|_| scene_of(self.stack.game()));
        if std::mem::replace(&mut self.prepared, playing) != playing {
            playing.into_iter().for_each(|scene| canvas.prepare(scene));
        }
        canvas.hurry(self.stack.top().screen.session().is_some_and(|session| session.ticks() > 1));
        canvas.frame(size, |canvas| {
            self.stack.draw(canvas, &self.theme, seconds, &self.cx);
            canvas.list.begin_front();
            notices::draw(&self.cx, canvas, &self.theme);
        });
        let list = &mut canvas.list;
        (list.seconds, list.post) = (seconds, Some(scene_of(self.stack.game())));
        (list.pointer, list.pointer_down) = self.pointer;
        list.quality = self.cx.settings.quality.or(self.suited_quality);
        if *list.slider_values != self.cx.settings.mods.values {
            list.slider_values = Arc::new(self.cx.settings.mods.values.clone());
        }
    }
}

/// The level file at `path`, and its game, if that game has a designer.
pub fn open_for_design(path: &std::path::Path) -> Result<(&'static GameDef, ListedLevel), Problem> {
    let in_file = |problem: Problem| problem.in_file(path.display());
    let game = games::of_level(&level::LIMIT.read(path)?).map_err(in_file)?;
    if game.grid_editor.is_none() {
        return Err(in_file(Problem::new(format!("{} has no designer; edit this file as text", game.title))));
    }
    let listed = ListedLevel::open(game, &std::path::absolute(path).unwrap_or_else(|_| path.to_owned()));
    listed.level.clone().map(|_| (game, listed))
}

fn scene_of(game: Option<&GameDef>) -> Scene {
    game.map_or(Scene::ARCADE, |game| game.scene)
}

fn screen_for(route: Route, cx: &mut Services) -> Box<dyn Screen> {
    match route {
        Route::Menu(game) => (game.menu)(game, cx),
        Route::Gallery(game) => Box::new(gallery::Gallery::new(game, gallery::GalleryPurpose::Play, cx)),
        Route::OwnLevels(game) => Box::new(gallery::Gallery::of_own_levels(game, cx)),
        Route::Designer(game, listed) => Box::new(designer::Designer::new(game, listed, cx)),
        Route::Play(launch) => play::open(launch, cx),
        Route::Resume(launch, point) => Box::new(play::Resuming::new(launch, point, cx)),
        Route::Watch(launch, replay) => Box::new(theatre::Viewer::new(launch, replay, cx)),
        Route::Theatre => Box::new(theatre::ReplayList::default()),
        Route::Daily => Box::new(daily::DailyDialog::new(cx)),
        Route::Help(game) => Box::new(help::HelpDialog::new(game, false)),
        Route::Scores { game, title, key, highlighted } => Box::new(scores::Scores::new(game, title, key, highlighted)),
        Route::Question { title, text, answers } => Box::new(question::Question::new(title, text, answers)),
        Route::PlayerName(offer) => Box::new(name_entry::NameEntry::of_player(offer)),
        Route::Settings => Box::new(settings::SettingsDialog::default()),
        Route::Controls => Box::new(settings::ControlsDialog::default()),
        Route::Mods => Box::new(mods::ModsScreen::new(cx)),
        Route::Preview(game) => Box::new(preview::Preview::new(game, cx)),
        Route::About => Box::new(about::AboutDialog),
    }
}
