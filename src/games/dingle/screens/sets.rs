//! The player's own maps: each set, which is a pack, and the way to all of them.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use glam::vec2;

use crate::base::Problem;
use crate::base::jobs::{self, Pending};
use crate::game_api::pack::{self, ListedPack};
use crate::game_api::{GameDef, LevelList, Request, Route, Screen, ScreenInfo, Services, library};
use crate::games::dingle::view::{Brother, BrotherMood, Figure};
use crate::ui::{Align, Builder, Node, Text, Ui, cycled, msg};

const SETS_A_PAGE: usize = 4;

pub struct Sets {
    game: &'static GameDef,
    levels: LevelList,
    sets: Vec<ListedPack>,
    page: usize,
    /// The folder of the player's maps, which is made before it is shown.
    folder: Option<Pending<Result<PathBuf, Problem>>>,
}

pub enum SetsAction {
    Open(usize),
    NextPage,
    ShowFolder,
    Design,
    OpenGallery,
    Close,
}

impl Sets {
    pub fn new(game: &'static GameDef, cx: &Services) -> Self {
        Self { game, levels: LevelList::new(game, cx), sets: Vec::new(), page: 0, folder: None }
    }

    fn pages(&self) -> usize {
        self.sets.len().div_ceil(SETS_A_PAGE)
    }

    /// Sorts the maps into their sets. The first set that is new takes the focus.
    fn regroup(&mut self, cx: &mut Services) {
        let sets = pack::sets_among(self.game, self.levels.built_in().iter().chain(self.levels.own().iter()));
        let first_new = sets.iter().position(|set| self.sets.iter().all(|known| known.pack.id != set.id));
        self.sets = sets.into_iter().map(|set| ListedPack::new(set, cx)).collect();
        self.page = first_new.map_or(self.page, |set| set / SETS_A_PAGE).min(self.pages().saturating_sub(1));
        first_new.into_iter().for_each(|set| cx.focus(("set", set)));
    }
}

/// A card that tells of one way to get maps.
fn advice<'a>(brother: Brother, heading: Text, words: Text, ui: &Builder<'a>) -> Node<'a> {
    let theme = ui.theme;
    let figure = ui.scene(move |painter, area| {
        Figure::new(brother, BrotherMood::Idle, area.at(0.5, 0.96), 140.0, painter.seconds).draw(painter.canvas);
    });
    let heading = ui.label(heading, theme.label().coloured(theme.colours.accent));
    let text = ui.column().gap(6.0).share(1.0).child(heading).child(ui.paragraph(words, theme.body()));
    let figure = figure.size(vec2(120.0, 136.0));
    let parts = if brother == Brother::Bo { [figure, text] } else { [text, figure] };
    ui.row().well().padding_xy(16.0, 8.0).align(Align::Centre).children(parts)
}

impl Screen for Sets {
    type Action = SetsAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::dialog("dingle-yours")
    }

    fn view<'a>(&'a self, ui: Ui<'a, SetsAction>, cx: &'a Services) -> Node<'a> {
        let list = if self.sets.is_empty() {
            ui.column()
                .child(advice(Brother::Bo, msg!("dingle-design-heading"), msg!("dingle-design-advice"), &ui))
                .child(advice(Brother::Pip, msg!("dingle-import-heading"), msg!("dingle-import-advice"), &ui))
        } else {
            let sets = (0..self.sets.len()).skip(self.page * SETS_A_PAGE).take(SETS_A_PAGE);
            let hint = ui.paragraph(msg!("dingle-import-advice"), ui.theme.small().centred());
            ui.column()
                .children(sets.map(|set| self.sets[set].row(ui, ("set", set), SetsAction::Open(set), cx)))
                .child(hint)
        };
        let more =
            ui.button("more", SetsAction::NextPage, msg!("dingle-more")).icon("icons/next").shown(self.pages() > 1);
        let buttons = [
            ui.back_button(SetsAction::Close, msg!("dingle-back")),
            ui.button("folder", SetsAction::ShowFolder, msg!("dingle-show-folder")),
            ui.button("design", SetsAction::Design, msg!("design")),
            ui.button("all", SetsAction::OpenGallery, msg!("dingle-all-maps")),
        ];
        let content = ui
            .column()
            .child(list.gap(8.0))
            .child(more.height(46.0).centred())
            .child(ui.grid((4, 2)).children(buttons));
        ui.dialog(msg!("dingle-your-maps"), (720.0, 500.0), content)
    }

    fn act(&mut self, action: SetsAction, cx: &mut Services) {
        let game = self.game;
        match action {
            SetsAction::Open(set) => cx.go(Route::Pack(self.sets[set].pack.clone())),
            SetsAction::NextPage => self.page = cycled(self.page, 1, self.pages()),
            SetsAction::ShowFolder => {
                self.folder = Some(cx.jobs.on_disk(move |data| {
                    let folder = library::own_folder(data, game);
                    fs::create_dir_all(&folder).map_err(|error| Problem::unwritable(&folder, error))?;
                    Ok(folder)
                }));
            }
            SetsAction::Design => cx.go(Route::Designer(game, None)),
            SetsAction::OpenGallery => cx.go(Route::OwnLevels(game)),
            SetsAction::Close => cx.close(),
        }
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        if self.levels.update(elapsed, cx) {
            self.regroup(cx);
        }
        match jobs::collect(&mut self.folder) {
            Some(Ok(folder)) => cx.request(Request::ShowFolder(folder)),
            Some(Err(problem)) => cx.report(problem),
            None => {}
        }
    }
}
