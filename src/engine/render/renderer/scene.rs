//! The draw list's batches as draw calls.

use std::ops::Range;

use anyhow::Result;

use super::Renderer;
use super::interludes::Interlude;
use crate::engine::canvas::{Batch, DrawList, DrawMark, Material, Quad, Quality};
use crate::engine::render::contract::ShaderRole;
use crate::engine::render::frame::FrameState;
use crate::engine::render::programs::Program;
use crate::engine::render::resources::{FramePasses, RenderTexture, extent};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ListPart {
    /// What lies beneath the post shaders, from one mark to another.
    Beneath(DrawMark, DrawMark),
    Front,
}

impl Renderer {
    /// Each interlude comes with the picture that `to` is a view of.
    pub(super) fn draw_scene<'a>(
        &mut self,
        passes: &mut FramePasses,
        state: FrameState,
        to: &wgpu::TextureView,
        interludes: impl Iterator<Item = ((DrawMark, Interlude), &'a RenderTexture)>,
        has_post: bool,
    ) -> Result<()> {
        let list = state.list;
        self.probe_bubbles(passes, list)?;
        let underlay = self.underlay_picture.as_ref().filter(|_| self.underlay.held > 0);
        let mut pass = match underlay {
            None => passes.begin("scene", to, &self.frame),
            Some(underlay) if self.copies_to(to) => {
                let (from, onto) = (underlay.texture.as_image_copy(), to.texture().as_image_copy());
                passes.encoder.copy_texture_to_texture(from, onto, extent(underlay.size));
                passes.begin_with(wgpu::LoadOp::Load, "scene", to, &self.frame)
            }
            Some(underlay) => {
                let mut pass = passes.begin("scene", to, &self.frame);
                self.pipelines.get(Program::COPY)?.set_on(&mut pass);
                pass.set_bind_group(1, &underlay.binding, &[]);
                pass.draw(0..4, 0..1);
                self.draw_calls += 1;
                pass
            }
        };
        let mut drawn = DrawMark::of_quads(self.underlay.held);
        for ((mark, interlude), scene) in interludes {
            self.draw_batches(&mut pass, list, ListPart::Beneath(drawn, mark))?;
            drop(pass);
            self.play_interlude(passes, state, interlude, scene)?;
            (pass, drawn) = (passes.begin_with(wgpu::LoadOp::Load, "scene", to, &self.frame), mark);
        }
        self.draw_batches(&mut pass, list, ListPart::Beneath(drawn, DrawMark::END))?;
        if has_post { Ok(()) } else { self.draw_batches(&mut pass, list, ListPart::Front) }
    }

    fn probe_bubbles(&mut self, passes: &mut FramePasses, list: &DrawList) -> Result<()> {
        for (index, first) in list.batches.iter().enumerate() {
            let Material::Bubbles(scene) = first.material else { continue };
            let is_alike = |batch: &&Batch| batch.material == first.material;
            if list.batches[..index].iter().any(|batch| is_alike(&batch)) {
                continue;
            }
            let live = self.pipelines.builder.live.clone();
            let draw = |pass: &mut wgpu::RenderPass| {
                pass.set_bind_group(1, &self.behind.as_ref().unwrap_or(&live.clear).binding, &[]);
                pass.set_vertex_buffer(0, self.bubbles.0.slice(..));
                list.batches.iter().filter(is_alike).for_each(|batch| pass.draw(0..4, batch.instances.clone()));
            };
            loop {
                let program = self.pipelines.get(Program::Replaceable(scene, ShaderRole::Bubble))?;
                if self.pipelines.loops_end((&program, &program.image), passes, &self.frame, draw)? {
                    break;
                }
            }
        }
        Ok(())
    }

    pub(super) fn draw_batches(&mut self, pass: &mut wgpu::RenderPass, list: &DrawList, part: ListPart) -> Result<()> {
        let (beneath, in_front) = list.layers();
        let (batches, first_index) = if part == ListPart::Front { (in_front, beneath.len()) } else { (beneath, 0) };
        for (batch, index) in batches.iter().zip(first_index..) {
            let Range { start, end } = batch.instances;
            let range = match part {
                ListPart::Beneath(from, to) => start.max(from.count(batch.material))..end.min(to.count(batch.material)),
                ListPart::Front => start..end,
            };
            let [min, max] = list.pixel_bounds(batch.clip);
            if min.cmpge(max).any() || range.is_empty() || (batch.material == Material::Inset && self.copies_inset) {
                continue;
            }
            pass.set_scissor_rect(min.x, min.y, max.x - min.x, max.y - min.y);
            if self.show_crowd(pass, list, index)? {
                continue;
            }
            let (program, instances) = match batch.material {
                Material::Quads | Material::Skins => (Program::ANY_QUADS, &self.quads),
                Material::Background(..) | Material::Inset => (Program::UNFILTERED, &self.quads),
                Material::Bubbles(scene) => (Program::Replaceable(scene, ShaderRole::Bubble), &self.bubbles),
                Material::Discs | Material::Light => (Program::Discs, &self.discs),
            };
            let background = self.backgrounds.iter().find(|kept| kept.serves(batch)).map(|kept| &kept.picture);
            let inset = self.inset.as_ref().filter(|_| batch.material == Material::Inset).map(|inset| &inset.picture);
            let behind = self.behind.as_ref().filter(|_| matches!(batch.material, Material::Bubbles(_)));
            pass.set_bind_group(1, &background.or(inset).or(behind).unwrap_or(&self.atlas).binding, &[]);
            pass.set_vertex_buffer(0, instances.0.slice(..));

            let parts_kinds = batch.material == Material::Quads && list.quality == Quality::Low;
            let mut first = range.start;
            while first < range.end {
                let quads = || &list.quads[first as usize..range.end as usize];
                let (program, count) = if parts_kinds { next_run(list, quads()) } else { (program, range.len()) };
                self.pipelines.get(program)?.set_on(pass);
                pass.draw(0..4, first..first + count as u32);
                (first, self.draw_calls) = (first + count as u32, self.draw_calls + 1);
            }
        }
        Ok(())
    }
}

/// The program for the first of `quads`, and how many it draws. A run of one kind gets its own if it is large.
fn next_run(list: &DrawList, quads: &[Quad]) -> (Program, usize) {
    let mut mixed = 0;
    for run in quads.chunk_by(|a, b| a.kind == b.kind) {
        if run[0].kind != Quad::GLYPH && list.are_large(run) {
            let own = if run[0].kind == Quad::SHAPE { Program::SHAPES } else { Program::PICTURES };
            return if mixed == 0 { (own, run.len()) } else { (Program::ANY_QUADS, mixed) };
        }
        mixed += run.len();
    }
    (Program::ANY_QUADS, mixed)
}
