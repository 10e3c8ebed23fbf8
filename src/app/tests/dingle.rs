//! Dingle Pop's screens. Names start with the number of the rule in `docs/dingle-pop.md`.

use super::*;
use crate::game_api::library::ListedLevel;
use crate::game_api::{Launch, Route};
use crate::testing::write_files;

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
        shell.app.input(UserInput::Key(Key::Action(Action::Up), KeyEdge::Down));
        shell.app.input(UserInput::Key(Key::Action(Action::Up), KeyEdge::Up));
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
    [Action::Right, Action::Right].into_iter().for_each(|action| shell.action(action));
    for screen in ["dingle-instructions", "dingle-controls", "dingle-scores"] {
        visit(&mut shell, 'a', screen);
        visit(&mut shell, 'b', "dingle-difficulty");
        shell.action(Action::Down);
    }
    assert_eq!(shell.focus(), "scores");
    [Action::Left, Action::Left, Action::Confirm].into_iter().for_each(|action| shell.action(action));
    assert_eq!(shell.screen(), "play");
}

#[test]
fn rule_16_a_loss_has_its_own_screen_keeps_no_score_and_offers_to_play_again_or_return_to_the_arcade() {
    let (mut shell, _folder) = playing(&map(&"2 3 4 5 6 7 8 ".repeat(4)));
    for (choice, screen) in [("retry", "play"), ("arcade", "arcade")] {
        shell.shoot_until_the_end();
        assert_eq!((shell.screen(), shell.scores().len()), ("dingle-lost", 0));
        shell.wait(1.0);
        shell.app.input(UserInput::Typed('b'));
        assert_eq!(shell.listen(0.1), ["dingle/cheer"]);
        shell.clicks(choice);
        assert_eq!(shell.screen(), screen);
    }
}

#[test]
fn rules_16_to_18_a_win_asks_for_a_name_until_there_is_one_and_saves_it_with_score_and_turns_and_the_tunes_differ() {
    let (mut shell, folder) = playing(&map("1"));
    assert_eq!(shell.app.cx.cues.music, Some("dingle-play"));
    shell.shoot_until_the_end();
    assert_eq!(shell.screen(), "dingle-won");
    assert_eq!(shell.focus(), "sign");
    shell.action(Action::Confirm);
    assert!(shell.screen() == "dingle-name" && !shell.controls().contains(&"retry".to_owned()));
    shell.type_text("Pippa");
    shell.action(Action::Confirm);
    assert_eq!((shell.screen(), &*shell.focus()), ("dingle-won", "retry"));
    shell.clicks("retry");
    shell.shoot_until_the_end();
    assert_eq!((shell.screen(), &*shell.focus()), ("dingle-won", "retry"));
    shell.clicks("leave");
    assert_eq!((shell.screen(), shell.app.cx.cues.music), ("dingle-menu", Some("dingle")));
    let scores = shell_in(folder.path(), WIDE).scores();
    let scores = Vec::from_iter(scores.iter().map(|score| (&*score.name, score.score, score.turns)));
    assert_eq!(scores, [("Pippa", 190, Some(1)); 2]);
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
    shell.clicks("difficulty yours set-0 play");
    for (name, choices) in [("Ice 1", "next"), ("Ice 9", "leave level-2"), ("Ice 10", "leave")] {
        assert_eq!(shell.level_name(), name);
        shell.shoot_until_the_end();
        shell.clicks(choices);
    }
}

#[test]
fn a_map_that_a_mod_gains_shows_in_the_open_list_on_a_further_page() {
    let folder = tempfile::tempdir().unwrap();
    let the_mod = folder.path().join("mods/mine");
    write_files(&the_mod, &[("mod.toml", "name = 'Mine'")]);
    let mut shell = shell_in(folder.path(), WIDE);
    shell.clicks("dingle back difficulty");
    assert!(!shell.controls().contains(&"more".to_owned()));
    write_files(&the_mod, &[("levels/dingle/extra.toml", map("1"))]);
    shell.app.mods.refresh();
    shell.settle();
    shell.clicks("more");
    assert_eq!(Vec::from_iter(shell.controls().into_iter().filter(|id| id.starts_with("map-"))), ["map-20"]);
}

/// Two levels of Frozen Bubble.
fn frozen_bubble_set() -> String {
    format!("- - - 0 0 - - -\n- - - 0 - - -\n{}\n", "- - - - - - - -\n- - - - - - -\n".repeat(4)).repeat(2)
}

