//! What runs leave in the profile, and the run's part in a person's round.

use serde::{Deserialize, Serialize};

use super::GAME_DEF;
use super::session::NightSession;
use crate::engine::profile::{Profile, ProfileSection};
use crate::game_api::{Exit, Launch, ProfileUpdate, Question, RoundChoice, RoundHooks, Services, Session};
use crate::sim::round::RoundState;
use crate::ui::{Text, Tone, msg};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct NightRecord {
    /// In all runs. These open charms.
    pub stops_won: u32,
    /// The hardest night that has been won, or 0.
    pub best_night: usize,
}

impl NightRecord {
    pub fn of(profile: &Profile) -> Self {
        profile.own(GAME_DEF.name())
    }
}

impl ProfileSection for NightRecord {
    fn merge(&mut self, base: Self, theirs: Self) {
        self.stops_won = self.stops_won.saturating_add(theirs.stops_won.saturating_sub(base.stops_won));
        self.best_night = self.best_night.max(theirs.best_night);
    }
}

pub struct NightHooks {
    /// A run that has been taken over from a replay, or races one, earns nothing.
    counts: bool,
    /// The stops and the tickets that the profile has been given so far.
    paid: (usize, u32),
}

impl NightHooks {
    pub fn new(launch: &Launch, session: &dyn Session) -> Self {
        let run = &NightSession::of(session).run;
        Self { counts: launch.ranked_as.is_some(), paid: (run.stop, run.tickets) }
    }
}

impl RoundHooks for NightHooks {
    fn update(&mut self, session: &dyn Session, cx: &mut Services) {
        let run = &NightSession::of(session).run;
        let (stops, tickets) = std::mem::replace(&mut self.paid, (run.stop, run.tickets));
        if !self.counts || stops == run.stop {
            return;
        }
        let (stops, tickets, before) =
            ((run.stop - stops) as u32, run.tickets - tickets, NightRecord::of(&cx.profile).stops_won);
        cx.change_profile(move |profile| {
            profile.earn_tickets(tickets);
            profile.change_own(GAME_DEF.name(), |record: &mut NightRecord| {
                record.stops_won = record.stops_won.saturating_add(stops)
            });
        });
        let charms = super::catalogue::BUILT_IN.iter();
        for charm in
            charms.filter(|charm| (before.saturating_add(1)..=before.saturating_add(stops)).contains(&charm.opens_at))
        {
            cx.announce(msg!("night-charm-opened", name = Text::Authored(charm.name)));
        }
    }

    fn save(&mut self, session: &dyn Session, _cx: &mut Services) -> ProfileUpdate {
        let run = &NightSession::of(session).run;
        let night = if self.counts && run.state() == RoundState::Won { run.terms.night } else { 0 };
        let open_next = move |record: &mut NightRecord| record.best_night = record.best_night.max(night);
        ProfileUpdate {
            change: Box::new(move |profile| profile.change_own(GAME_DEF.name(), open_next)),
            rewards: Vec::new(),
        }
    }

    fn exit_question(
        &self,
        exit: Exit,
        _loss: Option<String>,
        session: &dyn Session,
        cx: &Services,
    ) -> Option<Question<RoundChoice>> {
        if session.is_finished() {
            return None;
        }
        Some(match exit {
            Exit::Leave if !self.counts => Question::new(
                msg!("night-leave-title"),
                cx.catalogue.string(msg!("night-unsaved")),
            )
            .answer("give-up", RoundChoice::GiveUp, msg!("night-give-up"), Tone::Danger),
            Exit::Restart => exit.question(cx.catalogue.string(msg!("night-restart-question"))),
            Exit::Leave => Question::new(msg!("night-leave-title"), cx.catalogue.string(msg!("night-leave-question")))
                .answer("give-up", RoundChoice::GiveUp, msg!("night-give-up"), Tone::Danger)
                .answer("suspend", RoundChoice::Suspend, msg!("night-save-and-leave"), Tone::Primary),
        })
    }
}
