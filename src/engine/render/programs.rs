//! The programs that the renderer draws with, and how a pipeline is built for each.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use wgpu::PrimitiveTopology::{PointList, TriangleStrip};
use wgpu::{RenderPipeline, vertex_attr_array};

use super::Gpu;
use super::built::{BuiltPass, BuiltProgram, ModsPass};
use super::contract::{self, LoopOverrun, Shader, ShaderPass, ShaderReads, ShaderRole, probe};
use super::gpu::catching_errors;
use super::inputs::ShaderBindings;
use super::live_textures::LiveTextures;
use super::resources::BindLayouts;
use crate::base::Problem;
use crate::engine::canvas::{BubbleInstance, DiscInstance, Quad, Scene, Speck};
use crate::engine::content::{Content, ContentSource, FoundFile};

pub const INPUTS_GROUP: u32 = 3;
/// The format in which a light adds up.
pub const SUM_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba16Float;
pub const BUFFER_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba32Float;

type Instancing = wgpu::VertexBufferLayout<'static>;

const fn instancing<T>(attributes: &'static [wgpu::VertexAttribute]) -> Instancing {
    Instancing { array_stride: size_of::<T>() as u64, step_mode: wgpu::VertexStepMode::Instance, attributes }
}

const QUADS: Instancing = instancing::<Quad>(&vertex_attr_array![
    0 => Float32x2, 1 => Float32x2, 2 => Float32x2, 3 => Float32x3, 4 => Float32x4, 5 => Unorm8x4, 6 => Unorm8x4
]);
const BUBBLES: Instancing =
    instancing::<BubbleInstance>(&vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Unorm8x4, 3 => Unorm8x4]);
