//! A game's rules laid out for a test: a level from a few lines, played by script steps.

use super::{InputSource, RoundState, Rules, script};
use crate::sim::level::{Design, Level};

#[derive(Clone, Debug)]
pub struct RulesHarness<R: Rules> {
    pub rules: R,
    pub events: Vec<R::Event>,
}

impl<R: Rules> RulesHarness<R> {
    /// Starts a round on a level whose file has `keys` after its name.
    pub fn new(keys: &str, seed: u64) -> Self {
        let text = format!("format = 1\ngame = '{}'\nname = 'Test'\n{keys}", R::Design::GAME);
        let mut events = Vec::new();
        Self { rules: R::start(&Level::read(&text, &mut Vec::new()).unwrap().design, seed, &mut events), events }
    }

    /// Plays script steps, parted by semicolons.
    pub fn play(mut self, steps: &str) -> Self {
        let mut input_source = InputSource::Tape(script::read(&steps.replace(';', "\n"), R::COMMANDS).unwrap());
        for tick in 0.. {
            if input_source.has_run_out(tick) || self.state() != RoundState::Playing {
                break;
            }
            let mut inputs = Vec::new();
            input_source.steer(tick, &self.rules, &mut inputs);
            self.rules.tick(&inputs, &mut self.events);
        }
        self
    }

    /// Ticks with no input until `is_done`, or the round is.
    pub fn until(mut self, is_done: impl Fn(&R) -> bool) -> Self {
        while !is_done(&self.rules) && self.state() == RoundState::Playing {
            self.rules.tick(&[], &mut self.events);
        }
        self
    }

    pub fn score(&self) -> i64 {
        self.rules.status(0).score
    }

    pub fn state(&self) -> RoundState {
        self.rules.status(0).state
    }

    pub fn detail(&self, key: &str) -> serde_json::Value {
        self.rules.detail()[key].clone()
    }
}
