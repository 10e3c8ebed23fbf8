//! How a run stands, as its replay, its checksums and `sim` say it.

use serde_json::json;

use super::{NightSession, RunPhase};
use crate::game_api::{Driver, RoundProgress};
use crate::games::night::run::STOPS;
use crate::games::night::{GAME_DEF, VERSION};
use crate::sim::round::charms::CharmRack;
use crate::sim::round::{
    Checksum, ChecksumHasher, Input, MAX_TICKS, MissionProgress, REPLAY_FORMAT, Replay, ReplayEnding, RoundState,
    RoundStatus, RoundSummary, TICK_SECONDS,
};

impl NightSession {
    /// On the view's clock.
    pub fn seconds(&self) -> f32 {
        self.view_ticks as f32 * TICK_SECONDS
    }

    fn ending(&self) -> ReplayEnding {
        let RoundStatus { state, score, .. } = self.status_of(0);
        ReplayEnding { ticks: self.place.ticks, state, score, checksum: self.checksum() }
    }

    fn phase_name(&self) -> &'static str {
        match self.place.phase {
            RunPhase::ChoosingRound if self.offers().is_none() => "preparing",
            RunPhase::ChoosingRound => "choosing-round",
            RunPhase::Playing => "playing",
            RunPhase::Result { .. } => "result",
            RunPhase::ChoosingCharm(_) => "choosing-charm",
            RunPhase::Ended => "ended",
        }
    }

    fn choices(&self) -> Vec<serde_json::Value> {
        let offers = self.offers().filter(|_| self.place.phase == RunPhase::ChoosingRound).unwrap_or_default();
        let offers = offers.iter().map(|offer| {
            let (game, goal, twist) =
                (offer.game.name(), offer.level.goal_kind().name(), self.run.charm(offer.twist).id);
            json!({ "game": game, "goal": goal, "twist": twist, "prize": offer.prize.name() })
        });
        let charms = if let RunPhase::ChoosingCharm(charms) = &self.place.phase { &charms[..] } else { &[] };
        offers.chain(charms.iter().map(|&index| json!({ "charm": self.run.charm(index).id }))).collect()
    }
}

impl RoundProgress for NightSession {
    fn is_finished(&self) -> bool {
        let last_tick = if let Driver::Tape(tape) = &self.driver { tape.ticks } else { MAX_TICKS };
        self.place.phase == RunPhase::Ended || self.place.ticks >= last_tick.min(MAX_TICKS)
    }

    fn ticks(&self) -> u32 {
        self.place.ticks
    }

    fn events_seen(&self) -> usize {
        self.events_seen + self.round.as_ref().map_or(0, |round| round.events_seen())
    }

    fn people(&self) -> u8 {
        1
    }

    fn status_of(&self, _player: u8) -> RoundStatus {
        let state = if self.place.phase == RunPhase::Ended { self.run.state() } else { RoundState::Playing };
        RoundStatus { may_rank: self.run.score > 0, ..RoundStatus::new(state, self.run.score) }
    }

    /// The run has none of its own, though each of its rounds does.
    fn mission(&self) -> Option<&MissionProgress> {
        None
    }

    fn charms(&self) -> Option<&CharmRack> {
        self.round.as_ref()?.charms()
    }

    /// Only a round that is part of another is asked.
    fn last_inputs(&self) -> &[Input] {
        &[]
    }

    fn checksum(&self) -> Checksum {
        let mut hasher = ChecksumHasher::default();
        self.run.hash(hasher.whole(self.place.since).whole(self.place.focus as u32));
        self.round.iter().for_each(|round| _ = hasher.whole(round.checksum().0 as i64));
        hasher.finish()
    }

    fn summary(&self) -> RoundSummary {
        let run = &self.run;
        let detail = json!({
            "night": run.terms.night,
            "stop": (run.stop + 1).min(STOPS),
            "lives": run.lives,
            "games": run.games,
            "charms": Vec::from_iter(run.held.iter().map(|&index| run.charm(index).id)),
            "phase": self.phase_name(),
            "choices": self.choices(),
            "round": self.round.as_ref().map(|round| round.summary()),
        });
        RoundSummary { game: GAME_DEF.name(), seed: run.seed, ending: self.ending(), mission: None, detail }
    }

    fn replay(&self) -> Replay {
        Replay {
            format: REPLAY_FORMAT,
            game: GAME_DEF.name().to_owned(),
            rules: VERSION,
            seed: self.run.seed,
            level: self.level_text.get_or_init(|| self.level.write_with(self.place.offered.iter())).clone(),
            ending: self.ending(),
            checksums: self.checksums.clone(),
            inputs: self.inputs.clone(),
        }
    }

    fn bytes(&self) -> usize {
        self.round.as_ref().map_or(0, |round| round.bytes())
    }
}
