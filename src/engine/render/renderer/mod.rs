//! Turns a draw list into passes: backgrounds and crowds, the scene, then glow and post where they are wanted.

mod crowds;
mod effect;
mod finishing;
mod interludes;
mod layers;
mod scene;
mod underlay;

use std::time::Duration;

use anyhow::Result;
use glam::UVec2;

use super::contract::ShaderRole;
use super::frame::{FrameBinding, FrameState};
use super::painter::CrowdPainter;
use super::pipelines::Pipelines;
use super::programs::Program;
use super::resources::{FramePasses, InstanceBuffer, RenderTexture};
use super::timer::{GpuPass, GpuTimer, GpuTimes};
use super::{CrowdPath, Gpu};
use crate::engine::audio::MusicAnalyser;
use crate::engine::canvas::{Atlas, Canvas, DrawList, LiveInputs, Material, Quality, Scene};
use crate::engine::content::Content;
use crate::engine::frame_timer::{FramePhase, FrameTimer};
use crowds::CrowdPicture;
use finishing::PostTextures;
use layers::{Background, InsetPicture};
use underlay::Underlay;

pub struct Renderer {
    pub gpu: Gpu,
    /// The number of draw calls in the last frame.
    pub draw_calls: usize,
    /// Whether to ask the GPU how long it takes, which itself takes a little.
    pub times_passes: bool,
    /// A shader that may shrink does so until it takes no longer than this.
    /// Offscreen, every shader has its full size, so that pictures and timings do not depend on the machine's speed.
    pub(super) shader_budget: Option<Duration>,
    timer: GpuTimer,
    pub(super) pipelines: Pipelines,
    target_is_srgb: bool,
    frame: FrameBinding,
    atlas: RenderTexture,
    quads: InstanceBuffer,
    bubbles: InstanceBuffer,
    discs: InstanceBuffer,
    specks: InstanceBuffer,
    painter: CrowdPainter,
    crowd_pictures: Vec<CrowdPicture>,
    backgrounds: Vec<Background>,
    textures: Option<PostTextures>,
    field_textures: Option<PostTextures>,
    /// The scene as it was before its bubbles, if their shader looks at that.
    behind: Option<RenderTexture>,
    /// It is made when a shader first wants the music.
    analyser: Option<Box<MusicAnalyser>>,
    inset: Option<InsetPicture>,
    copies_inset: bool,
    underlay: Underlay,
    underlay_picture: Option<RenderTexture>,
}

impl Renderer {
    pub(super) fn new(gpu: Gpu, content: Content, target_format: wgpu::TextureFormat) -> Self {
        let pipelines = Pipelines::new(&gpu, content, target_format.remove_srgb_suffix());
        Self {
            draw_calls: 0,
            target_is_srgb: target_format != pipelines.builder.format,
            frame: FrameBinding::new(&gpu, &pipelines.builder.layouts),
            atlas: atlas_picture(&gpu, &pipelines, UVec2::ONE),
            quads: InstanceBuffer::new(&gpu),
            bubbles: InstanceBuffer::new(&gpu),
            discs: InstanceBuffer::new(&gpu),
            specks: InstanceBuffer::new(&gpu),
            painter: CrowdPainter::default(),
            crowd_pictures: Vec::new(),
            backgrounds: Vec::new(),
            textures: None,
            field_textures: None,
            behind: None,
            analyser: None,
            shader_budget: None,
            inset: None,
            copies_inset: false,
            underlay: Underlay::default(),
            underlay_picture: None,
            times_passes: false,
            timer: GpuTimer::default(),
            pipelines,
            gpu,
        }
    }

    /// The number of the last frame, if [`Self::gpu_times`] will tell its time.
    pub fn timed_frame(&self) -> Option<u64> {
        self.timer.frame()
    }

    /// The GPU times that came during the last frame, each with the number of its own frame.
    pub fn gpu_times(&self) -> &[(u64, GpuTimes)] {
        &self.timer.times
    }

    /// Whether a changed shader is still being built.
    pub fn is_busy(&self) -> bool {
        self.pipelines.is_rebuilding()
    }

    pub(super) fn picture(&self, label: &str, size: UVec2, format: wgpu::TextureFormat) -> RenderTexture {
        RenderTexture::new(&self.gpu, &self.pipelines.builder.layouts, label, size, format)
    }

