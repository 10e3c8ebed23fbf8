//! How an offer and a charm look.

use glam::{Vec2, vec2};

use super::charm_icon;
use crate::base::{Colour, ease};
use crate::engine::canvas::Sprite;
use crate::engine::profile::Settings;
use crate::game_api::menu;
use crate::game_api::mission::{BOSS, words};
use crate::games::night::offer::{Offer, OfferPrize};
use crate::games::night::run::{PRIZE_TICKETS, Run};
use crate::sim::level::Goal;
use crate::sim::round::charms::{Charm, CharmKind};
use crate::ui::{Align, Builder, Node, Text, msg};

const RARE: Colour = Colour::hex(0xf0b0ff);

/// A picture beside a name and a line of text.
fn line<'a>(ui: &Builder<'a>, picture: Node<'a>, name: Text<'a>, text: Text<'a>) -> Node<'a> {
    let theme = ui.theme;
    let words = ui
        .column()
        .gap(0.0)
        .share(1.0)
        .justify(Align::Centre)
        .child(ui.readout(name, theme.body().coloured(theme.colours.accent)))
        .child(ui.paragraph(text, theme.small().coloured(theme.colours.text)).max_height(64.0));
    ui.row().well().gap(8.0).padding_xy(8.0, (4.0, 1.0)).min_height((68.0, 58.0)).child(picture).child(words)
}

pub fn charm_row<'a>(ui: &Builder<'a>, charm: &'a Charm, count: usize) -> Node<'a> {
    let name = if count > 1 {
        msg!("night-several", name = Text::Authored(charm.name), count = count)
    } else {
        Text::Authored(charm.name)
    };
    line(ui, charm_icon(ui, charm, count, ui.viewport.pick(52.0, 44.0)), name, Text::Authored(charm.text))
}

pub fn prize_line<'a>(ui: &Builder<'a>, prize: OfferPrize) -> Node<'a> {
    let (picture, text) = match prize {
        OfferPrize::Tickets => ("booth/ticket", msg!("night-prize-tickets", tickets = PRIZE_TICKETS)),
        OfferPrize::Rare => ("night/rare", msg!("night-prize-rare")),
        OfferPrize::Twin => ("night/twin", msg!("night-prize-twin")),
        OfferPrize::Life => ("night/life", msg!("night-prize-life")),
    };
    line(ui, ui.icon(picture, ui.viewport.pick(52.0, 44.0), Colour::WHITE), msg!("night-prize"), text)
}

/// The face of an offer's card, and its label.
pub fn offer<'a>(ui: &Builder<'a>, offer: &'a Offer, run: &'a Run, settings: &'a Settings) -> (Node<'a>, Text<'a>) {
    let (theme, mission, art) = (ui.theme, offer.mission(), offer.level.item_art());
    let (sentence, side) = (words::sentence(mission, |part| ui.resolve(part)), ui.viewport.pick(60.0, 46.0));
    let pictures = ui.row().gap(6.0).justify(Align::Centre).height((76.0, 52.0)).in_scene(offer.game.scene);
    let pictures = match &mission.goal {
        Goal::Collect(items) | Goal::Rescue(items) => pictures.children(items.iter().flat_map(|&(item, count)| {
            [
                art.picture(ui, item, side, settings),
                ui.label(count, theme.gilded(ui.viewport.pick(theme.sizes.heading, theme.sizes.label))),
            ]
        })),
        Goal::Boss { .. } => pictures.child(art.picture(ui, BOSS, side * 1.3, settings)),
        goal => pictures.child(ui.icon(words::goal_icon(goal.kind()), side, Colour::WHITE)),
    };
    let task = ui.paragraph(sentence, theme.label().scaled(ui.viewport.pick(1.0, 0.82)).centred()).max_height(70.0);
    let goal = ui.column().gap(2.0).share(1.0).justify(Align::Centre);
    let goal = goal.child(menu::title(ui, offer.game).height((112.0, 70.0))).child(pictures).child(task);
    let terms = ui.column().gap(6.0).share((0.0, 1.15)).justify(Align::Centre);
    let terms = terms.child(charm_row(ui, run.charm(offer.twist), 1)).child(prize_line(ui, offer.prize));
    let label = msg!(
        "night-offer",
        game = offer.game.shown_title,
        goal = ui.resolve(sentence),
        twist = Text::Authored(run.charm(offer.twist).name)
    );
    (ui.across().gap(8.0).child(goal).child(terms), label)
}

/// The face of the card of a charm that is offered, and its label. The player has `held` of it, and would get `count`.
pub fn charm<'a>(ui: &Builder<'a>, charm: &'a Charm, held: usize, count: usize) -> (Node<'a>, Text<'a>) {
    let (theme, is_rare) = (ui.theme, charm.kind == CharmKind::Rare);
    let light = if is_rare { RARE } else { theme.colours.accent };
    let picture = ui.scene(move |painter, area| {
        let side = area.size.min_element().min(190.0);
        painter.rays(area.centre(), side * 1.9, light.faded(if is_rare { 0.7 } else { 0.3 }));
        for copy in (0..count).rev() {
            let turn = copy as f32 - (count - 1) as f32 / 2.0;
            let centre = area.centre() + vec2(0.22 * side * turn, 4.0 * ease::wave(painter.seconds * 0.4));
            let sprite = Sprite::square(charm.picture, centre, side).contained();
            painter.canvas.sprite(sprite.turned(0.3 * turn).scaled(if count > 1 { 0.8 } else { 1.0 }));
        }
    });
    let note = match (is_rare, held) {
        (true, 0) => msg!("night-rare"),
        (false, 0) => Text::Verbatim(""),
        _ => msg!("night-held", count = held),
    };
    let words = ui
        .column()
        .gap(4.0)
        .share((0.0, 1.0))
        .min_height((160.0, 0.0))
        .justify((Align::Start, Align::Centre))
        .child(ui.readout(Text::Authored(charm.name), theme.gilded(theme.sizes.heading).centred()))
        .child(ui.paragraph(Text::Authored(charm.text), theme.body().centred()).max_height(112.0))
        .child(ui.readout(note, theme.body().coloured(light).centred()));
    let picture = picture.share((1.0, 0.0)).size((Vec2::ZERO, vec2(150.0, 0.0)));
    (
        ui.across().gap(8.0).child(picture).child(words),
        msg!("night-charm", name = Text::Authored(charm.name), text = Text::Authored(charm.text)),
    )
}
