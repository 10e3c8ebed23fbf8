//! Three-way merges, which add what happened in a standby file to a file that has been mended.
//!
//! `ours` is the mended file, `base` is what the standby file began with, and `theirs` is what it holds now.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

use super::records::{GameRecord, LevelRecord, Profile, ResumePoint};
use super::section::{SectionFormat, SectionFormats};

/// `ours`, with each key that `theirs` has changed or removed.
pub fn take_changed_keys<T: Default + Serialize + DeserializeOwned>(ours: &T, base: &T, theirs: &T) -> T {
    fn take(ours: &mut Table, base: &Table, theirs: &Table) {
        let empty = Value::Table(Table::new());
        for key in BTreeSet::from_iter(base.keys().chain(theirs.keys())) {
            let (was, now) = (base.get(key), theirs.get(key));
            match (ours.get_mut(key), was.unwrap_or(&empty), now.unwrap_or(&empty)) {
                _ if was == now => {}
                (Some(Value::Table(ours)), Value::Table(was), Value::Table(now)) => take(ours, was, now),
                (.., value) if now.is_some() => _ = ours.insert(key.clone(), value.clone()),
                _ => _ = ours.remove(key),
            }
        }
    }
    let [mut ours, base, theirs] = [ours, base, theirs].map(|value| Table::try_from(value).unwrap_or_default());
    take(&mut ours, &base, &theirs);
    ours.try_into().unwrap_or_default()
}

pub fn profile(ours: &mut Profile, base: &Profile, theirs: &Profile, sections: &SectionFormats) {
    super::tickets::merge(ours, &base.tickets, &theirs.tickets);
    take_if_changed(&mut ours.player, &base.player, &theirs.player);
    ours.has_chosen_name |= theirs.has_chosen_name;
    take_if_changed(&mut ours.last_game, &base.last_game, &theirs.last_game);
    ours.daily_dates.extend(theirs.daily_dates.iter().cloned());
    super::honours::merge(ours, &base.honours, &theirs.honours);
    theirs.packs.iter().for_each(|(pack, theirs)| ours.pack_mut(pack).merge(theirs));
    let unplayed = GameRecord::default();
    for (name, theirs) in &theirs.games {
        game(ours.game_mut(name), base.games.get(name).unwrap_or(&unplayed), theirs, sections.get(name.as_str()));
    }
}

/// The part of `ours` that `theirs` probably began with. A score that both have shows that they were once one file.
pub fn shared_part(ours: &Profile, theirs: &Profile) -> Profile {
    let mut shared = ours.clone();
    let mut has_common_score = false;
    shared.games.retain(|name, game| {
        let Some(theirs) = theirs.games.get(name) else { return false };
        game.levels.retain(|key, level| {
            let Some(theirs) = theirs.levels.get(key) else { return false };
            has_common_score |= level.scores.iter().any(|score| theirs.rank_of(&score.replay).is_some());
            true
        });
        true
    });
    if has_common_score { shared } else { Profile::default() }
}

fn take_if_changed<T: Clone + PartialEq>(ours: &mut T, base: &T, theirs: &T) {
    if theirs != base {
        ours.clone_from(theirs);
    }
}

fn game(ours: &mut GameRecord, base: &GameRecord, theirs: &GameRecord, section: Option<&SectionFormat>) {
    let (mut base, mut theirs) = (base.clone(), theirs.clone());
    for (old, new) in [moves(&base, ours), moves(&base, &theirs)].concat() {
        for side in [&mut *ours, &mut base, &mut theirs] {
            if let Some(record) = side.levels.remove(&old) {
                side.levels.entry(new.clone()).or_default().merge(record);
            }
        }
    }
    let (base, theirs) = (&base, &theirs);

    // People mend a file by deleting the broken lines, so what it lacks altogether is taken from the base.
    for (key, value) in &base.own {
        ours.own.entry(key).or_insert_with(|| value.clone());
    }
    for (key, record) in &base.levels {
        ours.levels.entry(key.clone()).or_insert_with(|| record.clone());
    }

    take_if_changed(&mut ours.last_level, &base.last_level, &theirs.last_level);
    ours.taught |= theirs.taught;
    ours.pieces_met.extend(theirs.pieces_met.iter().cloned());
    ours.deleted_levels.retain(|level| theirs.deleted_levels.contains(level) || !base.deleted_levels.contains(level));
    ours.deleted_levels.extend(theirs.deleted_levels.difference(&base.deleted_levels).cloned());
    match section {
        _ if theirs.own == base.own => {}
        Some(section) => (section.merge)(&mut ours.own, &base.own, &theirs.own),
        None => ours.own = take_changed_keys(&ours.own, &base.own, &theirs.own),
    }

    let (mut runs, unplayed) = (unfinished_runs(ours, base, theirs), LevelRecord::default());
    for key in theirs.levels.keys() {
        ours.levels.entry(key.clone()).or_default();
    }
    ours.levels.retain(|key, record| {
        let (base, theirs) = (base.levels.get(key), theirs.levels.get(key));
        level(record, base.unwrap_or(&unplayed), theirs);
        let LevelRecord { resume, waiting_runs, .. } = runs.remove(key).unwrap_or_default();
        (record.resume, record.waiting_runs) = (resume, waiting_runs);
        let has_moved = base.is_some() && theirs.is_none();
        !(has_moved && *record == unplayed)
    });
}

