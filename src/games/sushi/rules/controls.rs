//! What each of the player's controls does, in each phase.

use super::hand::{Hand, HandGesture, HandTarget};
use super::{Prop, RESURRECTION_STEPS, Sushi, SushiEvent, SushiPhase};
use crate::sim::round::{Action, Control, KEEP_OFFERS, QUIT, RoundState};

impl Sushi {
    pub(super) fn apply_control(&mut self, control: Control, events: &mut Vec<SushiEvent>) {
        // A mission is played with what its level gives, and nothing can be brought to it.
        if self.progress.is_none() {
            self.loadout.apply_control(control);
        }
        match control {
            Control::Command { name, value } if &name == KEEP_OFFERS => self.keeps_offers = value != 0,
            _ if control.is_command(QUIT) => {
                (self.score, self.coins) = self.banked;
                self.has_quit = true;
                self.enter(SushiPhase::Ended(RoundState::Over), 0);
            }
            Control::Action { action: Action::Confirm, down: true } if self.phase == SushiPhase::Offer => {
                if self.loadout.resurrections.draw() {
                    self.steps_left = RESURRECTION_STEPS;
                    self.enter(SushiPhase::Playing, 0);
                }
                events.push(if self.steps_left > 0 { SushiEvent::Revived } else { SushiEvent::Refused });
            }
            Control::Action { action: Action::Back, down: true } if self.phase == SushiPhase::Offer => {
                self.enter(SushiPhase::Ended(RoundState::Lost), 0);
            }
            Control::Action { action: Action::Item5, down: true } if self.takes_moves() => self.use_pet(events),
            _ => match Prop::ALL.into_iter().find(|prop| control == Control::Action { action: prop.key(), down: true })
            {
                Some(prop) if self.takes_moves() => self.use_prop(prop, events),
                _ => self.handle(events, |hand, surface| hand.apply_control(control, surface)),
            },
        }
    }

    /// The hand always follows, so that it is never stuck, but what it does counts only while moves are taken.
    pub(super) fn handle(
        &mut self,
        events: &mut Vec<SushiEvent>,
        act: impl FnOnce(&mut Hand, &mut HandTarget) -> Option<HandGesture>,
    ) {
        let before = events.len();
        let gesture =
            act(&mut self.hand, &mut HandTarget { board: &self.board, has_knife: self.slice_ticks > 0, events });
        if !self.takes_moves() {
            events.truncate(before);
            self.hand.let_go();
        } else if let Some(gesture) = gesture {
            self.perform(gesture, events);
        }
    }
}
