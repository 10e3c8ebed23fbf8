//! The front door: a funfair with a stall for each game, where the bot plays it in miniature.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::miniature::Miniature;
use crate::canvas::{Rect, Sprite, ease};
use crate::games;
use crate::kit::{Context, Move, Route, Screen};
use crate::ui::{Act, Behaviour, Button, Id, Ui};

/// The size of `arcade/stall`, and the places that it leaves free.
const STALL: Vec2 = vec2(480.0, 600.0);
const SIGN: Rect = Rect::xywh(116.0, 16.0, 248.0, 100.0);
const WINDOW: Rect = Rect::xywh(66.0, 166.0, 348.0, 308.0);
const COUNTER: Rect = Rect::xywh(110.0, 502.0, 260.0, 72.0);
const LANTERNS: Vec2 = vec2(440.0, 88.0);

pub struct Arcade {
    stalls: Vec<Miniature>,
}

impl Arcade {
    pub fn new(cx: &Context) -> Self {
        Self { stalls: games::ALL.into_iter().filter_map(|game| Miniature::of_showpiece(game, cx)).collect() }
    }

    fn draw_stall(&self, index: usize, ui: &mut Ui, cx: &Context) {
        let game = self.stalls[index].game;
        self.stalls[index].draw(WINDOW, ui, cx);
        ui.canvas.sprite(Sprite::new("arcade/stall", Rect::new(Vec2::ZERO, STALL)));
        let is_hovered =
            ui.control(Id::nth("stall", index), Rect::new(Vec2::ZERO, STALL), Behaviour::PointerButton).hovered;
        ui.canvas.sprite(Sprite::new(game.title_sprite, SIGN.fit(vec2(20.0, 9.0))).swollen(if is_hovered {
            1.12
        } else {
            1.0
        }));
        let button = Button::new(game.name(), "Play").icon("icons/play").primary();
        let enlarged = Rect::new(Vec2::ZERO, COUNTER.size / 1.25);
        ui.with(ui.canvas.pen.inside(COUNTER, enlarged.size.x), |ui| ui.button(enlarged, button));
    }
}

/// The places of `count` stalls: in the rows that let them be largest, each centred, and standing low in `area`.
fn pitches(count: usize, area: Rect) -> impl Iterator<Item = Rect> {
    let scale =
        |columns: usize| (area.size / STALL / vec2(columns as f32, count.div_ceil(columns) as f32)).min_element();
    let columns = (1..=count).max_by(|&a, &b| scale(a).total_cmp(&scale(b))).unwrap_or(1);
    let (size, rows) = (STALL * scale(columns), count.div_ceil(columns));
    (0..count).map(move |index| {
        let (row, column) = (index / columns, index % columns);
        let in_row = columns.min(count - row * columns);
        Rect::new(area.at(0.5, 1.0) + size * vec2(column as f32 - in_row as f32 / 2.0, row as f32 - rows as f32), size)
    })
}

impl Screen for Arcade {
    fn name(&self) -> &'static str {
        "arcade"
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Context) {
        self.stalls.iter_mut().for_each(|stall| stall.advance(elapsed));
        self.stalls.iter_mut().for_each(|stall| stall.follow_level(cx));
    }

    fn draw(&self, ui: &mut Ui, cx: &Context) {
        let (area, space) = (ui.view.area, ui.theme.space);
        ui.canvas.background(area);
        ui.scenery("arcade/scenery", vec2(3.0, 1.0), area.size.y * ui.view.pick(0.66, 0.7));
        let swags = (area.size.x / LANTERNS.x / 2.0).ceil() as i32;
        for swag in -swags..=swags {
            let corner = vec2(area.centre().x + (swag as f32 - 0.5) * LANTERNS.x, -8.0);
            // The middle one would hang behind the name.
            if swag != 0 || !ui.view.is_wide {
                ui.canvas.sprite(Sprite::new("arcade/lanterns", Rect::new(corner, LANTERNS)));
            }
        }
        let mut column = area;
        let mut footer = column.grown(-space.margin).cut_bottom(space.control, 0.0);
        column.cut_top(ui.view.pick(10.0, 44.0), 0.0);
        let mut sky = column.cut_top(150.0, 0.0);
        column.cut_bottom(space.control + space.margin + space.gap, 0.0);
        // The name has whatever sky the stalls leave.
        sky.size.y = pitches(self.stalls.len(), column).next().map_or(sky.size.y, |first| first.min.y - sky.min.y);
        let logo =
            Rect::around(sky.centre(), vec2((area.size.x - 30.0).min(680.0), sky.size.y)).fit(vec2(900.0, 260.0));
        ui.canvas.sprite(Sprite::new("arcade/logo", logo.moved(vec2(0.0, 3.0 * ease::wave(ui.seconds * 0.2)))));
        for (index, (stall, place)) in self.stalls.iter().zip(pitches(self.stalls.len(), column)).enumerate() {
            ui.with(ui.canvas.pen.inside(place, STALL.x).in_scene(stall.game.scene), |ui| {
                self.draw_stall(index, ui, cx)
            });
        }
        let width = ui.view.pick(160.0, (footer.size.x - 3.0 * space.gap) / 4.0);
        let button = |id, label, icon| Button::new(id, label).icon(icon);
        let plain = |id, label, _| Button::new(id, label);
        let button = if ui.view.is_wide { button } else { plain };
        ui.button(footer.cut_left(width, space.gap), button("settings", "Settings", "icons/settings"));
        ui.button(footer.cut_left(width, space.gap), button("mods", "Mods", "icons/mods"));
        ui.button(footer.cut_left(width, space.gap), button("about", "About", "icons/about"));
        ui.button(footer.cut_right(width, 0.0), button("quit", "Quit", "icons/quit"));
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        let Act::Press(id) = act else {
            cx.wanted_focus = (act == Act::Back).then(|| "quit".into());
            return;
        };
        let is_chosen =
            |&(index, stall): &(usize, &Miniature)| id == Id::nth("stall", index) || id.name == stall.game.name();
        match (id.name, self.stalls.iter().enumerate().find(is_chosen)) {
            (_, Some((_, stall))) => cx.go(Route::Menu(stall.game)),
            ("settings", _) => cx.go(Route::Settings),
            ("mods", _) => cx.go(Route::Mods),
            ("about", _) => cx.go(Route::About),
            ("quit", _) => cx.moves.push(Move::Quit),
            _ => {}
        }
    }
}
