//! One self-contained HTML page from a frame log, or from two.

mod charts;
mod page;
mod run;

pub use page::page;
pub use run::{LIMIT, Run};
