//! The variables that a Shadertoy shader shares with the engine.
//!
//! GLSL declares each under a name of its own. In the WGSL, the declaration is cut and the engine's value is put in.

use std::collections::BTreeSet;

use super::GlslFault;
use super::tokens::Tokens;
use crate::engine::content::{ShaderInputs, ValueKind};
use crate::engine::render::contract::declarations::INPUTS;
use crate::engine::render::contract::pass::CHANNEL_NAMES;

pub const PREFIX: &str = "popcade_link";
/// Each has the shader's name for it, the contract's, its type, and its value in WGSL.
const SHADERTOYS: [[&str; 4]; 10] = [
    ["iTime", "iTime", "float", "iTime"],
    ["iGlobalTime", "iTime", "float", "iTime"],
    ["iChannelTime", "iTime", "float[4]", "popcade_toy_times"],
    ["iMouse", "iMouse", "vec4", "popcade_frame.drag"],
    ["iResolution", "", "vec3", "iResolution"],
    ["iChannelResolution", "", "vec3[4]", "iChannelResolution"],
    ["iGame", "", "int", "i32(iGame)"],
    ["iQuality", "", "int", "i32(iQuality)"],
    ["gl_FragCoord", "", "vec4", "popcade_toy_coord"],
    ["popcade_result", "", "vec4", "popcade_toy_colour"],
];

#[derive(Default)]
pub struct Links {
    /// Each one's type in GLSL, and its value in WGSL.
    linked: Vec<(&'static str, String)>,
    /// The contract's names that the shader uses, each with the place where it first does.
    pub names: Vec<(&'static str, usize)>,
}

fn known() -> impl Iterator<Item = [&'static str; 4]> {
    SHADERTOYS.into_iter().chain(INPUTS.map(|[name, _, kind, _]| [name, name, kind, name]))
}

pub fn known_names() -> impl Iterator<Item = &'static str> {
    known()
        .map(|[name, ..]| name)
        .filter(|name| !name.starts_with("popcade"))
        .chain(CHANNEL_NAMES)
        .chain(["iSampleRate"])
}

/// Takes out what a page round the shader would have declared.
pub fn drop_uniforms(tokens: &mut Tokens) -> Result<(), GlslFault> {
    while let Some(index) = tokens.0.iter().position(|token| ["uniform", "precision"].contains(&&*token.text)) {
        let end = tokens.next_of(&[";"], index);
        if tokens.at(index) == "uniform" && !(index..end).any(|at| known_names().any(|name| name == tokens.at(at))) {
            let message = "nothing can set this `uniform`; use a `[[value]]` in mod.toml, and read it as `iValue.NAME`";
            return Err((tokens.0[index].offset, message.to_owned()));
        }
        tokens.replace(index..end + usize::from(tokens.at(end) == ";"), "");
    }
    Ok(())
}

impl Links {
    /// Renames each use of an input, unless the shader has taken its name, which is then among `own`.
    pub fn make(tokens: &mut Tokens, own: &BTreeSet<String>, inputs: &ShaderInputs) -> Self {
        let mut links = Self::default();
        tokens.edit(|tokens, index| {
            let (word, offset) = (tokens.at(index), tokens.0[index].offset);
            let is_field = word == "iValue" && tokens.at(index + 1) == ".";
            if own.contains(word) {
            } else if let Some(value) =
                inputs.values.iter().find(|value| is_field && value.name == tokens.at(index + 2))
            {
                let kind = match value.kind {
                    ValueKind::Slider => "float",
                    ValueKind::Switch => "bool",
                    ValueKind::Colour => "vec3",
                };
                tokens.replace(index..index + 3, &links.name_of(kind, format!("iValue.{}", value.name)));
            } else if let Some([_, name, kind, value]) = known().find(|[name, ..]| *name == word) {
                links.note(name, offset);
                tokens.0[index].text = links.name_of(kind, value.to_owned());
            } else if let Some(name) = CHANNEL_NAMES.into_iter().find(|name| *name == word) {
                links.note(name, offset);
            }
        });
        links
    }

    pub fn declarations(&self) -> String {
        self.linked.iter().enumerate().map(|(index, (kind, _))| format!("{kind} {PREFIX}{index}x;\n")).collect()
    }

    /// `code` has had the declarations cut.
    pub fn put_values_in(&self, code: String) -> String {
        self.linked
            .iter()
            .enumerate()
            .fold(code, |code, (index, (_, value))| code.replace(&format!("{PREFIX}{index}x"), value))
    }

    fn note(&mut self, name: &'static str, offset: usize) {
        if !name.is_empty() && self.names.iter().all(|(known, _)| *known != name) {
            self.names.push((name, offset));
        }
    }

    /// The name ends in a letter, since naga adds to one that ends in a digit.
    fn name_of(&mut self, kind: &'static str, value: String) -> String {
        let index = self.linked.iter().position(|(_, known)| *known == value).unwrap_or(self.linked.len());
        self.linked.extend((index == self.linked.len()).then_some((kind, value)));
        format!("{PREFIX}{index}x")
    }
}
