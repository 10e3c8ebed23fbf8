//! A player who slides at a person's pace. It looks at the board as it is, and never plans ahead.

use super::rules::{Block, BoardCell, CELLS, CellSet, Link, Prop, Sushi, SushiPhase, TutorialStep};
use crate::base::Rng;
use crate::sim::round::{self, Action, Bot, Control, Input};

const TICKS_A_BLOCK: u32 = 9;
const OFFER_PONDERING_TICKS: u32 = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Takes the first link of three or four that it sees.
    Careless,
    /// Takes the first of five that it sees, and needs a while for that.
    Ordinary,
    /// Takes the longest link that it can find, unless a special block is worth more.
    Thoughtful,
}

pub struct SushiBot {
    player: u8,
    style: Style,
    eye: Rng,
    /// The move that is under way, and how much of it has been made.
    plan: Link,
    done: usize,
    ticks_waited: u32,
}

impl SushiBot {
    pub fn with_style(style: Style, seed: u64, player: u8) -> Self {
        Self { player, style, eye: Rng::new(seed, "bot", player), plan: Link::new(), done: 0, ticks_waited: 0 }
    }

    fn choose(&mut self, sushi: &Sushi) -> Link {
        if sushi.stage().lesson.is_some() {
            return sushi.hint.clone();
        }
        let longest = match self.style {
            Style::Careless => 3 + self.eye.below(2),
            Style::Ordinary => 5,
            Style::Thoughtful => CELLS,
        };
        let link = sushi.board.best_link(BoardCell(self.eye.below(CELLS) as u8), longest);
        let special_bonus = if Block::earned_by(link.len()).is_some() { 150 } else { 0 };
        let worth = |&cell: &BoardCell| 30 * sushi.board.with_blasts(CellSet::default().with(cell)).size();
        match sushi.board.specials().max_by_key(worth) {
            Some(special) if worth(&special) > 10 * link.len() * link.len() + special_bonus => {
                [special].into_iter().collect()
            }
            _ => link,
        }
    }

    /// Slice needs a hand that it does not have.
    fn help_at_hand(sushi: &Sushi) -> Option<Action> {
        let lesson = sushi.stage().lesson;
        let mut props = [Prop::Picky, Prop::Bang, Prop::GoldFinger].into_iter();
        let prop = props.find(|&prop| {
            sushi.loadout.props[prop as usize].is_ready() && lesson.is_none_or(|to| to == TutorialStep::Prop)
        });
        let has_pet = sushi.loadout.is_pet_ready() && lesson.is_none_or(|to| to == TutorialStep::Pet);
        prop.map(Prop::key).or(has_pet.then_some(Action::Item5))
    }
}

impl Bot<Sushi> for SushiBot {
    fn new(seed: u64, player: u8) -> Self {
        Self::with_style(Style::Thoughtful, seed, player)
    }

    fn act(&mut self, sushi: &Sushi, inputs: &mut Vec<Input>) {
        let player = self.player;
        let press = |action| Control::press(action).map(|control| control.by(player));
        let point = |phase, cell: BoardCell| Control::Pointer { finger: 0, phase, at: cell.centre().into() }.by(player);
        let wait = match (sushi.phase, self.style) {
            _ if !self.plan.is_empty() => TICKS_A_BLOCK,
            (SushiPhase::Offer, _) => OFFER_PONDERING_TICKS,
            (_, Style::Ordinary) => 170,
            _ => 84,
        };
        self.ticks_waited += 1;
        if self.ticks_waited < wait {
            return;
        }
        self.ticks_waited = 0;
        match (sushi.phase, self.plan.get(self.done)) {
            (_, Some(&cell)) => {
                inputs.push(point(if self.done == 0 { round::Phase::Down } else { round::Phase::Move }, cell));
                self.done += 1;
            }
            (_, None) if !self.plan.is_empty() => {
                let last = self.plan[self.done - 1];
                inputs.push(point(round::Phase::Up, last));
                if self.plan.take().len() == 1 && sushi.hand.link.len() == 1 {
                    inputs.extend(Control::tap(last.centre()).map(|tap| tap.by(player)));
                }
                self.done = 0;
            }
            (SushiPhase::Offer, _) => inputs.extend(press(if sushi.loadout.resurrections.is_ready() {
                Action::Confirm
            } else {
                Action::Back
            })),
            (SushiPhase::Playing, _) if sushi.bombs.is_empty() => match Self::help_at_hand(sushi) {
                Some(key) => inputs.extend(press(key)),
                None => self.plan = self.choose(sushi),
            },
            _ => {}
        }
    }
}
