//! Aiming: how pointer, keys and stick turn the cannon and pull its trigger.

use glam::Vec2;

use crate::physics::bearing;
use crate::round::{Action, Axis, CLICK_TO_FIRE, Control, Hasher, Phase, Steering, TICK_SECONDS};

pub const CANNON: Vec2 = Vec2::new(6.0, 15.0);
pub const MAX_ANGLE: f32 = 80_f32.to_radians();

/// A press that strays less than this is a click.
const DRAG_DISTANCE: f32 = 0.2;
/// A held key starts slowly, for fine aim.
const TURNS_A_SECOND: [f32; 2] = [24_f32.to_radians(), 120_f32.to_radians()];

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
    steering: Steering,
    click_to_fire: bool,
}

impl Default for Cannon {
    fn default() -> Self {
        let steering = Steering::new([Action::Left, Action::Right], Axis::X);
        Self { angle: 0.0, press: None, steering, click_to_fire: false }
    }
}

impl Cannon {
    pub fn obey(&mut self, control: Control) -> Option<Trigger> {
        match control {
            Control::Pointer { finger, phase, at } => return self.follow(finger, phase, at.position()),
            Control::Action { action: Action::Fire | Action::Up, down: true } => return Some(Trigger::Pulled),
            Control::Command { name, value } if &name == CLICK_TO_FIRE => self.click_to_fire = value != 0,
            _ => self.steering.obey(control),
        }
        None
    }

    pub fn is_held(&self) -> bool {
        self.press.is_some() || self.steering.is_active()
    }

    /// Turns by one tick's worth of keys and stick.
    pub fn turn(&mut self) {
        let turn = self.steering.advance(TURNS_A_SECOND) * TICK_SECONDS;
        self.angle = (self.angle + turn).clamp(-MAX_ANGLE, MAX_ANGLE);
    }

    pub fn hash(&self, hasher: &mut Hasher) {
        self.steering.hash(hasher);
        hasher.real(self.angle).whole(self.click_to_fire).whole(self.press.is_some());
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
