//! How a game explains itself.

use std::ops::Range;

use glam::vec2;

use crate::base::Rect;
use crate::ui::Ui;

pub struct Help {
    pub lessons: [Lesson; 3],
    /// The rest of the rules, in a sentence or two.
    pub more: &'static str,
    /// What can be done, how by pointer, and how by keys or pad, as a hint.
    pub controls: &'static [[&'static str; 3]],
}

pub struct Lesson {
    pub heading: &'static str,
    pub words: &'static str,
    pub skit: LessonClip,
}

/// A few seconds of a real round, shown over and over. So a lesson cannot disagree with the rules or with a mod.
pub struct LessonClip {
    /// The keys of a level file, but for its format, game and name.
    pub level: &'static str,
    /// Without one, the bot plays.
    pub script: Option<&'static str>,
    /// The part of the field that is shown.
    pub window: Rect,
    pub seconds: Range<f32>,
}

/// The game's controls and those of every game, for the device in use: side by side, or one under another.
pub fn draw_ways(help: &Help, area: Rect, is_row: bool, ui: &mut Ui) {
    let (theme, pause) = (ui.theme, ["Pause", "", "{pause}"]);
    let count = help.controls.len() + 1;
    ui.well(area);
    for (index, [deed, pointing, steering]) in help.controls.iter().chain([&pause]).enumerate() {
        let cell = area.grown(-8.0).cell(if is_row { count } else { 1 }, if is_row { 1 } else { count }, 0.0, index);
        let shown = ui.prompts.pick(*pointing, "");
        let how =
            crate::ui::short_text(format_args!("{shown}{}{steering}", if shown.is_empty() { "" } else { ", or " }));
        let (label, style) = (theme.body().coloured(theme.colours.accent), theme.body().scaled(0.9));
        if is_row {
            ui.canvas.text(deed, cell.at(0.5, 0.2), label.centred());
            ui.hint(&how, cell.at(0.5, 0.7), style.centred().within(cell.size.x - 12.0));
        } else {
            ui.canvas.text(deed, cell.at(0.0, 0.5) + vec2(8.0, 0.0), label);
            ui.hint(&how, cell.at(1.0, 0.5), style.right().within(cell.size.x * 0.76));
        }
    }
}
