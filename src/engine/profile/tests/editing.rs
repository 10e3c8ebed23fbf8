//! Files that people have edited: what is read from them, what the player is told, and what a save leaves of them.

use proptest::prelude::*;

use super::*;
use crate::engine::controls::{BindableAction, Hardware};
use crate::engine::profile::store::SavedDocument;
use crate::testing::seeded;

const EARNED: &str = r#"# My profile.
format = 1
player = "Zoë" # Me.

[games.sushi.own]
is_opened = true
gold = 222
diamonds = 6
props = { picky = 2, bang = 1 }

[games.hero.levels."arch@1"]
rounds = 2

# My best.
[[games.hero.levels."arch@1".scores]]
name = "Zoë"
score = 2451
replay = "a.json"
time = 1

[[games.hero.levels."arch@1".scores]]
name = "Zoë"
score = 30
replay = "b.json"
time = 2
"#;

fn folder_with(file: &str, text: &str) -> (DataDir, tempfile::TempDir) {
    let (data, folder) = folder();
    data.write(&data.root().join(file), text).unwrap();
    (data, folder)
}

fn text_of(data: &DataDir, file: &str) -> String {
    fs::read_to_string(data.root().join(file)).unwrap()
}

fn change<T: SavedDocument>(saved: &mut Saved<T>, data: &DataDir, change: impl Fn(&mut T) + Send + 'static) {
    let mut jobs = Jobs::default();
    saved.change(&mut jobs, change);
    jobs.drain().for_each(|job| (job.run)(data));
    saved.poll().unwrap();
}

fn has_each_line_of(text: &str, original: &str) -> bool {
    original.lines().all(|line| text.lines().any(|kept| kept == line))
}

fn owned(profile: &Profile, key: &str) -> Option<i64> {
    profile.games.get("sushi")?.own.get(key)?.as_integer()
}

#[test]
fn a_save_changes_only_the_text_of_what_has_changed() {
    let text = "# Mine.\nformat = 1\nmusic_percent   =   35  # Quiet.\nfuture = { a = 1 }\n\n[windwo]\nwidth = 900\n";
    let (data, _folder) = folder_with("settings.toml", text);
    let (mut settings, problems) = Saved::<Settings>::load(&data);
    assert_eq!(Vec::from_iter(problems.iter().map(|problem| problem.line)), [Some(4), Some(6)]);
    change(&mut settings, &data, |settings| settings.music_percent = 40);
    let saved = ["settings.toml", "settings.toml.bak"].map(|file| text_of(&data, file));
    assert_eq!(saved, [text.replace("35", "40"), text.replace("35", "40")]);
}

#[test]
fn a_whole_number_may_have_a_point() {
    let (data, _folder) = folder_with("profile.toml", &EARNED.replace("222", "222.0").replace("2451", "2.451e3"));
    let (profile, problems) = open(&data);
    assert_eq!((owned(&profile, "gold"), scores(&profile), problems), (Some(222), vec![2451, 30], vec![]));
}

#[test]
fn a_bad_value_in_the_profile_costs_only_itself_is_told_with_its_line_and_stays() {
    let both = &[2451, 30][..];
    for (good, bad, line, cause, gold, left) in [
        ("gold = 222", "gold = 'lots'", 7, "`gold` is ignored: invalid type: string", None, both),
        ("gold = 222", "gold = 22.5", 7, "expected a whole number", None, both),
        ("gold = 222", "gold = nan", 7, "expected a whole number", None, both),
        ("gold = 222", "glod = 222", 7, "`glod` is ignored: Popcade knows no such key", None, both),
        ("picky = 2", "picky = -2", 9, "`picky` is ignored: invalid value", Some(222), both),
        ("picky = 2", "pickle = 2", 9, "`pickle` is ignored: unknown variant", Some(222), both),
        ("\"Zoë\" #", "3 #", 3, "expected text in quotes", Some(222), both),
        ("format = 1", "", 1, "`format` is missing", Some(222), both),
        ("format = 1", "format = 'one'", 2, "`format` is ignored", Some(222), both),
        ("score = 30", "score = '30'", 23, "`score` is ignored", Some(222), &[2451]),
        ("replay = \"a.json\"", "", 15, "missing field `replay`", Some(222), &[30]),
        ("time = 2", "time = 2\nmarks = ['slow']", 26, "unknown variant `slow`", Some(222), both),
        (".scores]]", ".scoers]]", 15, "`scoers` is ignored", Some(222), &[]),
    ] {
        let text = EARNED.replace(good, bad);
        let (data, _folder) = folder_with("profile.toml", &text);
        let (mut profile, problems) = open(&data);
        let [problem] = &problems[..] else { panic!("{bad}: {problems:?}") };
        assert!(problem.to_string().contains(&format!("profile.toml:{line}: ")), "{bad}: {problem}");
        assert!(problem.message.contains(cause), "{bad}: {problem}");
        assert_eq!((owned(&profile, "gold"), owned(&profile, "diamonds")), (gold, Some(6)), "{bad}");
        assert_eq!(scores(&profile), left, "{bad}");
        assert_eq!(profile.games["sushi"].own["props"]["bang"], 1.into(), "{bad}");

        add(&mut profile, &data, 7).unwrap();
        let saved = text_of(&data, "profile.toml");
        assert!(has_each_line_of(&saved, &text.replace("rounds = 2", "rounds = 3")), "{saved}");
        assert_eq!(text_of(&data, "profile.toml.bak"), saved);
        if !bad.is_empty() {
            fs::write(data.root().join("profile.toml"), saved.replace(bad, good)).unwrap();
            let (mended, problems) = open(&data);
            assert_eq!((owned(&mended, "gold"), scores(&mended), problems), (Some(222), vec![2451, 30, 7], vec![]));
        }
    }
}

