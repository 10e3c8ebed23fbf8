//! Aiming: how pointer, keys and stick turn the cannon and pull its trigger.

use glam::Vec2;

use crate::physics::bearing;
use crate::round::{Action, Axis, CLICK_TO_FIRE, Control, Hasher, Phase, TICK_SECONDS, TURN_SPEED};

pub const CANNON: Vec2 = Vec2::new(6.0, 15.0);
pub const MAX_ANGLE: f32 = 80_f32.to_radians();

/// A press that strays less than this is a click.
const DRAG_DISTANCE: f32 = 0.2;
/// A held key starts slowly, for fine aim, and reaches full speed after `TURN_RAMP_TICKS`.
const SLOW_TURN_A_SECOND: f32 = 24_f32.to_radians();
const FAST_TURN_A_SECOND: f32 = 120_f32.to_radians();
const TURN_RAMP_TICKS: u32 = 42;

/// The angle, clockwise from upright, at which the cannon faces `target`.
pub fn angle_towards(target: Vec2) -> f32 {
    bearing(target - CANNON).clamp(-MAX_ANGLE, MAX_ANGLE)
}

pub enum Trigger {
    Pulled,
    /// A click without a drag, which does not fire.
    BareClick,
}

#[derive(Clone, Copy, Debug)]
struct Press {
    finger: u8,
    from: Vec2,
    dragged: bool,
}

#[derive(Clone, Debug)]
pub struct Cannon {
    pub angle: f32,
    press: Option<Press>,
    /// Left and right.
    held: [bool; 2],
    /// Keys pressed in this tick, which turn it even if they are already released.
    tapped: [bool; 2],
    held_ticks: u32,
    tilt: i16,
    click_to_fire: bool,
    turn_percent: i32,
}

impl Default for Cannon {
    fn default() -> Self {
        let (held, tapped) = ([false; 2], [false; 2]);
        Self { angle: 0.0, press: None, held, tapped, held_ticks: 0, tilt: 0, click_to_fire: false, turn_percent: 100 }
    }
}

impl Cannon {
    pub fn obey(&mut self, control: Control) -> Option<Trigger> {
        match control {
            Control::Pointer { finger, phase, at } => return self.follow(finger, phase, at.position()),
            Control::Action { action: Action::Fire | Action::Up, down: true } => return Some(Trigger::Pulled),
            Control::Action { action: action @ (Action::Left | Action::Right), down } => {
                let side = usize::from(action == Action::Right);
                self.held[side] = down;
                self.tapped[side] |= down;
            }
            Control::Axis { axis: Axis::X, value } => self.tilt = value.clamp(-Axis::FULL_TILT, Axis::FULL_TILT),
            Control::Command { name, value } if &name == CLICK_TO_FIRE => self.click_to_fire = value != 0,
            Control::Command { name, value } if &name == TURN_SPEED => self.turn_percent = value.clamp(10, 400),
            _ => {}
        }
        None
    }

    pub fn is_held(&self) -> bool {
        self.press.is_some() || self.held_ticks > 0 || self.tilt != 0
    }

    /// Turns by one tick's worth of keys and stick.
    pub fn turn(&mut self) {
        let [left, right] = [0, 1].map(|side| f32::from(self.held[side] || self.tapped[side]));
        self.tapped = [false; 2];
        self.held_ticks = if left == right { 0 } else { TURN_RAMP_TICKS.min(self.held_ticks + 1) };
        let ramp = self.held_ticks as f32 / TURN_RAMP_TICKS as f32;
        let by_keys = (right - left) * (SLOW_TURN_A_SECOND + (FAST_TURN_A_SECOND - SLOW_TURN_A_SECOND) * ramp);
        let by_stick = f32::from(self.tilt) / f32::from(Axis::FULL_TILT) * FAST_TURN_A_SECOND;
        let turn = (by_keys + by_stick) * (self.turn_percent as f32 / 100.0) * TICK_SECONDS;
        self.angle = (self.angle + turn).clamp(-MAX_ANGLE, MAX_ANGLE);
    }

    pub fn hash(&self, hasher: &mut Hasher) {
        hasher.real(self.angle).whole(self.held[0]).whole(self.held[1]).whole(self.held_ticks).whole(self.tilt);
        hasher.whole(self.click_to_fire).whole(self.turn_percent).whole(self.press.is_some());
        if let Some(press) = self.press {
            hasher.whole(press.finger).point(press.from).whole(press.dragged);
        }
    }

    fn follow(&mut self, finger: u8, phase: Phase, at: Vec2) -> Option<Trigger> {
        // The first finger down keeps the cannon, so that a resting palm neither aims nor fires.
        if self.press.is_some_and(|press| press.finger != finger) {
            return None;
        }
        if phase == Phase::Cancel {
            self.press = None;
            return None;
        }
        self.angle = angle_towards(at);
        if phase == Phase::Down {
            self.press = Some(Press { finger, from: at, dragged: false });
        }
        let press = self.press.as_mut()?;
        press.dragged |= press.from.distance(at) >= DRAG_DISTANCE;
        let released = self.press.take_if(|_| phase == Phase::Up)?;
        Some(if released.dragged || self.click_to_fire { Trigger::Pulled } else { Trigger::BareClick })
    }
}
