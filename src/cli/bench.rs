//! `popcade bench`.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use glam::UVec2;
use indicatif::ProgressBar;
use serde::Serialize;

use super::{Options, print, print_json, progress_bar};
use crate::canvas::{Canvas, Quality};
use crate::content::Content;
use crate::perf::{Circles, Collide, Stopwatch, Timing, WARM_UP_FRAMES};
use crate::physics::crowd::MAX_CIRCLES;
use crate::render::{Offscreen, PresentMode, Renderer};
use crate::ui::UserInput;
use crate::window::{Display, Show, WindowOptions, Wishes};

#[derive(Clone, Copy, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
enum Scene {
    /// Small discs, all moved, uploaded and drawn every frame
    Circles,
    /// Circles that bounce off one another, with nothing drawn; a frame is one physics step
    Collide,
}

#[derive(clap::Args)]
pub struct Args {
    scene: Scene,
    /// How many circles, up to 2,000,000
    #[arg(long, value_name = "N", default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(..=i64::from(MAX_CIRCLES)))]
    count: u32,
    /// How many frames to time, after 10 of warm-up
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    frames: u32,
    /// Draw with no window, as also happens where there is no display
    #[arg(long)]
    offscreen: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    scene: Scene,
    count: u32,
    #[serde(flatten)]
    timing: Timing,
    #[serde(flatten)]
    drawing: Drawing,
    mods: Vec<String>,
    version: &'static str,
}

/// What the frames were drawn with.
#[derive(Serialize)]
struct Drawing {
    draw_calls: usize,
    adapter: String,
    backend: &'static str,
    driver: String,
    software: bool,
    size: Option<String>,
    quality: Option<Quality>,
    /// None offscreen.
    present_mode: Option<PresentMode>,
    offscreen: bool,
    fps_cap: Option<u32>,
}

impl Drawing {
    fn nothing() -> Self {
        Self {
            draw_calls: 0,
            adapter: "none".to_owned(),
            backend: "none",
            driver: "none".to_owned(),
            software: false,
            size: None,
            quality: None,
            present_mode: None,
            offscreen: true,
            fps_cap: None,
        }
    }
}

struct Bench<'a> {
    args: &'a Args,
    options: &'a Options,
    /// Scattered once the real size is known, and again if that changes.
    circles: Option<(UVec2, Circles)>,
    stopwatch: Stopwatch,
    progress: ProgressBar,
    result: Option<(Timing, Drawing)>,
}

impl Bench<'_> {
    fn end_frame(&mut self, renderer: &Renderer, present_mode: Option<PresentMode>) -> Result<()> {
        // With no display to hold it back, a queue of unfinished frames would grow without bound.
        if self.stopwatch.is_at_boundary() || present_mode.is_none() {
            renderer.gpu.finish()?;
        }
        self.stopwatch.end_frame(Instant::now());
        self.progress.inc(1);
        if let Some((timing, (size, _))) = self.stopwatch.timing().zip(self.circles.as_ref()) {
            let info = renderer.gpu.info.clone();
            let drawing = Drawing {
                draw_calls: renderer.draw_calls,
                quality: self.options.quality.or(Some(info.suited_quality())),
                adapter: info.name,
                backend: info.backend,
                driver: info.driver,
                software: info.software,
                size: Some(format!("{}x{}", size.x, size.y)),
                present_mode,
                offscreen: present_mode.is_none(),
                fps_cap: present_mode.and(self.wishes().frame_cap),
            };
            self.result = Some((timing, drawing));
        }
        Ok(())
    }
}

impl Show for Bench<'_> {
    fn wishes(&self) -> Wishes {
        Wishes {
            subtitle: Some("benchmark"),
            fullscreen: self.options.fullscreen,
            present_mode: self.options.present_mode.unwrap_or(PresentMode::Immediate),
            frame_cap: self.options.fps_cap.filter(|&cap| cap > 0),
            is_paced: false,
            wants_text: false,
            is_done: self.result.is_some(),
        }
    }

    fn input(&mut self, _input: UserInput) {}

    fn frame(&mut self, _elapsed: Duration, size: UVec2, canvas: &mut Canvas, _renderer: &Renderer) {
        self.circles.take_if(|(scattered_in, _)| *scattered_in != size);
        self.circles
            .get_or_insert_with(|| (size, Circles::scatter(self.args.count as usize, size)))
            .1
            .frame(size, canvas);
    }

    fn presented(&mut self, renderer: &Renderer, mode: PresentMode) -> Result<()> {
        self.end_frame(renderer, Some(mode))
    }
}

fn time_circles(args: &Args, options: &Options, progress: ProgressBar) -> Result<(Timing, Drawing)> {
    let (content, size, stopwatch) = (Content::built_in(), options.fixed_size(), Stopwatch::new(args.frames as usize));
    let mut bench = Bench { args, options, circles: None, stopwatch, progress, result: None };
    if let Some(display) = (!args.offscreen).then(Display::connect).and_then(Result::ok) {
        display.run(&mut bench, content, WindowOptions { size: Some(size), gpu: options.gpu() })?;
    } else {
        let (mut canvas, mut offscreen) = (Canvas::new(&content), Offscreen::new(&options.gpu(), content, size)?);
        while bench.result.is_none() {
            bench.frame(Duration::ZERO, size, &mut canvas, &offscreen.renderer);
            offscreen.draw(&mut canvas)?;
            bench.end_frame(&offscreen.renderer, None)?;
        }
    }
    bench.result.context("the benchmark was stopped before its last frame")
}

fn time_collide(args: &Args, progress: ProgressBar) -> Timing {
    let (mut collide, mut stopwatch) = (Collide::new(args.count as usize), Stopwatch::new(args.frames as usize));
    loop {
        collide.step();
        stopwatch.end_frame(Instant::now());
        progress.inc(1);
        if let Some(timing) = stopwatch.timing() {
            return timing;
        }
    }
}

pub fn run(args: &Args, options: &Options) -> Result<()> {
    let (&Args { scene, count, .. }, progress) = (args, progress_bar(WARM_UP_FRAMES + args.frames as usize));
    let (timing, drawing) = match scene {
        Scene::Circles => time_circles(args, options, progress)?,
        Scene::Collide => (time_collide(args, progress), Drawing::nothing()),
    };
    if args.json {
        let version = env!("CARGO_PKG_VERSION");
        return print_json(&Report { scene, count, timing, drawing, mods: Vec::new(), version });
    }
    let Timing { frames, mean_ms, p50_ms, p99_ms, max_ms } = timing;
    let Drawing { size, adapter, backend, present_mode, software, .. } = drawing;
    let target = present_mode.map_or("offscreen".to_owned(), |mode| format!("in a window ({mode:?})").to_lowercase());
    let caution = if software { ", a software rasteriser" } else { "" };
    let how = match size {
        Some(size) => format!("frames at {size}, {target}\non {adapter} through {backend}{caution}"),
        None => "physics steps on one thread".to_owned(),
    };
    print(format_args!(
        "{count} circles, {frames} {how}\nmean {mean_ms:.3} ms, p50 {p50_ms:.3} ms, p99 {p99_ms:.3} ms, max {max_ms:.3} ms"
    ))
}
