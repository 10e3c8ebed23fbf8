//! Covers, tall grids, rules and goals in the designer.

use super::*;
use crate::base::Rng;
use crate::game_api::{CellContent, GameDef, OptionValues, library};
use crate::sim::level::LevelInfo;

const ICE: &str = "paint-19";
const FIREFLY: &str = "paint-16";

fn grid_games() -> impl Iterator<Item = &'static GameDef> {
    crate::games::ALL.into_iter().filter(|game| game.grid_editor.is_some())
}

fn designing_in(game: &'static GameDef) -> (Headless, tempfile::TempDir) {
    let (mut shell, folder) = shell(WIDE);
    shell.open_designer(game);
    (shell, folder)
}

impl Headless {
    fn open_designer(&mut self, game: &'static GameDef) {
        self.app.start_in(game, Some(crate::game_api::Route::Designer(game, None)));
        self.settle();
    }

    /// The level that Start plays, without spaces.
    fn played_level(&mut self) -> String {
        self.clicks("start");
        let level = self.session().replay().level.replace(' ', "");
        self.clicks("pause leave");
        assert_eq!(self.screen(), "designer");
        level
    }

    fn played_covers(&mut self) -> String {
        let level = self.played_level();
        let rows = level.split_once("covers=\"\"\"").map_or("", |(_, rest)| rest.split('"').next().unwrap());
        rows.split_whitespace().map(|row| row.trim_end_matches('.')).collect::<Vec<_>>().join("/")
    }

    fn is_enabled(&self, id: &str) -> bool {
        let controls = &self.app.stack.top().focus.outline().controls;
        controls.iter().find(|control| control.id.to_string() == id).unwrap().is_enabled
    }

    fn says(&mut self, words: &str) -> bool {
        Vec::from_iter(self.drawn_texts().into_iter().map(|drawn| drawn.words)).join(" ").contains(words)
    }

    fn paint_square(&mut self, from: (usize, usize), to: (usize, usize)) {
        let [from, to] = [from, to]
            .map(|(row, column)| self.within("grid", (column as f32 + 0.5) / 9.0, (row as f32 + 0.5) / 7.0).unwrap());
        self.drag(from, to);
        self.settle();
    }
}

#[test]
fn a_cover_lies_only_on_a_piece_and_is_erased_before_it() {
    let (mut shell, _folder) = designing();
    shell.paint((0, 0), (0, 3));
    shell.clicks(ICE);
    shell.paint((0, 1), (0, 6));
    shell.clicks("paint-3");
    shell.paint((0, 1), (0, 1));
    assert_eq!([shell.design(), shell.played_covers()], ["BRBB", ".III"]);

    shell.clicks("paint-9");
    shell.paint((0, 1), (0, 0));
    assert_eq!([shell.design(), shell.played_covers()], ["BRBB", "..II"]);
    shell.paint((0, 1), (0, 2));
    assert_eq!([shell.design(), shell.played_covers()], ["B..B", "...I"]);
    shell.clicks("undo undo");
    assert_eq!([shell.design(), shell.played_covers()], ["BRBB", ".III"]);
}

#[test]
fn the_bracket_keys_step_through_the_palette_and_the_eraser_keeps_its_digit() {
    let (mut shell, _folder) = designing();
    for (keys, column) in [("9]", 0), ("[", 1), ("0]", 2), ("0", 1), ("[", 2)] {
        shell.type_text(keys);
        shell.paint((0, column), (0, column));
    }
    assert_eq!([shell.design(), shell.played_covers()], ["N.B", "..C"]);
}

#[test]
fn a_tall_grid_scrolls_by_the_wheel_the_keys_and_the_scrollbar() {
    let (mut shell, _folder) = designing();
    assert!(!shell.controls().contains(&"scrollbar".into()));
    shell.clicks("rules rows rows back fill");
    shell.paint((0, 0), (0, 0));
    shell.clicks("fill paint-3");
    shell.app.input(UserInput::Wheel(40.0));
    shell.paint((11, 0), (11, 0));
    assert!(shell.says("Rows 9 to 20 of 20"));
    let top = shell.within("scrollbar", 0.5, 0.01).unwrap();
    shell.drag(top, top);
    shell.clicks("paint-1");
    shell.paint((0, 0), (0, 0));
    (0..13).for_each(|_| shell.action(Action::Down));
    shell.action(Action::Fire);
    assert!(shell.says("Rows 3 to 14 of 20"));
    shell.key(Key::PageUp);
    assert!(shell.says("Rows 1 to 12 of 20"));

    let firsts = |design: String| String::from_iter(design.split('/').map(|row| &row[..1]));
    assert_eq!(firsts(shell.design()), "GBBBBBBBBBBBBGBBBBBR");
    shell.clicks("rules rows rows rows rows rows back");
    assert_eq!(firsts(shell.design()), "GBBBBBBBBBBB");
    shell.clicks("undo");
    assert_eq!(firsts(shell.design()), "GBBBBBBBBBBBBGBBBBBR");
}

