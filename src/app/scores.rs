//! A level's top ten. Each score opens its replay.

use std::time::Duration;

use glam::vec2;

use crate::canvas::{Rect, Shape};
use crate::jobs::{self, Pending};
use crate::kit::{Context, Entry, Launch, Route, Screen};
use crate::problem::Problem;
use crate::profile::{Mark, Score, TABLE_LENGTH};
use crate::round::Replay;
use crate::ui::{Act, Behaviour, Button, Id, Ui};

pub struct Scores {
    game: &'static Entry,
    level_name: String,
    key: String,
    /// The replay of the score that has just been set.
    highlighted: Option<String>,
    opening: Option<Pending<Result<Launch, Problem>>>,
}

impl Scores {
    pub fn new(game: &'static Entry, level_name: String, key: String, highlighted: Option<String>) -> Self {
        Self { game, level_name, key, highlighted, opening: None }
    }

    fn table<'a>(&self, cx: &'a Context) -> &'a [Score] {
        cx.profile.level(self.game.name(), &self.key).map_or(&[], |record| &record.scores)
    }

    fn draw_row(&self, rank: usize, score: Option<&Score>, row: Rect, ui: &mut Ui) {
        let (theme, colours) = (ui.theme, &ui.theme.colours);
        ui.well(row);
        ui.canvas.text(rank + 1, row.at(0.075, 0.5), theme.body().coloured(colours.muted).right());
        let Some(score) = score else { return };
        let mood = ui.control(Id::nth("score", rank), row, Behaviour::Button);
        ui.focus_ring(row.grown(-3.0), 11.0, mood);
        if self.highlighted.as_ref() == Some(&score.replay) {
            ui.canvas.shape(Shape::rounded(row, 14.0, colours.accent).outline(2.0));
        }
        ui.canvas.text(&score.name, row.at(0.11, 0.5), theme.body().within(row.size.x * 0.36));
        let marks = match (score.marks.contains(&Mark::FullGuide), score.marks.contains(&Mark::Slowed)) {
            (true, true) => "guide, slow",
            (true, false) => "guide",
            (false, true) => "slow",
            (false, false) => "",
        };
        let turns_down = if marks.is_empty() { 0.5 } else { 0.3 };
        if let Some(turns) = score.turns {
            ui.canvas.text(
                format_args!("{turns} turns"),
                row.at(0.68, turns_down),
                theme.small().coloured(colours.text).right(),
            );
        }
        ui.canvas.text(marks, row.at(0.68, if score.turns.is_some() { 0.72 } else { 0.5 }), theme.small().right());
        ui.canvas.text(
            score.score,
            row.at(0.87, 0.5),
            theme.label().coloured(colours.accent).right().within(row.size.x * 0.17),
        );
        ui.icon(
            "icons/replay",
            row.at(0.94, 0.5),
            24.0,
            if mood.hovered || mood.focused { colours.focus } else { colours.muted },
        );
    }
}

impl Screen for Scores {
    fn name(&self) -> &'static str {
        "scores"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Context) {
        match jobs::collect(&mut self.opening) {
            Some(Ok(launch)) => cx.go(Route::Play(launch)),
            Some(Err(problem)) => cx.complain(problem),
            None => {}
        }
    }

    fn draw(&self, ui: &mut Ui, cx: &Context) {
        let space = ui.theme.space;
        let mut inside = ui.dialog(ui.view.centred(vec2(540.0, 670.0), vec2(490.0, 760.0)), "Top ten");
        let subtitle = inside.cut_top(10.0, space.margin * 0.75);
        ui.canvas.text(&self.level_name, subtitle.at(0.5, 0.2), ui.theme.label().centred().within(subtitle.size.x));
        let footer = inside.cut_bottom(space.control, space.gap);
        for rank in 0..TABLE_LENGTH {
            self.draw_row(rank, self.table(cx).get(rank), inside.cell(1, TABLE_LENGTH, 5.0, rank), ui);
        }
        ui.button(Rect::around(footer.centre(), vec2(220.0, space.control)), Button::new("back", "Done").primary());
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        if act.pressed() == Some("back") {
            cx.close();
        } else if let Act::Press(Id { index: Some(rank), .. }) = act
            && let Some(score) = self.table(cx).get(rank)
        {
            let (game, file) = (self.game, score.replay.clone());
            self.opening = Some(cx.jobs.on_disk(move |data| {
                let path = data.replay_path(&file);
                Launch::of_replay(game, &Replay::open(&path)?).map_err(|problem| problem.in_file(path.display()))
            }));
        }
    }
}
