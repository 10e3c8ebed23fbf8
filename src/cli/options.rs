//! The options that commands share, which go before or after the command's name. `usage` says who takes which.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use glam::{UVec2, uvec2};

use super::{SystemFailure, WrongUsage, choices, mod_files};
use crate::app::App;
use crate::base::crash::{self, Crash};
use crate::base::output::{OutputKind, Outputs};
use crate::base::text::{is_file_of_kind, suggestion};
use crate::base::{DataDir, Problem};
use crate::engine::canvas::Quality;
use crate::engine::content::Content;
use crate::engine::frame_timer::FramePhase;
use crate::engine::mods::{self, ModChoices, ModLibrary, ModLocations, ModPack, ModWatcher};
use crate::engine::net::{Network, NetworkReach, QuicNetwork, SimulatedNetwork};
use crate::engine::perf::{BenchRunner, FrameLog, FrameMonitor, Stall};
use crate::engine::profile::{Saved, Settings, WindowSize};
use crate::engine::render::{Backend, CrowdPath, GpuChoice, GraphicsFailed, PresentMode};
use crate::game_api::GameDef;
use crate::game_api::library::{self, ListedLevel};
use crate::game_api::pack::{self, Pack};
use crate::games;
use crate::shell::window::{AppHost, Display, Fault, WindowOptions};
use crate::ui::Language;

const MAX_SIDE: u32 = 16_384;

#[derive(clap::Args)]
#[command(next_help_heading = "Shared options")]
pub struct SharedOptions {
    /// Where settings, scores and your own levels are kept
    #[arg(long, global = true, env = "POPCADE_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// A mod to use besides those in the data folder; the later wins
    #[arg(long = "mod", global = true, value_name = "DIR|ZIP")]
    pub mods: Vec<PathBuf>,
    /// Leave off the mods in the data folder
    #[arg(long, global = true)]
    no_mods: bool,
    /// The language to show, such as de or zh-Hans [default: the setting, or the system's]
    #[arg(long, global = true, value_name = "TAG")]
    language: Option<String>,
    /// Play no sound
    #[arg(long, global = true)]
    mute: bool,
    /// How far the program may reach, whatever is pressed in it
    #[arg(long, global = true, env = "POPCADE_NETWORK", ignore_case = true, value_name = "REACH", default_value = "internet", value_parser = choices::network_reach())]
    pub network: NetworkReach,
    /// The size of the window or picture, in pixels
    #[arg(long, global = true, value_name = "WxH", value_parser = parse_size)]
    size: Option<UVec2>,
    /// Fill the screen
    #[arg(long, global = true)]
    pub fullscreen: bool,
    /// The graphics interface to use
    #[arg(long, global = true, ignore_case = true, value_parser = choices::backend())]
    backend: Option<Backend>,
    /// A part of an adapter's name, or its number in `popcade info`
    #[arg(long, global = true, value_name = "NAME|INDEX")]
    adapter: Option<String>,
    /// How frames reach the display; the nearest that the driver offers is used
    #[arg(long, global = true, ignore_case = true, value_name = "MODE", value_parser = choices::present_mode())]
    pub present_mode: Option<PresentMode>,
    /// The most frames a second, or 0 for no cap
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u32).range(..=10_000))]
    pub fps_cap: Option<u32>,
    /// By default low on a software adapter, otherwise high
    #[arg(long, global = true, ignore_case = true, value_parser = choices::quality())]
    pub quality: Option<Quality>,
    /// How crowds of circles are drawn; by default painted on a software adapter, otherwise instanced
    #[arg(long, global = true, ignore_case = true, value_name = "PATH", value_parser = choices::crowd_path())]
    crowds: Option<CrowdPath>,
    /// How many threads share the work on a crowd [default: one for each core, up to 8]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=64))]
    pub threads: Option<u8>,
    /// Write each frame's times as CSV, in MangoHud's format
    #[arg(long, global = true, value_name = "FILE.csv")]
    frame_log: Option<PathBuf>,
    /// Write each frame's phases as a trace for Perfetto
    #[arg(long, global = true, value_name = "FILE.json")]
    trace: Option<PathBuf>,
    /// Start with the overlay that F3 shows
    #[arg(long, global = true)]
    overlay: bool,
    /// Sleep once in a known place, to check the measurements: for example 100:upload:50
    #[arg(long, global = true, value_name = "FRAME:PHASE:MS", value_parser = parse_stall)]
    stall: Option<Stall>,
    /// Bring a fault about after so many ticks of play: for example lost-device:240
    #[arg(long = "fault", global = true, value_name = "KIND:TICKS", value_parser = parse_fault)]
    pub faults: Vec<Fault>,
    /// Write screen, focus, controls and round as JSON lines, as they change
    #[arg(long, global = true, value_name = "FILE")]
    state_log: Option<PathBuf>,
    /// Let an output replace a file of another kind, though never one that the command reads
    #[arg(long, global = true)]
    force: bool,
    /// Also print diagnostics, and with -vv more of them
    #[arg(long, short, global = true, action = clap::ArgAction::Count)]
    pub verbose: u8,
}

