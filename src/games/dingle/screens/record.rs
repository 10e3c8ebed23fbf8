//! A new high score: it asks for a name, and then shows the name in the table.

use std::time::Duration;

use glam::vec2;

use super::ending::Party;
use crate::base::{Rect, ease};
use crate::engine::canvas::{Shape, Sprite};
use crate::engine::controls::UserInput;
use crate::engine::profile::MAX_NAME_CHARACTERS;
use crate::game_api::{Reply, Route, Screen, Services};
use crate::ui::{Act, Button, Focus, TextField, Ui};

const ROWS_SHOWN: usize = 3;

pub struct Record {
    party: Party,
    /// Until it is saved.
    name: Option<TextField>,
}

impl Record {
    pub fn new(party: Party, cx: &mut Services) -> Self {
        cx.sound("ui/record");
        Self { party, name: Some(TextField::new(cx.profile.player.clone(), MAX_NAME_CHARACTERS)) }
    }

    /// The new score and its neighbours.
    fn draw_table(&self, area: Rect, ui: &mut Ui, cx: &Services) {
        let (theme, colours, outcome) = (ui.theme, &ui.theme.colours, &self.party.outcome);
        let (Some(record), Some(own)) = (outcome.launch.record(cx), outcome.rank(cx)) else { return };
        let first = own.saturating_sub(1).min(record.scores.len().saturating_sub(ROWS_SHOWN));
        for rank in first..first + ROWS_SHOWN {
            let row = area.cell(1, ROWS_SHOWN, 4.0, rank - first);
            ui.well(row);
            ui.canvas.text(rank + 1, row.at(0.07, 0.5), theme.body().coloured(colours.muted).right());
            let Some(score) = record.scores.get(rank) else { continue };
            if rank == own {
                ui.canvas.shape(Shape::rounded(row, 14.0, colours.accent).outline(2.0));
            }
            ui.canvas.text(&score.name, row.at(0.1, 0.5), theme.body().within(row.size.x * 0.42));
            let figures = format_args!("{} in {} turns", score.score, score.turns.unwrap_or(0));
            ui.canvas.text(figures, row.at(0.97, 0.5), theme.body().coloured(colours.accent).right());
        }
    }
}

impl Screen for Record {
    fn name(&self) -> &'static str {
        "dingle-name"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn wants_text(&self) -> bool {
        self.name.is_some()
    }

    fn update(&mut self, elapsed: Duration, _cx: &mut Services) {
        self.party.outcome.seconds += elapsed.as_secs_f32();
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        let (theme, space) = (ui.theme, ui.theme.space);
        let mut inside = self.party.draw("High score!", if self.name.is_some() { 338.0 } else { 276.0 }, ui);
        let cup = Rect::around(inside.at(0.5, 0.0) - vec2(0.0, 120.0), vec2(180.0, 210.0));
        ui.canvas.shape(Shape::glow(cup.centre(), 190.0, theme.colours.accent.faded(0.5)));
        ui.canvas
            .sprite(Sprite::new("dingle/cup", cup).about(cup.at(0.5, 1.0)).turned(0.05 * ease::wave(ui.seconds * 0.7)));
        let Some(name) = &self.name else {
            self.party.draw_choices(&mut inside, true, ui);
            return self.draw_table(inside, ui, cx);
        };
        let place = self.party.outcome.rank(cx).unwrap_or(0) + 1;
        let question = format_args!("Place {place} on this map. Who are you?");
        ui.canvas.text(question, inside.cut_top(32.0, space.gap).centre(), theme.label().centred());
        let mut line = inside.cut_top(64.0, space.gap);
        ui.button(line.cut_right(72.0, space.gap), Button::new("spell", "").icon("icons/keyboard"));
        name.draw(line, ui);
        let save = Button::new("accept", "Save").icon("icons/check").primary();
        ui.button(inside.cut_top(space.control, 0.0), save);
        self.party.draw_choices(&mut inside, false, ui);
    }

    fn input(&mut self, input: &UserInput, _focus: &Focus, cx: &mut Services) -> bool {
        let Some(name) = &mut self.name else { return self.party.outcome.input(input, cx) };
        let is_typing = name.input(input);
        cx.wanted_focus = is_typing.then_some("accept".into());
        is_typing
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        if let (Some("spell"), Some(name)) = (act.pressed(), &self.name) {
            return cx.go(Route::PlayerName(name.text.clone()));
        }
        // A name that is typed counts however the screen is left.
        let leaves = act.pressed().is_some_and(|name| !["pip", "bo"].contains(&name));
        if let Some(name) = self.name.take_if(|name| leaves && !name.text.trim().is_empty()) {
            self.party.outcome.reply(Reply::Text(name.text), cx);
        }
        match act.pressed() {
            Some("accept") if self.name.is_some() => cx.sound("ui/denied"),
            Some("accept") => {}
            _ => self.party.act(act, cx),
        }
    }

    fn reply(&mut self, reply: Reply, cx: &mut Services) {
        self.name.take_if(|_| matches!(reply, Reply::Text(_)));
        self.party.outcome.reply(reply, cx);
    }
}
