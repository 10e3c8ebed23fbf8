//! The level designer, for any game whose levels are grids.

mod brush;
mod files;
mod history;
mod rate;
mod view;

use std::time::Duration;

use brush::Brush;
use files::{DraftFile, SavedLevel};
use history::{EditHistory, LevelVersion};

use super::gallery::{Gallery, GalleryPurpose};
use super::name_entry::NameEntry;
use super::question::Question;
use crate::base::Problem;
use crate::base::jobs::{self, Pending};
use crate::engine::controls::{Edge, Key, UserInput};
use crate::game_api::library::{self, ListedLevel};
use crate::game_api::{GameDef, GridEditor, Launch, Reply, Route, Screen, Services};
use crate::sim::level::name;
use crate::sim::physics::lattice::Cell;
use crate::sim::round::{Action, Phase};
use crate::ui::{Act, Focus, Id, Tone, Ui};

pub const NAME: &str = "designer";

pub struct Designer {
    game: &'static GameDef,
    grid_editor: &'static dyn GridEditor,
    sketch: EditHistory,
    brush: Brush,
    draft_file: DraftFile,
    /// A level that is opened once nothing unsaved stands in its way.
    to_open: Option<ListedLevel>,
    draft: Option<Pending<(Option<LevelVersion>, Vec<Problem>)>>,
    file_is_gone: Option<Pending<bool>>,
    taken_names: Option<Pending<Vec<String>>>,
    saving: Option<Pending<Result<SavedLevel, Problem>>>,
}

impl Designer {
    pub fn new(game: &'static GameDef, to_open: Option<ListedLevel>, cx: &mut Services) -> Self {
        let grid_editor = game.grid_editor.expect("only a game with a workshop leads to the designer");
        let draft_file = DraftFile { game, opened_at_millis: (cx.unix_time * 1e3) as u64 };
        Self {
            game,
            grid_editor,
            sketch: EditHistory::new(grid_editor),
            brush: Brush::new(grid_editor.palette().first().map(|paint| paint.letter)),
            draft_file,
            file_is_gone: None,
            to_open,
            draft: Some(cx.jobs.on_disk(move |data| draft_file.adopt(data))),
            taken_names: None,
            saving: None,
        }
    }

    fn keep_draft(&self, cx: &mut Services) {
        // Until an earlier draft has been taken up, writing could only lose it.
        if self.draft.is_none() {
            let (file, version) = (self.draft_file, self.sketch.is_unsaved().then(|| self.sketch.version().clone()));
            cx.write(move |data| file.keep(data, version));
        }
    }

    fn change(&mut self, cx: &mut Services, change: impl FnOnce(&mut EditHistory)) {
        self.brush.lift(&mut self.sketch);
        change(&mut self.sketch);
        let lattice = self.sketch.grid().lattice();
        self.brush.cursor.take_if(|cell| cell.column >= lattice.row_length(cell.row));
        self.keep_draft(cx);
    }

    fn lift_brush(&mut self, cx: &mut Services) {
        if self.brush.lift(&mut self.sketch) {
            self.keep_draft(cx);
        }
    }

    fn take_up_draft(&mut self, (draft, problems): (Option<LevelVersion>, Vec<Problem>), cx: &mut Services) {
        problems.into_iter().for_each(|problem| cx.complain(problem));
        if let Some(version) = draft {
            self.sketch.recover(version);
            cx.announce("Your unsaved design is back.");
        }
        if let Some(listed) = self.to_open.take() {
            self.ask_to_open(listed, cx);
        }
    }

    fn ask_to_open(&mut self, listed: ListedLevel, cx: &mut Services) {
        if !self.sketch.is_unsaved() {
            return self.open(listed, cx);
        }
        let text = format!("Your design is not saved. Open “{}” in its place?", listed.name());
        cx.open(Question::new("Open level", text, &[("open", "Open", Tone::Danger)]));
        self.to_open = Some(listed);
    }

