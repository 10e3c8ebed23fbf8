//! How the player holds the magnet.

use glam::Vec2;

use crate::sim::round::{Action, ChecksumHasher, Control, Phase};

/// A pointer or finger holds the magnet while it is down, and blasts as it comes up. Swap holds it and never blasts.
#[derive(Clone, Debug, Default)]
pub struct MagnetGrip {
    finger: Option<u8>,
    is_swap_down: bool,
}

impl MagnetGrip {
    /// Gives the place of the blast that `control` asks for. `click` is the place that it would give without a magnet,
    /// and `can_herd` says whether a press may take hold of one.
    pub fn apply_control(&mut self, control: Control, click: Option<Vec2>, can_herd: bool) -> Option<Vec2> {
        match control {
            Control::Action { action: Action::Swap, down } => self.is_swap_down = down,
            Control::Pointer { finger, phase: Phase::Down, .. } if can_herd => _ = self.finger.get_or_insert(finger),
            Control::Pointer { finger, phase: phase @ (Phase::Up | Phase::Cancel), at }
                if self.finger == Some(finger) =>
            {
                self.finger = None;
                return (phase == Phase::Up).then(|| at.position());
            }
            _ => return click,
        }
        None
    }

    pub fn is_held(&self) -> bool {
        self.finger.is_some() || self.is_swap_down
    }

    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.finger.map_or(-1, i16::from)).whole(self.is_swap_down);
    }
}
