//! Turns signals into what screens understand, by the bindings and by what the top screen is doing.

use std::collections::BTreeMap;

use arrayvec::ArrayVec;
use glam::Vec2;

use super::{Bindings, DeviceSignal, Hardware, InputDevice, Key, KeyEdge, PadBrand, PhysicalInput, UserInput, numpad};
use crate::sim::round::{Action, Axis};

/// A stick at rest is rarely at 0.
const DEAD_ZONE: f32 = 0.16;
/// Tilt is rounded to this many thousandths, so that a trembling thumb does not swell a replay.
const TILT_STEP: f32 = 25.0;
/// In menus a stick presses a direction beyond the first of these tilts, and lets go within the second.
const PUSH: [f32; 2] = [0.6, 0.35];
/// A direction held on a pad is pressed again after this long, and then this often.
const REPEAT_SECONDS: [f32; 2] = [0.38, 0.09];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputMode {
    Menu,
    Play,
    /// Two people play at once, each on half of the keyboard or on a pad.
    SharedKeyboard,
    /// Up to so many play, of whom the first has the pointer. The keyboard and each pad steer one.
    Party(u8),
    /// The next key or button is wanted for itself, to be bound.
    Listening,
}

#[derive(Default)]
struct Pad {
    brand: PadBrand,
    stick: Vec2,
    /// The tilt that was last sent to the round.
    tilt: [i16; 2],
    /// The stick has been at rest since the menu came up, so a push is meant for the menu.
    has_centred: bool,
}

/// What a key or button meant when it went down, which it also means when it comes up.
struct HeldInput {
    pad: Option<usize>,
    physical: PhysicalInput,
    key: Key,
    repeats_in_seconds: f32,
}

#[derive(Default)]
pub struct InputMapper {
    /// The device that was used last.
    pub device: InputDevice,
    pads: BTreeMap<usize, Pad>,
    held: Vec<HeldInput>,
    /// The pads, and as `None` the keyboard, in the order in which they joined a round for several.
    joined: Vec<Option<usize>>,
    /// The player whom a pad has just joined as.
    pub newly_seated: Option<u8>,
}

impl InputMapper {
    pub fn map(
        &mut self,
        signal: &DeviceSignal,
        bindings: &Bindings,
        mode: InputMode,
        send: &mut impl FnMut(UserInput),
    ) {
        let (pad, physical, edge) = match *signal {
            DeviceSignal::Key { name, edge, .. } => (None, PhysicalInput { hardware: Hardware::Keyboard, name }, edge),
            DeviceSignal::Button { pad, name, down } => {
                (Some(pad), PhysicalInput::new(Hardware::Pad, name), if down { KeyEdge::Down } else { KeyEdge::Up })
            }
            DeviceSignal::Stick { pad, axis, tilt } => {
                self.pads.entry(pad).or_default().stick[axis as usize] = if tilt.is_finite() { tilt } else { 0.0 };
                return self.follow_sticks(mode, send);
            }
            DeviceSignal::Plugged { pad, brand, .. } => {
                self.pads.insert(pad, Pad { brand, has_centred: true, ..Pad::default() });
                return;
            }
            DeviceSignal::Unplugged { pad } => return self.unplug(pad, mode, send),
        };
        let held = self.held.iter().position(|held| (held.pad, held.physical) == (pad, physical));
        match (held, edge) {
            (Some(index), KeyEdge::Up) => send(UserInput::Key(self.held.remove(index).key, KeyEdge::Up)),
            (Some(index), _) => send(UserInput::Key(self.held[index].key, KeyEdge::Repeat)),
            (None, KeyEdge::Down) if mode == InputMode::Listening => send(UserInput::Physical(physical)),
            (None, KeyEdge::Down) => {
                let equivalent = match *signal {
                    DeviceSignal::Key { name, legend, .. } => numpad::equivalent(&name, legend),
                    _ => None,
                };
                let key = meaning(physical, bindings, mode).or_else(|| meaning(equivalent?, bindings, mode));
                let key = key.map(|key| match key {
                    Key::Action(action) if action != Action::Back && self.join(pad, mode) => {
                        Key::Seat(self.seat_of(pad, mode).unwrap_or(0), action)
                    }
                    key => key,
                });
                if let Some(key) = key {
                    self.press(pad, physical, key, send);
                }
            }
            (None, _) => {}
        }
    }

