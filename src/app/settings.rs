//! The settings dialog, which is a table of rows. Every change is saved at once.

use glam::vec2;

use crate::canvas::{Colour, Rect, Shape};
use crate::kit::{Context, Route, Screen};
use crate::profile::{AimGuide, QualityChoice, Settings};
use crate::ui::{Act, Button, Id, Ui};

const ROWS_A_PAGE: usize = 7;
const VOLUME_STEP: u32 = 5;

/// Every setting reads and writes as a number, so that one piece of code serves each kind of row.
struct Row {
    name: &'static str,
    label: &'static str,
    kind: Kind,
    get: fn(&Settings) -> u32,
    set: fn(&mut Settings, u32),
}

enum Kind {
    Switch,
    Percent,
    Choice(&'static [(u32, &'static str)]),
}

/// A row for a field that is a number, a switch, or one of the listed variants.
macro_rules! row {
    ($name:literal, $label:literal, switch $field:ident) => {
        Row { name: $name, label: $label, kind: Kind::Switch, get: |s| s.$field.into(), set: |s, v| s.$field = v != 0 }
    };
    ($name:literal, $label:literal, $kind:expr, $field:ident) => {
        Row { name: $name, label: $label, kind: $kind, get: |s| s.$field, set: |s, v| s.$field = v }
    };
    ($name:literal, $label:literal, $kind:expr, $field:ident in $variants:expr) => {
        Row {
            name: $name,
            label: $label,
            kind: $kind,
            get: |s| s.$field as u32,
            set: |s, v| s.$field = $variants[v as usize],
        }
    };
}

const FRAME_CAPS: Kind = Kind::Choice(&[(0, "None"), (30, "30"), (60, "60"), (120, "120"), (144, "144"), (240, "240")]);
const QUALITIES: Kind = Kind::Choice(&[(0, "Automatic"), (1, "Low"), (2, "High")]);
const GUIDES: Kind = Kind::Choice(&[(0, "Off"), (1, "Short"), (2, "Whole path")]);
const TURN_SPEEDS: Kind = Kind::Choice(&[(50, "50%"), (75, "75%"), (100, "100%"), (150, "150%"), (200, "200%")]);
const GAME_SPEEDS: Kind =
    Kind::Choice(&[(50, "50%"), (60, "60%"), (70, "70%"), (80, "80%"), (90, "90%"), (100, "100%")]);

static PAGES: [(&str, &[Row]); 3] = [
    (
        "Play",
        &[
            row!("click-to-fire", "Click to fire", switch click_to_fire),
            row!("aim-guide", "Aim guide", GUIDES, aim_guide in [AimGuide::Off, AimGuide::Short, AimGuide::Full]),
            row!("turn-speed", "Turn speed", TURN_SPEEDS, turn_percent),
            row!("game-speed", "Game speed", GAME_SPEEDS, game_speed_percent),
            row!("keep-offers", "Keep offers open", switch keep_offers),
        ],
    ),
    (
        "Picture",
        &[
            row!("fullscreen", "Full screen", switch fullscreen),
            row!("vsync", "Vsync", switch vsync),
            row!("frame-cap", "Frame cap", FRAME_CAPS, frame_cap),
            row!("quality", "Quality", QUALITIES, quality in [QualityChoice::Auto, QualityChoice::Low, QualityChoice::High]),
            row!("bold-symbols", "Bold colour symbols", switch bold_symbols),
            row!("reduced-motion", "Reduced motion", switch reduced_motion),
            row!("reduced-flashing", "Reduced flashing", switch reduced_flashing),
        ],
    ),
    (
        "Sound",
        &[
            row!("music", "Music", Kind::Percent, music_percent),
            row!("effects", "Effects", Kind::Percent, effects_percent),
            row!("mute", "Mute", switch mute),
        ],
    ),
];