fn parse_size(text: &str) -> Result<UVec2, String> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let size = text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some(uvec2(side(width)?, side(height)?)));
    size.ok_or_else(|| format!("write it like 1280x720, with sides from 1 to {MAX_SIDE}"))
}

fn parse_stall(text: &str) -> Result<Stall, String> {
    let stall = || {
        let [frame, phase, length] = Vec::from_iter(text.split(':')).try_into().ok()?;
        let length = Duration::from_millis(length.parse::<u16>().ok()?.into());
        Some(Stall {
            frame: frame.parse().ok().filter(|&frame| frame > 0)?,
            phase: choices::frame_phase(phase)?,
            length,
        })
    };
    stall().ok_or_else(|| {
        format!("write it like 100:upload:50; the phases are {}", FramePhase::ALL.map(FramePhase::key).join(", "))
    })
}

fn parse_fault(text: &str) -> Result<Fault, &'static str> {
    let fault =
        |(kind, ticks): (&str, &str)| Some(Fault { kind: choices::fault_kind(kind)?, ticks: ticks.parse().ok()? });
    let usage = "write it like lost-device:240; the kinds are lost-surface, refused-surface, lost-device, \
                 empty-window, panic and thread-panic";
    text.split_once(':').and_then(fault).ok_or(usage)
}

impl SharedOptions {
    /// Clap keeps only the values on one side of the command's name. `arguments` are known to parse.
    pub fn gather_repeated(&mut self, arguments: impl Iterator<Item = OsString>) {
        let arguments = Vec::from_iter(arguments.take_while(|argument| argument != "--"));
        self.mods = values_of("--mod", &arguments).map(PathBuf::from).collect();
        self.faults =
            values_of("--fault", &arguments).flat_map(|fault| parse_fault(&fault.to_string_lossy())).collect();
    }

    pub fn outputs(&self) -> Outputs {
        Outputs::new(self.force)
    }

    /// The outputs of a command that reads `mods`, and may read the settings, the profile and the player's own levels.
    pub fn outputs_protecting(&self, mods: &ModLibrary) -> Outputs {
        let with_levels = |data: DataDir| {
            let own_folders = games::ALL.map(|game| library::own_folder(&data, game));
            own_folders.into_iter().chain([data.levels(), data.root().to_owned()])
        };
        let entries = self.data().into_iter().flat_map(with_levels).flat_map(std::fs::read_dir).flatten().flatten();
        let stored = entries.map(|entry| entry.path()).filter(|path| is_file_of_kind(path, "toml"));
        self.outputs().reading(mod_files::inputs(mods)).reading(stored)
    }

    pub fn monitor(&self, outputs: &mut Outputs, loses_nothing: bool) -> Result<FrameMonitor> {
        let csv = outputs.claim_if_named("--frame-log", self.frame_log.as_deref(), OutputKind::FrameLog)?;
        let trace = outputs.claim_if_named("--trace", self.trace.as_deref(), OutputKind::Trace)?;
        let mut log = FrameLog::start_if_wanted(csv, trace)?;
        log.iter_mut().for_each(|log| log.loses_nothing = loses_nothing);
        let mut monitor = FrameMonitor::new(log, self.data().ok().map(|data| data.logs()), self.stall);
        if self.overlay {
            monitor.toggle_overlay();
        }
        Ok(monitor)
    }

    pub fn data(&self) -> Result<DataDir> {
        Ok(self.data_dir.clone().map_or_else(DataDir::usual, |root| Ok(DataDir::at(root)))?)
    }

