//! The bubbles at rest, and where a shot comes to rest among them.
//!
//! Places are measured from the ceiling. In a tall level the field shows only the part below [`HeroBoard::scroll`].

use arrayvec::ArrayVec;
use glam::Vec2;

use super::moth::is_in_cradle;
use super::{Bubble, BubbleKind, FieldMagnet, HeroShot, LATTICE, LOSING_Y, MOTH_REACH, SpinningHub};
use crate::games::hero::level::{HeroArena, HeroDesign};
use crate::sim::level::OwnPieces;
use crate::sim::physics::flight::Flight;
use crate::sim::physics::groups::{Group, MAX_BODIES};
use crate::sim::physics::lattice::{BESIDE, Cell, ROW_HEIGHT, moved_by_rows};
use crate::sim::physics::{touch, touches_ceiling};
use crate::sim::round::ChecksumHasher;

/// A tall level scrolls until its lowest bubble is in this row of the field.
const LOWEST_ROW_SHOWN: f32 = 9.0;

/// Bubbles do not overlap, so no more than six touch one.
type Neighbours = ArrayVec<u16, 6>;

/// Positions lie apart from the rest because the physics scans them alone, many times a tick.
#[derive(Clone, Debug, Default)]
pub struct HeroBoard {
    positions: ArrayVec<Vec2, MAX_BODIES>,
    /// Where each bubble would be if the hub had not turned. The lattice and its rows are in these places.
    homes: ArrayVec<Vec2, MAX_BODIES>,
    kinds: ArrayVec<BubbleKind, MAX_BODIES>,
    snapped: ArrayVec<bool, MAX_BODIES>,
    ice: ArrayVec<u8, MAX_BODIES>,
    neighbours: ArrayVec<Neighbours, MAX_BODIES>,
    /// The indices of the magnets of both kinds.
    magnets: ArrayVec<u16, MAX_BODIES>,
    hub: Option<SpinningHub>,
    scroll: f32,
    /// An odd number of rows has been added, so the top one is short.
    is_shifted: bool,
    /// Where Luna is, who keeps bubbles off her and holds up those beneath her.
    moth: Option<Vec2>,
    pub own: OwnPieces,
}

impl HeroBoard {
    /// The level's bubbles, those that nothing holds included.
    pub fn new(design: &HeroDesign) -> Self {
        let mut board = Self {
            scroll: if design.scrolls() { f32::MAX } else { 0.0 },
            ..Self::of_arena(design.arena(), OwnPieces::of(&design.pieces))
        };
        let hub = board.bubbles().find(|bubble| bubble.kind == BubbleKind::Hub);
        board.hub = hub.map(|hub| SpinningHub::new(hub.at, (design.hub_spin as f32).to_radians()));
        board
    }

    /// A board that neither turns nor scrolls.
    pub fn of_arena(arena: HeroArena, own: OwnPieces) -> Self {
        let mut board = Self { moth: arena.moth().map(Cell::centre), own, ..Self::default() };
        arena.bubbles().for_each(|bubble| _ = board.add(bubble));
        board
    }

    pub fn moth(&self) -> Option<Vec2> {
        self.moth
    }

    pub fn move_moth(&mut self, to: Vec2) {
        self.moth = Some(to);
    }

    pub fn is_under_moth(&self, at: Vec2) -> bool {
        self.moth.is_some_and(|moth| moth.distance(at) < MOTH_REACH - 0.01)
    }

    pub fn index_at(&self, at: Vec2) -> Option<usize> {
        self.positions.iter().position(|&other| other == at)
    }

    pub fn positions(&self) -> &[Vec2] {
        &self.positions
    }

    pub fn kinds(&self) -> &[BubbleKind] {
        &self.kinds
    }

    pub fn hub(&self) -> Option<&SpinningHub> {
        self.hub.as_ref()
    }

    /// How far the ceiling is above the top of the field.
    pub fn scroll(&self) -> f32 {
        self.scroll
    }

    pub fn bubble(&self, index: usize) -> Bubble {
        Bubble {
            kind: self.kinds[index],
            at: self.positions[index],
            snapped: self.snapped[index],
            ice: self.ice[index],
        }
    }

    pub fn bubbles(&self) -> impl Iterator<Item = Bubble> + Clone {
        (0..self.positions.len()).map(|index| self.bubble(index))
    }

    pub fn is_frozen(&self, index: usize) -> bool {
        self.ice[index] > 0
    }

    /// The height of a bubble's row, which turns with the hub.
    pub fn row_height(&self, index: usize) -> f32 {
        self.homes[index].y
    }

