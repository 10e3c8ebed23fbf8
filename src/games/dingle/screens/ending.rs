//! The screens for a win and for a loss, and the party that they share with the high-score screen.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::record::Record;
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::engine::controls::UserInput;
use crate::game_api::{NextLevel, Outcome, Reply, Screen, Services, design_of};
use crate::games::dingle::rules::Dingle;
use crate::games::dingle::view::{Brother, BrotherMood, Figure, PLUM, Place, draw_number, paint};
use crate::sim::round::State;
use crate::ui::{Act, Behaviour, Button, Focus, Ui};

const POKE_SECONDS: f32 = 0.9;
const FALLING_THINGS: usize = 70;

/// The brothers in their place, with confetti or rain. Either can be poked: by pointer, or Pip by A and Bo by B.
#[derive(Clone)]
pub struct Party {
    pub outcome: Outcome,
    poked_at: [f32; 2],
}

impl Party {
    pub fn is_won(&self) -> bool {
        self.outcome.status.state == State::Won
    }

    pub fn poke(&mut self, brother: Brother, cx: &mut Services) {
        self.poked_at[brother as usize] = self.outcome.seconds;
        cx.cues.play(crate::engine::audio::Effect::new("dingle/cheer").pitch(if brother == Brother::Pip {
            1.15
        } else {
            0.8
        }));
    }

    pub fn act(&mut self, act: Act, cx: &mut Services) {
        match act.pressed() {
            Some("pip") => self.poke(Brother::Pip, cx),
            Some("bo") => self.poke(Brother::Bo, cx),
            _ => self.outcome.act(act, cx),
        }
    }

    /// Fills the window, with `headline` above a panel of this height. Gives the room in the panel.
    pub fn draw(&self, headline: &str, panel_height: f32, ui: &mut Ui) -> Rect {
        let (area, theme, seconds) = (ui.view.area, ui.theme, self.outcome.seconds);
        Place::of(design_of::<Dingle>(&*self.outcome.launch.level).difficulty).draw(ui);
        if !self.is_won() {
            ui.canvas.shape(Shape::rounded(area.grown(4.0), 0.0, PLUM.faded(0.75)).down_to(PLUM.faded(0.45)));
        }
        self.draw_weather(ui);
        let panel = Rect::around(area.at(0.5, 1.0) - vec2(0.0, 22.0 + panel_height / 2.0), vec2(500.0, panel_height));
        if !self.is_won() {
            let gloat =
                vec2(area.centre().x + 24.0 * ease::wave(ui.seconds * 0.2), area.size.y * ui.view.pick(0.39, 0.3));
            ui.canvas.sprite(Sprite::new("dingle/grumble", Rect::around(gloat, vec2(390.0, 260.0))));
        }
        let lettering = theme.gilded(theme.sizes.huge * 1.3 * ease::overshoot(seconds / 0.35 + 0.1)).centred();
        ui.canvas.text(
            headline,
            area.at(0.5, 0.1) + vec2(0.0, 4.0 * ease::wave(ui.seconds * 0.5)),
            lettering.within(area.size.x - 30.0),
        );

        for (brother, name, side) in [(Brother::Pip, "pip", -1.0), (Brother::Bo, "bo", 1.0)] {
            let poke = (seconds - self.poked_at[brother as usize]) / POKE_SECONDS;
            let mood = if self.is_won() || poke < 1.0 { BrotherMood::Cheering } else { BrotherMood::Sad };
            let feet = ui
                .view
                .pick(panel.at(0.5, 1.0) + vec2(side * 400.0, -10.0), panel.at(0.5, 0.0) + vec2(side * 165.0, 2.0));
            let figure = Figure::new(brother, mood, feet, ui.view.pick(330.0, 200.0), ui.seconds);
            ui.control(name, figure.area().intersection(area), Behaviour::PointerButton);
            let leap = vec2(0.0, -0.4 * figure.height * ease::wave(poke.min(1.0) / 2.0));
            Figure { feet: feet + leap, ..figure }.draw(ui.canvas);
        }
        ui.panel(panel);
        panel.grown(-16.0)
    }

