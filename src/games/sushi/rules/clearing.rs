//! All the ways that blocks leave the board, and what they score.

use super::hand::Gesture;
use super::{Block, COLUMNS, Cause, Cell, Cells, Event, Lesson, Pet, Prop, ROWS, Skill, Sushi};
use crate::round::TICKS_PER_SECOND;

const BLOCK_POINTS: i64 = 30;
pub const MAX_COMBO: u32 = 10;
const CLOCK_GIFT_TICKS: u32 = 6 * TICKS_PER_SECOND;
/// Longer than the gift, so that a round always ends.
pub const CLOCK_INTERVAL_TICKS: u32 = 12 * TICKS_PER_SECOND;
pub const SLICE_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// When each of Bang Bang Bang's bombs goes off.
const BANG_TICKS: [u32; 3] = [60, 90, 120];

impl Sushi {
    pub(super) fn perform(&mut self, gesture: Gesture, events: &mut Vec<Event>) {
        let (cells, last, lesson) = match gesture {
            Gesture::Cut(cells) => return self.clear(cells, Cause::Slice, None, events),
            Gesture::Special(cell) => {
                self.clear(Cells::default().with(cell), Cause::Blast, None, events);
                return self.take_step(Lesson::Special, events);
            }
            Gesture::DoubleClick(cell) => (self.board.runs_through(cell), cell, Lesson::Run),
            Gesture::Link(link) => (link.iter().copied().collect(), link[link.len() - 1], Lesson::Link),
        };
        if cells.size() == 0 {
            return events.push(Event::Refused);
        }
        self.clear(cells, Cause::Match, Some(last), events);
        let is_long = Block::earned_by(cells.size()).is_some() && self.stage().lesson == Some(Lesson::Long);
        self.take_step(if is_long { Lesson::Long } else { lesson }, events);
    }

    pub(super) fn use_prop(&mut self, prop: Prop, events: &mut Vec<Event>) {
        if !self.loadout.props[prop as usize].draw() {
            return events.push(Event::Refused);
        }
        events.push(Event::PropUsed(prop));
        match prop {
            Prop::Slice => {
                self.hand.let_go();
                (self.slice_ticks, self.hand.pointer) = (SLICE_TICKS, None);
            }
            Prop::Picky => self.clear(self.board.commonest(), Cause::Picky, None, events),
            // One in each third of the board, and clear of its edges, so that none is wasted.
            Prop::Bang => {
                let mut place = |third: usize| Cell::new(1 + self.luck.below(ROWS - 2), 1 + 3 * third);
                self.bombs =
                    [0, 2, 1].into_iter().zip(BANG_TICKS).map(|(third, ticks)| (place(third), ticks)).collect();
            }
            Prop::GoldFinger => {
                self.coins += self.board.sushi().size() as u32;
                self.clear(self.board.sushi(), Cause::Gold, None, events);
            }
        }
        self.learn(Lesson::Prop, events);
    }

    pub(super) fn use_pet(&mut self, events: &mut Vec<Event>) {
        let Some(pet) = self.loadout.pet.filter(|_| self.loadout.is_pet_ready()) else {
            return events.push(Event::Refused);
        };
        let (power, favourite) = (self.loadout.power as usize, self.loadout.favourite);
        self.loadout.eaten = 0;
        events.push(Event::PetActed);
        match pet {
            Pet::Miso => self.clear(Cells::matching(|cell| cell.row() + power >= ROWS), Cause::Pet, None, events),
            Pet::Yuzu => self.turn_into(Block::Sushi(favourite), power, events),
            Pet::Fugu => self.turn_into(Block::Wasabi, power, events),
        }
        self.learn(Lesson::Pet, events);
    }

    fn turn_into(&mut self, block: Block, count: usize, events: &mut Vec<Event>) {
        for _ in 0..count {
            let mut others =
                Cells::matching(|cell| matches!(self.board[cell], Block::Sushi(_)) && self.board[cell] != block);
            if let Some(cell) = others.nth(self.luck.below(others.size())) {
                self.board.0[cell.index()] = block;
                events.push(Event::Made(cell));
            }
        }
        self.renew_board(events);
    }