    fn open(&mut self, listed: ListedLevel, cx: &mut Services) {
        listed.warnings.iter().for_each(|warning| cx.complain(warning));
        match listed.level.clone() {
            Ok(level) => {
                self.change(cx, |sketch| sketch.open(LevelVersion { level, path: listed.path().map(Into::into) }))
            }
            Err(problem) => cx.complain(problem),
        }
    }

    fn ask_to_save(&mut self, cx: &mut Services) {
        let LevelVersion { level, path: Some(_) } = self.sketch.version() else { return self.find_taken_names(cx) };
        let text = format!("Save this design over “{}”? A changed level starts a new top ten.", level.about().name);
        let answers = [("save-new", "Save as new", Tone::Plain), ("replace", "Replace", Tone::Primary)];
        cx.open(Question::new("Save level", text, &answers));
    }

    fn find_taken_names(&mut self, cx: &mut Services) {
        let (game, content) = (self.game, cx.content.clone());
        self.taken_names = Some(cx.jobs.on_disk(move |data| library::taken_names(&content, data, game)));
    }

    fn choose_paint(&mut self, index: usize) {
        self.brush.letter = self.grid_editor.palette().get(index).map(|paint| paint.letter);
    }

    fn command(&mut self, name: &str, cx: &mut Services) {
        let level = self.sketch.version().level.clone();
        match name {
            "back" => cx.close(),
            "fill" => self.brush.fills ^= true,
            "mirror" => self.brush.mirrors ^= true,
            "undo" => self.change(cx, EditHistory::undo),
            "redo" => self.change(cx, EditHistory::redo),
            "load" => {
                let gallery = Gallery::new(self.game, GalleryPurpose::Edit, cx);
                cx.open(gallery);
            }
            "reset" => {
                let text = "Clear the grid and start a new design? Undo can bring this one back.".to_owned();
                cx.open(Question::new("Reset", text, &[("clear", "Clear", Tone::Danger)]));
            }
            _ if !self.sketch.is_playable() => cx.sound("ui/denied"),
            "start" => cx.go(Route::Play(Launch::unranked(self.game, level))),
            "save" => self.ask_to_save(cx),
            "rate" => {
                let rate = rate::RatingDialog::new(&level, cx);
                cx.open(rate);
            }
            _ => {}
        }
    }

    /// Keys that work on the grid while it has the focus.
    fn grid_key(&mut self, key: Key, edge: Edge, cx: &mut Services) -> bool {
        self.brush.cursor.get_or_insert(Cell { row: 0, column: 0 });
        let erases = matches!(key, Key::Delete | Key::Backspace);
        match (key, edge) {
            (Key::Action(Action::Fire | Action::Confirm) | Key::Delete | Key::Backspace, Edge::Down) => {
                self.brush.press(erases, &mut self.sketch, cx);
            }
            (Key::Action(Action::Fire | Action::Confirm) | Key::Delete | Key::Backspace, Edge::Up) => {
                self.lift_brush(cx)
            }
            (
                Key::Action(direction @ (Action::Left | Action::Right | Action::Up | Action::Down)),
                Edge::Down | Edge::Repeat,
            ) => {
                return self.brush.step(direction, &mut self.sketch, cx);
            }
            _ => return false,
        }
        true
    }
}