    fn draw_weather(&self, ui: &mut Ui) {
        for index in 0..FALLING_THINGS {
            let scatter = |step: f32| (index as f32 * step).fract();
            let speed = if self.is_won() { 0.1 + 0.1 * scatter(0.71) } else { 0.9 + 0.4 * scatter(0.71) };
            let at = ui
                .view
                .area
                .grown(30.0)
                .at(scatter(0.618), (scatter(0.383 + index as f32 * 0.011) + ui.seconds * speed).fract());
            ui.canvas.shape(if self.is_won() {
                let (sway, half) = (
                    ease::wave(ui.seconds * 0.4 + scatter(0.29)),
                    Vec2::from_angle(ui.seconds * 4.0 + index as f32) * 5.0,
                );
                Shape::line(
                    at + vec2(16.0 * sway, 0.0) - half,
                    at + vec2(16.0 * sway, 0.0) + half,
                    8.0,
                    paint(1 + index as u8 % 8),
                )
            } else {
                Shape::line(at, at + vec2(0.0, 26.0), 2.5, Colour::hex(0xaecbff).faded(0.55))
            });
        }
    }

    /// The ways on, in two rows at the foot of `inside`.
    pub fn draw_choices(&self, inside: &mut Rect, leads: bool, ui: &mut Ui) {
        let space = ui.theme.space;
        let [menu, arcade] = inside.cut_bottom(46.0, space.gap).columns(space.gap);
        let mut row = inside.cut_bottom(space.control, space.gap);
        let lead = |button: Button<'static>| if leads { button.primary() } else { button };
        if self.is_won() && !matches!(self.outcome.launch.sequel, NextLevel::None) {
            ui.button(row.cut_left(menu.size.x, space.gap), self.outcome.retry_button());
            ui.button(row, lead(Button::new("next", "Next map").icon("icons/next")));
        } else {
            ui.button(row, lead(self.outcome.retry_button()));
        }
        ui.button(menu, Button::new("leave", "Menu").icon("icons/back"));
        ui.button(arcade, Button::new("arcade", "Arcade").icon("icons/home"));
    }
}

pub struct SoloEnding(Party);

impl SoloEnding {
    pub fn new(outcome: Outcome) -> Self {
        Self(Party { outcome, poked_at: [-POKE_SECONDS; 2] })
    }
}

impl Screen for SoloEnding {
    fn name(&self) -> &'static str {
        if self.0.is_won() { "dingle-won" } else { "dingle-lost" }
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        if self.0.outcome.seconds == 0.0 && !elapsed.is_zero() {
            cx.sound(if self.0.is_won() { "dingle/cheer" } else { "dingle/sob" });
        }
        self.0.outcome.seconds += elapsed.as_secs_f32();
    }

    fn draw(&self, ui: &mut Ui, _cx: &Services) {
        let (Outcome { status, verdict, kept, seconds, .. }, space) = (&self.0.outcome, ui.theme.space);
        let mut inside = self.0.draw(verdict.headline, if kept.is_some() { 302.0 } else { 234.0 }, ui);
        let turns = i64::from(status.turns.unwrap_or(0));
        let figures = [("SCORE", status.score), ("TURNS", turns), ("A TURN", status.score / turns.max(1))];
        for (whole, (label, number)) in inside.cut_top(76.0, space.gap).columns::<3>(8.0).into_iter().zip(figures) {
            ui.well(whole);
            let mut cell = whole.grown(-8.0);
            ui.canvas.text(label, cell.cut_top(14.0, 6.0).centre(), ui.theme.small().centred());
            draw_number(ui.canvas, (number as f64 * f64::from(ease::out(*seconds))).round() as i64, cell, 0.5);
        }
        if kept.is_some() {
            let sign = Button::new("sign", "A high score! Add your name").icon("icons/trophy").primary();
            ui.button(inside.cut_top(space.control, 0.0), sign);
        }
        self.0.draw_choices(&mut inside, kept.is_none(), ui);
    }

    fn input(&mut self, input: &UserInput, _focus: &Focus, cx: &mut Services) -> bool {
        match input {
            UserInput::Typed('a' | 'A') => self.0.poke(Brother::Pip, cx),
            UserInput::Typed('b' | 'B') => self.0.poke(Brother::Bo, cx),
            _ => return self.0.outcome.input(input, cx),
        }
        true
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        if act.pressed() == Some("sign") {
            let record = Record::new(self.0.clone(), cx);
            cx.open(record);
        } else {
            self.0.act(act, cx);
        }
    }

    /// What is chosen on the high-score screen goes for this one too.
    fn reply(&mut self, reply: Reply, cx: &mut Services) {
        cx.close_with(reply);
    }
}
