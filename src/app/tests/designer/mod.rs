//! Rule 18: the designer.

mod missions;

use super::*;
use crate::sim::physics::lattice::Cell;

fn designing() -> (Headless, tempfile::TempDir) {
    let (mut shell, folder) = shell(WIDE);
    shell.clicks("hero design");
    (shell, folder)
}

impl Headless {
    fn cell_pixel(&self, (row, column): (usize, usize)) -> glam::Vec2 {
        let share = Cell { row, column }.centre() / vec2(12.0, Cell { row: 11, column: 0 }.centre().y + 0.5);
        self.within("grid", share.x, share.y).unwrap()
    }

    pub(super) fn paint(&mut self, from: (usize, usize), to: (usize, usize)) {
        self.drag(self.cell_pixel(from), self.cell_pixel(to));
        self.settle();
    }

    /// The rows of the design, without spaces, as Start would play it.
    pub(super) fn design(&mut self) -> String {
        self.clicks("start");
        let level = self.session().replay().level;
        self.clicks("pause leave");
        assert_eq!(self.screen(), "designer");
        let rows = level.split("\"\"\"").nth(1).unwrap().replace(' ', "");
        rows.split_whitespace().map(|row| row.trim_end_matches('.')).collect::<Vec<_>>().join("/")
    }

    fn save_as(&mut self, name: &str) {
        self.clicks("save");
        self.type_text(name);
        self.action(Action::Confirm);
    }
}

#[test]
fn rule_18_the_palette_has_nine_bubbles_and_an_eraser() {
    let (mut shell, _folder) = designing();
    shell.paint((0, 9), (0, 10));
    for index in 0..10 {
        shell.clicks(&format!("paint-{index}"));
        shell.paint((0, index), (0, index));
    }
    assert_eq!(shell.design(), "BGYRXLOSM.B");
}

#[test]
fn rule_18_start_plays_without_saving_and_back_returns_to_the_menu() {
    let (mut shell, folder) = designing();
    shell.paint((0, 0), (0, 11));
    assert_eq!(shell.design(), "BBBBBBBBBBBB");
    shell.clicks("back");
    assert_eq!(shell.screen(), "hero-menu");
    assert!(!folder.path().join("levels").exists() && !folder.path().join("profile.toml").exists());
}

#[test]
fn rule_18_save_wants_a_new_name_of_letters_and_digits() {
    let (mut shell, _folder) = designing();
    shell.put_level("other.toml", &easy_level("Éclair"));
    shell.paint((0, 0), (0, 3));
    for refused in ["two words", "éCLAIR", "FIREWORKS", "a/b"] {
        shell.save_as(refused);
        assert_eq!(shell.screen(), "name", "{refused}");
        shell.clicks("back");
    }
    shell.clicks("save");
    shell.key(Key::Backspace);
    shell.clicks("accept");
    assert_eq!(shell.screen(), "name");
    shell.type_text("CON");
    shell.clicks("accept");
    assert!(fs::read_to_string(shell.own_level("_CON.toml")).unwrap().contains("name = \"CON\""));
}

#[test]
fn rule_18_reset_clears_the_grid_after_a_confirmation() {
    let (mut shell, _folder) = designing();
    shell.paint((0, 0), (0, 1));
    shell.clicks("reset back");
    assert_eq!(shell.design(), "BB");
    shell.clicks("reset clear");
    shell.paint((0, 2), (0, 2));
    assert_eq!(shell.design(), "..B");
}

#[test]
fn rule_18_load_opens_a_level_which_can_be_saved_over_itself_after_a_question() {
    let (mut shell, _folder) = designing();
    let original = format!("# by me\n{}", easy_level("My level"));
    let path = shell.put_level("mine.toml", &original);
    shell.clicks("load");
    shell.key(Key::End);
    shell.action(Action::Confirm);
    shell.paint((0, 0), (0, 0));
    shell.clicks("save back");
    assert_eq!(fs::read_to_string(&path).unwrap(), original);
    shell.clicks("save replace");
    let saved = fs::read_to_string(&path).unwrap();
    assert!(
        saved.starts_with("# by me\n") && saved.contains("shots = 'R'") && saved.contains("B . . . . R R"),
        "{saved}"
    );
}

