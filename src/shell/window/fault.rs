//! Faults that are brought about on purpose, to see them survived.

use anyhow::Result;
use glam::UVec2;

use crate::engine::render::Onscreen;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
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

    pub(super) fn strike(self, screen: &mut Onscreen, window_size: &mut UVec2) -> Result<()> {
        match self.kind {
            FaultKind::LostSurface => screen.replace_surface()?,
            FaultKind::RefusedSurface => screen.spoil_surface(),
            FaultKind::EmptyWindow => *window_size = UVec2::ZERO,
            FaultKind::LostDevice => screen.renderer.gpu.destroy(),
            FaultKind::Panic => panic!("--fault asked for it"),
            FaultKind::ThreadPanic => drop(std::thread::spawn(|| panic!("--fault asked for it"))),
        }
        Ok(())
    }
}
