//! The booth's layout: a sign and the purse on the awning, the shelves, and the stage over its counter.

use glam::{Vec2, vec2};

use super::wares::{BoothShelf, BoothWare, WareStanding};
use super::{Booth, BoothAction, scenery, shelves, stage};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::Sprite;
use crate::game_api::Services;
use crate::ui::{Align, Node, Painter, Ui, msg};

const SIGN: Vec2 = vec2(340.0, 104.0);
/// From the window's top right corner to the ticket in the purse.
const PURSE_OFFSET: Vec2 = vec2(-130.0, 44.0);

impl Booth {
    pub(super) fn describe<'a>(&'a self, ui: Ui<'a, BoothAction>, cx: &'a Services) -> Node<'a> {
        let tabs = BoothShelf::ALL.map(|shelf| {
            let tab = ui.tab(("shelf", shelf as usize), BoothAction::Show(shelf), shelf.name(), shelf == self.shelf);
            tab.height(46.0).grow()
        });
        let more = ui.icon_button("more", BoothAction::NextPage, msg!("booth-more"), "icons/right").height(46.0);
        let has_pages = self.shelf.wares(cx).count() > shelves::page_of(0).end;
        let tabs = ui.row().gap(8.0).children(tabs).child(more.shown(has_pages));
        let cabinet = ui.column().gap(4.0).share((1.25, 1.08)).child(tabs).child(self.shelves(ui, cx).grow());
        let showing = ui.column().share(1.0).children(
            self.ware(cx)
                .into_iter()
                .flat_map(|ware| [self.stage(ui, ware, cx).margin(14.0).grow(), self.offer(ui, ware, cx)]),
        );
        let parts = ui.viewport.pick([0, 1], [1, 0]);
        let mut nodes = [Some(cabinet), Some(showing.gap(4.0))];
        let inside = ui.along().gap((26.0, 12.0)).children(parts.into_iter().filter_map(|part| nodes[part].take()));
        ui.scene(|painter, _| scenery::paint_booth(painter))
            .gap(0.0)
            .child(self.fascia(ui, cx))
            .child(inside.padding_edges(([42.0, 20.0, 38.0, 52.0], [12.0, 12.0, 12.0, 44.0])).grow())
    }

    fn fascia<'a>(&'a self, ui: Ui<'a, BoothAction>, cx: &'a Services) -> Node<'a> {
        let theme = ui.theme;
        let balance = cx.profile.ticket_balance().saturating_add(self.celebration.uncounted(self.seconds));
        let purse = ui.row().panel().gap(2.0).padding_edges([8.0, 0.0, 14.0, 0.0]).align(Align::Centre);
        let purse = purse
            .size((vec2(160.0, 54.0), vec2(136.0, 54.0)))
            .child(ui.icon("booth/ticket", 46.0, Colour::WHITE))
            .child(ui.readout(balance, theme.gilded(theme.sizes.heading * ui.viewport.pick(1.0, 0.85)).right()).grow());
        let size = SIGN * ui.viewport.pick(1.0, 0.7);
        let title = theme.gilded(theme.sizes.title * ui.viewport.pick(1.1, 0.8)).centred();
        let sign = ui.scene(move |painter, area| {
            painter.canvas.sprite(Sprite::new("booth/sign", area));
            painter.text(msg!("booth-title"), area.at(0.5, 0.53), title.within(area.size.x * 0.66));
        });
        let sign = ui.spoken_as(sign, msg!("booth-title"));
        let back = ui.back_button(BoothAction::Leave, msg!("arcade")).icon("icons/back");
        ui.row()
            .height(96.0)
            .padding_xy((36.0, 12.0), 16.0)
            .align(Align::Start)
            .child(back.min_width((160.0, 0.0)).compact_when_tall())
            .child(ui.spacer())
            .child(purse)
            .child(
                sign.heading().place(move |bar| Rect::around(bar.at(0.5, 0.0) + vec2(0.0, size.y / 2.0 + 5.0), size)),
            )
    }

    fn stage<'a>(&'a self, ui: Ui<'a, BoothAction>, ware: BoothWare<'a>, cx: &'a Services) -> Node<'a> {
        let cheer = self.celebration.cheer(self.seconds);
        let swell = match cheer {
            _ if cx.settings.reduced_motion => 1.0,
            Some((age, _)) => 1.0 + 0.3 * ease::wave(age * 1.6) * (1.0 - ease::out(age / 1.6)),
            None => 0.85 + 0.15 * ease::out(self.seconds_on_stage / 0.2),
        };
        let yours = cheer.map(|(age, left)| {
            let words = ui.readout(msg!("booth-yours"), ui.theme.gilded(ui.theme.sizes.huge).centred());
            let words = words.scaled(ease::overshoot(age / 0.25)).faded(left * 4.0).on_top();
            words.place(|stage| Rect::around(stage.at(0.5, 0.2), stage.size.with_y(80.0)))
        });
        let effects = move |painter: &mut Painter, area| {
            let purse = painter.viewport.area.at(1.0, 0.0) + PURSE_OFFSET;
            self.celebration.paint(painter, purse, area, self.seconds, cx);
        };
        let stage = ui.scene(move |painter, area| {
            stage::paint(painter, area, ware, swell, cx);
            scenery::paint_proscenium(painter, area, cheer.is_some() && !cx.settings.reduced_flashing);
        });
        stage.child(ui.scene(effects).cover().on_top()).children(yours)
    }

    /// The name of what is on the stage, and the one button that buys it or puts it on.
    fn offer<'a>(&'a self, ui: Ui<'a, BoothAction>, ware: BoothWare<'a>, cx: &'a Services) -> Node<'a> {
        let (theme, standing) = (ui.theme, ware.standing(cx));
        let (label, icon) = match standing {
            WareStanding::TooDear(price) => {
                (msg!("booth-short", tickets = price - cx.profile.ticket_balance()), "icons/lock")
            }
            WareStanding::ForSale(price) => (msg!("booth-buy", price = price), "icons/ticket"),
            WareStanding::Owned => (msg!("booth-wear"), "icons/hand"),
            WareStanding::InUse if ware.slot.is_none() => (msg!("booth-standing"), "icons/check"),
            WareStanding::InUse => (msg!("booth-worn"), "icons/check"),
        };
        let can_be_taken = matches!(standing, WareStanding::ForSale(_) | WareStanding::Owned);
        let take = ui.button("take", BoothAction::Take, label).icon(icon).chosen(can_be_taken);
        let price = match standing {
            WareStanding::TooDear(price) | WareStanding::ForSale(price) => Some(price),
            WareStanding::Owned | WareStanding::InUse => None,
        };
        let price = price.map(|price| {
            let figure = ui.label(price, theme.gilded(theme.sizes.heading));
            ui.row().gap(4.0).align(Align::Centre).child(ui.icon("booth/ticket", 44.0, Colour::WHITE)).child(figure)
        });
        let words = ui
            .column()
            .gap(0.0)
            .grow()
            .child(ui.readout(ware.name(), theme.gilded(theme.sizes.heading * ui.viewport.pick(1.0, 0.85))))
            .child(ui.readout(ware.purpose(cx), theme.small()));
        let card = ui.column().panel().gap(8.0).padding_edges([16.0, 8.0, 16.0, 12.0]);
        card.child(ui.row().child(words).children(price)).child(take.height((56.0, 48.0)))
    }
}