fn drop_text(shell: &mut Headless, file: &str, text: &str) {
    let path = shell.data.root().join("downloads").join(file);
    shell.data.write(&path, text).unwrap();
    shell.app.input(UserInput::Dropped(path));
    shell.wait(1.5);
}

#[test]
fn a_dropped_set_is_imported_and_shows_in_the_open_list_and_a_bad_one_names_its_line() {
    let (mut shell, _folder) = at_the_menu();
    shell.clicks("difficulty yours");
    drop_text(&mut shell, "bad", &frozen_bubble_set().replacen('0', "x", 1));
    assert!(shell.notices().contains("bad:1: level 1: `x` is neither"), "{}", shell.notices());
    assert!(!shell.controls().contains(&"set-0".to_owned()));
    drop_text(&mut shell, "Ice", &frozen_bubble_set());
    assert!(shell.notices().contains("Imported 2 levels"), "{}", shell.notices());
    assert_eq!((shell.screen(), &*shell.focus()), ("dingle-yours", "set-0"));
    shell.action(Action::Confirm);
    shell.action(Action::Confirm);
    assert_eq!(shell.level_name(), "Ice 1");
}

#[test]
fn a_dropped_level_of_the_ios_bubble_hero_is_imported_and_one_of_our_maps_is_not() {
    let (mut shell, _folder) = shell(WIDE);
    let mut rows = vec![vec![None; 12]; 12];
    rows[0][0] = Some(3);
    let level = serde_json::json!({ "numOfRows": 12, "evenCount": 12, "oddCount": 11, "bubbles": rows });
    drop_text(&mut shell, "Mine.json", &level.to_string());
    assert!(shell.own_level("Mine.toml").is_file() && shell.notices().contains("Imported 1 level."));
    let grid = format!("'''\n{}'''", "1 2 3 4 1 2 3 4 1 2\n1 2 3 4 1 2 3 4 1\n".repeat(3));
    drop_text(&mut shell, "map.txt", &map("1").replace("'....11'", &grid));
    assert_eq!(shell.screen(), "designer");
}

#[test]
fn the_folder_of_the_players_maps_is_made_and_shown() {
    let (mut shell, _folder) = at_the_menu();
    shell.clicks("difficulty yours folder");
    let folder = shell.data.levels().join("dingle");
    assert!(folder.is_dir() && shell.app.for_shell.folder_to_show == Some(folder));
}

#[test]
fn bo_walks_to_versus_and_against_the_computer_the_usual_keys_play() {
    let (mut shell, _folder) = at_the_menu();
    [Action::Right, Action::Right, Action::Right, Action::Confirm].into_iter().for_each(|action| shell.action(action));
    shell.clicks("opponent-3");
    shell.strike("Space");
    shell.wait(0.2);
    let fields = shell.detail("fields");
    assert_eq!((&fields[0]["turns"], &fields[1]["computer"]), (&1.into(), &3.into()));
}

#[test]
fn in_a_tall_window_the_versus_fields_are_stacked_and_the_pointer_aims_in_the_first() {
    for (opponent, least_height) in [("opponent-0", 0.45), ("opponent-1", 0.5)] {
        let (mut shell, _folder) = shell(TALL);
        shell.clicks(&format!("dingle back versus {opponent}"));
        shell.wait(1.3);
        let [top, bottom] =
            [(0.0, 0.0), (8.0, 13.5)].map(|corner| shell.field_pixel(corner.into()).unwrap() / TALL.as_vec2());
        assert!(top.x > 0.0 && bottom.max_element() < 1.0 && bottom.y - top.y > least_height, "{top} {bottom}");
        shell.tap_field(glam::vec2(7.0, 9.5));
        shell.wait(0.1);
        assert!((shell.detail("fields")[0]["angle"].as_f64().unwrap() - 45.0).abs() < 1.0);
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

#[test]
fn bos_second_stop_leads_to_the_missions() {
    let (mut shell, _folder) = at_the_menu();
    [Action::Right, Action::Confirm].into_iter().for_each(|action| shell.action(action));
    assert_eq!(shell.screen(), "missions");
}

#[test]
fn a_click_on_the_next_ball_swaps_it_and_does_not_fire() {
    let (mut shell, _folder) = playing(&(map("2 3") + "swap = true\n"));
    shell.clicks("swap");
    shell.wait(0.1);
    assert_eq!((shell.detail("waiting"), shell.detail("turns")), (serde_json::json!([3, 2]), 0.into()));
}
