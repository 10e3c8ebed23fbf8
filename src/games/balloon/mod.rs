//! Pop the Balloon: two minutes of tapping what rises.

mod bot;
mod help;
mod level;
mod menu;
mod rules;
mod standard;
mod view;

use level::BalloonDesign;
use rules::Sky;

use crate::engine::canvas::Scene;
use crate::game_api::{Game, GameDef, ScreenshotRecipe, read_level};
use crate::sim::level::Design;
use crate::sim::round::{Action, Rules};

pub static ENTRY: GameDef = GameDef {
    scene: Scene { name: BalloonDesign::GAME, number: 5, bubbles: &view::BUBBLES },
    title: "Pop the Balloon",
    title_sprite: "balloon/title",
    rules_version: Sky::VERSION,
    commands: Sky::COMMANDS,
    read_level: read_level::<Sky>,
    read_data: None,
    backdrop: view::backdrop,
    menu: |game, _| Box::new(menu::BalloonMenu(game)),
    end_screen: None,
    section: None,
    steward: None,
    price_screen: None,
    play_tune: None,
    pause_keys: &[Action::Back],
    help: help::HELP,
    usual_level: ["wide", "tall"],
    showpiece: "wide",
    showpiece_from: 3.0,
    daily: Some("field = [12, 12]\nseconds = 60\ncrossing_seconds = [5, 3]\ninterval_seconds = [0.6, 0.26]"),
    check_replay: Some(standard::check),
    sights: &[("unpopped", ScreenshotRecipe::Script { level: "wide", steps: "wait 113" })],
    odds: None,
    grid_editor: None,
    import: None,
};

impl Game for Sky {
    type View = view::SkyView;
}
