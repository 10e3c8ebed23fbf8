//! All the ways that blocks leave the board, and what they score.

use super::hand::HandGesture;
use super::{
    Block, BoardCell, CELLS, COLUMNS, CellSet, ClearCause, ClearImpact, ICE, LEAST_LINK, MAX_STREAK, Pet, Prop, ROWS,
    STREAK_LINK, Skill, Sushi, SushiEvent, SushiPhase, TutorialStep,
};
use crate::sim::round::TICKS_PER_SECOND;

const BLOCK_POINTS: i64 = 30;
/// What a crate, a layer of ice, a wasabi or a point of damage to the crab scores besides.
const PIECE_POINTS: i64 = 50;
const MAX_COMBO: u32 = 10;
const CLOCK_GIFT_TICKS: u32 = 6 * TICKS_PER_SECOND;
/// Longer than the gift, so that a round always ends.
pub const CLOCK_INTERVAL_TICKS: u32 = 12 * TICKS_PER_SECOND;
pub const SLICE_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// When each of Bang Bang Bang's bombs goes off.
const BANG_TICKS: [u32; 3] = [60, 90, 120];

/// What a clear scores before any multiplier. `link` is the length of its link or run, or 0.
pub fn clear_points(link: usize, gone: CellSet, piece_hits: usize) -> i64 {
    let (link, others) = (link as i64, (gone.size() - link) as i64);
    10 * link * link + BLOCK_POINTS * others + PIECE_POINTS * piece_hits as i64
}

impl Sushi {
    pub(super) fn perform(&mut self, gesture: HandGesture, events: &mut Vec<SushiEvent>) {
        let (cells, last, lesson) = match gesture {
            HandGesture::Cut(cells) => return self.clear(cells, ClearCause::Slice, events),
            HandGesture::Special(cell) => {
                self.note_move(self.board.sets().impact(CellSet::only(cell)).gone.size(), cell, true);
                self.clear(CellSet::only(cell), ClearCause::Blast, events);
                return self.take_step(TutorialStep::Special, events);
            }
            HandGesture::DoubleClick(cell) => (self.board.runs_through(cell), cell, TutorialStep::Run),
            HandGesture::Link(link) => (link.iter().copied().collect(), link[link.len() - 1], TutorialStep::Link),
        };
        if cells.is_empty() {
            return events.push(SushiEvent::Refused);
        }
        let cells = self.attracted(cells, last);
        // Every link pops, so it is the shortest that count as misses.
        self.note_move(if cells.size() > LEAST_LINK { cells.size() } else { 0 }, last, false);
        self.clear_link(cells, last, events);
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
            Prop::Picky => self.clear(self.board.sets().commonest(), ClearCause::Picky, events),
            // One bomb lands in each third of the board, and clear of its edges, so that none is wasted.
            Prop::Bang => {
                let mut place = |third: usize| BoardCell::new(1 + self.luck.below(ROWS - 2), 1 + 3 * third);
                self.bombs =
                    [0, 2, 1].into_iter().zip(BANG_TICKS).map(|(third, ticks)| (place(third), ticks)).collect();
            }
            Prop::GoldFinger => {
                self.coins += self.board.sushi().size() as u32;
                self.clear(self.board.sushi(), ClearCause::Gold, events);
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
            Pet::Miso => self.clear(CellSet::matching(|cell| cell.row() + power >= ROWS), ClearCause::Pet, events),
            Pet::Yuzu => self.turn_into(Block::Sushi(favourite), power, events),
            Pet::Fugu => self.turn_into(Block::Bomb, power, events),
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
            self.clear(cell.neighbours().with(cell), ClearCause::Bang, events);
        }
    }

    pub(super) fn drop_death_bomb(&mut self, events: &mut Vec<SushiEvent>) {
        self.combo = None;
        events.push(SushiEvent::Exploded(BoardCell::new(ROWS - 1, COLUMNS / 2), ClearCause::Doom));
        self.clear(CellSet::row(ROWS - 1) | CellSet::column(COLUMNS / 2), ClearCause::Doom, events);
    }

    /// Clears `cells` in any way but by a link or run.
    pub(super) fn clear(&mut self, cells: CellSet, cause: ClearCause, events: &mut Vec<SushiEvent>) {
        let impact = self.board.sets().impact(cells);
        let Some(origin) = { cells }.nth(cells.size() / 2).filter(|_| impact != ClearImpact::default()) else { return };
        let piece_hits = self.strike(impact, cells, cause, origin, events);
        self.earn(clear_points(0, impact.gone, piece_hits), cause, origin, events);
        self.close_gaps(impact.gone, events);
    }

