//! Runs a shader that fills a picture: its buffers, what it keeps of its last frame, and its size if it is heavy.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use glam::UVec2;

use super::Renderer;
use crate::base::Rect;
use crate::engine::render::built::BuiltProgram;
use crate::engine::render::contract::BUFFERS;
use crate::engine::render::frame::{FrameBinding, FrameState};
use crate::engine::render::inputs::History;
use crate::engine::render::programs::{INPUTS_GROUP, Program};
use crate::engine::render::resources::{FramePasses, RenderTexture, cover, fill};

/// The shares of its target's sides at which a heavy shader can be drawn.
const SCALES: [f32; 7] = [0.125, 0.18, 0.25, 0.35, 0.5, 0.7, 1.0];
/// Lettering that has passed through a smaller picture cannot be read.
const SMALLEST_SCALE_OF_A_FRAME: f32 = 0.5;
const IMAGE: usize = BUFFERS.len();

/// What a shader is to fill.
pub(super) struct EffectTarget<'a> {
    pub view: &'a wgpu::TextureView,
    pub size: UVec2,
    /// Where in the window that is shown.
    pub area: Rect,
    /// The picture that a post shader changes, and its glow.
    pub sources: &'a [&'a RenderTexture],
}

/// What one use of a shader keeps from frame to frame.
pub(super) struct EffectRun {
    program: Arc<BuiltProgram>,
    target_size: UVec2,
    size: UVec2,
    frame: FrameBinding,
    /// For each buffer and then for the image: the picture that was drawn last, and the one that is drawn next.
    stages: [Vec<RenderTexture>; IMAGE + 1],
}

impl Renderer {
    /// Fills `target`, going on from `kept` if that is of the same program. Says whether the shader's loops ended. If
    /// they did not, nothing has been drawn, and another program has taken this one's place.
    pub(super) fn draw_effect(
        &mut self,
        passes: &mut FramePasses,
        state: FrameState,
        program: &Arc<BuiltProgram>,
        kept: &mut Option<EffectRun>,
        target: &EffectTarget,
    ) -> Result<bool> {
        let known = kept.take().filter(|run| Arc::ptr_eq(&run.program, program) && run.target_size == target.size);
        let run = match known {
            Some(run) => kept.insert(run),
            None => {
                let Some(scale) = self.affordable_scale(passes, state, program, target)? else { return Ok(false) };
                kept.insert(self.start_run(program, target.size, scale))
            }
        };
        if !self.draw_passes(passes, state, run, target)? {
            return Ok(false);
        }
        if let Some(image) = run.stages[IMAGE].first() {
            fill(passes.begin("stretch", target.view, &run.frame), &*self.pipelines.get(Program::STRETCH)?, &[image]);
            self.draw_calls += 1;
        }
        Ok(true)
    }

    /// Times ever larger pictures, so that the heaviest shader is never drawn at a size that would freeze the window.
    fn affordable_scale(
        &mut self,
        passes: &mut FramePasses,
        state: FrameState,
        program: &Arc<BuiltProgram>,
        target: &EffectTarget,
    ) -> Result<Option<f32>> {
        let Some(budget) = self.shader_budget.filter(|_| program.may_shrink) else { return Ok(Some(1.0)) };
        let smallest = if target.sources.is_empty() { 0.0 } else { SMALLEST_SCALE_OF_A_FRAME };
        for pair in SCALES.windows(2).filter(|pair| pair[0] >= smallest) {
            let (mut run, mut quickest) = (self.start_run(program, target.size, pair[0]), Duration::MAX);
            passes.flush(&self.gpu)?;
            // A driver may compile in the first frame, and a buffer may be filled then.
            for _ in 0..3 {
                let start = Instant::now();
                if !self.draw_passes(passes, state, &mut run, target)? {
                    return Ok(None);
                }
                passes.flush(&self.gpu)?;
                quickest = quickest.min(start.elapsed());
            }
            if quickest.mul_f32(pair[1] * pair[1] / (pair[0] * pair[0])) > budget {
                return Ok(Some(pair[0]));
            }
        }
        Ok(Some(1.0))
    }

    fn start_run(&self, program: &Arc<BuiltProgram>, target_size: UVec2, scale: f32) -> EffectRun {
        let size = (target_size.as_vec2() * scale).ceil().as_uvec2();
        let pictures = |format, count| Vec::from_iter((0..count).map(|_| self.picture("effect", size, format)));
        let mut stages = <[Vec<_>; IMAGE + 1]>::default();
        program.buffers.iter().for_each(|&(index, _)| stages[index] = pictures(self.gpu.buffer_format, 2));
        stages[IMAGE].extend(
            program.stage_format.iter().flat_map(|&format| pictures(format, 1 + usize::from(program.reads.previous))),
        );
        let frame = FrameBinding::new(&self.gpu, &self.pipelines.builder.layouts);
        EffectRun { program: program.clone(), target_size, size, frame, stages }
    }

    fn draw_passes(
        &mut self,
        passes: &mut FramePasses,
        state: FrameState,
        EffectRun { program, size, frame, stages, .. }: &mut EffectRun,
        target: &EffectTarget,
    ) -> Result<bool> {
        frame.write(&self.gpu, state, target.area, *size);
        for (index, pass) in program.buffers.iter().map(|(index, pass)| (*index, pass)).chain([(IMAGE, &program.image)])
        {
            // A buffer's last frame is its own, and a single picture is only drawn to.
            let last_drawn = |index: usize| stages[index].first().filter(|_| stages[index].len() > 1);
            let history: History = std::array::from_fn(|other| last_drawn(if other == IMAGE { index } else { other }));
            let Some(mods) = &pass.mods else { continue };
            let with_history =
                history.iter().any(Option::is_some).then(|| mods.inputs.bind(&self.pipelines.builder, history));
            let draw = |pass: &mut wgpu::RenderPass| {
                pass.set_bind_group(INPUTS_GROUP, with_history.as_ref().unwrap_or(&mods.binding), &[]);
                cover(pass, target.sources);
            };
            if !self.pipelines.loops_end((program, pass), passes, frame, draw)? {
                return Ok(false);
            }
            // What a buffer discards, it keeps.
            let mut begun = match stages[index].last() {
                Some(stage) if index < IMAGE => passes.begin_with(wgpu::LoadOp::Load, "buffer", &stage.view, frame),
                stage => passes.begin("effect", stage.map_or(target.view, |stage| &stage.view), frame),
            };
            begun.set_pipeline(&pass.pipeline);
            draw(&mut begun);
            drop(begun);
            stages[index].reverse();
            self.draw_calls += 1;
        }
        Ok(true)
    }
}
