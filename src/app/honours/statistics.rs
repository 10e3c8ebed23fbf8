//! The page of the player's own figures: some for the whole arcade, and a card for each game.

use glam::vec2;

use super::{Career, SECONDS, shelves};
use crate::engine::profile::Profile;
use crate::game_api::{GameDef, Services, menu};
use crate::games;
use crate::ui::{Align, Builder, Node, Text, msg};

type Statistic<'a> = (Text<'a>, Text<'a>);

pub fn view<'a>(ui: &Builder<'a>, career: &Career, cx: &Services) -> Node<'a> {
    let own = [
        (msg!("statistics-stalls"), career.stalls_lit.into()),
        (msg!("statistics-medals"), shelves::medals_won(&cx.profile).into()),
        (msg!("statistics-streak"), career.longest_streak.into()),
    ];
    let overall = shared_figures(&games::ALL, &cx.profile).into_iter().chain(own).enumerate();
    let overall = ui
        .grid((6, 3))
        .panel()
        .gap(2.0)
        .padding_xy(14.0, (14.0, 8.0))
        .children(overall.map(|(index, shown)| figure(ui, ("overall", index), shown, ui.viewport.pick(1.35, 1.1))));
    let cards = games::ALL.into_iter().zip(&career.statistics).map(|(game, values)| {
        let own = game.honours.statistics.iter().zip(values).map(|(&(label, _), &value)| (label, value.into()));
        let figures = shared_figures(&[game], &cx.profile).into_iter().chain(own).enumerate();
        let figures = figures.map(|(index, shown)| figure(ui, (game.name(), index), shown, ui.viewport.pick(1.0, 0.9)));
        let title = menu::title(ui, game).size((vec2(0.0, 92.0), vec2(104.0, 0.0)));
        let card = ui.across().panel().gap(4.0).padding((12.0, 8.0)).share(1.0);
        card.child(title).child(ui.grid((1, 3)).gap(2.0).grow().children(figures))
    });
    ui.column().gap((12.0, 8.0)).child(overall).child(ui.along().gap((12.0, 8.0)).grow().children(cards))
}

/// The time, the rounds and the wins in these games.
fn shared_figures(games: &[&GameDef], profile: &Profile) -> [Statistic<'static>; 3] {
    let records = games.iter().filter_map(|game| profile.games.get(game.name())).flat_map(|game| game.levels.values());
    let [rounds, wins] =
        records.fold([0, 0], |[rounds, wins], level| [rounds + i64::from(level.rounds), wins + i64::from(level.wins)]);
    let minutes =
        games.iter().map(|game| u64::from(profile.feat(game.name(), SECONDS).total)).sum::<u64>().div_ceil(60) as i64;
    let time = match minutes / 60 {
        0 => msg!("statistics-minutes", minutes = minutes),
        hours => msg!("statistics-hours", hours = hours, minutes = minutes % 60),
    };
    [
        (msg!("statistics-time"), time),
        (msg!("statistics-rounds"), rounds.into()),
        (msg!("statistics-wins"), wins.into()),
    ]
}

fn figure<'a>(ui: &Builder<'a>, id: (&'static str, usize), (label, value): Statistic, scale: f32) -> Node<'a> {
    let theme = ui.theme;
    let number = ui.readout(value, theme.label().scaled(scale).coloured(theme.colours.accent).centred());
    let column = ui.column().gap(0.0).justify(Align::Centre).child(number);
    ui.status(column.child(ui.readout(label, theme.small().centred())), id, label, value)
}
