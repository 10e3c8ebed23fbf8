//! The one screen that ends a round of any game. It counts the score up, takes the player's name, and offers the ways
//! on. A game's [`EndingStyle`] gives it its look.

mod shortfall;
mod tally_style;
mod ticket_strip;

use std::time::Duration;

pub use tally_style::TallyStyle;

use super::name_entry::{NameEntry, NameRequest};
use crate::engine::audio::SoundEffect;
use crate::engine::controls::{Key, KeyEdge, UserInput};
use crate::game_api::{
    Driver, EndingButtons, EndingStyle, NextLevel, Outcome, Question, Reply, RoundChoice, Screen, ScreenInfo, Services,
};
use crate::sim::round::{Action, RoundState};
use crate::ui::{Node, Text, Ui, msg};

/// A fire key does nothing here until it has been left alone for this long, or someone who is still hammering it would
/// skip the screen unseen.
const HAMMERING_SECONDS: f32 = 0.9;
const COUNT_TICKS_A_SECOND: f32 = 16.0;

pub struct EndScreen {
    outcome: Outcome,
    style: Box<dyn EndingStyle>,
    /// It is asked over this screen, so that Cancel leads back here.
    restart_question: Option<Question<RoundChoice>>,
    reply: fn(RoundChoice) -> Reply,
    last_fired_at: f32,
}

pub enum EndScreenAction {
    Choose(RoundChoice),
    AskName,
    Rename(String),
    ShowScores,
    Poke(usize),
    LateShot,
}

impl EndScreen {
    pub fn new(
        outcome: Outcome,
        style: Box<dyn EndingStyle>,
        restart_question: Option<Question<RoundChoice>>,
        reply: fn(RoundChoice) -> Reply,
    ) -> Self {
        Self { outcome, style, restart_question, reply, last_fired_at: 0.0 }
    }

    fn is_late_shot(&self, input: &UserInput) -> bool {
        // With two at the keyboard, the second fires with Confirm's key.
        let fires =
            |action| action == Action::Fire || (action == Action::Confirm && self.outcome.launch.level.players() > 1);
        let is_hammering = self.outcome.seconds - self.last_fired_at < HAMMERING_SECONDS;
        matches!(*input, UserInput::Key(Key::Action(action), KeyEdge::Down) if fires(action) && is_hammering)
    }

    fn can_restart_stage(&self) -> bool {
        let Outcome { launch, status, .. } = &self.outcome;
        let is_ranked_play = launch.driver == Driver::Person && launch.ranked_as.is_some();
        self.style.options().offers_stage_restart && status.state == RoundState::Lost && is_ranked_play
    }

    /// The way on that the player most likely wants, after the name of its button.
    fn likeliest_choice(&self) -> (&'static str, RoundChoice) {
        let (state, has_next) = (self.outcome.status.state, !matches!(self.outcome.launch.sequel, NextLevel::None));
        match state {
            _ if self.can_restart_stage() => ("retry-stage", RoundChoice::RestartStage),
            _ if has_next && (state == RoundState::Won || self.outcome.stars() > 0) => ("next", RoundChoice::Next),
            // A run that is won has nothing more to give, and another may have a price.
            RoundState::Won if self.style.options().offers_stage_restart => ("leave", RoundChoice::Leave),
            _ => ("retry", RoundChoice::Restart),
        }
    }

