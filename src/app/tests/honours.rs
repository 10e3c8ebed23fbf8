//! Achievements and statistics: what earns them, and what an older profile is given.

use std::collections::BTreeSet;

use super::*;
use crate::app::honours::shelves;
use crate::game_api::library::ListedLevel;
use crate::game_api::{Driver, Launch, Route};
use crate::games;
use crate::ui::{Catalogue, Language};

/// Its one shot pops the stalk, and 33 bubbles fall.
const AVALANCHE: &str = "format = 1\ngame = 'hero'\nname = 'Avalanche'\nshots = 'R'\ngrid = '''\n\
    .....RR.....\nGGGGG.GGGGG\nBBBB....BBBB\nGGGG...GGGG\nBBBB....BBB\n'''";

impl Headless {
    fn play_avalanche(&mut self, driver: Driver) {
        let listed = ListedLevel::open(games::ALL[0], &self.put_level("avalanche.toml", AVALANCHE));
        let launch = Launch::listed(games::ALL[0], &[listed].into(), 0).unwrap();
        self.app.start_in(games::ALL[0], Some(Route::Play(Launch { driver, ..launch })));
        self.play_until(1);
        self.action(Action::Fire);
        self.wait(2.0);
        assert_eq!(self.detail("removed")["fall"], 33);
    }

    fn achievements(&self) -> Vec<&str> {
        self.app.cx.profile.honours.achievements.keys().map(String::as_str).collect()
    }

    fn value_of(&self, id: &str) -> String {
        let (control, outline) = self.app.controls().find(|(control, _)| control.id.to_string() == id).unwrap();
        outline.value(control).unwrap().to_owned()
    }
}

#[test]
fn there_are_forty_with_ids_and_pictures_of_their_own_and_each_task_states_its_goal() {
    let (catalogue, (mut ids, mut pictures)) =
        (Catalogue::new(Language::ENGLISH), <(BTreeSet<_>, BTreeSet<_>)>::default());
    for (_, achievement) in shelves::achievements() {
        assert!(ids.insert(achievement.id) && pictures.insert(achievement.picture), "{}", achievement.id);
        let number = String::from_iter(catalogue.string(achievement.task).chars().filter(char::is_ascii_digit));
        assert!(number.is_empty() || number == achievement.goal.to_string(), "{}", achievement.id);
    }
    assert_eq!(ids.len(), 40);
}

#[test]
fn a_feat_is_awarded_once_and_counted_each_time_but_never_for_a_bot() {
    let (mut shell, folder) = shell(WIDE);
    shell.play_avalanche(Driver::Bot);
    assert_eq!(shell.app.cx.profile.honours, Default::default());
    shell.play_avalanche(Driver::Person);
    assert_eq!((shell.achievements(), &*shell.notices()), (vec!["avalanche"], "Achievement: Avalanche"));

    let mut shell = shell_in(folder.path(), WIDE);
    shell.play_avalanche(Driver::Person);
    assert_eq!((shell.achievements(), &*shell.notices()), (vec!["avalanche"], ""));
    let mut shell = shell_in(folder.path(), TALL);
    shell.clicks("achievements statistics");
    shell.wait(0.5);
    assert_eq!(["hero-1", "hero-3", "hero-5"].map(|id| shell.value_of(id)), ["2", "72", "33"]);
}

#[test]
fn a_profile_from_before_achievements_is_credited_from_its_replays_and_its_dates() {
    let (mut shell, folder) = shell(WIDE);
    shell.play_avalanche(Driver::Person);
    let path = folder.path().join("profile.toml");
    let mut old: toml::Table = fs::read_to_string(&path).unwrap().parse().unwrap();
    old.remove("honours");
    old.insert("daily_dates".into(), Vec::from_iter((1..=7).map(|day| format!("2026-12-0{day}"))).into());
    fs::write(&path, old.to_string()).unwrap();

    let mut shell = shell_in(folder.path(), WIDE);
    for _ in 0..2 {
        shell.clicks("achievements");
        shell.wait(0.5);
        assert_eq!(shell.achievements(), ["avalanche", "season-ticket"]);
        assert_eq!(shell.app.cx.profile.feat("hero", "dropped").total, 33);
        shell.clicks("back");
    }
}

#[test]
fn saving_a_design_beating_a_ghost_and_taking_over_a_replay_are_noticed() {
    let (mut shell, _folder) = shell(WIDE);
    shell.clicks("hero design");
    shell.paint((0, 0), (0, 3));
    shell.clicks("save");
    shell.action(Action::Confirm);
    shell.wait(0.3);
    assert_eq!(shell.achievements(), ["architect"]);

    let (game, level) = (games::ALL[0], games::ALL[0].own_level("Two", "shots = 'B R'\ngrid = '.....RR'"));
    let mut idle = level.start(1, Driver::Person);
    (0..600).for_each(|_| idle.skip());
    let replay = std::sync::Arc::new(idle.replay());
    for (button, achievement) in [("race", "ghost"), ("take-over", "directors-cut")] {
        shell.app.start_in(game, Some(Route::Watch(Launch::of_replay(game, &replay).unwrap(), replay.clone())));
        shell.wait(0.5);
        shell.clicks(button);
        for action in [Action::Swap, Action::Fire] {
            shell.wait(0.3);
            shell.action(action);
        }
        shell.wait(2.0);
        assert!(shell.achievements().contains(&achievement), "{achievement}");
    }
}
