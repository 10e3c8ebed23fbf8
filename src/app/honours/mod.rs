//! Achievements and statistics: counting what the player does, awarding it, and showing it.

mod cabinet;
mod career;
mod old_replays;
mod rosette;
pub(super) mod shelves;
mod statistics;

pub use cabinet::Cabinet;
pub use career::Career;

use crate::game_api::{Feats, GameDef, Launch, NextLevel, Request, Services, Session};
use crate::sim::round::{QUIT, RoundState, TICKS_PER_SECOND};

// The feats that all games have.
const SECONDS: &str = "seconds";
const LEVELS_SAVED: &str = "levels-saved";
const GHOSTS_BEATEN: &str = "ghosts-beaten";
const TAKEOVERS: &str = "takeovers";
/// Its size is the difficulty.
const LUCKY_DIP: &str = "lucky-dip";

/// Counts a person's round that has ended or been left after so many `ticks`.
pub fn note_round(launch: &Launch, session: &mut dyn Session, ticks: u32, ghost_score: Option<i64>, cx: &mut Services) {
    let status = session.status();
    let has_quit = session.replay().inputs.iter().any(|timed| timed.input.control.is_command(QUIT));
    let is_played_out = status.state != RoundState::Playing && !has_quit;
    // Nothing else counts then, since a replay can be taken over just before its best shot.
    if launch.head_start.is_some() {
        return note_one(launch.game, TAKEOVERS, is_played_out, cx);
    }
    let mut feats = session.take_feats();
    feats.note(SECONDS, ticks.min(session.ticks()) / TICKS_PER_SECOND);
    feats.note(GHOSTS_BEATEN, is_played_out && ghost_score.is_some_and(|ghost| status.score > ghost));
    if let (NextLevel::GeneratedMission(difficulty), RoundState::Won) = (&launch.sequel, status.state) {
        feats.note(LUCKY_DIP, difficulty.number());
    }
    keep(launch.game, feats, cx);
}

pub fn note_saved_level(game: &'static GameDef, cx: &mut Services) {
    note_one(game, LEVELS_SAVED, true, cx);
}

fn note_one(game: &'static GameDef, feat: &'static str, is_done: bool, cx: &mut Services) {
    let mut feats = Feats::default();
    feats.note(feat, is_done);
    keep(game, feats, cx);
}

/// The review comes after this frame's other changes, such as the round's score.
fn keep(game: &'static GameDef, feats: Feats, cx: &mut Services) {
    if feats.iter().next().is_some() {
        cx.change_profile(move |profile| feats.add_to(game.name(), profile));
    }
    cx.request(Request::ReviewAchievements);
}
