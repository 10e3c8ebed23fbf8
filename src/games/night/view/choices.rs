//! The picture between rounds: three cards to choose among, over the act's scenery.

use glam::vec2;

use super::{cards, charm_row, route, scenery};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::game_api::ViewerState;
use crate::games::night::offer::OfferPrize;
use crate::games::night::run::CHOICES;
use crate::games::night::session::{CHOICE_KEYS, NightSession, RunPhase};
use crate::sim::round::Action;
use crate::ui::{Align, Node, Painter, Text, Ui, msg};

const ACTS: [Text; 3] = [msg!("night-act-1"), msg!("night-act-2"), msg!("night-act-3")];
/// So many charms fit in a tall window at the largest text size.
const MOST_LARGE_ROWS: usize = 7;

pub fn view<'a>(night: &'a NightSession, ui: Ui<'a, Action>, viewer: ViewerState<'a>) -> Node<'a> {
    let (theme, run) = (ui.theme, &night.run);
    let backdrop = ui.scene(move |painter, area| {
        scenery(run.act()).draw(painter);
        painter.canvas.shape(Shape::rounded(area.grown(4.0), 0.0, theme.colours.well.faded(0.45)));
    });
    let (heading, choices) = match (night.place.phase, night.offers()) {
        (RunPhase::Ended, _) => return backdrop,
        _ if night.place.is_reviewing => (msg!("night-your-charms"), review(night, ui)),
        (RunPhase::ChoosingCharm(charms), _) => {
            let is_twin = night.place.chosen.as_ref().is_some_and(|offer| offer.prize == OfferPrize::Twin);
            let faces =
                charms.map(|index| cards::charm(&ui, run.charm(index), run.count_of(index), 1 + usize::from(is_twin)));
            (msg!("night-take-a-charm"), three_cards(night, faces, ui, viewer))
        }
        (_, Some(offers)) => {
            let faces = std::array::from_fn(|index| cards::offer(&ui, &offers[index], run, viewer.settings));
            let task = if run.is_at_boss() { msg!("night-choose-boss") } else { msg!("night-choose-stall") };
            (
                msg!("night-heading", act = ui.resolve(ACTS[run.act()]), task = ui.resolve(task)),
                three_cards(night, faces, ui, viewer),
            )
        }
        (_, None) => (msg!("night-preparing"), ui.scene(paint_moon)),
    };
    let column = ui
        .column()
        .grow()
        .gap((12.0, 8.0))
        .up_to_width((1120.0, 516.0))
        .max_height((660.0, 900.0))
        .child(route(&ui, run).shown(ui.viewport.is_wide || !night.place.is_reviewing))
        .child(
            ui.readout(heading, theme.gilded(ui.viewport.pick(theme.sizes.title, theme.sizes.heading)).centred())
                .heading(),
        )
        .child(choices.grow());
    backdrop.padding_xy(12.0, (18.0, 10.0)).justify(Align::Centre).child(column)
}

fn paint_moon(painter: &mut Painter, area: Rect) {
    painter
        .canvas
        .sprite(Sprite::square("night/moon", area.centre(), 190.0).turned(0.15 * ease::wave(painter.seconds)));
}

/// The cards are dealt one after another, and the one that Fire would take stands out.
fn three_cards<'a>(
    night: &'a NightSession,
    faces: [(Node<'a>, Text<'a>); CHOICES],
    ui: Ui<'a, Action>,
    viewer: ViewerState,
) -> Node<'a> {
    let (colours, age) = (&ui.theme.colours, night.phase_seconds(viewer.blend));
    let cards = faces.into_iter().enumerate().map(|(index, (face, label))| {
        let has_focus = index == night.place.focus && (index > 0 || ui.prompts.pick(false, true));
        let card = ui.scene(move |painter, area| {
            let is_lit = has_focus || painter.state.is_hovered;
            let [top, bottom] = if is_lit { [Colour::WHITE, colours.focus] } else { colours.primary };
            painter.canvas.shape(
                Shape::rounded(area.grown(8.0), 28.0, colours.focus.faded(0.7 * f32::from(is_lit))).blurred(14.0),
            );
            painter.canvas.shape(Shape::rounded(area.grown(6.0), 26.0, colours.ink));
            painter.canvas.shape(Shape::rounded(area.grown(3.5), 23.5, top).down_to(bottom));
            painter.canvas.shape(Shape::rounded(area, 20.0, colours.panel[0]).down_to(colours.panel[1]));
        });
        let dealt =
            if viewer.settings.reduced_motion { 1.0 } else { ease::out((age + 0.05 - 0.06 * index as f32) / 0.22) };
        let card = card.padding((14.0, 8.0)).child(face.grow()).moved(vec2(0.0, 36.0 * (1.0 - dealt))).faded(dealt);
        let card = card.children((index == night.place.focus).then(|| ui.narration(label)));
        ui.pressable(card, ("choice", index), CHOICE_KEYS[index], label).pointer_only()
    });
    ui.grid((CHOICES, 1)).gap((30.0, 20.0)).margin(6.0).children(cards)
}

fn review<'a>(night: &'a NightSession, ui: Ui<'a, Action>) -> Node<'a> {
    let is_crowded = !ui.viewport.is_wide && night.run.distinct().count() > MOST_LARGE_ROWS;
    let builder = if is_crowded { ui.without_text_growth() } else { *ui };
    let rows = night.run.distinct().map(|(index, count)| charm_row(&builder, night.run.charm(index), count));
    let list = ui
        .column()
        .panel()
        .padding_xy(12.0, (12.0, 8.0))
        .justify(Align::Centre)
        .child(ui.grid((3, 1)).gap((8.0, 3.0)).children(rows));
    ui.pressable(list, "close-charms", Action::Swap, msg!("done")).pointer_only()
}
