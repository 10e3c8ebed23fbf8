//! The strip on every end screen that says what the round has paid.

use glam::vec2;

use crate::base::ease;
use crate::engine::canvas::{Shape, Sprite};
use crate::game_api::prizes::TicketPay;
use crate::game_api::{Outcome, Services};
use crate::ui::{Align, Builder, Node, Text, msg};

pub fn view<'a>(ui: &Builder<'a>, pay: TicketPay, outcome: &Outcome, cx: &Services) -> Node<'a> {
    let (theme, colours, total) = (ui.theme, &ui.theme.colours, pay.total());
    // The tickets are counted once the score has been.
    let counted = outcome.counted(total.into(), 1);
    let swing = (outcome.seconds / Outcome::COUNT_SECONDS - 1.0).clamp(0.0, 1.0);
    let swing = if cx.settings.reduced_motion || total == 0 { 0.0 } else { ease::wave(swing * 3.0) * (1.0 - swing) };
    let ticket = ui.scene(move |painter, area| {
        painter.canvas.sprite(Sprite::square("booth/ticket", area.centre(), 54.0).turned(0.35 * swing));
    });
    let balance = i64::from(cx.profile.ticket_balance().saturating_sub(total)) + counted;
    let figures = ui
        .row()
        .child(ui.readout(msg!("tickets-paid", tickets = counted), theme.label().coloured(colours.accent)).grow())
        .child(ui.readout(msg!("tickets-in-all", tickets = balance), theme.small().right()).grow().centred());
    let words = ui.column().gap(0.0).grow().justify(Align::Centre).child(figures);
    ui.row()
        .gap(8.0)
        .padding_edges([8.0, 2.0, 14.0, 4.0])
        .paint(move |painter, area| {
            painter.canvas.shape(Shape::rounded(area, 14.0, colours.well.faded(0.9)));
            painter.canvas.shape(Shape::rounded(area, 14.0, colours.accent.faded(0.45)).outline(1.5));
        })
        .child(ticket.size(vec2(54.0, 48.0)))
        .child(words.child(ui.readout(reasons(pay), theme.small())))
}

fn reasons(pay: TicketPay) -> Text<'static> {
    match pay {
        TicketPay { playing: 0, stars: 0, .. } => msg!("tickets-for-nothing"),
        TicketPay { winning: 0, stars: 0, .. } => msg!("tickets-for-playing"),
        TicketPay { playing, winning, stars: 0 } => msg!("tickets-for-win", playing = playing, winning = winning),
        TicketPay { playing, winning: 0, stars } => msg!("tickets-for-stars", playing = playing, stars = stars),
        TicketPay { playing, winning, stars } => {
            msg!("tickets-for-all", playing = playing, winning = winning, stars = stars)
        }
    }
}
