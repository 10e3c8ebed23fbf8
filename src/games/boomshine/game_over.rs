//! The look of the end screen: a run's score in lettering alone, over the circles that are left.

use super::view::{PALE, SHINE, lettering};
use crate::game_api::{EndingButtons, EndingOptions, EndingStyle, Outcome};
use crate::ui::{Node, Ui};

pub struct BoomshineEnding;

impl EndingStyle for BoomshineEnding {
    fn options(&self) -> EndingOptions {
        EndingOptions { record_seconds: Outcome::COUNT_SECONDS, ..EndingOptions::USUAL }
    }

    fn view<'a>(&'a self, ui: Ui<'a, usize>, outcome: &'a Outcome, buttons: EndingButtons<'a>) -> Node<'a> {
        let (theme, sizes, space) = (ui.theme, ui.theme.sizes, ui.theme.space);
        let tint = if outcome.is_record() { theme.colours.focus } else { PALE };
        let score = ui
            .column()
            .gap(0.0)
            .glow(260.0, SHINE.faded(0.16))
            .child(ui.label(outcome.report.headline, lettering(sizes.title)).heading())
            .child(ui.readout(outcome.counted_score(), lettering(sizes.huge * 2.0).down_to(SHINE)))
            .child(ui.readout(outcome.standing(), lettering(sizes.label).coloured(tint)));
        let tally = outcome.report.tally.iter().map(|line| {
            let count = ui.readout(line.count, lettering(sizes.heading));
            let label = ui.readout(line.label, lettering(sizes.small).coloured(theme.colours.muted));
            ui.column().gap(2.0).share(1.0).child(count).child(label)
        });
        let [leave, restart, next] =
            [buttons.leave, buttons.restart, buttons.next].map(|button| button.min_height(space.control + 8.0));
        let ways_on = ui.column().child(next).child(ui.grid(2).child(leave).child(restart)).child(buttons.ranking);
        let column = ui.column().gap(space.margin).width(470.0).child(score).child(ui.row().children(tally));
        ui.column().child(column.child(ways_on.margin_top(space.gap)).margin(space.gap).inside(0.5, 0.5))
    }
}
