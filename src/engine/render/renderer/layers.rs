//! Pictures that are drawn before the scene and kept: backgrounds, the overlay and the underlay.

use anyhow::Result;

use super::Renderer;
use super::scene::ListPart;
use crate::engine::canvas::{Batch, DrawList, Material, Quality, Scene};
use crate::engine::render::contract::ShaderRole;
use crate::engine::render::programs::Program;
use crate::engine::render::resources::{FrameBinding, FramePasses, InstanceBuffer, RenderTexture, cover, extent, fill};

/// A background has a picture of its own, so at low quality its shader runs once and not each frame.
pub(super) struct Background {
    scene: Scene,
    pub picture: RenderTexture,
    frame: FrameBinding,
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
    pub(super) fn draw_inset(&mut self, passes: &mut FramePasses, list: &DrawList) -> Result<()> {
        let wanted = &list.inset;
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
        inset.frame.write(&self.gpu, list, wanted.size);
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

    pub(super) fn draw_backgrounds(&mut self, passes: &mut FramePasses, list: &DrawList) -> Result<()> {
        self.backgrounds.retain(|kept| list.batches.iter().any(|batch| kept.serves(batch)));
        for batch in &list.batches {
            let Material::Background(scene, size) = batch.material else { continue };
            if !self.backgrounds.iter().any(|kept| kept.serves(batch)) {
                let picture = self.picture("background", size, self.pipelines.builder.format);
                let frame = FrameBinding::new(&self.gpu, &self.pipelines.builder.layouts);
                self.backgrounds.push(Background { scene, picture, frame, drawn_at: None });
            }
        }
        for background in &mut self.backgrounds {
            let program = Program::Replaceable(background.scene, ShaderRole::Background);
            let moves = self.pipelines.get(program)?.is_animated || list.quality == Quality::High;
            if background.drawn_at.is_none_or(|seconds| moves && seconds != list.seconds) {
                background.frame.write(&self.gpu, list, background.picture.size);
                self.pipelines.probe(program, passes, &background.frame, |pass| cover(pass, &[]))?;
                let pipeline = self.pipelines.get(program)?;
                fill(passes.begin("background", &background.picture.view, &background.frame), pipeline, &[]);
                background.drawn_at = Some(list.seconds);
                self.underlay.forget();
                self.draw_calls += 1;
            }
        }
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
            self.draw_batches(&mut passes.begin("underlay", &picture.view, &self.frame), list, ListPart::Held)?;
            self.underlay_picture = Some(picture);
        }
        Ok(())
    }
}
