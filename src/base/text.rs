//! Text files as people's editors save them.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

use crate::base::{Problem, ProblemKind};

/// The most that a file of some kind may hold.
#[derive(Clone, Copy)]
pub struct SizeLimit {
    kind: &'static str,
    bytes: u64,
}

impl SizeLimit {
    pub const fn kibibytes(kind: &'static str, count: u64) -> Self {
        Self { kind, bytes: count << 10 }
    }

    pub const fn mebibytes(kind: &'static str, count: u64) -> Self {
        Self { kind, bytes: count << 20 }
    }

    pub fn check(self, length: u64) -> Result<(), Problem> {
        if length <= self.bytes {
            return Ok(());
        }
        let (shift, unit) = [(10, "KiB"), (20, "MiB"), (30, "GiB")][(self.bytes.ilog2() / 10 - 1) as usize];
        Err(Problem::new(format!("{} may be at most {} {unit}", self.kind, self.bytes >> shift)))
    }

    /// Spends no more memory than the limit, and none on a file that is known to be over it.
    pub fn read_bytes(self, path: &Path) -> Result<Vec<u8>, Problem> {
        let read = || {
            let (file, mut bytes) = (File::open(path).map_err(Problem::unreadable)?, Vec::new());
            self.check(file.metadata().map_err(Problem::unreadable)?.len())?;
            file.take(self.bytes + 1).read_to_end(&mut bytes).map_err(Problem::unreadable)?;
            self.check(bytes.len() as u64).map(|()| bytes)
        };
        tracing::debug!(path = %path.display(), "reading {}", self.kind);
        read().map_err(|problem| problem.in_file(path.display()))
    }

    pub fn read(self, path: &Path) -> Result<String, Problem> {
        Ok(decode(&self.read_bytes(path)?))
    }
}

/// The encoding of a file that has no byte-order mark.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The detector is slow, and the plain lines of a long log would tell it nothing.
    for line in bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii()) {
        detector.feed(line, false);
    }
    detector.feed(&[], true);
    // The detector takes its region as a web domain.
    match (bytes, detector.guess(Some(b"fr"), Utf8Detection::Allow)) {
        // It does not know UTF-16, whose first character has a zero byte.
        ([0, ..], _) => UTF_16BE,
        ([_, 0, ..], _) => UTF_16LE,
        // It would take a few Western marks, such as two ellipses, for a word in some other code page.
        (_, guess) if guess != UTF_8 && guess != WINDOWS_1251 => WINDOWS_1252,
        (_, guess) => guess,
    }
}

/// UTF-8, UTF-16, Windows-1252 or Windows-1251, with any line ends, as clean text with the same line numbers.
pub fn decode(bytes: &[u8]) -> String {
    with_plain_spaces(&decode_with_own_spaces(bytes))
}

/// Text that was pasted from a page, or typed through an input method, has other spaces that look the same.
pub fn with_plain_spaces(text: &str) -> String {
    text.replace(['\u{a0}', '\u{202f}', '\u{3000}'], " ")
}

/// As [`decode`], for prose in which a no-break space is meant.
pub fn decode_with_own_spaces(bytes: &[u8]) -> String {
    let (text, ..) = unmarked_encoding(bytes).decode(bytes);
    // 0x1a is the end-of-file mark of old Windows tools.
    let text = text.trim_end_matches(['\0', '\x1a']).replace("\r\r\n", "\n").replace("\r\n", "\n");
    text.replace(['\u{feff}', '\u{200b}'], "").replace('\r', "\n")
}

pub fn from_toml<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, Problem> {
    toml::from_str(text).map_err(|error| toml_problem(text, &error))
}

pub fn toml_problem(text: &str, error: &toml::de::Error) -> Problem {
    let line = error.span().map(|span| line_at(text, span.start));
    let written = line.and_then(|line| text.lines().nth(line - 1)).unwrap_or_default();
    let message = if written.contains(['“', '”', '„', '‘', '’']) {
        "curly quotes do not work here; use straight ones (\")"
    } else {
        error.message().trim()
    };
    Problem { line, column: error.span().map(|span| column_at(text, span.start)), ..Problem::new(message) }
}

pub fn json_problem(error: &serde_json::Error) -> Problem {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    Problem::at(error.line().max(1), if error.is_eof() { "the file is cut short" } else { cause })
}

/// Reads a stored TOML file, unless its `format` is above `newest`.
pub fn from_versioned_toml<T: serde::de::DeserializeOwned>(text: &str, newest: i64) -> Result<T, Problem> {
    #[derive(serde::Deserialize)]
    struct FormatHeader {
        format: i64,
    }
    let FormatHeader { format } = from_toml(text)?;
    if format > newest {
        let message = format!("it has format {format}, from a newer Popcade; this one reads {newest}");
        return Err(Problem::new(message).of_kind(ProblemKind::TooNew));
    }
    from_toml(text)
}

