//! What a mod gives its own shaders: values that the player can set, and channels.

use std::collections::BTreeMap;

use super::stem;

#[derive(Clone, Debug, PartialEq)]
pub struct ShaderInputs {
    /// The mod's name in [`ChosenValues`].
    pub owner: String,
    pub values: Vec<ModValue>,
    /// `iChannel0` and onwards, for every shader that has no channels of its own.
    pub channels: Vec<Channel>,
    /// By the shader's name without its ending.
    pub own_channels: BTreeMap<String, Vec<Channel>>,
}

impl ShaderInputs {
    pub const MAX_VALUES: usize = 16;
    pub const MAX_CHANNELS: usize = 4;
    pub const NONE: Self =
        Self { owner: String::new(), values: Vec::new(), channels: Vec::new(), own_channels: BTreeMap::new() };

    pub fn channels_of(&self, shader: &str) -> &[Channel] {
        self.own_channels.get(stem(shader)).unwrap_or(&self.channels)
    }

    /// The names of the pictures that any shader gets.
    pub fn pictures(&self) -> impl Iterator<Item = &str> {
        self.own_channels.values().flatten().chain(&self.channels).filter_map(|channel| match &channel.source {
            ChannelSource::Picture(name) => Some(name.as_str()),
            _ => None,
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Channel {
    pub source: ChannelSource,
    pub is_smooth: bool,
    pub repeats: bool,
}

impl Channel {
    /// The channel as Shadertoy sets it up at first.
    pub fn of(source: ChannelSource) -> Self {
        let repeats = matches!(source, ChannelSource::Picture(_) | ChannelSource::Noise(_));
        Self { is_smooth: source != ChannelSource::Keyboard, repeats, source }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum ChannelSource {
    Nothing,
    Picture(String),
    /// A square of random texels, with this side.
    Noise(u32),
    /// From 0 for buffer A.
    Buffer(usize),
    /// What the shader itself drew last.
    Previous,
    /// What a post shader is to change.
    Frame,
    Music,
    Keyboard,
}

impl ChannelSource {
    pub const NAMED: [(&str, Self); 11] = [
        ("buffer-a", Self::Buffer(0)),
        ("buffer-b", Self::Buffer(1)),
        ("buffer-c", Self::Buffer(2)),
        ("buffer-d", Self::Buffer(3)),
        ("previous", Self::Previous),
        ("frame", Self::Frame),
        ("music", Self::Music),
        ("keyboard", Self::Keyboard),
        ("noise", Self::Noise(256)),
        ("small-noise", Self::Noise(64)),
        ("none", Self::Nothing),
    ];
}

/// What the player has set, by mod and then by value.
pub type ChosenValues = BTreeMap<String, BTreeMap<String, f32>>;

/// Every kind of value is kept as one number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ValueKind {
    Slider,
    /// It is 0 or 1.
    Switch,
    /// It is the number that the colour's six hexadecimal digits spell, which an `f32` holds exactly.
    Colour,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ModValue {
    /// Its field of `iValue`.
    pub name: String,
    pub label: String,
    pub kind: ValueKind,
    /// Below `max`.
    pub min: f32,
    pub max: f32,
    pub default: f32,
}

impl ModValue {
    pub fn value(&self, owner: &str, values: &ChosenValues) -> f32 {
        let saved = values.get(owner).and_then(|values| values.get(&self.name)).filter(|value| value.is_finite());
        saved.map_or(self.default, |value| value.clamp(self.min, self.max))
    }
}
