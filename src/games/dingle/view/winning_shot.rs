//! Knows ahead of time that the ball in the air will win a mission, so that its landing can be shown slowly.

use std::ops::RangeInclusive;

use glam::Vec2;

use crate::games::dingle::rules::{DingleEvent, Field};

/// The moment, in ticks after the landing.
const MOMENT_TICKS: RangeInclusive<i32> = -26..=22;
/// More events than one tick can have, so that looking ahead allocates nothing.
const MAX_EVENTS: usize = 1024;

pub struct WinningShot {
    /// Where in the field it lands, and how many ticks ago.
    landing: Option<(Vec2, i32)>,
    scratch: Vec<DingleEvent>,
}

impl WinningShot {
    pub fn of(field: &Field) -> Option<Self> {
        field.progress.as_ref().map(|_| Self { landing: None, scratch: Vec::with_capacity(MAX_EVENTS) })
    }

    pub fn follow(&mut self, field: &Field, events: &[DingleEvent]) {
        self.landing.iter_mut().for_each(|(_, ticks)| *ticks += 1);
        if events.contains(&DingleEvent::Fired) {
            self.landing = self.look_ahead(field.clone());
        }
    }

    pub fn moment(&self) -> Option<Vec2> {
        self.landing.filter(|(_, ticks)| MOMENT_TICKS.contains(ticks)).map(|(at, _)| at)
    }

    /// No input can change a flight, so playing it out on a copy tells how it ends.
    fn look_ahead(&mut self, mut field: Field) -> Option<(Vec2, i32)> {
        let (ceiling, mut ticks) = (field.ceiling(), 0);
        while field.has_shot_in_air() {
            self.scratch.clear();
            field.tick(std::iter::empty(), &mut self.scratch);
            ticks -= 1;
        }
        self.scratch.iter().filter(|_| field.has_won()).find_map(|event| match event {
            DingleEvent::Landed(ball, _) => Some((ball.at + ceiling, ticks)),
            _ => None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dingle::rules::Dingle;
    use crate::sim::round::{Rules, RulesHarness};

    /// For each tick of the moment, whether the shot had landed by then.
    fn moment_with(colour: u8) -> Vec<bool> {
        let keys = format!("mission = {{ goal = 'clear' }}\nshots = '{colour}'\ngrid = '. . . . 1 1'");
        let mut round = RulesHarness::<Dingle>::new(&keys, 1).play("press fire");
        let mut shot = WinningShot::of(&round.rules.field).unwrap();
        let ticks = (0..240).filter_map(|_| {
            shot.follow(&round.rules.field, &std::mem::take(&mut round.events));
            let has_landed = shot.moment().map(|_| round.rules.field.barrels[0].flying().is_none());
            round.rules.tick(&[], &mut round.events);
            has_landed
        });
        ticks.collect()
    }

    #[test]
    fn the_moment_surrounds_the_landing_of_the_winning_shot_and_of_no_other() {
        assert_eq!(moment_with(1), [vec![false; 26], vec![true; 23]].concat());
        assert_eq!(moment_with(2), [false; 0]);
    }
}
