//! A pack as one row of a list.

use std::sync::Arc;

use super::{Pack, PackProgress};
use crate::game_api::Services;
use crate::ui::{ControlId, Node, Text, Ui, msg};

pub struct ListedPack {
    pub pack: Arc<Pack>,
    /// As of when it was listed, with the wins that its levels have had outside it.
    progress: PackProgress,
}

impl ListedPack {
    pub fn new(pack: Arc<Pack>, cx: &Services) -> Self {
        Self { progress: PackProgress::of(&pack, &cx.profile), pack }
    }

    /// Its name, how much of it is won, and a button that gives `action`.
    pub fn row<'a, A: 'a>(&'a self, ui: Ui<'a, A>, id: impl Into<ControlId>, action: A, cx: &Services) -> Node<'a> {
        let (theme, pack, record) = (ui.theme, &self.pack, cx.profile.packs.get(&self.pack.key));
        let is_won = |&index: &usize| {
            self.progress.is_won(index) || record.is_some_and(|record| record.stars_in(&pack.levels[index].id) > 0)
        };
        let (won, count) = ((0..pack.levels.len()).filter(is_won).count(), pack.levels.len());
        let source = pack.set_of.map_or(msg!("pack-levels-won", won = won, count = count), |game| {
            msg!("pack-levels-of-game-won", game = game.shown_title, won = won, count = count)
        });
        let meter = ui.scene(move |painter, area| painter.meter(area, won as f32 / count as f32)).height(8.0);
        let about = ui
            .column()
            .gap(3.0)
            .grow()
            .child(ui.readout(Text::Authored(&pack.name), theme.label()))
            .child(ui.readout(source, theme.small()))
            .child(meter.margin_top(3.0));
        let open = ui.button(id, action, msg!("pack-open")).icon("icons/map").primary().min_width(140.0).centred();
        let open = ui.with_value(open, Text::Authored(&pack.name));
        ui.row().well().padding(13.0).gap(theme.space.margin).child(about).child(open)
    }
}
