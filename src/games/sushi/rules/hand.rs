//! How pointer, keys and stick become links, double clicks and cuts.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::{Block, BoardCell, CELLS, CellSet, LEAST_LINK, Link, SushiBoard, SushiEvent};
use crate::sim::physics::sweep;
use crate::sim::round::{Action, Axis, ChecksumHasher, Control, Phase, TICKS_PER_SECOND};

/// A slide enters a block only this near to its centre, which leaves room for diagonals.
const ENTRY_RADIUS: f32 = 0.45;
/// The knife takes whatever it touches.
const CUT_RADIUS: f32 = 0.5;
const DOUBLE_CLICK_TICKS: u32 = TICKS_PER_SECOND * 2 / 5;
/// A held key moves the cursor again after this long, and then this often.
const REPEAT_TICKS: [u32; 2] = [32, 11];

pub enum HandGesture {
    Link(Link),
    DoubleClick(BoardCell),
    Special(BoardCell),
    Cut(CellSet),
}

#[derive(Clone, Debug)]
pub struct Hand {
    pub link: Link,
    pub cursor: BoardCell,
    /// Whether keys or stick, and not a pointer, were used last.
    pub is_steered: bool,
    pub pointer: Option<Vec2>,
    /// The finger that is down. Others are ignored meanwhile.
    finger: Option<u8>,
    /// The last press: where, and how many ticks ago.
    last_press: Option<(BoardCell, u32)>,
    is_second_press: bool,
    /// A direction that is held, and for how many ticks.
    held: Option<(Action, u32)>,
}

impl Default for Hand {
    fn default() -> Self {
        let (link, is_steered, pointer, finger, last_press, is_second_press, held) = Default::default();
        Self { link, cursor: BoardCell::MIDDLE, is_steered, pointer, finger, last_press, is_second_press, held }
    }
}

/// What the hand is working on.
pub struct HandTarget<'a> {
    pub board: &'a SushiBoard,
    pub has_knife: bool,
    pub events: &'a mut Vec<SushiEvent>,
}

impl Hand {
    /// Drops the link, for when the board changes under it.
    pub fn let_go(&mut self) {
        self.link.clear();
        self.last_press = None;
    }

    pub fn apply_control(&mut self, control: Control, surface: &mut HandTarget) -> Option<HandGesture> {
        match control {
            Control::Pointer { finger, phase, at } if self.finger.is_none_or(|down| down == finger) => {
                self.follow(finger, phase, at.position(), surface)
            }
            Control::Action { action: Action::Fire, down: true } => self.fire(surface),
            // Letting go of fire ends a link that was made while holding it.
            Control::Action { action: Action::Fire, down: false } if self.link.len() > 1 => self.release(),
            Control::Action { action, down } if action.is_direction() => self.hold(action, down, surface),
            Control::Axis { axis, value } => {
                let ways = if axis == Axis::X { [Action::Left, Action::Right] } else { [Action::Up, Action::Down] };
                let way = ways[usize::from(value > 0)];
                if value.unsigned_abs() < Axis::FULL_TILT.unsigned_abs() / 2 {
                    self.held.take_if(|(held, _)| ways.contains(held));
                    return None;
                }
                if self.held.is_some_and(|(held, _)| held == way) { None } else { self.hold(way, true, surface) }
            }
            _ => None,
        }
    }

    /// Lets a tick pass.
    pub fn advance(&mut self, surface: &mut HandTarget) -> Option<HandGesture> {
        self.last_press =
            self.last_press.map(|(cell, age)| (cell, age + 1)).filter(|&(_, age)| age <= DOUBLE_CLICK_TICKS);
        let (way, ticks) = self.held?;
        let repeats = ticks + 1 == REPEAT_TICKS[0];
        self.held = Some((way, ticks + 1 - if repeats { REPEAT_TICKS[1] } else { 0 }));
        if repeats { self.step(way, surface) } else { None }
    }