#[test]
fn mirror_fill_the_right_button_undo_and_redo_work_a_stroke_at_a_time() {
    let (mut shell, _folder) = designing();
    shell.clicks("mirror");
    shell.paint((0, 0), (0, 2));
    shell.clicks("mirror fill paint-3");
    shell.paint((0, 1), (0, 1));
    shell.clicks("fill");
    shell.point(Phase::Move, shell.cell_pixel((0, 10)));
    [true, false].into_iter().for_each(|down| shell.app.input(UserInput::Secondary { down }));
    shell.settle();
    assert_eq!(shell.design(), "RRR......B.B");
    shell.clicks("undo undo");
    assert_eq!(shell.design(), "BBB......BBB");
    shell.key(Key::Redo);
    assert_eq!(shell.design(), "RRR......BBB");
}

#[test]
fn keys_alone_paint_and_erase() {
    let (mut shell, _folder) = designing();
    shell.type_text("2");
    shell.app.input(UserInput::Key(Key::Action(Action::Fire), KeyEdge::Down));
    [Action::Right, Action::Right, Action::Down].into_iter().for_each(|action| shell.action(action));
    shell.app.input(UserInput::Key(Key::Action(Action::Fire), KeyEdge::Up));
    [Action::Up, Action::Left].into_iter().for_each(|action| shell.action(action));
    shell.key(Key::Delete);
    assert_eq!(shell.design(), "G.G/..G");
}

#[test]
fn a_bubble_that_would_hang_is_marked() {
    let (mut shell, _folder) = designing();
    shell.paint((0, 0), (0, 0));
    let mut marks_at = |cell| {
        shell.paint(cell, cell);
        let centre = shell.cell_pixel((1, 4));
        let is_badge = |quad: &&crate::engine::canvas::Quad| {
            quad.kind == crate::engine::canvas::Quad::PICTURE && quad.centre.distance(centre) < 25.0
        };
        shell.canvas.list.quads.iter().filter(is_badge).count()
    };
    assert_eq!([marks_at((1, 4)), marks_at((0, 4))], [1, 0]);
}

#[test]
fn an_unsaved_draft_survives_a_crash_and_goes_once_it_is_saved() {
    let (mut shell, folder) = designing();
    shell.paint((0, 0), (0, 2));
    drop(shell);

    let mut shell = shell_in(folder.path(), WIDE);
    shell.clicks("hero design");
    assert_eq!(shell.design(), "BBB");
    shell.save_as("Kept");
    assert!(shell.own_level("Kept.toml").exists() && fs::read_dir(folder.path().join("drafts")).unwrap().count() == 0);
}

#[test]
fn two_copies_each_keep_their_own_draft() {
    let (mut first, folder) = designing();
    let mut second = shell_in(folder.path(), WIDE);
    second.wait(1.0);
    second.clicks("hero design");
    first.paint((0, 0), (0, 2));
    second.paint((0, 5), (0, 5));
    second.save_as("Second");

    let mut later = shell_in(folder.path(), WIDE);
    later.clicks("hero design");
    assert_eq!(later.design(), "BBB");
}

#[test]
fn replacing_a_file_that_was_edited_meanwhile_keeps_a_copy_and_its_tuning() {
    let (mut shell, _folder) = designing();
    shell.paint((0, 0), (0, 2));
    shell.save_as("Mine");
    let edited = easy_level("Mine") + "seconds = 20\n";
    let path = shell.put_level("Mine.toml", &edited);
    shell.clicks("save replace start");
    assert_eq!(fs::read_to_string(path.with_extension("toml.bak")).unwrap(), edited);
    assert!(["seconds = 20", "B B B ."].iter().all(|part| shell.session().replay().level.contains(part)));
}

#[test]
fn a_design_whose_file_is_deleted_from_load_becomes_a_draft() {
    let (mut shell, _folder) = designing();
    shell.paint((0, 0), (0, 2));
    shell.save_as("Mine");
    shell.clicks("load");
    shell.key(Key::End);
    shell.key(Key::Delete);
    shell.clicks("delete back back design");
    assert_eq!(shell.design(), "BBB");
}

#[test]
fn reset_leaves_nothing_of_an_opened_level() {
    let (mut shell, _folder) = designing();
    shell.clicks("load level-0 reset clear");
    shell.paint((0, 0), (0, 0));
    shell.save_as("Fresh");
    let saved = fs::read_to_string(shell.own_level("Fresh.toml")).unwrap();
    assert!(["shots", "tip", "stars"].iter().all(|key| !saved.contains(key)), "{saved}");
}

