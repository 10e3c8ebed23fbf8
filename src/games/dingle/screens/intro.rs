//! The brothers' story. Everything in it is a function of one clock, which S speeds up.

use std::time::Duration;

use glam::vec2;

use crate::base::{Rect, ease};
use crate::engine::canvas::{BubbleLook, Canvas, Sprite};
use crate::engine::controls::{Key, KeyEdge, UserInput};
use crate::engine::profile::Settings;
use crate::game_api::{GameDef, Screen, ScreenInfo, Services};
use crate::games::dingle::level::Difficulty;
use crate::games::dingle::view::{Brother, BrotherMood, Figure, Place, darken, draw_barrel, gumball};
use crate::sim::physics::heading;
use crate::sim::physics::lattice::Lattice;
use crate::sim::round::Action;
use crate::ui::{Align, Node, Text, Ui, msg};

const GRUMBLE_COMES: f32 = 4.5;
const SNEEZE: f32 = 10.0;
const BARREL_COMES: f32 = 14.0;
const SHOT: f32 = 17.4;
const HIT: f32 = 17.8;
const END: f32 = 22.0;
const FAST: f32 = 3.0;
/// Each caption shows from its time on, and the brothers have its mood.
const STORY: [(f32, BrotherMood, Text); 5] = [
    (0.0, BrotherMood::Cheering, msg!("dingle-story-1")),
    (GRUMBLE_COMES + 0.8, BrotherMood::Worried, msg!("dingle-story-2")),
    (SNEEZE, BrotherMood::Sad, msg!("dingle-story-3")),
    (BARREL_COMES, BrotherMood::Idle, msg!("dingle-story-4")),
    (HIT + 0.2, BrotherMood::Cheering, msg!("dingle-story-5")),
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

pub enum IntroAction {
    SwitchSpeed,
    /// As `SwitchSpeed`, by a key that presses no button and so has made no sound.
    SwitchSpeedByKey,
    Skip,
}

impl Intro {
    pub fn new(game: &'static GameDef) -> Self {
        Self { game, seconds: 0.0, is_fast: false }
    }

    /// From 0 to 1, in the `seconds` after `time`.
    fn since(&self, time: f32, seconds: f32) -> f32 {
        ((self.seconds - time) / seconds).clamp(0.0, 1.0)
    }

    /// Draws in a ball's diameters, from the ground under the middle of the window.
    fn draw_actors(&self, mood: BrotherMood, half_width: f32, canvas: &mut Canvas, settings: &Settings) {
        let (now, leaving) = (self.seconds, self.since(HIT + 0.6, 2.0));
        let is_sneezing = (SNEEZE..SNEEZE + 1.1).contains(&now);
        let across = (half_width + 4.0) * (1.0 - ease::out(self.since(GRUMBLE_COMES, 3.0)) - leaving * leaving);
        let grumble = vec2(across, -9.6 + 0.12 * ease::wave(now * 0.4));
        let swell = 1.0 + if now < SNEEZE { 0.16 * self.since(SNEEZE - 1.5, 1.5) } else { 0.0 };
        let sprite = if is_sneezing { "dingle/grumble-sneeze" } else { "dingle/grumble" };
        canvas.sprite(Sprite::new(sprite, Rect::around(grumble, vec2(6.0, 4.0))).scaled(swell));

        let (pivot, aim) = (vec2((half_width + 3.0) * (ease::out(self.since(BARREL_COMES, 1.6)) - 1.0), -1.1), 0.0);
        let columns = (2.0 * half_width - 0.4).min(15.0) as usize;
        for cell in Lattice::staggered(columns).cells(0..4).filter(|_| now > SNEEZE) {
            let home = cell.centre() - vec2(columns as f32 / 2.0, 7.9);
            let scatter = ((cell.row * 31 + cell.column) as f32 * 0.618).fract();
            let flown = self.since(SNEEZE + scatter * 0.7, 0.6);
            let pop = self.since(HIT + 0.11 * home.distance(vec2(0.0, -4.6)), 0.2);
            let colour = 1 + ((cell.column / 2 + cell.row * 2) % 6) as u8;
            let centre = (grumble + vec2(0.0, 0.8)).lerp(home, ease::overshoot(flown));
            if flown > 0.0 && pop < 1.0 {
                canvas.bubble(centre, 0.5 * ease::out(flown * 2.0), BubbleLook { pop, ..gumball(colour, settings) });
            }
        }
        if (SHOT..HIT).contains(&now) {
            canvas.bubble(pivot + heading(aim) * 3.4 * self.since(SHOT, HIT - SHOT), 0.5, gumball(1, settings));
        }
        let searching = 0.5 * ease::wave(now * 0.6) * (1.0 - self.since(SHOT - 1.0, 0.8));
        draw_barrel(canvas, pivot, aim + searching, if now < SHOT { f32::MAX } else { now - SHOT });

        let apart = 1.5 + 1.7 * ease::out(self.since(BARREL_COMES, 1.2));
        for (brother, side) in [(Brother::Pip, -1.0), (Brother::Bo, 1.0)] {
            Figure::new(brother, mood, vec2(side * apart, 0.15), 3.6, now).draw(canvas);
        }
    }
}

impl Screen for Intro {
    type Action = IntroAction;

    fn info(&self) -> ScreenInfo {
        ScreenInfo::of_game("dingle-intro", self.game)
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        let span = self.seconds..self.seconds + elapsed.as_secs_f32() * if self.is_fast { FAST } else { 1.0 };
        SOUNDS.into_iter().filter(|(time, _)| span.contains(time)).for_each(|(_, name)| cx.sound(name));
        self.seconds = span.end;
        if self.seconds >= END {
            cx.close();
        }
    }

    fn view<'a>(&'a self, ui: Ui<'a, IntroAction>, cx: &'a Services) -> Node<'a> {
        ui.on_input(|input| {
            // A pad has no S, and its Swap is Backspace outside a round.
            let is_swap = matches!(input, UserInput::Key(Key::Action(Action::Swap) | Key::Backspace, KeyEdge::Down));
            (is_swap || matches!(input, UserInput::Typed('s' | 'S'))).then_some(IntroAction::SwitchSpeedByKey)
        });
        let (begun, mood, words) = STORY[STORY.partition_point(|&(time, ..)| time <= self.seconds) - 1];
        let speed = if self.is_fast { msg!("dingle-fast") } else { msg!("dingle-normal") };
        let speed = if ui.prompts.is_pad() { speed } else { msg!("dingle-speed-with-key", speed = speed) };
        let speed = ui.toggle_button("speed", IntroAction::SwitchSpeed, speed, self.is_fast).icon("icons/clock");
        let speed = if ui.prompts.is_pad() { speed.shortcut(Key::Action(Action::Swap)) } else { speed };
        let skip = ui.back_button(IntroAction::Skip, msg!("dingle-skip")).icon("icons/next");
        let buttons = [speed.pointer_only(), skip].map(|button| button.height(48.0).min_width(170.0));
        let actors = ui.scene(move |painter, area| {
            let unit = painter.viewport.pick(51.0, 54.0);
            let (pen, half_width) = (painter.canvas.pen.moved(area.at(0.5, 1.0)), painter.viewport.area.size.x / 2.0);
            painter
                .canvas
                .with(pen.scaled(unit), |canvas| self.draw_actors(mood, half_width / unit, canvas, &cx.settings));
        });
        let words = ui.paragraph(words, ui.theme.label().centred()).faded(self.since(begun, 0.35));
        let caption = ui.column().panel().padding_xy(16.0, 8.0).min_height((60.0, 92.0)).justify(Align::Centre);
        let gloom = self.since(GRUMBLE_COMES, 3.0) - self.since(HIT, 1.5);
        ui.scene(|painter, _| Place::of(Difficulty::Easy).draw(painter))
            .paint(move |painter, _| darken(painter, 0.68 * gloom, 0.3 * gloom))
            .padding(16.0)
            .gap(16.0)
            .child(ui.row().justify(Align::Fill).children(buttons.map(Node::on_top)))
            .child(actors.grow())
            .child(caption.up_to_width(820.0).child(words))
    }

    fn act(&mut self, action: IntroAction, cx: &mut Services) {
        match action {
            IntroAction::SwitchSpeed => self.is_fast ^= true,
            IntroAction::SwitchSpeedByKey => {
                cx.sound("ui/press");
                self.is_fast ^= true;
            }
            IntroAction::Skip => cx.close(),
        }
    }
}
