#![cfg(any())] // PENDING
//! Dingle Pop's screens. Names start with the number of the rule in `docs/dingle-pop.md`.

use super::*;
use crate::game_api::library::ListedLevel;
use crate::game_api::{Launch, Route};

/// Shots straight up win it in one turn, or with `shots` other than ones in more, or never.
fn map(shots: &str) -> String {
    format!("format = 1\ngame = 'dingle'\nname = 'Test'\ndifficulty = 'easy'\nshots = '{shots}'\ngrid = '....11'\n")
}

fn at_the_menu() -> (Headless, tempfile::TempDir) {
    let (mut shell, folder) = shell(WIDE);
    shell.clicks("dingle back");
    (shell, folder)
}

fn playing(text: &str) -> (Headless, tempfile::TempDir) {
    let ((mut shell, folder), game) = (at_the_menu(), crate::games::named("dingle").unwrap());
    let listed = ListedLevel::open(game, &shell.put_level("test.toml", text));
    shell.app.cx.go(Route::Play(Launch::listed(game, &[listed].into(), 0).unwrap()));
    shell.wait(1.5);
    (shell, folder)
}

impl Headless {
    fn shoot_until_the_end(&mut self) {
        while self.screen() == "play" {
            self.action(Action::Up);
            self.wait(0.6);
        }
    }

    /// As a keyboard sends it: the letter, and then the action that its key also has.
    fn letter(&mut self, letter: char, action: Option<Action>) {
        self.app.input(UserInput::Typed(letter));
        action.into_iter().for_each(|action| self.action(action));
        self.settle();
    }
}

#[test]
fn rule_4_the_bomb_ticks_near_the_end_and_explodes() {
    let (mut shell, _folder) = playing(&map("2"));
    assert_eq!(shell.listen(4.0), [""; 0]);
    let heard = shell.listen(2.8);
    assert_eq!(heard, [["dingle/fuse"; 5].as_slice(), &["dingle/boom", "dingle/fire"]].concat());
}

#[test]
fn rule_5_enter_pauses_and_stops_the_fuse_and_resumes() {
    let (mut shell, _folder) = playing(&map("2"));
    shell.action(Action::Confirm);
    let fuse = shell.detail("fuse_seconds");
    shell.wait(9.0);
    assert_eq!((shell.screen(), shell.detail("fuse_seconds")), ("pause", fuse));
    shell.action(Action::Confirm);
    assert_eq!((shell.screen(), shell.detail("turns")), ("play", 0.into()));
}

#[test]
fn rule_7_a_win_opens_the_next_map_and_play_goes_to_it() {
    let (mut shell, _folder) = at_the_menu();
    shell.app.cx.host.fixed_seed = Some(1);
    shell.clicks("difficulty map-1");
    assert_eq!(shell.screen(), "dingle-difficulty");
    shell.clicks("map-0");
    let mut rehearsal = shell.session().fork(crate::game_api::Driver::Bot);
    rehearsal.run_to_end();
    let first = shell.level_name();
    shell.act_out(&rehearsal.replay().tape()).unwrap();
    shell.wait(2.5);
    shell.clicks("leave map-2");
    assert_eq!(shell.screen(), "dingle-difficulty");
    shell.clicks("map-1");
    let second = shell.level_name();
    shell.clicks("pause leave back play");
    assert!(second != first && shell.level_name() == second);
}

#[test]
fn rule_11_each_popping_shot_in_a_row_is_praised_more_and_an_item_is_cheered() {
    let keys = "difficulty = 'easy'\nshots = '1 2 3 4'\ncolumns = 7\ngrid = '''\n5..4\n..44\n...3\n..33\n...2\n..22\n...1\n..11'''";
    let (mut shell, _folder) = playing(&format!("format = 1\ngame = 'dingle'\nname = 'Test'\n{keys}"));
    let mut pitches = Vec::new();
    for _ in 0..4 {
        shell.app.input(UserInput::Key(Key::Action(Action::Up), Edge::Down));
        shell.app.input(UserInput::Key(Key::Action(Action::Up), Edge::Up));
        for _ in 0..50 {
            shell.frame(Duration::from_millis(20));
            let effects = shell.app.cx.cues.effects();
            pitches.extend(effects.iter().filter(|effect| effect.name == "dingle/praise").map(|effect| effect.pitch));
            let [item, cheer] =
                ["dingle/item", "dingle/cheer"].map(|name| effects.iter().any(|effect| effect.name == name));
            assert_eq!(item, cheer);
        }
    }
    assert!(
        matches!(pitches[..], [good, great, excellent, again] if good < great && great < excellent && excellent == again)
    );
}

#[test]
fn rule_14_the_intro_plays_by_itself_only_the_first_time_and_s_makes_it_fast() {
    let (mut shell, folder) = shell(WIDE);
    shell.clicks("dingle");
    shell.wait(9.0);
    assert_eq!(shell.screen(), "dingle-intro");
    shell.letter('s', Some(Action::Down));
    shell.wait(4.0);
    assert_eq!(shell.screen(), "dingle-menu");

    let mut shell = shell_in(folder.path(), WIDE);
    shell.clicks("dingle story");
    assert_eq!(shell.screen(), "dingle-intro");
    shell.action(Action::Confirm);
    assert_eq!(shell.screen(), "dingle-menu");
}

