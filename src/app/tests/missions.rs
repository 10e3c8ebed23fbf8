//! What the shared screens do for a mission: state its goal, teach its pieces, end it, and list it.

use super::every_screen::faults_of_layout;
use super::*;
use crate::game_api::library::{self, ListedLevel};
use crate::game_api::mission::BOSS;
use crate::game_api::{Driver, GameDef, Launch, Route};
use crate::games;
use crate::shell::headless::FRAME;
use crate::sim::level::Goal;
use crate::sim::round::RoundState;
use crate::testing::shell_after;
use crate::ui::{Catalogue, Language};

/// Its one red shot wins it by going straight up, if the grid is `WINNABLE`.
fn mission(name: &str, grid: &str, more_keys: &str) -> String {
    format!(
        "format = 1\ngame = 'hero'\nname = '{name}'\nshots = 'R'\nstars = [1000000, 2000000, 3000000]\n\
         grid = '{grid}'\n{more_keys}\n[mission]\ngoal = 'clear'\nshots = 1\n"
    )
}

const WINNABLE: &str = ".....RR";
/// The shot scores, but leaves two bubbles.
const UNWINNABLE: &str = "G....RR....B";

fn hero() -> &'static GameDef {
    games::named("hero").unwrap()
}

fn shipped(shell: &Headless, game: &'static GameDef) -> Vec<ListedLevel> {
    library::built_in(&shell.app.cx.content, game).into_iter().filter(ListedLevel::is_mission).collect()
}

fn begin_mission(shell: &mut Headless, text: &str, driver: Driver) {
    let listed = ListedLevel::open(hero(), &shell.put_level("test.toml", text));
    let launch = Launch::listed(hero(), &[listed].into(), 0).unwrap();
    shell.app.start_in(hero(), Some(Route::Play(Launch { driver, ..launch })));
    shell.settle();
}

/// The label and value of a control, as the state log gives them.
fn told(shell: &Headless, id: &str) -> Option<String> {
    let (control, outline) = shell.app.controls().find(|(control, _)| control.id.to_string() == id)?;
    Some(format!("{}: {}", outline.label(control), outline.value(control).unwrap_or_default()))
}

fn fire_and_wait_for_the_end(shell: &mut Headless) {
    shell.play_until(1);
    shell.action(Action::Fire);
    shell.wait(9.0);
    assert_eq!(shell.screen(), "results");
}

fn shows(shell: &mut Headless, words: &str) -> bool {
    shell.drawn_texts().iter().any(|text| text.words == words)
}

fn stars_in_the_gallery(shell: &Headless) -> usize {
    let listed = library::own(&shell.data, hero(), &[]).remove(0);
    crate::app::gallery::stars_earned(hero(), &listed, &shell.app.cx)
}

#[test]
fn the_goal_is_stated_before_the_round_and_the_press_that_skips_it_costs_nothing() {
    let presses: [fn(&mut Headless); 3] = [
        |shell| shell.strike("Space"),
        |shell| shell.button("south"),
        |shell| shell.drag(shell.field_pixel(vec2(6.0, 12.0)).unwrap(), shell.field_pixel(vec2(6.0, 5.0)).unwrap()),
    ];
    let (mut shell, mut _folder) = shell(WIDE);
    for press in presses {
        (shell, _folder) = shell_after(shell);
        begin_mission(&mut shell, &mission("Test", WINNABLE, ""), Driver::Person);
        shell.wait(2.0);
        assert_eq!(
            (told(&shell, "briefing").unwrap(), shell.session().ticks()),
            ("Goal: Clear the field in 1 shot".into(), 0)
        );
        press(&mut shell);
        shell.wait(0.4);
        assert!(shell.session().ticks() > 30 && told(&shell, "briefing").is_none());
        assert_eq!(told(&shell, "shots-left").unwrap(), "Shots: 1");
    }
}

#[test]
fn a_lost_mission_says_why_and_its_score_ranks_nothing_and_is_retried_at_once() {
    let (mut shell, _folder) = shell(WIDE);
    begin_mission(
        &mut shell,
        &mission("Test", UNWINNABLE, "").replace("1000000, 2000000, 3000000", "0, 1, 2"),
        Driver::Person,
    );
    fire_and_wait_for_the_end(&mut shell);
    let score = shell.session().status().score;
    assert_eq!(told(&shell, "shortfall").unwrap(), "Out of shots: 2 were left to clear");
    assert!(score > 2 && shows(&mut shell, &score.to_string()));
    assert_eq!((shell.scores(), stars_in_the_gallery(&shell), &*shell.focus()), (vec![], 0, "retry"));
    shell.clicks("retry");
    assert!(shell.session().ticks() > 0 && told(&shell, "briefing").is_none());
}