    /// Draws the canvas's list on `target`, which has the same size.
    pub(super) fn draw(
        &mut self,
        canvas: &mut Canvas,
        target: &wgpu::TextureView,
        frame_timer: &mut FrameTimer,
    ) -> Result<()> {
        let list = &canvas.list;
        (self.draw_calls, self.copies_inset) = (0, self.copies_to(target) && !self.target_is_srgb);
        if self.pipelines.follow(&list.chosen_values) {
            self.backgrounds.iter_mut().for_each(|background| background.drawn_at = None);
            self.underlay.forget();
        }
        self.upload(list, &mut canvas.atlas);
        frame_timer.end(FramePhase::Upload);
        self.build_ahead(list)?;
        let state = FrameState { list, music_levels: self.upload_live_inputs(&list.live) };
        self.frame.write(&self.gpu, state, state.window(), list.size);
        let mut timer = std::mem::take(&mut self.timer);
        timer.begin_frame(&self.gpu, self.times_passes);
        let encoder = self.gpu.device.create_command_encoder(&wgpu::CommandEncoderDescriptor { label: Some("frame") });
        let mut passes = FramePasses { encoder, timer: &mut timer };
        self.draw_inset(passes.booked_to(GpuPass::Overlay), state)?;
        self.draw_backgrounds(passes.booked_to(GpuPass::Background), state)?;
        self.draw_crowds(passes.booked_to(GpuPass::Crowds), state)?;
        let interludes = self.interludes(state)?;
        self.draw_underlay(passes.booked_to(GpuPass::Scene), list)?;

        let has_post = list.post.is_some() && !self.post_chain(state, ShaderRole::Post)?.is_empty();
        let kept = self.textures.take();
        if has_post || self.target_is_srgb || !interludes.is_empty() {
            let mut textures = self.post_textures(kept, list.size);
            let interludes = interludes.into_iter().map(|interlude| (interlude, &textures.source));
            self.draw_scene(&mut passes, state, &textures.source.view, interludes, has_post)?;
            self.finish(&mut passes, state, &mut textures, has_post, target)?;
            self.textures = Some(textures);
        } else {
            self.draw_scene(&mut passes, state, target, std::iter::empty(), false)?;
        }
        self.copy_inset(&mut passes, list, target);
        passes.timer.end_frame(&mut passes.encoder);
        self.gpu.queue.submit([passes.encoder.finish()]);
        self.timer = timer;
        frame_timer.end(FramePhase::Submit);
        self.gpu.check()
    }

    /// Builds the frame's replaceable shaders, so that what they read is known. It also builds whatever a round of the
    /// frame's game may come to need, so that no frame of it waits for a shader.
    fn build_ahead(&mut self, list: &DrawList) -> Result<()> {
        for batch in &list.batches {
            if let Material::Background(scene, _) = batch.material {
                self.pipelines.get(Program::Replaceable(scene, ShaderRole::Background))?;
            }
        }
        for role in [ShaderRole::Crowd, ShaderRole::Field, ShaderRole::Post] {
            self.pipelines.all(Program::Chain(list.post.unwrap_or(Scene::ARCADE), role))?;
        }
        let Some(scene) = list.post.filter(|&scene| scene != Scene::ARCADE) else { return Ok(()) };
        let round = [Program::Replaceable(scene, ShaderRole::Bubble), Program::Discs].into_iter();
        let has_light = !list.lights.is_empty() && self.gpu.crowd_path == CrowdPath::Painted;
        let round = round.chain(has_light.then_some(Program::ShowDiscs));
        let plain = [Program::SHAPES, Program::PICTURES, Program::COPY].into_iter();
        let mut wanted =
            round.filter(|_| !scene.bubbles.kinds.is_empty()).chain(plain.filter(|_| list.quality == Quality::Low));
        Ok(wanted.try_for_each(|program| self.pipelines.get(program).map(drop))?)
    }

    /// On a software adapter, copying a picture is several times quicker than any shader that shows it.
    fn copies_to(&self, target: &wgpu::TextureView) -> bool {
        self.gpu.info.software && target.texture().usage().contains(wgpu::TextureUsages::COPY_DST)
    }

    /// Writes the music and the keyboard for the shaders that read them, and gives the music's levels.
    fn upload_live_inputs(&mut self, live: &LiveInputs) -> [f32; 4] {
        let (reads, textures) = (self.pipelines.reads(), &self.pipelines.builder.live);
        if reads.keyboard {
            textures.write_keyboard(&self.gpu, live);
        }
        if !reads.music {
            return [0.0; 4];
        }
        let heard = self.analyser.get_or_insert_default().listen(live.music.as_deref().filter(|_| !live.is_calm));
        textures.write_music(&self.gpu, &heard);
        heard.levels
    }

    fn upload(&mut self, list: &DrawList, atlas: &mut Atlas) {
        let gpu = &self.gpu;
        self.quads.write(gpu, &list.quads);
        self.bubbles.write(gpu, &list.bubbles);
        if self.instances_discs(list) {
            self.discs.write(gpu, &list.discs);
        }
        if !self.paints_lights() {
            self.specks.write(gpu, list.specks());
        }
        if self.atlas.size != atlas.size() {
            self.atlas = atlas_picture(gpu, &self.pipelines, atlas.size());
        }
        if std::mem::take(&mut atlas.is_new) {
            self.underlay.forget();
        }
        for upload in atlas.take_uploads() {
            self.atlas.write(gpu, upload.origin, upload.size, &upload.pixels);
        }
    }
}

fn atlas_picture(gpu: &Gpu, pipelines: &Pipelines, size: UVec2) -> RenderTexture {
    RenderTexture::new(gpu, &pipelines.builder.layouts, "atlas", size, wgpu::TextureFormat::Rgba8Unorm)
}
