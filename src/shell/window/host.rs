//! Gives the application what it asks of the world: threads for its jobs, a speaker, and the state log.

use std::io::Write;
use std::time::{Duration, Instant, SystemTime};

use anyhow::Result;
use arboard::Clipboard;
use glam::UVec2;

use super::steadiness::Steadiness;
use super::workers::Workers;
use super::{WindowContent, WindowRequest};
use crate::app::{App, SpokenScreen};
use crate::base::crash::{self, Crash};
use crate::base::text::say;
use crate::base::{DataDir, Problem, ProblemKind, write_atomically};
use crate::engine::audio::Speaker;
use crate::engine::canvas::Canvas;
use crate::engine::content::Revision;
use crate::engine::controls::{UserInput, WindowTool};
use crate::engine::frame_timer::{FramePhase, FrameTimer};
use crate::engine::perf::{FrameActivity, FrameMonitor, FrameRecord, RunSetup};
use crate::engine::profile::WindowSize;
use crate::engine::render::{GpuList, Image, PresentMode, Renderer};
use crate::game_api::Launch;
use crate::games;
use crate::sim::round::{LONGEST_FRAME, TICKS_PER_SECOND};
use crate::ui::{Catalogue, Language, Text, msg};

pub struct AppHost {
    app: App,
    /// The job threads and the speaker, or none once the window has gone.
    services: Option<(Workers, Speaker)>,
    /// The state log's file, and the stamp of its last line.
    state_log: Option<(Box<dyn Write>, u64)>,
    present_mode: Option<PresentMode>,
    steadiness: Steadiness<ContentInUse>,
    /// It is kept once it has been used, since under X11 what was copied lasts only as long as it does.
    clipboard: Option<Clipboard>,
    /// The first frame is part of starting, and so belongs in no log.
    has_presented: bool,
    /// The last round whose end has been logged.
    ended_round: Option<u32>,
}

