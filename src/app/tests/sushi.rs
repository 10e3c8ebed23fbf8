//! Sushi Gone's screens and wallet. Names start with the number of the rule in `docs/sushi-gone.md`.

use super::*;
use crate::game_api::standard::check_standard;
use crate::game_api::{Driver, Launch, Route};
use crate::sim::round::{InputTape, RoundState};
use crate::testing::write_files;

fn opening(folder: &std::path::Path, controls: &str) -> Headless {
    let mut shell = shell_in(folder, TALL);
    shell.app.cx.host.fixed_seed = Some(1);
    shell.clicks(&format!("sushi {controls}"));
    shell
}

impl Headless {
    /// A number in the wallet, as it is on disk.
    fn owns(&self, path: &str) -> i64 {
        let profile: toml::Table = fs::read_to_string(self.data.root().join("profile.toml")).unwrap().parse().unwrap();
        let found = path.split('.').try_fold(&profile["games"]["sushi"]["own"], |value, key| value.get(key));
        found.map_or(0, |value| value.as_integer().or(value.as_array().map(|list| list.len() as i64)).unwrap())
    }

    fn assert_replay_is_standard(&self) {
        let replay = self.session().replay();
        let launch = Launch::of_replay(crate::games::ALL[2], &replay).unwrap();
        let mut again = launch.start(replay.seed);
        again.run_to_end();
        assert_eq!((replay.agrees_with(&again.replay()), check_standard(&launch, &replay)), (Ok(()), Ok(())));
    }

    fn shows(&mut self, words: &str) -> bool {
        self.drawn_texts().iter().any(|text| text.opacity > 0.0 && text.words.contains(words))
    }

    /// Makes the bot's moves, as a person, until this many stages are passed or the round ends.
    fn play_like_the_bot(&mut self, stages: u32) {
        self.wait(1.3);
        let (mut rehearsal, from) = (self.session().fork(Driver::Bot), self.session().ticks());
        while rehearsal.status().stages_passed < stages && !rehearsal.is_finished() {
            rehearsal.tick(&mut Default::default());
        }
        let InputTape { mut inputs, ticks } = rehearsal.replay().tape();
        inputs.retain(|timed| timed.tick >= from);
        self.act_out(&InputTape { inputs, ticks }).unwrap();
    }

    /// Spends the stage's steps on the hints.
    fn play_poorly(&mut self) {
        while self.detail("phase") != "offer" {
            self.wait(6.2);
            let hint: Vec<[f32; 2]> = serde_json::from_value(self.detail("hint")).unwrap();
            for (index, &[row, column]) in hint.iter().take(3).enumerate() {
                let pixel = self.field_pixel(vec2(column, row) + 0.5).unwrap();
                self.point(if index == 0 { Phase::Down } else { Phase::Move }, pixel);
                if index == 2 {
                    self.point(Phase::Up, pixel);
                }
                self.settle();
            }
        }
    }
}

#[test]
fn rules_9_and_10_a_run_costs_1_strength_pays_each_level_once_and_survives_closing_the_program() {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = opening(folder.path(), "modes leisure go start");
    shell.play_like_the_bot(2);
    let (score, gold) = (shell.session().status().score, shell.detail("gold").as_i64().unwrap());
    let balances = |shell: &Headless| ["strength", "gold", "diamonds"].map(|key| shell.owns(key));
    assert_eq!(balances(&shell), [4, 150 + gold, 6 + 2]);

    let mut shell = opening(folder.path(), "modes leisure go continue");
    assert_eq!((shell.detail("stage"), shell.session().status().score), (3.into(), score));
    shell.clicks("pause leave suspend go continue pause leave quit-run");
    shell.wait(2.5);
    assert_eq!((shell.screen(), shell.scores()[0].score), ("results", score));
    assert_eq!(balances(&shell), [4, 150 + gold, 6 + 2 + 2]);
    shell.assert_replay_is_standard();
    shell.clicks("leave go");
    assert!(!shell.controls().contains(&"continue".to_owned()));
}

#[test]
fn a_run_that_has_waited_is_paid_for_its_next_level_whatever_another_run_was_paid() {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = opening(folder.path(), "modes leisure go start");
    shell.play_like_the_bot(1);
    shell.app.cx.change_profile(|profile| {
        let sushi = profile.game_mut("sushi");
        sushi.levels.values_mut().for_each(|record| record.take_up(None));
        sushi.own.insert("run_gold".into(), 9999.into());
    });
    shell.settle();

    let mut shell = opening(folder.path(), "modes leisure go continue");
    shell.play_like_the_bot(2);
    assert_eq!(shell.owns("gold"), 150 + shell.detail("gold").as_i64().unwrap());
}

