//! The pipelines in use, and their rebuilding when files change.

use std::collections::HashMap;
use std::sync::Arc;
use std::thread::JoinHandle;

use super::Gpu;
use super::contract::probe::LoopProbe;
use super::contract::{self, ShaderRole};
use super::programs::{BuiltProgram, Program, ProgramBuilder};
use super::resources::{BindLayouts, FrameBinding, FramePasses};
use crate::base::Problem;
use crate::engine::canvas::Scene;
use crate::engine::content::{Content, FileKind, Revision, SliderValues};

#[derive(Default)]
struct PipelineCache {
    built: HashMap<Program, BuiltProgram>,
    post_is_replaced: HashMap<Scene, bool>,
}

/// The renderer's pipelines. Each is built when first needed, so that a start compiles only what its first frame shows.
pub struct Pipelines {
    pub builder: ProgramBuilder,
    /// Whether frames go on with the old pipelines while new ones are built.
    pub rebuilds_in_background: bool,
    cache: PipelineCache,
    revision: Revision,
    /// The thread that is rebuilding, which gives the pipelines that have changed.
    rebuilding: Option<JoinHandle<PipelineCache>>,
    slider_values: Arc<SliderValues>,
    /// The loop probe is made when first wanted.
    probe: Option<LoopProbe>,
}

impl Pipelines {
    pub fn new(gpu: &Gpu, content: Content, format: wgpu::TextureFormat) -> Self {
        Self {
            revision: content.revision(),
            builder: ProgramBuilder {
                gpu: gpu.clone(),
                layouts: BindLayouts::new(&gpu.device),
                content,
                format,
                overruns: HashMap::new(),
            },
            rebuilds_in_background: false,
            cache: PipelineCache::default(),
            rebuilding: None,
            slider_values: Arc::default(),
            probe: None,
        }
    }

    pub fn get(&mut self, program: Program) -> Result<&BuiltProgram, Problem> {
        if !self.cache.built.contains_key(&program) {
            let builder = self.builder.clone();
            let built = contract::finished(contract::compiling(move || builder.build(program, None))?)??;
            built.into_iter().for_each(|built| self.adopt(program, built));
        }
        Ok(&self.cache.built[&program])
    }

    /// Makes sure that the loops of `program` end in the current frame. A shader whose loops do not is reported, and
    /// gives way to the file below it. `draw` binds and draws as the real pass will, but sets no pipeline.
    pub fn probe(
        &mut self,
        program: Program,
        passes: &mut FramePasses,
        frame: &FrameBinding,
        draw: impl Fn(&mut wgpu::RenderPass),
    ) -> anyhow::Result<()> {
        while self.get(program)?.needs_probe() {
            let (ProgramBuilder { gpu, layouts, .. }, built) = (&self.builder, &self.cache.built[&program]);
            let probe = self.probe.get_or_insert_with(|| LoopProbe::new(gpu, layouts));
            let overrun = probe.run(gpu, passes, frame, |pass| {
                built.set_probe_on(pass);
                draw(pass);
            })?;
            let Some(overrun) = overrun else { break };
            self.builder.overruns.insert(built.fingerprint, overrun);
            self.cache.built.remove(&program);
            self.cache.post_is_replaced.clear();
        }
        Ok(())
    }

    pub fn post_is_replaced(&mut self, scene: Scene) -> Result<bool, Problem> {
        if !self.cache.post_is_replaced.contains_key(&scene) {
            let builder = self.builder.clone();
            let is_replaced = contract::finished(contract::compiling(move || builder.post_is_replaced(scene))?)?;
            self.cache.post_is_replaced.insert(scene, is_replaced);
        }
        Ok(self.cache.post_is_replaced[&scene])
    }

    pub fn is_rebuilding(&self) -> bool {
        self.rebuilding.is_some()
    }

    /// Follows the files and the sliders. Says whether anything may now look different.
    pub fn follow(&mut self, slider_values: &Arc<SliderValues>) -> bool {
        let have_sliders_moved = !Arc::ptr_eq(&self.slider_values, slider_values);
        if have_sliders_moved {
            self.slider_values = slider_values.clone();
            let inputs = self.cache.built.values().filter_map(|built| built.inputs.as_ref());
            inputs.for_each(|inputs| inputs.set_sliders(&self.builder.gpu, slider_values));
        }
        self.follow_files().unwrap_or_else(|problem| {
            self.builder.content.report(problem);
            false
        }) || have_sliders_moved
    }

    fn follow_files(&mut self) -> Result<bool, Problem> {
        if self.rebuilding.is_none()
            && let Some(changes) = self.builder.content.changes(&mut self.revision)
            && [FileKind::Shader, FileKind::Image, FileKind::Data].into_iter().any(|kind| changes.has_kind(kind))
        {
            let known = self.cache.built.iter().map(|(program, built)| (*program, Some(built.fingerprint))).collect();
            let (builder, scenes) = (self.builder.clone(), self.cache.post_is_replaced.keys().copied().collect());
            self.rebuilding = Some(contract::compiling(move || rebuild(&builder, known, scenes))?);
        }
        let waits = !self.rebuilds_in_background;
        let Some(done) = self.rebuilding.take_if(|thread| waits || thread.is_finished()) else { return Ok(false) };
        let changed = contract::finished(done)?;
        self.cache.post_is_replaced.extend(changed.post_is_replaced);
        changed.built.into_iter().for_each(|(program, built)| self.adopt(program, built));
        Ok(true)
    }

    fn adopt(&mut self, program: Program, built: BuiltProgram) {
        built.inputs.iter().for_each(|inputs| inputs.set_sliders(&self.builder.gpu, &self.slider_values));
        self.cache.built.insert(program, built);
    }
}

/// A thread that outlived the device's window would take the driver down with it.
impl Drop for Pipelines {
    fn drop(&mut self) {
        self.rebuilding.take().map(JoinHandle::join);
    }
}

fn rebuild(builder: &ProgramBuilder, mut known: HashMap<Program, Option<u64>>, scenes: Vec<Scene>) -> PipelineCache {
    let post_is_replaced = HashMap::from_iter(scenes.into_iter().map(|scene| (scene, builder.post_is_replaced(scene))));
    for (&scene, _) in post_is_replaced.iter().filter(|(_, is_replaced)| **is_replaced) {
        known.entry(Program::Replaceable(scene, ShaderRole::Post)).or_default();
    }
    let rebuilt = |(program, fingerprint)| {
        let built = builder.build(program, fingerprint).map_err(|problem| builder.content.report(problem));
        Some((program, built.ok()??))
    };
    PipelineCache { built: known.into_iter().filter_map(rebuilt).collect(), post_is_replaced }
}
