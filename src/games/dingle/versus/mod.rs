//! Versus: two fields side by side, where what one player pops is sent to the other. The best of three games wins.

mod bot;
mod ending;
mod hud;
mod layout;
mod lobby;
pub mod odds;
mod players;
mod record;
mod rules;
#[cfg(test)]
mod tests;
mod view;

pub use ending::MatchEnding;
pub use lobby::Lobby;
pub use record::MatchHooks;
pub use rules::{Versus, VersusEvent};

impl crate::game_api::Game for Versus {
    type View = view::VersusView;

    fn note_feats(&self, events: &[VersusEvent], feats: &mut crate::game_api::Feats) {
        super::honours::note_match(self, events, feats);
    }
}