#[test]
fn rules_7_and_8_resurrection_is_bought_from_its_pop_up_and_a_lost_level_or_game_is_restarted() {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = opening(folder.path(), "modes leisure go start");
    shell.play_poorly();
    assert!(shell.shows("restart the level for free"));
    let (stage, gold) = (shell.detail("stage"), shell.owns("gold"));
    shell.action(Action::Confirm);
    assert_eq!((shell.detail("steps_left"), shell.owns("gold"), shell.owns("resurrections")), (5.into(), gold - 60, 0));

    shell.play_poorly();
    let (stage, carried) = (shell.detail("stage").as_u64().max(stage.as_u64()).unwrap(), shell.owns("run_gold"));
    shell.action(Action::Back);
    shell.wait(2.5);
    assert_eq!((shell.screen(), shell.session().status().state), ("results", RoundState::Lost));
    shell.assert_replay_is_standard();
    // A new game would end the run, so both ways to one ask, and Cancel leads back to the results.
    shell.key(Key::Restart);
    shell.clicks("back retry back retry-stage");
    assert_eq!(
        (shell.detail("stage"), shell.detail("gold"), shell.owns("strength")),
        (stage.into(), carried.into(), 4)
    );
    shell.key(Key::Restart);
    shell.clicks("retry-anyway");
    assert_eq!((shell.detail("stage"), shell.session().status().score, shell.owns("strength")), (1.into(), 0, 3));
}

#[test]
fn a_mission_costs_no_strength_takes_nothing_from_the_wallet_and_pays_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = opening(folder.path(), "mall ware-1 back missions");
    let belongings = |shell: &Headless| ["strength", "gold", "diamonds", "props.picky"].map(|key| shell.owns(key));
    let before = belongings(&shell);
    let level = "format = 1\ngame = 'sushi'\nname = 'Test'\nmission = { goal = 'score', points = 300, steps = 9 }";
    write_files(folder.path(), &[("mission.toml", level)]);
    let game = crate::games::ALL[2];
    let listed = crate::game_api::library::ListedLevel::open(game, &folder.path().join("mission.toml"));
    shell.app.start_at(Route::Play(Launch::listed(game, &[listed].into(), 0).unwrap()));
    shell.settle();
    shell.play_until(1);
    shell.play_like_the_bot(1);
    assert_eq!((shell.session().status().state, shell.detail("props")["picky"].clone()), (RoundState::Won, 0.into()));
    shell.wait(3.0);
    assert_eq!((belongings(&shell), before[3]), (before, 1));
}

#[test]
fn rules_11_to_13_a_challenge_takes_its_loadout_from_the_wallet_pays_at_its_end_and_replays_without_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = opening(folder.path(), "mall ware-1 ware-1 back modes challenge skill-0 start item2");
    shell.clicks("pause leave leave-anyway");
    assert_eq!(["gold", "props.picky", "skills", "strength"].map(|key| shell.owns(key)), [150 - 50, 1, 1, 4]);

    shell.clicks("start");
    shell.play_like_the_bot(1);
    shell.wait(2.5);
    let (ending, gold) = (shell.session().summary().ending, shell.detail("gold").as_i64().unwrap());
    assert_eq!(["gold", "diamonds", "props.picky", "skills"].map(|key| shell.owns(key)), [100 + gold, 6 + 3, 0, 0]);
    shell.assert_replay_is_standard();
    shell.clicks("scores score-0");
    shell.key(Key::End);
    assert_eq!((shell.session().summary().ending, shell.owns("gold")), (ending, 100 + gold));
}

#[test]
fn rule_14_practice_costs_and_pays_nothing_keeps_its_score_and_is_what_is_left_without_strength() {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = opening(folder.path(), "modes challenge practice");
    shell.play_like_the_bot(1);
    shell.wait(2.5);
    assert_eq!((["strength", "gold", "diamonds"].map(|key| shell.owns(key)), shell.scores().len()), ([5, 150, 6], 1));
    shell.clicks("leave start");
    for _ in 0..5 {
        shell.key(Key::Restart);
        shell.clicks("retry-anyway");
    }
    assert!(shell.notices().contains("this is practice") && shell.screen() == "play");
    shell.clicks("pause leave buy-strength");
    assert_eq!((shell.owns("strength"), shell.owns("gold")), (1, 120));
}