    pub fn touching(&self, index: usize) -> impl Iterator<Item = usize> {
        self.neighbours[index].iter().map(|&other| other.into())
    }

    /// The resting magnets. One that has not yet scrolled into view bends nothing.
    pub fn magnets(&self) -> impl Iterator<Item = FieldMagnet> {
        let bubbles =
            self.magnets.iter().map(|&index| (self.positions[usize::from(index)], self.kinds[usize::from(index)]));
        bubbles.filter(|(at, _)| at.y > self.scroll).map(|(at, kind)| FieldMagnet {
            at,
            repels: kind.acts_as(self.own).any(|kind| kind == BubbleKind::Repeller),
        })
    }

    pub fn colours_in_view(&self) -> ArrayVec<BubbleKind, 4> {
        let is_in_view = |colour| self.bubbles().any(|bubble| bubble.kind == colour && bubble.at.y > self.scroll);
        BubbleKind::COLOURS.into_iter().filter(|&colour| is_in_view(colour)).collect()
    }

    /// How many bubbles must still go for the board to be clear.
    pub fn left_to_clear(&self) -> u32 {
        self.kinds.iter().filter(|kind| !kind.is_fixture()).count() as u32
    }

    pub fn is_over_the_line(&self, at: Vec2) -> bool {
        self.hub.is_none() && at.y > LOSING_Y + self.scroll
    }

    /// The `seeds`, and every bubble that a path of touching bubbles which `admits` accepts leads to.
    pub fn spread(&self, seeds: impl IntoIterator<Item = usize>, admits: impl Fn(usize) -> bool) -> Group {
        let mut group: Group = seeds.into_iter().collect();
        let mut is_in = [false; MAX_BODIES];
        group.iter().for_each(|&seed| is_in[seed] = true);
        let mut next = 0;
        while let Some(&member) = group.get(next) {
            for other in self.touching(member) {
                if !is_in[other] && admits(other) {
                    is_in[other] = true;
                    group.push(other);
                }
            }
            next += 1;
        }
        group
    }

    /// The `present` bubbles that no path of such bubbles joins to the hub, or else to the ceiling or Luna.
    pub fn hanging(&self, present: impl Fn(usize) -> bool) -> Group {
        let is_anchor = |index: usize| match self.hub {
            Some(_) => self.kinds[index] == BubbleKind::Hub,
            None => {
                touches_ceiling(self.positions[index])
                    || self.moth.is_some_and(|moth| is_in_cradle(self.positions[index], moth))
            }
        };
        let all = (0..self.kinds.len()).filter(|&index| present(index));
        let mut is_held = [false; MAX_BODIES];
        for index in self.spread(all.clone().filter(|&index| is_anchor(index)), &present) {
            is_held[index] = true;
        }
        all.filter(|&index| !is_held[index]).collect()
    }

    /// The bubbles that cannot stay: those beyond the hub's reach or in Luna's place, and those that nothing holds.
    pub fn unsupported(&self) -> Group {
        let is_in_reach = |index: usize| {
            self.hub.is_none_or(|hub| hub.holds(self.positions[index])) && !self.is_under_moth(self.positions[index])
        };
        let beyond = (0..self.kinds.len()).filter(|&index| !is_in_reach(index));
        beyond.chain(self.hanging(is_in_reach)).collect()
    }

    /// What `shot` becomes, now that `flight` has stopped at the bubble `hit` or at the ceiling.
    pub fn settle(&self, shot: HeroShot, flight: &Flight, hit: Option<usize>) -> Bubble {
        let snaps = shot.snaps && hit.is_none_or(|hit| self.snapped[hit]);
        let cell = snaps.then(|| self.snap(flight.position)).flatten();
        Bubble { snapped: cell.is_some(), ..Bubble::new(shot.colour, cell.unwrap_or(flight.last_clear)) }
    }

    /// The nearest free cell to `point` in which a bubble would be held.
    pub fn snap(&self, point: Vec2) -> Option<Vec2> {
        let body: ArrayVec<Vec2, 6> = self.moth.iter().flat_map(|&moth| BESIDE.map(|step| moth + step)).collect();
        let home = LATTICE.snap_if_shifted(self.is_shifted, self.home_of(point), &self.homes, &body)?;
        Some(self.hub.map_or(home, |hub| hub.turning(hub.angle)(home)))
    }

