//! Crowds that are drawn to a picture of their own before the scene: every light, and discs that are painted.

use std::sync::Arc;

use anyhow::Result;
use glam::UVec2;

use super::Renderer;
use crate::engine::canvas::{Batch, DrawList, Light, Material, Scene};
use crate::engine::render::CrowdPath;
use crate::engine::render::built::BuiltProgram;
use crate::engine::render::contract::ShaderRole;
use crate::engine::render::frame::{FrameBinding, FrameState};
use crate::engine::render::programs::{Program, SUM_FORMAT};
use crate::engine::render::resources::{FramePasses, RenderTexture, cover, fill};

/// A software adapter takes about as long over one disc as over so many pixels of a picture.
const PIXELS_A_DISC: u32 = 250;
/// `shrink` in `shaders/engine/discs.wgsl` relies on this.
const GLOW_SHRINK: u32 = 8;
const PAINTED_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

/// The picture of one batch. It is kept for the batch that comes at its turn in the next frame.
pub(super) struct CrowdPicture {
    /// The batch's index in the list, if it has one in this frame.
    batch: Option<usize>,
    picture: RenderTexture,
    frame: FrameBinding,
    glow: [RenderTexture; 2],
    palette: RenderTexture,
    /// Only instancing needs it.
    sum: Option<RenderTexture>,
}

impl Renderer {
    pub(super) fn draw_crowds(&mut self, passes: &mut FramePasses, state: FrameState) -> Result<()> {
        let (list, mut pictures) = (state.list, std::mem::take(&mut self.crowd_pictures));
        pictures.iter_mut().for_each(|kept| kept.batch = None);
        for (index, batch) in list.batches.iter().enumerate() {
            let [corner, far] = list.pixel_bounds(batch.clip);
            let size = far.saturating_sub(corner);
            if size.min_element() == 0 || !self.needs_picture(batch, size) {
                continue;
            }
            let free = pictures.iter().position(|kept| kept.batch.is_none() && kept.picture.size == size);
            let mut kept = free.map_or_else(|| self.make_crowd_picture(size), |free| pictures.swap_remove(free));
            if batch.material == Material::Light {
                kept.frame.write(&self.gpu, state, batch.clip, size);
                self.draw_light(passes, list, &list.lights[batch.instances.start as usize], &mut kept)?;
                while let Some(shader) = self.crowd_shader(list)?
                    && !self.pipelines.loops_end((&shader, &shader.image), passes, &kept.frame, |pass| {
                        cover(pass, &[&kept.picture, &kept.glow[0]]);
                    })?
                {}
            } else {
                let discs = &list.discs[batch.instances.start as usize..batch.instances.end as usize];
                kept.picture.write(&self.gpu, UVec2::ZERO, size, self.painter.discs(corner, size, discs));
            }
            pictures.push(CrowdPicture { batch: Some(index), ..kept });
        }
        pictures.retain(|kept| kept.batch.is_some());
        self.crowd_pictures = pictures;
        Ok(())
    }

    /// Blends the picture of batch number `index` into the scene, and says whether it has one.
    pub(super) fn show_crowd(&mut self, pass: &mut wgpu::RenderPass, list: &DrawList, index: usize) -> Result<bool> {
        let Batch { material, clip, .. } = list.batches[index];
        let mods = if material == Material::Light { self.crowd_shader(list)? } else { None };
        let Some(kept) = self.crowd_pictures.iter().find(|kept| kept.batch == Some(index)) else { return Ok(false) };
        let (corner, size) = (list.pixel_bounds(clip)[0].as_vec2(), kept.picture.size.as_vec2());
        pass.set_viewport(corner.x, corner.y, size.x, size.y, 0.0, 1.0);
        let usual = if material == Material::Light { Program::ShowLight } else { Program::ShowDiscs };
        mods.map_or_else(|| self.pipelines.get(usual), Ok)?.set_on(pass);
        pass.set_bind_group(0, &kept.frame.binding, &[]);
        cover(pass, &[&kept.picture, &kept.glow[0]]);
        pass.set_bind_group(0, &self.frame.binding, &[]);
        pass.set_viewport(0.0, 0.0, list.size.x as f32, list.size.y as f32, 0.0, 1.0);
        self.draw_calls += 1;
        Ok(true)
    }

