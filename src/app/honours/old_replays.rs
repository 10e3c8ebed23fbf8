//! Credit for rounds that were played before feats were counted. Their replays are played through, once.

use std::collections::BTreeMap;

use super::SECONDS;
use crate::app::theatre;
use crate::base::DataDir;
use crate::base::jobs::{self, Pending};
use crate::engine::profile::FeatCount;
use crate::game_api::{Feats, Services};
use crate::sim::round::TICKS_PER_SECOND;

/// It plays one replay a job, so that dropping it stops the work.
pub struct ReplayCount {
    waiting: Vec<String>,
    playing: Option<Pending<Option<(&'static str, Feats)>>>,
    /// By game and feat.
    found: BTreeMap<(&'static str, &'static str), FeatCount>,
}

impl ReplayCount {
    /// None if there is nothing to count.
    pub fn begin(cx: &Services) -> Option<Self> {
        let scores = cx.profile.games.values().flat_map(|game| game.levels.values()).flat_map(|level| &level.scores);
        let waiting = Vec::from_iter(scores.map(|score| score.replay.clone()));
        let is_due = !cx.profile.honours.has_counted_replays && !waiting.is_empty();
        is_due.then(|| Self { waiting, playing: None, found: BTreeMap::new() })
    }

    /// Says whether it has finished, and has changed the profile.
    pub fn advance(&mut self, cx: &mut Services) -> bool {
        if let Some((game, feats)) = jobs::collect(&mut self.playing).flatten() {
            feats.iter().for_each(|(feat, count)| self.found.entry((game, feat)).or_default().add(count));
        }
        if self.playing.is_none() {
            self.playing = self.waiting.pop().map(|file| cx.jobs.read(move |data| feats_in(&file, data)));
        }
        if self.playing.is_none() {
            let found = std::mem::take(&mut self.found);
            cx.change_profile(move |profile| {
                profile.honours.has_counted_replays = true;
                // Some of these rounds may have been counted as they were played.
                found.iter().for_each(|((game, feat), &count)| profile.feat_mut(game, feat).raise_to(count));
            });
        }
        self.playing.is_none()
    }
}

/// A replay that is missing or broken has no feats.
fn feats_in(file: &str, data: &DataDir) -> Option<(&'static str, Feats)> {
    let (replay, launch) = theatre::open(&data.replay_path(file)).ok()?;
    let mut session = launch.start(replay.seed);
    session.run_to_end();
    let mut feats = session.take_feats();
    feats.note(SECONDS, session.ticks() / TICKS_PER_SECOND);
    Some((launch.game.name(), feats))
}
