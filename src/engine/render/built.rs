//! A program as the GPU has it.

use wgpu::RenderPipeline;

use super::contract::ShaderReads;
use super::inputs::ShaderBindings;
use super::programs::INPUTS_GROUP;

pub struct BuiltProgram {
    pub image: BuiltPass,
    /// Each with its index among the buffers.
    pub buffers: Vec<(usize, BuiltPass)>,
    /// If it has one, the image is drawn to a picture of its own in this format, and then stretched over its target.
    pub stage_format: Option<wgpu::TextureFormat>,
    /// That picture may be smaller than the target, if the shader is heavy.
    pub may_shrink: bool,
    /// The shader is a modder's, and its picture changes from frame to frame.
    pub is_animated: bool,
    pub reads: ShaderReads,
    /// A hash of all that the program was built from.
    pub fingerprint: u64,
}

impl BuiltProgram {
    /// One of the engine's own programs.
    pub fn plain(image: BuiltPass, fingerprint: u64) -> Self {
        let (buffers, stage_format, may_shrink, is_animated, reads) = Default::default();
        Self { image, buffers, stage_format, may_shrink, is_animated, reads, fingerprint }
    }

    pub fn set_on(&self, pass: &mut wgpu::RenderPass) {
        pass.set_pipeline(&self.image.pipeline);
        self.image.mods.iter().for_each(|mods| pass.set_bind_group(INPUTS_GROUP, &mods.binding, &[]));
    }

    pub fn inputs(&self) -> impl Iterator<Item = &ShaderBindings> {
        let passes = self.buffers.iter().map(|(_, pass)| pass).chain([&self.image]);
        passes.filter_map(|pass| Some(&pass.mods.as_ref()?.inputs))
    }
}

pub struct BuiltPass {
    pub pipeline: RenderPipeline,
    pub mods: Option<ModsPass>,
}

/// What only a pass of a replaceable shader has.
pub struct ModsPass {
    /// A pipeline that runs the same shader, and draws whether its loops have met a limit. Only a shader that could has
    /// one.
    pub probe: Option<RenderPipeline>,
    pub inputs: ShaderBindings,
    /// The inputs, with no history.
    pub binding: wgpu::BindGroup,
}