#[test]
fn a_bad_count_is_never_overwritten_and_what_is_played_meanwhile_is_added_once_it_is_mended() {
    let text = EARNED.replace("rounds = 2", "rounds = 'two'");
    let (data, _folder) = folder_with("profile.toml", &text);
    [7, 8].into_iter().try_for_each(|points| add(&mut load(&data), &data, points)).unwrap();
    assert_eq!((text_of(&data, "profile.toml"), scores(&load(&data))), (text, vec![2451, 30, 8, 7]));

    fs::write(data.root().join("profile.toml"), EARNED).unwrap();
    add(&mut load(&data), &data, 9).unwrap();
    assert!(has_each_line_of(&text_of(&data, "profile.toml"), &EARNED.replace("rounds = 2", "rounds = 5")));
    assert!(!data.root().join("profile.standby.toml").exists() && !text_of(&data, "profile.toml").contains("merged"));
}

#[test]
fn comments_and_unknown_keys_outlast_a_renamed_score_a_dropped_score_and_a_moved_table() {
    let text = EARNED.replace("time = 1\n", "time = 1\nnote = 'lucky'\n").replace("= 30", "= 30 # Poor.");
    let (data, _folder) = folder_with("profile.toml", &text.replace("rounds = 2", "rounds = 2\nstars = 3"));
    let mut profile = load(&data);
    change(&mut profile, &data, |profile| {
        let level = profile.level_mut("hero", "arch@1");
        level.scores.pop();
        level.scores[0].name = "Pip".into();
    });
    let saved = text_of(&data, "profile.toml");
    assert!(has_each_line_of(&saved, "# My best.\nname = \"Pip\"\nnote = 'lucky'\n# Poor."), "{saved}");

    change(&mut profile, &data, |profile| {
        let record = profile.game_mut("hero").levels.remove("arch@1").unwrap();
        profile.level_mut("hero", "new").merge(record);
    });
    let saved = text_of(&data, "profile.toml");
    assert!(
        has_each_line_of(&saved, "# My best.\n# Poor.\nstars = 3") && saved.contains(": note = 'lucky'\n"),
        "{saved}"
    );
    assert_eq!((load(&data).best("hero", "new"), scores(&load(&data))), (Some(2451), vec![]));
}

#[test]
fn a_bad_setting_costs_only_itself_and_becomes_a_comment_when_the_player_sets_it() {
    let (data, _folder) = folder_with("settings.toml", "mute = true\nmusic_percent = -5\nquality = 'ultra'\n");
    let (mut settings, problems) = Saved::<Settings>::load(&data);
    assert_eq!(*settings, Settings { mute: true, ..Settings::default() });
    assert_eq!(Vec::from_iter(problems.iter().map(|problem| problem.line)), [1, 2, 3].map(Some));

    change(&mut settings, &data, |settings| settings.music_percent = 10);
    assert_eq!(
        text_of(&data, "settings.toml"),
        "mute = true\nmusic_percent = 10\nquality = 'ultra'\nformat = 1\n# Replaced by a save: music_percent = -5\n"
    );
}

