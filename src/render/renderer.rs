//! Turns a draw list into passes: backgrounds, the scene, then glow and post where they are wanted.

use std::time::Duration;

use anyhow::Result;
use glam::{UVec2, Vec2};

use super::Gpu;
use super::contract::Role;
use super::pipelines::Pipelines;
use super::programs::Program;
use super::resources::{FrameBinding, Instances, Passes, Picture, fill};
use super::timer::Timer;
use crate::canvas::{Atlas, Batch, Canvas, DrawList, Material, Quality, Scene};
use crate::content::Content;
use crate::laps::{Lap, Laps};

const GLOW_SHRINK: u32 = 4;

/// A background has a picture of its own, so at low quality its shader runs once and not each frame.
struct Background {
    scene: Scene,
    picture: Picture,
    frame: FrameBinding,
    /// The time that the picture shows.
    drawn_at: Option<f32>,
}

/// What lies between the scene and the target when the scene is not drawn straight there.
struct Stages {
    scene: Picture,
    glow: [Picture; 2],
    /// For an sRGB target only.
    finished: Option<Picture>,
}

struct InsetPicture {
    picture: Picture,
    frame: FrameBinding,
    quads: Instances,
    version: u64,
}

pub struct Renderer {
    pub gpu: Gpu,
    /// In the last frame.
    pub draw_calls: usize,
    /// Whether to ask the GPU how long it takes, which itself takes a little.
    pub times_passes: bool,
    timer: Timer,
    pub(super) pipelines: Pipelines,
    target_is_srgb: bool,
    frame: FrameBinding,
    atlas: Picture,
    quads: Instances,
    bubbles: Instances,
    discs: Instances,
    backgrounds: Vec<Background>,
    stages: Option<Stages>,
    inset: Option<InsetPicture>,
}

impl Renderer {
    pub(super) fn new(gpu: Gpu, content: Content, target_format: wgpu::TextureFormat) -> Self {
        let pipelines = Pipelines::new(&gpu, content, target_format.remove_srgb_suffix());
        Self {
            draw_calls: 0,
            target_is_srgb: target_format != pipelines.builder.format,
            frame: FrameBinding::new(&gpu, &pipelines.builder.layouts),
            atlas: atlas_picture(&gpu, &pipelines, 1),
            quads: Instances::new(&gpu),
            bubbles: Instances::new(&gpu),
            discs: Instances::new(&gpu),
            backgrounds: Vec::new(),
            stages: None,
            inset: None,
            times_passes: false,
            timer: Timer::default(),
            pipelines,
            gpu,
        }
    }

    /// The number of the last frame, if [`Self::gpu_times`] will tell its time.
    pub fn timed_frame(&self) -> Option<u64> {
        self.timer.frame()
    }

    /// Those that came during the last frame.
    pub fn gpu_times(&self) -> &[(u64, Duration)] {
        &self.timer.times
    }

    /// A changed shader is still being built.
    pub fn is_busy(&self) -> bool {
        self.pipelines.is_rebuilding()
    }

    pub(super) fn picture(&self, label: &str, size: UVec2, format: wgpu::TextureFormat) -> Picture {
        Picture::new(&self.gpu, &self.pipelines.builder.layouts, label, size, format)
    }

