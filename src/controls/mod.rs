//! From a keyboard's or a pad's switches to what they mean, and back to how they are labelled. It knows no real device.

mod bindings;
mod deeds;
mod input;
mod mapper;
mod numpad;
mod prompts;
#[cfg(test)]
mod tests;

pub use bindings::{Bindings, Refusal};
pub use deeds::{DEEDS, Deed, GROUPS};
pub use input::{Brand, Edge, Hardware, Key, Name, Signal, Switch, Tool, UserInput};
pub use mapper::{Mapper, Mode};
pub use prompts::{Cap, Device, Prompts};
