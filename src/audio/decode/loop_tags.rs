//! `LOOPSTART` and `LOOPLENGTH`, read here because lewton allocates from a comment header's unchecked counts.

use std::ops::Range;

use crate::problem::Problem;

const COMMENTS_SIGNATURE: &[u8] = b"\x03vorbis";

#[derive(Default)]
pub struct LoopTags {
    start: Option<String>,
    length: Option<String>,
}

impl LoopTags {
    /// A damaged header gives the tags that come before the damage.
    pub fn read(header: &[u8]) -> Self {
        let mut tags = Self::default();
        for comment in comments(header).into_iter().flatten() {
            let Some((key, value)) = str::from_utf8(comment).ok().and_then(|text| text.split_once('=')) else {
                continue;
            };
            if key.eq_ignore_ascii_case("LOOPSTART") {
                tags.start = Some(value.to_owned());
            } else if key.eq_ignore_ascii_case("LOOPLENGTH") {
                tags.length = Some(value.to_owned());
            }
        }
        tags
    }

    pub fn marked((first, last): (u32, u32)) -> Self {
        let length = (u64::from(last) + 1).saturating_sub(first.into());
        Self { start: Some(first.to_string()), length: Some(length.to_string()) }
    }

    /// The frames that repeat in a sound of `total_frames`. A length of zero, or none, runs to the end.
    pub fn frames(&self, total_frames: u64) -> Result<Range<u64>, Problem> {
        let (start, length) =
            (number("LOOPSTART", self.start.as_deref())?, number("LOOPLENGTH", self.length.as_deref())?);
        if start >= total_frames {
            return Err(Problem::new(format!(
                "LOOPSTART is past the last of {total_frames} frames; the whole file loops"
            )));
        }
        Ok(start..if length == 0 { total_frames } else { start.saturating_add(length).min(total_frames) })
    }
}

fn number(key: &str, value: Option<&str>) -> Result<u64, Problem> {
    let parsed = value.map_or(Ok(0), |text| text.trim().parse());
    parsed.map_err(|_| Problem::new(format!("{key} is not a whole number of frames; the whole file loops")))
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
