//! Keeps a long round on disk while a person plays it, so that neither a kill nor quitting can undo any of it.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use super::recorder::{Checkpoints, GrowingReplay};
use crate::base::{DataDir, Problem};
use crate::game_api::{Driver, GameDef, Launch, Services, Session, unfinished};
use crate::sim::round::Replay;

pub struct Keeper {
    file: Arc<Mutex<KeptFile>>,
    checkpoints: Checkpoints,
}

impl Keeper {
    /// Only a round whose score is kept has one.
    pub fn of(launch: &Launch, cx: &Services) -> Option<Self> {
        let is_kept =
            launch.game.play.keeps_unfinished && launch.driver == Driver::Person && launch.ranked_as.is_some();
        let file = KeptFile {
            game: launch.game,
            began: cx.host.unix_time as i64,
            path: launch.kept_in.clone(),
            growing: None,
        };
        is_kept.then(|| Self { file: Arc::new(Mutex::new(file)), checkpoints: Checkpoints::default() })
    }

    pub fn checkpoint(&mut self, session: &dyn Session, cx: &mut Services) {
        if self.checkpoints.is_due(session) {
            self.save(session, cx);
        }
    }

    pub fn save(&self, session: &dyn Session, cx: &mut Services) {
        if session.ticks() > 0 {
            let (file, replay) = (self.file.clone(), session.replay());
            cx.write(move |data| file.lock().unwrap_or_else(PoisonError::into_inner).write(replay, data));
        }
    }

    /// For a round that has ended, and whose result has been saved.
    pub fn discard(self, cx: &mut Services) {
        cx.write(move |data| {
            let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
            file.growing = None;
            file.path.take().map_or(Ok(()), |path| data.remove(&path))
        });
    }
}

/// Only the disk's thread uses it.
struct KeptFile {
    game: &'static GameDef,
    began: i64,
    path: Option<PathBuf>,
    growing: Option<GrowingReplay>,
}

impl KeptFile {
    fn write(&mut self, replay: Replay, data: &DataDir) -> Result<(), Problem> {
        if data.is_absent() || data.is_read_only() {
            return Ok(());
        }
        let path = self.path.get_or_insert_with(|| unfinished::path(data, self.game, self.began, replay.seed));
        path.parent().filter(|_| self.growing.is_none()).map_or(Ok(()), |folder| data.make_folder(folder))?;
        let grown = GrowingReplay::update(self.growing.take(), path, replay);
        self.growing = Some(grown.map_err(|error| Problem::unwritable(path, error))?);
        Ok(())
    }
}
