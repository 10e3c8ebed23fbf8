//! The pipelines in use, and their rebuilding when files change.

use std::collections::HashMap;
use std::sync::Arc;
use std::thread::JoinHandle;

use super::Gpu;
use super::built::{BuiltPass, BuiltProgram};
use super::contract::probe::LoopProbe;
use super::contract::{self, ShaderReads};
use super::frame::FrameBinding;
use super::live_textures::LiveTextures;
use super::programs::{INPUTS_GROUP, Program, ProgramBuilder};
use super::resources::{BindLayouts, FramePasses};
use crate::base::Problem;
use crate::engine::content::{ChosenValues, Content, FileKind, Revision};

type PipelineCache = HashMap<Program, Arc<[Arc<BuiltProgram>]>>;

/// The renderer's pipelines. Each is built when first needed, so that a start compiles only what its first frame shows.
pub struct Pipelines {
    pub builder: ProgramBuilder,
    /// Whether frames go on with the old pipelines while new ones are built.
    pub rebuilds_in_background: bool,
    cache: PipelineCache,
    revision: Revision,
    rebuilding: Option<JoinHandle<PipelineCache>>,
    chosen_values: Arc<ChosenValues>,
    /// The loop probe is made when first wanted.
    probe: Option<LoopProbe>,
}

impl Pipelines {
    pub fn new(gpu: &Gpu, content: Content, format: wgpu::TextureFormat) -> Self {
        let layouts = BindLayouts::new(&gpu.device);
        let live = Arc::new(LiveTextures::new(gpu, &layouts));
        Self {
            revision: content.revision(),
            builder: ProgramBuilder { gpu: gpu.clone(), layouts, live, content, format, overruns: HashMap::new() },
            rebuilds_in_background: false,
            cache: PipelineCache::default(),
            rebuilding: None,
            chosen_values: Arc::default(),
            probe: None,
        }
    }

    /// `program` must not be a chain.
    pub fn get(&mut self, program: Program) -> Result<Arc<BuiltProgram>, Problem> {
        Ok(self.all(program)?[0].clone())
    }

    pub fn all(&mut self, program: Program) -> Result<Arc<[Arc<BuiltProgram>]>, Problem> {
        if !self.cache.contains_key(&program) {
            let builder = &self.builder;
            let built = contract::compiled(|| builder.build(program, &[]))??;
            self.adopt(program, built.into());
        }
        Ok(self.cache[&program].clone())
    }

    /// What any of the programs that have been built reads.
    pub fn reads(&self) -> ShaderReads {
        self.cache
            .values()
            .flat_map(|built| built.iter())
            .map(|built| built.reads)
            .fold(Default::default(), ShaderReads::and)
    }

    /// Says whether the loops of `pass`, which is one of `program`'s, end in the current frame. If they do not, the
    /// program counts as broken from now on. `draw` binds and draws as the real pass will, but sets no pipeline.
    pub fn loops_end(
        &mut self,
        (program, pass): (&BuiltProgram, &BuiltPass),
        passes: &mut FramePasses,
        frame: &FrameBinding,
        draw: impl Fn(&mut wgpu::RenderPass),
    ) -> anyhow::Result<bool> {
        let Some((mods, pipeline)) = pass.mods.as_ref().and_then(|mods| Some((mods, mods.probe.as_ref()?))) else {
            return Ok(true);
        };
        let ProgramBuilder { gpu, layouts, .. } = &self.builder;
        let overrun =
            self.probe.get_or_insert_with(|| LoopProbe::new(gpu, layouts)).run(gpu, passes, frame, |pass| {
                pass.set_pipeline(pipeline);
                pass.set_bind_group(INPUTS_GROUP, &mods.binding, &[]);
                draw(pass);
            })?;
        if let Some(overrun) = overrun {
            self.builder.overruns.insert(program.fingerprint, overrun);
            self.cache.retain(|_, built| built.iter().all(|built| built.fingerprint != program.fingerprint));
        }
        Ok(overrun.is_none())
    }

    pub fn is_rebuilding(&self) -> bool {
        self.rebuilding.is_some()
    }

    /// Follows the files and the mods' values. Says whether anything may now look different.
    pub fn follow(&mut self, chosen_values: &Arc<ChosenValues>) -> bool {
        let have_values_changed = !Arc::ptr_eq(&self.chosen_values, chosen_values);
        if have_values_changed {
            self.chosen_values = chosen_values.clone();
            self.cache.values().for_each(|built| self.set_values(built));
        }
        self.follow_files().unwrap_or_else(|problem| {
            self.builder.content.report(problem);
            false
        }) || have_values_changed
    }

    fn follow_files(&mut self) -> Result<bool, Problem> {
        if self.rebuilding.is_none()
            && let Some(changes) = self.builder.content.changes(&mut self.revision)
            && [FileKind::Shader, FileKind::Image, FileKind::Data].into_iter().any(|kind| changes.has_kind(kind))
        {
            let (builder, known) = (self.builder.clone(), self.cache.clone());
            self.rebuilding = Some(contract::compiling(move || rebuild(&builder, known))?);
        }
        let waits = !self.rebuilds_in_background;
        let Some(done) = self.rebuilding.take_if(|thread| waits || thread.is_finished()) else { return Ok(false) };
        contract::finished(done.join())?.into_iter().for_each(|(program, built)| self.adopt(program, built));
        Ok(true)
    }

    fn adopt(&mut self, program: Program, built: Arc<[Arc<BuiltProgram>]>) {
        self.set_values(&built);
        self.cache.insert(program, built);
    }

    fn set_values(&self, built: &[Arc<BuiltProgram>]) {
        let inputs = built.iter().flat_map(|built| built.inputs());
        inputs.for_each(|inputs| inputs.set_values(&self.builder.gpu, &self.chosen_values));
    }
}

/// A thread that outlived the device's window would take the driver down with it.
impl Drop for Pipelines {
    fn drop(&mut self) {
        self.rebuilding.take().map(JoinHandle::join);
    }
}

fn rebuild(builder: &ProgramBuilder, known: PipelineCache) -> PipelineCache {
    let rebuilt = |(program, known): (Program, Arc<[_]>)| {
        let built = builder.build(program, &known).map_err(|problem| builder.content.report(problem));
        Some((program, built.ok()?.into()))
    };
    known.into_iter().filter_map(rebuilt).collect()
}
