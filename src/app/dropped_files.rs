//! What happens to a file that is dropped on the window: a mod is installed, a replay shown, and a level edited.

use std::path::{Path, PathBuf};

use super::{App, designer, mods, theatre};
use crate::base::{Problem, jobs};
use crate::engine::canvas::Canvas;
use crate::engine::controls::UserInput;
use crate::engine::mods::is_zip;
use crate::game_api::library::ListedLevel;
use crate::game_api::{GameDef, Route};
use crate::games;
use crate::sim::level;

impl App {
    pub(super) fn open_dropped_file(&mut self, path: PathBuf, canvas: &mut Canvas) {
        if is_zip(&path) {
            self.pause_round(canvas);
            return mods::install(path, &self.mods, &mut self.cx);
        }
        self.awaited.dropped_file = Some(self.cx.jobs.read(move |_| match theatre::is_meant_as_replay(&path) {
            true => theatre::way_to(&path),
            false => open_for_design(&path).map(|(game, listed)| Route::Designer(game, Some(listed))),
        }));
    }

    pub(super) fn collect_dropped_file(&mut self, canvas: &mut Canvas) {
        let route = match jobs::collect(&mut self.awaited.dropped_file) {
            None => return,
            Some(Err(problem)) => return self.cx.report(problem),
            Some(Ok(route)) => route,
        };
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
    let in_file = |problem: Problem| problem.in_file(path.display());
    let game = games::of_level(&level::LIMIT.read(path)?).map_err(in_file)?;
    if game.grid_editor.is_none() {
        return Err(in_file(Problem::new(format!("{} has no designer; edit this file as text", game.title))));
    }
    let listed = ListedLevel::open(game, &std::path::absolute(path).unwrap_or_else(|_| path.to_owned()));
    listed.level.clone().map(|_| (game, listed))
}
