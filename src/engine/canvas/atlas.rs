//! One texture's worth of sprites and glyphs. It keeps no pixels: only places, and what the renderer has yet to upload.

use std::sync::{Mutex, PoisonError};
use std::thread;

use cosmic_text::CacheKey;
use etagere::AtlasAllocator;
use foldhash::{HashMap, HashMapExt};
use glam::{UVec2, Vec2, uvec2};

use super::Fit;
use crate::base::Rect;

/// The texture side that every adapter supports.
const LEAST_SIDE: u32 = 2048;
/// The atlas's first side, which fits several whole backgrounds, so that a round seldom has to paint its pictures
/// again.
const USUAL_SIDE: u32 = 4096;
/// A clear border, so that filtering never picks up a neighbour.
const BORDER: u32 = 1;
/// Painting more than this at once is worth a second thread, as for a screen's first frame.
const PIXELS_TO_SHARE: u32 = 1 << 18;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum AtlasKey {
    Sprite { name: &'static str, version: u32, frame: u32, width: u32, fit: Fit },
    Glyph(CacheKey),
}

/// Gives premultiplied RGBA. It is called only for an upload, so a frame that no renderer sees paints nothing.
pub(super) type RasterSource = Box<dyn FnOnce() -> Vec<u8> + Send>;

pub(super) struct Raster {
    pub size: UVec2,
    pub paint: RasterSource,
    /// Where its top left corner lies from the point that it is drawn at.
    pub offset: Vec2,
}

#[derive(Clone, Copy)]
pub(super) struct AtlasEntry {
    pub texels: Rect,
    pub offset: Vec2,
}

pub struct Upload {
    pub origin: UVec2,
    pub size: UVec2,
    pub pixels: Vec<u8>,
}

impl Upload {
    fn of(origin: UVec2, raster: Raster) -> Self {
        let size = raster.size + 2 * BORDER;
        let mut pixels = vec![0; 4 * size.element_product() as usize];
        let rows = pixels.chunks_exact_mut(4 * size.x as usize).skip(BORDER as usize);
        for (row, source) in rows.zip((raster.paint)().chunks_exact(4 * raster.size.x as usize)) {
            row[4 * BORDER as usize..][..source.len()].copy_from_slice(source);
        }
        Self { origin, size, pixels }
    }
}

pub struct Atlas {
    size: UVec2,
    max_side: u32,
    allocator: AtlasAllocator,
    /// An entry is none for what has no picture, such as a space.
    entries: HashMap<AtlasKey, Option<AtlasEntry>>,
    /// The pictures to upload, each with the corner of its border.
    uploads: Vec<(UVec2, Raster)>,
    overflowed: bool,
    /// The atlas has been emptied since the renderer last looked, so old places hold other pictures.
    pub is_new: bool,
}

impl Default for Atlas {
    fn default() -> Self {
        Self::empty(UVec2::splat(USUAL_SIDE), 2 * USUAL_SIDE)
    }
}

impl Atlas {
    fn empty(size: UVec2, max_side: u32) -> Self {
        let allocator = AtlasAllocator::new(etagere::size2(size.x as i32, size.y as i32));
        Self {
            size,
            max_side,
            allocator,
            entries: HashMap::with_capacity(512),
            uploads: Vec::new(),
            overflowed: false,
            is_new: true,
        }
    }

    /// Forgets everything, for a new renderer whose textures may be up to `max_side` wide.
    pub fn restart(&mut self, max_side: u32) {
        let max_side = max_side.clamp(LEAST_SIDE, 2 * USUAL_SIDE);
        *self = Self::empty(UVec2::splat(max_side.min(USUAL_SIDE)), max_side);
    }

    pub fn size(&self) -> UVec2 {
        self.size
    }

    pub fn take_uploads(&mut self) -> impl Iterator<Item = Upload> + use<> {
        let is_large =
            self.uploads.iter().map(|(_, raster)| raster.size.element_product()).sum::<u32>() > PIXELS_TO_SHARE;
        // The largest are taken first, from the end, so that both threads finish together.
        self.uploads.sort_unstable_by_key(|(_, raster)| raster.size.element_product());
        let waiting = Mutex::new(&mut self.uploads);
        let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).pop();
        let paint = || Vec::from_iter(std::iter::from_fn(next).map(|(origin, raster)| Upload::of(origin, raster)));
        let (own, helpers) = if is_large {
            thread::scope(|scope| {
                let helper = thread::Builder::new().name("painter".into()).spawn_scoped(scope, paint);
                (paint(), helper.ok().and_then(|helper| helper.join().ok()).unwrap_or_default())
            })
        } else {
            (paint(), Vec::new())
        };
        own.into_iter().chain(helpers)
    }

    /// The longest side that a sprite is drawn at, which leaves space for others.
    pub(super) fn max_sprite_side(&self) -> u32 {
        self.max_side.min(USUAL_SIDE) - 64
    }

    pub(super) fn contains(&self, key: AtlasKey) -> bool {
        self.entries.contains_key(&key)
    }

    pub(super) fn get(&self, key: AtlasKey) -> Option<AtlasEntry> {
        *self.entries.get(&key)?
    }

    /// Forgets every glyph. Their space comes back when the atlas is next emptied.
    pub(super) fn forget_glyphs(&mut self) {
        self.entries.retain(|key, _| !matches!(key, AtlasKey::Glyph(_)));
    }

    pub(super) fn entry(&mut self, key: AtlasKey, draw: impl FnOnce() -> Option<Raster>) -> Option<AtlasEntry> {
        if let Some(&entry) = self.entries.get(&key) {
            return entry;
        }
        let entry = draw().and_then(|raster| self.insert(raster));
        self.entries.insert(key, entry);
        entry
    }

    /// Empties the atlas if something did not fit, and says whether the frame is worth drawing again. If a single
    /// frame has filled it, it also doubles one of its sides.
    pub(super) fn clear_if_full(&mut self, began_empty: bool) -> bool {
        let larger = self.size * if self.size.y > self.size.x { uvec2(2, 1) } else { uvec2(1, 2) };
        if !std::mem::take(&mut self.overflowed) || (began_empty && larger.max_element() > self.max_side) {
            return false;
        }
        *self = Self::empty(if began_empty { larger } else { self.size }, self.max_side);
        true
    }

    fn insert(&mut self, raster: Raster) -> Option<AtlasEntry> {
        let size = raster.size + 2 * BORDER;
        let place = self.allocator.allocate(etagere::size2(size.x as i32, size.y as i32));
        self.overflowed |= place.is_none();
        let corner = place?.rectangle.min;
        let origin = uvec2(corner.x as u32, corner.y as u32);
        let entry =
            AtlasEntry { texels: Rect::new((origin + BORDER).as_vec2(), raster.size.as_vec2()), offset: raster.offset };
        self.uploads.push((origin, raster));
        Some(entry)
    }
}
