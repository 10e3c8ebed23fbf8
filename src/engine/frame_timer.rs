//! The phases of a frame, and the timer that divides its time among them.

use std::time::{Duration, Instant};

/// The phases of a frame, in the order in which they come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FramePhase {
    /// Sleeping for the frame cap, and in the window system's event loop.
    Wait,
    Input,
    Simulation,
    DrawList,
    Overlay,
    Upload,
    /// Encoding the passes, and handing them to the driver.
    Submit,
    /// Presenting, and waiting for the next picture to draw on.
    Present,
}

pub const PHASE_COUNT: usize = 8;

impl FramePhase {
    pub const ALL: [Self; PHASE_COUNT] = [
        Self::Wait,
        Self::Input,
        Self::Simulation,
        Self::DrawList,
        Self::Overlay,
        Self::Upload,
        Self::Submit,
        Self::Present,
    ];

    /// The phase's name in logs and JSON.
    pub fn key(self) -> &'static str {
        ["wait", "input", "simulation", "draw_list", "overlay", "upload", "submit", "present"][self as usize]
    }

    /// The phase's name in reports.
    pub fn label(self) -> &'static str {
        ["Wait", "Input", "Simulation", "Draw list", "Overlay", "Upload", "Submit", "Present"][self as usize]
    }

    /// The phase's colour, which is the same in the overlay and in reports.
    pub fn colour(self) -> u32 {
        [0x66708a, 0xf0e442, 0x2fc890, 0x56b4e9, 0xd9dce6, 0xe69f00, 0xf0703a, 0xcc79c7][self as usize]
    }
}

/// Times the phases of a frame. Each phase begins where the last ended, so no time is left out.
pub struct FrameTimer {
    last: Instant,
    spent: [Duration; PHASE_COUNT],
    /// A sleep to add when this phase next ends, for checking the measurements.
    pub stall: Option<(FramePhase, Duration)>,
}

impl Default for FrameTimer {
    fn default() -> Self {
        Self { last: Instant::now(), spent: Default::default(), stall: None }
    }
}

impl FrameTimer {
    pub fn end(&mut self, phase: FramePhase) {
        if let Some((_, length)) = self.stall.take_if(|(stalled, _)| *stalled == phase) {
            std::thread::sleep(length);
        }
        let now = Instant::now();
        self.spent[phase as usize] += now - std::mem::replace(&mut self.last, now);
    }

    /// Ends the frame, and gives the time of each phase.
    pub fn take(&mut self) -> [Duration; PHASE_COUNT] {
        std::mem::take(&mut self.spent)
    }

    /// Starts timing afresh, so that the time before now belongs to no frame.
    pub fn restart(&mut self) {
        *self = Self { stall: self.stall, ..Self::default() };
    }
}
