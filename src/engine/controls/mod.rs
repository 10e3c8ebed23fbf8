//! Maps keys and buttons to what they mean, and actions back to their labels. It knows no real device.

mod actions;
mod bindings;
mod input;
mod mapper;
mod numpad;
mod prompts;
#[cfg(test)]
mod tests;

pub use actions::{ActionGroup, BINDABLE_ACTIONS, BindableAction};
pub use bindings::{BindingRefusal, Bindings};
pub use input::{Brand, DeviceSignal, Edge, Hardware, InputName, Key, PhysicalInput, UserInput, WindowTool};
pub use mapper::{InputMode, Mapper};
pub use prompts::{Device, KeyCap, Prompts};