    /// Moves everything down, under a full new row. The board must have neither a hub nor Luna.
    pub fn add_row(&mut self, mut bubble: impl FnMut(Vec2) -> Bubble) {
        for (at, &is_snapped) in self.positions.iter_mut().zip(&self.snapped) {
            *at = if is_snapped { moved_by_rows(*at, 1.0) } else { *at + Vec2::Y * ROW_HEIGHT };
        }
        (self.homes, self.is_shifted) = (self.positions.clone(), !self.is_shifted);
        LATTICE.new_row(self.is_shifted).for_each(|at| _ = self.add(bubble(at)));
    }

    /// The height in the field of the lowest bubble's centre.
    pub fn lowest_y(&self) -> f32 {
        self.positions.iter().fold(0.0, |lowest, at| at.y.max(lowest)) - self.scroll
    }

    fn home_of(&self, at: Vec2) -> Vec2 {
        self.hub.map_or(at, |hub| hub.turning(-hub.angle)(at))
    }

    /// Returns the new bubble's index.
    pub fn add(&mut self, bubble: Bubble) -> usize {
        let (index, mut neighbours) = (self.positions.len(), Neighbours::new());
        for (other, &at) in self.positions.iter().enumerate() {
            if touch(at, bubble.at) && !neighbours.is_full() && self.neighbours[other].try_push(index as u16).is_ok() {
                neighbours.push(other as u16);
            }
        }
        self.neighbours.push(neighbours);
        self.homes.push(self.home_of(bubble.at));
        self.positions.push(bubble.at);
        self.kinds.push(bubble.kind);
        self.snapped.push(bubble.snapped);
        self.ice.push(bubble.ice);
        if bubble.kind.acts_as(self.own).any(|kind| matches!(kind, BubbleKind::Magnet | BubbleKind::Repeller)) {
            self.magnets.push(index as u16);
        }
        index
    }

    /// The bubbles that stay keep their order.
    pub fn remove(&mut self, goes: impl Fn(usize) -> bool) {
        let (mut moved_to, mut kept) = ([None; MAX_BODIES], 0);
        for index in (0..self.kinds.len()).filter(|&index| !goes(index)) {
            moved_to[index] = Some(kept);
            kept += 1;
        }
        fn keep<T>(list: &mut ArrayVec<T, MAX_BODIES>, moved_to: &[Option<u16>]) {
            let mut stays = moved_to.iter().map(Option::is_some);
            list.retain(|_| stays.next() == Some(true));
        }
        keep(&mut self.positions, &moved_to);
        keep(&mut self.homes, &moved_to);
        keep(&mut self.kinds, &moved_to);
        keep(&mut self.snapped, &moved_to);
        keep(&mut self.ice, &moved_to);
        keep(&mut self.neighbours, &moved_to);
        let renumber = |index: &mut u16| moved_to[usize::from(*index)].inspect(|&moved| *index = moved).is_some();
        self.neighbours.iter_mut().for_each(|neighbours| neighbours.retain(renumber));
        self.magnets.retain(renumber);
    }

    pub fn hit_ice(&mut self, index: usize) {
        self.ice[index] -= 1;
    }

    /// Covers a bubble with ice that takes one hit.
    pub fn frost(&mut self, index: usize) {
        self.ice[index] = 1;
    }

    /// Neither the old kind nor the new may be a magnet.
    pub fn set_kind(&mut self, index: usize, kind: BubbleKind) {
        self.kinds[index] = kind;
    }

    /// Turns the cluster, if it is on a hub, and returns by how much.
    pub fn spin(&mut self, struck_at: Vec2, direction: Vec2) -> Option<f32> {
        let hub = self.hub.as_mut()?;
        let turn = hub.strike(struck_at, direction);
        let turned = hub.turning(hub.angle);
        self.positions = self.homes.iter().map(|&home| turned(home)).collect();
        Some(turn)
    }

    /// Brings more of a tall level into view, and returns by how much. It never scrolls back.
    pub fn scroll_to_lowest(&mut self) -> Option<f32> {
        let lowest = self.positions.iter().fold(0.0, |lowest, at| at.y.max(lowest));
        let scroll = (((lowest - 0.5) / ROW_HEIGHT).round() - LOWEST_ROW_SHOWN).max(0.0) * ROW_HEIGHT;
        (scroll < self.scroll).then(|| std::mem::replace(&mut self.scroll, scroll) - scroll)
    }

    /// Ice, hub and scroll are hashed only where they are, so that a level without them keeps its released checksums.
    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        for bubble in self.bubbles() {
            hasher.whole(bubble.kind as u8).point(bubble.at).whole(bubble.snapped);
            if bubble.ice > 0 {
                hasher.whole(bubble.ice);
            }
        }
        for real in self.hub.map(|hub| hub.angle).into_iter().chain((self.scroll > 0.0).then_some(self.scroll)) {
            hasher.real(real);
        }
    }
}
