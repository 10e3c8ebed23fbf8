//! A new value for one setting.

use crate::engine::profile::{AimGuide, QualityChoice, Settings};

/// Volumes and speeds are in percent.
#[derive(Clone, Copy)]
pub enum SettingChange {
    ClickToFire(bool),
    AimGuide(AimGuide),
    TurnSpeed(u32),
    KeepOffers(bool),
    Fullscreen(bool),
    Vsync(bool),
    FrameCap(u32),
    Quality(QualityChoice),
    MusicVolume(u32),
    EffectsVolume(u32),
    Mute(bool),
    BoldSymbols(bool),
    ReducedMotion(bool),
    ReducedFlashing(bool),
    GameSpeed(u32),
    TextSize(u32),
}

impl SettingChange {
    pub fn apply(self, settings: &mut Settings) {
        match self {
            Self::ClickToFire(is_on) => settings.click_to_fire = is_on,
            Self::AimGuide(guide) => settings.aim_guide = guide,
            Self::TurnSpeed(percent) => settings.turn_percent = percent,
            Self::KeepOffers(is_on) => settings.keep_offers = is_on,
            Self::Fullscreen(is_on) => settings.fullscreen = is_on,
            Self::Vsync(is_on) => settings.vsync = is_on,
            Self::FrameCap(frames) => settings.frame_cap = frames,
            Self::Quality(quality) => settings.quality = quality,
            Self::MusicVolume(percent) => settings.music_percent = percent,
            Self::EffectsVolume(percent) => settings.effects_percent = percent,
            Self::Mute(is_on) => settings.mute = is_on,
            Self::BoldSymbols(is_on) => settings.bold_symbols = is_on,
            Self::ReducedMotion(is_on) => settings.reduced_motion = is_on,
            Self::ReducedFlashing(is_on) => settings.reduced_flashing = is_on,
            Self::TextSize(percent) => settings.text_percent = percent,
            Self::GameSpeed(percent) => settings.game_speed_percent = percent,
        }
    }
}
