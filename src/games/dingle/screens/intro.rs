//! The brothers' story. Everything in it is a function of one clock, which S speeds up.

use std::time::Duration;

use glam::vec2;

use crate::base::{Rect, ease};
use crate::engine::canvas::{BubbleLook, Shape, Sprite};
use crate::engine::controls::{Edge, Key, UserInput};
use crate::game_api::{GameDef, Screen, Services};
use crate::games::dingle::level::Difficulty;
use crate::games::dingle::view::{Brother, BrotherMood, Figure, PLUM, Place, draw_barrel, gumball};
use crate::sim::physics::heading;
use crate::sim::physics::lattice::Lattice;
use crate::sim::round::Action;
use crate::ui::{Act, Button, Focus, Ui};

const GRUMBLE_COMES: f32 = 4.5;
const SNEEZE: f32 = 10.0;
const BARREL_COMES: f32 = 14.0;
const SHOT: f32 = 17.4;
const HIT: f32 = 17.8;
const END: f32 = 22.0;
const FAST: f32 = 3.0;
/// Each from its moment on.
const STORY: [(f32, BrotherMood, &str); 5] = [
    (0.0, BrotherMood::Cheering, "In Dingle Dell lived two brothers: little Pip, and big Bo."),
    (GRUMBLE_COMES + 0.8, BrotherMood::Worried, "One day along came the Grumble, a cloud with a terrible cold."),
    (SNEEZE, BrotherMood::Sad, "AH-CHOO! He sneezed gumballs over the whole of their world."),
    (BARREL_COMES, BrotherMood::Idle, "So Bo built a barrel, and Pip found a fuse."),
    (HIT + 0.2, BrotherMood::Cheering, "It works! Now all they need is someone who can aim."),
];
const SOUNDS: [(f32, &str); 6] = [
    (0.6, "dingle/cheer"),
    (SNEEZE - 0.56, "dingle/sneeze"),
    (SNEEZE + 1.6, "dingle/sob"),
    (SHOT, "dingle/fire"),
    (HIT, "dingle/burst"),
    (HIT + 0.7, "dingle/cheer"),
];

pub struct Intro {
    game: &'static GameDef,
    seconds: f32,
    is_fast: bool,
}

impl Intro {
    pub fn new(game: &'static GameDef) -> Self {
        Self { game, seconds: 0.0, is_fast: false }
    }

    /// From 0 to 1, in the `seconds` after `moment`.
    fn since(&self, moment: f32, seconds: f32) -> f32 {
        ((self.seconds - moment) / seconds).clamp(0.0, 1.0)
    }

    /// In a ball's diameters, from the ground under the middle of the window.
    fn draw_play(&self, mood: BrotherMood, half_width: f32, ui: &mut Ui, cx: &Services) {
        let (now, leaving) = (self.seconds, self.since(HIT + 0.6, 2.0));
        let is_sneezing = (SNEEZE..SNEEZE + 1.1).contains(&now);
        let across = (half_width + 4.0) * (1.0 - ease::out(self.since(GRUMBLE_COMES, 3.0)) - leaving * leaving);
        let grumble = vec2(across, -9.6 + 0.12 * ease::wave(now * 0.4));
        let swell = 1.0 + if now < SNEEZE { 0.16 * self.since(SNEEZE - 1.5, 1.5) } else { 0.0 };
        let sprite = if is_sneezing { "dingle/grumble-sneeze" } else { "dingle/grumble" };
        ui.canvas.sprite(Sprite::new(sprite, Rect::around(grumble, vec2(6.0, 4.0))).swollen(swell));

        let (pivot, aim) = (vec2((half_width + 3.0) * (ease::out(self.since(BARREL_COMES, 1.6)) - 1.0), -1.1), 0.0);
        let columns = (2.0 * half_width - 0.4).min(15.0) as usize;
        for cell in (Lattice { columns }).cells(0..4).filter(|_| now > SNEEZE) {
            let home = cell.centre() - vec2(columns as f32 / 2.0, 7.9);
            let scatter = ((cell.row * 31 + cell.column) as f32 * 0.618).fract();
            let flown = self.since(SNEEZE + scatter * 0.7, 0.6);
            let pop = self.since(HIT + 0.11 * home.distance(vec2(0.0, -4.6)), 0.2);
            let colour = 1 + ((cell.column / 2 + cell.row * 2) % 6) as u8;
            let centre = (grumble + vec2(0.0, 0.8)).lerp(home, ease::overshoot(flown));
            if flown > 0.0 && pop < 1.0 {
                ui.canvas.bubble(
                    centre,
                    0.5 * ease::out(flown * 2.0),
                    BubbleLook { pop, ..gumball(colour, &cx.settings) },
                );
            }
        }
        if (SHOT..HIT).contains(&now) {
            ui.canvas.bubble(pivot + heading(aim) * 3.4 * self.since(SHOT, HIT - SHOT), 0.5, gumball(1, &cx.settings));
        }
        let searching = 0.5 * ease::wave(now * 0.6) * (1.0 - self.since(SHOT - 1.0, 0.8));
        draw_barrel(ui.canvas, pivot, aim + searching, if now < SHOT { f32::MAX } else { now - SHOT });

        let apart = 1.5 + 1.7 * ease::out(self.since(BARREL_COMES, 1.2));
        for (brother, side) in [(Brother::Pip, -1.0), (Brother::Bo, 1.0)] {
            Figure::new(brother, mood, vec2(side * apart, 0.15), 3.6, now).draw(ui.canvas);
        }
    }
}

