//! Luna, the boss. She acts only between shots, so a shot meets the field that the player aimed at.

mod harm;
mod marks;

use std::sync::Arc;

use arrayvec::ArrayVec;
use glam::Vec2;

pub use harm::{MOTH_REACH, SHOT_DAMAGE, SPECIAL_DAMAGE, harm_by_bubble, harm_by_shot};
use marks::MothMarks;
pub use marks::{MAX_MARKS, is_in_cradle};

use super::{Bubble, BubbleKind, FloatingPieces, HeroBoard, HeroEvent};
use crate::base::Rng;
use crate::games::hero::level::{HeroArena, HeroDesign, MothMove, MothPhase};
use crate::sim::physics::lattice::Cell;
use crate::sim::round::{ChecksumHasher, Quota};

pub const MAX_PERCHES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MothEvent {
    /// A shot of this colour has hit her, and is gone.
    Struck(BubbleKind),
    /// She was at this place when she took so much damage.
    Hurt(Vec2, u32),
    BeganPhase,
    /// The phase's own grid has taken the place of all that was on the field.
    Rebuilt,
    /// What the move does follows in the same tick.
    Moved(MothMove),
    /// The player has left nothing for her move to act on.
    Foiled,
    FlewFrom(Vec2),
    Spun(Vec2),
    Dusted(Vec2),
    /// The bubble is given with its colour, in both of these.
    Stole(Bubble),
    GaveBack(Bubble),
}

/// What Luna acts on, and who is told of it.
pub struct MothStage<'a> {
    pub board: &'a mut HeroBoard,
    pub floating: &'a mut FloatingPieces,
    pub tell: &'a mut dyn FnMut(HeroEvent),
}

impl MothStage<'_> {
    fn say(&mut self, event: MothEvent) {
        (self.tell)(HeroEvent::Moth(event));
    }
}

#[derive(Clone, Debug)]
pub struct Moth {
    phases: Arc<[MothPhase]>,
    phase: usize,
    perches: ArrayVec<Vec2, MAX_PERCHES>,
    perch: usize,
    /// The colours of the present grid, which are those that she spins.
    colours: ArrayVec<BubbleKind, 4>,
    /// In this phase.
    moves_made: usize,
    next_move: MothMove,
    shots_to_move: u32,
    marks: MothMarks,
    /// The bubbles that she has turned grey, as they were.
    stolen: ArrayVec<Bubble, MAX_MARKS>,
    magnet_speed: f32,
    rng: Rng,
}

impl Moth {
    /// Settles her on a new board, if the level has her.
    pub fn new(design: &HeroDesign, seed: u64, stage: &mut MothStage) -> Option<Self> {
        stage.board.moth()?;
        let phases = design.phases.clone().unwrap_or_else(|| Arc::new([MothPhase::default()]));
        let mut moth = Self {
            shots_to_move: phases[0].every,
            phases,
            phase: 0,
            perches: ArrayVec::new(),
            perch: 0,
            colours: ArrayVec::new(),
            moves_made: 0,
            next_move: MothMove::Fly,
            marks: MothMarks::new(),
            stolen: ArrayVec::new(),
            magnet_speed: design.magnet_speed as f32,
            rng: Rng::new(seed, "moth", 0),
        };
        moth.enter(design.arena(), stage);
        moth.plan(stage.board);
        stage.floating.open_portals(stage.board);
        Some(moth)
    }

    pub fn at(&self) -> Vec2 {
        self.perches[self.perch]
    }

    /// Where she goes when she is hurt, or flies of her own accord.
    pub fn next_perch(&self) -> Vec2 {
        self.perches[(self.perch + 1) % self.perches.len()]
    }

    /// From 0.
    pub fn phase(&self) -> usize {
        self.phase
    }

    pub fn phase_count(&self) -> usize {
        self.phases.len()
    }

    pub fn next_move(&self) -> MothMove {
        self.next_move
    }

    pub fn shots_to_move(&self) -> u32 {
        self.shots_to_move
    }

    /// The cells that her next move will fill, or the bubbles that it will ice or steal from.
    pub fn marks(&self) -> &[Vec2] {
        &self.marks
    }

    pub fn stolen(&self) -> &[Bubble] {
        &self.stolen
    }

    /// Answers a shot that has done her `damage`, and has left her with some of her `health`.
    pub fn take_turn(&mut self, damage: u32, health: Quota, stage: &mut MothStage) {
        let board = &*stage.board;
        self.stolen.retain(|bubble| board.index_at(bubble.at).is_some());
        if damage > 0 {
            self.flinch(health, stage);
            self.plan(stage.board);
        } else {
            self.marks.retain(|&mut mark| marks::stands(self.next_move, mark, board));
            self.shots_to_move -= 1;
            if self.shots_to_move == 0 {
                self.make_move(stage);
                (self.moves_made, self.shots_to_move) = (self.moves_made + 1, self.habits().every);
                self.plan(stage.board);
            }
        }
        // Her own flight can shed a stolen bubble, and another may then take its place.
        let board = &*stage.board;
        let is_grey = |index: usize| board.kinds()[index] == BubbleKind::Indestructible;
        self.stolen.retain(|bubble| board.index_at(bubble.at).is_some_and(is_grey));
        stage.floating.open_portals(stage.board);
    }

