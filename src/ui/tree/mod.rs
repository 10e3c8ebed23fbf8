//! The tree that a screen describes. It is built anew for each frame and each input, in an arena that is reused, so it
//! is always a function of the screen's state and costs no allocation.

mod arrange;
mod builder;
mod layout;
mod node;
mod style;

pub(super) use arrange::{Arranged, arrange};
pub(super) use builder::Stimulus;
pub use builder::{Builder, Ui};
pub(super) use layout::LayoutCache;
pub(super) use node::Landmark;
pub use node::Node;
pub(super) use node::NodeContent;
pub use style::Align;
