//! What a round leaves on disk: its score and replay in the profile.

use std::collections::BTreeSet;

use jiff::civil::Date;

use crate::engine::profile::{Assist, ResumePoint, Score};
use crate::game_api::{Launch, ProfileUpdate, Services, Session, daily, pack};
use crate::sim::round::RoundState;

/// Saves a passed stage or a finished round of a person's, in one write with `update`. Gives the replay's name, if
/// the score has made the table.
pub fn keep(
    launch: &Launch,
    session: &dyn Session,
    marks: &BTreeSet<Assist>,
    began: Date,
    update: ProfileUpdate,
    cx: &mut Services,
) -> Option<String> {
    let Some((level, key)) = launch.ranked_as.clone() else {
        cx.change_profile(update.change);
        return None;
    };
    let (game, replay, status, time) =
        (launch.game.name(), session.replay(), session.status(), cx.host.unix_time as i64);
    // A round that runs past midnight counts for the day on which it began.
    let (daily, counts_for) = (launch.daily, launch.daily.filter(|&date| date == began));
    // Nothing goes on with a daily round, or with one that has reached the limit of a replay's length.
    if status.state == RoundState::Playing && (daily.is_some() || session.is_finished()) {
        return None;
    }
    let (name, marks) = (cx.profile.player.clone(), marks.clone());
    let file = match status.state {
        // A run keeps one file from stage to stage. A new run must not overwrite it, since the old run may be
        // named in a profile that cannot be read for now.
        RoundState::Playing => match launch.record(cx).and_then(|record| record.resume.as_ref()) {
            Some(last) if last.stages_passed < status.stages_passed => last.replay.clone(),
            _ => format!("{game}-unfinished-{time}-{}.json", replay.ending.checksum),
        },
        _ => format!("{game}-{time}-{}.json", replay.ending.checksum),
    };
    let point = ResumePoint {
        stages_passed: status.stages_passed,
        score: status.score,
        replay: file.clone(),
        ranked_replay: None,
        marks: marks.clone(),
    };
    // A mission's stars are worked out from its best score, so only a win may leave one.
    let may_rank = status.may_rank && (session.mission().is_none() || status.state == RoundState::Won);
    let score =
        may_rank.then(|| Score { name, score: status.score, turns: status.turns, replay: file.clone(), time, marks });
    let has_room = |score: &Score| launch.record(cx).is_none_or(|record| record.has_room_for(score));
    let is_ranked = status.state != RoundState::Playing && score.as_ref().is_some_and(has_room);

    // The replay goes first, so that no crash leaves a score or a point to resume from without one.
    if is_ranked || status.state == RoundState::Playing {
        cx.keep_replay(file.clone(), replay);
    }
    let (current_run, pack_place) = (launch.current_run(cx), launch.pack_place().cloned());
    let stars_in_pack = match status.state {
        state if may_rank && state != RoundState::Playing => {
            pack::stars_for(&*launch.level, status.score, state == RoundState::Won)
        }
        _ => 0,
    };
    let medal = if may_rank { daily::medal(&*launch.level, status) } else { 0 };
    cx.change_profile(move |profile| {
        (update.change)(profile);
        if let Some(date) = counts_for.map(|date| date.to_string()) {
            profile.win_medal(&date, game, medal);
            profile.daily_dates.insert(date);
        }
        if let Some(place) = &pack_place {
            place.record(stars_in_pack, profile);
            profile.last_game.clear();
        } else if daily.is_none() {
            profile.last_game = game.to_owned();
            profile.game_mut(game).last_level.clone_from(&level);
        }
        let record = profile.level_mut(game, &key);
        record.take_up(current_run.as_deref());
        if status.state == RoundState::Playing {
            return record.advance(point.clone());
        }
        record.add(score.clone(), status.state == RoundState::Won);
        // A stage that was lost can be tried again.
        record.resume.take_if(|_| status.state != RoundState::Lost);
    });
    is_ranked.then_some(file)
}
