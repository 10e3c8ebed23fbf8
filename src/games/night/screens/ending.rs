//! The look of the end screen after a run: how far it came, and with which charms.

use crate::base::{Colour, ease};
use crate::game_api::{EndingButtons, EndingOptions, EndingStyle, Outcome, Session};
use crate::games::night::NIGHTS;
use crate::games::night::run::Run;
use crate::games::night::session::NightSession;
use crate::games::night::view::{charm_icon, route};
use crate::sim::round::RoundState;
use crate::ui::{Align, Node, Ui, msg};

pub struct NightEnding(Run);

impl NightEnding {
    pub fn new(session: &dyn Session) -> Self {
        Self(NightSession::of(session).run.clone())
    }
}

impl EndingStyle for NightEnding {
    fn options(&self) -> EndingOptions {
        EndingOptions { screen_name: "night-results", ..EndingOptions::USUAL }
    }

    fn view<'a>(&'a self, ui: Ui<'a, usize>, outcome: &'a Outcome, buttons: EndingButtons<'a>) -> Node<'a> {
        let (theme, run, is_won) = (ui.theme, &self.0, self.0.state() == RoundState::Won);
        let emblem = ui.icon(if is_won { "night/moon" } else { "night/life-lost" }, 130.0, Colour::WHITE);
        let glory = theme.colours.accent.faded(if is_won { 0.6 } else { 0.0 });
        let emblem = ui.column().rays(360.0, glory).child(emblem.scaled(ease::overshoot(outcome.seconds / 0.4)));
        let opens_next = is_won && run.terms.night < NIGHTS.len() && outcome.launch.ranked_as.is_some();
        let news = ui.label(
            msg!("night-opened", night = run.terms.night + 1),
            theme.body().coloured(theme.colours.focus).centred(),
        );
        let summary = ui
            .column()
            .gap(0.0)
            .width((330.0, 0.0))
            .justify(Align::Centre)
            .child(emblem)
            .child(ui.readout(outcome.counted_score(), theme.gilded(theme.sizes.huge).centred()))
            .child(ui.readout(outcome.standing(), theme.label().coloured(theme.colours.muted).centred()))
            .child(news.shown(opens_next));
        let charms = run.distinct().map(|(index, count)| charm_icon(&ui, run.charm(index), count, 62.0));
        let charms =
            ui.row().wrap().well().gap(8.0).padding(10.0).min_height(150.0).justify(Align::Centre).children(charms);
        let hint = ui.label(msg!("night-no-charms"), theme.body().coloured(theme.colours.muted).centred());
        let charms = charms.child(hint.grow().shown(run.distinct().next().is_none()));
        let details = ui.column().share((1.0, 0.0)).child(charms.grow()).child(buttons.ranking);
        let content = ui
            .column()
            .child(route(&ui, run))
            .child(ui.along().gap((theme.space.margin, theme.space.gap)).child(summary).child(details))
            .child(ui.grid(2).child(buttons.leave).child(buttons.restart));
        ui.dialog(outcome.report.headline, (860.0, 490.0), content)
    }
}
