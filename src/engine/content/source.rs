//! One layer of the stack.

use std::borrow::Cow;

use super::ShaderInputs;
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

    /// How the picture called `name` is cut into frames, if it is a strip of them.
    fn strip_of(&self, _name: &str) -> Option<FrameStrip> {
        None
    }
}

/// Frames of equal width that stand side by side in one picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FrameStrip {
    pub frames: u32,
    pub frames_a_second: f32,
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
