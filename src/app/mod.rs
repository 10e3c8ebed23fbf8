//! The whole application as a value: input and time go in; a draw list, sound cues and jobs come out.

mod about;
mod activity;
mod arcade;
mod benchmark;
mod booth;
mod daily;
mod dates;
mod designer;
mod dropped_files;
mod ending;
mod gallery;
mod help;
mod honours;
mod input;
mod magnifier;
mod miniature;
mod mods;
mod name_entry;
mod notices;
mod packs;
mod pause;
mod play;
mod preview;
mod question;
mod reloading;
mod rooms;
mod routing;
mod scores;
mod settings;
mod speech;
mod stack;
mod startup;
mod state_log;
mod steering;
#[cfg(test)]
mod tests;
pub mod theatre;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use glam::UVec2;

pub use dropped_files::open_for_design;
use notices::Notices;
pub use play::PlayOptions;
pub use rooms::{bot_name, consent_in, describe_end};
pub use speech::{SpokenItem, SpokenKind, SpokenScreen};
use stack::ScreenStack;
pub use startup::open_services;

use crate::base::jobs::{self, Pending};
use crate::base::{DataDir, Problem, ProblemKind};
use crate::engine::canvas::{Canvas, FallbackFonts, LiveInputs, Pen, Quality, Scene};
use crate::engine::controls::{InputMapper, UserInput, WindowTool};
use crate::engine::frame_timer::{FramePhase, FrameTimer};
use crate::engine::mods::ModLibrary;
use crate::game_api::{GameDef, ScreenInput, ScreenKind, Services, boxed_screen};
use crate::ui::{Environment, Interface, Theme, msg};

/// Shaders' time starts again this often, before an `f32` gets too coarse to animate with.
const TIME_PERIOD_SECONDS: f64 = 3600.0;
/// Long enough for what was last asked of the disk to be answered.
const SETTLING_TIME: Duration = Duration::from_millis(500);

pub struct App {
    pub cx: Services,
    pub mods: ModLibrary,
    pub interface: Interface,
    pub play_options: PlayOptions,
    /// The quality that the adapter suits, for when the settings leave it open.
    pub suited_quality: Quality,
    pub for_shell: ShellRequests,
    pub live: LiveInputs,
    stack: ScreenStack,
    notices: Notices,
    inputs: VecDeque<UserInput>,
    mapper: InputMapper,
    /// For decoration. It stands still with a paused round.
    seconds: f64,
    /// Since anything last stirred.
    quiet_time: Duration,
    reloading: reloading::Reloading,
    mods_set_aside: mods::ModsSetAside,
    /// The scene whose sprites have been painted ahead, for the round that is open.
    prepared: Option<Scene>,
    awaited: AwaitedJobs,
    activity_watch: activity::ActivityWatch,
    announcer: speech::ScreenAnnouncer,
}

/// What the shell has yet to do for the application.
#[derive(Default)]
pub struct ShellRequests {
    pub tools: Vec<WindowTool>,
    /// For the system's file manager.
    pub folder_to_show: Option<PathBuf>,
    pub text_to_copy: Option<String>,
    /// The clipboard's text is to come back as an input.
    pub wants_paste: bool,
    pub quit: bool,
}

#[derive(Default)]
struct AwaitedJobs {
    screenshots: Vec<Pending<Result<PathBuf, Problem>>>,
    fonts: Option<Pending<FallbackFonts>>,
    career: Option<Pending<honours::Career>>,
    dropped_file: Option<Pending<Result<dropped_files::DroppedFile, Problem>>>,
}

impl App {
    /// Starts at the arcade's front door.
    pub fn new(mods: ModLibrary, data: &DataDir, unix_time: f64) -> Self {
        let cx = open_services(mods.content().clone(), data, unix_time);
        Self {
            stack: ScreenStack::new(boxed_screen(arcade::Arcade::new(&cx))),
            interface: Interface::new(Theme::load(&cx.content)),
            reloading: reloading::Reloading::new(&cx),
            cx,
            mods,
            play_options: PlayOptions::default(),
            suited_quality: Quality::High,
            for_shell: ShellRequests::default(),
            notices: Notices::default(),
            inputs: VecDeque::with_capacity(256),
            mapper: InputMapper::default(),
            live: LiveInputs::default(),
            seconds: 0.0,
            quiet_time: Duration::ZERO,
            mods_set_aside: mods::ModsSetAside::default(),
            prepared: None,
            awaited: AwaitedJobs::default(),
            announcer: speech::ScreenAnnouncer::default(),
            activity_watch: activity::ActivityWatch::default(),
        }
    }

