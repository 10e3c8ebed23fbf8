//! The tables that Popcade 0.1 stored, under today's score keys.
//!
//! That release wrote `tests/formats/v1/data-folder` while input was injected into its window. In Bubble Hero, `Mine`
//! and its copy `Twin`, `Gone`, `Edited` and a mod's `guest` were each won, and then `Gone` was deleted and `Edited`
//! changed. Dingle Pop's first map was won and its daily round lost. The balloon level `Brief` was played before and
//! after a change of colours. Boomshine's Short and the sushi level `Snack` were left after one stage.

use std::collections::BTreeMap;
use std::path::Path;

use super::*;
use crate::base::DataDir;
use crate::engine::mods::ModLibrary;
use crate::engine::profile::LevelRecord;
use crate::game_api::{Launch, Route, daily, library};
use crate::games;
use crate::testing::write_files;

fn files(root: &Path) -> BTreeMap<String, Vec<u8>> {
    let (mut files, mut folders) = (BTreeMap::new(), vec![root.to_owned()]);
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else {
                files.insert(path.strip_prefix(root).unwrap().display().to_string(), fs::read(&path).unwrap());
            }
        }
    }
    files
}

/// Copies the released data folder into `folder`, without the files whose names begin with any of `missing`.
fn copy_released(folder: &Path, missing: &[&str]) {
    let mut files = files(Path::new("tests/formats/v1/data-folder"));
    files.retain(|name, _| !missing.iter().any(|missing| name.starts_with(missing)));
    files.iter().for_each(|(name, bytes)| write_files(folder, &[(name, bytes)]));
}

fn opened_without(missing: &[&str]) -> (Headless, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    copy_released(folder.path(), missing);
    (shell_in(folder.path(), WIDE), folder)
}

fn launch(shell: &Headless, game: &str, level: &str) -> Launch {
    let game = games::named(game).unwrap();
    let levels = [library::built_in(&shell.app.cx.content, game), library::own(&shell.data, game, &[])].concat();
    Launch::listed(game, &levels.clone().into(), library::find(&levels, level).unwrap()).unwrap()
}

/// The rounds, wins and scores of a level.
fn table(shell: &Headless, launch: &Launch) -> (u32, u32, Vec<i64>) {
    let LevelRecord { rounds, wins, scores, .. } = launch.record(&shell.app.cx).cloned().unwrap_or_default();
    (rounds, wins, scores.iter().map(|score| score.score).collect())
}

fn table_of(shell: &Headless, game: &str, level: &str) -> (u32, u32, Vec<i64>) {
    table(shell, &launch(shell, game, level))
}

/// The file names in the keys that have not been moved.
fn unmoved(shell: &Headless) -> Vec<&str> {
    let keys = shell.app.cx.profile.games.values().flat_map(|game| game.levels.keys());
    keys.filter_map(|key| key.split_once('@').filter(|(_, hash)| hash.len() == 16)).map(|(file, _)| file).collect()
}

#[test]
fn every_table_reaches_its_level_and_levels_that_play_alike_share_one() {
    let (mut shell, _folder) = opened_without(&[]);
    assert_eq!(unmoved(&shell), [""; 0]);
    assert_eq!(table_of(&shell, "hero", "Mine"), (2, 2, vec![191, 191]));
    assert_eq!(table_of(&shell, "hero", "Twin"), (2, 2, vec![191, 191]));
    assert_eq!(table_of(&shell, "hero", "guest"), (1, 1, vec![196]));
    assert_eq!(table_of(&shell, "hero", "Edited"), (0, 0, vec![]));
    assert_eq!(table_of(&shell, "balloon", "Brief"), (2, 0, vec![4, 4]));
    assert_eq!(table_of(&shell, "dingle", "01"), (1, 1, vec![10_936]));
    let rounds = [25, 26].map(|day| daily::launch(games::named("dingle").unwrap(), jiff::civil::date(2026, 12, day)));
    assert_eq!(rounds.map(|round| table(&shell, &round).0), [1, 0]);
    shell.settle();
    assert_eq!(shell.app.take_errors(), [""; 0]);
}

