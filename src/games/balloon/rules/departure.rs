//! What happens to the balloons and passengers that leave the field.

use super::score::{CLASSIC_MISS_POINTS, MISS_POINTS, rescue_points};
use super::{BalloonEvent, PointSource, Sky};

impl Sky {
    pub(super) fn remove_departed(&mut self, events: &mut Vec<BalloonEvent>) {
        self.remove_passengers(events);
        let mut index = 0;
        while let Some(&balloon) = self.air.balloons.get(index) {
            let has_sunk = balloon.speed < 0.0 && balloon.y - balloon.radius > self.design.field.y;
            // A passenger keeps its balloons until it has left too.
            let carries = || self.air.bunch(balloon.bunch).is_some_and(|bunch| bunch.passenger.is_some());
            if !(balloon.has_left() || has_sunk) || carries() {
                index += 1;
                continue;
            }
            self.air.remove(balloon.number);
            let (misses, each) = match self.design.is_classic() {
                true => (1, CLASSIC_MISS_POINTS),
                false => (if self.design.escapes_miss { balloon.misses() } else { 0 }, MISS_POINTS),
            };
            if misses > 0 {
                events.push(BalloonEvent::Missed { balloon, points: self.miss(misses, each) });
            }
        }
    }

    fn remove_passengers(&mut self, events: &mut Vec<BalloonEvent>) {
        for index in (0..self.air.bunches.len()).rev() {
            let bunch = self.air.bunches[index];
            let has_landed = bunch.lift() <= 0 && bunch.feet().y >= self.design.field.y;
            let has_left = bunch.lift() > 0 && bunch.knot.y < 0.0;
            let Some(passenger) = bunch.passenger.filter(|_| has_landed || has_left) else { continue };
            self.air.bunches.remove(index);
            self.air.balloons.retain(|balloon| balloon.bunch != Some(bunch.number));
            if bunch.lift() == 0 {
                let points = rescue_points(&bunch, self.design.field.y);
                self.tally.add(PointSource::Rescues, 1, points);
                self.report(|progress| progress.count(passenger.name(), 1));
                self.last_action_at = bunch.knot.min(self.design.field);
                events.push(BalloonEvent::Rescued { bunch, points });
            } else {
                events.push(BalloonEvent::PassengerLost { bunch, points: self.miss(1, MISS_POINTS) });
            }
        }
    }
}
