//! The choices between rounds, which are made with the same inputs as the rounds are played with.

use super::{NightSession, RunPhase};
use crate::engine::audio::{SoundCues, SoundEffect};
use crate::game_api::Driver;
use crate::games::night::chooser::{choose_charm, choose_offer};
use crate::games::night::run::CHOICES;
use crate::sim::round::{Action, Axis, Control, Input, TICKS_PER_SECOND, TimedInput};

pub const CHOICE_KEYS: [Action; CHOICES] = [Action::Item1, Action::Item2, Action::Item3];
/// Fire does nothing for this long, or someone who is still hammering it would choose unseen.
const SETTLING_TICKS: u32 = TICKS_PER_SECOND / 2;
/// A bot takes this long over each step towards its choice, so that a watcher can follow.
const BOT_STEP_TICKS: u32 = TICKS_PER_SECOND;

impl NightSession {
    /// Records the inputs of a tick in which no round is played.
    pub(super) fn gather_own_inputs(&mut self) {
        let tick = self.place.ticks;
        let skill = match &self.driver {
            Driver::Person => {
                return self.inputs.extend(self.waiting.drain(..).map(|input| TimedInput { tick, input }));
            }
            Driver::Tape(tape) => {
                let rest = &tape.inputs[tape.inputs.partition_point(|timed| timed.tick < tick)..];
                return self.inputs.extend(rest.iter().take_while(|timed| timed.tick == tick));
            }
            bot => bot.skill(),
        };
        if !(tick + 1 - self.place.since).is_multiple_of(BOT_STEP_TICKS) {
            return;
        }
        let choice = match (self.place.phase, self.offers()) {
            (RunPhase::ChoosingCharm(charms), _) => choose_charm(&self.run, &charms, skill),
            (RunPhase::ChoosingRound, Some(offers)) => {
                choose_offer(&self.run, &std::array::from_fn(|index| offers[index].plan()), skill)
            }
            _ => return,
        };
        let action = if choice == self.place.focus { Action::Fire } else { Action::Right };
        self.inputs.extend(Control::press(action).map(|control| TimedInput { tick, input: control.by(0) }));
    }

    pub(super) fn obey(&mut self, Input { player, control }: Input, cues: &mut SoundCues) {
        // A choice that has been made in this very tick is the last for it.
        let is_choosing = matches!(self.place.phase, RunPhase::ChoosingRound | RunPhase::ChoosingCharm(_));
        if player > 0 || !is_choosing || self.place.since == self.place.ticks {
            return;
        }
        let has_settled = self.place.ticks - self.place.since >= SETTLING_TICKS;
        match control {
            Control::Action { down: false, .. } | Control::Pointer { .. } | Control::Command { .. } => {}
            Control::Axis { axis, value } => {
                let push = value / (Axis::FULL_TILT * 3 / 5);
                if std::mem::replace(&mut self.place.pushes[axis as usize], push) == 0 && push != 0 {
                    self.move_focus(push.signum().into(), cues);
                }
            }
            Control::Action { action, .. } if action == Action::Swap || self.place.is_reviewing => {
                self.place.is_reviewing = !self.place.is_reviewing && !self.run.held.is_empty();
                self.note(cues, "ui/page");
            }
            Control::Action { action: Action::Left | Action::Up, .. } => self.move_focus(-1, cues),
            Control::Action { action: Action::Right | Action::Down, .. } => self.move_focus(1, cues),
            Control::Action { action: Action::Fire | Action::Confirm, .. } if has_settled => {
                self.choose(self.place.focus, cues)
            }
            Control::Action { action, .. } => {
                CHOICE_KEYS
                    .iter()
                    .position(|&key| key == action)
                    .into_iter()
                    .for_each(|choice| self.choose(choice, cues));
            }
        }
    }

    fn note(&mut self, cues: &mut SoundCues, sound: &'static str) {
        self.events_seen += 1;
        cues.play(SoundEffect::new(sound));
    }

    fn move_focus(&mut self, by: isize, cues: &mut SoundCues) {
        self.place.focus = self.place.focus.saturating_add_signed(by).min(CHOICES - 1);
        self.note(cues, "ui/move");
    }

    fn choose(&mut self, choice: usize, cues: &mut SoundCues) {
        match (self.place.phase, &self.place.chosen, self.offers()) {
            (RunPhase::ChoosingCharm(charms), Some(offer), _) => {
                self.run.take(charms[choice], offer.prize);
                self.note(cues, "ui/lamp");
                self.enter(RunPhase::ChoosingRound);
            }
            (_, _, Some(offers)) => {
                self.begin_round(offers[choice].clone());
                self.note(cues, "ui/goal");
            }
            _ => {}
        }
    }
}