    /// Lets a tick pass for the props that take time.
    pub(super) fn advance_props(&mut self, events: &mut Vec<Event>) {
        self.slice_ticks = self.slice_ticks.saturating_sub(1);
        for holster in &mut self.loadout.props {
            holster.ticks_to_ready = holster.ticks_to_ready.saturating_sub(1);
        }
        self.bombs.iter_mut().for_each(|(_, ticks)| *ticks -= 1);
        if let Some(index) = self.bombs.iter().position(|&(_, ticks)| ticks == 0) {
            let (cell, _) = self.bombs.remove(index);
            events.push(Event::Exploded(cell, Cause::Bang));
            self.clear(cell.neighbours().with(cell), Cause::Bang, None, events);
        }
    }

    pub(super) fn drop_death_bomb(&mut self, events: &mut Vec<Event>) {
        self.combo = None;
        events.push(Event::Exploded(Cell::new(ROWS - 1, COLUMNS / 2), Cause::Doom));
        self.clear(
            Cells::matching(|cell| cell.row() == ROWS - 1 || cell.column() == COLUMNS / 2),
            Cause::Doom,
            None,
            events,
        );
    }

    /// `last` is the last cell of a link or run.
    fn clear(&mut self, cells: Cells, cause: Cause, last: Option<Cell>, events: &mut Vec<Event>) {
        let mut gone = self.board.with_blasts(cells);
        let Some(origin) = last.or({ cells }.nth(cells.size() / 2)) else { return };
        let count = gone.size() as i64;
        for cell in gone {
            self.note_removal(self.board[cell], cause, events);
            let cause = if cells.has(cell) { cause } else { Cause::Blast };
            events.push(Event::Removed { cell, block: self.board[cell], cause, origin });
        }
        self.earn(if last.is_some() { 10 * count * count } else { BLOCK_POINTS * count }, cause, origin, events);

        if let Some((cell, special)) = last.zip(Block::earned_by(gone.size())) {
            self.board.0[cell.index()] = special;
            gone.0 ^= 1 << cell.0;
            events.push(Event::Made(cell));
        }
        let (kinds, has_clocks) =
            (self.stage().kinds, self.ticks_left.is_some() && self.loadout.has(Skill::TimeReverse));
        events.push(Event::Fell(self.board.collapse(gone, || {
            let kind = self.dealer.below(kinds.into()) as u8;
            if !has_clocks || self.ticks_to_clock > 0 {
                return Block::Sushi(kind);
            }
            self.ticks_to_clock = CLOCK_INTERVAL_TICKS;
            Block::Clock(kind)
        })));
        self.renew_board(events);
    }

    fn note_removal(&mut self, block: Block, cause: Cause, events: &mut Vec<Event>) {
        let was_ready = self.loadout.is_pet_ready();
        if block.kind() == Some(self.loadout.favourite) && cause != Cause::Pet {
            self.loadout.eaten = (self.loadout.eaten + 1).min(self.loadout.appetite);
        }
        events.extend((self.loadout.is_pet_ready() && !was_ready).then_some(Event::PetReady));
        if let (Block::Clock(_), Some(ticks @ 1..)) = (block, &mut self.ticks_left) {
            *ticks += CLOCK_GIFT_TICKS;
            events.push(Event::TimeGained);
        }
    }

    /// A sweep of the knife keeps a combo alive, but is too easy to raise it.
    fn earn(&mut self, points: i64, cause: Cause, at: Cell, events: &mut Vec<Event>) {
        if self.ticks_left.is_some() && cause != Cause::Doom {
            let steps = self.combo.map_or(0, |(steps, _)| steps + u32::from(cause != Cause::Slice));
            self.combo = Some((steps, self.combo_ticks()));
        }
        let tenths = 10 + i64::from(self.combo.map_or(0, |(steps, _)| steps.min(MAX_COMBO)));
        let points = points * tenths * if self.loadout.has(Skill::ScoreUp) { 11 } else { 10 } / 100;
        self.score += points;
        events.push(Event::Scored(points, at));
    }

    pub(super) fn renew_board(&mut self, events: &mut Vec<Event>) {
        self.hand.let_go();
        self.idle_ticks = 0;
        if !self.board.has_move() {
            self.board.shuffle_until_playable(&mut self.luck);
            events.push(Event::Shuffled);
        }
    }
}
