//! A tenth of a second of one field: its inputs, packed small, and the checksum that they lead to.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::games::matches::COMMANDS;
use crate::sim::round::{Action, Axis, Checksum, Control, FINGERS, FieldPoint, Phase, TURN_SPEED, TimedInput};

pub const BATCH_TICKS: u32 = 12;
pub const MAX_BATCH_INPUTS: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InputBatch {
    pub first_tick: u32,
    pub ticks: u8,
    /// The low half of the field's checksum after the last tick.
    #[serde(with = "postcard::fixint::le")]
    pub checksum: u32,
    /// Each with its tick, counted from the first.
    inputs: Vec<(u8, PackedControl)>,
}

/// Phases, actions, axes and commands are their places in the lists of all. A point is the step from the batch's last.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum PackedControl {
    MouseMove([i32; 2]),
    Pointer { finger: u8, phase: u8, step: [i32; 2] },
    Action { action: u8, down: bool },
    Axis { axis: u8, value: i16 },
    Command { name: u8, value: i32 },
}

impl InputBatch {
    pub fn pack(ticks: std::ops::Range<u32>, inputs: &[TimedInput], checksum: Checksum) -> Self {
        let mut last = FieldPoint::default();
        let pack = |&TimedInput { tick, input }: &TimedInput| {
            let control = match input.control {
                Control::Pointer { finger, phase, at } => {
                    let step = [at.x.wrapping_sub(last.x), at.y.wrapping_sub(last.y)];
                    last = at;
                    match (finger, phase) {
                        (0, Phase::Move) => PackedControl::MouseMove(step),
                        _ => PackedControl::Pointer { finger, phase: phase as u8, step },
                    }
                }
                Control::Action { action, down } => PackedControl::Action { action: action as u8, down },
                Control::Axis { axis, value } => PackedControl::Axis { axis: axis as u8, value },
                Control::Command { name, value } => {
                    let place = COMMANDS.iter().position(|known| *known == name.as_str());
                    PackedControl::Command { name: place.expect("a match sends only its own commands") as u8, value }
                }
            };
            ((tick - ticks.start) as u8, control)
        };
        let inputs = inputs.iter().map(pack).collect();
        Self { first_tick: ticks.start, ticks: ticks.len() as u8, checksum: checksum.0 as u32, inputs }
    }

    /// The tick after its last.
    pub fn end(&self) -> u32 {
        self.first_tick.saturating_add(self.ticks.into())
    }

    /// Gives none if the batch holds anything that the program never sends.
    pub fn unpack(&self) -> Option<ArrayVec<TimedInput, MAX_BATCH_INPUTS>> {
        let is_in_order =
            self.inputs.is_sorted_by_key(|&(tick, _)| tick) && self.inputs.iter().all(|&(tick, _)| tick < self.ticks);
        if !is_in_order || !(1..=BATCH_TICKS).contains(&self.ticks.into()) || self.inputs.len() > MAX_BATCH_INPUTS {
            return None;
        }
        let mut at = FieldPoint::default();
        let mut pointer = |finger, phase, [x, y]: [i32; 2]| {
            at = FieldPoint { x: at.x.wrapping_add(x), y: at.y.wrapping_add(y) };
            (finger < FINGERS).then_some(Control::Pointer { finger, phase, at })
        };
        let unpack = |&(tick, packed): &(u8, PackedControl)| {
            let control = match packed {
                PackedControl::MouseMove(step) => pointer(0, Phase::Move, step)?,
                PackedControl::Pointer { finger, phase, step } => {
                    pointer(finger, *Phase::ALL.get(usize::from(phase))?, step)?
                }
                PackedControl::Action { action, down } => {
                    Control::Action { action: *Action::ALL.get(usize::from(action))?, down }
                }
                PackedControl::Axis { value, .. } if !(-Axis::FULL_TILT..=Axis::FULL_TILT).contains(&value) => {
                    return None;
                }
                PackedControl::Axis { axis, value } => {
                    Control::Axis { axis: *Axis::ALL.get(usize::from(axis))?, value }
                }
                PackedControl::Command { name, value } => match *COMMANDS.get(usize::from(name))? {
                    TURN_SPEED if !(50..=200).contains(&value) => return None,
                    name => Control::command(name, value),
                },
            };
            Some(TimedInput { tick: self.first_tick.checked_add(tick.into())?, input: control.by(0) })
        };
        self.inputs.iter().map(unpack).collect()
    }
}
