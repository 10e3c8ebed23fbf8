//! The tags that mark a loop, read here because lewton allocates from a comment header's unchecked counts.

use std::ops::Range;

use crate::base::Problem;

const COMMENTS_SIGNATURE: &[u8] = b"\x03vorbis";

#[derive(Default)]
pub struct LoopTags {
    start: Option<String>,
    length: Option<String>,
    /// The first frame after the loop.
    end: Option<String>,
}

impl LoopTags {
    /// Reads a comment header. A damaged header gives the tags that come before the damage.
    pub fn read(header: &[u8]) -> Self {
        let mut tags = Self::default();
        let pairs =
            comments(header).into_iter().flatten().filter_map(|comment| str::from_utf8(comment).ok()?.split_once('='));
        pairs.for_each(|(key, value)| tags.set(key, value));
        tags
    }

    /// Keeps a tag, if it is one of a loop's.
    pub fn set(&mut self, key: &str, value: &str) {
        let tag = match &*key.to_ascii_uppercase().replace(['_', '-'], "") {
            "LOOPSTART" => &mut self.start,
            "LOOPLENGTH" => &mut self.length,
            "LOOPEND" => &mut self.end,
            _ => return,
        };
        *tag = Some(value.to_owned());
    }

    pub fn marked((first, last): (u32, u32)) -> Self {
        Self { start: Some(first.to_string()), length: None, end: Some((u64::from(last) + 1).to_string()) }
    }

    /// The frames that repeat in a sound of `total_frames`. A length wins over an end, and one of zero is not set.
    pub fn frames(&self, total_frames: u64, sample_rate: u32) -> Result<Range<u64>, Problem> {
        let unusable = |cause: String| Problem::new(format!("{cause}; the whole file loops"));
        let read = |key: &str, value: &Option<String>| {
            let frame = value.as_ref().map_or(Some(0), |text| frame(text.trim(), sample_rate));
            frame
                .ok_or_else(|| unusable(format!("{key} is neither a whole number of frames nor a time such as 1:02.5")))
        };
        let start = read("LOOPSTART", &self.start)?;
        let end = match read("LOOPLENGTH", &self.length)? {
            0 => Some(read("LOOPEND", &self.end)?).filter(|&end| end > 0).unwrap_or(total_frames),
            length => start.saturating_add(length),
        };
        if start >= total_frames {
            return Err(unusable(format!("LOOPSTART is past the last of {total_frames} frames")));
        }
        if end <= start {
            return Err(unusable("LOOPEND is not after LOOPSTART".to_owned()));
        }
        Ok(start..end.min(total_frames))
    }
}

/// A count of frames, or a time with colons, as SDL_mixer and ZDoom read them.
fn frame(text: &str, sample_rate: u32) -> Option<u64> {
    if !text.contains(':') {
        return text.parse().ok();
    }
    let part = |part: &str| part.parse::<f64>().ok().filter(|part| (0.0..1e9).contains(part));
    let seconds = text.split(':').try_fold(0.0, |whole, next| Some(60.0 * whole + part(next)?))?;
    Some((seconds * f64::from(sample_rate)).round() as u64)
}

fn comments(header: &[u8]) -> Option<impl Iterator<Item = &[u8]>> {
    let mut rest = header.strip_prefix(COMMENTS_SIGNATURE)?;
    let _vendor = take_string(&mut rest)?;
    let count = take_count(&mut rest)?;
    Some((0..count).map_while(move |_| take_string(&mut rest)))
}

fn take_string<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = take_count(bytes)?;
    bytes.split_off(..length)
}

fn take_count(bytes: &mut &[u8]) -> Option<usize> {
    Some(u32::from_le_bytes(*bytes.split_off(..4)?.first_chunk()?) as usize)
}
