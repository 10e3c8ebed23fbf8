//! The replay theatre: lists of recent, best and kept replays, and the viewer that they open in.

mod archive;
mod bar;
mod index;
mod list;
mod viewer;

pub use archive::{add_recent, best_replay, is_meant_as_replay, open, way_to};
pub use list::ReplayList;
pub use viewer::{NAME as VIEWER, Viewer};

use std::fmt::Display;

use crate::sim::round::TICKS_PER_SECOND;
use crate::ui::short_text;

/// Minutes and seconds.
fn clock(ticks: u32) -> impl Display {
    let seconds = ticks / TICKS_PER_SECOND;
    short_text(format_args!("{}:{:02}", seconds / 60, seconds % 60))
}
