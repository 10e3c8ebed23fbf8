//! The four difficulties and their maps: to choose one to play, or to see its high scores.

use glam::vec2;

use super::progress::{DingleProfile, MapSequence};
use super::sets::Sets;
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::Shape;
use crate::game_api::{GameDef, PieceLayer, Route, Screen, Services};
use crate::games::dingle::level::Difficulty;
use crate::games::dingle::view::{Brother, BrotherMood, Figure, PLUM, Place, draw_barrel};
use crate::ui::{Act, Behaviour, Button, Grouped, Id, Ui};

const MAPS_A_PAGE: usize = 5;
const CAPTION_HEIGHT: f32 = 56.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MapsPurpose {
    Play,
    Scores,
}

pub struct Maps {
    trail: MapSequence,
    difficulty: Difficulty,
    purpose: MapsPurpose,
}

impl Maps {
    pub fn new(trail: MapSequence, difficulty: Difficulty, purpose: MapsPurpose) -> Self {
        Self { trail, difficulty, purpose }
    }

    fn is_locked(&self, map: usize, cx: &Services) -> bool {
        self.purpose == MapsPurpose::Play && !self.trail.is_open(map, self.difficulty, cx)
    }

    /// A toy cabinet with the map in it, and its standing on a label beneath.
    fn draw_card(&self, map: usize, mut card: Rect, ui: &mut Ui, cx: &Services) {
        let (theme, colours, listed) = (ui.theme, &ui.theme.colours, &self.trail.maps[map]);
        let (place, mood) = (Place::of(self.difficulty), ui.control(Id::nth("map", map), card, Behaviour::Button));
        let dullness = if self.is_locked(map, cx) { 0.55 } else { 0.0 };
        let [top, bottom] = place.frame.map(|colour| colour.mix(PLUM, dullness));
        ui.focus_ring(card, 18.0, mood);
        ui.canvas.shape(Shape::rounded(card.grown(3.0), 21.0, if mood.hovered { Colour::WHITE } else { PLUM }));
        ui.canvas.shape(Shape::rounded(card, 18.0, top).down_to(bottom));
        card = card.grown(-8.0);
        let label = card.cut_bottom(CAPTION_HEIGHT, 6.0);
        ui.canvas.shape(Shape::rounded(card.grown(2.0), 12.0, PLUM));
        ui.canvas.shape(
            Shape::rounded(card, 10.0, place.tiles).down_to(place.tiles.mix(place.frame[1], 0.45 - dullness * 0.8)),
        );
        if ui.view.is_wide && dullness == 0.0 {
            let pen = ui.canvas.pen.moved(card.at(0.5, 1.0)).scaled(21.0);
            ui.canvas.with(pen, |canvas| {
                _ = draw_barrel(canvas, vec2(0.0, -1.1), 0.3 * ease::wave(ui.seconds * 0.2), f32::MAX)
            });
        }
        ui.canvas.shape(Shape::rounded(label, 10.0, PLUM));
        ui.canvas.text(listed.name(), label.at(0.5, 0.32), theme.body().centred().within(label.size.x - 8.0));
        let (line, small) = (label.at(0.5, 0.74), theme.small().centred().within(label.size.x - 8.0));
        match cx.profile.level(self.trail.game.name(), &listed.score_key).and_then(|record| record.scores.first()) {
            _ if self.is_locked(map, cx) => ui.canvas.text("Win the one before", line, small),
            Some(best) => {
                let figures = format_args!("{} in {} turns", Grouped(best.score), best.turns.unwrap_or(0));
                ui.canvas.text(figures, line, small.coloured(colours.accent));
            }
            None => ui.canvas.text("Not cleared yet", line, small),
        }
    }

    fn draw_thumbnail(&self, map: usize, card: Rect, layer: PieceLayer, ui: &mut Ui, cx: &Services) {
        let (Some(grid_editor), Ok(level)) = (self.trail.game.grid_editor, &self.trail.maps[map].level) else { return };
        let mut glass = card.grown(-12.0);
        glass.cut_bottom(CAPTION_HEIGHT + 4.0, 0.0);
        let (grid, is_locked) = (grid_editor.grid(&**level), self.is_locked(map, cx));
        let hung = glass.fit(grid.size());
        let pen = ui.canvas.pen.inside(Rect::new(hung.min.with_y(glass.min.y), hung.size), grid.size().x);
        ui.canvas.with(pen.faded(if is_locked { 0.35 } else { 1.0 }), |canvas| {
            grid_editor.draw_grid(canvas, layer, grid, &cx.settings)
        });
        if layer == PieceLayer::Emblems && is_locked {
            ui.icon("icons/lock", glass.at(0.5, 0.76), 48.0, ui.theme.colours.text);
        } else if layer == PieceLayer::Emblems && self.trail.is_won(map, cx) {
            ui.icon("icons/star", glass.max() - 22.0, 44.0, Colour::WHITE);
        }
    }

