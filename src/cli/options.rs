//! The options that go with any command, before or after its name.

use std::fs::File;
use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::{Context as _, Result};
use glam::{UVec2, uvec2};

use crate::app::App;
use crate::canvas::Quality;
use crate::content::Content;
use crate::kit::Context;
use crate::profile::{DataDir, Settings};
use crate::render::{Backend, GpuChoice, PresentMode};
use crate::window::{Display, Host, WindowOptions};

const MAX_SIDE: u32 = 16_384;

#[derive(clap::Args)]
#[command(next_help_heading = "Options for any command")]
pub struct Options {
    /// Where settings, scores and your own levels are kept
    #[arg(long, global = true, env = "POPCADE_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Play no sound
    #[arg(long, global = true)]
    mute: bool,
    /// The size of the window or picture, in pixels
    #[arg(long, global = true, value_name = "WxH", value_parser = parse_size)]
    size: Option<UVec2>,
    /// Fill the screen
    #[arg(long, global = true)]
    pub fullscreen: bool,
    /// The graphics interface to use
    #[arg(long, global = true, ignore_case = true)]
    backend: Option<Backend>,
    /// A part of an adapter's name, or its number in `popcade info`
    #[arg(long, global = true, value_name = "NAME|INDEX")]
    adapter: Option<String>,
    /// How frames reach the display; the nearest that the driver offers is used
    #[arg(long, global = true, ignore_case = true, value_name = "MODE")]
    pub present_mode: Option<PresentMode>,
    /// The most frames a second, or 0 for no cap
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u32).range(..=10_000))]
    pub fps_cap: Option<u32>,
    /// By default low on a software adapter, otherwise high
    #[arg(long, global = true, ignore_case = true)]
    pub quality: Option<Quality>,
    /// Write screen, focus, controls and round as JSON lines, as they change
    #[arg(long, global = true, value_name = "FILE")]
    state_log: Option<PathBuf>,
}

fn parse_size(text: &str) -> Result<UVec2, String> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let size = text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some(uvec2(side(width)?, side(height)?)));
    size.ok_or_else(|| format!("write it like 1280x720, with sides from 1 to {MAX_SIDE}"))
}

impl Options {
    pub fn data(&self) -> Result<DataDir> {
        Ok(self.data_dir.clone().map_or_else(DataDir::usual, |root| Ok(DataDir::at(root)))?)
    }

    pub fn gpu(&self) -> GpuChoice {
        GpuChoice { backend: self.backend, adapter: self.adapter.clone() }
    }

    /// For pictures and benchmarks, which must not depend on the screen.
    pub fn fixed_size(&self) -> UVec2 {
        self.size.unwrap_or(uvec2(1280, 720))
    }

    pub fn override_settings(&self, settings: &mut Settings) {
        settings.mute |= self.mute;
        settings.fullscreen |= self.fullscreen;
        settings.frame_cap = self.fps_cap.unwrap_or(settings.frame_cap);
        settings.quality = self.quality.map_or(settings.quality, Into::into);
    }

    /// Runs the application in a window, from wherever `start` leads it.
    pub fn open_window(&self, start: impl FnOnce(&mut App) -> Result<()>) -> Result<()> {
        let (content, data) = (Content::built_in(), self.data()?);
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let mut cx = Context::new(content.clone(), &data, now.as_secs_f64());
        cx.settings.override_with(|settings| self.override_settings(settings));
        let mut app = App::new(cx);
        start(&mut app)?;

        let display = Display::connect()?;
        let create =
            |path: &PathBuf| File::create(path).with_context(|| format!("{}: cannot be written", path.display()));
        let mut host = Host::new(app, &data, self.state_log.as_ref().map(create).transpose()?, self.present_mode)?;
        display.run(&mut host, content, WindowOptions { size: self.size, gpu: self.gpu() })
    }
}
