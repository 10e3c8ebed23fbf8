//! Render pipelines: the engine's own, and each scene's replaceable ones.

use std::collections::HashMap;

use wgpu::{RenderPipeline, vertex_attr_array};

use super::Gpu;
use super::contract::{self, Role};
use super::resources::Layouts;
use crate::canvas::{BubbleInstance, DiscInstance, Quad, Scene};
use crate::content::Content;
use crate::problem::Problem;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Program {
    Quads,
    Unfiltered,
    Discs,
    /// A function of `shaders/engine/filters.wgsl`.
    Filter(&'static str),
    /// The filter that writes to an sRGB target.
    ToLinear,
    Replaceable(Scene, Role),
}

/// Each is built when first needed, so that a start compiles only what its first frame shows.
pub struct Pipelines {
    pub layouts: Layouts,
    content: Content,
    /// Never sRGB.
    format: wgpu::TextureFormat,
    built: HashMap<Program, RenderPipeline>,
    post_is_replaced: HashMap<Scene, bool>,
}

impl Pipelines {
    pub fn new(gpu: &Gpu, content: Content, format: wgpu::TextureFormat) -> Self {
        Self {
            layouts: Layouts::new(&gpu.device),
            content,
            format,
            built: HashMap::new(),
            post_is_replaced: HashMap::new(),
        }
    }

    pub fn format(&self) -> wgpu::TextureFormat {
        self.format
    }

    pub fn get(&mut self, gpu: &Gpu, program: Program) -> Result<&RenderPipeline, Problem> {
        if !self.built.contains_key(&program) {
            self.built.insert(program, self.load(gpu, program)?);
        }
        Ok(&self.built[&program])
    }

    pub fn post_is_replaced(&mut self, scene: Scene) -> bool {
        let source = |content: &Content| contract::load(content, scene, Role::Post, |module| Ok(module.to_owned()));
        *self.post_is_replaced.entry(scene).or_insert_with(|| source(&self.content) != source(&Content::built_in()))
    }

    fn load(&self, gpu: &Gpu, program: Program) -> Result<RenderPipeline, Problem> {
        let file = match program {
            Program::Quads | Program::Unfiltered => "quad",
            Program::Discs => "disc",
            Program::Filter(_) | Program::ToLinear => "filters",
            Program::Replaceable(scene, role) => {
                let loaded = contract::load(&self.content, scene, role, |module| self.build(gpu, program, module));
                return loaded.ok_or_else(|| Problem::new(format!("no {} shader works on this adapter", role.name())));
            }
        };
        self.build(gpu, program, &contract::engine_source(&self.content, &[file]))
    }

    fn build(&self, gpu: &Gpu, program: Program, source: &str) -> Result<RenderPipeline, Problem> {
        let (instancing, fragment, pictures) = match program {
            Program::Quads => (Some(QUADS), "popcade_fragment", 1),
            Program::Unfiltered => (Some(QUADS), "unfiltered", 1),
            Program::Discs => (Some(DISCS), "popcade_fragment", 0),
            Program::Filter(function) => (None, function, 1),
            Program::ToLinear => (None, "to_linear", 1),
            Program::Replaceable(_, Role::Bubble) => (Some(BUBBLES), "popcade_fragment", 0),
            Program::Replaceable(_, Role::Background) => (None, "popcade_fragment", 0),
            Program::Replaceable(_, Role::Post) => (None, "popcade_fragment", 2),
        };
        let label = format!("{program:?}");
        let device = &gpu.device;
        let scopes = [wgpu::ErrorFilter::Internal, wgpu::ErrorFilter::Validation].map(|f| device.push_error_scope(f));
        let source = wgpu::ShaderSource::Wgsl(source.into());
        let module = device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some(&label), source });
        let groups = [&self.layouts.frame, &self.layouts.picture, &self.layouts.picture].map(Some);
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &groups[..=pictures],
            ..Default::default()
        });
        let target = wgpu::ColorTargetState {
            format: if program == Program::ToLinear { self.format.add_srgb_suffix() } else { self.format },
            blend: instancing.as_ref().map(|_| wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            write_mask: wgpu::ColorWrites::ALL,
        };
        let vertex = if instancing.is_some() { "popcade_vertex" } else { "popcade_whole_screen" };
        let buffers: Vec<_> = instancing.into_iter().map(Some).collect();
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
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
            primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        });
        let errors: Vec<_> = scopes.into_iter().rev().filter_map(|scope| pollster::block_on(scope.pop())).collect();
        errors.first().map_or(Ok(pipeline), |error| Err(Problem::new(error)))
    }
}
