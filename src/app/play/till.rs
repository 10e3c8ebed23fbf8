//! Pays a person's round its tickets, a stage at a time.

use crate::engine::content::built_in;
use crate::engine::profile::Profile;
use crate::game_api::library::LevelOrigin;
use crate::game_api::prizes::{Effort, TicketPay};
use crate::game_api::{Driver, Launch, NextLevel, Services, Session};
use crate::sim::round::RoundState;

pub struct Till {
    /// The tick up to which the round has been paid. A resumed run was paid for its earlier stages as it passed them.
    paid_to: u32,
    /// All that this sitting has paid, or none where nobody earns anything.
    pub paid: Option<TicketPay>,
}

impl Till {
    pub fn new(launch: &Launch, session: &dyn Session) -> Self {
        let earns = launch.driver == Driver::Person && launch.head_start.is_none() && !launch.is_try_out;
        Self {
            paid_to: if session.status().stages_passed > 0 { session.ticks() } else { 0 },
            paid: earns.then(TicketPay::default),
        }
    }

    /// Gives the change that pays for a passed stage or a finished round. It must be made before the result is stored,
    /// and in the same write.
    pub fn collect(
        &mut self,
        launch: &Launch,
        session: &dyn Session,
        cx: &Services,
    ) -> Option<impl Fn(&mut Profile) + Send + use<>> {
        let (paid, status) = (self.paid?, session.status());
        // These are never saved, so a daily round is paid for all its stages at its end.
        let is_stage = status.state == RoundState::Playing;
        if is_stage && (launch.daily.is_some() || session.is_finished()) {
            return None;
        }
        let span = std::mem::replace(&mut self.paid_to, session.ticks())..session.ticks();
        let effort = Effort::measure(&session.replay().inputs, session.people(), span);
        let (is_arcades_own, is_won) = (is_arcades_own(launch, cx), status.state == RoundState::Won);
        // Between two people, either's win is a win.
        let has_winner = (0..session.people()).any(|player| session.status_of(player).state == RoundState::Won);
        let (game, level) = (launch.game.name(), launch.level.clone());
        // A star is new only once if its score is kept.
        let key = launch.ranked_as.clone().filter(|_| status.may_rank && !is_stage).map(|(_, key)| key);
        // The stars are compared when the change is made, since another copy of the program may have won them.
        let pay = move |profile: &Profile| {
            let new_stars = key.as_ref().map_or(0, |key| {
                let before = profile.best(game, key).map_or(0, |best| level.stars_for(best, true));
                level.stars_for(status.score, is_won).saturating_sub(before)
            });
            match is_arcades_own {
                true => TicketPay::in_full(effort, is_stage || has_winner, new_stars as u32),
                false => TicketPay::for_time_alone(effort),
            }
        };
        let now = pay(&cx.profile);
        self.paid = Some(paid.plus(now));
        let is_worth_a_write = now.total() > 0 || launch.ranked_as.is_some();
        is_worth_a_write.then_some(move |profile: &mut Profile| profile.earn_tickets(pay(profile).total()))
    }
}

/// Whether the level was shipped or generated, and not made or changed by a player or a mod.
fn is_arcades_own(launch: &Launch, cx: &Services) -> bool {
    match &launch.origin {
        Some(LevelOrigin::File(_)) => false,
        Some(LevelOrigin::Stack(name)) => built_in::FILES.contains_key(name) && !cx.content.is_replaced(&[name]),
        // A replay that is raced may hold any level.
        None => {
            launch.ranked_as.is_some() || matches!(launch.sequel, NextLevel::Generated | NextLevel::GeneratedMission(_))
        }
    }
}
