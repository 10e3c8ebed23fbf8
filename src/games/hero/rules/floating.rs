//! Portals and moving magnets. They float behind the bubbles, so they neither stop a shot nor hold anything up.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::{FIELD, HeroBoard, LOSING_Y};
use crate::sim::level::Grid;
use crate::sim::physics::lattice::Cell;
use crate::sim::physics::overlap;
use crate::sim::round::TICK_SECONDS;

/// The most portals, and the most moving magnets, in one level.
pub const MAX_FLOATING: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FloatingKind {
    RoundPortal,
    SquarePortal,
    MovingMagnet,
    MovingRepeller,
}

impl FloatingKind {
    pub const ALL: [Self; 4] = [Self::RoundPortal, Self::SquarePortal, Self::MovingMagnet, Self::MovingRepeller];

    pub const fn letter(self) -> char {
        ['1', '2', 'W', 'Z'][self as usize]
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter() == letter)
    }

    pub fn is_portal(self) -> bool {
        matches!(self, Self::RoundPortal | Self::SquarePortal)
    }
}

/// A magnet of either kind, where it is at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FieldMagnet {
    pub at: Vec2,
    pub repels: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Portal {
    pub kind: FloatingKind,
    pub at: Vec2,
    /// The next portal of its kind in reading order. The last leads to the first.
    pub exit: Vec2,
    pub is_open: bool,
}

/// A magnet that goes to and fro along its row, as far as the level leaves that row empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MagnetRail {
    /// The magnet sets off towards the second of these.
    pub ends: [Vec2; 2],
    pub repels: bool,
    /// How far from the first end it starts.
    head_start: f32,
    speed: f32,
}

impl MagnetRail {
    fn new(grid: &Grid, cell: Cell, repels: bool, speed: f32) -> Self {
        let at = |column| Cell { column, ..cell };
        let is_empty = |&column: &usize| grid.get(at(column)).is_none();
        let left = (0..cell.column).rev().take_while(is_empty).last();
        let right = (cell.column + 1..grid.lattice().row_length(cell.row)).take_while(is_empty).last();
        let mut ends = [left, right].map(|end| at(end.unwrap_or(cell.column)).centre());
        // Each sets off towards the middle, so that a mirrored pair stays mirrored.
        if cell.centre().x > FIELD.x / 2.0 {
            ends.reverse();
        }
        Self { ends, repels, head_start: ends[0].distance(cell.centre()), speed }
    }

    /// The magnet after so many ticks of the round.
    pub fn magnet(&self, ticks: f32) -> FieldMagnet {
        let [from, to] = self.ends;
        let length = (to.x - from.x).abs().max(f32::EPSILON);
        let laps = (self.head_start + self.speed * ticks * TICK_SECONDS) / (2.0 * length);
        FieldMagnet { at: from.lerp(to, 1.0 - (2.0 * laps.fract() - 1.0).abs()), repels: self.repels }
    }
}

#[derive(Clone, Debug, Default)]
pub struct FloatingPieces {
    pub portals: ArrayVec<Portal, MAX_FLOATING>,
    pub rails: ArrayVec<MagnetRail, MAX_FLOATING>,
}

impl FloatingPieces {
    pub fn new(grid: &Grid, magnet_speed: f32, board: &HeroBoard) -> Self {
        let all = grid.filled().filter_map(|(cell, letter)| Some((cell, FloatingKind::from_letter(letter)?)));
        let portals = all.clone().filter(|(_, kind)| kind.is_portal()).take(MAX_FLOATING);
        let portal = |(cell, kind): (Cell, FloatingKind)| {
            let alike = portals.clone().filter(|&(_, other)| other == kind).map(|(cell, _)| cell);
            let exit = alike.cycle().skip_while(|&other| other != cell).nth(1).unwrap_or(cell);
            Portal { kind, at: cell.centre(), exit: exit.centre(), is_open: false }
        };
        let rail = |(cell, kind)| MagnetRail::new(grid, cell, kind == FloatingKind::MovingRepeller, magnet_speed);
        let rails = all.clone().filter(|(_, kind)| !kind.is_portal()).take(MAX_FLOATING).map(rail).collect();
        let mut floating = Self { portals: portals.clone().map(portal).collect(), rails };
        floating.open_portals(board);
        floating
    }

    /// A portal is open while both it and its exit are in view, and no bubble lies over either.
    pub fn open_portals(&mut self, board: &HeroBoard) {
        let is_clear = |at: Vec2| is_in_view(at, board) && !board.positions().iter().any(|&body| overlap(body, at));
        for portal in &mut self.portals {
            portal.is_open = portal.exit != portal.at && is_clear(portal.at) && is_clear(portal.exit);
        }
    }

    /// The rails whose magnets act, which are those in view.
    pub fn active_rails(&self, board: &HeroBoard) -> impl Iterator<Item = &MagnetRail> {
        self.rails.iter().filter(move |rail| is_in_view(rail.ends[0], board))
    }
}

fn is_in_view(at: Vec2, board: &HeroBoard) -> bool {
    at.y > board.scroll() && at.y <= board.scroll() + LOSING_Y
}
