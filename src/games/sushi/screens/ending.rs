//! Sushi Gone's look for the end screen: the pet, the score, and the pay.

use std::ops::Range;

use glam::vec2;

use super::widgets::{dialog, in_hollow, with_pet};
use crate::base::Colour;
use crate::game_api::{EndingButtons, EndingOptions, EndingStyle, NextLevel, Outcome, Services, TallyLine};
use crate::games::sushi::rules::Pet;
use crate::games::sushi::view::PetPose;
use crate::games::sushi::wallet::Wallet;
use crate::sim::round::RoundState;
use crate::ui::{Align, Builder, Node, Text, Ui, msg};

pub struct SushiEnding {
    pet: Pet,
    next_label: Text<'static>,
}

impl SushiEnding {
    pub fn new(outcome: &Outcome, cx: &Services) -> Self {
        let next_label = match &outcome.launch.sequel {
            NextLevel::Listed(levels, next) if levels[*next].id == "leisure" => msg!("sushi-play-leisure"),
            _ => EndingOptions::USUAL.next_label,
        };
        Self { pet: cx.profile.own::<Wallet>(outcome.launch.game.name()).pet, next_label }
    }

    fn summary<'a>(&self, ui: &Builder<'a>, outcome: &Outcome) -> Node<'a> {
        let (theme, picture) = (ui.theme, ui.column().size(vec2(170.0, 164.0)));
        let pet = match outcome.status.state {
            RoundState::Lost => with_pet(picture, self.pet, PetPose::Sad),
            _ => with_pet(picture.rays(230.0, theme.colours.accent.faded(0.4)), self.pet, PetPose::Happy),
        };
        let tint = if outcome.is_record() { theme.colours.focus } else { theme.colours.muted };
        let figures = ui
            .column()
            .gap(0.0)
            .grow()
            .justify(Align::Centre)
            .child(ui.readout(outcome.counted_score(), theme.gilded(theme.sizes.huge).centred()))
            .child(ui.readout(outcome.standing(), theme.label().coloured(tint).centred()));
        ui.row().gap(0.0).child(pet).child(figures)
    }
}

/// Its count begins once the score has been counted.
fn tally_cell<'a>(ui: &Builder<'a>, line: &TallyLine, outcome: &Outcome) -> Node<'a> {
    let style = ui.theme.gilded(ui.theme.sizes.heading);
    // The total, unseen, gives the count the room that it will need.
    let count = ui.column().child(ui.label(line.count, style).faded(0.0));
    let count = count.child(ui.readout(outcome.counted(line.count, 1), style).cover());
    let icon = line.icon.map(|icon| ui.icon(icon, 40.0, Colour::WHITE));
    in_hollow(ui.column().gap(0.0).padding(8.0).share(1.0))
        .child(ui.row().gap(6.0).justify(Align::Centre).children(icon).child(count))
        .child(ui.readout(line.label, ui.theme.small().centred()))
}

impl EndingStyle for SushiEnding {
    fn options(&self) -> EndingOptions {
        EndingOptions {
            next_label: self.next_label,
            offers_stage_restart: true,
            // The score is counted first, and the pay after it.
            record_seconds: 2.0 * Outcome::COUNT_SECONDS,
            ..EndingOptions::USUAL
        }
    }

    fn update(&mut self, span: Range<f32>, outcome: &Outcome, cx: &mut Services) {
        if span.contains(&Outcome::COUNT_SECONDS) && !outcome.rewards.is_empty() {
            cx.sound("sushi/coins");
        }
    }

    fn view<'a>(&'a self, ui: Ui<'a, usize>, outcome: &'a Outcome, buttons: EndingButtons<'a>) -> Node<'a> {
        let EndingButtons { ranking, restart_stage, restart, next, leave, .. } = buttons;
        let lines = outcome.report.tally.iter().chain(&outcome.rewards);
        let tally = ui.row().gap(8.0).children(lines.clone().map(|line| tally_cell(&ui, line, outcome)));
        // A round that pays has cost a strength, and the next will cost as much.
        let price = ui.icon("sushi/strength", 34.0, Colour::WHITE).pin(1.0, 0.0).moved(vec2(-8.0, 4.0));
        let content = ui
            .column()
            .child(self.summary(&ui, outcome))
            .child(tally.shown(lines.count() > 0))
            .children([ranking, restart_stage, next])
            .child(ui.grid(2).child(leave).child(restart.child(price.shown(!outcome.rewards.is_empty()))));
        dialog(&ui, outcome.report.headline, content)
    }
}