/// The state of the files, the game that is open, and whether it has a round.
type ContentInUse = (Revision, Option<&'static str>, bool);

fn content_in_use(app: &App) -> ContentInUse {
    (app.cx.content.revision(), app.title(), app.session().is_some())
}

impl AppHost {
    pub fn new(
        app: App,
        data: &DataDir,
        state_log: Option<Box<dyn Write>>,
        present_mode: Option<PresentMode>,
    ) -> Result<Self> {
        let services = Some((Workers::start(data)?, Speaker::start(app.cx.content.clone())));
        let steadiness = Steadiness::new(content_in_use(&app), Instant::now());
        Ok(Self {
            app,
            services,
            state_log: state_log.map(|file| (file, 0)),
            present_mode,
            steadiness,
            clipboard: None,
            has_presented: false,
            ended_round: None,
        })
    }

    /// Saves the open round's replay beside the log of a panic.
    pub fn save_crash_replay(&self, crash: Crash) -> Crash {
        let save = || {
            let (path, mut replay) = (crash.log.as_ref()?.with_extension("json"), self.app.session()?.replay());
            // A tick that panics leaves no checksum.
            replay.checksums.resize((replay.ending.ticks / TICKS_PER_SECOND) as usize, replay.ending.checksum);
            write_atomically(&path, replay.write().as_bytes()).ok()
        };
        let has_replay = crash::catch_expected_panic(save).flatten().is_some();
        crash.with_replay(has_replay)
    }

    /// Writes what was waiting to be saved, and asks nothing more of screens that may be broken.
    pub fn abandon(mut self) {
        self.app.cx.flush();
        self.finish_jobs();
    }

    fn finish_jobs(&mut self) {
        let Some((workers, _speaker)) = self.services.take() else { return };
        self.app.cx.jobs.drain().for_each(|job| workers.run(job));
        workers.finish();
        // An end that the program sees coming is a crash unless it ends well.
        self.app.mods.set_steady(false);
        self.print_errors();
    }

    /// Tells the crash marker when the mods become steady, and when they no longer are.
    fn watch_steadiness(&mut self) {
        if let Some(is_steady) = self.steadiness.observe(content_in_use(&self.app), Instant::now()) {
            let mods = self.app.mods.clone();
            self.app.cx.jobs.on_disk(move |_| mods.set_steady(is_steady));
        }
    }

    /// Runs one frame of the application, and does what it asks for.
    fn run_app(
        &mut self,
        elapsed: Duration,
        size: UVec2,
        canvas: &mut Canvas,
        frame_timer: &mut FrameTimer,
    ) -> FrameActivity {
        // The frame's own clock stands still while the computer sleeps. The application adds `elapsed` itself.
        self.app.cx.host.unix_time =
            SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().saturating_sub(elapsed).as_secs_f64();
        let ticks = self.app.frame(elapsed, size, canvas, frame_timer);
        let mut activity = FrameActivity { shown: Some(elapsed.min(LONGEST_FRAME)), ..self.app.activity(ticks) };
        self.watch_steadiness();
        if let Some((workers, speaker)) = &mut self.services {
            speaker.play(&self.app.cx.cues);
            self.app.live.music.get_or_insert_with(|| speaker.counters.music.clone());
            self.app.cx.jobs.drain().for_each(|job| workers.run(job));
            (activity.voices, activity.underruns) = (speaker.counters.voices(), speaker.counters.underruns());
        }
        // A panic on another thread is reported here, and play goes on.
        if let Some(crash) = crash::take_unreported().filter(|crash| crash.log.is_some()) {
            let crash = self.save_crash_replay(crash);
            self.app.cx.report(Problem::new(crash).of_kind(ProblemKind::Panic));
        }
        self.show_folder();
        self.use_clipboard();
        self.print_errors();
        frame_timer.end(FramePhase::Simulation);
        activity
    }

    fn log_state(&mut self) {
        let Some((file, logged)) = &mut self.state_log else { return };
        let stamp = self.app.state_stamp();
        // Each line is one write, so that a reader never sees half of one.
        if std::mem::replace(logged, stamp) != stamp
            && let Err(error) = file.write_all(format!("{}\n", self.app.state()).as_bytes())
        {
            self.state_log = None;
            self.app.cx.complain(msg!("notice-state-log-stopped", cause = &error.to_string()));
        }
    }

    fn show_folder(&mut self) {
        let Some(path) = self.app.for_shell.folder_to_show.take() else { return };
        // A whole path cannot be taken for an option, and a zip is shown where it lies.
        let path = std::path::absolute(&path).unwrap_or(path);
        let folder = if path.is_file() { path.parent().unwrap_or(&path) } else { &path };
        match open::that_detached(folder) {
            Ok(()) => self.app.cx.announce(msg!("notice-opening-folder", path = &folder.display().to_string())),
            Err(_) => self.app.cx.complain(msg!("notice-no-file-manager", path = &folder.display().to_string())),
        }
    }

    fn clipboard(&mut self) -> Result<&mut Clipboard, arboard::Error> {
        let clipboard = self.clipboard.take().map_or_else(Clipboard::new, Ok)?;
        Ok(self.clipboard.insert(clipboard))
    }

    fn use_clipboard(&mut self) {
        if let Some(text) = self.app.for_shell.text_to_copy.take() {
            match self.clipboard().and_then(|clipboard| clipboard.set_text(text)) {
                Ok(()) => self.app.cx.announce(msg!("notice-copied")),
                Err(error) => self.app.cx.complain(msg!("notice-not-copied", cause = &error.to_string())),
            }
        }
        if std::mem::take(&mut self.app.for_shell.wants_paste) {
            // A clipboard that is empty, or holds a picture, is an error to arboard.
            let text = self.clipboard().and_then(Clipboard::get_text).unwrap_or_default();
            self.app.input(UserInput::Pasted(text));
        }
    }

    fn print_errors(&mut self) {
        for error in self.app.take_errors() {
            say(&error);
        }
    }
}

impl WindowContent for AppHost {
    fn window_request(&self) -> WindowRequest {
        let settings = &self.app.cx.settings;
        let by_settings = if settings.vsync { PresentMode::Fifo } else { PresentMode::Immediate };
        WindowRequest {
            subtitle: self.app.shown_title(),
            fullscreen: settings.fullscreen,
            present_mode: self.present_mode.unwrap_or(by_settings),
            frame_cap: self.app.frame_cap(),
            is_paced: true,
            is_menu: !self.app.is_playing(),
            is_timed: self.has_presented,
            wants_text: self.app.wants_text(),
            is_done: self.app.for_shell.quit,
        }
    }

    fn input(&mut self, input: UserInput) {
        self.app.input(input);
    }

    fn take_tool(&mut self) -> Option<WindowTool> {
        self.app.for_shell.tools.pop()
    }

    fn keep_screenshot(&mut self, image: Result<Image>) {
        match image {
            Ok(image) => self.app.keep_screenshot(move || image.to_png().map_err(Problem::new)),
            Err(error) => self.app.cx.complain(msg!("notice-no-screenshot", cause = &error.to_string())),
        }
    }

    fn resized(&mut self, size: WindowSize) {
        self.app.cx.change_settings(move |settings| settings.window = Some(size.after(settings.window)));
    }

    fn preferred_gpu(&self) -> &str {
        &self.app.cx.settings.gpu
    }

    fn gpu_opened(&mut self, gpus: GpuList) {
        self.app.cx.host.gpus = gpus;
    }

    fn setup(&self) -> RunSetup {
        let (scene, cap) = (self.app.title().unwrap_or("arcade"), self.window_request().frame_cap);
        let round = self.app.open_rounds().next().and_then(|(_, replay)| {
            let launch = Launch::of_replay(games::of_replay(&replay.game).ok()?, &replay).ok()?;
            Some(format!("{} on seed {}", launch.level.about().name, replay.seed))
        });
        RunSetup { round, ..RunSetup::new(scene, self.app.mods.active_ids(), cap) }
    }

    fn measured(&mut self, frame: &FrameRecord, _: &dyn Fn(RunSetup) -> RunSetup, monitor: &mut FrameMonitor) {
        self.app.cx.rounds.wants_replays = monitor.is_logging();
        self.app.cx.rounds.left.drain(..).for_each(|(number, replay)| monitor.keep_round(number, &replay));
        let round = frame.activity.round.map(|round| round.number);
        if let Some(session) = self.app.session().filter(|session| session.is_finished() && monitor.is_logging())
            && std::mem::replace(&mut self.ended_round, round) != round
        {
            monitor.note_checksum(session.checksum());
        }
    }

    fn log_may_end(&self, monitor: &mut FrameMonitor) {
        if monitor.is_logging() {
            self.app.open_rounds().for_each(|(number, replay)| monitor.keep_round(number, &replay));
        }
    }

    fn frame(
        &mut self,
        elapsed: Duration,
        size: UVec2,
        canvas: &mut Canvas,
        renderer: &Renderer,
        frame_timer: &mut FrameTimer,
    ) -> FrameActivity {
        self.app.suited_quality = renderer.gpu.info.suited_quality();
        self.app.cx.host.keeps_real_time = true;
        let mut activity = self.run_app(elapsed, size, canvas, frame_timer);
        activity.markers.reload |= renderer.is_busy();
        activity
    }

    fn spoken_screen(&mut self, is_listening: bool, elapsed: Duration) -> Option<SpokenScreen> {
        // The frame in which it begins to listen was described without its words.
        let was_listening = std::mem::replace(&mut self.app.cx.host.has_screen_reader, is_listening);
        (is_listening && was_listening).then(|| self.app.spoken_screen(elapsed)).flatten()
    }

    fn frame_unseen(&mut self, canvas: &mut Canvas) {
        self.run_app(Duration::ZERO, canvas.list.size, canvas, &mut FrameTimer::default());
        self.log_state();
    }

    fn can_idle(&self, is_hidden: bool) -> bool {
        !self.app.must_keep_running() && (is_hidden || self.app.is_still())
    }

    fn is_live(&self) -> bool {
        self.app.must_keep_running()
    }

    fn idle(&mut self, is_hidden: bool) {
        if let Some((_, speaker)) = self.services.as_mut().filter(|_| is_hidden || self.app.cx.cues.music_volume == 0.0)
        {
            speaker.suspend();
        }
        self.watch_steadiness();
        if let Some((workers, _)) = &mut self.services {
            self.app.cx.jobs.drain().for_each(|job| workers.run(job));
        }
    }

    fn survives_gpu_loss(&mut self) -> bool {
        // A round pauses, since the player could not see it.
        self.app.input(UserInput::FocusLost);
        self.steadiness.restart(Instant::now());
        self.app.mods.set_steady(false);
        true
    }

    fn catalogue(&self) -> &Catalogue {
        &self.app.cx.catalogue
    }

    fn notify(&mut self, news: Result<Text, Problem>) {
        match news {
            Ok(news) => {
                say(Catalogue::new(Language::ENGLISH).show(news));
                self.app.cx.announce(news);
            }
            Err(problem) => self.app.cx.report(problem),
        }
    }

    fn presented(&mut self, _renderer: &Renderer) -> Result<()> {
        self.has_presented = true;
        self.log_state();
        Ok(())
    }

    fn ended_well(&mut self) {
        self.app.mods.remove_crash_marker();
    }

    fn finish(&mut self) {
        if self.services.is_some() {
            self.app.shut_down();
            self.finish_jobs();
        }
    }
}
