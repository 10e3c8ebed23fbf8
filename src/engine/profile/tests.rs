mod editing;
mod tickets;

use std::fs;
use std::io::ErrorKind;

use super::*;
use crate::base::jobs::Jobs;
use crate::base::{DataDir, Problem};

fn folder() -> (DataDir, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (DataDir::at(folder.path().join("data")), folder)
}

fn score(score: i64) -> Score {
    Score {
        turns: None,
        name: "A \"quoted\" näme".into(),
        score,
        replay: format!("{score}.json"),
        time: 0,
        marks: [Assist::Slowed].into(),
    }
}

fn add(profile: &mut Saved<Profile>, data: &DataDir, points: i64) -> Result<(), Problem> {
    let mut jobs = Jobs::default();
    profile.change(&mut jobs, move |profile| profile.level_mut("hero", "arch@1").add(Some(score(points)), false));
    jobs.drain().for_each(|job| (job.run)(data));
    profile.poll().map(drop)
}

fn scores(profile: &Profile) -> Vec<i64> {
    profile.level("hero", "arch@1").iter().flat_map(|level| &level.scores).map(|entry| entry.score).collect()
}

fn load(data: &DataDir) -> Saved<Profile> {
    open(data).0
}

fn open(data: &DataDir) -> (Saved<Profile>, Vec<Problem>) {
    Saved::load_with(
        data,
        crate::games::ALL.iter().filter_map(|game| Some((game.name(), game.play.section?))).collect(),
    )
}

#[test]
fn a_table_keeps_the_ten_best_and_a_tie_goes_to_the_earlier() {
    let mut profile = Profile::default();
    let level = profile.level_mut("hero", "arch@1");
    (1..=12).for_each(|points| level.add(Some(score(points)), points > 10));
    level.add(Some(Score { replay: "later".into(), ..score(12) }), false);
    assert_eq!((level.rounds, level.wins, level.rank_of("later")), (13, 2, Some(1)));
    assert_eq!([level.has_room_for(&score(4)), level.has_room_for(&score(5))], [false, true]);
    assert_eq!(scores(&profile), [12, 12, 11, 10, 9, 8, 7, 6, 5, 4]);
}

#[test]
fn a_change_is_saved_off_the_frame_with_a_backup_that_lacks_nothing() {
    let (data, _folder) = folder();
    let mut profile = load(&data);
    add(&mut profile, &data, 5).unwrap();
    add(&mut profile, &data, 9).unwrap();
    let saved = fs::read_to_string(data.root().join("profile.toml")).unwrap();
    assert_eq!(fs::read_to_string(data.root().join("profile.toml.bak")).unwrap(), saved);
    assert_eq!(*load(&data), *profile);

    profile.change(&mut Jobs::default(), |profile| profile.player = "Unsaved".into());
    assert_eq!((profile.player.as_str(), load(&data).player.as_str()), ("Unsaved", "Player"));
}

#[test]
fn copies_that_save_at_once_lose_nothing() {
    let (data, _folder) = folder();
    std::thread::scope(|scope| {
        for copy in 0..4 {
            let (data, mut profile) = (&data, load(&data));
            scope.spawn(move || (0..25).for_each(|round| add(&mut profile, data, round * 4 + copy).unwrap()));
        }
    });
    let profile = load(&data);
    assert_eq!(profile.level("hero", "arch@1").unwrap().rounds, 100);
    assert_eq!(scores(&profile), Vec::from_iter((90..100).rev()));
}

#[test]
fn an_unreadable_or_newer_file_is_untouched_and_play_goes_on_from_the_backup() {
    for (bad, cause) in [
        ("format = 1\n[games\n", "profile.toml:2:7: "),
        ("", "it is empty"),
        ("format = 2\ngames = 'changed'", "format 2, from a newer Popcade"),
    ] {
        let (data, _folder) = folder();
        let (mut profile, path) = (load(&data), data.root().join("profile.toml"));
        [5, 6].into_iter().try_for_each(|points| add(&mut profile, &data, points)).unwrap();
        fs::write(&path, bad).unwrap();

        let (mut profile, problems) = open(&data);
        let problems = problems[0].to_string();
        assert!(problems.contains(cause) && problems.contains("kept as it is"), "{problems}");
        [7, 8].into_iter().try_for_each(|points| add(&mut profile, &data, points)).unwrap();
        assert_eq!((fs::read_to_string(&path).unwrap().as_str(), scores(&load(&data))), (bad, vec![8, 7, 6, 5]));
    }
}

#[test]
fn scores_set_while_the_file_was_unreadable_join_it_once_it_is_mended() {
    let (data, _folder) = folder();
    let (mut profile, path) = (load(&data), data.root().join("profile.toml"));
    [5, 6].into_iter().try_for_each(|points| add(&mut profile, &data, points)).unwrap();
    let sound = fs::read(&path).unwrap();
    fs::write(&path, "junk").unwrap();
    add(&mut profile, &data, 7).unwrap();
    fs::write(&path, sound).unwrap();
    assert_eq!(scores(&load(&data)), [7, 6, 5]);
    add(&mut profile, &data, 8).unwrap();
    assert_eq!((scores(&load(&data)), path.with_extension("standby.toml").exists()), (vec![8, 7, 6, 5], false));
}

#[test]
fn a_merge_keeps_the_pieces_that_either_side_has_met() {
    let having_met = |piece: &str| {
        let mut profile = Profile::default();
        profile.game_mut("hero").pieces_met.insert(piece.to_owned());
        profile
    };
    let mut ours = having_met("ice");
    super::merge::profile(&mut ours, &Profile::default(), &having_met("portal"), &Default::default());
    assert_eq!(["ice", "portal", "hub"].map(|piece| ours.has_met("hero", piece)), [true, true, false]);
}