    /// Stepping stones under the cabinets, with Bo at the map that comes next.
    fn draw_trail(&self, cards: impl Iterator<Item = (usize, Rect)>, ui: &mut Ui, cx: &Services) {
        let (frame, next) = (Place::of(self.difficulty).frame, self.trail.next_of(self.trail.of(self.difficulty), cx));
        for (number, (map, card)) in (1..).zip(cards) {
            let stone = card.at(0.5, 1.0) + vec2(0.0, 62.0);
            let [top, bottom] =
                if self.is_locked(map, cx) { [Colour::hex(0xc9c3dd), Colour::hex(0xa29abf)] } else { frame };
            for step in (1..5u8).filter(|_| number > 1) {
                let pebble = stone - vec2(22.0 + 35.0 * f32::from(step), 8.0 * ease::wave(f32::from(step) / 5.0));
                ui.canvas.shape(Shape::circle(pebble, 9.0, PLUM));
                ui.canvas.shape(Shape::circle(pebble, 6.5, top).down_to(bottom));
            }
            ui.canvas.shape(Shape::circle(stone, 28.0, PLUM));
            ui.canvas.shape(Shape::circle(stone, 25.0, top).down_to(top.mix(bottom, 0.5)));
            ui.canvas.text(number, stone, ui.theme.label().scaled(1.3).coloured(PLUM).centred());
            if next == Some(map) && self.purpose == MapsPurpose::Play {
                Figure::new(Brother::Bo, BrotherMood::Idle, stone + vec2(66.0, 44.0), 108.0, ui.seconds)
                    .draw(ui.canvas);
            }
        }
    }
}

impl Screen for Maps {
    fn name(&self) -> &'static str {
        if self.purpose == MapsPurpose::Play { "dingle-difficulty" } else { "dingle-scores" }
    }

    fn game(&self) -> Option<&'static GameDef> {
        Some(self.trail.game)
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        let (theme, space, place) = (ui.theme, ui.theme.space, Place::of(self.difficulty));
        place.draw(ui);
        ui.canvas.shape(Shape::rounded(ui.view.area.grown(4.0), 0.0, PLUM.faded(0.55)).down_to(PLUM.faded(0.1)));
        let mut column = ui.view.centred(vec2(1080.0, 672.0), vec2(508.0, 876.0));
        let mut header = column.cut_top(space.control, ui.view.pick(22.0, 16.0));
        let title = if self.purpose == MapsPurpose::Play { "Difficulty" } else { "High scores" };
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
        let (colours, factor) = (self.difficulty.factor() + 3, self.difficulty.factor());
        let terms = format_args!("{}: {colours} colours, points × {factor}", place.name);
        ui.tag(terms, column.cut_top(30.0, space.gap + 4.0).centre());

        let (shelf, (columns, rows)) =
            (column.cut_top(column.size.y.min(ui.view.pick(330.0, 700.0)), 0.0), ui.view.pick((5, 1), (2, 3)));
        let cards = self
            .trail
            .of(self.difficulty)
            .take(MAPS_A_PAGE)
            .enumerate()
            .map(|(index, map)| (map, shelf.cell(columns, rows, 14.0, index)));
        cards.clone().for_each(|(map, card)| self.draw_card(map, card, ui, cx));
        for layer in PieceLayer::ALL {
            cards.clone().for_each(|(map, card)| self.draw_thumbnail(map, card, layer, ui, cx));
        }
        if ui.view.is_wide {
            self.draw_trail(cards, ui, cx);
        }
        let corner =
            ui.view.pick(header.at(1.0, 0.5) - vec2(110.0, 0.0), shelf.cell(columns, rows, 14.0, MAPS_A_PAGE).centre());
        ui.button(
            Rect::around(corner, vec2(220.0, space.control)),
            Button::new("yours", "Your maps").icon("icons/grid"),
        );
        ui.button(
            header.cut_left(ui.view.pick(140.0, 64.0), 0.0),
            Button::new("back", ui.view.pick("Back", "")).icon("icons/back"),
        );
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        let game = self.trail.game;
        match (act, act.pressed()) {
            (Act::Press(Id { name: "tab", index: Some(index) }), _) => {
                let difficulty = Difficulty::ALL[index];
                self.difficulty = difficulty;
                cx.wanted_focus = self.trail.next_of(self.trail.of(difficulty), cx).map(|map| Id::nth("map", map));
                if self.purpose == MapsPurpose::Play {
                    cx.change_own(game, move |memory: &mut DingleProfile| memory.difficulty = difficulty);
                }
            }
            (Act::Press(Id { index: Some(map), .. }), _) => match self.purpose {
                MapsPurpose::Play if self.is_locked(map, cx) => cx.sound("ui/denied"),
                MapsPurpose::Play => self.trail.play(map, cx),
                MapsPurpose::Scores => cx.go(Route::scores(game, &self.trail.maps[map])),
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
