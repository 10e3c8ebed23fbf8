//! The end of a run: its score in lettering alone, over the circles that are left.

use std::time::Duration;

use glam::vec2;

use super::view::{PALE, SHINE, lettering};
use crate::base::ease;
use crate::engine::canvas::Shape;
use crate::engine::controls::UserInput;
use crate::game_api::{Outcome, Reply, Screen, Services};
use crate::ui::{Act, Button, Focus, Grouped, Ui};

const COUNT_SECONDS: f32 = 1.2;

pub struct GameOver(pub Outcome);

impl Screen for GameOver {
    fn name(&self) -> &'static str {
        "results"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Services) {
        let was_counting = self.0.seconds < COUNT_SECONDS;
        self.0.seconds += elapsed.as_secs_f32();
        if was_counting && self.0.seconds >= COUNT_SECONDS && self.0.is_record(cx) {
            cx.sound("ui/record");
        }
    }

    fn draw(&self, ui: &mut Ui, cx: &Services) {
        let (theme, space, outcome) = (ui.theme, ui.theme.space, &self.0);
        let mut column = ui.view.centred(vec2(470.0, 500.0), vec2(470.0, 500.0));
        ui.canvas.shape(Shape::glow(column.at(0.5, 0.27), 260.0, SHINE.faded(0.16)));
        ui.canvas.text(outcome.verdict.headline, column.cut_top(64.0, 0.0).centre(), lettering(theme.sizes.title));
        let counted = outcome.status.score as f64 * f64::from(ease::out(outcome.seconds / COUNT_SECONDS));
        let number = lettering(theme.sizes.huge * 2.0).down_to(SHINE).within(column.size.x);
        ui.canvas.text(Grouped(counted.round() as i64), column.cut_top(140.0, 0.0).centre(), number);
        let tint = if outcome.is_record(cx) { theme.colours.focus } else { PALE };
        let standing = lettering(theme.sizes.label).coloured(tint).within(column.size.x);
        ui.canvas.text(outcome.standing(cx), column.cut_top(40.0, space.gap).centre(), standing);

        let tally = column.cut_top(64.0, space.margin * 1.5);
        for (index, line) in outcome.verdict.tally.iter().enumerate() {
            let cell = tally.cell(outcome.verdict.tally.len(), 1, 0.0, index);
            ui.canvas.text(Grouped(line.count), cell.at(0.5, 0.3), lettering(theme.sizes.heading));
            ui.canvas.text(line.label, cell.at(0.5, 0.85), lettering(theme.sizes.small).coloured(theme.colours.muted));
        }

        let [leave, again] = column.cut_top(space.control + 8.0, space.gap).columns(space.gap);
        ui.button(leave, Button::new("leave", "Leave").icon("icons/home"));
        ui.button(again, outcome.retry_button().primary());
        if outcome.launch.ranked_as.is_some() {
            outcome.draw_ranking_buttons(column.cut_top(48.0, 0.0), ui, cx);
        }
    }

    fn input(&mut self, input: &UserInput, _focus: &Focus, cx: &mut Services) -> bool {
        self.0.input(input, cx)
    }

    fn act(&mut self, act: Act, cx: &mut Services) {
        self.0.act(act, cx);
    }

    fn reply(&mut self, reply: Reply, cx: &mut Services) {
        self.0.reply(reply, cx);
    }
}
