//! Faults that are brought about on purpose, to see them survived.

use anyhow::Result;
use glam::UVec2;

use crate::engine::render::Onscreen;

#[derive(Clone, Copy, Debug)]
pub enum FaultKind {
    LostSurface,
    RefusedSurface,
    LostDevice,
    /// The window has no area, as when Windows minimises it.
    EmptyWindow,
    Panic,
    ThreadPanic,
}

#[derive(Clone, Copy, Debug)]
pub struct Fault {
    pub kind: FaultKind,
    /// The ticks of play until the fault comes.
    pub ticks: u32,
}

impl Fault {
    /// Counts off `ticks`, and says whether the fault is still to come.
    pub(super) fn wait(&mut self, ticks: u32) -> bool {
        self.ticks = self.ticks.saturating_sub(ticks);
        self.ticks > 0
    }

    pub(super) fn trigger(self, onscreen: &mut Onscreen, window_size: &mut UVec2) -> Result<()> {
        match self.kind {
            FaultKind::LostSurface => onscreen.replace_surface()?,
            FaultKind::RefusedSurface => onscreen.break_surface(),
            FaultKind::EmptyWindow => *window_size = UVec2::ZERO,
            FaultKind::LostDevice => onscreen.renderer.gpu.destroy(),
            FaultKind::Panic => panic!("--fault asked for it"),
            FaultKind::ThreadPanic => drop(std::thread::spawn(|| panic!("--fault asked for it"))),
        }
        Ok(())
    }
}
