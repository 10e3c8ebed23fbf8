//! What the player reads for each action that can be bound, and for each group of them.

use crate::engine::controls::{ActionGroup, BindableAction, Key, WindowTool};
use crate::sim::round::Action;
use crate::ui::{Text, msg};

pub fn group_label(group: ActionGroup) -> Text<'static> {
    match group {
        ActionGroup::Basics => msg!("settings-group-basics"),
        ActionGroup::Items => msg!("settings-group-items"),
        ActionGroup::Others => msg!("settings-group-others"),
        ActionGroup::TwoPlayers => msg!("settings-group-two-players"),
    }
}

pub fn action_label(action: &BindableAction) -> Text<'static> {
    let item = |number: u8| msg!("settings-action-item", number = number);
    match action.key {
        Key::Action(Action::Left) => msg!("settings-action-left"),
        Key::Action(Action::Right) => msg!("settings-action-right"),
        Key::Action(Action::Up) => msg!("settings-action-up"),
        Key::Action(Action::Down) => msg!("settings-action-down"),
        Key::Action(Action::Fire) => msg!("settings-action-fire"),
        Key::Action(Action::Confirm) => msg!("settings-action-confirm"),
        Key::Action(Action::Back) => msg!("settings-action-back"),
        Key::Action(Action::Swap) => msg!("settings-action-swap"),
        Key::Action(Action::Item1) => item(1),
        Key::Action(Action::Item2) => item(2),
        Key::Action(Action::Item3) => item(3),
        Key::Action(Action::Item4) => item(4),
        Key::Action(Action::Item5) => item(5),
        Key::Pause => msg!("pause"),
        Key::Restart => msg!("restart"),
        Key::Fullscreen => msg!("settings-fullscreen"),
        Key::Tool(WindowTool::Screenshot) => msg!("settings-action-screenshot"),
        Key::Tool(WindowTool::Overlay) => msg!("settings-action-overlay"),
        Key::Tool(WindowTool::Capture) => msg!("settings-action-capture"),
        Key::ToggleMods => msg!("settings-action-mods"),
        Key::DismissNotices => msg!("settings-action-dismiss"),
        Key::Seat(seat, Action::Left) => msg!("settings-action-player-left", player = seat + 1),
        Key::Seat(seat, Action::Right) => msg!("settings-action-player-right", player = seat + 1),
        Key::Seat(seat, Action::Swap) => msg!("settings-action-player-extra", player = seat + 1),
        Key::Seat(seat, Action::Fire) => msg!("settings-action-player-fire", player = seat + 1),
        // No other key can be bound.
        _ => Text::Verbatim(action.name),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::engine::controls::BINDABLE_ACTIONS;
    use crate::ui::{Catalogue, Language};

    #[test]
    fn every_action_that_can_be_bound_has_a_message_of_its_own() {
        let catalogue = Catalogue::new(Language::ENGLISH);
        let messages = BINDABLE_ACTIONS.iter().map(action_label).filter(|label| matches!(label, Text::Message { .. }));
        assert_eq!(BTreeSet::from_iter(messages.map(|label| catalogue.string(label))).len(), BINDABLE_ACTIONS.len());
    }
}
