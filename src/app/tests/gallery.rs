//! Rules 16 and 17: the gallery.

use super::*;
use crate::game_api::library::{self, LevelFilter};

/// The gallery leaves out the missions and the other modes, which are reached in other ways.
fn built_in_count() -> usize {
    let levels = library::built_in(&crate::engine::content::Content::built_in(), crate::games::named("hero").unwrap());
    levels.iter().filter(|level| LevelFilter::Classic.admits(level)).count()
}

#[test]
fn there_are_24_or_more_built_in_levels_each_with_stars_and_a_tip() {
    let levels = library::built_in(&crate::engine::content::Content::built_in(), crate::games::named("hero").unwrap());
    assert!(levels.len() >= 24);
    assert!(
        levels.into_iter().map(|listed| listed.level.unwrap()).filter(|level| !level.is_endless()).all(|l| l
            .about()
            .stars
            .is_some()
            && !l.about().tip.is_empty())
    );
}

#[test]
fn rule_16_a_long_press_deletes_a_level_after_a_confirmation() {
    let (mut shell, _folder) = shell(WIDE);
    let path = shell.put_level("mine.toml", &easy_level("Mine"));
    shell.clicks("hero start");
    shell.focus_last_level();
    for (answer, stays) in [("back", true), ("delete", false)] {
        let tile = shell.within(&format!("level-{}", built_in_count()), 0.5, 0.3).unwrap();
        shell.point(Phase::Down, tile);
        shell.wait(1.0);
        shell.point(Phase::Up, tile);
        shell.clicks(answer);
        assert_eq!((shell.screen(), path.exists()), ("gallery", stays));
    }
}

#[test]
fn rule_16_a_deleted_built_in_level_stays_away_until_it_is_restored_in_settings() {
    let (mut shell, folder) = shell(WIDE);
    let first_level = |shell: &mut Headless| {
        shell.clicks("start level-0");
        let name = shell.level_name();
        shell.clicks("pause leave back");
        name
    };
    shell.clicks("hero");
    let original = first_level(&mut shell);
    shell.clicks("start");
    shell.key(Key::Delete);
    shell.clicks("delete");

    let mut shell = shell_in(folder.path(), WIDE);
    shell.clicks("hero");
    assert_ne!(first_level(&mut shell), original);
    shell.clicks("settings restore back");
    assert_eq!(first_level(&mut shell), original);
}

#[test]
fn rule_16_a_tile_shows_the_best_score_and_an_edited_level_ranks_apart() {
    let (mut shell, _folder) = shell(WIDE);
    shell.put_level("mine.toml", &easy_level("Mine"));
    shell.clicks("hero start");
    shell.focus_last_level();
    shell.action(Action::Confirm);
    shell.action(Action::Fire);
    shell.wait(4.0);
    shell.clicks("leave");
    let best = format!("scores-{}", built_in_count());
    assert!(shell.controls().contains(&best));
    shell.put_level("mine.toml", &(easy_level("Mine") + "seconds = 200"));
    shell.wait(1.5);
    assert!(!shell.controls().contains(&best));
}

#[test]
fn rule_17_the_last_tile_is_a_new_level_each_time_and_cannot_be_deleted() {
    let (mut shell, _folder) = shell(TALL);
    shell.clicks("hero start");
    shell.key(Key::End);
    shell.key(Key::Delete);
    assert_eq!((shell.screen(), &*shell.focus()), ("gallery", "random"));
    let [first, second] = [(); 2].map(|()| {
        shell.clicks("random");
        let level = shell.session().replay().level;
        shell.clicks("pause leave");
        level
    });
    assert_ne!(first, second);

    shell.clicks("back design load");
    shell.key(Key::End);
    assert!(!shell.controls().contains(&"random".into()));
}

#[test]
fn a_broken_file_is_a_tile_and_the_rest_still_load() {
    let (mut shell, _folder) = shell(WIDE);
    shell.put_level("a.toml", &easy_level("A").replace("RR", "RQ"));
    shell.put_level("._litter.toml", "\0");
    shell.clicks("hero start");
    fs::write(shell.data.root().join("levels/FRIEND.TOML"), easy_level("Friend")).unwrap();
    shell.wait(1.5);
    shell.focus_last_level();
    assert_eq!(shell.focus(), format!("level-{}", built_in_count() + 1));
    shell.clicks(&format!("level-{}", built_in_count()));
    assert_eq!(shell.screen(), "question");
    shell.clicks(&format!("back level-{}", built_in_count() + 1));
    assert_eq!(shell.level_name(), "Friend");
}

#[test]
fn with_a_thousand_levels_a_frame_draws_no_more_and_keys_reach_every_row() {
    let (mut shell, _folder) = shell(WIDE);
    fs::create_dir_all(shell.own_level("")).unwrap();
    (0..1000).for_each(|n| fs::write(shell.own_level(&format!("{n}.toml")), easy_level(&format!("Level{n}"))).unwrap());
    shell.clicks("hero start");
    for row in 1..=150 {
        shell.app.input(UserInput::Key(Key::Action(Action::Down), KeyEdge::Repeat));
        shell.wait(1.0 / 60.0);
        assert_eq!(shell.focus(), format!("level-{}", 5 * row));
        assert!(
            shell.controls().len() < 40 && shell.canvas.list.batches.len() <= 8 && shell.canvas.list.quads.len() < 1500
        );
    }
    shell.action(Action::Confirm);
    assert_eq!(shell.level_name(), format!("Level{}", 750 - built_in_count()));
}

#[test]
fn up_goes_to_the_row_above_however_far_the_grid_has_scrolled_towards_it() {
    for frames in [2, 6, 8] {
        let (mut shell, _folder) = shell(WIDE);
        shell.clicks("hero start");
        (0..4).for_each(|_| shell.action(Action::Down));
        for focus in ["level-15", "level-10", "level-5", "level-0"] {
            shell.app.input(UserInput::Key(Key::Action(Action::Up), KeyEdge::Repeat));
            shell.wait(frames as f32 / 60.0);
            assert_eq!(shell.focus(), focus);
        }
    }
}

#[test]
fn the_wheel_a_drag_and_the_scrollbar_all_scroll() {
    let (mut shell, _folder) = shell(WIDE);
    shell.clicks("hero start");
    let top_of_tile = |shell: &Headless| shell.within("level-5", 0.5, 0.0).unwrap();
    let start = top_of_tile(&shell);
    shell.app.input(UserInput::Wheel(1.0));
    shell.settle();
    shell.drag(start, start - vec2(0.0, 100.0));
    shell.settle();
    assert_eq!((start - top_of_tile(&shell)).round(), vec2(0.0, 170.0));
    shell.drag(shell.within("scrollbar", 0.5, 0.1).unwrap(), shell.within("scrollbar", 0.5, 1.0).unwrap());
    shell.settle();
    shell.clicks("random");
    assert_eq!(shell.level_name(), "Lucky dip");
}

#[test]
fn the_hint_says_whether_enter_plays_a_level_or_opens_it() {
    for (way, words) in [("hero start", "plays a level"), ("hero design load", "opens a level")] {
        let (mut shell, _folder) = shell(WIDE);
        shell.clicks(way);
        shell.key(Key::Home);
        assert!(shell.drawn_texts().iter().any(|text| text.words.starts_with(words)), "{way}");
    }
}
