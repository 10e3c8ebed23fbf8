//! All the ways that blocks leave the board, and what they score.

use super::hand::HandGesture;
use super::{Block, BoardCell, COLUMNS, CellSet, ClearCause, Pet, Prop, ROWS, Skill, Sushi, SushiEvent, TutorialStep};
use crate::sim::round::TICKS_PER_SECOND;

const BLOCK_POINTS: i64 = 30;
pub const MAX_COMBO: u32 = 10;
const CLOCK_GIFT_TICKS: u32 = 6 * TICKS_PER_SECOND;
/// Longer than the gift, so that a round always ends.
pub const CLOCK_INTERVAL_TICKS: u32 = 12 * TICKS_PER_SECOND;
pub const SLICE_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// When each of Bang Bang Bang's bombs goes off.
const BANG_TICKS: [u32; 3] = [60, 90, 120];

impl Sushi {
    pub(super) fn perform(&mut self, gesture: HandGesture, events: &mut Vec<SushiEvent>) {
        let (cells, last, lesson) = match gesture {
            HandGesture::Cut(cells) => return self.clear(cells, ClearCause::Slice, None, events),
            HandGesture::Special(cell) => {
                self.clear(CellSet::default().with(cell), ClearCause::Blast, None, events);
                return self.take_step(TutorialStep::Special, events);
            }
            HandGesture::DoubleClick(cell) => (self.board.runs_through(cell), cell, TutorialStep::Run),
            HandGesture::Link(link) => (link.iter().copied().collect(), link[link.len() - 1], TutorialStep::Link),
        };
        if cells.size() == 0 {
            return events.push(SushiEvent::Refused);
        }
        self.clear(cells, ClearCause::Match, Some(last), events);
        let is_long = Block::earned_by(cells.size()).is_some() && self.stage().lesson == Some(TutorialStep::Long);
        self.take_step(if is_long { TutorialStep::Long } else { lesson }, events);
    }

    pub(super) fn use_prop(&mut self, prop: Prop, events: &mut Vec<SushiEvent>) {
        if !self.loadout.props[prop as usize].draw() {
            return events.push(SushiEvent::PropRefused(prop));
        }
        events.push(SushiEvent::PropUsed(prop));
        match prop {
            Prop::Slice => {
                self.hand.let_go();
                (self.slice_ticks, self.hand.pointer) = (SLICE_TICKS, None);
            }
            Prop::Picky => self.clear(self.board.commonest(), ClearCause::Picky, None, events),
            // One bomb lands in each third of the board, and clear of its edges, so that none is wasted.
            Prop::Bang => {
                let mut place = |third: usize| BoardCell::new(1 + self.luck.below(ROWS - 2), 1 + 3 * third);
                self.bombs =
                    [0, 2, 1].into_iter().zip(BANG_TICKS).map(|(third, ticks)| (place(third), ticks)).collect();
            }
            Prop::GoldFinger => {
                self.coins += self.board.sushi().size() as u32;
                self.clear(self.board.sushi(), ClearCause::Gold, None, events);
            }
        }
        self.learn(TutorialStep::Prop, events);
    }

    pub(super) fn use_pet(&mut self, events: &mut Vec<SushiEvent>) {
        let Some(pet) = self.loadout.pet.filter(|_| self.loadout.is_pet_ready()) else {
            return events.push(SushiEvent::Refused);
        };
        let (power, favourite) = (self.loadout.power as usize, self.loadout.favourite);
        self.loadout.eaten = 0;
        events.push(SushiEvent::PetActed);
        match pet {
            Pet::Miso => {
                self.clear(CellSet::matching(|cell| cell.row() + power >= ROWS), ClearCause::Pet, None, events)
            }
            Pet::Yuzu => self.turn_into(Block::Sushi(favourite), power, events),
            Pet::Fugu => self.turn_into(Block::Wasabi, power, events),
        }
        self.learn(TutorialStep::Pet, events);
    }

    fn turn_into(&mut self, block: Block, count: usize, events: &mut Vec<SushiEvent>) {
        for _ in 0..count {
            let mut others =
                CellSet::matching(|cell| matches!(self.board[cell], Block::Sushi(_)) && self.board[cell] != block);
            if let Some(cell) = others.nth(self.luck.below(others.size())) {
                self.board.0[cell.index()] = block;
                events.push(SushiEvent::Made(cell));
            }
        }
        self.renew_board(events);
    }