#[test]
fn a_missing_file_comes_back_from_its_backup() {
    let (data, _folder) = folder();
    let mut profile = load(&data);
    [5, 6].into_iter().try_for_each(|points| add(&mut profile, &data, points)).unwrap();
    fs::remove_file(data.root().join("profile.toml")).unwrap();
    let (profile, problems) = open(&data);
    assert_eq!((scores(&profile), &*problems[0].message), (vec![6, 5], "it is missing, so its backup is used"));
}

#[test]
fn what_a_full_or_read_only_disk_refuses_goes_with_the_next_save() {
    for kind in [ErrorKind::StorageFull, ErrorKind::ReadOnlyFilesystem] {
        let (data, _folder) = folder();
        let mut profile = load(&data);
        let problem = add(&mut profile, &data.clone().failing(kind), 5).unwrap_err();
        assert_eq!((problem.message, scores(&profile)), (format!("cannot be written: {kind}"), vec![5]));
        add(&mut profile, &data, 9).unwrap();
        assert_eq!(scores(&load(&data)), [9, 5]);
    }
}

#[test]
fn an_override_is_never_saved() {
    let (data, _folder) = folder();
    let (mut settings, mut jobs) = (Saved::<Settings>::load(&data).0, Jobs::default());
    settings.override_with(|settings| settings.mute = true);
    settings.change(&mut jobs, |settings| settings.music_percent = 10);
    jobs.drain().for_each(|job| (job.run)(&data));
    settings.poll().unwrap();
    assert!(settings.mute);
    assert_eq!(*Saved::<Settings>::load(&data).0, Settings { music_percent: 10, ..Settings::default() });
}

#[test]
fn settings_edited_in_notepad_are_read_and_brought_into_range() {
    let (data, _folder) = folder();
    data.write(&data.root().join("settings.toml"), "\u{feff}format = 1\r\nmusic_percent = 900\r\nmute = true\r\n")
        .unwrap();
    let (settings, problems) = Saved::<Settings>::load(&data);
    assert_eq!((settings.music_percent, settings.mute, settings.vsync), (100, true, true));
    assert!(problems[0].to_string().ends_with("settings.toml:2: `music_percent` goes from 0 to 100, so 100 is used"));
}

#[test]
fn a_replay_name_cannot_leave_its_folder() {
    let data = DataDir::at("data".into());
    assert_eq!(data.replay_path("../../secret.json"), data.root().join("replays").join("secret.json"));
}

#[test]
fn a_run_that_is_lost_again_and_again_has_one_place_in_the_table() {
    let mut level = records::LevelRecord::default();
    level.add(Some(score(5)), false);
    for points in [7, 9, 8] {
        let (replay, ranked_replay, marks) = Default::default();
        level.advance(ResumePoint { stages_passed: 1, score: 1, replay, ranked_replay, marks });
        level.add(Some(score(points)), false);
    }
    assert_eq!(Vec::from_iter(level.scores.iter().map(|entry| entry.score)), [9, 5]);
    assert_eq!(level.best_of_other_runs(), Some(5));
}

#[test]
fn merged_records_add_their_counts_share_one_table_and_keep_each_run_once() {
    let record = |replay: &str, stages_passed, points: &[i64]| {
        let (mut record, (ranked_replay, marks)) = (LevelRecord::default(), Default::default());
        points.iter().for_each(|&points| record.add(Some(score(points)), points > 5));
        record.advance(ResumePoint { stages_passed, score: 1, replay: replay.into(), ranked_replay, marks });
        record
    };
    let mut merged = record("a", 2, &[5, 9]);
    merged.merge(record("a", 4, &[7, 9]));
    merged.merge(record("b", 3, &[]));
    assert_eq!((merged.rounds, merged.wins), (4, 3));
    assert_eq!(Vec::from_iter(merged.runs().map(|run| (&*run.replay, run.stages_passed))), [("a", 4), ("b", 3)]);
    assert_eq!(merged.scores, [9, 7, 5].map(score));
}

#[test]
fn damage_while_the_program_runs_is_told_once() {
    let (data, _folder) = folder();
    let (mut profile, mut jobs) = (load(&data), Jobs::default());
    add(&mut profile, &data, 5).unwrap();
    fs::write(data.root().join("profile.toml"), "junk").unwrap();
    let told = [(); 2].map(|()| {
        profile.change(&mut jobs, |profile| profile.player.push('!'));
        jobs.drain().for_each(|job| (job.run)(&data));
        profile.poll().unwrap().len()
    });
    assert_eq!((told, &*load(&data).player), ([1, 0], "Player!!"));
}

#[test]
fn the_replay_of_a_run_is_deleted_when_the_run_ends_and_no_other_replay_ever_is() {
    let (data, _folder) = folder();
    let (mut profile, mut jobs) = (load(&data), Jobs::default());
    let files = ["hero-unfinished-1.json", "hero-2.json", "hero-unfinished-3.json"];
    for file in files {
        data.write(&data.replay_path(file), "{}").unwrap();
        profile.change(&mut jobs, move |profile| {
            let (ranked_replay, marks) = Default::default();
            let point = ResumePoint { stages_passed: 1, score: 1, replay: file.into(), ranked_replay, marks };
            profile.level_mut("hero", "arch@1").advance(point);
        });
        jobs.drain().for_each(|job| (job.run)(&data));
    }
    assert_eq!(files.map(|file| data.replay_path(file).exists()), [false, true, true]);
}
