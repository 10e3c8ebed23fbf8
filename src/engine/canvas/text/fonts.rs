//! Shaping. A string is shaped once, in ems, and then serves at every size.

use std::hash::BuildHasher;
use std::sync::Arc;

use cosmic_text::{Align, Attrs, Buffer, CacheKey, CacheKeyFlags, Family, FontSystem, Metrics, Shaping, SwashCache};
use cosmic_text::{Weight, Wrap, fontdb};
use foldhash::{HashMap, HashMapExt};
use glam::{Vec2, vec2};

use super::east_asian::{self, HanForms};
use super::field::{self, EM_TEXELS};
use crate::base::Problem;
use crate::engine::canvas::Atlas;
use crate::engine::canvas::atlas::{AtlasEntry, AtlasKey};
use crate::engine::content::{Bytes, Content, FileKind};

pub const LINE_HEIGHT: f32 = 1.35;
const MAX_CACHED_STRINGS: usize = 4096;
/// The characters that counters are made of.
const NUMERALS: &str = "0123456789+:";

#[derive(Clone, Copy)]
pub struct Glyph {
    pub key: CacheKey,
    /// The glyph's position from the start of the first baseline, in ems.
    pub at: Vec2,
    #[cfg(test)]
    pub advance: f32,
}

#[derive(Default)]
pub struct ShapedText {
    pub glyphs: Vec<Glyph>,
    pub width: f32,
    pub lines: usize,
}

/// How a paragraph breaks into lines.
#[derive(Clone, Copy, Hash)]
pub struct Wrapping {
    pub quarter_ems: u32,
    pub centred: bool,
}

/// A font file. Of several faces in it, the first is used.
pub struct Font {
    family: String,
    weight: Weight,
    style: (fontdb::Style, fontdb::Stretch),
    database: fontdb::Database,
}

impl Font {
    pub fn read(bytes: Bytes) -> Result<Self, Problem> {
        let mut database = fontdb::Database::new();
        database.load_font_source(fontdb::Source::Binary(Arc::new(bytes)));
        let face = database.faces().next().ok_or_else(|| Problem::new("this is not a TrueType or OpenType font"))?;
        let family = face.families.first().map(|(name, _)| name.clone()).unwrap_or_default();
        Ok(Self { family, weight: face.weight, style: (face.style, face.stretch), database })
    }
}

/// The system's fonts, for scripts that the built-in ones lack.
pub struct FallbackFonts(fontdb::Database);

impl FallbackFonts {
    /// Loads the system's fonts. That takes up to a second, so it belongs in the background.
    pub fn scan(mut self) -> Self {
        self.0.load_system_fonts();
        self
    }
}

#[derive(PartialEq)]
enum FallbackState {
    Unneeded,
    Wanted,
    Requested,
}

pub struct Fonts {
    system: FontSystem,
    outlines: SwashCache,
    family: String,
    weight: Weight,
    style: (fontdb::Style, fontdb::Stretch),
    pub(in crate::engine::canvas) han_forms: HanForms,
    /// Shaped strings by a hash of text and wrapping, so that a look-up needs no owned key.
    shaped: HashMap<u64, ShapedText>,
    fallback: FallbackState,
    pub(super) formatted: String,
    pub(super) line: ShapedText,
}

impl Fonts {
    pub fn new(content: &Content) -> Self {
        let names = FileKind::Font.names("assets/font");
        let load =
            |content: &Content| content.load(&names, |_, bytes| Font::read(bytes)).expect("the built-in font loads");
        let Font { family, weight, style, mut database } = load(content);
        // The built-in font has the letters that a mod's font lacks.
        for face in load(&Content::built_in()).database.faces() {
            database.push_face_info(face.clone());
        }
        east_asian::load_into(&mut database);
        Self {
            system: font_system(database, HanForms::default()),
            han_forms: HanForms::default(),
            outlines: SwashCache::new(),
            family,
            weight,
            style,
            shaped: HashMap::with_capacity(256),
            fallback: FallbackState::Unneeded,
            formatted: String::with_capacity(256),
            line: ShapedText { glyphs: Vec::with_capacity(256), ..ShapedText::default() },
        }
    }

