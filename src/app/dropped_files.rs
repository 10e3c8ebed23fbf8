//! What happens to a file that is dropped on the window: a mod is installed, a replay shown, a level edited, and a file
//! of another game's levels imported.

use std::path::{Path, PathBuf};

use super::{App, designer, mods, theatre};
use crate::authoring::import::ImportableFile;
use crate::base::{Problem, ProblemKind, jobs};
use crate::engine::canvas::Canvas;
use crate::engine::controls::UserInput;
use crate::engine::mods::ModPack;
use crate::game_api::library::{self, ListedLevel};
use crate::game_api::{GameDef, Route};
use crate::games;
use crate::sim::level;
use crate::ui::msg;

/// What a background job has made of a dropped file.
pub(super) enum DroppedFile {
    Opens(Route),
    /// It has been read, and its levels have yet to be written.
    Importable(ImportableFile),
    Imported {
        game: &'static GameDef,
        levels: usize,
    },
}

impl DroppedFile {
    fn read(path: &Path) -> Result<Self, Problem> {
        // One of our own levels is mostly digits, as a Frozen Bubble set is.
        let is_ours =
            library::is_level_file(path) || level::LIMIT.read(path).is_ok_and(|text| level::game_of(&text).is_ok());
        if !is_ours && let Ok(file) = ImportableFile::open(path) {
            Ok(Self::Importable(file))
        } else if theatre::is_meant_as_replay(path) {
            theatre::way_to(path).map(Self::Opens)
        } else {
            open_for_design(path).map(|(game, listed)| Self::Opens(Route::Designer(game, Some(listed))))
        }
    }
}

impl App {
    pub(super) fn open_dropped_file(&mut self, path: PathBuf, canvas: &mut Canvas) {
        if ModPack::is_at(&path) {
            self.pause_round(canvas);
            return mods::install(path, &self.mods, &mut self.cx);
        }
        self.awaited.dropped_file = Some(self.cx.jobs.read(move |_| DroppedFile::read(&path)));
    }

    pub(super) fn collect_dropped_file(&mut self, canvas: &mut Canvas) {
        match jobs::collect(&mut self.awaited.dropped_file) {
            None => {}
            Some(Err(problem)) => self.cx.report(problem),
            Some(Ok(DroppedFile::Opens(route))) => self.follow_dropped_file(route, canvas),
            Some(Ok(DroppedFile::Importable(file))) => {
                self.awaited.dropped_file = Some(self.cx.jobs.on_disk(move |data| {
                    let paths = file.import_into(&library::own_folder(data, file.game))?;
                    Ok(DroppedFile::Imported { game: file.game, levels: paths.len() })
                }));
            }
            Some(Ok(DroppedFile::Imported { game, levels })) => {
                self.cx.announce(msg!("import-done", count = levels, game = game.shown_title));
            }
        }
    }

    fn follow_dropped_file(&mut self, route: Route, canvas: &mut Canvas) {
        self.pause_round(canvas);
        match route {
            Route::Designer(game, Some(listed)) if self.stack.close_down_to(designer::NAME, game, &mut self.cx) => {
                self.stack.top_mut().screen.take_reply(designer::reply_to_open(listed), &mut self.cx);
            }
            route => {
                // One replay takes another's place, so that their snapshots do not add up.
                if self.stack.top().info().name == theatre::VIEWER {
                    self.cx.close();
                }
                self.cx.go(route);
            }
        }
    }

    /// A round in progress waits beneath whatever the file opens.
    fn pause_round(&mut self, canvas: &mut Canvas) {
        self.take_input(&UserInput::FocusLost, canvas);
        self.carry_out_requests();
    }
}

/// The level file at `path`, and its game, if that game has a designer.
pub fn open_for_design(path: &Path) -> Result<(&'static GameDef, ListedLevel), Problem> {
    let in_file = |problem: Problem| problem.of_kind(ProblemKind::Level).in_file(path.display());
    let game = games::of_level(&level::LIMIT.read(path)?).map_err(in_file)?;
    if game.grid_editor.is_none() {
        return Err(in_file(Problem::new(format!("{} has no designer; edit this file as text", game.title))));
    }
    let listed = ListedLevel::open(game, &std::path::absolute(path).unwrap_or_else(|_| path.to_owned()));
    listed.level.clone().map(|_| (game, listed))
}
