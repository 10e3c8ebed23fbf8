//! The player's own maps: each imported set, to play through, and the way to all of them.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use glam::vec2;

use super::progress::MapSequence;
use crate::base::Problem;
use crate::base::jobs::{self, Pending};
use crate::game_api::library::{self, ListedLevel};
use crate::game_api::{GameDef, LevelList, Request, Route, Screen, ScreenInfo, Services};
use crate::games::dingle::view::{Brother, BrotherMood, Figure};
use crate::ui::{Align, Builder, Node, Text, Ui, cycled, msg};

const SETS_A_PAGE: usize = 4;

pub struct Sets {
    game: &'static GameDef,
    levels: LevelList,
    /// Each has its name.
    sets: Vec<(String, MapSequence)>,
    page: usize,
    /// The folder of the player's maps, which is made before it is shown.
    folder: Option<Pending<Result<PathBuf, Problem>>>,
}

pub enum SetsAction {
    Play(usize),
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

    /// Sorts the player's maps into their sets. The first set that is new takes the focus.
    fn regroup(&mut self, cx: &mut Services) {
        let mut sets = BTreeMap::<String, Vec<ListedLevel>>::new();
        for listed in self.levels.own().iter() {
            if let Some(set) = listed.level.as_ref().ok().map(|level| &level.about().set).filter(|set| !set.is_empty())
            {
                sets.entry(set.clone()).or_default().push(listed.clone());
            }
        }
        let first_new = sets.keys().position(|name| self.sets.iter().all(|(known, _)| known != name));
        self.sets =
            sets.into_iter().map(|(name, maps)| (name, MapSequence { game: self.game, maps: maps.into() })).collect();
        self.page = first_new.map_or(self.page, |set| set / SETS_A_PAGE).min(self.pages().saturating_sub(1));
        first_new.into_iter().for_each(|set| cx.focus(("set", set)));
    }

    fn set_row<'a>(&'a self, index: usize, ui: Ui<'a, SetsAction>, cx: &Services) -> Node<'a> {
        let (theme, (name, sequence)) = (ui.theme, &self.sets[index]);
        let count = sequence.maps.len();
        let won = (0..count).filter(|&map| sequence.is_won(map, cx)).count();
        let next = msg!("dingle-map-number", number = sequence.next_of(0..count, cx).unwrap_or(0) + 1);
        let play = ui.button(("set", index), SetsAction::Play(index), next).icon("icons/play").primary();
        let heading = ui
            .row()
            .child(ui.readout(Text::Verbatim(name), theme.label()).grow())
            .child(ui.label(msg!("dingle-maps-won", won = won, count = count), theme.small().right()));
        let meter = ui.scene(move |painter, area| painter.meter(area, won as f32 / count as f32)).height(10.0);
        let progress = ui.column().grow().child(heading).child(meter);
        let play = ui.with_value(play.min_width(160.0), Text::Verbatim(name));
        ui.row().well().padding(13.0).gap(theme.space.margin).child(progress).child(play)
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
            ui.column().children(sets.map(|set| self.set_row(set, ui, cx))).child(hint)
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
            SetsAction::Play(set) => {
                let (_, sequence) = &self.sets[set];
                sequence.play_next_of(0..sequence.maps.len(), cx);
            }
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