    /// Readies what a counter may show, so that a changing score does no new work in the middle of play.
    pub fn preload_numerals(&mut self, atlas: &mut Atlas) {
        let key = |fonts: &mut Self, index| fonts.shape(&NUMERALS[index..=index], None).glyphs.first().map(|g| g.key);
        if key(self, NUMERALS.len() - 1).is_some_and(|last| atlas.contains(AtlasKey::Glyph(last))) {
            return;
        }
        for index in 0..NUMERALS.len() {
            key(self, index).and_then(|key| self.picture(key, atlas));
        }
    }

    pub fn picture(&mut self, key: CacheKey, atlas: &mut Atlas) -> Option<AtlasEntry> {
        atlas.entry(AtlasKey::Glyph(key), || {
            field::rasterise(&self.outlines.get_outline_commands_uncached(&mut self.system, key)?)
        })
    }

    pub fn shape(&mut self, text: &str, wrapping: Option<Wrapping>) -> &ShapedText {
        let key = self.shaped.hasher().hash_one((text, wrapping, self.han_forms));
        if !self.shaped.contains_key(&key) {
            if self.shaped.len() == MAX_CACHED_STRINGS {
                self.shaped.clear();
            }
            let shaped = self.shape_anew(text, wrapping);
            self.shaped.insert(key, shaped);
        }
        &self.shaped[&key]
    }

    /// The fonts to scan. They are given out once, after the first character that no loaded font has.
    pub fn request_fallback(&mut self) -> Option<FallbackFonts> {
        (self.fallback == FallbackState::Wanted).then(|| {
            self.fallback = FallbackState::Requested;
            // Starting from a copy keeps the fonts' numbers, and so the glyphs in the atlas, valid.
            FallbackFonts(self.system.db().clone())
        })
    }

    pub fn adopt(&mut self, fonts: FallbackFonts) {
        self.system = font_system(fonts.0, self.han_forms);
        self.shaped.clear();
    }

    /// Says whether that is a change.
    pub fn use_han_forms(&mut self, forms: HanForms) -> bool {
        let is_new = std::mem::replace(&mut self.han_forms, forms) != forms;
        if is_new {
            self.system = font_system(self.system.db().clone(), forms);
        }
        is_new
    }

    fn shape_anew(&mut self, text: &str, wrapping: Option<Wrapping>) -> ShapedText {
        let mut buffer = Buffer::new_empty(Metrics::relative(EM_TEXELS, LINE_HEIGHT));
        buffer.set_wrap(Wrap::WordOrGlyph);
        buffer.set_size(wrapping.map(|wrapping| wrapping.quarter_ems as f32 / 4.0 * EM_TEXELS), None);
        let attributes = Attrs::new().family(Family::Name(&self.family)).weight(self.weight);
        let attributes = attributes.style(self.style.0).stretch(self.style.1);
        let align = if wrapping.is_some_and(|wrapping| wrapping.centred) { Align::Center } else { Align::Left };
        // Messages quote with backticks, which the built-in font would put on the next letter as accents.
        let mut quotes = ['‘', '’'].into_iter().cycle();
        let text: String = text.chars().filter_map(|c| if c == '`' { quotes.next() } else { Some(c) }).collect();
        let text = if wrapping.is_some() { east_asian::keep_korean_words_whole(&text) } else { text };
        buffer.set_text(&text, &attributes, Shaping::Advanced, Some(align));
        buffer.shape_until_scroll(&mut self.system, false);

        let mut shaped = ShapedText::default();
        for run in buffer.layout_runs() {
            for glyph in run.glyphs {
                if glyph.glyph_id == 0 && self.fallback == FallbackState::Unneeded {
                    self.fallback = FallbackState::Wanted;
                }
                let flags = CacheKeyFlags::DISABLE_HINTING;
                let (key, ..) =
                    CacheKey::new(glyph.font_id, glyph.glyph_id, EM_TEXELS, (0.0, 0.0), glyph.font_weight, flags);
                let baseline = vec2(0.0, shaped.lines as f32 * LINE_HEIGHT);
                let at = baseline + vec2(glyph.x, glyph.y) / EM_TEXELS + vec2(glyph.x_offset, -glyph.y_offset);
                shaped.glyphs.push(Glyph {
                    key,
                    at,
                    #[cfg(test)]
                    advance: glyph.w / EM_TEXELS,
                });
                shaped.width = shaped.width.max((glyph.x + glyph.w) / EM_TEXELS);
            }
            shaped.lines += 1;
        }
        shaped
    }
}

fn font_system(database: fontdb::Database, forms: HanForms) -> FontSystem {
    FontSystem::new_with_locale_and_db_and_fallback("en".into(), database, forms.fallback())
}