/// The old and the new key of each record that has moved between `base` and `side`, as far as its replays show.
fn moves(base: &GameRecord, side: &GameRecord) -> Vec<(String, String)> {
    fn replays(record: &LevelRecord) -> impl Iterator<Item = &String> {
        record.scores.iter().map(|score| &score.replay).chain(record.runs().map(|point| &point.replay))
    }
    let keys =
        BTreeMap::from_iter(side.levels.iter().flat_map(|(key, record)| replays(record).map(move |file| (file, key))));
    let gone = base.levels.iter().filter(|(key, _)| !side.levels.contains_key(*key));
    gone.filter_map(|(old, record)| Some((old.clone(), replays(record).find_map(|file| keys.get(file))?.to_string())))
        .collect()
}

/// Merges one level's records. One that `theirs` lacks has moved to a key that no replay shows. Its rounds and scores
/// are counted there.
fn level(ours: &mut LevelRecord, base: &LevelRecord, theirs: Option<&LevelRecord>) {
    // A run that is lost again and again keeps one score, which replaces the one that it had in the base.
    let replaced = BTreeSet::from_iter(base.runs().filter_map(|start| {
        let replay = start.ranked_replay.as_ref()?;
        let has_replaced = |side: &LevelRecord| {
            side.rounds > base.rounds && side.runs().all(|run| run != start) && side.rank_of(replay).is_none()
        };
        [Some(&*ours), theirs].into_iter().flatten().any(has_replaced).then_some(replay)
    }));

    let Some(theirs) = theirs else {
        (ours.rounds, ours.wins) = (ours.rounds.saturating_sub(base.rounds), ours.wins.saturating_sub(base.wins));
        return ours.scores.retain(|score| base.rank_of(&score.replay).is_none());
    };
    (ours.rounds, ours.wins) = (ours.rounds.max(base.rounds), ours.wins.max(base.wins));
    for changed in theirs.scores.iter().filter(|score| !base.scores.contains(score)) {
        if let Some(rank) = ours.rank_of(&changed.replay) {
            ours.scores[rank].name.clone_from(&changed.name);
        }
    }
    ours.scores.retain(|score| !replaced.contains(&score.replay));
    ours.merge(LevelRecord {
        rounds: theirs.rounds.saturating_sub(base.rounds),
        wins: theirs.wins.saturating_sub(base.wins),
        scores: theirs.scores.iter().filter(|score| !replaced.contains(&score.replay)).cloned().collect(),
        ..LevelRecord::default()
    });
}

/// A record for each key, which holds only its unfinished runs. Runs are followed across keys, since a record can move.
fn unfinished_runs(ours: &GameRecord, base: &GameRecord, theirs: &GameRecord) -> BTreeMap<String, LevelRecord> {
    fn points(game: &GameRecord) -> Vec<(&String, &ResumePoint)> {
        game.levels.iter().flat_map(|(key, record)| record.runs().map(move |run| (key, run))).collect()
    }
    let being_played = Vec::from_iter(theirs.levels.values().filter_map(|record| record.resume.as_ref()));
    let (mut ours, mut theirs) = (points(ours), points(theirs));
    let mut kept = Vec::new();
    for (key, start) in points(base) {
        let [our_point, their_point] = [&mut ours, &mut theirs]
            .map(|side| side.iter().position(|(_, point)| point.follows(start)).map(|index| side.remove(index)));
        // A run that either side has ended is over.
        if let (Some((our_key, ours)), Some((their_key, theirs))) = (our_point, their_point) {
            // The later play has written the run's replay.
            let is_ours = theirs == start || ours.stages_passed > theirs.stages_passed;
            kept.push((if their_key == key { our_key } else { their_key }, if is_ours { ours } else { theirs }));
        }
    }
    let mut records = BTreeMap::<String, LevelRecord>::new();
    for (key, run) in kept.into_iter().chain(ours).chain(theirs) {
        records.entry(key.clone()).or_default().keep_waiting(run.clone());
    }
    // The file may be mended in the middle of a round, whose next save must find the run that it belongs to.
    for record in records.values_mut() {
        let current = being_played.iter().find(|current| record.runs().any(|run| run.replay == current.replay));
        record.take_up(current.map(|run| run.replay.as_str()));
    }
    records
}
