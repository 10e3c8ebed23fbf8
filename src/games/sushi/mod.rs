//! Sushi Gone: a link-matching puzzle with two modes, missions, a map, a mall and pets.

mod bot;
mod draft;
mod editor;
mod help;
mod honours;
mod hooks;
mod level;
mod odds;
mod piece_lessons;
mod rules;
mod screens;
mod standard;
mod view;
mod wallet;

use level::SushiDesign;
use rules::Sushi;

use crate::engine::canvas::Scene;
use crate::engine::profile::SectionFormat;
use crate::game_api::prizes::Dressing;
use crate::game_api::{
    Feats, FeaturedLevels, Game, GameDef, GameLook, GameTools, PlayDef, RulesDef, ScreenshotRecipe, boxed_screen,
};
use crate::sim::level::Design;
use crate::ui::msg;

const fn clicks(controls: &'static [&'static str]) -> ScreenshotRecipe {
    ScreenshotRecipe::Clicks { controls, seconds: 0.5 }
}

const fn script(level: &'static str, steps: &'static str) -> ScreenshotRecipe {
    ScreenshotRecipe::Script { level, steps }
}

const SCREENSHOTS: &[(&str, ScreenshotRecipe)] = &[
    ("modes", clicks(&["modes"])),
    ("map", clicks(&["modes", "leisure"])),
    ("level", clicks(&["modes", "leisure", "go"])),
    ("preparation", clicks(&["modes", "challenge", "skill-1"])),
    ("mall", clicks(&["mall"])),
    ("mall-upgrades", clicks(&["mall", "tab-1"])),
    ("mall-pets", clicks(&["mall", "tab-2"])),
    ("pets", clicks(&["pets"])),
    ("tutorial", ScreenshotRecipe::Clicks { controls: &["tutorial"], seconds: 2.6 }),
    (
        "link",
        ScreenshotRecipe::Watch {
            level: "leisure",
            until: |round| round.detail["link"].as_array().is_some_and(|link| link.len() > 6),
            seconds: 0.0,
        },
    ),
    (
        "banner",
        ScreenshotRecipe::Watch { level: "leisure", until: |round| round.detail["phase"] == "banner", seconds: 0.8 },
    ),
    (
        "offer",
        ScreenshotRecipe::Watch { level: "leisure", until: |round| round.detail["phase"] == "offer", seconds: 0.5 },
    ),
    (
        "slice",
        script(
            "challenge",
            "command slice 1\nwait 1\npress item1\nmove 1 5.5\nwait 0.1\nmove 4 4.4\nwait 0.1\nmove 8 2.5\nwait 0.05",
        ),
    ),
    ("picky", script("challenge", "command picky 1\nwait 1\npress item2\nwait 0.25")),
    ("bang", script("challenge", "command bang 1\npress item3\nwait 0.62")),
    ("gold-finger", script("challenge", "command gold-finger 1\nwait 1\npress item4\nwait 0.45")),
    ("death-bomb", script("challenge", "command death-bomb\nwait 60.55")),
    (
        "mission",
        ScreenshotRecipe::Watch {
            level: "mission-13-grand-banquet",
            until: |round| round.detail["link"].as_array().is_some_and(|link| link.len() > 4),
            seconds: 0.0,
        },
    ),
    (
        "mission-boss",
        ScreenshotRecipe::Watch {
            level: "mission-14-king-crab",
            until: |round| round.detail["fever"]["links_left"] == 2,
            seconds: 2.0,
        },
    ),
];

pub static GAME_DEF: GameDef = GameDef {
    scene: Scene { name: SushiDesign::GAME, number: 3, ..Scene::ARCADE },
    title: "Sushi Gone",
    shown_title: msg!("title-sushi"),
    rules: RulesDef::of::<Sushi>(),
    levels: FeaturedLevels {
        usual: ["leisure"; 2],
        showpiece: "challenge",
        showpiece_from: 0.0,
        mission_pictured_at: 0.8,
        daily: Some("mode = 'challenge'\nprops = { slice = 1, picky = 2, bang = 1 }\nskills = []\nresurrections = 0"),
    },
    look: GameLook {
        title_sprite: "sushi/title",
        title_sign: None,
        map_stall: "pier/stall-sushi",
        backdrop: view::backdrop,
        play_tune: None,
        dressing: Dressing { cannon: None, scenery: &["sushi/counter"] },
    },
    menu: Some(|game, cx| boxed_screen(screens::SushiMenu::new(game, cx))),
    help: help::HELP,
    honours: honours::HONOURS,
    play: PlayDef {
        section: Some(SectionFormat::of::<wallet::Wallet>()),
        hooks: Some(hooks::new),
        ending_style: Some(|outcome, _, cx| Box::new(screens::SushiEnding::new(outcome, cx))),
        before_new_round: Some(screens::before_new_round),
        ..PlayDef::USUAL
    },
    tools: GameTools {
        read_data: Some(|text, _| wallet::Shop::read(text).map(drop)),
        check_replay: Some(standard::check),
        screenshots: SCREENSHOTS,
        odds: Some(odds::report),
        ..GameTools::NONE
    },
    grid_editor: Some(editor::EDITOR),
};

impl Game for Sushi {
    type View = view::SushiView;

    fn note_feats(&self, events: &[Self::Event], feats: &mut Feats) {
        honours::note_feats(self, events, feats);
    }
}