impl Screen for Designer {
    fn name(&self) -> &'static str {
        NAME
    }

    fn game(&self) -> Option<&'static GameDef> {
        Some(self.game)
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        view::draw(self, ui, cx);
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        if let Some(draft) = jobs::collect(&mut self.draft) {
            self.take_up_draft(draft, cx);
        }
        if let Some(taken) = jobs::collect(&mut self.taken_names) {
            let offer = (1..).map(|number| format!("Level{number}")).find(|offer| !taken.contains(&name::fold(offer)));
            let objection = move |name: &str| name::objection(name, &taken);
            self.lift_brush(cx);
            cx.open(NameEntry::new("Name your level", offer.unwrap_or_default(), name::MAX_CHARACTERS, objection));
        }
        if jobs::collect(&mut self.file_is_gone) == Some(true) {
            self.change(cx, |sketch| sketch.recover(LevelVersion { path: None, ..sketch.version().clone() }));
        }
        match jobs::collect(&mut self.saving) {
            Some(Ok((saved, copy))) => {
                cx.announce(format_args!("Saved “{}”.", saved.level.about().name));
                if let Some(copy) = copy {
                    cx.announce(format_args!("What the file held before is in {}.", copy.display()));
                }
                self.change(cx, |sketch| sketch.note_saved(saved));
            }
            Some(Err(problem)) => cx.complain(problem),
            None => {}
        }
    }

    fn input(&mut self, input: &UserInput, focus: &Focus, cx: &mut Services) -> bool {
        match *input {
            UserInput::Pointer { phase, pixel, .. } => {
                let pen = view::DesignerLayout::new(&cx.view).grid_pen(cx.view.pen, self.sketch.grid());
                self.brush.move_pointer(pen.to_units(pixel), &mut self.sketch, cx);
                match phase {
                    Phase::Down => self.brush.press(false, &mut self.sketch, cx),
                    Phase::Up | Phase::Cancel => self.lift_brush(cx),
                    Phase::Move => {}
                }
                // The kit needs it too, for hovering and for the buttons.
                return false;
            }
            UserInput::Secondary { down: true } => self.brush.press(true, &mut self.sketch, cx),
            UserInput::Secondary { down: false } | UserInput::FocusLost => self.lift_brush(cx),
            UserInput::Typed(digit @ '0'..='9') => self.choose_paint((digit as usize - '0' as usize + 9) % 10),
            UserInput::Typed('f' | 'F') => self.command("fill", cx),
            UserInput::Typed('m' | 'M') => self.command("mirror", cx),
            UserInput::Key(Key::Undo, Edge::Down | Edge::Repeat) => self.command("undo", cx),
            UserInput::Key(Key::Redo, Edge::Down | Edge::Repeat) => self.command("redo", cx),
            UserInput::Key(Key::Save, Edge::Down) => self.command("save", cx),
            UserInput::Key(key, edge) if focus.focused() == Some("grid".into()) => return self.grid_key(key, edge, cx),
            _ => return false,
        }
        true
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        match (act, act.pressed()) {
            (Act::Press(Id { name: "paint", index: Some(index) }), _) => self.choose_paint(index),
            (Act::Focused(_), _) => self.lift_brush(cx),
            (_, None | Some("grid")) => {}
            (_, Some(name)) => {
                self.lift_brush(cx);
                self.command(name, cx);
            }
        }
    }

    fn reply(&mut self, reply: Reply, cx: &mut Services) {
        let (game, LevelVersion { level, path }) = (self.game, self.sketch.version().clone());
        match (reply, self.to_open.take(), path) {
            (Reply::Level(listed), ..) => self.ask_to_open(listed, cx),
            (Reply::Choice("open"), Some(listed), _) => self.open(listed, cx),
            (Reply::Choice("clear"), ..) => self.change(cx, EditHistory::clear),
            (Reply::Stars(stars), ..) => self.change(cx, |sketch| sketch.set_stars(stars)),
            (Reply::Choice("save-new"), ..) => self.find_taken_names(cx),
            (Reply::Choice("replace"), _, Some(path)) => {
                let (grid, as_opened) = (self.sketch.grid().clone(), self.sketch.as_opened());
                self.saving =
                    Some(cx.jobs.on_disk(move |data| files::save_over(data, game, path, &*level, &grid, as_opened)));
            }
            // The gallery may have deleted the open level.
            (Reply::Choice("back"), _, Some(path)) => {
                self.file_is_gone = Some(cx.jobs.on_disk(move |_| !path.exists()))
            }
            (Reply::Text(name), ..) => {
                let (content, level) = (cx.content.clone(), self.sketch.renamed(name));
                self.saving = Some(cx.jobs.on_disk(move |data| files::save_new(data, &content, game, level)));
            }
            _ => {}
        }
    }

    fn close(&mut self, cx: &mut Services) {
        // Another copy of the program may have adopted the draft.
        self.change(cx, |_| {});
    }
}
