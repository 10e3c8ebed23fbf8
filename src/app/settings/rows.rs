//! The settings, as a table of rows.

use glam::vec2;

use crate::base::Rect;
use crate::engine::profile::{AimGuide, QualityChoice, Settings};
use crate::ui::{Act, Ui};

const VOLUME_STEP: u32 = 5;

/// Every setting reads and writes as a number, so that one piece of code serves each kind of row.
pub struct SettingRow {
    pub name: &'static str,
    label: &'static str,
    note: &'static str,
    kind: SettingKind,
    pub get: fn(&Settings) -> u32,
    pub set: fn(&mut Settings, u32),
}

enum SettingKind {
    Switch,
    Percent,
    Choice(&'static [(u32, &'static str)]),
}

/// A row for a field that is a number, a switch, or one of the listed variants.
macro_rules! row {
    ($name:literal, $label:literal, $note:literal, switch $field:ident) => {
        SettingRow {
            name: $name,
            label: $label,
            note: $note,
            kind: SettingKind::Switch,
            get: |s| s.$field.into(),
            set: |s, v| s.$field = v != 0,
        }
    };
    ($name:literal, $label:literal, $note:literal, $kind:expr, $field:ident) => {
        SettingRow { name: $name, label: $label, note: $note, kind: $kind, get: |s| s.$field, set: |s, v| s.$field = v }
    };
    ($name:literal, $label:literal, $note:literal, $kind:expr, $field:ident in $variants:expr) => {
        SettingRow {
            name: $name,
            label: $label,
            note: $note,
            kind: $kind,
            get: |s| s.$field as u32,
            set: |s, v| s.$field = $variants[v as usize],
        }
    };
}

const AIM_GUIDES: [AimGuide; 3] = [AimGuide::Off, AimGuide::Short, AimGuide::Full];
const QUALITY_CHOICES: [QualityChoice; 3] = [QualityChoice::Auto, QualityChoice::Low, QualityChoice::High];
const FRAME_CAPS: SettingKind =
    SettingKind::Choice(&[(0, "None"), (30, "30"), (60, "60"), (120, "120"), (144, "144"), (240, "240")]);
const QUALITIES: SettingKind = SettingKind::Choice(&[(0, "Automatic"), (1, "Low"), (2, "High")]);
const GUIDES: SettingKind = SettingKind::Choice(&[(0, "Off"), (1, "Short"), (2, "Whole path")]);
const TURN_SPEEDS: SettingKind =
    SettingKind::Choice(&[(50, "50%"), (75, "75%"), (100, "100%"), (150, "150%"), (200, "200%")]);
const GAME_SPEEDS: SettingKind =
    SettingKind::Choice(&[(50, "50%"), (60, "60%"), (70, "70%"), (80, "80%"), (90, "90%"), (100, "100%")]);

pub static PAGES: [(&str, &str, &[SettingRow]); 4] = [
    (
        "Play",
        "icons/target",
        &[
            row!("click-to-fire", "Click to fire", "In Bubble Hero, a click needs no drag.", switch click_to_fire),
            row!("aim-guide", "Aim guide", "Scores set with the whole path are marked.", GUIDES, aim_guide in AIM_GUIDES),
            row!("turn-speed", "Turn speed", "How fast keys and sticks aim.", TURN_SPEEDS, turn_percent),
            row!("keep-offers", "Keep offers open", "Sushi Gone waits for your answer.", switch keep_offers),
        ],
    ),
    (
        "Picture",
        "icons/screen",
        &[
            row!("fullscreen", "Full screen", "Alt+Enter switches it too.", switch fullscreen),
            row!("vsync", "Vsync", "Waits for the display, so nothing tears.", switch vsync),
            row!("frame-cap", "Frame cap", "Fewer frames a second save power.", FRAME_CAPS, frame_cap),
            row!("quality", "Quality", "High adds glow and living backgrounds.", QUALITIES, quality in QUALITY_CHOICES),
        ],
    ),
    (
        "Sound",
        "icons/speaker",
        &[
            row!("music", "Music", "A tune for each game.", SettingKind::Percent, music_percent),
            row!("effects", "Effects", "Pops, bangs and buttons.", SettingKind::Percent, effects_percent),
            row!("mute", "Mute", "Nothing is told by sound alone.", switch mute),
        ],
    ),
    (
        "Access",
        "icons/eye",
        &[
            row!("bold-symbols", "Bold symbols", "Each colour has a shape.", switch bold_symbols),
            row!("reduced-motion", "Reduced motion", "No shaking, wobbling or drifting scenery.", switch reduced_motion),
            row!("reduced-flashing", "Reduced flashing", "Dims lightning, blasts and the fuse.", switch reduced_flashing),
            row!("game-speed", "Game speed", "Scores set below 100% are marked.", GAME_SPEEDS, game_speed_percent),
        ],
    ),
];

impl SettingRow {
    pub fn draw(&self, card: Rect, ui: &mut Ui, settings: &Settings) {
        let (theme, value, whole) = (ui.theme, (self.get)(settings), Rect::around(card.centre(), card.size - 28.0));
        ui.well(card);
        // In a tall window the note has a line to itself.
        let mut line = if ui.view.is_wide { whole } else { Rect::new(whole.min, vec2(whole.size.x, 44.0)) };
        let [label, note] = ui.view.pick([0.24, 0.8], [0.27, 0.86]);
        ui.canvas.text(self.label, whole.at(0.0, label), theme.label());
        ui.canvas.text(self.note, whole.at(0.0, note), theme.small());
        let switch = Rect::around(line.centre(), vec2(line.size.x, 42.0));
        let control = Rect::around(
            line.cut_right(ui.view.pick(230.0, 190.0), 0.0).centre(),
            vec2(ui.view.pick(230.0, 190.0), 44.0),
        );
        match self.kind {
            SettingKind::Switch => ui.switch(self.name, switch, value != 0),
            SettingKind::Percent => {
                let style = theme.body().coloured(theme.colours.accent).right();
                ui.canvas.text(format_args!("{value}%"), line.at(1.0, 0.5) - vec2(14.0, 0.0), style);
                let track = Rect::around(control.centre(), control.size - vec2(22.0, 0.0));
                ui.slider(self.name, track, value as f32 / 100.0);
            }
            SettingKind::Choice(choices) => match choices.iter().find(|(choice, _)| *choice == value) {
                Some((_, label)) => ui.stepper(self.name, control, label),
                None => ui.stepper(self.name, control, value),
            },
        }
    }

    pub fn value_after(&self, act: Act, value: u32) -> Option<u32> {
        match (&self.kind, act) {
            (SettingKind::Switch, Act::Press(_)) => Some((value == 0).into()),
            (SettingKind::Percent, Act::Step(_, by)) => {
                Some(value.saturating_add_signed(by * VOLUME_STEP as i32).min(100))
            }
            (SettingKind::Percent, Act::Slide(_, share)) => {
                Some((share * 100.0 / VOLUME_STEP as f32).round() as u32 * VOLUME_STEP)
            }
            (SettingKind::Choice(choices), Act::Step(_, by)) => {
                let index = choices.partition_point(|(choice, _)| *choice < value) as i32;
                Some(choices[(index + by).rem_euclid(choices.len() as i32) as usize].0)
            }
            _ => None,
        }
    }
}
