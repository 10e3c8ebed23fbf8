use tempfile::TempDir;

use super::*;
use crate::authoring::starter;
use crate::engine::canvas::Material;
use crate::game_api::{Driver, Launch, Route};
use crate::games;
use crate::testing::{one_pixel, write_files, zip};

const LEVEL: &str = "levels/hero/mine.toml";

fn modded(files: &[(&str, &[u8])]) -> (Headless, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    write_files(&folder.path().join("mods/mine"), files);
    (shell_in(folder.path(), WIDE), folder)
}

impl Headless {
    /// As an editor and the watcher would.
    fn save_in_mod(&mut self, name: &str, contents: &str) {
        write_files(&self.data.mods().join("mine"), &[(name, contents)]);
        self.app.mods.refresh();
        self.settle();
    }

    fn notice_texts(&self) -> String {
        self.app.notices.texts().map(|text| format!("{text}\n")).collect()
    }

    fn active_mods(&self) -> Vec<String> {
        self.app.mods.active_ids()
    }

    fn begin_level(&mut self, game: usize, level: &str, driver: Driver) {
        let launch = Launch::built_in(games::ALL[game], level, &self.app.cx.content).unwrap();
        self.app.start_in(launch.game, Some(Route::Play(Launch { seed: Some(1), driver, ..launch })));
    }
}

#[test]
fn the_mods_screen_switches_orders_and_adjusts_and_a_restart_remembers() {
    let (mut shell, folder) = shell(WIDE);
    shell.clicks("mods examples");
    assert_eq!((shell.app.mods.mods().len(), shell.active_mods().len()), (4, 0));
    let usual = shell.app.interface.theme.colours.ink;
    shell.clicks("switch-0 switch-2 raise raise tab-1");
    assert_eq!(shell.active_mods(), ["paper", "crt"]);
    assert_eq!((shell.app.interface.theme.space.corner, shell.app.interface.theme.colours.ink == usual), (7.0, false));
    let end = shell.within("slider-0", 0.999, 0.5).unwrap();
    shell.drag(end, end);
    shell.settle();
    assert_eq!(shell.canvas.list.chosen_values["paper"]["grain"], 1.0);

    shell.app.mods.remove_crash_marker();
    let mut shell = shell_in(folder.path(), TALL);
    assert_eq!(
        (shell.active_mods(), shell.canvas.list.chosen_values["paper"]["grain"]),
        (vec!["paper".into(), "crt".into()], 1.0)
    );
    shell.clicks("mods tab-1 reset new new");
    assert!(shell.canvas.list.chosen_values.is_empty());
    assert_eq!(shell.active_mods()[..2], ["my-mod-2", "my-mod"]);
    shell.key(Key::ToggleMods);
    assert_eq!(shell.active_mods(), [""; 0]);
    shell.key(Key::ToggleMods);
    assert_eq!(shell.active_mods().len(), 4);
}

#[test]
fn a_dropped_zip_is_installed_in_place_of_an_earlier_version_but_not_of_a_later() {
    let (mut shell, folder) = shell(WIDE);
    let path = folder.path().join("Gift.ZIP");
    for (version, installed) in [("1", "1"), ("3", "3"), ("2", "3")] {
        fs::write(&path, zip(&[("mod.toml", format!("version = '{version}'"))])).unwrap();
        shell.app.input(UserInput::Dropped(path.clone()));
        shell.settle();
        assert_eq!((shell.screen(), shell.app.mods.active()[0].version()), ("mods", installed));
    }
    assert!(shell.notice_texts().contains("the newer version 3"));
}

#[test]
fn a_fault_is_shown_until_it_is_mended_though_no_screen_reads_its_file() {
    let (mut shell, _folder) = modded(&[("mod.toml", b"")]);
    shell.save_in_mod("shaders/dingle/post.wgsl", "fn post(p: vec2f) -> vec4f {\n  return oops;\n}");
    shell.wait(12.0);
    assert!(shell.notice_texts().contains("post.wgsl:2:10: nothing is called"), "{}", shell.notice_texts());
    shell.save_in_mod("shaders/dingle/post.wgsl", "fn post(p: vec2f) -> vec4f { return vec4f(); }");
    assert_eq!(shell.notice_texts(), "Reloaded shaders/dingle/post.wgsl\n");
}

