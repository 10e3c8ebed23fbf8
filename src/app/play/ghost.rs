//! An earlier round on the same level and seed, whose score runs beside the player's.

use std::sync::Arc;

use crate::app::theatre;
use crate::base::jobs::{self, Pending};
use crate::engine::canvas::Shape;
use crate::game_api::{Launch, SeekableReplay, Services, Session};
use crate::sim::round::Replay;
use crate::ui::{Builder, Node, msg};

#[derive(Default)]
pub struct Ghost {
    finding: Option<Pending<Option<Arc<Replay>>>>,
    replay_run: Option<SeekableReplay>,
}

impl Ghost {
    pub fn for_round(launch: &Launch, seed: u64, cx: &mut Services) -> Self {
        if launch.level.is_versus() {
            return Self::default();
        }
        let seed = (!launch.level.is_endless()).then_some(seed);
        let ranked = launch.record(cx).into_iter().flat_map(|record| &record.scores).map(|score| score.replay.clone());
        let (ranked, launch) = (Vec::from_iter(ranked), launch.clone());
        let finding = cx.jobs.read(move |data| {
            launch.ghost.clone().or_else(|| theatre::best_replay(&launch, seed, &ranked, data).map(Arc::new))
        });
        Self { finding: Some(finding), replay_run: None }
    }

    pub fn advance(&mut self, launch: &Launch, cx: &mut Services) {
        if let Some(replay) = jobs::collect(&mut self.finding).flatten() {
            let playback = Launch::of_replay(launch.game, &replay);
            self.replay_run = playback.ok().map(|playback| SeekableReplay::new(&playback, replay, false, &mut cx.jobs));
        }
        self.replay_run.iter_mut().for_each(|replay_run| replay_run.advance(&mut cx.jobs));
        self.replay_run.take_if(|replay_run| matches!(replay_run.verdict, Some(Err(_))));
    }

    pub fn score(&self, session: &dyn Session) -> Option<i64> {
        self.replay_run.as_ref().map(|replay_run| replay_run.score_at(session.ticks()))
    }

    pub fn final_score(&self) -> Option<i64> {
        self.replay_run.as_ref().map(|replay_run| replay_run.replay.ending.score)
    }

    /// Its score, and the player's lead over it.
    pub fn view<'a>(&self, ui: &Builder<'a>, session: &dyn Session) -> Option<Node<'a>> {
        let (theme, score) = (ui.theme, self.score(session)?);
        let (lead, tint) = match session.status().score - score {
            lead @ 0.. => (msg!("ghost-ahead", points = lead), theme.colours.focus),
            lead => (msg!("ghost-behind", points = -lead), theme.colours.warning),
        };
        let pill = ui.row().gap(10.0).height(30.0).padding_xy(11.0, 0.0).paint(|painter, area| {
            painter.canvas.shape(Shape::rounded(area, 15.0, theme.colours.well.faded(0.92)));
        });
        let pill = pill.child(ui.icon("icons/ghost", 22.0, theme.colours.muted));
        Some(pill.child(ui.label(score, theme.body())).child(ui.label(lead, theme.body().coloured(tint))))
    }
}
