//! The card at the foot of the map, which describes the selected level.

use super::{PackMap, PackMapAction};
use crate::game_api::mission::words;
use crate::game_api::{Services, menu};
use crate::sim::level::Goal;
use crate::ui::{Align, Builder, Node, Text, Ui, msg};

pub fn view<'a>(map: &'a PackMap, ui: Ui<'a, PackMapAction>, cx: &'a Services) -> Node<'a> {
    let (theme, index) = (ui.theme, map.selected.level);
    let (entry, is_open) = (&map.pack.levels[index], map.progress.is_open(index));
    let picture = entry.level().map(|(game, level)| map.picture.field(&ui, game, level, cx).width((132.0, 120.0)));
    let title = entry.level().map(|(game, _)| menu::title(&ui, game).width(130.0).wide_only());
    let name = msg!("map-level", number = index + 1, name = Text::Authored(entry.name()));
    let summary = ui.paragraph(summary(map, &ui), theme.body());
    let items = entry.level().filter(|_| is_open).into_iter().flat_map(|(_, level)| {
        let items = match level.mission().map(|mission| &mission.goal) {
            Some(Goal::Collect(items) | Goal::Rescue(items)) => &items[..],
            _ => &[],
        };
        items.iter().map(move |&(item, _)| level.item_art().picture(&ui, item, 34.0, &cx.settings).centred())
    });
    let words = ui
        .column()
        .gap(0.0)
        .share(1.0)
        .justify(Align::Centre)
        .child(ui.readout(name, theme.label().coloured(theme.colours.accent)))
        .child(ui.row().gap(6.0).align(Align::Centre).child(summary.max_height(54.0)).children(items));

    let best = entry.loaded.as_ref().ok().and_then(|(game, listed)| {
        let score = cx.profile.best(game.name(), &listed.score_key)?;
        let button = ui.button("scores", PackMapAction::ShowScores, score.into()).icon("icons/trophy").min_width(130.0);
        Some(ui.with_label(button, msg!("best-score", score = score)))
    });
    let play = ui.button("play", PackMapAction::Play(index), msg!("stall-play")).icon("icons/play");
    let play = play.chosen(true).enabled(is_open).min_width(170.0).grow();
    let buttons = ui.row().align(Align::Centre).children(best).child(play);
    let about = ui.row().gap(14.0).height(84.0).grow().children(picture).children(title).child(words);
    ui.along().panel().padding(10.0).gap((14.0, 10.0)).up_to_width(980.0).child(about).child(buttons)
}

/// The level's goal, or else why it cannot be played.
fn summary<'a>(map: &'a PackMap, ui: &Builder<'a>) -> Text<'a> {
    let (index, lacking) = (map.selected.level, map.progress.stars_lacking[map.stretch_index()]);
    match map.pack.levels[index].level() {
        None => msg!("map-level-broken"),
        Some(_) if lacking > 0 => msg!("map-stretch-locked", stars = lacking),
        Some(_) if !map.progress.is_open(index) => msg!("map-level-locked"),
        Some((game, level)) => match level.mission() {
            Some(mission) => words::sentence(mission, |part| ui.resolve(part)),
            None => game.shown_title,
        },
    }
}
