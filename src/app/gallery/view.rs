//! The gallery's layout: a header, the scrolling tiles, and a hint.

use super::{Gallery, GalleryAction, GalleryPurpose, tile};
use crate::base::Colour;
use crate::engine::canvas::Shape;
use crate::game_api::library::ListedLevel;
use crate::game_api::{Services, menu};
use crate::ui::{Align, Builder, Node, ScrollGrid, TileSpec, Ui, msg};

pub fn gallery<'a>(gallery: &'a Gallery, ui: Ui<'a, GalleryAction>, cx: &'a Services) -> Node<'a> {
    let spec = TileSpec {
        label: msg!("levels"),
        columns: ui.viewport.pick(if gallery.is_of_missions() { 4 } else { 5 }, 2),
        height: if gallery.is_of_missions() { tile::height_of_mission } else { tile::height },
        index_of: |id| gallery.tile_index(id),
    };
    let tiles = gallery.grid.view(ui.map(GalleryAction::Scroll), spec, move |index| match gallery.levels.get(index) {
        Some(listed) => tile::level(ui, gallery.game, index, (listed, &gallery.pictures[index]), cx),
        None => tile::random(ui),
    });
    let page = ui.column().gap(5.0).grow().up_to_width((1124.0, 540.0)).padding_xy(0.0, 14.0);
    let foot =
        if matches!(gallery.purpose, GalleryPurpose::PlayTogether) { seating(ui, cx) } else { hint(gallery, &ui) };
    menu::backdrop(&ui, gallery.game).child(page.child(header(gallery, ui, cx)).child(tiles.grow()).child(foot))
}

/// How to join, and which player the pointer steers.
fn seating<'a>(ui: Ui<'a, GalleryAction>, cx: &Services) -> Node<'a> {
    let is_on = cx.settings.pointer_plays_second;
    let switch = ui.toggle_button("pointer", GalleryAction::SetPointerSecond(!is_on), msg!("together-pointer"), is_on);
    let how = ui.label(msg!("together-join"), ui.theme.small().centred()).centred();
    let row = ui.along().gap(10.0).padding_xy(ScrollGrid::INSET.x, 0.0);
    row.child(ui.row().padding_xy(16.0, 8.0).panel().grow().child(how.grow())).child(switch.min_width(250.0))
}

fn header<'a>(gallery: &Gallery, ui: Ui<'a, GalleryAction>, cx: &Services) -> Node<'a> {
    let title = match gallery.purpose {
        GalleryPurpose::Play | GalleryPurpose::PlayAdded => msg!("gallery-title-play"),
        GalleryPurpose::PlayMissions => msg!("missions"),
        GalleryPurpose::PlayTogether => msg!("co-op"),
        GalleryPurpose::Load(_) => msg!("gallery-title-load"),
    };
    let style = ui.theme.gilded(ui.viewport.pick(ui.theme.sizes.title, ui.theme.sizes.heading)).centred();
    let back = ui.back_button(GalleryAction::Back, msg!("gallery-back")).icon("icons/back").compact_when_tall();
    let packs = ui.button("packs", GalleryAction::ShowPacks, msg!("packs-title")).icon("icons/map").compact_when_tall();
    ui.row()
        .padding_xy(ScrollGrid::INSET.x, 0.0)
        .child(ui.row().share(1.0).child(back.min_width((140.0, 64.0))).child(packs.shown(gallery.offers_sets())))
        .child(ui.label(title, style).centred().heading())
        .child(ui.row().share(1.0).justify(Align::End).children(star_count(gallery, &ui, cx)))
}

/// The stars that the player has earned in the built-in levels, if those have any to earn.
fn star_count<'a>(gallery: &Gallery, ui: &Builder<'a>, cx: &Services) -> Option<Node<'a>> {
    let has_stars = |listed: &ListedLevel| listed.level.as_ref().is_ok_and(|level| level.about().stars.is_some());
    let levels = gallery.built_in().filter(move |listed| has_stars(listed));
    levels.clone().next().is_some().then(|| {
        let earned: usize = levels.clone().map(|listed| tile::stars_earned(gallery.game, listed, cx)).sum();
        let count = msg!("gallery-stars", earned = earned, total = 3 * levels.count());
        let panel = ui.row().gap(6.0).align(Align::Centre).margin(2.0).padding_xy((16.0, 10.0), 0.0).panel();
        panel
            .min_width((146.0, 116.0))
            .child(ui.icon("icons/star", 34.0, Colour::WHITE))
            .child(ui.label(count, ui.theme.label().centred()).grow())
    })
}

fn hint<'a>(gallery: &Gallery, ui: &Builder<'a>) -> Node<'a> {
    let for_keys = if gallery.is_for_loading() { msg!("gallery-hint-load") } else { msg!("gallery-hint-play") };
    let ground = ui.theme.colours.well.faded(0.92);
    ui.hint(ui.prompts.pick(msg!("gallery-hint-pointer"), for_keys), ui.theme.small().centred())
        .height(28.0)
        .up_to_width(496.0)
        .padding_xy(12.0, 0.0)
        .paint(move |painter, area| painter.canvas.shape(Shape::rounded(area, area.size.y / 2.0, ground)))
}
