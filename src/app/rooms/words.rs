//! What is said of rooms in the player's language.

use crate::games::matches::PlayerName;
use crate::room::messages::Refusal;
use crate::room::{RoomEnd, RoomMode};
use crate::sim::round::BotSkill;
use crate::ui::{Catalogue, Text, msg};

pub fn describe_end(end: &RoomEnd) -> Text<'_> {
    match end {
        RoomEnd::Left => msg!("rooms-end-left"),
        RoomEnd::Closed => msg!("rooms-end-closed"),
        RoomEnd::HostLost => msg!("rooms-end-host-lost"),
        RoomEnd::NoAnswer => msg!("rooms-end-no-answer"),
        RoomEnd::Refused(Refusal::Full) => msg!("rooms-end-full"),
        RoomEnd::Refused(Refusal::NotLetIn) => msg!("rooms-end-not-let-in"),
        RoomEnd::Refused(Refusal::Removed) => msg!("rooms-end-removed"),
        RoomEnd::Refused(Refusal::TooLate) => msg!("rooms-end-too-late"),
        RoomEnd::Refused(Refusal::BrokeProtocol) => msg!("rooms-end-dropped"),
        RoomEnd::HostMustUpdate => msg!("rooms-end-host-must-update"),
        RoomEnd::GuestMustUpdate => msg!("rooms-end-guest-must-update"),
        RoomEnd::HostBrokeProtocol => msg!("rooms-end-host-broke-protocol"),
        RoomEnd::Failed(cause) => msg!("rooms-end-failed", cause = cause),
    }
}

pub fn mode_name(mode: RoomMode) -> Text<'static> {
    match mode {
        RoomMode::Race => msg!("rooms-race"),
        RoomMode::Battle => msg!("rooms-battle"),
        RoomMode::Cup => msg!("rooms-cup"),
    }
}

pub fn mode_rule(mode: RoomMode) -> Text<'static> {
    match mode {
        RoomMode::Race => msg!("rooms-race-rule"),
        RoomMode::Battle => msg!("rooms-battle-rule"),
        RoomMode::Cup => msg!("rooms-cup-rule"),
    }
}

pub fn bots_name(skill: BotSkill) -> Text<'static> {
    match skill {
        BotSkill::Careless => msg!("rooms-bots-careless"),
        BotSkill::Ordinary => msg!("rooms-bots-ordinary"),
        BotSkill::Expert => msg!("rooms-bots-expert"),
    }
}

/// The hub numbers the second and later ones.
pub fn bot_name(catalogue: &Catalogue) -> PlayerName {
    catalogue.string(msg!("rooms-bot")).into()
}
