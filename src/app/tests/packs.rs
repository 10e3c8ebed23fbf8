//! A pack's map: how it opens, what it remembers, and how it follows a mod's files.

use super::*;
use crate::game_api::Driver;
use crate::game_api::pack::{self, PIER};
use crate::games;
use crate::testing::write_files;

const TRIP: &str = "format = 1\nname = 'Trip'\n\
    [[stretch]]\nname = 'Near'\nlevels = ['a', 'b', [['c'], ['d']], 'e']\n\
    story = [{ picture = 'pier/story-fair', text = 'Once' }]\n\
    [[stretch]]\nname = 'Far'\nstars = 8\nscenery = 'pier/lake'\ntune = 'pier-ghost'\nlevels = ['f']\n\
    [[ending]]\npicture = 'pier/story-finale'\n";

/// One shot straight up wins it, with two stars. The seconds give each level a table of its own.
fn level(name: char) -> String {
    format!("{}seconds = {}\n", easy_level(&name.to_string()), name as u32)
}

/// At the front door, with the pack `trip` installed.
fn with_trip() -> (Headless, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let the_mod = folder.path().join("mods/mine");
    write_files(&the_mod, &[("mod.toml", "name = 'Mine'"), ("levels/packs/trip.toml", TRIP)]);
    ('a'..='f').for_each(|name| write_files(&the_mod, &[(&format!("levels/packs/trip/{name}.toml"), level(name))]));
    (shell_in(folder.path(), WIDE), folder)
}

impl Headless {
    /// From the front door, past any story.
    fn open_trip(&mut self) {
        for control in ["pier", "packs", "pack-1"] {
            self.clicks(control);
            if self.screen() == "story" {
                self.clicks("back");
            }
        }
    }

    fn win_stall(&mut self, index: usize) {
        self.clicks(&format!("level-{index}"));
        self.win_the_round();
        self.clicks("leave");
        self.wait(2.0);
    }

    fn win_the_round(&mut self) {
        self.play_until(1);
        self.action(Action::Fire);
        self.wait(9.0);
        assert_eq!(self.screen(), "results");
    }

    /// What the map says of each of its stalls.
    fn stalls(&self) -> Vec<String> {
        let stalls = self.app.controls().filter(|(control, _)| control.id.name == "level");
        stalls.map(|(control, outline)| outline.value(control).unwrap_or_default().to_owned()).collect()
    }

    fn edit_mod(&mut self, edit: impl FnOnce(&std::path::Path)) {
        edit(&self.data.root().join("mods/mine/levels/packs"));
        self.app.mods.refresh();
        self.wait(0.3);
    }
}

const OPEN: &str = "Not yet won";

#[test]
fn the_pier_is_the_first_button_and_tells_its_story_once() {
    let (mut shell, folder) = shell(WIDE);
    assert_eq!(shell.focus(), "pier");
    let screens = [(); 5].map(|()| {
        shell.action(Action::Confirm);
        shell.screen()
    });
    assert_eq!(screens, ["story", "story", "story", "map", "play"]);
    let mut shell = shell_in(folder.path(), WIDE);
    shell.action(Action::Confirm);
    assert_eq!((shell.screen(), &*shell.focus()), ("map", "level-0"));
    shell.clicks("story");
    assert_eq!((shell.screen(), shell.app.take_errors()), ("story", Vec::new()));
}

#[test]
fn a_win_lights_its_stall_opens_the_next_two_and_is_on_disk_before_the_results_are_left() {
    let (mut shell, folder) = with_trip();
    shell.open_trip();
    assert_eq!(shell.stalls(), [OPEN, OPEN, "Locked", "Locked", "Locked"]);
    shell.clicks("level-2");
    assert_eq!(shell.screen(), "map");
    shell.clicks("level-1");
    shell.win_the_round();

    let mut after_a_kill = shell_in(folder.path(), WIDE);
    after_a_kill.open_trip();
    assert_eq!(after_a_kill.stalls(), [OPEN, "2 stars", OPEN, OPEN, OPEN]);

    shell.action(Action::Back);
    assert!(shell.listen(1.0).contains(&"ui/lamp"));
    assert_eq!((shell.screen(), &*shell.focus()), ("map", "level-2"));
}

#[test]
fn next_goes_straight_on_except_at_a_fork_and_a_retry_begins_at_once() {
    let (mut shell, _folder) = with_trip();
    shell.open_trip();
    shell.clicks("level-0");
    shell.win_the_round();
    shell.clicks("next");
    assert_eq!(shell.level_name(), "b");
    shell.win_the_round();
    shell.key(Key::Restart);
    assert_eq!((shell.screen(), &*shell.level_name()), ("play", "b"));
    shell.win_the_round();
    shell.clicks("next");
    assert_eq!(shell.screen(), "map");
}

