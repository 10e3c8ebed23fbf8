//! The Night Run: one night at the fair, over twelve stops in the other games. It knows them only through their list.
//!
//! To the rest of the arcade it is a game like them, with one long round and one replay, but with no stall.

pub mod balance;
mod catalogue;
mod chooser;
mod offer;
mod record;
mod run;
mod screens;
mod session;
mod terms;
#[cfg(test)]
mod tests;
mod view;

pub use catalogue::{CHARM_FILE, CharmFile, PICTURE_FOLDERS};
pub use terms::{NIGHTS, daily_launch, launch, staged};

use crate::engine::canvas::Scene;
use crate::engine::profile::SectionFormat;
use crate::game_api::prizes::Dressing;
use crate::game_api::{
    ControlHelp, FeaturedLevels, GameDef, GameLook, GameTools, Help, Honours, PlayDef, RulesDef, boxed_screen,
};
use crate::sim::level::Design;
use crate::sim::round::{CLICK_TO_FIRE, QUIT, TURN_SPEED};
use crate::ui::{Text, msg};
use terms::NightTerms;

/// Raised by any change that would make a recorded run play differently, in the run's own rules or in a charm's.
const VERSION: u32 = 1;

pub static GAME_DEF: GameDef = GameDef {
    scene: Scene { name: NightTerms::GAME, ..Scene::ARCADE },
    title: "Night Run",
    shown_title: msg!("title-night"),
    rules: RulesDef {
        version: VERSION,
        commands: &[CLICK_TO_FIRE, TURN_SPEED, QUIT],
        missions: NightTerms::MISSIONS,
        read_level: terms::read_level,
        maker: None,
    },
    levels: FeaturedLevels::NONE,
    look: GameLook {
        title_sprite: "night/title",
        title_sign: Some("night/sign"),
        map_stall: "night/moon",
        backdrop: |painter| view::scenery(0).draw(painter),
        play_tune: None,
        dressing: Dressing::NONE,
    },
    menu: Some(|_, cx| boxed_screen(screens::NightLobby::new(cx))),
    help: Help {
        lessons: &[],
        more: msg!("night-rules"),
        pieces: &[],
        controls: &[
            ControlHelp {
                what: msg!("night-help-choose"),
                by_pointer: Some(msg!("night-help-click")),
                by_keys: Text::Verbatim("<left> <right> <fire>"),
            },
            ControlHelp { what: msg!("night-your-charms"), by_pointer: None, by_keys: Text::Verbatim("<swap>") },
        ],
    },
    honours: Honours { achievements: &[], statistics: &[] },
    play: PlayDef {
        section: Some(SectionFormat::of::<record::NightRecord>()),
        hooks: Some(|launch, session, _| Box::new(record::NightHooks::new(launch, session))),
        ending_style: Some(|_, session, _| Box::new(screens::NightEnding::new(session))),
        keeps_unfinished: true,
        ..PlayDef::USUAL
    },
    tools: GameTools { is_shipped: Some(terms::is_shipped), ..GameTools::NONE },
    grid_editor: None,
};
