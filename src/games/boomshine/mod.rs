//! Son of Boomshine: one click starts a chain reaction among drifting circles.

mod bot;
mod game_over;
mod help;
mod level;
mod menu;
mod odds;
mod rules;
mod view;

use level::BoomshineDesign;
use rules::Boomshine;

use crate::engine::canvas::Scene;
use crate::game_api::{Game, GameDef, ScreenshotRecipe, read_level};
use crate::sim::level::Design;
use crate::sim::round::{Action, Rules, Summary};

pub static GAME_DEF: GameDef = GameDef {
    scene: Scene { name: BoomshineDesign::GAME, number: 2, bubbles: &view::BUBBLES },
    title: "Son of Boomshine",
    title_sprite: "boomshine/title",
    rules_version: Boomshine::VERSION,
    commands: Boomshine::COMMANDS,
    read_level: read_level::<Boomshine>,
    read_data: None,
    backdrop: view::backdrop,
    menu: |game, cx| Box::new(menu::BoomshineMenu::new(game, cx)),
    end_screen: Some(|outcome, _| Box::new(game_over::GameOver(outcome))),
    section: None,
    steward: None,
    price_screen: None,
    play_tune: None,
    pause_keys: &[Action::Back],
    help: help::HELP,
    usual_level: ["classic"; 2],
    showpiece: "short",
    showpiece_from: 0.0,
    daily: Some(
        "stage = [
        { circles = 25, goal = 8, blast_radius = 46 },
        { circles = 45, goal = 24, blast_radius = 35, background = '#12173a' },
        { circles = 70, goal = 50, blast_radius = 29, background = '#211433' },
    ]",
    ),
    check_replay: None,
    sights: &[
        (
            "passed",
            ScreenshotRecipe::Watch { level: "short", until: |round| round.detail["phase"] == "passed", seconds: 0.7 },
        ),
        ("repeat", ScreenshotRecipe::Script { level: "short", steps: "tap 0 0\nwait 9" }),
        (
            "chain",
            ScreenshotRecipe::Watch { level: "classic", until: |round| is_in_mid_chain(round, 12), seconds: 0.6 },
        ),
        ("swarm", ScreenshotRecipe::Watch { level: "swarm", until: |round| is_in_mid_chain(round, 3), seconds: 0.6 }),
    ],
    odds: Some(odds::report),
    grid_editor: None,
    import: None,
};

impl Game for Boomshine {
    type View = view::BoomshineView;
}

fn is_in_mid_chain(round: &Summary, stage: u64) -> bool {
    let number = |key: &str| round.detail[key].as_u64().unwrap_or(0);
    number("stage") == stage && 5 * number("caught") >= number("circles")
}
