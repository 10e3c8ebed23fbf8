//! Choosing a click in a crowd: wait until enough streams are joined, or join them with the magnet, and click in them.

use glam::Vec2;

use super::Aim;
use super::density_map::DensityMap;
use crate::games::boomshine::rules::Pond;
use crate::sim::round::{BotSkill, TICKS_PER_SECOND};

/// The work budget: one pass over the circles this often.
const TICKS_A_LOOK: u32 = TICKS_PER_SECOND / 5;
const FIRST_CLICK_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;
/// A new bridge is too thin to trust, so the magnet is held at least this long.
const LEAST_HERDING_TICKS: u32 = 5 * TICKS_PER_SECOND / 2;

pub struct CrowdWatcher {
    map: DensityMap,
    aim: Option<Aim>,
    /// Where it means to hold the magnet.
    gap: Option<Vec2>,
    /// The pond's tick at which it began to wait.
    since: u32,
    /// It wants this share of the circles that the goal can spare to be joined as well.
    caution: f32,
    patience_ticks: u32,
}

impl CrowdWatcher {
    pub fn new(skill: Option<BotSkill>) -> Self {
        let (caution, patience_seconds) = match skill {
            Some(BotSkill::Careless) => (0.0, 1),
            Some(BotSkill::Ordinary) => (0.1, 8),
            None => (0.5, 15),
            Some(BotSkill::Expert) => (0.7, 45),
        };
        Self {
            map: DensityMap::new(),
            aim: None,
            gap: None,
            since: 0,
            caution,
            patience_ticks: patience_seconds * TICKS_PER_SECOND,
        }
    }

    /// Begins to wait anew. In a run, that is from the start of the try.
    pub fn forget(&mut self, pond: &Pond) {
        let is_new_try = !pond.stage.is_wave && pond.chain.clicks == 0;
        (self.aim, self.gap, self.since) = (None, None, if is_new_try { 0 } else { pond.ticks });
    }

    pub(super) fn aim(&mut self, pond: &Pond, pointer: Vec2) -> Option<Aim> {
        if !pond.ticks.is_multiple_of(TICKS_A_LOOK) {
            return self.aim;
        }
        self.map.survey(pond);
        let (stage, waited) = (&pond.stage, pond.ticks - self.since);
        let goal = stage.goal;
        let wanted = goal + (self.caution * (stage.circles - goal) as f32) as u32;
        let is_enough = self.map.most_joined() >= wanted;
        let is_pointing_at = |place: Vec2| pointer.distance(place) < 3.0 * self.map.side;

        let may_herd = pond.charge > 0 && waited >= FIRST_CLICK_TICKS && waited < self.patience_ticks;
        self.gap = self.gap.filter(|_| may_herd);
        if may_herd && !is_enough && self.gap.is_none() {
            self.gap = self.map.gap_to_bridge(stage.herd_reach, wanted);
        }
        let aim = match self.gap {
            Some(at) => {
                let has_herded = stage.full_charge() - pond.charge >= LEAST_HERDING_TICKS;
                let is_running_out = pond.charge <= TICKS_A_LOOK && self.map.most_joined() >= goal;
                let clicks = ((is_enough && has_herded) || is_running_out) && self.map.is_joined(at);
                Aim { at, herds: is_pointing_at(at) && !clicks, clicks }
            }
            None => {
                let special = || pond.specials.iter().find(|special| special.kind.item().is_some());
                let any = || pond.crowd.positions().first().copied().or_else(|| Some(special()?.at));
                let at = self.map.thick_place(pointer).or_else(any)?;
                let is_ready = is_enough && waited >= FIRST_CLICK_TICKS && is_pointing_at(at);
                Aim::new(at, is_ready || waited >= self.patience_ticks)
            }
        };
        if aim.clicks {
            (self.since, self.gap) = (pond.ticks, None);
        }
        self.aim = Some(Aim { clicks: false, ..aim });
        Some(aim)
    }
}
