//! The balls and bumpers at rest. Places are measured from the ceiling, so nothing here moves when it comes down.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::ball::{BUMPER, CHICK, ColourSet, NO_COLOUR};
use super::{Ball, BallKind, DingleShot, Item};
use crate::games::dingle::level::{DingleDesign, colour_of};
use crate::sim::level::{OwnPieces, PieceEffect};
use crate::sim::physics::flight::{FlightField, SNAPPING_STOP_DISTANCE};
use crate::sim::physics::groups::{self, Group, MAX_BODIES};
use crate::sim::physics::lattice::{Lattice, moved_by_rows};
use crate::sim::physics::{touch, touches_ceiling};
use crate::sim::round::TICK_SECONDS;

const LEAST_CHAIN: usize = 3;

pub type Balls = ArrayVec<Ball, MAX_BODIES>;

#[derive(Clone, Debug)]
pub struct DingleBoard {
    lattice: Lattice,
    positions: ArrayVec<Vec2, MAX_BODIES>,
    colours: ArrayVec<u8, MAX_BODIES>,
    kinds: ArrayVec<BallKind, MAX_BODIES>,
    bumpers: ArrayVec<Vec2, MAX_BODIES>,
    /// An odd number of rows has been added, so the top one is short.
    is_shifted: bool,
    pub own: OwnPieces,
}

/// What one shot has done to the board.
#[derive(Default)]
pub struct ShotRemoval {
    /// From the shot outwards, the shot first.
    pub popped: Balls,
    pub dropped: Balls,
    /// The balls that have lost a cloud or a lock, as they were before. Some may have dropped since.
    pub uncovered: Balls,
}

impl DingleBoard {
    pub fn new(design: &DingleDesign) -> Self {
        let mut board = Self {
            lattice: design.grid.lattice(),
            positions: ArrayVec::new(),
            colours: ArrayVec::new(),
            kinds: ArrayVec::new(),
            bumpers: ArrayVec::new(),
            is_shifted: false,
            own: OwnPieces::of(&design.pieces),
        };
        for (cell, letter) in design.grid.filled() {
            let (at, cover) = (cell.centre(), design.covers.as_ref().and_then(|covers| covers.get(cell)));
            match (letter, colour_of(letter)) {
                (_, Some(colour)) => board.add(Ball { colour, kind: BallKind::under(cover, colour), at }),
                (CHICK, _) => board.add(Ball { colour: NO_COLOUR, kind: BallKind::Chick, at }),
                (BUMPER, _) => board.bumpers.push(at),
                _ => {}
            }
        }
        board.turn_changers();
        board
    }

    pub fn columns(&self) -> usize {
        self.lattice.columns
    }

    pub fn balls(&self) -> impl ExactSizeIterator<Item = Ball> + Clone {
        let balls = self.positions.iter().zip(&self.colours).zip(&self.kinds);
        balls.map(|((&at, &colour), &kind)| Ball { colour, kind, at })
    }

    pub fn positions(&self) -> &[Vec2] {
        &self.positions
    }

    /// The board as a player sees it, with no colour under its clouds.
    pub fn as_seen(&self) -> Self {
        let mut seen = self.clone();
        for (colour, _) in seen.colours.iter_mut().zip(&self.kinds).filter(|(_, kind)| **kind == BallKind::Clouded) {
            *colour = NO_COLOUR;
        }
        seen
    }

    pub fn bumpers(&self) -> &[Vec2] {
        &self.bumpers
    }

