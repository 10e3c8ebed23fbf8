//! The four difficulties and their maps: to choose one to play, or to see its high scores.

use glam::vec2;

use super::progress::{Memory, Trail};
use super::sets::Sets;
use crate::canvas::{Rect, Shape};
use crate::games::dingle::design::Difficulty;
use crate::games::dingle::view::{PLUM, Place};
use crate::kit::{Context, Entry, Layer, Route, Screen};
use crate::ui::{Act, Behaviour, Button, Id, Ui};

const MAPS_A_PAGE: usize = 5;
const CAPTION_HEIGHT: f32 = 66.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Play,
    Scores,
}

pub struct Maps {
    trail: Trail,
    difficulty: Difficulty,
    purpose: Purpose,
}

impl Maps {
    pub fn new(trail: Trail, difficulty: Difficulty, purpose: Purpose) -> Self {
        Self { trail, difficulty, purpose }
    }

    fn is_locked(&self, map: usize, cx: &Context) -> bool {
        self.purpose == Purpose::Play && !self.trail.is_open(map, self.difficulty, cx)
    }

    fn draw_card(&self, map: usize, card: Rect, ui: &mut Ui, cx: &Context) {
        let (theme, colours, listed) = (ui.theme, &ui.theme.colours, &self.trail.maps[map]);
        let mood = ui.control(Id::nth("map", map), card, Behaviour::Button);
        ui.focus_ring(card, theme.space.corner, mood);
        ui.panel(card);
        if mood.hovered {
            ui.canvas.shape(Shape::rounded(card.grown(2.0), theme.space.corner + 2.0, colours.accent).outline(3.5));
        }
        let mut inside = card.grown(-8.0);
        let caption = inside.cut_bottom(CAPTION_HEIGHT - 8.0, 0.0);
        ui.canvas.shape(Shape::rounded(inside, 14.0, Place::of(self.difficulty).tiles).down_to(colours.well));
        ui.canvas.text(listed.name(), caption.at(0.5, 0.33), theme.body().centred().within(caption.size.x));
        let (line, small) = (caption.at(0.5, 0.75), theme.small().centred().within(caption.size.x));
        match cx.profile.level(self.trail.game.name(), &listed.score_key).and_then(|record| record.scores.first()) {
            _ if self.is_locked(map, cx) => ui.canvas.text("Win the one before", line, small),
            Some(best) => {
                let turns = best.turns.unwrap_or(0);
                ui.canvas.text(format_args!("{} in {turns} turns", best.score), line, small.coloured(colours.accent));
            }
            None => ui.canvas.text("Not cleared yet", line, small),
        }
    }

    fn draw_thumbnail(&self, map: usize, mut card: Rect, layer: Layer, ui: &mut Ui, cx: &Context) {
        let (Some(workshop), Ok(level)) = (self.trail.game.workshop, &self.trail.maps[map].level) else { return };
        card.cut_bottom(CAPTION_HEIGHT - 8.0, 0.0);
        let (grid, is_locked) = (workshop.grid(&**level), self.is_locked(map, cx));
        let pen = ui.canvas.pen.inside(card.grown(-14.0).fit(grid.size()), grid.size().x).faded(if is_locked {
            0.25
        } else {
            1.0
        });
        ui.canvas.with(pen, |canvas| workshop.draw_grid(canvas, layer, grid, &cx.settings));
        if layer == Layer::Emblems && is_locked {
            ui.icon("icons/lock", card.centre(), 60.0, ui.theme.colours.text);
        } else if layer == Layer::Emblems && self.trail.is_won(map, cx) {
            ui.icon("icons/star", card.at(1.0, 1.0) - 30.0, 40.0, crate::canvas::Colour::WHITE);
        }
    }
}

