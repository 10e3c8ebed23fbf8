//! Continue, the first lesson, and what is shown to an empty room.

use super::*;
use crate::games;
use crate::tools::tour;

fn visit(shell: &mut Headless, name: &str) {
    tour::screens().iter().find(|stop| stop.name == name).unwrap().visit(shell).unwrap();
}

#[test]
fn every_game_is_two_presses_from_launch_and_teaches_itself_only_once() {
    for (index, game) in games::ALL.into_iter().enumerate() {
        let (_, folder) = shell(WIDE);
        // Sushi Gone teaches by a tutorial that is played, and shows a round's price before it begins.
        let visits: [&[&str]; 2] = match game.name() {
            "sushi" => [&["play"], &["sushi-level", "play"]],
            _ => [&["help", "play"], &["play"]],
        };
        for screens in visits {
            let mut shell = shell_in(folder.path(), WIDE);
            shell.app.play_options.teaches = true;
            shell.clicks(&format!("continue-{index}"));
            if let [first, _] = screens {
                shell.wait(3.0);
                let has_begun = shell.app.session().is_some_and(|session| session.ticks() > 1);
                assert_eq!((shell.screen(), has_begun), (*first, false));
                shell.action(Action::Confirm);
            }
            assert_eq!((shell.screen(), shell.app.title()), ("play", Some(game.title)));
        }
    }
}

#[test]
fn continue_has_the_focus_on_the_last_game_and_leads_to_the_level_after_a_win() {
    let (mut shell, folder) = shell(WIDE);
    visit(&mut shell, "dingle-results");
    let mut shell = shell_in(folder.path(), WIDE);
    assert_eq!(
        (&*shell.focus(), shell.app.cx.profile.best_in("dingle")),
        ("continue-3", Some(shell.scores()[0].score))
    );
    shell.action(Action::Confirm);
    assert_eq!(shell.level_name(), "Daisies");
}

#[test]
fn left_alone_it_shows_each_bot_in_turn_and_any_press_only_wakes_it() {
    let (mut shell, _folder) = shell(uvec2(320, 180));
    let mut titles = Vec::from_iter((0..540).map(|_| {
        shell.frame(Duration::from_millis(250));
        shell.app.title()
    }));
    titles.dedup();
    assert_eq!(titles, Vec::from_iter([None].into_iter().chain(games::ALL.map(|game| Some(game.title))).chain([None])));
    visit(&mut shell, "attract");
    shell.action(Action::Confirm);
    assert_eq!((shell.screen(), shell.app.cx.profile.games.len()), ("arcade", 0));
}

#[test]
fn a_stalls_best_leaves_out_daily_rounds_but_not_a_level_whose_name_begins_like_theirs() {
    let (mut shell, _folder) = shell(uvec2(320, 180));
    shell.clicks("daily round-0");
    shell.play_until(u32::MAX);
    shell.settle();
    let score = shell.scores()[0].clone();
    assert_eq!(shell.app.cx.profile.best_in("hero"), None);
    let best = score.score;
    shell.app.cx.change_profile(move |profile| profile.level_mut("hero", "daily-grind@0").scores = vec![score.clone()]);
    assert_eq!(shell.app.cx.profile.best_in("hero"), Some(best));
}
