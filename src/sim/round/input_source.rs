//! Where a player's inputs come from.

use glam::Vec2;

use super::{Control, Input, Phase, Rules, TimedInput};

/// Of moves that follow one another in one tick, the last is kept in each square of a grid this fine across the field.
const MOVE_SQUARES: f32 = 64.0;

pub const STRENGTHS: u8 = 8;

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotSkill {
    /// It takes the first move that does something, and is often off.
    Careless,
    /// It has a person's pace and errors.
    Ordinary,
    Expert,
}

impl BotSkill {
    pub const ALL: [Self; 3] = [Self::Careless, Self::Ordinary, Self::Expert];

    pub fn name(self) -> &'static str {
        ["careless", "ordinary", "expert"][self as usize]
    }
}

/// Plays a game through the same inputs as a person, with a fixed amount of work a tick.
pub trait Bot<R>: Send + Sized {
    /// Without a skill it is the usual bot, which is better than an ordinary one and worse than an expert.
    fn new(seed: u64, player: u8, skill: Option<BotSkill>) -> Self;
    fn act(&mut self, rules: &R, inputs: &mut Vec<Input>);

    /// The rival with this number, from 1 to [`STRENGTHS`], for a game in which it is someone's opponent.
    fn of_strength(seed: u64, player: u8, _strength: u8) -> Self {
        Self::new(seed, player, None)
    }
}

/// Inputs fixed in advance: a script, or a replay's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct InputTape {
    /// The inputs, in order of time.
    pub inputs: Vec<TimedInput>,
    pub ticks: u32,
}

pub enum InputSource<R: Rules> {
    /// What a person has sent since the last tick.
    Person(Vec<Input>),
    Tape(InputTape),
    Bot(R::Bot),
}

impl<R: Rules> InputSource<R> {
    pub fn person() -> Self {
        Self::Person(Vec::with_capacity(64))
    }

    /// Keeps a person's input for the next tick, however many frames away that is. Other pilots ignore it.
    pub fn send(&mut self, input: Input, field: Vec2) {
        let Self::Person(waiting) = self else { return };
        // A fast mouse reports many times a tick, which would only swell the replay. But a slide's corners must stay.
        let square = |input: &Input| match input.control {
            Control::Pointer { finger, phase: Phase::Move, at } => {
                Some((input.player, finger, (at.position() / field.max_element() * MOVE_SQUARES).floor()))
            }
            _ => None,
        };
        if square(&input).is_some() && waiting.last().and_then(square) == square(&input) {
            waiting.pop();
        }
        waiting.push(input);
    }

    /// Adds the inputs of tick `tick`.
    pub fn steer(&mut self, tick: u32, rules: &R, inputs: &mut Vec<Input>) {
        match self {
            Self::Person(waiting) => inputs.append(waiting),
            Self::Bot(bot) => bot.act(rules, inputs),
            Self::Tape(tape) => {
                let rest = &tape.inputs[tape.inputs.partition_point(|timed| timed.tick < tick)..];
                inputs.extend(rest.iter().take_while(|timed| timed.tick == tick).map(|timed| timed.input));
            }
        }
    }

    pub fn has_run_out(&self, tick: u32) -> bool {
        matches!(self, Self::Tape(tape) if tick >= tape.ticks)
    }
}
