//! What the play screen does with a person's input: steer the round, pause it, or restart it.

use glam::Vec2;

use super::{Play, PlayAction};
use crate::app::pause::Pause;
use crate::app::steering::{Steer, centred_sticks};
use crate::base::Rect;
use crate::engine::controls::{Key, KeyEdge, UserInput};
use crate::game_api::{Lens, RoundChoice, Services};
use crate::sim::round::{Action, Control, FINGERS, Input, Phase};

impl Play {
    /// What `input` means in a round. `field` and `window` are in pixels.
    pub(super) fn interpret(&self, input: &UserInput, field: Rect, window: Rect) -> Option<PlayAction> {
        if let Some(doublings) = self.session.zoom_focus().and_then(|_| Lens::change_asked_by(input)) {
            return Some(PlayAction::Zoom(doublings));
        }
        match *input {
            UserInput::Key(Key::Restart, KeyEdge::Down) => Some(PlayAction::Restart),
            UserInput::Key(Key::Pause, KeyEdge::Down) => Some(PlayAction::Pause),
            UserInput::FocusLost if self.is_person() => Some(PlayAction::Pause),
            _ => self.held.interpret(input, self.session.field_mapping(field), window).map(PlayAction::Steer),
        }
    }

    pub(super) fn send(&mut self, input: Input) {
        if self.is_person() {
            self.session.send(input);
        }
    }

    /// The game's hooks may take a press, and it may be one that pauses. Otherwise it goes to the round.
    pub(super) fn steer(&mut self, steer: Steer, cx: &mut Services) {
        if let Steer::Key { player: 0, action, down: true } = steer {
            if self.hooks.as_mut().is_some_and(|hooks| hooks.intercept(action, &mut *self.session, cx)) {
                return;
            }
            if self.launch.game.play.pause_keys.contains(&action) {
                cx.sound("ui/back");
                return self.pause(cx);
            }
        }
        self.held.follow(steer).into_iter().for_each(|input| self.send(input));
    }

    pub(super) fn pause(&mut self, cx: &mut Services) {
        if !self.session.is_finished() {
            self.release_what_is_held();
            let (game, level) = self.shown();
            cx.open(Pause::new(game, &*level, self.session.status().score, Self::reply_with));
        }
    }

    pub(super) fn restart_by_key(&mut self, cx: &mut Services) {
        // It may ask first, and the keys would then come up on another screen.
        self.release_what_is_held();
        self.choose(RoundChoice::Restart, cx);
    }

    pub(super) fn follow_window(&mut self, size: Vec2) {
        if self.held.follow_window(size) && self.session.style().can_transpose {
            self.release_what_is_held();
        }
    }

    /// For a round that may have been left with any key or finger down.
    pub(super) fn release_everything(&mut self) {
        for player in 0..self.session.people() {
            Action::ALL.iter().for_each(|&action| self.send(Control::Action { action, down: false }.by(player)));
        }
        centred_sticks(self.session.people()).for_each(|input| self.send(input));
        for finger in 0..FINGERS {
            let cancel = Control::Pointer { finger, phase: Phase::Cancel, at: Default::default() };
            (0..self.session.people().min(2)).for_each(|player| self.send(cancel.by(player)));
        }
    }

    pub(super) fn release_what_is_held(&mut self) {
        self.held.release(self.session.people()).for_each(|input| self.send(input));
    }
}
