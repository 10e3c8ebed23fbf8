//! How a person's keys, pointer and settings become a round's inputs, whether they play alone or in a room.

use arrayvec::ArrayVec;
use glam::Vec2;

use crate::base::Rect;
use crate::engine::controls::{Key, KeyEdge, UserInput};
use crate::engine::profile::Settings;
use crate::game_api::FieldMapping;
use crate::sim::round::{Action, Axis, CLICK_TO_FIRE, Control, Input, KEEP_OFFERS, Phase, TURN_SPEED};

/// The settings that change the rules, as the commands that carry them into a round.
pub fn rule_settings(settings: &Settings, has_screen_reader: bool) -> [(&'static str, i32); 3] {
    [
        (CLICK_TO_FIRE, settings.click_to_fire.into()),
        (KEEP_OFFERS, (settings.keep_offers || has_screen_reader).into()),
        (TURN_SPEED, settings.turn_percent as i32),
    ]
}

/// What an input means for a field.
#[derive(Clone, Copy)]
pub enum Steer {
    /// `at` is in field units.
    Point {
        finger: u8,
        phase: Phase,
        at: Vec2,
    },
    Key {
        player: u8,
        action: Action,
        down: bool,
    },
    Tilt {
        player: u8,
        axis: Axis,
        value: i16,
    },
}

impl Steer {
    pub fn is_press(self) -> bool {
        matches!(self, Self::Point { phase: Phase::Down, .. } | Self::Key { down: true, .. })
    }
}

/// What a round has been told is held down, so that all of it can be released when a dialog opens.
#[derive(Default)]
pub struct HeldControls {
    actions: ArrayVec<(u8, Action), 16>,
    fingers: ArrayVec<u8, 16>,
    /// In field units, while the pointer and not the keys aims.
    pub pointer: Option<Vec2>,
    /// Where the pointer is, whether or not it aims.
    pub last_pointed: Option<Vec2>,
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

    /// `mapping` and `window` are in pixels.
    pub fn interpret(&self, input: &UserInput, mapping: FieldMapping, window: Rect) -> Option<Steer> {
        let key =
            |player, action, edge| Steer::Key { player, action: mapping.action(action), down: edge == KeyEdge::Down };
        Some(match *input {
            // Only a drag goes on outside the window. Some systems also report a pointer that has never entered it.
            UserInput::Pointer { phase, pixel, .. }
                if (phase == Phase::Down || self.fingers.is_empty()) && !window.contains(pixel) =>
            {
                return None;
            }
            UserInput::Pointer { finger, phase, pixel } => Steer::Point { finger, phase, at: mapping.to_field(pixel) },
            UserInput::Secondary { down } => Steer::Key { player: self.pointer_seat, action: Action::Swap, down },
            UserInput::Tilt { player, axis, value } => Steer::Tilt { player, axis: mapping.axis(axis), value },
            UserInput::Key(_, KeyEdge::Repeat) => return None,
            UserInput::Key(Key::Action(action), edge) => key(0, action, edge),
            UserInput::Key(Key::Seat(player, action), edge) => key(player, action, edge),
            _ => return None,
        })
    }

    /// Gives what the round must be told. A key that went down on another screen does not come up in the round.
    pub fn follow(&mut self, steer: Steer) -> Option<Input> {
        match steer {
            Steer::Key { player, action, down } => {
                self.pointer.take_if(|_| down && player == self.pointer_seat && action.is_direction());
                track(&mut self.actions, (player, action), down).then_some(Control::Action { action, down }.by(player))
            }
            Steer::Point { finger, phase, at } => {
                let is_news = phase == Phase::Move || track(&mut self.fingers, finger, phase == Phase::Down);
                self.last_pointed = Some(at);
                let keys_aim =
                    self.actions.iter().any(|&(player, held)| player == self.pointer_seat && held.is_direction());
                if !keys_aim && self.fingers.first().is_none_or(|&first| first == finger) {
                    self.pointer = Some(at);
                }
                is_news.then_some(Control::Pointer { finger, phase, at: at.into() }.by(self.pointer_seat))
            }
            Steer::Tilt { player, axis, value } => {
                self.pointer.take_if(|_| value != 0 && player == self.pointer_seat);
                Some(Control::Axis { axis, value }.by(player))
            }
        }
    }

    /// Says whether the window has changed its size. A new shape may transpose the field, and a held key would then
    /// come up as another direction.
    pub fn follow_window(&mut self, size: Vec2) -> bool {
        self.window_size.replace(size).is_some_and(|before| before != size)
    }

    /// The inputs that let go of everything, in a round for so many `people`.
    pub fn release(&mut self, people: u8) -> impl Iterator<Item = Input> + use<> {
        let (at, seat) = (self.pointer.unwrap_or_default().into(), self.pointer_seat);
        let keys = self
            .actions
            .take()
            .into_iter()
            .rev()
            .map(|(player, action)| Control::Action { action, down: false }.by(player));
        let cancel = move |finger| Control::Pointer { finger, phase: Phase::Cancel, at }.by(seat);
        keys.chain(self.fingers.take().into_iter().rev().map(cancel)).chain(centred_sticks(people))
    }
}

pub fn centred_sticks(people: u8) -> impl Iterator<Item = Input> {
    (0..people).flat_map(|player| Axis::ALL.iter().map(move |&axis| Control::Axis { axis, value: 0 }.by(player)))
}

/// Notes that `item` went down or up, and says whether that is news.
fn track<T: PartialEq>(held: &mut ArrayVec<T, 16>, item: T, down: bool) -> bool {
    match (held.iter().position(|other| *other == item), down) {
        (None, true) => held.try_push(item).is_ok(),
        (Some(index), false) => held.pop_at(index).is_some(),
        _ => false,
    }
}
