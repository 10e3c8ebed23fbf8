//! The keys of `mod.toml` that are for the mod's shaders.

use super::manifest::line;
use crate::base::{Problem, text};
use crate::engine::content::{Channel, ChannelSource, FileKind, ModValue, ShaderInputs, ValueKind, stem};
use crate::sim::level::{FieldReader, FieldValue};

const MAX_NUMBER: f32 = 1e9;

pub fn read(fields: &mut FieldReader, owner: String) -> Result<ShaderInputs, Problem> {
    Ok(ShaderInputs {
        owner,
        channels: channels(fields)?.unwrap_or_default(),
        own_channels: fields.tables("shader", own_channels)?.into_iter().flatten().collect(),
        values: values(fields)?,
    })
}

fn own_channels(fields: &mut FieldReader) -> Result<(String, Vec<Channel>), Problem> {
    let file = fields.get("file", "a shader of this mod, such as \"shaders/background.glsl\"", |value| {
        value.text().map(text::written_path).filter(|name| FileKind::of(name) == Some(FileKind::Shader))
    })?;
    let file = file.ok_or_else(|| fields.missing("file"))?;
    Ok((stem(&file).to_owned(), channels(fields)?.ok_or_else(|| fields.missing("channels"))?))
}

fn channels(fields: &mut FieldReader) -> Result<Option<Vec<Channel>>, Problem> {
    let (most, names) = (ShaderInputs::MAX_CHANNELS, ChannelSource::NAMED.map(|(name, _)| name).join(", "));
    let wanted = format!("a list of up to {most} pictures of this mod, such as [\"assets/grain.png\"], or of {names}");
    fields.get("channels", &wanted, |value| value.list(channel).filter(|channels| channels.len() <= most))
}

/// Such as `"buffer-a"`, or `"buffer-a, nearest, repeat"`.
fn channel(value: FieldValue) -> Option<Channel> {
    let (mut name, mut is_smooth, mut repeats) = (text::written_path(value.text()?), None, None);
    while let Some((before, last)) = name.rsplit_once(',') {
        match last.trim() {
            word @ ("linear" | "nearest") => is_smooth = Some(word == "linear"),
            word @ ("repeat" | "clamp") => repeats = Some(word == "repeat"),
            _ => break,
        }
        name = before.trim_end().to_owned();
    }
    let named = ChannelSource::NAMED.into_iter().find(|(known, _)| *known == name).map(|(_, source)| source);
    let is_picture = FileKind::of(&name) == Some(FileKind::Image);
    let usual = Channel::of(named.or(is_picture.then_some(ChannelSource::Picture(name)))?);
    Some(Channel {
        is_smooth: is_smooth.unwrap_or(usual.is_smooth),
        repeats: repeats.unwrap_or(usual.repeats),
        ..usual
    })
}

fn values(fields: &mut FieldReader) -> Result<Vec<ModValue>, Problem> {
    let values = fields.tables("value", value)?.unwrap_or_default();
    if let Some((line, _)) = values.get(ShaderInputs::MAX_VALUES) {
        return Err(Problem::at(*line, format!("a mod may have at most {} values", ShaderInputs::MAX_VALUES)));
    }
    for (index, (line, value)) in values.iter().enumerate() {
        if values[..index].iter().any(|(_, earlier)| earlier.name == value.name) {
            return Err(Problem::at(*line, format!("there is already a value called `{}`", value.name)));
        }
    }
    Ok(values.into_iter().map(|(_, value)| value).collect())
}

/// Reads one value, and gives it with the line of its name. Its default tells its kind.
fn value(fields: &mut FieldReader) -> Result<(usize, ModValue), Problem> {
    let name = fields.text("name")?.ok_or_else(|| fields.missing("name"))?;
    if !crate::engine::render::contract::is_field_name(&name.text) {
        let advice = "use letters, digits and _, begin with a letter, and avoid WGSL's own words";
        return Err(name.problem(format!("a shader could not say `iValue.{:.40}`; {advice}", name.text)));
    }
    let label = Some(line(fields, "label")?).filter(|label| !label.is_empty()).unwrap_or_else(|| name.text.clone());
    let (kind, min, max, default) = if let Ok(Some(is_on)) = fields.flag("default") {
        (ValueKind::Switch, 0.0, 1.0, f32::from(is_on))
    } else if let Ok(Some(_)) = fields.text("default") {
        let [red, green, blue, _] = fields.colour("default")?.map_or([0; 4], |colour| colour.to_bytes());
        (ValueKind::Colour, 0.0, 0xff_ffff as f32, u32::from_be_bytes([0, red, green, blue]) as f32)
    } else {
        let min = fields.number("min", -MAX_NUMBER..=MAX_NUMBER)?.unwrap_or(0.0);
        let max = fields.number("max", -MAX_NUMBER..=MAX_NUMBER)?.unwrap_or(1.0);
        if min >= max {
            return Err(fields.problem("max", format!("`max` must be above `min`, which is {min}")));
        }
        (ValueKind::Slider, min, max, fields.number("default", min..=max)?.unwrap_or(min.midpoint(max)))
    };
    Ok((name.line, ModValue { name: name.text, label, kind, min, max, default }))
}