#[test]
fn a_misspelt_or_unworkable_binding_is_told_with_its_line_and_costs_no_other() {
    for (binding, cause, fire) in [
        ("keys.frie = ['KeyF']", "no such action; did you mean `fire`?", "Space"),
        ("keys.fire = ['Spcae']", "no key `Spcae`; did you mean `Space`?", "Space"),
        ("keys.fire = ['F', 'KeyG']", "no key `F`; did you mean `KeyF`?", "KeyG"),
        ("keys.fire = 'KeyF'", "expected a list", "Space"),
        ("keys.fire = []", "the menus could not be worked", "Space"),
        ("keys.pause = ['Space']", "the menus could not be worked", "Space"),
        ("pad.fire = ['suoth']", "no button `suoth`; did you mean `south`?", "Space"),
    ] {
        let text = format!("format = 1\n[controls]\nkeys.swap = ['keyq']\n{binding}\n");
        let (data, _folder) = folder_with("settings.toml", &text);
        let (mut settings, problems) = Saved::<Settings>::load(&data);
        assert!(problems.len() == 1 && problems[0].message.ends_with(cause), "{binding}: {problems:?}");
        assert_eq!(problems[0].line, Some(4), "{binding}");
        let keys =
            ["swap", "fire"].map(|name| settings.controls.of(BindableAction::named(name).unwrap(), Hardware::Keyboard));
        assert_eq!(keys.map(|keys| keys.concat()), ["keyq", fire]);
        change(&mut settings, &data, |settings| settings.mute = true);
        assert!(has_each_line_of(&text_of(&data, "settings.toml"), &text), "{binding}");
    }
}

#[test]
fn settings_changed_while_the_file_was_unreadable_join_it_once_it_is_mended() {
    let (data, _folder) = folder_with("settings.toml", "format = 1\nmusic_percent = 35\n[");
    change(&mut Saved::<Settings>::load(&data).0, &data, |settings| settings.mods.order = vec!["paper".into()]);
    fs::write(data.root().join("settings.toml"), "format = 1\nmusic_percent = 35\n").unwrap();
    let (settings, _) = Saved::<Settings>::load(&data);
    assert_eq!((settings.music_percent, settings.mods.order.concat()), (35, "paper".into()));
}

#[test]
fn a_file_full_of_bad_values_gives_few_notices() {
    let (data, _folder) = folder_with("profile.toml", &format!("format = 1\ndaily_dates = [{}]", "1,\n".repeat(50)));
    let (_, problems) = open(&data);
    assert_eq!((problems.len(), &*problems[10].message), (11, "40 more values are ignored, from here on"));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn whatever_lines_are_spoilt_a_save_reads_back_as_it_was_made_and_keeps_every_comment(
        spoilt in prop::collection::vec((any::<prop::sample::Index>(), 0..6_usize), 0..5),
        plays in prop::collection::vec((0..3_usize, 0..3_u8, 0..1000_i64), 1..6),
    ) {
        let mut lines = Vec::from_iter(include_str!("../../../../tests/formats/v1/profile.toml").lines().map(String::from));
        for (place, way) in spoilt {
            let line = place.get_mut(&mut lines);
            *line = match (line.split_once(" = "), way) {
                (Some((key, _)), 0..4) => format!("{key} = {}", ["-1", "'x'", "[1, {}]", "{ a = 1 }"][way]),
                (Some(_), 4) => format!("x{line}"),
                _ => line.replacen(".", ".x", 1),
            };
        }
        let text = String::from_iter(lines.iter().enumerate().map(|(number, line)| format!("{line} # {number}.\n")));
        let (data, _folder) = folder_with("profile.toml", &text);
        let mut profile = load(&data);
        for (level, way, points) in plays {
            change(&mut profile, &data, move |profile| {
                let (game, key) = [("hero", "frozen@5ec307e398c97af5"), ("boomshine", "classic@0123456789abcdef"), ("dingle", "frozen@0123456789abcdef")][level];
                let record = profile.level_mut(game, key);
                match way {
                    0 => record.add(Some(score(points)), true),
                    1 => (record.resume, record.scores) = Default::default(),
                    _ => _ = profile.daily_dates.insert(points.to_string()),
                }
            });
            prop_assert_eq!(&*load(&data), &*profile, "{}", text_of(&data, "profile.toml"));
        }
        let saved = text_of(&data, "profile.toml");
        prop_assert!((0..lines.len()).all(|number| saved.contains(&format!("# {number}."))), "{}", saved);
    }
}
