//! The level designer, for any game whose levels are grids.

mod board;
mod brush;
mod draft;
mod goal_choice;
mod goal_dialog;
mod history;
mod naming;
mod options_dialog;
mod palette;
mod rating_dialog;
mod row_window;
mod saving;
mod version;
mod view;

use std::time::Duration;

use brush::{Brush, BrushAction};
use draft::DraftFile;
use goal_dialog::GoalDialog;
use history::EditHistory;
use options_dialog::OptionsDialog;
use rating_dialog::RatingDialog;
use saving::{SaveError, SavedLevel};
use version::LevelVersion;

use super::gallery::Gallery;
use super::honours;
use super::name_entry::NameEntry;
use crate::base::Problem;
use crate::base::jobs::{self, Pending};
use crate::game_api::library::{self, LevelOrigin, ListedLevel};
use crate::game_api::{GameDef, GridEditor, Launch, Question, Reply, Route, Screen, ScreenInfo, Services};
use crate::sim::level::{LevelInfo, Mission};
use crate::ui::{Node, Tone, Ui, msg};

pub const NAME: &str = "designer";

pub struct Designer {
    game: &'static GameDef,
    grid_editor: &'static dyn GridEditor,
    history: EditHistory,
    brush: Brush,
    draft_file: DraftFile,
    /// A level that is opened once any draft has been restored.
    to_open: Option<ListedLevel>,
    /// The level that was last saved or opened, which is where the Load gallery opens.
    last_level: Option<LevelOrigin>,
    draft: Option<Pending<(Option<LevelVersion>, Vec<Problem>)>>,
    file_is_gone: Option<Pending<bool>>,
    taken_names: Option<Pending<Vec<String>>>,
    saving: Option<Pending<Result<SavedLevel, SaveError>>>,
}

pub enum DesignerAction {
    Brush(BrushAction),
    /// By its number in the palette.
    ChoosePaint(usize),
    ToggleFill,
    ToggleMirror,
    Undo,
    Redo,
    EditGoal,
    SetMission(Option<Mission>),
    EditOptions,
    SetOptions(Vec<u32>),
    Start,
    Rate,
    SetStars([i64; 3]),
    AskToSave,
    AskForName,
    SaveAs(String),
    SaveOver,
    Load,
    LoadNothing,
    AskToOpen(Box<ListedLevel>),
    Open(Box<ListedLevel>),
    AskToReset,
    Reset,
    Back,
}

/// What makes an open designer take up `listed`, after a question if that would replace unsaved work.
pub fn reply_to_open(listed: ListedLevel) -> Reply {
    Designer::reply(DesignerAction::AskToOpen(Box::new(listed)))
}

impl Designer {
    pub fn new(game: &'static GameDef, to_open: Option<ListedLevel>, cx: &mut Services) -> Self {
        let grid_editor = version::editor_of(game);
        let draft_file = DraftFile { game, opened_at_millis: (cx.host.unix_time * 1e3) as u64 };
        let blank = grid_editor.blank(&cx.catalogue.string(msg!("designer-new-design")));
        Self {
            game,
            grid_editor,
            history: EditHistory::new(LevelVersion::new(game, blank, None)),
            brush: Brush::new(grid_editor.palette().first().map(|entry| entry.content)),
            draft_file,
            to_open,
            last_level: None,
            draft: Some(cx.jobs.on_disk(move |data| draft_file.adopt(data))),
            file_is_gone: None,
            taken_names: None,
            saving: None,
        }
    }

    fn keep_draft(&self, cx: &mut Services) {
        // Until an earlier draft has been restored, writing could only lose it.
        if self.draft.is_none() {
            let (file, version) =
                (self.draft_file, self.history.status().is_unsaved.then(|| self.history.version().clone()));
            cx.write(move |data| file.keep(data, version));
        }
    }

    fn change(&mut self, cx: &mut Services, change: impl FnOnce(&mut EditHistory)) {
        self.brush.lift(&mut self.history);
        change(&mut self.history);
        self.brush.fit_cursor(self.history.grid());
        self.keep_draft(cx);
    }

    fn use_brush(&mut self, action: BrushAction, cx: &mut Services) {
        if self.brush.act(action, &mut self.history, cx) {
            self.keep_draft(cx);
        }
    }

