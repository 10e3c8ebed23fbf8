//! `popcade bench`.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use glam::UVec2;
use indicatif::ProgressBar;
use serde::Serialize;

use super::{Options, print, print_json, progress_bar};
use crate::canvas::{Canvas, Quality};
use crate::content::Content;
use crate::perf::{Circles, MAX_CIRCLES, Stopwatch, Timing, WARM_UP_FRAMES};
use crate::render::{Offscreen, PresentMode, Renderer};
use crate::ui::UserInput;
use crate::window::{Display, Show, WindowOptions, Wishes};

#[derive(Clone, Copy, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
enum Scene {
    /// Small discs, all moved, uploaded and drawn every frame
    Circles,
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
    draw_calls: usize,
    adapter: String,
    backend: &'static str,
    driver: String,
    software: bool,
    size: String,
    quality: Quality,
    /// None offscreen.
    present_mode: Option<PresentMode>,
    offscreen: bool,
    fps_cap: Option<u32>,
    mods: Vec<String>,
    version: &'static str,
}

struct Bench<'a> {
    args: &'a Args,
    options: &'a Options,
    /// Scattered once the real size is known, and again if that changes.
    circles: Option<(UVec2, Circles)>,
    stopwatch: Stopwatch,
    progress: ProgressBar,
    report: Option<Report>,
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
            self.report = Some(Report {
                scene: self.args.scene,
                count: self.args.count,
                timing,
                draw_calls: renderer.draw_calls,
                quality: self.options.quality.unwrap_or(info.suited_quality()),
                adapter: info.name,
                backend: info.backend,
                driver: info.driver,
                software: info.software,
                size: format!("{}x{}", size.x, size.y),
                present_mode,
                offscreen: present_mode.is_none(),
                fps_cap: present_mode.and(self.wishes().frame_cap),
                mods: Vec::new(),
                version: env!("CARGO_PKG_VERSION"),
            });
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
            is_done: self.report.is_some(),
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

pub fn run(args: &Args, options: &Options) -> Result<()> {
    let (content, size, frames) = (Content::built_in(), options.fixed_size(), args.frames as usize);
    let (stopwatch, progress) = (Stopwatch::new(frames), progress_bar(WARM_UP_FRAMES + frames));
    let mut bench = Bench { args, options, circles: None, stopwatch, progress, report: None };
    if let Some(display) = (!args.offscreen).then(Display::connect).and_then(Result::ok) {
        display.run(&mut bench, content, WindowOptions { size: Some(size), gpu: options.gpu() })?;
    } else {
        let (mut canvas, mut offscreen) = (Canvas::new(&content), Offscreen::new(&options.gpu(), content, size)?);
        while bench.report.is_none() {
            bench.frame(Duration::ZERO, size, &mut canvas, &offscreen.renderer);
            offscreen.draw(&mut canvas)?;
            bench.end_frame(&offscreen.renderer, None)?;
        }
    }
    bench.progress.finish_and_clear();
    let report = bench.report.context("the benchmark was stopped before its last frame")?;
    if args.json {
        return print_json(&report);
    }
    let Report { count, size, adapter, backend, present_mode, software, .. } = &report;
    let Timing { frames, mean_ms, p50_ms, p99_ms, max_ms } = report.timing;
    let target = present_mode.map_or("offscreen".to_owned(), |mode| format!("in a window ({mode:?})").to_lowercase());
    let caution = if *software { ", a software rasteriser" } else { "" };
    print(format_args!(
        "{count} circles, {frames} frames at {size}, {target}\non {adapter} through {backend}{caution}\n\
         mean {mean_ms:.3} ms, p50 {p50_ms:.3} ms, p99 {p99_ms:.3} ms, max {max_ms:.3} ms"
    ))
}