#[test]
fn rule_15_bo_walks_and_chooses_with_b_pip_climbs_and_chooses_with_a_and_enter_follows_the_last_to_move() {
    let (mut shell, _folder) = at_the_menu();
    let visit = |shell: &mut Headless, letter: char, screen: &str| {
        shell.letter(letter, (letter == 'a').then_some(Action::Left));
        assert_eq!(shell.screen(), screen);
        shell.action(Action::Back);
    };
    shell.action(Action::Right);
    for screen in ["dingle-instructions", "dingle-controls", "dingle-scores"] {
        visit(&mut shell, 'a', screen);
        visit(&mut shell, 'b', "dingle-difficulty");
        shell.action(Action::Down);
    }
    assert_eq!(shell.focus(), "scores");
    [Action::Left, Action::Confirm].into_iter().for_each(|action| shell.action(action));
    assert_eq!(shell.screen(), "play");
}

#[test]
fn rule_16_a_loss_has_its_own_screen_keeps_no_score_and_offers_to_play_again_or_return_to_the_arcade() {
    let (mut shell, _folder) = playing(&map(&"2 3 4 5 6 7 8 ".repeat(4)));
    for (choice, screen) in [("retry", "play"), ("arcade", "arcade")] {
        shell.shoot_until_the_end();
        assert_eq!((shell.screen(), shell.scores().len()), ("dingle-lost", 0));
        shell.app.input(UserInput::Typed('b'));
        assert_eq!(shell.listen(0.1), ["dingle/cheer"]);
        shell.clicks(choice);
        assert_eq!(shell.screen(), screen);
    }
}

#[test]
fn rules_16_to_18_a_win_asks_for_a_name_and_saves_it_with_score_and_turns_and_the_tunes_differ() {
    let (mut shell, folder) = playing(&map("1"));
    assert_eq!(shell.app.cx.cues.music, Some("dingle-play"));
    shell.shoot_until_the_end();
    assert_eq!(shell.screen(), "dingle-won");
    shell.clicks("sign");
    shell.type_text("Pippa");
    shell.action(Action::Confirm);
    assert_eq!(shell.screen(), "dingle-name");
    shell.clicks("leave");
    assert_eq!((shell.screen(), shell.app.cx.cues.music), ("dingle-menu", Some("dingle")));
    let scores = shell_in(folder.path(), WIDE).scores();
    assert!(matches!(&scores[..], [only] if (&*only.name, only.score, only.turns) == ("Pippa", 190, Some(1))));
}

#[test]
fn rule_17_scores_rank_by_points_a_turn() {
    let mut record = crate::engine::profile::LevelRecord::default();
    for (score, turns) in [(900, 10), (200, 2), (950, 10)] {
        let (name, replay, marks) = Default::default();
        record.add(Some(Score { name, score, turns: Some(turns), replay, time: 0, marks }), true);
    }
    assert_eq!(Vec::from_iter(record.scores.iter().map(|entry| entry.score)), [200, 950, 900]);
}

#[test]
fn a_set_among_the_players_own_maps_is_played_through_in_order() {
    let (mut shell, _folder) = at_the_menu();
    for number in [10, 9, 1] {
        let text = map("1").replace("'Test'", &format!("'Ice {number}'\nset = 'Ice'"));
        shell.data.write(&shell.data.root().join(format!("levels/dingle/ice-{number}.toml")), &text).unwrap();
    }
    shell.clicks("difficulty yours set-0");
    for (name, choices) in [("Ice 1", "next"), ("Ice 9", "leave set-0"), ("Ice 10", "leave")] {
        assert_eq!(shell.level_name(), name);
        shell.shoot_until_the_end();
        shell.clicks(choices);
    }
}

#[test]
fn the_designer_paints_this_games_palette_and_keeps_a_maps_other_keys() {
    let (mut shell, _folder) = shell(WIDE);
    let path = shell.put_level("narrow.toml", &(map("1") + "columns = 6\nceiling_drop_shots = 4\n"));
    shell.app.input(UserInput::Dropped(path.clone()));
    shell.settle();
    shell.clicks("paint-8");
    let cell = shell.within("grid", 0.08, 0.04).unwrap();
    shell.drag(cell, cell);
    shell.clicks("save replace");
    let text = fs::read_to_string(path).unwrap();
    assert!(text.contains("# . . . 1 1\n") && text.contains("ceiling_drop_shots = 4"), "{text}");
}

#[test]
fn the_designers_cursor_does_not_stay_outside_a_narrower_map() {
    let (mut shell, _folder) = at_the_menu();
    let path = shell.put_level("narrow.toml", &(map("1") + "columns = 6\n"));
    shell.app.input(UserInput::Dropped(path));
    shell.settle();
    shell.clicks("reset clear paint-1");
    let far_right = shell.within("grid", 0.95, 0.04).unwrap();
    shell.drag(far_right, far_right);
    (0..2).for_each(|_| shell.key(Key::Undo));
    shell.action(Action::Fire);
    assert_eq!(shell.design().trim_end_matches('/'), "2...11");
}