    fn restore_draft(&mut self, (draft, problems): (Option<LevelVersion>, Vec<Problem>), cx: &mut Services) {
        problems.into_iter().for_each(|problem| cx.report(problem));
        if let Some(version) = draft {
            self.last_level = version.path.clone().map(LevelOrigin::File);
            self.history.recover(version);
            self.brush.fit_cursor(self.history.grid());
            cx.announce(msg!("designer-draft-restored"));
        }
        if let Some(listed) = self.to_open.take() {
            self.ask_to_open(Box::new(listed), cx);
        }
    }

    fn ask_to_open(&mut self, listed: Box<ListedLevel>, cx: &mut Services) {
        if !self.history.status().is_unsaved {
            return self.open(&listed, cx);
        }
        let text = cx.catalogue.string(msg!("designer-open-question", name = listed.name()));
        let question = Question::new(msg!("designer-open-title"), text);
        Self::ask(question.answer("open", DesignerAction::Open(listed), msg!("designer-open"), Tone::Danger), cx);
    }

    fn open(&mut self, listed: &ListedLevel, cx: &mut Services) {
        listed.warnings.iter().for_each(|warning| cx.report(warning));
        match listed.level.clone() {
            Ok(level) => {
                self.last_level = Some(listed.origin.clone());
                let version = LevelVersion::new(self.game, level, listed.path().map(Into::into));
                self.change(cx, |history| history.open(version));
            }
            Err(problem) => cx.report(problem),
        }
    }

    fn ask_to_reset(cx: &mut Services) {
        let question = Question::new(msg!("designer-reset"), cx.catalogue.string(msg!("designer-reset-question")));
        Self::ask(question.answer("clear", DesignerAction::Reset, msg!("designer-clear"), Tone::Danger), cx);
    }

    fn ask_to_save(&mut self, cx: &mut Services) {
        let LevelVersion { level, path: Some(_), .. } = self.history.version() else {
            return self.find_taken_names(cx);
        };
        let text = cx.catalogue.string(msg!("designer-save-question", name = &level.about().name));
        let question = Question::new(msg!("designer-save-title"), text)
            .answer("save-new", DesignerAction::AskForName, msg!("designer-save-as-new"), Tone::Plain)
            .answer("replace", DesignerAction::SaveOver, msg!("designer-replace"), Tone::Primary);
        Self::ask(question, cx);
    }

    /// The name is asked for when the answer has come.
    fn find_taken_names(&mut self, cx: &mut Services) {
        let (game, content) = (self.game, cx.content.clone());
        self.taken_names = Some(cx.jobs.on_disk(move |data| library::taken_names(&content, data, game)));
    }

    fn save_as(&mut self, name: String, cx: &mut Services) {
        let Some(design) = self.sound_design(cx) else { return };
        let (game, content) = (self.game, cx.content.clone());
        let design = design.with_about(LevelInfo { name, ..design.about().clone() });
        self.saving = Some(cx.jobs.on_disk(move |data| saving::save_new(data, &content, game, design)));
    }

    fn save_over(&mut self, cx: &mut Services) {
        let Some((design, Some(path))) = self.sound_design(cx).map(|it| (it.clone(), it.path)) else { return };
        let (game, as_opened) = (self.game, self.history.as_opened());
        self.saving = Some(cx.jobs.on_disk(move |data| Ok(saving::save_over(data, game, path, design, as_opened)?)));
    }

    /// The design, unless the reader would refuse it. It can have changed since Save was pressed.
    fn sound_design(&self, cx: &mut Services) -> Option<LevelVersion> {
        let design = self.history.version();
        if let Some(fault) = &design.fault {
            cx.complain(msg!("designer-fault", reason = fault));
        }
        design.fault.is_none().then(|| design.clone())
    }

    fn finish_saving(&mut self, outcome: Result<SavedLevel, SaveError>, cx: &mut Services) {
        match outcome {
            Ok(SavedLevel { version: saved, parts, copy }) => {
                honours::note_saved_level(self.game, cx);
                cx.announce(msg!("designer-saved", name = &saved.level.about().name));
                if let Some(copy) = copy {
                    cx.announce(msg!("designer-copy-kept", path = &copy.display().to_string()));
                }
                self.last_level = saved.path.clone().map(LevelOrigin::File);
                self.change(cx, |history| history.note_saved(&parts, saved));
            }
            Err(SaveError::Name(name, error)) => {
                cx.complain(msg!("designer-name-refused", name = &name, reason = naming::explain(error)));
            }
            Err(SaveError::File(problem)) => cx.report(problem),
        }
    }

