//! The screen that lists the recent, the best and the kept replays.

use std::path::PathBuf;
use std::time::Duration;

use glam::vec2;

use super::archive::{self, MAX_RECENT, ReplayFolder};
use super::index::ReplayIndex;
use super::list_row;
use super::listing::{self, FolderScan, ReplayRow};
use crate::base::jobs::{self, Pending};
use crate::base::{DataDir, Problem};
use crate::engine::canvas::Shape;
use crate::engine::controls::{Key, UserInput};
use crate::game_api::{Question, Request, Route, Screen, ScreenInfo, Services};
use crate::ui::{Align, Builder, Node, Text, Tone, Ui, cycled, msg};

/// Files that are copied into the folders appear within this time.
const RESCAN_SECONDS: f32 = 1.0;
const BUTTON_HEIGHT: f32 = 50.0;
const TABS: [(ReplayFolder, Text<'static>, &str); 3] = [
    (ReplayFolder::Recent, msg!("theatre-recent"), "icons/clock"),
    (ReplayFolder::Ranked, msg!("theatre-best"), "icons/trophy"),
    (ReplayFolder::Kept, msg!("theatre-kept"), "icons/pin"),
];

#[derive(Default)]
pub struct ReplayList {
    folder: ReplayFolder,
    page: usize,
    /// The folder's index, while no scan has it.
    index: Option<ReplayIndex>,
    /// None until they have been read.
    rows: Option<Vec<ReplayRow>>,
    scan: Option<Pending<FolderScan>>,
    seconds_to_scan: f32,
    opening: Option<Pending<Result<Route, Problem>>>,
    /// The folder to open in the file manager, once it is sure to exist.
    folder_to_show: Option<Pending<PathBuf>>,
}

pub enum ReplayListAction {
    List(ReplayFolder),
    /// Turns the page, where the last is followed by the first.
    Turn(i32),
    /// Turns the page, and stops at either end.
    Scroll(isize),
    Watch(usize),
    OfferToDelete(usize),
    Delete(PathBuf),
    OpenFileManager,
    Close,
}

fn rows_per_page(cx: &Services) -> usize {
    cx.viewport().pick(6, 8)
}

impl ReplayList {
    fn rows(&self) -> &[ReplayRow] {
        self.rows.as_deref().unwrap_or_default()
    }

    fn pages(&self, cx: &Services) -> usize {
        self.rows().len().div_ceil(rows_per_page(cx)).max(1)
    }

    fn start_scan(&mut self, cx: &mut Services) {
        let known = self.index.take();
        self.scan = Some(match self.folder {
            ReplayFolder::Ranked => {
                let rows = listing::best_rows(cx);
                cx.jobs.read(move |data| listing::name_levels(rows, known, data))
            }
            folder => cx.jobs.read(move |data| listing::scan(folder, known, data)),
        });
    }

    /// The profile names the replays of the best scores, so those cannot be deleted here.
    fn offer_to_delete(&self, index: usize, cx: &mut Services) {
        let Some(row) = self.rows().get(index).filter(|_| self.folder != ReplayFolder::Ranked) else { return };
        let text = cx.catalogue.string(msg!("theatre-delete-question", name = list_row::title(row)));
        let (question, delete) =
            (Question::new(msg!("theatre-delete-title"), text), ReplayListAction::Delete(row.path.clone()));
        Self::ask(question.answer("delete", delete, msg!("theatre-delete"), Tone::Danger), cx);
    }
}

/// The parts of the screen.
impl ReplayList {
    fn tabs<'a>(&self, ui: Ui<'a, ReplayListAction>) -> Node<'a> {
        let tabs = TABS.into_iter().enumerate().map(|(index, (folder, title, icon))| {
            let is_open = folder == self.folder;
            let tab = ui.tab(("tab", index), ReplayListAction::List(folder), title, is_open);
            tab.icon(icon).focused_first(is_open).height(BUTTON_HEIGHT)
        });
        let folder = ui.button("folder", ReplayListAction::OpenFileManager, msg!("theatre-folder")).icon("icons/load");
        ui.row()
            .child(ui.grid(TABS.len()).gap(8.0).grow().children(tabs))
            .child(folder.compact_when_tall().height(BUTTON_HEIGHT).min_width((170.0, 60.0)))
    }

    fn page_of_rows<'a>(&'a self, ui: Ui<'a, ReplayListAction>, page: usize, cx: &Services) -> Node<'a> {
        let indexes = page * rows_per_page(cx)..(page + 1) * rows_per_page(cx);
        let rows = indexes
            .map(|index| self.rows().get(index).map_or_else(|| ui.column(), |row| list_row::view(ui, index, row)));
        ui.grid(1).gap(6.0).children(rows)
    }

    /// Says how replays come to be in a folder that has none.
    fn empty_folder<'a>(&self, ui: &Builder<'a>) -> Node<'a> {
        let words = match self.folder {
            ReplayFolder::Recent => msg!("theatre-recent-empty"),
            ReplayFolder::Ranked => msg!("theatre-best-empty"),
            ReplayFolder::Kept => msg!("theatre-kept-empty"),
        };
        ui.column()
            .gap(40.0)
            .padding_xy(42.0, 10.0)
            .justify(Align::Centre)
            .child(ui.picture("arcade/projector", vec2(360.0, 260.0)).height(289.0))
            .child(ui.paragraph(words, ui.theme.label().centred()))
    }

    fn footer<'a>(&self, ui: Ui<'a, ReplayListAction>, page: usize, pages: usize) -> Node<'a> {
        let hint = match self.folder {
            _ if self.rows().is_empty() => msg!("theatre-drop-hint"),
            ReplayFolder::Recent => msg!("theatre-recent-hint", rounds = MAX_RECENT),
            ReplayFolder::Ranked => msg!("theatre-best-hint"),
            ReplayFolder::Kept => ui.prompts.pick(msg!("theatre-kept-pointer-hint"), msg!("theatre-kept-keys-hint")),
        };
        let place = msg!("theatre-page-of", page = page + 1, pages = pages);
        let stepper = ui.stepper("page", msg!("theatre-page"), place, ReplayListAction::Turn).min_width(160.0);
        let hint = ui.hint(hint, ui.theme.small().centred()).share(1.0);
        ui.row().min_height(44.0).child(hint).child(stepper.shown(pages > 1))
    }
}

