//! The replay theatre: lists of recent, best and kept replays, and the viewer that they open in.

mod archive;
mod bar;
mod index;
mod list;
mod list_row;
mod listing;
mod viewer;

pub use archive::{add_recent, best_replay, is_meant_as_replay, open, way_to, way_to_watch};
pub use list::ReplayList;
pub use viewer::{NAME as VIEWER, Viewer};

use crate::sim::round::TICKS_PER_SECOND;
use crate::ui::Builder;

/// Such as `1:05`.
fn minutes_and_seconds<'a>(ui: &Builder<'a>, ticks: u32) -> &'a str {
    let seconds = ticks / TICKS_PER_SECOND;
    ui.clock(seconds)
}