#[test]
fn any_win_earns_a_star() {
    let (mut shell, _folder) = shell(WIDE);
    begin_mission(&mut shell, &mission("Test", WINNABLE, ""), Driver::Person);
    fire_and_wait_for_the_end(&mut shell);
    assert!(shows(&mut shell, "Mission won!") && told(&shell, "shortfall").is_none());
    assert_eq!((shell.scores().len(), stars_in_the_gallery(&shell)), (1, 1));
}

#[test]
fn leaving_or_restarting_half_way_ranks_nothing() {
    for way_out in ["pause leave leave-anyway", "pause retry"] {
        let (mut shell, _folder) = shell(WIDE);
        begin_mission(&mut shell, &mission("Test", UNWINNABLE, "").replace("shots = 1", "shots = 9"), Driver::Person);
        shell.play_until(1);
        shell.action(Action::Fire);
        shell.wait(2.0);
        assert!(shell.session().status().score > 0);
        shell.clicks(way_out);
        assert!(shell.screen() != "question" && shell.scores().is_empty(), "{way_out}");
    }
}

#[test]
fn a_piece_is_taught_once_and_only_to_a_person() {
    let icy = mission("Icy", WINNABLE, "covers = '.....I'").replace("shots = 1", "shots = 9");
    let (mut shell, folder) = shell(WIDE);
    shell.app.play_options.teaches = true;
    begin_mission(&mut shell, &icy, Driver::Bot);
    assert_eq!(shell.screen(), "play");

    begin_mission(&mut shell, &icy, Driver::Person);
    assert_eq!(shell.screen(), "help");
    assert!(!shell.app.cx.profile.has_met("hero", "ice"));
    shell.action(Action::Confirm);
    shell.wait(9.0);
    assert_eq!((shell.screen(), shell.session().ticks()), ("new-pieces", 0));
    shell.action(Action::Confirm);
    assert!(told(&shell, "briefing").is_some());

    let mut later = shell_in(folder.path(), WIDE);
    later.app.play_options.teaches = true;
    begin_mission(&mut later, &icy, Driver::Person);
    assert_eq!(later.screen(), "play");
    later.clicks("pause pieces");
    let heading = later.app.cx.catalogue.string(hero().help.lessons_on(&["ice"])[0].lesson.heading);
    assert!(shows(&mut later, &heading));
}

#[test]
fn the_winning_moment_is_slow_and_close_and_changes_no_tick() {
    let watch = |reduces_motion| {
        let (mut shell, _folder) = shell(WIDE);
        shell.app.cx.change_settings(move |settings| settings.reduced_motion = reduces_motion);
        shell.app.cx.host.fixed_seed = Some(1);
        begin_mission(&mut shell, &mission("Test", WINNABLE, ""), Driver::Bot);
        let (mut slow_frames, mut largest_radius) = (0, 0.0f32);
        while shell.screen() == "play" {
            let before = shell.session().ticks();
            shell.frame(FRAME);
            let is_slow = before > 0 && !shell.session().is_finished() && shell.session().ticks() - before < 2;
            slow_frames += u32::from(is_slow);
            let whole = shell.canvas.list.bubbles.iter().filter(|bubble| is_slow && bubble.pop == 0.0);
            largest_radius = whole.map(|bubble| bubble.radius).fold(largest_radius, f32::max);
        }
        let replay = shell.session().replay();
        let mut unseen = hero().level_of(&replay).unwrap().start(1, Driver::Bot);
        unseen.run_to_end();
        assert_eq!((replay.ending.state, unseen.replay()), (RoundState::Won, replay));
        assert!(slow_frames > 30, "{slow_frames}");
        largest_radius
    };
    assert!(watch(false) > 1.05 * watch(true));
}

