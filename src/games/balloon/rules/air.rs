//! Everything that is in the air, and how it moves. The bot looks ahead by advancing a copy.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::balloon::Balloon;
use super::bunch::{BOW_RADIUS, BOW_TARGET_RADIUS, Bunch};
use crate::games::balloon::level::{BalloonDesign, BalloonKind};

/// A level with pieces releases nothing that would put more balloons, or more bunches, than this in the air.
pub const MAX_PIECES: usize = 160;
pub const MAX_BUNCHES: usize = 16;
/// How fast a balloon that has been pushed moves sideways.
const SLIDE_SPEED: f32 = 6.0;

/// What a tap hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TapTarget {
    /// The balloon at this index.
    Balloon(usize),
    /// The bow of the bunch with this number.
    Bow(u32),
}

#[derive(Clone, Debug)]
pub struct Airspace {
    /// In the order they came, which within a layer is from back to front.
    pub balloons: Vec<Balloon>,
    pub bunches: ArrayVec<Bunch, MAX_BUNCHES>,
    /// How many balloons have come so far.
    pub spawned: u32,
}

impl Airspace {
    pub fn with_room(balloons: usize) -> Self {
        Self { balloons: Vec::with_capacity(balloons), bunches: ArrayVec::new(), spawned: 0 }
    }

    pub fn has_room_for(&self, balloons: usize) -> bool {
        self.balloons.len() + balloons <= MAX_PIECES
    }

    pub fn add(&mut self, balloon: Balloon) {
        self.balloons.push(Balloon { number: self.spawned, ..balloon });
        self.spawned += 1;
    }

    pub fn bunch(&self, number: Option<u32>) -> Option<&Bunch> {
        self.bunches.iter().find(|bunch| Some(bunch.number) == number)
    }

    /// Takes out the balloon with this number, and unties it from its bunch.
    pub fn remove(&mut self, number: u32) {
        let Some(index) = self.balloons.iter().position(|balloon| balloon.number == number) else { return };
        let tied_to = self.balloons.remove(index).bunch;
        if let Some(bunch) = self.bunches.iter_mut().find(|bunch| Some(bunch.number) == tied_to) {
            bunch.balloons -= 1;
            let speed = bunch.speed();
            self.balloons.iter_mut().filter(|other| other.bunch == tied_to).for_each(|other| other.speed = speed);
        }
        self.bunches.retain(|bunch| bunch.balloons > 0 || bunch.passenger.is_some());
    }

    pub fn advance(&mut self, seconds: f32, design: &BalloonDesign) {
        let width = design.field.x;
        let blown = |lane, heights| design.winds().iter().fold(lane, |lane, wind| wind.blown(lane, heights, width));
        // How far a balloon can be shifted each way, and stay within the sides.
        let room = |balloon: &Balloon| {
            let margin = balloon.radius + balloon.sway;
            ((margin - balloon.lane).min(0.0), (width - margin - balloon.lane).max(0.0))
        };
        for bunch in &mut self.bunches {
            let y = bunch.knot.y - bunch.speed() * seconds;
            let mut shift = blown(bunch.knot.x, [bunch.knot.y, y]) - bunch.knot.x;
            let is_tied = |balloon: &&mut Balloon| balloon.bunch == Some(bunch.number);
            if shift != 0.0 {
                for (left, right) in self.balloons.iter_mut().filter(is_tied).map(|balloon| room(balloon)) {
                    shift = shift.clamp(left, right);
                }
                self.balloons.iter_mut().filter(is_tied).for_each(|balloon| balloon.lane += shift);
            }
            (bunch.knot, bunch.peak) = (Vec2::new(bunch.knot.x + shift, y), bunch.peak.min(y));
        }
        for balloon in &mut self.balloons {
            let before = std::mem::replace(balloon, balloon.after(seconds));
            if balloon.bunch.is_none() && (balloon.slide != 0.0 || design.winds.is_some()) {
                let slid = balloon.slide.clamp(-SLIDE_SPEED * seconds, SLIDE_SPEED * seconds);
                let (left, right) = room(balloon);
                balloon.lane += (blown(balloon.lane, [before.y, balloon.y]) - balloon.lane + slid).clamp(left, right);
                balloon.slide -= slid;
            }
        }
    }

    /// What shows under the tap comes before what only has it in its margin, so the eye is never cheated. A forbidden
    /// balloon has no margin.
    pub fn target_at(&self, at: Vec2, field: Vec2) -> Option<TapTarget> {
        let bow = |radius: f32| {
            let is_hit = |bunch: &&Bunch| bunch.bow(field).is_some_and(|bow| bow.distance(at) <= radius);
            self.bunches.iter().rfind(is_hit).map(|bunch| TapTarget::Bow(bunch.number))
        };
        let foremost = |is_hit: &dyn Fn(&Balloon) -> bool| {
            let in_field = self.balloons.iter().enumerate().filter(|(_, balloon)| balloon.is_in_field(field));
            let hit = in_field.filter(|(_, balloon)| is_hit(balloon));
            hit.max_by_key(|(_, balloon)| balloon.kind.layer()).map(|(index, _)| TapTarget::Balloon(index))
        };
        bow(BOW_RADIUS)
            .or_else(|| foremost(&|balloon| balloon.shows_at(at)))
            .or_else(|| bow(BOW_TARGET_RADIUS))
            .or_else(|| foremost(&|balloon| balloon.kind != BalloonKind::Forbidden && balloon.is_target_at(at)))
    }
}