    /// The levels that `--level` chooses among: those of `content`, and then the player's own.
    pub fn levels(&self, content: &Content, game: &GameDef) -> Vec<ListedLevel> {
        let own = self.data().into_iter().flat_map(|data| library::own(&data, game, &[]));
        library::built_in(content, game).into_iter().chain(own).collect()
    }

    /// The pack or set that is called `name`. Only `game`'s sets are looked at, if one is given.
    pub fn pack(&self, name: &str, content: &Content, game: Option<&'static GameDef>) -> Option<Arc<Pack>> {
        let files = pack::file_names(content).into_iter().filter_map(|id| pack::load(&id, content, &games::ALL));
        let games = game.map_or(games::ALL.to_vec(), |game| vec![game]);
        let sets = games.into_iter().flat_map(|game| pack::sets_among(game, &self.levels(content, game)));
        files.chain(sets).find(|pack| pack.is_called(name))
    }

    /// As [`Self::pack`], for a pack that must be there.
    pub fn named_pack(
        &self,
        name: &str,
        content: &Content,
        game: Option<&'static GameDef>,
    ) -> Result<Arc<Pack>, Problem> {
        self.pack(name, content, game).ok_or_else(|| {
            let known = pack::all(content, self.data().ok().as_ref(), &games::ALL);
            let hint = suggestion(name, known.iter().map(|pack| pack.id.as_str()));
            Problem::new(format!("there is no pack `{name}`; {hint}"))
        })
    }

    /// Only the mods that `--mod` names, for results that must be the same on every machine.
    pub fn named_mods(&self) -> Result<ModLibrary> {
        Ok(ModLibrary::open(self.places(None)?, ModChoices::default(), None))
    }

    pub fn all_mods(&self) -> Result<ModLibrary> {
        let data = self.data()?.read_only();
        Ok(ModLibrary::open(self.places(Some(&data))?, saved_choices(&data), None))
    }

    /// A mod that was asked for by name and cannot be opened is an error.
    fn places(&self, data: Option<&DataDir>) -> Result<ModLocations> {
        self.mods.iter().try_for_each(|path| ModPack::open(path, None).map(drop))?;
        Ok(ModLocations {
            named: self.mods.clone(),
            installed: data.filter(|_| !self.no_mods).map(DataDir::mods),
            checkout: None,
        })
    }

    /// It opens no socket until it is used.
    pub fn open_network(&self) -> Box<dyn Network> {
        match self.network {
            NetworkReach::Off => Box::new(SimulatedNetwork::new(NetworkReach::Off, 0)),
            limit => Box::new(QuicNetwork::new(limit)),
        }
    }

    pub fn gpu(&self) -> GpuChoice {
        GpuChoice { backend: self.backend, adapter: self.adapter.clone(), crowd_path: self.crowds }
    }

    /// The options that a benchmark which is started from the window shares with it. The screen adds the adapter.
    fn of_the_machine(&self) -> Vec<String> {
        let options = [
            self.backend.map(|backend| format!("--backend={}", backend.name())),
            self.crowds.map(|path| format!("--crowds={}", path.name())),
            self.threads.map(|threads| format!("--threads={threads}")),
        ];
        options.into_iter().flatten().collect()
    }

    pub fn window(&self, last_size: Option<WindowSize>) -> WindowOptions {
        WindowOptions { size: self.size, last_size, gpu: self.gpu(), faults: self.faults.clone() }
    }

    /// The size for pictures and benchmarks, which must not depend on the screen.
    pub fn fixed_size(&self) -> UVec2 {
        self.size.unwrap_or(uvec2(1280, 720))
    }

    /// Fails if `--language` names one that neither the program nor a mod has.
    pub fn require_language(&self, content: &Content) -> Result<(), WrongUsage> {
        let all = Language::all(content);
        match &self.language {
            Some(tag) if Language::closest(std::slice::from_ref(tag), &all).is_none() => {
                let tags = Vec::from_iter(all.into_iter().map(Language::tag)).join(", ");
                Err(WrongUsage(format!("there is no language `{tag}`; there are {tags}")))
            }
            _ => Ok(()),
        }
    }

    pub fn override_settings(&self, settings: &mut Settings) {
        self.language.iter().for_each(|tag| settings.language.clone_from(tag));
        settings.mute |= self.mute;
        settings.fullscreen |= self.fullscreen;
        settings.frame_cap = self.fps_cap.unwrap_or(settings.frame_cap);
        settings.quality = self.quality.map_or(settings.quality, Into::into);
    }