const DISCS: Instancing = instancing::<DiscInstance>(&vertex_attr_array![0 => Float32x3, 1 => Unorm8x4]);
const SPECKS: Instancing =
    Instancing { step_mode: wgpu::VertexStepMode::Vertex, ..instancing::<Speck>(&vertex_attr_array![0 => Uint32]) };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Program {
    /// A function of `shaders/engine/quad.wgsl`.
    Quads(&'static str),
    Discs,
    /// These two add a light's circles to its sum.
    LightDiscs,
    Specks,
    /// A function of `shaders/engine/discs.wgsl` that makes one picture from another.
    CrowdFilter(&'static str),
    /// These two blend a crowd's picture into the scene.
    ShowDiscs,
    ShowLight,
    /// A function of `shaders/engine/filters.wgsl`.
    Filter(&'static str),
    /// The filter that writes to an sRGB target.
    ToLinear,
    /// The topmost shader for a role.
    Replaceable(Scene, ShaderRole),
    /// Every mod's own shader for a role, from the bottom up. There may be none.
    Chain(Scene, ShaderRole),
}

impl Program {
    pub const ANY_QUADS: Self = Self::Quads("popcade_fragment");
    pub const SHAPES: Self = Self::Quads("only_shapes");
    pub const PICTURES: Self = Self::Quads("only_pictures");
    pub const UNFILTERED: Self = Self::Quads("unfiltered");
    pub const COPY: Self = Self::Filter("copy");
    pub const STRETCH: Self = Self::Filter("stretch");

    fn role(self) -> Option<ShaderRole> {
        if let Self::Replaceable(_, role) | Self::Chain(_, role) = self { Some(role) } else { None }
    }
}

/// What a pipeline draws to.
#[derive(Clone, Copy, PartialEq)]
enum PassTarget {
    Usual,
    Probe,
    /// A picture in this format that shaders read again.
    Kept(wgpu::TextureFormat),
}

/// All that it takes to build a pipeline, on any thread that is [`contract::compiling`].
#[derive(Clone)]
pub struct ProgramBuilder {
    pub gpu: Gpu,
    pub layouts: BindLayouts,
    pub live: Arc<LiveTextures>,
    pub content: Content,
    /// The format that pipelines draw in, which is never sRGB.
    pub format: wgpu::TextureFormat,
    /// The shaders that have met a limit while running, by fingerprint. They count as broken files.
    pub overruns: HashMap<u64, LoopOverrun>,
}

impl ProgramBuilder {
    /// Builds `program`, which is one unless it is a chain. Those of `known` that have not changed are used again.
    pub fn build(&self, program: Program, known: &[Arc<BuiltProgram>]) -> Result<Vec<Arc<BuiltProgram>>, Problem> {
        let unless_known = |fingerprint: u64, build: &dyn Fn() -> Result<BuiltProgram, Problem>| {
            let known = known.iter().find(|known| known.fingerprint == fingerprint).cloned();
            known.map_or_else(|| build().map(Arc::new), Ok)
        };
        let of_shader = |file: &FoundFile, shader: Shader| {
            let fingerprint = fingerprint(shader.passes().map(|pass| &*pass.module), Some(file.source));
            match self.overruns.get(&fingerprint) {
                Some(overrun) => Err(overrun.problem()),
                None => unless_known(fingerprint, &|| self.build_shader(program, &shader, file.source, fingerprint)),
            }
        };
        let file = match program {
            Program::Quads(_) => "quad",
            Program::Discs | Program::LightDiscs | Program::Specks => "discs",
            Program::CrowdFilter(_) | Program::ShowDiscs | Program::ShowLight => "discs",
            Program::Filter(_) | Program::ToLinear => "filters",
            Program::Chain(scene, role) => return Ok(contract::load_chain(&self.content, scene, role, of_shader)),
            Program::Replaceable(scene, role) => {
                let loaded = contract::load(&self.content, scene, role, of_shader).map(|built| vec![built]);
                return loaded.ok_or_else(|| Problem::new(format!("no {} shader works on this adapter", role.name())));
            }
        };
        let module = contract::engine_source(&self.content, &[file]);
        let fingerprint = fingerprint([&*module].into_iter(), None);
        let built = unless_known(fingerprint, &|| {
            let image = BuiltPass { pipeline: self.pipeline(program, &module, PassTarget::Usual)?, mods: None };
            Ok(BuiltProgram::plain(image, fingerprint))
        });
        Ok(vec![built?])
    }

    fn build_shader(
        &self,
        program: Program,
        shader: &Shader,
        source: &dyn ContentSource,
        fingerprint: u64,
    ) -> Result<BuiltProgram, Problem> {
        let build = |pass: &ShaderPass, target| {
            let probe =
                pass.needs_probe.then(|| self.pipeline(program, &pass.module, PassTarget::Probe)).transpose()?;
            let inputs = ShaderBindings::new(self, source, &pass.channels);
            let mods = ModsPass { probe, binding: inputs.bind(self, Default::default()), inputs };
            Ok::<_, Problem>(BuiltPass { pipeline: self.pipeline(program, &pass.module, target)?, mods: Some(mods) })
        };
        let reads = shader.passes().map(|pass| pass.reads).fold(ShaderReads::default(), ShaderReads::and);
        let has_history = reads.previous || !shader.buffers.is_empty();
        let is_staged = has_history || shader.is_shadertoy;
        let stage_format = if reads.previous { SUM_FORMAT } else { self.format };
        if !shader.buffers.is_empty() && self.gpu.buffer_format != BUFFER_FORMAT {
            let message = "on this adapter, shaders' buffers hold 16-bit numbers and not 32-bit ones";
            self.content.report(Problem::new(message).in_file(source.path_of("shaders")));
        }
        let buffers = shader
            .buffers
            .iter()
            .map(|(index, pass)| Ok((*index, build(pass, PassTarget::Kept(self.gpu.buffer_format))?)));
        Ok(BuiltProgram {
            buffers: buffers.collect::<Result<_, Problem>>()?,
            image: build(&shader.image, if is_staged { PassTarget::Kept(stage_format) } else { PassTarget::Usual })?,
            stage_format: is_staged.then_some(stage_format),
            // Any other WGSL shader can suit itself to `iQuality`, and may count on whole pixels.
            may_shrink: shader.is_shadertoy || (has_history && program.role() == Some(ShaderRole::Background)),
            is_animated: shader.is_replaced && (reads.changes || has_history),
            reads,
            fingerprint,
        })
    }

    fn pipeline(&self, program: Program, source: &str, target: PassTarget) -> Result<RenderPipeline, Problem> {
        catching_errors(&self.gpu.device, || self.compile(program, source, target)).map_err(Problem::new)
    }

    fn compile(&self, program: Program, source: &str, target: PassTarget) -> RenderPipeline {
        let (instancing, fragment, pictures) = match program {
            Program::Quads(function) => (Some(QUADS), function, 1),
            Program::Discs | Program::LightDiscs => (Some(DISCS), "cover_disc", 0),
            Program::Specks => (Some(SPECKS), "cover_disc", 1),
            Program::ShowDiscs => (None, "show_discs", 1),
            Program::ShowLight => (None, "show_light", 2),
            Program::Filter(function) | Program::CrowdFilter(function) => (None, function, 1),
            Program::ToLinear => (None, "to_linear", 1),
            Program::Replaceable(_, role) | Program::Chain(_, role) => match role {
                ShaderRole::Bubble => (Some(BUBBLES), "popcade_fragment", 1),
                ShaderRole::Background => (None, "popcade_fragment", 0),
                ShaderRole::Crowd | ShaderRole::Field | ShaderRole::Post => (None, "popcade_fragment", 2),
            },
        };
        let label = format!("{program:?}");
        let device = &self.gpu.device;
        let source = wgpu::ShaderSource::Wgsl(source.into());
        let module = device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some(&label), source });
        let BindLayouts { frame, picture, inputs } = &self.layouts;
        let mut groups = vec![Some(frame)];
        groups.resize(1 + pictures, Some(picture));
        if program.role().is_some() {
            groups.resize(INPUTS_GROUP as usize, None);
            groups.push(Some(inputs));
        }
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &groups,
            ..Default::default()
        });
        let (fragment, format) = match (target, program) {
            (PassTarget::Probe, _) => ("popcade_probe", probe::FORMAT),
            (PassTarget::Kept(format), _) => ("popcade_kept", format),
            (_, Program::ToLinear) => (fragment, self.format.add_srgb_suffix()),
            (_, Program::LightDiscs | Program::Specks) => (fragment, SUM_FORMAT),
            _ => (fragment, self.format),
        };
        let shows_crowd =
            matches!(program, Program::ShowDiscs | Program::ShowLight | Program::Chain(_, ShaderRole::Crowd));
        let blends = instancing.is_some() || shows_crowd;
        let target = wgpu::ColorTargetState {
            format,
            blend: blends.then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            write_mask: wgpu::ColorWrites::ALL,
        };
        let (vertex, topology) = match program {
            Program::Specks => ("place_speck", PointList),
            Program::Discs => ("place_disc", TriangleStrip),
            Program::LightDiscs => ("place_light", TriangleStrip),
            _ if instancing.is_some() => ("popcade_vertex", TriangleStrip),
            _ => ("popcade_whole_screen", TriangleStrip),
        };
        let buffers: Vec<_> = instancing.into_iter().map(Some).collect();
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(&label),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module: &module,
                entry_point: Some(vertex),
                compilation_options: Default::default(),
                buffers: &buffers,
            },
            fragment: Some(wgpu::FragmentState {
                module: &module,
                entry_point: Some(fragment),
                compilation_options: Default::default(),
                targets: &[Some(target)],
            }),
            primitive: wgpu::PrimitiveState { topology, ..Default::default() },
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }
}

fn fingerprint<'a>(modules: impl Iterator<Item = &'a str>, source: Option<&dyn ContentSource>) -> u64 {
    let mut hasher = DefaultHasher::new();
    modules.for_each(|module| module.hash(&mut hasher));
    if let Some(source) = source {
        let inputs = source.shader_inputs();
        format!("{inputs:?}").hash(&mut hasher);
        let is_channel = |(name, _): &&(String, u64)| inputs.pictures().any(|picture| picture == name);
        source.stamps().iter().filter(is_channel).for_each(|file| file.hash(&mut hasher));
    }
    hasher.finish()
}
