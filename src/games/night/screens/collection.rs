//! Every charm, and what opens those that are still closed.

use glam::Vec2;

use crate::base::Colour;
use crate::engine::canvas::Shape;
use crate::game_api::{Screen, ScreenInfo, Services};
use crate::games::night::catalogue;
use crate::games::night::record::NightRecord;
use crate::games::night::view::{charm_icon, charm_row};
use crate::sim::round::charms::{Charm, CharmKind};
use crate::ui::{Align, Node, Text, Ui, cycled, msg};

const CHARMS_A_PAGE: usize = 48;

pub struct CharmCollection {
    /// In the order in which they open.
    charms: Vec<Charm>,
    stops_won: u32,
    shown: usize,
}

pub enum CollectionAction {
    Show(usize),
    TurnPage(i32),
    Close,
}

impl CharmCollection {
    pub fn new(cx: &Services) -> Self {
        let all = catalogue::load(&cx.content);
        let mut charms = Vec::from_iter(all.iter().filter(|charm| charm.kind != CharmKind::Twist).cloned());
        charms.sort_by_key(|charm| charm.opens_at);
        Self { charms, stops_won: NightRecord::of(&cx.profile).stops_won, shown: 0 }
    }

    fn pages(&self) -> usize {
        self.charms.len().div_ceil(CHARMS_A_PAGE)
    }

    fn tile<'a>(&'a self, index: usize, ui: Ui<'a, CollectionAction>) -> Node<'a> {
        let (charm, colours, side) = (&self.charms[index], &ui.theme.colours, ui.viewport.pick(60.0, 56.0));
        let tile = ui.scene(move |painter, area| {
            let face = if index == self.shown || painter.state.is_hovered { colours.button[1] } else { colours.well };
            painter.canvas.shape(Shape::rounded(area, 14.0, face));
            painter.focus_ring(area.grown(-3.0), 11.0);
        });
        let (picture, label) = match charm.opens_at <= self.stops_won {
            true => (charm_icon(&ui, charm, 1, side), Text::Authored(charm.name)),
            false => (ui.icon("night/mystery", side, Colour::WHITE.faded(0.6)), msg!("night-closed-charm")),
        };
        let tile = tile.size(Vec2::splat(side + 10.0)).justify(Align::Centre).child(picture);
        ui.pressable(tile, ("charm", index), CollectionAction::Show(index), label).focused_first(index == 0)
    }
}

impl Screen for CharmCollection {
    type Action = CollectionAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::dialog("night-charms")
    }

    fn view<'a>(&'a self, ui: Ui<'a, CollectionAction>, _cx: &'a Services) -> Node<'a> {
        ui.on_focus(|id| {
            (0..self.charms.len()).find(|&index| id == ("charm", index).into()).map(CollectionAction::Show)
        });
        let page = self.shown / CHARMS_A_PAGE;
        let tiles =
            (0..self.charms.len()).skip(page * CHARMS_A_PAGE).take(CHARMS_A_PAGE).map(|index| self.tile(index, ui));
        let about = self.charms.get(self.shown).map(|charm| match charm.opens_at.saturating_sub(self.stops_won) {
            0 => charm_row(&ui, charm, 1),
            stops => {
                let words = ui.paragraph(msg!("night-opens-after", stops = stops), ui.theme.body().centred());
                ui.column().well().padding(8.0).justify(Align::Centre).child(words)
            }
        });
        let place = msg!("pieces-page-of", page = page + 1, pages = self.pages());
        let pager = ui.stepper("page", msg!("pieces-page"), place, CollectionAction::TurnPage).up_to_width(300.0);
        let content = ui
            .column()
            .child(ui.grid((12, 6)).gap(6.0).children(tiles))
            .children(about.map(|about| about.height(80.0).up_to_width(620.0)))
            .child(pager.shown(self.pages() > 1))
            .child(ui.done_button(CollectionAction::Close));
        ui.dialog(msg!("night-charms"), (980.0, 490.0), content)
    }

    fn act(&mut self, action: CollectionAction, cx: &mut Services) {
        match action {
            CollectionAction::Show(index) => self.shown = index,
            CollectionAction::TurnPage(by) => {
                self.shown = cycled(self.shown / CHARMS_A_PAGE, by, self.pages()) * CHARMS_A_PAGE
            }
            CollectionAction::Close => cx.close(),
        }
    }
}
