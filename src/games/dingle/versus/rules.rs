//! The match: its games, the breaks between them, and the balls that cross from field to field.

use std::sync::Arc;

use glam::{Vec2, vec2};
use serde_json::json;

use super::bot::VersusBot;
use crate::games::dingle::level::DingleDesign;
use crate::games::dingle::rules::{self, COMPUTER, Dingle, Field, HEIGHT};
use crate::sim::round::{
    ChecksumHasher, Control, Input, QUIT, RoundState, RoundStatus, Rules, STRENGTHS, TICKS_PER_SECOND,
};

/// Between the two fields.
pub const GAP: f32 = 2.6;
pub const WINS_NEEDED: u8 = 2;
/// Two idle players draw every game, and their match must end too.
const MAX_GAMES: u8 = 5;
pub const BREAK_TICKS: u32 = 3 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum VersusEvent {
    Of(u8, rules::DingleEvent),
    GameEnded,
    GameBegan,
}

#[derive(Clone, Debug)]
pub struct Versus {
    pub fields: [Field; 2],
    pub wins: [u8; 2],
    /// From 1.
    pub game: u8,
    /// Of the game that has just ended. None for a draw.
    pub winner: Option<u8>,
    /// Until the next game. It is 0 while one is on.
    pub break_ticks: u32,
    /// The first player's.
    state: RoundState,
    /// From earlier games.
    banked: [i64; 2],
    bot_strengths: [Option<u8>; 2],
    design: Arc<DingleDesign>,
    seed: u64,
    /// A field's events, on their way out.
    scratch: Vec<rules::DingleEvent>,
}

/// Both get the same seed, and so the same sequence of balls.
fn fields(design: &DingleDesign, seed: u64, game: u8) -> [Field; 2] {
    let design = design.for_game(game);
    [0, 1].map(|player| Field::new(&design, seed.wrapping_add(u64::from(game) << 48), player, &mut Vec::new()))
}

impl Versus {
    /// Of a player's field, in the whole arena.
    pub fn origin(&self, player: u8) -> Vec2 {
        vec2(f32::from(player) * (self.fields[0].size().x + GAP), 0.0)
    }

    pub fn is_on(&self) -> bool {
        self.break_ticks == 0 && self.state == RoundState::Playing
    }

    fn play(&mut self, inputs: &[Input], events: &mut Vec<VersusEvent>) {
        let mut sent = [0; 2];
        for player in 0..2 {
            let (controls, index) = (controls_of(player, self.origin(player), inputs), usize::from(player));
            self.fields[index].tick(controls.map(|control| (0, control)), &mut self.scratch);
            for event in self.scratch.drain(..) {
                sent[index] += if let rules::DingleEvent::Sent(count) = event { count } else { 0 };
                events.push(VersusEvent::Of(player, event));
            }
        }
        // Only once both have moved, so that neither side has the better of a tick.
        for (field, count) in self.fields.iter_mut().rev().zip(sent) {
            field.incoming.iter_mut().for_each(|incoming| incoming.waiting += count);
        }
        if self.fields.iter().any(|field| field.state != RoundState::Playing) {
            self.end_game(events);
        }
    }

    fn end_game(&mut self, events: &mut Vec<VersusEvent>) {
        let [first, second] = self
            .fields
            .each_ref()
            .map(|field| i8::from(field.state == RoundState::Won) - i8::from(field.state == RoundState::Lost));
        self.winner = (first != second).then_some(u8::from(second > first));
        self.winner.into_iter().for_each(|winner| self.wins[usize::from(winner)] += 1);
        // Neither shows a guide or a burning fuse any more.
        self.fields
            .iter_mut()
            .filter(|field| field.state == RoundState::Playing)
            .for_each(|field| field.state = RoundState::Over);
        events.push(VersusEvent::GameEnded);
        if self.wins.contains(&WINS_NEEDED) || self.game == MAX_GAMES {
            self.state = [RoundState::Lost, RoundState::Over, RoundState::Won]
                [(self.wins[0].cmp(&self.wins[1]) as i8 + 1) as usize];
        } else {
            self.break_ticks = BREAK_TICKS;
        }
    }

