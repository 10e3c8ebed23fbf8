//! The textures that all shaders share, laid out as on Shadertoy: the music and the keyboard.

use glam::{UVec2, uvec2};

use super::Gpu;
use super::resources::{BindLayouts, RenderTexture};
use crate::engine::audio::HeardMusic;
use crate::engine::canvas::{KeySet, LiveInputs};

const KEY_CODES: u32 = 256;

pub struct LiveTextures {
    pub music: RenderTexture,
    pub keyboard: RenderTexture,
    /// It stands in for every texture that a shader does not have.
    pub clear: RenderTexture,
}

impl LiveTextures {
    pub fn new(gpu: &Gpu, layouts: &BindLayouts) -> Self {
        let texture = |label, size| RenderTexture::new(gpu, layouts, label, size, wgpu::TextureFormat::Rgba8Unorm);
        Self {
            music: texture("music", uvec2(HeardMusic::BANDS as u32, 2)),
            keyboard: texture("keyboard", uvec2(KEY_CODES, 3)),
            clear: texture("clear", UVec2::ONE),
        }
    }

    pub fn write_music(&self, gpu: &Gpu, heard: &HeardMusic) {
        write(gpu, &self.music, heard.wave.iter().map(|sample| 0.5 + 0.5 * sample).chain(heard.spectrum));
    }

    pub fn write_keyboard(&self, gpu: &Gpu, LiveInputs { keys, .. }: &LiveInputs) {
        let row = |set: KeySet| (0..KEY_CODES as usize).map(move |code| (set[code / 64] >> (code % 64) & 1) as f32);
        write(gpu, &self.keyboard, [keys.toggled, keys.pressed, keys.held].into_iter().flat_map(row));
    }
}

/// `values` are the texels' red, from the top row down.
fn write(gpu: &Gpu, texture: &RenderTexture, values: impl Iterator<Item = f32>) {
    let pixels = Vec::from_iter(values.flat_map(|value| [(value * 255.0).round() as u8, 0, 0, 255]));
    texture.write(gpu, UVec2::ZERO, texture.size, &pixels);
}
