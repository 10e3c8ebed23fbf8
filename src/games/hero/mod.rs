//! Bubble Hero: a 90-second bubble shooter with magnets and chaining specials.

mod bot;
mod draft;
mod editor;
mod generate;
mod help;
mod honours;
mod import;
mod level;
mod menu;
mod piece_lessons;
mod rules;
mod view;

use level::HeroDesign;
use rules::Hero;

use crate::engine::canvas::Scene;
use crate::game_api::prizes::Dressing;
use crate::game_api::{
    Feats, FeaturedLevels, Game, GameDef, GameLook, GameTools, PlayDef, RulesDef, ScreenshotRecipe, boxed_screen,
};
use crate::sim::level::Design;
use crate::ui::msg;

pub static GAME_DEF: GameDef = GameDef {
    scene: Scene { name: HeroDesign::GAME, number: 1, bubbles: &view::BUBBLES },
    title: "Bubble Hero",
    shown_title: msg!("title-hero"),
    rules: RulesDef::of::<Hero>(),
    levels: FeaturedLevels {
        usual: ["bunting"; 2],
        showpiece: "fireworks",
        showpiece_from: 0.0,
        mission_pictured_at: 0.8,
        daily: None,
    },
    look: GameLook {
        title_sprite: "hero/title",
        title_sign: None,
        map_stall: "pier/stall-hero",
        backdrop: view::backdrop,
        play_tune: None,
        dressing: Dressing { cannon: Some(&view::CANNON_ART), scenery: &["hero/scenery"] },
    },
    menu: Some(|game, _| boxed_screen(menu::HeroMenu(game))),
    help: help::HELP,
    honours: honours::HONOURS,
    play: PlayDef::USUAL,
    tools: GameTools { import: Some(import::IOS), screenshots: SCREENSHOTS, ..GameTools::NONE },
    grid_editor: Some(editor::EDITOR),
};

const SCREENSHOTS: &[(&str, ScreenshotRecipe)] = &[
    (
        "endless",
        ScreenshotRecipe::Watch {
            level: "endless",
            until: |round| round.detail["endless_rows"].as_u64() >= Some(22),
            seconds: 0.8,
        },
    ),
    ("together", ScreenshotRecipe::Clicks { controls: &["together"], seconds: 0.3 }),
    (
        "together-play",
        ScreenshotRecipe::Watch {
            level: "together-2-warm-and-cool",
            until: |round| round.detail["set_ups"] == 1,
            seconds: 0.5,
        },
    ),
    (
        "boss",
        ScreenshotRecipe::Watch {
            level: "mission-15-night-visitor",
            until: |round| round.detail["moth"]["phase"] == 2,
            seconds: 1.5,
        },
    ),
];

impl Game for Hero {
    type View = view::HeroView;

    fn note_feats(&self, events: &[Self::Event], feats: &mut Feats) {
        honours::note_feats(self, events, feats);
    }
}