    fn open_gallery(&self, cx: &mut Services) {
        let reply = |chosen: Option<_>| chosen.map_or_else(|| Self::reply(DesignerAction::LoadNothing), reply_to_open);
        let gallery = Gallery::for_loading(self.game, self.last_level.clone(), reply, cx);
        cx.open(gallery);
    }
}

impl Screen for Designer {
    type Action = DesignerAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::of_game(NAME, self.game)
    }

    fn view<'a>(&'a self, ui: Ui<'a, DesignerAction>, cx: &'a Services) -> Node<'a> {
        view::designer(self, ui, cx)
    }

    fn act(&mut self, action: DesignerAction, cx: &mut Services) {
        use DesignerAction as A;
        // The screen that an action opens would get the release that ends the stroke.
        if !matches!(action, A::Brush(_) | A::ChoosePaint(_) | A::ToggleFill | A::ToggleMirror) {
            self.use_brush(BrushAction::Lift, cx);
        }
        match action {
            A::Brush(action) => self.use_brush(action, cx),
            A::ChoosePaint(number) => {
                self.brush.paint = palette::entry(self.grid_editor.palette(), number).map(|entry| entry.content);
            }
            A::ToggleFill => self.brush.fills ^= true,
            A::ToggleMirror => self.brush.mirrors ^= true,
            A::Undo => self.change(cx, EditHistory::undo),
            A::Redo => self.change(cx, EditHistory::redo),
            A::EditGoal => cx.open(GoalDialog::new(self.history.version(), |it| Self::reply(A::SetMission(it)))),
            A::SetMission(mission) => self.change(cx, |history| history.edit(|parts| parts.mission = mission)),
            A::EditOptions => cx.open(OptionsDialog::new(self.history.version(), |it| Self::reply(A::SetOptions(it)))),
            A::SetOptions(options) => self.change(cx, |history| history.edit(|parts| parts.options = options)),
            A::Start | A::Rate | A::AskToSave if !self.history.status().is_playable => cx.sound("ui/denied"),
            A::Start => {
                let launch = Launch::unranked(self.game, self.history.version().level.clone());
                cx.go(Route::Play(Launch { is_try_out: true, ..launch }));
            }
            A::Rate => {
                let dialog = RatingDialog::new(&self.history.version().level, |it| Self::reply(A::SetStars(it)), cx);
                cx.open(dialog);
            }
            A::SetStars(stars) => self.change(cx, |history| history.set_stars(stars)),
            A::AskToSave => self.ask_to_save(cx),
            A::AskForName => self.find_taken_names(cx),
            A::SaveAs(name) => self.save_as(name, cx),
            A::SaveOver => self.save_over(cx),
            A::Load => self.open_gallery(cx),
            // The player may have deleted the open level in the gallery.
            A::LoadNothing => {
                let path = self.history.version().path.clone();
                self.file_is_gone = path.map(|path| cx.jobs.on_disk(move |_| !path.exists()));
            }
            A::AskToOpen(listed) => self.ask_to_open(listed, cx),
            A::Open(listed) => self.open(&listed, cx),
            A::AskToReset => Self::ask_to_reset(cx),
            A::Reset => self.change(cx, EditHistory::clear),
            A::Back => cx.close(),
        }
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        if let Some(draft) = jobs::collect(&mut self.draft) {
            self.restore_draft(draft, cx);
        }
        if let Some(taken) = jobs::collect(&mut self.taken_names) {
            self.use_brush(BrushAction::Lift, cx);
            let request = naming::request(taken, |name| Self::reply(DesignerAction::SaveAs(name)), &cx.catalogue);
            cx.open(NameEntry::new(request));
        }
        if jobs::collect(&mut self.file_is_gone) == Some(true) {
            self.change(cx, EditHistory::forget_file);
        }
        if let Some(outcome) = jobs::collect(&mut self.saving) {
            self.finish_saving(outcome, cx);
        }
    }

    fn close(&mut self, cx: &mut Services) {
        // Another copy of the program may have adopted the draft.
        self.change(cx, |_| {});
    }
}