#[test]
fn missions_and_classic_levels_have_a_gallery_each_and_next_keeps_to_its_kind() {
    let (mut shell, _folder) = shell(WIDE);
    shell.put_level("a.toml", &mission("Alpha", WINNABLE, ""));
    shell.put_level("b.toml", &easy_level("Beta"));
    shell.put_level("c.toml", &mission("Gamma", ".....RRR", ""));
    shell.clicks("hero start");
    shell.focus_last_level();
    assert!(shows(&mut shell, "Beta") && !shows(&mut shell, "Alpha") && !shows(&mut shell, "Gamma"));
    shell.clicks("back missions");
    shell.focus_last_level();
    assert!(shows(&mut shell, "Alpha") && shows(&mut shell, "Gamma") && !shows(&mut shell, "Beta"));

    let all = library::own(&shell.data, hero(), &[]).into();
    let next = |index| Launch::listed(hero(), &all, index).unwrap().next(0, &shell.app.cx.catalogue);
    assert_eq!(next(0).unwrap().level.about().name, "Gamma");
    assert!(next(1).is_none());
}

#[test]
fn the_lucky_dip_is_played_with_the_seed_that_made_it_and_next_makes_another() {
    let (mut shell, _folder) = shell(WIDE);
    (shell.app.cx.host.fixed_seed, shell.app.cx.catalogue) = (Some(5), Catalogue::new(Language::PSEUDO));
    shell.clicks("hero missions");
    shell.key(Key::End);
    shell.clicks("random difficulty-2");
    let first = shell.session().replay();
    let made = (hero().missions().generate)(5, crate::sim::generator::MissionDifficulty::GENTLE, shell.level_name());
    assert_eq!((first.seed, &first.level), (5, &made.write()));
    assert!(made.mission().is_some() && !shell.level_name().is_ascii());

    let mut round = made.start(5, Driver::Bot);
    round.run_to_end();
    shell.act_out(&round.replay().tape()).unwrap();
    shell.wait(4.0);
    shell.clicks("next");
    assert!(told(&shell, "briefing").is_some() && shell.session().replay().level != first.level);
    assert_eq!(shell.scores(), []);
}

#[test]
fn every_shipped_mission_has_its_lessons_its_items_and_a_legible_goal() {
    for size in [WIDE, TALL] {
        let ((mut shell, _folder), mut faults) = (shell(size), Vec::new());
        shell.app.cx.catalogue = Catalogue::new(Language::PSEUDO);
        for (game, listed) in Vec::from_iter(
            games::ALL.into_iter().flat_map(|game| shipped(&shell, game).into_iter().map(move |it| (game, it))),
        ) {
            let (level, name) = (listed.level.unwrap(), format!("{} {}", game.name(), listed.id));
            assert_eq!(game.help.lessons_on(&level.features()).len(), level.features().len(), "{name}");
            let items = match &level.mission().unwrap().goal {
                Goal::Collect(items) | Goal::Rescue(items) => Vec::from_iter(items.iter().map(|&(item, _)| item)),
                Goal::Boss { .. } => vec![BOSS],
                _ => Vec::new(),
            };
            assert!(
                items.iter().all(|item| !shell.app.cx.catalogue.string((level.item_art().name)(item)).is_empty()),
                "{name}"
            );

            shell.app.start_at(Route::Menu(game));
            shell.app.start_at(Route::Play(Launch::unranked(game, level)));
            (0..3).for_each(|_| shell.frame(Duration::from_millis(250)));
            assert!(told(&shell, "goal").is_some() && told(&shell, "briefing").is_some(), "{name}");
            faults.extend(faults_of_layout(&mut shell).into_iter().map(|fault| format!("{name}: {fault}")));
            shell.app.cx.request(crate::game_api::Request::Home);
            shell.frame(Duration::from_millis(250));
        }
        assert!(faults.is_empty(), "{size}\n{}", faults.join("\n"));
    }
}

#[test]
fn the_help_and_the_preview_show_every_piece_legibly() {
    for (game, size) in games::ALL.into_iter().flat_map(|game| [(game, WIDE), (game, TALL)]) {
        let (mut shell, _folder) = shell(size);
        shell.app.cx.catalogue = Catalogue::new(Language::PSEUDO);
        let headings =
            Vec::from_iter(game.help.pieces.iter().map(|it| shell.app.cx.catalogue.string(it.lesson.heading)));
        shell.app.start_in(game, Some(Route::Help(game)));
        shell.settle();
        shell.clicks("pieces");
        for page in headings.chunks(3) {
            assert!(page.iter().all(|heading| shows(&mut shell, heading)), "{page:?}");
            assert_eq!(faults_of_layout(&mut shell), [""; 0], "{} at {size}", game.title);
            shell.clicks("page");
        }
        shell.app.start_at(Route::Preview(Some(game)));
        shell.settle();
        for heading in &headings {
            shell.clicks("piece");
            assert!(told(&shell, "piece").unwrap().ends_with(heading));
        }
    }
}
