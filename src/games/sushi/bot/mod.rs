//! A player who slides at a person's pace. It sees the board as it is, and knows nothing of the blocks to come.

mod appraisal;
mod planner;

use glam::{Vec2, vec2};
use planner::Attention;

use super::level::SushiDesign;
use super::rules::{Block, BoardCell, CELLS, COLUMNS, CellSet, Link, Prop, Sushi, SushiPhase, TutorialStep};
use crate::base::Rng;
use crate::sim::level::Limit;
use crate::sim::round::{self, Action, Bot, BotSkill, Control, Input, MAX_TICKS, TrialPlayer};

const TICKS_A_BLOCK: u32 = 9;
const OFFER_PONDERING_TICKS: u32 = 150;
/// The knife crosses the board eight times a second, as a mouse that is shaken from side to side does.
const TICKS_A_SWEEP: u32 = 15;

const ORDINARY: Attention = Attention { share: 0.3, longest: 7, budget: 8, error: 0.4, looks_ahead: false };
const USUAL: Attention = Attention { share: 0.8, longest: 10, budget: 14, error: 0.15, looks_ahead: false };
const EXPERT: Attention = Attention { share: 1.0, longest: CELLS, budget: 70, error: 0.0, looks_ahead: true };

pub struct SushiBot {
    player: u8,
    skill: Option<BotSkill>,
    eye: Rng,
    /// The move that is under way, and how much of it has been made.
    plan: Link,
    done: usize,
    ticks_waited: u32,
}

/// The round as the bot leaves it.
pub fn play_out(design: &SushiDesign, skill: Option<BotSkill>, seed: u64) -> Sushi {
    round::play_until(design, seed, TrialPlayer::Bot(skill), |_, ticks| ticks == MAX_TICKS).0
}

/// Where the knife is when Slice has this many ticks left. It goes to and fro, and climbs the board as it does.
fn knife_place(ticks_left: u32) -> Vec2 {
    let sweeps = ticks_left as f32 / TICKS_A_SWEEP as f32;
    let to_and_fro = |turns: f32| (turns % 2.0 - 1.0).abs();
    vec2(0.5 + (COLUMNS - 1) as f32 * to_and_fro(sweeps), 2.5 + 4.0 * to_and_fro(sweeps / 4.0))
}

impl SushiBot {
    fn choose(&mut self, sushi: &Sushi) -> Link {
        if sushi.stage().lesson.is_some() {
            return sushi.hint.clone();
        }
        let attention = match (self.skill, sushi.progress.is_some()) {
            (Some(BotSkill::Expert), _) => EXPERT,
            (Some(BotSkill::Ordinary), true) => ORDINARY,
            (None, true) => USUAL,
            (Some(BotSkill::Careless), _) => {
                let longest = 3 + self.eye.below(2);
                return self.first_move(sushi, longest);
            }
            (Some(BotSkill::Ordinary), false) => return self.first_move(sushi, 5),
            (None, false) => return self.first_move(sushi, CELLS),
        };
        planner::choose(sushi, attention, &mut self.eye)
    }

    /// The first link of this length that it sees, or else the longest, unless a special block scores more.
    fn first_move(&mut self, sushi: &Sushi, longest: usize) -> Link {
        let (link, sets) = (sushi.board.best_link(BoardCell(self.eye.below(CELLS) as u8), longest), sushi.board.sets());
        let special_bonus = if Block::earned_by(link.len()).is_some() { 150 } else { 0 };
        let worth = |&cell: &BoardCell| 30 * sets.impact(CellSet::only(cell)).gone.size();
        match sets.specials.max_by_key(worth) {
            Some(special) if worth(&special) > 10 * link.len() * link.len() + special_bonus => {
                [special].into_iter().collect()
            }
            _ => link,
        }
    }

    /// Only the expert has the hand for Slice.
    fn help_at_hand(&self, sushi: &Sushi) -> Option<Action> {
        let lesson = sushi.stage().lesson;
        let prop = Prop::ALL.into_iter().find(|&prop| {
            let can_use = prop != Prop::Slice || self.skill == Some(BotSkill::Expert);
            can_use && sushi.loadout.props[prop as usize].is_ready() && lesson.is_none_or(|to| to == TutorialStep::Prop)
        });
        let has_pet = sushi.loadout.is_pet_ready() && lesson.is_none_or(|to| to == TutorialStep::Pet);
        prop.map(Prop::key).or(has_pet.then_some(Action::Item5))
    }

    /// How long it looks at the board before a move. It takes its time in a mission that has no clock.
    fn thinking_ticks(&self, sushi: &Sushi) -> u32 {
        let [classic, timed, untimed] = match self.skill {
            Some(BotSkill::Careless) => [84, 130, 150],
            Some(BotSkill::Ordinary) => [170, 220, 400],
            None => [84, 180, 340],
            Some(BotSkill::Expert) => [60, 130, 280],
        };
        match (&sushi.progress, sushi.left(Limit::Seconds)) {
            (None, _) => classic,
            (_, Some(_)) => timed,
            (_, None) => untimed,
        }
    }
}

impl Bot<Sushi> for SushiBot {
    fn new(seed: u64, player: u8, skill: Option<BotSkill>) -> Self {
        Self { player, skill, eye: Rng::new(seed, "bot", player), plan: Link::new(), done: 0, ticks_waited: 0 }
    }

    fn act(&mut self, sushi: &Sushi, inputs: &mut Vec<Input>) {
        let player = self.player;
        if sushi.slice_ticks > 0 && sushi.phase == SushiPhase::Playing {
            return inputs.push(Control::move_to(knife_place(sushi.slice_ticks)).by(player));
        }
        let press = |action| Control::press(action).map(|control| control.by(player));
        let point = |phase, cell: BoardCell| Control::Pointer { finger: 0, phase, at: cell.centre().into() }.by(player);
        let wait = match sushi.phase {
            _ if !self.plan.is_empty() => TICKS_A_BLOCK,
            SushiPhase::Offer => OFFER_PONDERING_TICKS,
            _ => self.thinking_ticks(sushi),
        };
        self.ticks_waited += u32::from(!sushi.has_busy_charms());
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
            (SushiPhase::Playing, _) if sushi.bombs.is_empty() => match self.help_at_hand(sushi) {
                Some(key) => inputs.extend(press(key)),
                None => self.plan = self.choose(sushi),
            },
            _ => {}
        }
    }
}