#[test]
fn a_fault_goes_when_another_file_mends_it_and_a_waiting_one_then_shows() {
    let (mut shell, _folder) = modded(&[("mod.toml", b"")]);
    shell.save_in_mod("assets/sprites/dingle/tree.png", "no picture");
    for role in ["post", "background"] {
        shell.save_in_mod(
            &format!("shaders/hero/{role}.wgsl"),
            &format!("fn {role}(p: vec2f) -> vec4f {{ return vec4f(iValue.a); }}"),
        );
    }
    assert_eq!(shell.notice_texts().matches(".wgsl:1:").count(), 2);
    shell.save_in_mod("mod.toml", "[[value]]\nname = 'a'");
    shell.wait(12.0);
    assert!(
        shell.notice_texts().contains("tree.png") && shell.app.notices.texts().count() == 1,
        "{}",
        shell.notice_texts()
    );
    fs::remove_dir_all(shell.data.mods().join("mine/assets")).unwrap();
    write_files(&shell.data.mods(), &[("newer/shaders/hero/background.wgsl", "")]);
    shell.save_in_mod("shaders/hero/background.wgsl", "fn background(p: vec2f) -> vec4f { return vec4f(); }");
    assert!(
        shell.notice_texts().ends_with("“newer” lies above this one, and its file is used\n")
            && shell.app.notices.texts().count() == 1
    );
}

#[test]
fn a_changed_level_restarts_its_round_and_a_broken_or_other_one_does_not() {
    let (mut shell, _folder) = modded(&[(LEVEL, easy_level("First").as_bytes())]);
    shell.begin_level(0, "mine", Driver::Person);
    shell.play_until(120);
    shell.app.input(UserInput::FocusLost);
    shell.save_in_mod("levels/hero/other.toml", &easy_level("Other"));
    shell.save_in_mod(LEVEL, "format = 1\ngame = 'hero'\nname = ");
    assert!(shell.notice_texts().contains("mine.toml:3:") && shell.session().ticks() == 120);
    assert_eq!((shell.screen(), shell.controls()), ("pause", vec!["resume".to_owned()]));

    shell.save_in_mod(LEVEL, &easy_level("Second"));
    assert!(shell.session().ticks() == 0 && shell.session().replay().level.contains("Second"));
    shell.clicks("resume");
    shell.action(Action::Fire);
    shell.wait(5.0);
    assert_eq!(shell.screen(), "results");
    shell.save_in_mod(LEVEL, &easy_level("Third"));
    assert!(shell.screen() == "play" && shell.session().replay().level.contains("Third"));
}

#[test]
fn a_broken_level_gives_way_to_the_built_in_one() {
    let (mut shell, _folder) = modded(&[("levels/balloon/wide.toml", b"oops"), ("levels/sushi/leisure.toml", b"oops")]);
    shell.begin_level(2, "leisure", Driver::Bot);
    shell.settle();
    assert!(shell.screen() == "play" && shell.notice_texts().contains("leisure.toml:1:"));
}

#[test]
fn a_skin_changes_the_picture_and_not_the_round() {
    for (index, game) in games::ALL.into_iter().enumerate().filter(|(_, game)| !game.scene.bubbles.kinds.is_empty()) {
        let pixel = one_pixel([200; 3]);
        let [plain, skinned] = [&[][..], &[("assets/sprites/bubble.png", &*pixel)]].map(|files| {
            let (mut shell, _folder) = modded(files);
            shell.begin_level(index, game.levels.showpiece, Driver::Bot);
            shell.play_until(400);
            let has_skins = shell.canvas.list.batches.iter().any(|batch| batch.material == Material::Skins);
            (shell.session().replay().write(), has_skins, shell.canvas.list.bubbles.is_empty())
        });
        assert_eq!((&plain.0, plain.1, skinned.1, skinned.2), (&skinned.0, false, true, true), "{}", game.name());
    }
}

#[test]
fn after_a_crash_mods_stay_off_until_the_player_answers() {
    for (answer, active) in [("back", 0), ("switch-on", 1)] {
        let (shell, folder) = modded(&[("mod.toml", b"")]);
        drop(shell);
        let mut shell = shell_in(folder.path(), WIDE);
        shell.app.speak_of_mods();
        shell.settle();
        assert_eq!((shell.screen(), shell.active_mods().len()), ("crash-offer", 0));
        shell.clicks(answer);
        assert_eq!((shell.screen(), shell.active_mods().len()), ("arcade", active));
        shell.app.mods.remove_crash_marker();
        assert_eq!(shell_in(folder.path(), WIDE).active_mods().len(), active);
    }
}