/// The line, from 1, that holds byte `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// The column, from 1 and in characters, of byte `offset`.
pub fn column_at(text: &str, offset: usize) -> usize {
    1 + text.get(..offset).unwrap_or(text).chars().rev().take_while(|&c| c != '\n').count()
}

/// The end of a message about an unknown `word`: the known one that was probably meant, or else all of them.
pub fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<_> = known.into_iter().collect();
    let word: String = word.to_lowercase().chars().take(64).collect();
    let likeness = |candidate: &str| strsim::jaro_winkler(&word, &candidate.to_lowercase());
    match known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) if likeness(nearest) > 0.75 => format!("did you mean `{nearest}`?"),
        _ => format!("the choices are {}", known.join(", ")),
    }
}

/// Whether `path` has this ending and is not hidden, as editors' backups and macOS's metadata files are.
pub fn is_file_of_kind(path: &Path, ending: &str) -> bool {
    let is_hidden = path.file_name().is_some_and(|file| file.as_encoded_bytes().starts_with(b"."));
    !is_hidden && path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

/// A path that someone has written in a mod's file, spelled as the mod's files are known on every system.
pub fn written_path(path: &str) -> String {
    fold_path(path.replace('\\', "/").trim().trim_start_matches("./"))
}

/// Equal for paths that differ only in letter case or in how their accents are stored.
pub fn fold_path(path: &str) -> String {
    path.to_lowercase().nfc().collect()
}

/// Tells the user something on standard error.
pub fn say(message: impl std::fmt::Display) {
    tracing::info!("{message}");
}

/// The date and time in UTC. A time outside the calendar, as in an edited file, counts as 1970.
pub fn utc(unix_seconds: i64) -> jiff::civil::DateTime {
    jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::from_second(unix_seconds).unwrap_or_default())
}

/// Whether it is in one of the blocks that Unicode keeps for scripts such as Hebrew and Arabic.
pub fn is_right_to_left(character: char) -> bool {
    matches!(u32::from(character), 0x590..=0x8ff | 0xfb1d..=0xfdff | 0xfe70..=0xfefc | 0x10800..=0x10fff | 0x1e800..=0x1efff)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    const CLEAN: &str = "name = \"Café\"\nb = 2\n";

    fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(to_bytes).collect()
    }

    #[test]
    fn every_way_of_saving_reads_like_the_clean_file() {
        let marked = format!("\u{feff}{CLEAN}");
        for saved in [
            marked.clone().into_bytes(),
            CLEAN.replace('\n', "\r\n").into_bytes(),
            CLEAN.replace('\n', "\r").into_bytes(),
            CLEAN.replace(' ', "\u{a0}").into_bytes(),
            WINDOWS_1252.encode(CLEAN).0.into_owned(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(CLEAN, u16::to_le_bytes),
            utf16(CLEAN, u16::to_be_bytes),
        ] {
            assert_eq!(decode(&saved), CLEAN, "{saved:?}");
        }
    }

    #[test]
    fn a_few_letters_of_windows_1252_are_not_taken_for_another_script() {
        let letters = WINDOWS_1252.decode(&Vec::from_iter((0x80..=0xff).filter(|&byte| byte != 0xa0))).0.into_owned();
        // A word of nothing but `ê` has the bytes of a likelier Russian one.
        let counts = |letter| (1..=if letter == 'ê' { 1 } else { 3 }).map(move |count| (letter, count));
        for (letter, count) in letters.chars().flat_map(counts) {
            let text = format!("name = \"{}\"\n", letter.to_string().repeat(count));
            assert_eq!(decode(&WINDOWS_1252.encode(&text).0), text);
        }
    }

    #[test]
    fn a_russian_word_in_windows_1251_is_read_as_one() {
        let text = "name = \"Привет\"\n# мой уровень\n";
        assert_eq!(decode(&WINDOWS_1251.encode(text).0), text);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn any_script_reads_the_same_in_utf_8_and_utf_16_with_a_mark_or_without(name in "[a-zà-ÿА-я一-龥😀]{0,40}") {
            let text = format!("name = \"{name}\"\n");
            for saved in [text.clone(), format!("\u{feff}{text}")] {
                for bytes in [utf16(&saved, u16::to_le_bytes), utf16(&saved, u16::to_be_bytes), saved.into_bytes()] {
                    prop_assert_eq!(&decode(&bytes), &text);
                }
            }
        }
    }

    #[test]
    fn a_near_miss_gets_the_word_and_a_far_one_the_list() {
        assert_eq!(suggestion("secnods", ["shots", "seconds"]), "did you mean `seconds`?");
        assert_eq!(suggestion("zzz", ["shots", "seconds"]), "the choices are shots, seconds");
    }
}