#[test]
fn rule_16_what_cannot_be_afforded_is_refused_and_a_purchase_on_a_full_disk_is_saved_whole_later() {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = opening(folder.path(), "pets raise-1 choose-0 back mall");
    let working = std::mem::replace(
        &mut shell.data,
        crate::base::DataDir::at(folder.path().into()).failing(std::io::ErrorKind::StorageFull),
    );
    shell.clicks("ware-2");
    assert_eq!(["gold", "props.bang", "pets.yuzu"].map(|key| shell.owns(key)), [150, 0, 0]);
    shell.data = working;
    shell.app.shut_down();
    shell.run_jobs();
    assert_eq!(["gold", "props.bang"].map(|key| shell.owns(key)), [125, 1]);
}

#[test]
fn rule_18_a_new_player_is_led_to_the_tutorial_which_leaves_the_wallet_alone() {
    let (mut shell, _folder) = shell(TALL);
    shell.clicks("sushi");
    shell.action(Action::Confirm);
    shell.play_like_the_bot(6);
    shell.wait(2.5);
    assert_eq!((shell.session().status().state, shell.owns("gold"), shell.owns("strength")), (RoundState::Won, 150, 5));
    shell.action(Action::Confirm);
    assert_eq!((shell.screen(), shell.owns("strength")), ("sushi-level", 5));
    shell.clicks("back");
    shell.action(Action::Confirm);
    assert_eq!(shell.screen(), "sushi-modes");
}

#[test]
fn rule_18_the_stall_leads_a_new_player_to_the_tutorial_once_and_then_to_the_levels_dialog() {
    let (mut shell, folder) = shell(TALL);
    shell.clicks("continue-2");
    assert_eq!((shell.screen(), &*shell.level_name()), ("play", "Tutorial"));

    let mut shell = shell_in(folder.path(), TALL);
    shell.clicks("continue-2");
    assert_eq!((shell.screen(), shell.owns("strength")), ("sushi-level", 5));
}

#[test]
fn a_prop_that_is_out_of_stock_says_what_it_does_and_where_to_get_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = opening(folder.path(), "mall ware-1 ware-1 back modes challenge start item2 item2");
    assert!(!shell.shows("You have none"), "Picky only cools down");
    shell.clicks("item3");
    assert!(shell.shows("Three bombs land and go off") && shell.shows("The Mall sells it"));
    shell.wait(6.5);
    assert!(!shell.shows("You have none"));

    let mut shell = opening(folder.path(), "tutorial item1");
    assert!(shell.shows("You have none in this round"));
}

#[test]
fn rules_6_and_9_a_passed_level_shows_its_pay_and_a_raised_target_its_reason() {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = opening(folder.path(), "modes leisure go start");
    assert!(!shell.shows("well ahead"));
    shell.play_like_the_bot(1);
    shell.wait(0.5);
    assert!(shell.shows(&format!("+{} gold", shell.owns("gold") - 150)) && shell.shows("+1 diamond"));
    let target = shell.session().status().score + 200;
    assert!(shell.shows(&format!("Reach {},{:03} in 6 steps", target / 1000, target % 1000)));
    assert!(shell.shows("the target is your score plus 200"));
    shell.clicks("pause leave suspend go");
    assert!(shell.shows("the target is your score plus 200"));

    shell.clicks("practice");
    shell.play_like_the_bot(1);
    shell.wait(0.5);
    assert!(shell.shows("Practice pays nothing") && !shell.shows("gold"));
}

#[test]
fn open_menus_follow_a_mod_that_changes_levels_and_prices() {
    let folder = tempfile::tempdir().unwrap();
    let save = |name: &str, text: String| write_files(&folder.path().join("mods/mine"), &[(name, text)]);
    save("mod.toml", "name = 'Mine'".to_owned());
    let mut shell = opening(folder.path(), "modes leisure go");
    save(
        "levels/sushi/leisure.toml",
        include_str!("../../../levels/sushi/leisure.toml").replace("= 300\n", "= 4321\n"),
    );
    shell.app.mods.refresh();
    shell.settle();
    assert!(shell.shows("4,321"));
    shell.clicks("back back leisure go start");
    assert_eq!(shell.detail("target"), 4321);

    shell.clicks("pause leave wallet");
    save("assets/sushi.toml", include_str!("../../../assets/sushi.toml").replace("gold = 60 ", "gold = 77 "));
    shell.app.mods.refresh();
    shell.settle();
    assert!(shell.shows("77"));
    shell.clicks("ware-4");
    assert_eq!((shell.owns("gold"), shell.owns("resurrections")), (150 - 77, 1));
}

