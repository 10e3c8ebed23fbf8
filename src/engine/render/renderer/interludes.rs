//! The moments at which the scene stops, so that a mod's shader can read what has been drawn so far.

use anyhow::Result;
use arrayvec::ArrayVec;
use glam::UVec2;

use super::Renderer;
use crate::base::Rect;
use crate::engine::canvas::{DrawMark, Material};
use crate::engine::render::contract::ShaderRole;
use crate::engine::render::frame::FrameState;
use crate::engine::render::programs::Program;
use crate::engine::render::resources::{FramePasses, RenderTexture, extent};

#[derive(Clone, Copy)]
pub(super) enum Interlude {
    /// The bubbles that follow can see what is behind them.
    KeepBackground,
    /// The field, which has these bounds, passes through the field shaders.
    ChangeField([UVec2; 2]),
}

pub(super) type Interludes = ArrayVec<(DrawMark, Interlude), 2>;

impl Renderer {
    /// The frame's interludes, in their order.
    pub(super) fn interludes(&mut self, state: FrameState) -> Result<Interludes> {
        let (list, mut interludes) = (state.list, Interludes::new());
        let beneath = list.layers().0;
        for (index, batch) in beneath.iter().enumerate() {
            if let Material::Bubbles(scene) = batch.material
                && self.pipelines.get(Program::Replaceable(scene, ShaderRole::Bubble))?.reads.behind
            {
                interludes.push((DrawMark::after(&beneath[..index]), Interlude::KeepBackground));
                break;
            }
        }
        if let Some(round) = list.round
            && let [min, max] = list.pixel_bounds(round.field)
            && min.cmplt(max).all()
            && !self.post_chain(state, ShaderRole::Field)?.is_empty()
        {
            interludes.push((round.drawn_by, Interlude::ChangeField([min, max])));
            // It might hold what is drawn over the field.
            self.underlay.forget();
        }
        interludes.sort_unstable_by_key(|(mark, _)| *mark);
        Ok(interludes)
    }

    pub(super) fn play_interlude(
        &mut self,
        passes: &mut FramePasses,
        state: FrameState,
        interlude: Interlude,
        scene: &RenderTexture,
    ) -> Result<()> {
        let corner = UVec2::ZERO;
        match interlude {
            Interlude::KeepBackground => {
                let kept = self.behind.take().filter(|behind| behind.size == scene.size);
                let behind = kept.unwrap_or_else(|| self.picture("behind", scene.size, self.pipelines.builder.format));
                passes.encoder.copy_texture_to_texture(scene.at(corner), behind.at(corner), extent(scene.size));
                self.behind = Some(behind);
            }
            Interlude::ChangeField([min, max]) => {
                let (kept, size) = (self.field_textures.take(), max - min);
                let mut textures = self.post_textures(kept, size);
                passes.encoder.copy_texture_to_texture(scene.at(min), textures.source.at(corner), extent(size));
                let area = Rect::new(min.as_vec2(), size.as_vec2());
                if let Some(changed) = self.apply_chain(passes, state, ShaderRole::Field, &mut textures, area, None)? {
                    passes.encoder.copy_texture_to_texture(changed.at(corner), scene.at(min), extent(size));
                }
                self.field_textures = Some(textures);
            }
        }
        Ok(())
    }
}