    /// The topmost mod's shader for lights.
    fn crowd_shader(&mut self, list: &DrawList) -> Result<Option<Arc<BuiltProgram>>> {
        let program = Program::Chain(list.post.unwrap_or(Scene::ARCADE), ShaderRole::Crowd);
        Ok(self.pipelines.all(program)?.last().cloned())
    }

    /// Whether any of the frame's discs are read by a shader.
    pub(super) fn instances_discs(&self, list: &DrawList) -> bool {
        list.batches.iter().any(|batch| {
            let [corner, far] = list.pixel_bounds(batch.clip);
            match batch.material {
                Material::Light => !self.paints_lights(),
                Material::Discs => !self.needs_picture(batch, far.saturating_sub(corner)),
                _ => false,
            }
        })
    }

    pub(super) fn paints_lights(&self) -> bool {
        self.gpu.crowd_path == CrowdPath::Painted || !self.gpu.can_blend_floats
    }

    fn needs_picture(&self, batch: &Batch, size: UVec2) -> bool {
        let is_worth_painting = || batch.instances.len() as u32 >= size.element_product() / PIXELS_A_DISC;
        batch.material == Material::Light
            || (batch.material == Material::Discs && self.gpu.crowd_path == CrowdPath::Painted && is_worth_painting())
    }

    fn draw_light(
        &mut self,
        passes: &mut FramePasses,
        list: &DrawList,
        light: &Light,
        kept: &mut CrowdPicture,
    ) -> Result<()> {
        let CrowdPicture { picture, frame, glow: [glow, half_blurred], palette, sum, .. } = kept;
        let (size, range) = (picture.size, |range: &std::ops::Range<usize>| range.start as u32..range.end as u32);
        if self.paints_lights() {
            let (discs, specks) = (&list.discs[light.discs.clone()], &list.specks()[light.specks.clone()]);
            picture.write(&self.gpu, UVec2::ZERO, size, self.painter.light(size, light, discs, specks));
        } else {
            let sum = sum.get_or_insert_with(|| self.picture("light", size, SUM_FORMAT));
            palette.write(&self.gpu, UVec2::ZERO, palette.size, light.speck_colours.as_flattened());
            let mut pass = passes.begin("light", &sum.view, frame);
            self.pipelines.get(Program::Specks)?.set_on(&mut pass);
            pass.set_bind_group(1, &palette.binding, &[]);
            pass.set_vertex_buffer(0, self.specks.0.slice(..));
            pass.draw(range(&light.specks), 0..1);
            self.pipelines.get(Program::LightDiscs)?.set_on(&mut pass);
            pass.set_vertex_buffer(0, self.discs.0.slice(..));
            pass.draw(0..4, range(&light.discs));
            drop(pass);
            fill(
                passes.begin("expose", &picture.view, frame),
                &*self.pipelines.get(Program::CrowdFilter("expose"))?,
                &[sum],
            );
            self.draw_calls += 3;
        }
        for (program, from, to) in [
            (Program::CrowdFilter("shrink"), &*picture, &*glow),
            (Program::Filter("wide_blur_across"), glow, half_blurred),
            (Program::Filter("wide_blur_down"), half_blurred, glow),
        ] {
            fill(passes.begin("light's glow", &to.view, frame), &*self.pipelines.get(program)?, &[from]);
            self.draw_calls += 1;
        }
        Ok(())
    }

    fn make_crowd_picture(&self, size: UVec2) -> CrowdPicture {
        let format = self.pipelines.builder.format;
        CrowdPicture {
            batch: None,
            picture: self.picture("crowd", size, if self.paints_lights() { PAINTED_FORMAT } else { format }),
            frame: FrameBinding::new(&self.gpu, &self.pipelines.builder.layouts),
            glow: [(); 2].map(|()| self.picture("glow", (size / GLOW_SHRINK).max(UVec2::ONE), format)),
            palette: self.picture("palette", UVec2::new(Light::COLOURS as u32, 1), PAINTED_FORMAT),
            sum: None,
        }
    }
}
