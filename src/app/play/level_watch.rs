//! A round begins again when its level's file is changed.

use super::Play;
use crate::base::jobs::{self, Pending};
use crate::engine::content::{FileKind, Revision};
use crate::game_api::library::{LevelOrigin, ListedLevel};
use crate::game_api::{Launch, Notice, NoticeKind, Request, Services};

/// It starts from the first revision, since the screen that launched the round may have read the level long ago.
#[derive(Default)]
pub struct LevelWatch {
    revision: Revision,
    reading: Option<Pending<ListedLevel>>,
}

impl Play {
    pub(super) fn withdraw_complaint(&self, cx: &mut Services) {
        if let Some(LevelOrigin::File(path)) = &self.launch.origin {
            cx.request(Request::WithdrawNotices(path.display().to_string()));
        }
    }

    pub(super) fn follow_level(&mut self, cx: &mut Services) {
        let LevelWatch { revision, reading } = &mut self.level_watch;
        if cx.content.changes(revision).is_some_and(|changes| changes.has_kind(FileKind::Level))
            && let Some(origin) = self.launch.origin.clone()
        {
            let (game, content) = (self.launch.game, cx.content.clone());
            *reading = Some(cx.jobs.read(move |_| origin.read_again(game, &content)));
        }
        let Some(listed) = jobs::collect(reading) else { return };
        self.withdraw_complaint(cx);
        let level = match listed.level.clone() {
            Ok(level) => level,
            // The stack reports its own.
            Err(_) if listed.path().is_none() => return,
            Err(problem) => {
                return cx.request(Request::Notify(Notice::of_problem(&problem, NoticeKind::LastingTrouble)));
            }
        };
        if level.write() != self.launch.level.write() {
            if self.session.is_finished() {
                cx.request(Request::CloseDialogs);
            }
            let ranked_as = self.launch.ranked_as.as_ref().map(|_| (listed.id, listed.score_key));
            // The fee for this round has been paid once.
            self.begin_unless_run_waits(
                Launch {
                    level,
                    ranked_as,
                    is_practice: true,
                    is_second_try: false,
                    ghost: None,
                    ..self.launch.clone()
                },
                cx,
            );
        }
    }
}
