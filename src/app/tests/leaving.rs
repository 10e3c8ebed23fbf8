//! Leaving or restarting a round, and beginning one over an unfinished run, ask first if that loses something.

use super::*;
use crate::game_api::{BotSeat, Driver, Launch, Route, daily};
use crate::games;
use crate::sim::round::InputTape;

impl Headless {
    /// Makes the bot's moves, as a person, until it has scored more.
    fn score_something(&mut self) {
        self.play_until(self.session().ticks() + 1);
        let (mut rehearsal, from) = (self.session().fork(Driver::Bot), self.session().ticks());
        while rehearsal.status().score <= self.session().status().score {
            rehearsal.skip();
        }
        let InputTape { mut inputs, ticks } = rehearsal.replay().tape();
        inputs.retain(|stamped| stamped.tick >= from);
        self.act_out(&InputTape { inputs, ticks }).unwrap();
    }

    fn begin(&mut self, launch: &Launch) {
        self.app.start_in(launch.game, Some(Route::Play(launch.clone())));
        self.settle();
    }

    fn built_in(&self, game: &str, level: &str) -> Launch {
        Launch { seed: Some(1), ..Launch::built_in(games::named(game).unwrap(), level, &self.app.cx.content).unwrap() }
    }

    /// Tries every way out of the round, cancels each question, and says of each way whether it asked.
    fn cancel_every_way_out(&mut self) -> [bool; 4] {
        let ways: [fn(&mut Self); 4] = [
            |shell| shell.clicks("pause leave"),
            |shell| shell.clicks("pause retry"),
            |shell| shell.key(Key::Restart),
            |shell| [Key::Pause, Key::Restart].into_iter().for_each(|key| shell.key(key)),
        ];
        ways.map(|way| {
            let ticks = self.session().ticks();
            way(self);
            let has_asked = self.screen() == "question";
            self.action(Action::Back);
            has_asked && self.screen() == "play" && self.session().ticks() >= ticks
        })
    }
}

const SMALL: UVec2 = uvec2(320, 180);

#[test]
fn every_way_out_of_a_round_with_a_score_asks_and_none_does_before_the_first_point() {
    for (game, level) in [("hero", "bunting"), ("sushi", "leisure"), ("dingle", "stripes"), ("balloon", "wide")] {
        let (mut shell, _folder) = shell(SMALL);
        let launch = shell.built_in(game, level);
        shell.begin(&launch);
        shell.key(Key::Restart);
        shell.clicks("pause leave");
        assert!(shell.screen().starts_with(game), "{}", shell.screen());

        shell.begin(&launch);
        shell.score_something();
        assert_eq!(shell.cancel_every_way_out(), [true; 4], "{game}");
        shell.clicks("pause leave leave-anyway");
        assert!(shell.screen().starts_with(game), "{}", shell.screen());
    }
}

#[test]
fn a_run_that_is_saved_is_left_without_a_question_but_a_daily_one_is_not() {
    let (mut shell, _folder) = shell(SMALL);
    shell.begin(&shell.built_in("boomshine", "classic"));
    shell.score_something();
    shell.clicks("pause retry back pause leave");
    assert_eq!(shell.screen(), "boomshine-menu");

    shell.begin(&daily::launch(games::ALL[1], jiff::civil::date(2026, 12, 25)));
    shell.score_something();
    assert_eq!(shell.cancel_every_way_out(), [true; 4]);
}

#[test]
fn a_new_round_does_not_take_the_place_of_an_unfinished_run_without_asking() {
    let (mut shell, _folder) = shell(SMALL);
    shell.begin(&shell.built_in("boomshine", "classic"));
    shell.score_something();
    shell.clicks("pause leave anew-0 back anew-0 continue");
    assert_eq!((shell.screen(), shell.detail("stage")), ("play", 2.into()));
    shell.clicks("pause leave anew-0 new-game");
    assert_eq!((shell.screen(), shell.detail("stage")), ("play", 1.into()));
}

#[test]
fn runs_from_before_and_during_damage_to_the_profile_can_each_be_continued() {
    let (mut shell, _folder) = shell(SMALL);
    let (launch, path) = (shell.built_in("boomshine", "classic"), shell.data.root().join("profile.toml"));
    let play = |shell: &mut Headless, stages: u32| {
        shell.begin(&Launch { seed: Some(stages.into()), ..launch.clone() });
        while shell.session().status().stages_passed < stages {
            shell.score_something();
        }
        shell.clicks("pause leave");
    };
    play(&mut shell, 2);
    let sound = fs::read(&path).unwrap();
    fs::write(&path, "junk").unwrap();
    fs::remove_file(path.with_extension("toml.bak")).unwrap();
    play(&mut shell_in(shell.data.root(), SMALL), 1);
    fs::write(&path, sound).unwrap();

    let mut shell = shell_in(shell.data.root(), SMALL);
    shell.clicks("boomshine");
    // The run that was played last is listed first.
    for (run, stage) in [("run-0", 2), ("run-1", 3), ("run-0", 3), ("run-1", 2)] {
        shell.clicks(&format!("anew-0 continue {run}"));
        assert_eq!((shell.screen(), shell.detail("stage")), ("play", stage.into()));
        shell.clicks("pause leave");
    }
}

#[test]
fn a_match_asks_once_either_player_has_scored() {
    let (mut shell, _folder) = shell(SMALL);
    shell.begin(&Launch { bots: vec![BotSeat { player: 1, strength: 3 }], ..shell.built_in("dingle", "versus") });
    shell.key(Key::Restart);
    assert_eq!(shell.screen(), "play");
    while shell.session().status_of(1).score == 0 {
        shell.frame(Duration::from_millis(200));
    }
    assert_eq!((shell.session().status().score, shell.cancel_every_way_out()), (0, [true; 4]));
}

#[test]
fn a_round_whose_score_is_never_kept_is_left_without_a_question() {
    let (mut shell, _folder) = shell(SMALL);
    shell.begin(&Launch { ranked_as: None, ..shell.built_in("hero", "bunting") });
    shell.score_something();
    shell.clicks("pause leave");
    assert_eq!(shell.screen(), "hero-menu");
}