    fn rest(&mut self, inputs: &[Input], events: &mut Vec<VersusEvent>) {
        // The barrels still hear of keys, or one that is let go now would stay down in the next game.
        for player in 0..2 {
            let controls = controls_of(player, self.origin(player), inputs);
            controls.for_each(|control| _ = self.fields[usize::from(player)].barrels[0].cannon.apply_control(control));
        }
        self.break_ticks -= 1;
        if self.break_ticks > 0 {
            return;
        }
        self.game += 1;
        let old = std::mem::replace(&mut self.fields, fields(&self.design, self.seed, self.game));
        for ((field, old), banked) in self.fields.iter_mut().zip(old).zip(&mut self.banked) {
            (field.barrels[0].cannon, *banked) = (old.barrels[0].cannon.clone(), *banked + old.score);
            field.barrels[0].cannon.angle = 0.0;
            field.barrels[0].cannon.take_pull();
        }
        events.push(VersusEvent::GameBegan);
    }
}

/// With the pointer measured from that player's own field.
fn controls_of(player: u8, origin: Vec2, inputs: &[Input]) -> impl Iterator<Item = Control> + Clone {
    inputs.iter().filter(move |input| input.player == player).map(move |input| match input.control {
        Control::Pointer { finger, phase, at } => {
            Control::Pointer { finger, phase, at: (at.position() - origin).into() }
        }
        control => control,
    })
}

impl Rules for Versus {
    type Design = DingleDesign;
    type Event = VersusEvent;
    type Bot = VersusBot;

    const VERSION: u32 = Dingle::VERSION;
    const COMMANDS: &'static [&'static str] = Dingle::COMMANDS;

    fn start(design: &DingleDesign, seed: u64, _events: &mut Vec<VersusEvent>) -> Self {
        Self {
            fields: fields(design, seed, 1),
            wins: [0; 2],
            game: 1,
            winner: None,
            break_ticks: 0,
            state: RoundState::Playing,
            banked: [0; 2],
            bot_strengths: [None; 2],
            design: Arc::new(design.clone()),
            seed,
            scratch: Vec::with_capacity(512),
        }
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<VersusEvent>) {
        for input in inputs.iter().filter(|input| input.player < 2) {
            match input.control {
                control if control.is_command(QUIT) => return self.state = RoundState::Over,
                Control::Command { name, value } if &name == COMPUTER => {
                    let strength = u8::try_from(value).ok().filter(|strength| (1..=STRENGTHS).contains(strength));
                    self.bot_strengths[usize::from(input.player)] = strength;
                }
                _ => {}
            }
        }
        if self.is_on() { self.play(inputs, events) } else { self.rest(inputs, events) }
    }

    fn status(&self, player: u8) -> RoundStatus {
        let (index, state) = match (player, self.state) {
            (0, state) => (0, state),
            (_, RoundState::Won) => (1, RoundState::Lost),
            (_, RoundState::Lost) => (1, RoundState::Won),
            (_, state) => (1, state),
        };
        RoundStatus { may_rank: false, ..RoundStatus::new(state, self.banked[index] + self.fields[index].score) }
    }

    fn field(&self) -> Vec2 {
        vec2(2.0 * self.fields[0].size().x + GAP, HEIGHT)
    }

    fn hash(&self, hasher: &mut ChecksumHasher) {
        hasher.whole(self.state as u8).whole(self.game).whole(self.break_ticks);
        for ((field, wins), banked) in self.fields.iter().zip(self.wins).zip(self.banked) {
            field.hash(hasher.whole(wins).whole(banked));
        }
    }

    fn detail(&self) -> serde_json::Value {
        let field = |player: u8| {
            let field = &self.fields[usize::from(player)];
            let mut detail = field.detail();
            detail["score"] = self.status(player).score.into();
            detail["incoming"] = field.incoming.as_ref().map(|incoming| incoming.waiting).into();
            detail["shots_to_row"] = field.shots_to_row().into();
            detail["computer"] = self.bot_strength(player).into();
            detail
        };
        let phase = if self.break_ticks > 0 { "break" } else { "playing" };
        json!({ "game": self.game, "wins": self.wins, "phase": phase, "fields": [field(0), field(1)] })
    }

    fn bot_strength(&self, player: u8) -> Option<u8> {
        *self.bot_strengths.get(usize::from(player))?
    }
}
