//! The Grumble's sneezes, and the phases of a fight with him.

use glam::Vec2;

use super::{DingleEvent, Field};
use crate::sim::level::GoalKind;

/// He sneezes after every so many shots.
pub const SNEEZE_SHOTS: u32 = 4;
/// How many balls a sneeze clouds over, in each phase.
const SNEEZE_CLOUDS: [usize; 3] = [5, 7, 9];
/// What each new phase adds to his speed, in diameters a second.
const SPEED_A_PHASE: f32 = 0.5;

impl Field {
    /// From 0. It stays 0 unless he is the boss of a level with `grumble_phases`.
    pub fn grumble_phase(&self) -> u32 {
        let fight = self.progress.as_ref().filter(|progress| progress.mission().goal.kind() == GoalKind::Boss);
        fight.map_or(0, |progress| {
            let (health, phases) = (progress.quotas()[0], self.grumble_phases);
            ((u64::from(health.done) * u64::from(phases) / u64::from(health.wanted)) as u32).min(phases - 1)
        })
    }

    /// The places on the board of the balls that he would cloud over if he sneezed now.
    pub fn sneeze_targets(&self) -> impl Iterator<Item = Vec2> {
        let (nose, count) = (self.nose(), SNEEZE_CLOUDS[self.grumble_phase() as usize]);
        nose.into_iter().flat_map(move |nose| self.board.nearest_plain(nose, count))
    }

    pub(super) fn sneeze(&mut self, events: &mut Vec<DingleEvent>) {
        let Some(nose) = self.nose() else { return };
        events.push(DingleEvent::Sneezed);
        let count = SNEEZE_CLOUDS[self.grumble_phase() as usize];
        self.board.cloud_over(nose, count, |at| events.push(DingleEvent::CloudedOver(at)));
    }

    pub(super) fn hurt_grumble(&mut self, damage: u32, events: &mut Vec<DingleEvent>) {
        let before = self.grumble_phase();
        self.sliders.daze_grumble();
        self.report(|progress| progress.hit_boss(damage));
        events.push(DingleEvent::GrumbleHit(damage));
        let phases_begun = self.grumble_phase() - before;
        if phases_begun > 0 && !self.is_goal_met() {
            self.sliders.hasten_grumble(SPEED_A_PHASE * phases_begun as f32);
            events.push(DingleEvent::GrumbleAngered);
        }
    }

    fn nose(&self) -> Option<Vec2> {
        self.sliders.grumble().map(|grumble| grumble.centre() - self.ceiling())
    }
}
