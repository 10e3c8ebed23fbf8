//! A run's picture: the choices between rounds, each round with the charms at work over it, and the bar beneath.

mod bar;
mod cards;
mod charm_show;
mod choices;

use std::sync::LazyLock;

use glam::{Vec2, vec2};

pub use bar::{charm_icon, route};
pub use cards::charm_row;
pub use charm_show::CharmShow;

use super::run::{Run, STOPS};
use super::session::{NightSession, RunPhase};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::Canvas;
use crate::engine::content::Content;
use crate::game_api::mission::words;
use crate::game_api::{RoundParts, RoundPicture, RoundReport, RoundStyle, Scenery, Session, ViewerState};
use crate::sim::round::{Action, RoundState, TICK_SECONDS};
use crate::ui::{Align, Builder, Node, Painter, Text, Ui, msg};

/// For each act.
pub const TUNES: [&str; 3] = ["pier-fair", "pier-deep", "pier-ghost"];
static SCENERIES: LazyLock<[Scenery; 3]> = LazyLock::new(|| {
    ["pier/carousel", "pier/big-wheel", "pier/ghost-train"].map(|name| Scenery::named(name, &Content::built_in()))
});
/// Between rounds no pointer reaches a field, but the screen still measures it against one.
const IDLE_FIELD: Vec2 = vec2(640.0, 480.0);

pub fn scenery(act: usize) -> Scenery {
    SCENERIES[act]
}

/// What the run has come to, for its end screen.
pub fn headline(run: &Run) -> Text<'static> {
    match run.state() {
        RoundState::Won => msg!("night-won"),
        _ => msg!("night-ended", stop = (run.stop + 1).min(STOPS)),
    }
}

impl NightSession {
    /// How long the phase has lasted.
    fn phase_seconds(&self, blend: f32) -> f32 {
        ((self.place.ticks - self.place.since) as f32 + blend) * TICK_SECONDS
    }

    fn round_view<'a>(&'a self, round: &'a dyn Session, ui: Ui<'a, Action>, viewer: ViewerState<'a>) -> Node<'a> {
        let effects = ui.scene(move |painter, area| {
            let seconds = self.seconds() + viewer.blend * TICK_SECONDS;
            self.show.draw(&self.run, &self.place, round.field_mapping(area), seconds, viewer.settings, painter);
        });
        let field = ui.column().child(effects.cover().on_top()).children(self.banner(round, &ui, viewer.blend));
        let viewer = ViewerState { best: None, scenery: Some(scenery(self.run.act())), ..viewer };
        round.view(ui, viewer, RoundParts { field, ..RoundParts::bare(&ui) })
    }

    /// The card that lies over the field before a round, and after it.
    fn banner<'a>(&'a self, round: &'a dyn Session, ui: &Builder<'a>, blend: f32) -> Option<Node<'a>> {
        let (theme, offer, progress) = (ui.theme, self.place.chosen.as_ref()?, round.mission()?);
        let gilded = |text, size| ui.paragraph(text, theme.gilded(size).centred());
        let card = ui.column().panel().gap(8.0).padding(16.0).width(380.0);
        let card = match self.place.phase {
            RunPhase::Result { is_won } => {
                let headline = words::headline(progress, round.status().state).unwrap_or(msg!("ending-lost"));
                let news = if is_won { cards::prize_line(ui, offer.prize) } else { self.lost_life(ui) };
                let age = self.phase_seconds(blend);
                card.child(gilded(headline, theme.sizes.title))
                    .child(news)
                    .child(ui.narration(headline))
                    .scaled(ease::overshoot(age / 0.25))
            }
            _ if round.intro_seconds_left() <= 0.0 => return None,
            _ => card
                .child(gilded(words::sentence(progress.mission(), |part| ui.resolve(part)), theme.sizes.heading))
                .child(charm_row(ui, self.run.charm(offer.twist), 1))
                .faded(round.intro_seconds_left() * 5.0),
        };
        Some(card.inside(0.5, 0.55).on_top())
    }

    fn lost_life<'a>(&self, ui: &Builder<'a>) -> Node<'a> {
        let words = ui.label(msg!("night-lives-left", lives = self.run.lives), ui.theme.label());
        ui.row().justify(Align::Centre).child(ui.icon("night/life-lost", 56.0, Colour::WHITE)).child(words)
    }
}

impl RoundPicture for NightSession {
    fn style(&self) -> RoundStyle {
        RoundStyle { has_banners: false, ..self.round.as_ref().map_or(RoundStyle::USUAL, |round| round.style()) }
    }

    /// The run itself begins at once.
    fn intro_seconds_left(&self) -> f32 {
        -1.0 - self.seconds()
    }

    fn field_size(&self) -> Vec2 {
        self.round.as_ref().map_or(IDLE_FIELD, |round| round.field_size())
    }

    fn frame(&self, area: Rect) -> Rect {
        self.round.as_ref().map_or(area, |round| round.frame(area))
    }

    fn draw_backdrop(&self, painter: &mut Painter) {
        scenery(self.run.act()).draw(painter);
    }

    fn draw_field(&self, canvas: &mut Canvas, place: Rect, viewer: ViewerState) {
        self.round.iter().for_each(|round| round.draw_field(canvas, place, viewer));
    }

    fn view<'a>(&'a self, ui: Ui<'a, Action>, viewer: ViewerState<'a>, parts: RoundParts<'a>) -> Node<'a> {
        let above = ui.window(move |ui| match &self.round {
            Some(round) => self.round_view(&**round, ui, viewer),
            None => choices::view(self, ui, viewer),
        });
        let above = ui.column().grow().child(above.cover().clipped()).child(parts.tag);
        ui.column().gap(0.0).child(above).child(bar::view(self, ui, viewer, parts.pause_button))
    }

    fn winning_moment(&self) -> Option<Vec2> {
        self.round.as_ref()?.winning_moment()
    }

    fn report(&self) -> RoundReport {
        let state = self.run.state();
        let sound = if state == RoundState::Won { "ui/record" } else { "ui/over" };
        RoundReport { headline: headline(&self.run), sound, again: msg!("night-again"), tally: Vec::new() }
    }
}
