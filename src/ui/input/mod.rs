//! How pointer and keys work the controls that a screen has laid out.

mod control;
mod focus;
mod navigation;

pub use control::{
    ControlId, ControlInfo, ControlSpec, ControlState, Gesture, Interaction, Outline, Reading, ReadingKind, Role,
};
pub use focus::{Focus, HOLD_SECONDS};
