//! Every effect, decoded ahead of time so that playing one costs only a look-up.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::StereoFrame;
use super::decode::Decoder;
use super::resample::Resampled;
use crate::base::Problem;
use crate::engine::content::{Content, ContentChanges, built_in};

pub const FOLDER: &str = "assets/sounds";
/// Bounds the memory that a mod's effect can take, at 11 MB.
pub const MAX_CLIP_SECONDS: usize = 30;
/// Voices interpolate cheaply, which sounds right only near a device's rate. Other rates are converted on loading.
const MIN_CLIP_RATE: u32 = 44_100;
const MAX_CLIP_RATE: u32 = 48_000;

#[derive(Clone)]
pub struct Clip {
    pub sample_rate: u32,
    /// The clip's frames are shared with the voices that play it. The bank outlives those, so a voice that ends frees
    /// nothing.
    pub frames: Arc<[StereoFrame]>,
}

/// Clips by effect name, such as `hero/pop`.
pub type Bank = BTreeMap<String, Clip>;

/// Only what the games can ask for is loaded, however many other files a mod has.
pub fn load(content: &Content) -> Bank {
    built_in::stems(FOLDER).filter_map(|name| Some((name.to_owned(), load_clip(content, name)?))).collect()
}

/// `bank` with the clips that have changed, if any have.
pub fn reloaded(bank: &Bank, content: &Content, changes: &ContentChanges) -> Option<Bank> {
    let changed = bank.keys().filter(|name| changes.has_stem(&format!("{FOLDER}/{name}")));
    let clips: Bank = changed.filter_map(|name| Some((name.clone(), load_clip(content, name)?))).collect();
    (!clips.is_empty()).then(|| bank.clone().into_iter().chain(clips).collect())
}

fn load_clip(content: &Content, name: &str) -> Option<Clip> {
    let mut decoder = Decoder::load(content, &format!("{FOLDER}/{name}"))?;
    let path = decoder.path.clone();
    let sample_rate = decoder.sample_rate().clamp(MIN_CLIP_RATE, MAX_CLIP_RATE);
    let mut source = Resampled::new(decoder.blocks(0..decoder.frames()), sample_rate);
    let frames = source.by_ref().take(MAX_CLIP_SECONDS * sample_rate as usize).collect();
    if source.next().is_some() {
        content
            .report(Problem::new(format!("only the first {MAX_CLIP_SECONDS} seconds of an effect play")).in_file(path));
    }
    Some(Clip { sample_rate, frames })
}