#[test]
fn a_failed_save_says_so_and_keeps_the_design() {
    let (mut shell, _folder) = designing();
    shell.paint((0, 0), (0, 2));
    let sound_disk = shell.data.clone();
    shell.data = sound_disk.clone().failing(std::io::ErrorKind::StorageFull);
    shell.save_as("Mine");
    assert!(shell.notices().contains("cannot be written"));
    shell.data = sound_disk;
    shell.save_as("Mine");
    assert!(shell.own_level("Mine.toml").exists());
}

#[test]
fn a_dropped_file_opens_from_any_screen_and_asks_before_replacing_unsaved_work() {
    let (mut shell, _folder) = shell(WIDE);
    let (good, bad) =
        (shell.put_level("good.toml", &easy_level("Good")), shell.put_level("bad.toml", "format = 1\ngame = 7"));
    let drop_file = |shell: &mut Headless, path: &PathBuf| {
        shell.app.input(UserInput::Dropped(path.clone()));
        shell.settle();
    };
    drop_file(&mut shell, &bad);
    assert!(shell.screen() == "arcade" && shell.notices().contains("bad.toml:2: `game` must be text"));
    drop_file(&mut shell, &good);
    assert_eq!(shell.design(), ".....RR");

    shell.paint((0, 0), (0, 0));
    shell.clicks("start");
    drop_file(&mut shell, &good);
    shell.clicks("back");
    assert_eq!(shell.design(), "B....RR");
}

#[test]
fn rating_plays_in_the_background_and_its_stars_are_saved_with_the_level() {
    let (mut shell, _folder) = designing();
    shell.paint((0, 0), (0, 11));
    let rate = shell.within("rate", 0.5, 0.5).unwrap();
    shell.drag(rate, rate);
    shell.app.frame(std::time::Duration::ZERO, WIDE, &mut shell.canvas, &mut Default::default());
    let rounds = Vec::from_iter(shell.app.cx.jobs.drain());
    shell.clicks("accept");
    assert_eq!((shell.screen(), rounds.len()), ("rate", 4 * 40));

    rounds.into_iter().for_each(|job| (job.run)(&shell.data));
    shell.settle();
    shell.clicks("accept");
    shell.save_as("Rated");
    // One shot takes all thirteen for 65, and leaves 88 whole seconds.
    assert!(fs::read_to_string(shell.own_level("Rated.toml")).unwrap().contains("stars = [120, 180, 215]"));
}

#[test]
fn the_name_keyboard_offers_only_keys_that_a_level_name_may_hold() {
    let (mut shell, _folder) = designing();
    shell.paint((0, 0), (0, 2));
    shell.clicks("save");
    for _alphabet in 0..5 {
        let outline = shell.app.stack.top().focus.outline();
        let keys = outline.controls.iter().filter(|control| control.id.name == "letter");
        let letters = String::from_iter(keys.map(|key| outline.label(key)));
        assert_eq!(crate::sim::level::name::objection(&letters, &[]), None, "{letters}");
        assert!(!shell.controls().contains(&"space".into()));
        shell.clicks("alphabet");
    }
}

#[test]
fn load_opens_at_the_level_that_was_last_saved_or_opened() {
    let (mut shell, _folder) = designing();
    for name in ["Apple", "Pear"] {
        shell.put_level(&format!("{name}.toml"), &easy_level(name));
    }
    shell.paint((0, 0), (0, 2));
    shell.save_as("Melon");
    shell.clicks("load");
    let focus = &shell.app.stack.top().focus;
    let tile = focus.outline().control(focus.focused().unwrap()).unwrap();
    assert!(focus.outline().label(tile).ends_with("Melon") && tile.visible.size.abs_diff_eq(tile.area.size, 0.1));

    shell.key(Key::Home);
    shell.clicks("level-7 load");
    assert_eq!(shell.focus(), "level-7");
}

#[test]
fn the_right_button_erases_nothing_while_the_pointer_is_off_the_grid() {
    let (mut shell, _folder) = designing();
    shell.paint((0, 0), (0, 4));
    let outside = shell.within("back", 0.5, 0.5).unwrap();
    shell.point(Phase::Move, outside);
    [true, false].into_iter().for_each(|down| shell.app.input(UserInput::Secondary { down }));

    shell.point(Phase::Move, shell.cell_pixel((0, 0)));
    shell.app.input(UserInput::Secondary { down: true });
    shell.point(Phase::Move, outside);
    shell.point(Phase::Move, shell.cell_pixel((0, 2)));
    shell.app.input(UserInput::Secondary { down: false });
    shell.settle();
    assert_eq!(shell.design(), ".B.BB");
}
