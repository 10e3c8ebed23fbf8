//! What the play screen adds to a game's own layout: the pause button, the banners, and the tag that says who plays.

use super::{OUTRO_SECONDS, Play, PlayAction};
use crate::base::ease;
use crate::engine::controls::Key;
use crate::game_api::{Driver, Lens, PAUSE_BUTTON_SIZE, RoundParts, Services, ViewerState};
use crate::sim::round::TICK_SECONDS;
use crate::ui::{Builder, Node, Ui, msg};

const GO_SECONDS: f32 = 0.55;

impl Play {
    pub(super) fn describe<'a>(&'a self, ui: Ui<'a, PlayAction>, cx: &'a Services) -> Node<'a> {
        ui.on_input(|input| self.interpret(input, ui.field.unwrap_or(ui.viewport.pen.clip), ui.viewport.pen.clip));
        let in_round = ui.map(PlayAction::Press);
        let mut parts = RoundParts::bare(&ui);
        parts.field = match &self.briefing {
            Some(briefing) => {
                parts.field.child(briefing.view(&ui, &self.launch, self.session.intro_seconds_left(), cx))
            }
            None => parts.field.children(self.banner(&ui)),
        };
        parts.field = parts.field.children(self.next_mission.as_ref().map(|_| {
            let words = ui.label(msg!("lucky-dip-making"), ui.theme.label().centred());
            words.panel().padding_xy(24.0, 16.0).margin(8.0).inside(0.5, 0.5).on_top()
        }));
        parts.from_hooks = self.hooks.as_ref().and_then(|hooks| hooks.view(in_round, &*self.session));
        if !self.session.is_finished() && self.options.is_interactive {
            let pause = ui.icon_button("pause", PlayAction::Pause, msg!("pause"), "icons/pause");
            parts.pause_button = pause.size(PAUSE_BUTTON_SIZE).shortcut(Key::Pause).pointer_only();
            // It lies on the field, and must hide no more of that at a larger text size.
            let tag = self.tag(&ui.without_text_growth());
            parts.tag = tag.map_or(parts.tag, |tag| tag.margin(12.0).inside(0.0, 1.0).on_top());
        }
        let record = cx.profile.games.get(self.shown().0.name());
        let is_newcomer = record.is_none_or(|record| record.last_level.is_empty() && record.levels.is_empty());
        let viewer = ViewerState::watching(self.clock.blend(), cx);
        let viewer = ViewerState {
            pointer: self.held.pointer.filter(|_| self.is_person()),
            best: self.best_before,
            is_newcomer,
            close_up: self.close_up,
            lens: self.lens,
            scenery: self.setting.scenery.or(self.launch.scenery),
            ..viewer
        };
        let can_zoom =
            self.options.is_interactive && !self.session.is_finished() && self.session.zoom_focus().is_some();
        let zoom_buttons = can_zoom.then(|| Lens::buttons(ui, PlayAction::Zoom));
        self.session.view(in_round, viewer, parts).children(zoom_buttons).children(self.slowdown.notice(&ui))
    }

    fn tag<'a>(&self, ui: &Builder<'a>) -> Option<Node<'a>> {
        Some(ui.tag(match self.launch.driver {
            Driver::Person if self.launch.head_start.is_some() => msg!("round-taken-over"),
            Driver::Person => return self.ghost.view(ui, &*self.session),
            Driver::Bot | Driver::SkilledBot(_) | Driver::RivalBot { .. } => msg!("round-by-bot"),
            Driver::Tape(_) => msg!("round-by-replay"),
        }))
    }

    /// The words that cross the field before the round and after it.
    fn banner<'a>(&self, ui: &Builder<'a>) -> Option<Node<'a>> {
        let round_seconds = -self.session.intro_seconds_left();
        let (words, age, left) = match self.seconds_since_end {
            Some(age) => (self.ending.as_ref()?.0.report.headline, age, OUTRO_SECONDS - age),
            None if self.session.status().stages_passed > 0 && self.launch.head_start.is_none() => return None,
            None if round_seconds <= 0.0 => (msg!("round-ready"), self.ticks_shown as f32 * TICK_SECONDS, 1.0),
            None => (msg!("round-go"), round_seconds, GO_SECONDS - round_seconds),
        };
        (left > 0.0 && self.session.style().has_banners).then(|| {
            let lettering =
                ui.readout(words, ui.theme.gilded(ui.theme.sizes.huge * 1.25).centred()).padding_xy(15.0, 0.0);
            let lettering = lettering.scaled(ease::overshoot(age / 0.25)).faded(left * 5.0).on_top();
            lettering.place(|field| field.moved(field.size * glam::vec2(0.0, 0.06)))
        })
    }
}
