//! Balloons on one string, which ends in a bow or carries a passenger.

use glam::{Vec2, vec2};

use crate::games::balloon::level::Passenger;

/// How large a bow is drawn, and how far from its middle a tap still finds it, in field units.
pub const BOW_RADIUS: f32 = 0.48;
pub const BOW_TARGET_RADIUS: f32 = 0.7;
/// From the knot to a passenger's feet.
pub const PASSENGER_HEIGHT: f32 = 1.7;
const SINKING_SPEED: f32 = 2.2;
const FALLING_SPEED: f32 = 9.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bunch {
    pub number: u32,
    /// Where the strings meet.
    pub knot: Vec2,
    /// The least `y` that the knot has had.
    pub peak: f32,
    /// How fast it rises while it has more balloons than it needs.
    pub rising_speed: f32,
    /// How many balloons are still tied to it.
    pub balloons: i32,
    pub passenger: Option<Passenger>,
}

impl Bunch {
    /// How many more balloons it has than its passenger weighs. It rises above 0, sinks at 0 and falls below 0.
    pub fn lift(&self) -> i32 {
        self.balloons - self.passenger.map_or(0, Passenger::weight)
    }

    /// Its speed upwards.
    pub fn speed(&self) -> f32 {
        match self.lift() {
            1.. => self.rising_speed,
            0 => -SINKING_SPEED,
            _ => -FALLING_SPEED,
        }
    }

    /// The bow, if the bunch has one that shows in the field.
    pub fn bow(&self, field: Vec2) -> Option<Vec2> {
        (self.passenger.is_none() && (0.0..field.y).contains(&self.knot.y)).then_some(self.knot)
    }

    pub fn feet(&self) -> Vec2 {
        self.knot + vec2(0.0, PASSENGER_HEIGHT)
    }
}
