//! Son of Boomshine: one click starts a chain reaction among drifting circles.

mod bot;
mod draft;
mod game_over;
mod help;
mod honours;
mod hooks;
mod lessons;
mod level;
mod menu;
mod odds;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use level::BoomshineDesign;
use rules::Boomshine;

use crate::engine::canvas::Scene;
use crate::game_api::prizes::Dressing;
use crate::game_api::{
    Feats, FeaturedLevels, Game, GameDef, GameLook, GameTools, PlayDef, RulesDef, ScreenshotRecipe, boxed_screen,
};
use crate::sim::level::Design;
use crate::sim::round::RoundSummary;
use crate::ui::msg;

pub static GAME_DEF: GameDef = GameDef {
    scene: Scene { name: BoomshineDesign::GAME, number: 2, bubbles: &view::BUBBLES },
    title: "Son of Boomshine",
    shown_title: msg!("title-boomshine"),
    rules: RulesDef::of::<Boomshine>(),
    levels: FeaturedLevels {
        usual: ["classic"; 2],
        showpiece: "short",
        showpiece_from: 0.0,
        mission_pictured_at: 0.8,
        daily: Some(DAILY_LEVEL),
    },
    look: GameLook {
        title_sprite: "boomshine/title",
        title_sign: None,
        map_stall: "pier/stall-boomshine",
        backdrop: view::backdrop,
        play_tune: None,
        dressing: Dressing::NONE,
    },
    menu: Some(|game, cx| boxed_screen(menu::BoomshineMenu::new(game, cx))),
    help: help::HELP,
    honours: honours::HONOURS,
    play: PlayDef {
        hooks: Some(|_, _, _| Box::new(hooks::BoomshineHooks)),
        ending_style: Some(|_, _, _| Box::new(game_over::BoomshineEnding)),
        ..PlayDef::USUAL
    },
    tools: GameTools {
        screenshots: SCREENSHOTS,
        odds: Some(odds::report),
        renamed_levels: &[("Swarm", "Swarm Pond")],
        ..GameTools::NONE
    },
    grid_editor: None,
};

const DAILY_LEVEL: &str = "stage = [
        { circles = 25, goal = 8, blast_radius = 46 },
        { circles = 45, goal = 24, blast_radius = 35, background = '#12173a' },
        { circles = 70, goal = 50, blast_radius = 29, background = '#211433' },
    ]";

const SCREENSHOTS: &[(&str, ScreenshotRecipe)] = &[
    (
        "passed",
        ScreenshotRecipe::Watch { level: "short", until: |round| round.detail["phase"] == "passed", seconds: 0.7 },
    ),
    ("repeat", ScreenshotRecipe::Script { level: "short", steps: "tap 0 0\nwait 9" }),
    ("chain", ScreenshotRecipe::Watch { level: "classic", until: |round| is_in_mid_chain(round, 12), seconds: 0.6 }),
    (
        "mission",
        ScreenshotRecipe::Watch {
            level: "mission-13-the-weir",
            until: |round| round.detail["caught"] == 7,
            seconds: 0.3,
        },
    ),
    (
        "herding",
        ScreenshotRecipe::Watch {
            level: "mission-08-moon-buds",
            until: |round| round.detail["herding"] == true,
            seconds: 0.9,
        },
    ),
    (
        "boss",
        ScreenshotRecipe::Watch {
            level: "mission-12-old-whiskers",
            until: |round| round.detail["boss_move"] == "charge",
            seconds: 3.6,
        },
    ),
    ("swarm", ScreenshotRecipe::Watch { level: "swarm", until: |round| is_in_mid_chain(round, 3), seconds: 0.6 }),
    (
        "million",
        ScreenshotRecipe::Script {
            level: "million",
            steps: "move 640 360\npointer-down\nwait 2.5\npointer-up\nwait 1.6",
        },
    ),
];

impl Game for Boomshine {
    type View = view::BoomshineView;

    fn note_feats(&self, events: &[Self::Event], feats: &mut Feats) {
        honours::note_feats(self, events, feats);
    }
}

fn is_in_mid_chain(round: &RoundSummary, stage: u64) -> bool {
    let number = |key: &str| round.detail[key].as_u64().unwrap_or(0);
    number("stage") == stage && 5 * number("caught") >= number("circles")
}
