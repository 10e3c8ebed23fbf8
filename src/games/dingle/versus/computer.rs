//! The computer as an opponent. It holds the keys that a person would, so its barrel turns no faster than theirs.

use glam::Vec2;

use super::rules::Versus;
use crate::base::Rng;
use crate::game_api::{AnyLevel, design_of};
use crate::games::dingle::rules::{COMPUTER, Dingle};
use crate::sim::round::{
    Action, Bot, Control, Input, MAX_ANGLE, Rules, STRENGTHS, ShotSearch, State, TICKS_PER_SECOND,
};

/// For each strength: about how long it looks before it aims, and the most that it is off by.
const HANDS: [(f32, f32); STRENGTHS as usize] =
    [(2.3, 11_f32.to_radians()), (1.3, 4.5_f32.to_radians()), (0.55, 1.2_f32.to_radians())];
/// Between letting go of a direction and firing.
const SETTLING_TICKS: u32 = TICKS_PER_SECOND / 8;

enum ComputerTask {
    Looking { search: ShotSearch<Vec2>, ticks_left: u32 },
    Turning { way: Action, to: f32 },
    Settling(u32),
}

pub struct Computer {
    player: u8,
    strength: u8,
    hand: Rng,
    doing: Option<ComputerTask>,
    /// The game and turn that its task is for.
    turn: Option<(u8, u32)>,
}

impl Bot<Versus> for Computer {
    /// Alone against itself, the stronger sits first.
    fn new(seed: u64, player: u8) -> Self {
        Self::of_strength(seed, player, STRENGTHS - player.min(1))
    }

    fn of_strength(seed: u64, player: u8, strength: u8) -> Self {
        Self {
            player,
            strength: strength.clamp(1, STRENGTHS),
            hand: Rng::new(seed, "bot", player),
            doing: None,
            turn: None,
        }
    }

    fn act(&mut self, versus: &Versus, inputs: &mut Vec<Input>) {
        let (player, field) = (self.player, &versus.fields[usize::from(self.player)]);
        let (seconds, unsteadiness) = HANDS[usize::from(self.strength - 1)];
        if versus.computer(player) != Some(self.strength) {
            inputs.push(Control::command(COMPUTER, self.strength.into()).by(player));
        }
        let mut send = |action, down| inputs.push(Control::Action { action, down }.by(player));
        // The fuse may have fired for it, or it may have taken over with a key down.
        if self.turn.replace((versus.game, field.turns)) != Some((versus.game, field.turns)) {
            [Action::Left, Action::Right]
                .into_iter()
                .filter(|_| field.cannon.is_held())
                .for_each(|way| send(way, false));
            let ticks_left = (seconds * self.hand.between(0.7, 1.3) * TICKS_PER_SECOND as f32) as u32;
            self.doing = Some(ComputerTask::Looking { search: ShotSearch::FRESH, ticks_left });
        }
        match &mut self.doing {
            None => {}
            Some(ComputerTask::Looking { .. }) if !versus.is_on() || field.flying().is_some() => {}
            Some(ComputerTask::Looking { search, ticks_left }) => {
                *ticks_left = ticks_left.saturating_sub(1);
                if let Some((_, best)) = search.think(field).filter(|_| *ticks_left == 0) {
                    let to = (best + (self.hand.unit() - self.hand.unit()) * unsteadiness).clamp(-MAX_ANGLE, MAX_ANGLE);
                    let way = if to < field.cannon.angle { Action::Left } else { Action::Right };
                    send(way, true);
                    self.doing = Some(ComputerTask::Turning { way, to });
                }
            }
            &mut Some(ComputerTask::Turning { way, to }) => {
                let still_to_go = if way == Action::Left { field.cannon.angle - to } else { to - field.cannon.angle };
                if still_to_go < 0.4_f32.to_radians() {
                    send(way, false);
                    self.doing = Some(ComputerTask::Settling(SETTLING_TICKS));
                }
            }
            Some(ComputerTask::Settling(ticks @ 1..)) => *ticks -= 1,
            Some(ComputerTask::Settling(_)) => {
                [true, false].into_iter().for_each(|down| send(Action::Fire, down));
                self.doing = None;
            }
        }
    }
}

/// Of matches on seeds 1 to `rounds`, how many the computer at `strength` wins against the strength below.
pub(super) fn wins_over_the_weaker(level: &dyn AnyLevel, strength: u8, rounds: u64) -> usize {
    let design = design_of::<Dingle>(level);
    let wins = |&seed: &u64| {
        // They change sides from match to match.
        let seat = (seed % 2) as u8;
        let mut computers =
            [0, 1].map(|player| Computer::of_strength(seed, player, strength - u8::from(player != seat)));
        let (mut inputs, mut events) = (Vec::new(), Vec::new());
        let mut versus = Versus::start(design, seed, &mut events);
        while versus.status(seat).state == State::Playing {
            computers.iter_mut().for_each(|computer| computer.act(&versus, &mut inputs));
            versus.tick(&inputs, &mut events);
            inputs.clear();
            events.clear();
        }
        versus.status(seat).state == State::Won
    };
    (1..=rounds).filter(wins).count()
}

pub fn odds(level: &dyn AnyLevel, rounds: u64) -> impl Iterator<Item = String> {
    (2..=STRENGTHS).map(move |strength| {
        let wins = wins_over_the_weaker(level, strength, rounds);
        format!("strength {strength} beat strength {} in {wins} of {rounds} matches", strength - 1)
    })
}