    pub fn course(&self, size: Vec2) -> FlightField<'_> {
        FlightField {
            size,
            bodies: &self.positions,
            stop_distance: SNAPPING_STOP_DISTANCE,
            bumpers: &self.bumpers,
            step_seconds: TICK_SECONDS,
        }
    }

    /// Where a shot that has stopped at `point` comes to rest.
    pub fn snap(&self, point: Vec2) -> Option<Vec2> {
        self.lattice.snap_if_shifted(self.is_shifted, point, &self.positions, &self.bumpers)
    }

    /// Adds a ball that takes nothing, however many of its colour it touches.
    pub fn add(&mut self, ball: Ball) {
        self.positions.push(ball.at);
        self.colours.push(ball.colour);
        self.kinds.push(ball.kind);
    }

    /// Moves everything down, under a full new row.
    pub fn add_row(&mut self, mut ball: impl FnMut(Vec2) -> Ball) {
        self.positions.iter_mut().chain(&mut self.bumpers).for_each(|at| *at = moved_by_rows(*at, 1.0));
        self.is_shifted ^= true;
        self.lattice.new_row(self.is_shifted).for_each(|at| self.add(ball(at)));
    }

    pub fn remove_bumpers_below(&mut self, y: f32) {
        self.bumpers.retain(|bumper| bumper.y <= y);
    }

    /// Gives each changer its next colour, and the colour after that among those of the other balls.
    pub fn turn_changers(&mut self) {
        let steady = self.balls().filter(|ball| !matches!(ball.kind, BallKind::Changer { .. } | BallKind::Locked));
        let colours = ColourSet::of(steady.map(|ball| ball.colour));
        for (colour, kind) in self.colours.iter_mut().zip(&mut self.kinds) {
            if let BallKind::Changer { next } = kind {
                (*colour, *next) = (*next, colours.after(*next));
            }
        }
    }

    /// Hides the `count` plain balls that are nearest to `point`, and gives each one's place to `visit`.
    pub fn cloud_over(&mut self, point: Vec2, count: usize, mut visit: impl FnMut(Vec2)) {
        for _ in 0..count {
            let Some(nearest) = self.nearest(BallKind::Plain, point) else { return };
            self.kinds[nearest] = BallKind::Clouded;
            visit(self.positions[nearest]);
        }
    }

    /// The places of the balls that [`Self::cloud_over`] would take.
    pub fn nearest_plain(&self, point: Vec2, count: usize) -> impl Iterator<Item = Vec2> {
        let mut plain: Group = (0..self.kinds.len()).filter(|&ball| self.kinds[ball] == BallKind::Plain).collect();
        plain.sort_unstable_by_key(|&ball| (self.positions[ball].distance_squared(point).to_bits(), ball));
        plain.into_iter().take(count).map(|ball| self.positions[ball])
    }

    /// Adds `shot`, and removes what it takes. Gives also the ball that it became.
    pub fn land(&mut self, shot: DingleShot, at: Vec2) -> (Ball, ShotRemoval) {
        let landed = self.positions.len();
        self.add(Ball::plain(shot.colour, at));
        if shot.item == Some(Item::Chameleon) {
            self.colours[landed] = self.best_colour_for(landed);
        }
        let (ball, others) = (Ball::plain(self.colours[landed], at), 0..landed);
        let with_shot = |is_taken: &dyn Fn(Vec2) -> bool| {
            let taken = others.filter(|&other| self.kinds[other].can_pop() && is_taken(self.positions[other]));
            [landed].into_iter().chain(taken).collect()
        };
        let popped: Group = match shot.item {
            Some(Item::Burst) => with_shot(&|other| touch(other, at)),
            Some(Item::Flame) => with_shot(&|other| (other.y - at.y).abs() < 0.1),
            Some(Item::Chameleon) | None => {
                Some(self.chain(landed, ball.colour)).filter(|chain| chain.len() >= LEAST_CHAIN).unwrap_or_default()
            }
        };
        let (popped, mut removal) = (self.with_own_pieces(popped), ShotRemoval::default());
        self.clear_clouds(popped.iter().copied().chain([landed]), &mut removal.uncovered);
        if !popped.is_empty() {
            removal.popped = self.take(&popped);
            self.settle(&mut removal);
        }
        (ball, removal)
    }

    /// Pops the balls with these numbers, as a Burst would.
    pub fn pop(&mut self, balls: &[usize]) -> ShotRemoval {
        let (popped, mut removal) = (self.with_own_pieces(balls.iter().copied().collect()), ShotRemoval::default());
        self.clear_clouds(popped.iter().copied(), &mut removal.uncovered);
        removal.popped = self.take(&popped);
        self.settle(&mut removal);
        removal
    }

    /// Removes the balls that a map leaves hanging.
    pub fn settle_at_start(&mut self) -> Balls {
        let mut removal = ShotRemoval::default();
        self.settle(&mut removal);
        removal.dropped
    }

    pub fn take_all(&mut self) -> Balls {
        self.take(&(0..self.positions.len()).collect())
    }

    /// The ball number `from`, and those of `colour` that are connected to it.
    pub fn chain(&self, from: usize, colour: u8) -> Group {
        groups::spread(&self.positions, [from], |other| self.colours[other] == colour && self.kinds[other].can_pop())
    }

    /// `popped`, and all that the level's own pieces among them take, each of which may set off another.
    fn with_own_pieces(&self, mut popped: Group) -> Group {
        let mut next = 0;
        while let Some(source) = popped.get(next).map(|&index| self.ball(index)) {
            next += 1;
            let BallKind::Own(piece) = source.kind else { continue };
            let has = |effect| self.own.has(piece.into(), effect);
            for (index, ball) in self.balls().enumerate() {
                let is_reached = (has(PieceEffect::Bomb) && touch(ball.at, source.at))
                    || (has(PieceEffect::Lightning) && (ball.at.y - source.at.y).abs() < 0.1)
                    || (has(PieceEffect::Star) && ball.colour == source.colour);
                if is_reached && ball.kind.can_pop() && !popped.contains(&index) {
                    popped.push(index);
                }
            }
        }
        popped
    }

    /// Drops what hangs, and lets each removed key open its locks. Opening them may drop more keys.
    fn settle(&mut self, removal: &mut ShotRemoval) {
        for used_keys in 0.. {
            removal.dropped.extend(self.take(&self.hanging(|_| true)));
            let mut keys = removal.popped.iter().chain(&removal.dropped).filter(|ball| ball.kind == BallKind::Key);
            let is_locked = |ball: usize| self.kinds[ball] == BallKind::Locked;
            let locks: Group = match keys.nth(used_keys) {
                Some(key) => groups::spread(&self.positions, self.nearest(BallKind::Locked, key.at), is_locked),
                // With no key left, a lock could never open.
                None if !self.kinds.contains(&BallKind::Key) => {
                    (0..self.kinds.len()).filter(|&b| is_locked(b)).collect()
                }
                None => Group::new(),
            };
            if locks.is_empty() {
                return;
            }
            locks.into_iter().for_each(|lock| self.uncover(lock, &mut removal.uncovered));
        }
    }

    /// Clears the clouds that touch any of the balls with these numbers.
    fn clear_clouds(&mut self, beside: impl Iterator<Item = usize> + Clone, uncovered: &mut Balls) {
        for ball in 0..self.kinds.len() {
            let is_near = |other: usize| touch(self.positions[ball], self.positions[other]);
            if self.kinds[ball] == BallKind::Clouded && beside.clone().any(is_near) {
                self.uncover(ball, uncovered);
            }
        }
    }

    fn uncover(&mut self, ball: usize, uncovered: &mut Balls) {
        uncovered.push(self.ball(ball));
        self.kinds[ball] = BallKind::Plain;
    }

    fn ball(&self, index: usize) -> Ball {
        Ball { colour: self.colours[index], kind: self.kinds[index], at: self.positions[index] }
    }

    fn nearest(&self, kind: BallKind, point: Vec2) -> Option<usize> {
        let of_the_kind = (0..self.kinds.len()).filter(|&ball| self.kinds[ball] == kind);
        of_the_kind.min_by_key(|&ball| self.positions[ball].distance_squared(point).to_bits())
    }

    /// The `present` balls from which no path of such balls leads to the ceiling or to a lock.
    pub fn hanging(&self, present: impl Fn(usize) -> bool) -> Group {
        let is_fixed = |ball: usize| match self.kinds[ball] {
            BallKind::Locked => true,
            BallKind::Chick => false,
            _ => touches_ceiling(self.positions[ball]),
        };
        groups::hanging(&self.positions, is_fixed, present)
    }

    /// Of equal chains, the one that drops the most; and then its own colour, or else the lowest.
    fn best_colour_for(&self, ball: usize) -> u8 {
        let (at, own) = (self.positions[ball], self.colours[ball]);
        let can_match = |other: &Ball| other.kind.can_pop() && other.colour != NO_COLOUR;
        let neighbours = self.balls().take(ball).filter(|other| touch(other.at, at) && can_match(other));
        let merit = |&colour: &u8| {
            let chain = self.chain(ball, colour);
            (chain.len(), self.hanging(|other| !chain.contains(&other)).len(), colour == own, u8::MAX - colour)
        };
        neighbours.map(|other| other.colour).max_by_key(merit).unwrap_or(own)
    }

    fn take(&mut self, group: &Group) -> Balls {
        let taken = group.iter().map(|&index| self.ball(index)).collect();
        let kept: Balls = (0..self.kinds.len()).filter(|index| !group.contains(index)).map(|i| self.ball(i)).collect();
        (self.positions, self.colours) = kept.iter().map(|ball| (ball.at, ball.colour)).unzip();
        self.kinds = kept.iter().map(|ball| ball.kind).collect();
        taken
    }
}
