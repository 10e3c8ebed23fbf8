//! How a game explains itself.

use std::ops::Range;

use crate::base::Rect;
use crate::ui::{Align, Builder, ByShape, Node, Text, msg};

pub struct Help {
    /// A game with a stall has three.
    pub lessons: &'static [Lesson],
    /// The rest of the rules, in a sentence or two.
    pub more: Text<'static>,
    /// One for each name that a level's `features` can give.
    pub pieces: &'static [PieceLesson],
    pub controls: &'static [ControlHelp],
}

pub struct Lesson {
    pub heading: Text<'static>,
    pub words: Text<'static>,
    pub clip: LessonClip,
}

/// Explains one piece or mechanism. Its heading is also what players know that feature as.
pub struct PieceLesson {
    pub feature: &'static str,
    pub lesson: Lesson,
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

/// One thing that a player can do.
#[derive(Clone, Copy)]
pub struct ControlHelp {
    pub what: Text<'static>,
    pub by_pointer: Option<Text<'static>>,
    /// A hint, which names actions in angle brackets.
    pub by_keys: Text<'static>,
}

impl Help {
    /// The lessons on these features, in the game's order of teaching.
    pub fn lessons_on(&self, features: &[&str]) -> Vec<&'static PieceLesson> {
        self.pieces.iter().filter(|piece| features.contains(&piece.feature)).collect()
    }

    /// The game's controls and those of every game, for the device in use: side by side, or one under another.
    pub fn controls_table<'a>(&self, ui: &Builder<'a>, is_side_by_side: impl ByShape<bool>) -> Node<'a> {
        let (theme, is_side_by_side) = (ui.theme, is_side_by_side.for_shape(ui.viewport.is_wide));
        let pause = ControlHelp { what: msg!("pause"), by_pointer: None, by_keys: Text::Verbatim("<pause>") };
        let (heading, words) = (theme.body().coloured(theme.colours.accent), theme.body().scaled(0.9));
        let entries = self.controls.iter().copied().chain([pause]).map(|ControlHelp { what, by_pointer, by_keys }| {
            let how = ui.prompts.pick(by_pointer, None);
            let how = how.map_or(by_keys, |by_pointer| msg!("help-either", pointer = by_pointer, keys = by_keys));
            if is_side_by_side {
                let entry = ui.column().gap(6.0).grow();
                entry.child(ui.label(what, heading.centred())).child(ui.hint(how, words.centred()))
            } else {
                let entry = ui.row().align(Align::Centre).padding_xy(8.0, 3.0).grow();
                entry.child(ui.label(what, heading)).child(ui.hint(how, words.right()).grow())
            }
        });
        if is_side_by_side { ui.row() } else { ui.column().gap(0.0) }.well().padding(8.0).children(entries)
    }
}