impl Row {
    fn draw(&self, mut area: Rect, ui: &mut Ui, settings: &Settings) {
        let value = (self.get)(settings);
        ui.canvas.text(self.label, area.at(0.0, 0.5), ui.theme.body());
        let whole = area;
        let control = Rect::around(area.cut_right(200.0, 0.0).centre(), vec2(200.0, 42.0));
        match self.kind {
            Kind::Switch => ui.switch(self.name, Rect::around(whole.centre(), vec2(whole.size.x, 42.0)), value != 0),
            Kind::Percent => {
                ui.canvas.text(format_args!("{value}%"), area.at(1.0, 0.5) - vec2(14.0, 0.0), ui.theme.small().right());
                ui.slider(
                    self.name,
                    Rect::around(control.centre(), control.size - vec2(22.0, 0.0)),
                    value as f32 / 100.0,
                );
            }
            Kind::Choice(choices) => match choices.iter().find(|(choice, _)| *choice == value) {
                Some((_, label)) => ui.stepper(self.name, control, label),
                None => ui.stepper(self.name, control, value),
            },
        }
    }

    fn value_after(&self, act: Act, value: u32) -> Option<u32> {
        match (&self.kind, act) {
            (Kind::Switch, Act::Press(_)) => Some((value == 0).into()),
            (Kind::Percent, Act::Step(_, by)) => Some(value.saturating_add_signed(by * VOLUME_STEP as i32).min(100)),
            (Kind::Percent, Act::Slide(_, share)) => {
                Some((share * 100.0 / VOLUME_STEP as f32).round() as u32 * VOLUME_STEP)
            }
            (Kind::Choice(choices), Act::Step(_, by)) => {
                let index = choices.partition_point(|(choice, _)| *choice < value) as i32;
                Some(choices[(index + by).rem_euclid(choices.len() as i32) as usize].0)
            }
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct SettingsDialog {
    page: usize,
}

impl Screen for SettingsDialog {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn draw(&self, ui: &mut Ui, cx: &Context) {
        let space = ui.theme.space;
        let mut inside = ui.dialog(ui.view.centred(vec2(560.0, 650.0), vec2(490.0, 700.0)), "Settings");
        let tabs = inside.cut_top(48.0, space.gap);
        for (index, (title, _)) in PAGES.iter().enumerate() {
            ui.button(
                tabs.cell(PAGES.len(), 1, space.gap, index),
                Button::new(Id::nth("page", index), title).chosen(index == self.page),
            );
        }
        let footer = inside.cut_bottom(space.control, space.gap);
        ui.well(inside);
        let rows = Rect::around(inside.centre(), inside.size - vec2(36.0, 12.0));
        let row = |index| rows.cell(1, ROWS_A_PAGE, 0.0, index);
        for (index, setting) in PAGES[self.page].1.iter().enumerate() {
            if index > 0 {
                ui.canvas.shape(Shape::line(row(index).min, row(index).at(1.0, 0.0), 1.0, Colour::WHITE.faded(0.08)));
            }
            setting.draw(row(index), ui, &cx.settings);
        }
        if self.page == 0 {
            let note = "Scores set with the whole path, or below full speed, are marked in the tables.";
            ui.canvas.paragraph(note, row(PAGES[0].1.len()).moved(vec2(0.0, 4.0)), ui.theme.small().centred());
            let has_deleted = cx.profile.games.values().any(|game| !game.deleted_levels.is_empty());
            let restore = Button::new("restore", "Restore built-in levels").icon("icons/undo").enabled(has_deleted);
            ui.button(Rect::around(row(ROWS_A_PAGE - 1).at(0.5, 0.42), vec2(320.0, 48.0)), restore);
        }
        let [mods, done] = footer.columns(space.gap);
        ui.button(mods, Button::new("mods", "Mods").icon("icons/mods"));
        ui.button(done, Button::new("back", "Done"));
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        match act {
            _ if act.pressed() == Some("back") => cx.close(),
            _ if act.pressed() == Some("mods") => cx.go(Route::Mods),
            _ if act.pressed() == Some("restore") => {
                cx.change_profile(|profile| profile.games.values_mut().for_each(|game| game.deleted_levels.clear()));
                cx.announce("The built-in levels are back.");
            }
            Act::Press(Id { name: "page", index: Some(page) }) => self.page = page,
            Act::Press(id) | Act::Step(id, _) | Act::Slide(id, _) => {
                let Some(row) = PAGES[self.page].1.iter().find(|row| row.name == id.name) else { return };
                let before = (row.get)(&cx.settings);
                if let Some(value) = row.value_after(act, before).filter(|&value| value != before) {
                    cx.change_settings(move |settings| (row.set)(settings, value));
                    if matches!(act, Act::Slide(..)) {
                        cx.sound("ui/press");
                    }
                }
            }
            _ => {}
        }
    }
}