    /// Repeats the buttons that are held. A keyboard repeats by itself, but a pad does not.
    pub fn advance(&mut self, seconds: f32, mode: InputMode, send: &mut impl FnMut(UserInput)) {
        self.follow_sticks(mode, send);
        for held in self.held.iter_mut().filter(|held| held.repeats() && mode == InputMode::Menu) {
            held.repeats_in_seconds -= seconds;
            if held.repeats_in_seconds <= 0.0 {
                held.repeats_in_seconds = REPEAT_SECONDS[1];
                send(UserInput::Key(held.key, KeyEdge::Repeat));
            }
        }
    }

    pub fn is_repeating(&self) -> bool {
        self.held.iter().any(HeldInput::repeats)
    }

    /// Forgets what is held, for when the window can no longer tell what is released.
    pub fn forget_presses(&mut self) {
        self.held.clear();
        self.pads.values_mut().for_each(|pad| pad.stick = Vec2::ZERO);
    }

    /// The brand of the pad in use, or else of any.
    pub fn brand(&self) -> PadBrand {
        match self.device {
            InputDevice::Pad(brand) => brand,
            _ => self.pads.values().next().map(|pad| pad.brand).unwrap_or_default(),
        }
    }

    /// Seats a device that has pressed something, and says whether `mode` has seats for it.
    fn join(&mut self, pad: Option<usize>, mode: InputMode) -> bool {
        let has_seats = matches!(mode, InputMode::Party(_)) || (mode == InputMode::SharedKeyboard && pad.is_some());
        if has_seats && !self.joined.contains(&pad) {
            self.joined.push(pad);
            self.newly_seated = pad.and_then(|_| self.seat_of(pad, mode));
        }
        has_seats
    }

    /// The first to join plays second, since the first player may have the pointer. The last takes the first seat.
    fn seat_of(&self, pad: Option<usize>, mode: InputMode) -> Option<u8> {
        let (seats, place) = match mode {
            InputMode::Party(seats) => (seats, self.joined.iter().position(|&device| device == pad)?),
            InputMode::SharedKeyboard => (2, self.joined.iter().flatten().position(|&other| Some(other) == pad)?),
            _ => return Some(0),
        };
        Some(((place + 1) % usize::from(seats)) as u8)
    }

    fn press(&mut self, pad: Option<usize>, physical: PhysicalInput, key: Key, send: &mut impl FnMut(UserInput)) {
        // Taking a screenshot must not change what is on it.
        if !matches!(key, Key::Tool(_) | Key::Fullscreen | Key::ToggleMods) {
            self.device =
                pad.map_or(InputDevice::Keyboard, |pad| InputDevice::Pad(self.pads.entry(pad).or_default().brand));
        }
        self.held.push(HeldInput { pad, physical, key, repeats_in_seconds: REPEAT_SECONDS[0] });
        send(UserInput::Key(key, KeyEdge::Down));
    }

    fn unplug(&mut self, pad: usize, mode: InputMode, send: &mut impl FnMut(UserInput)) {
        self.pads.entry(pad).or_default().stick = Vec2::ZERO;
        self.follow_sticks(mode, send);
        self.held
            .extract_if(.., |held| held.pad == Some(pad))
            .for_each(|held| send(UserInput::Key(held.key, KeyEdge::Up)));
        self.pads.remove(&pad);
        self.joined.retain(|&device| device != Some(pad));
        if self.pads.is_empty() && matches!(self.device, InputDevice::Pad(_)) {
            self.device = InputDevice::Keyboard;
        }
    }