#[test]
fn the_goal_dialog_sets_items_and_limits_as_one_step() {
    let (mut shell, _folder) = designing();
    shell.paint((0, 0), (0, 5));
    shell.clicks("goal collect item-3 item-2 item-1 item-4 item-1 count-0 limit-0 misses score collect back");
    let mission = "mission={goal=\"collect\",items={blue=7,yellow=10,red=10},shots=26,misses=5}";
    assert!(shell.played_level().contains(mission), "{}", shell.played_level());
    shell.clicks("undo");
    assert!(!shell.played_level().contains("mission"));
    shell.clicks("redo goal classic back");
    assert!(!shell.played_level().contains("mission"));
}

#[test]
fn a_pad_alone_sets_a_goal() {
    let (mut shell, _folder) = designing();
    shell.button("south");
    (0..12).for_each(|_| shell.button("right"));
    (0..8).for_each(|_| {
        if shell.focus() != "goal" {
            shell.button("up")
        }
    });
    for button in ["south", "right", "right", "south", "down", "left", "east"] {
        shell.button(button);
    }
    assert!(shell.played_level().contains("goal=\"score\",points=950,shots=25"), "{}", shell.played_level());
}

#[test]
fn survival_always_keeps_a_limit_that_ends_it() {
    let (mut shell, _folder) = designing_in(crate::games::named("dingle").unwrap());
    shell.paint((0, 0), (0, 3));
    shell.clicks("goal clear shots survive seconds back");
    assert!(shell.played_level().contains("mission={goal=\"survive\",seconds=90}"));
}

#[test]
fn a_design_that_the_reader_would_refuse_is_explained_and_kept_but_never_saved() {
    let (mut shell, folder) = designing();
    shell.paint((0, 0), (0, 3));
    shell.clicks("goal rescue");
    assert!(shell.says("the goal asks for 1 of firefly"));
    shell.clicks("back");
    shell.key(Key::Save);
    assert!(["start", "save", "rate"].iter().all(|id| !shell.is_enabled(id)) && shell.screen() == "designer");
    drop(shell);

    let mut shell = shell_in(folder.path(), WIDE);
    shell.clicks("hero design");
    assert!(shell.says("the goal asks for 1 of firefly"));
    shell.clicks(FIREFLY);
    shell.paint((1, 1), (1, 1));
    assert_eq!(shell.design(), "BBBB/.F");
}

#[test]
fn a_lone_portal_is_pointed_out() {
    let (mut shell, _folder) = designing();
    shell.paint((0, 0), (0, 3));
    shell.clicks("paint-13");
    let warned_after = [(5, 2), (5, 8)].map(|cell| {
        shell.paint(cell, cell);
        shell.says("A portal stays shut")
    });
    assert_eq!(warned_after, [true, false]);
}

#[test]
fn a_saved_mission_is_found_by_load_and_among_the_missions() {
    for game in grid_games() {
        let (mut shell, _folder) = designing_in(game);
        shell.paint((0, 0), (0, 3));
        shell.clicks("goal score points back");
        shell.save_as("Mine");
        let saved = shell.played_level();
        shell.clicks("reset clear load");
        shell.action(Action::Confirm);
        assert_eq!(shell.played_level(), saved);

        shell.app.start_in(game, Some(crate::game_api::Route::Missions(game)));
        shell.settle();
        shell.focus_last_level();
        shell.action(Action::Confirm);
        assert_eq!(shell.session().replay().level.replace(' ', ""), saved);
    }
}

#[test]
fn sushi_gone_has_a_square_board_whose_empty_cells_take_covers() {
    let (mut shell, _folder) = shell(WIDE);
    shell.clicks("sushi design mirror paint-16");
    shell.paint_square((0, 0), (0, 2));
    shell.clicks("paint-12");
    shell.paint_square((0, 0), (1, 0));
    shell.clicks("rules fever back");
    assert_eq!(
        [shell.design(), shell.played_covers()],
        ["#.......#/#.......#/////", ".II...II//////"].map(|rows| rows.to_owned())
    );
    assert!(shell.played_level().contains("fever=6"));
}

#[test]
fn the_later_stages_of_a_leisure_level_come_back_when_its_mission_goes() {
    let (mut shell, folder) = designing_in(crate::games::named("sushi").unwrap());
    let stages = "[[stage]]\nsteps = 5\ntarget = 10\n[[stage]] # two\nsteps = 6\ntarget = 20\n";
    let (path, file) = (
        folder.path().join("two.toml"),
        format!("format = 1\ngame = 'sushi'\nname = 'Two'\nmode = 'leisure'\n{stages}"),
    );
    fs::write(&path, &file).unwrap();
    shell.app.input(UserInput::Dropped(path.clone()));
    shell.settle();
    shell.clicks("goal score back");
    assert!(!shell.played_level().contains("stage"));
    shell.clicks("goal classic back rules kinds back save replace");
    assert_eq!(fs::read_to_string(path).unwrap(), file.replace("target = 10\n", "target = 10\nkinds = 6\n"));
}

