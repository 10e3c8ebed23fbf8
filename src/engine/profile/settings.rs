//! `settings.toml`: the player's choices for picture, sound, controls and mods.

use serde::{Deserialize, Serialize};

use super::merge::take_changed_keys;
use super::reader::LenientReader;
use super::store::SavedDocument;
use crate::base::ProblemKind;
use crate::engine::canvas::Quality;
use crate::engine::controls::Bindings;
use crate::engine::mods::ModChoices;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// A BCP 47 tag. If it is empty, the system's language is used.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub language: String,
    /// The size of menus' and dialogs' text and controls.
    pub text_percent: u32,
    pub music_percent: u32,
    pub effects_percent: u32,
    pub mute: bool,
    pub fullscreen: bool,
    pub vsync: bool,
    /// The most frames a second, or 0 for no cap.
    pub frame_cap: u32,
    pub quality: QualityChoice,
    /// The name of the graphics adapter to draw with. If it is empty, the program chooses one.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub gpu: String,
    pub reduced_motion: bool,
    pub reduced_flashing: bool,
    pub bold_symbols: bool,
    pub aim_guide: AimGuide,
    pub click_to_fire: bool,
    /// Where two people play, the pointer steers the second and not the first.
    pub pointer_plays_second: bool,
    /// An offer in a round waits for an answer, and does not close by itself.
    pub keep_offers: bool,
    pub turn_percent: u32,
    pub game_speed_percent: u32,
    /// The player has agreed that rooms may use a relay and reach beyond the local network.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub internet_play: bool,
    /// The address of the relay that a hosted room uses. If it is empty, the public ones serve.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub relay: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub window: Option<WindowSize>,
    pub controls: Bindings,
    pub mods: ModChoices,
}

/// The window's size in the desktop's own units, which survive a change of scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowSize {
    pub width: u32,
    pub height: u32,
    #[serde(default)]
    pub maximised: bool,
}

impl WindowSize {
    /// The size to store in place of `last`. A maximised window keeps the size that it will go back to.
    pub fn after(self, last: Option<Self>) -> Self {
        last.filter(|_| self.maximised).map_or(self, |last| Self { maximised: true, ..last })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum QualityChoice {
    /// Quality is low on a software adapter, otherwise high.
    Auto,
    Low,
    High,
}

impl QualityChoice {
    pub fn or(self, suited: Quality) -> Quality {
        match self {
            Self::Auto => suited,
            Self::Low => Quality::Low,
            Self::High => Quality::High,
        }
    }
}

impl From<Quality> for QualityChoice {
    fn from(quality: Quality) -> Self {
        if quality == Quality::High { Self::High } else { Self::Low }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AimGuide {
    Off,
    Short,
    /// The whole path is shown. This is an assist, which is marked on scores.
    Full,
}

impl Settings {
    pub fn symbol_strength(&self) -> f32 {
        if self.bold_symbols { 1.0 } else { 0.26 }
    }

    fn bring_into_range(&mut self, reader: &mut LenientReader) {
        let lowest_cap = if self.frame_cap == 0 { 0 } else { 10 };
        for (key, value, least, most) in [
            ("text_percent", &mut self.text_percent, 100, 150),
            ("music_percent", &mut self.music_percent, 0, 100),
            ("effects_percent", &mut self.effects_percent, 0, 100),
            ("frame_cap", &mut self.frame_cap, lowest_cap, 1000),
            ("turn_percent", &mut self.turn_percent, 50, 200),
            ("game_speed_percent", &mut self.game_speed_percent, 50, 100),
        ] {
            if !(least..=most).contains(value) {
                *value = (*value).clamp(least, most);
                reader.report(&[key], format_args!("`{key}` goes from {least} to {most}, so {value} is used"));
            }
        }
        // A number that is too large for a slider reads as infinite.
        self.mods.values.values_mut().for_each(|values| values.retain(|_, value| value.is_finite()));
        self.window.take_if(|size| [size.width, size.height].iter().any(|side| !(160..=16_384).contains(side)));
    }
}

impl Settings {
    /// The player whom the pointer steers, among so many people.
    pub fn pointer_seat(&self, people: u8) -> u8 {
        (self.pointer_plays_second && people == 2).into()
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: String::new(),
            text_percent: 100,
            music_percent: 80,
            effects_percent: 90,
            mute: false,
            fullscreen: false,
            vsync: true,
            frame_cap: 0,
            quality: QualityChoice::Auto,
            gpu: String::new(),
            reduced_motion: false,
            reduced_flashing: false,
            bold_symbols: false,
            aim_guide: AimGuide::Short,
            click_to_fire: false,
            pointer_plays_second: false,
            keep_offers: false,
            turn_percent: 100,
            game_speed_percent: 100,
            internet_play: false,
            relay: String::new(),
            window: None,
            controls: Bindings::default(),
            mods: ModChoices::default(),
        }
    }
}

impl SavedDocument for Settings {
    const NAME: &'static str = "settings";
    const FORMAT: i64 = 1;
    // Command-line options override the values in memory, and must go on doing so.
    const PROBLEM_KIND: ProblemKind = ProblemKind::Settings;
    const FOLLOWS_DISK: bool = false;
    const REPLACES_BAD_VALUES: bool = true;

    type Schema = ();

    fn read(reader: &mut LenientReader, (): &()) -> Self {
        let mut settings: Self = reader.read(&[]).unwrap_or_default();
        settings.bring_into_range(reader);
        for (table, action) in settings.controls.tidy() {
            let message = format_args!("`{action}` is ignored: with it, the menus could not be worked");
            reader.report(&["controls", table, action], message);
        }
        settings
    }

    fn merge(&mut self, base: &Self, theirs: &Self, (): &()) {
        *self = take_changed_keys(self, base, theirs);
        self.controls.tidy();
    }
}
