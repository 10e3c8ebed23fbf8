//! The timer and the scorecard.

use glam::vec2;

use super::{HURRY_SECONDS, MISSED, POPPED, SkyView};
use crate::base::{Colour, Rect, ease};
use crate::engine::canvas::TextStyle;
use crate::game_api::DrawContext;
use crate::games::balloon::rules::Sky;
use crate::sim::round::{Rules, TICK_SECONDS, TICKS_PER_SECOND};
use crate::ui::{Ui, Viewport};

pub struct BalloonLayout {
    pub pause_button: Rect,
    timer: Rect,
    card: Rect,
}

impl BalloonLayout {
    pub fn new(view: &Viewport) -> Self {
        let mut top = view.area.grown(-12.0).cut_top(84.0, 0.0);
        let pause_button = top.cut_right(60.0, 10.0).cut_top(56.0, 0.0);
        if view.is_wide {
            let timer = Rect::around(vec2(view.area.centre().x, top.centre().y), vec2(260.0, top.size.y));
            return Self { pause_button, timer, card: Rect::new(top.min, vec2(140.0, 262.0)) };
        }
        let card = top.cut_left(236.0, 10.0);
        Self { pause_button, timer: top, card }
    }
}

pub fn draw(view: &SkyView, sky: &Sky, ui: &mut Ui, moment: &DrawContext) {
    let (theme, layout, seconds) = (ui.theme, BalloonLayout::new(&ui.view), sky.seconds_left());
    let (hurries, moves) = (seconds <= HURRY_SECONDS, !moment.settings.reduced_motion);
    let beat = if hurries && moves { (sky.ticks_left() % TICKS_PER_SECOND) as f32 * TICK_SECONDS } else { 0.0 };
    let timer =
        TextStyle::new(theme.sizes.huge * ui.view.pick(1.25, 1.05) * (1.0 + 0.1 * beat * beat * beat), Colour::WHITE);
    let timer = timer.down_to(if hurries { MISSED } else { Colour::WHITE }).outlined(theme.colours.ink).centred();
    ui.canvas.text(format_args!("{:02}:{:02}", seconds / 60, seconds % 60), layout.timer.centre(), timer);

    ui.panel(layout.card);
    let mut inside = layout.card.grown(-8.0);
    let score = if ui.view.is_wide { inside.cut_top(92.0, 6.0) } else { inside.cut_left(118.0, 6.0) };
    ui.well(score);
    ui.canvas.text("SCORE", score.at(0.5, 0.2), theme.small().centred());
    ui.canvas.text(
        sky.status(0).score,
        score.at(0.5, 0.64),
        theme.gilded(theme.sizes.title).centred().within(score.size.x - 8.0),
    );

    let counts =
        [("balloon/popped", "Popped", sky.popped(), POPPED), ("balloon/missed", "Missed", sky.missed(), MISSED)];
    for (index, (icon, label, count, colour)) in counts.into_iter().enumerate() {
        let mut row = inside.cell(1, counts.len(), 0.0, index);
        let swell = if moves { 1.3 - 0.3 * ease::out((moment.seconds - view.counted_at[index]) / 0.3) } else { 1.0 };
        let place = row.cut_left(ui.view.pick(50.0, 36.0), 0.0);
        ui.canvas
            .sprite(crate::engine::canvas::Sprite::square(icon, place.centre(), place.size.x - 4.0).swollen(swell));
        let number = TextStyle::new(ui.view.pick(theme.sizes.heading, theme.sizes.label * 1.1), colour).centred();
        ui.canvas.text(count, row.at(0.5, ui.view.pick(0.4, 0.5)), number.within(row.size.x));
        if ui.view.is_wide {
            ui.canvas.text(label, row.at(0.5, 0.75), theme.small().coloured(colour).centred());
        }
    }
}