    fn habits(&self) -> &MothPhase {
        &self.phases[self.phase]
    }

    fn give_back(&mut self, stage: &mut MothStage) {
        for bubble in self.stolen.take() {
            stage.board.index_at(bubble.at).inspect(|&index| stage.board.set_kind(index, bubble.kind));
            stage.say(MothEvent::GaveBack(bubble));
        }
    }

    /// She lets go of what she stole and flees, into a new phase if she has lost enough.
    fn flinch(&mut self, health: Quota, stage: &mut MothStage) {
        self.give_back(stage);
        let phases = self.phases.clone();
        let reached = (u64::from(health.done) * phases.len() as u64 / u64::from(health.wanted)) as usize;
        let arena = phases[self.phase + 1..=reached].iter().rev().find_map(MothPhase::arena);
        if reached > self.phase {
            (self.phase, self.moves_made, self.shots_to_move) = (reached, 0, phases[reached].every);
            stage.say(MothEvent::BeganPhase);
        }
        let Some(arena) = arena else { return self.fly(stage) };
        stage.say(MothEvent::FlewFrom(self.at()));
        stage.board.bubbles().for_each(|bubble| (stage.tell)(HeroEvent::Shed(bubble)));
        *stage.board = HeroBoard::of_arena(arena, stage.board.own);
        *stage.floating = FloatingPieces::new(arena.grid, self.magnet_speed, stage.board);
        stage.say(MothEvent::Rebuilt);
        self.enter(arena, stage);
    }

    fn enter(&mut self, arena: HeroArena, stage: &mut MothStage) {
        self.perches = arena.perches().map(Cell::centre).take(MAX_PERCHES).collect();
        self.perch = self.perches.iter().position(|&at| Some(at) == stage.board.moth()).unwrap_or(0);
        self.colours = stage.board.colours_in_view();
        if self.colours.is_empty() {
            self.colours = BubbleKind::COLOURS.into();
        }
        self.spin(&marks::cocoon_cells(self.at(), self.habits().cocoon), stage);
    }

    /// What she held falls, and so does whatever lies where she lands. Neither scores.
    fn fly(&mut self, stage: &mut MothStage) {
        stage.say(MothEvent::FlewFrom(self.at()));
        self.perch = (self.perch + 1) % self.perches.len();
        stage.board.move_moth(self.at());
        let loose = stage.board.unsupported();
        loose.iter().for_each(|&index| (stage.tell)(HeroEvent::Shed(stage.board.bubble(index))));
        stage.board.remove(|index| loose.contains(&index));
        self.spin(&marks::cocoon_cells(self.at(), self.habits().cocoon), stage);
    }

    /// The colours come in pairs, so that one shot can open a gap. An odd bubble joins the last pair.
    fn spin(&mut self, cells: &[Vec2], stage: &mut MothStage) {
        let mut colour = self.rng.below(self.colours.len());
        for (index, &at) in cells.iter().enumerate() {
            if index % 2 == 0 && index + 1 < cells.len() && self.colours.len() > 1 {
                colour = (colour + 1 + self.rng.below(self.colours.len() - 1)) % self.colours.len();
            }
            if marks::is_free(at, stage.board) && marks::is_held(at, stage.board) {
                stage.board.add(Bubble::new(self.colours[colour], at));
                stage.say(MothEvent::Spun(at));
            }
        }
    }

    fn make_move(&mut self, stage: &mut MothStage) {
        let marks = self.marks.take();
        if marks.is_empty() && self.next_move != MothMove::Fly {
            return stage.say(MothEvent::Foiled);
        }
        stage.say(MothEvent::Moved(self.next_move));
        if self.next_move == MothMove::Steal {
            // Her lamp holds one theft at a time, or she could wall herself in for good.
            self.give_back(stage);
        }
        match self.next_move {
            MothMove::Fly => self.fly(stage),
            MothMove::Spin => self.spin(&marks, stage),
            MothMove::Dust | MothMove::Steal => {
                for at in marks {
                    let Some(index) = stage.board.index_at(at) else { continue };
                    let bubble = stage.board.bubble(index);
                    if self.next_move == MothMove::Dust {
                        stage.board.frost(index);
                        stage.say(MothEvent::Dusted(at));
                    } else {
                        self.stolen.push(bubble);
                        stage.board.set_kind(index, BubbleKind::Indestructible);
                        stage.say(MothEvent::Stole(bubble));
                    }
                }
            }
        }
    }

    /// Marks her next move. If it has nothing to act on she spins instead, and failing that she flies.
    fn plan(&mut self, board: &HeroBoard) {
        let MothPhase { moves, strength, .. } = &self.phases[self.phase];
        for next in [moves[self.moves_made % moves.len()], MothMove::Spin, MothMove::Fly] {
            (self.next_move, self.marks) = (next, marks::choose(next, *strength, board, self.at()));
            if next == MothMove::Fly || !self.marks.is_empty() {
                break;
            }
        }
    }

    pub fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.phase as u32).point(self.at()).whole(self.moves_made as u32).whole(self.next_move as u8);
        hasher.whole(self.shots_to_move).whole(self.rng.fingerprint());
        self.marks.iter().for_each(|&mark| _ = hasher.point(mark));
        self.stolen.iter().for_each(|bubble| _ = hasher.whole(bubble.kind as u8).point(bubble.at));
    }
}
