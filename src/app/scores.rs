//! A level's top ten. Each score opens its replay.

use std::fmt::Write;
use std::time::Duration;

use glam::vec2;

use super::theatre;
use crate::base::jobs::{self, Pending};
use crate::base::text::utc;
use crate::base::{Problem, Rect};
use crate::engine::canvas::{Shape, Sprite};
use crate::engine::profile::{Assist, Score, TABLE_LENGTH};
use crate::game_api::{GameDef, Route, Screen, Services};
use crate::ui::{Act, Behaviour, Button, Grouped, Id, Ui, short_text};

const MEDALS: [&str; 3] = ["arcade/medal-1", "arcade/medal-2", "arcade/medal-3"];

pub struct Scores {
    game: &'static GameDef,
    level_name: String,
    key: String,
    /// The replay of the score that has just been set.
    highlighted: Option<String>,
    opening: Option<Pending<Result<Route, Problem>>>,
}

impl Scores {
    pub fn new(game: &'static GameDef, level_name: String, key: String, highlighted: Option<String>) -> Self {
        Self { game, level_name, key, highlighted, opening: None }
    }

    fn table<'a>(&self, cx: &'a Services) -> &'a [Score] {
        cx.profile.level(self.game.name(), &self.key).map_or(&[], |record| &record.scores)
    }

    fn draw_row(&self, rank: usize, score: Option<&Score>, whole: Rect, ui: &mut Ui) {
        let (theme, colours, mut row) = (ui.theme, &ui.theme.colours, whole);
        let badge = row.cut_left(52.0, 4.0).centre();
        let Some(score) = score else {
            ui.canvas.shape(Shape::rounded(whole, 12.0, colours.well.faded(0.25)));
            return ui.canvas.text(rank + 1, badge, theme.small().centred());
        };
        let mood = ui.control(Id::nth("score", rank), whole, Behaviour::Button);
        let is_lit = mood.hovered || mood.focused;
        let face = if is_lit { colours.button[1] } else { colours.well.faded(0.8) };
        ui.canvas.shape(Shape::rounded(whole, 12.0, face));
        ui.focus_ring(whole.grown(-3.0), 9.0, mood);
        if self.highlighted.as_ref() == Some(&score.replay) {
            ui.canvas.shape(Shape::rounded(whole, 12.0, colours.accent).outline(2.0));
        }
        match MEDALS.get(rank) {
            Some(medal) => ui.canvas.sprite(Sprite::square(medal, badge, whole.size.y + 4.0)),
            None => ui.canvas.text(rank + 1, badge, theme.body().centred()),
        }
        ui.icon(
            "icons/replay",
            row.cut_right(44.0, 0.0).centre(),
            24.0,
            if is_lit { colours.focus } else { colours.muted },
        );
        let points = row.cut_right(110.0, 8.0);
        ui.canvas.text(
            Grouped(score.score),
            points.at(1.0, 0.5),
            theme.label().coloured(colours.accent).right().within(points.size.x),
        );
        ui.canvas.text(&score.name, row.at(0.0, 0.3), theme.body().scaled(0.95).within(row.size.x));

        let mut notes = short_text(format_args!("{}", utc(score.time).strftime("%-d %b %Y")));
        let _ = score.turns.map(|turns| write!(notes, " · {turns} turns"));
        for mark in &score.marks {
            let _ = notes.try_push_str(if *mark == Assist::FullGuide { " · guide" } else { " · slow" });
        }
        ui.canvas.text(notes, row.at(0.0, 0.75), theme.small().scaled(0.87).within(row.size.x));
    }

    /// The game, the level, and how often it has been played.
    fn draw_heading(&self, mut area: Rect, ui: &mut Ui, cx: &Services) {
        let (theme, is_wide) = (ui.theme, ui.view.is_wide);
        let title = if is_wide { area.cut_top(140.0, 0.0) } else { area.cut_left(170.0, 8.0) };
        ui.canvas.sprite(Sprite::new(self.game.title_sprite, title.fit(vec2(20.0, 9.0))));
        let (name, line) = (area.cut_top(44.0, 0.0), area.cut_top(24.0, 8.0));
        ui.canvas.text(
            &self.level_name,
            name.centre(),
            theme.gilded(theme.sizes.heading).centred().within(name.size.x),
        );
        let (rounds, small) =
            (cx.profile.level(self.game.name(), &self.key).map_or(0, |record| record.rounds), theme.small().centred());
        match rounds {
            0 => ui.canvas.text("The first place is free", line.centre(), small),
            1 => ui.canvas.text("Played once", line.centre(), small),
            _ => ui.canvas.text(format_args!("Played {rounds} times"), line.centre(), small),
        }
        if is_wide {
            ui.rays(area.centre(), 300.0, theme.colours.accent.faded(0.3));
            ui.canvas.sprite(Sprite::new("arcade/prizes", area.fit(vec2(360.0, 260.0))));
        }
    }
}

impl Screen for Scores {
    fn name(&self) -> &'static str {
        "scores"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Services) {
        jobs::collect(&mut self.opening).into_iter().for_each(|route| cx.try_go(route));
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        let (space, is_wide) = (ui.theme.space, ui.view.is_wide);
        let mut inside = ui.dialog(ui.view.centred(vec2(900.0, 650.0), vec2(500.0, 850.0)), "Top ten");
        let mut side = if is_wide { inside.cut_left(320.0, space.margin) } else { inside.cut_top(80.0, space.gap) };
        let footer = if is_wide { &mut side } else { &mut inside }.cut_bottom(space.control, space.gap);
        self.draw_heading(side, ui, cx);
        for rank in 0..TABLE_LENGTH {
            self.draw_row(rank, self.table(cx).get(rank), inside.cell(1, TABLE_LENGTH, 5.0, rank), ui);
        }
        ui.button(Rect::around(footer.centre(), vec2(240.0, space.control)), Button::new("back", "Done").primary());
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        if act.pressed() == Some("back") {
            cx.close();
        } else if let Act::Press(Id { index: Some(rank), .. }) = act
            && let Some(score) = self.table(cx).get(rank)
        {
            let file = score.replay.clone();
            self.opening = Some(cx.jobs.on_disk(move |data| theatre::way_to(&data.replay_path(&file))));
        }
    }
}