    /// `target` has the size of the canvas's list.
    pub(super) fn draw(&mut self, canvas: &mut Canvas, target: &wgpu::TextureView, laps: &mut Laps) -> Result<()> {
        let list = &canvas.list;
        self.draw_calls = 0;
        if self.pipelines.follow(&list.slider_values) {
            self.backgrounds.iter_mut().for_each(|background| background.drawn_at = None);
        }
        self.upload(list, &mut canvas.atlas);
        laps.end(Lap::Upload);
        // A round must never wait for one that it is the first to need.
        if let Some(scene) = list.post.filter(|scene| !scene.bubbles.kinds.is_empty()) {
            [Program::Replaceable(scene, Role::Bubble), Program::Discs]
                .into_iter()
                .try_for_each(|program| self.pipelines.get(program).map(drop))?;
        }
        let mut timer = std::mem::take(&mut self.timer);
        timer.begin_frame(&self.gpu, self.times_passes);
        let encoder = self.gpu.device.create_command_encoder(&wgpu::CommandEncoderDescriptor { label: Some("frame") });
        let mut passes = Passes { encoder, timer: &mut timer };
        self.draw_inset(&mut passes, list)?;
        self.draw_backgrounds(&mut passes, list)?;

        // The built-in post shader is a luxury, but one that a modder wrote is there to be seen.
        let post = match list.post {
            Some(scene) if list.quality == Quality::High || self.pipelines.post_is_replaced(scene)? => Some(scene),
            _ => None,
        };
        let stages = self.stages.take().filter(|stages| stages.scene.size == list.size);
        if post.is_some() || self.target_is_srgb {
            let stages = stages.unwrap_or_else(|| self.make_stages(list.size));
            self.draw_scene(&mut passes, list, &stages.scene.view)?;
            self.finish(&mut passes, &stages, post, target)?;
            self.stages = Some(stages);
        } else {
            self.draw_scene(&mut passes, list, target)?;
        }
        passes.timer.end_frame(&mut passes.encoder);
        self.gpu.queue.submit([passes.encoder.finish()]);
        self.timer = timer;
        laps.end(Lap::Submit);
        self.gpu.check()
    }

    fn upload(&mut self, list: &DrawList, atlas: &mut Atlas) {
        let gpu = &self.gpu;
        self.frame.write(gpu, list, list.size);
        self.quads.write(gpu, &list.quads);
        self.bubbles.write(gpu, &list.bubbles);
        self.discs.write(gpu, &list.discs);
        if self.atlas.size.x != atlas.side() {
            self.atlas = atlas_picture(gpu, &self.pipelines, atlas.side());
        }
        for upload in atlas.take_uploads() {
            self.atlas.write(gpu, upload.origin, upload.size, &upload.pixels);
        }
    }

    fn draw_inset(&mut self, passes: &mut Passes, list: &DrawList) -> Result<()> {
        let wanted = &list.inset;
        if wanted.version == self.inset.as_ref().map_or(0, |inset| inset.version) {
            return Ok(());
        }
        let mut inset =
            self.inset.take().filter(|inset| inset.picture.size == wanted.size).unwrap_or_else(|| InsetPicture {
                picture: self.picture("overlay", wanted.size, self.pipelines.builder.format),
                frame: FrameBinding::new(&self.gpu, &self.pipelines.builder.layouts),
                quads: Instances::new(&self.gpu),
                version: 0,
            });
        inset.frame.write(&self.gpu, list, wanted.size);
        inset.quads.write(&self.gpu, &wanted.quads);
        let mut pass = passes.begin("overlay", &inset.picture.view, &inset.frame);
        self.pipelines.get(Program::Quads)?.set_on(&mut pass);
        pass.set_bind_group(1, &self.atlas.binding, &[]);
        pass.set_vertex_buffer(0, inset.quads.0.slice(..));
        pass.draw(0..4, 0..wanted.quads.len() as u32);
        self.inset = Some(InsetPicture { version: wanted.version, ..inset });
        Ok(())
    }

    fn draw_backgrounds(&mut self, passes: &mut Passes, list: &DrawList) -> Result<()> {
        self.backgrounds.retain(|kept| list.batches.iter().any(|batch| kept.serves(batch)));
        for batch in &list.batches {
            let Material::Background(scene, size) = batch.material else { continue };
            if !self.backgrounds.iter().any(|kept| kept.serves(batch)) {
                let picture = self.picture("background", size, self.pipelines.builder.format);
                let frame = FrameBinding::new(&self.gpu, &self.pipelines.builder.layouts);
                self.backgrounds.push(Background { scene, picture, frame, drawn_at: None });
            }
        }
        for background in &mut self.backgrounds {
            let pipeline = self.pipelines.get(Program::Replaceable(background.scene, Role::Background))?;
            let moves = list.quality == Quality::High || pipeline.is_lively;
            if background.drawn_at.is_none_or(|seconds| moves && seconds != list.seconds) {
                background.frame.write(&self.gpu, list, background.picture.size);
                fill(passes.begin("background", &background.picture.view, &background.frame), pipeline, &[]);
                background.drawn_at = Some(list.seconds);
                self.draw_calls += 1;
            }
        }
        Ok(())
    }

