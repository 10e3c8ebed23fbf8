//! The top of the map: the ways out, the stretch's name, a lamp for each stretch, and the player's stars.

use glam::vec2;

use super::{PackMap, PackMapAction};
use crate::base::{Colour, Rect};
use crate::engine::canvas::Shape;
use crate::engine::controls::Key;
use crate::ui::{Align, Node, Painter, Text, Ui, msg};

const BUTTON_HEIGHT: f32 = 50.0;
const LAMP_PITCH: f32 = 22.0;

pub fn view<'a>(map: &'a PackMap, ui: Ui<'a, PackMapAction>) -> Node<'a> {
    let theme = ui.theme;
    let back = ui.back_button(PackMapAction::Close, msg!("gallery-back")).icon("icons/back").compact_when_tall();
    let packs = ui.button("packs", PackMapAction::ShowPacks, msg!("packs-title")).icon("icons/map");
    let story = ui.icon_button("story", PackMapAction::TellStory, msg!("story"), "icons/book");
    let ways = [back, packs.compact_when_tall(), story.shown(map.stories().next().is_some())];
    let ways = ui.row().gap(8.0).children(ways.map(|button| button.height(BUTTON_HEIGHT)));

    let (earned, most) = (map.progress.total_stars, 3 * map.pack.levels.len() as u32);
    let count = msg!("gallery-stars", earned = earned, total = most.max(earned));
    let stars = ui.row().panel().gap(6.0).height(BUTTON_HEIGHT - 4.0).padding_xy(14.0, 0.0).align(Align::Centre);
    let stars = stars.child(ui.icon("icons/star", 32.0, Colour::WHITE)).child(ui.label(count, theme.label()));
    let stars = ui.row().justify(Align::End).child(ui.status(stars, "stars", msg!("map-stars-earned"), count));

    match ui.viewport.is_wide {
        true => ui
            .row()
            .align(Align::Start)
            .child(ways.share(1.0))
            .child(title(map, ui).width(460.0))
            .child(stars.share(1.0)),
        false => ui.column().gap(10.0).child(ui.row().child(ways.grow()).child(stars)).child(title(map, ui)),
    }
}

/// The stretch's name, between the buttons that turn to its neighbours.
fn title<'a>(map: &'a PackMap, ui: Ui<'a, PackMapAction>) -> Node<'a> {
    let (theme, index, count) = (ui.theme, map.stretch_index(), map.pack.stretches.len());
    let name = Text::Authored(map.stretch().name.as_ref().unwrap_or(&map.pack.name));
    let lamps = ui.scene(|painter, area| paint_lamps(map, area, painter)).height(16.0);
    let lamps = ui.status(lamps, "stretch", name, msg!("map-stretch", number = index + 1, count = count));
    let sign = ui.column().gap(0.0).grow().justify(Align::Centre).heading();
    let sign = sign.child(ui.readout(name, theme.gilded(theme.sizes.heading).centred())).child(lamps);
    let turn = |id, to: Option<usize>, label, icon, key| {
        let button = ui.icon_button(id, PackMapAction::ShowStretch(to.unwrap_or(index)), label, icon);
        button.shortcut(key).enabled(to.is_some()).size(vec2(54.0, BUTTON_HEIGHT)).centred()
    };
    ui.row()
        .panel()
        .padding_xy(10.0, 6.0)
        .child(turn("earlier", index.checked_sub(1), msg!("map-earlier"), "icons/left", Key::PageUp))
        .child(sign)
        .child(turn(
            "later",
            Some(index + 1).filter(|&next| next < count),
            msg!("map-later"),
            "icons/right",
            Key::PageDown,
        ))
}

/// A string of lamps, each as full as its stretch is won. The stretch that shows has a ring.
fn paint_lamps(map: &PackMap, area: Rect, painter: &mut Painter) {
    let (colours, count) = (&painter.theme.colours, map.pack.stretches.len());
    let pitch = LAMP_PITCH.min(area.size.x / count as f32);
    let place = |index: usize| area.centre() + vec2(index as f32 - (count - 1) as f32 / 2.0, 0.0) * pitch;
    painter.canvas.shape(Shape::line(place(0), place(count - 1), 2.0, colours.muted.faded(0.35)));
    for (index, stretch) in map.pack.stretches.iter().enumerate() {
        let (share, radius) = (map.progress.share_won(stretch), pitch * 0.26);
        painter.canvas.shape(Shape::circle(place(index), radius, colours.button[0]));
        if share > 0.0 {
            painter.canvas.shape(Shape::glow(place(index), pitch * 0.8, colours.accent.faded(0.7 * share)));
            painter.canvas.shape(Shape::circle(place(index), radius * (0.4 + 0.6 * share), colours.accent));
        }
        if index == map.stretch_index() {
            painter.canvas.shape(Shape::circle(place(index), radius + 3.5, colours.focus).outline(2.0));
        }
    }
}
