//! The dialog in which a player agrees to play over the internet, takes that back, or names a relay of their own.

use crate::app::name_entry::{NameEntry, NameRequest};
use crate::engine::net::is_relay_address;
use crate::game_api::{Screen, ScreenInfo, Services};
use crate::ui::{Align, Node, Text, Ui, msg};

const LONGEST_ADDRESS: usize = 120;

pub struct InternetDialog;

pub enum InternetAction {
    Decide { agrees: bool },
    AskForRelay,
    SetRelay(String),
    Close,
}

impl Screen for InternetDialog {
    type Action = InternetAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::dialog("internet")
    }

    fn view<'a>(&'a self, ui: Ui<'a, InternetAction>, cx: &'a Services) -> Node<'a> {
        use InternetAction::{AskForRelay, Close, Decide};
        let (theme, relay) = (ui.theme, &cx.settings.relay);
        let relay = if relay.is_empty() { msg!("rooms-public-relays") } else { Text::Verbatim(relay) };
        let lines = ui
            .column()
            .gap(0.0)
            .grow()
            .child(ui.label(msg!("rooms-relay"), theme.small()))
            .child(ui.readout(relay, theme.body()));
        let relay = ui.row().well().padding(10.0).align(Align::Centre).child(lines);
        let decision = match cx.settings.internet_play {
            true => ui.button("disagree", Decide { agrees: false }, msg!("rooms-stay-local")),
            false => ui.button("agree", Decide { agrees: true }, msg!("rooms-agree")).icon("icons/globe"),
        };
        let content = ui
            .column()
            .gap(18.0)
            .child(ui.paragraph(msg!("rooms-consent"), theme.body().centred()))
            .child(relay.child(ui.icon_button("relay", AskForRelay, msg!("rooms-own-relay"), "icons/design")))
            .child(ui.grid((2, 1)).child(ui.back_button(Close, msg!("cancel")).focused_first(true)).child(decision));
        ui.dialog(msg!("rooms-internet"), (660.0, 500.0), content)
    }

    fn act(&mut self, action: InternetAction, cx: &mut Services) {
        match action {
            InternetAction::Decide { agrees } => {
                cx.change_settings(move |settings| settings.internet_play = agrees);
                cx.close();
            }
            InternetAction::AskForRelay => cx.open(NameEntry::new(NameRequest {
                screen_name: "relay",
                title: msg!("rooms-own-relay"),
                offer: cx.settings.relay.clone(),
                max_characters: LONGEST_ADDRESS,
                allows: |c| c.is_ascii_graphic(),
                objection_to: Box::new(|text| {
                    (!text.is_empty() && !is_relay_address(text)).then_some(msg!("rooms-relay-is-no-address"))
                }),
                reply: |text| Self::reply(InternetAction::SetRelay(text)),
            })),
            InternetAction::SetRelay(relay) => cx.change_settings(move |settings| settings.relay.clone_from(&relay)),
            InternetAction::Close => cx.close(),
        }
    }
}
