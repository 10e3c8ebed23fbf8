//! The part of the contract that depends on the scene, the mod and the shader itself.

use std::fmt::Write;

use super::loops::MAX_TURNS;
use super::{ShaderRole, guard};
use crate::engine::canvas::Scene;
use crate::engine::content::{ShaderInputs, ValueKind};

/// Inputs that are declared only for a shader which names them and has not taken the name for itself, so that adding
/// one breaks no mod. Each has its name, its type in WGSL and in GLSL, and its value.
pub const INPUTS: [[&str; 4]; 11] = [
    ["iFrame", "i32", "int", "popcade_frame.number"],
    ["iTimeDelta", "f32", "float", "popcade_frame.interval"],
    ["iFrameRate", "f32", "float", "1.0 / max(popcade_frame.interval, 0.001)"],
    ["iDate", "vec4f", "vec4", "popcade_frame.date"],
    ["iScore", "f32", "float", "popcade_frame.standing.x"],
    ["iStreak", "f32", "float", "popcade_frame.standing.y"],
    ["iTimeLeft", "f32", "float", "popcade_frame.standing.z"],
    ["iDanger", "f32", "float", "popcade_frame.standing.w"],
    ["iField", "vec4f", "vec4", "popcade_frame.field"],
    ["iPops", "array<vec4f, 16>", "vec4[16]", "popcade_frame.pops"],
    ["iMusic", "vec4f", "vec4", "popcade_frame.music"],
];

/// Functions that are declared on the same terms, each with the rest of its definition.
const FUNCTIONS: [[&str; 2]; 2] = [
    ["spectrumAt", "(x: f32) -> f32 { return popcade_sample(popcade_music, vec2f(x, 0.25)).r; }"],
    ["waveAt", "(x: f32) -> f32 { return popcade_sample(popcade_music, vec2f(x, 0.75)).r * 2.0 - 1.0; }"],
];
const PICTURE_FUNCTIONS: [[&str; 2]; 2] = [
    ["previousAt", "(uv: vec2f) -> vec4f { return popcade_filtered(popcade_previous, uv, false); }"],
    ["bufferAt", "(index: u32, uv: vec2f) -> vec4f { return popcade_buffer_at(index, uv); }"],
];
const BUBBLE_FUNCTIONS: [[&str; 2]; 3] = [
    ["backgroundAt", "(uv: vec2f) -> vec4f { return popcade_sample(popcade_behind, uv); }"],
    ["bubbleCentre", "() -> vec2f { return popcade_centre; }"],
    ["bubblePixel", "() -> vec2f { return popcade_pixel; }"],
];

fn functions(role: ShaderRole) -> impl Iterator<Item = &'static [&'static str; 2]> {
    let own: &[_] = match role {
        ShaderRole::Bubble => &BUBBLE_FUNCTIONS,
        ShaderRole::Crowd => &[],
        _ => &PICTURE_FUNCTIONS,
    };
    FUNCTIONS.iter().chain(own)
}

pub fn optional_names(role: ShaderRole) -> impl Iterator<Item = &'static str> {
    INPUTS.iter().map(|[name, ..]| *name).chain(functions(role).map(|[name, _]| *name))
}

/// The optional names that `code`, which has no comments, gets.
pub fn wanted_by(code: &str, role: ShaderRole) -> Vec<&'static str> {
    let taken = guard::declared_names(code);
    optional_names(role).filter(|name| !taken.contains(name) && guard::first_mention(code, name).is_some()).collect()
}

pub struct Declarations<'a> {
    pub scene: Scene,
    pub role: ShaderRole,
    pub inputs: &'a ShaderInputs,
    pub wanted: &'a [&'static str],
    pub frame_is_channel: bool,
}

impl Declarations<'_> {
    pub fn write(&self) -> String {
        let Self { scene, role, inputs, wanted, frame_is_channel } = self;
        let (mut fields, mut values, mut declared, mut assigned) = <(String, String, String, String)>::default();
        for (index, value) in inputs.values.iter().enumerate() {
            let number = format!("popcade_inputs.values[{}][{}]", index / 4, index % 4);
            let (kind, number) = match value.kind {
                ValueKind::Slider => ("f32", number),
                ValueKind::Switch => ("bool", format!("({number} > 0.5)")),
                ValueKind::Colour => ("vec3f", format!("popcade_colour({number})")),
            };
            let _ = write!(fields, "{}: {kind}, ", value.name);
            let _ = write!(values, "{number}, ");
        }
        for [name, kind, _, value] in INPUTS.iter().filter(|[name, ..]| wanted.contains(name)) {
            let _ = writeln!(declared, "var<private> {name}: {kind};");
            let _ = write!(assigned, "{name} = {value}; ");
        }
        for [name, rest] in functions(*role).filter(|[name, _]| wanted.contains(name)) {
            let _ = writeln!(declared, "fn {name}{rest}");
        }
        let game = scene.number;
        // The frame does not repeat, or a blur would carry one edge over to the other. GL allows a texture only one sampler.
        let sampler = if *frame_is_channel { "popcade_sampler" } else { "popcade_repeating" };
        format!(
            "const iGame = {game}u;\nconst popcade_MAX_TURNS = {MAX_TURNS}u;\n\
             const popcade_FRAME_IS_CHANNEL = {frame_is_channel};\n\
             fn popcade_texel(channel: texture_2d<f32>, uv: vec2f) -> vec4f {{\n\
             return textureSampleLevel(channel, {sampler}, uv, 0.0); }}\n\
             struct popcade_Values {{ {fields}popcade_end: f32 }}\n\
             {declared}fn popcade_set_inputs() {{ iValue = popcade_Values({values}0.0); {assigned}}}\n"
        )
    }
}
