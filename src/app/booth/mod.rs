//! The prize booth, where tickets are spent and prizes are put on.

mod celebration;
mod scenery;
mod shelves;
mod stage;
mod view;
mod wares;

use std::time::Duration;

use celebration::Celebration;
use wares::{BoothShelf, BoothWare, WareStanding};

use crate::game_api::{Screen, ScreenInfo, Services};
use crate::ui::{Node, Ui};

pub struct Booth {
    shelf: BoothShelf,
    /// The place on that shelf of what is on the stage.
    chosen: usize,
    /// Since the booth opened, and since the stage last changed.
    seconds: f32,
    seconds_on_stage: f32,
    celebration: Celebration,
}

pub enum BoothAction {
    Show(BoothShelf),
    /// The focus has come to this place on the shelf.
    LookAt(usize),
    /// This place has been pressed.
    Pick(usize),
    NextPage,
    /// Buys what is on the stage, or puts it on.
    Take,
    Leave,
}

impl Booth {
    /// It opens at the cheapest prize that the player lacks.
    pub fn new(cx: &Services) -> Self {
        let places = BoothShelf::ALL.into_iter().flat_map(|shelf| {
            shelf.wares(cx).enumerate().filter_map(move |(index, ware)| Some((ware.prize?, shelf, index)))
        });
        let unowned = places.filter(|(prize, ..)| !cx.profile.tickets.owns(prize.id));
        let cheapest = unowned.min_by_key(|(prize, ..)| prize.price);
        let (shelf, chosen) = cheapest.map_or((BoothShelf::Cannons, 0), |(_, shelf, index)| (shelf, index));
        Self { shelf, chosen, seconds: 0.0, seconds_on_stage: 1.0, celebration: Celebration::default() }
    }

    /// A mod may empty a shelf, or shorten it while it shows.
    fn ware<'a>(&self, cx: &'a Services) -> Option<BoothWare<'a>> {
        self.shelf.wares(cx).take(self.chosen + 1).last()
    }

    fn put_on_stage(&mut self, shelf: BoothShelf, chosen: usize) {
        if (shelf, chosen) != (self.shelf, self.chosen) {
            (self.shelf, self.chosen, self.seconds_on_stage) = (shelf, chosen, 0.0);
            self.celebration.end();
        }
    }

    fn take(&mut self, cx: &mut Services) {
        let Some(ware) = self.ware(cx) else { return };
        let (slot, id) = (ware.slot, ware.prize.map(|prize| prize.id));
        let price = match ware.standing(cx) {
            WareStanding::TooDear(_) => return cx.sound("ui/denied"),
            WareStanding::InUse => return cx.focus((shelves::CONTROL, self.chosen)),
            WareStanding::Owned => None,
            WareStanding::ForSale(price) => Some(price),
        };
        cx.change_profile(move |profile| {
            id.zip(price).into_iter().for_each(|(id, price)| profile.buy_prize(id, price));
            slot.into_iter().for_each(|slot| profile.tickets.wear(slot, id));
        });
        match price {
            Some(price) => self.celebration.begin(self.seconds, price, cx),
            None => cx.sound("ui/star"),
        }
        cx.focus((shelves::CONTROL, self.chosen));
    }
}

impl Screen for Booth {
    type Action = BoothAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::full("prizes")
    }

    fn view<'a>(&'a self, ui: Ui<'a, BoothAction>, cx: &'a Services) -> Node<'a> {
        self.describe(ui, cx)
    }

    fn act(&mut self, action: BoothAction, cx: &mut Services) {
        match action {
            BoothAction::Show(shelf) if shelf == self.shelf => {}
            BoothAction::Show(shelf) => {
                self.put_on_stage(shelf, shelf.wares(cx).position(|ware| ware.prize.is_some()).unwrap_or(0));
            }
            BoothAction::LookAt(index) => self.put_on_stage(self.shelf, index),
            BoothAction::Pick(index) => {
                self.put_on_stage(self.shelf, index);
                // The arrows would choose every prize that they passed on their way to the button.
                cx.focus("take");
            }
            BoothAction::NextPage => {
                let next = shelves::page_of(self.chosen).end;
                self.put_on_stage(self.shelf, if next < self.shelf.wares(cx).count() { next } else { 0 });
            }
            BoothAction::Take => self.take(cx),
            BoothAction::Leave => cx.close(),
        }
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        let span = self.seconds..self.seconds + elapsed.as_secs_f32();
        (self.seconds, self.seconds_on_stage) = (span.end, self.seconds_on_stage + elapsed.as_secs_f32());
        self.chosen = self.chosen.min(self.shelf.wares(cx).count().saturating_sub(1));
        self.celebration.update(span, cx);
    }
}