    fn follow_sticks(&mut self, mode: InputMode, send: &mut impl FnMut(UserInput)) {
        let (stick, mut pushed) = (PhysicalInput::new(Hardware::Pad, "stick"), None);
        let seats = ArrayVec::<_, 16>::from_iter(self.pads.keys().map(|&pad| self.seat_of(Some(pad), mode)).take(16));
        for ((&number, pad), seat) in self.pads.iter_mut().zip(seats) {
            let (is_play, player) =
                (seat.is_some() && !matches!(mode, InputMode::Menu | InputMode::Listening), seat.unwrap_or(0));
            let tilt = if is_play { tilt_of(pad.stick) } else { [0; 2] };
            for (&axis, (value, sent)) in Axis::ALL.iter().zip(tilt.into_iter().zip(&mut pad.tilt)) {
                if std::mem::replace(sent, value) != value && is_play {
                    self.device = if value == 0 { self.device } else { InputDevice::Pad(pad.brand) };
                    send(UserInput::Tilt { player, axis, value });
                }
            }
            let reach = pad.stick.abs().max_element();
            if reach < PUSH[1] || mode != InputMode::Menu {
                pad.has_centred = reach < PUSH[1];
                let pushes = self.held.extract_if(.., |held| (held.pad, held.physical) == (Some(number), stick));
                pushes.for_each(|held| send(UserInput::Key(held.key, KeyEdge::Up)));
            } else if reach > PUSH[0] && pushed.is_none() && std::mem::take(&mut pad.has_centred) {
                pushed = Some((number, direction_of(pad.stick)));
            }
        }
        if let Some((pad, way)) = pushed {
            self.press(Some(pad), stick, Key::Action(way), send);
        }
    }
}

impl HeldInput {
    fn repeats(&self) -> bool {
        let is_direction = matches!(self.key, Key::Action(action) if action.is_direction());
        self.pad.is_some() && (is_direction || self.key == Key::Backspace)
    }
}

fn meaning(physical: PhysicalInput, bindings: &Bindings, mode: InputMode) -> Option<Key> {
    let bound = bindings
        .action_of(physical, mode == InputMode::SharedKeyboard && physical.hardware == Hardware::Keyboard)
        .map(|bindable| bindable.key);
    if mode != InputMode::Menu {
        return bound;
    }
    match (physical.hardware, bound) {
        (Hardware::Keyboard, _) => physical.fixed_in_menus().or(bound),
        (_, Some(Key::Action(Action::Swap))) => Some(Key::Backspace),
        (_, Some(Key::Action(Action::Item1))) => Some(Key::PreviousControl),
        (_, Some(Key::Action(Action::Item2))) => Some(Key::NextControl),
        (_, Some(Key::Action(Action::Item3))) => Some(Key::PageUp),
        (_, Some(Key::Action(Action::Item4))) => Some(Key::PageDown),
        _ => bound,
    }
}

/// The tilt that a stick's position stands for. It rises slowly at first, for fine aim.
fn tilt_of(stick: Vec2) -> [i16; 2] {
    let reach = ((stick.length() - DEAD_ZONE) / (0.95 - DEAD_ZONE)).clamp(0.0, 1.0);
    let curved = stick.normalize_or_zero() * reach * (1.0 + reach) / 2.0 * f32::from(Axis::FULL_TILT);
    curved.to_array().map(|tilt| ((tilt / TILT_STEP).round() * TILT_STEP) as i16)
}

fn direction_of(stick: Vec2) -> Action {
    let (ways, tilt) = match stick.x.abs() > stick.y.abs() {
        true => ([Action::Left, Action::Right], stick.x),
        false => ([Action::Up, Action::Down], stick.y),
    };
    ways[usize::from(tilt > 0.0)]
}
