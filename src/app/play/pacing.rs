//! How a frame's time reaches a round: hurried, slowed, or closing in on a moment or a place.

use std::time::Duration;

use super::Play;
use crate::game_api::Services;

/// No more of a frame than this is multiplied in a hurried round, so that slow ticks cannot make frames ever longer.
const LONGEST_HURRIED_FRAME: Duration = Duration::from_millis(34);

impl Play {
    pub(super) fn follow_winning_moment(&mut self, elapsed: Duration, cx: &mut Services) {
        if self.close_up.advance(self.session.winning_moment().filter(|_| self.options.is_interactive), elapsed) {
            cx.sound("ui/slow");
        }
    }

    pub(super) fn run_ticks(&mut self, elapsed: Duration, cx: &mut Services) {
        let (had_begun, speed) =
            (self.has_begun(), if self.is_person() { cx.settings.game_speed_percent } else { 100 });
        let factor = self.hooks.as_ref().map_or(1, |hooks| hooks.speed_factor(&*self.session, self.held.has_button()));
        // A hurried round's frames are long because the player has asked for that.
        let elapsed = if factor == 1 { self.slowdown.follow(elapsed, &*self.session, cx) } else { elapsed };
        let gained = elapsed.min(LONGEST_HURRIED_FRAME) * factor.saturating_sub(1);
        for _ in 0..self.clock.advance(elapsed + gained, self.close_up.slowed(speed)) {
            let passed_before = self.session.status().stages_passed;
            self.session.tick(&mut cx.cues);
            self.ticks_shown += 1;
            if self.session.status().stages_passed > passed_before && !self.session.is_finished() {
                self.save(cx);
            }
        }
        if self.has_begun() {
            self.briefing = None;
        }
        if !had_begun && self.has_begun() && self.session.style().has_banners {
            cx.sound("ui/go");
        }
    }

    pub(super) fn follow_lens(&mut self, elapsed: Duration) {
        if let Some(cursor) = self.session.zoom_focus() {
            let pointer = if self.is_person() { self.held.pointer } else { self.held.last_pointed };
            self.lens.advance(pointer.unwrap_or(cursor), elapsed);
        }
    }
}
