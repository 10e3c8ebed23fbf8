//! From a drawn picture to its target: glow, the chain of post shaders, and an sRGB target's own pass.

use std::sync::Arc;

use anyhow::Result;
use glam::UVec2;

use super::Renderer;
use super::effect::{EffectRun, EffectTarget};
use super::scene::ListPart;
use crate::base::Rect;
use crate::engine::canvas::{Quality, Scene};
use crate::engine::render::GpuPass;
use crate::engine::render::built::BuiltProgram;
use crate::engine::render::contract::ShaderRole;
use crate::engine::render::frame::FrameState;
use crate::engine::render::programs::Program;
use crate::engine::render::resources::{FramePasses, RenderTexture, fill};

const GLOW_SHRINK: u32 = 4;

/// A picture that post shaders change, and what they need for that.
pub(super) struct PostTextures {
    pub source: RenderTexture,
    glow: [RenderTexture; 2],
    /// What each shader but the last has drawn, and perhaps the last too.
    links: Vec<RenderTexture>,
    runs: Vec<Option<EffectRun>>,
}

impl Renderer {
    /// The shaders that change the frame, or the field. The built-in one runs only at high quality, and alone.
    pub(super) fn post_chain(&mut self, state: FrameState, role: ShaderRole) -> Result<Arc<[Arc<BuiltProgram>]>> {
        let scene = state.list.post.unwrap_or(Scene::ARCADE);
        let chain = self.pipelines.all(Program::Chain(scene, role))?;
        let runs_built_in = role == ShaderRole::Post && chain.is_empty() && state.list.quality == Quality::High;
        Ok(if runs_built_in { self.pipelines.all(Program::Replaceable(scene, role))? } else { chain })
    }

    /// Takes the drawn scene to the target.
    pub(super) fn finish(
        &mut self,
        passes: &mut FramePasses,
        state: FrameState,
        textures: &mut PostTextures,
        has_post: bool,
        target: &wgpu::TextureView,
    ) -> Result<()> {
        let last_step = if self.target_is_srgb { Program::ToLinear } else { Program::COPY };
        if !has_post {
            return self.filter(passes, "finish", last_step, &textures.source, target);
        }
        let straight = Some(target).filter(|_| !self.target_is_srgb);
        let finished = self.apply_chain(passes, state, ShaderRole::Post, textures, state.window(), straight)?;
        if !state.list.layers().1.is_empty() {
            let to = finished.map_or(target, |finished| &finished.view);
            let mut pass = passes.begin_with(wgpu::LoadOp::Load, "front", to, &self.frame);
            self.draw_batches(&mut pass, state.list, ListPart::Front)?;
        }
        finished.map_or(Ok(()), |finished| self.filter(passes, "finish", last_step, finished, target))
    }

    /// Runs the shaders of `role` over the source, which shows `area`. Gives the result, unless it is in `target`.
    pub(super) fn apply_chain<'a>(
        &mut self,
        passes: &mut FramePasses,
        state: FrameState,
        role: ShaderRole,
        PostTextures { source, glow: [glow, half_blurred], links, runs }: &'a mut PostTextures,
        area: Rect,
        target: Option<&wgpu::TextureView>,
    ) -> Result<Option<&'a RenderTexture>> {
        let caller = passes.timer.account;
        let own = match role {
            ShaderRole::Field => GpuPass::Field,
            ShaderRole::Post => GpuPass::Post,
            _ => caller,
        };
        // A shader whose loops do not end drops out, and the chain begins again without it.
        'chain: loop {
            let chain = self.post_chain(state, role)?;
            let link = || self.picture("post", source.size, self.pipelines.builder.format);
            links.resize_with(chain.len().saturating_sub(target.is_some().into()), link);
            runs.resize_with(chain.len(), || None);
            for (index, (program, run)) in chain.iter().zip(&mut *runs).enumerate() {
                let from = index.checked_sub(1).map_or(&*source, |earlier| &links[earlier]);
                self.filter(passes.booked_to(GpuPass::Glow), "brights", Program::Filter("brights"), from, &glow.view)?;
                self.filter(passes, "blur across", Program::Filter("blur_across"), glow, &half_blurred.view)?;
                self.filter(passes, "blur down", Program::Filter("blur_down"), half_blurred, &glow.view)?;
                let Some(view) = links.get(index).map(|link| &link.view).or(target) else { break };
                let target = EffectTarget { view, size: source.size, area, sources: &[from, glow] };
                if !self.draw_effect(passes.booked_to(own), state, program, run, &target)? {
                    continue 'chain;
                }
            }
            passes.booked_to(caller);
            return Ok((links.len() == chain.len()).then(|| links.last().unwrap_or(source)));
        }
    }

    fn filter(
        &mut self,
        passes: &mut FramePasses,
        label: &str,
        program: Program,
        source: &RenderTexture,
        to: &wgpu::TextureView,
    ) -> Result<()> {
        fill(passes.begin(label, to, &self.frame), &*self.pipelines.get(program)?, &[source]);
        self.draw_calls += 1;
        Ok(())
    }

    /// `kept`, if it has the right size.
    pub(super) fn post_textures(&self, kept: Option<PostTextures>, size: UVec2) -> PostTextures {
        let picture = |label, size| self.picture(label, size, self.pipelines.builder.format);
        kept.filter(|kept| kept.source.size == size).unwrap_or_else(|| PostTextures {
            source: picture("scene", size),
            glow: [(); 2].map(|()| picture("glow", (size / GLOW_SHRINK).max(UVec2::ONE))),
            links: Vec::new(),
            runs: Vec::new(),
        })
    }
}