impl Screen for Maps {
    fn name(&self) -> &'static str {
        if self.purpose == Purpose::Play { "dingle-difficulty" } else { "dingle-scores" }
    }

    fn game(&self) -> Option<&'static Entry> {
        Some(self.trail.game)
    }

    fn draw(&self, ui: &mut Ui, cx: &Context) {
        let (theme, space, place) = (ui.theme, ui.theme.space, Place::of(self.difficulty));
        place.draw(ui);
        ui.canvas.shape(Shape::rounded(ui.view.area.grown(4.0), 0.0, PLUM.faded(0.55)).down_to(PLUM.faded(0.1)));
        let mut column = ui.view.centred(vec2(1080.0, 672.0), vec2(508.0, 876.0));
        let mut header = column.cut_top(space.control, ui.view.pick(36.0, 16.0));
        let title = if self.purpose == Purpose::Play { "Difficulty" } else { "High scores" };
        ui.canvas.text(
            title,
            header.centre(),
            theme.gilded(ui.view.pick(theme.sizes.title * 1.2, theme.sizes.heading * 1.1)).centred(),
        );

        let tabs = Rect::around(
            column.cut_top(space.control + 4.0, space.gap).centre(),
            vec2(column.size.x.min(820.0), space.control + 4.0),
        );
        for (index, difficulty) in Difficulty::ALL.into_iter().enumerate() {
            let tab = Button::new(Id::nth("tab", index), difficulty.title());
            ui.button(
                tabs.cell(4, 1, space.gap, index),
                if difficulty == self.difficulty { tab.primary() } else { tab },
            );
        }
        let terms = format_args!(
            "{}: {} colours, points × {}",
            place.name,
            self.difficulty.factor() + 3,
            self.difficulty.factor()
        );
        ui.canvas.text(
            terms,
            column.cut_top(ui.view.pick(56.0, 30.0), space.gap).centre(),
            theme.label().outlined(PLUM).centred(),
        );

        let (shelf, (columns, rows)) =
            (column.cut_top(column.size.y.min(ui.view.pick(292.0, 700.0)), 0.0), ui.view.pick((5, 1), (2, 3)));
        let cards = self
            .trail
            .of(self.difficulty)
            .take(MAPS_A_PAGE)
            .enumerate()
            .map(|(index, map)| (map, shelf.cell(columns, rows, 14.0, index)));
        cards.clone().for_each(|(map, card)| self.draw_card(map, card, ui, cx));
        for layer in Layer::ALL {
            cards.clone().for_each(|(map, card)| self.draw_thumbnail(map, card, layer, ui, cx));
        }
        let corner = ui.view.pick(column.at(0.5, 0.5), shelf.cell(columns, rows, 14.0, MAPS_A_PAGE).centre());
        ui.button(
            Rect::around(corner, vec2(220.0, space.control)),
            Button::new("yours", "Your maps").icon("icons/grid"),
        );
        ui.button(
            header.cut_left(ui.view.pick(140.0, 64.0), 0.0),
            Button::new("back", ui.view.pick("Back", "")).icon("icons/back"),
        );
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        let game = self.trail.game;
        match (act, act.pressed()) {
            (Act::Press(Id { name: "tab", index: Some(index) }), _) => {
                let difficulty = Difficulty::ALL[index];
                self.difficulty = difficulty;
                cx.wanted_focus = self.trail.next_of(self.trail.of(difficulty), cx).map(|map| Id::nth("map", map));
                if self.purpose == Purpose::Play {
                    cx.change_own(game, move |memory: &mut Memory| memory.difficulty = difficulty);
                }
            }
            (Act::Press(Id { index: Some(map), .. }), _) => match self.purpose {
                Purpose::Play if self.is_locked(map, cx) => cx.sound("ui/denied"),
                Purpose::Play => self.trail.play(map, cx),
                Purpose::Scores => cx.go(Route::scores(game, &self.trail.maps[map])),
            },
            (_, Some("yours")) => {
                let sets = Sets::new(game, cx);
                cx.open(sets);
            }
            (_, Some("back")) => cx.close(),
            _ => {}
        }
    }
}