    pub fn input(&mut self, input: UserInput) {
        self.inputs.push_back(input);
    }

    /// Takes the waiting input, lets `elapsed` pass, and draws. Gives the ticks that the open round has run.
    pub fn frame(&mut self, elapsed: Duration, size: UVec2, canvas: &mut Canvas, timer: &mut FrameTimer) -> u32 {
        self.cx.host.viewport = self.stack.top().viewport(size, &self.cx);
        self.cx.host.unix_time += elapsed.as_secs_f64();
        self.cx.host.is_in_room = self.is_live();
        self.cx.cues.clear_effects();
        self.live.begin_frame();
        self.quiet_time =
            if self.is_stirring() || canvas.is_painting() { Duration::ZERO } else { self.quiet_time + elapsed };
        self.follow_files();
        self.collect_answers(canvas);

        self.take_inputs(elapsed, canvas);
        timer.end(FramePhase::Input);
        let ticks = self.advance(elapsed);
        timer.end(FramePhase::Simulation);
        self.draw(size, canvas);
        timer.end(FramePhase::DrawList);
        ticks
    }

    /// Lets `elapsed` pass with nothing drawn. Gives the ticks that the open round has run.
    pub fn advance(&mut self, elapsed: Duration) -> u32 {
        let (seconds, ticks) = (elapsed.as_secs_f32(), |app: &Self| app.session().map_or(0, |session| session.ticks()));
        let ticks_before = ticks(self);
        self.seconds += if self.stack.is_paused() { 0.0 } else { elapsed.as_secs_f64() };
        // An input may have changed which screen is on top.
        self.cx.host.viewport = self.stack.top().viewport(self.cx.viewport().pen.clip.size.as_uvec2(), &self.cx);
        self.stack.update(elapsed, &mut self.cx);
        self.carry_out_requests();
        self.stack.fade(seconds);
        self.notices.advance(seconds);
        self.set_sound();
        ticks(self).saturating_sub(ticks_before)
    }

    pub fn draw(&mut self, size: UVec2, canvas: &mut Canvas) {
        let (seconds, playing) = (self.decoration_seconds(), self.session().map(|_| scene_of(self.stack.game())));
        canvas.outfits = self.cx.prizes.outfits(&self.cx.profile.tickets);
        if std::mem::replace(&mut self.prepared, playing) != playing {
            playing.into_iter().for_each(|scene| canvas.prepare(scene));
        }
        canvas.set_must_not_wait(self.stack.top().screen.session().is_some_and(|session| session.ticks() > 1));
        canvas.list.seconds = seconds;
        self.cx.follow_language_setting();
        canvas.set_language(self.cx.catalogue.language().tag());
        canvas.frame(size, |canvas| {
            self.stack.draw(canvas, &mut self.interface, seconds, &mut self.cx);
            canvas.list.begin_front();
            canvas.pen = Pen::covering(size.as_vec2());
            self.stack.top().magnifier.draw_bars(canvas, &self.interface.theme);
            let beneath = self.stack.top().focus.outline();
            self.notices.draw(beneath, canvas, &mut self.interface, notices_environment(&self.cx, seconds));
        });
        let list = &mut canvas.list;
        let (now, settings) = (self.cx.now(), &self.cx.settings);
        let since_midnight = now.time().duration_since(jiff::civil::Time::midnight()).as_secs_f32();
        self.live.date = [now.year().into(), (now.month() - 1).into(), now.day().into(), since_midnight];
        self.live.is_calm = settings.reduced_motion || settings.reduced_flashing;
        (list.live, list.post) = (self.live.clone(), Some(scene_of(self.stack.game())));
        list.quality = self.cx.settings.quality.or(self.suited_quality);
        if *list.chosen_values != self.cx.settings.mods.values {
            list.chosen_values = Arc::new(self.cx.settings.mods.values.clone());
        }
    }

    /// Whether another frame would be the same as the last.
    pub fn is_still(&self) -> bool {
        self.stack.is_paused() && self.quiet_time > SETTLING_TIME && !self.is_stirring()
    }

    /// Whether a round is on top, and no menu or dialog.
    pub fn is_playing(&self) -> bool {
        self.stack.top().screen.session().is_some()
    }

    /// Whether others wait for this machine.
    pub fn is_live(&self) -> bool {
        self.stack.full_screen().info().is_live
    }

