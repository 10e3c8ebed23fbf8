//! How a person's keys and pointer reach a round.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::Play;
use crate::app::pause::Pause;
use crate::engine::controls::{Edge, Key, UserInput};
use crate::game_api::{Reply, Screen, Services};
use crate::sim::round::{Action, Axis, Control, FINGERS, Phase};
use crate::ui::Focus;

impl Play {
    /// Says whether it has used `input` up.
    pub(super) fn take(&mut self, input: &UserInput, focus: &Focus, cx: &mut Services) -> bool {
        match *input {
            UserInput::Pointer { finger, phase, pixel } => return self.point(finger, phase, pixel, focus, cx),
            UserInput::Secondary { down } => self.send_action(0, Action::Swap, down),
            UserInput::Tilt { player, axis, value } => {
                self.pointer.take_if(|_| value != 0 && player == 0);
                self.send_by(player, Control::Axis { axis, value });
            }
            UserInput::Key(_, Edge::Repeat) => {}
            UserInput::Key(Key::Action(action), Edge::Down) if self.consult(action.name(), cx) => {}
            UserInput::Key(Key::Restart, Edge::Down) => {
                // It may ask first, and the keys would then come up on another screen.
                self.release_what_is_held();
                self.reply(Reply::Choice("retry"), cx);
            }
            UserInput::Key(key, Edge::Down) if self.pauses(key) => {
                cx.sound("ui/back");
                self.pause(false, cx);
            }
            UserInput::Key(Key::Action(action), edge) => self.send_action(0, action, edge == Edge::Down),
            UserInput::Key(Key::Seat(player, action), edge) => self.send_action(player, action, edge == Edge::Down),
            UserInput::FocusLost if self.is_person() => self.pause(true, cx),
            _ => {}
        }
        true
    }

    fn pauses(&self, key: Key) -> bool {
        key == Key::Pause || matches!(key, Key::Action(action) if self.launch.game.pause_keys.contains(&action))
    }

    /// For a round that may have been left with any key or finger down.
    pub(super) fn let_go_of_everything(&mut self) {
        for player in 0..self.people_playing() {
            Action::ALL.iter().for_each(|&action| self.send_by(player, Control::Action { action, down: false }));
        }
        self.centre_sticks();
        (0..FINGERS)
            .for_each(|finger| self.send(Control::Pointer { finger, phase: Phase::Cancel, at: Default::default() }));
    }

    fn centre_sticks(&mut self) {
        for player in 0..self.people_playing() {
            Axis::ALL.iter().for_each(|&axis| self.send_by(player, Control::Axis { axis, value: 0 }));
        }
    }

    pub(super) fn send_action(&mut self, player: u8, action: Action, down: bool) {
        self.pointer.take_if(|_| player == 0 && action.is_direction() && down);
        // A key that went down on another screen must not come up in this round.
        if track(&mut self.held_actions, (player, action), down) {
            self.send_by(player, Control::Action { action, down });
        }
    }

    fn point(&mut self, finger: u8, phase: Phase, pixel: Vec2, focus: &Focus, cx: &Services) -> bool {
        if phase == Phase::Down && focus.control_at(pixel).is_some() {
            self.finger_on_button = Some(finger);
        }
        if self.finger_on_button == Some(finger) {
            self.finger_on_button.take_if(|_| matches!(phase, Phase::Up | Phase::Cancel));
            return false;
        }
        // Only a drag goes on outside the window. Some systems also report a pointer that has never entered it.
        if (phase == Phase::Down || self.held_fingers.is_empty()) && !cx.view.pen.clip.contains(pixel) {
            return false;
        }
        let field = self.session.field_in_pixels(&cx.view);
        let at = (pixel - field.min) / field.size * self.session.field_size();
        if phase == Phase::Move || track(&mut self.held_fingers, finger, phase == Phase::Down) {
            self.send(Control::Pointer { finger, phase, at: at.into() });
        }
        if self.is_person() && self.held_fingers.first().is_none_or(|&first| first == finger) {
            self.pointer = Some(at);
        }
        // Buttons still need to know of hovering.
        phase != Phase::Move
    }

    pub(super) fn pause(&mut self, is_unattended: bool, cx: &mut Services) {
        if !self.session.is_finished() {
            self.release_what_is_held();
            cx.open(Pause::new(&self.launch, self.session.status().score, is_unattended));
        }
    }

    fn release_what_is_held(&mut self) {
        while let Some((player, action)) = self.held_actions.pop() {
            self.send_by(player, Control::Action { action, down: false });
        }
        while let Some(finger) = self.held_fingers.pop() {
            self.send(Control::Pointer { finger, phase: Phase::Cancel, at: self.pointer.unwrap_or_default().into() });
        }
        self.centre_sticks();
        self.finger_on_button = None;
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
