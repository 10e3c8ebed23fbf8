//! Reads what the theatre's lists show from the folders of replays and from the profile.

use std::path::{Path, PathBuf};

use jiff::civil::{Date, DateTime};

use super::archive::{self, ReplayFolder};
use super::index::{IndexedReplay, ReplayIndex};
use crate::base::DataDir;
use crate::base::text::utc;
use crate::game_api::{GameDef, Services, library};
use crate::games;
use crate::sim::round::RoundState;

pub struct ReplayRow {
    /// The level's name, or the name of a file that cannot be played. It has none if level and replay are both gone.
    pub name: Option<String>,
    /// The error says why the file cannot be played.
    pub round: Result<ListedRound, String>,
    /// It is absolute, or it starts from the folder of replays.
    pub path: PathBuf,
}

pub struct ListedRound {
    pub game: &'static GameDef,
    pub score: i64,
    pub date: Date,
    pub detail: RoundDetail,
}

pub enum RoundDetail {
    /// A match has no outcome once it is finished, since one of them has always won.
    Recorded {
        ticks: u32,
        outcome: Option<RoundState>,
    },
    Ranked {
        player: String,
    },
}

/// A folder's index, and its rows with the newest first. It has no rows if they are as they were.
pub type FolderScan = (ReplayIndex, Option<Vec<ReplayRow>>);

/// Brings the index of `folder` up to date.
pub fn scan(folder: ReplayFolder, known: Option<ReplayIndex>, data: &DataDir) -> FolderScan {
    let (has_changed, index) = match known {
        Some(mut index) => (index.refresh(folder, data), index),
        None => (true, ReplayIndex::open(folder, data)),
    };
    let rows = has_changed.then(|| {
        let time = |replay: &IndexedReplay| {
            archive::time_in_name(&replay.path).unwrap_or_else(|| utc(replay.modified.as_secs() as i64))
        };
        let mut replays = Vec::from_iter(index.replays().map(|replay| (time(replay), replay)));
        replays.sort_by_key(|&(time, _)| time);
        replays.into_iter().rev().map(|(time, replay)| row_of(replay, time)).collect()
    });
    (index, rows)
}

fn row_of(replay: &IndexedReplay, time: DateTime) -> ReplayRow {
    let path = std::path::absolute(&replay.path).unwrap_or_else(|_| replay.path.clone());
    let name = match &replay.summary {
        Ok(summary) => summary.level_name.clone(),
        Err(_) => path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
    };
    let round = replay.summary.clone().and_then(|summary| {
        let (game, ending) = (games::of_replay(&summary.game).map_err(|problem| problem.message)?, summary.ending);
        let outcome = Some(ending.state).filter(|&state| !summary.is_versus || state == RoundState::Playing);
        let detail = RoundDetail::Recorded { ticks: ending.ticks, outcome };
        Ok(ListedRound { game, score: ending.score, date: time.date(), detail })
    });
    ReplayRow { name: Some(name), round, path }
}

/// The first place on each level, the newest first. Only built-in levels have names yet; [`name_levels`] adds the rest.
pub fn best_rows(cx: &Services) -> Vec<ReplayRow> {
    let mut rows = Vec::new();
    for game in games::playable() {
        let Some(played) = cx.profile.games.get(game.name()) else { continue };
        let built_in = library::built_in(&cx.content, game);
        for (key, record) in &played.levels {
            let Some(best) = record.scores.first() else { continue };
            let detail = RoundDetail::Ranked { player: best.name.clone() };
            let row = ReplayRow {
                name: built_in.iter().find(|level| level.score_key == *key).map(|level| level.name().to_owned()),
                round: Ok(ListedRound { game, score: best.score, date: utc(best.time).date(), detail }),
                path: Path::new(&best.replay).file_name().unwrap_or_default().into(),
            };
            rows.push((best.time, row));
        }
    }
    rows.sort_by_key(|&(time, _)| std::cmp::Reverse(time));
    rows.into_iter().map(|(_, row)| row).collect()
}

/// Gives each row the name of the level in its replay, which is there even if the level's file is gone.
pub fn name_levels(mut rows: Vec<ReplayRow>, known: Option<ReplayIndex>, data: &DataDir) -> FolderScan {
    let mut index = known.unwrap_or_else(|| ReplayIndex::open(ReplayFolder::Ranked, data));
    index.refresh(ReplayFolder::Ranked, data);
    for row in &mut rows {
        if let Some(summary) = index.summary_of(&row.path.to_string_lossy()) {
            row.name = Some(summary.level_name.clone());
        }
    }
    (index, Some(rows))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::startup::open_services;
    use crate::engine::content::Content;

    #[test]
    fn each_best_score_has_the_name_of_its_level_even_if_that_is_gone() {
        let data = DataDir::at("tests/formats/v1/data-folder".into()).read_only();
        let cx = open_services(Content::built_in(), &data, 0.0);
        let (_, rows) = name_levels(best_rows(&cx), None, &data);
        let names = Vec::from_iter(rows.unwrap().into_iter().map(|row| row.name.unwrap()));
        assert_eq!(names, ["Guest", "Edited", "Gone", "Mine", "Brief", "Stripes"]);
    }

    #[test]
    fn a_best_score_on_a_built_in_level_is_named_without_its_replay() {
        let data = DataDir::at("tests/formats/v1/data-folder".into()).read_only();
        let rows = best_rows(&open_services(Content::built_in(), &data, 0.0));
        assert_eq!(rows.last().unwrap().name.as_deref(), Some("Stripes"));
    }
}