#[test]
fn the_preview_plays_every_effect_and_tune_unattended_and_turns_to_what_is_saved() {
    let (mut shell, _folder) = modded(&[("mod.toml", b"")]);
    shell.size = uvec2(320, 180);
    shell.app.start_at(Route::Preview(None));
    shell.app.input(UserInput::FocusLost);
    let sounds = crate::authoring::catalogue::built_in_files().filter_map(|(name, _)| name.strip_suffix(".ogg"));
    let mut unheard = std::collections::BTreeSet::from_iter(sounds);
    for _ in 0..1800 {
        shell.frame(Duration::from_millis(250));
        let cues = &shell.app.cx.cues;
        unheard.remove(&*format!("assets/music/{}", cues.music.unwrap()));
        cues.effects().iter().for_each(|effect| _ = unheard.remove(&*format!("assets/sounds/{}", effect.name)));
    }
    assert_eq!((shell.screen(), unheard), ("preview", [].into()));
    let skin = starter::example("paper").remove("assets/sprites/bubble.svg").unwrap();
    shell.save_in_mod("assets/sprites/dingle/tree.svg", str::from_utf8(&skin).unwrap());
    assert_eq!(shell.app.title(), Some("Dingle Pop"));
}

#[test]
fn a_removal_on_the_mods_screen_can_be_undone() {
    let (mut shell, _folder) = modded(&[("mod.toml", b"id = 'ours'"), ("icon.png", &one_pixel([1, 2, 3]))]);
    shell.clicks("mods remove");
    assert_eq!(shell.active_mods(), [""; 0]);
    shell.clicks("undo");
    assert_eq!((shell.active_mods(), shell.notice_texts()), (vec!["ours".to_owned()], String::new()));
}

#[test]
fn the_preview_sets_a_mods_switch_and_colour() {
    let manifest = b"[[value]]\nname = 'on'\ndefault = false\n[[value]]\nname = 'ink'\ndefault = '#102030'";
    let (mut shell, _folder) = modded(&[("mod.toml", manifest)]);
    shell.clicks("mods preview adjust slider-0");
    let end = shell.within("green-1", 0.999, 0.5).unwrap();
    shell.drag(end, end);
    shell.settle();
    let values = &shell.canvas.list.chosen_values["mine"];
    assert_eq!((values["on"], values["ink"] as u32), (1.0, 0x10ff30));
}

#[test]
fn a_mods_words_show_as_they_are_saved_and_a_slip_names_its_line() {
    const WORDS: &str = "assets/languages/en/mine.ftl";
    let (mut shell, _folder) = modded(&[(WORDS, b"title-hero = Reef Hero")]);
    let title = |shell: &Headless| shell.app.cx.catalogue.string(games::ALL[0].shown_title);
    assert_eq!(title(&shell), "Reef Hero");
    shell.save_in_mod(WORDS, "\u{feff}title-hero = Deep Hero\r\ntitle-herro = Lost");
    assert!(title(&shell) == "Deep Hero" && shell.notice_texts().contains("mine.ftl:2: no message is called"));
    shell.save_in_mod(WORDS, "title-hero = Deep\nno equals sign");
    assert!(title(&shell) == "Deep Hero" && shell.notice_texts().contains("mine.ftl:2: "), "{}", shell.notice_texts());
}

#[test]
fn a_level_brings_its_tune_and_shaders_hear_of_every_games_pops() {
    let level = b"format = 1\ngame = 'hero'\nname = 'Mine'\ntune = 'pier-deep'\ngrid = 'R R G'";
    let (mut shell, _folder) = modded(&[(LEVEL, level)]);
    shell.begin_level(0, "mine", Driver::Person);
    shell.settle();
    assert_eq!(shell.app.cx.cues.music, Some("pier-deep"));
    for (index, game) in games::ALL.into_iter().enumerate() {
        shell.begin_level(index, game.levels.showpiece, Driver::Bot);
        shell.play_until(12 * crate::sim::round::TICKS_PER_SECOND);
        let round = shell.canvas.list.round.unwrap();
        assert_eq!(round.score, shell.app.session().unwrap().status().score, "{}", game.title);
        assert!(round.pops[0].is_some_and(|pop| round.field.grown(20.0).contains(pop.at)), "{}: {round:?}", game.title);
    }
}