    /// Whether it must go on even where its window cannot be seen, for a room or for a benchmark's processes.
    pub fn must_keep_running(&self) -> bool {
        self.is_live() || self.stack.top().info().frame_cap.is_some()
    }

    /// The most frames a second.
    pub fn frame_cap(&self) -> Option<u32> {
        self.stack.top().info().frame_cap.or(Some(self.cx.settings.frame_cap).filter(|&cap| cap > 0))
    }

    pub fn wants_text(&self) -> bool {
        self.stack.top().info().input == ScreenInput::Typing
    }

    pub fn title(&self) -> Option<&'static str> {
        self.stack.game().map(|game| game.title)
    }

    /// The open game's title, in a mod's words if one has any.
    pub fn shown_title(&self) -> Option<&'static str> {
        self.stack.game().map(|game| self.cx.catalogue.lasting(game.shown_title))
    }

    /// `encode` gives a PNG file, and runs in the background.
    pub fn keep_screenshot(&mut self, encode: impl FnOnce() -> Result<Vec<u8>, Problem> + Send + 'static) {
        let stem = format!("{}-{}", scene_of(self.stack.game()).name, self.cx.now().strftime("%Y%m%d-%H%M%S"));
        self.awaited.screenshots.push(self.cx.jobs.on_disk(move |data| {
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
        self.cx.network.finish();
    }

    /// The troubles that the player has been shown since it was last asked, for the shell to print as well.
    pub fn take_errors(&mut self) -> Vec<String> {
        self.collect_troubles();
        std::mem::take(&mut self.notices.unprinted)
    }

    fn decoration_seconds(&self) -> f32 {
        if self.cx.settings.reduced_motion { 0.0 } else { (self.seconds % TIME_PERIOD_SECONDS) as f32 }
    }

    fn is_stirring(&self) -> bool {
        let AwaitedJobs { screenshots, fonts, career, dropped_file } = &self.awaited;
        let awaits = fonts.is_some() || career.is_some() || dropped_file.is_some() || !screenshots.is_empty();
        let has_input = !self.inputs.is_empty() || self.mapper.is_repeating();
        awaits
            || has_input
            || self.reloading.is_behind(&self.cx)
            || self.stack.is_fading()
            || (self.cx.host.has_screen_reader && self.announcer.is_waiting())
            || self.notices.is_expiring()
    }

    /// Turns whatever has failed in the background into notices.
    fn collect_troubles(&mut self) {
        self.cx.report_saves();
        self.carry_out_requests();
        for problem in self.cx.content.take_problems() {
            self.notices.post_once(&problem.of_kind(ProblemKind::Mod));
        }
    }

    fn collect_answers(&mut self, canvas: &mut Canvas) {
        self.awaited.screenshots.retain(|saving| {
            let tell = |outcome: Result<PathBuf, Problem>| match outcome {
                Ok(path) => self.cx.announce(msg!("notice-screenshot", path = &path.display().to_string())),
                Err(problem) => self.cx.report(problem),
            };
            saving.take().map(tell).is_none()
        });
        if let Some(fonts) = canvas.request_fonts() {
            self.awaited.fonts = Some(self.cx.jobs.compute(|| fonts.scan()));
        }
        if let Some(fonts) = jobs::collect(&mut self.awaited.fonts) {
            canvas.adopt_fonts(fonts);
        }
        if let Some(career) = jobs::collect(&mut self.awaited.career) {
            career.award_achievements(&mut self.cx);
        }
        self.collect_dropped_file(canvas);
        self.collect_troubles();
    }

    fn set_sound(&mut self) {
        let (cues, settings) = (&mut self.cx.cues, &self.cx.settings);
        let volume = |percent: u32| if settings.mute { 0.0 } else { percent as f32 / 100.0 };
        cues.music = self.stack.full_screen().info().tune.or(Some(scene_of(self.stack.game()).name));
        (cues.music_volume, cues.effects_volume) = (volume(settings.music_percent), volume(settings.effects_percent));
        cues.music_volume *= f32::from(self.stack.top().info().kind != ScreenKind::PausingDialog);
    }
}

/// Notices stay in the window, however far the screen beneath them is scrolled.
fn notices_environment(cx: &Services, seconds: f32) -> Environment<'_> {
    Environment { viewport: cx.viewport().seen_part(), ..cx.environment(seconds) }
}

fn scene_of(game: Option<&GameDef>) -> Scene {
    game.map_or(Scene::ARCADE, |game| game.scene)
}
