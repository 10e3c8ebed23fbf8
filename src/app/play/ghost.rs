//! An earlier round on the same level and seed, whose score runs beside the player's.

use std::sync::Arc;

use glam::{Vec2, vec2};

use crate::app::theatre;
use crate::base::Rect;
use crate::base::jobs::{self, Pending};
use crate::engine::canvas::Shape;
use crate::game_api::{Launch, SeekableReplay, Services, Session};
use crate::sim::round::Replay;
use crate::ui::{Grouped, Ui, short_text};

#[derive(Default)]
pub struct Ghost {
    finding: Option<Pending<Option<Arc<Replay>>>>,
    reel: Option<SeekableReplay>,
}

impl Ghost {
    pub fn for_round(launch: &Launch, seed: u64, cx: &mut Services) -> Self {
        if launch.level.players() > 1 {
            return Self::default();
        }
        let ranked = launch.record(cx).into_iter().flat_map(|record| &record.scores).map(|score| score.replay.clone());
        let (ranked, launch) = (Vec::from_iter(ranked), launch.clone());
        let finding = cx.jobs.read(move |data| {
            launch.ghost.clone().or_else(|| theatre::best_replay(&launch, seed, &ranked, data).map(Arc::new))
        });
        Self { finding: Some(finding), reel: None }
    }

    pub fn advance(&mut self, launch: &Launch, cx: &mut Services) {
        if let Some(replay) = jobs::collect(&mut self.finding).flatten() {
            let playback = Launch::of_replay(launch.game, &replay);
            self.reel = playback.ok().map(|playback| SeekableReplay::new(&playback, replay, false, &mut cx.jobs));
        }
        self.reel.iter_mut().for_each(|reel| reel.advance(&mut cx.jobs));
        self.reel.take_if(|reel| matches!(reel.verdict, Some(Err(_))));
    }

    pub fn score(&self, session: &dyn Session) -> Option<i64> {
        self.reel.as_ref().map(|reel| reel.score_at(session.ticks()))
    }

    /// `tag` is the middle of a tag's usual place, from whose left end this one grows.
    pub fn draw(&self, session: &dyn Session, tag: Vec2, ui: &mut Ui) {
        let Some(score) = self.score(session) else { return };
        let (theme, lead) = (ui.theme, session.status().score - score);
        let (sign, tint) = if lead < 0 { ('−', theme.colours.warning) } else { ('+', theme.colours.focus) };
        let (theirs, lead) =
            (short_text(format_args!("{}", Grouped(score))), short_text(format_args!("{sign}{}", Grouped(lead.abs()))));
        let widths = [theirs, lead].map(|figure| ui.canvas.text_width(figure, theme.body()));
        let mut pill = Rect::new(tag - vec2(58.0, 15.0), vec2(widths[0] + widths[1] + 62.0, 30.0));
        ui.canvas.shape(Shape::rounded(pill, 15.0, theme.colours.well.faded(0.92)));
        ui.icon("icons/ghost", pill.cut_left(38.0, 0.0).at(0.55, 0.5), 22.0, theme.colours.muted);
        ui.canvas.text(theirs, pill.cut_left(widths[0], 12.0).at(0.0, 0.5), theme.body());
        ui.canvas.text(lead, pill.at(0.0, 0.5), theme.body().coloured(tint));
    }
}
