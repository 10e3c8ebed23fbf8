//! A data folder that a release left must open whole in every later one.

use super::*;

macro_rules! frozen {
    ($file:literal) => {
        include_str!(concat!("../../../tests/formats/v1/", $file))
    };
}

fn version_1() -> (Headless, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    for (file, text) in [
        ("settings.toml", frozen!("settings.toml")),
        ("profile.toml", frozen!("profile.toml")),
        ("levels/hero/frozen.toml", frozen!("hero/level.toml")),
        ("replays/frozen.json", frozen!("hero/replay.json")),
        ("drafts/hero-1798182000000.toml", frozen!("draft.toml")),
    ] {
        crate::base::write_atomically(&folder.path().join(file), text.as_bytes()).unwrap();
    }
    (shell_in(folder.path(), WIDE), folder)
}

#[test]
fn version_1_settings_and_profile_lose_nothing_when_saved_again() {
    let (mut shell, folder) = version_1();
    shell.app.cx.change_settings(|_| {});
    shell.app.cx.change_profile(|_| {});
    shell.settle();
    let hero = crate::games::named("hero").unwrap();
    let key = crate::game_api::library::own(&shell.data, hero, &[]).remove(0).score_key;
    for (file, frozen) in [("settings.toml", frozen!("settings.toml")), ("profile.toml", frozen!("profile.toml"))] {
        let saved: toml::Table = fs::read_to_string(folder.path().join(file)).unwrap().parse().unwrap();
        assert!(folder.path().join(format!("{file}.bak")).exists());
        // The one table whose level is there moves to today's key.
        let frozen = frozen.replace("frozen@5ec307e398c97af5", &key);
        assert!(frozen.parse::<toml::Table>().unwrap().iter().all(|(key, value)| saved[key] == *value), "{saved}");
    }
}

#[test]
fn a_version_1_score_still_belongs_to_its_level_and_opens_its_replay() {
    let (mut shell, _folder) = version_1();
    shell.clicks("hero start");
    shell.clicks(&format!("{} score-0", shell.focus().replace("level", "scores")));
    shell.wait(24.0);
    assert_eq!((shell.screen(), shell.session().status().score), ("replay", 371));
    assert_eq!(shell.app.take_errors(), [""; 0]);
}

#[test]
fn every_screen_that_a_script_may_name_is_still_there() {
    let stops = crate::tools::tour::screens();
    let lost = frozen!("screens.txt").lines().filter(|name| stops.iter().all(|stop| stop.name != *name));
    assert_eq!(Vec::from_iter(lost), [""; 0]);
}

#[test]
fn a_version_1_draft_comes_back() {
    let (mut shell, _folder) = version_1();
    shell.clicks("hero design");
    assert_eq!(shell.design(), "BGYR");
}

#[test]
fn a_version_2_draft_comes_back_though_it_is_not_yet_a_level() {
    let (mut shell, folder) = shell(WIDE);
    let draft = include_str!("../../../tests/formats/v2/draft.toml");
    shell.data.write(&folder.path().join("drafts/hero-1798182000000.toml"), draft).unwrap();
    shell.clicks("hero design start paint-16");
    shell.paint((1, 0), (1, 0));
    shell.clicks("start");
    let level = shell.session().replay().level.replace(' ', "");
    for part in ["goal=\"rescue\",items={firefly=1},shots=9", "rows=16", "speed=20", "BGYR....", "\nF...", "\n.I.."] {
        assert!(level.contains(part), "{part} in {level}");
    }
}

#[test]
fn a_version_1_wallet_and_dingle_pops_memory_are_read_whole() {
    let (mut shell, folder) = version_1();
    shell.clicks("dingle");
    assert_eq!(shell.screen(), "dingle-menu");
    shell.clicks("back sushi");
    let wallet = |text: &str| {
        let mut own = text.parse::<toml::Table>().unwrap()["games"]["sushi"]["own"].clone();
        own.as_table_mut().unwrap().remove("clock");
        own
    };
    assert_eq!(
        wallet(&fs::read_to_string(folder.path().join("profile.toml")).unwrap()),
        wallet(frozen!("profile.toml"))
    );
}

#[test]
fn a_version_1_pack_opens_with_the_progress_and_the_honours_that_a_profile_has_kept() {
    let (folder, profile) = (tempfile::tempdir().unwrap(), frozen!("profile-with-packs.toml"));
    let files = [
        ("profile.toml", profile),
        ("mods/mine/levels/packs/frozen.toml", frozen!("pack.toml")),
        ("mods/mine/levels/packs/frozen/own.toml", frozen!("hero/level.toml")),
    ];
    crate::testing::write_files(folder.path(), &files);
    let mut shell = shell_in(folder.path(), WIDE);
    let pack = crate::game_api::pack::load("frozen", &shell.app.cx.content, &crate::games::ALL).unwrap();
    assert!(pack.levels.len() == 6 && pack.levels.iter().all(|level| level.loaded.is_ok()));
    shell.app.start_at(crate::game_api::Route::Pack(pack));
    shell.app.cx.change_profile(|_| {});
    shell.settle();
    assert_eq!((shell.screen(), &*shell.focus()), ("map", "level-5"));
    let saved = fs::read_to_string(folder.path().join("profile.toml")).unwrap();
    assert_eq!(saved.parse::<toml::Table>(), profile.parse());
}
