//! The map of Leisure's levels: a winding path of lanterns, lit as far as the run has come.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::dialogs::{LevelDialog, Mode};
use super::mall::Mall;
use super::widgets::draw_header;
use crate::canvas::{Colour, Rect, Shape, ease};
use crate::games::sushi::view::{GOLD, LACQUER, Pose, draw_place};
use crate::games::sushi::wallet::Purse;
use crate::kit::{Context, Entry, Screen};
use crate::ui::{Act, Behaviour, Button, Id, Ui, short_text};

const LEVELS_A_PAGE: usize = 30;
const STONES_A_STRETCH: usize = 3;

pub struct Map {
    pub mode: Mode,
    pub purse: Purse,
}

/// The place of the page's level `index`, on a path that winds upwards.
fn place(index: usize, area: Rect, columns: usize) -> Vec2 {
    let (row, column, rows) = (index / columns, index % columns, LEVELS_A_PAGE / columns);
    let across = (if row % 2 == 0 { column } else { columns - 1 - column } as f32 + 0.5) / columns as f32;
    let rise = (row as f32 + 0.32 + 0.3 * column as f32 / (columns - 1) as f32) / rows as f32;
    area.at(across, 1.0 - rise) + vec2(0.0, 13.0 * ease::wave(index as f32 * 0.27))
}

impl Screen for Map {
    fn name(&self) -> &'static str {
        "sushi-map"
    }

    fn game(&self) -> Option<&'static Entry> {
        Some(self.mode.launch.game)
    }

    fn update(&mut self, _elapsed: Duration, cx: &mut Context) {
        self.purse.refresh(cx);
    }

    fn draw(&self, ui: &mut Ui, cx: &Context) {
        draw_place("sushi/town", ui);
        let (theme, current) = (ui.theme, self.mode.stage_index(cx));
        let mut room = draw_header("Leisure", &self.purse, ui, cx);
        let mut footer = Rect::around(room.cut_bottom(64.0, 6.0).centre(), vec2(380.0, 64.0));
        room.cut_top(ui.view.pick(70.0, 50.0), 0.0);
        let (first, columns) = (current / LEVELS_A_PAGE * LEVELS_A_PAGE, ui.view.pick(10, 5));
        let levels = first..self.mode.design().stages.len().min(first + LEVELS_A_PAGE);
        let at = |level: usize| place(level - first, room, columns);

        for (level, stone) in
            levels.clone().skip(1).flat_map(|level| (1..=STONES_A_STRETCH + 2).map(move |stone| (level, stone)))
        {
            let centre = at(level - 1).lerp(at(level), stone as f32 / (STONES_A_STRETCH + 3) as f32);
            ui.canvas.shape(Shape::circle(centre, 6.5, LACQUER[1].faded(0.7)));
            ui.canvas.shape(Shape::circle(centre, 4.5, if level <= current { GOLD[0] } else { Colour::hex(0x9fb8bd) }));
        }
        for level in levels {
            let (centre, is_lit) = (at(level), level <= current);
            let [top, bottom] = if is_lit { [0xff6a4d, 0xc4223c] } else { [0x3f5a6b, 0x22343f] }.map(Colour::hex);
            if is_lit {
                ui.canvas.shape(Shape::glow(centre, 66.0, GOLD[1].faded(0.55)));
            }
            ui.canvas.shape(Shape::circle(centre + vec2(0.0, 3.0), 30.0, LACQUER[1]));
            ui.canvas.shape(Shape::circle(centre, 28.0, top).down_to(bottom));
            ui.canvas
                .shape(Shape::circle(centre, 29.0, if is_lit { GOLD[0] } else { Colour::hex(0x9fb8bd) }).outline(3.0));
            ui.canvas.text(level + 1, centre, theme.label().outlined(LACQUER[1]).centred());
            // A diamond waits at each level that has never been passed.
            let prize = if level < self.purse.wallet.furthest as usize { "icons/star" } else { "sushi/diamond" };
            ui.icon(prize, centre + vec2(22.0, 20.0), 24.0, Colour::WHITE);
        }
        let seat = Rect::around(at(current) - vec2(30.0, 40.0 + 3.0 * ease::wave(ui.seconds * 0.8)), Vec2::splat(66.0));
        self.purse.wallet.pet.draw(Pose::Happy, seat, ui.seconds, ui.canvas);
        ui.control(
            Id::nth("go", 0),
            Rect::around(at(current) - vec2(0.0, 34.0), vec2(80.0, 136.0)),
            Behaviour::PointerButton,
        );

        let scores = footer.cut_right(70.0, theme.space.gap);
        ui.button(
            footer,
            Button::new("go", &short_text(format_args!("Level {}", current + 1))).icon("icons/play").primary(),
        );
        ui.button(scores, Button::new("scores", "").icon("icons/trophy"));
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        match act.pressed() {
            Some("go") => cx.open(LevelDialog { mode: self.mode.clone(), purse: self.purse.clone() }),
            Some("scores") => self.mode.show_scores(cx),
            Some("wallet") => cx.open(Mall::new(self.mode.launch.game, self.purse.clone())),
            Some("back") => cx.close(),
            _ => {}
        }
    }
}