    fn follow(&mut self, finger: u8, phase: Phase, at: Vec2, surface: &mut HandTarget) -> Option<HandGesture> {
        let from = self.pointer.replace(at).filter(|_| phase != Phase::Down);
        let was_down = self.finger.is_some();
        self.finger = (phase == Phase::Down || (phase == Phase::Move && was_down)).then_some(finger);
        self.is_steered = false;
        if surface.has_knife {
            let swept: CellSet =
                crossed(from.unwrap_or(at), at, CUT_RADIUS).into_iter().chain(BoardCell::under(at)).collect();
            return Some(HandGesture::Cut(
                swept.filter(|&cell| Some(cell) != from.and_then(BoardCell::under)).collect(),
            ));
        }
        match phase {
            Phase::Down => return self.press(BoardCell::under(at)?, surface),
            Phase::Cancel => self.let_go(),
            Phase::Move | Phase::Up if was_down => {
                crossed(from.unwrap_or(at), at, ENTRY_RADIUS).into_iter().for_each(|cell| self.enter(cell, surface));
            }
            Phase::Move | Phase::Up => {}
        }
        if phase == Phase::Up && was_down { self.release() } else { None }
    }

    /// The first press begins a link at the cursor, and the next ends it.
    fn fire(&mut self, surface: &mut HandTarget) -> Option<HandGesture> {
        self.is_steered = true;
        match self.link[..] {
            _ if surface.has_knife => Some(HandGesture::Cut(CellSet::only(self.cursor))),
            [only] if only == self.cursor => {
                self.is_second_press = self.last_press.is_some();
                self.release()
            }
            [] | [_] => self.press(self.cursor, surface),
            _ => self.release(),
        }
    }

    fn hold(&mut self, way: Action, down: bool, surface: &mut HandTarget) -> Option<HandGesture> {
        self.held.take_if(|(held, _)| *held == way);
        self.held = down.then_some((way, 0)).or(self.held);
        if down { self.step(way, surface) } else { None }
    }

    fn step(&mut self, way: Action, surface: &mut HandTarget) -> Option<HandGesture> {
        let along = |back, forth| isize::from(way == forth) - isize::from(way == back);
        self.is_steered = true;
        self.cursor = self.cursor.moved(along(Action::Up, Action::Down), along(Action::Left, Action::Right))?;
        self.enter(self.cursor, surface);
        surface.has_knife.then(|| HandGesture::Cut(CellSet::only(self.cursor)))
    }

    fn press(&mut self, cell: BoardCell, surface: &mut HandTarget) -> Option<HandGesture> {
        self.link.clear();
        self.cursor = cell;
        let block = surface.board[cell];
        if block.is_special() {
            return Some(HandGesture::Special(cell));
        }
        if block.kind().is_none() {
            surface.events.extend((block != Block::Hole).then_some(SushiEvent::Prodded(cell)));
            return None;
        }
        self.is_second_press = self.last_press.replace((cell, 0)).is_some_and(|(last, _)| last == cell);
        self.link.push(cell);
        surface.events.push(SushiEvent::Linked(cell, 1));
        None
    }

    fn enter(&mut self, cell: BoardCell, surface: &mut HandTarget) {
        match self.link[..] {
            [.., before, _] if before == cell => {
                self.link.pop();
                surface.events.push(SushiEvent::Unlinked);
            }
            [.., last] if surface.board.partners(last).has(cell) && !self.link.contains(&cell) => {
                self.link.push(cell);
                self.is_second_press = false;
                surface.events.push(SushiEvent::Linked(cell, self.link.len()));
            }
            _ => {}
        }
    }

    fn release(&mut self) -> Option<HandGesture> {
        match self.link.take() {
            link if link.len() >= LEAST_LINK => Some(HandGesture::Link(link)),
            link if link.len() == 1 && self.is_second_press => Some(HandGesture::DoubleClick(link[0])),
            _ => None,
        }
    }

    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        self.link.iter().fold(&mut *hasher, |hasher, cell| hasher.whole(cell.0));
        hasher
            .whole(self.cursor.0)
            .point(self.pointer.unwrap_or(Vec2::NEG_ONE))
            .whole(self.finger.map_or(-1, i16::from));
        hasher.whole(self.last_press.map_or(0, |(_, age)| age + 1)).whole(self.held.map_or(0, |(_, ticks)| ticks + 1));
    }
}

/// The cells whose centres the way from `from` to `to` comes within `radius` of, in the order that it does.
fn crossed(from: Vec2, to: Vec2, radius: f32) -> ArrayVec<BoardCell, CELLS> {
    let entry = |cell: BoardCell| {
        if from.distance(cell.centre()) <= radius {
            Some(0.0)
        } else {
            sweep::circle(from, to - from, cell.centre(), radius)
        }
    };
    let mut entries: ArrayVec<_, CELLS> = BoardCell::all().filter_map(|cell| Some((entry(cell)?, cell))).collect();
    entries.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    entries.into_iter().map(|(_, cell)| cell).collect()
}
