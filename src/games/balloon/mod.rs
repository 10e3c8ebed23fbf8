//! Pop the Balloon: two minutes of tapping what rises, and missions in which each tap must be chosen.

mod bot;
mod draft;
mod help;
mod honours;
mod level;
mod menu;
mod piece_lessons;
mod rules;
mod standard;
mod view;

use level::BalloonDesign;
use rules::Sky;

use crate::engine::canvas::Scene;
use crate::game_api::prizes::Dressing;
use crate::game_api::{
    Feats, FeaturedLevels, Game, GameDef, GameLook, GameTools, PlayDef, RulesDef, ScreenshotRecipe, boxed_screen,
};
use crate::sim::level::Design;
use crate::ui::msg;

pub static GAME_DEF: GameDef = GameDef {
    scene: Scene { name: BalloonDesign::GAME, number: 5, bubbles: &view::BUBBLES },
    title: "Pop the Balloon",
    shown_title: msg!("title-balloon"),
    rules: RulesDef::of::<Sky>(),
    levels: FeaturedLevels {
        usual: ["wide", "tall"],
        showpiece: "wide",
        showpiece_from: 3.0,
        mission_pictured_at: 9.0,
        daily: Some("field = [12, 12]\nseconds = 60\ncrossing_seconds = [5, 3]\ninterval_seconds = [0.6, 0.26]"),
    },
    look: GameLook {
        title_sprite: "balloon/title",
        title_sign: None,
        map_stall: "pier/stall-balloon",
        backdrop: view::backdrop,
        play_tune: None,
        dressing: Dressing::NONE,
    },
    menu: Some(|game, _| boxed_screen(menu::BalloonMenu(game))),
    help: help::HELP,
    honours: honours::HONOURS,
    play: PlayDef::USUAL,
    tools: GameTools {
        check_replay: Some(standard::check),
        screenshots: &[
            ("unpopped", ScreenshotRecipe::Script { level: "wide", steps: "wait 113" }),
            (
                "endless",
                ScreenshotRecipe::Watch { level: "endless", until: |round| round.ending.ticks >= 12_720, seconds: 0.0 },
            ),
            (
                "party",
                ScreenshotRecipe::Watch { level: "party", until: |round| round.ending.ticks >= 3720, seconds: 0.0 },
            ),
            ("rescue", ScreenshotRecipe::Script { level: "mission-12-heavy-traffic", steps: "wait 9.5" }),
            (
                "boss",
                ScreenshotRecipe::Watch {
                    level: "mission-14-the-baron",
                    until: |round| round.detail["boss"]["phase"] == 2,
                    seconds: 2.5,
                },
            ),
        ],
        ..GameTools::NONE
    },
    grid_editor: None,
};

impl Game for Sky {
    type View = view::SkyView;

    fn note_feats(&self, events: &[Self::Event], feats: &mut Feats) {
        honours::note_feats(events, feats);
    }
}
