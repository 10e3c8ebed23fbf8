//! The kinds of file that can be replaced: their endings, and how large each may be.

use crate::base::text::SizeLimit;
use crate::sim::level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Shader,
    Image,
    Sound,
    Font,
    Level,
    /// Messages that players read.
    Text,
    /// The theme, a game's own tables, and a mod's `mod.toml`.
    Data,
}

impl FileKind {
    const ALL: [Self; 6] = [Self::Shader, Self::Image, Self::Sound, Self::Font, Self::Text, Self::Data];

    /// The kind of the file called `name`, which is in lower case.
    pub fn of(name: &str) -> Option<Self> {
        let kind = Self::ALL.into_iter().find(|kind| kind.endings().contains(&ending(name)))?;
        Some(if kind == Self::Data && name.starts_with("levels/") { Self::Level } else { kind })
    }

    /// The kind's endings, in the order in which they win. The built-in files have the last, so that a file put beside
    /// a copy of one is used.
    pub const fn endings(self) -> &'static [&'static str] {
        match self {
            Self::Shader => &["glsl", "wgsl"],
            Self::Image => &["png", "apng", "webp", "gif", "jpg", "jpeg", "svgz", "svg"],
            Self::Sound => &["wav", "flac", "mp3", "oga", "ogg"],
            Self::Font => &["otf", "ttf"],
            Self::Text => &["ftl"],
            Self::Level | Self::Data => &["toml"],
        }
    }

    /// The names that a file of this kind can have.
    pub fn names(self, stem: &str) -> Vec<String> {
        self.endings().iter().map(|ending| format!("{stem}.{ending}")).collect()
    }

    pub const fn limit(self) -> SizeLimit {
        match self {
            Self::Shader => SizeLimit::kibibytes("a shader", 256),
            Self::Image => SizeLimit::mebibytes("an image file", 512),
            Self::Sound => SizeLimit::mebibytes("a sound file", 1024),
            Self::Font => SizeLimit::mebibytes("a font", 64),
            Self::Level => level::LIMIT,
            Self::Text => SizeLimit::mebibytes("a file of messages", 1),
            Self::Data => SizeLimit::mebibytes("a TOML file", 1),
        }
    }

    /// The kind's name, as `check` prints it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Shader => "shader",
            Self::Image => "image",
            Self::Sound => "sound",
            Self::Font => "font",
            Self::Level => "level",
            Self::Text => "text",
            Self::Data => "data",
        }
    }
}

/// `name` without its ending.
pub fn stem(name: &str) -> &str {
    name.rsplit_once('.').filter(|(_, ending)| !ending.contains('/')).map_or(name, |(stem, _)| stem)
}

fn ending(name: &str) -> &str {
    name[stem(name).len()..].trim_start_matches('.')
}