    /// Lets a tick pass for the props that take time.
    pub(super) fn advance_props(&mut self, events: &mut Vec<SushiEvent>) {
        self.slice_ticks = self.slice_ticks.saturating_sub(1);
        for supply in &mut self.loadout.props {
            supply.ticks_to_ready = supply.ticks_to_ready.saturating_sub(1);
        }
        self.bombs.iter_mut().for_each(|(_, ticks)| *ticks -= 1);
        if let Some(index) = self.bombs.iter().position(|&(_, ticks)| ticks == 0) {
            let (cell, _) = self.bombs.remove(index);
            events.push(SushiEvent::Exploded(cell, ClearCause::Bang));
            self.clear(cell.neighbours().with(cell), ClearCause::Bang, None, events);
        }
    }

    pub(super) fn drop_death_bomb(&mut self, events: &mut Vec<SushiEvent>) {
        self.combo = None;
        events.push(SushiEvent::Exploded(BoardCell::new(ROWS - 1, COLUMNS / 2), ClearCause::Doom));
        self.clear(
            CellSet::matching(|cell| cell.row() == ROWS - 1 || cell.column() == COLUMNS / 2),
            ClearCause::Doom,
            None,
            events,
        );
    }

    /// `last` is the last cell of a link or run.
    fn clear(&mut self, cells: CellSet, cause: ClearCause, last: Option<BoardCell>, events: &mut Vec<SushiEvent>) {
        let mut gone = self.board.with_blasts(cells);
        let Some(origin) = last.or({ cells }.nth(cells.size() / 2)) else { return };
        let count = gone.size() as i64;
        for cell in gone {
            self.note_removal(self.board[cell], cause, events);
            let cause = if cells.has(cell) { cause } else { ClearCause::Blast };
            events.push(SushiEvent::Removed { cell, block: self.board[cell], cause, origin });
        }
        self.earn(if last.is_some() { 10 * count * count } else { BLOCK_POINTS * count }, cause, origin, events);

        if let Some((cell, special)) = last.zip(Block::earned_by(gone.size())) {
            self.board.0[cell.index()] = special;
            gone.0 ^= 1 << cell.0;
            events.push(SushiEvent::Made(cell));
        }
        let (kinds, has_clocks) =
            (self.stage().kinds, self.ticks_left.is_some() && self.loadout.has(Skill::TimeReverse));
        events.push(SushiEvent::Fell(self.board.collapse(gone, || {
            let kind = self.dealer.below(kinds.into()) as u8;
            if !has_clocks || self.ticks_to_clock > 0 {
                return Block::Sushi(kind);
            }
            self.ticks_to_clock = CLOCK_INTERVAL_TICKS;
            Block::Clock(kind)
        })));
        self.renew_board(events);
    }

    fn note_removal(&mut self, block: Block, cause: ClearCause, events: &mut Vec<SushiEvent>) {
        let was_ready = self.loadout.is_pet_ready();
        if block.kind() == Some(self.loadout.favourite) && cause != ClearCause::Pet {
            self.loadout.eaten = (self.loadout.eaten + 1).min(self.loadout.appetite);
        }
        events.extend((self.loadout.is_pet_ready() && !was_ready).then_some(SushiEvent::PetReady));
        if let (Block::Clock(_), Some(ticks @ 1..)) = (block, &mut self.ticks_left) {
            *ticks += CLOCK_GIFT_TICKS;
            events.push(SushiEvent::TimeGained);
        }
    }

    /// A sweep of the knife keeps a combo alive, but is too easy to raise it.
    fn earn(&mut self, points: i64, cause: ClearCause, at: BoardCell, events: &mut Vec<SushiEvent>) {
        if self.ticks_left.is_some() && cause != ClearCause::Doom {
            let steps = self.combo.map_or(0, |(steps, _)| steps + u32::from(cause != ClearCause::Slice));
            self.combo = Some((steps, self.combo_ticks()));
        }
        let tenths = 10 + i64::from(self.combo.map_or(0, |(steps, _)| steps.min(MAX_COMBO)));
        let points = points * tenths * if self.loadout.has(Skill::ScoreUp) { 11 } else { 10 } / 100;
        self.score += points;
        events.push(SushiEvent::Scored(points, at));
    }

    pub(super) fn renew_board(&mut self, events: &mut Vec<SushiEvent>) {
        self.hand.let_go();
        self.idle_ticks = 0;
        if !self.board.has_move() {
            self.board.shuffle_until_playable(&mut self.luck);
            events.push(SushiEvent::Shuffled);
        }
    }
}