impl Screen for ReplayList {
    type Action = ReplayListAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::full("theatre")
    }

    fn view<'a>(&'a self, ui: Ui<'a, ReplayListAction>, cx: &'a Services) -> Node<'a> {
        use ReplayListAction::{Close, Scroll, Turn};
        ui.on_key(Key::PageUp, Turn(-1));
        ui.on_key(Key::PageDown, Turn(1));
        ui.on_input(|input| match *input {
            UserInput::Wheel(lines) if lines.abs() >= 1.0 => Some(Scroll(lines.signum() as isize)),
            _ => None,
        });
        // The window may have changed its shape since the last update.
        let (page, pages) = (self.page.min(self.pages(cx) - 1), self.pages(cx));
        let is_empty = self.rows.as_ref().is_some_and(Vec::is_empty);
        let contents = if is_empty { self.empty_folder(&ui) } else { self.page_of_rows(ui, page, cx) };
        let shade = ui.theme.colours.well.faded(0.86);
        let board = ui.scene(move |painter, area| painter.canvas.shape(Shape::rounded(area, 20.0, shade)));
        let back = || ui.back_button(Close, msg!("theatre-back")).icon("icons/back").height(BUTTON_HEIGHT);
        let header = ui
            .row()
            .height(68.0)
            .align(Align::Centre)
            .child(ui.ribbon(msg!("theatre-title")).moved(vec2(0.0, -4.0)))
            .child(back().without_caption().width(72.0).wide_only());
        let column = ui
            .column()
            .grow()
            .up_to_width((860.0, 504.0))
            .max_height((690.0, 876.0))
            .child(header)
            .child(self.tabs(ui))
            .child(board.grow().gap(8.0).padding(10.0).child(contents.grow()).child(self.footer(ui, page, pages)))
            .child(back().tall_only());
        let curtains = ui.scene(|painter, area| painter.scenery("arcade/theatre", vec2(16.0, 9.0), area.size.y + 6.0));
        curtains.padding(12.0).justify(Align::Centre).child(column)
    }

    fn act(&mut self, action: ReplayListAction, cx: &mut Services) {
        match action {
            ReplayListAction::List(folder) => *self = Self { folder, ..Self::default() },
            ReplayListAction::Turn(by) => self.page = cycled(self.page, by, self.pages(cx)),
            ReplayListAction::Scroll(by) => self.page = self.page.saturating_add_signed(by).min(self.pages(cx) - 1),
            ReplayListAction::Watch(index) => {
                let Some(path) = self.rows().get(index).map(|row| row.path.clone()) else { return };
                self.opening = Some(cx.jobs.read(move |data| archive::way_to(&data.replays().join(path))));
            }
            ReplayListAction::OfferToDelete(index) => self.offer_to_delete(index, cx),
            ReplayListAction::Delete(path) => {
                cx.write(move |data| data.remove(&path));
                self.seconds_to_scan = 0.0;
            }
            ReplayListAction::OpenFileManager => {
                self.folder_to_show = Some(cx.jobs.on_disk(|data: &DataDir| {
                    let kept = ReplayFolder::Kept.path(data);
                    if data.make_folder(&kept).is_ok() { kept } else { data.replays() }
                }));
            }
            ReplayListAction::Close => cx.close(),
        }
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        if let Some((index, rows)) = jobs::collect(&mut self.scan) {
            (self.index, self.rows) = (Some(index), rows.or(self.rows.take()));
        }
        self.seconds_to_scan -= elapsed.as_secs_f32();
        if self.seconds_to_scan <= 0.0 && self.scan.is_none() {
            self.seconds_to_scan = RESCAN_SECONDS;
            self.start_scan(cx);
        }
        self.page = self.page.min(self.pages(cx) - 1);
        jobs::collect(&mut self.folder_to_show).into_iter().for_each(|path| cx.request(Request::ShowFolder(path)));
        jobs::collect(&mut self.opening).into_iter().for_each(|route| cx.try_go(route));
    }
}