#[test]
fn unfinished_runs_go_on_where_they_were_left() {
    for (game, level, score) in [("boomshine", "short", 5), ("sushi", "Snack", 90)] {
        let (mut shell, _folder) = opened_without(&[]);
        let launch = launch(&shell, game, level);
        let point = launch.record(&shell.app.cx).unwrap().resume.clone().unwrap();
        shell.app.start_at(Route::Resume(launch, point.into()));
        shell.settle();
        let status = shell.session().status();
        assert_eq!((shell.screen(), status.stages_passed, status.score), ("play", 1, score));
    }
}

#[test]
fn the_table_of_a_deleted_or_edited_level_or_an_absent_mod_is_there_when_its_level_comes_back() {
    let (_, folder) = opened_without(&["mods", "levels"]);
    // Only what was migrated at the first start can now be found.
    fs::remove_dir_all(folder.path().join("replays")).unwrap();
    for (grid, score) in [("....RRR", 196), ("....RRRR", 201), (".....RRR", 196)] {
        write_files(folder.path(), &[("levels/hero/Back.toml", easy_level("Back").replace(".....RR", grid))]);
        let shell = shell_in(folder.path(), WIDE);
        assert_eq!((table_of(&shell, "hero", "Back"), unmoved(&shell)), ((1, 1, vec![score]), vec![]));
    }
}

#[test]
fn without_replays_a_table_is_found_by_its_levels_file_and_otherwise_waits_for_a_later_start() {
    let (shell, folder) = opened_without(&["replays"]);
    assert_eq!(unmoved(&shell), ["brief", "edited", "gone"]);
    assert_eq!(table_of(&shell, "dingle", "01"), (1, 1, vec![10_936]));
    assert_eq!(table_of(&shell, "balloon", "Brief"), (1, 0, vec![4]));
    copy_released(folder.path(), &["profile"]);
    assert_eq!(shell_in(folder.path(), WIDE).app.cx.profile.games, opened_without(&[]).0.app.cx.profile.games);
}

#[test]
fn a_second_start_changes_nothing_and_two_copies_that_start_together_count_nothing_twice() {
    let folder = tempfile::tempdir().unwrap();
    copy_released(folder.path(), &[]);
    let mut slower = Headless::new(ModLibrary::default(), DataDir::at(folder.path().to_owned()), WIDE);
    shell_in(folder.path(), WIDE);
    let saved = || fs::read_to_string(folder.path().join("profile.toml")).unwrap();
    let first = saved();
    assert!(!first.contains("mine@"));
    slower.settle();
    shell_in(folder.path(), WIDE);
    assert_eq!(saved(), first);
}

#[test]
fn a_command_that_only_looks_shows_the_moved_tables_and_changes_no_file() {
    let folder = tempfile::tempdir().unwrap();
    copy_released(folder.path(), &[]);
    let before = files(folder.path());
    let mut shell = Headless::new(ModLibrary::default(), DataDir::at(folder.path().to_owned()).read_only(), WIDE);
    shell.settle();
    shell.app.cx.change_profile(|profile| profile.player = "Zoë".to_owned());
    shell.settle();
    assert_eq!(table_of(&shell, "dingle", "01"), (1, 1, vec![10_936]));
    assert!(files(folder.path()) == before);
}

#[test]
fn a_profile_that_is_broken_at_the_first_start_and_mended_later_counts_each_round_once() {
    let folder = tempfile::tempdir().unwrap();
    copy_released(folder.path(), &[]);
    let (path, sound) = (folder.path().join("profile.toml"), fs::read(folder.path().join("profile.toml")).unwrap());
    write_files(folder.path(), &[("profile.toml.bak", &sound), ("profile.toml", &[&sound[..], b"[[["].concat())]);
    assert_eq!(table_of(&shell_in(folder.path(), WIDE), "hero", "Mine").0, 2);
    fs::write(path, sound).unwrap();
    assert_eq!(shell_in(folder.path(), WIDE).app.cx.profile.games, opened_without(&[]).0.app.cx.profile.games);
}
