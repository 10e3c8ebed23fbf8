//! The WGSL through which a Shadertoy shader reads its channels.

use crate::engine::content::{Channel, ChannelSource};
use crate::engine::render::contract::ShaderRole;
use crate::engine::render::contract::pass::CHANNEL_NAMES;
use crate::engine::render::contract::role::BUFFERS;

/// What `prelude.glsl` calls.
pub const PREFIX: &str = "popcade_channel_";

pub fn functions(channels: &[Channel], role: ShaderRole) -> String {
    let function = |head: &str, fallback: &str, body: &dyn Fn(&str, &Channel) -> String| {
        let cases = channels.iter().enumerate().filter_map(|(index, channel)| {
            Some(format!("case {index}: {{ return {}; }}\n", body(&texture_of(&channel.source, index, role)?, channel)))
        });
        let cases = String::from_iter(cases);
        format!("fn {PREFIX}{head} {{ switch index {{\n{cases}default: {{ return {fallback}; }} }} }}\n")
    };
    // Only a picture is stored premultiplied.
    let straight = |texel: String, channel: &Channel| match channel.source {
        ChannelSource::Picture(_) => format!("popcade_straight({texel})"),
        _ => texel,
    };
    [
        function("colour(index: i32, uv: vec2f, level: f32) -> vec4f", "vec4f()", &|texture, channel| {
            let Channel { source, is_smooth, repeats } = channel;
            let colour = match source {
                _ if !is_smooth => format!("popcade_toy_nearest({texture}, uv, {repeats})"),
                ChannelSource::Buffer(_) | ChannelSource::Previous => {
                    format!("popcade_filtered({texture}, uv, {repeats})")
                }
                _ => format!("popcade_toy_sample({texture}, uv, level, {repeats})"),
            };
            straight(colour, channel)
        }),
        function("texel(index: i32, texel: vec2i) -> vec4f", "vec4f()", &|texture, channel| {
            straight(format!("popcade_toy_texel({texture}, texel)"), channel)
        }),
        function("size(index: i32) -> vec2i", "vec2i(1)", &|texture, _| format!("vec2i(textureDimensions({texture}))")),
    ]
    .concat()
}

fn texture_of(source: &ChannelSource, index: usize, role: ShaderRole) -> Option<String> {
    Some(match *source {
        ChannelSource::Picture(_) | ChannelSource::Noise(_) => CHANNEL_NAMES[index].to_owned(),
        ChannelSource::Buffer(buffer) => format!("popcade_buffer_{}", BUFFERS[buffer]),
        ChannelSource::Previous => "popcade_previous".to_owned(),
        ChannelSource::Frame if role.changes_a_picture() => "popcade_scene".to_owned(),
        ChannelSource::Music => "popcade_music".to_owned(),
        ChannelSource::Keyboard => "popcade_keyboard".to_owned(),
        ChannelSource::Nothing | ChannelSource::Frame => return None,
    })
}
