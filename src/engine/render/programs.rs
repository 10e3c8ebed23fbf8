//! The programs that the renderer draws with, and how a pipeline is built for each.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use wgpu::PrimitiveTopology::{PointList, TriangleStrip};
use wgpu::{RenderPipeline, vertex_attr_array};

use super::Gpu;
use super::contract::{self, LoopOverrun, Shader, ShaderRole, probe};
use super::gpu::catching_errors;
use super::inputs::ShaderBindings;
use super::resources::BindLayouts;
use crate::base::Problem;
use crate::engine::canvas::{BubbleInstance, DiscInstance, Quad, Scene, Speck};
use crate::engine::content::{Content, ContentSource};

const INPUTS_GROUP: u32 = 3;
/// The format in which a light adds up.
pub const SUM_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba16Float;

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
    /// A function of `shaders/engine/crowd.wgsl` that makes one picture from another.
    CrowdFilter(&'static str),
    /// These two blend a crowd's picture into the scene.
    ShowDiscs,
    ShowLight,
    /// A function of `shaders/engine/filters.wgsl`.
    Filter(&'static str),
    /// The filter that writes to an sRGB target.
    ToLinear,
    Replaceable(Scene, ShaderRole),
}

impl Program {
    pub const ANY_QUADS: Self = Self::Quads("popcade_fragment");
    pub const SHAPES: Self = Self::Quads("only_shapes");
    pub const PICTURES: Self = Self::Quads("only_pictures");
    pub const UNFILTERED: Self = Self::Quads("unfiltered");
    pub const COPY: Self = Self::Filter("copy");
}

pub struct BuiltProgram {
    pipeline: RenderPipeline,
    /// A pipeline that runs the same shader, and draws whether its loops have met a limit. Only a shader that could has
    /// one.
    probe: Option<RenderPipeline>,
    pub inputs: Option<ShaderBindings>,
    /// A hash of all that the program was built from.
    pub fingerprint: u64,
    /// The shader is a modder's, and its picture changes from frame to frame.
    pub is_animated: bool,
}

impl BuiltProgram {
    pub fn set_on(&self, pass: &mut wgpu::RenderPass) {
        self.bind(&self.pipeline, pass);
    }

    pub fn needs_probe(&self) -> bool {
        self.probe.is_some()
    }

    pub fn set_probe_on(&self, pass: &mut wgpu::RenderPass) {
        self.probe.iter().for_each(|probe| self.bind(probe, pass));
    }

    fn bind(&self, pipeline: &RenderPipeline, pass: &mut wgpu::RenderPass) {
        pass.set_pipeline(pipeline);
        self.inputs.iter().for_each(|inputs| pass.set_bind_group(INPUTS_GROUP, &inputs.binding, &[]));
    }
}

/// All that it takes to build a pipeline, on any thread that is [`contract::compiling`].
#[derive(Clone)]
pub struct ProgramBuilder {
    pub gpu: Gpu,
    pub layouts: BindLayouts,
    pub content: Content,
    /// The format that pipelines draw in, which is never sRGB.
    pub format: wgpu::TextureFormat,
    /// The shaders that have met a limit while running, by fingerprint. They count as broken files.
    pub overruns: HashMap<u64, LoopOverrun>,
}

impl ProgramBuilder {
    /// Builds `program`, or gives none if it would have the fingerprint `known`.
    pub fn build(&self, program: Program, known: Option<u64>) -> Result<Option<BuiltProgram>, Problem> {
        let build = |module: &str, source: Option<&dyn ContentSource>, is_animated, needs_probe: bool| {
            let fingerprint = fingerprint(module, source);
            if known == Some(fingerprint) {
                return Ok(None);
            }
            let compile = |is_probe| {
                catching_errors(&self.gpu.device, || self.compile(program, module, is_probe)).map_err(Problem::new)
            };
            let (pipeline, probe) = (compile(false)?, needs_probe.then(|| compile(true)).transpose()?);
            let inputs = source.map(|source| ShaderBindings::new(&self.gpu, &self.layouts, &self.content, source));
            Ok(Some(BuiltProgram { pipeline, probe, inputs, fingerprint, is_animated }))
        };
        let file = match program {
            Program::Quads(_) => "quad",
            Program::Discs | Program::LightDiscs | Program::Specks => "crowd",
            Program::CrowdFilter(_) | Program::ShowDiscs | Program::ShowLight => "crowd",
            Program::Filter(_) | Program::ToLinear => "filters",
            Program::Replaceable(scene, role) => {
                let loaded = self.load(scene, role, |source, shader| {
                    build(&shader.module, Some(source), shader.is_replaced && shader.moves, shader.needs_probe)
                });
                return loaded.ok_or_else(|| Problem::new(format!("no {} shader works on this adapter", role.name())));
            }
        };
        build(&contract::engine_source(&self.content, &[file]), None, false, false)
    }

    pub fn post_is_replaced(&self, scene: Scene) -> bool {
        self.load(scene, ShaderRole::Post, |_, shader| Ok(shader.is_replaced)) == Some(true)
    }

    fn load<T>(
        &self,
        scene: Scene,
        role: ShaderRole,
        build: impl Fn(&dyn ContentSource, Shader) -> Result<T, Problem>,
    ) -> Option<T> {
        contract::load(&self.content, scene, role, |file, shader| {
            let overrun = self.overruns.get(&fingerprint(&shader.module, Some(file.source)));
            overrun.map_or_else(|| build(file.source, shader), |overrun| Err(overrun.problem()))
        })
    }

    fn compile(&self, program: Program, source: &str, is_probe: bool) -> RenderPipeline {
        let (instancing, fragment, pictures) = match program {
            Program::Quads(function) => (Some(QUADS), function, 1),
            Program::Discs | Program::LightDiscs => (Some(DISCS), "cover_disc", 0),
            Program::Specks => (Some(SPECKS), "cover_disc", 1),
            Program::ShowDiscs => (None, "show_discs", 1),
            Program::ShowLight => (None, "show_light", 2),
            Program::Filter(function) | Program::CrowdFilter(function) => (None, function, 1),
            Program::ToLinear => (None, "to_linear", 1),
            Program::Replaceable(_, ShaderRole::Bubble) => (Some(BUBBLES), "popcade_fragment", 0),
            Program::Replaceable(_, ShaderRole::Background) => (None, "popcade_fragment", 0),
            Program::Replaceable(_, ShaderRole::Post) => (None, "popcade_fragment", 2),
        };
        let label = format!("{program:?}");
        let device = &self.gpu.device;
        let source = wgpu::ShaderSource::Wgsl(source.into());
        let module = device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some(&label), source });
        let BindLayouts { frame, picture, inputs } = &self.layouts;
        let mut groups = vec![Some(frame)];
        groups.resize(1 + pictures, Some(picture));
        if matches!(program, Program::Replaceable(..)) {
            groups.resize(INPUTS_GROUP as usize, None);
            groups.push(Some(inputs));
        }
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &groups,
            ..Default::default()
        });
        let (fragment, format) = match program {
            _ if is_probe => ("popcade_probe", probe::FORMAT),
            Program::ToLinear => (fragment, self.format.add_srgb_suffix()),
            Program::LightDiscs | Program::Specks => (fragment, SUM_FORMAT),
            _ => (fragment, self.format),
        };
        let blends = instancing.is_some() || matches!(program, Program::ShowDiscs | Program::ShowLight);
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

fn fingerprint(module: &str, source: Option<&dyn ContentSource>) -> u64 {
    let mut hasher = DefaultHasher::new();
    module.hash(&mut hasher);
    if let Some(source) = source {
        let inputs = source.shader_inputs();
        format!("{inputs:?}").hash(&mut hasher);
        source
            .stamps()
            .iter()
            .filter(|(name, _)| inputs.channels.contains(name))
            .for_each(|file| file.hash(&mut hasher));
    }
    hasher.finish()
}