    /// Runs the application in a window, from wherever `start` leads it. `file` is the one that it opens, to follow.
    pub fn open_window(&self, file: Option<&Path>, start: impl FnOnce(&mut App) -> Result<()>) -> Result<()> {
        self.open_recorded_window(file, None, start)
    }

    /// Like [`Self::open_window`], and records each round if there is a `record` path.
    pub fn open_recorded_window(
        &self,
        file: Option<&Path>,
        record: Option<&Path>,
        start: impl FnOnce(&mut App) -> Result<()>,
    ) -> Result<()> {
        let data = self.data()?;
        tracing::debug!(folder = %data.root().display(), "opening the data folder");
        let places = ModLocations { checkout: mods::find_checkout(), ..self.places(Some(&data))? };
        let library = ModLibrary::open(places, saved_choices(&data.clone().read_only()), Some(&data.logs()));
        let outcome = self.run_window(&library, &data, file, record, start);
        // A mod may be to blame for graphics that fail, as for a crash.
        let is_crash = |SystemFailure(error): &SystemFailure| error.is::<GraphicsFailed>() || error.is::<Crash>();
        if !outcome.as_ref().is_err_and(|error| error.downcast_ref().is_some_and(is_crash)) {
            library.remove_crash_marker();
        }
        outcome
    }

    fn run_window(
        &self,
        library: &ModLibrary,
        data: &DataDir,
        file: Option<&Path>,
        record: Option<&Path>,
        start: impl FnOnce(&mut App) -> Result<()>,
    ) -> Result<()> {
        let mut outputs = self.outputs_protecting(library).reading(file);
        let mut monitor = self.monitor(&mut outputs, false)?;
        let state_log = outputs.claim_if_named("--state-log", self.state_log.as_deref(), OutputKind::StateLog)?;
        let recording = record.map(|path| outputs.claim_series("--record", path, OutputKind::Replay)).transpose()?;

        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let mut app = App::new(library.clone(), data, now.as_secs_f64());
        app.cx.settings.override_with(|settings| self.override_settings(settings));
        self.require_language(library.content())?;
        app.cx.host.system_languages = sys_locale::get_locales().collect();
        app.cx.reload_catalogue();
        app.play_options.recording = recording;
        app.cx.network = self.open_network();
        app.cx.host.benchmarks = BenchRunner::of_program(None).with_options(self.of_the_machine());
        start(&mut app)?;
        app.speak_of_mods();

        // Where a display is named, a library is probably missing, and the start may have been from a menu.
        let is_named = ["DISPLAY", "WAYLAND_DISPLAY"].into_iter().any(|name| std::env::var_os(name).is_some());
        let display = Display::connect()
            .map_err(|error| if is_named { SystemFailure(error.into()).into() } else { anyhow::anyhow!(error) })?;
        // Where the mods folder cannot be made, it has no mods to watch.
        let _ = data.make_folder(&data.mods());
        let levels = [data.levels()].into_iter().chain(file.map(Path::to_owned));
        let _watcher = ModWatcher::start(library.clone(), levels.collect())?;
        let state_log = state_log.map(|output| Box::new(output.into_stream()) as Box<dyn Write>);
        let window = self.window(app.cx.settings.window);
        let mut host = AppHost::new(app, data, state_log, self.present_mode)?;
        let outcome = crash::catch_panic(|| display.run(&mut host, &mut monitor, library.content().clone(), window));
        let outcome = outcome.unwrap_or_else(|| {
            let crash = host.save_crash_replay(crash::take_unreported().unwrap_or_default());
            host.abandon();
            Err(crash.into())
        });
        Ok(outcome.map_err(SystemFailure)?)
    }
}

fn saved_choices(data: &DataDir) -> ModChoices {
    Saved::<Settings>::load(data).0.mods.clone()
}

fn values_of(option: &str, arguments: &[OsString]) -> impl Iterator<Item = OsString> {
    arguments.iter().enumerate().filter_map(move |(index, argument)| {
        match argument.to_string_lossy().strip_prefix(option)? {
            "" => arguments.get(index + 1).cloned(),
            rest => rest.strip_prefix('=').map(OsString::from),
        }
    })
}
