//! A mod's `mod.toml`: what the mod is called, and what it says of its shaders and pictures.

use std::collections::BTreeMap;

use super::shader_keys;
use crate::base::{Problem, ProblemKind, text};
use crate::engine::content::{FileKind, FrameStrip, ShaderInputs};
use crate::sim::level::FieldReader;

pub const FILE: &str = "mod.toml";
/// The format of this file and of the shader contract, which are raised together.
const FORMAT: i64 = 1;
const MAX_ID_LENGTH: usize = 64;
const MAX_STRIP_FRAMES: i64 = 256;

#[derive(Clone, Debug, PartialEq)]
pub struct Manifest {
    pub name: String,
    pub author: String,
    pub version: String,
    pub description: String,
    pub inputs: ShaderInputs,
    /// By the picture's name.
    pub strips: BTreeMap<String, FrameStrip>,
}

impl Manifest {
    /// The manifest of the mod called `id`, where it has no such file.
    pub fn plain(id: &str) -> Self {
        let (author, version, description, strips) = Default::default();
        let inputs = ShaderInputs { owner: id.to_owned(), ..ShaderInputs::NONE };
        Self { name: id.to_owned(), author, version, description, inputs, strips }
    }

    /// `place_name` is that of the mod's folder or zip, which stands in for a missing id.
    pub fn read(text: &str, place_name: &str, warnings: &mut Vec<Problem>) -> Result<Self, Problem> {
        let mut fields = FieldReader::parse(text)?;
        if let Some(format) = fields.whole_number("format", 1..=i64::MAX)?.filter(|&format| format > FORMAT) {
            let message = format!("this mod has format {format} and needs a newer Popcade; this one reads {FORMAT}");
            return Err(fields.problem("format", message).of_kind(ProblemKind::TooNew));
        }
        let id = id(&mut fields)?.unwrap_or_else(|| place_name.to_owned());
        let manifest = Self {
            name: Some(line(&mut fields, "name")?).filter(|name| !name.is_empty()).unwrap_or_else(|| id.clone()),
            author: line(&mut fields, "author")?,
            version: line(&mut fields, "version")?,
            description: line(&mut fields, "description")?,
            inputs: shader_keys::read(&mut fields, id)?,
            strips: fields.tables("strip", strip)?.into_iter().flatten().collect(),
        };
        warnings.extend(fields.unknown_keys());
        Ok(manifest)
    }

    /// What the settings know the mod by.
    pub fn id(&self) -> &str {
        &self.inputs.owner
    }

    /// Orders versions by their numbers, so that 1.10 follows 1.9, and 2.0 follows 2.0-beta.
    pub fn version_key(&self) -> impl Ord + use<> {
        let numbers = |text: &str| {
            let mut numbers = Vec::from_iter(text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse::<u64>));
            while numbers.pop_if(|last| *last == 0).is_some() {}
            numbers
        };
        let (release, preview) =
            self.version.split_once('-').filter(|(_, rest)| rest.starts_with(char::is_alphabetic)).unzip();
        (
            numbers(release.unwrap_or(&self.version)),
            preview.is_none(),
            preview.map(|text| (text.trim_end_matches(char::is_numeric).to_owned(), numbers(text))),
        )
    }

    /// The pictures that the manifest names.
    pub fn pictures(&self) -> impl Iterator<Item = &str> {
        self.inputs.pictures().chain(self.strips.keys().map(String::as_str))
    }
}

/// Reads `key` as one short line. More than fits on a screen would only cost time to lay out.
pub(super) fn line(fields: &mut FieldReader, key: &'static str) -> Result<String, Problem> {
    let text = fields.text(key)?.map(|located| located.text).unwrap_or_default();
    Ok(text.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(400).collect())
}

/// An id names the mod's file once it is installed, so it has only what is safe there.
fn id(fields: &mut FieldReader) -> Result<Option<String>, Problem> {
    let wanted =
        format!("up to {MAX_ID_LENGTH} letters, digits, dots, `-` and `_`, that begin and end with a letter or digit");
    fields.get("id", &wanted, |value| {
        let id = value.text().filter(|id| id.chars().count() <= MAX_ID_LENGTH)?;
        let has_plain_ends = id.starts_with(char::is_alphanumeric) && id.ends_with(char::is_alphanumeric);
        (has_plain_ends && id.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c))).then(|| id.to_owned())
    })
}

fn strip(fields: &mut FieldReader) -> Result<(String, FrameStrip), Problem> {
    let picture =
        fields.get("picture", "a picture of this mod, such as \"assets/sprites/hero/bomb.png\"", |value| {
            value.text().map(text::written_path).filter(|name| FileKind::of(name) == Some(FileKind::Image))
        })?;
    let frames = fields.whole_number("frames", 1..=MAX_STRIP_FRAMES)?.ok_or_else(|| fields.missing("frames"))? as u32;
    let frames_a_second = fields.number("fps", 0.1..=60.0)?.unwrap_or(12.0);
    Ok((picture.ok_or_else(|| fields.missing("picture"))?, FrameStrip { frames, frames_a_second }))
}
