//! Every effect, decoded ahead of time so that playing one costs only a look-up.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Frame;
use super::decode::Decoder;
use super::resample::Resampled;
use crate::content::Content;
use crate::problem::Problem;

const FOLDER: &str = "assets/sounds";
/// Bounds the memory that a mod's effect can take, at 11 MB.
const MAX_CLIP_SECONDS: usize = 30;
/// Voices interpolate cheaply, which sounds right only near a device's rate. Other rates are converted on loading.
const MIN_CLIP_RATE: u32 = 44_100;
const MAX_CLIP_RATE: u32 = 48_000;

#[derive(Clone)]
pub struct Clip {
    pub sample_rate: u32,
    /// Shared with the voices that play it. The bank outlives them, so a voice that ends frees nothing.
    pub frames: Arc<[Frame]>,
}

/// Clips by effect name, such as `hero/pop`.
pub type Bank = BTreeMap<String, Clip>;

pub fn load(content: &Content) -> Bank {
    let load_named = |file: &String| {
        let name = file.strip_prefix(FOLDER)?.strip_prefix('/')?.strip_suffix(".ogg")?;
        Some((name.to_owned(), load_clip(content, file)?))
    };
    content.list(FOLDER).iter().filter_map(load_named).collect()
}

fn load_clip(content: &Content, file: &str) -> Option<Clip> {
    let mut decoder = Decoder::load(content, file)?;
    let sample_rate = decoder.sample_rate().clamp(MIN_CLIP_RATE, MAX_CLIP_RATE);
    let mut source = Resampled::new(decoder.blocks(0..decoder.frames()), sample_rate);
    let frames = source.by_ref().take(MAX_CLIP_SECONDS * sample_rate as usize).collect();
    if source.next().is_some() {
        content
            .report(Problem::new(format!("only the first {MAX_CLIP_SECONDS} seconds of an effect play")).in_file(file));
    }
    Some(Clip { sample_rate, frames })
}
