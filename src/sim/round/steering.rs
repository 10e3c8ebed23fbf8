//! A pair of keys and a stick's axis, as a speed along one line.

use super::{Action, Axis, ChecksumHasher, Control, TURN_SPEED};

/// A held key reaches full speed after this many ticks.
const RAMP_TICKS: u32 = 42;

#[derive(Clone, Debug)]
pub struct Steering {
    /// The keys for backwards and forwards. `held` and `tapped` have the same order.
    keys: [Action; 2],
    held: [bool; 2],
    /// Keys pressed in this tick, which count even if they are already released.
    tapped: [bool; 2],
    held_ticks: u32,
    axis: Axis,
    tilt: i16,
    percent: i32,
}

impl Steering {
    pub fn new(keys: [Action; 2], axis: Axis) -> Self {
        Self { keys, held: [false; 2], tapped: [false; 2], held_ticks: 0, axis, tilt: 0, percent: 100 }
    }

    pub fn apply_control(&mut self, control: Control) {
        match control {
            Control::Action { action, down } if self.keys.contains(&action) => {
                let side = usize::from(action == self.keys[1]);
                self.held[side] = down;
                self.tapped[side] |= down;
            }
            Control::Axis { axis, value } if axis == self.axis => {
                self.tilt = value.clamp(-Axis::FULL_TILT, Axis::FULL_TILT);
            }
            Control::Command { name, value } if &name == TURN_SPEED => self.percent = value.clamp(10, 400),
            _ => {}
        }
    }

    pub fn is_active(&self) -> bool {
        self.held_ticks > 0 || self.tilt != 0
    }

    /// The speed in this tick, which for a held key rises from `slow` to `fast`.
    pub fn advance(&mut self, [slow, fast]: [f32; 2]) -> f32 {
        let [back, forth] = [0, 1].map(|side| f32::from(self.held[side] || self.tapped[side]));
        self.tapped = [false; 2];
        self.held_ticks = if back == forth { 0 } else { RAMP_TICKS.min(self.held_ticks + 1) };
        let by_keys = (forth - back) * (slow + (fast - slow) * (self.held_ticks as f32 / RAMP_TICKS as f32));
        let by_stick = f32::from(self.tilt) / f32::from(Axis::FULL_TILT) * fast;
        (by_keys + by_stick) * (self.percent as f32 / 100.0)
    }

    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.held[0]).whole(self.held[1]).whole(self.held_ticks).whole(self.tilt).whole(self.percent);
    }
}