#[test]
fn a_mission_is_rated_by_three_skills_and_any_win_earns_a_star() {
    let (mut shell, _folder) = designing();
    shell.paint((0, 0), (0, 11));
    shell.clicks("goal clear back rate");
    assert!(["Careless", "Ordinary", "Expert Won 40 of 40"].iter().all(|words| shell.says(words)));
    shell.clicks("accept");
    assert!(shell.played_level().contains("stars=[0,"));
}

#[test]
fn every_shipped_level_can_be_painted_and_is_unchanged_by_its_own_parts() {
    let (shell, _folder) = shell(WIDE);
    for game in grid_games() {
        let editor = game.grid_editor.unwrap();
        for listed in library::built_in(&shell.app.cx.content, game) {
            let level = listed.level.unwrap();
            let parts = editor.parts(&*level);
            assert_eq!(editor.with_parts(&*level, level.about().clone(), &parts).write(), level.write());
            let pieces = parts.grid.filled().map(|(_, letter)| CellContent { piece: Some(letter), cover: None });
            let covers = parts.covers.filled().map(|(_, letter)| CellContent { piece: None, cover: Some(letter) });
            for content in pieces.chain(covers) {
                assert!(editor.palette().iter().any(|entry| entry.content == content), "{}: {content:?}", listed.id);
            }
        }
    }
}

#[test]
fn the_reader_accepts_every_entry_of_a_palette_and_every_value_of_an_option() {
    for game in grid_games() {
        let (editor, about) = (game.grid_editor.unwrap(), LevelInfo { name: "A".into(), ..LevelInfo::default() });
        let (blank, corner) = (editor.blank("A"), Cell { row: 0, column: 0 });
        let read_back = |parts| {
            let text = editor.with_parts(&*blank, about.clone(), &parts).write();
            editor.parts(&*(game.rules.read_level)(&text, &mut Vec::new()).unwrap())
        };
        // Luna and her perches need a boss's goal. The test of the shipped levels paints them.
        let is_lunas = |piece: Option<char>| game.name() == "hero" && matches!(piece, Some('A' | 'P'));
        for entry in editor.palette().iter().filter(|entry| !is_lunas(entry.content.piece)) {
            let mut parts = editor.parts(&*blank);
            let piece = entry.content.piece.or(editor.palette()[0].content.piece);
            parts.set(corner, CellContent { piece, ..entry.content });
            assert_eq!(read_back(parts.clone()), parts);
        }
        for (index, option) in editor.options().into_iter().enumerate() {
            let is_ordered = !matches!(option.values, OptionValues::Numbers(numbers) if !numbers.is_sorted());
            assert!(is_ordered && option.values.offers(editor.parts(&*blank).options[index]), "{}", option.id);
            for value in (0..=200).filter(|&value| option.values.offers(value)) {
                let mut parts = editor.parts(&*blank);
                parts.options[index] = value;
                assert_eq!(read_back(parts).options[index], value, "{}", option.id);
            }
        }
    }
}

/// Presses controls at random, in the designer and in its Goal and Rules dialogs.
fn edit_at_random(shell: &mut Headless, rng: &mut Rng) {
    for _ in 0..12 {
        let swatches = Vec::from_iter(shell.controls().into_iter().filter(|id| id.starts_with("paint")));
        shell.clicks(&swatches[rng.below(swatches.len())]);
        let from = shell.within("grid", rng.between(0.0, 1.0), rng.between(0.0, 0.3)).unwrap();
        shell.drag(from, from + vec2(rng.pick(&[0.0, 0.0, 200.0]), 0.0));
    }
    for dialog in ["rules", "goal"] {
        shell.clicks(dialog);
        for _ in 0..6 {
            let controls = Vec::from_iter(shell.controls().into_iter().filter(|id| id != "back"));
            shell.clicks(&controls[rng.below(controls.len())]);
        }
        shell.clicks("back");
    }
}

#[test]
fn whatever_is_made_comes_back_from_its_draft_and_saves_only_as_a_level_that_loads() {
    for (game, seed) in grid_games().flat_map(|game| (0..2).map(move |seed| (game, seed))) {
        let (mut shell, folder) = designing_in(game);
        edit_at_random(&mut shell, &mut Rng::new(seed, "edits", 0));
        let draft = || {
            let files = Vec::from_iter(fs::read_dir(folder.path().join("drafts")).unwrap());
            assert_eq!(files.len(), 1);
            fs::read_to_string(files[0].as_ref().unwrap().path()).unwrap()
        };
        let before = draft();
        shell.clicks("back");
        shell.open_designer(game);
        assert_eq!((draft(), shell.app.take_errors()), (before, Vec::new()), "{} {seed}", game.title);
        if shell.is_enabled("save") {
            shell.save_as("Random");
            assert!(library::own(&shell.data, game, &[])[0].level.is_ok());
        } else {
            assert!(shell.says("Not playable yet") || shell.says("would fall"), "{} {seed}", game.title);
        }
    }
}
