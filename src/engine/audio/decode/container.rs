//! Finds the Vorbis streams in an Ogg file, among other streams, tags and junk.

use ogg::reading::{BasePacketReader, OggPage, PageParser};

use crate::base::Problem;

const CAPTURE_PATTERN: &[u8] = b"OggS";
const PAGE_HEADER_BYTES: usize = 27;
const FIRST_PAGE_FLAG: u8 = 2;
const LAST_PAGE_FLAG: u8 = 4;
/// Stands for the granule position of a page on which no packet ends.
const NO_GRANULE: i64 = -1;

const VORBIS_SIGNATURE: &[u8] = b"\x01vorbis";
pub const HEADER_PACKETS: usize = 3;

/// The most streams in a chain, since every link keeps its own codebooks in memory.
const MAX_LINKS: usize = 64;
/// The most false page starts that are tried, since each can cost a checksum over 64 KiB.
const MAX_FALSE_PAGES: usize = 1000;

/// The packets of one Vorbis stream, headers first.
#[derive(Default)]
pub struct OggStream {
    pub packets: Vec<Vec<u8>>,
    /// One mark for each page on which sound ends.
    pub marks: Vec<GranuleMark>,
    /// The stream's last page was found.
    pub is_whole: bool,
}

/// The encoder's record that its count of frames stood at `granule` after this many packets, headers included.
#[derive(Clone, Copy)]
pub struct GranuleMark {
    pub packets: usize,
    pub granule: i64,
}

/// At least one stream, in playing order. Of streams that run side by side, the first is taken.
pub fn vorbis_streams(bytes: &[u8], warnings: &mut Vec<Problem>) -> Result<Vec<OggStream>, Problem> {
    let mut collectors: Vec<PacketCollector> = Vec::new();
    let mut follows_vorbis_start = false;
    for page in pages(bytes) {
        // Streams side by side put all their first pages together, so any other page ends such a group.
        follows_vorbis_start &= page.is_first;
        if page.is_first && page.body.starts_with(VORBIS_SIGNATURE) && !follows_vorbis_start {
            if collectors.len() == MAX_LINKS {
                return Err(Problem::new(format!("the file chains too many sounds; the limit is {MAX_LINKS}")));
            }
            collectors.push(PacketCollector::new(&page));
            follows_vorbis_start = true;
        }
        if let Some(collector) = collectors.last_mut() {
            collector.add(page);
        }
    }

    if collectors.is_empty() {
        return Err(not_vorbis(bytes));
    }
    if collectors.iter().any(|collector| collector.has_gaps) {
        warnings.push(Problem::new("part of the file is damaged and is skipped"));
    }
    if collectors.iter().any(|collector| !collector.stream.is_whole) {
        warnings.push(Problem::new("the file is cut short; it plays as far as it goes"));
    }
    Ok(collectors.into_iter().map(|collector| collector.stream).collect())
}

/// Says what the file is instead, since a renamed file is the usual mistake.
fn not_vorbis(bytes: &[u8]) -> Problem {
    match pages(bytes).filter(|page| page.is_first).find_map(|page| format_name(page.body)) {
        Some(format) => Problem::new(format!("this is {format} in Ogg, not Ogg Vorbis; convert it to Ogg Vorbis")),
        None => Problem::new("this is not an Ogg Vorbis file, a WAV, a FLAC or an MP3, or its start is damaged"),
    }
}

fn format_name(start: &[u8]) -> Option<&'static str> {
    match start {
        [b'O', b'p', b'u', b's', b'H', b'e', b'a', b'd', ..] => Some("Opus"),
        [0x7f, b'F', b'L', b'A', b'C', ..] => Some("FLAC"),
        _ => None,
    }
}

/// Joins the pages of one stream into packets.
struct PacketCollector {
    serial: u32,
    next_sequence: u32,
    has_gaps: bool,
    reader: BasePacketReader,
    stream: OggStream,
}

impl PacketCollector {
    fn new(first: &VerifiedPage) -> Self {
        let (reader, stream) = (BasePacketReader::new(), OggStream::default());
        Self { serial: first.serial, next_sequence: first.sequence, has_gaps: false, reader, stream }
    }

    fn add(&mut self, page: VerifiedPage) {
        if page.serial != self.serial || self.stream.is_whole {
            return;
        }
        if page.sequence != self.next_sequence {
            self.note_gap();
        }
        self.next_sequence = page.sequence.wrapping_add(1);
        self.stream.is_whole = page.is_last;

        if page.has_segments && self.reader.push_page(page.checked).is_err() {
            self.note_gap();
        }
        let packets = std::iter::from_fn(|| self.reader.read_packet()).map(|packet| packet.data);
        self.stream.packets.extend(packets.filter(|packet| !packet.is_empty()));
        if page.granule != NO_GRANULE && self.stream.packets.len() > HEADER_PACKETS {
            self.stream.marks.push(GranuleMark { packets: self.stream.packets.len(), granule: page.granule });
        }
    }

    fn note_gap(&mut self) {
        self.has_gaps = true;
        self.reader.update_after_seek();
    }
}

/// A page whose checksum holds, with the fields that the `ogg` crate keeps to itself.
struct VerifiedPage<'a> {
    is_first: bool,
    is_last: bool,
    granule: i64,
    serial: u32,
    sequence: u32,
    has_segments: bool,
    body: &'a [u8],
    checked: OggPage,
}

/// The `ogg` crate's own search stops at the first damage, and at a tag of over 150 KiB.
fn pages(mut bytes: &[u8]) -> impl Iterator<Item = VerifiedPage<'_>> {
    let mut false_pages = 0;
    std::iter::from_fn(move || {
        while false_pages < MAX_FALSE_PAGES {
            let start = bytes.windows(CAPTURE_PATTERN.len()).position(|window| window == CAPTURE_PATTERN)?;
            if let Some((page, rest)) = split_page(&bytes[start..]) {
                bytes = rest;
                return Some(page);
            }
            bytes = &bytes[start + CAPTURE_PATTERN.len()..];
            false_pages += 1;
        }
        None
    })
}

fn split_page(bytes: &[u8]) -> Option<(VerifiedPage<'_>, &[u8])> {
    let (header, rest) = bytes.split_first_chunk::<PAGE_HEADER_BYTES>()?;
    let (mut parser, segment_count) = PageParser::new(*header).ok()?;
    let (segments, rest) = rest.split_at_checked(segment_count)?;
    let (body, rest) = rest.split_at_checked(parser.parse_segments(segments.to_vec()))?;
    let page = VerifiedPage {
        is_first: header[5] & FIRST_PAGE_FLAG != 0,
        is_last: header[5] & LAST_PAGE_FLAG != 0,
        granule: i64::from_le_bytes(*header[6..].first_chunk()?),
        serial: u32::from_le_bytes(*header[14..].first_chunk()?),
        sequence: u32::from_le_bytes(*header[18..].first_chunk()?),
        has_segments: segment_count > 0,
        body,
        checked: parser.parse_packet_data(body.to_vec()).ok()?,
    };
    Some((page, rest))
}