impl Screen for Intro {
    fn name(&self) -> &'static str {
        "dingle-intro"
    }

    fn game(&self) -> Option<&'static GameDef> {
        Some(self.game)
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        let span = self.seconds..self.seconds + elapsed.as_secs_f32() * if self.is_fast { FAST } else { 1.0 };
        SOUNDS.into_iter().filter(|(moment, _)| span.contains(moment)).for_each(|(_, name)| cx.sound(name));
        self.seconds = span.end;
        if self.seconds >= END {
            cx.close();
        }
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        let (area, theme, space) = (ui.view.area, ui.theme, ui.theme.space);
        let (begun, mood, words) = STORY[STORY.partition_point(|&(moment, ..)| moment <= self.seconds) - 1];
        Place::of(Difficulty::Easy).draw(ui);
        let gloom = self.since(GRUMBLE_COMES, 3.0) - self.since(HIT, 1.5);
        ui.canvas
            .shape(Shape::rounded(area.grown(4.0), 0.0, PLUM.faded(0.68 * gloom)).down_to(PLUM.faded(0.3 * gloom)));

        let mut column = area.grown(-16.0);
        let mut buttons = column.cut_top(48.0, 0.0);
        let caption = Rect::around(
            column.cut_bottom(ui.view.pick(60.0, 92.0), 0.0).centre(),
            ui.view.pick(vec2(820.0, 60.0), vec2(508.0, 92.0)),
        );
        let unit = ui.view.pick(51.0, 54.0);
        let pen = ui.canvas.pen.moved(caption.at(0.5, 0.0) - vec2(0.0, 16.0)).scaled(unit);
        ui.with(pen, |ui| self.draw_play(mood, area.size.x / 2.0 / unit, ui, cx));

        ui.panel(caption);
        ui.with(ui.canvas.pen.faded(self.since(begun, 0.35)), |ui| {
            let (style, width) = (theme.label().centred(), caption.size.x - 32.0);
            let height = ui.canvas.paragraph_height(words, width, style);
            ui.canvas.paragraph(words, Rect::around(caption.centre(), vec2(width, height + 1.0)), style);
        });
        let labels = if ui.prompts.is_pad() { ["Normal", "Fast"] } else { ["S: Normal", "S: Fast"] };
        let speed = Button::new("speed", labels[usize::from(self.is_fast)]).icon("icons/clock");
        let speed = if ui.prompts.is_pad() { speed.also("swap") } else { speed };
        ui.button(buttons.cut_left(170.0, space.gap), speed.chosen(self.is_fast).pointer_only());
        ui.button(buttons.cut_right(170.0, 0.0), Button::new("back", "Skip").icon("icons/next").also("confirm"));
    }

    fn input(&mut self, input: &UserInput, _focus: &Focus, cx: &mut Services) -> bool {
        // A pad has no S, and its Swap is Backspace outside a round.
        let switches = matches!(
            input,
            UserInput::Typed('s' | 'S') | UserInput::Key(Key::Action(Action::Swap) | Key::Backspace, Edge::Down)
        );
        if switches {
            cx.sound("ui/press");
            self.is_fast ^= true;
        }
        switches
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        match act.pressed() {
            Some("speed") => self.is_fast ^= true,
            Some("back") => cx.close(),
            _ => {}
        }
    }
}