#[test]
fn stars_open_the_gate_and_the_last_level_brings_the_ending() {
    let (mut shell, _folder) = with_trip();
    shell.open_trip();
    [0, 2, 4].into_iter().for_each(|index| shell.win_stall(index));
    shell.clicks("gate");
    assert_eq!(shell.stalls(), ["Locked"]);
    shell.clicks("earlier");
    shell.win_stall(1);
    shell.clicks("later");
    assert_eq!((shell.stalls(), shell.app.cx.cues.music), (vec![OPEN.to_owned()], Some("pier-ghost")));
    shell.win_stall(5);
    assert_eq!(shell.screen(), "story");
    shell.clicks("next");
    assert_eq!((shell.screen(), shell.app.take_errors()), ("map", Vec::new()));
}

#[test]
fn an_edited_broken_or_missing_level_takes_no_progress_away_and_blocks_nothing() {
    let (mut shell, _folder) = with_trip();
    shell.open_trip();
    shell.win_stall(0);
    shell.edit_mod(|packs| write_files(packs, &[("trip/a.toml", level('z')), ("trip/b.toml", "grid =".into())]));
    shell.edit_mod(|packs| fs::remove_file(packs.join("trip/c.toml")).unwrap());
    assert_eq!(shell.stalls(), ["2 stars", OPEN, OPEN, OPEN, OPEN]);
    shell.clicks("level-2");
    assert_eq!(shell.screen(), "question");
    shell.action(Action::Back);

    shell.edit_mod(|packs| write_files(packs, &[("trip.toml", TRIP.replace("'a', ", ""))]));
    // The story belongs to the level that it comes before, and so is told again.
    shell.clicks("back");
    assert_eq!((shell.stalls().len(), shell.app.cx.profile.packs["trip"].total_stars()), (4, 2));
    shell.edit_mod(|packs| write_files(packs, &[("trip.toml", TRIP)]));
    assert_eq!(shell.stalls()[0], "2 stars");
}

#[test]
fn two_running_copies_keep_each_others_progress() {
    let (mut first, folder) = with_trip();
    let mut second = shell_in(folder.path(), WIDE);
    for (shell, index) in [(&mut first, 0), (&mut second, 1)] {
        shell.open_trip();
        shell.win_stall(index);
    }
    assert_eq!(shell_in(folder.path(), WIDE).app.cx.profile.packs["trip"].total_stars(), 4);
}

#[test]
fn a_mods_set_shows_in_any_game_with_the_wins_that_its_levels_already_have() {
    let folder = tempfile::tempdir().unwrap();
    let of_set = |name| format!("{}set = 'Mine'\n", level(name));
    let files = [("mod.toml", String::new()), ("levels/hero/a.toml", of_set('a')), ("levels/hero/b.toml", of_set('b'))];
    write_files(&folder.path().join("mods/mine"), &files);
    let (mut shell, hero) = (shell_in(folder.path(), WIDE), games::ALL[0]);
    let launch = crate::game_api::Launch::built_in(hero, "b", &shell.app.cx.content).unwrap();
    shell.app.start_in(hero, Some(crate::game_api::Route::Play(launch)));
    shell.win_the_round();
    shell.clicks("leave start packs pack-1");
    assert_eq!(shell.stalls(), [OPEN, "2 stars"]);
}

#[test]
fn a_sushi_level_of_the_pier_costs_no_strength_and_uses_no_goods() {
    let folder = tempfile::tempdir().unwrap();
    write_files(folder.path(), &[("profile.toml", include_str!("../../../tests/formats/v1/profile.toml"))]);
    let mut shell = shell_in(folder.path(), WIDE);
    let pier = pack::load(PIER, &shell.app.cx.content, &games::ALL).unwrap();
    let is_sushi = |level: &pack::PackLevel| level.level().is_some_and(|(game, _)| game.name() == "sushi");
    let launch = pier.launch(pier.levels.iter().position(is_sushi).unwrap(), &shell.app.cx.profile).unwrap();
    let belongings = |shell: &Headless| {
        let mut own = shell.app.cx.profile.games.get("sushi").map(|game| game.own.clone()).unwrap_or_default();
        own.remove("clock");
        own
    };
    let (before, mut bot) = (belongings(&shell), launch.level.start(1, Driver::Bot));
    bot.run_to_end();
    shell.app.start_at(crate::game_api::Route::Play(crate::game_api::Launch { seed: Some(1), ..launch }));
    shell.act_out(&bot.replay().tape()).unwrap();
    shell.wait(4.0);
    assert_eq!((shell.session().status().score, belongings(&shell)), (bot.status().score, before));
    assert_eq!(shell.app.cx.profile.packs[PIER].stars.len(), 1);
}