    /// `last` is the link's last cell, or the run's clicked one.
    fn clear_link(&mut self, cells: CellSet, last: BoardCell, events: &mut Vec<SushiEvent>) {
        let (length, has_fever) = (cells.size(), self.has_fever());
        let impact = self.board.sets().link_impact(cells, has_fever);
        let piece_hits = self.strike(impact, cells, ClearCause::Match, last, events);
        if self.progress.is_some() {
            self.streak = if length >= STREAK_LINK { self.streak + 1 } else { 0 };
        }
        let points = clear_points(length, impact.gone, piece_hits) * if has_fever { 2 } else { 1 };
        self.earn(points, ClearCause::Match, last, events);
        if self.fever.as_mut().is_some_and(|fever| fever.note_link(length)) {
            events.push(SushiEvent::FeverBegan);
        }
        let mut gone = impact.gone;
        if let Some(special) = Block::earned_by(length) {
            self.board.0[last.index()] = special;
            gone = gone - CellSet::only(last);
            events.push(SushiEvent::Made(last));
        }
        self.close_gaps(gone, events);
    }

    /// Carries out an impact but for the fall, and gives how many hits pieces have taken. `aimed_at` are the cells that
    /// `cause` itself has taken.
    fn strike(
        &mut self,
        impact: ClearImpact,
        aimed_at: CellSet,
        cause: ClearCause,
        origin: BoardCell,
        events: &mut Vec<SushiEvent>,
    ) -> usize {
        let (sets, cracked) = (self.board.sets(), impact.gone & self.covers.ice());
        for cell in impact.gone {
            let block = self.board[cell];
            let is_wanted = block.item().is_some_and(|item| self.still_wanted(item) > 0);
            block.item().inspect(|item| self.collect(item));
            self.note_removal(block, cause, events);
            let cause = if aimed_at.has(cell) { cause } else { ClearCause::Blast };
            events.push(SushiEvent::Removed { cell, block, cause, origin, is_wanted });
        }
        for cell in impact.dented {
            self.board.0[cell.index()] = Block::Crate;
            events.push(SushiEvent::Dented(cell));
        }
        self.covers.crack(cracked);
        events.extend(cracked.map(SushiEvent::Cracked));
        (cracked - self.covers.ice()).for_each(|_| self.collect(ICE));
        self.pieces.is_wasabi_hit |= !(impact.gone & sets.wasabi).is_empty();
        if let Some(crab) = { sets.crab }.next().filter(|_| impact.crab_damage > 0) {
            self.pieces.is_crab_hurt = true;
            self.progress.iter_mut().for_each(|progress| progress.hit_boss(impact.crab_damage));
            events.push(SushiEvent::CrabHurt(crab, impact.crab_damage));
        }
        sets.piece_hits(impact) + cracked.size()
    }

    fn close_gaps(&mut self, gone: CellSet, events: &mut Vec<SushiEvent>) {
        let falls = self.refill(gone);
        self.bring_dish(gone);
        events.push(SushiEvent::Fell(falls));
        self.serve_dishes(events);
        self.renew_board(events);
    }

    /// Gives how far each block has fallen.
    pub(super) fn refill(&mut self, gone: CellSet) -> [u8; CELLS] {
        let (kinds, has_clocks) =
            (self.stage().kinds, self.ticks_left.is_some() && self.loadout.has(Skill::TimeReverse));
        self.board.collapse(gone, || {
            let kind = self.dealer.below(kinds.into()) as u8;
            if !has_clocks || self.ticks_to_clock > 0 {
                return Block::Sushi(kind);
            }
            self.ticks_to_clock = CLOCK_INTERVAL_TICKS;
            Block::Clock(kind)
        })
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

    /// What the combo or the streak multiplies points by, in tenths.
    pub fn factor_tenths(&self) -> u32 {
        10 + self.combo.map_or(0, |(steps, _)| steps.min(MAX_COMBO)) + 2 * self.streak.min(MAX_STREAK)
    }

    /// A sweep of the knife keeps a combo alive, but is too easy to raise it.
    pub(super) fn earn(&mut self, points: i64, cause: ClearCause, at: BoardCell, events: &mut Vec<SushiEvent>) {
        if self.ticks_left.is_some() && cause != ClearCause::Doom {
            let steps = self.combo.map_or(0, |(steps, _)| steps + u32::from(cause != ClearCause::Slice));
            self.combo = Some((steps, self.combo_ticks()));
        }
        let skill_tenths = if self.loadout.has(Skill::ScoreUp) { 11 } else { 10 };
        let points = points * i64::from(self.factor_tenths()) * skill_tenths / 100;
        self.score += points;
        events.push(SushiEvent::Scored(points, at));
    }

    /// Takes note that the board has changed, and sees to it that it has a move.
    pub(super) fn renew_board(&mut self, events: &mut Vec<SushiEvent>) {
        self.hand.let_go();
        self.idle_ticks = 0;
        if self.phase != SushiPhase::Finale && !self.board.has_move() {
            events.push(SushiEvent::Shuffled);
            if !self.board.shuffle_until_playable(&mut self.luck) {
                self.give_bomb(events);
            }
        }
        self.report_board();
    }

    /// The bomb takes the place of a sushi if there is one, and else of a crate or wasabi.
    fn give_bomb(&mut self, events: &mut Vec<SushiEvent>) {
        let (sushi, others) = (self.board.sushi(), CellSet::matching(|cell| !self.board[cell].is_indestructible()));
        if let Some(cell) = self.luck_picks(if sushi.is_empty() { others } else { sushi }) {
            self.board.0[cell.index()] = Block::Bomb;
            events.push(SushiEvent::Made(cell));
        }
    }
}
