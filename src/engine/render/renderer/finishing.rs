//! From the drawn scene to the target: glow, the post shader, and an sRGB target's own pass.

use anyhow::Result;
use glam::UVec2;

use super::Renderer;
use super::scene::ListPart;
use crate::engine::canvas::{DrawList, Scene};
use crate::engine::render::contract::ShaderRole;
use crate::engine::render::programs::Program;
use crate::engine::render::resources::{FramePasses, RenderTexture, cover, fill};

const GLOW_SHRINK: u32 = 4;

/// What lies between the scene and the target when the scene is not drawn straight there.
pub(super) struct FinishingTextures {
    pub scene: RenderTexture,
    glow: [RenderTexture; 2],
    /// The finished frame, which only an sRGB target needs.
    finished: Option<RenderTexture>,
}

impl Renderer {
    /// Takes the drawn scene to the target.
    pub(super) fn finish(
        &mut self,
        passes: &mut FramePasses,
        list: &DrawList,
        textures: &FinishingTextures,
        post: Option<Scene>,
        target: &wgpu::TextureView,
    ) -> Result<()> {
        let FinishingTextures { scene, glow: [glow, half_blurred], finished } = textures;
        if let Some(post) = post {
            self.filter(passes, "brights", Program::Filter("brights"), &[scene], &glow.view)?;
            self.filter(passes, "blur across", Program::Filter("blur_across"), &[glow], &half_blurred.view)?;
            self.filter(passes, "blur down", Program::Filter("blur_down"), &[half_blurred], &glow.view)?;
            let to = finished.as_ref().map_or(target, |finished| &finished.view);
            let program = Program::Replaceable(post, ShaderRole::Post);
            self.pipelines.probe(program, passes, &self.frame, |pass| cover(pass, &[scene, glow]))?;
            self.filter(passes, "post", program, &[scene, glow], to)?;
            if !list.layers().1.is_empty() {
                self.draw_batches(
                    &mut passes.begin_with(wgpu::LoadOp::Load, "front", to, &self.frame),
                    list,
                    ListPart::Front,
                )?;
            }
        }
        let Some(finished) = finished else { return Ok(()) };
        self.filter(passes, "to linear", Program::ToLinear, &[if post.is_some() { finished } else { scene }], target)
    }

    fn filter(
        &mut self,
        passes: &mut FramePasses,
        label: &str,
        program: Program,
        sources: &[&RenderTexture],
        to: &wgpu::TextureView,
    ) -> Result<()> {
        fill(passes.begin(label, to, &self.frame), self.pipelines.get(program)?, sources);
        self.draw_calls += 1;
        Ok(())
    }

    pub(super) fn make_finishing_textures(&self, size: UVec2) -> FinishingTextures {
        let picture = |label, size| self.picture(label, size, self.pipelines.builder.format);
        FinishingTextures {
            scene: picture("scene", size),
            glow: [(); 2].map(|()| picture("glow", (size / GLOW_SHRINK).max(UVec2::ONE))),
            finished: self.target_is_srgb.then(|| picture("finished", size)),
        }
    }
}