    fn draw_scene(&mut self, passes: &mut Passes, list: &DrawList, to: &wgpu::TextureView) -> Result<()> {
        let mut pass = passes.begin("scene", to, &self.frame);
        for batch in &list.batches {
            let [min, max] =
                [batch.clip.min, batch.clip.max()].map(|p| p.round().max(Vec2::ZERO).as_uvec2().min(list.size));
            if min.cmpge(max).any() {
                continue;
            }
            let (program, instances) = match batch.material {
                Material::Quads | Material::Skins => (Program::Quads, &self.quads),
                Material::Background(..) | Material::Inset => (Program::Unfiltered, &self.quads),
                Material::Bubbles(scene) => (Program::Replaceable(scene, Role::Bubble), &self.bubbles),
                Material::Discs => (Program::Discs, &self.discs),
            };
            let background = self.backgrounds.iter().find(|kept| kept.serves(batch)).map(|kept| &kept.picture);
            let inset = self.inset.as_ref().filter(|_| batch.material == Material::Inset).map(|inset| &inset.picture);
            self.pipelines.get(program)?.set_on(&mut pass);
            pass.set_bind_group(1, &background.or(inset).unwrap_or(&self.atlas).binding, &[]);
            pass.set_vertex_buffer(0, instances.0.slice(..));
            pass.set_scissor_rect(min.x, min.y, max.x - min.x, max.y - min.y);
            pass.draw(0..4, batch.instances.clone());
            self.draw_calls += 1;
        }
        Ok(())
    }

    /// Takes the drawn scene to the target.
    fn finish(
        &mut self,
        passes: &mut Passes,
        stages: &Stages,
        post: Option<Scene>,
        target: &wgpu::TextureView,
    ) -> Result<()> {
        let mut run = |label, program, sources: &[&Picture], to: &wgpu::TextureView| -> Result<()> {
            fill(passes.begin(label, to, &self.frame), self.pipelines.get(program)?, sources);
            self.draw_calls += 1;
            Ok(())
        };
        let Stages { scene, glow: [glow, half_blurred], finished } = stages;
        if let Some(post) = post {
            run("brights", Program::Filter("brights"), &[scene], &glow.view)?;
            run("blur across", Program::Filter("blur_across"), &[glow], &half_blurred.view)?;
            run("blur down", Program::Filter("blur_down"), &[half_blurred], &glow.view)?;
            let to = finished.as_ref().map_or(target, |finished| &finished.view);
            run("post", Program::Replaceable(post, Role::Post), &[scene, glow], to)?;
        }
        if let Some(finished) = finished {
            run("to linear", Program::ToLinear, &[if post.is_some() { finished } else { scene }], target)?;
        }
        Ok(())
    }

    fn make_stages(&self, size: UVec2) -> Stages {
        let picture = |label, size| self.picture(label, size, self.pipelines.builder.format);
        Stages {
            scene: picture("scene", size),
            glow: [(); 2].map(|()| picture("glow", (size / GLOW_SHRINK).max(UVec2::ONE))),
            finished: self.target_is_srgb.then(|| picture("finished", size)),
        }
    }
}

impl Background {
    fn serves(&self, batch: &Batch) -> bool {
        batch.material == Material::Background(self.scene, self.picture.size)
    }
}

fn atlas_picture(gpu: &Gpu, pipelines: &Pipelines, side: u32) -> Picture {
    Picture::new(gpu, &pipelines.builder.layouts, "atlas", UVec2::splat(side), wgpu::TextureFormat::Rgba8Unorm)
}