    fn buttons<'a>(&'a self, ui: Ui<'a, EndScreenAction>, cx: &'a Services) -> EndingButtons<'a> {
        let (Outcome { launch, report, ranked, .. }, options) = (&self.outcome, self.style.options());
        let (is_ranked, has_next) = (launch.ranked_as.is_some(), !matches!(launch.sequel, NextLevel::None));
        let (can_restart_stage, (_, likeliest)) = (self.can_restart_stage(), self.likeliest_choice());
        let invitation = options.name_invitation.filter(|_| ranked.is_some() && !cx.profile.has_name());
        let choice = |id, choice, label, icon| {
            ui.button(id, EndScreenAction::Choose(choice), label)
                .icon(icon)
                .primary_if(choice == likeliest && invitation.is_none())
        };
        let name = invitation.unwrap_or(msg!("ending-name", name = Text::player(&cx.profile.player)));
        let name = ui.button(options.name_button, EndScreenAction::AskName, name).icon("icons/design");
        let name = name.primary_if(invitation.is_some());
        let scores = ui.button("scores", EndScreenAction::ShowScores, msg!("top-ten")).icon("icons/trophy");
        let again = if matches!(launch.driver, Driver::Tape(_)) { msg!("ending-watch-again") } else { report.again };
        let ranking = ui
            .row()
            .child(name.height(48.0).min_width(80.0).grow().shown(ranked.is_some()))
            .child(scores.height(48.0).grow())
            .shown(is_ranked);
        let tickets = self.outcome.tickets.map(|pay| ticket_strip::view(&ui, pay, &self.outcome, cx));
        EndingButtons {
            ranking: ui.column().shown(is_ranked || tickets.is_some()).children(tickets).child(ranking),
            restart_stage: choice("retry-stage", RoundChoice::RestartStage, msg!("ending-restart-stage"), "icons/undo")
                .shown(can_restart_stage),
            restart: choice("retry", RoundChoice::Restart, again, "icons/retry").shortcut(Key::Restart),
            next: choice("next", RoundChoice::Next, options.next_label, "icons/next").shown(has_next),
            leave: choice("leave", RoundChoice::Leave, msg!("leave"), "icons/home"),
            home: choice("arcade", RoundChoice::Home, msg!("arcade"), "icons/home"),
        }
    }

    /// Puts a name on this score, and on those to come.
    fn rename(&self, name: String, cx: &mut Services) {
        let (Some((_, replay)), Some((_, key))) = (self.outcome.ranked.clone(), self.outcome.launch.ranked_as.clone())
        else {
            return;
        };
        let game = self.outcome.launch.game.name();
        cx.change_profile(move |profile| {
            (profile.player, profile.has_chosen_name) = (name.trim().to_owned(), true);
            for score in profile.level_mut(game, &key).scores.iter_mut().filter(|score| score.replay == replay) {
                score.name = name.trim().to_owned();
            }
        });
    }
}

impl Screen for EndScreen {
    type Action = EndScreenAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::dialog(self.style.options().screen_name)
    }

    fn view<'a>(&'a self, ui: Ui<'a, EndScreenAction>, cx: &'a Services) -> Node<'a> {
        ui.on_input(|input| self.is_late_shot(input).then_some(EndScreenAction::LateShot));
        ui.on_back(EndScreenAction::Choose(RoundChoice::Leave));
        self.style.view(ui.map(EndScreenAction::Poke), &self.outcome, self.buttons(ui, cx))
    }

    fn act(&mut self, action: EndScreenAction, cx: &mut Services) {
        match action {
            EndScreenAction::Choose(choice) => match self.restart_question.clone() {
                Some(question) if choice == RoundChoice::Restart => {
                    Self::ask(question.map(EndScreenAction::Choose), cx)
                }
                _ => cx.close_with((self.reply)(choice)),
            },
            EndScreenAction::AskName => {
                let reply = |name| Self::reply(EndScreenAction::Rename(name));
                let request = NameRequest::for_player(cx.catalogue.string(Text::player(&cx.profile.player)), reply);
                let request = NameRequest { screen_name: self.style.options().name_screen_name, ..request };
                cx.open(NameEntry::new(request).with_backdrop(self.style.name_backdrop()));
            }
            EndScreenAction::Rename(name) => {
                self.rename(name, cx);
                cx.focus(self.likeliest_choice().0);
            }
            EndScreenAction::ShowScores => {
                let highlighted = self.outcome.ranked.clone().map(|(_, replay)| replay);
                self.outcome.launch.scores(highlighted).into_iter().for_each(|route| cx.go(route));
            }
            EndScreenAction::Poke(toy) => self.style.poke(toy, &self.outcome, cx),
            EndScreenAction::LateShot => self.last_fired_at = self.outcome.seconds,
        }
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        let span = self.outcome.seconds..self.outcome.seconds + elapsed.as_secs_f32();
        self.outcome.seconds = span.end;
        let is_counting = span.end < Outcome::COUNT_SECONDS && self.outcome.status.score != 0;
        if is_counting && (span.start * COUNT_TICKS_A_SECOND) as u32 != (span.end * COUNT_TICKS_A_SECOND) as u32 {
            cx.cues.play(SoundEffect::new("ui/count").pitch(1.0 + 0.4 * span.end));
        }
        if self.outcome.is_record() && span.contains(&self.style.options().record_seconds) {
            cx.sound("ui/record");
        }
        self.style.update(span, &self.outcome, cx);
    }
}
