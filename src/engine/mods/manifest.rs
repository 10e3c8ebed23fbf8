//! A mod's `mod.toml`: its name, author, textures and sliders.

use super::layout;
use crate::base::{Problem, ProblemKind, text};
use crate::engine::content::{FileKind, ShaderInputs, Slider};
use crate::sim::level::FieldReader;

pub const FILE: &str = "mod.toml";
/// The format of this file and of the shader contract, which are raised together.
const FORMAT: i64 = 1;
const MAX_NUMBER: f32 = 1e9;

#[derive(Clone, Debug, PartialEq)]
pub struct Manifest {
    pub name: String,
    pub author: String,
    pub version: String,
    pub description: String,
    pub inputs: ShaderInputs,
}

impl Manifest {
    /// The manifest of the mod called `id`, where it has no such file.
    pub fn plain(id: &str) -> Self {
        let inputs = ShaderInputs { owner: id.to_owned(), ..ShaderInputs::NONE };
        Self { name: id.to_owned(), author: String::new(), version: String::new(), description: String::new(), inputs }
    }

    pub fn read(text: &str, id: &str, warnings: &mut Vec<Problem>) -> Result<Self, Problem> {
        let mut fields = FieldReader::parse(text)?;
        if let Some(format) = fields.whole_number("format", 1..=i64::MAX)?.filter(|&format| format > FORMAT) {
            let message = format!("this mod has format {format} and needs a newer Popcade; this one reads {FORMAT}");
            return Err(fields.problem("format", message).of_kind(ProblemKind::TooNew));
        }
        let manifest = Self {
            name: Some(line(&mut fields, "name")?).filter(|name| !name.is_empty()).unwrap_or_else(|| id.to_owned()),
            author: line(&mut fields, "author")?,
            version: line(&mut fields, "version")?,
            description: line(&mut fields, "description")?,
            inputs: ShaderInputs {
                owner: id.to_owned(),
                channels: channels(&mut fields)?,
                sliders: sliders(&mut fields)?,
            },
        };
        warnings.extend(fields.unknown_keys());
        Ok(manifest)
    }
}

/// Reads `key` as one short line. More than fits on a screen would only cost time to lay out.
fn line(fields: &mut FieldReader, key: &'static str) -> Result<String, Problem> {
    let text = fields.text(key)?.map(|located| located.text).unwrap_or_default();
    Ok(text.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(400).collect())
}

fn channels(fields: &mut FieldReader) -> Result<Vec<String>, Problem> {
    let most = ShaderInputs::MAX_CHANNELS;
    let wanted =
        format!("a list of up to {most} PNG or SVG files of this mod, such as [\"assets/textures/grain.png\"]");
    let channels = fields.get("channels", &wanted, |value| {
        let name = text::written_path;
        let names = value.list(|item| item.text().map(name).filter(|name| FileKind::of(name) == Some(FileKind::Image)));
        names.filter(|names| names.len() <= most)
    })?;
    Ok(channels.unwrap_or_default())
}

fn sliders(fields: &mut FieldReader) -> Result<Vec<Slider>, Problem> {
    let sliders = fields.tables("value", slider)?.unwrap_or_default();
    if let Some((line, _)) = sliders.get(ShaderInputs::MAX_SLIDERS) {
        return Err(Problem::at(*line, format!("a mod may have at most {} values", ShaderInputs::MAX_SLIDERS)));
    }
    for (index, (line, slider)) in sliders.iter().enumerate() {
        if sliders[..index].iter().any(|(_, earlier)| earlier.name == slider.name) {
            return Err(Problem::at(*line, format!("there is already a value called `{}`", slider.name)));
        }
    }
    Ok(sliders.into_iter().map(|(_, slider)| slider).collect())
}

/// Reads one slider, and gives it with the line of its name.
fn slider(fields: &mut FieldReader) -> Result<(usize, Slider), Problem> {
    let name = fields.text("name")?.ok_or_else(|| fields.missing("name"))?;
    if !crate::engine::render::contract::is_field_name(&name.text) {
        let advice = "use letters, digits and _, begin with a letter, and avoid WGSL's own words";
        return Err(name.problem(format!("a shader could not say `iValue.{:.40}`; {advice}", name.text)));
    }
    let label = Some(line(fields, "label")?).filter(|label| !label.is_empty()).unwrap_or_else(|| name.text.clone());
    let min = fields.number("min", -MAX_NUMBER..=MAX_NUMBER)?.unwrap_or(0.0);
    let max = fields.number("max", -MAX_NUMBER..=MAX_NUMBER)?.unwrap_or(1.0);
    if min >= max {
        return Err(fields.problem("max", format!("`max` must be above `min`, which is {min}")));
    }
    let default = fields.number("default", min..=max)?.unwrap_or(min.midpoint(max));
    Ok((name.line, Slider { name: name.text, label, min, max, default }))
}
