//! What a replaceable shader draws, and the names of its files.

use crate::engine::canvas::Scene;
use crate::engine::content::{FileKind, stem};

pub const BUFFERS: [char; 4] = ['a', 'b', 'c', 'd'];
const COMMON: &str = "-common.glsl";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ShaderRole {
    Bubble,
    Crowd,
    Background,
    /// A post shader for the playing field alone.
    Field,
    Post,
}

impl ShaderRole {
    pub const ALL: [Self; 5] = [Self::Bubble, Self::Crowd, Self::Background, Self::Field, Self::Post];

    /// The name of its file.
    pub fn name(self) -> &'static str {
        if self == Self::Field { "field" } else { self.function() }
    }

    /// The name of the function that it defines, and of the engine's file that calls it.
    pub fn function(self) -> &'static str {
        match self {
            Self::Bubble => "bubble",
            Self::Crowd => "crowd",
            Self::Background => "background",
            Self::Field | Self::Post => "post",
        }
    }

    /// The role that the file called `name` has, or is a buffer of.
    pub fn of_file(name: &str) -> Option<Self> {
        let last = stem(name).rsplit('/').next()?;
        let is_buffer = |role: Self| BUFFERS.iter().any(|letter| last == format!("{}-{letter}", role.name()));
        Self::ALL.into_iter().find(|&role| last == role.name() || (role.fills_a_picture() && is_buffer(role)))
    }

    /// Only such a shader can have buffers, or be a Shadertoy shader.
    pub fn fills_a_picture(self) -> bool {
        matches!(self, Self::Background | Self::Field | Self::Post)
    }

    pub fn changes_a_picture(self) -> bool {
        matches!(self, Self::Field | Self::Post)
    }

    /// The scene's own files, and then those for every scene.
    pub fn files(self, scene: Scene) -> Vec<String> {
        let names = scene.shader_files(self.name()).into_iter();
        names.filter(|name| self.fills_a_picture() || !is_shadertoy(name)).collect()
    }

    pub(super) fn signature(self) -> String {
        let parameter = if self == Self::Bubble { "b: Bubble" } else { "fragCoord: vec2f" };
        format!("fn {}({parameter}) -> vec4f", self.function())
    }
}

pub fn is_shadertoy(name: &str) -> bool {
    name.ends_with(".glsl")
}

/// The names that a buffer of the shader called `name` can have.
pub fn buffer_files(name: &str, index: usize) -> Vec<String> {
    FileKind::Shader.names(&format!("{}-{}", shared_stem(name), BUFFERS[index]))
}

/// The file that Shadertoy's Common is in, for the shader or buffer called `name`.
pub fn common_file(name: &str) -> String {
    format!("{}{COMMON}", shared_stem(name))
}

/// What the names of a shader, its buffers and its Common all begin with.
fn shared_stem(name: &str) -> &str {
    BUFFERS.iter().find_map(|&letter| stem(name).strip_suffix(letter)?.strip_suffix('-')).unwrap_or(stem(name))
}
