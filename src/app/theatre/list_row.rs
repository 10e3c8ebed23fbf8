//! How one replay looks in the theatre's lists.

use super::list::ReplayListAction;
use super::listing::{ListedRound, ReplayRow, RoundDetail};
use super::minutes_and_seconds;
use crate::app::dates::day_month_year;
use crate::engine::canvas::Shape;
use crate::game_api::menu;
use crate::sim::round::RoundState;
use crate::ui::{Align, Builder, Gesture, Node, Role, Text, Ui, msg};

pub fn title(row: &ReplayRow) -> Text<'_> {
    row.name.as_deref().map_or(msg!("theatre-missing"), Text::Authored)
}

pub fn view<'a>(ui: Ui<'a, ReplayListAction>, index: usize, row: &'a ReplayRow) -> Node<'a> {
    let (theme, colours) = (ui.theme, &ui.theme.colours);
    let (poster, note, label) = match &row.round {
        Ok(round) => (
            menu::title(&ui, round.game).grow(),
            notes(&ui, round),
            msg!("theatre-row", game = round.game.shown_title, level = title(row), score = round.score),
        ),
        Err(cause) => (
            ui.icon("icons/warning", 34.0, colours.warning),
            msg!("theatre-unplayable", cause = cause),
            msg!("theatre-row-unplayable", file = title(row)),
        ),
    };
    let words = ui
        .column()
        .gap(0.0)
        .grow()
        .justify(Align::Centre)
        .child(ui.readout(title(row), theme.label()))
        .child(ui.readout(note, theme.small()));
    let tile = ui.row().gap(10.0).padding(6.0).paint(move |painter, area| {
        let top = if painter.state.is_lit() { colours.button[1] } else { colours.panel[0] };
        painter.canvas.shape(Shape::rounded(area, 14.0, top).down_to(colours.panel[1]));
        painter.focus_ring(area.grown(-3.0), 11.0);
    });
    let tile = tile
        .child(ui.column().width((130.0, 104.0)).justify(Align::Centre).child(poster))
        .child(words)
        .children(row.round.as_ref().ok().map(|round| score(&ui, round.score)));
    let tile = ui.control(tile, ("replay", index), Role::Tile, label, |gesture| match gesture {
        Gesture::Press => Some(ReplayListAction::Watch(index)),
        Gesture::Hold => Some(ReplayListAction::OfferToDelete(index)),
        _ => None,
    });
    ui.with_value(tile, note)
}

fn score<'a>(ui: &Builder<'a>, score: i64) -> Node<'a> {
    let theme = ui.theme;
    let icon = ui.scene(move |painter, area| {
        let tint = if painter.state.is_lit() { theme.colours.focus } else { theme.colours.muted };
        painter.icon("icons/replay", area.centre(), 28.0, tint);
    });
    let style = theme.gilded(ui.viewport.pick(theme.sizes.heading, theme.sizes.label)).right();
    ui.row().gap(4.0).child(ui.label(score, style)).child(icon.width((50.0, 36.0)))
}

/// When the round was played, and either who played it or how long it took and how it ended.
fn notes<'a>(ui: &Builder<'a>, round: &'a ListedRound) -> Text<'a> {
    let notes = match round.detail {
        RoundDetail::Ranked { ref player } => [Some(Text::player(player)), None],
        RoundDetail::Recorded { ticks, outcome } => {
            let outcome = match outcome {
                Some(RoundState::Playing) => Some(msg!("theatre-unfinished")),
                Some(RoundState::Won) => Some(msg!("theatre-won")),
                Some(RoundState::Lost) => Some(msg!("theatre-lost")),
                Some(RoundState::Over) | None => None,
            };
            [Some(msg!("theatre-length", time = minutes_and_seconds(ui, ticks))), outcome]
        }
    };
    notes.into_iter().flatten().fold(day_month_year(ui, round.date), |line, note| {
        msg!("list-of-notes", first = ui.resolve(line), second = ui.resolve(note))
    })
}
