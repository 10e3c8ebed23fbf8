//! Pictures that are drawn before the scene and kept: backgrounds, the overlay and the underlay.

use anyhow::Result;

use super::Renderer;
use super::effect::{EffectRun, EffectTarget};
use super::scene::ListPart;
use crate::base::Rect;
use crate::engine::canvas::{Batch, DrawList, DrawMark, Material, Quality, Scene};
use crate::engine::render::contract::ShaderRole;
use crate::engine::render::frame::{FrameBinding, FrameState};
use crate::engine::render::programs::Program;
use crate::engine::render::resources::{FramePasses, InstanceBuffer, RenderTexture, extent};

/// A background has a picture of its own, so at low quality its shader runs once and not each frame.
pub(super) struct Background {
    scene: Scene,
    pub picture: RenderTexture,
    /// Where in the window it first showed.
    area: Rect,
    run: Option<EffectRun>,
    /// The time that the picture shows.
    pub drawn_at: Option<f32>,
}

impl Background {
    pub fn serves(&self, batch: &Batch) -> bool {
        batch.material == Material::Background(self.scene, self.picture.size)
    }
}

pub(super) struct InsetPicture {
    pub picture: RenderTexture,
    frame: FrameBinding,
    quads: InstanceBuffer,
    version: u64,
}

impl Renderer {
    pub(super) fn draw_inset(&mut self, passes: &mut FramePasses, state: FrameState) -> Result<()> {
        let wanted = &state.list.inset;
        if wanted.version == self.inset.as_ref().map_or(0, |inset| inset.version) {
            return Ok(());
        }
        let mut inset =
            self.inset.take().filter(|inset| inset.picture.size == wanted.size).unwrap_or_else(|| InsetPicture {
                picture: self.picture("overlay", wanted.size, self.pipelines.builder.format),
                frame: FrameBinding::new(&self.gpu, &self.pipelines.builder.layouts),
                quads: InstanceBuffer::new(&self.gpu),
                version: 0,
            });
        inset.frame.write(&self.gpu, state, state.window(), wanted.size);
        inset.quads.write(&self.gpu, &wanted.quads);
        let mut pass = passes.begin("overlay", &inset.picture.view, &inset.frame);
        self.pipelines.get(Program::ANY_QUADS)?.set_on(&mut pass);
        pass.set_bind_group(1, &self.atlas.binding, &[]);
        pass.set_vertex_buffer(0, inset.quads.0.slice(..));
        pass.draw(0..4, 0..wanted.quads.len() as u32);
        self.inset = Some(InsetPicture { version: wanted.version, ..inset });
        Ok(())
    }

    pub(super) fn copy_inset(&self, passes: &mut FramePasses, list: &DrawList, target: &wgpu::TextureView) {
        let shown = list.batches.last().filter(|batch| batch.material == Material::Inset && self.copies_inset);
        let Some((batch, InsetPicture { picture, .. })) = shown.zip(self.inset.as_ref()) else { return };
        let corner = batch.clip.min.as_uvec2();
        let onto = wgpu::TexelCopyTextureInfo {
            origin: wgpu::Origin3d { x: corner.x, y: corner.y, z: 0 },
            ..target.texture().as_image_copy()
        };
        let size = picture.size.min(list.size.saturating_sub(corner));
        passes.encoder.copy_texture_to_texture(picture.texture.as_image_copy(), onto, extent(size));
    }

    pub(super) fn draw_backgrounds(&mut self, passes: &mut FramePasses, state: FrameState) -> Result<()> {
        let (list, mut backgrounds) = (state.list, std::mem::take(&mut self.backgrounds));
        backgrounds.retain(|kept| list.batches.iter().any(|batch| kept.serves(batch)));
        for batch in &list.batches {
            let Material::Background(scene, size) = batch.material else { continue };
            if !backgrounds.iter().any(|kept| kept.serves(batch)) {
                let picture = self.picture("background", size, self.pipelines.builder.format);
                let quad = list.quads[batch.instances.start as usize];
                let area = Rect::around(quad.centre, 2.0 * quad.half_size);
                backgrounds.push(Background { scene, picture, area, run: None, drawn_at: None });
            }
        }
        for Background { scene, picture, area, run, drawn_at } in &mut backgrounds {
            let program = Program::Replaceable(*scene, ShaderRole::Background);
            let moves = self.pipelines.get(program)?.is_animated || list.quality == Quality::High;
            if drawn_at.is_none_or(|seconds| moves && seconds != list.seconds) {
                let target = EffectTarget { view: &picture.view, size: picture.size, area: *area, sources: &[] };
                while let built = self.pipelines.get(program)?
                    && !self.draw_effect(passes, state, &built, run, &target)?
                {}
                *drawn_at = Some(list.seconds);
                self.underlay.forget();
            }
        }
        self.backgrounds = backgrounds;
        Ok(())
    }

    pub(super) fn draw_underlay(&mut self, passes: &mut FramePasses, list: &DrawList) -> Result<()> {
        let outgrown = self.underlay_picture.take_if(|picture| picture.size != list.size);
        if outgrown.is_some() || list.quality == Quality::High {
            self.underlay.forget();
        }
        if self.underlay.follow(list) {
            let picture = self.underlay_picture.take();
            let picture = picture.unwrap_or_else(|| self.picture("underlay", list.size, self.pipelines.builder.format));
            let held = ListPart::Beneath(DrawMark::default(), DrawMark::of_quads(self.underlay.held));
            self.draw_batches(&mut passes.begin("underlay", &picture.view, &self.frame), list, held)?;
            self.underlay_picture = Some(picture);
        }
        Ok(())
    }
}
