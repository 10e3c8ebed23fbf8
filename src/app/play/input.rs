//! How a person's keys and pointer reach a round.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::{Play, PlayAction};
use crate::app::pause::Pause;
use crate::base::Rect;
use crate::engine::controls::{Key, KeyEdge, UserInput};
use crate::game_api::{Lens, RoundChoice, Services};
use crate::sim::round::{Action, Axis, Control, FINGERS, Phase};

/// What the round has been told is held down, so that all of it can be released when a dialog opens.
#[derive(Default)]
pub struct HeldControls {
    actions: ArrayVec<(u8, Action), 16>,
    fingers: ArrayVec<u8, 16>,
    /// In field units, while the pointer and not the keys aims.
    pub pointer: Option<Vec2>,
    /// Where someone who only watches is pointing.
    pub watchers_pointer: Option<Vec2>,
    /// The player whom the pointer steers.
    pub pointer_seat: u8,
    /// Of the window in which they went down.
    window_size: Option<Vec2>,
}

impl HeldControls {
    /// Whether the pointer, Fire or Confirm is down.
    pub fn has_button(&self) -> bool {
        let is_button = |&(_, action): &(u8, Action)| matches!(action, Action::Fire | Action::Confirm);
        !self.fingers.is_empty() || self.actions.iter().any(is_button)
    }
}

impl Play {
    /// What `input` means in a round. `field` and `window` are in pixels.
    pub(super) fn interpret(&self, input: &UserInput, field: Rect, window: Rect) -> Option<PlayAction> {
        if let Some(doublings) = self.session.zoom_focus().and_then(|_| Lens::change_asked_by(input)) {
            return Some(PlayAction::Zoom(doublings));
        }
        let mapping = self.session.field_mapping(field);
        Some(match *input {
            // Only a drag goes on outside the window. Some systems also report a pointer that has never entered it.
            UserInput::Pointer { phase, pixel, .. }
                if (phase == Phase::Down || self.held.fingers.is_empty()) && !window.contains(pixel) =>
            {
                return None;
            }
            UserInput::Pointer { finger, phase, pixel } => {
                PlayAction::Point { finger, phase, at: mapping.to_field(pixel) }
            }
            UserInput::Secondary { down } => {
                PlayAction::Key { player: self.held.pointer_seat, action: Action::Swap, down }
            }
            UserInput::Tilt { player, axis, value } => PlayAction::Tilt { player, axis: mapping.axis(axis), value },
            UserInput::Key(_, KeyEdge::Repeat) => return None,
            UserInput::Key(Key::Restart, KeyEdge::Down) => PlayAction::Restart,
            UserInput::Key(Key::Pause, KeyEdge::Down) => PlayAction::Pause,
            UserInput::Key(Key::Action(action), edge) => {
                PlayAction::Key { player: 0, action: mapping.action(action), down: edge == KeyEdge::Down }
            }
            UserInput::Key(Key::Seat(player, action), edge) => {
                PlayAction::Key { player, action: mapping.action(action), down: edge == KeyEdge::Down }
            }
            UserInput::FocusLost if self.is_person() => PlayAction::Pause,
            _ => return None,
        })
    }

    pub(super) fn send(&mut self, player: u8, control: Control) {
        if self.is_person() {
            self.session.send(control.by(player));
        }
    }

    /// The game's hooks may take a press, and it may be one that pauses. Otherwise it goes to the round.
    pub(super) fn take_key(&mut self, player: u8, action: Action, down: bool, cx: &mut Services) {
        let is_first_players = down && player == 0;
        if is_first_players && self.hooks.as_mut().is_some_and(|hooks| hooks.intercept(action, &mut *self.session, cx))
        {
            return;
        }
        if is_first_players && self.launch.game.play.pause_keys.contains(&action) {
            cx.sound("ui/back");
            return self.pause(cx);
        }
        self.held.pointer.take_if(|_| down && player == self.held.pointer_seat && action.is_direction());
        // A key that went down on another screen must not come up in this round.
        if track(&mut self.held.actions, (player, action), down) {
            self.send(player, Control::Action { action, down });
        }
    }

    pub(super) fn point(&mut self, finger: u8, phase: Phase, at: Vec2) {
        if phase == Phase::Move || track(&mut self.held.fingers, finger, phase == Phase::Down) {
            self.send(self.held.pointer_seat, Control::Pointer { finger, phase, at: at.into() });
        }
        self.held.watchers_pointer = Some(at);
        let keys_aim =
            self.held.actions.iter().any(|&(player, held)| player == self.held.pointer_seat && held.is_direction());
        if self.is_person() && !keys_aim && self.held.fingers.first().is_none_or(|&first| first == finger) {
            self.held.pointer = Some(at);
        }
    }

    pub(super) fn tilt(&mut self, player: u8, axis: Axis, value: i16) {
        self.held.pointer.take_if(|_| value != 0 && player == self.held.pointer_seat);
        self.send(player, Control::Axis { axis, value });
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

    /// A new shape of window may transpose the field, and a held key would then come up as another direction.
    pub(super) fn follow_window(&mut self, size: Vec2) {
        let has_changed = self.held.window_size.replace(size).is_some_and(|before| before != size);
        if has_changed && self.session.style().can_transpose {
            self.release_what_is_held();
        }
    }

    /// For a round that may have been left with any key or finger down.
    pub(super) fn release_everything(&mut self) {
        for player in 0..self.session.people() {
            Action::ALL.iter().for_each(|&action| self.send(player, Control::Action { action, down: false }));
        }
        self.centre_sticks();
        for finger in 0..FINGERS {
            let cancel = Control::Pointer { finger, phase: Phase::Cancel, at: Default::default() };
            (0..self.session.people().min(2)).for_each(|player| self.send(player, cancel));
        }
    }

    pub(super) fn release_what_is_held(&mut self) {
        while let Some((player, action)) = self.held.actions.pop() {
            self.send(player, Control::Action { action, down: false });
        }
        while let Some(finger) = self.held.fingers.pop() {
            let at = self.held.pointer.unwrap_or_default().into();
            self.send(self.held.pointer_seat, Control::Pointer { finger, phase: Phase::Cancel, at });
        }
        self.centre_sticks();
    }

    fn centre_sticks(&mut self) {
        for player in 0..self.session.people() {
            Axis::ALL.iter().for_each(|&axis| self.send(player, Control::Axis { axis, value: 0 }));
        }
    }
}

/// Notes that `item` went down or up, and says whether that is news.
fn track<T: PartialEq>(held: &mut ArrayVec<T, 16>, item: T, down: bool) -> bool {
    match (held.iter().position(|other| *other == item), down) {
        (None, true) => held.try_push(item).is_ok(),
        (Some(index), false) => held.pop_at(index).is_some(),
        _ => false,
    }
}
