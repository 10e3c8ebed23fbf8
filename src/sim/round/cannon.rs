//! Aiming: how pointer, keys and stick turn a shooter's cannon and pull its trigger.

use glam::Vec2;

use super::{Action, Axis, CLICK_TO_FIRE, ChecksumHasher, Control, Phase, Steering, TICK_SECONDS, TICKS_PER_SECOND};
use crate::sim::physics::bearing;

pub const MAX_ANGLE: f32 = 80_f32.to_radians();

/// A press that strays less than this is a click.
const DRAG_DISTANCE: f32 = 0.2;
/// A held key's slowest and fastest turning speeds. It starts slowly, for fine aim.
const TURNS_A_SECOND: [f32; 2] = [24_f32.to_radians(), 120_f32.to_radians()];
/// How long a pull of the trigger waits for the last shot to stop.
const EARLY_PULL_TICKS: u32 = TICKS_PER_SECOND / 10;

#[derive(PartialEq, Eq)]
pub enum Trigger {
    Pulled,
    /// A click without a drag, where that does not fire.
    BareClick,
}

#[derive(Clone, Copy, Debug)]
struct BufferedShot {
    angle: f32,
    ticks_waited: u32,
}

#[derive(Clone, Copy, Debug)]
struct CannonPress {
    finger: u8,
    from: Vec2,
    dragged: bool,
}

#[derive(Clone, Debug)]
pub struct Cannon {
    pub pivot: Vec2,
    /// The cannon's angle, in radians clockwise from upright.
    pub angle: f32,
    pull: Option<BufferedShot>,
    press: Option<CannonPress>,
    steering: Steering,
    click_to_fire: bool,
}

impl Cannon {
    pub fn new(pivot: Vec2, click_to_fire: bool) -> Self {
        let steering = Steering::new([Action::Left, Action::Right], Axis::X);
        Self { pivot, angle: 0.0, pull: None, press: None, steering, click_to_fire }
    }

    pub fn angle_towards(&self, target: Vec2) -> f32 {
        bearing(target - self.pivot).clamp(-MAX_ANGLE, MAX_ANGLE)
    }

    pub fn apply_control(&mut self, control: Control) -> Option<Trigger> {
        self.steering.apply_control(control);
        let trigger = match control {
            Control::Pointer { finger, phase, at } => self.follow(finger, phase, at.position())?,
            Control::Action { action: Action::Fire | Action::Up, down: true } => Trigger::Pulled,
            Control::Command { name, value } if &name == CLICK_TO_FIRE => {
                self.click_to_fire = value != 0;
                return None;
            }
            _ => return None,
        };
        if trigger == Trigger::Pulled {
            self.pull = Some(BufferedShot { angle: self.angle, ticks_waited: 0 });
        }
        Some(trigger)
    }

    /// The angle at which the trigger was pulled, now or a moment ago.
    pub fn take_pull(&mut self) -> Option<f32> {
        self.pull.take().map(|pull| pull.angle)
    }

    pub fn is_held(&self) -> bool {
        self.press.is_some() || self.steering.is_active()
    }

    /// Lets a tick pass, and turns by its worth of keys and stick.
    pub fn turn(&mut self) {
        self.pull.take_if(|pull| pull.ticks_waited == EARLY_PULL_TICKS);
        self.pull.iter_mut().for_each(|pull| pull.ticks_waited += 1);
        let turn = self.steering.advance(TURNS_A_SECOND) * TICK_SECONDS;
        self.angle = (self.angle + turn).clamp(-MAX_ANGLE, MAX_ANGLE);
    }

    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        self.steering.hash(hasher);
        hasher.real(self.angle).whole(self.click_to_fire).whole(self.press.is_some()).whole(self.pull.is_some());
        if let Some(pull) = self.pull {
            hasher.real(pull.angle).whole(pull.ticks_waited);
        }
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
        self.angle = self.angle_towards(at);
        if phase == Phase::Down {
            self.press = Some(CannonPress { finger, from: at, dragged: false });
        }
        let press = self.press.as_mut()?;
        press.dragged |= press.from.distance(at) >= DRAG_DISTANCE;
        let released = self.press.take_if(|_| phase == Phase::Up)?;
        Some(if released.dragged || self.click_to_fire { Trigger::Pulled } else { Trigger::BareClick })
    }
}
