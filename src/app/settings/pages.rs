//! Which settings each page of the dialog has.

use glam::Vec2;

use super::SettingChange as Change;
use super::rows::SettingRow;
use crate::engine::profile::{AimGuide, QualityChoice, Settings};
use crate::games;
use crate::ui::{Builder, Node, Text, Ui, msg};

const AIM_GUIDES: [AimGuide; 3] = [AimGuide::Off, AimGuide::Short, AimGuide::Full];
const QUALITIES: [QualityChoice; 3] = [QualityChoice::Auto, QualityChoice::Low, QualityChoice::High];
const FRAME_CAPS: [u32; 6] = [0, 30, 60, 120, 144, 240];
const TURN_SPEEDS: [u32; 5] = [50, 75, 100, 150, 200];
const TEXT_SIZES: [u32; 3] = [100, 125, 150];
const GAME_SPEEDS: [u32; 6] = [50, 60, 70, 80, 90, 100];

#[derive(Clone, Copy, Default, PartialEq)]
pub enum SettingsPage {
    #[default]
    Play,
    Picture,
    Sound,
    Access,
}

impl SettingsPage {
    pub const ALL: [Self; 4] = [Self::Play, Self::Picture, Self::Sound, Self::Access];

    pub fn title(self) -> Text<'static> {
        match self {
            Self::Play => msg!("settings-page-play"),
            Self::Picture => msg!("settings-page-picture"),
            Self::Sound => msg!("settings-page-sound"),
            Self::Access => msg!("settings-page-access"),
        }
    }

    pub fn icon(self) -> &'static str {
        match self {
            Self::Play => "icons/target",
            Self::Picture => "icons/screen",
            Self::Sound => "icons/speaker",
            Self::Access => "icons/eye",
        }
    }

    /// A page that has fewer settings ends in an empty node, so that rows are as high on every page.
    pub fn rows<'a>(self, ui: Ui<'a, Change>, settings: &'a Settings) -> [Node<'a>; 4] {
        let row = |id, label, note| SettingRow::new(ui, id, label, note);
        match self {
            Self::Play => [
                row("click-to-fire", msg!("settings-click-to-fire"), msg!("settings-click-to-fire-note"))
                    .switch(settings.click_to_fire, Change::ClickToFire),
                row("aim-guide", msg!("settings-aim-guide"), msg!("settings-aim-guide-note")).choice(
                    settings.aim_guide,
                    &AIM_GUIDES,
                    aim_guide_name,
                    Change::AimGuide,
                ),
                row("turn-speed", msg!("settings-turn-speed"), msg!("settings-turn-speed-note")).number(
                    settings.turn_percent,
                    &TURN_SPEEDS,
                    percent,
                    Change::TurnSpeed,
                ),
                row("keep-offers", msg!("settings-keep-offers"), msg!("settings-keep-offers-note"))
                    .switch(settings.keep_offers, Change::KeepOffers),
            ],
            Self::Picture => [
                row("fullscreen", msg!("settings-fullscreen"), msg!("settings-fullscreen-note"))
                    .switch(settings.fullscreen, Change::Fullscreen),
                row("vsync", msg!("settings-vsync"), msg!("settings-vsync-note")).switch(settings.vsync, Change::Vsync),
                row("frame-cap", msg!("settings-frame-cap"), msg!("settings-frame-cap-note")).number(
                    settings.frame_cap,
                    &FRAME_CAPS,
                    frame_cap_name,
                    Change::FrameCap,
                ),
                row("quality", msg!("settings-quality"), msg!("settings-quality-note")).choice(
                    settings.quality,
                    &QUALITIES,
                    quality_name,
                    Change::Quality,
                ),
            ],
            Self::Sound => [
                row("music", msg!("settings-music"), msg!("settings-music-note"))
                    .volume(settings.music_percent, Change::MusicVolume),
                row("effects", msg!("settings-effects"), msg!("settings-effects-note"))
                    .volume(settings.effects_percent, Change::EffectsVolume),
                row("mute", msg!("settings-mute"), msg!("settings-mute-note")).switch(settings.mute, Change::Mute),
                ui.column(),
            ],
            Self::Access => [
                row("bold-symbols", msg!("settings-bold-symbols"), msg!("settings-bold-symbols-note"))
                    .with_sample(sample_bubbles(&ui, settings))
                    .switch(settings.bold_symbols, Change::BoldSymbols),
                row("reduced-motion", msg!("settings-reduced-motion"), msg!("settings-reduced-motion-note"))
                    .switch(settings.reduced_motion, Change::ReducedMotion),
                row("reduced-flashing", msg!("settings-reduced-flashing"), msg!("settings-reduced-flashing-note"))
                    .switch(settings.reduced_flashing, Change::ReducedFlashing),
                row("game-speed", msg!("settings-game-speed"), msg!("settings-game-speed-note")).number(
                    settings.game_speed_percent,
                    &GAME_SPEEDS,
                    percent,
                    Change::GameSpeed,
                ),
            ],
        }
    }
}

pub fn text_size_row<'a>(ui: Ui<'a, Change>, settings: &Settings) -> Node<'a> {
    let row = SettingRow::new(ui, "text-size", msg!("settings-text-size"), msg!("settings-text-size-note"));
    row.number(settings.text_percent, &TEXT_SIZES, percent, Change::TextSize)
}

fn percent(percent: u32) -> Text<'static> {
    msg!("percent", percent = percent)
}

fn frame_cap_name(frames: u32) -> Text<'static> {
    if frames == 0 { msg!("settings-frame-cap-none") } else { frames.into() }
}

fn aim_guide_name(guide: AimGuide) -> Text<'static> {
    match guide {
        AimGuide::Off => msg!("off"),
        AimGuide::Short => msg!("settings-aim-guide-short"),
        AimGuide::Full => msg!("settings-aim-guide-full"),
    }
}

fn quality_name(quality: QualityChoice) -> Text<'static> {
    match quality {
        QualityChoice::Auto => msg!("settings-quality-auto"),
        QualityChoice::Low => msg!("settings-quality-low"),
        QualityChoice::High => msg!("settings-quality-high"),
    }
}

/// Four bubbles, drawn as the settings now have them.
fn sample_bubbles<'a>(ui: &Builder<'a>, settings: &'a Settings) -> Option<Node<'a>> {
    let (game, editor) = games::ALL.into_iter().find_map(|game| Some((game, game.grid_editor?)))?;
    let bubbles = editor.palette().iter().take(4).map(|entry| {
        ui.column().size((Vec2::splat(52.0), Vec2::splat(34.0))).paint_pieces(move |painter, area, layer| {
            let pen = painter.canvas.pen.moved(area.centre()).scaled(area.size.x);
            painter.with(pen, |painter| editor.draw_cell(painter.canvas, layer, entry.content, Vec2::ZERO, settings));
        })
    });
    Some(ui.row().gap(3.0).in_scene(game.scene).children(bubbles))
}
