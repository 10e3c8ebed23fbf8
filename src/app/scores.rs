//! A level's top ten. Each score opens its replay.

use std::time::Duration;

use glam::vec2;

use super::dates::day_month_year;
use super::theatre;
use crate::base::jobs::{self, Pending};
use crate::base::text::utc;
use crate::base::{Colour, Problem};
use crate::engine::canvas::Shape;
use crate::engine::profile::{Assist, LevelRecord, Score, TABLE_LENGTH};
use crate::game_api::{GameDef, Route, Screen, ScreenInfo, Services, menu};
use crate::ui::{Align, Builder, Node, Text, Ui, msg};

const MEDALS: [&str; 3] = ["arcade/medal-1", "arcade/medal-2", "arcade/medal-3"];
const ROW_HEIGHT: f32 = 49.0;
const BADGE_WIDTH: f32 = 52.0;

pub struct ScoreTable {
    game: &'static GameDef,
    level_name: String,
    key: String,
    /// The replay of the score that has just been set.
    highlighted: Option<String>,
    opening: Option<Pending<Result<Route, Problem>>>,
}

pub enum ScoreTableAction {
    Watch { rank: usize },
    Close,
}

impl ScoreTable {
    pub fn new(game: &'static GameDef, level_name: String, key: String, highlighted: Option<String>) -> Self {
        Self { game, level_name, key, highlighted, opening: None }
    }

    fn record<'a>(&self, cx: &'a Services) -> Option<&'a LevelRecord> {
        cx.profile.level(self.game.name(), &self.key)
    }

    fn row<'a>(&self, ui: Ui<'a, ScoreTableAction>, rank: usize, score: &'a Score) -> Node<'a> {
        let (theme, colours) = (ui.theme, &ui.theme.colours);
        let is_highlighted = self.highlighted.as_ref() == Some(&score.replay);
        let row = ui.row().gap(6.0).align(Align::Centre).height(ROW_HEIGHT).paint(move |painter, area| {
            let face = if painter.state.is_lit() { colours.button[1] } else { colours.well.faded(0.8) };
            painter.canvas.shape(Shape::rounded(area, 12.0, face));
            painter.focus_ring(area.grown(-3.0), 9.0);
            if is_highlighted {
                painter.canvas.shape(Shape::rounded(area, 12.0, colours.accent).outline(2.0));
            }
        });
        let badge = match MEDALS.get(rank) {
            Some(medal) => ui.icon(medal, BADGE_WIDTH, Colour::WHITE),
            None => ui.label(rank + 1, theme.body().centred()).width(BADGE_WIDTH),
        };
        let who = ui
            .column()
            .gap(0.0)
            .grow()
            .child(ui.readout(Text::player(&score.name), theme.body().scaled(0.95)))
            .child(ui.readout(notes(&ui, score), theme.small().scaled(0.87)));
        let replay = ui.scene(move |painter, area| {
            let tint = if painter.state.is_lit() { colours.focus } else { colours.muted };
            painter.icon("icons/replay", area.centre(), 24.0, tint);
        });
        let row =
            row.child(badge).child(who).child(ui.label(score.score, theme.label().coloured(colours.accent).right()));
        let label = msg!("scores-row", place = rank + 1, name = Text::player(&score.name), score = score.score);
        ui.pressable(row.child(replay.width(38.0)), ("score", rank), ScoreTableAction::Watch { rank }, label)
    }

    /// The game, the level, and how often it has been played.
    fn heading<'a>(&'a self, ui: &Builder<'a>, rounds: u32) -> Node<'a> {
        let theme = ui.theme;
        let words = ui
            .column()
            .gap(0.0)
            .share((0.0, 1.0))
            .justify(Align::Centre)
            .child(ui.readout(Text::Authored(&self.level_name), theme.gilded(theme.sizes.heading).centred()))
            .child(ui.label(msg!("scores-rounds", rounds = rounds), theme.small().centred()));
        let prizes = ui.column().grow().rays(300.0, theme.colours.accent.faded(0.3));
        ui.across()
            .gap((0.0, 8.0))
            .grow()
            .child(menu::title(ui, self.game).size((vec2(0.0, 140.0), vec2(170.0, 80.0))))
            .child(words)
            .child(prizes.child(ui.picture("arcade/prizes", vec2(360.0, 260.0)).cover()).wide_only())
    }
}

fn free_row<'a>(ui: &Builder<'a>, rank: usize) -> Node<'a> {
    let face = ui.theme.colours.well.faded(0.25);
    let row =
        ui.row().height(ROW_HEIGHT).paint(move |painter, area| painter.canvas.shape(Shape::rounded(area, 12.0, face)));
    row.child(ui.label(rank + 1, ui.theme.small().centred()).width(BADGE_WIDTH))
}

/// When the score was set, in how many turns, and with which assists.
fn notes<'a>(ui: &Builder<'a>, score: &Score) -> Text<'a> {
    let assists = score.marks.iter().map(|assist| match assist {
        Assist::FullGuide => msg!("scores-full-guide"),
        Assist::Slowed => msg!("scores-slowed"),
    });
    let notes = score.turns.map(|turns| msg!("scores-turns", turns = turns)).into_iter().chain(assists);
    notes.fold(day_month_year(ui, utc(score.time).date()), |line, note| {
        msg!("list-of-notes", first = ui.resolve(line), second = ui.resolve(note))
    })
}

impl Screen for ScoreTable {
    type Action = ScoreTableAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::dialog("scores")
    }

    fn view<'a>(&'a self, ui: Ui<'a, ScoreTableAction>, cx: &'a Services) -> Node<'a> {
        let (scores, rounds) = self.record(cx).map_or((&[][..], 0), |record| (&record.scores, record.rounds));
        let rows = (0..TABLE_LENGTH)
            .map(|rank| scores.get(rank).map_or_else(|| free_row(&ui, rank), |score| self.row(ui, rank, score)));
        let done = || ui.done_button(ScoreTableAction::Close);
        let content = ui
            .along()
            .gap((ui.theme.space.margin, ui.theme.space.gap))
            .child(ui.column().width((320.0, 0.0)).child(self.heading(&ui, rounds)).child(done().wide_only()))
            .child(ui.column().gap(5.0).grow().children(rows))
            .child(done().tall_only());
        ui.dialog(msg!("top-ten"), (900.0, 500.0), content)
    }

    fn act(&mut self, action: ScoreTableAction, cx: &mut Services) {
        let ScoreTableAction::Watch { rank } = action else { return cx.close() };
        if let Some(file) = self.record(cx).and_then(|record| Some(record.scores.get(rank)?.replay.clone())) {
            self.opening = Some(cx.jobs.on_disk(move |data| theatre::way_to(&data.replay_path(&file))));
        }
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        jobs::collect(&mut self.opening).into_iter().for_each(|route| cx.try_go(route));
    }
}
