//! Son of Boomshine's menu: a card for each run.

use std::f32::consts::TAU;
use std::sync::Arc;

use glam::{Vec2, vec2};

use super::rules::Boomshine;
use super::view::{PALE, SHINE};
use crate::base::Rect;
use crate::engine::canvas::Shape;
use crate::engine::profile::ResumePoint;
use crate::game_api::library::{self, ListedLevel};
use crate::game_api::{GameDef, Launch, NextLevel, Route, Screen, Services, design_of, menu};
use crate::ui::{Act, Button, Grouped, Id, Ui, short_text};

const RUNS: [&str; 3] = ["classic", "short", "swarm"];
/// More would be a blur at this size.
const MAX_EMBLEM_DOTS: u32 = 420;

pub struct BoomshineMenu {
    game: &'static GameDef,
    runs: Arc<[ListedLevel]>,
}

impl BoomshineMenu {
    pub fn new(game: &'static GameDef, cx: &Services) -> Self {
        let levels = library::built_in(&cx.content, game);
        let run = |name| library::find(&levels, name).ok().map(|index| levels[index].clone());
        Self { game, runs: RUNS.into_iter().filter_map(run).collect() }
    }

    fn resume_point<'a>(&self, index: usize, cx: &'a Services) -> Option<&'a ResumePoint> {
        cx.profile.level(self.game.name(), &self.runs[index].score_key)?.resume.as_ref()
    }

    fn draw_card(&self, index: usize, card: Rect, ui: &mut Ui, cx: &Services) {
        let (theme, space, listed) = (ui.theme, ui.theme.space, &self.runs[index]);
        ui.canvas.shape(Shape::rounded(card, 26.0, theme.colours.well.faded(0.82)));
        ui.canvas.shape(Shape::rounded(card, 26.0, SHINE.faded(0.5)).down_to(SHINE.faded(0.12)).outline(1.5));
        let mut inside = card.grown(-16.0);
        let mut buttons = inside.cut_bottom(space.control, space.gap);
        let emblem = inside.cut_left(ui.view.pick(104.0, 96.0), space.gap).fit(Vec2::ONE);
        let heading = theme.label().scaled(theme.sizes.heading / theme.sizes.label).coloured(PALE);
        ui.canvas.text(listed.name(), inside.at(0.0, 0.2), heading.within(inside.size.x));
        let Ok(level) = &listed.level else { return };
        let stages = &design_of::<Boomshine>(&**level).stages;
        let last = &stages[stages.len() - 1];
        let small = theme.small().within(inside.size.x);
        let size = format_args!("{} levels, to {} circles", stages.len(), Grouped(last.circles.into()));
        ui.canvas.text(size, inside.at(0.0, 0.55), small);
        match cx.profile.best(self.game.name(), &listed.score_key) {
            Some(best) => {
                ui.canvas.text(format_args!("Best {}", Grouped(best)), inside.at(0.0, 0.8), small.coloured(SHINE))
            }
            None => ui.canvas.text("No best yet", inside.at(0.0, 0.8), small),
        }

        // Seeds of a sunflower, as many as the run is large.
        let dots = (last.circles * stages.len() as u32 / 14).clamp(9, MAX_EMBLEM_DOTS);
        for dot in 0..dots {
            let out = ((dot as f32 + 0.5) / dots as f32).sqrt();
            let turn = dot as f32 * 0.381_966 + ui.seconds * 0.05 * (1.6 - out);
            let centre = emblem.centre() + Vec2::from_angle(turn * TAU) * out * emblem.size.x * 0.4;
            let colour = last.colours[((out + (dot as f32 * 0.381_966).fract()) * 6.0) as usize % last.colours.len()]
                .faded(0.7)
                .covering(0.4);
            ui.canvas.shape(Shape::circle(centre, emblem.size.x * 0.6 / libm::powf(dots as f32, 0.56), colour));
        }

        let scores_area = buttons.cut_right(58.0, space.gap);
        let play = Button::new(Id::nth("play", index), "Play").icon("icons/play").primary();
        if let Some(point) = self.resume_point(index, cx) {
            let again_area = buttons.cut_right(58.0, space.gap);
            let label = short_text(format_args!("Level {}", point.stages_passed + 1));
            ui.button(buttons, Button::new(Id::nth("play", index), &label).icon("icons/next").primary());
            ui.button(again_area, Button::new(Id::nth("anew", index), "").icon("icons/retry"));
        } else {
            ui.button(buttons, play);
        }
        ui.button(scores_area, Button::new(Id::nth("scores", index), "").icon("icons/trophy"));
    }
}

impl Screen for BoomshineMenu {
    fn name(&self) -> &'static str {
        "boomshine-menu"
    }

    fn game(&self) -> Option<&'static GameDef> {
        Some(self.game)
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        (self.game.look.backdrop)(ui);
        let mut column =
            ui.view.centred(vec2(1080.0, 600.0), vec2(470.0, 800.0)).moved(ui.view.pick(Vec2::ZERO, vec2(0.0, 34.0)));
        menu::draw_title(self.game, column.cut_top(ui.view.pick(340.0, 200.0), ui.view.pick(44.0, 8.0)), ui);
        let (columns, rows) = ui.view.pick((RUNS.len(), 1), (1, RUNS.len()));
        for index in 0..self.runs.len() {
            self.draw_card(index, column.cell(columns, rows, 16.0, index), ui, cx);
        }
        menu::draw_top_row(&[menu::SETTINGS, menu::HELP, menu::LEVELS], ui);
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        let Act::Press(Id { name, index: Some(index) }) = act else { return menu::act(self.game, act, cx) };
        let launch = Launch::listed(self.game, &self.runs, index).map(|run| Launch { sequel: NextLevel::None, ..run });
        match (name, self.resume_point(index, cx).cloned()) {
            ("scores", _) => cx.go(Route::scores(self.game, &self.runs[index])),
            ("play", Some(point)) => cx.try_go(launch.map(|launch| Route::Resume(launch, point))),
            _ => cx.try_go(launch.map(Route::Play)),
        }
    }
}