#[test]
fn rule_1_a_slide_that_arrives_in_one_frame_keeps_its_corners() {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = opening(folder.path(), "tutorial");
    let path = [
        (Phase::Down, 3.5, 2.5),
        (Phase::Move, 4.5, 2.5),
        (Phase::Move, 5.5, 3.5),
        (Phase::Move, 5.5, 4.5),
        (Phase::Up, 5.5, 4.5),
    ];
    for (phase, x, y) in path {
        shell.point(phase, shell.field_pixel(vec2(x, y)).unwrap());
    }
    shell.settle();
    assert_eq!(shell.session().status().score, 160);
}

#[test]
fn rule_14_a_run_that_is_left_in_its_first_level_is_not_paid_for_twice() {
    let folder = tempfile::tempdir().unwrap();
    for _ in 0..2 {
        assert_eq!(opening(folder.path(), "modes leisure go start").owns("strength"), 4);
    }
}

#[test]
fn cancelling_a_restart_leaves_an_offer_open_and_a_round_that_is_taken_over_there_can_answer_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = opening(folder.path(), "modes leisure go start");
    shell.play_like_the_bot(1);
    shell.action(Action::Confirm);
    shell.play_poorly();
    shell.key(Key::Restart);
    shell.action(Action::Back);
    shell.wait(0.5);
    assert_eq!((shell.screen(), shell.detail("phase")), ("play", "offer".into()));

    let path = folder.path().join("offer.json");
    fs::write(&path, shell.session().replay().write()).unwrap();
    let (mut shell, _folder) = super::shell(TALL);
    shell.app.input(UserInput::Dropped(path));
    shell.wait(1.0);
    shell.key(Key::End);
    shell.clicks("take-over");
    shell.wait(2.0);
    shell.clicks("back");
    shell.wait(2.5);
    assert_eq!((shell.screen(), shell.session().status().state), ("results", RoundState::Lost));
}

#[test]
fn continue_goes_on_with_an_unfinished_run_although_a_challenge_was_played_since() {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = opening(folder.path(), "modes leisure go start");
    shell.play_like_the_bot(1);
    let score = shell.session().status().score;
    shell.clicks("pause leave suspend back challenge start");
    shell.play_until(u32::MAX);
    shell.settle();

    let mut shell = shell_in(folder.path(), TALL);
    assert_eq!(shell.app.cx.profile.games["sushi"].last_level, "challenge");
    shell.clicks("continue-2");
    assert_eq!((&*shell.level_name(), shell.session().status().score, shell.owns("strength")), ("Leisure", score, 3));

    // As `play sushi --level leisure` does, which must not end the run unasked.
    let launch = Launch::built_in(crate::games::ALL[2], "leisure", &shell.app.cx.content).unwrap();
    shell.clicks("pause leave suspend");
    shell.app.start_at(Route::Play(launch));
    shell.settle();
    shell.clicks("back modes leisure go");
    assert!(shell.controls().contains(&"continue".to_owned()) && shell.owns("strength") == 3);
    shell.clicks("start");
    assert_eq!((shell.screen(), shell.detail("stage"), shell.owns("strength")), ("play", 1.into(), 2));
}

#[test]
fn continue_shows_the_price_of_a_new_game_before_it_takes_a_strength() {
    for (last_level, screen) in [("challenge", "sushi-preparation"), ("leisure", "sushi-level")] {
        let (mut shell, _folder) = shell(TALL);
        shell.app.cx.change_profile(move |profile| profile.game_mut("sushi").last_level = last_level.to_owned());
        shell.clicks("continue-2");
        assert_eq!(shell.screen(), screen);
        shell.clicks("start");
        assert_eq!((shell.screen(), shell.owns("strength")), ("play", 4));
    }
}

#[test]
fn rule_14_a_challenge_that_has_cost_a_strength_asks_before_it_is_left_and_practice_does_not() {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = opening(folder.path(), "modes challenge practice pause leave start pause leave");
    assert_eq!((shell.screen(), shell.session().status().score), ("question", 0));
    shell.clicks("back pause retry back");
    assert_eq!((shell.screen(), shell.owns("strength")), ("play", 4));
}

#[test]
fn rule_8_a_new_game_from_the_results_of_a_lost_run_ends_it_once_that_is_confirmed() {
    let folder = tempfile::tempdir().unwrap();
    let mut shell = opening(folder.path(), "modes leisure go start");
    shell.play_like_the_bot(1);
    shell.play_poorly();
    shell.action(Action::Back);
    shell.wait(2.5);
    shell.clicks("retry retry-anyway");
    assert_eq!((shell.screen(), shell.detail("stage"), shell.owns("strength")), ("play", 1.into(), 3));
}
