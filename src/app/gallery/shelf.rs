//! Where the gallery's tiles lie.

use glam::{Vec2, vec2};

use crate::base::Rect;
use crate::ui::Viewport;

const GAP: f32 = 16.0;
/// Room round the tiles for a focus ring.
const PADDING: f32 = 10.0;
/// A tile is a thumbnail, and this much below it.
pub const CAPTION_HEIGHT: f32 = 74.0;

pub struct TileLayout {
    pub header: Rect,
    /// What the tiles scroll behind.
    pub window: Rect,
    pub scrollbar: Rect,
    pub footer: Rect,
    pub pitch: Vec2,
    pub max_scroll: f32,
    columns: usize,
    count: usize,
}

impl TileLayout {
    pub fn new(view: &Viewport, count: usize) -> Self {
        let (columns, width): (usize, f32) = view.pick((5, 1080.0), (2, 496.0));
        let mut area = Rect::around(view.area.centre(), vec2(width, view.area.size.y - 28.0));
        let header = area.cut_top(56.0, 4.0);
        let footer = Rect::around(area.cut_bottom(28.0, 6.0).centre(), vec2(480.0, 28.0));
        let window = Rect::around(area.centre(), area.size + vec2(2.0 * PADDING, 0.0));
        let tile_width = (width + GAP) / columns as f32 - GAP;
        let pitch = vec2(tile_width, tile_width * 0.84 + CAPTION_HEIGHT) + GAP;
        let height = count.div_ceil(columns) as f32 * pitch.y - GAP + 2.0 * PADDING;
        let scrollbar = Rect::xywh(area.max().x + 2.0, area.min.y + 16.0, 20.0, area.size.y - 32.0);
        Self { header, window, scrollbar, footer, pitch, max_scroll: (height - window.size.y).max(0.0), columns, count }
    }

    /// The tiles in view and a row to either side, for the focus to move to.
    pub fn tiles_near_view(&self, scroll: f32) -> impl Iterator<Item = (usize, Rect)> + Clone {
        let first_row = ((scroll / self.pitch.y) as usize).saturating_sub(1);
        let last_row = ((scroll + self.window.size.y) / self.pitch.y) as usize + 1;
        (first_row * self.columns..self.count.min((last_row + 1) * self.columns)).map(move |index| {
            let place = vec2((index % self.columns) as f32, (index / self.columns) as f32);
            (index, Rect::new(self.window.min + PADDING + place * self.pitch - vec2(0.0, scroll), self.pitch - GAP))
        })
    }

    pub fn tiles_a_page(&self) -> usize {
        self.columns * ((self.window.size.y / self.pitch.y) as usize).max(1)
    }

    /// The scroll nearest to `scroll` at which all of tile `index` is in view.
    pub fn scroll_to_show(&self, index: usize, scroll: f32) -> f32 {
        let top = (index / self.columns) as f32 * self.pitch.y;
        scroll.max(top + self.pitch.y - GAP + 2.0 * PADDING - self.window.size.y).min(top)
    }
}
