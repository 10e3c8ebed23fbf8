//! One layer of the stack.

use std::borrow::Cow;
use std::collections::BTreeMap;

use crate::base::Problem;

pub type Bytes = Cow<'static, [u8]>;

/// A set of files under names such as `shaders/bubble.wgsl`: lower case, with forward slashes.
pub trait ContentSource: Send + Sync {
    /// Every name, with a number that changes when its file does.
    fn stamps(&self) -> Vec<(String, u64)>;

    fn has(&self, name: &str) -> bool;

    /// Reads the file called `name`, which the source must have.
    fn read(&self, name: &str) -> Result<Bytes, Problem>;

    /// Where its owner would look for the file, for messages.
    fn path_of(&self, name: &str) -> String {
        name.to_owned()
    }

    fn shader_inputs(&self) -> &ShaderInputs {
        static NONE: ShaderInputs = ShaderInputs::NONE;
        &NONE
    }
}

/// What a mod gives its own shaders.
#[derive(Clone, Debug, PartialEq)]
pub struct ShaderInputs {
    /// The mod's name in [`SliderValues`].
    pub owner: String,
    pub sliders: Vec<Slider>,
    /// The names of the pictures that are `iChannel0` and onwards.
    pub channels: Vec<String>,
}

impl ShaderInputs {
    pub const MAX_SLIDERS: usize = 16;
    pub const MAX_CHANNELS: usize = 4;
    pub const NONE: Self = Self { owner: String::new(), sliders: Vec::new(), channels: Vec::new() };
}

/// Where the player has put sliders, by mod and then by slider.
pub type SliderValues = BTreeMap<String, BTreeMap<String, f32>>;

#[derive(Clone, Debug, PartialEq)]
pub struct Slider {
    /// Its field of `iValue`.
    pub name: String,
    pub label: String,
    /// Below `max`.
    pub min: f32,
    pub max: f32,
    pub default: f32,
}

impl Slider {
    pub fn value(&self, owner: &str, values: &SliderValues) -> f32 {
        let saved = values.get(owner).and_then(|values| values.get(&self.name)).filter(|value| value.is_finite());
        saved.map_or(self.default, |value| value.clamp(self.min, self.max))
    }
}

/// Files held in memory, as tests lay them over the built-in ones.
#[cfg(test)]
impl ContentSource for Vec<(&'static str, Vec<u8>)> {
    fn stamps(&self) -> Vec<(String, u64)> {
        self.iter().map(|(name, bytes)| (name.to_string(), xxhash_rust::xxh64::xxh64(bytes, 0))).collect()
    }

    fn has(&self, name: &str) -> bool {
        self.iter().any(|(held, _)| *held == name)
    }

    fn read(&self, name: &str) -> Result<Bytes, Problem> {
        Ok(self.iter().find(|(held, _)| *held == name).unwrap().1.clone().into())
    }
}
