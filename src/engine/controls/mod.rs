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
pub use input::AssistedAction;
pub use input::{DeviceSignal, Hardware, InputName, Key, KeyEdge, PadBrand, PhysicalInput, UserInput, WindowTool};
pub use mapper::{InputMapper, InputMode};
pub use prompts::{InputDevice, KeyCap, Prompts};
